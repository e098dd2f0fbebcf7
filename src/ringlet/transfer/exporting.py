"""COPY TO."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future

from ringlet.client.backend import Work
from ringlet.client.local import LocalBackend
from ringlet.query.request import Request
from ringlet.query.results import Answer, Rows
from ringlet.transfer.csv_rows import CsvWriter
from ringlet.transfer.destination import Destination
from ringlet.transfer.job import Job
from ringlet.transfer.json_rows import JsonWriter
from ringlet.transfer.table import listed
from ringlet.transfer.writers import TRANSIENT, pause_before


class Export:
    def __init__(self, job: Job) -> None:
        job.table.check_columns(job.columns)
        self._job = job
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
        limit = self._job.options.maxoutputsize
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
        if self._job.options.is_json(path):
            return JsonWriter(page.columns.specs, self._job.options)
        return CsvWriter(page.columns.specs, self._job.options, line_end)

    def _query(self) -> str:
        table, options = self._job.table, self._job.options
        token = f"token({listed(table.partition_key)})"
        bounds = ((">", options.begintoken), ("<=", options.endtoken))
        where = " AND ".join(f"{token} {operator} {bound}" for operator, bound in bounds if bound is not None)
        return f"SELECT {listed(self._job.columns or table.columns)} FROM {table.cql}" + (
            f" WHERE {where}" if where else ""
        )

    def _pages(self) -> Iterator[Rows]:
        """There is at least one. A server works on the next while this one is written."""
        work = self._job.session.prepare(self._query()).handle_for(self._job.session.backend.database)
        coming = self._ask(work, None)
        while True:
            page = coming()
            if page.paging_state is not None:
                coming = self._ask(work, page.paging_state)
            yield page
            self.written += len(page.rows)
            self._job.progress.update(self.written)
            if page.paging_state is None:
                return

    def _ask(self, work: Work, paging_state: bytes | None, attempt: int = 1) -> Callable[[], Rows]:
        """Gives the function that waits for the page."""
        backend = self._job.session.backend
        request = Request(backend.client, consistency=self._job.consistency, page_size=self._job.options.pagesize)
        request.paging_state = paging_state
        outcome: Future[Answer | Exception] = Future()
        is_local = isinstance(backend, LocalBackend)
        if not is_local:
            backend.submit(work, request, True, outcome.set_result)

        def wait() -> Rows:
            answer = backend.run(work, request, True) if is_local else outcome.result()
            if isinstance(answer, TRANSIENT) and attempt < self._job.options.maxattempts:
                time.sleep(pause_before(attempt))
                return self._ask(work, paging_state, attempt + 1)()
            if isinstance(answer, Exception):
                raise answer
            assert isinstance(answer, Rows)
            return answer

        return wait
