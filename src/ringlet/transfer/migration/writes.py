"""The statements that make a row again, with each cell's write time and TTL.

Cells that share both go into one INSERT, and the others into an UPDATE each. A null is left unset, so it makes no
tombstone. The INSERT takes the stamp of the cells that live longest, so that the row ends when its last cell does.

Sent twice, an addition to a counter counts twice, and a list gets its elements twice, even from an INSERT with the
same timestamp. So wherever the destination may hold the row already, the statements are made from the difference.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, Final

from ringlet.client.backend import FramedValues
from ringlet.client.rows import split_framed
from ringlet.transfer.migration.catalog import Column, quoted
from ringlet.transfer.migration.parts import Cell, Part
from ringlet.transfer.migration.sides import Side
from ringlet.types.base import UNSET, Value, pack_int
from ringlet.types.collection import ListType, MapType, SetType
from ringlet.types.records import UserType

#: A prepared statement's handle, and its values.
Write = tuple[Any, Sequence[Value]]

#: Larger rows and collections are written in pieces, so that only a single cell can exceed `max_mutation_size`.
PIECE_BYTES: Final = 256 << 10
_ELEMENT_OVERHEAD: Final = 40
_NO_TTL: Final = pack_int(0)
_INT_LENGTH: Final = pack_int(4)
#: For a row with only a key, whose own cannot be read. Any deletion of the row wins against it.
_UNKNOWN_TIMESTAMP: Final = bytes(8)


class RowWriter:
    def __init__(self, destination: Side, part: Part) -> None:
        self._side = destination
        self._part = part
        if part.is_counter:
            additions = ", ".join(f"{column.cql} = {column.cql} + ?" for column in part.columns)
            text = f"UPDATE {part.table.cql} SET {additions} WHERE {part.where_key}"
        else:
            names, markers = ", ".join(column.cql for column in part.key + part.columns), ", ".join("?" * part.width)
            text = f"INSERT INTO {part.table.cql} ({names}) VALUES ({markers}) USING TIMESTAMP ? AND TTL ?"
        self._whole_row = destination.prepared(text).handle
        self._takes_framed = part.is_plain and not destination.is_local

    def writes(self, row: bytes, held: bytes | None, age: int) -> list[Write]:
        """`held` is the destination's row, if it has one. `age` is the seconds since `row` was read."""
        part = self._part
        if self._takes_framed and len(row) <= PIECE_BYTES and (uniform := part.uniform(row)):
            framed, stamp = uniform
            ttl = _NO_TTL if len(stamp) == 16 else _ttl_left(int.from_bytes(stamp[16:]), age)
            return [(self._whole_row, FramedValues(part.width + 2, framed + stamp[:12] + _INT_LENGTH + ttl))]
        values, end = split_framed(row, part.width)
        key_width = len(part.key)
        if held is None and end <= PIECE_BYTES and (shared := part.shared_stamp(values[key_width:], row[end:])):
            timestamp, left = shared
            values = [UNSET if value is None else value for value in values]
            values += timestamp, _NO_TTL if left is None else _ttl_left(int.from_bytes(left), age)
            return [(self._whole_row, values)]
        key, cells = values[:key_width], part.cells(row)
        held_cells = [[] for _ in cells] if held is None else part.cells(held)
        if part.is_counter:
            additions = list(map(_addition, cells, held_cells))
            return [(self._whole_row, additions + key)] if any(each is not UNSET for each in additions) else []
        return self._cell_writes(key, values[key_width:], cells, held_cells, age)

    def _cell_writes(
        self, key: list[bytes], values: list[bytes], cells: list[list[Cell]], held: list[list[Cell]], age: int
    ) -> list[Write]:
        stamps = [{cell[2:] for cell in of_column} for of_column in cells]
        if not any(stamps):
            # With its TTL unset, the row gets the table's default.
            return [(self._whole_row, [*key, *[UNSET] * len(cells), _UNKNOWN_TIMESTAMP, UNSET])]
        longest = max(set().union(*stamps), key=lambda stamp: (stamp[1] == 0, stamp[1], -stamp[0]))
        inserted: list[Value] = [UNSET] * len(cells)
        updates: list[Write] = []
        room = PIECE_BYTES
        for at, column in enumerate(self._part.columns):
            # An INSERT of a collection deletes its older elements.
            if stamps[at] == {longest} and len(values[at]) <= room and not (column.multi_cell and held[at]):
                inserted[at] = values[at]
                room -= len(values[at])
            elif cells[at]:
                for assignment, value, cell in _assignments(column, cells[at], held[at]):
                    updates.append((self._update(assignment), [*_using(*cell[2:], age), value, *key]))
        if self._part.is_static and all(value is UNSET for value in inserted):
            return updates
        return [(self._whole_row, [*key, *inserted, *_using(*longest, age)]), *updates]

    def _update(self, assignment: str) -> Any:
        table, where = self._part.table.cql, self._part.where_key
        return self._side.prepared(f"UPDATE {table} USING TIMESTAMP ? AND TTL ? SET {assignment} WHERE {where}").handle


