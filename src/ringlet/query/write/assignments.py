"""From the assignments of a statement, or the targets of a DELETE, to operations."""

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.operands import Refused
from ringlet.query.expressions.terms import Fixed, Operand, field_receiver, key_receiver, prepare_term, value_receiver
from ringlet.query.plan import Scope, receiver_for
from ringlet.query.results import ColumnSpec
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.write import operations
from ringlet.query.write.operations import Operation
from ringlet.rows.record import position
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree
from ringlet.types.composite import CollectionType, ListType, MapType, RecordType, SetType, UserType
from ringlet.types.scalars import COUNTER, INT

_NULL = Fixed(None)


class Assignments:
    """Collects the operations on the static row and on the other rows."""

    def __init__(self, table: Table, scope: Scope) -> None:
        self._table = table
        self._scope = scope
        self.static: list[Operation] = []
        self.regular: list[Operation] = []

    def assign(self, assignment: tree.Assignment, is_conditional: bool = False) -> None:
        column, target = self._table.column(assignment.column), assignment.target
        if column.is_primary_key:
            raise BrokenRule(f"PRIMARY KEY part {column.name} found in SET part", Rule.KEY_IN_SET, assignment.at)
        receiver = receiver_for(self._table, column)
        if isinstance(target, tree.Element):
            self._add(column, self._set_element(column, receiver, target, assignment))
        elif isinstance(target, tree.Field):
            self._add(column, self._set_field(column, receiver, target, assignment))
        elif assignment.operation == "set":
            operand = prepare_term(assignment.value, receiver, self._scope)
            if column.type == COUNTER:
                raise InvalidRequest(
                    f"Cannot set the value of counter column {column.name} "
                    "(counters can only be incremented/decremented, not set)"
                )
            if isinstance(column.type, UserType) and _is_tuple_literal(assignment.value):
                operand = Refused(
                    operand, f"Invalid tuple literal for {column.name} of type {column.type}: name its fields"
                )
            self._set(column, operand)
        elif isinstance(column.type, CollectionType) or assignment.operation == "prepend":
            self._add(column, self._change_collection(column, receiver, assignment))
        elif column.type == COUNTER:
            operand = prepare_term(assignment.value, receiver, self._scope)
            self._add(column, operations.Increment(column, operand, 1 if assignment.operation == "add" else -1))
        elif assignment.operation == "add" and isinstance(column.type, RecordType):
            raise _invalid(assignment, "tuple column")
        elif assignment.operation == "add" and is_conditional:
            self._add(column, self._add_to_value(column, receiver, assignment))
        else:
            raise _invalid(assignment, "non counter column")

    def _add_to_value(self, column: Column, receiver: ColumnSpec, assignment: tree.Assignment) -> Operation:
        """A conditional update has read the row, so it may add to a number or append to a text."""
        from ringlet.query.functions.arithmetic import addition_of

        addition = addition_of(column.type)
        if addition is None:
            raise _invalid(assignment, "non-numeric and non-text type")
        operand = prepare_term(assignment.value, receiver, self._scope)
        return operations.AddToValue(column, operand, position(self._table, column), addition)

    def delete(self, target: tree.ColumnName | tree.Element | tree.Field) -> None:
        column = self._table.column(tree.column_of(target))
        if column.is_primary_key:
            raise InvalidRequest(f"Invalid identifier {column.name} for deletion (should not be a PRIMARY KEY part)")
        if isinstance(target, tree.Element):
            self._add(column, self._delete_element(column, target))
        elif isinstance(target, tree.Field):
            self._add(column, _delete_field(column, target))
        elif column.type.multi_cell:
            self._add(column, operations.DeleteCollection(column, _NULL))
        else:
            self._set(column, _NULL)

    def _add(self, column: Column, operation: Operation) -> None:
        (self.static if column.kind == "static" else self.regular).append(operation)

    def _set(self, column: Column, operand: Operand) -> None:
        if column.type.multi_cell:
            self._add(column, operations.AddElements(column, operand, self._scope.clock, replace=True))
            return
        group = self.static if column.kind == "static" else self.regular
        setter = group[-1] if group else None
        if not isinstance(setter, operations.SetCells):
            setter = operations.SetCells()
            group.append(setter)
        setter.add(column.slot, operand)

    def _change_collection(self, column: Column, receiver: ColumnSpec, assignment: tree.Assignment) -> Operation:
        type, scope = column.type, self._scope
        if assignment.operation == "prepend":
            operand = prepare_term(assignment.value, receiver, scope)
            if not isinstance(type, ListType):
                raise _invalid(assignment, "non list column")
            if not type.multi_cell:
                raise _invalid(assignment, "frozen list column")
            return operations.AddElements(column, operand, scope.clock, prepend=True)
        if not type.multi_cell:
            raise _invalid(assignment, "frozen collection column")
        if assignment.operation == "add":
            return operations.AddElements(column, self._prepare_for_map(assignment, receiver, receiver), scope.clock)
        if isinstance(type, ListType):
            return operations.RemoveItems(column, prepare_term(assignment.value, receiver, scope))
        names = SetType(type.key_type) if isinstance(type, MapType) else type
        assert isinstance(names, SetType)
        names_receiver = ColumnSpec(receiver.keyspace, receiver.table, receiver.name, names)
        return operations.RemoveElements(column, self._prepare_for_map(assignment, receiver, names_receiver), names)

    def _prepare_for_map(self, assignment: tree.Assignment, column: ColumnSpec, receiver: ColumnSpec) -> Operand:
        """Cassandra words every mistake in what is added to a map, or taken from it, the same way."""
        try:
            return prepare_term(assignment.value, receiver, self._scope)
        except InvalidRequest:
            if not isinstance(column.type, MapType):
                raise
            action, kind = ("addition", "map") if assignment.operation == "add" else ("substraction", "set")
            raise InvalidRequest(
                f"Value for a map {action} has to be a {kind}, but was: '{assignment.value}'"
            ) from None

    def _set_element(
        self, column: Column, receiver: ColumnSpec, target: tree.Element, assignment: tree.Assignment
    ) -> Operation:
        type = column.type
        if not isinstance(type, CollectionType):
            raise _invalid(assignment, "non collection column")
        if not type.multi_cell:
            raise _invalid(assignment, "frozen collection column")
        if isinstance(type, SetType):
            raise _invalid(assignment, "set column")
        key = prepare_term(target.key, element_key_receiver(receiver), self._scope)
        value = prepare_term(assignment.value, value_receiver(receiver), self._scope)
        if isinstance(type, MapType):
            return operations.SetElement(column, key, type.key_type, value)
        return operations.SetItem(column, key, value)

    def _set_field(
        self, column: Column, receiver: ColumnSpec, target: tree.Field, assignment: tree.Assignment
    ) -> Operation:
        if not isinstance(column.type, UserType):
            raise _invalid(assignment, "non-UDT column")
        if not column.type.multi_cell:
            raise _invalid(assignment, "frozen UDT column")
        index = _field_index(column, column.type, target.name)
        return operations.SetField(
            column, index, prepare_term(assignment.value, field_receiver(receiver, index), self._scope)
        )

    def _delete_element(self, column: Column, target: tree.Element) -> Operation:
        type = column.type
        if not isinstance(type, CollectionType):
            raise InvalidRequest(f"Invalid deletion operation for non collection column {column.name}")
        if not type.multi_cell:
            raise InvalidRequest(f"Invalid deletion operation for frozen collection column {column.name}")
        receiver = element_key_receiver(receiver_for(self._table, column))
        key = prepare_term(target.key, receiver, self._scope)
        if isinstance(type, ListType):
            return operations.SetItem(column, key, None)
        return operations.SetElement(column, key, receiver.type, _NULL)


