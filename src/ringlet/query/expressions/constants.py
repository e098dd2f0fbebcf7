"""The type that a constant takes when it has the choice, and what a tuple makes of one."""

import re

from ringlet.errors import InvalidRequest
from ringlet.syntax.tree import Constant
from ringlet.types.base import CqlType
from ringlet.types.composite import RecordType
from ringlet.types.java import format_double
from ringlet.types.scalar import ScalarType
from ringlet.types.scalars import (
    ASCII,
    BIGINT,
    BLOB,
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

    return text[-1].isalpha() or Decimal(text) == Decimal(format_double(float(text)))


def tuple_from_constant(type: RecordType, constant: Constant) -> bytes:
    """A tuple takes any constant: its bytes in hex, or else its fields between colons, with `@` for null."""
    if constant.kind == "HEX":
        return type.validated(BLOB.from_constant("HEX", constant.text))
    return _from_text(type, constant.text)


def _from_text(type: CqlType, text: str) -> bytes:
    if isinstance(type, ScalarType):
        return type.from_text(text)
    if not isinstance(type, RecordType):
        return type.validated(BLOB.from_text(text))
    fields = re.split(r"(?<!\\):", text) if text else []
    if len(fields) > len(type.field_types):
        raise InvalidRequest(
            f"Invalid tuple literal: too many elements. "
            f"Type {type} expects {len(type.field_types)} but got {len(fields)}"
        )
    return type.join(
        [
            None if field == "@" else _from_text(kind, re.sub(r"\\([:@])", r"\1", field))
            for kind, field in zip(type.field_types, fields, strict=False)
        ]
    )
