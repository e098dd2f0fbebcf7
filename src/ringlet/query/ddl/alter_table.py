"""ALTER TABLE. Each change returns the table's next form, or the same object if there is nothing to do."""

from msgspec.structs import replace

from ringlet.errors import ConfigurationException, InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.columns import (
    NESTED_NON_FROZEN,
    NO_TTL_ON_COUNTERS,
    STATICS_NEED_CLUSTERING,
    has_nested_cells,
    require_masking,
    resolve_mask,
)
from ringlet.query.ddl.index_classes import warn_of_vector_indexes
from ringlet.query.ddl.table_options import changed_options, parse_options, read_id, read_options
from ringlet.query.ddl.views import GC_GRACE_REASON, follow_base, rename_in_view
from ringlet.query.results import VOID, Answer
from ringlet.schema.build import slot_for, with_column, with_columns
from ringlet.schema.describe_legacy import hidden_columns
from ringlet.schema.model import Column, ColumnKind, DroppedColumn, Table
from ringlet.syntax.hash_order import name_order
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.schema_tree import (
    AddColumns,
    AlterTable,
    ChangeMask,
    ChangeProperties,
    ChangeType,
    DropColumns,
    Rename,
)
from ringlet.types.base import CqlType
from ringlet.types.composite import UserType


def alter_table(statement: AlterTable, change: Change) -> Answer:
    action = statement.change
    if isinstance(action, ChangeMask) and action.mask:
        require_masking(change)
    if isinstance(action, ChangeProperties):
        parse_options(action.properties)
    old = change.find_table(statement.name.name)
    if old is None:
        return void_or_refuse(
            statement.if_exists, f"Table '{change.keyspace_name}.{statement.name.name}' doesn't exist"
        )
    if old.view:
        raise InvalidRequest("Cannot use ALTER TABLE on a materialized view; use ALTER MATERIALIZED VIEW instead")

    views = change.keyspace.views_of(old)
    if isinstance(action, AddColumns):
        table = _add_columns(old, action, change)
    elif isinstance(action, DropColumns):
        table = _drop_columns(old, action, bool(views), change)
    elif isinstance(action, Rename):
        names = dict(action.names)
        table = _rename_columns(old, names)
        views = [rename_in_view(view, names) for view in views]
    elif isinstance(action, ChangeMask):
        table = _change_mask(old, action, change)
    elif isinstance(action, ChangeProperties):
        table = _change_options(old, action, bool(views))
    elif isinstance(action, ChangeType):
        raise InvalidRequest("Altering column types is no longer supported")
    else:
        table = _drop_compact_storage(old, change)
    if table is old:
        return VOID
    return change.commit_table("UPDATED", table, [follow_base(view, table) for view in views])


def _add_columns(old: Table, action: AddColumns, change: Change) -> Table:
    table = old
    for definition in action.columns:
        name, type = definition.name, change.resolve(definition.type)
        mask = resolve_mask(definition.mask, name, type, change)
        if name in table.columns:
            void_or_refuse(action.if_not_exists, f"Column with name '{name}' already exists")
            continue
        kind: ColumnKind = "static" if definition.static else "regular"
        _check_new_column(table, name, type, kind)
        table = with_column(table, Column(name, type, kind, slot_for(table, name, kind), mask=mask))
    for column in table.statics + table.regulars:
        if (column.type.cql == "counter") != table.is_counter:
            has, in_a = ("non counter", "counter") if table.is_counter else ("counter", "non counter")
            raise ConfigurationException(f'{table}: Cannot have a {has} column ("{column.name}") in a {in_a} table')
    warn_of_vector_indexes(table, change)
    return table


def _check_new_column(table: Table, name: str, type: CqlType, kind: ColumnKind) -> None:
    if table.is_compact:
        raise InvalidRequest("Cannot add new column to a COMPACT STORAGE table")
    if kind == "static" and not table.clustering:
        raise InvalidRequest(STATICS_NEED_CLUSTERING)
    if has_nested_cells(type):
        raise InvalidRequest(f"{NESTED_NON_FROZEN} for column {name}")
    if name not in table.dropped:
        return
    dropped = table.dropped[name].column
    previous = dropped.type.expand_user_types()
    if not type.is_serialization_compatible_with(previous):
        raise InvalidRequest(
            f"Cannot add a column '{name}' of type {type}, "
            f"incompatible with previously dropped column '{name}' of type {previous}"
        )
    if dropped.kind != kind:
        raise InvalidRequest(
            f"Cannot re-add previously dropped column '{name}' of kind {kind.upper()}, "
            f"incompatible with previous kind {dropped.kind.upper()}"
        )
    if table.is_counter:
        raise InvalidRequest(f"Cannot re-add previously dropped counter column {name}")


