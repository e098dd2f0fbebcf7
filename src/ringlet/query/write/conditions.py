"""One condition of an IF clause."""

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Operand, field_receiver, key_receiver, prepare_term, value_receiver
from ringlet.query.plan import Scope, receiver_for
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec
from ringlet.query.where.comparison import ORDERINGS, make_test, misread_as
from ringlet.query.where.restriction import LOWER, UPPER, duration_holder, listed_values
from ringlet.query.write.assignments import element_key_receiver
from ringlet.query.write.operations import list_index
from ringlet.rows.record import Record, position
from ringlet.schema.model import Table
from ringlet.syntax import tree
from ringlet.syntax.hash_order import pair_bucket
from ringlet.types.base import UNSET, CqlType, Value, unframe
from ringlet.types.composite import CollectionType, ListType, MapType, SetType, UserType
from ringlet.types.scalars import COUNTER, DURATION

_EMPTY_COLLECTION = bytes(4)
_UNSET_OPERAND = "Invalid 'unset' value in condition"


class Condition:
    def __init__(self, condition: tree.Condition, table: Table, scope: Scope) -> None:
        self.column = column = table.column(condition.column)
        if column.type == COUNTER:
            raise InvalidRequest("Conditions on counters are not supported")
        self._position = position(table, column)
        self._operator = condition.operator
        self._key: Operand | None = None
        self._field: str | None = None
        receiver = self._prepare_target(condition.target, receiver_for(table, column), scope)
        #: The type of the column, element or field that is tested.
        self._type = receiver.type
        if self._operator in (*LOWER, *UPPER):
            _check_ordered(self._type, self._operator)
        if self._operator == "CONTAINS KEY":
            if not isinstance(self._type, MapType) or column.descending:
                raise InvalidRequest(f"Cannot use CONTAINS KEY on non-map column {receiver.name}")
            receiver = key_receiver(receiver)
        elif self._operator == "CONTAINS":
            if not isinstance(self._type, CollectionType) or column.descending:
                raise InvalidRequest(f"Cannot use CONTAINS on non-collection column {receiver.name}")
            receiver = value_receiver(receiver)
        #: For `IN ?`, the marker's place among the request's values.
        self._listed: int | None = None
        if self._operator == "IN" and isinstance(condition.value, tree.Marker):
            self._listed = condition.value.index
            listed_type = ListType(receiver.type.freeze(), frozen=True)
            receiver = ColumnSpec(table.keyspace, table.name, f"in({receiver.name})", listed_type)
        values = condition.value if isinstance(condition.value, list) else [condition.value]
        self._operands = [prepare_term(value, receiver, scope) for value in values]
        if column.is_primary_key:
            raise InvalidRequest(f"PRIMARY KEY column '{column.name}' cannot have IF conditions")

    def _prepare_target(self, target: tree.Term, receiver: ColumnSpec, scope: Scope) -> ColumnSpec:
        name, type = self.column.name, self.column.type
        if isinstance(target, tree.Element):
            if not isinstance(type, CollectionType) or self.column.descending:
                raise InvalidRequest(f"Invalid element access syntax for non-collection column {name}")
            if isinstance(type, SetType):
                raise InvalidRequest(f"Invalid element access syntax for set column {name}")
            if self._operator in (*LOWER, *UPPER):
                _check_ordered(type.subtypes()[-1], self._operator)
            self._key = prepare_term(target.key, element_key_receiver(receiver), scope)
            return value_receiver(receiver)
        if isinstance(target, tree.Field):
            if not isinstance(type, UserType):
                raise InvalidRequest(f"Invalid field access syntax for non-UDT column {name}")
            if target.name not in type.field_names:
                raise InvalidRequest(f"Unknown field {target.name} for column {name}")
            self._field = target.name
            return field_receiver(receiver, type.field_names.index(target.name))
        return receiver

    def bind(self, request: Request) -> "BoundCondition":
        key = None if self._key is None else self._key.bind(request)
        if self._listed is None:
            operands = [operand.bind(request) for operand in self._operands]
        else:
            listed = request.values[self._listed]
            if listed is None:
                raise InvalidRequest("Invalid null list in IN condition")
            if listed is UNSET:
                raise InvalidRequest(_UNSET_OPERAND)
            operands = listed_values(listed, self._type.freeze())
        return BoundCondition(self, b"" if key is UNSET else key, operands)

    def holds(self, record: Record | None, key: bytes | None, operands: list[Value]) -> bool:
        value = self._part(None if record is None else unframe(record.values[self._position]), key)
        if self._operator == "IN":
            return any(self._compare(value, "=", operand) for operand in operands if operand is not UNSET)
        return self._compare(value, self._operator, operands[0])

    def _part(self, value: bytes | None, key: bytes | None) -> bytes | None:
        type = self.column.type
        if self._field is not None and isinstance(type, UserType):
            if value is None:
                return None
            fields = type.split(value) if type.multi_cell else type.present_fields(value)
            if (index := type.field_names.index(self._field)) >= len(fields):
                raise InvalidRequest(
                    f"Cassandra cannot test {self._field}: this value of {type.name} has no such field"
                )
            return fields[index]
        if self._key is None:
            return value
        if key is None:
            kind = "map" if isinstance(type, MapType) else "list"
            raise InvalidRequest(f"Invalid null value for {kind} element access")
        if value is None and not type.multi_cell:
            return None
        if isinstance(type, MapType):
            is_key = make_test(type.key_type, "=", [key])
            return next((item for name, item in type.split(value or _EMPTY_COLLECTION) if is_key(name)), None)
        assert isinstance(type, ListType)
        items, index = type.split(value or _EMPTY_COLLECTION), list_index(key)
        if index < 0:
            raise InvalidRequest(f"Invalid negative list index {index}")
        return items[index] if index < len(items) else None

    def _compare(self, value: bytes | None, operator: str, operand: Value) -> bool:
        if operand is UNSET:
            if operator in ORDERINGS or not self._type.multi_cell:
                raise InvalidRequest(_UNSET_OPERAND)
            operand = b""
        is_empty = operand == _EMPTY_COLLECTION and _is_open_collection(self._type) and operator in ORDERINGS
        if operand is None or is_empty:
            if operator not in ("=", "!="):
                missing = f"an empty {self._type.cql.partition('<')[0]}" if is_empty else "null"
                raise InvalidRequest(f'Invalid comparison with {missing} for operator "{operator}"')
            return (value is None) == (operator == "=")
        if value is None:
            return operator == "!="
        # Cassandra compares an element of a map by the type of the map's keys.
        whole = self.column.type
        if self._key and isinstance(whole, MapType) and (keys := misread_as(whole.key_type, (value, operand))):
            return ORDERINGS[operator](*keys)
        if operator == "CONTAINS KEY" and isinstance(self._type, MapType) and not self._type.multi_cell:
            # By their bytes, unlike in a filter.
            return any(key == operand for key, _ in self._type.split(value))
        return make_test(self._type, operator, [operand])(value)


class BoundCondition(Struct):
    condition: Condition
    key: bytes | None
    operands: list[Value]

    def place(self) -> int:
        """Cassandra tests a row's conditions in hash order, and finds no fault with those after one that fails."""
        return pair_bucket(self.condition.column.name, self.key)

    def holds(self, record: Record | None) -> bool:
        return self.condition.holds(record, self.key, self.operands)


def _check_ordered(type: CqlType, operator: str) -> None:
    if type == DURATION:
        raise InvalidRequest(f"Slice conditions ( {operator} ) are not supported on durations")
    if type.references_duration():
        raise InvalidRequest(f"Slice conditions are not supported on {duration_holder(type)}")


def _is_open_collection(type: CqlType) -> bool:
    """For a non-frozen collection, null and empty are the same."""
    return isinstance(type, CollectionType) and type.multi_cell
