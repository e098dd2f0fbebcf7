"""timestamp, date and time. A timestamp without a zone is in UTC, as on a Cassandra server that runs in UTC."""

import re
import time
from typing import Any, Final

from ringlet.types.base import MarshalError
from ringlet.types.json import java_class, unexpected_json
from ringlet.types.numbers import BLANKS, SignedType, is_python_integer, parse_bounded
from ringlet.types.scalar import EMPTY_KEY, FixedSizeType
from ringlet.values import calendar
from ringlet.values.digits import format_integer
from ringlet.values.temporal import Date, Time, Timestamp

_KINDS: Final = frozenset({"STRING", "INTEGER"})
_DATE: Final = r"([0-9]{4}|\+[0-9]{5,19}|-(?!0+-)[0-9]{4,19})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_DATE_AND_TIME: Final = r"(N)-(N)-(N)[ T](N):(N)(?::(N)(?:\.([0-9]{0,9}))?)?(.*)".replace("N", "[0-9]{1,19}+")
_FOUR_DIGIT_YEARS: Final = range(-62_135_596_800_000, 253_402_300_800_000)
_MAX_YEAR: Final = 999_999_999
_DATE_OF_EPOCH: Final = 2**31


def _is_number(text: str) -> bool:
    return text.isascii() and text.removeprefix("-").isdigit()


class TimestampType(SignedType):
    """`pack` and `unpack` count milliseconds since 1970."""

    cql = "timestamp"
    marshal_class = "TimestampType"
    code = 0x0B
    constant_kinds = _KINDS
    size = packed_size = 8
    size_refusal = "Expected 8 or 0 byte long for date"
    quoted = True
    json_expectation = "a long or a datestring representation of a timestamp value"
    holds = frozenset({"bigint"})

    def from_json(self, parsed: object) -> bytes:
        if isinstance(parsed, int) and java_class(parsed) == "java.lang.Long":  # so not one that fits in 32 bits
            return self.pack(parsed)
        if not isinstance(parsed, str):
            raise unexpected_json(self.json_expectation, parsed)
        return self.from_text(parsed)

    def to_cql(self, value: bytes) -> str:
        millis = self.unpack(self.validated(value))
        return super().to_cql(value) if millis in _FOUR_DIGIT_YEARS else str(millis)

    def to_json(self, value: bytes) -> str:
        return '"' + self.to_text(value).replace("T", " ") + '"'

    def _parse(self, text: str) -> bytes:
        if _is_number(text):
            millis = parse_bounded(text, self.minimum, self.maximum)
            if millis is None:
                raise MarshalError(f"Unable to make long (for date) from: '{text}'")
        else:
            millis = time.time_ns() // 1_000_000 if text.lower() == "now" else _parse_timestamp(text)
            if millis is None or not self.minimum <= millis <= self.maximum:
                raise MarshalError(f"Unable to parse a date/time from '{text}'")
        return self.pack(millis)

    def _format(self, value: bytes) -> str:
        days, millis = divmod(self.unpack(value), calendar.MILLIS_PER_DAY)
        year, month, day = calendar.date_from_days(days)
        year_of_era = year if year > 0 else 1 - year  # Cassandra prints 1 BC as 0001, with no era
        return f"{calendar.format_date(year_of_era, month, day)}T{calendar.format_time(millis * 1_000_000)[:12]}Z"

    def _decode(self, value: bytes) -> Any:
        timestamp = Timestamp(self.unpack(value))
        try:
            return timestamp.datetime()
        except ValueError:
            return timestamp

    def _encode(self, value: Any) -> bytes | None:
        import datetime

        if isinstance(value, datetime.datetime):
            return self.pack(Timestamp(value).milliseconds)
        if isinstance(value, Timestamp):
            return self.pack(value.milliseconds)
        if isinstance(value, datetime.date):
            value = Date(value)
        if isinstance(value, Date):
            return self.pack(value.days_from_epoch * calendar.MILLIS_PER_DAY)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return self.pack(value) if is_python_integer(value) else None


def _parse_timestamp(text: str) -> int | None:
    """With a time, fields may have any width; a bare date must be in ISO form. 30 February is that month's last day."""
    nanos = 0
    if match := re.fullmatch(_DATE_AND_TIME, text):
        year, month, day, hour, minute, second = [int(field or 0) for field in match.groups()[:6]]
        nanos = int((match[7] or "").ljust(9, "0"))
        if year < 1 or minute > 59 or second > 59 or (hour, minute, second, nanos) > (24, 0, 0, 0):
            return None
        seconds, zone, bare_date = (hour * 60 + minute) * 60 + second, match[8], False
    elif match := re.fullmatch(_DATE + "(.*)", text):
        year, month, day = int(match[1]), int(match[2]), int(match[3])
        seconds, zone, bare_date = 0, match[4], True
        if year < 1 and not re.fullmatch(r"[zZ]?|[+-]..:.*", zone):
            return None
    else:
        return None
    if abs(year) > _MAX_YEAR or not 1 <= month <= 12 or not 1 <= day <= 31:
        return None
    days = calendar.days_from_date(year, month, day if day < 29 else min(day, calendar.days_in_month(year, month)))
    local = days * 86_400 + seconds
    offset: int | None = 0
    if zone not in ("", "Z"):
        from ringlet.types.zones import utc_offset

        offset = utc_offset(zone, local, bare_date)
    return None if offset is None else (local - offset) * 1000 + nanos // 1_000_000


