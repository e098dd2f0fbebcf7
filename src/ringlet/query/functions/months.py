"""Adding months as Java's GregorianCalendar does, which is Julian before 15 October 1582.

Dates are read and printed in the proleptic Gregorian calendar all the same, so `'1500-01-31' + 1mo` is 3 March.
"""

from typing import Final

from ringlet.values import calendar
from ringlet.values.calendar import MILLIS_PER_DAY

_YEAR_OF_CHANGE: Final = 1582
_FIRST_GREGORIAN_DAY: Final = -141_427
#: 1 March of the Julian year 0, in days since 1970. Counting from March puts the leap day last.
_JULIAN_START: Final = -719_470


def _julian_days(year: int, month: int, day: int) -> int:
    years, months = divmod(year * 12 + month - 3, 12)
    return _JULIAN_START + years * 1461 // 4 + (153 * months + 2) // 5 + day - 1


def _date(days: int) -> tuple[int, int, int]:
    if days >= _FIRST_GREGORIAN_DAY:
        return calendar.date_from_days(days)
    years, quarter_days = divmod(4 * (days - _JULIAN_START) + 3, 1461)
    months, fifth_days = divmod(quarter_days // 4 * 5 + 2, 153)
    year, month = divmod(years * 12 + months + 2, 12)
    return year, month + 1, fifth_days // 5 + 1


def month_number(millis: int) -> int:
    """Years before the common era count upward, as Java's calendar gives them."""
    year, month, _ = _date(millis // MILLIS_PER_DAY)
    return (year if year > 0 else 1 - year) * 12 + month - 1


def add_months(millis: int, months: int) -> int:
    """A day that the new month lacks becomes its last, except in 1582, when it spills into the next."""
    if not months:
        return millis
    days, time_of_day = divmod(millis, MILLIS_PER_DAY)
    year, month, day = _date(days)
    year, month = divmod(year * 12 + month - 1 + months, 12)
    month += 1
    last = day if year == _YEAR_OF_CHANGE else calendar.days_in_month(year, month)
    days = calendar.days_from_date(year, month, 1) + min(day, last) - 1
    if days < _FIRST_GREGORIAN_DAY:
        days = _julian_days(year, month, day)
        if year != _YEAR_OF_CHANGE:
            days = min(days, _julian_days(year, month + 1, 0))
    return days * MILLIS_PER_DAY + time_of_day
