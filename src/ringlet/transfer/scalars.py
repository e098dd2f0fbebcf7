"""Values of the types without parameters as text, and back, with nothing lost.

A value that no ordinary text spells, such as an int of zero length, is written as CQL would: `blob_as_int(0x)`.
Text that is not sound UTF-8, which Cassandra can hold, travels as Python's escaped surrogates.
"""

import math
import re
from collections.abc import Callable
from typing import Final, Self

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.transfer import dates
from ringlet.transfer.errors import BadValue
from ringlet.transfer.numbers import standard_number, styled_number
from ringlet.transfer.options import Options
from ringlet.types.base import CqlType
from ringlet.types.big_numbers import DecimalType, VarintType
from ringlet.types.numbers import FloatingType, IntegerType
from ringlet.types.scalar import ScalarType
from ringlet.types.scalars import BLOB, BOOLEAN, DOUBLE
from ringlet.types.text import TextType
from ringlet.values.literals import to_literal

Reader = Callable[[str], bytes | None]
Writer = Callable[[bytes], str]
#: What a reader raises.
BAD_VALUE: Final = (BadValue, InvalidRequest, UnicodeEncodeError)
NUMBERS: Final = (IntegerType, VarintType, FloatingType, DecimalType)

#: What stands for null where it can be nothing else, in lower case.
_NULLS: Final = frozenset({"", "null", "\\n"})
_AS_BLOB: Final = re.compile(r"blob_as_[a-z]+\(0x([0-9a-f]*)\)")
_TRUTHS: Final = {"true": True, "yes": True, "y": True, "t": True, "1": True}
_FALSEHOODS: Final = {"false": False, "no": False, "n": False, "f": False, "0": False}


class Style(Struct, frozen=True):
    """How a file spells its values."""

    #: None if it is not known. A point is then taken as in CQL, unless `doubts_point`.
    decimal_mark: str | None = None
    doubts_point: bool = False
    grouping: str = ""
    booleans: tuple[str, str] = ("True", "False")
    date_pattern: str | None = None
    day_first: bool | None = None
    float_digits: int | None = None
    double_digits: int | None = None

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(
            decimal_mark=options.decimalsep or {"": None, ".": ","}.get(options.thousandssep, "."),
            grouping=options.thousandssep,
            booleans=options.boolstyle,
            date_pattern=options.datetimeformat,
            float_digits=options.floatprecision,
            double_digits=options.doubleprecision,
        )


def scalar_reader(cql_type: ScalarType, style: Style) -> Reader:
    """Text is taken as it is. Around any other value blanks are ignored, and blanks alone are null."""
    if isinstance(cql_type, TextType):
        return _read_ascii if cql_type.cql == "ascii" else _read_text
    parse = _parser(cql_type, style)

    def read(text: str) -> bytes | None:
        text = text.strip()
        try:
            return parse(text) if text else None
        except BAD_VALUE:
            if match := _AS_BLOB.fullmatch(text):
                return cql_type.validated(BLOB.from_text(match[1]))
            if is_null(text):
                return None
            raise

    return read


def is_null(text: str) -> bool:
    return text.strip().lower() in _NULLS


def scalar_writer(cql_type: ScalarType, style: Style) -> Writer:
    if isinstance(cql_type, TextType):
        return _write_text
    if cql_type is BLOB:
        return BLOB.to_cql
    spell = _speller(cql_type, style)
    if isinstance(cql_type, NUMBERS) and (style.grouping or style.decimal_mark not in (None, ".")):
        plain, mark = spell, style.decimal_mark or "."

        def spell(value: bytes) -> str:
            return styled_number(plain(value), mark, style.grouping)

    is_ordinary = _test_of_ordinary(cql_type)
    return lambda value: spell(value) if value and is_ordinary(value) else f"blob_as_{cql_type}(0x{value.hex()})"


