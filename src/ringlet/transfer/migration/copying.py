"""Copies a token range, so that each write takes effect once.

Rows that are neighbours in token order have the same replicas, so they travel in unlogged batches. When the
fate of a batch is unknown it is never simply sent again, unless its rows are plain: the destination is asked what it
holds, and gets the difference. A write that lands even later than that is left for the comparison to find, which is
why `copy` tells whether there was any doubt.
"""

import queue
import time
from collections.abc import Iterable, Iterator
from typing import Final

from ringlet.client.backend import Batch
from ringlet.client.statements import BatchType
from ringlet.errors import CqlError, InvalidRequest, RingletError
from ringlet.transfer.migration.parts import Part
from ringlet.transfer.migration.scans import Pair, Range, Reader, counted, unequal_pairs
from ringlet.transfer.migration.sides import MigrationError, Retries, Side
from ringlet.transfer.migration.writes import PIECE_BYTES, RowWriter, Write
from ringlet.transfer.writers import TRANSIENT

_IN_FLIGHT: Final = 4
#: With this, a row as it is read is about as large as Cassandra counts it in a batch.
_ROW_OVERHEAD: Final = 50
#: Each addition to a counter is a read as well, and counts for more than it takes here.
_COUNTER_WEIGHT: Final = 8
_MOST_STATEMENTS: Final = 1000
#: How long an interruption waits for answers. Resuming copes with the writes that got none.
_GRACE_SECONDS: Final = 0.25

#: A row of the source, the destination's if it has one, and when the first was read.
_Change = tuple[bytes, bytes | None, float]


class Copier:
    def __init__(self, part: Part, source: Side, destination: Side, batch_bytes: int) -> None:
        self.part = part
        #: It shrinks if the destination refuses a batch as too large.
        self.batch_bytes = batch_bytes // _COUNTER_WEIGHT if part.is_counter else batch_bytes
        self.source = Reader(source, part)
        self.destination = Reader(destination, part)
        self.side = destination
        self.writer = RowWriter(destination, part)

    def copy(self, tokens: Range, may_hold_rows: bool) -> bool:
        """Returns once all is durable. Says whether a write was in doubt."""
        pages = counted(self.source.pages(tokens), self.side.pace.count)
        changes: Iterator[_Change]
        if may_hold_rows and not self.part.is_plain:
            changes = _changes(unequal_pairs(self.part, pages, self.destination.pages(tokens, every_replica=True)))
        else:
            changes = ((row, None, page.read_at) for page in pages for row in page.rows)
        delivery = _Delivery(self)
        delivery.deliver(changes)
        return delivery.had_doubts


def _changes(pairs: Iterator[Pair]) -> Iterator[_Change]:
    return ((pair.source, pair.destination, pair.source_read_at) for pair in pairs if pair.source is not None)


class _Delivery:
    def __init__(self, copier: Copier) -> None:
        self._copier = copier
        self._side = copier.side
        self._kind = BatchType.COUNTER if copier.part.is_counter else BatchType.UNLOGGED
        self._in_flight = 0
        self._ended: queue.SimpleQueue[tuple[list[_Change], object]] = queue.SimpleQueue()
        self._failed: list[tuple[list[_Change], Exception]] = []
        self.had_doubts = False

    def deliver(self, changes: Iterable[_Change]) -> None:
        try:
            for batch in self._batches(changes):
                self._send(batch)
                self._wait_until_at_most(_IN_FLIGHT - 1)
                if self._failed:
                    self._recover()
            self._recover()
        finally:
            self._wait_until_at_most(0)

    def _batches(self, changes: Iterable[_Change]) -> Iterator[list[_Change]]:
        copier = self._copier
        batch: list[_Change] = []
        size = 0
        for change in changes:
            added = len(change[0]) + _ROW_OVERHEAD
            if batch and size + added > copier.batch_bytes:
                yield batch
                batch, size = [], 0
            batch.append(change)
            size += added
        if batch:
            yield batch

    def _send(self, batch: list[_Change]) -> None:
        """The statements are made only now, since a TTL must be less the time that its row has waited."""
        backend, writes_for, now = self._side.backend, self._copier.writer.writes, time.monotonic()
        writes = [write for row, held, read_at in batch for write in writes_for(row, held, int(now - read_at))]
        if not writes:
            return

        def done(outcome: object) -> None:
            self._ended.put((batch, outcome))

        self._in_flight += 1
        try:
            is_large = len(batch[-1][0]) > PIECE_BYTES or len(writes) > _MOST_STATEMENTS
            *first, last = _slices(writes) if is_large else [writes]
            for piece in first:  # One after another, which keeps a list in order.
                backend.run(Batch(self._kind, piece), self._side.request(), False)
            backend.submit(Batch(self._kind, last), self._side.request(), False, done)
        except BaseException as error:
            done(error)
            if not isinstance(error, RingletError):
                raise

    def _wait_until_at_most(self, limit: int) -> None:
        while self._in_flight > limit:
            try:
                batch, outcome = self._ended.get(timeout=_GRACE_SECONDS)
            except queue.Empty:
                self._side.pace.sleep(0)
                continue
            self._in_flight -= 1
            if isinstance(outcome, Exception):
                self._failed.append((batch, outcome))

    def _recover(self) -> None:
        """Returns when nothing is in flight and nothing has failed."""
        retries = Retries(self._side)
        self._wait_until_at_most(0)
        while self._failed:
            failed, self._failed = self._failed, []
            if passing := [error for _, error in failed if isinstance(error, TRANSIENT)]:
                self.had_doubts = True
                retries.pause(passing[0])
            for batch, error in failed:
                for again in self._second_try(batch, error):
                    for smaller in self._batches(again):
                        self._send(smaller)
                        self._wait_until_at_most(_IN_FLIGHT - 1)
            self._wait_until_at_most(0)

    def _second_try(self, batch: list[_Change], error: Exception) -> list[list[_Change]]:
        part = self._copier.part
        must_split = isinstance(error, InvalidRequest) and len(batch) > 1
        if not must_split and not isinstance(error, TRANSIENT):
            if isinstance(error, CqlError):
                raise MigrationError(f"The destination refuses the row {part.describe(batch[0][0])}: {error}")
            raise error
        if must_split and "Batch too large" in str(error):
            size = sum([len(row) + _ROW_OVERHEAD for row, _, _ in batch])
            self._copier.batch_bytes = min(self._copier.batch_bytes, size // 2)
            must_split = False
        if not part.is_plain:
            batch = [(row, self._copier.destination.row_like(row), read_at) for row, _, read_at in batch]
        # A refusal of a row that is alone names it.
        return [[change] for change in batch] if must_split else [batch]


def _slices(writes: list[Write]) -> list[list[Write]]:
    slices: list[list[Write]] = [[]]
    room = PIECE_BYTES
    for write in writes:
        size = sum([len(value) for value in write[1] if type(value) is bytes])
        if slices[-1] and (size > room or len(slices[-1]) == _MOST_STATEMENTS):
            slices.append([])
            room = PIECE_BYTES
        slices[-1].append(write)
        room -= size
    return slices
