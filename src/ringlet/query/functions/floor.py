"""`floor`: the start of the interval that holds a time, where intervals of one duration follow a starting time."""

from bisect import bisect_right
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.functions.months import add_months, month_number
from ringlet.query.functions.numbers import whole_quotient
from ringlet.types.scalars import DURATION, TIME
from ringlet.values.calendar import MILLIS_PER_DAY, NANOS_PER_DAY

NANOS_PER_MILLI: Final = 1_000_000
#: Enough steps back to have met the shortest month that the steps ever meet.
_STEPS_TO_SETTLE: Final = 48


def _parts(duration: bytes) -> tuple[int, int, int]:
    parts = DURATION.unpack(duration)
    if min(parts) < 0:
        raise InvalidRequest("Negative durations are not supported by the floor function")
    return parts


def floor_time(time: bytes, duration: bytes) -> bytes:
    months, days, nanos = _parts(duration)
    if months or days or nanos > NANOS_PER_DAY:
        raise InvalidRequest("For time values, the floor can only be computed for durations smaller that a day")
    since_midnight = TIME.unpack(time)
    if not nanos:
        return time
    past = abs(since_midnight) % nanos
    return TIME.pack(since_midnight + past if since_midnight < 0 else since_midnight - past)


def check_precision(duration: bytes, whole_days: bool) -> None:
    nanos = DURATION.unpack(duration)[2]
    if nanos if whole_days else nanos % NANOS_PER_MILLI:
        values, unit = (" on date values", "day") if whole_days else ("", "millisecond")
        raise InvalidRequest(
            f"The floor{values} cannot be computed for the {DURATION.to_text(duration)} duration "
            f"as precision is below 1 {unit}"
        )


def floor_millis(time: int, duration: bytes, start: int) -> int:
    if start > time:
        raise InvalidRequest("The floor function starting time is greater than the provided time")
    months, days, nanos = _parts(duration)
    millis = days * MILLIS_PER_DAY + nanos // NANOS_PER_MILLI
    if not months:
        return time - (time - start) % millis if millis else time

    count = whole_quotient(month_number(time) - month_number(start), months)
    base = add_months(start, count * months)
    if not millis:
        return base  # even if that is later in the month than `time`

    # Cassandra steps back one interval at a time, and a day of the month that a short month cut off stays cut off.
    for _ in range(_STEPS_TO_SETTLE):
        if base + count * millis <= time:
            return max(start, base + count * millis)
        base, count = add_months(base, -months), count - 1

    def interval_start(number: int) -> int:
        return add_months(base, (number - count) * months) + number * millis

    return max(start, interval_start(bisect_right(range(count + 1), time, key=interval_start) - 1))
