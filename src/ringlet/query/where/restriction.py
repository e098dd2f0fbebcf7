"""One relation of a WHERE clause, checked against its columns' types."""

from collections.abc import Sequence
from functools import partial

from ringlet.errors import InvalidRequest
from ringlet.index.terms import Terms
from ringlet.query.expressions.assembly import tuple_of
from ringlet.query.expressions.operands import Assembled
from ringlet.query.expressions.terms import Operand, Variable, key_receiver, prepare_term, value_receiver
from ringlet.query.plan import Scope, receiver_for
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec
from ringlet.query.rules import BrokenRule, Rule
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree
from ringlet.types.base import UNSET, CqlType, Value
from ringlet.types.composite import CollectionType, ListType, MapType, SetType, TupleType, UserType
from ringlet.types.scalars import BIGINT

LOWER = (">", ">=")
UPPER = ("<", "<=")


class Restriction:
    """`operator` is the relation's, but "ENTRY" for `m[key] = value`. An IN has `operands` or, as `IN ?`, `listed`."""

    __slots__ = ("columns", "indexes", "key", "listed", "operands", "operator", "relation")

    def __init__(self, relation: tree.Relation, columns: Sequence[Column]) -> None:
        self.relation = relation
        self.columns = tuple(columns)
        self.operator: str = "ENTRY" if relation.form == "element" else relation.operator
        self.operands: list[Operand] = []
        self.listed: tuple[int, CqlType] | None = None
        self.key: Operand | None = None
        #: The index that the query uses for each column, if any.
        self.indexes: dict[str, Terms] = {}

    @property
    def column(self) -> Column:
        return self.columns[0]

    @property
    def is_tuple(self) -> bool:
        return self.relation.form == "tuple"

    @property
    def is_slice(self) -> bool:
        return self.operator in LOWER or self.operator in UPPER

    @property
    def is_contains(self) -> bool:
        return self.operator in ("CONTAINS", "CONTAINS KEY", "ENTRY")

    @property
    def names_values(self) -> bool:
        return self.operator in ("=", "IN")

    def bind(self, request: Request) -> list[Value]:
        """The value, or an IN's values."""
        if self.listed is None:
            return [operand.bind(request) for operand in self.operands]
        listed = request.values[self.listed[0]]
        if listed is None or listed is UNSET:
            if self.is_tuple and listed is None:
                raise InvalidRequest("Invalid null value for IN restriction")
            if self.is_tuple:
                raise InvalidRequest(f"Invalid {describe_missing(listed)} value for in({_names(self.columns, ',')})")
            raise InvalidRequest(f"Invalid {describe_missing(listed)} value for column {self.column.name}")
        return listed_values(listed, self.listed[1])

    def tuples(self, request: Request) -> list[Sequence[Value]]:
        """The values of `bind`, each with one component for each column."""
        if not self.is_tuple:
            return [(value,) for value in self.bind(request)]
        tuple_type = TupleType(tuple(column.type for column in self.columns))
        tuples: list[Sequence[Value]] = []
        for value in self.bind(request):
            if value is None or value is UNSET:
                raise InvalidRequest(f"Invalid {describe_missing(value)} value for tuple ({_names(self.columns, ',')})")
            tuples.append(fields := tuple_type.present_fields(value))
            # Cassandra drops the missing columns from the key: a DELETE of one row then takes the whole partition.
            if self.names_values and len(fields) < len(self.columns):
                raise InvalidRequest(
                    f"Expected {len(self.columns)} elements in the tuple for ({_names(self.columns, ',')}), "
                    f"but got {len(fields)}"
                )
        return tuples


def listed_values(listed: bytes, type: CqlType) -> list[Value]:
    """The items of `IN ?`. Unlike those of a stored list they may be null, which each use then refuses or skips."""
    if len(listed) < 4:
        raise InvalidRequest("Not enough bytes to read a list")
    values: list[Value] = []
    offset = 4
    for _ in range(int.from_bytes(listed[:4], "big")):
        length = int.from_bytes(listed[offset : offset + 4], "big", signed=True)
        start, offset = offset + 4, offset + 4 + max(length, 0)
        if offset > len(listed):
            raise InvalidRequest("Not enough bytes to read a list")
        value = None if length < 0 else type.validated(listed[start:offset])
        values.append(None if not value and type.empty_is_null else value)
    if offset != len(listed):
        raise InvalidRequest("Unexpected extraneous bytes after list value")
    return values


def describe_missing(value: Value) -> str:
    return "null" if value is None else "unset"


def prepare_restriction(relation: tree.Relation, table: Table, scope: Scope) -> Restriction:
    if relation.operator == "!=":
        raise BrokenRule(f'Unsupported "!=" relation: {relation}', Rule.NOT_EQUAL, relation.at)
    restriction = Restriction(relation, [table.column(name) for name in relation.columns])
    if relation.form == "token":
        _check_token_columns(restriction.columns, table)
        receiver = ColumnSpec(table.keyspace, table.name, "partition key token", BIGINT)
    elif relation.form == "tuple":
        _check_tuple_columns(restriction)
        tuple_type = TupleType(tuple(column.type for column in restriction.columns))
        receiver = ColumnSpec(table.keyspace, table.name, f"({_names(restriction.columns, ',')})", tuple_type)
    else:
        _check_column(restriction)
        receiver = receiver_for(table, restriction.column)
        if relation.key is not None:
            restriction.key = prepare_term(relation.key, key_receiver(receiver), scope)
        if restriction.is_contains:
            receiver = key_receiver(receiver) if relation.operator == "CONTAINS KEY" else value_receiver(receiver)
    if relation.operator == "IN" and isinstance(relation.value, tree.Marker):
        name = f"in({_names(restriction.columns, ',')})"
        scope.declare(relation.value, ColumnSpec(table.keyspace, table.name, name, ListType(receiver.type.freeze())))
        restriction.listed = (relation.value.index, receiver.type)
        return restriction
    values = relation.value if isinstance(relation.value, list) else [relation.value]
    restriction.operands = [_prepare_value(value, receiver, restriction, scope) for value in values]
    if relation.operator == "IN" and len(values) == 1:
        restriction.operator = "="
    return restriction


