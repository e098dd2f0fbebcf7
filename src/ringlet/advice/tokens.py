"""Finding clauses in a statement's text and editing them, so that advice keeps the user's own spelling."""

import functools
from bisect import bisect_left
from typing import Final

from ringlet.syntax.lexer import token_end, tokenize

_CLAUSE_ENDS: Final = frozenset((
    "and", ",", "where", "group", "order", "limit", "allow", "if", "apply", "insert", "update", "delete", ";", "END",
))  # fmt: skip
_NESTING: Final = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Tokens:
    """Of text that the lexer accepts."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.keys, self.values, self.starts = tokenize(text)

    def end(self, index: int) -> int:
        return token_end(self.text, self.starts[index])

    def last(self) -> int:
        """The last token, but for semicolons."""
        return max(index for index, key in enumerate(self.keys) if key not in (";", "END"))

    def clause_end(self, at: int) -> int:
        """Where the relation, assignment or ordering that starts at an offset ends."""
        first = index = bisect_left(self.starts, at)
        depth = 0
        while self.keys[index] != "END":
            depth += _NESTING.get(self.keys[index], 0)
            ends = self.keys[index] in _CLAUSE_ENDS or self.keys[index : index + 2] == ["per", "partition"]
            if index > first and (depth < 0 or (ends and not depth)):
                break
            index += 1
        return self.end(max(index - 1, first))

    def clause(self, at: int) -> str:
        return self.text[at : self.clause_end(at)]

    def find_name(self, name: str) -> int | None:
        """The first token that spells a name, or is a constant with that text."""
        for index, (key, value) in enumerate(zip(self.keys, self.values, strict=True)):
            if name == (value if key.isupper() else key):
                return index
        return None


@functools.lru_cache(maxsize=1)
def tokens_of(text: str) -> Tokens:
    """Each statement of a batch may ask for the tokens of the whole."""
    return Tokens(text)


def bare(text: str) -> str:
    """A statement without ALLOW FILTERING, and without the comments and semicolons around it."""
    tokens = Tokens(text)
    last = tokens.last()
    if tokens.keys[last - 1 : last + 1] == ["allow", "filtering"]:
        last -= 2
    return text[tokens.starts[0] : tokens.end(last)]


def with_table(select: str, table: str) -> str:
    """A SELECT on another table of the same keyspace."""
    tokens = Tokens(select)
    name = _table_token(tokens)
    return select[: tokens.starts[name]] + table + select[tokens.end(name) :]


def with_relations(statement: str, relations: str) -> str:
    """A SELECT, UPDATE or DELETE with more relations at the start of its WHERE clause."""
    tokens = Tokens(statement)
    if "where" in tokens.keys:
        at = tokens.starts[tokens.keys.index("where") + 1]
        return f"{statement[:at]}{relations} AND {statement[at:]}"
    at = tokens.end(_table_token(tokens))
    return f"{statement[:at]} WHERE {relations}{statement[at:]}"


def with_columns(insert: str, columns: list[str]) -> str:
    """An INSERT of more columns, each with a bind marker."""
    tokens = Tokens(insert)
    opening = tokens.keys.index("(")
    first, second = tokens.end(opening), tokens.end(tokens.keys.index("(", opening + 1))
    return f"{insert[:first]}{', '.join(columns)}, {insert[first:second]}{'?, ' * len(columns)}{insert[second:]}"


def _table_token(tokens: Tokens) -> int:
    first = tokens.keys.index("from") + 1
    return first + 2 if tokens.keys[first + 1] == "." else first