class DateType(FixedSizeType):
    """`pack` and `unpack` count days since 1970."""

    cql = "date"
    marshal_class = "SimpleDateType"
    code = 0x11
    since_version = 4
    constant_kinds = _KINDS
    size = 4
    may_be_empty = False
    size_refusal = "Expected 4 byte long for date"
    quoted = True
    json_expectation = "a string representation of a date value"
    holds = frozenset({"int"})

    def pack(self, days: int) -> bytes:
        if not -_DATE_OF_EPOCH <= days < _DATE_OF_EPOCH:
            raise MarshalError("The day is out of range for type date")
        return (days + _DATE_OF_EPOCH).to_bytes(4)

    def unpack(self, value: bytes) -> int:
        return int.from_bytes(value) - _DATE_OF_EPOCH

    def key(self, value: bytes) -> bytes:
        return b"\x01" + value if value else EMPTY_KEY

    def from_text(self, text: str) -> bytes:
        if _is_number(text):
            raw = parse_bounded(text, 0, 2**32 - 1)
            if raw is None:
                raise MarshalError(f"Unable to make unsigned int (for date) from: '{text}'")
            return raw.to_bytes(4)
        days = _parse_date(text)
        if days is None:
            raise MarshalError(f"Unable to coerce '{text}' to a formatted date (long)")
        if days < -_DATE_OF_EPOCH:
            raise MarshalError(f"Input date {text} is less than min supported date -5877641-06-23T00:00Z")
        if days >= _DATE_OF_EPOCH:
            raise MarshalError(f"Input date {text} is greater than max supported date +5881580-07-11T00:00Z")
        return self.pack(days)

    def _format(self, value: bytes) -> str:
        return str(Date(self.unpack(value)))

    def _decode(self, value: bytes) -> Any:
        return Date(self.unpack(value))

    def _encode(self, value: Any) -> bytes | None:
        import datetime

        if isinstance(value, datetime.date):
            value = Date(value)
        if isinstance(value, Date):
            return self.pack(value.days_from_epoch)
        if is_python_integer(value):
            return self.pack(value - _DATE_OF_EPOCH)  # as in a literal, a number is the wire's unsigned count
        return self.from_text(value) if isinstance(value, str) else None


def _parse_date(text: str) -> int | None:
    match = re.fullmatch(_DATE, text)
    if not match or abs(int(match[1])) > _MAX_YEAR:
        return None
    try:
        return calendar.days_from_date(int(match[1]), int(match[2]), int(match[3]))
    except ValueError:
        return None


class TimeType(SignedType):
    """`pack` and `unpack` count nanoseconds since midnight. Only a literal must lie within the day."""

    cql = "time"
    marshal_class = "TimeType"
    code = 0x12
    since_version = 4
    constant_kinds = _KINDS
    size = 8
    may_be_empty = False
    size_refusal = "Expected 8 byte long for time"
    quoted = True
    json_expectation = "a string representation of a time value"
    holds = frozenset({"bigint"})

    def key(self, value: bytes) -> bytes:
        return b"\x01" + value if value else EMPTY_KEY

    def from_text(self, text: str) -> bytes:
        if _is_number(text):
            nanos = parse_bounded(text, 0, calendar.NANOS_PER_DAY - 1)
            if nanos is None:
                raise MarshalError(f"Unable to make long (for time) from: '{text}'")
        else:
            nanos = _parse_time(text.strip(BLANKS))
            if nanos is None:
                raise MarshalError(f"(TimeType) Unable to coerce '{text}' to a formatted time (long)")
        return self.pack(nanos)

    def to_cql(self, value: bytes) -> str:
        return super().to_cql(value) if 0 <= self.unpack(value) < calendar.NANOS_PER_DAY else self._as_blob(value)

    def to_json(self, value: bytes) -> str:
        return super().to_json(value) if value else '"null"'

    def _format(self, value: bytes) -> str:
        nanos = self.unpack(value)
        if nanos >= 0:
            return calendar.format_time(nanos % calendar.NANOS_PER_DAY)
        # Cassandra gives each field of a negative time a sign of its own, behind the zeros that pad it.
        fields = []
        for size, width in ((1000, 3), (1000, 3), (1000, 3), (60, 2), (60, 2), (24, 2)):
            nanos, field = divmod(abs(nanos), size)
            fields.append("0" * (width - 1) + str(-field))
        return "{5}:{4}:{3}.{2}{1}{0}".format(*fields)

    def _decode(self, value: bytes) -> Any:
        return Time(self.unpack(value))

    def _encode(self, value: Any) -> bytes | None:
        import datetime

        if isinstance(value, datetime.time) and value.tzinfo is None:
            value = Time(value)
        if isinstance(value, Time):
            return self.pack(value.nanosecond_time)
        if is_python_integer(value):
            value = format_integer(value)
        return self.from_text(value) if isinstance(value, str) else None


def _parse_time(text: str) -> int | None:
    match = re.fullmatch(r"([^:]*):([^:]*):([^.]*)(?:\.(\d{1,9}))?", text)
    if not match:
        return None
    hour, minute, second = (
        parse_bounded(match[1], 0, 23),
        parse_bounded(match[2], 0, 59),
        parse_bounded(match[3], 0, 59),
    )
    if hour is None or minute is None or second is None:
        return None
    return ((hour * 60 + minute) * 60 + second) * 10**9 + int((match[4] or "").ljust(9, "0"))
