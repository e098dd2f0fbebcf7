"""count, sum, avg, min and max. Sums and averages leave out zero-length values, and keep their argument's type."""

import math
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from ringlet.errors import InvalidRequest
from ringlet.query.functions.catalog import current_name
from ringlet.query.functions.function import Accumulator, CallSite, Function, Parameters
from ringlet.query.functions.legacy_timeuuid import announced
from ringlet.query.functions.numbers import NUMBERS, decimal_of, whole_quotient
from ringlet.types.base import CqlType
from ringlet.types.scalars import BIGINT, BLOB, DECIMAL, DOUBLE, FLOAT


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    if name in ("sum", "avg"):
        return _numeric(name)
    if name in ("min", "max"):
        type = Parameters(name, call, ["any"]).infer(0, call.receiver)
        accumulator = partial(accumulator_of, name, type)
        return [
            Function(name, (type,), announced(type, call.arguments[0]), accumulator=accumulator, made_to_measure=True)
        ]
    return [Function(name, () if current_name(name) == "count_rows" else (BLOB,), BIGINT, accumulator=_Count)]


@cache
def _numeric(name: str) -> list[Function]:
    return [Function(name, (type,), type, accumulator=partial(accumulator_of, name, type)) for type in NUMBERS]


def accumulator_of(name: str, type: CqlType) -> Accumulator:
    if name in ("min", "max"):
        return _Extreme(type, name == "max")
    kind = _DecimalTotal if type is DECIMAL else _FloatTotal if type is FLOAT or type is DOUBLE else _WholeTotal
    return kind(type, name == "avg")


class _Count(Accumulator):
    count = 0

    def add(self, values: list[bytes]) -> None:
        self.count += len(values)

    def result(self) -> bytes:
        return BIGINT.pack(self.count)


class _Extreme(Accumulator):
    """Of equal values, such as the decimals 1.0 and 1.00, the first."""

    def __init__(self, type: CqlType, greatest: bool) -> None:
        self.key = type.key
        self.greatest = greatest
        self.best: list[bytes] = []

    def add(self, values: list[bytes]) -> None:
        if values:
            self.best = [(max if self.greatest else min)(self.best + values, key=self.key)]

    def result(self) -> bytes | None:
        return self.best[0] if self.best else None


class _Total(Accumulator):
    """A sum, or an average. Both are 0 for no values."""

    def __init__(self, type: CqlType, average: bool) -> None:
        self.number = NUMBERS[type]
        self.average = average
        self.count = 0

    def numbers(self, values: list[bytes]) -> Sequence[Any]:
        return self.number.decode_all(list(filter(None, values)))


class _WholeTotal(_Total):
    """A sum wraps around; an average does not."""

    total = 0

    def add(self, values: list[bytes]) -> None:
        numbers = self.numbers(values)
        self.total += sum(numbers)
        self.count += len(numbers)

    def result(self) -> bytes:
        return self.number.encode(whole_quotient(self.total, self.count) if self.average and self.count else self.total)


class _DecimalTotal(_Total):
    """An average is kept as it runs, and rounded at every step to the scale of the numbers so far."""

    value: Any = 0

    def add(self, values: list[bytes]) -> None:
        from decimal import ROUND_HALF_EVEN, Decimal

        from ringlet.query.functions.decimals import exact_sum, quotient, scale

        value = Decimal(self.value)
        try:
            for number in self.numbers(values):
                self.count += 1
                if self.average:
                    gap = exact_sum(number, value.copy_negate())
                    number = quotient(gap, Decimal(self.count), scale(gap), ROUND_HALF_EVEN)
                value = exact_sum(value, number)
        except ArithmeticError as error:
            raise InvalidRequest(str(error)) from None
        self.value = value

    def result(self) -> bytes:
        return self.number.encode(self.value)


class _FloatTotal(_Total):
    """Kahan's compensated sum, in doubles. An average goes on in decimals once the sum overflows."""

    total = 0.0
    compensation = 0.0
    plain_total = 0.0
    overflowed: Any = None

    def add(self, values: list[bytes]) -> None:
        for number in self.numbers(values):
            self.count += 1
            if self.overflowed is not None:
                self._add_decimal(number)
                continue
            self.plain_total += number
            before, corrected = self.total, number - self.compensation
            self.total += corrected
            self.compensation = (self.total - before) - corrected
            if self.average and math.isinf(self.total) and math.isfinite(number) and math.isfinite(before):
                self.overflowed = decimal_of(before)
                self._add_decimal(number)

    def _add_decimal(self, number: float) -> None:
        from ringlet.query.functions.decimals import exact_sum

        if not math.isfinite(number):
            raise InvalidRequest("An average that has overflowed cannot take in NaN or Infinity")
        self.overflowed = exact_sum(self.overflowed, decimal_of(number))

    def result(self) -> bytes:
        if self.overflowed is not None:
            from decimal import ROUND_HALF_EVEN, Decimal

            from ringlet.query.functions.decimals import quotient, scale

            mean = quotient(self.overflowed, Decimal(self.count), scale(self.overflowed), ROUND_HALF_EVEN)
            return self.number.encode(float(mean))
        total = self.total + self.compensation
        if math.isnan(total) and math.isinf(self.plain_total):
            total = self.plain_total
        return self.number.encode(total / self.count if self.average and self.count else total)
