"""The small pieces of writing that all advice shares."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Final

from ringlet.errors import CqlError
from ringlet.schema.model import Column, Table
from ringlet.syntax.names import quote_if_needed
from ringlet.types.base import CqlType

_LONGEST_VALUE: Final = 60
_WIDEST_EXCERPT: Final = 120
_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)


def printable(line: str) -> str:
    """With an escape for each character that would move the cursor, command a terminal, or not show."""
    if line.isprintable():
        return line
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in line)


def joined(lines: Iterable[str]) -> str:
    return "\n".join(printable(line).rstrip(" ") for line in lines)


def labelled(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [f"  {label:<12}{text}" for label, text in pairs]


def shortened(text: str, longest: int = _LONGEST_VALUE) -> str:
    return text if len(text) <= longest else text[: longest - 3] + "..."


def literal(type: CqlType, value: bytes) -> str:
    try:
        return type.to_cql(value)
    except CqlError:
        return f"0x{value.hex()}"


def equalities(columns: Sequence[Column], values: Sequence[bytes]) -> str:
    """As in a WHERE clause. There may be fewer values than columns."""
    pairs = zip(columns, values, strict=False)
    return " AND ".join(f"{quote_if_needed(column.name)} = {literal(column.type, value)}" for column, value in pairs)


def names(columns: Iterable[Column]) -> str:
    return ", ".join(quote_if_needed(column.name) for column in columns)


def directions(columns: Iterable[Column], reverse: bool = False) -> str:
    return ", ".join(f"{names([column])} {'DESC' if column.descending != reverse else 'ASC'}" for column in columns)


def qualified(table: Table) -> str:
    return f"{quote_if_needed(table.keyspace)}.{quote_if_needed(table.name)}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def date_of(timestamp: int) -> str:
    """A write timestamp is any number, though microseconds since 1970 by convention."""
    try:
        date = (_EPOCH + timedelta(microseconds=timestamp)).isoformat(" ", "microseconds")
    except OverflowError:
        return f"timestamp {timestamp}"
    return date.replace("+00:00", "Z")


def excerpt(line: str, column: int, length: int) -> list[str]:
    """A line of source, and under it carets from `column`, which counts from 0."""
    from wcwidth import wcswidth

    def shown(part: str) -> str:
        return printable(part.replace("\t", "    "))

    start = max(0, min(column - _WIDEST_EXCERPT // 2, len(line) - _WIDEST_EXCERPT))
    end = start + _WIDEST_EXCERPT
    before = ("..." if start else "") + shown(line[start:column])
    marked = shown(line[column : min(column + length, end)])
    rest = shown(line[column:end]) + ("..." if end < len(line) else "")
    return [f"    {before}{rest}", "    " + " " * wcswidth(before) + "^" * max(wcswidth(marked), 1)]