def _using(timestamp: int, ttl: int, age: int) -> tuple[bytes, bytes]:
    return timestamp.to_bytes(8, signed=True), _ttl_left(ttl, age) if ttl else _NO_TTL


def _ttl_left(ttl: int, age: int) -> bytes:
    return pack_int(max(ttl - age, 1))


def _addition(wanted: list[Cell], held: list[Cell]) -> Value:
    """Counters wrap around, so every difference fits. Adding 0 makes a counter that is not null."""
    if not wanted or wanted == held:
        return UNSET
    difference = int.from_bytes(wanted[0].value) - (int.from_bytes(held[0].value) if held else 0)
    return (difference % 2**64).to_bytes(8)


def _assignments(column: Column, cells: list[Cell], held: list[Cell]) -> Iterator[tuple[str, bytes, Cell]]:
    """Each with its value, and a cell that has its stamp."""
    name, kind = column.cql, column.type
    if not column.multi_cell:
        yield f"{name} = ?", cells[0].value, cells[0]
    elif isinstance(kind, UserType):
        for cell in cells:
            yield f"{name}.{quoted(kind.field_names[cell.path])} = ?", cell.value, cell
    elif isinstance(kind, ListType):
        surplus, missing = _list_changes(cells, held)
        for piece in _pieces(surplus):
            yield f"{name} = {name} - ?", kind.join([cell.value for cell in piece]), piece[0]
        for piece in _pieces(missing):
            yield f"{name} = {name} + ?", kind.join([cell.value for cell in piece]), piece[0]
    else:
        for piece in _pieces(sorted(cells, key=lambda cell: cell[2:])):
            if isinstance(kind, MapType):
                value = kind.join([(cell.path, cell.value) for cell in piece])
            else:
                assert isinstance(kind, SetType)
                value = kind.join([cell.path for cell in piece])
            yield f"{name} = {name} + ?", value, piece[0]


def _list_changes(wanted: list[Cell], held: list[Cell]) -> tuple[list[Cell], list[Cell]]:
    """What to remove and what to append. Of two different lists, the one that was written last stays.

    Removing by value deletes just the elements that are there. Deleting the column would also hide those to come,
    since they have the same timestamps.
    """
    if [cell[:3] for cell in held] == [cell[:3] for cell in wanted[: len(held)]]:
        return [], wanted[len(held) :]
    newest = max(cell.timestamp for cell in held)
    if newest > max(cell.timestamp for cell in wanted):
        return [], []
    return [Cell(None, value, newest, 0) for value in dict.fromkeys(cell.value for cell in held)], wanted


def _pieces(cells: list[Cell]) -> Iterator[list[Cell]]:
    """Runs of cells with one stamp, of bounded size."""
    for _, run in itertools.groupby(cells, key=lambda cell: cell[2:]):
        piece: list[Cell] = []
        size = 0
        for cell in run:
            if size > PIECE_BYTES:
                yield piece
                piece, size = [], 0
            piece.append(cell)
            size += _ELEMENT_OVERHEAD + len(cell.value) + (len(cell.path) if type(cell.path) is bytes else 0)
        yield piece
