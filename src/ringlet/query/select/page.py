"""Filling one page of a result from a source's records."""

from collections.abc import Generator

from ringlet.query.expressions.limits import check_page_size
from ringlet.query.expressions.selection import Group, Selection
from ringlet.query.select.grouping import Grouping
from ringlet.query.select.paging import NO_LIMIT, PagingState, decode_paging_state
from ringlet.query.select.reading import Chunks, Reading
from ringlet.rows.keys import PAST_ROWS, partition_of
from ringlet.rows.reader import is_static
from ringlet.rows.record import Record


class Page:
    """Counts rows, or groups, against the page size, LIMIT and PER PARTITION LIMIT."""

    def __init__(self, reading: Reading, page_size: int, limit: int, per_partition: int, sorts: bool = False) -> None:
        self.rows: list[bytes] = []
        #: The first record of each row, if the rows are to be sorted. A record also holds what was not selected.
        self.records: list[Record] = []
        self._sorts = sorts
        self._bytes = 0
        self._reading = reading
        self._per_partition = per_partition
        self._partition = b""
        self._left_in_partition = per_partition
        self._remaining = limit
        if reading.request.paging_state is not None:
            state = decode_paging_state(reading.request.paging_state)
            reading.after = state.after
            self._remaining = min(limit, state.remaining)
            self._partition = partition_of(state.after)
            self._left_in_partition = min(per_partition, state.remaining_in_partition)
            if not self._left_in_partition:
                reading.full_partition = self._partition
            elif is_static(state.after):
                # That was the partition's only row, and those that came since are not read.
                reading.full_partition, reading.after = self._partition, self._partition + PAST_ROWS
        self._size = min(self._remaining, page_size)

    def paging_state(self, has_clustering: bool) -> bytes | None:
        """As in Cassandra, a full page announces more without looking, unless a limit says that there is none."""
        remaining = self._remaining if self._remaining == NO_LIMIT else self._remaining - len(self.rows)
        last = self._reading.stopped_at
        if last is None or not remaining:
            return None
        partition_is_done = not self._left_in_partition or not has_clustering or is_static(last)
        if partition_is_done and partition_of(last) == self._reading.last_partition:
            return None
        return PagingState(last, remaining, self._left_in_partition).encode()

    def fill(self, chunks: Chunks, selection: Selection) -> Generator[None, None, None]:
        reading = self._reading
        room = self._size
        reading.wanted = min(room, self._per_partition + 1)
        for records in chunks:
            if records is None:
                yield
                continue
            if self._per_partition != NO_LIMIT:
                records = self._admitted(records, room)
            del records[room:]
            if self._sorts:
                self.records += records
            self._add(selection.rows(records, reading.request))
            room -= len(records)
            if not room:
                reading.stopped_at = records[-1].key if records else None
                return
            reading.wanted = min(room, reading.wanted)

    def _add(self, rows: list[bytes]) -> None:
        self._bytes += sum(map(len, rows))
        check_page_size(self._bytes)
        self.rows += rows

    def _admitted(self, records: list[Record], room: int) -> list[Record]:
        admitted: list[Record] = []
        for record in records:
            if len(admitted) < room and self._admit(record):
                admitted.append(record)
        return admitted

    def _admit(self, record: Record) -> bool:
        """Counts a row, or a group's first row, against its partition's limit."""
        if not self._partition or not record.key.startswith(self._partition):
            self._partition = partition_of(record.key)
            self._left_in_partition = self._per_partition
        if not self._left_in_partition:
            self._reading.full_partition = self._partition
            return False
        self._left_in_partition -= 1
        return True

    def fill_groups(self, chunks: Chunks, selection: Selection, grouping: Grouping) -> Generator[None, None, None]:
        """A group is known to be whole only when the next one starts, so a page ends on that row."""
        request = self._reading.request
        group: Group | None = None
        last = b""
        for run in grouping.runs(chunks, self._reading):
            if run is None:
                yield
                continue
            records, starts_group = run
            if starts_group:
                if group is not None:
                    self._add([group.row()])
                    group = None
                if len(self.rows) >= self._size:
                    self._reading.stopped_at = last or None
                    return
                if self._admit(records[0]):
                    group = selection.group(request)
                    if self._sorts:
                        self.records.append(records[0])
            if group is not None:
                group.add(records)
                last = records[-1].key
        if group is not None:
            self.rows.append(group.row())
        elif not self.rows and grouping.is_whole_table:
            self.rows.append(selection.group(request).row())
        if len(self.rows) == self._size and not grouping.is_whole_table:
            self._reading.stopped_at = last


def first_of_each_partition(chunks: Chunks, reading: Reading) -> Chunks:
    """What DISTINCT gives an aggregate to work on."""
    for records in chunks:
        firsts = []
        for record in records or ():
            if partition_of(record.key) != reading.full_partition:
                reading.full_partition = partition_of(record.key)
                firsts.append(record)
        yield None if records is None else firsts
