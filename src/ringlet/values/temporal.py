"""Dates, times, timestamps and durations with CQL's full range and precision."""

import re
from typing import TYPE_CHECKING, Any, Final

from ringlet.values import calendar

if TYPE_CHECKING:
    import datetime

_MICROS_PER_DAY: Final = 86_400_000_000

#: Symbol, name, and size in months, days or nanoseconds: one tuple of units for each of a duration's three parts.
DURATION_UNITS: Final = (
    (("y", "years", 12), ("mo", "months", 1)),
    (("w", "weeks", 7), ("d", "days", 1)),
    (
        ("h", "hours", 3_600_000_000_000),
        ("m", "minutes", 60_000_000_000),
        ("s", "seconds", 1_000_000_000),
        ("ms", "milliseconds", 1_000_000),
        ("us", "microseconds", 1_000),
        ("ns", "nanoseconds", 1),
    ),
)


class _Point:
    """A point in time, which compares with its own kind and with the standard library's counterpart."""

    __slots__ = ()

    def _position(self) -> int:
        raise NotImplementedError

    def _position_of(self, other: object) -> int | None:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        position = self._position_of(other)
        return NotImplemented if position is None else self._position() == position

    def __lt__(self, other: object) -> bool:
        position = self._position_of(other)
        return NotImplemented if position is None else self._position() < position

    def __le__(self, other: object) -> bool:
        position = self._position_of(other)
        return NotImplemented if position is None else self._position() <= position

    def __gt__(self, other: object) -> bool:
        position = self._position_of(other)
        return NotImplemented if position is None else self._position() > position

    def __ge__(self, other: object) -> bool:
        position = self._position_of(other)
        return NotImplemented if position is None else self._position() >= position

    def _standard(self) -> object:
        """Raises ValueError where the standard library cannot hold the value."""
        raise NotImplementedError

    def __hash__(self) -> int:
        try:
            return hash(self._standard())
        except ValueError:
            return hash(self._position())


class Date(_Point):
    """A `date`: made from days since 1970-01-01, a `datetime.date`, or text such as `2024-02-29`."""

    __slots__ = ("days_from_epoch",)

    def __init__(self, value: "int | str | datetime.date") -> None:
        import datetime

        if isinstance(value, int):
            days = value
        elif isinstance(value, datetime.date):
            days = value.toordinal() - calendar.EPOCH_ORDINAL
        elif isinstance(value, str):
            match = re.fullmatch(r"([+-]?\d+)-(\d\d?)-(\d\d?)", value)
            if not match:
                raise ValueError(f"{value!r} is not a date of the form yyyy-mm-dd")
            days = calendar.days_from_date(int(match[1]), int(match[2]), int(match[3]))
        else:
            raise TypeError(f"a Date is made from an int, a date or a str, not from {type(value).__name__}")
        self.days_from_epoch: int = days

    @property
    def seconds(self) -> int:
        return self.days_from_epoch * 86_400

    def date(self) -> "datetime.date":
        """Raises ValueError outside the years 1 to 9999."""
        import datetime

        return datetime.date(*calendar.date_from_days(self.days_from_epoch))

    def _standard(self) -> object:
        return self.date()

    def _position(self) -> int:
        return self.days_from_epoch

    def _position_of(self, other: object) -> int | None:
        import datetime

        if isinstance(other, datetime.date) and not isinstance(other, datetime.datetime):
            other = Date(other)
        return other.days_from_epoch if isinstance(other, Date) else None

    def __str__(self) -> str:
        return calendar.format_date(*calendar.date_from_days(self.days_from_epoch))

    def __repr__(self) -> str:
        return f"Date('{self}')"


