"""Each scalar type as a pair of functions: bytes to a literal, and the literal back to bytes."""

import ipaddress
import math
import re
import struct
import uuid
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from devtools.wire import notation

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
DAY_ZERO = 2**31 - date(1970, 1, 1).toordinal()
MILLISECOND = timedelta(milliseconds=1)
SECOND = 10**9
MONTHS = {"y": 12, "mo": 1}
DAYS = {"w": 7, "d": 1}
NANOSECONDS = {"h": 3600 * SECOND, "m": 60 * SECOND, "s": SECOND, "ms": 10**6, "us": 1000, "ns": 1}
ESCAPES = {"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
UNESCAPES = {escape: char for char, escape in ESCAPES.items()}


class Scalar(NamedTuple):
    show: Callable[[bytes], str]
    parse: Callable[[str], bytes]


def escape(text: str) -> str:
    """`text` on one line, with nothing invisible in it."""
    if text.isprintable() and "\\" not in text:
        return text
    return "".join(ESCAPES.get(char) or (char if char.isprintable() else f"\\u{{{ord(char):x}}}") for char in text)


def unquote(literal: str) -> str:
    if not literal.startswith("'"):
        raise ValueError("expected a quoted string")
    return re.sub(
        r"\\[\\ntr]|\\u\{([0-9a-f]+)\}",
        lambda match: chr(int(match[1], 16)) if match[1] else UNESCAPES[match[0]],
        literal[1:-1].replace("''", "'"),
    )


def _show_text(data: bytes) -> str:
    return "'" + escape(data.decode()).replace("'", "''") + "'"


def _show_integer(data: bytes) -> str:
    return str(Decimal(int.from_bytes(data, signed=True)))  # str(int) has a limit on digits


def _integer(size: int) -> Scalar:
    return Scalar(_show_integer, lambda literal: int(literal).to_bytes(size, signed=True))


def _varint(number: int) -> bytes:
    return number.to_bytes(max(number, ~number).bit_length() // 8 + 1, signed=True)


def _show_decimal(data: bytes) -> str:
    sign, digits, _ = Decimal(int.from_bytes(data[4:], signed=True)).as_tuple()
    return str(Decimal((sign, digits, -int.from_bytes(data[:4], signed=True))))


def _parse_decimal(literal: str) -> bytes:
    sign, digits, exponent = Decimal(literal).as_tuple()
    return notation.integer(-int(exponent)) + _varint(int(Decimal((sign, digits, 0))))


def _floating(layout: str) -> Scalar:
    def parse(literal: str) -> bytes:
        return struct.pack(layout, float(literal))

    def show(data: bytes) -> str:
        (number,) = struct.unpack(layout, data)
        if not math.isfinite(number):
            return repr(number).replace("nan", "NaN").replace("inf", "Infinity")
        for digits in (6, 7, 8, 9) if layout == ">f" else ():
            rounded = float(f"{number:.{digits}g}")
            if abs(rounded) < 3.4028235677973366e38 and struct.pack(layout, rounded) == data:
                return repr(rounded)
        return repr(number)

    return Scalar(show, parse)


def _show_timestamp(data: bytes) -> str:
    milliseconds = int.from_bytes(data, signed=True)
    try:
        moment = EPOCH + milliseconds * MILLISECOND
    except OverflowError:
        return str(milliseconds)
    return f"'{moment.isoformat(timespec='milliseconds').removesuffix('+00:00')}Z'"


def _parse_timestamp(literal: str) -> bytes:
    if not literal.startswith("'"):
        return int(literal).to_bytes(8, signed=True)
    moment = datetime.fromisoformat(unquote(literal))
    return ((moment.replace(tzinfo=moment.tzinfo or UTC) - EPOCH) // MILLISECOND).to_bytes(8, signed=True)


def _show_date(data: bytes) -> str:
    days = int.from_bytes(data)
    return f"'{date.fromordinal(days - DAY_ZERO)}'" if 1 <= days - DAY_ZERO <= date.max.toordinal() else str(days)


def _parse_date(literal: str) -> bytes:
    days = date.fromisoformat(unquote(literal)).toordinal() + DAY_ZERO if literal.startswith("'") else int(literal)
    return days.to_bytes(4)


def _show_time(data: bytes) -> str:
    nanoseconds = int.from_bytes(data, signed=True)
    seconds, fraction = divmod(nanoseconds, SECOND)
    if not 0 <= seconds < 86400:
        return str(nanoseconds)
    return f"'{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{fraction:09}'"


def _parse_time(literal: str) -> bytes:
    if not literal.startswith("'"):
        return int(literal).to_bytes(8, signed=True)
    clock, _, fraction = unquote(literal).partition(".")
    hours, minutes, seconds = map(int, clock.split(":"))
    return (((hours * 60 + minutes) * 60 + seconds) * SECOND + int(fraction.ljust(9, "0"))).to_bytes(8)


def _show_duration(data: bytes) -> str:
    reader = notation.Reader(data)
    amounts = [reader.vint() for _ in range(3)]
    text = "-" if min(amounts) < 0 else ""
    for amount, units in zip(map(abs, amounts), (MONTHS, {"d": 1}, NANOSECONDS), strict=True):
        for unit, size in units.items():
            count, amount = divmod(amount, size)
            text += f"{count}{unit}" if count else ""
    return text or "0s"


def _parse_duration(literal: str) -> bytes:
    if not re.fullmatch(r"-?(\d+(y|mo|w|d|h|m|s|ms|us|ns))+", literal):
        raise ValueError("expected a duration such as 1h30m")
    sign = -1 if literal.startswith("-") else 1
    terms = re.findall(r"(\d+)([a-z]+)", literal)
    return b"".join(
        notation.vint(sign * sum(int(count) * units.get(unit, 0) for count, unit in terms))
        for units in (MONTHS, DAYS, NANOSECONDS)
    )


def _show_inet(data: bytes) -> str:
    address = ipaddress.ip_address(data)
    mapped = getattr(address, "ipv4_mapped", None)  # which Python versions print differently
    return f"'::ffff:{mapped}'" if mapped else f"'{address}'"


def _parse_blob(literal: str) -> bytes:
    if not literal.startswith("0x"):
        raise ValueError("expected hex digits after 0x")
    return bytes.fromhex(literal[2:])


TEXT = Scalar(_show_text, lambda literal: unquote(literal).encode())
BLOB = Scalar(lambda data: "0x" + data.hex(), _parse_blob)
UUID = Scalar(lambda data: str(uuid.UUID(bytes=data)), lambda literal: uuid.UUID(literal).bytes)
SCALARS = {
    "ascii": TEXT,
    "bigint": _integer(8),
    "blob": BLOB,
    "boolean": Scalar(lambda data: str(data != b"\0").lower(), lambda word: bytes([("false", "true").index(word)])),
    "counter": _integer(8),
    "custom": BLOB,
    "date": Scalar(_show_date, _parse_date),
    "decimal": Scalar(_show_decimal, _parse_decimal),
    "double": _floating(">d"),
    "duration": Scalar(_show_duration, _parse_duration),
    "float": _floating(">f"),
    "inet": Scalar(_show_inet, lambda literal: ipaddress.ip_address(unquote(literal)).packed),
    "int": _integer(4),
    "smallint": _integer(2),
    "text": TEXT,
    "time": Scalar(_show_time, _parse_time),
    "timestamp": Scalar(_show_timestamp, _parse_timestamp),
    "timeuuid": UUID,
    "tinyint": _integer(1),
    "uuid": UUID,
    "varint": Scalar(_show_integer, lambda literal: _varint(int(Decimal(literal)))),
}
MALFORMED = (ValueError, ArithmeticError, struct.error)
