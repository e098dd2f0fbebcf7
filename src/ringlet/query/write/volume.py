"""How much one statement or batch may write. It is held in memory whole, and an IN can multiply a small request."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.where.keys import MAX_IN_PRODUCT
from ringlet.query.write.batch_size import row_size
from ringlet.query.write.changes import Change, RangeDeletion, RowChange
from ringlet.rows.cells import VALUE
from ringlet.settings import MIB

MAX_WRITE_BYTES: Final = 256 * MIB
# The most that `batch_size` or `mutation_size` adds for a row with its partition, and for a cell.
_MOST_CHANGE_OVERHEAD: Final = 82
_MOST_CELL_OVERHEAD: Final = 48
#: So few changes are not worth measuring.
_FEW: Final = 16
#: Rows may be large, and all of these are in memory.
_READ_AT_ONCE: Final = 32


def estimate_size(change: Change) -> int:
    return len(change.key) + (row_size(change.row, 0) if isinstance(change, RowChange) else 0)


def rough_size(changes: Sequence[Change]) -> int:
    """Never less than the size of their batch or of any of their mutations, so it clears nearly every write."""
    size = _MOST_CHANGE_OVERHEAD * len(changes)
    for change in changes:
        if isinstance(change, RowChange):
            row = change.row
            size += _MOST_CELL_OVERHEAD * len(row.cells)
            for value in row.key_values:
                size += len(value)
            for cell in row.cells.values():
                size += len(cell[VALUE])
            for collection in row.collections.values():
                size += _MOST_CELL_OVERHEAD * (len(collection.elements) + 1)
                for cell, name in collection.elements.values():
                    size += len(cell[VALUE]) + len(name)
        elif isinstance(change, RangeDeletion):
            size += change.bounds_size
    return size


def check_volume(count: int, size: int) -> None:
    if count > MAX_IN_PRODUCT:
        raise InvalidRequest(f"A statement or batch may change at most {MAX_IN_PRODUCT} rows")
    if size > MAX_WRITE_BYTES:
        raise InvalidRequest(f"A statement or batch may write at most {MAX_WRITE_BYTES // MIB} MiB")


def apply_changes(changes: Sequence[Change], now: int) -> None:
    """A change rewrites its whole row, and the row's views, so only staging it shows its size."""
    if len(changes) == 1:
        changes[0].apply(now)
        return
    measures = len(changes) > _FEW
    for start in range(0, len(changes), _READ_AT_ONCE):
        some = changes[start : start + _READ_AT_ONCE]
        prefetch(some)
        for change in some:
            change.apply(now)
            if measures:
                check_volume(0, change.data.journal.staged_size())


def prefetch(changes: Sequence[Change]) -> None:
    """Reads at once the stored rows that they will need."""
    if changes:
        changes[0].data.journal.prefetch([change.key for change in changes])
