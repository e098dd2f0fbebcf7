"""A protocol handler for the Apache driver that leaves values as wire bytes, and makes errors Ringlet's own.

The driver's own decoding would cost time and precision, and its exceptions drop the server's exact message.
"""

import io
import re
import struct
from collections import deque
from typing import Any, Final

from cassandra import WriteType, protocol

from ringlet import errors
from ringlet.client.backend import FramedValues
from ringlet.query.results import ColumnSpec, ResultColumns, Rows
from ringlet.types.base import NULL, UNSET, Value, frame, pack_int
from ringlet.types.options import read_option

_GLOBAL_TABLE: Final = 0x01
_MORE_PAGES: Final = 0x02
_NEW_METADATA_ID: Final = 0x08
_UNSET: Final = pack_int(-2)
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


class _RawBatch(protocol.BatchMessage):  # type: ignore[misc]
    """`queries` are the entries of a `Batch`. The driver would write each value by calls of its own."""

    def send_body(self, stream: io.BytesIO, protocol_version: int) -> None:
        pieces = [bytes([self.batch_type.value]), len(self.queries).to_bytes(2)]
        last, header = None, b""
        for entry, values in self.queries:
            if entry is not last:
                last, header = entry, _entry_header(entry)
            framed = values.framed if type(values) is FramedValues else b"".join(map(_framed, values))
            pieces += header, len(values).to_bytes(2), framed
        stream.write(b"".join(pieces))
        # It names no keyspace: the one that routes a batch would become that of the bare table names in its text.
        empty = protocol.BatchMessage(
            self.batch_type, [], self.consistency_level, self.serial_consistency_level, self.timestamp
        )
        options = io.BytesIO()
        empty.send_body(options, protocol_version)
        stream.write(options.getvalue()[3:])


#: The class's own name has the underscore for the same reason as `_RawResult`.
RawBatch: Final = _RawBatch


def _entry_header(entry: Any) -> bytes:
    if isinstance(entry, str):
        return b"\0" + frame(entry.encode())
    query_id: bytes = entry[0].query_id
    return b"\1" + len(query_id).to_bytes(2) + query_id


def _framed(value: Value) -> bytes:
    return _UNSET if value is UNSET else NULL if value is None else pack_int(len(value)) + value


class RawProtocolHandler(protocol._ProtocolHandler):  # type: ignore[misc]
    message_types_by_opcode: Final = {
        **protocol._ProtocolHandler.message_types_by_opcode,
        protocol.ResultMessage.opcode: _RawResult,
        protocol.ErrorMessage.opcode: _RawError,
    }
