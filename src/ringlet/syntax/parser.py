"""The parser's entry points.

The grammar is a chain of classes, each adding a family to the one before:
Cursor, TermParser, SelectParser, WriteParser. The other statements are functions over the same parser, in modules that
are imported when such a statement first appears.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from ringlet.errors import SyntaxException
from ringlet.syntax.tree import Statement, Term, TypeName, Use, Where
from ringlet.syntax.write_parser import WriteParser

_T = TypeVar("_T")
_VERBS: Final = (
    "select", "insert", "update", "delete", "begin", "use", "create", "alter", "drop", "truncate",
    "describe", "desc", "grant", "revoke", "list", "add",
)  # fmt: skip


def parse(text: str) -> Statement:
    """One statement, with or without semicolons after it. Raises `SyntaxException`."""
    return _whole_statement(WriteParser(text))


def parse_type(text: str) -> TypeName:
    return _whole(text, WriteParser.type)


def parse_term(text: str) -> Term:
    return _whole(text, WriteParser.term)


def parse_where(text: str) -> Where:
    """A WHERE clause, without the keyword."""
    return _whole(text, WriteParser.where)


def _whole(text: str, rule: Callable[[WriteParser], _T]) -> _T:
    parser = WriteParser(text)
    result = rule(parser)
    parser.expect("END")
    return result


def expected_at(text: str) -> set[str]:
    """What may follow the start of a statement: keywords, symbols, and kinds such as `<table name>`.

    It is empty if the text is already wrong.
    """
    try:
        parser = WriteParser(text)
    except SyntaxException:
        return set()
    with suppress(SyntaxException):
        _whole_statement(parser)
    return set(parser.expected()) - {"END"} if parser.keys[parser.furthest] == "END" else set()


def _whole_statement(parser: WriteParser) -> Statement:
    statement = _statement(parser, parser.one_of(*_VERBS))
    while parser.accept(";"):
        pass
    parser.expect("END")
    statement.markers = parser.markers
    return statement


def _statement(parser: WriteParser, verb: str) -> Statement:
    if verb == "select":
        return parser.select()
    if verb in ("insert", "update", "delete"):
        return parser.modification(verb)
    if verb == "begin":
        return parser.batch()
    if verb == "use":
        return Use(parser.name("keyspace"))
    if verb in ("grant", "revoke", "list", "add") or (
        verb in ("create", "alter", "drop") and parser.peek() in ("role", "user", "identity")
    ):
        from ringlet.syntax.role_parser import role_statement

        return role_statement(parser, verb)
    if verb in ("describe", "desc"):
        from ringlet.syntax.describe_parser import describe_statement

        return describe_statement(parser)
    from ringlet.syntax.schema_parser import schema_statement

    return schema_statement(parser, verb)
