"""varint and decimal, whose size is bounded only by `values.digits.MAX_DIGITS`."""

import math
from typing import Any

from ringlet.errors import InvalidRequest
from ringlet.types import java
from ringlet.types.base import MarshalError
from ringlet.types.json import java_text
from ringlet.types.numbers import NUMBER_KINDS, is_integer, is_python_integer, split_decimal
from ringlet.types.scalar import EMPTY_KEY, ScalarType, inverted
from ringlet.values.digits import MAX_INTEGER_BYTES, format_integer, parse_integer, too_many_digits


def _pack_varint(number: int) -> bytes:
    size = (~number if number < 0 else number).bit_length() // 8 + 1
    if size > MAX_INTEGER_BYTES:
        raise too_many_digits()
    return number.to_bytes(size, signed=True)


class VarintType(ScalarType):
    cql = "varint"
    marshal_class = "IntegerType"
    code = 0x0E
    constant_kinds = frozenset({"INTEGER"})
    holds = frozenset({"int", "bigint", "timestamp"})

    def pack(self, number: int) -> bytes:
        return _pack_varint(number)

    def unpack(self, value: bytes) -> int:
        return int.from_bytes(value, signed=True)

    def validated(self, value: bytes) -> bytes:
        if len(value) > MAX_INTEGER_BYTES:
            raise too_many_digits()
        return value

    def canonical(self, value: bytes) -> bytes:
        return self.validated(value) and self.pack(self.unpack(value))

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        number = self.unpack(value)
        shortest = _pack_varint(number)
        return b"\x01" + (2**31 + (-len(shortest) if number < 0 else len(shortest))).to_bytes(4) + shortest

    def from_json(self, parsed: object) -> bytes:
        text = java_text(parsed)
        if not is_integer(text):
            raise MarshalError(f"Value '{text}' is not a valid representation of a varint value")
        return self._parse(text)

    def _parse(self, text: str) -> bytes:
        if not is_integer(text):
            raise MarshalError(f"unable to make int from '{text}'")
        return _pack_varint(parse_integer(text))

    def _format(self, value: bytes) -> str:
        return format_integer(self.unpack(value))

    def _decode(self, value: bytes) -> Any:
        return self.unpack(value)

    def _encode(self, value: Any) -> bytes | None:
        return _pack_varint(value) if is_python_integer(value) else None


class DecimalType(ScalarType):
    """The number `unscaled * 10 ** -scale`."""

    cql = "decimal"
    marshal_class = "DecimalType"
    code = 0x06
    constant_kinds = NUMBER_KINDS

    def pack(self, unscaled: int, scale: int) -> bytes:
        if not -(2**31) <= scale < 2**31:
            raise InvalidRequest("The scale of a decimal must fit in 32 bits")
        return scale.to_bytes(4, signed=True) + _pack_varint(unscaled)

    def unpack(self, value: bytes) -> tuple[int, int]:
        """`unscaled` and `scale`."""
        return int.from_bytes(value[4:], signed=True), int.from_bytes(value[:4], signed=True)

    def validated(self, value: bytes) -> bytes:
        if 0 < len(value) < 4:
            raise MarshalError(f"Expected 0 or at least 4 bytes ({len(value)})")
        if len(value) > 4 + MAX_INTEGER_BYTES:
            raise too_many_digits()
        return value

    def canonical(self, value: bytes) -> bytes:
        if len(value) == 4:
            raise MarshalError("A decimal needs at least one byte after its scale")
        return self.validated(value) and self.pack(*self.unpack(value))

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        unscaled, scale = self.unpack(value)
        if not unscaled:
            return b"\x01\x01"
        digits = format_integer(abs(unscaled))
        magnitude = (2**39 + len(digits) - scale).to_bytes(5) + digits.rstrip("0").encode() + b"\x00"
        return b"\x01\x02" + magnitude if unscaled > 0 else b"\x01\x00" + inverted(magnitude)

    def from_json(self, parsed: object) -> bytes:
        try:
            return self.from_text(java_text(parsed))
        except MarshalError:
            raise MarshalError(
                f"Value '{java_text(parsed)}' is not a valid representation of a decimal value"
            ) from None

    def to_json(self, value: bytes) -> str:
        return super().to_json(self.canonical(value))

    def to_cql(self, value: bytes) -> str:
        text = self.to_text(value)
        return text if text and not math.isinf(float(text)) else self._as_blob(value)

    def _parse(self, text: str) -> bytes:
        parts = split_decimal(text)
        if parts is None:
            raise MarshalError(f"unable to make BigDecimal from '{text}'")
        return self.pack(parse_integer(parts[0]), parts[1])

    def _format(self, value: bytes) -> str:
        return java.format_decimal(*self.unpack(value))

    def _decode(self, value: bytes) -> Any:
        import decimal

        return decimal.Decimal(self._format(value))

    def _encode(self, value: Any) -> bytes | None:
        import decimal

        if is_python_integer(value):
            return self.pack(value, 0)
        if isinstance(value, float):
            return self._parse(float.__repr__(value))
        return self._parse(str(value)) if isinstance(value, decimal.Decimal | str) else None
