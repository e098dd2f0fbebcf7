"""DESCRIBE."""

from typing import Final, Literal

from ringlet.syntax.schema_tree import (
    Describe,
)
from ringlet.syntax.select_parser import SelectParser as Parser

_LISTINGS: Final[tuple[Literal["cluster", "keyspaces", "tables", "types", "functions", "aggregates"], ...]] = (
    "cluster", "keyspaces", "tables", "types", "functions", "aggregates",
)  # fmt: skip


def describe_statement(parser: Parser) -> Describe:
    describe = _subject(parser)
    describe.with_internals = parser.accept("with", "internals")
    return describe


def _subject(parser: Parser) -> Describe:
    """Most of its keywords are not reserved: `DESCRIBE type` and `DESCRIBE tables.t` describe things so named."""
    if parser.accept("full", "schema"):
        return Describe("full schema")
    if parser.accept("schema"):
        return Describe("schema")
    only = parser.peek(1) == "keyspace" and parser.accept("only")
    if parser.accept("keyspace"):
        parser.missed("<keyspace name>")
        name = parser.unqualified_name("keyspace") if parser.at_name() else None
        return Describe("only keyspace" if only else "keyspace", name)
    if parser.accept("table"):
        return Describe("table", parser.qualified_name("table"))
    if parser.accept("index"):
        return Describe("index", parser.qualified_name("index"))
    if parser.accept("materialized", "view"):
        return Describe("view", parser.qualified_name("view"))
    for listing in _LISTINGS:
        if parser.peek(1) != "." and parser.accept(listing):
            return Describe(listing)
    if parser.at_name(1) or parser.peek(1) == "token":
        if parser.accept("type"):
            return Describe("type", parser.user_type_name())
        if parser.accept("function"):
            return Describe("function", parser.function_name())
        if parser.accept("aggregate"):
            return Describe("aggregate", parser.function_name())
    parser.missed("only", "type", "function", "aggregate")
    return Describe("any", parser.qualified_name("table"))
