"""A keyspace's schema, as its database describes it."""

from typing import Any, Final

from msgspec import Struct

from ringlet.syntax.names import identifier, quote_if_needed
from ringlet.transfer.migration.sides import Side
from ringlet.types.base import CqlType
from ringlet.types.collection import CollectionType
from ringlet.types.records import UserType

_SYSTEM_KEYSPACES: Final = {"system", "system_auth", "system_distributed", "system_schema", "system_traces"}


class Definition(Struct, frozen=True):
    keyspace: str
    #: As DESCRIBE says: keyspace, type, function, aggregate, table, index or materialized_view.
    kind: str
    name: str
    statement: str

    @property
    def full_name(self) -> str:
        keyspace = quote_if_needed(self.keyspace)
        return keyspace if self.kind == "keyspace" else f"{keyspace}.{quote_if_needed(self.name)}"

    def __str__(self) -> str:
        return f"{self.kind.replace('_', ' ')} {self.full_name}"


class Column(Struct, frozen=True, eq=False):
    name: str
    #: partition_key, clustering, static or regular.
    kind: str
    type: CqlType
    #: The type as the schema spells it. Result metadata does not say what is frozen.
    declared: str
    descending: bool
    #: A collection or user type that is not frozen.
    multi_cell: bool

    @property
    def cql(self) -> str:
        return quoted(self.name)

    @property
    def shape(self) -> tuple[str, str, str, bool]:
        """What must be the same on both sides."""
        return self.name, self.kind, self.declared, self.descending


class Table:
    def __init__(self, side: Side, definition: Definition) -> None:
        self.keyspace, self.name = definition.keyspace, definition.name
        self.cql = definition.full_name
        (options,) = self._about(side, "id, flags", "tables")
        self.id = str(options.id)
        self.is_compact = "compound" not in options.flags or "dense" in options.flags
        #: In the order of the primary key, where they belong to it.
        self.columns: list[Column] = []
        if self.is_compact:
            return
        rows = self._about(side, "column_name, kind, position, type, clustering_order", "columns")
        rows.sort(key=lambda row: (row.position, row.column_name))
        #: A WHERE clause that nothing meets.
        self.no_partition = " AND ".join(f"{quoted(r.column_name)} IN ()" for r in rows if r.kind == "partition_key")
        types = _types(side, f"SELECT * FROM {self.cql} WHERE {self.no_partition}")
        for row in rows:
            kind, descending = types[row.column_name], row.clustering_order == "desc"
            multi_cell = isinstance(kind, CollectionType | UserType) and not row.type.startswith("frozen<")
            self.columns.append(Column(row.column_name, row.kind, kind, row.type, descending, multi_cell))

    def of_kind(self, kind: str) -> list[Column]:
        return [column for column in self.columns if column.kind == kind]

    @property
    def primary_key(self) -> list[Column]:
        return self.of_kind("partition_key") + self.of_kind("clustering")

    def _about(self, side: Side, selection: str, system_table: str) -> list[Any]:
        text = f"SELECT {selection} FROM system_schema.{system_table} WHERE keyspace_name = %s AND table_name = %s"
        return side.query(text, self.keyspace, self.name)


def _types(side: Side, select: str) -> dict[str, CqlType]:
    """From the metadata of a result with no rows, which needs no replica to be up."""
    result = side.patiently(lambda: side.session.execute(select))
    return dict(zip(result.column_names, result.column_types, strict=True))


def quoted(name: str) -> str:
    """Always in quotes: a bare `json` or `distinct` would change the meaning of a SELECT."""
    return '"' + name.replace('"', '""') + '"'


def user_keyspaces(side: Side) -> list[str]:
    names = {row.keyspace_name for row in side.query("SELECT keyspace_name FROM system_schema.keyspaces")}
    return sorted(names - _SYSTEM_KEYSPACES)


def definitions(side: Side, keyspace: str) -> list[Definition]:
    """Each comes after those that it depends on."""
    rows = side.query(f"DESCRIBE KEYSPACE {quoted(keyspace)}")
    return [Definition(keyspace, row.type, identifier(row.name), row.create_statement) for row in rows]
