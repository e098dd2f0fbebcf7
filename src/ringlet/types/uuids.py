"""uuid and timeuuid, which sort differently even on the same values."""

import re
from typing import Any, Final

from ringlet.clock import Clock
from ringlet.types.base import CqlType, MarshalError
from ringlet.types.scalar import EMPTY_KEY, FixedSizeType

#: A timeuuid counts ticks of 100 ns from 15 October 1582.
TICKS_BEFORE_1970: Final = 122_192_928_000_000_000
VERSION_1: Final = 1 << 60
_KEY_START: Final = [bytes((1, byte >> 4)) for byte in range(256)]
_SIGNED: Final = bytes([byte ^ 0x80 for byte in range(256)])
_FORM: Final = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"


class UuidType(FixedSizeType):
    cql = "uuid"
    marshal_class = "UUIDType"
    code = 0x0C
    constant_kinds = frozenset({"UUID"})
    size = packed_size = 16
    size_refusal = "UUID should be 16 or 0 bytes"
    json_expectation = "a string representation of a uuid"
    holds = frozenset({"timeuuid"})

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        if value[6] >> 4 == 1:
            return b"\x01\x01" + value[6:8] + value[4:6] + value[:4] + value[8:]
        return _KEY_START[value[6]] + value

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        is_legacy = isinstance(previous, UuidType) and previous.marshal_class == "LegacyTimeUUIDType"
        return not is_legacy and super().is_value_compatible_with(previous)

    def from_constant(self, kind: str, text: str) -> bytes:
        return bytes.fromhex(text.replace("-", ""))

    def to_json(self, value: bytes) -> str:
        # Unchecked, since min_timeuuid() of a far date spills into the version.
        return f'"{self._format(value) if value else ""}"'

    def _parse(self, text: str) -> bytes:
        if not re.fullmatch(_FORM, text):
            raise MarshalError(f"Unable to make UUID from '{text}'")
        return self.from_constant("UUID", text)

    def _format(self, value: bytes) -> str:
        digits = value.hex()
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    def _decode(self, value: bytes) -> Any:
        import uuid

        return uuid.UUID(bytes=value)

    def _encode(self, value: Any) -> bytes | None:
        import uuid

        return self.validated(value.bytes) if isinstance(value, uuid.UUID) else None


class TimeuuidType(UuidType):
    cql = "timeuuid"
    marshal_class = "TimeUUIDType"
    code = 0x0F
    json_expectation = "a string representation of a timeuuid"
    holds: frozenset[str] = frozenset()

    def validated(self, value: bytes) -> bytes:
        if super().validated(value) and value[6] >> 4 != 1:
            # Cassandra's message shows the first digit of the UUID, not its version.
            raise MarshalError(f"Invalid version for TimeUUID type: 0x{value[0] >> 4:x}")
        return value

    def key(self, value: bytes) -> bytes:
        return b"\x01" + value[6:8] + value[4:6] + value[:4] + value[8:].translate(_SIGNED) if value else EMPTY_KEY

    def from_constant(self, kind: str, text: str) -> bytes:
        if text[14] != "1":
            raise MarshalError("TimeUUID supports only version 1 UUIDs")
        return super().from_constant(kind, text)

    def _parse(self, text: str) -> bytes:
        if not re.fullmatch(_FORM, text):
            raise MarshalError(f"Unknown timeuuid representation: {text}")
        return self.from_constant("UUID", text)


def with_version(data: bytes, version: int) -> bytes:
    """Sixteen bytes as a uuid. The `uuid` module does the same, but importing it would slow the start."""
    return data[:6] + bytes([data[6] & 0x0F | version << 4, data[7], data[8] & 0x3F | 0x80]) + data[9:]


def timeuuid(ticks_since_1970: int, last_half: bytes) -> bytes:
    """As in Cassandra, a time too far off spills into the version."""
    ticks = (ticks_since_1970 + TICKS_BEFORE_1970 & 2**64 - 1 | VERSION_1).to_bytes(8)
    return ticks[4:] + ticks[2:4] + ticks[:2] + last_half


def random_timeuuid(ticks_since_1970: int, clock: Clock) -> bytes:
    return with_version(timeuuid(ticks_since_1970, clock.random_bytes(8)), 1)
