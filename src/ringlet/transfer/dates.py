"""Dates and times as people write them.

CQL's own literals are too forgiving for a file: they take `04-03-24 10:00` for the year 4, 30 February for the last
day of that month, BST for Bougainville and `45355` for a moment in 1970. Here whatever has two readings is refused.
"""

import datetime
import functools
import re
from collections.abc import Iterable
from typing import Final

from ringlet.transfer.errors import BadValue
from ringlet.types.scalars import DATE, TIME, TIMESTAMP
from ringlet.types.zones import utc_offset
from ringlet.values import calendar
from ringlet.values.temporal import Timestamp

_MONTHS: Final = "january february march april may june july august september october november december"
_MONTH_NUMBERS: Final = {
    name[:length]: number for number, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, len(name))
}
_DAY: Final = r"(?P<day>[0-9]{1,2})"
_NAMED_MONTH: Final = r"(?P<month>[a-z]{3,9})"
_YEAR: Final = r"(?P<year>[0-9]{4})"
_WEEKDAY: Final = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_DATE_FORMS: Final = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<year>[0-9]{{4}}|[+-][0-9]{{4,9}})[-/.](?P<month>[0-9]{{1,2}})[-/.]{_DAY}",
        r"(?P<year>(?:19|20)[0-9]{2})(?P<month>0[1-9]|1[0-2])(?P<day>[0-3][0-9])",
        rf"{_WEEKDAY}{_DAY}(?:st|nd|rd|th)?[ ./-]+{_NAMED_MONTH}[ .,/-]+{_YEAR}",
        rf"{_WEEKDAY}{_NAMED_MONTH}[ ./-]+{_DAY}(?:st|nd|rd|th)?[ ,/-]+{_YEAR}",
    )
]
_EITHER_ORDER: Final = re.compile(r"([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?([0-9]{4})(?![0-9])")
_CLOCK: Final = r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,]([0-9]{1,9}))?)?(?:\s?([AaPp])\.?[Mm]\b\.?)?"
_TIME: Final = re.compile(_CLOCK)
_MOMENT: Final = re.compile(rf"([^:]{{1,40}}?)(?:T|,? ){_CLOCK}(.*)")
_ZONE: Final = re.compile(r" ?(?:Z|UTC|GMT)?(?:[+-][0-9:]+)?| [A-Za-z]+/.+")
_INTEGER: Final = re.compile(r"-?[0-9]{1,19}")
# cqlsh does not pad a year below 1000.
_EARLY_YEAR: Final = re.compile(r"[0-9]{1,3}(?=-[0-9]{2}-[0-9]{2} [0-9:]{8}\.[0-9]{3,6}[+-][0-9]{4}$)")
_PACKED_MOMENT: Final = re.compile(r"(?:19|20)[0-9]{2}(?:0[1-9]|1[0-2])[0-3][0-9][0-2][0-9](?:[0-5][0-9]){1,2}")


def order_shown(texts: Iterable[str]) -> bool | None:
    """Whether the day comes before the month, if some of these dates settle that and none contradicts them."""
    pairs = [(int(match[1]), int(match[2])) for text in texts if (match := _EITHER_ORDER.match(text.strip()))]
    orders = {first > 12 for first, second in pairs if (first > 12) != (second > 12)}
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, pattern: str | None, day_first: bool | None) -> bytes:
    if _INTEGER.fullmatch(text) and (pattern == "days" or _is_far_day(int(text))):
        return DATE.pack(int(text))
    # cqlsh applies DATETIMEFORMAT to timestamps only, so a date in ISO form is always that.
    if pattern and not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) and (moment := _by_pattern(text, pattern)):
        return DATE.from_python(moment.date())
    if match := _MOMENT.fullmatch(text):
        if _nanos(*match.groups()[1:6]):
            raise BadValue(f"'{text}' has a time of day, which a date cannot keep")
        text = match[1]
    return DATE.pack(_days(text, day_first))


def read_time(text: str) -> bytes:
    match = _TIME.fullmatch(text)
    if match is None:
        raise BadValue(f"'{text}' is not a time such as 13:30:00")
    return TIME.pack(_nanos(*match.groups()))


