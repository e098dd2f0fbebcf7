"""The bodies of requests. Whatever is malformed raises `ProtocolError`. Bytes left over are ignored, as in Cassandra.

parameters := consistency flags [values] [page_size] [paging_state] [serial_consistency] [timestamp] [keyspace] [now]
"""

import functools
import re
import struct
from typing import Final

from ringlet.errors import CqlError, InvalidRequest, ProtocolError
from ringlet.protocol.envelope import VERSIONS
from ringlet.protocol.notation import (
    read_bytes,
    read_long_string,
    read_short_bytes,
    read_string,
    read_values,
    unpack_int,
    unpack_long,
    unpack_short,
    unpack_unsigned,
)
from ringlet.query.request import ClientState, Consistency, Request
from ringlet.types.base import Value

_LAST_CONSISTENCY: Final = int(max(Consistency))
_NODE_LOCAL: Final = 11
_MIN_LONG: Final = -(2**63)
_BATCH_KINDS: Final = ("LOGGED", "UNLOGGED", "COUNTER")
_EVENT_TYPES: Final = ("TOPOLOGY_CHANGE", "STATUS_CHANGE", "SCHEMA_CHANGE", "TRACE_COMPLETE")

_NARROW_FLAGS: Final = struct.Struct(">HB")
_WIDE_FLAGS: Final = struct.Struct(">HI")
_KNOWN_FLAGS: Final = 0x1FF

#: A statement's text or prepared id, and its values.
BatchEntry = tuple[str | bytes, list[Value]]


class _Flags:
    """The flags of the parameters, taken apart once: reading a slot is four times as fast as testing a bit."""

    __slots__ = (
        "keyspace",
        "names",
        "now",
        "page_size",
        "paging_state",
        "serial_consistency",
        "skip_metadata",
        "timestamp",
        "values",
    )

    def __init__(self, bits: int) -> None:
        self.values = bool(bits & 0x01)
        self.skip_metadata = bool(bits & 0x02)
        self.page_size = bool(bits & 0x04)
        self.paging_state = bool(bits & 0x08)
        self.serial_consistency = bool(bits & 0x10)
        self.timestamp = bool(bits & 0x20)
        self.names = bool(bits & 0x40)
        self.keyspace = bool(bits & 0x80)
        self.now = bool(bits & 0x100)


#: The statement id, result metadata id, consistency and flags of an EXECUTE, and the position after them.
_ExecuteHead = tuple[bytes, bytes | None, int, _Flags, int]

# Every run of a prepared statement starts with the same bytes, so decode them once (0.5 to 1 microsecond saved).
# By protocol version: how many bytes that is with ids of 16, and the heads seen.
_EXECUTE_HEADS: Final[dict[int, tuple[int, dict[bytes, _ExecuteHead]]]] = {
    version: (42 if version >= 5 else 21, {}) for version in VERSIONS
}
_MAX_EXECUTE_HEADS: Final = 4096
_flags_of: Final = functools.cache(_Flags)


def decode_query(body: bytes, client: ClientState) -> tuple[str, Request, bool]:
    """The text, the request, and whether to skip result metadata."""
    text, at = read_long_string(body, 0)
    try:
        consistency, flags, at = _read_flags(body, at, client.protocol_version)
        return text, _read_request(body, at, consistency, flags, client), flags.skip_metadata
    except struct.error:
        raise _truncated("QUERY") from None


def decode_execute(body: bytes, client: ClientState) -> tuple[bytes, bytes | None, Request, bool]:
    """The statement id, the result metadata id (v5), the request, and whether to skip result metadata."""
    usual_size, heads = _EXECUTE_HEADS[client.protocol_version]
    try:
        head = heads.get(body[:usual_size]) or _read_execute_head(body, client.protocol_version)
        statement_id, metadata_id, consistency, flags, at = head
        return statement_id, metadata_id, _read_request(body, at, consistency, flags, client), flags.skip_metadata
    except struct.error:
        raise _truncated("EXECUTE") from None


def _read_execute_head(body: bytes, version: int) -> _ExecuteHead:
    statement_id, at = read_short_bytes(body, 0)
    metadata_id, at = read_short_bytes(body, at) if version >= 5 else (None, at)
    consistency, flags, at = _read_flags(body, at, version)
    head = statement_id, metadata_id, consistency, flags, at
    usual_size, heads = _EXECUTE_HEADS[version]
    if at == usual_size:
        if len(heads) >= _MAX_EXECUTE_HEADS:
            heads.clear()
        heads[body[:at]] = head
    return head


def decode_prepare(body: bytes, version: int) -> tuple[str, str | None]:
    """The text, and the keyspace if the request names one."""
    text, at = read_long_string(body, 0)
    try:
        has_keyspace = version >= 5 and unpack_unsigned(body, at)[0] & 0x01
    except struct.error:
        raise _truncated("PREPARE") from None
    return text, read_string(body, at + 4)[0] if has_keyspace else None


