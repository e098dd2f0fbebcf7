"""What a write comes down to. Applying a change stages it in the journal."""

from ringlet.query.write.operations import add_to_count
from ringlet.rows.cells import EXPIRES, STATE, TIMESTAMP, TOMBSTONE, TTL, VALUE, Deletion
from ringlet.rows.keys import Slice
from ringlet.rows.row import Row
from ringlet.rows.writer import TableData


class Change:
    __slots__ = ("data", "key")
    data: TableData
    #: A row's key, or a partition's prefix.
    key: bytes

    def apply(self, now: int) -> None:
        raise NotImplementedError


class RowChange(Change):
    __slots__ = ("row",)

    def __init__(self, data: TableData, key: bytes, row: Row) -> None:
        self.data = data
        self.key = key
        self.row = row

    def apply(self, now: int) -> None:
        if self.data.table.is_counter:
            self._add_stored_counts(now)
        self.data.write(self.key, self.row, now)

    def _add_stored_counts(self, now: int) -> None:
        record = self.data.fetch(self.key, now, with_cells=True)
        stored = record and (record.row or record.static_row)
        for slot, cell in self.row.cells.items():
            count = stored.cells.get(slot) if stored else None
            if count is not None and cell[STATE] != TOMBSTONE:
                total = add_to_count(count, int.from_bytes(cell[VALUE], "big"))
                timestamp = max(cell[TIMESTAMP], count[TIMESTAMP])
                self.row.cells[slot] = (timestamp, cell[STATE], cell[EXPIRES], total, cell[TTL])


class RangeDeletion(Change):
    """With no `rows`, it deletes the whole partition."""

    __slots__ = ("bounds_size", "deletion", "rows")

    def __init__(
        self, data: TableData, partition: bytes, rows: Slice | None, deletion: Deletion, bounds_size: int
    ) -> None:
        self.data = data
        self.key = partition
        self.rows = rows
        self.deletion = deletion
        #: The bytes of the clustering values at both ends, which count towards a batch's size.
        self.bounds_size = bounds_size

    def apply(self, now: int) -> None:
        if self.rows is None:
            self.data.delete_partition(self.key, self.deletion)
        else:
            self.data.delete_slice(self.key, self.rows, self.deletion)