def _read_text(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _read_ascii(text: str) -> bytes:
    if not text.isascii():
        raise BadValue(f"'{text}' has characters that type ascii cannot hold")
    return text.encode()


def _write_text(value: bytes) -> str:
    return value.decode("utf-8", "surrogateescape")


def _parser(cql_type: ScalarType, style: Style) -> Callable[[str], bytes]:
    if isinstance(cql_type, IntegerType | VarintType):
        return _whole_number_parser(cql_type, style)
    if isinstance(cql_type, FloatingType | DecimalType):
        return _fraction_parser(cql_type, style)
    match cql_type.cql:
        case "boolean":
            return _boolean_parser(style)
        case "blob":
            return _parse_blob
        case "date":
            return lambda text: dates.read_date(text, style.date_pattern, style.day_first)
        case "time":
            return dates.read_time
        case "timestamp":
            return lambda text: dates.read_timestamp(text, style.date_pattern, style.day_first)
        case "uuid" | "timeuuid":
            return lambda text: cql_type.from_text(text.strip("{}") or text)
    return cql_type.from_text


def _whole_number_parser(cql_type: ScalarType, style: Style) -> Callable[[str], bytes]:
    mark = style.decimal_mark or (None if style.doubts_point else ".")

    def parse(text: str) -> bytes:
        if not text.isdigit():
            # Any other fraction is refused below, but 1.000 would pass for 1 where it means a thousand.
            own_mark = style.decimal_mark if text.endswith(".000") else mark
            text = re.sub(r"(?<=[0-9])\.0+$", "", standard_number(text, own_mark, style.grouping))
        try:
            return cql_type.from_text(text)
        except InvalidRequest:
            raise BadValue(f"'{text}' is not a whole number that type {cql_type} can hold") from None

    return parse


def _fraction_parser(cql_type: FloatingType | DecimalType, style: Style) -> Callable[[str], bytes]:
    trusts_point = style.decimal_mark == "." or not (style.decimal_mark or style.doubts_point)
    # Java's own parser would also take `5d`, `0x1p3`, and digits beyond the type's range.
    plain = re.compile(r"[+-]?(?=\.?[0-9])[0-9]*+\.?[0-9]*+(?:[eE][+-]?[0-9]+)?").fullmatch

    def parse(text: str) -> bytes:
        number = text
        if (trusts_point and plain(text)) or plain(number := standard_number(text, style.decimal_mark, style.grouping)):
            value = cql_type.from_constant("FLOAT", number)
            if isinstance(cql_type, FloatingType) and math.isinf(cql_type.unpack(value)):
                raise BadValue(f"'{text}' is out of range for type {cql_type}")
            return value
        if isinstance(cql_type, FloatingType) and re.fullmatch(r"(?ai)[+-]?(nan|inf|infinity)", number):
            return cql_type.pack(float(number))
        raise BadValue(f"'{text}' is not a number")

    return parse


def _boolean_parser(style: Style) -> Callable[[str], bytes]:
    true, false = style.booleans
    words = _TRUTHS | _FALSEHOODS | {true.lower(): True, false.lower(): False}

    def parse(text: str) -> bytes:
        if text.lower() not in words:
            raise BadValue(f"'{text}' is neither {true} nor {false}; BOOLSTYLE can name other words")
        return BOOLEAN.pack(words[text.lower()])

    return parse


def _parse_blob(text: str) -> bytes:
    if text[:2] not in ("0x", "0X", "\\x"):
        raise BadValue(f"'{text}' is not a blob such as 0xcafe")
    return BLOB.from_text(text[2:])


def _speller(cql_type: ScalarType, style: Style) -> Writer:
    if isinstance(cql_type, FloatingType):
        digits = style.double_digits if cql_type is DOUBLE else style.float_digits
        if digits is not None:
            return lambda value: to_literal(round(cql_type.unpack(value), digits))
    if isinstance(cql_type, IntegerType):
        return lambda value: str(int.from_bytes(value, signed=True))
    match cql_type.cql:
        case "double":
            return lambda value: to_literal(DOUBLE.unpack(value))
        case "boolean":
            return lambda value: style.booleans[not BOOLEAN.unpack(value)]
        case "timestamp":
            return lambda value: dates.write_timestamp(value, style.date_pattern)
        case "inet":
            return cql_type.to_python
        case "duration":
            return cql_type.to_cql
    return cql_type.to_text


def _test_of_ordinary(cql_type: ScalarType) -> Callable[[bytes], object]:
    """Whether a value that is not empty is the one that its text reads back as."""
    if isinstance(cql_type, FloatingType):
        return lambda value: value[0] & 0x7F != 0x7F or cql_type.pack(cql_type.unpack(value)) == value
    match cql_type.cql:
        case "boolean" | "varint" | "inet" | "duration":
            return lambda value: cql_type.canonical(value) == value
        case "decimal":
            # Near the lowest scale, the exponent of the text would not fit in 32 bits.
            return lambda value: len(value) > 4 and value[0] != 0x80 and cql_type.canonical(value) == value
        case "time":
            return lambda value: cql_type.to_cql(value).startswith("'")
    return len


def is_dated(cql_type: CqlType) -> bool:
    return cql_type.cql in ("date", "timestamp")


def is_text(cql_type: CqlType) -> bool:
    return isinstance(cql_type, TextType)
