"""Python values written as CQL literals."""

from collections.abc import Iterable, Mapping, Set
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.syntax.names import quote_if_needed, quote_string
from ringlet.values.containers import ValueSequence, named_fields, unwrapped
from ringlet.values.digits import format_integer
from ringlet.values.temporal import Date, Duration, Time, Timestamp

MAX_NESTING: Final = 100


def to_literal(value: object) -> str:
    """The literal for a `%s` parameter. A tuple is `(1, 2)`, for a tuple column or `IN`; a named one is a user type.

    Raises InvalidRequest for an object of any other class than those that rows hold and their standard counterparts.
    """
    return _literal(value, 0)


def _literal(value: Any, depth: int) -> str:
    if isinstance(value, str):
        return quote_string(str.__str__(value))  # a subclass may print or replace in its own way
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return format_integer(value)
    if isinstance(value, float):
        return float.__repr__(value).replace("nan", "NaN").replace("inf", "Infinity")
    if isinstance(value, bytes | bytearray | memoryview):
        return "0x" + bytes(value).hex()
    if depth > MAX_NESTING:
        raise InvalidRequest(f"A parameter may nest at most {MAX_NESTING} levels deep")
    if isinstance(value, list | tuple | Set | Mapping):
        return _container(value, depth + 1)
    literal = _temporal(value) or _standard(value)
    if literal is not None:
        return literal
    plain = unwrapped(value)
    if type(plain) is not type(value):
        return _literal(plain, depth + 1)
    raise InvalidRequest(f"Cannot write a value of type {type(value).__name__} as a CQL literal")


def _container(value: Iterable[Any], depth: int) -> str:
    if isinstance(value, Mapping):
        entries = [f"{_literal(key, depth)}: {_literal(item, depth)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    fields = named_fields(value)
    if fields is not None:
        return (
            "{"
            + ", ".join([f"{quote_if_needed(name)}: {_literal(item, depth)}" for name, item in fields.items()])
            + "}"
        )
    items = ", ".join([_literal(item, depth) for item in value])
    if isinstance(value, tuple | ValueSequence):
        return f"({items})"
    return f"[{items}]" if isinstance(value, list) else "{" + items + "}"


def _temporal(value: object) -> str | None:
    import datetime

    if isinstance(value, datetime.datetime):
        value = Timestamp(value)
    elif isinstance(value, datetime.date):
        value = Date(value)
    elif isinstance(value, datetime.time) and value.tzinfo is None:
        value = Time(value)
    elif isinstance(value, datetime.timedelta):
        value = Duration.from_timedelta(value)

    if isinstance(value, Timestamp):
        return format_integer(value.milliseconds)
    if isinstance(value, Date | Time):
        return f"'{value}'"
    if isinstance(value, Duration):
        if min(value.parts()) < 0 < max(value.parts()):
            raise InvalidRequest(f"The parts of {value!r} must be all of the same sign")
        return str(value)
    return None


def _standard(value: object) -> str | None:
    import decimal
    import ipaddress
    import uuid

    if isinstance(value, uuid.UUID):
        return uuid.UUID.__str__(value)
    if isinstance(value, decimal.Decimal):
        return "NaN" if value.is_nan() else decimal.Decimal.__str__(value)
    if isinstance(value, ipaddress.IPv4Address | ipaddress.IPv6Address):
        return quote_string(str(value))
    return None
