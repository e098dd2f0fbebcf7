"""Collection, tuple, vector and user type literals whose parts are terms."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import chain, cycle
from typing import TYPE_CHECKING, Any

from ringlet.errors import InvalidRequest
from ringlet.query.expressions import assembly
from ringlet.query.expressions.operands import Assemble, Fixed, Operand, assembled
from ringlet.query.expressions.receivers import (
    component_receiver,
    field_receiver,
    key_receiver,
    value_receiver,
)
from ringlet.query.expressions.term import OpenTerm
from ringlet.query.functions.assignment import Fit, common_type, worst
from ringlet.query.results import ColumnSpec
from ringlet.syntax import tree
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType

if TYPE_CHECKING:
    from ringlet.query.expressions.terms import Terms


class _Sequence(OpenTerm):
    """In a map, keys and values alternate."""

    def __init__(
        self, node: tree.ListLiteral | tree.SetLiteral | tree.TupleLiteral | tree.MapLiteral, terms: "Terms"
    ) -> None:
        super().__init__(node, terms)
        self.nodes = list(chain.from_iterable(node.entries)) if isinstance(node, tree.MapLiteral) else node.items

    @cached_property
    def items(self) -> list[OpenTerm]:
        return list(map(self.terms.read, self.nodes))

    def assemble(self, kind: str, receiver: ColumnSpec, join: Assemble) -> Operand:
        roles = [("value", value_receiver(receiver))]
        if kind == "map":
            roles.insert(0, ("key", key_receiver(receiver)))
        types = [spec.type for _, spec in roles]
        # A term and an operand for each plain constant would double the time that a long literal takes here.
        pairs: Iterable[tuple[Any, CqlType]] = zip(self.nodes, cycle(types))
        if all(isinstance(node, tree.Constant) and node.kind in type.constant_kinds for node, type in pairs):
            pairs = zip(self.nodes, cycle(types))
            return Fixed(join([type.from_constant(node.kind, node.text) for node, type in pairs]))
        invalid = f"Invalid {kind} literal for {receiver.name}"
        for item, (role, spec) in zip(self.items, cycle(roles)):
            if not item.suits(spec.type):
                raise InvalidRequest(f"{invalid}: {role} {item} is not of type {spec.type}")
        operands, has_markers = [], False
        for item, (role, spec) in zip(self.items, cycle(roles)):
            operands.append(operand := item.prepare(spec))
            has_markers = has_markers or operand.has_markers
            # Both parts of a map's entry are prepared before either is refused.
            if has_markers and kind != "vector" and role != "key":
                raise InvalidRequest(f"{invalid}: bind variables are not supported inside collection literals")
        return assembled(operands, join)


def _wrong_literal(kind: str, receiver: ColumnSpec) -> InvalidRequest:
    return InvalidRequest(f"Invalid {kind} literal for {receiver.name} of type {receiver.type}")


def list_or_vector(type: CqlType) -> ListType | VectorType:
    if not isinstance(type, ListType | VectorType):
        raise InvalidRequest(f"Unexpected receiver type '{type}'; only list and vector are expected")
    return type


class ListTerm(_Sequence):
    fits_descending = False

    def fit(self, receiver: CqlType) -> Fit:
        type = list_or_vector(receiver)
        if isinstance(type, VectorType) and len(self.items) != type.dimension:
            return Fit.NONE
        return worst(item.fit(type.element) for item in self.items)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        type = list_or_vector(receiver.type)
        if isinstance(type, ListType):
            return self.assemble("list", receiver, partial(assembly.list_of, type))
        if len(self.nodes) != type.dimension:
            raise InvalidRequest(
                f"Invalid vector literal for {receiver.name} of type {type}; "
                f"expected {type.dimension} elements, but given {len(self.nodes)}"
            )
        return self.assemble("vector", receiver, partial(assembly.vector_of, type))


class SetTerm(_Sequence):
    fits_descending = False

    def likely_type(self) -> CqlType | None:
        element = common_type(item.likely_type() for item in self.items)
        return None if element is None else SetType(element.freeze(), True)

    def fit(self, receiver: CqlType) -> Fit:
        if isinstance(receiver, SetType):
            return worst(item.fit(receiver.element) for item in self.items)
        return Fit.WEAK if isinstance(receiver, MapType) and not self.items else Fit.NONE

    def prepare(self, receiver: ColumnSpec) -> Operand:
        type = receiver.type
        if isinstance(type, MapType) and not self.nodes:
            return Fixed(assembly.map_of(type, []))
        if not isinstance(type, SetType):
            raise _wrong_literal("set", receiver)
        return self.assemble("set", receiver, partial(assembly.set_of, type))


class MapTerm(_Sequence):
    def likely_type(self) -> CqlType | None:
        keys = common_type(key.likely_type() for key in self.items[::2])
        values = common_type(value.likely_type() for value in self.items[1::2])
        return None if keys is None or values is None else MapType(keys.freeze(), values.freeze(), True)

    def fit(self, receiver: CqlType) -> Fit:
        if not isinstance(receiver, MapType):
            return Fit.NONE
        return worst(item.fit(type) for item, type in zip(self.items, cycle(receiver.subtypes())))

    def prepare(self, receiver: ColumnSpec) -> Operand:
        if not isinstance(receiver.type, MapType):
            raise _wrong_literal("map", receiver)
        return self.assemble("map", receiver, partial(assembly.map_of, receiver.type))


def _fit_unless_refused(check: Callable[[ColumnSpec], object], type: CqlType) -> Fit:
    try:
        check(ColumnSpec("", "", "", type))
    except InvalidRequest:
        return Fit.NONE
    return Fit.WEAK


class TupleTerm(_Sequence):
    """Also a term in parentheses. A user type takes a tuple literal too, since it is a tuple with names."""

    def _is_parentheses(self, receiver: CqlType) -> bool:
        return len(self.items) == 1 and not isinstance(receiver, TupleType | UserType)

    def exact_type(self) -> CqlType | None:
        types = [type.freeze() for item in self.items if (type := item.exact_type())]
        return TupleType(tuple(types)) if len(types) == len(self.items) else None

    def fit(self, receiver: CqlType) -> Fit:
        if self._is_parentheses(receiver):
            return self.items[0].fit(receiver)
        return _fit_unless_refused(self._checked, receiver)

    def _checked(self, receiver: ColumnSpec) -> TupleType | UserType:
        type = receiver.type
        if not isinstance(type, TupleType | UserType):
            raise _wrong_literal("tuple type", receiver)
        for index, item in enumerate(self.items):
            if index == len(type.field_types):
                raise InvalidRequest(
                    f"Invalid tuple literal for {receiver.name}: too many elements. "
                    f"Type {type} expects {index} but got {len(self.items)}"
                )
            if not item.suits(type.field_types[index]):
                raise InvalidRequest(
                    f"Invalid tuple literal for {receiver.name}: "
                    f"component {index} is not of type {type.field_types[index]}"
                )
        return type

    def prepare(self, receiver: ColumnSpec) -> Operand:
        if self._is_parentheses(receiver.type):
            return self.items[0].prepare(receiver)
        type = self._checked(receiver)
        parts = [item.prepare(component_receiver(receiver, index)) for index, item in enumerate(self.items)]
        return assembled(parts, partial(assembly.tuple_of, type))


def check_field_names(names: Sequence[str], type: UserType) -> None:
    for name in names:
        if name not in type.field_names:
            raise InvalidRequest(f"Unknown field '{name}' in value of user defined type {type.name}")


class UserTypeTerm(OpenTerm):
    fits_descending = False

    def __init__(self, node: tree.UserTypeLiteral, terms: "Terms") -> None:
        super().__init__(node, terms)
        self.fields = {name: terms.read(value) for name, value in node.fields.items()}

    def fit(self, receiver: CqlType) -> Fit:
        return _fit_unless_refused(self._checked, receiver)

    def _checked(self, receiver: ColumnSpec) -> UserType:
        type = receiver.type
        if not isinstance(type, UserType):
            raise _wrong_literal("user type", receiver)
        for name, field_type in zip(type.field_names, type.field_types, strict=True):
            if name in self.fields and not self.fields[name].suits(field_type):
                raise InvalidRequest(
                    f"Invalid user type literal for {receiver.name}: field {name} is not of type {field_type}"
                )
        return type

    def prepare(self, receiver: ColumnSpec) -> Operand:
        type = self._checked(receiver)
        parts = [
            self.fields[name].prepare(field_receiver(receiver, index)) if name in self.fields else Fixed(None)
            for index, name in enumerate(type.field_names)
        ]
        check_field_names(list(self.fields), type)
        return assembled(parts, partial(assembly.user_type_of, type))
