"""Gets rows into a table: under shared syncs on a local target, and in many small batches at once on a cluster."""

import queue
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from ringlet import errors
from ringlet.client.backend import Batch, Work
from ringlet.client.errors import NoHostAvailable, OperationTimedOut
from ringlet.client.local import LocalBackend
from ringlet.client.statements import BatchType
from ringlet.query.request import Request
from ringlet.transfer.job import Job
from ringlet.transfer.rows import Row
from ringlet.types.base import Value

#: Failures that may pass. After some of them the write may have been applied all the same.
TRANSIENT: Final = (errors.CoordinationError, errors.Unavailable, errors.Overloaded, OperationTimedOut, NoHostAvailable)
_IN_FLIGHT: Final = 32
#: Cassandra logs a warning for each batch above 5 KiB, and counts about this much beside each value.
_BATCH_BYTES: Final = 4800
_CELL_OVERHEAD: Final = 24

#: Hears of a row that was not written, and why.
Refused = Callable[[Row, str], None]
_Write = tuple[Work, Sequence[Value], Row]


def pause_before(attempt: int) -> float:
    return min(0.05 * 2.0**attempt, 5.0)


class TableWriter:
    #: What each statement needs in its USING clause.
    using: tuple[str, ...] = ()

    def __init__(self, job: Job, refused: Refused) -> None:
        self._backend = job.session.backend
        self._options = job.options
        self._consistency = job.consistency
        self._refused = refused
        #: The rows that are known to be durable.
        self.written = 0
        #: A failure that every other row would meet too.
        self.fatal: Exception | None = None

    def write(self, statement: Work, values: list[Value], row: Row) -> None:
        raise NotImplementedError

    def write_together(self, statement: Work, values: Iterable[list[Value]], rows: list[Row]) -> bool:
        """Writes all of the rows, or else none and says so."""
        return False

    def finish(self) -> None:
        """Returns when each row so far is durable or refused."""
        raise NotImplementedError


def writer_for(job: Job, refused: Refused) -> TableWriter:
    if isinstance(job.session.backend, LocalBackend):
        return _LocalWriter(job, refused)
    return (_CounterWriter if job.table.is_counter else _BatchWriter)(job, refused)


class _LocalWriter(TableWriter):
    _unsynced = 0
    _unsynced_size = 0

    def write(self, statement: Work, values: list[Value], row: Row) -> None:
        backend = self._backend
        try:
            backend.run_uncommitted(statement, Request(backend.client, values, None, self._consistency))
        except errors.InvalidRequest as error:
            self._refused(row, error.message)
            return
        self._count([row])

    def write_together(self, statement: Work, values: Iterable[list[Value]], rows: list[Row]) -> bool:
        client, consistency = self._backend.client, self._consistency
        have_run = self._backend.run_together([(statement, Request(client, own, None, consistency)) for own in values])
        if have_run:
            self._count(rows)
        return have_run

    def _count(self, rows: list[Row]) -> None:
        self._unsynced += len(rows)
        self._unsynced_size += sum([len(row.raw) for row in rows])
        if self._unsynced >= self._options.chunksize or self._unsynced_size > 8 << 20:
            self.finish()

    def finish(self) -> None:
        self._backend.commit()
        self.written += self._unsynced
        self._unsynced = self._unsynced_size = 0


class _RemoteWriter(TableWriter):
    def __init__(self, job: Job, refused: Refused) -> None:
        super().__init__(job, refused)
        self._in_flight = 0
        #: Each request's writes, its attempt, when it ended and how.
        self._ended: queue.SimpleQueue[tuple[list[_Write], int, float, object]] = queue.SimpleQueue()

    def finish(self) -> None:
        self._wait_until_at_most(0)

    def _start(self, writes: list[_Write]) -> None:
        self._send(writes, 1)
        self._wait_until_at_most(_IN_FLIGHT - 1)

    def _send(self, writes: list[_Write], attempt: int) -> None:
        request = Request(self._backend.client, consistency=self._consistency)
        if len(writes) == 1:
            work, request.values, _ = writes[0]
        else:
            work = Batch(BatchType.UNLOGGED, [(statement, values) for statement, values, _ in writes])

        def done(outcome: object) -> None:
            self._ended.put((writes, attempt, time.monotonic(), outcome))

        try:
            self._backend.submit(work, request, False, done)
        except errors.RingletError as error:
            done(error)
        self._in_flight += 1

    def _wait_until_at_most(self, limit: int) -> None:
        while self._in_flight > limit:
            try:
                # On Windows, Ctrl-C does not interrupt a wait that has no timeout.
                writes, attempt, ended, outcome = self._ended.get(timeout=0.2)
            except queue.Empty:
                continue
            self._in_flight -= 1
            if isinstance(outcome, Exception):
                self._failed(writes, attempt, ended, outcome)
            else:
                self.written += len(writes)

    def _failed(self, writes: list[_Write], attempt: int, ended: float, error: Exception) -> None:
        raise NotImplementedError

    def _give_up(self, writes: list[_Write], error: Exception, note: str = "") -> None:
        for _, _, row in writes:
            self._refused(row, f"{error}{note}")
        if isinstance(error, errors.Unauthorized | NoHostAvailable):
            self.fatal = error


class _CounterWriter(_RemoteWriter):
    """An addition that is sent twice may count twice, so none ever is."""

    def write(self, statement: Work, values: list[Value], row: Row) -> None:
        self._start([(statement, values, row)])

    def _failed(self, writes: list[_Write], attempt: int, ended: float, error: Exception) -> None:
        never_began = isinstance(error, errors.InvalidRequest | errors.Unauthorized | errors.Unavailable)
        self._give_up(writes, error, "" if never_began else " (it may have been added all the same: check it first)")


class _BatchWriter(_RemoteWriter):
    """Each row has a timestamp of its own. So of two rows with one key the later wins, and a retry changes nothing."""

    using = ("TIMESTAMP ?",)

    def __init__(self, job: Job, refused: Refused) -> None:
        super().__init__(job, refused)
        self._batch: list[_Write] = []
        self._size = 0
        self._timestamp = 0

    def write(self, statement: Work, values: list[Value], row: Row) -> None:
        size = sum([len(value) for value in values if type(value) is bytes]) + _CELL_OVERHEAD * (len(values) + 1)
        if self._batch and (self._size + size > _BATCH_BYTES or len(self._batch) == self._options.maxbatchsize):
            self._start(self._take_batch())
        self._timestamp = max(self._timestamp + 1, time.time_ns() // 1000)
        self._batch.append((statement, [*values, self._timestamp.to_bytes(8)], row))
        self._size += size

    def finish(self) -> None:
        if batch := self._take_batch():
            self._send(batch, 1)
        super().finish()

    def _take_batch(self) -> list[_Write]:
        batch, self._batch, self._size = self._batch, [], 0
        return batch

    def _failed(self, writes: list[_Write], attempt: int, ended: float, error: Exception) -> None:
        if isinstance(error, TRANSIENT) and attempt < self._options.maxattempts:
            time.sleep(max(ended + pause_before(attempt) - time.monotonic(), 0))
            self._send(writes, attempt + 1)
        elif len(writes) > 1 and isinstance(error, errors.InvalidRequest | errors.ServerError):
            for write in writes:  # to find the row at fault, and load the others
                self._send([write], attempt)
        else:
            self._give_up(writes, error)
