"""What differs between the source and the destination: keys, values, write times and when cells expire.

A TTL counts from when its write arrives, so a copy expires a little later than its original. Expiry may therefore
differ by `EXPIRY_SLACK`, and a cell that is as close to its end may be missing on either side.
"""

from collections.abc import Iterator
from typing import Final

from ringlet.syntax.names import quote_if_needed
from ringlet.transfer.migration.catalog import Column
from ringlet.transfer.migration.pace import Pace
from ringlet.transfer.migration.parts import Cell, Part
from ringlet.transfer.migration.scans import Pair, Range, Reader, counted, unequal_pairs
from ringlet.types.collection import ListType, SetType
from ringlet.types.records import UserType

#: In seconds.
EXPIRY_SLACK: Final = 30
MOST_NAMED: Final = 10
_LONGEST_VALUE: Final = 60


class Findings:
    def __init__(self) -> None:
        #: Those of the source.
        self.rows = 0
        self.differing = 0
        #: The first few of those that differ.
        self.named: list[str] = []

    def add(self, other: "Findings") -> None:
        self.rows += other.rows
        self.differing += other.differing
        self.named = (self.named + other.named)[:MOST_NAMED]


class Comparer:
    """After a merge the destination may also hold what the source does not, and cells that were written later."""

    def __init__(self, part: Part, source: Reader, destination: Reader, pace: Pace, is_merge: bool) -> None:
        self._part = part
        self._source = source
        self._destination = destination
        self._pace = pace
        self._is_merge = is_merge

    def compare(self, tokens: Range, every_replica: bool) -> Findings:
        findings = Findings()

        def count(rows: int) -> None:
            findings.rows += rows
            self._pace.count(rows)

        source = counted(self._source.pages(tokens), count)
        destination = counted(self._destination.pages(tokens, every_replica), lambda _: self._pace.sleep(0))
        for pair in unequal_pairs(self._part, source, destination):
            if difference := self._difference(pair):
                findings.differing += 1
                if len(findings.named) < MOST_NAMED:
                    findings.named.append(
                        f"{self._part.describe(pair.source or pair.destination or b'')}: {difference}"
                    )
        return findings

    def _difference(self, pair: Pair) -> str | None:
        part = self._part
        what = "the static cells are" if part.is_static else "the row is"
        lag = pair.destination_read_at - pair.source_read_at
        if pair.source is None:
            assert pair.destination is not None
            is_excused = self._is_merge or _all_ending(part.cells(pair.destination), -lag)
            return None if is_excused else f"{what} only in the destination"
        if pair.destination is None:
            return None if _all_ending(part.cells(pair.source), lag) else f"{what} only in the source"
        ttls = part.unequal_ttls(pair.source, pair.destination)
        if ttls is not None and all(_expire_together(ours, theirs, lag) for ours, theirs in ttls):
            return None
        if part.key_of(pair.source) != part.key_of(pair.destination) and not self._is_merge:
            return f"the destination spells its key as in {part.describe(pair.destination)}"
        for column, ours, theirs in zip(
            part.columns, part.cells(pair.source), part.cells(pair.destination), strict=True
        ):
            if ours != theirs and (difference := next(self._column_differences(column, ours, theirs, lag), None)):
                return difference
        return None

    def _column_differences(self, column: Column, ours: list[Cell], theirs: list[Cell], lag: float) -> Iterator[str]:
        if column.multi_cell and isinstance(column.type, ListType):
            if self._is_merge and _last_written(theirs) > _last_written(ours):
                return
            if len(ours) != len(theirs):
                ours, theirs = _lasting_elements(ours, lag), _lasting_elements(theirs, -lag)
            if len(ours) != len(theirs):
                name = quote_if_needed(column.name)
                yield f"{name} has {len(ours)} elements in the source and {len(theirs)} in the destination"
        held = {cell.path: cell for cell in theirs}
        for cell in ours:
            other = held.pop(cell.path, None)
            if other is None:
                if not _is_ending(cell, lag):
                    yield f"{_name(column, cell)} is only in the source"
            elif not (self._is_merge and self._gives_way(cell, other)) and (how := _unlike(column, cell, other, lag)):
                yield f"{_name(column, cell)} {how[0]} in the source and {how[1]} in the destination"
        for cell in () if self._is_merge else held.values():
            if not _is_ending(cell, -lag):
                yield f"{_name(column, cell)} is only in the destination"

    def _gives_way(self, ours: Cell, theirs: Cell) -> bool:
        return not self._part.is_counter and theirs.timestamp > ours.timestamp


def _unlike(column: Column, ours: Cell, theirs: Cell, lag: float) -> tuple[str, str] | None:
    if ours.value != theirs.value:
        return f"is {_value(column, ours)}", _value(column, theirs)
    if ours.timestamp != theirs.timestamp:
        return f"has the write time {ours.timestamp}", str(theirs.timestamp)
    if not _expire_together(ours.ttl, theirs.ttl, lag):
        return f"has the TTL {ours.ttl or 'null'}", str(theirs.ttl or "null")
    return None


def _expire_together(ours: int, theirs: int, lag: float) -> bool:
    return abs(theirs + lag - ours) <= EXPIRY_SLACK if ours and theirs else ours == theirs


def _is_ending(cell: Cell, lag: float) -> bool:
    """`lag` is how much later the other side was read."""
    return 0 < cell.ttl <= EXPIRY_SLACK + max(lag, 0)


def _all_ending(columns: list[list[Cell]], lag: float) -> bool:
    return any(columns) and all(_is_ending(cell, lag) for cells in columns for cell in cells)


def _lasting_elements(cells: list[Cell], lag: float) -> list[Cell]:
    lasting = [cell for cell in cells if not _is_ending(cell, lag)]
    return [cell._replace(path=position) for position, cell in enumerate(lasting)]


def _last_written(cells: list[Cell]) -> float:
    return max((cell.timestamp for cell in cells), default=float("-inf"))


def _name(column: Column, cell: Cell) -> str:
    name, kind = quote_if_needed(column.name), column.type
    if not column.multi_cell:
        return name
    if isinstance(kind, UserType):
        return f"{name}.{quote_if_needed(kind.field_names[cell.path])}"
    return f"{name}[{cell.path if isinstance(kind, ListType) else _short(kind.subtypes()[0].to_cql(cell.path))}]"


def _value(column: Column, cell: Cell) -> str:
    kind = column.type
    if column.multi_cell:
        assert not isinstance(kind, SetType)
        kind = kind.subtypes()[cell.path if isinstance(kind, UserType) else -1]
    return _short(kind.to_cql(cell.value)) if cell.value else "empty"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."
