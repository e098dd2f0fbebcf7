"""CREATE TABLE, DROP TABLE and TRUNCATE."""

from collections.abc import Iterable

from msgspec.structs import replace

from ringlet.errors import AlreadyExists, InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.columns import (
    NESTED_NON_FROZEN,
    NO_TTL_ON_COUNTERS,
    STATICS_NEED_CLUSTERING,
    check_key_type,
    check_table_name,
    has_nested_cells,
    require_masking,
    resolve_mask,
)
from ringlet.query.ddl.table_options import new_options, parse_options, read_id, read_options
from ringlet.query.results import VOID, Answer
from ringlet.schema.build import build_table, with_tables
from ringlet.schema.model import Table
from ringlet.syntax.schema_tree import CreateTable, Drop, Properties, Truncate
from ringlet.types.base import CqlType
from ringlet.types.composite import UserType


def first_repeat(names: Iterable[str]) -> str | None:
    seen = set()
    for name in names:
        if name in seen:
            return name
        seen.add(name)
    return None


def check_declarations(statement: CreateTable) -> None:
    """What is wrong with the statement whatever the schema, and so even under IF NOT EXISTS."""
    keyspace, table = statement.name.keyspace, statement.name.name
    written = f"{keyspace}.{table}" if keyspace else table
    if name := first_repeat(column.name for column in statement.columns):
        raise InvalidRequest(f"Duplicate column '{name}' declaration for table '{written}'")
    if len(statement.primary_keys) > 1:
        raise InvalidRequest(f"Multiple PRIMARY KEY specified for table '{written}' (exactly one required)")
    if name := first_repeat(name for name, _ in statement.options.clustering_order):
        raise InvalidRequest(f"Duplicate column '{name}' in CLUSTERING ORDER BY clause for table '{written}'")
    if not statement.primary_keys:
        raise InvalidRequest(f"No PRIMARY KEY specifed for table '{written}' (exactly one required)")


def create_table(statement: CreateTable, change: Change) -> Answer:
    parse_options(statement.options.properties)
    keyspace, name = change.keyspace, statement.name.name
    if name in keyspace.tables:
        if statement.if_not_exists and not keyspace.tables[name].view:
            return VOID
        raise already_exists(keyspace.name, name)
    options = new_options(read_options(statement.options.properties))
    types, masks = {}, {}
    for column in sorted(statement.columns, key=lambda column: column.name):
        types[column.name] = change.resolve(column.type)
        if mask := resolve_mask(column.mask, column.name, types[column.name], change):
            require_masking(change)
            masks[column.name] = mask
    if any(map(has_nested_cells, types.values())):
        raise InvalidRequest(NESTED_NON_FROZEN)

    key = statement.primary_keys[0]
    statics = {column.name for column in statement.columns if column.static}
    cells = _check_primary_key(statement, types, statics)
    _check_clustering_order(key.clustering, [name for name, _ in statement.options.clustering_order])
    if statement.options.compact_storage:
        _check_compact(cells, bool(key.clustering), bool(statics))
    elif statics and not key.clustering:
        raise InvalidRequest(STATICS_NEED_CLUSTERING)
    counters = sum(type.cql == "counter" for type in cells.values())
    if 0 < counters < len(cells):
        raise InvalidRequest("Cannot mix counter and non counter columns in the same table")
    if counters and options["default_time_to_live"]:
        raise InvalidRequest(NO_TTL_ON_COUNTERS)
    id = table_id(statement.options.properties, change)
    check_table_name(keyspace.name, name)

    table = build_table(
        keyspace.name,
        name,
        [(name, types[name]) for name in key.partition_key],
        [(name, types[name]) for name in key.clustering],
        [cell for cell in cells.items() if cell[0] in statics],
        [cell for cell in cells.items() if cell[0] not in statics],
        id=id,
        storage_id=change.new_storage_id(),
        options=options,
        descending=[name for name, descending in statement.options.clustering_order if descending],
        masks=masks,
        is_compact=statement.options.compact_storage,
    )
    return change.commit_table("CREATED", table)


def already_exists(keyspace: str, table: str) -> AlreadyExists:
    return AlreadyExists(f'Cannot add already existing table "{table}" to keyspace "{keyspace}"', keyspace, table)


