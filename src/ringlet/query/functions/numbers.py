"""The numeric types as Java's numbers: how each takes in a number of another kind, and overflows."""

import math
import struct
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

from ringlet.types.base import CqlType
from ringlet.types.java import format_double, round_to_float
from ringlet.types.numbers import FloatingType, SignedType
from ringlet.types.scalars import BIGINT, COUNTER, DECIMAL, DOUBLE, FLOAT, INT, SMALLINT, TINYINT, VARINT
from ringlet.values.digits import format_integer

if TYPE_CHECKING:
    from decimal import Decimal


def wrapped(number: int, bits: int) -> int:
    """The low bits, in two's complement."""
    half = 1 << bits - 1
    return (number + half & 2 * half - 1) - half


def saturated(number: float, bits: int) -> int:
    """Java's cast of a double to an int or a long."""
    limit = 1 << bits - 1
    return 0 if math.isnan(number) else int(max(-limit, min(limit - 1, number)))


def whole_quotient(left: int, right: int) -> int:
    """Rounds toward zero."""
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def float_quotient(left: float, right: float) -> float:
    if right:
        return left / right
    return math.copysign(math.inf, right) * left


def decimal_of(number: float) -> "Decimal":
    """The digits that Java prints for the double, trailing `.0` included."""
    from decimal import Decimal

    if not math.isfinite(number):
        kind = "A NaN" if math.isnan(number) else "An infinite number"
        raise ArithmeticError(f"{kind} cannot be converted into a decimal")
    return Decimal(format_double(number))


class Number:
    """`decode` gives an int, a float or a Decimal. `encode` takes any of them, and narrows it as a Java cast does."""

    decode: Callable[[bytes], Any]

    def decode_all(self, values: list[bytes]) -> Sequence[Any]:
        """None of the values may be empty."""
        return list(map(self.decode, values))

    def encode(self, number: Any) -> bytes:
        raise NotImplementedError


def _as_integer(number: Any, bits: int) -> int:
    if isinstance(number, float):
        return saturated(number, max(bits, 32))
    if not isinstance(number, int) and (number.adjusted() < 0 or number.as_tuple().exponent >= bits):
        return 0  # a fraction, or a multiple of 2 ** bits: no need to write out a huge exponent
    return int(number)


class Integer(Number):
    def __init__(self, type: SignedType) -> None:
        self.decode = type.unpack
        self._size = type.size
        self._code = {1: "b", 2: "h", 4: "i", 8: "q"}[type.size]

    def decode_all(self, values: list[bytes]) -> Sequence[Any]:
        return struct.unpack(f">{len(values)}{self._code}", b"".join(values))

    def encode(self, number: Any) -> bytes:
        bits = 8 * self._size
        return (_as_integer(number, bits) & (1 << bits) - 1).to_bytes(self._size)


class Floating(Number):
    def __init__(self, type: FloatingType) -> None:
        self.decode = type.unpack
        self._type = type

    def encode(self, number: Any) -> bytes:
        if isinstance(number, float):
            return self._type.pack_result(number)
        # By way of the digits, since a float made from a double is rounded twice.
        digits = format_integer(number) if isinstance(number, int) else str(number)
        return self._type.from_text(digits if number else "0")

    def convert(self, number: float) -> float:
        """`number` is at most 64 bits wide."""
        if self._type is DOUBLE:
            return float(number)
        return round_to_float(number) if float(number) == number else self._type.unpack(self.encode(number))


class Varint(Number):
    def __init__(self) -> None:
        self.decode = VARINT.unpack

    def encode(self, number: Any) -> bytes:
        return VARINT.pack(number if isinstance(number, int) else wrapped(_as_integer(number, 64), 64))


class BigDecimal(Number):
    def __init__(self) -> None:
        self.decode = DECIMAL.to_python

    def encode(self, number: Any) -> bytes:
        return DECIMAL.from_python(decimal_of(number) if isinstance(number, float) else number)


NUMBERS: Final[dict[CqlType, Number]] = {
    **{type: Integer(type) for type in (TINYINT, SMALLINT, INT, BIGINT, COUNTER)},
    FLOAT: Floating(FLOAT),
    DOUBLE: Floating(DOUBLE),
    VARINT: Varint(),
    DECIMAL: BigDecimal(),
}