def _prepare_value(value: tree.Term, receiver: ColumnSpec, restriction: Restriction, scope: Scope) -> Operand:
    if not (restriction.is_tuple and isinstance(value, tree.TupleLiteral) and isinstance(receiver.type, TupleType)):
        return _prepare_for_column(value, receiver, restriction.column, scope)
    # In `(a, b) = (1, ?)`, unlike in a tuple, each component's receiver is its own column.
    columns = restriction.columns
    if len(value.items) != len(columns):
        raise InvalidRequest(f"Expected {len(columns)} elements in value tuple, but got {len(value.items)}: {value}")
    receivers = [ColumnSpec(receiver.keyspace, receiver.table, column.name, column.type) for column in columns]
    parts = zip(value.items, receivers, columns, strict=True)
    return Assembled([_prepare_for_column(*part, scope) for part in parts], partial(tuple_of, receiver.type))


def _prepare_for_column(value: tree.Term, receiver: ColumnSpec, column: Column, scope: Scope) -> Operand:
    operand = prepare_term(value, receiver, scope, column.descending and receiver.type == column.type)
    if not (column.descending and isinstance(receiver.type, SetType | MapType)):
        return operand
    if isinstance(value, tree.SetLiteral) and isinstance(receiver.type, MapType):
        raise InvalidRequest(f"{{}} cannot stand for the descending map {column.name}: bind the empty map instead")
    return _Unsorted(operand.index, operand.type) if isinstance(operand, Variable) else operand


class _Unsorted(Variable):
    """Cassandra does not sort a set or map that is bound to a descending column, so another order is another key."""

    def bind(self, request: Request) -> Value:
        super().bind(request)
        return request.values[self.index]


def _check_token_columns(columns: Sequence[Column], table: Table) -> None:
    if columns == table.partition_key:
        return
    if not all(column in columns for column in table.partition_key):
        raise InvalidRequest("The token() function must be applied to all partition key components or none of them")
    if len({column.name for column in columns}) != len(columns):
        raise InvalidRequest("The token() function contains duplicate partition key components")
    if len(columns) != len(table.partition_key):
        raise InvalidRequest("The token() function must contains only partition key components")
    raise InvalidRequest(
        f"The token function arguments must be in the partition key order: {_names(table.partition_key, ', ')}"
    )


def _check_tuple_columns(restriction: Restriction) -> None:
    relation = restriction.relation
    for index, column in enumerate(restriction.columns):
        if column.kind != "clustering":
            raise InvalidRequest(
                f"Multi-column relations can only be applied to clustering columns but was applied to: {column.name}"
            )
        if column in restriction.columns[:index]:
            raise InvalidRequest(f'Column "{column.name}" appeared twice in a relation: {relation}')
        if index and column.slot != restriction.columns[index - 1].slot + 1:
            raise InvalidRequest(
                f"Clustering columns must appear in the PRIMARY KEY order in multi-column relations: {relation}"
            )


def _check_column(restriction: Restriction) -> None:
    name, type, operator = restriction.column.name, restriction.column.type, restriction.operator
    # To Cassandra a collection in descending order is no collection.
    collection = None if restriction.column.descending else type
    if operator == "CONTAINS KEY" and not isinstance(collection, MapType):
        raise InvalidRequest(f"Cannot use CONTAINS KEY on non-map column {name}")
    if operator == "CONTAINS" and not isinstance(collection, CollectionType):
        raise InvalidRequest(f"Cannot use CONTAINS on non-collection column {name}")
    if restriction.is_slice and type.references_duration():
        raise InvalidRequest(f"Slice restrictions are not supported on {duration_holder(type)}")
    if operator == "ENTRY":
        if isinstance(collection, ListType):
            raise InvalidRequest(f"Indexes on list entries ({name}[index] = value) are not currently supported.")
        if not isinstance(collection, MapType):
            raise InvalidRequest(f"Column {name} cannot be used as a map")
        if not type.multi_cell:
            raise InvalidRequest(f"Map-entry equality predicates on frozen map column {name} are not supported")
        if restriction.relation.operator != "=":
            raise InvalidRequest("Only EQ relations are supported on map entries")
    if isinstance(type, UserType) and type.multi_cell:
        raise InvalidRequest(f"Non-frozen UDT column '{name}' ({type}) cannot be restricted by any relation")
    if type.multi_cell and not restriction.is_contains:
        raise InvalidRequest(f"Collection column '{name}' ({type}) cannot be restricted by a '{operator}' relation")


def duration_holder(type: CqlType) -> str:
    for kind, plural in ((CollectionType, "collections"), (UserType, "UDTs"), (TupleType, "tuples")):
        if isinstance(type, kind):
            return f"{plural} containing durations"
    return "duration columns"


def _names(columns: Sequence[Column], separator: str) -> str:
    return separator.join(column.name for column in columns)
