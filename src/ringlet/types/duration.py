"""duration: months, days and nanoseconds, all of one sign. There is no order: keys only tell values apart."""

import re
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.types import vint
from ringlet.types.base import MarshalError
from ringlet.types.numbers import parse_bounded
from ringlet.types.scalar import ScalarType
from ringlet.values.temporal import DURATION_UNITS, Duration

_PARTS: Final = (("months", 2**31 - 1), ("days", 2**31 - 1), ("nanoseconds", 2**63 - 1))
#: By symbol, from the largest: the part that the unit adds to, its name and its size.
_UNITS: Final = {symbol: (part, name, size) for part in range(3) for symbol, name, size in DURATION_UNITS[part]}
_RANKS: Final = {symbol: rank for rank, symbol in enumerate(_UNITS)}

_AMOUNT: Final = r"([0-9]+)((?i:y|mo|w|d|h|ms|us|µs|ns|m|s))"
_ISO_FORMS: Final = (
    r"P(?P<w>[0-9]+)W",
    r"P(?P<y>[0-9]{4})-(?P<mo>[0-9]{2})-(?P<d>[0-9]{2})T(?P<h>[0-9]{2}):(?P<m>[0-9]{2}):(?P<s>[0-9]{2})",
    r"P(?:(?P<y>[0-9]+)Y)?(?:(?P<mo>[0-9]+)M)?(?:(?P<d>[0-9]+)D)?"
    r"(?:T(?:(?P<h>[0-9]+)H)?(?:(?P<m>[0-9]+)M)?(?:(?P<s>[0-9]+)S)?)?",
)


class DurationType(ScalarType):
    cql = "duration"
    marshal_class = "DurationType"
    code = 0x15
    since_version = 5
    constant_kinds = frozenset({"DURATION", "INTEGER"})  # Cassandra takes an integer, and then fails to convert it
    json_expectation = "a string representation of a duration"

    def pack(self, months: int, days: int, nanoseconds: int) -> bytes:
        _check(months, days, nanoseconds)
        return vint.pack_signed(months) + vint.pack_signed(days) + vint.pack_signed(nanoseconds)

    def unpack(self, value: bytes) -> tuple[int, int, int]:
        if len(value) < 3:
            raise MarshalError(f"Expected at least 3 bytes for a duration ({len(value)})")
        try:
            months, offset = vint.read_signed(value, 0)
            days, offset = vint.read_signed(value, offset)
            nanoseconds, _ = vint.read_signed(value, offset)
        except IndexError:
            raise MarshalError("Not enough bytes to read a duration") from None
        return months, days, nanoseconds

    def validated(self, value: bytes) -> bytes:
        _check(*self.unpack(value))
        return value

    def canonical(self, value: bytes) -> bytes:
        return self.pack(*self.unpack(value))

    def references_duration(self) -> bool:
        return True

    def to_cql(self, value: bytes) -> str:
        parts = self.unpack(self.validated(value))
        if any(part < -limit for part, (_, limit) in zip(parts, _PARTS, strict=True)):
            return self._as_blob(value)
        return str(Duration(*parts))

    def to_json(self, value: bytes) -> str:
        return f'"{self.to_text(value)}"' if value else '""'

    def _parse(self, text: str) -> bytes:
        sign = -1 if text.startswith("-") else 1
        parts = [0, 0, 0]
        previous = None
        unsigned = text.removeprefix("-")
        amounts, complete = _amounts(unsigned)
        for digits, symbol in amounts:
            part, name, size = _UNITS[symbol]
            if symbol == previous:
                raise InvalidRequest(f"Invalid duration. The {name} are specified multiple times")
            if previous is not None and _RANKS[symbol] < _RANKS[previous]:
                raise InvalidRequest(f"Invalid duration. The {_UNITS[previous][1]} should be after {name}")
            previous = symbol
            part_name, limit = _PARTS[part]
            amount = parse_bounded(digits, 0, (limit - parts[part]) // size)
            if amount is None:
                # Cassandra names this limit for nanoseconds too, where the real one is higher.
                raise InvalidRequest(
                    f"Invalid duration. The total number of {part_name} must be less or equal to 2147483647"
                )
            parts[part] += amount * size
        if not complete:
            raise InvalidRequest(f"Unable to convert '{unsigned}' to a duration")
        return self.pack(sign * parts[0], sign * parts[1], sign * parts[2])

    def _format(self, value: bytes) -> str:
        parts = self.unpack(value)
        return str(Duration(*parts)) if any(parts) else ""

    def _decode(self, value: bytes) -> Any:
        return Duration(*self.unpack(value))

    def _encode(self, value: Any) -> bytes | None:
        import datetime

        if isinstance(value, datetime.timedelta):
            value = Duration.from_timedelta(value)
        return self.pack(*value.parts()) if isinstance(value, Duration) else None


def _check(months: int, days: int, nanoseconds: int) -> None:
    parts = months, days, nanoseconds
    for part, (name, limit) in zip(parts, _PARTS, strict=True):
        if not -limit - 1 <= part <= limit:
            raise MarshalError(f"The duration {name} must be a {limit.bit_length() + 1} bits integer but was: {part}")
    if min(parts) < 0 < max(parts):
        raise MarshalError(f"The duration months, days and nanoseconds must be all of the same sign {parts}")


def _amounts(text: str) -> tuple[list[tuple[str, str]], bool]:
    """The digits and unit symbol of each amount, and whether they make up the whole text."""
    if text.startswith("P"):
        for form in _ISO_FORMS:
            if match := re.fullmatch(form, text):
                return [(digits, symbol) for symbol, digits in match.groupdict().items() if digits], True
        return [], False
    amounts: list[tuple[str, str]] = []
    offset = 0
    # One amount more than there are units is enough to be refused.
    while len(amounts) <= len(_UNITS) and (match := re.compile(_AMOUNT, re.ASCII).match(text, offset)):
        amounts.append((match[1], match[2].lower().replace("µ", "u")))
        offset = match.end()
    return amounts, 0 < offset == len(text)
