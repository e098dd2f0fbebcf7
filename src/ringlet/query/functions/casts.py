"""`CAST(value AS type)`, which calls `cast_as_type`."""

from collections.abc import Sequence
from functools import cache

from ringlet.query.functions import time
from ringlet.query.functions.catalog import current_name
from ringlet.query.functions.function import CallSite, Function, Scalar, refusing_failures, skipping_empty
from ringlet.query.functions.numbers import NUMBERS
from ringlet.types.base import CqlType
from ringlet.types.java import format_decimal
from ringlet.types.scalars import (
    ASCII,
    BOOLEAN,
    DATE,
    DECIMAL,
    FLOAT,
    INET,
    NATIVE,
    TEXT,
    TIME,
    TIMESTAMP,
    TIMEUUID,
    UUID,
)


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    return _casts(current_name(name))


@cache
def _casts(name: str) -> list[Function]:
    target = NATIVE[name.removeprefix("cast_as_")]
    runs: dict[CqlType, Scalar]
    if target in NUMBERS:
        runs = {source: _between_numbers(source, target) for source in NUMBERS}
    elif target is DATE or target is TIMESTAMP:
        runs = {source: time.conversion(source, target) for source in (TIMEUUID, TIMESTAMP, DATE)}
    else:
        printable = (*NUMBERS, BOOLEAN, INET, TIMEUUID, UUID, TIMESTAMP, DATE, TIME)
        runs = {source: _to_text(source) for source in printable}
    casts = [Function(name, (source,), target, skipping_empty(run)) for source, run in runs.items() if source != target]
    return [*casts, Function(name, (ASCII,), TEXT, lambda value: value)] if target is TEXT else casts


def _between_numbers(source: CqlType, target: CqlType) -> Scalar:
    if source is FLOAT and target is DECIMAL:
        return lambda value: DECIMAL.from_text(FLOAT.to_text(value))
    decode, encode = NUMBERS[source].decode, NUMBERS[target].encode
    return refusing_failures(lambda value: encode(decode(value)))


def _to_text(source: CqlType) -> Scalar:
    if source is DECIMAL:
        return lambda value: format_decimal(*DECIMAL.unpack(value)).encode()
    return lambda value: source.to_text(value).encode()
