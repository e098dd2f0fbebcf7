"""The proleptic Gregorian calendar for any year: CQL's dates reach far beyond `datetime`'s years 1 to 9999.

Days count from 1970-01-01. The calendar repeats every 400 years, so `datetime` does the work within one cycle.
"""

from typing import Final

MILLIS_PER_DAY: Final = 86_400_000
NANOS_PER_DAY: Final = 86_400_000_000_000
EPOCH_ORDINAL: Final = 719_163
DAYS_PER_CYCLE: Final = 146_097
#: The days of the years 1 to 9999. Outside them, cqlsh writes a count of days or milliseconds.
PYTHON_DAYS: Final = range(-719_162, 2_932_897)


def days_from_date(year: int, month: int, day: int) -> int:
    """Raises ValueError for a day that does not exist."""
    import datetime

    cycles, year_in_cycle = divmod(year - 1, 400)
    return datetime.date(year_in_cycle + 1, month, day).toordinal() - EPOCH_ORDINAL + cycles * DAYS_PER_CYCLE


def date_from_days(days: int) -> tuple[int, int, int]:
    import datetime

    cycles, day_in_cycle = divmod(days + EPOCH_ORDINAL - 1, DAYS_PER_CYCLE)
    date = datetime.date.fromordinal(day_in_cycle + 1)
    return date.year + 400 * cycles, date.month, date.day


def days_in_month(year: int, month: int) -> int:
    return days_from_date(year + month // 12, month % 12 + 1, 1) - days_from_date(year, month, 1)


def format_date(year: int, month: int, day: int) -> str:
    """ISO 8601, where a year outside 0 to 9999 carries a sign."""
    sign = "-" if year < 0 else "+" if year > 9999 else ""
    return f"{sign}{abs(year):04}-{month:02}-{day:02}"


def format_time(nanos: int) -> str:
    seconds, fraction = divmod(nanos, 1_000_000_000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{fraction:09}"
