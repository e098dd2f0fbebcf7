"""Making tables, and making one schema from another. Whatever does not change stays the same object."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypedDict

from msgspec.structs import replace

from ringlet.schema.model import Column, ColumnKind, ColumnMask, Keyspace, Schema, Table, ViewDefinition
from ringlet.schema.options import DEFAULT_OPTIONS
from ringlet.types.base import CqlType

NamedTypes = Iterable[tuple[str, CqlType]]


class Layout(TypedDict):
    """The fields of a `Table` that hold its columns."""

    columns: Mapping[str, Column]
    partition_key: tuple[Column, ...]
    clustering: tuple[Column, ...]
    statics: tuple[Column, ...]
    regulars: tuple[Column, ...]


def build_table(
    keyspace: str,
    name: str,
    partition_key: NamedTypes,
    clustering: NamedTypes = (),
    statics: NamedTypes = (),
    regulars: NamedTypes = (),
    *,
    id: bytes,
    storage_id: int,
    options: Mapping[str, Any] | None = None,
    descending: Collection[str] = (),
    masks: Mapping[str, ColumnMask] | None = None,
    view: ViewDefinition | None = None,
    is_compact: bool = False,
    is_virtual: bool = False,
) -> Table:
    """A table from (name, type) pairs. `options` need only hold what differs from the defaults."""

    def numbered(pairs: NamedTypes, kind: ColumnKind, first_slot: int = 0) -> list[Column]:
        return [
            Column(name, type, kind, slot, name in descending, masks.get(name) if masks else None)
            for slot, (name, type) in enumerate(pairs, first_slot)
        ]

    key = numbered(clustering, "clustering")
    cells = numbered(_by_name(statics), "static") + numbered(_by_name(regulars), "regular", len(key))
    return Table(
        keyspace,
        name,
        id,
        storage_id,
        **lay_out(numbered(partition_key, "partition_key") + key + cells),
        options={**DEFAULT_OPTIONS, **options} if options else DEFAULT_OPTIONS,
        view=view,
        is_counter=any(column.type.cql == "counter" for column in cells),
        is_compact=is_compact,
        is_virtual=is_virtual,
    )


def _by_name(pairs: NamedTypes) -> Sequence[tuple[str, CqlType]]:
    return sorted(pairs, key=lambda pair: pair[0])


def lay_out(columns: Iterable[Column]) -> Layout:
    """Orders columns as `SELECT *` does: the key by position, then static and regular columns by name."""
    kinds: dict[str, list[Column]] = {"partition_key": [], "clustering": [], "static": [], "regular": []}
    for column in sorted(columns, key=_rank):
        kinds[column.kind].append(column)
    return Layout(
        columns={column.name: column for group in kinds.values() for column in group},
        partition_key=tuple(kinds["partition_key"]),
        clustering=tuple(kinds["clustering"]),
        statics=tuple(kinds["static"]),
        regulars=tuple(kinds["regular"]),
    )


def _rank(column: Column) -> tuple[int, bool, str]:
    """Cassandra reads a name's first byte as signed, which puts those that do not start with ASCII in front."""
    return column.slot if column.is_primary_key else 0, column.name[:1].isascii(), column.name


def with_columns(table: Table, columns: Iterable[Column]) -> Table:
    return replace(table, **lay_out(columns))


def with_column(table: Table, column: Column) -> Table:
    """Adds the column, or replaces the one of its name."""
    return with_columns(table, {**table.columns, column.name: column}.values())


def slot_for(table: Table, name: str, kind: ColumnKind) -> int:
    """The slot for a static or regular column about to be added: the one it once had, or else an unused one."""
    if name in table.dropped and table.dropped[name].column.kind == kind:
        return table.dropped[name].column.slot
    return row_width(table, static=kind == "static")


def row_width(table: Table, static: bool = False) -> int:
    """How many slots a stored row can have, those of dropped columns included."""
    kinds = ("static",) if static else ("clustering", "regular")
    columns = [*table.columns.values(), *(dropped.column for dropped in table.dropped.values())]
    return max((column.slot + 1 for column in columns if column.kind in kinds), default=0)


def with_tables(keyspace: Keyspace, tables: Iterable[Table]) -> Keyspace:
    """Adds the tables, or replaces those of their names."""
    return replace(keyspace, tables={**keyspace.tables, **{table.name: table for table in tables}})


def changed_tables(old: Schema, new: Schema) -> tuple[list[Table], list[Table]]:
    """The tables that only the old schema has, and those that only the new one has. An altered one is in both."""
    before, after = set(old.keyspaces.values()), set(new.keyspaces.values())
    old_tables, new_tables = _tables_of(before - after), _tables_of(after - before)
    return sorted(old_tables - new_tables, key=str), sorted(new_tables - old_tables, key=str)


def _tables_of(keyspaces: Iterable[Keyspace]) -> set[Table]:
    return set[Table]().union(*[keyspace.tables.values() for keyspace in keyspaces])
