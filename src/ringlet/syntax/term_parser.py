"""Types and terms.

term   := signed (('+' | '-' | '*' | '/' | '%') signed)*
signed := '-'? simple
simple := constant | NULL | marker | [...] | {...} | (...) | function(...) | (type) simple | CAST(simple AS type)
"""

from collections.abc import Callable
from typing import Final, Literal, get_args

from ringlet.syntax.cursor import Cursor
from ringlet.syntax.names import NATIVE_TYPES, SELECTOR_WORDS, UNRESERVED
from ringlet.syntax.tree import (
    Arithmetic,
    Call,
    Cast,
    Constant,
    ConstantKind,
    ListLiteral,
    MapLiteral,
    Marker,
    Name,
    Negation,
    Null,
    SetLiteral,
    Term,
    TupleLiteral,
    TypeHint,
    TypeName,
    UserTypeLiteral,
)

CONSTANTS: Final[dict[str, ConstantKind]] = {kind: kind for kind in get_args(ConstantKind)}

_VALUE_STARTS: Final = frozenset([*CONSTANTS, "null", "?", "[", "{", "("])
_AFTER_ITEM: Final = frozenset(",:)]}")
_ADDITIVE: Final[dict[str, Literal["+", "-"]]] = {"+": "+", "-": "-"}
_MULTIPLICATIVE: Final[dict[str, Literal["*", "/", "%"]]] = {"*": "*", "/": "/", "%": "%"}
_NOT_FUNCTIONS: Final = SELECTOR_WORDS - {"count"} | {"key"}
_NOT_USER_TYPES: Final = NATIVE_TYPES | SELECTOR_WORDS
_KEPT_FOR_FUTURE_TYPES: Final = frozenset(["bitstring", "byte", "complex", "enum", "interval", "macaddr"])
_GENERIC_TYPES: Final = frozenset(["frozen", "list", "map", "set", "tuple", "vector"])