def element_key_receiver(collection: ColumnSpec) -> ColumnSpec:
    """What receives the term in `column[...]`."""
    if isinstance(collection.type, ListType):
        return ColumnSpec(collection.keyspace, collection.table, f"idx({collection.name})", INT)
    return key_receiver(collection) if isinstance(collection.type, MapType) else value_receiver(collection)


def _is_tuple_literal(term: tree.Term) -> bool:
    return _is_tuple_literal(term.term) if isinstance(term, tree.TypeHint) else isinstance(term, tree.TupleLiteral)


def _delete_field(column: Column, target: tree.Field) -> Operation:
    if not isinstance(column.type, UserType):
        raise InvalidRequest(f"Invalid field deletion operation for non-UDT column {column.name}")
    if not column.type.multi_cell:
        raise InvalidRequest(f"Frozen UDT column {column.name} does not support field deletions")
    return operations.SetField(column, _field_index(column, column.type, target.name), _NULL)


def _field_index(column: Column, type: UserType, name: str) -> int:
    if name not in type.field_names:
        raise InvalidRequest(f"UDT column {column.name} does not have a field named {name}")
    return type.field_names.index(name)


def _invalid(assignment: tree.Assignment, kind: str) -> InvalidRequest:
    return InvalidRequest(f"Invalid operation ({assignment}) for {kind} {assignment.column}")
