"""How many tombstones Cassandra would have met in a read. Ringlet keeps them out of its reads' way, so it looks again.

Cassandra counts, of what is still within `gc_grace_seconds`: each deleted or expired cell, each dead row that has no
such cell, and each bound of a deleted range. It counts each page, and each partition of an IN, by itself.
"""

import heapq
from collections import Counter
from collections.abc import Generator, Iterator
from typing import Final

from ringlet.engine.controls.log import LoggedQuery
from ringlet.query.database import Database
from ringlet.query.plan import Plan
from ringlet.query.request import Request
from ringlet.query.results import Answer, Result
from ringlet.query.select.plan import SelectPlan
from ringlet.query.select.reading import Chunks, Reading
from ringlet.query.select.sources import KeySource
from ringlet.rows.cells import EXPIRES, STATE, TIMESTAMP, TOMBSTONE, TTL, Cell, Deletion, is_live
from ringlet.rows.codec import decode_record
from ringlet.rows.keys import AREA_LENGTH, DELETIONS, PAST_ROWS, STATIC, area_prefix, partition_of
from ringlet.rows.reader import TableReader
from ringlet.rows.row import Row, without_covered
from ringlet.rows.writer import TableData

_ROWS_PER_STEP: Final = 256


class _RecordedReading(Reading):
    """Notes the start, end and direction of each range of keys that is read."""

    __slots__ = ("walks",)
    walks: list[tuple[bytes, bytes, bool]]

    def walk(self, data: TableReader, start: bytes, end: bytes, reverse: bool = False) -> Chunks:
        self.walks.append((start, end, reverse))
        return super().walk(data, start, end, reverse)


class CountedRead(Plan):
    """One run of a SELECT that leaves its count in the log."""

    def __init__(self, plan: SelectPlan, database: Database, entry: LoggedQuery) -> None:
        self.tables = plan.tables
        self.columns = plan.columns
        self.plan = plan
        self._database = database
        self._entry = entry

    @staticmethod
    def can_count(plan: SelectPlan) -> bool:
        """Indexes and views leave no tombstones of their own here."""
        return isinstance(plan.source, KeySource) and plan.table.view is None

    def underlying(self) -> Plan:
        return self.plan

    def execute(self, request: Request) -> Result:
        return self.plan.start(self._steps(request), request)

    def _steps(self, request: Request) -> Generator[None, None, Answer]:
        plan, settings = self.plan, self._database.settings
        data = self._database.data(plan.table)
        reading = _RecordedReading(request, [], plan.selection.with_cells)
        reading.walks = []
        answer = yield from plan.steps(reading)
        census = _Census(data, request.now, 0 if plan.leftovers.filters else plan.per_partition_limit(request))
        stop = reading.stopped_at
        for first, past, reverse in reading.walks:
            if stop is not None and first <= stop < past:
                first, past = (stop, past) if reverse else (first, stop + b"\0")
            yield from census.count_rows(first, past, reverse)
            yield from census.count_ranges(first, past, plan.clause.names_partitions)
        counts = census.tombstones.values()
        count = self._entry.tombstones = max(counts, default=0) if plan.clause.names_partitions else sum(counts)
        if count > settings.tombstone_warn_threshold:
            self._entry.tombstone_threshold = "warn"
        if count > settings.tombstone_failure_threshold:
            self._entry.tombstone_threshold = "fail"
        return answer


class _Census:
    """A partition is left after `per_partition` live rows, unless that is 0."""

    def __init__(self, data: TableData, now: int, per_partition: int) -> None:
        #: By partition.
        self.tombstones = Counter[bytes]()
        self._live_rows = Counter[bytes]()
        self._data = data
        self._now = now
        self._per_partition = per_partition

    def count_rows(self, first: bytes, past: bytes, reverse: bool) -> Iterator[None]:
        data = self._data
        areas = [self._entries(area, first, past, reverse) for area in (data.prefix, data.graves)]
        for number, (key, stored) in enumerate(heapq.merge(*areas, reverse=reverse), 1):
            partition = partition_of(key)
            if not self._per_partition or self._live_rows[partition] < self._per_partition:
                codec = data.codec(key)
                row = codec.unpack(decode_record(stored))
                data.fetch_spilled(key, row)
                deleted_at = max(data.shadows.timestamp(key), row.deletion[TIMESTAMP])
                self._count_row(partition, without_covered(row, deleted_at, codec.hidden))
            if number % _ROWS_PER_STEP == 0:
                yield None

    def _count_row(self, partition: bytes, row: Row) -> None:
        collections = row.collections.values()
        cells = [*row.cells.values(), *(cell for each in collections for cell, _ in each.elements.values())]
        markers = [row.marker] if row.marker else []
        count = sum(map(self._is_tombstone, cells))
        if any(is_live(cell, self._now) for cell in (*markers, *cells)):
            self._live_rows[partition] += 1
        elif not count:
            deletions = [row.deletion, *(collection.deletion for collection in collections)]
            count = any(map(self._is_in_grace, deletions)) or any(map(self._is_tombstone, markers))
        self.tombstones[partition] += count

    def count_ranges(self, first: bytes, past: bytes, one_partition: bool) -> Iterator[None]:
        shadows = self._data.shadows
        if not shadows.exist:
            return
        deletions = self._entries(area_prefix(self._data.table.storage_id, DELETIONS), first, past, False)
        partitions = [partition_of(first)] if one_partition else {partition_of(key) for key, _ in deletions}
        for number, partition in enumerate(partitions, 1):
            low = first[len(partition) :] if first.startswith(partition) else STATIC
            high = past[len(partition) :] if past.startswith(partition) else PAST_ROWS
            whole, _ = shadows.head(partition)
            ranges = [each for each in shadows.ranges(partition, low, high) if each[2] > whole]
            bounds = {bound for begin, end, deletion in ranges if self._is_in_grace(deletion) for bound in (begin, end)}
            self.tombstones[partition] += len(bounds)
            if number % _ROWS_PER_STEP == 0:
                yield None

    def _is_tombstone(self, cell: Cell) -> bool:
        made_at = cell[EXPIRES] - (0 if cell[STATE] == TOMBSTONE else cell[TTL])
        return not is_live(cell, self._now) and self._is_in_grace((cell[TIMESTAMP], made_at))

    def _is_in_grace(self, deletion: Deletion) -> bool:
        return deletion[1] > max(self._now - self._data.grace, 0)

    def _entries(self, area: bytes, first: bytes, past: bytes, reverse: bool) -> Iterator[tuple[bytes, bytes]]:
        """What an area holds for a range of rows, under the rows' keys."""
        data = self._data
        low = area + first[AREA_LENGTH:]
        high = area + (past[AREA_LENGTH:] if past.startswith(data.prefix) else b"\xff" * 11)
        while entries := data.journal.scan(low, high, _ROWS_PER_STEP, reverse):
            for key, stored in entries:
                yield data.prefix + key[AREA_LENGTH:], stored
            low, high = (low, entries[-1][0]) if reverse else (entries[-1][0] + b"\0", high)
