"""Terms, checked against what receives them and turned into operands."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.query.ddl.type_names import qualified, resolve_type
from ringlet.query.expressions.constants import preferred_type, tuple_from_constant
from ringlet.query.expressions.operands import Called, Fixed, Operand, Variable
from ringlet.query.expressions.receivers import (
    argument_receiver,
    field_receiver,
    key_receiver,
    value_receiver,
)
from ringlet.query.expressions.term import OpenTerm
from ringlet.query.expressions.term_literals import ListTerm, MapTerm, SetTerm, TupleTerm, UserTypeTerm
from ringlet.query.functions.assignment import Fit, declared_fit
from ringlet.query.functions.catalog import NEGATION, OPERATORS, SYMBOLS
from ringlet.query.functions.function import Argument, CallSite, Function
from ringlet.query.functions.resolve import resolve, written
from ringlet.query.plan import Scope
from ringlet.query.results import ColumnSpec
from ringlet.syntax import tree
from ringlet.types.base import CqlType
from ringlet.types.composite import TupleType
from ringlet.types.scalars import COUNTER

__all__ = [
    "Fixed",
    "Operand",
    "Variable",
    "field_receiver",
    "key_receiver",
    "prepare_term",
    "value_receiver",
]


def prepare_term(node: tree.Term, receiver: ColumnSpec, scope: Scope, is_descending: bool = False) -> Operand:
    term = Terms(receiver.keyspace, receiver.table, scope).read(node)
    term.is_descending = is_descending
    return term.prepare(receiver)


class Terms:
    """Reads the terms of a statement on one table."""

    def __init__(self, keyspace: str, table: str, scope: Scope) -> None:
        self.keyspace = keyspace
        self.table = table
        self.scope = scope
        #: A number for each shape of call, so that an outer call's shape does not grow with what is inside it.
        self.shapes: dict[Hashable, int] = {}
        #: The overload for each shape of call and receiver, or None where there is none. Without this `1 + 1 + ...`
        #: would take exponential time, since every overload of an outer call asks again.
        self.chosen: dict[Hashable, Function | None] = {}

    def read(self, node: tree.Term) -> OpenTerm:
        kind = _KINDS.get(type(node))
        if kind is None:
            raise InvalidRequest(f"{node} cannot be used as a value")
        return kind(node, self)

    def resolve(
        self, name: tree.Name, arguments: Sequence[Argument], receiver: CqlType | None, is_descending: bool = False
    ) -> Function | None:
        return resolve(name, CallSite(arguments, receiver, self.keyspace, self.table, self.scope, is_descending))


class _Constant(OpenTerm):
    node: tree.Constant

    @cached_property
    def preferred(self) -> CqlType:
        return preferred_type(self.node)

    def shape(self) -> Hashable:
        return self.node.kind, self.preferred

    def likely_type(self) -> CqlType:
        return self.preferred

    def fit(self, receiver: CqlType) -> Fit:
        if receiver == self.preferred:
            return Fit.EXACT
        return Fit.WEAK if self.node.kind in receiver.constant_kinds or isinstance(receiver, TupleType) else Fit.NONE

    def suits(self, receiver: CqlType) -> bool:
        return self.node.kind in receiver.constant_kinds or super().suits(receiver)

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
    name = NEGATION if isinstance(node, tree.Negation) else f"cast_as_{node.type.name}"
    return tree.Name("system", name), [node.term]


class _Call(OpenTerm):
    def __init__(self, node: tree.Call, terms: Terms) -> None:
        super().__init__(node, terms)
        self.name, arguments = as_call(node)
        self.arguments = [terms.read(argument) for argument in arguments]
        shape = self.name.keyspace, self.name.name, *[argument.shape() for argument in self.arguments]
        self._shape = terms.shapes.setdefault(shape, len(terms.shapes))

    def shape(self) -> Hashable:
        return self._shape

    def _function_if_any(self, receiver: CqlType | None) -> Function | None:
        """`prepare` reports the errors."""
        chosen, call = self.terms.chosen, (self._shape, receiver)
        if call not in chosen:
            try:
                chosen[call] = self.terms.resolve(self.name, self.arguments, receiver)
            except InvalidRequest:
                chosen[call] = None
        return chosen[call]

    def likely_type(self) -> CqlType | None:
        function = None if self.name.name == "token" else self._function_if_any(None)
        return function.return_type if function else None

    def fit(self, receiver: CqlType) -> Fit:
        function = self._function_if_any(receiver)
        if function is None or function.made_to_measure:
            return Fit.WEAK
        return declared_fit(function.return_type, receiver)

    def prepare(self, receiver: ColumnSpec) -> Operand:
        function = None if self.is_descending else self._function_if_any(receiver.type)
        if function is None:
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


_KINDS: Final[dict[type, Callable[[Any, Terms], OpenTerm]]] = {
    tree.Constant: _Constant,
    tree.Null: _Null,
    tree.Marker: _Marker,
    tree.TypeHint: _Hint,
    tree.Call: _Call,
    tree.Arithmetic: _Call,
    tree.Negation: _Call,
    tree.Cast: _Call,
    tree.ListLiteral: ListTerm,
    tree.SetLiteral: SetTerm,
    tree.MapLiteral: MapTerm,
    tree.TupleLiteral: TupleTerm,
    tree.UserTypeLiteral: UserTypeTerm,
}
