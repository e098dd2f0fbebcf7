"""The numeric types of a fixed size, and boolean. `pack` and `unpack` go between wire bytes and Python numbers."""

import math
import re
import struct
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.types import java
from ringlet.types.base import MarshalError
from ringlet.types.json import java_class, java_text, unexpected_json
from ringlet.types.scalar import EMPTY_KEY, FixedSizeType, inverted
from ringlet.types.text import parse_hex
from ringlet.values.digits import format_integer

#: The start of a key, by the first byte of a two's complement number.
_KEY_START: Final = [bytes((1, byte ^ 0x80)) for byte in range(256)]
#: What Java's `trim` removes.
BLANKS: Final = "".join(map(chr, range(33)))
NUMBER_KINDS: Final = frozenset({"INTEGER", "FLOAT"})


def is_integer(text: str) -> bool:
    """Whether Java reads the text as one. Python's `int` would also take blanks, underscores and digits past U+FFFF."""
    is_spelled = text.isdecimal() or (text[1:].isdecimal() and text[0] in "+-")
    return is_spelled and (text.isascii() or max(text) <= "\uffff")


def is_python_integer(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def parse_bounded(text: str, low: int, high: int) -> int | None:
    """The integer that the text spells, if it does and lies from `low` to `high`, which have at most 20 digits."""
    if not is_integer(text):
        return None
    if len(text) > 20:
        digits = text.lstrip("+-0") or "0"
        if len(digits) > 20:
            return None
        text = "-" + digits if text[0] == "-" else digits
    number = int(text)
    return number if low <= number <= high else None


class SignedType(FixedSizeType):
    """A two's complement number of a fixed size."""

    def __init__(self) -> None:
        self.minimum = -(1 << (8 * self.size - 1))
        self.maximum = -self.minimum - 1

    def pack(self, number: int) -> bytes:
        try:
            return number.to_bytes(self.size, signed=True)
        except OverflowError:
            raise MarshalError(f"{format_integer(number)} is out of range for type {self}") from None

    def unpack(self, value: bytes) -> int:
        return int.from_bytes(value, signed=True)

    def key(self, value: bytes) -> bytes:
        return _KEY_START[value[0]] + value[1:] if value else EMPTY_KEY


class IntegerType(SignedType):
    constant_kinds = frozenset({"INTEGER"})
    java_name: str

    def from_json(self, parsed: object) -> bytes:
        if not isinstance(parsed, str) and not self._takes_json(parsed):
            raise unexpected_json(self.json_expectation, parsed)
        return self.from_text(java_text(parsed))

    def _takes_json(self, parsed: object) -> bool:
        return isinstance(parsed, float) or is_python_integer(parsed)

    def _parse(self, text: str) -> bytes:
        number = parse_bounded(text, self.minimum, self.maximum)
        if number is None:
            raise MarshalError(f"Unable to make {self.java_name} from '{text}'")
        return self.pack(number)

    def _format(self, value: bytes) -> str:
        return str(self.unpack(value))

    def _decode(self, value: bytes) -> Any:
        return int.from_bytes(value, signed=True)

    def _encode(self, value: Any) -> bytes | None:
        return self.pack(value) if is_python_integer(value) else None


class TinyintType(IntegerType):
    cql = "tinyint"
    marshal_class = "ByteType"
    code = 0x14
    since_version = 4
    constant_kinds = frozenset({"INTEGER", "HEX"})
    size = 1
    may_be_empty = False
    size_refusal = "Expected 1 byte for a tinyint"
    java_name = "byte"
    json_expectation = "a byte value"

    def from_constant(self, kind: str, text: str) -> bytes:
        return self.validated(parse_hex(text[2:])) if kind == "HEX" else self.from_text(text)

    def to_json(self, value: bytes) -> str:
        if not value:
            raise InvalidRequest("Cassandra cannot give JSON for a zero-length tinyint")
        return super().to_json(value)


class SmallintType(IntegerType):
    cql = "smallint"
    marshal_class = "ShortType"
    code = 0x13
    since_version = 4
    size = 2
    may_be_empty = False
    size_refusal = "Expected 2 bytes for a smallint"
    java_name = "short"
    json_expectation = "a short value"


class IntType(IntegerType):
    cql = "int"
    marshal_class = "Int32Type"
    code = 0x09
    size = packed_size = 4
    size_refusal = "Expected 4 or 0 byte int"
    java_name = "int"
    json_expectation = "an int value"

    def _takes_json(self, parsed: object) -> bool:
        return java_class(parsed) == "java.lang.Integer"


class BigintType(IntegerType):
    cql = "bigint"
    marshal_class = "LongType"
    code = 0x02
    size = 8
    packed_size: int | None = 8
    size_refusal = "Expected 8 or 0 byte long"
    java_name = "long"
    json_expectation = "a bigint value"
    holds = frozenset({"timestamp"})

    def _takes_json(self, parsed: object) -> bool:
        return java_class(parsed) in ("java.lang.Integer", "java.lang.Long")


class CounterType(BigintType):
    cql = "counter"
    marshal_class = "CounterColumnType"
    code = 0x05
    packed_size = None
    holds: frozenset[str] = frozenset()


def split_decimal(text: str) -> tuple[str, int] | None:
    """The signed digits and the scale, if Java reads the text as a BigDecimal."""
    match = re.fullmatch(r"([+-]?)(?=\.?\d)(\d*+)\.?(\d*+)(?:[eE]([+-]?\d+))?", text)
    if not match:
        return None
    exponent = parse_bounded(match[4] or "0", -(2**31), 2**31 - 1)
    if exponent is None or not -(2**31) <= len(match[3]) - exponent < 2**31:
        return None
    return match[1] + match[2] + match[3], len(match[3]) - exponent


class FloatingType(FixedSizeType):
    constant_kinds = NUMBER_KINDS
    layout: struct.Struct

    def pack(self, number: float) -> bytes:
        """Every NaN is written alike."""
        return self.pack_result(number if number == number else math.nan)

    def pack_result(self, number: float) -> bytes:
        """Rounds as Java does: past the type's range lies infinity. A computed NaN keeps the processor's sign."""
        try:
            return self.layout.pack(number)
        except OverflowError:
            return self.layout.pack(math.copysign(math.inf, number))

    def unpack(self, value: bytes) -> float:
        number: float = self.layout.unpack(value)[0]
        return number

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        if value[0] & 0x7F == 0x7F and math.isnan(self.unpack(value)):
            return b"\x01" + b"\xff" * self.size
        return _KEY_START[value[0]] + value[1:] if value[0] < 0x80 else b"\x01" + inverted(value)

    def from_constant(self, kind: str, text: str) -> bytes:
        return self.pack(self._nearest(text))

    def from_json(self, parsed: object) -> bytes:
        if isinstance(parsed, float):
            return self.pack(parsed)
        if not isinstance(parsed, str) and not is_python_integer(parsed):
            raise unexpected_json(self.json_expectation, parsed)
        return self.from_text(java_text(parsed))

    def to_json(self, value: bytes) -> str:
        text = super().to_json(value)
        return "null" if text.endswith(("NaN", "Infinity")) else text

    def _nearest(self, digits: str) -> float:
        """A double that `pack` rounds to the value nearest the decimal digits."""
        return float(digits)

    def _parse(self, text: str) -> bytes:
        trimmed = text.strip(BLANKS)
        if re.fullmatch(r"[+-]?(NaN|Infinity)", trimmed):
            return self.pack(float(trimmed))
        if match := re.fullmatch(r"([+-]?(?=\.?[0-9])[0-9]*+\.?[0-9]*+(?:[eE][+-]?[0-9]+)?)[fFdD]?", trimmed):
            return self.pack(self._nearest(match[1]))
        if match := re.fullmatch(r"(?i)([+-]?0x(?=\.?[0-9a-f])[0-9a-f]*+\.?[0-9a-f]*+p[+-]?[0-9]+)[fd]?", trimmed):
            try:
                return self.pack(float.fromhex(match[1]))
            except OverflowError:
                return self.pack(-math.inf if trimmed[0] == "-" else math.inf)
        raise MarshalError(f"Unable to make {self} from '{text}'")

    def _decode(self, value: bytes) -> Any:
        return self.layout.unpack(value)[0]

    def _encode(self, value: Any) -> bytes | None:
        if not isinstance(value, float) and not is_python_integer(value):
            import decimal

            if not isinstance(value, decimal.Decimal):
                return None
        try:
            return self.layout.pack(float(value))
        except (OverflowError, ValueError):
            raise MarshalError(f"The number is out of range for type {self}") from None


class DoubleType(FloatingType):
    cql = "double"
    marshal_class = "DoubleType"
    code = 0x07
    size = packed_size = 8
    size_refusal = "Expected 8 or 0 byte value for a double"
    json_expectation = "a double value"
    layout = struct.Struct(">d")

    def _format(self, value: bytes) -> str:
        return java.format_double(self.unpack(value))


class FloatType(FloatingType):
    cql = "float"
    marshal_class = "FloatType"
    code = 0x08
    size = packed_size = 4
    size_refusal = "Expected 4 or 0 byte value for a float"
    json_expectation = "a float value"
    layout = struct.Struct(">f")

    def _nearest(self, digits: str) -> float:
        # Rounding twice goes wrong only if the double lies midway between two floats: the digits then decide.
        number = float(digits)
        if not math.isfinite(number) or math.ldexp(number, min(25 - math.frexp(number)[1], 150)) % 2 != 1:
            return number
        import decimal

        side = decimal.Decimal(digits).compare(decimal.Decimal.from_float(number))
        return math.nextafter(number, int(side) * math.inf) if side else number

    def _format(self, value: bytes) -> str:
        return java.format_float(self.unpack(value))


class BooleanType(FixedSizeType):
    cql = "boolean"
    marshal_class = "BooleanType"
    code = 0x04
    constant_kinds = frozenset({"BOOLEAN"})
    size = packed_size = 1
    size_refusal = "Expected 1 or 0 byte value"
    json_expectation = "a boolean value"

    def pack(self, truth: bool) -> bytes:
        return b"\x01" if truth else b"\x00"

    def unpack(self, value: bytes) -> bool:
        return value != b"\x00"

    def canonical(self, value: bytes) -> bytes:
        return self.validated(value) and self.pack(self.unpack(value))

    def key(self, value: bytes) -> bytes:
        return b"\x01" + self.pack(self.unpack(value)) if value else EMPTY_KEY

    def from_text(self, text: str) -> bytes:
        if text.lower() not in ("true", "false", ""):
            raise MarshalError(f"Unable to make boolean from '{text}'")
        return self.pack(text.lower() == "true")

    def from_json(self, parsed: object) -> bytes:
        return self.pack(parsed) if isinstance(parsed, bool) else super().from_json(parsed)

    def to_json(self, value: bytes) -> str:
        if not value:
            raise InvalidRequest("A zero-length boolean cannot be written as JSON")  # Cassandra fails on it
        return super().to_json(value)

    def _format(self, value: bytes) -> str:
        return "true" if self.unpack(value) else "false"

    def _decode(self, value: bytes) -> Any:
        return self.unpack(value)

    def _encode(self, value: Any) -> bytes | None:
        return self.pack(value) if isinstance(value, bool) else None
