"""Selections of nothing but columns and their write times and TTLs, which is how a migration reads every row.

They need no row unpacked into cells, since a stored row holds its stamps apart from its values, and most rows have a
single stamp. A scan of five columns with both takes 7 µs a row this way, and 58 by cells.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from ringlet.query.expressions.selectors import CellPropertyValue, Cells, ColumnValue, Selector, cell_property
from ringlet.query.request import Request
from ringlet.rows.cells import Cell
from ringlet.rows.codec import Stamp, stamps_of
from ringlet.schema.model import Column
from ringlet.types.base import NULL, frame


class StampSelection:
    def __init__(self, selectors: Sequence[Selector], stamped: dict[int, ColumnValue], positions: list[int]) -> None:
        self._selectors = selectors
        self._stamped = [(at, column.position) for at, column in stamped.items()]
        # The row's write time and TTL are put after its values.
        self._pick = itemgetter(*positions) if len(positions) > 1 else lambda values: (values[positions[0]],)

    def rows(self, records: Sequence[Any], request: Request, join: Callable[[Sequence[bytes]], bytes]) -> list[bytes]:
        rows = []
        pick, now = self._pick, request.now
        for record in records:
            if record.row is None:  # Otherwise the reader has had to unpack it.
                common, own = stamps_of(record)
                if not own:
                    values = record.values
                    stamp = [frame(cell_property("writetime", common, now)), frame(cell_property("ttl", common, now))]
                    picked = pick(values + stamp)
                    if NULL in values:
                        picked = list(picked)
                        for at, position in self._stamped:
                            if values[position] == NULL:
                                picked[at] = NULL
                    rows.append(join(picked))
                    continue
                record = _Stamped(record.values, common, own)
            rows.append(join([frame(selector.evaluate(record, request)) for selector in self._selectors]))
        return rows


def stamp_selection(selectors: Sequence[Selector]) -> StampSelection | None:
    """None if any selector needs more."""
    stamped, positions = {}, []
    for at, selector in enumerate(selectors):
        if isinstance(selector, ColumnValue):
            positions.append(selector.position)
            continue
        if not isinstance(selector, CellPropertyValue) or not isinstance(selector.of, ColumnValue):
            return None
        if selector.of.column.kind != "regular" or selector.of.type.multi_cell:
            return None
        stamped[at] = selector.of
        positions.append(-1 if selector.property == "ttl" else -2)
    return StampSelection(selectors, stamped, positions)


class _Stamped:
    """Stands in for a record, with cells that lack only their values."""

    def __init__(self, values: list[bytes], common: Stamp, own: dict[int, Stamp]) -> None:
        self.values = values
        self._common = common
        self._own = own

    def cell(self, column: Column) -> Cell:
        timestamp, state, expires, ttl = self._own.get(column.slot, self._common)
        return timestamp, state, expires, b"", ttl

    def elements(self, column: Column) -> Cells:
        return []
