"""The matching primitives of the parser, and its error messages.

Every alternative that fails at the furthest token reached is remembered. That list is the "expected"
part of an error, and what the shell completes.
"""

from collections.abc import Callable
from typing import Final, TypeVar

from ringlet.errors import SyntaxException
from ringlet.syntax.lexer import error_at, tokenize
from ringlet.syntax.names import RESERVED, UNRESERVED
from ringlet.syntax.tree import Marker, Name

T = TypeVar("T")

# The height of a term or type. The parser and every later layer recurse on it.
MAX_DEPTH: Final = 64

_LOOKAHEAD: Final = 8
_MOST_ALTERNATIVES_SHOWN: Final = 20
_MOST_CHARACTERS_SHOWN: Final = 40


class Cursor:
    """An alternative is a token's key, or a description in angle brackets such as `<column name>`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.keys, self.values, self.starts = tokenize(text)
        self.keys += ["END"] * _LOOKAHEAD
        self.index = 0
        self.markers: list[Marker] = []
        self.furthest = 0
        self.alternatives: list[str] = []
        self.depth = 0
        self.deepest = 0

    def peek(self, ahead: int = 0) -> str:
        return self.keys[self.index + ahead]

    def offset(self) -> int:
        return self.starts[self.index]

    def take(self) -> str:
        self.index += 1
        return self.values[self.index - 1]

    def missed(self, *alternatives: str) -> None:
        if self.index > self.furthest:
            self.furthest = self.index
            self.alternatives.clear()
        if self.index == self.furthest:
            self.alternatives += alternatives

    def accept(self, key: str, *rest: str) -> bool:
        """Takes a phrase if its first token is next; the rest must then follow."""
        if self.keys[self.index] != key:
            self.missed(key)
            return False
        self.index += 1
        for following in rest:
            self.expect(following)
        return True

    def expect(self, *keys: str) -> None:
        for key in keys:
            if self.keys[self.index] != key:
                raise self.unexpected(key)
            self.index += 1

    def one_of(self, *keys: str) -> str:
        key = self.keys[self.index]
        if key not in keys:
            raise self.unexpected(*keys)
        self.index += 1
        return key

    def literal(self, kind: str) -> str:
        if self.keys[self.index] != kind:
            raise self.unexpected(f"<{kind.lower()}>")
        return self.take()

    def integer(self, bits: int) -> int:
        text = self.literal("INTEGER")
        digits = text.lstrip("-0") or "0"
        if len(digits) < bits:
            number = -int(digits) if text[0] == "-" else int(digits)
            if -(1 << bits - 1) <= number < 1 << bits - 1:
                return number
        raise self.error(f"this number does not fit in {bits} bits", self.starts[self.index - 1])

    def separated(self, parse: Callable[[], T], separator: str = ",") -> list[T]:
        items = [parse()]
        while self.accept(separator):
            items.append(parse())
        return items

    def enclosed(self, parse: Callable[[], T], brackets: str = "()", may_be_empty: bool = False) -> list[T]:
        self.expect(brackets[0])
        if may_be_empty and self.accept(brackets[1]):
            return []
        items = self.separated(parse)
        self.expect(brackets[1])
        return items

    def if_exists(self) -> bool:
        return self.accept("if", "exists")

    def if_not_exists(self) -> bool:
        return self.accept("if", "not", "exists")

    # Names

    def at_name(self, ahead: int = 0) -> bool:
        key = self.keys[self.index + ahead]
        if key == "QUOTED":
            return self.values[self.index + ahead] != ""
        return "a" <= key[0] <= "z" and key not in RESERVED and key != "expr("

    def at_identifier(self) -> bool:
        """Whether the next token is an unquoted name that is no keyword at all."""
        return self.at_name() and self.peek() != "QUOTED" and self.peek() not in UNRESERVED

    def name(self, what: str) -> str:
        if not self.at_name():
            raise self.unexpected(f"<{what} name>")
        return self.take() if self.keys[self.index] == "QUOTED" else self.take().lower()

    def column(self) -> str:
        """Unlike other names, it may be `""`, which compact tables have."""
        return self.take() if self.keys[self.index] == "QUOTED" else self.name("column")

    def unqualified_name(self, what: str) -> Name:
        return Name(None, self.name(what))

    def qualified_name(self, what: str) -> Name:
        first = self.name(what)
        if self.keys[self.index] != ".":
            return Name(None, first)
        self.index += 1
        return Name(first, self.name(what))

    # Depth

    def descend(self) -> int:
        """Enters a nested part. Pass the result to `ascend` on leaving it."""
        outer = self.deepest
        self.deepest = self.depth
        self.depth += 1
        self.grow()
        return outer

    def grow(self) -> None:
        """Counts a node put on top of what this part has parsed so far, as in `a + b + c`."""
        self.deepest += 1
        if self.deepest > MAX_DEPTH:
            raise self.error(f"this is nested or chained more than {MAX_DEPTH} levels deep")

    def ascend(self, outer: int) -> None:
        self.depth -= 1
        self.deepest = max(self.deepest, outer)

    # Errors

    def error(self, problem: str, offset: int | None = None) -> SyntaxException:
        return error_at(self.text, self.offset() if offset is None else offset, problem)

    def expected(self) -> list[str]:
        """The alternatives at the furthest token, with keywords in upper case."""
        return list(dict.fromkeys(key.upper() if key.isidentifier() else key for key in self.alternatives))

    def unexpected(self, *alternatives: str) -> SyntaxException:
        self.missed(*alternatives)
        expected = self.expected()
        shown = [_describe(alternative) for alternative in expected[:_MOST_ALTERNATIVES_SHOWN]]
        choices = shown[0] if len(shown) == 1 else f"{', '.join(shown[:-1])} or {shown[-1]}"
        problem = f"found {self._found()}, expected {choices}"
        key = self.keys[self.furthest]
        if any(alternative.endswith((" name>", "<selector>")) for alternative in expected) and key in RESERVED:
            problem += f' ({key.upper()} is reserved: as a name, write "{self.values[self.furthest].lower()}")'
        elif "<value>" in expected and key == "QUOTED":
            problem += " (a string takes single quotes)"
        return self.error(problem, self.starts[self.furthest])

    def _found(self) -> str:
        key, value = self.keys[self.furthest], self.values[self.furthest]
        if key == "END":
            return "the end of the statement"
        if len(value) > _MOST_CHARACTERS_SHOWN:
            value = value[:_MOST_CHARACTERS_SHOWN] + "..."
        if key == "STRING":
            return "a string"  # It may be a password.
        if self.keys[1] in ("role", "user") and "password" in self.keys[: self.furthest]:
            return "something else"  # A password without its quotes, or the rest of one that holds a quote.
        return f'the name "{value}"' if key == "QUOTED" else f"'{value}'"


def _describe(alternative: str) -> str:
    if alternative == "END":
        return "the end of the statement"
    if alternative[0] == "<" and alternative[-1] == ">":
        return ("an " if alternative[1] in "aeio" else "a ") + alternative[1:-1]
    return alternative if alternative.isidentifier() else f"'{alternative}'"