def decode_batch(body: bytes, client: ClientState) -> tuple[str, list[BatchEntry], Request]:
    version = client.protocol_version
    entries: list[BatchEntry] = []
    statement: str | bytes = ""
    opening = b""
    try:
        kind, at = body[0], 3
        for _ in range(unpack_short(body, 1)[0]):
            # Most batches repeat one statement, so its bytes are decoded once.
            if not (opening and body.startswith(opening, at)):
                statement, end = _read_batched_statement(body, at)
                opening = body[at:end]
            values, at = read_values(body, at + len(opening), version)
            entries.append((statement, values))
        consistency, flags, at = _read_flags(body, at, version)
        request = _read_request(body, at, consistency, flags, client)
    except (struct.error, IndexError):
        raise _truncated("BATCH") from None
    if kind >= len(_BATCH_KINDS):
        raise ProtocolError(f"Invalid BATCH message type {_signed(kind)}")
    return _BATCH_KINDS[kind], entries, request


def _read_batched_statement(body: bytes, at: int) -> tuple[str | bytes, int]:
    if body[at] > 1:
        raise ProtocolError(f"Invalid query kind in BATCH messages. Must be 0 or 1 but got {_signed(body[at])}")
    return read_short_bytes(body, at + 1) if body[at] else read_long_string(body, at + 1)


def _read_flags(body: bytes, at: int, version: int) -> tuple[int, _Flags, int]:
    """The consistency, the flags, and the position after them."""
    layout = _WIDE_FLAGS if version >= 5 else _NARROW_FLAGS
    consistency, bits = layout.unpack_from(body, at)
    if consistency > _LAST_CONSISTENCY:
        raise _unknown_consistency(consistency)
    return consistency, _flags_of(bits & _KNOWN_FLAGS), at + layout.size


def _read_request(body: bytes, at: int, consistency: int, flags: _Flags, client: ClientState) -> Request:
    """The parameters that follow the flags."""
    if flags.values:
        names: list[str] | None = [] if flags.names else None
        values, at = read_values(body, at, client.protocol_version, names)
        request = Request(client, values, names, consistency)
    else:
        request = Request(client, (), None, consistency)
    if flags.page_size:
        (page_size,) = unpack_int(body, at)
        if page_size == 0:
            raise ProtocolError("The page size cannot be 0")
        request.page_size = page_size
        at += 4
    if flags.paging_state:
        request.paging_state, at = read_bytes(body, at)
        if request.paging_state == b"":
            raise ProtocolError("Invalid value for the paging state")
    if flags.serial_consistency:
        (serial_consistency,) = unpack_short(body, at)
        if serial_consistency > _LAST_CONSISTENCY:
            raise _unknown_consistency(serial_consistency)
        request.serial_consistency = serial_consistency
        at += 2
    if flags.timestamp:
        (timestamp,) = unpack_long(body, at)
        if timestamp == _MIN_LONG:
            raise ProtocolError(
                f"Out of bound timestamp, must be in [{_MIN_LONG + 1}, {-_MIN_LONG - 1}] (got {_MIN_LONG})"
            )
        request.timestamp = timestamp
        at += 8
    if flags.keyspace:
        request.keyspace, at = read_string(body, at)
    if flags.now:
        (request.now,) = unpack_unsigned(body, at)
    return request


def decode_startup(body: bytes) -> dict[str, str]:
    """The options, by their names in upper case."""
    options = {}
    at = 2
    for _ in range(_read_count(body, "STARTUP")):
        name, at = read_string(body, at)
        options[name.upper()], at = read_string(body, at)
    cql_version = options.get("CQL_VERSION")
    if cql_version is None:
        raise ProtocolError("Missing value CQL_VERSION in STARTUP message")
    parts = re.fullmatch(r"(\d{1,9})\.\d{1,9}(\.\w+)?(\.\w+)?([-+][-+.\w]+)?", cql_version, re.ASCII)
    if parts is None:
        raise ProtocolError(f"Invalid version value: {cql_version}")
    if int(parts[1]) < 3:
        raise ProtocolError(
            f"CQL version {cql_version} is not supported by the binary protocol (supported version are >= 3.0.0)"
        )
    return options


def decode_register(body: bytes) -> set[str]:
    events = set()
    at = 2
    for _ in range(_read_count(body, "REGISTER")):
        name, at = read_string(body, at)
        if name.upper() not in _EVENT_TYPES:
            raise ProtocolError(f"Invalid value '{name}' for Type")
        events.add(name.upper())
    return events


def decode_auth_response(body: bytes) -> bytes:
    try:
        return read_bytes(body, 0)[0] or b""
    except struct.error:
        raise _truncated("AUTH_RESPONSE") from None


def split_custom_payload(body: bytes, version: int) -> tuple[dict[str, bytes | None], bytes]:
    """The payload at the front of a body, and the rest."""
    if version < 4:
        raise ProtocolError("Received frame with CUSTOM_PAYLOAD flag for native protocol version < 4")
    payload = {}
    at = 2
    try:
        for _ in range(unpack_short(body, 0)[0]):
            name, at = read_string(body, at)
            payload[name], at = read_bytes(body, at)
    except struct.error:
        raise _truncated("custom payload") from None
    return payload, body[at:]


def _read_count(body: bytes, message: str) -> int:
    if len(body) < 2:
        raise _truncated(message)
    return unpack_short(body, 0)[0]


def _signed(byte: int) -> int:
    return byte - 256 if byte > 127 else byte


def _truncated(message: str) -> ProtocolError:
    return ProtocolError(f"Not enough bytes to read a {message} message")


def _unknown_consistency(code: int) -> CqlError:
    if code == _NODE_LOCAL:
        return InvalidRequest(
            "NODE_LOCAL consistency level is highly dangerous and should be used only for debugging purposes"
        )
    return ProtocolError(f"Unknown code {code} for a consistency level")