def _drop_columns(table: Table, action: DropColumns, has_views: bool, change: Change) -> Table:
    """The time of the drop is the server's unless the statement gives one; a client's default does not count."""
    timestamp = change.database.clock.timestamp() if action.timestamp is None else action.timestamp
    dropped = {}
    for name in name_order(action.names):
        if name not in table.columns:
            void_or_refuse(action.if_exists, f"Column {name} was not found in table '{table}'")
            continue
        column = table.columns[name]
        if column.is_primary_key:
            raise InvalidRequest(f"Cannot drop PRIMARY KEY column {name}")
        if isinstance(column.type, UserType) and column.type.multi_cell:
            raise InvalidRequest(f"Cannot drop non-frozen column {name} of user type {column.type}")
        _refuse_if_indexed(table, name, "Cannot drop")
        if has_views:
            raise InvalidRequest(f"Cannot drop column {name} on base table {table.name} with materialized views")
        if table.is_compact and table.clustering:
            raise InvalidRequest(f"Cannot drop {name}, the value column of a COMPACT STORAGE table")
        dropped[name] = DroppedColumn(column, timestamp)
    if not dropped:
        return table
    table = with_columns(table, [column for column in table.columns.values() if column.name not in dropped])
    return replace(table, dropped={**table.dropped, **dropped}, epoch=table.epoch + 1)


def _refuse_if_indexed(table: Table, name: str, cannot: str) -> None:
    if indexes := sorted(index.name for index in table.indexes if index.column == name):
        raise InvalidRequest(
            f"{cannot} column {name} because it has dependent secondary indexes ({', '.join(indexes)})"
        )


def _rename_columns(table: Table, names: dict[str, str]) -> Table:
    """Every old and new name is checked against the table as it was. IF EXISTS makes no difference on Cassandra."""
    taken = set(table.columns)
    for old in name_order(names):
        new = names[old]
        if old not in table.columns:
            raise InvalidRequest(f"Undefined column name {quote_if_needed(old)} in table {table}")
        if not table.columns[old].is_primary_key:
            raise InvalidRequest(f"Cannot rename non PRIMARY KEY column {old}")
        if new in taken:
            raise InvalidRequest(
                f"Cannot rename column {old} to {new} in table '{table}'; another column with that name already exists"
            )
        _refuse_if_indexed(table, old, "Can't rename")
        taken.add(new)
    return with_columns(table, [replace(column, name=names.get(name, name)) for name, column in table.columns.items()])


def _change_mask(table: Table, action: ChangeMask, change: Change) -> Table:
    if action.name not in table.columns:
        void_or_refuse(action.if_exists, f"Column with name '{action.name}' doesn't exist on table '{table.name}'")
        return table
    column = table.columns[action.name]
    mask = resolve_mask(action.mask, column.name, column.type, change)
    if mask == column.mask:
        return table
    warn_of_vector_indexes(table, change)
    return with_column(table, replace(column, mask=mask))


def _change_options(table: Table, action: ChangeProperties, has_views: bool) -> Table:
    options = changed_options(table.options, read_options(action.properties))
    if read_id(action.properties):
        raise ConfigurationException("Cannot alter table id.")
    if table.is_counter and options["default_time_to_live"]:
        raise InvalidRequest(NO_TTL_ON_COUNTERS)
    if has_views and options["gc_grace_seconds"] == 0:
        raise InvalidRequest(
            f"Cannot alter gc_grace_seconds of the base table of a materialized view to 0, {GC_GRACE_REASON}"
        )
    return table if options == table.options else replace(table, options=options)


def _drop_compact_storage(table: Table, change: Change) -> Table:
    if not change.settings.drop_compact_storage_enabled:
        raise InvalidRequest("DROP COMPACT STORAGE is disabled. Enable in cassandra.yaml to use.")
    if not table.is_compact:
        raise InvalidRequest("Cannot DROP COMPACT STORAGE on table without COMPACT STORAGE")
    if not table.clustering:
        raise InvalidRequest(
            "Ringlet cannot DROP COMPACT STORAGE on a table without clustering columns. "
            "Copy its rows to a table created without COMPACT STORAGE."
        )
    return replace(with_columns(table, [*table.columns.values(), *hidden_columns(table)]), is_compact=False)
