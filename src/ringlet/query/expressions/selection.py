"""The selection clause: from the records that a read finds to result rows."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Final

from msgspec.structs import astuple

from ringlet.errors import CqlError, InvalidRequest
from ringlet.query.expressions.limits import check_page_size
from ringlet.query.expressions.selectable import Selectable
from ringlet.query.expressions.selectables import CallSelectable, Selectables
from ringlet.query.expressions.selectors import ColumnValue, Overlay, Row, Selector
from ringlet.query.functions.function import Scalar
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.results import ResultColumns
from ringlet.rows.record import position, record_width
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree
from ringlet.types.base import NULL, frame, unframe
from ringlet.types.scalars import TEXT

if TYPE_CHECKING:
    from ringlet.query.expressions.stamps import StampSelection

__all__ = [
    "Group",
    "Selection",
    "Selector",
    "grouping_column",
    "prepare_selection",
    "prepare_selector",
    "selects_only_statics",
]
#: A column that is read more often than this is measured before it is copied.
_FEW_MENTIONS: Final = 4


def prepare_selection(select: tree.Select, table: Table, scope: Scope) -> "Selection":
    written = select.selectors or [tree.Selector(tree.ColumnName(name)) for name in table.columns]
    reader = Selectables(table, scope)
    selectors, names = [], []
    for selector in written:
        selectable = reader.read(selector.term)
        selectors.append(selectable.selector())
        names.append(selectable.column_name() if selector.alias is None else selector.alias)
    reader.check_late_keys()
    return Selection(reader, selectors, names, select.json, bool(select.group_by))


def selects_only_statics(select: tree.Select, table: Table, scope: Scope) -> bool:
    """Whether the selectors read a static column, and otherwise only the partition key.

    Cassandra asks this before it looks at the WHERE clause, and reads no more selectors than it needs for the
    answer. That decides which of several errors it reports.
    """

    def reads_any(*kinds: str) -> bool:
        reader = Selectables(table, scope)
        for selector in select.selectors:
            reader.read(selector.term)
            if _reads(selector.term, {column.name for column in table.columns.values() if column.kind in kinds}):
                return True
        return False

    return bool(table.statics) and reads_any("static") and not reads_any("clustering", "regular")


def _reads(node: object, names: set[str]) -> bool:
    if isinstance(node, tree.ColumnName):
        return node.name in names
    if isinstance(node, tree.Element | tree.ElementRange):
        return _reads(node.of, names)
    if isinstance(node, tree.MapLiteral):
        # Cassandra passes over a key that is a bare name, and gets the answer for a value the wrong way round.
        keys = [key for key, _ in node.entries if not isinstance(key, tree.ColumnName)]
        return _reads(keys, names) or not all(_reads(value, names) for _, value in node.entries)
    parts = astuple(node) if isinstance(node, tree.Node) else node if isinstance(node, list) else ()
    return any(_reads(part, names) for part in parts)


def prepare_selector(node: tree.Term, table: Table, scope: Scope) -> Selector:
    return Selectables(table, scope).read(node).selector()


def grouping_column(node: tree.Term, table: Table, scope: Scope) -> Column:
    """The column under a function in GROUP BY, which must keep the order of a clustering column."""
    reader = Selectables(table, scope)
    call = reader.read(node)
    if not isinstance(call, CallSelectable):
        raise InvalidRequest(f"Group by is only supported on columns and functions, got {call}")
    if call.function.accumulator:
        name = call.function.qualified_name
        raise InvalidRequest(f"Aggregate functions are not supported within the GROUP BY clause, got: {name}")
    if not reader.used:
        raise InvalidRequest("GROUP BY functions must have one clustering column name as parameter")
    if len(reader.used) > 1:
        names = ",".join(reader.used)
        raise InvalidRequest(f"GROUP BY functions accept only one clustering column as parameter, got: {names}")
    (column,) = reader.used.values()
    if column.kind != "clustering":
        raise InvalidRequest(f"Group by functions are only supported on clustering columns, got {column.name}")
    call.selector()
    _check_monotonic(call)
    return column


def _check_monotonic(selectable: Selectable) -> None:
    if not isinstance(selectable, CallSelectable):
        return
    arguments, constants = selectable.arguments, selectable.constants
    if not selectable.function.monotonic or constants != list(range(1, len(arguments))):
        signature = selectable.function.signature(constants)
        raise InvalidRequest(f"Only monotonic functions are supported in the GROUP BY clause. Got: {signature} ")
    _check_monotonic(arguments[0])


class Selection:
    def __init__(
        self, reader: Selectables, selectors: list[Selector], names: list[str], json: bool, is_grouped: bool
    ) -> None:
        table, scope = reader.table, reader.scope
        specs = [reader.receiver(name, selector.type) for name, selector in zip(names, selectors, strict=True)]
        self.columns = ResultColumns([reader.receiver("[json]", TEXT)] if json else specs)
        #: The table's columns that the selectors read, in order of first use.
        self.used = list(reader.used.values())
        self.aggregates = reader.aggregates
        self.is_aggregate = bool(reader.aggregates)
        #: Whether records must answer `cell` and `elements`.
        self.with_cells = reader.with_cells
        self.width = 1 + max((position(table, column) for column in self.used), default=-1)
        mentions = [(position(table, column), reader.mentions[column.name]) for column in self.used]
        self._repeated = [(at, count) for at, count in mentions if count > _FEW_MENTIONS]
        self._table = table
        self._database = scope.database
        self._selectors = selectors
        self._masks = _masks(self.used, table, scope)
        self._join: Callable[[Sequence[bytes]], bytes] = b"".join
        if json:
            from ringlet.query.expressions.json_row import json_writer

            self._join = json_writer(specs)
        positions = [selector.position for selector in selectors if isinstance(selector, ColumnValue)]
        self._pick = _picker(positions) if len(positions) == len(selectors) else None
        self._takes_all = bool(self._pick) and positions == list(range(record_width(table)))
        #: Equal for selections whose rows are the same stored values; None if anything is computed.
        self.shape = tuple(positions) if self._pick and not (json or self._masks) else None
        #: Whether `check` has anything to do.
        self.has_checks = self._pick is None
        self._stamps: StampSelection | None = None
        if self.with_cells and not (self._masks or is_grouped or table.view):
            from ringlet.query.expressions.stamps import stamp_selection

            self._stamps = stamp_selection(selectors)
            self.with_cells = self._stamps is None

    def check(self, request: Request) -> None:
        """Raises the errors that do not depend on a row. To be called before reading."""
        for selector in self._selectors:
            selector.check(request)
        for _, arguments in self.aggregates:
            for argument in arguments:
                argument.check(request)

    def rows(self, records: Sequence[Row], request: Request) -> list[bytes]:
        """One row of framed values for each record."""
        return self.project(self.masked(records, request) if self._masks else records, request)

    def group(self, request: Request) -> "Group":
        return Group(self, request)

    def project(self, records: Sequence[Row], request: Request) -> list[bytes]:
        if self._repeated:
            check_page_size(sum([count * len(record.values[at]) for at, count in self._repeated for record in records]))
        join, pick = self._join, self._pick
        if self._takes_all:
            return [join(record.values) for record in records]
        if pick is not None:
            return [join(pick(record.values)) for record in records]
        if self._stamps is not None:
            return self._stamps.rows(records, request, join)
        try:
            columns = [selector.framed(records, request) for selector in self._selectors]
        except CqlError:
            # Cassandra goes row by row, so an earlier row may have another error.
            for record in records:
                join([frame(selector.evaluate(record, request)) for selector in self._selectors])
            raise
        return list(map(join, zip(*columns, strict=True)))

    def masked(self, records: Sequence[Row], request: Request) -> Sequence[Row]:
        if not self._masks or self._database.may_unmask(request.client, self._table):
            return records
        overlays = [Overlay(record, list(record.values)) for record in records]
        for overlay in overlays:
            for at, mask in self._masks:
                overlay.values[at] = frame(mask(unframe(overlay.values[at])))
        return overlays


def _picker(positions: list[int]) -> Callable[[Sequence[bytes]], Sequence[bytes]]:
    first = positions[0]
    if positions == list(range(first, first + len(positions))):
        return itemgetter(slice(first, first + len(positions)))
    return itemgetter(*positions)


def _masks(columns: Sequence[Column], table: Table, scope: Scope) -> list[tuple[int, Scalar]]:
    if not scope.settings.dynamic_data_masking_enabled:
        return []
    from ringlet.query.functions.masking import masker

    return [(position(table, column), masker(column.mask, column.type)) for column in columns if column.mask]


class Group:
    """The records that make one result row. Selectors outside of aggregates see the first of them."""

    def __init__(self, selection: Selection, request: Request) -> None:
        self._selection = selection
        self._request = request
        self._first: Row | None = None
        self._running = [
            (function.accumulator(), arguments) for function, arguments in selection.aggregates if function.accumulator
        ]

    def add(self, records: Sequence[Row]) -> None:
        if not records:
            return
        records = self._selection.masked(records, self._request)
        if self._first is None:
            self._first = records[0]
        for accumulator, arguments in self._running:
            accumulator.add(arguments[0].present(records, self._request) if arguments else [b""] * len(records))

    def row(self) -> bytes:
        first = self._first
        values = [NULL] * self._selection.width if first is None else first.values
        results = [frame(accumulator.result()) for accumulator, _ in reversed(self._running)]
        return self._selection.project([Overlay(first, [*values, *results])], self._request)[0]
