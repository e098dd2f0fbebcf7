"""Values as cqlsh shows them. That is for reading: floats are rounded, and control characters escaped."""

import contextlib
import functools
import math
import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from ringlet.shell.output import escape
from ringlet.syntax.names import quote_string
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.scalar import ScalarType
from ringlet.types.scalars import DATE
from ringlet.values.calendar import PYTHON_DAYS

if TYPE_CHECKING:
    import datetime

Formatter = Callable[[bytes], str]

_FLOAT_DIGITS: Final = 5
_ESCAPED: Final = re.compile("[\x00-\x1f\x7f-\xa0\\\\]")
_QUOTED_INSIDE: Final = frozenset({"text", "ascii", "inet", "timestamp"})


def escape_text(text: str) -> str:
    return _ESCAPED.sub(escape, text)


def exact_text(cql_type: CqlType) -> Formatter:
    """For programs to read: a CQL literal, with no quotes around a scalar."""
    if isinstance(cql_type, ScalarType) and cql_type.quoted:
        return cql_type.to_text
    to_cql = _listed(cql_type, cql_type.element.to_cql) if isinstance(cql_type, ListType) else cql_type.to_cql
    return lambda value: to_cql(value) if value or cql_type.cql == "blob" else ""


def json_text(cql_type: CqlType) -> Formatter:
    """As SELECT JSON writes it."""
    if not isinstance(cql_type, ListType):
        return cql_type.to_json
    listed = _listed(cql_type, cql_type.element.to_json)
    return lambda value: listed(value) if value and None in cql_type.split_result(value) else cql_type.to_json(value)


def _listed(cql_type: ListType, show: Formatter) -> Formatter:
    def format_list(value: bytes) -> str:
        return "[" + ", ".join(["null" if item is None else show(item) for item in cql_type.split_result(value)]) + "]"

    return format_list


@functools.lru_cache(maxsize=256)
def formatter_for(cql_type: CqlType) -> Formatter:
    if cql_type.cql == "blob":
        return lambda value: "0x" + value.hex()
    format_value = _scalar(cql_type) if isinstance(cql_type, ScalarType) else _composite(cql_type)
    if_empty = "" if isinstance(cql_type, ScalarType) else "null"
    return lambda value: format_value(value) if value else if_empty


def _scalar(cql_type: ScalarType) -> Formatter:
    to_python = cql_type.to_python
    match cql_type.cql:
        case "text" | "ascii":
            return lambda value: escape_text(to_python(value))
        case "float" | "double":
            return lambda value: format_float(to_python(value))
        case "boolean" | "decimal" | "inet":
            return lambda value: str(to_python(value))
        case "timestamp":
            return _timestamp
        case "date":
            return _date
    return cql_type.to_text


def format_float(number: float) -> str:
    """Five decimals for everyday sizes, and five significant digits with an exponent for the others."""
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"
    exponent = int(math.log10(abs(number))) if number else 0
    digits = _FLOAT_DIGITS + exponent + 1 if abs(exponent) < _FLOAT_DIGITS else _FLOAT_DIGITS
    return f"{number:.{digits}g}"


def _date(value: bytes) -> str:
    days = DATE.unpack(value)
    return DATE.to_text(value) if days in PYTHON_DAYS else str(days)


def _timestamp(value: bytes) -> str:
    import datetime

    millis = int.from_bytes(value, signed=True)
    try:
        moment = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC) + datetime.timedelta(milliseconds=millis)
        moment = moment.astimezone(_zone(os.environ.get("TZ", "")))
    except OverflowError:
        return str(millis)
    return f"{moment.year}-{moment:%m-%d %H:%M:%S.%f%z}"


@functools.cache
def _zone(name: str) -> "datetime.tzinfo":
    import datetime

    if name:
        import zoneinfo

        with contextlib.suppress(ValueError, OSError, zoneinfo.ZoneInfoNotFoundError):
            return zoneinfo.ZoneInfo(name)
    return datetime.UTC


def _inner(cql_type: CqlType) -> Formatter:
    show = formatter_for(cql_type)
    if cql_type.cql in _QUOTED_INSIDE:
        return lambda value: quote_string(show(value))
    return show


def _composite(cql_type: CqlType) -> Formatter:
    parts = [_inner(subtype) for subtype in cql_type.subtypes()]
    if isinstance(cql_type, ListType):
        return _listed(cql_type, parts[0])

    def format_value(value: bytes) -> str:
        if isinstance(cql_type, VectorType):
            return "[" + ", ".join(map(parts[0], cql_type.split(value))) + "]"
        if isinstance(cql_type, SetType):
            return "{" + ", ".join(map(parts[0], _ordered(cql_type.element, cql_type.split(value)))) + "}"
        if isinstance(cql_type, MapType):
            entries = dict(cql_type.split(value))
            keys = _ordered(cql_type.key_type, list(entries))
            return "{" + ", ".join(f"{parts[0](key)}: {parts[1](entries[key])}" for key in keys) + "}"
        if isinstance(cql_type, TupleType):
            return "(" + ", ".join(_fields(parts, cql_type.split(value), "None")) + ")"
        if isinstance(cql_type, UserType):
            fields = zip(cql_type.field_names, _fields(parts, cql_type.split(value), "null"), strict=True)
            return "{" + ", ".join(f"{escape_text(name)}: {field}" for name, field in fields) + "}"
        return escape_text(cql_type.to_cql(value))

    return format_value


def _fields(parts: list[Formatter], fields: list[bytes | None], null: str) -> list[str]:
    return [null if field is None else show(field) for show, field in zip(parts, fields, strict=True)]


def _ordered(cql_type: CqlType, items: list[bytes]) -> list[bytes]:
    """cqlsh sorts ids and addresses as they are written, which is not the order in which Cassandra keeps them."""
    order: Callable[[bytes], Any] | None = None
    if cql_type.cql in ("uuid", "timeuuid", "inet"):
        order = formatter_for(cql_type)
    return sorted(items, key=order) if order else items
