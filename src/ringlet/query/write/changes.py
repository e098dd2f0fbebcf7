"""What a write comes down to. Applying a change stages it in the journal."""

from msgspec import Struct

from ringlet.query.write.operations import add_to_count
from ringlet.rows.cells import STATE, TIMESTAMP, TOMBSTONE, Deletion
from ringlet.rows.keys import Slice
from ringlet.rows.row import Row
from ringlet.rows.writer import TableData


class Change(Struct, gc=False):
    data: TableData
    #: A row's key, or a partition's prefix.
    key: bytes

    def apply(self, now: int) -> None:
        raise NotImplementedError


class RowChange(Change):
    row: Row

    def apply(self, now: int) -> None:
        data, key, row = self.data, self.key, self.row
        stored = data.load(key, row)
        data.replace(key, stored, row if stored is None else data.merged(key, stored.row, row, now))


class CounterChange(RowChange):
    """Its cells hold differences, until `apply` adds the stored counts."""

    def apply(self, now: int) -> None:
        data, key, row = self.data, self.key, self.row
        stored = data.load(key)
        counts = {} if stored is None else data.uncovered(key, stored.row).cells
        cells = row.cells
        for slot, (timestamp, state, expires, difference, ttl) in cells.items():
            count = counts.get(slot)
            if count is not None and state != TOMBSTONE and count[STATE] != TOMBSTONE:
                total = add_to_count(count, int.from_bytes(difference, "big"))
                cells[slot] = (max(timestamp, count[TIMESTAMP]), state, expires, total, ttl)
        data.replace(key, stored, row if stored is None else data.merged(key, stored.row, row, now))


class RangeDeletion(Change):
    """With no `rows`, it deletes the whole partition."""

    rows: Slice | None
    deletion: Deletion
    #: The bytes of the clustering values at both ends, which count towards a batch's size.
    bounds_size: int

    def apply(self, now: int) -> None:
        if self.rows is None:
            self.data.delete_partition(self.key, self.deletion)
        else:
            self.data.delete_slice(self.key, self.rows, self.deletion)
