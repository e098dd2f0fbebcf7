"""What indexes and views have in common: each stored row has a set of entries, and each entry names its row.

    entry := key -> the row's key, less storage id and area

Entries follow the cells that are stored and are no tombstones, whatever the time and whatever deletions cover
them. So they depend on the stored row alone, and go when the sweeper rewrites it. An entry only says where to
look: whoever reads it fetches the row and checks.
"""

from collections.abc import Set

from ringlet.kv.journal import Journal
from ringlet.rows.cells import STATE, TOMBSTONE
from ringlet.rows.keys import AREA_LENGTH
from ringlet.rows.row import Row
from ringlet.rows.spill import is_large


class Entries:
    """A `RowObserver`. Telling it of a row as if it were new is harmless, and is how it is built."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal

    def keys(self, key: bytes, row: Row) -> Set[bytes]:
        raise NotImplementedError

    def added(self, entry: bytes, row_key: bytes) -> None:
        """Called for each entry that is staged."""

    def row_changed(self, key: bytes, old: Row | None, new: Row | None) -> None:
        before = frozenset() if old is None else self.keys(key, old)
        after = frozenset() if new is None else self.keys(key, new)
        if before != after:
            staged, row_key = self.journal.staged, key[AREA_LENGTH:]
            for entry in before - after:
                staged[entry] = None
            for entry in after - before:
                staged[entry] = row_key
                self.added(entry, row_key)


def may_be_live(row: Row) -> bool:
    """A collection that is spilled, or about to be, shows only some of its elements, and so always counts."""
    return (
        (row.marker is not None and row.marker[STATE] != TOMBSTONE)
        or any(cell[STATE] != TOMBSTONE for cell in row.cells.values())
        or any(
            collection.spilled
            or any(cell[STATE] != TOMBSTONE for cell, _ in collection.elements.values())
            or is_large(collection)
            for collection in row.collections.values()
        )
    )
