"""Selections of nothing but columns and their write times and TTLs, which is how a migration reads every row.

They need no row unpacked into cells, since a stored row holds its stamps apart from its values, and most rows have a
single stamp. A scan of five columns with both takes 7 µs a row this way, and 58 by cells.
"""

import struct
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Final

from ringlet.query.expressions.selectors import (
    CellPropertyValue,
    ColumnValue,
    Composed,
    FieldValue,
    Selector,
    cell_property,
)
from ringlet.query.request import Request
from ringlet.rows.cells import EXPIRING, STATE, TIMESTAMP, TOMBSTONE, Cell
from ringlet.rows.codec import Stamp, stamps_of
from ringlet.rows.row import Collection
from ringlet.types.base import NULL, frame, pack_int
from ringlet.types.composite import TupleType, UserType

#: Where a pair of framed values has each property.
_PLACES: Final = {"writetime": 0, "maxwritetime": 0, "ttl": 1}
_NO_STAMP: Final = (NULL, NULL)
_frame_bigint: Final = struct.Struct(">iq").pack
#: The position and slot of a column with many cells, and the number of a field, or None for all of a collection.
_Elements = tuple[int, int, int | None]


class StampSelection:
    """Picks from a row's values, followed by a pair for each of `_elements`, and then that of its first stamp."""

    def __init__(self, selectors: Sequence[Selector], in_tuple: int) -> None:
        """The last `in_tuple` of the selectors make one value together."""
        self._selectors = selectors
        self._in_tuple = in_tuple
        #: Of each selector on a single cell: its index, its place in a pair, and the column's position and slot.
        self._single: list[tuple[int, int, int, int]] = []
        self._elements = list(dict.fromkeys(filter(None, map(_elements_of, selectors))))
        positions = []
        for at, selector in enumerate(selectors):
            if isinstance(selector, ColumnValue):
                positions.append(selector.position)
                continue
            assert isinstance(selector, CellPropertyValue)
            place = _PLACES[selector.property]
            if elements := _elements_of(selector):
                positions.append(2 * (self._elements.index(elements) - len(self._elements) - 1) + place)
            else:
                assert isinstance(selector.of, ColumnValue)
                self._single.append((at, place, selector.of.position, selector.of.column.slot))
                positions.append(place - 2)
        self._pick = itemgetter(*positions) if len(positions) > 1 else lambda values: (values[positions[0]],)

    def rows(self, records: Sequence[Any], request: Request, join: Callable[[Sequence[bytes]], bytes]) -> list[bytes]:
        rows = self._picked(records, request)
        if at := -self._in_tuple:
            return [join([*row[:at], frame(b"".join(row[at:]))]) for row in rows]
        return list(map(join, rows))

    def _picked(self, records: Sequence[Any], request: Request) -> list[Sequence[bytes]]:
        rows: list[Sequence[bytes]] = []
        pick, now = self._pick, request.now
        for record in records:
            if record.row is not None:  # The reader has had to unpack it.
                rows.append([frame(selector.evaluate(record, request)) for selector in self._selectors])
                continue
            common, own, collections = stamps_of(record)
            pair, values = _pair(common, now), record.values
            choices = list(values)
            for position, slot, field in self._elements:
                is_null = values[position] == NULL
                choices += _NO_STAMP if is_null else _element_pair(collections[slot], field, common, pair, now)
            choices += pair
            picked = pick(choices)
            if own or NULL in values:
                picked = list(picked)
                for at, place, position, slot in self._single:
                    if values[position] == NULL:
                        picked[at] = NULL
                    elif slot in own:
                        picked[at] = _pair(own[slot], now)[place]
            rows.append(picked)
        return rows


def stamp_selection(selectors: Sequence[Selector]) -> StampSelection | None:
    """None if any selector needs more. The last may be a tuple of others."""
    last, in_tuple = selectors[-1], 0
    if type(last) is Composed and type(last.type) is TupleType and len(last.arguments) > 1:
        selectors, in_tuple = [*selectors[:-1], *last.arguments], len(last.arguments)
    for selector in selectors:
        if isinstance(selector, CellPropertyValue):
            is_single = _is_regular(selector.of) and not selector.of.type.multi_cell
            if not is_single and not _elements_of(selector):
                return None
        elif not isinstance(selector, ColumnValue):
            return None
    return StampSelection(selectors, in_tuple)


def _is_regular(selector: Selector) -> bool:
    return isinstance(selector, ColumnValue) and selector.column.kind == "regular"


def _elements_of(selector: Selector) -> _Elements | None:
    if not isinstance(selector, CellPropertyValue) or selector.property == "maxwritetime":
        return None
    of = selector.of
    whole, field = (of.whole, of.index) if isinstance(of, FieldValue) else (of, None)
    if not isinstance(whole, ColumnValue) or not _is_regular(whole) or not whole.type.multi_cell:
        return None
    # A user type gives a list with a null for each absent field, and so would a field that counts as many cells.
    if isinstance(whole.type, UserType) and of.type.multi_cell:
        return None
    return whole.position, whole.column.slot, field


def _pair(stamp: Cell | Stamp, now: int) -> tuple[bytes, bytes]:
    ttl = frame(cell_property("ttl", stamp, now)) if stamp[STATE] == EXPIRING else NULL
    return _frame_bigint(8, stamp[TIMESTAMP]), ttl


def _element_pair(
    collection: Collection, field: int | None, common: Stamp, common_pair: tuple[bytes, bytes], now: int
) -> tuple[bytes, bytes]:
    elements, usual = collection.elements, common[:3]
    timestamps, ttls = [], []
    for path in sorted(elements):
        cell, name = elements[path]
        if cell[STATE] != TOMBSTONE and (field is None or int.from_bytes(name) == field):
            pair = common_pair if cell[:3] == usual else _pair(cell, now)
            if field is not None:
                return pair
            timestamps.append(pair[0])
            ttls.append(pair[1])
    if not timestamps:
        return _NO_STAMP
    count = pack_int(len(timestamps))
    return frame(count + b"".join(timestamps)), frame(count + b"".join(ttls))
