"""Functions of time, and the ones that make uuids. Conversions go by way of milliseconds since 1970."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Final

from ringlet.clock import Clock
from ringlet.query.functions.catalog import current_name
from ringlet.query.functions.floor import NANOS_PER_MILLI, check_precision, floor_millis, floor_time
from ringlet.query.functions.function import CallSite, Function, Scalar, skipping_empty
from ringlet.query.functions.months import add_months
from ringlet.query.functions.numbers import whole_quotient, wrapped
from ringlet.types.base import CqlType
from ringlet.types.scalars import BIGINT, DATE, DURATION, TIME, TIMESTAMP, TIMEUUID, UUID
from ringlet.types.uuids import TICKS_BEFORE_1970, VERSION_1, random_timeuuid, timeuuid, with_version
from ringlet.values.calendar import MILLIS_PER_DAY

_TICKS_PER_MILLI: Final = 10_000


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    name = current_name(name)
    if name in _GENERATORS:
        type, generate = _GENERATORS[name]
        return [Function(name, (), type, partial(generate, call.scope.clock))]
    return _pure_functions()[name]


def _now(clock: Clock) -> bytes:
    return random_timeuuid(clock.unique_ticks(), clock)


def _timeuuid_millis(value: bytes) -> int:
    ticks = int.from_bytes(value[6:8] + value[4:6] + value[:4], signed=True) & ~VERSION_1
    return whole_quotient(whole_quotient(ticks, 10) - TICKS_BEFORE_1970 // 10, 1000)


def _timestamp(millis: int) -> bytes:
    return TIMESTAMP.pack(wrapped(millis, 64))


def _date(millis: int) -> bytes:
    """Rounds toward 1970, so that noon on 31 December 1969 is 1 January 1970."""
    return DATE.pack(wrapped(whole_quotient(millis, MILLIS_PER_DAY), 32))


_TO_MILLIS: Final[dict[CqlType, Callable[[bytes], int]]] = {
    TIMEUUID: _timeuuid_millis,
    TIMESTAMP: TIMESTAMP.unpack,
    DATE: lambda value: DATE.unpack(value) * MILLIS_PER_DAY,
}
_FROM_MILLIS: Final[dict[CqlType, Callable[[int], bytes]]] = {TIMESTAMP: _timestamp, BIGINT: _timestamp, DATE: _date}

_GENERATORS: Final[dict[str, tuple[CqlType, Callable[[Clock], bytes]]]] = {
    "uuid": (UUID, lambda clock: with_version(clock.random_bytes(16), 4)),
    "now": (TIMEUUID, _now),
    "current_timeuuid": (TIMEUUID, _now),
    "current_timestamp": (TIMESTAMP, lambda clock: _timestamp(clock.millis())),
    "current_date": (DATE, lambda clock: _date(clock.millis())),
    "current_time": (TIME, lambda clock: TIME.pack(clock.millis() % MILLIS_PER_DAY * NANOS_PER_MILLI)),
}


def conversion(source: CqlType, target: CqlType) -> Scalar:
    read, write = _TO_MILLIS[source], _FROM_MILLIS[target]
    return lambda value: write(read(value))


def shifted(type: CqlType, time: bytes, duration: bytes, sign: int) -> bytes:
    """A timestamp or date, plus or minus a duration."""
    months, days, nanos = DURATION.unpack(duration)
    if nanos if type is DATE else nanos % NANOS_PER_MILLI:
        unit = "day" if type is DATE else "millisecond"
        raise ArithmeticError(f"The duration must have a {unit} precision. Was: {DURATION.to_text(duration)}")
    millis = add_months(_TO_MILLIS[type](time), sign * months)
    return _FROM_MILLIS[type](millis + sign * (days * MILLIS_PER_DAY + nanos // NANOS_PER_MILLI))


def _floor(source: CqlType, target: CqlType, time: bytes, duration: bytes, start: bytes | None = None) -> bytes:
    check_precision(duration, whole_days=target is DATE)
    first = 0 if start is None else _TO_MILLIS[target](start)
    return _FROM_MILLIS[target](floor_millis(_TO_MILLIS[source](time), duration, first))


def _bound(ticks_into_milli: int, last_half: bytes, time: bytes) -> bytes:
    return timeuuid(TIMESTAMP.unpack(time) * _TICKS_PER_MILLI + ticks_into_milli, last_half)


@cache
def _pure_functions() -> dict[str, list[Function]]:
    functions: dict[str, list[Function]] = {}

    def add(name: str, arguments: tuple[CqlType, ...], result: CqlType, run: Scalar) -> None:
        function = Function(name, arguments, result, skipping_empty(run), monotonic=result is not TIMEUUID)
        functions.setdefault(name, []).append(function)

    add("min_timeuuid", (TIMESTAMP,), TIMEUUID, partial(_bound, 0, b"\x80" * 8))
    add("max_timeuuid", (TIMESTAMP,), TIMEUUID, partial(_bound, _TICKS_PER_MILLI - 1, b"\x7f" * 8))
    add("floor", (TIME, DURATION), TIME, floor_time)
    for source in _TO_MILLIS:
        for name, target in (("to_date", DATE), ("to_timestamp", TIMESTAMP), ("to_unix_timestamp", BIGINT)):
            if target is not source:
                add(name, (source,), target, conversion(source, target))
        start = DATE if source is DATE else TIMESTAMP
        add("floor", (source, DURATION), start, partial(_floor, source, start))
        add("floor", (source, DURATION, start), start, partial(_floor, source, start))
    return functions
