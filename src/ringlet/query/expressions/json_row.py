"""A whole row as one JSON object: what INSERT JSON reads and SELECT JSON writes."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Fixed, prepare_term
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec
from ringlet.schema.model import Column, Table
from ringlet.syntax.hash_order import name_order
from ringlet.syntax.tree import InsertJson
from ringlet.types.base import NULL, UNSET, MarshalError, Value, frame
from ringlet.types.json import REDACTED_SOURCE, JsonError, by_name, json_key, parse_json
from ringlet.types.scalars import TEXT

_JACKSON: Final = "com.fasterxml.jackson.databind.exc"
_TOKENS: Final[dict[type, tuple[str, str]]] = {
    list: ("Array", "START_ARRAY"),
    int: ("Integer", "VALUE_NUMBER_INT"),
    float: ("Floating-point", "VALUE_NUMBER_FLOAT"),
}


class JsonRow:
    def __init__(self, node: InsertJson, table: Table, scope: Scope) -> None:
        self._table = table
        self._columns = _in_hash_order(table)
        self._omitted: Value = UNSET if node.default_unset else None
        self._text = prepare_term(node.json, ColumnSpec(table.keyspace, table.name, "[json]", TEXT), scope)
        self._fixed = self._decode(self._text.value) if isinstance(self._text, Fixed) else None

    def bind(self, request: Request) -> dict[str, Value]:
        """A value for every column of the table."""
        return self._decode(self._text.bind(request)) if self._fixed is None else dict(self._fixed)

    def _decode(self, text: Value) -> dict[str, Value]:
        given = by_name(_parse_object(text))
        values: dict[str, Value] = dict.fromkeys(self._table.columns, self._omitted)
        for column in self._columns:
            if (name := column.name) in given:
                parsed = given.pop(name)
                try:
                    values[name] = None if parsed is None else column.type.from_json(parsed)
                except MarshalError as error:
                    raise InvalidRequest(f"Error decoding JSON value for {name}: {error.message}") from None
        if given:
            raise InvalidRequest(f"JSON values map contains unrecognized column: {next(iter(given))}")
        return values


def _in_hash_order(table: Table) -> list[Column]:
    """The order of a Java HashMap of the names' bytes. Of several bad values, Cassandra reports the first in it."""
    keys = [column.name for column in table.columns.values() if column.is_primary_key]
    others = sorted(table.columns.keys() - set(keys))
    return [table.columns[name] for name in name_order(keys + others)]


def _parse_object(value: Value) -> dict[str, object]:
    text = "null" if value is None else "" if value is UNSET else value.decode()
    blanks = text[: len(text) - len(text.lstrip(" \t\r\n"))]
    try:
        parsed = [] if text.startswith("[", len(blanks)) else parse_json(text)  # an array is refused unread
    except JsonError as error:
        problem = f"{error.exception}: {error.message}"
    else:
        if isinstance(parsed, dict):
            return parsed
        if parsed is None:
            raise InvalidRequest("Got null for INSERT JSON values")
        lines = re.split(r"\r\n?|\n", blanks)
        problem = f"{_not_an_object(parsed)}\n at [{REDACTED_SOURCE}; line: {len(lines)}, column: {len(lines[-1]) + 1}]"
    raise InvalidRequest(f"Could not decode JSON string as a map: {problem}. (String was: {text})")


def _not_an_object(parsed: object) -> str:
    """In the words of Cassandra's JSON library."""
    if parsed == "":
        return (
            f'{_JACKSON}.InvalidFormatException: Cannot coerce empty String ("") to element of '
            "`java.util.LinkedHashMap` (but could if coercion was enabled using `CoercionConfig`)"
        )
    if isinstance(parsed, str):
        return (
            f"{_JACKSON}.MismatchedInputException: Cannot construct instance of `java.util.LinkedHashMap` "
            "(although at least one Creator exists): "
            f"no String-argument constructor/factory method to deserialize from String value ('{parsed}')"
        )
    kind, token = _TOKENS.get(type(parsed), ("Boolean", f"VALUE_{parsed}".upper()))
    return (
        f"{_JACKSON}.MismatchedInputException: Cannot deserialize value of type "
        f"`java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from {kind} value (token `JsonToken.{token}`)"
    )


def json_writer(specs: Sequence[ColumnSpec]) -> Callable[[Sequence[bytes]], bytes]:
    """Turns the framed values of the columns into the one framed value of a JSON row."""
    columns = [(f"{json_key(spec.name)}: ", spec.type.to_json) for spec in specs]

    def write(values: Sequence[bytes]) -> bytes:
        members = [
            key + ("null" if value == NULL else to_json(value[4:]))
            for (key, to_json), value in zip(columns, values, strict=True)
        ]
        return frame(("{" + ", ".join(members) + "}").encode())

    return write
