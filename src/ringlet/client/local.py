"""The backend for a folder or `:memory:`: the engine in this process, with no socket."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from ringlet.client.backend import Backend, Done, Work
from ringlet.client.runner import Runner
from ringlet.client.statements import PreparedStatement
from ringlet.engine.shared import SharedEngine
from ringlet.errors import CqlError
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer

if TYPE_CHECKING:
    from uuid import UUID

#: The runner of each open engine, and how many backends use it.
_runners: Final[dict[SharedEngine, tuple[Runner, int]]] = {}
_runners_lock: Final = threading.RLock()


class LocalBackend(Backend):
    """Takes over the caller's hold on `shared`, and releases it on closing."""

    def __init__(self, shared: SharedEngine, description: str) -> None:
        self.shared = shared
        self.client = ClientState()
        self.database = shared
        self.description = description
        with _runners_lock:
            runner, users = _runners.get(shared) or (Runner(shared), 0)
            _runners[shared] = (runner, users + 1)
        self._runner = runner

    def run(self, work: Work, request: Request, idempotent: bool) -> Answer:
        return self._runner.run(work, request)

    def submit(self, work: Work, request: Request, idempotent: bool, done: Done) -> None:
        if self.shared.lock.forked:
            self._runner.commit()  # Raises the lock's own refusal; the runner's thread is not in this process.
        self._runner.submit(work, request, done)

    def run_uncommitted(self, work: Work, request: Request) -> Answer:
        return self._runner.run(work, request, commit=False)

    def run_together(self, writes: Sequence[tuple[Work, Request]]) -> bool:
        return self._runner.run_together(writes)

    def run_traced(self, text: str, request: Request) -> "tuple[Answer, UUID]":
        with self.shared.lock:
            self._runner.require_open()
            trace = self.shared.engine.trace_query(text, request, self.client.address)
        try:
            answer = self._runner.run(text, request)
        except CqlError as error:
            with self.shared.lock:
                trace.finish(error)
            raise
        with self.shared.lock:
            trace.finish(answer)
        return answer, trace.id

    def commit(self) -> None:
        self._runner.commit()

    def interrupt(self) -> None:
        self._runner.interrupt()

    def prepare(self, text: str) -> PreparedStatement:
        with self.shared.lock:
            self._runner.require_open()
            prepared = self.shared.engine.prepare(text, self.client)
        return PreparedStatement(text, prepared.variables, self.database, prepared)

    def close(self) -> None:
        if self.shared.lock.forked:
            return
        if self._runner.is_own_thread():
            # The garbage collector can get here from the middle of the engine's own work.
            threading.Thread(target=self.close).start()
            return
        with _runners_lock:
            _, users = _runners.pop(self.shared)
            if users > 1:
                _runners[self.shared] = (self._runner, users - 1)
        try:
            if users == 1:
                self._runner.stop()
        finally:
            self.shared.release()
