"""Terms: checked against what receives them, and turned into operands.

A term has no type of its own. `1` may be an int or a date, and `1 + 1` is a different function for each
receiver, so `fit` asks how a term would suit a type and `prepare` commits it to one.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, Final

from msgspec.structs import astuple, replace

from ringlet.errors import InvalidRequest
from ringlet.query.ddl.type_names import resolve_type
from ringlet.query.expressions import assembly
from ringlet.query.expressions.constants import preferred_type, tuple_from_constant
from ringlet.query.expressions.operands import Called, Fixed, Operand, Variable, assembled
from ringlet.query.expressions.receivers import (
    argument_receiver,
    component_receiver,
    field_receiver,
    key_receiver,
    value_receiver,
)
from ringlet.query.functions.assignment import Fit, common_type, declared_fit, worst
from ringlet.query.functions.catalog import NEGATION, OPERATORS, SYMBOLS
from ringlet.query.functions.function import Argument, CallSite, Function
from ringlet.query.functions.resolve import resolve, written
from ringlet.query.plan import Scope
from ringlet.query.results import ColumnSpec
from ringlet.syntax import tree
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.scalars import COUNTER

__all__ = [
    "Fixed",
    "Operand",
    "Variable",
    "component_receiver",
    "field_receiver",
    "is_assignable",
    "key_receiver",
    "prepare_term",
    "value_receiver",
]


def prepare_term(node: tree.Term, receiver: ColumnSpec, scope: Scope, is_descending: bool = False) -> Operand:
    term = Terms(receiver.keyspace, receiver.table, scope).read(node)
    term.is_descending = is_descending
    return term.prepare(receiver)


def is_assignable(node: tree.Term, receiver: ColumnSpec, scope: Scope) -> bool:
    return bool(Terms(receiver.keyspace, receiver.table, scope).read(node).fit(receiver.type))


def qualified(node: Any, keyspace: str) -> Any:
    """A copy in which every user type has its keyspace, as messages and result columns show it."""
    if isinstance(node, tree.TypeName) and node.kind == "user":
        return replace(node, keyspace=node.keyspace or keyspace)
    if isinstance(node, tree.Node):
        return type(node)(*qualified(astuple(node), keyspace))
    if isinstance(node, dict):
        return {name: qualified(value, keyspace) for name, value in node.items()}
    return type(node)(qualified(part, keyspace) for part in node) if isinstance(node, list | tuple) else node


class Terms:
    """Reads the terms of a statement on one table."""

    def __init__(self, keyspace: str, table: str, scope: Scope) -> None:
        self.keyspace = keyspace
        self.table = table
        self.scope = scope

    def read(self, node: tree.Term) -> "OpenTerm":
        kind = _KINDS.get(type(node))
        if kind is None:
            raise InvalidRequest(f"{node} cannot be used as a value")
        return kind(node, self)

    def resolve(
        self, name: tree.Name, arguments: Sequence[Argument], receiver: CqlType | None, is_descending: bool = False
    ) -> Function | None:
        return resolve(name, CallSite(arguments, receiver, self.keyspace, self.table, self.scope, is_descending))


class OpenTerm(Argument):
    def __init__(self, node: Any, terms: Terms) -> None:
        self.node = node
        self.terms = terms

    def __str__(self) -> str:
        return str(qualified(self.node, self.terms.keyspace))

    def exact_type(self) -> CqlType | None:
        """The type, if the term itself settles it."""
        return None

    def likely_type(self) -> CqlType | None:
        return self.exact_type()

    def prepare(self, receiver: ColumnSpec) -> Operand:
        raise NotImplementedError


class _Constant(OpenTerm):
    node: tree.Constant

    @cached_property
    def preferred(self) -> CqlType:
        return preferred_type(self.node)

    def likely_type(self) -> CqlType:
        return self.preferred

    def fit(self, receiver: CqlType) -> Fit:
        if receiver == self.preferred:
            return Fit.EXACT
        return Fit.WEAK if self.node.kind in receiver.constant_kinds or isinstance(receiver, TupleType) else Fit.NONE

    def prepare(self, receiver: ColumnSpec) -> Operand:
        kind, text, type = self.node.kind, self.node.text, receiver.type
        if kind in type.constant_kinds:
            return Fixed(type.from_constant(kind, text))
        if isinstance(type, TupleType):
            return Fixed(tuple_from_constant(type, self.node))
        raise InvalidRequest(f'Invalid {kind} constant ({text}) for "{receiver.name}" of type {type}')


class _Null(OpenTerm):
    def fit(self, receiver: CqlType) -> Fit:
        return Fit.NONE if receiver == COUNTER else Fit.WEAK

    def prepare(self, receiver: ColumnSpec) -> Operand:
        if not self.fit(receiver.type):
            raise InvalidRequest("Invalid null value for counter increment/decrement")
        return Fixed(None)


class _Marker(OpenTerm):
    node: tree.Marker
    is_marker = True

    def fit(self, receiver: CqlType) -> Fit:
        return Fit.WEAK

    def prepare(self, receiver: ColumnSpec) -> Operand:
        self.terms.scope.declare(self.node, receiver)
        return Variable(self.node.index, receiver.type)


class _Hint(OpenTerm):
    node: tree.TypeHint

    @cached_property
    def type(self) -> CqlType:
        return resolve_type(self.node.type, self.terms.scope.schema, self.terms.keyspace)

    def exact_type(self) -> CqlType:
        return self.type

    def fit(self, receiver: CqlType) -> Fit:
        return declared_fit(self.type, receiver)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        inner = self.terms.read(self.node.term)
        if not inner.fit(self.type):
            raise InvalidRequest(f"Cannot cast value {inner} to type {qualified(self.node.type, self.terms.keyspace)}")
        if not self.fit(receiver.type):
            raise InvalidRequest(f"Cannot assign value {self} to {receiver.name} of type {receiver.type}")
        return inner.prepare(receiver)


def as_call(node: tree.Call | tree.Arithmetic | tree.Negation | tree.Cast) -> tuple[tree.Name, list[tree.Term]]:
    """Operators and casts are calls in disguise."""
    if isinstance(node, tree.Call):
        return node.function, node.arguments
    if isinstance(node, tree.Arithmetic):
        return tree.Name("system", OPERATORS[node.operator]), [node.left, node.right]
    return tree.Name("system", NEGATION if isinstance(node, tree.Negation) else f"cast_as_{node.type.name}"), [
        node.term
    ]


class _Call(OpenTerm):
    def __init__(self, node: tree.Call, terms: Terms) -> None:
        super().__init__(node, terms)
        self.name, arguments = as_call(node)
        self.arguments = [terms.read(argument) for argument in arguments]
        # Every overload of an outer call asks again, which would take exponential time on `1 + 1 + ...`.
        self._found: dict[CqlType | None, Function | None] = {}

    def _function_if_any(self, receiver: CqlType | None) -> Function | None:
        """`prepare` reports the errors."""
        if receiver not in self._found:
            try:
                self._found[receiver] = self.terms.resolve(self.name, self.arguments, receiver)
            except InvalidRequest:
                self._found[receiver] = None
        return self._found[receiver]

    def likely_type(self) -> CqlType | None:
        function = None if self.name.name == "token" else self._function_if_any(None)
        return function.return_type if function else None

    def fit(self, receiver: CqlType) -> Fit:
        function = self._function_if_any(receiver)
        if function is None or function.made_to_measure:
            return Fit.WEAK
        return declared_fit(function.return_type, receiver)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        function = self.terms.resolve(self.name, self.arguments, receiver.type, self.is_descending)
        if function is None:
            raise InvalidRequest(f"Unknown function {written(self.name)} called")
        if function.accumulator:
            raise InvalidRequest("Aggregation function are not supported in the where clause")
        if not declared_fit(function.return_type, receiver.type):
            what = (
                f"operation {SYMBOLS[function.name]}"
                if function.name in SYMBOLS
                else f"function system.{function.name}"
            )
            raise InvalidRequest(
                f"Type error: cannot assign result of {what} (type {function.return_type}) "
                f"to {receiver.name} (type {receiver.type})"
            )
        for index in function.descending:
            self.arguments[index].is_descending = True
        receivers = (argument_receiver(receiver, function, index) for index in range(len(self.arguments)))
        return Called(function, [term.prepare(spec) for term, spec in zip(self.arguments, receivers, strict=True)])


class _Sequence(OpenTerm):
    def __init__(self, node: tree.ListLiteral | tree.SetLiteral | tree.TupleLiteral, terms: Terms) -> None:
        super().__init__(node, terms)
        self.items = [terms.read(item) for item in node.items]


def _prepare_elements(kind: str, receiver: ColumnSpec, parts: list[tuple[OpenTerm, str, ColumnSpec]]) -> list[Operand]:
    """Each part is a term, its role and its receiver."""
    for term, role, spec in parts:
        if not term.fit(spec.type):
            raise InvalidRequest(
                f"Invalid {kind} literal for {receiver.name}: {role} {term} is not of type {spec.type}"
            )
    operands = []
    for term, role, spec in parts:
        operands.append(term.prepare(spec))
        # Both parts of a map's entry are prepared before either is refused.
        if kind != "vector" and role != "key" and any(operand.has_markers for operand in operands[-2:]):
            raise InvalidRequest(
                f"Invalid {kind} literal for {receiver.name}: "
                "bind variables are not supported inside collection literals"
            )
    return operands


def _wrong_literal(kind: str, receiver: ColumnSpec) -> InvalidRequest:
    return InvalidRequest(f"Invalid {kind} literal for {receiver.name} of type {receiver.type}")


def list_or_vector(type: CqlType) -> ListType | VectorType:
    if not isinstance(type, ListType | VectorType):
        raise InvalidRequest(f"Unexpected receiver type '{type}'; only list and vector are expected")
    return type


class _List(_Sequence):
    fits_descending = False

    def fit(self, receiver: CqlType) -> Fit:
        type = list_or_vector(receiver)
        if isinstance(type, VectorType) and len(self.items) != type.dimension:
            return Fit.NONE
        return worst(item.fit(type.element) for item in self.items)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        type = list_or_vector(receiver.type)
        element = value_receiver(receiver)
        parts = [(item, "value", element) for item in self.items]
        if isinstance(type, ListType):
            return assembled(_prepare_elements("list", receiver, parts), partial(assembly.list_of, type))
        if len(parts) != type.dimension:
            raise InvalidRequest(
                f"Invalid vector literal for {receiver.name} of type {type}; "
                f"expected {type.dimension} elements, but given {len(parts)}"
            )
        return assembled(_prepare_elements("vector", receiver, parts), partial(assembly.vector_of, type))


class _Set(_Sequence):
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
        if isinstance(type, MapType) and not self.items:
            return Fixed(assembly.map_of(type, []))
        if not isinstance(type, SetType):
            raise _wrong_literal("set", receiver)
        element = value_receiver(receiver)
        parts = [(item, "value", element) for item in self.items]
        return assembled(_prepare_elements("set", receiver, parts), partial(assembly.set_of, type))


class _Map(OpenTerm):
    def __init__(self, node: tree.MapLiteral, terms: Terms) -> None:
        super().__init__(node, terms)
        self.entries = [(terms.read(key), terms.read(value)) for key, value in node.entries]

    def likely_type(self) -> CqlType | None:
        keys = common_type(key.likely_type() for key, _ in self.entries)
        values = common_type(value.likely_type() for _, value in self.entries)
        return None if keys is None or values is None else MapType(keys.freeze(), values.freeze(), True)

    def fit(self, receiver: CqlType) -> Fit:
        if not isinstance(receiver, MapType):
            return Fit.NONE
        return worst(min(key.fit(receiver.key_type), value.fit(receiver.value_type)) for key, value in self.entries)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        if not isinstance(receiver.type, MapType):
            raise _wrong_literal("map", receiver)
        keys, values = key_receiver(receiver), value_receiver(receiver)
        parts = [part for key, value in self.entries for part in ((key, "key", keys), (value, "value", values))]
        return assembled(_prepare_elements("map", receiver, parts), partial(assembly.map_of, receiver.type))


def _fit_unless_refused(check: Callable[[ColumnSpec], object], type: CqlType) -> Fit:
    try:
        check(ColumnSpec("", "", "", type))
    except InvalidRequest:
        return Fit.NONE
    return Fit.WEAK


class _Tuple(_Sequence):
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
            if not item.fit(type.field_types[index]):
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


class _UserType(OpenTerm):
    fits_descending = False

    def __init__(self, node: tree.UserTypeLiteral, terms: Terms) -> None:
        super().__init__(node, terms)
        self.fields = {name: terms.read(value) for name, value in node.fields.items()}

    def fit(self, receiver: CqlType) -> Fit:
        return _fit_unless_refused(self._checked, receiver)

    def _checked(self, receiver: ColumnSpec) -> UserType:
        type = receiver.type
        if not isinstance(type, UserType):
            raise _wrong_literal("user type", receiver)
        for name, field_type in zip(type.field_names, type.field_types, strict=True):
            if name in self.fields and not self.fields[name].fit(field_type):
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


_KINDS: Final[dict[type, Callable[[Any, Terms], OpenTerm]]] = {
    tree.Constant: _Constant,
    tree.Null: _Null,
    tree.Marker: _Marker,
    tree.TypeHint: _Hint,
    tree.Call: _Call,
    tree.Arithmetic: _Call,
    tree.Negation: _Call,
    tree.Cast: _Call,
    tree.ListLiteral: _List,
    tree.SetLiteral: _Set,
    tree.MapLiteral: _Map,
    tree.TupleLiteral: _Tuple,
    tree.UserTypeLiteral: _UserType,
}
