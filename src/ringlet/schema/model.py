"""Keyspaces, tables and indexes. Nothing here is changed once built: a schema change makes a new `Schema`."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from ringlet.errors import InvalidRequest
from ringlet.syntax.names import quote_if_needed
from ringlet.types.base import CqlType
from ringlet.types.composite import UserType

ColumnKind = Literal["partition_key", "clustering", "static", "regular"]


class ColumnMask(Struct, frozen=True):
    """A masking function, and its arguments after the column's value."""

    function: str
    argument_types: tuple[CqlType, ...]
    arguments: tuple[bytes | None, ...]


class Column(Struct, frozen=True):
    """`slot` is the column's position in the partition key, or else its place in a stored row.

    Clustering columns take a row's first slots, in order, and regular columns the next ones. Static
    columns count from 0 in the static row. A slot is never given to another name.
    """

    name: str
    type: CqlType
    kind: ColumnKind
    slot: int
    descending: bool = False
    mask: ColumnMask | None = None

    @property
    def is_primary_key(self) -> bool:
        return self.kind == "partition_key" or self.kind == "clustering"


class DroppedColumn(Struct, frozen=True):
    """Cells stamped at or before `timestamp` stay hidden, also once the name is added again."""

    column: Column
    timestamp: int


class Index(Struct, frozen=True):
    """`options` are those of system_schema.indexes, `target` and `class_name` included."""

    name: str
    kind: Literal["legacy", "sai", "sasi"]
    column: str
    target: Literal["simple", "values", "keys", "entries", "full"]
    options: Mapping[str, str]
    storage_id: int


class ViewDefinition(Struct, frozen=True):
    base: str
    where: str
    include_all_columns: bool


class Table(Struct, frozen=True, eq=False):
    """A table or a materialized view.

    `columns` is in the order of `SELECT *`. `options` holds every table option under its CQL name, with a
    Python value. `storage_id` prefixes the table's keys; TRUNCATE replaces it and keeps `id`.
    `epoch` goes up whenever a column is dropped, which tells readers that older rows need a second look.
    """

    keyspace: str
    name: str
    id: bytes
    storage_id: int
    columns: Mapping[str, Column]
    partition_key: tuple[Column, ...]
    clustering: tuple[Column, ...]
    statics: tuple[Column, ...]
    regulars: tuple[Column, ...]
    options: Mapping[str, Any]
    dropped: Mapping[str, DroppedColumn] = {}
    epoch: int = 0
    indexes: tuple[Index, ...] = ()
    view: ViewDefinition | None = None
    is_counter: bool = False
    is_compact: bool = False
    is_virtual: bool = False

    def __str__(self) -> str:
        return f"{self.keyspace}.{self.name}"

    def column(self, name: str) -> Column:
        if name not in self.columns:
            raise InvalidRequest(f"Undefined column name {quote_if_needed(name)} in table {self}")
        return self.columns[name]


class Keyspace(Struct, frozen=True, eq=False):
    """`tables` holds views too."""

    name: str
    replication: Mapping[str, str]
    durable_writes: bool = True
    tables: Mapping[str, Table] = {}
    types: Mapping[str, UserType] = {}
    is_virtual: bool = False

    def views_of(self, base: Table) -> list[Table]:
        return [table for table in self.tables.values() if table.view and table.view.base == base.name]


class Schema(Struct, frozen=True, eq=False):
    """The users' keyspaces. The system ones are in `schema.system`, which the look-ups here also search.

    `version` is the 16 bytes that drivers compare. Storage ids below `FIRST_STORAGE_ID` are the engine's own.
    """

    keyspaces: Mapping[str, Keyspace]
    version: bytes
    next_storage_id: int
    #: The replication and `durable_writes` that ALTER KEYSPACE gave to a system keyspace.
    system_settings: Mapping[str, tuple[Mapping[str, str], bool]] = {}

    def find_keyspace(self, name: str) -> Keyspace | None:
        found = self.keyspaces.get(name)
        if found is None and name.startswith("system"):
            from ringlet.schema.system import system_keyspace  # built from this module, and only when asked for

            found = system_keyspace(name)
            if found and name in self.system_settings:
                replication, durable_writes = self.system_settings[name]
                return replace(found, replication=replication, durable_writes=durable_writes)
        return found

    def table(self, keyspace: str, name: str) -> Table:
        """The table that a data statement names, or Cassandra's refusal."""
        found = self.find_keyspace(keyspace)
        if found is None:
            raise InvalidRequest(f"keyspace {keyspace} does not exist")
        if name not in found.tables:
            raise InvalidRequest(f"table {name} does not exist")
        return found.tables[name]


FIRST_STORAGE_ID = 256
EMPTY_SCHEMA = Schema({}, bytes(16), FIRST_STORAGE_ID)
