"""Drives an engine for all the sessions of a process.

A statement that finds the engine idle runs on its caller's thread. One that finds it syncing joins a queue, as
`execute_async` always does. A background thread runs whatever is queued and commits it with one sync, so the
busier the engine, the larger the groups. The same thread does the engine's upkeep.

The engine's lock is never held between a long statement's steps, nor while a caller's code runs.
"""

import threading
import time
from collections import deque
from collections.abc import Sequence
from typing import Final

from ringlet.client.backend import Batch, Done, Work, wait_for
from ringlet.client.errors import SessionError
from ringlet.engine.shared import SharedEngine
from ringlet.errors import RingletError, ServerError
from ringlet.query.request import Request
from ringlet.query.results import Answer, Result, Running

_MAX_GROUP: Final = 512
_UPKEEP_INTERVAL: Final = 1.0
#: The pause between slices of upkeep, which leaves most of the time to statements.
_UPKEEP_PAUSE: Final = 0.004

_Outcomes = list[tuple[Done, Answer | Exception]]


class Runner:
    def __init__(self, shared: SharedEngine) -> None:
        self._engine = shared.engine
        self._lock = shared.lock
        self._syncing = threading.Lock()
        self._queue: deque[tuple[Work, Request, Done]] = deque()
        self._wake = threading.Event()
        self._stopped = False
        self._caller_inside = False
        self._interrupted = False
        self._thread = threading.Thread(target=self._serve, name="ringlet-engine", daemon=True)
        self._thread.start()

    def run(self, work: Work, request: Request, commit: bool = True) -> Answer:
        contended = self._queue or self._syncing.locked()
        if contended and not self.is_own_thread() and not self._lock.forked:
            return wait_for(lambda done: self.submit(work, request, done))
        result = self._advance_alone(work, request, commit)
        if type(result) is not Running:
            return result  # type: ignore[return-value]
        return self._finish(result, request, commit)

    def run_together(self, writes: Sequence[tuple[Work, Request]]) -> bool:
        with self._lock:
            self.require_open()
            self._caller_inside = True
            try:
                return self._engine.execute_together(writes) is not None
            finally:
                self._leave(sync=False)

    def submit(self, work: Work, request: Request, done: Done) -> None:
        self._queue.append((work, request, done))
        if self._stopped:
            _deliver(self._run_group())
        elif not self._wake.is_set():
            self._wake.set()

    def commit(self) -> None:
        with self._lock:
            self.require_open()
            self._caller_inside = True
            self._leave(sync=True)

    def interrupt(self) -> None:
        """For a SIGINT handler. Raises KeyboardInterrupt now, or else once the engine is between two steps."""
        if not self._caller_inside:
            raise KeyboardInterrupt
        self._interrupted = True

    def is_own_thread(self) -> bool:
        return threading.current_thread() is self._thread

    def require_open(self) -> None:
        if self._stopped:
            raise SessionError("The session is closed")

    def stop(self) -> None:
        """Finishes what is queued. Afterwards the engine is not touched again."""
        if self._lock.forked:
            return
        outcomes: _Outcomes = []
        with self._lock:
            while self._queue:
                outcomes += self._run_group()
            self._stopped = True
        self._wake.set()
        _deliver(outcomes)

    def _advance(self, work: Work, request: Request) -> Result:
        if self._stopped:
            raise SessionError("The session is closed")
        kind = type(work)
        try:
            if kind is str:
                return self._engine.query(work, request)
            if kind is Batch:
                return self._engine.batch(work.kind.name, work.entries, request)
            if kind is Running:
                answer: Answer | None = work.step()
                return work if answer is None else answer
            return self._engine.execute(work, request)
        except RingletError:
            raise
        except Exception as error:
            # A server would report a fault of its own this way, and go on.
            raise ServerError(f"Internal error: {error!r}") from error

    def _advance_alone(self, work: Work, request: Request, commit: bool) -> Result:
        self._lock.acquire()  # `with` would add 4% to a row read
        try:
            self._caller_inside = True
            return self._advance(work, request)
        finally:
            try:
                # A refusal waits for the sync too, since it may tell of an earlier write.
                self._leave(commit and self._engine.dirty and not self._stopped)
            finally:
                self._lock.release()

    def _leave(self, sync: bool) -> None:
        try:
            if sync:
                self._sync()
        finally:
            self._caller_inside = False
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt

    def _sync(self) -> None:
        with self._syncing:
            self._engine.commit()

    def _finish(self, running: Running, request: Request, commit: bool) -> Answer:
        try:
            while isinstance(result := self._advance_alone(running, request, commit), Running):
                time.sleep(0)  # The lock is not fair: without this, no waiting thread would get a turn.
            return result
        except KeyboardInterrupt:
            with self._lock:
                running.cancel()
            raise

    def _run_group(self) -> _Outcomes:
        outcomes: _Outcomes = []
        with self._lock:
            for _ in range(min(len(self._queue), _MAX_GROUP)):
                work, request, done = self._queue.popleft()
                try:
                    result = self._advance(work, request)
                except Exception as error:
                    outcomes.append((done, error))
                    continue
                if isinstance(result, Running):
                    self._queue.append((result, request, done))
                else:
                    outcomes.append((done, result))
            if self._engine.dirty and not self._stopped:
                try:
                    self._sync()
                except Exception as error:
                    return [(done, error) for done, _ in outcomes]
        return outcomes

    def _serve(self) -> None:
        upkeep_due = time.monotonic() + _UPKEEP_INTERVAL
        while not self._stopped or self._queue:
            if self._queue:
                _deliver(self._run_group())
            else:
                self._wake.wait(upkeep_due - time.monotonic())
                self._wake.clear()
            if time.monotonic() >= upkeep_due:
                upkeep_due = time.monotonic() + (_UPKEEP_PAUSE if self._maintain() else _UPKEEP_INTERVAL)

    def _maintain(self) -> bool:
        with self._lock:
            if self._stopped:
                return False
            try:
                more = self._engine.maintain()
                if self._engine.dirty and not more:
                    self._sync()
            except RingletError:
                return False  # A failed store refuses the next statement, which is where its user hears of it.
            except Exception:
                import logging

                logging.getLogger("ringlet").exception("Background upkeep failed")
                return False
        return more


def _deliver(outcomes: _Outcomes) -> None:
    for done, outcome in outcomes:
        done(outcome)
