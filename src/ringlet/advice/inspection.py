"""INSPECT: a partition as it is stored, with each cell's write time and whatever hides it."""

from collections.abc import Iterator
from typing import Final, Literal

from msgspec import Struct

from ringlet.advice.bounds import describe_range
from ringlet.advice.stored import StoredPartition, fetch_partitions
from ringlet.advice.text import date_of, equalities, joined, literal, names, printable, qualified, shortened
from ringlet.advice.workbench import select_by_key
from ringlet.client.session import Session
from ringlet.errors import InvalidRequest
from ringlet.query.where.keys import partition_key
from ringlet.rows.cells import EXPIRING, NOT_DELETED, TIMESTAMP, TOMBSTONE, Cell
from ringlet.rows.keys import STATIC
from ringlet.rows.row import Row
from ringlet.schema.model import Column, Table
from ringlet.syntax.names import quote_if_needed
from ringlet.types.base import NULL, CqlType
from ringlet.types.composite import ListType, MapType, SetType, UserType
from ringlet.types.token import token

DEFAULT_LIMIT: Final = 100
MARKER: Final = "(row marker)"
WHOLE_ROW: Final = "(row)"

_FORM: Final = "INSPECT takes a table, then WHERE with its partition key, any slice of its rows, and perhaps a LIMIT"
_ONLY_CQL: Final = (
    "This is what CQL can see. It cannot see deletions, what they hide, expired cells, row markers, "
    "or where replicas differ."
)


class InspectedCell(Struct):
    """`name` is a column, an element such as `m['key']`, or else `MARKER` or `WHOLE_ROW`. `value` is a CQL literal."""

    name: str
    value: str | None
    timestamp: int
    state: Literal["live", "expired", "tombstone", "hidden"]
    #: The seconds that it was given to live, and those that are left.
    ttl: int | None = None
    ttl_left: int | None = None
    hidden_by: str | None = None

    def remark(self) -> str:
        if self.hidden_by:
            return f"HIDDEN by {self.hidden_by}"
        if self.state == "expired":
            return f"EXPIRED after its TTL of {self.ttl} s"
        if self.ttl_left is None:
            return ""
        return f"TTL {self.ttl} s, {self.ttl_left} left" if self.ttl else f"TTL {self.ttl_left} s left"


class InspectedRow(Struct):
    """`key` is empty for the static row, and in a table with no clustering."""

    key: str
    is_static: bool
    #: Whether a SELECT finds it.
    is_live: bool
    cells: list[InspectedCell]


class DeletedRows(Struct):
    rows: str
    timestamp: int


class InspectedPartition(Struct):
    key: str
    token: int
    #: The timestamp of the partition's deletion.
    deleted: int | None
    deleted_ranges: list[DeletedRows]
    rows: list[InspectedRow]
    has_more: bool

    def lines(self) -> Iterator[str]:
        from wcwidth import wcswidth

        if self.deleted is not None:
            yield f"  partition deleted at {date_of(self.deleted)}"
        for deleted in self.deleted_ranges:
            yield f"  range deleted at {date_of(deleted.timestamp)}: {shortened(deleted.rows, 200)}"
        table = [[(printable(shortened(cell.name)), _shown(cell)) for cell in row.cells] for row in self.rows]
        widths = [max([wcswidth(texts[side]) for row in table for texts in row], default=0) for side in (0, 1)]
        for row, texts in zip(self.rows, table, strict=True):
            title = "static row" if row.is_static else f"row {shortened(row.key, 200)}".rstrip()
            yield f"  {title}" + ("" if row.is_live else "  (gone: no SELECT finds it)")
            for cell, pair in zip(row.cells, texts, strict=True):
                padded = [text + " " * (width - wcswidth(text)) for text, width in zip(pair, widths, strict=True)]
                yield "    " + "  ".join([*padded, date_of(cell.timestamp), cell.remark()])
        if self.has_more:
            yield "  ... more follows; name a slice, or give a higher LIMIT"
        elif not (self.rows or self.deleted_ranges) and self.deleted is None:
            yield "  nothing"


class Inspection(Struct):
    """`str()` of it is what the shell prints."""

    table: str
    partitions: list[InspectedPartition]
    notes: list[str]

    def __str__(self) -> str:
        blocks = [
            [f"{self.table}, partition {shortened(partition.key, 200)}  (token {partition.token})", *partition.lines()]
            for partition in self.partitions
        ]
        return "\n\n".join(map(joined, [*blocks, *([note] for note in self.notes)]))


def inspect(session: Session, rows: str) -> Inspection:
    """`rows` is what follows INSPECT: `table WHERE key = value [LIMIT n]`."""
    trial, plan = select_by_key(session, rows, _FORM)
    select = plan.select
    if plan.leftovers.filters or select.order_by or select.group_by or select.per_partition_limit:
        raise InvalidRequest(_FORM)
    limit = DEFAULT_LIMIT if plan.select.limit is None else min(plan.limit(trial.request), 2**31 - 2)
    stored = fetch_partitions(session, trial, plan, limit)
    notes = [] if all(partition.is_complete for partition in stored) else [_ONLY_CQL]
    partitions = [_partition(plan.table, partition) for partition in stored]
    if any(partition.deleted is not None or partition.deleted_ranges for partition in partitions):
        notes.append("A deletion hides all that is stamped at or before it. What it hides is soon purged.")
    return Inspection(qualified(plan.table), partitions, notes)


