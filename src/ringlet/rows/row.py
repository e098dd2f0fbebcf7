"""A row with all its cells, live or not. A write is also a `Row`, and merging is the only way rows change."""

from typing import Final

from msgspec import Struct

from ringlet.rows.cells import NEVER, NOT_DELETED, STATE, TIMESTAMP, TOMBSTONE, Cell, Deletion

#: An element's cell, and what names it: a set element, a map key, a list item's id or a field's number.
Element = tuple[Cell, bytes]


class Collection(Struct, array_like=True, gc=False):
    """A non-frozen collection or user type. `elements` are keyed by *path*, which sorts as their names do.

    A `spilled` one keeps its elements under keys of their own, and holds here only those that were fetched.
    """

    deletion: Deletion = NOT_DELETED
    elements: dict[bytes, Element] = {}
    spilled: bool = False


class Row(Struct, gc=False):
    """`key_values` are the framed values of the primary key; `cells` and `collections` go by slot.

    Only INSERT writes the `marker`, which keeps a row alive that has no other cell.
    """

    key_values: list[bytes]
    marker: Cell | None = None
    cells: dict[int, Cell] = {}
    collections: dict[int, Collection] = {}
    deletion: Deletion = NOT_DELETED


class StoredRow(Struct, gc=False):
    """A row as `TableData.load` found it."""

    row: Row
    #: `NEVER` for a grave.
    valid_until: int


_NO_COLLECTION: Final = Collection()


def merge(old: Row, new: Row, counters: bool = False) -> Row:
    """What is left when both were written, in either order. Neither is changed."""
    cells = old.cells | new.cells
    for slot, cell in old.cells.items():
        if _counter_wins(cell, cells[slot]) if counters else cell > cells[slot]:
            cells[slot] = cell
    collections = old.collections | new.collections
    if old.collections:
        for slot in old.collections.keys() & new.collections.keys():
            collections[slot] = _merge_collections(old.collections[slot], new.collections[slot])
    marker = new.marker if old.marker is None or (new.marker is not None and new.marker > old.marker) else old.marker
    deletion = old.deletion if old.deletion > new.deletion else new.deletion
    row = Row(old.key_values, marker, cells, collections, deletion)
    return row if deletion[TIMESTAMP] == NEVER else without_covered(row, deletion[TIMESTAMP])


def _counter_wins(old: Cell, new: Cell) -> bool:
    """An increment already includes the old count. A counter's tombstone beats every increment, even a later one."""
    return old[STATE] == TOMBSTONE and (new[STATE] != TOMBSTONE or old > new)


def _merge_collections(old: Collection, new: Collection) -> Collection:
    elements = old.elements | new.elements
    for path in new.elements.keys() & old.elements.keys():
        if old.elements[path][0] >= new.elements[path][0]:
            elements[path] = old.elements[path]
    return _uncovered(Collection(max(old.deletion, new.deletion), elements, old.spilled or new.spilled), NEVER)


def without_covered(row: Row, deleted_at: int, hidden: dict[int, int] | None = None) -> Row:
    """The row less what is stamped at or before `deleted_at`, or before its slot's time in `hidden`."""
    hidden = hidden or {}
    marker = row.marker if row.marker is not None and row.marker[TIMESTAMP] > deleted_at else None
    cells = {
        slot: cell for slot, cell in row.cells.items() if cell[TIMESTAMP] > max(deleted_at, hidden.get(slot, NEVER))
    }
    collections = {}
    for slot, collection in row.collections.items():
        kept = _uncovered(collection, max(deleted_at, hidden.get(slot, NEVER)))
        if kept != _NO_COLLECTION:
            collections[slot] = kept
    deletion = row.deletion if row.deletion[TIMESTAMP] >= deleted_at else NOT_DELETED
    return Row(row.key_values, marker, cells, collections, deletion)


def _uncovered(collection: Collection, deleted_at: int) -> Collection:
    deletion = collection.deletion if collection.deletion[TIMESTAMP] > deleted_at else NOT_DELETED
    deleted_at = max(deleted_at, deletion[TIMESTAMP])
    elements = {path: element for path, element in collection.elements.items() if element[0][TIMESTAMP] > deleted_at}
    return Collection(deletion, elements, collection.spilled)
