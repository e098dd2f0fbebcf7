"""A protocol handler for the Apache driver that leaves values as wire bytes, and makes errors Ringlet's own.

The driver's own decoding would cost time and precision, and its exceptions drop the server's exact message.
"""

import io
import re
import struct
from collections import deque
from collections.abc import Sequence
from typing import Any, ClassVar, Final

from cassandra import WriteType, protocol
from msgspec import Struct

from ringlet import errors
from ringlet.client.backend import Batch, FramedValues
from ringlet.query.results import ColumnSpec, ResultColumns, Rows
from ringlet.types.base import NULL, UNSET, Value, frame, pack_int
from ringlet.types.options import read_option

_GLOBAL_TABLE: Final = 0x01
_MORE_PAGES: Final = 0x02
_NEW_METADATA_ID: Final = 0x08
_VALUES: Final = 0x01
_PAGE_SIZE: Final = 0x04
_PAGING_STATE: Final = 0x08
_SERIAL_AND_TIMESTAMP: Final = 0x30
_UNSET: Final = pack_int(-2)
_pack_serial_and_timestamp: Final = struct.Struct(">Hq").pack
_unpack_int: Final = struct.Struct(">i").unpack_from

_PLAIN_ERRORS: Final = {
    error.code: error
    for error in (
        errors.ProtocolError,
        errors.AuthenticationFailed,
        errors.Overloaded,
        errors.TruncateError,
        errors.Unauthorized,
        errors.InvalidRequest,
        errors.ConfigurationException,
    )
}
_COORDINATION_ERRORS: Final = {
    error.code: error for error in (errors.WriteTimeout, errors.ReadTimeout, errors.WriteFailure, errors.ReadFailure)
}
_CAS_WRITE_UNKNOWN: Final = 0x1700

#: Recent result metadata with what it was parsed to. Every page repeats it, and comparing is cheaper than parsing.
_recent_columns: Final[deque[tuple[bytes, ResultColumns]]] = deque(maxlen=32)


def _read_specs(stream: io.BytesIO, flags: int, count: int) -> list[ColumnSpec]:
    body = stream.getvalue()
    specs: list[ColumnSpec] = []
    keyspace = table = ""
    for _ in range(count):
        if not specs or not flags & _GLOBAL_TABLE:
            keyspace, table = protocol.read_string(stream), protocol.read_string(stream)
        name = protocol.read_string(stream)
        cql_type, end = read_option(body, stream.tell())
        stream.seek(end)
        specs.append(ColumnSpec(keyspace, table, name, cql_type))
    return specs


def _read_columns(stream: io.BytesIO, flags: int, count: int) -> ResultColumns:
    body, start = stream.getvalue(), stream.tell()
    for metadata, columns in tuple(_recent_columns):
        if len(columns.specs) == count and body.startswith(metadata, start):
            stream.seek(start + len(metadata))
            return columns
    columns = ResultColumns(_read_specs(stream, flags, count))
    _recent_columns.appendleft((body[start : stream.tell()], columns))
    return columns


def _read_rows(stream: io.BytesIO, width: int) -> list[bytes]:
    count = protocol.read_int(stream)
    body, end = stream.getvalue(), stream.tell()
    rows = []
    for _ in range(count):
        start = end
        for _ in range(width):
            (length,) = _unpack_int(body, end)
            end += 4 + length if length > 0 else 4
        rows.append(body[start:end])
    return rows


# The leading underscore keeps the driver from using this class for other users of it in the process.
class _RawResult(protocol.ResultMessage):  # type: ignore[misc]
    def recv_results_rows(self, stream: io.BytesIO, *_: object) -> None:
        flags, count = protocol.read_int(stream), protocol.read_int(stream)
        if flags & _MORE_PAGES:
            self.paging_state = protocol.read_binary_longstring(stream)
        if flags & _NEW_METADATA_ID:
            self.result_metadata_id = protocol.read_binary_string(stream)
        columns = _read_columns(stream, flags, count)
        self.parsed_rows = Rows(columns, _read_rows(stream, count), self.paging_state)

    def recv_prepared_metadata(self, stream: io.BytesIO, protocol_version: int, *_: object) -> None:
        """The result's metadata is left unread, so the driver never asks the server to skip it."""
        flags, count = protocol.read_int(stream), protocol.read_int(stream)
        key_length = protocol.read_int(stream) if protocol_version >= 4 else 0
        self.pk_indexes = [protocol.read_short(stream) for _ in range(key_length)]
        self.bind_metadata = _read_specs(stream, flags, count)


class _RawError:
    @staticmethod
    def recv_body(*arguments: Any) -> Any:
        message = protocol.ErrorMessage.recv_body(*arguments)
        error = _as_error(message.code, message.message, message.info)
        if isinstance(error, errors.ProtocolError):
            # The driver would drop the connection and take the node for down, over as little as a bad paging state.
            message = protocol.ErrorMessage(message.code, message.message, None)
        message.to_exception = lambda: error
        return message