def read_timestamp(text: str, pattern: str | None, day_first: bool | None) -> bytes:
    if pattern and (moment := _by_pattern(text, pattern)):
        return TIMESTAMP.from_python(moment)
    if _INTEGER.fullmatch(text):
        # Seconds, a spreadsheet's days and yyyymmdd all lie below 10^11, which in milliseconds is 1973.
        is_millis = text == "0" or (abs(int(text)) >= 10**11 and not _PACKED_MOMENT.fullmatch(text))
        if is_millis or pattern in ("seconds", "milliseconds"):
            return TIMESTAMP.pack(int(text) * (1000 if pattern == "seconds" else 1))
    if early := _EARLY_YEAR.match(text):
        text = "0" * (4 - early.end()) + text
    match = _MOMENT.fullmatch(text)
    if match is None:
        return TIMESTAMP.pack(_days(text, day_first) * calendar.MILLIS_PER_DAY)
    day, *clock, zone = match.groups()
    millis = _days(day, day_first) * calendar.MILLIS_PER_DAY + _nanos(*clock) // 1_000_000
    if zone not in ("", "Z", "+0000"):
        offset = utc_offset(zone, millis // 1000, False) if _ZONE.fullmatch(zone) else None
        if offset is None:
            raise BadValue(f"'{zone.strip()}' does not name one time zone; use an offset such as +0100")
        millis -= offset * 1000
    return TIMESTAMP.pack(millis)


def write_timestamp(value: bytes, pattern: str | None) -> str:
    millis = TIMESTAMP.unpack(value)
    days, rest = divmod(millis, calendar.MILLIS_PER_DAY)
    if pattern == "seconds":
        return str(millis // 1000)
    if days not in calendar.PYTHON_DAYS or pattern == "milliseconds":
        return str(millis)
    if pattern is None or pattern == "days":
        return f"{_day_text(days)} {calendar.format_time(rest * 1_000_000)[:12]}+0000"
    moment = Timestamp(millis).datetime().replace(tzinfo=datetime.UTC)
    # As in cqlsh, %f has three digits. Not every system pads %Y.
    own = {"%f": f"{rest % 1000:03}", "%Y": f"{moment.year:04}"}
    return moment.strftime(re.sub("%.", lambda code: own.get(code[0], code[0]), pattern))


def _is_far_day(number: int) -> bool:
    """A count of days that cqlsh may have written, and too short for ddmmyyyy or for seconds."""
    return number not in calendar.PYTHON_DAYS and number < 10**7


def _by_pattern(text: str, pattern: str) -> datetime.datetime | None:
    try:
        return datetime.datetime.strptime(text, pattern)
    except (ValueError, re.error):
        return None


@functools.lru_cache(maxsize=4096)
def _day_text(days: int) -> str:
    return DATE.to_text(DATE.pack(days))


@functools.lru_cache(maxsize=4096)
def _days(text: str, day_first: bool | None) -> int:
    year, month, day = _date_fields(text, day_first)
    try:
        return calendar.days_from_date(year, month, day)
    except ValueError:
        raise BadValue(f"There is no such day as '{text}'") from None


def _date_fields(text: str, day_first: bool | None) -> tuple[int, int, int]:
    for form in _DATE_FORMS:
        if match := form.fullmatch(text):
            month = match["month"].lower()
            if month.isdigit() or month in _MONTH_NUMBERS:
                return int(match["year"]), _MONTH_NUMBERS.get(month) or int(month), int(match["day"])
    if match := _EITHER_ORDER.fullmatch(text):
        first, second, year = map(int, match.groups())
        if day_first is None and first != second and max(first, second) <= 12:
            raise BadValue(
                f"'{text}' is ambiguous: the day or the month could come first; "
                "say which with DATETIMEFORMAT, such as '%d/%m/%Y' or '%m/%d/%Y %H:%M'"
            )
        return (year, second, first) if day_first or (day_first is None and first > 12) else (year, first, second)
    if _INTEGER.fullmatch(text):
        raise BadValue(
            f"'{text}' is ambiguous: if it counts from 1970, set DATETIMEFORMAT to 'milliseconds' or 'seconds' "
            "for a timestamp, or to 'days' for a date"
        )
    raise BadValue(f"'{text}' is not a date such as 2024-03-31, with a full year; DATETIMEFORMAT can describe its form")


def _nanos(hour: str, minute: str, second: str | None, fraction: str | None, half: str | None) -> int:
    hours, minutes, seconds = int(hour), int(minute), int(second or 0)
    if half and 1 <= hours <= 12:
        hours = hours % 12 + (12 if half in "pP" else 0)
    if hours > 23 or minutes > 59 or seconds > 59:
        raise BadValue(f"There is no such time as {hour}:{minute}:{seconds:02}")
    return ((hours * 60 + minutes) * 60 + seconds) * 10**9 + int((fraction or "").ljust(9, "0"))
