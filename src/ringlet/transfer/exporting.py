"""COPY TO."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future

from ringlet.client.backend import Work
from ringlet.client.local import LocalBackend
from ringlet.client.session import Session
from ringlet.query.request import Request
from ringlet.query.results import Answer, Rows
from ringlet.transfer.csv_rows import CsvWriter
from ringlet.transfer.destination import Destination
from ringlet.transfer.json_rows import JsonWriter
from ringlet.transfer.options import Options
from ringlet.transfer.progress import Progress
from ringlet.transfer.table import Table, listed
from ringlet.transfer.writers import TRANSIENT, pause_before


class Export:
    def __init__(
        self,
        session: Session,
        table: Table,
        columns: Sequence[str],
        options: Options,
        *,
        consistency: int,
        progress: Progress,
    ) -> None:
        table.check_columns(columns)
        self._session = session
        self._table = table
        self._columns = columns or table.columns
        self._options = options
        self._consistency = consistency
        self._progress = progress
        self.written = 0

    def to_stream(self, write: Callable[[str], None]) -> None:
        writer = None
        for page in self._pages():
            if writer is None:
                writer = self._writer(page, "", "\n")
                write(writer.header)
            if page.rows:
                write(writer.lines(page.rows))

    def to_files(self, path: str, destination: Destination) -> None:
        limit = self._options.maxoutputsize
        destination.start_file()
        writer, in_file = None, 0
        for page in self._pages():
            if writer is None:
                writer = self._writer(page, path, "\r\n")
                destination.write(writer.header)
            rows = page.rows
            while rows:
                if in_file == limit:
                    destination.start_file()
                    destination.write(writer.header)
                    in_file = 0
                room = len(rows) if limit is None else min(limit - in_file, len(rows))
                destination.write(writer.lines(rows[:room]))
                rows, in_file = rows[room:], in_file + room

    def _writer(self, page: Rows, path: str, line_end: str) -> CsvWriter | JsonWriter:
        if self._options.is_json(path):
            return JsonWriter(page.columns.specs, self._options)
        return CsvWriter(page.columns.specs, self._options, line_end)

    def _query(self) -> str:
        token = f"token({listed(self._table.partition_key)})"
        bounds = ((">", self._options.begintoken), ("<=", self._options.endtoken))
        where = " AND ".join(f"{token} {operator} {bound}" for operator, bound in bounds if bound is not None)
        return f"SELECT {listed(self._columns)} FROM {self._table.cql}" + (f" WHERE {where}" if where else "")

    def _pages(self) -> Iterator[Rows]:
        """There is at least one. A server works on the next while this one is written."""
        work = self._session.prepare(self._query()).handle_for(self._session.backend.database)
        coming = self._ask(work, None)
        while True:
            page = coming()
            if page.paging_state is not None:
                coming = self._ask(work, page.paging_state)
            yield page
            self.written += len(page.rows)
            self._progress.update(self.written)
            if page.paging_state is None:
                return

    def _ask(self, work: Work, paging_state: bytes | None, attempt: int = 1) -> Callable[[], Rows]:
        """Gives the function that waits for the page."""
        backend = self._session.backend
        request = Request(backend.client, consistency=self._consistency, page_size=self._options.pagesize)
        request.paging_state = paging_state
        outcome: Future[Answer | Exception] = Future()
        is_local = isinstance(backend, LocalBackend)
        if not is_local:
            backend.submit(work, request, True, outcome.set_result)

        def wait() -> Rows:
            answer = backend.run(work, request, True) if is_local else outcome.result()
            if isinstance(answer, TRANSIENT) and attempt < self._options.maxattempts:
                time.sleep(pause_before(attempt))
                return self._ask(work, paging_state, attempt + 1)()
            if isinstance(answer, Exception):
                raise answer
            assert isinstance(answer, Rows)
            return answer

        return wait