def _as_error(code: int, text: str, info: Any) -> errors.CqlError:
    if code in _PLAIN_ERRORS:
        return _PLAIN_ERRORS[code](text)
    if code in _COORDINATION_ERRORS:
        kind = _COORDINATION_ERRORS[code]
        error = kind(text, info["consistency"], info["received_responses"], info["required_responses"])
        if isinstance(error, errors.WriteTimeout | errors.WriteFailure):
            error.write_type = WriteType.value_to_name[info["write_type"]]
        elif isinstance(error, errors.ReadTimeout):
            error.data_retrieved = info["data_retrieved"]
        return error
    match code:
        case errors.SyntaxException.code:
            return _syntax_error(text)
        case errors.Unavailable.code:
            return errors.Unavailable(text, info["consistency"], info["required_replicas"], info["alive_replicas"])
        case errors.AlreadyExists.code:
            return errors.AlreadyExists(text, info["keyspace"], info["table"])
        case errors.FunctionFailure.code:
            return errors.FunctionFailure(text, info["keyspace"], info["function"], info["arg_types"])
        case errors.Unprepared.code:
            return errors.Unprepared(text, info)
    if code == _CAS_WRITE_UNKNOWN:
        # Before protocol v5 the server itself reports this as a timeout. The driver does not read its counts.
        timeout = errors.WriteTimeout(text, 0, 0, 0)
        timeout.write_type = "CAS"
        return timeout
    return errors.ServerError(text)


def _syntax_error(text: str) -> errors.SyntaxException:
    position = re.match(r"line (\d+):(\d+) ", text)
    return errors.SyntaxException(text, *map(int, position.groups() if position else ()))


class RawExecute(Struct):
    """The driver's own message writes each field and value by calls of its own."""

    opcode: ClassVar[int] = protocol.ExecuteMessage.opcode
    custom_payload: ClassVar[None] = None
    prepared: Any
    values: Sequence[Value]
    consistency_level: int
    serial_consistency_level: int
    page_size: int | None
    paging_state: bytes | None
    timestamp: int
    tracing: bool = False

    def send_body(self, stream: io.BytesIO, protocol_version: int) -> None:
        head = _short_bytes(self.prepared.query_id)
        if protocol_version >= 5:
            head += _short_bytes(self.prepared.result_metadata_id)
        flags, fields = _VALUES, _counted(self.values)
        if self.page_size:
            flags, fields = flags | _PAGE_SIZE, fields + pack_int(self.page_size)
        if self.paging_state:
            flags, fields = flags | _PAGING_STATE, fields + frame(self.paging_state)
        stream.write(head + _options(self, flags, fields, protocol_version))


class RawBatch(Struct):
    """It names no keyspace: the one that routes a batch would become that of the bare table names in its text."""

    opcode: ClassVar[int] = protocol.BatchMessage.opcode
    custom_payload: ClassVar[None] = None
    batch: Batch
    consistency_level: int
    serial_consistency_level: int
    timestamp: int
    tracing: bool = False

    def send_body(self, stream: io.BytesIO, protocol_version: int) -> None:
        pieces = [bytes([self.batch.kind.value]), len(self.batch.entries).to_bytes(2)]
        last, header = None, b""
        for entry, values in self.batch.entries:
            if entry is not last:
                last, header = entry, _entry_header(entry)
            pieces += header, _counted(values)
        pieces.append(_options(self, 0, b"", protocol_version))
        stream.write(b"".join(pieces))


def _options(message: RawExecute | RawBatch, flags: int, fields: bytes, protocol_version: int) -> bytes:
    """`fields` are those that `flags` announce."""
    flag_bytes = (flags | _SERIAL_AND_TIMESTAMP).to_bytes(4 if protocol_version >= 5 else 1)
    last = _pack_serial_and_timestamp(message.serial_consistency_level, message.timestamp)
    return message.consistency_level.to_bytes(2) + flag_bytes + fields + last


def _entry_header(entry: Any) -> bytes:
    if isinstance(entry, str):
        return b"\0" + frame(entry.encode())
    return b"\1" + _short_bytes(entry[0].query_id)


def _short_bytes(data: bytes) -> bytes:
    return len(data).to_bytes(2) + data


def _counted(values: Sequence[Value]) -> bytes:
    if type(values) is FramedValues:
        return len(values).to_bytes(2) + values.framed
    framed = [_UNSET if v is UNSET else NULL if v is None else pack_int(len(v)) + v for v in values]
    return len(framed).to_bytes(2) + b"".join(framed)


class RawProtocolHandler(protocol._ProtocolHandler):  # type: ignore[misc]
    message_types_by_opcode: Final = {
        **protocol._ProtocolHandler.message_types_by_opcode,
        protocol.ResultMessage.opcode: _RawResult,
        protocol.ErrorMessage.opcode: _RawError,
    }
