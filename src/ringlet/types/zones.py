"""The zone at the end of a timestamp literal."""

import functools
import re
from typing import Final

from ringlet.values import calendar

_MAX_OFFSET: Final = 18 * 3600
_SECONDS_PER_CYCLE: Final = calendar.DAYS_PER_CYCLE * 86_400
_YEAR_400: Final = -49_544_438_400
_YEAR_9600: Final = 240_779_520_000

#: Java takes an abbreviation for a region, with that region's summer time: PST in July is seven hours behind UTC.
_REGIONS: Final = {"PST": "America/Los_Angeles"}


def utc_offset(zone: str, local: int, after_time: bool) -> int | None:
    """How many seconds the zone is ahead of UTC when its clocks show `local` seconds since 1970; None if it is no zone.

    `zone` is all that follows the time, or the date if there is no time.
    """
    if match := re.fullmatch(r" ?([+-])([0-9]{2})(?::?([0-5][0-9]))?", zone):
        return _offset(match)
    prefix = "(?: UTC| GMT| UT)" if after_time else "(?: UTC| GMT| UT)?"
    if match := re.fullmatch(prefix + r"([+-])([0-9]{2}):([0-5][0-9])(?::([0-5][0-9]))?", zone):
        return _offset(match)
    if zone in (" Z", " UTC", " GMT", " UT") or (zone == "z" and not after_time):
        return 0
    return _region_offset(_REGIONS.get(zone[1:], zone[1:]), local) if zone.startswith(" ") else None


def _offset(match: re.Match[str]) -> int | None:
    sign, *fields = match.groups("0")
    seconds = sum(int(field) * size for field, size in zip(fields, (3600, 60, 1), strict=False))
    if seconds > _MAX_OFFSET:
        return None
    return -seconds if sign == "-" else seconds


def _region_offset(region: str, local: int) -> int | None:
    import datetime
    import zoneinfo

    if region not in _known_regions():
        return None
    # Beyond the years of `datetime`, a zone's rules are those of the same day in a nearer 400-year cycle.
    if local < _YEAR_400:
        local = _YEAR_400 + (local - _YEAR_400) % _SECONDS_PER_CYCLE
    elif local > _YEAR_9600:
        local = _YEAR_9600 - (_YEAR_9600 - local) % _SECONDS_PER_CYCLE
    moment = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=local)
    offset = zoneinfo.ZoneInfo(region).utcoffset(moment)
    return None if offset is None else int(offset.total_seconds())


@functools.cache
def _known_regions() -> set[str]:
    """Looking a name up here first keeps it from being taken for a path, or matched in another case."""
    import zoneinfo

    return zoneinfo.available_timezones() - {"localtime", "Factory"}