def row_key(table: Table, row: Row) -> str:
    values = row.key_values[len(table.partition_key) :]
    return equalities(table.clustering, [value[4:] for value in values if value != NULL])


def _partition(table: Table, stored: StoredPartition) -> InspectedPartition:
    rows = []
    for clustering, row in stored.rows.items():
        cells = list(cells_of(table, stored, clustering, row).values())
        is_live = not stored.is_complete or any(cell.state == "live" for cell in cells)
        rows.append(InspectedRow(row_key(table, row), clustering == STATIC, is_live, cells))
    return InspectedPartition(
        equalities(table.partition_key, stored.key),
        token(partition_key(stored.key)),
        None if stored.deletion == NOT_DELETED else stored.deletion[TIMESTAMP],
        [
            DeletedRows(describe_range(table.clustering, *ends), deletion[TIMESTAMP])
            for *ends, deletion in stored.ranges
        ],
        rows,
        stored.has_more,
    )


#: A cell's place in its row: the slot, and an element's path. None is the deletion of the row or the collection.
Place = tuple[int, bytes | None]
_ROW_SLOT: Final = -1


def cells_of(table: Table, partition: StoredPartition, clustering: bytes, row: Row) -> dict[Place, InspectedCell]:
    """The cells of a row, stored or about to be, as they stand under the partition's deletions."""
    over_row = [(f"the {kind} deletion", timestamp) for kind, timestamp in partition.deletions_over(clustering)]
    stored, now = partition.rows.get(clustering), partition.now
    cells: dict[Place, InspectedCell] = {}
    if row.deletion != NOT_DELETED:
        cells[_ROW_SLOT, None] = InspectedCell(WHOLE_ROW, None, row.deletion[TIMESTAMP], "tombstone")
    if row.marker is not None:
        cells[_ROW_SLOT, b""] = _cell(MARKER, None, row.marker, now, over_row)
    for column in table.statics if clustering == STATIC else table.regulars:
        slot, name, over = column.slot, names([column]), list(over_row)
        if column.name in table.dropped:
            over.append(("the DROP of the column", table.dropped[column.name].timestamp))
        if slot in row.cells:
            cells[slot, b""] = _cell(name, column.type, row.cells[slot], now, over)
        if slot not in row.collections:
            continue
        collection = row.collections[slot]
        if collection.deletion != NOT_DELETED:
            cells[slot, None] = InspectedCell(f"{name} (all)", None, collection.deletion[TIMESTAMP], "tombstone")
        if stored is not None and slot in stored.collections and stored.collections[slot].deletion != NOT_DELETED:
            over.append(("the collection deletion", stored.collections[slot].deletion[TIMESTAMP]))
        position = 0
        for path, (cell, key) in sorted(collection.elements.items()):
            element = cells[slot, b"." + path] = _cell(*_element(column, key, position), cell, now, over)
            position += element.state == "live"
            if isinstance(column.type, ListType) and (element.state != "live" or row is not stored):
                element.name = f"{name}[]"
    return cells


def _element(column: Column, key: bytes, position: int) -> tuple[str, CqlType | None]:
    """Its name, and the type of its value."""
    name, type = names([column]), column.type
    if isinstance(type, SetType):
        return f"{name}[{literal(type.element, key)}]", None
    if isinstance(type, MapType):
        return f"{name}[{literal(type.key_type, key)}]", type.value_type
    if isinstance(type, ListType):
        return f"{name}[{position}]", type.element
    assert isinstance(type, UserType)
    field = int.from_bytes(key)
    return f"{name}.{quote_if_needed(type.field_names[field])}", type.field_types[field]


def _cell(name: str, type: CqlType | None, cell: Cell, now: int, deletions: list[tuple[str, int]]) -> InspectedCell:
    timestamp, state, expires, value, ttl = cell
    if state == TOMBSTONE:
        return InspectedCell(name, None, timestamp, "tombstone")
    inspected = InspectedCell(name, None if type is None else literal(type, value), timestamp, "live")
    if state == EXPIRING:
        inspected.ttl, inspected.ttl_left = ttl or None, max(expires - now, 0)
        inspected.state = "live" if now < expires else "expired"
    if covering := [deletion for deletion in deletions if deletion[1] >= timestamp]:
        what, deleted_at = max(covering, key=lambda deletion: deletion[1])
        inspected.state, inspected.hidden_by = "hidden", f"{what} of {date_of(deleted_at)}"
    return inspected


def _shown(cell: InspectedCell) -> str:
    return "(tombstone)" if cell.state == "tombstone" else printable(shortened(cell.value or ""))
