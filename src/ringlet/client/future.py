"""The outcome of `execute_async`."""

import threading
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

from ringlet.client.backend import Work
from ringlet.client.errors import OperationTimedOut
from ringlet.client.results import ResultSet
from ringlet.query.request import Request
from ringlet.query.results import Answer

if TYPE_CHECKING:
    from ringlet.client.session import Session

_Outcome = ResultSet | Exception


class _Page:
    """One request's outcome. Lighter than a `concurrent.futures.Future`, whose condition each request would pay for."""

    __slots__ = ("_listeners", "_pending", "outcome")

    def __init__(self, listeners: "list[Callable[[_Outcome], None]]") -> None:
        self.outcome: _Outcome | None = None
        self._listeners = list(listeners)
        self._pending = threading.Lock()
        self._pending.acquire()

    def finish(self, outcome: _Outcome) -> None:
        self.outcome = outcome
        self._pending.release()
        if self._listeners:
            self._tell(outcome)

    def wait(self, timeout: float | None) -> _Outcome | None:
        if self.outcome is None and self._pending.acquire(timeout=-1 if timeout is None else max(timeout, 0)):
            self._pending.release()
        return self.outcome

    def listen(self, listener: Callable[[_Outcome], None]) -> None:
        self._listeners.append(listener)
        if self.outcome is not None:
            self._tell(self.outcome)

    def _tell(self, outcome: _Outcome) -> None:
        """Two threads may get here at once. Each listener is called by the one that takes it off the list."""
        while True:
            try:
                listener = self._listeners.pop(0)
            except IndexError:
                return
            try:
                listener(outcome)
            except Exception:
                import logging

                logging.getLogger("ringlet").exception("A callback failed")


class ResponseFuture:
    """Can be waited for, awaited, or given callbacks. Callbacks run on a background thread and must not block."""

    def __init__(self, session: "Session", work: Work, request: Request, idempotent: bool) -> None:
        self._session = session
        self._listeners: list[Callable[[_Outcome], None]] = []
        self._start(work, request, idempotent)

    def result(self, timeout: float | None = None) -> ResultSet:
        outcome = self._page.wait(timeout)
        if outcome is None:
            raise OperationTimedOut(f"No answer within {timeout} seconds")
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def done(self) -> bool:
        return self._page.outcome is not None

    def __await__(self) -> Generator[Any, None, ResultSet]:
        import asyncio
        from concurrent.futures import Future

        bridge: Future[ResultSet] = Future()
        bridge.set_running_or_notify_cancel()  # A statement that has been sent cannot be called back.

        def pass_on(outcome: _Outcome) -> None:
            if isinstance(outcome, Exception):
                bridge.set_exception(outcome)
            else:
                bridge.set_result(outcome)

        self._page.listen(pass_on)
        return asyncio.wrap_future(bridge).__await__()

    def add_callback(self, callback: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        """`callback` gets a list of the page's rows."""

        def on_success(outcome: _Outcome) -> None:
            if not isinstance(outcome, Exception):
                callback(outcome.current_rows, *args, **kwargs)

        self._listen(on_success)

    def add_errback(self, errback: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        def on_failure(outcome: _Outcome) -> None:
            if isinstance(outcome, Exception):
                errback(outcome, *args, **kwargs)

        self._listen(on_failure)

    def add_callbacks(self, callback: Callable[..., object], errback: Callable[..., object]) -> None:
        self.add_errback(errback)
        self.add_callback(callback)

    @property
    def warnings(self) -> list[str]:
        return self.result().warnings

    @property
    def has_more_pages(self) -> bool:
        return self.result().has_more_pages

    def start_fetching_next_page(self) -> None:
        """The callbacks run again when the page arrives."""
        self._start(*self.result().next_page_request(), idempotent=True)

    def _listen(self, listener: Callable[[_Outcome], None]) -> None:
        self._listeners.append(listener)
        self._page.listen(listener)

    def _start(self, work: Work, request: Request, idempotent: bool) -> None:
        page = self._page = _Page(self._listeners)
        session = self._session

        def done(outcome: Answer | Exception) -> None:
            page.finish(outcome if isinstance(outcome, Exception) else ResultSet(session, work, request, outcome))

        session.backend.submit(work, request, idempotent, done)
