"""COPY FROM."""

import contextlib
import itertools
import operator
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from ringlet.client.backend import Work
from ringlet.client.session import Session
from ringlet.transfer.csv_rows import CsvReader
from ringlet.transfer.errors import CopyError
from ringlet.transfer.job import Job
from ringlet.transfer.json_rows import JsonReader
from ringlet.transfer.rejects import Rejects
from ringlet.transfer.rows import Row, RowReader
from ringlet.transfer.source import Source
from ringlet.transfer.table import Table, listed
from ringlet.transfer.writers import writer_for
from ringlet.types.base import UNSET, CqlType, Value

_RUN_ROWS: Final = 256
_RUN_CHARACTERS: Final = 128 * 1024
_MAX_MESSAGE: Final = 400
_problem_of: Final = operator.attrgetter("problem")


class _Statement:
    """Writes the columns `names`, out of rows that have `columns`."""

    def __init__(self, session: Session, table: Table, columns: list[str], names: list[str], using: str) -> None:
        prepared = session.prepare(table.write_statement(names, using))
        self.work: Work = prepared.handle_for(session.backend.database)
        variables = prepared.variables[: len(names)]
        self.types = {variable.name: variable.type for variable in variables}
        self._is_counter = table.is_counter
        self._positions = [columns.index(variable.name) for variable in variables]
        self._takes_rows_as_they_are = not table.is_counter and names == columns

    def values(self, row: Row) -> list[Value]:
        if self._takes_rows_as_they_are:
            return row.values
        values = [row.values[position] for position in self._positions]
        return [UNSET if value is None else value for value in values] if self._is_counter else values