class Time(_Point):
    """A `time`: made from nanoseconds since midnight, a `datetime.time`, or text such as `13:30:54.234`."""

    __slots__ = ("nanosecond_time",)

    def __init__(self, value: "int | str | datetime.time") -> None:
        import datetime

        if isinstance(value, int):
            nanos = value
        elif isinstance(value, datetime.time):
            if value.tzinfo is not None:
                raise ValueError("a Time has no time zone")
            nanos = ((value.hour * 60 + value.minute) * 60 + value.second) * 10**9 + value.microsecond * 1000
        elif isinstance(value, str):
            match = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]?\d):([0-5]?\d)(?:\.(\d{1,9}))?", value)
            if not match:
                raise ValueError(f"{value!r} is not a time of the form hh:mm:ss[.fffffffff]")
            seconds = (int(match[1]) * 60 + int(match[2])) * 60 + int(match[3])
            nanos = seconds * 10**9 + int((match[4] or "").ljust(9, "0"))
        else:
            raise TypeError(f"a Time is made from an int, a time or a str, not from {type(value).__name__}")
        self.nanosecond_time: int = nanos

    @property
    def hour(self) -> int:
        return self.nanosecond_time // 3_600_000_000_000

    @property
    def minute(self) -> int:
        return self.nanosecond_time // 60_000_000_000 % 60

    @property
    def second(self) -> int:
        return self.nanosecond_time // 1_000_000_000 % 60

    @property
    def nanosecond(self) -> int:
        return self.nanosecond_time % 1_000_000_000

    def time(self) -> "datetime.time":
        """Cut to microseconds."""
        import datetime

        return datetime.time(self.hour, self.minute, self.second, self.nanosecond // 1000)

    def _standard(self) -> object:
        return self.time()

    def _position(self) -> int:
        return self.nanosecond_time

    def _position_of(self, other: object) -> int | None:
        import datetime

        if isinstance(other, datetime.time) and other.tzinfo is None:
            other = Time(other)
        return other.nanosecond_time if isinstance(other, Time) else None

    def __str__(self) -> str:
        return calendar.format_time(self.nanosecond_time)

    def __repr__(self) -> str:
        return f"Time('{self}')"


class Timestamp(_Point):
    """A `timestamp`, in milliseconds since 1970. Rows hold one only where a `datetime` cannot: outside years 1 to 9999.

    Made from a `datetime`, it drops the microseconds that CQL does not keep, and takes a naive one for UTC.
    """

    __slots__ = ("milliseconds",)

    def __init__(self, value: "int | datetime.datetime") -> None:
        self.milliseconds: int = value if isinstance(value, int) else _micros_since_epoch(value) // 1000

    def datetime(self) -> "datetime.datetime":
        """Naive, in UTC. Raises ValueError outside the years 1 to 9999."""
        import datetime

        try:
            return datetime.datetime(1970, 1, 1) + datetime.timedelta(0, 0, 0, self.milliseconds)
        except OverflowError:
            raise ValueError(f"{self} is outside the range of datetime") from None

    def _standard(self) -> object:
        return self.datetime()

    def _position(self) -> int:
        return self.milliseconds * 1000

    def _position_of(self, other: object) -> int | None:
        import datetime

        if isinstance(other, datetime.datetime):
            return _micros_since_epoch(other)
        return other._position() if isinstance(other, Timestamp) else None

    def __str__(self) -> str:
        days, millis = divmod(self.milliseconds, calendar.MILLIS_PER_DAY)
        return f"{Date(days)}T{calendar.format_time(millis * 1_000_000)[:12]}Z"

    def __repr__(self) -> str:
        return f"Timestamp({self.milliseconds})"


def _micros_since_epoch(moment: "datetime.datetime") -> int:
    import datetime

    epoch = datetime.datetime(1970, 1, 1, tzinfo=None if moment.utcoffset() is None else datetime.UTC)
    return (moment - epoch) // datetime.timedelta.resolution


class Duration:
    """A `duration`. Its three parts do not convert into each other, and must not differ in sign."""

    __slots__ = ("days", "months", "nanoseconds")

    def __init__(self, months: int = 0, days: int = 0, nanoseconds: int = 0) -> None:
        self.months = months
        self.days = days
        self.nanoseconds = nanoseconds

    @classmethod
    def from_timedelta(cls, span: "datetime.timedelta") -> "Duration":
        micros = span // span.resolution
        days, rest = divmod(abs(micros), _MICROS_PER_DAY)
        sign = -1 if micros < 0 else 1
        return cls(0, sign * days, sign * rest * 1000)

    def parts(self) -> tuple[int, int, int]:
        return self.months, self.days, self.nanoseconds

    def __eq__(self, other: Any) -> bool:
        return self.parts() == other.parts() if isinstance(other, Duration) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.parts())

    def __str__(self) -> str:
        text = ""
        for amount, units in zip(self.parts(), DURATION_UNITS, strict=True):
            rest = abs(amount)
            for symbol, _, size in units:
                if rest >= size and symbol != "w":
                    text += f"{rest // size}{symbol}"
                    rest %= size
        return "-" + text if min(self.parts()) < 0 else text or "0s"

    def __repr__(self) -> str:
        return f"Duration({self.months}, {self.days}, {self.nanoseconds})"
