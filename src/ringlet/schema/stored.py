"""The schema as entries of a key-value store. These bytes reach disk: changing them needs a new format version.

    "v"                       -> [version, next storage id, {system keyspace: [replication, durable writes]}]
    "k" keyspace              -> [replication, durable writes, [type, ...]]
    "t" keyspace "." table    -> `_StoredTable`, as an array

    type := native name | ["list" | "set", type, frozen] | ["map", type, type, frozen] | ["tuple", [type, ...]]
          | ["vector", type, dimension] | ["user", keyspace, name, [field name, ...], [type, ...], frozen]

Values are MessagePack. Keyspace and table names hold no dot. A user type is spelled out wherever it is used,
so each entry decodes alone, with no parser, and a dropped column keeps its type after DROP TYPE.
"""

from collections.abc import Iterable
from typing import Any, Final

from msgspec import Struct, msgpack

from ringlet.schema.build import changed_tables, lay_out
from ringlet.schema.model import (
    EMPTY_SCHEMA,
    Column,
    ColumnKind,
    ColumnMask,
    DroppedColumn,
    Index,
    Keyspace,
    Schema,
    Table,
    ViewDefinition,
)
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.scalars import EMPTY, NATIVE

_VERSION_KEY: Final = b"v"
_Header = tuple[bytes, int, dict[str, tuple[dict[str, str], bool]]]


class _StoredColumn(Struct, array_like=True):
    name: str
    type: Any
    kind: ColumnKind
    slot: int
    descending: bool
    mask: tuple[str, list[Any], tuple[bytes | None, ...]] | None


class _StoredTable(Struct, array_like=True):
    id: bytes
    storage_id: int
    columns: list[_StoredColumn]
    options: dict[str, Any]
    dropped: list[tuple[_StoredColumn, int]]
    epoch: int
    indexes: tuple[Index, ...]
    view: ViewDefinition | None
    is_counter: bool
    is_compact: bool


def dump_changes(old: Schema, new: Schema) -> dict[bytes, bytes | None]:
    """The entries to write, and as None those to delete, in a store that holds `old`."""
    header = msgpack.encode((new.version, new.next_storage_id, new.system_settings))
    changes: dict[bytes, bytes | None] = {_VERSION_KEY: header}
    for name in old.keyspaces.keys() | new.keyspaces.keys():
        if (keyspace := new.keyspaces.get(name)) is not old.keyspaces.get(name):
            changes[f"k{name}".encode()] = None if keyspace is None else _dump_keyspace(keyspace)
    before, after = changed_tables(old, new)
    changes |= {f"t{table}".encode(): None for table in before}
    changes |= {f"t{table}".encode(): _dump_table(table) for table in after}
    return changes


def load_schema(entries: Iterable[tuple[bytes, bytes]]) -> Schema:
    """The schema that the entries hold, in any order. None at all give the empty schema."""
    header: _Header = (EMPTY_SCHEMA.version, EMPTY_SCHEMA.next_storage_id, {})
    keyspaces: dict[str, bytes] = {}
    tables: dict[str, dict[str, Table]] = {}
    for key, value in entries:
        if key == _VERSION_KEY:
            header = msgpack.decode(value, type=_Header)
        elif key.startswith(b"k"):
            keyspaces[key[1:].decode()] = value
        else:
            keyspace, name = key[1:].decode().split(".")
            tables.setdefault(keyspace, {})[name] = _load_table(keyspace, name, value)
    loaded = {name: _load_keyspace(name, value, tables.get(name, {})) for name, value in keyspaces.items()}
    return Schema(loaded, *header)


def _dump_keyspace(keyspace: Keyspace) -> bytes:
    types = [_dump_type(user_type) for user_type in keyspace.types.values()]
    return msgpack.encode((keyspace.replication, keyspace.durable_writes, types))


def _load_keyspace(name: str, value: bytes, tables: dict[str, Table]) -> Keyspace:
    replication, durable_writes, stored_types = msgpack.decode(value)
    types = [_load_user_type(*stored[1:]) for stored in stored_types]
    return Keyspace(name, replication, durable_writes, tables, {user_type.name: user_type for user_type in types})


def _dump_table(table: Table) -> bytes:
    stored = _StoredTable(
        table.id,
        table.storage_id,
        [_dump_column(column) for column in table.columns.values()],
        dict(table.options),
        [(_dump_column(dropped.column), dropped.timestamp) for dropped in table.dropped.values()],
        table.epoch,
        table.indexes,
        table.view,
        table.is_counter,
        table.is_compact,
    )
    return msgpack.encode(stored)


def _load_table(keyspace: str, name: str, value: bytes) -> Table:
    stored = msgpack.decode(value, type=_StoredTable)
    return Table(
        keyspace,
        name,
        stored.id,
        stored.storage_id,
        **lay_out(map(_load_column, stored.columns)),
        options=stored.options,
        dropped={column.name: DroppedColumn(_load_column(column), at) for column, at in stored.dropped},
        epoch=stored.epoch,
        indexes=stored.indexes,
        view=stored.view,
        is_counter=stored.is_counter,
        is_compact=stored.is_compact,
    )


def _dump_column(column: Column) -> _StoredColumn:
    mask = column.mask
    stored_mask = None if mask is None else (mask.function, list(map(_dump_type, mask.argument_types)), mask.arguments)
    return _StoredColumn(column.name, _dump_type(column.type), column.kind, column.slot, column.descending, stored_mask)


def _load_column(stored: _StoredColumn) -> Column:
    mask = None
    if stored.mask is not None:
        function, argument_types, arguments = stored.mask
        mask = ColumnMask(function, tuple(map(_load_type, argument_types)), arguments)
    return Column(stored.name, _load_type(stored.type), stored.kind, stored.slot, stored.descending, mask)


def _dump_type(type: CqlType) -> object:
    frozen = not type.multi_cell
    if isinstance(type, UserType):
        return "user", type.keyspace, type.name, type.field_names, list(map(_dump_type, type.field_types)), frozen
    if isinstance(type, TupleType):
        return "tuple", list(map(_dump_type, type.field_types))
    if isinstance(type, MapType):
        return "map", _dump_type(type.key_type), _dump_type(type.value_type), frozen
    if isinstance(type, SetType):
        return "set", _dump_type(type.element), frozen
    if isinstance(type, ListType):
        return "list", _dump_type(type.element), frozen
    if isinstance(type, VectorType):
        return "vector", _dump_type(type.element), type.dimension
    return type.cql


def _load_type(stored: Any) -> CqlType:
    if isinstance(stored, str):
        return EMPTY if stored == EMPTY.cql else NATIVE[stored]
    kind, *parts = stored
    if kind == "user":
        return _load_user_type(*parts)
    if kind == "tuple":
        return TupleType(tuple(map(_load_type, parts[0])))
    if kind == "map":
        return MapType(_load_type(parts[0]), _load_type(parts[1]), parts[2])
    if kind == "vector":
        return VectorType(_load_type(parts[0]), parts[1])
    return (SetType if kind == "set" else ListType)(_load_type(parts[0]), parts[1])


def _load_user_type(keyspace: str, name: str, names: list[str], types: list[Any], frozen: bool) -> UserType:
    return UserType(keyspace, name, tuple(names), tuple(map(_load_type, types)), frozen)