class Import:
    """One COPY FROM, which may load several sources."""

    def __init__(
        self, job: Job, *, rejects: Rejects, complain: Callable[[str], None], remark: Callable[[str], None]
    ) -> None:
        table, options = job.table, job.options
        table.check_columns([name for name in job.columns if name not in options.skipcols])
        if table.is_counter and options.ttl is not None:
            raise CopyError("Counters cannot have a TTL")
        self._job = job
        self._rejects = rejects
        self._complain = complain
        self._remark = remark
        self._writer = writer_for(job, self._refused)
        using = [*self._writer.using, *([] if options.ttl is None else [f"TTL {options.ttl}"])]
        self._using = f" USING {' AND '.join(using)}" if using else ""
        self._name = self._header = ""
        self._taken = self._unreadable = self._unwritten = 0
        self._is_writing = self._must_stop = False
        self.skipped = 0
        #: The last line that was dealt with, in the source that was read last.
        self.last_line = 0

    @property
    def written(self) -> int:
        return self._writer.written

    @property
    def rejected(self) -> int:
        return self._unreadable + self._unwritten

    def interrupt(self) -> bool:
        """For a SIGINT handler: asks for KeyboardInterrupt after these rows, so that the last line loaded is known.

        False if no rows are being written, or if this was asked already.
        """
        is_first, self._must_stop = not self._must_stop, True
        return is_first and self._is_writing

    def load(self, source: Source) -> None:
        """However it ends, each row that was taken from the source is then durable or rejected."""
        self._name, self.last_line = source.name, 0
        kind = JsonReader if self._job.options.is_json(source.name) else CsvReader
        reader = kind(source, self._job.table, self._job.columns, self._job.options, self._types_of)
        self._header = reader.header
        for note in reader.notes:
            self._remark(note)
        rows = reader.rows()
        self._is_writing = True
        try:
            with contextlib.closing(rows):
                self._write(reader, self._paced(rows, source))
        finally:
            self._writer.finish()
            self._is_writing = False
        if self._must_stop:
            raise KeyboardInterrupt

    def _statement(self, columns: list[str], names: list[str]) -> _Statement:
        return _Statement(self._job.session, self._job.table, columns, names, self._using)

    def _types_of(self, columns: Sequence[str]) -> Mapping[str, CqlType]:
        table = self._job.table
        table.check_columns(columns)
        is_static = bool(set(columns) & set(table.statics)) and set(columns) <= {*table.partition_key, *table.statics}
        if missing := [name for name in (table.partition_key if is_static else table.key) if name not in columns]:
            raise CopyError(f"No column of {self._name} is loaded into {listed(missing)}, which the primary key needs")
        return self._statement(list(columns), list(columns)).types

    def _paced(self, rows: Iterator[Row], source: Source) -> Iterator[list[Row]]:
        """In runs, the rows that SKIPROWS and MAXROWS leave, no faster than INGESTRATE."""
        options = self._job.options
        self.skipped += sum(1 for _ in itertools.islice(rows, options.skiprows - self.skipped))
        rows = itertools.islice(rows, None if options.maxrows is None else options.maxrows - self._taken)
        while run := _take_run(rows, min(_RUN_ROWS, options.chunksize, options.ingestrate or _RUN_ROWS)):
            yield run
            self._taken += len(run)
            self._job.progress.update(self._taken, source.position / source.size)
            if options.ingestrate:
                time.sleep(max(self._taken / options.ingestrate - self._job.progress.seconds, 0))

    def _write(self, reader: RowReader, runs: Iterator[list[Row]]) -> None:
        table, columns = self._job.table, reader.columns
        statement = self._statement(columns, columns)
        of_partition = [name for name in columns if name in table.partition_key or name in table.statics]
        has_statics = len(of_partition) > len(table.partition_key)
        static_statement = self._statement(columns, of_partition) if has_statics else None
        for run in runs:
            is_sound = not any(map(_problem_of, run))
            if is_sound and self._writer.write_together(statement.work, map(statement.values, run), run):
                self.last_line = run[-1].line
            else:
                self._write_each(run, reader, statement, static_statement)
            if self._must_stop:
                return

    def _write_each(
        self, rows: list[Row], reader: RowReader, statement: _Statement, static_statement: _Statement | None
    ) -> None:
        table, columns, write = self._job.table, reader.columns, self._writer.write
        key = [position for position, name in enumerate(columns) if name in table.key]
        key_of = operator.itemgetter(*key, key[0])  # With one position it would not give a tuple.
        for row in rows:
            if row.problem:
                self._unread(row, row.problem)
            elif None not in (key_values := key_of(row.values)) and UNSET not in key_values:
                write(statement.work, statement.values(row), row)
            else:
                present = {name for name, value in zip(columns, row.values, strict=True) if isinstance(value, bytes)}
                if static_statement and set(table.partition_key) <= present <= set(static_statement.types):
                    # A partition that has static cells, but no rows.
                    write(static_statement.work, static_statement.values(row), row)
                else:
                    absent = next(name for name in table.key if name not in present)
                    self._unread(row, f"{reader.place(absent)}: It is part of the primary key, so it cannot be null")
            self.last_line = row.line
            if self._must_stop:
                return
            if self._unreadable or self._unwritten:
                self._check_limits()

    def _unread(self, row: Row, problem: str) -> None:
        self._unreadable += 1
        self._reject(row, problem)

    def _refused(self, row: Row, problem: str) -> None:
        self._unwritten += 1
        self._reject(row, problem)

    def _reject(self, row: Row, problem: str) -> None:
        if len(problem) > _MAX_MESSAGE:
            problem = f"{problem[: _MAX_MESSAGE // 2]} ... {problem[-_MAX_MESSAGE // 2 :]}"
        self._job.progress.clear()
        self._complain(f"{self._name}:{row.line}: " + problem.replace("\n", "\\n"))
        self._rejects.add(self._header, row.raw)

    def _check_limits(self) -> None:
        if self._writer.fatal is not None:
            raise self._writer.fatal
        for name, limit, count in (
            ("MAXPARSEERRORS", self._job.options.maxparseerrors, self._unreadable),
            ("MAXINSERTERRORS", self._job.options.maxinserterrors, self._unwritten),
        ):
            if limit is not None and count > limit:
                raise CopyError(f"More rows failed than {name} allows, which is {limit}")


def _take_run(rows: Iterator[Row], count: int) -> list[Row]:
    run, size = [], 0
    for row in itertools.islice(rows, count):
        run.append(row)
        size += len(row.raw)
        if size > _RUN_CHARACTERS:
            break
    return run
