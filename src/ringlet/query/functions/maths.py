"""abs, exp, log, log10 and round. Each returns the type of its argument, so `log(10)` is 2."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, partial
from typing import Any, Final

from ringlet.query.functions import decimals
from ringlet.query.functions.function import CallSite, Function, refusing_failures, skipping_empty
from ringlet.query.functions.numbers import NUMBERS, saturated
from ringlet.types.base import CqlType
from ringlet.types.scalars import DECIMAL, DOUBLE, FLOAT, VARINT


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    return _overloads(name)


@cache
def _overloads(name: str) -> list[Function]:
    return [_function(name, type) for type in NUMBERS]


def _function(name: str, type: CqlType) -> Function:
    number, compute = NUMBERS[type], _computation(name, type)
    run = refusing_failures(lambda value: number.encode(compute(number.decode(value))))
    return Function(name, (type,), type, skipping_empty(run))


def _computation(name: str, type: CqlType) -> Callable[[Any], Any]:
    if type is DECIMAL:
        return _ON_DECIMALS[name]
    if name == "abs":
        return abs
    if name == "round":
        return partial(_round, 64 if type is DOUBLE else 32) if type is DOUBLE or type is FLOAT else int
    if type is VARINT:
        return lambda number: decimals.truncated(_ON_DECIMALS[name](Decimal(number)))
    return _exp if name == "exp" else partial(_logarithm, math.log if name == "log" else math.log10)


_ON_DECIMALS: Final[dict[str, Callable[[Decimal], Decimal]]] = {
    "abs": Decimal.copy_abs,
    "exp": decimals.exp,
    "log": decimals.log,
    "log10": decimals.log10,
    "round": decimals.rounded,
}


def _round(bits: int, number: float) -> float:
    """Halves go up, and the result passes through an int or a long."""
    if math.isfinite(number):
        whole = math.floor(number)
        number = float(whole + (number - whole >= 0.5))
    return float(saturated(number, bits))


def _exp(number: float) -> float:
    try:
        return math.exp(number)
    except OverflowError:
        return math.inf


def _logarithm(log: Callable[[float], float], number: float) -> float:
    if number > 0:
        return log(float(number))
    return -math.inf if number == 0 else math.nan
