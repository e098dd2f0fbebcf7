"""The type that a constant takes when it has the choice."""

from ringlet.syntax.tree import Constant
from ringlet.types.base import CqlType
from ringlet.types.scalars import (
    ASCII,
    BIGINT,
    BOOLEAN,
    DECIMAL,
    DOUBLE,
    DURATION,
    INT,
    TEXT,
    TIMEUUID,
    TINYINT,
    UUID,
    VARINT,
)

_UUID_VERSION_AT = 14
_LONGEST_BIGINT = len("-9223372036854775808")


def preferred_type(constant: Constant) -> CqlType:
    kind, text = constant.kind, constant.text
    if kind == "STRING":
        return ASCII if text.isascii() else TEXT
    if kind == "INTEGER":
        return _narrowest_integer(text)
    if kind == "FLOAT":
        return DOUBLE if _survives_as_double(text) else DECIMAL
    if kind == "UUID":
        return TIMEUUID if text[_UUID_VERSION_AT] == "1" else UUID
    if kind == "HEX":
        return TINYINT  # Not blob: to Cassandra, to_json(0x01) is '1'.
    return BOOLEAN if kind == "BOOLEAN" else DURATION


def _narrowest_integer(text: str) -> CqlType:
    digits = text.lstrip("-0") or "0"
    if len(digits) > _LONGEST_BIGINT:
        return VARINT
    number = int(digits)
    bits = (number - 1 if text[0] == "-" and number else number).bit_length()
    return INT if bits < 32 else BIGINT if bits < 64 else VARINT


def _survives_as_double(text: str) -> bool:
    from decimal import Decimal

    return text[-1].isalpha() or Decimal(text) == Decimal(repr(float(text)))