class TermParser(Cursor):
    def type(self) -> TypeName:
        key = self.peek()
        if key == "STRING":
            return TypeName(self.take(), kind="class")
        if key == "set" or (key in _GENERIC_TYPES and self.peek(1) == "<"):
            return self._generic_type(key)
        if key in NATIVE_TYPES and self.peek(1) != ".":
            return self.native_type()
        name = self.user_type_name()
        return TypeName(name.name, kind="user", keyspace=name.keyspace)

    def native_type(self) -> TypeName:
        if self.peek() not in NATIVE_TYPES:
            raise self.unexpected("<native type>")
        return TypeName(self.take().lower())

    def user_type_name(self) -> Name:
        keyspace = self._keyspace_prefix()
        if self.peek() in _NOT_USER_TYPES:
            raise self.error(f"{self.peek().upper()} cannot name a user type unless it is quoted")
        if self.peek() in _KEPT_FOR_FUTURE_TYPES and self.values[self.index].islower():
            raise self.error(f"Invalid (reserved) user type name {self.peek()}")
        return Name(keyspace, self.name("type"))

    def _keyspace_prefix(self) -> str | None:
        if self.peek(1) != "." or not self.at_name():
            return None
        keyspace = self.name("keyspace")
        self.expect(".")
        return keyspace

    def _generic_type(self, name: str) -> TypeName:
        start = self.offset()
        outer = self.descend()
        self.expect(name, "<")
        arguments = self.separated(self.type) if name == "tuple" else [self.type()]
        dimension = 0
        if name == "map":
            self.expect(",")
            arguments.append(self.type())
        elif name == "vector":
            self.expect(",")
            dimension = self.integer(32)
        self.expect(">")
        self.ascend(outer)
        if name == "frozen" and arguments[0].kind != "user" and not arguments[0].arguments:
            raise self.error(
                f"frozen<> is only allowed on collections, tuples, and user-defined types (got {arguments[0]})", start
            )
        return TypeName(name, arguments, dimension)

    def function_name(self) -> Name:
        return Name(self._keyspace_prefix(), self.bare_function_name())

    def bare_function_name(self) -> str:
        if self.peek() in _NOT_FUNCTIONS:
            raise self.error(f"{self.peek().upper()} cannot be used as a function here")
        if self.peek() in UNRESERVED and self.peek() not in _NOT_USER_TYPES:
            return self.take()  # Cassandra keeps the letter case of such a keyword
        return self.take().lower() if self.peek() == "token" else self.name("function")

    def at_call(self, ahead: int = 0) -> bool:
        if self.peek(ahead + 1) == "." and self.at_name(ahead):
            ahead += 2
        return self.peek(ahead + 1) == "(" and (self.at_name(ahead) or self.peek(ahead) == "token")

    def at_value(self, ahead: int) -> bool:
        key = self.peek(ahead)
        return key in _VALUE_STARTS or (key == ":" and self.at_column(ahead + 1))

    def term(self) -> Term:
        key = self.keys[self.index]
        # Most of a long literal is bare constants. After the first, they add nothing to its depth.
        if key in CONSTANTS and self.keys[self.index + 1] in _AFTER_ITEM and self.depth < self.deepest:
            return Constant(CONSTANTS[key], self.take())
        return self.arithmetic(self._signed_term, stop_at_column=True)

    def arithmetic(self, operand: Callable[[], Term], stop_at_column: bool) -> Term:
        """With `stop_at_column`, the `+ c` of `SET c = [1] + c` is left to the caller."""
        outer = self.descend()
        left = self._product(operand)
        while operator := _ADDITIVE.get(self.keys[self.index]):
            if stop_at_column and operator == "+" and self.at_column(1):
                break
            self.index += 1
            left = Arithmetic(operator, left, self._product(operand))
            self.grow()
        self.ascend(outer)
        return left

    def at_column(self, ahead: int = 0) -> bool:
        return (self.at_name(ahead) or self.peek(ahead) == "QUOTED") and not self.at_call(ahead)

    def _product(self, operand: Callable[[], Term]) -> Term:
        left = operand()
        while operator := _MULTIPLICATIVE.get(self.keys[self.index]):
            self.index += 1
            left = Arithmetic(operator, left, operand())
            self.grow()
        return left

    def nested(self, parse: Callable[[], Term]) -> Term:
        outer = self.descend()
        term = parse()
        self.ascend(outer)
        return term

    def _signed_term(self) -> Term:
        if self.keys[self.index] != "-":
            return self._simple_term()
        self.index += 1
        return Negation(self.nested(self._simple_term))

    def atom(self, key: str) -> Term | None:
        """Takes a constant, a marker or null, if the next token's `key` starts one."""
        if key in CONSTANTS:
            return Constant(CONSTANTS[key], self.take())
        if key == "?" or key == ":":
            return self.marker()
        if key == "null":
            self.index += 1
            return Null()
        return None

    def _simple_term(self) -> Term:
        key = self.keys[self.index]
        if (atom := self.atom(key)) is not None:
            return atom
        if key == "[":
            return ListLiteral(self.enclosed(self.term, "[]", may_be_empty=True))
        if key == "{":
            return self._user_type_literal() if self.at_column(1) else self.set_or_map(self.term)
        if key == "(":
            return self._type_hint() if self._at_type_hint() else self.tuple_literal()
        if key == "cast" and self.peek(1) == "(":
            return self.cast(self._simple_term)
        if self.at_call():
            return Call(self.function_name(), self.enclosed(self.term, may_be_empty=True))
        raise self.unexpected("<value>")

    def at_marker(self) -> bool:
        if self.peek() in ("?", ":"):
            return True
        self.missed("<bind marker>")
        return False

    def marker(self) -> Marker:
        marker = Marker(len(self.markers), self.name("marker") if self.one_of("?", ":") == ":" else None)
        self.markers.append(marker)
        return marker

    def constant_or_marker(self, kind: ConstantKind) -> Term:
        return self.marker() if self.at_marker() else Constant(kind, self.literal(kind))

    def tuple_literal(self) -> Term:
        return TupleLiteral(self.enclosed(self.term))

    def cast(self, operand: Callable[[], Term]) -> Term:
        self.expect("cast", "(")
        term = self.nested(operand)
        self.expect("as")
        target = self.native_type()
        self.expect(")")
        return Cast(term, target)

    def set_or_map(self, item: Callable[[], Term]) -> Term:
        self.expect("{")
        if self.accept("}"):
            return SetLiteral([])
        first = item()
        if not self.accept(":"):
            items = [first, *self.separated(item)] if self.accept(",") else [first]
            self.expect("}")
            return SetLiteral(items)
        entries = [(first, item())]
        while self.accept(","):
            key = item()
            self.expect(":")
            entries.append((key, item()))
        self.expect("}")
        return MapLiteral(entries)

    def _user_type_literal(self) -> Term:
        return UserTypeLiteral(dict(self.enclosed(self._field_value, "{}")))

    def _field_value(self) -> tuple[str, Term]:
        name = self.name("field")
        self.expect(":")
        return name, self.term()

    def _at_type_hint(self) -> bool:
        if self.peek(1) == "STRING":
            return self.peek(2) == ")" and (self.at_value(3) or self.at_call(3))
        return self.peek(1) == "set" or (self.at_column(1) and self.peek(2) != ",")

    def _type_hint(self) -> Term:
        self.expect("(")
        hint = self.type()
        self.expect(")")
        return TypeHint(hint, self.nested(self._simple_term))
