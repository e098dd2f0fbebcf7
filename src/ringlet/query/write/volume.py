"""How much one statement or batch may write. It is held in memory whole, and an IN can multiply a small request."""

from collections.abc import Iterator, Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.where.keys import MAX_IN_PRODUCT
from ringlet.query.write.batch_size import row_size
from ringlet.query.write.changes import Change, RowChange
from ringlet.settings import MIB

MAX_WRITE_BYTES: Final = 256 * MIB
#: So few changes are not worth measuring.
_FEW: Final = 16
#: Rows may be large, and all of these are in memory.
_READ_AT_ONCE: Final = 32


def estimate_size(change: Change) -> int:
    return len(change.key) + (row_size(change.row, 0) if isinstance(change, RowChange) else 0)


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
    for change in prefetched(changes):
        change.apply(now)
        if measures:
            check_volume(0, change.data.journal.staged_size())


def prefetched(changes: Sequence[Change]) -> Iterator[Change]:
    """Each change, once the stored row that it will need has been read."""
    for start in range(0, len(changes), _READ_AT_ONCE):
        some = changes[start : start + _READ_AT_ONCE]
        some[0].data.journal.prefetch([change.key for change in some])
        yield from some
