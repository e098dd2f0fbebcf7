"""The syntax of COPY, which is cqlsh's."""

import re
from typing import Final, NoReturn

from msgspec import Struct

from ringlet.transfer.errors import CopyError
from ringlet.transfer.options import KINDS

_TOKEN: Final = re.compile(
    r"""\s+|(?:--|//)[^\r\n]*|/\*.*?\*/|(?P<token>'(?>[^']|'')*+'|"(?>[^"]|"")*+"|-?\d+\.\d+|-?\w+|.)""", re.DOTALL
)


class Copy(Struct, frozen=True):
    keyspace: str | None
    table: str
    #: Empty if the statement lists none.
    columns: list[str]
    #: FROM or TO.
    direction: str
    #: Empty for STDIN and STDOUT.
    paths: list[str]
    #: By name in lower case.
    options: dict[str, str]


def _words(text: str) -> list[str]:
    return [match["token"] for match in _TOKEN.finditer(text) if match["token"]]


class _Tokens:
    def __init__(self, text: str) -> None:
        self._left = _words(text)[::-1]

    @property
    def next(self) -> str:
        return self._left[-1] if self._left else ""

    def accept(self, word: str) -> bool:
        found = self.next.upper() == word
        if found:
            self._left.pop()
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            self.fail(word)

    def take(self, pattern: str, expected: str) -> str:
        if not re.fullmatch(pattern, self.next, re.DOTALL):
            self.fail(expected)
        token = self._left.pop()
        return token[1:-1].replace(token[0] * 2, token[0]) if token[0] in "'\"" else token.lower()

    def name(self, expected: str) -> str:
        return self.take(r'\w+|".+"', expected)

    def fail(self, expected: str) -> NoReturn:
        raise CopyError(f"Improper COPY command: expected {expected}, but found {self.next[:60] or 'its end'}")


def expected_in_copy(before: str) -> set[str]:
    """For completion: the keywords and kinds of name that may follow the start of a COPY."""
    words = [word.upper() for word in _words(before)]
    direction = next((word for word in words if word in KINDS), None)
    if direction is None:
        if words[-1] in ("COPY", "."):
            return {"<table name>"}
        return {"<column name>"} if "(" in words and ")" not in words else set(KINDS)
    if words[-1] == direction:
        return {"STDIN" if direction == "FROM" else "STDOUT"}
    if words[-1] in ("WITH", "AND"):
        return {name.upper() for name in KINDS[direction]}
    return {"WITH"} if "WITH" not in words else {"AND"} if words[-2] == "=" else set()


def parse_copy(text: str) -> Copy:
    tokens = _Tokens(text)
    tokens.expect("COPY")
    keyspace, table = None, tokens.name("a table")
    if tokens.accept("."):
        keyspace, table = table, tokens.name("a table")
    columns: list[str] = []
    if tokens.accept("("):
        while not columns or tokens.accept(","):
            columns.append(tokens.name("a column"))
        tokens.expect(")")
    direction = tokens.take("(?i:FROM|TO)", "FROM or TO").upper()
    stream = "STDIN" if direction == "FROM" else "STDOUT"
    paths: list[str] = []
    if not tokens.accept(stream):
        while not paths or (direction == "FROM" and tokens.accept(",")):
            paths.append(tokens.take("'.+'", f"a file name in single quotes, or {stream}"))
    options: dict[str, str] = {}
    while tokens.accept("AND" if options else "WITH"):
        name = tokens.name("an option")
        if name in options:
            raise CopyError(f"The option {name.upper()} is given twice")
        tokens.expect("=")
        options[name] = tokens.take(r"'.*'|-?[\w.]+", f"a value for {name.upper()}")
    if tokens.next:
        tokens.fail("AND or a semicolon" if options else "WITH or a semicolon")
    return Copy(keyspace, table, columns, direction, paths, options)