def table_id(properties: Properties, change: Change) -> bytes:
    """The id that the statement asks for, or else a new one."""
    id = read_id(properties)
    if id is None:
        return change.new_table_id()
    for keyspace in change.schema.keyspaces.values():
        for table in keyspace.tables.values():
            if table.id == id:
                raise InvalidRequest(f"Table {table} already has the id {properties['id']}")
    return id


def _check_primary_key(statement: CreateTable, types: dict[str, CqlType], statics: set[str]) -> dict[str, CqlType]:
    """Returns the columns outside the key."""
    key, table, cells = statement.primary_keys[0], statement.name.name, dict(types)
    for name in key.partition_key + key.clustering:
        if name not in types:
            raise InvalidRequest(f"Unknown column '{name}' referenced in PRIMARY KEY for table '{table}'")
        if name not in cells:
            raise InvalidRequest(f"Duplicate column '{name}' in PRIMARY KEY clause for table '{table}'")
        type = cells.pop(name)
        check_key_type(name, type, f'"{type.keyspace}.{type.name}"' if isinstance(type, UserType) else type.cql)
        if name in statics:
            raise InvalidRequest(f"Static column '{name}' cannot be part of the PRIMARY KEY")
    return cells


def _check_clustering_order(clustering: list[str], ordered: list[str]) -> None:
    """The directive may stop early, but not skip a column."""
    if others := [name for name in ordered if name not in clustering]:
        raise InvalidRequest(
            "Only clustering key columns can be defined in CLUSTERING ORDER directive: "
            f"[{', '.join(others)}] are not clustering columns"
        )
    for expected, name in zip(clustering, ordered, strict=False):
        if expected not in ordered:
            raise InvalidRequest(f"Missing CLUSTERING ORDER for column {expected}")
        if expected != name:
            raise InvalidRequest(
                "The order of columns in the CLUSTERING ORDER directive must match that of the clustering columns "
                f"({expected} must appear before {name})"
            )


def _check_compact(cells: dict[str, CqlType], has_clustering: bool, has_statics: bool) -> None:
    if any(type.multi_cell for type in cells.values()):
        raise InvalidRequest("Non-frozen collections and UDTs are not supported with COMPACT STORAGE")
    if has_statics:
        raise InvalidRequest("Static columns are not supported in COMPACT STORAGE tables")
    if not has_clustering and not cells:
        raise InvalidRequest("No definition found that is not part of the PRIMARY KEY")
    if has_clustering and len(cells) > 1:
        raise InvalidRequest(
            "COMPACT STORAGE with composite PRIMARY KEY allows no more than one column "
            f"not part of the PRIMARY KEY (got: {', '.join(sorted(cells))})"
        )


def drop_table(statement: Drop, change: Change) -> Answer:
    table = change.find_table(statement.name.name)
    if table is None:
        return void_or_refuse(
            statement.if_exists, f"Table '{change.keyspace_name}.{statement.name.name}' doesn't exist"
        )
    if table.view:
        raise InvalidRequest("Cannot use DROP TABLE on a materialized view. Please use DROP MATERIALIZED VIEW instead.")
    if change.keyspace.views_of(table):
        raise InvalidRequest(f"Cannot drop a table when materialized views still depend on it ({table.keyspace})")
    return change.drop_table(table)


def truncate(statement: Truncate, change: Change) -> Answer:
    table = change.schema.table(change.keyspace_name, statement.name.name)
    if table.view:
        raise InvalidRequest("Cannot TRUNCATE materialized view directly; must truncate base table instead")
    if table.is_virtual:
        raise InvalidRequest(f"Truncation is not supported by table {table}")
    if table.keyspace in change.schema.keyspaces:  # the rows of a system table are computed, not stored
        emptied = [_with_new_storage(each, change) for each in (table, *change.keyspace.views_of(table))]
        change.commit(with_tables(change.keyspace, emptied), keep_version=True)
    return VOID


def _with_new_storage(table: Table, change: Change) -> Table:
    indexes = tuple([replace(index, storage_id=change.new_storage_id()) for index in table.indexes])
    return replace(table, storage_id=change.new_storage_id(), indexes=indexes)
