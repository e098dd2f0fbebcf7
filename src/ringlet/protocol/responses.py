"""The bodies of results, events and errors.

    rows := 2 flags column_count [paging_state] [new_metadata_id] [column_specs] row_count row*

Result metadata is encoded once for each plan and protocol version, and kept with the plan's columns.
"""

import struct
from collections.abc import Sequence
from typing import Final

from ringlet import errors
from ringlet.protocol.compression import ALGORITHMS
from ringlet.protocol.envelope import CURRENT_VERSION, VERSIONS
from ringlet.protocol.notation import pack_short, short_bytes, string, string_list
from ringlet.query.results import VOID, Answer, ColumnSpec, ResultColumns, Rows, SchemaChange, SetKeyspace
from ringlet.types.base import NULL, frame, pack_int

CQL_VERSION: Final = "3.4.7"
#: A success that carries no token.
AUTH_SUCCESS_BODY: Final = NULL

_VOID: Final = pack_int(1)
_ROWS: Final = pack_int(2)
_SET_KEYSPACE: Final = pack_int(3)
_PREPARED: Final = pack_int(4)
_SCHEMA_CHANGE: Final = pack_int(5)

_GLOBAL_TABLE: Final = 0x01
_MORE_PAGES: Final = 0x02
_NO_METADATA: Final = 0x04
_METADATA_CHANGED: Final = 0x08

_pack_two_ints: Final = struct.Struct(">ii").pack
#: Why a replica failed: for a reason that has no code of its own.
_UNKNOWN_FAILURE: Final = 0


class _Metadata:
    """The columns of a result under one protocol version. `full` and `skipped` open a last page of rows."""

    __slots__ = ("count", "flags", "full", "id", "skipped", "specs")

    def __init__(self, specs: Sequence[ColumnSpec], version: int) -> None:
        self.count = len(specs)
        self.flags, self.specs = _column_specs(specs, version)
        self.id = _metadata_id(specs) if version >= 5 else b""
        self.full = self.opening(skip=False)
        self.skipped = self.opening(skip=True)

    def opening(self, skip: bool, paging_state: bytes | None = None, changed: bool = False) -> bytes:
        flags, fields = self.flags, b""
        if paging_state is not None:
            flags |= _MORE_PAGES
            fields += frame(paging_state)
        if changed:
            flags |= _METADATA_CHANGED
            fields += short_bytes(self.id)
        if skip and not changed:
            flags |= _NO_METADATA
        else:
            fields += self.specs
        return _ROWS + _pack_two_ints(flags, self.count) + fields


def _metadata(columns: ResultColumns, version: int) -> _Metadata:
    metadata = columns.derived.get(version)
    if not isinstance(metadata, _Metadata):
        metadata = columns.derived[version] = _Metadata(columns.specs, version)
    return metadata


def _metadata_id(specs: Sequence[ColumnSpec]) -> bytes:
    from hashlib import md5

    described = b"".join([string(spec.name) + spec.type.option(CURRENT_VERSION) for spec in specs])
    return md5(described, usedforsecurity=False).digest()


def _column_specs(specs: Sequence[ColumnSpec], version: int) -> tuple[int, bytes]:
    tables = [string(spec.keyspace) + string(spec.table) for spec in specs]
    columns = [string(spec.name) + spec.type.option(min(version, CURRENT_VERSION)) for spec in specs]
    if len(set(tables)) == 1:
        return _GLOBAL_TABLE, tables[0] + b"".join(columns)
    return 0, b"".join([table + column for table, column in zip(tables, columns, strict=True)])


def encode_result(answer: Answer, version: int, skip_metadata: bool = False, metadata_id: bytes | None = None) -> bytes:
    """`metadata_id` names the columns that the client expects. If they have changed, it is told the new ones."""
    if answer is VOID:
        return _VOID
    if isinstance(answer, Rows):
        metadata = _metadata(answer.columns, version)
        changed = metadata_id is not None and metadata_id != metadata.id
        if changed or answer.paging_state is not None:
            opening = metadata.opening(skip_metadata, answer.paging_state, changed)
        else:
            opening = metadata.skipped if skip_metadata else metadata.full
        return opening + pack_int(len(answer.rows)) + b"".join(answer.rows)
    if isinstance(answer, SetKeyspace):
        return _SET_KEYSPACE + string(answer.keyspace)
    return _SCHEMA_CHANGE + _schema_change(answer) if isinstance(answer, SchemaChange) else _VOID


