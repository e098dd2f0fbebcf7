"""Conditional writes. One thread runs the engine, so reading, checking and writing need no consensus."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec, ResultColumns, Rows
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.select.reading import Reading
from ringlet.query.write.conditions import BoundCondition
from ringlet.query.write.modification import Modification
from ringlet.rows.cells import EXPIRES, STATE, TOMBSTONE
from ringlet.rows.keys import FIRST_ROW, PAST_ROWS, STATIC, clustering_key, partition_of
from ringlet.rows.record import Record, position
from ringlet.schema.model import Column
from ringlet.types.base import NULL, frame
from ringlet.types.scalars import BOOLEAN, TEXT

_APPLIED: Final = frame(b"\x01")
_NOT_APPLIED: Final = frame(b"\x00")

#: A statement, and the request that holds its values.
Bound = tuple[Modification, Request]


class Checks(Struct, gc=False):
    """Conditions with their values bound: what is asked of the rows of a partition, by key."""

    partition: bytes
    rows: "dict[bytes, _RowCheck]"


class ConditionalWrite:
    """The conditions of a statement, or of all the statements of a batch, which share one partition."""

    def __init__(self, statements: Sequence[Modification], is_batch: bool) -> None:
        self._is_batch = is_batch
        self._data = statements[0].data
        table = statements[0].table
        conditional = [statement for statement in statements if statement.is_conditional]
        shown: dict[str, Column] = {}
        if any(statement.must_exist is not None for statement in conditional):
            shown = dict(table.columns)
        elif is_batch:
            shown = {column.name: column for column in (*table.partition_key, *table.clustering)}
        shown |= {condition.column.name: condition.column for s in conditional for condition in s.conditions}
        self._positions = [position(table, column) for column in shown.values()]
        # Cassandra reads what it checks, the rows that it writes, and the static row if written under a condition.
        checked = [condition.column for statement in conditional for condition in statement.conditions]
        writes_static = any(statement.assignments.static for statement in conditional)
        self._writes_regular = any(statement.clause.clustering or not table.clustering for statement in statements)
        unread = [*(() if writes_static else table.statics), *(() if self._writes_regular else table.regulars)]
        self._unread = {position(table, column) for column in unread if column not in checked}
        self._reads = any(statement.reads for statement in statements)
        self._reads_static_lists = writes_static or any(c.kind == "static" and c.type.multi_cell for c in checked)
        applied = ColumnSpec(table.keyspace, table.name, "[applied]", BOOLEAN)
        self._verdict = ResultColumns([applied])
        specs = [ColumnSpec(table.keyspace, table.name, column.name, column.type) for column in shown.values()]
        if is_batch and table.is_compact and not table.clustering and all(s.must_exist is None for s in statements):
            # The table's hidden clustering column shows, as null.
            specs.insert(len(table.partition_key), ColumnSpec(table.keyspace, table.name, "column1", TEXT))
            self._positions.insert(len(table.partition_key), -1)
        self._verdict_and_row = ResultColumns([applied, *specs])
        self.applied = Rows(self._verdict, [_APPLIED])

    def refusal(self, checks: Checks, request: Request) -> Rows | None:
        """None if all conditions hold. Otherwise the answer, which shows the rows that were checked."""
        partition, keys, now = checks.partition, sorted(checks.rows), request.now
        found: dict[bytes, Record | None] = {}
        holds = True
        for key in keys:
            record = found[key] = self._data.fetch(key, now)
            holds = holds and checks.rows[key].holds(record)
        if holds:
            if self._reads:
                request.readable = self._readable(partition, keys, request)
            return None
        static = found.get(partition + STATIC)
        if self._data.table.statics and partition + STATIC not in found:
            static = self._data.fetch(partition + STATIC, now)
        records = [record for key, record in found.items() if record is not None and key != partition + STATIC]
        if keys == [partition + STATIC]:
            records = self._first_row(partition, request)
        for record in [*records, static] if static else records:
            if self._unread:
                record.values = [NULL if at in self._unread else value for at, value in enumerate(record.values)]
        if not records and static and any(v != NULL for v in static.values[len(self._data.table.partition_key) :]):
            records = [static]
        if not records:
            return Rows(self._verdict, [_NOT_APPLIED])
        cells = [[*record.values, NULL] for record in records]
        rows = [b"".join([_NOT_APPLIED, *(values[index] for index in self._positions)]) for values in cells]
        return Rows(self._verdict_and_row, rows)

    def _readable(self, partition: bytes, checked: list[bytes], request: Request) -> frozenset[bytes]:
        """Cassandra reads once, for the conditions, so to the writes a list in any other row is null."""
        static = partition + STATIC
        rows = [record.key for record in self._first_row(partition, request)] if checked == [static] else checked
        return frozenset(rows) | {static} if self._reads_static_lists else frozenset(rows) - {static}

    def bind(self, statements: Sequence[Bound], key: bytes | None = None) -> Checks:
        """`key` is that of the row of a single statement, if it is known already."""
        partition = b"" if key is None else partition_of(key)
        checks: dict[bytes, _RowCheck] = {}
        for statement, request in statements:
            partition, row = (partition, key) if key else self._locate(statement, request, partition)
            if statement.must_exist is not None:
                _check_for(checks, row, statement.must_exist)
            for condition in statement.conditions:
                check = _check_for(checks, partition + STATIC if condition.column.kind == "static" else row, None)
                check.conditions.append(condition.bind(request))
        return Checks(partition, checks)

    def _locate(self, statement: Modification, request: Request, earlier: bytes) -> tuple[bytes, bytes]:
        """The statement's partition, which must be that of any `earlier` one, and its row."""
        request = statement.key_request(request)
        named = statement.partitions(request)
        if statement.clause.has_partition_in:
            raise BrokenRule(
                "Batch with conditions cannot span multiple partitions (you cannot use an IN with multiple keys)"
                if self._is_batch
                else f"IN on the partition key is not supported with conditional {_noun(statement)}",
                Rule.CONDITION_WITH_IN,
            )
        if not named:
            raise InvalidRequest("The token restriction leaves no partition for the conditions to check")
        partition = named[0][0]
        if earlier and partition != earlier:
            raise InvalidRequest("Batch with conditions cannot span multiple partitions")
        if statement.has_clustering_in:
            raise BrokenRule(
                f"IN on the clustering key columns is not supported with conditional {_noun(statement)}",
                Rule.CONDITION_WITH_IN,
            )
        return partition, partition + self._named_row(statement, request)

    def _named_row(self, statement: Modification, request: Request) -> bytes:
        table = statement.table
        if statement.only_static:
            return STATIC
        if table.is_compact and table.regulars and not (table.clustering or statement.assignments.regular):
            raise InvalidRequest(f"A batch with conditions cannot delete a whole row of the compact table {table}")
        # An INSERT or UPDATE of a compact table names one row even without its last clustering columns.
        if not statement.clause.names_rows and statement.clause.verb == "DELETE":
            statement.names_any_rows(request)  # a fault in a range is reported even if a condition fails
            return STATIC
        return clustering_key(table.clustering, statement.clustering_values(request)[0])

    def _first_row(self, partition: bytes, request: Request) -> list[Record]:
        """With only static conditions, Cassandra shows a row to tell an empty partition from one with null statics."""
        reading = Reading(request, [], with_cells=True)
        reading.wanted = 1
        chunks = reading.walk(self._data, partition + FIRST_ROW, partition + PAST_ROWS)
        for records in chunks:
            for record in records or ():
                # Unless the write reads the regular columns, only its marker shows that a row is there.
                marker = record.row and record.row.marker
                if self._writes_regular or (marker and marker[STATE] != TOMBSTONE and marker[EXPIRES] > request.now):
                    return [record]
        return []


def _noun(statement: Modification) -> str:
    return "deletions" if statement.clause.verb == "DELETE" else "updates"


class _RowCheck(Struct, gc=False):
    must_exist: bool | None
    conditions: list[BoundCondition] = []

    def holds(self, record: Record | None) -> bool:
        if self.must_exist is not None:
            return (record is not None) == self.must_exist
        return all(condition.holds(record) for condition in sorted(self.conditions, key=BoundCondition.place))


def _check_for(checks: dict[bytes, _RowCheck], key: bytes, must_exist: bool | None) -> _RowCheck:
    if key in checks:
        _check_mixing(checks[key].must_exist, must_exist)
    else:
        checks[key] = _RowCheck(must_exist)
    return checks[key]


def _check_mixing(first: bool | None, second: bool | None) -> None:
    if first is None and second is None:
        return
    if first is None or second is None:
        kind = "IF EXISTS" if second else "IF NOT EXISTS"
        raise InvalidRequest(f"Cannot mix IF conditions and {kind} for the same row")
    if first != second:
        raise InvalidRequest("Cannot mix IF EXISTS and IF NOT EXISTS conditions for the same row")
