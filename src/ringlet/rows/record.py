"""A row as a query sees it: only what is live."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from msgspec import Raw, Struct, defstruct, msgpack

from ringlet.rows.cells import Cell
from ringlet.rows.row import Row
from ringlet.schema.build import row_width
from ringlet.schema.model import Column, Table
from ringlet.types.base import NULL


def position(table: Table, column: Column) -> int:
    """Where `Record.values` holds the column: the partition key, the row's slots, then the static row's."""
    if column.kind == "partition_key":
        return column.slot
    before = len(table.partition_key) + (row_width(table) if column.kind == "static" else 0)
    return before + column.slot


def record_width(table: Table) -> int:
    """How many values a whole record has."""
    return len(table.partition_key) + row_width(table) + row_width(table, static=True)


class Record(Struct, array_like=True, gc=False):
    """The first four fields are a stored row, decoded as it is (see `codec`). Reading fills in the others."""

    #: Framed values, by `position`. A non-frozen collection or user type is one value, as on the wire.
    values: Sequence[bytes]
    valid_until: int = 0
    epoch: int = 0
    details: Raw = Raw()
    key: bytes = b""
    row: Row | None = None
    static_row: Row | None = None

    def cell(self, column: Column) -> Cell | None:
        """The live cell of a static or regular column that is not multi-cell. Needs a read with `with_cells`."""
        row = self.static_row if column.kind == "static" else self.row
        return None if row is None else row.cells.get(column.slot)

    def elements(self, column: Column) -> list[tuple[bytes, Cell]]:
        """A multi-cell column's live cells in order. Needs a read with `with_cells`.

        Each comes with its set element or map key; a field with its number in two bytes; a list item with an id.
        """
        row = self.static_row if column.kind == "static" else self.row
        if row is None or column.slot not in row.collections:
            return []
        return [(name, cell) for _, (cell, name) in sorted(row.collections[column.slot].elements.items())]


@cache
def record_decoder(width: int | None) -> Callable[[bytes], Record]:
    """Gives `values` as a tuple, or the first `width` of them as a struct, since only that can step over the rest."""
    values: Any = tuple[bytes, ...]
    if width is not None:
        fields = [(f"value{number}", bytes, NULL) for number in range(width)]
        values = defstruct("Values", fields, array_like=True, gc=False)
    record: Any = defstruct("Record", [("values", values)], bases=(Record,))
    return msgpack.Decoder(record).decode