def encode_prepared(
    statement_id: bytes,
    variables: Sequence[ColumnSpec],
    partition_key_indexes: Sequence[int],
    columns: ResultColumns | None,
    version: int,
) -> bytes:
    result = _metadata(columns, version) if columns else _Metadata((), version)
    variable_flags, variable_specs = _column_specs(variables, version)
    parts = [_PREPARED, short_bytes(statement_id)]
    if version >= 5:
        parts.append(short_bytes(result.id))
    parts.append(_pack_two_ints(variable_flags, len(variables)))
    if version >= 4:
        parts += [pack_int(len(partition_key_indexes)), *map(pack_short, partition_key_indexes)]
    parts += [variable_specs, _pack_two_ints(result.flags if columns else _NO_METADATA, result.count), result.specs]
    return b"".join(parts)


def encode_schema_event(change: SchemaChange) -> bytes:
    return string("SCHEMA_CHANGE") + _schema_change(change)


def encode_node_event(kind: str, change: str, address: bytes, port: int) -> bytes:
    """`kind` is TOPOLOGY_CHANGE or STATUS_CHANGE."""
    return string(kind) + string(change) + bytes([len(address)]) + address + pack_int(port)


def _schema_change(change: SchemaChange) -> bytes:
    name = b"" if change.target == "KEYSPACE" else string(change.name)
    return string(change.change) + string(change.target) + string(change.keyspace) + name


def encode_supported() -> bytes:
    options = {
        "PROTOCOL_VERSIONS": list(VERSIONS.values()),
        "COMPRESSION": list(ALGORITHMS),
        "CQL_VERSION": [CQL_VERSION],
    }
    return pack_short(len(options)) + b"".join([string(name) + string_list(texts) for name, texts in options.items()])


def encode_error(error: errors.CqlError, version: int, address: str = "127.0.0.1") -> bytes:
    """`address` is the node to name as the one that failed, where the error has room for that."""
    code, fields = error.code, b""
    if isinstance(error, errors.CoordinationError):
        code, fields = _coordination_error(error, version, address)
    elif isinstance(error, errors.Unavailable):
        fields = pack_short(error.consistency) + _pack_two_ints(error.required, error.alive)
    elif isinstance(error, errors.FunctionFailure):
        if version >= 4:
            fields = string(error.keyspace) + string(error.function) + string_list(error.argument_types)
        else:
            code = errors.InvalidRequest.code
    elif isinstance(error, errors.AlreadyExists):
        fields = string(error.keyspace) + string(error.table)
    elif isinstance(error, errors.Unprepared):
        fields = short_bytes(error.statement_id)
    return pack_int(code) + string(error.message) + fields


def _coordination_error(error: errors.CoordinationError, version: int, address: str) -> tuple[int, bytes]:
    code = error.code
    fields = pack_short(error.consistency) + _pack_two_ints(error.received, error.required)
    if isinstance(error, errors.ReadFailure | errors.WriteFailure):
        if version >= 5:
            from ipaddress import ip_address

            packed = ip_address(address).packed
            fields += pack_int(1) + bytes([len(packed)]) + packed + pack_short(_UNKNOWN_FAILURE)
        elif version == 4:
            fields += pack_int(1)
        else:
            code = errors.ReadTimeout.code if isinstance(error, errors.ReadFailure) else errors.WriteTimeout.code
    if not isinstance(error, errors.WriteTimeout | errors.WriteFailure):
        return code, fields + bytes([isinstance(error, errors.ReadTimeout) and error.data_retrieved])
    fields += string(error.write_type)
    if isinstance(error, errors.WriteTimeout) and error.write_type == "CAS" and version >= 5:
        fields += pack_short(0)  # contentions
    return code, fields
