"""The operators: on numbers, on a time and a duration, and `+` on text."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Final

from ringlet.errors import FunctionFailure, InvalidRequest
from ringlet.query.functions.catalog import NEGATION, OPERATORS, SYMBOLS
from ringlet.query.functions.function import CallSite, Function, Scalar, skipping_empty
from ringlet.query.functions.numbers import NUMBERS, Floating, decimal_of, float_quotient, whole_quotient
from ringlet.types.base import CqlType
from ringlet.types.scalars import (
    ASCII,
    BIGINT,
    COUNTER,
    DATE,
    DECIMAL,
    DOUBLE,
    DURATION,
    FLOAT,
    INT,
    SMALLINT,
    TEXT,
    TIMESTAMP,
    TINYINT,
    VARINT,
)

_Operation = Callable[[Any, Any], Any]

#: Each type's rank by width. A result is as wide as the wider operand, and has a fraction if either has.
_WIDTH: Final[dict[CqlType, int]] = {
    TINYINT: 0,
    SMALLINT: 1,
    INT: 2,
    FLOAT: 2,
    BIGINT: 3,
    COUNTER: 3,
    DOUBLE: 3,
    VARINT: 4,
    DECIMAL: 4,
}
_WHOLE: Final = (TINYINT, SMALLINT, INT, BIGINT, VARINT)
_FRACTIONAL: Final = (FLOAT, FLOAT, FLOAT, DOUBLE, DECIMAL)
_RING: Final[dict[str, _Operation]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    return _negations() if name == NEGATION else _operations(name)


def addition_of(type: CqlType) -> Scalar | None:
    """`+` on two values of one type."""
    return next((each.run for each in _operations(OPERATORS["+"]) if each.argument_types == (type, type)), None)


@cache
def _negations() -> list[Function]:
    return [Function(NEGATION, (type,), type, skipping_empty(_negation(type))) for type in NUMBERS]


def _negation(type: CqlType) -> Scalar:
    number = NUMBERS[type]
    negate = operator.methodcaller("copy_negate") if type is DECIMAL else operator.neg
    return lambda value: number.encode(negate(number.decode(value)))


@cache
def _operations(name: str) -> list[Function]:
    symbol = SYMBOLS[name]
    made: list[tuple[CqlType, CqlType, CqlType, Scalar]] = []
    for left in NUMBERS:
        for right in NUMBERS:
            ranks = _FRACTIONAL if left in _FRACTIONAL or right in _FRACTIONAL else _WHOLE
            result = ranks[max(_WIDTH[left], _WIDTH[right])]
            made.append((left, right, result, _on_numbers(symbol, left, right, result)))
    if symbol in "+-":
        made += [(type, DURATION, type, _on_time(type, 1 if symbol == "+" else -1)) for type in (TIMESTAMP, DATE)]
    functions = [
        Function(name, (left, right), result, _reporting(name, left, right, run)) for left, right, result, run in made
    ]
    if symbol == "+":
        functions += [
            Function(name, (left, right), ASCII if left is right is ASCII else TEXT, _concatenate)
            for left in (ASCII, TEXT)
            for right in (ASCII, TEXT)
        ]
    return functions


def _reporting(name: str, left_type: CqlType, right_type: CqlType, run: Scalar) -> Scalar:
    def reporting(left: bytes | None, right: bytes | None) -> bytes | None:
        try:
            return run(left, right) if left and right else None
        except (ArithmeticError, InvalidRequest) as error:
            message = f"the operation '{left_type} {SYMBOLS[name]} {right_type}' failed: {error}"
            raise FunctionFailure(message, "system", name, [left_type.cql, right_type.cql]) from None

    return reporting


def _concatenate(left: bytes | None, right: bytes | None) -> bytes | None:
    return None if left is None or right is None else left + right


def _on_time(type: CqlType, sign: int) -> Scalar:
    def run(time: bytes, duration: bytes) -> bytes:
        from ringlet.query.functions.time import shifted

        return shifted(type, time, duration, sign)

    return run


def _on_numbers(symbol: str, left_type: CqlType, right_type: CqlType, result_type: CqlType) -> Scalar:
    read_left, read_right, result = NUMBERS[left_type].decode, NUMBERS[right_type].decode, NUMBERS[result_type]
    if result_type is DECIMAL:
        return lambda left, right: result.encode(
            _on_decimals(symbol, _as_decimal(left_type, left), _as_decimal(right_type, right))
        )
    if isinstance(result, Floating):
        compute = _RING.get(symbol) or (float_quotient if symbol == "/" else _float_remainder)
        convert = result.convert
        return lambda left, right: result.encode(compute(convert(read_left(left)), convert(read_right(right))))
    compute = _RING.get(symbol) or _whole_division(symbol, "BigInteger divide" if result_type is VARINT else "/")
    return lambda left, right: result.encode(compute(read_left(left), read_right(right)))


def _float_remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and not math.isinf(left) else math.nan


def _whole_division(symbol: str, what: str) -> _Operation:
    def divide(left: int, right: int) -> int:
        if not right:
            raise ArithmeticError(f"{what} by zero")
        quotient = whole_quotient(left, right)
        return quotient if symbol == "/" else left - quotient * right

    return divide


def _as_decimal(type: CqlType, value: bytes) -> Any:
    """Even an int or a bigint goes by way of a double, so that `1` counts as `1.0`."""
    from decimal import Decimal

    number = NUMBERS[type].decode(value)
    return Decimal(number) if type is DECIMAL or type is VARINT else decimal_of(float(number))


def _on_decimals(symbol: str, left: Any, right: Any) -> Any:
    from ringlet.query.functions.decimals import OPERATIONS

    return OPERATIONS[symbol](left, right)
