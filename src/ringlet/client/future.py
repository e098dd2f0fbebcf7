"""The outcome of `execute_async`."""

import concurrent.futures
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

from ringlet.client.backend import Work
from ringlet.client.errors import OperationTimedOut
from ringlet.client.results import ResultSet
from ringlet.query.request import Request
from ringlet.query.results import Answer

if TYPE_CHECKING:
    from ringlet.client.session import Session

_Page = concurrent.futures.Future[ResultSet]


class ResponseFuture:
    """Can be waited for, awaited, or given callbacks. Callbacks run on a background thread and must not block."""

    def __init__(self, session: "Session", work: Work, request: Request, idempotent: bool) -> None:
        self._session = session
        self._listeners: list[Callable[[_Page], None]] = []
        self._start(work, request, idempotent)

    def result(self, timeout: float | None = None) -> ResultSet:
        try:
            return self._page.result(timeout)
        except TimeoutError:
            raise OperationTimedOut(f"No answer within {timeout} seconds") from None

    def done(self) -> bool:
        return self._page.done()

    def __await__(self) -> Generator[Any, None, ResultSet]:
        import asyncio

        return asyncio.wrap_future(self._page).__await__()

    def add_callback(self, callback: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        """`callback` gets a list of the page's rows."""

        def on_success(page: _Page) -> None:
            if page.exception() is None:
                callback(page.result().current_rows, *args, **kwargs)

        self._listen(on_success)

    def add_errback(self, errback: Callable[..., object], *args: Any, **kwargs: Any) -> None:
        def on_failure(page: _Page) -> None:
            if page.exception() is not None:
                errback(page.exception(), *args, **kwargs)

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

    def _listen(self, listener: Callable[[_Page], None]) -> None:
        self._listeners.append(listener)
        self._page.add_done_callback(listener)

    def _start(self, work: Work, request: Request, idempotent: bool) -> None:
        page: _Page = concurrent.futures.Future()
        page.set_running_or_notify_cancel()  # A statement that has been sent cannot be called back.
        for listener in self._listeners:
            page.add_done_callback(listener)
        self._page = page

        def done(outcome: Answer | Exception) -> None:
            if isinstance(outcome, Exception):
                page.set_exception(outcome)
            else:
                page.set_result(ResultSet(self._session, work, request, outcome))

        self._session.backend.submit(work, request, idempotent, done)
