"""A statement's answer, with its further pages fetched as they are needed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ringlet.client.backend import Work
from ringlet.client.errors import SessionError
from ringlet.client.rows import row_decoder
from ringlet.query.request import Request
from ringlet.query.results import Answer, ColumnSpec, Rows
from ringlet.types.base import CqlType

if TYPE_CHECKING:
    from uuid import UUID

    from ringlet.client.session import Session


class ResultSet:
    """Iterating goes through every page from the current one, and keeps only one page in memory."""

    __slots__ = ("_keyspace", "_request", "_session", "_work", "answer", "trace_id")

    def __init__(self, session: "Session", work: Work, request: Request, answer: Answer) -> None:
        self._session = session
        self._work = work
        self._request = request
        self._keyspace = request.keyspace or request.client.keyspace
        #: The current page, still as wire bytes.
        self.answer = answer
        self.trace_id: UUID | None = None

    def __iter__(self) -> Iterator[Any]:
        for page in self.pages():
            yield from map(row_decoder(page.columns), page.rows)

    def pages(self) -> Iterator[Rows]:
        """The current page and those after it, as wire bytes."""
        while isinstance(self.answer, Rows):
            yield self.answer
            if not self.has_more_pages:
                return
            self.fetch_next_page()

    def one(self) -> Any:
        """The first row, or None if there is none."""
        answer = self.answer
        if type(answer) is not Rows:
            return None
        if answer.rows:
            return row_decoder(answer.columns)(answer.rows[0])
        return next(iter(self), None)

    def all(self) -> list[Any]:
        return list(self)

    def __getitem__(self, position: int) -> Any:
        """A row of the current page."""
        return self.current_rows[position]

    def __bool__(self) -> bool:
        return self.one() is not None

    @property
    def current_rows(self) -> list[Any]:
        answer = self.answer
        return list(map(row_decoder(answer.columns), answer.rows)) if isinstance(answer, Rows) else []

    @property
    def was_applied(self) -> bool:
        """Whether a conditional write took place."""
        if self.column_names[:1] != ["[applied]"]:
            raise SessionError("was_applied needs the result of a conditional write, one with IF")
        return bool(self.one()[0])

    @property
    def warnings(self) -> list[str]:
        """Those of all pages so far."""
        return list(dict.fromkeys(self._request.warnings))

    @property
    def column_names(self) -> list[str]:
        return [spec.name for spec in self._specs()]

    @property
    def column_types(self) -> list[CqlType]:
        return [spec.type for spec in self._specs()]

    @property
    def paging_state(self) -> bytes | None:
        """Pass this to `execute` to go on after the current page."""
        return self.answer.paging_state if isinstance(self.answer, Rows) else None

    @property
    def has_more_pages(self) -> bool:
        return self.paging_state is not None

    def fetch_next_page(self) -> None:
        work, request = self.next_page_request()
        self.answer = self._session.backend.run(work, request, True)
        self._request = request

    def next_page_request(self) -> tuple[Work, Request]:
        if not self.has_more_pages:
            raise SessionError("There are no more pages")
        last = self._request
        # Text has no values, though the engine may have left its literals there.
        request = Request(last.client, () if isinstance(self._work, str) else last.values)
        request.consistency = last.consistency
        request.serial_consistency = last.serial_consistency
        request.page_size = last.page_size
        request.paging_state = self.paging_state
        request.warnings = tuple(self.warnings)
        # The session may have changed its keyspace since the first page.
        request.keyspace = self._keyspace
        return self._work, request

    def _specs(self) -> tuple[ColumnSpec, ...]:
        return self.answer.columns.specs if isinstance(self.answer, Rows) else ()
