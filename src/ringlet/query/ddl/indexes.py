"""CREATE INDEX and DROP INDEX: what holds for every kind of index. `index_classes` has the rest."""

import itertools
import re
from collections.abc import Container

from msgspec.structs import replace

from ringlet.errors import ConfigurationException, InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.columns import is_collection, is_plain_name
from ringlet.query.ddl.index_classes import LEGACY, SASI, check_custom_index, warn_of_vector_indexes
from ringlet.query.ddl.properties import read_map, refuse_unknown
from ringlet.query.ddl.tables import first_repeat
from ringlet.query.results import Answer
from ringlet.query.where.restriction import duration_holder
from ringlet.schema.model import Column, Index, Keyspace, Table
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.schema_tree import CreateIndex, Drop, IndexTarget
from ringlet.types.composite import MapType, UserType


def create_index(statement: CreateIndex, change: Change) -> Answer:
    class_name = _class_name(statement, change)
    options = _read_options(statement, class_name)
    if class_name == SASI and not change.settings.sasi_indexes_enabled:
        raise InvalidRequest("SASI indexes are disabled. Enable in cassandra.yaml to use.")
    answer = _add_index(statement, class_name, options, change)
    if class_name == SASI:
        change.request.warn("SASI indexes are experimental and are not recommended for production use.")
    return answer


def _add_index(statement: CreateIndex, class_name: str | None, options: dict[str, str], change: Change) -> Answer:
    table = change.keyspace.tables.get(statement.table.name)
    if table is None:
        raise InvalidRequest(f"Table '{statement.table.name}' doesn't exist")
    taken = _tables_by_index(change.keyspace)
    if statement.name and statement.name.name in taken:
        return void_or_refuse(statement.if_not_exists, f"Index '{statement.name.name}' already exists")
    if table.is_counter:
        raise InvalidRequest("Secondary indexes on counter tables aren't supported")
    if table.view:
        raise InvalidRequest("Secondary indexes on materialized views aren't supported")

    targets = _resolve_targets(statement.targets, table, class_name is not None)
    name = statement.name.name if statement.name else _default_name(table, targets, taken)
    options["target"] = ", ".join(map(_target_text, targets))
    for other in table.indexes:
        if other.options == options:
            return void_or_refuse(
                statement.if_not_exists, f"Index {name} is a duplicate of existing index {other.name}"
            )
    warn_of_vector_indexes(table, change)
    if not is_plain_name(name):
        raise ConfigurationException(f"Illegal index name {name}")
    kind = "legacy" if class_name is None else check_custom_index(table, targets, options, change)
    index = Index(
        name, kind, targets[0].column, targets[0].kind, dict(sorted(options.items())), change.new_storage_id()
    )
    return change.commit_table("UPDATED", replace(table, indexes=(*table.indexes, index)))


def drop_index(statement: Drop, change: Change) -> Answer:
    name = statement.name.name
    keyspace = change.schema.keyspaces.get(change.keyspace_name)
    table = _tables_by_index(keyspace).get(name) if keyspace else None
    if table is None:
        return void_or_refuse(statement.if_exists, f"Index '{change.keyspace_name}.{name}' doesn't exist'")
    kept = tuple([index for index in table.indexes if index.name != name])
    return change.commit_table("UPDATED", replace(table, indexes=kept))


def _tables_by_index(keyspace: Keyspace) -> dict[str, Table]:
    return {index.name: table for table in keyspace.tables.values() for index in table.indexes}


def _class_name(statement: CreateIndex, change: Change) -> str | None:
    """None for the legacy kind, the only one that is not custom."""
    class_name = change.settings.default_secondary_index if statement.using is None else statement.using
    return None if class_name.lower() == LEGACY and not statement.custom else class_name


def _read_options(statement: CreateIndex, class_name: str | None) -> dict[str, str]:
    refuse_unknown(statement.properties, ("options",))
    if class_name is None:
        if statement.properties:
            raise InvalidRequest("Cannot specify options for a non-CUSTOM index")
        return {}
    options = read_map(statement.properties, "options") if statement.properties else {}
    for reserved in ("class_name", "target"):
        if reserved in options:
            raise InvalidRequest(f"Cannot specify {reserved} as a CUSTOM option")
    return options | {"class_name": class_name}


def _resolve_targets(written: list[IndexTarget], table: Table, custom: bool) -> list[IndexTarget]:
    """A collection's bare name stands for its values."""
    columns = [table.column(target.column) for target in written]
    if not written and not custom:
        raise InvalidRequest("Only CUSTOM indexes can be created without specifying a target column")
    if len(written) > 1 and not custom:
        raise InvalidRequest("Only CUSTOM indexes support multiple columns")
    if repeated := first_repeat(column.name for column in columns):
        raise InvalidRequest(f"Duplicate column '{repeated}' in index target list")
    targets = []
    for target, column in zip(written, columns, strict=True):
        # To Cassandra a collection in descending order is no collection.
        means_values = target.kind == "simple" and is_collection(column.type) and not column.descending
        kind = "values" if means_values else target.kind
        _check_column(table, column)
        _check_kind(column, kind)
        targets.append(IndexTarget(column.name, kind))
    return targets


def _check_column(table: Table, column: Column) -> None:
    if column.type.references_duration():
        raise InvalidRequest(f"Secondary indexes are not supported on {duration_holder(column.type)}")
    if table.is_compact and column.is_primary_key:
        raise InvalidRequest("Secondary indexes are not supported on PRIMARY KEY columns in COMPACT STORAGE tables")
    if table.is_compact and table.clustering:
        raise InvalidRequest("Secondary indexes are not supported on compact value column of COMPACT STORAGE tables")
    if table.partition_key == (column,):
        raise InvalidRequest(f"Cannot create secondary index on the only partition key column {column.name}")


def _check_kind(column: Column, kind: str) -> None:
    name, type = column.name, column.type
    frozen_collection = is_collection(type) and not type.multi_cell
    if frozen_collection and kind != "full":
        raise InvalidRequest(
            f"Cannot create {'' if kind == 'simple' else kind}() index on frozen column {name}. "
            "Frozen collections are immutable "
            f"and must be fully indexed by using the 'full({quote_if_needed(name)})' modifier"
        )
    if kind == "full" and not frozen_collection:
        raise InvalidRequest("full() indexes can only be created on frozen collections")
    if kind != "simple" and not is_collection(type):
        raise InvalidRequest(
            f"Cannot create {kind}() index on {name}. Non-collection columns only support simple indexes"
        )
    if kind in ("keys", "entries") and not isinstance(type, MapType):
        raise InvalidRequest(f"Cannot create index on {kind} of column {name} with non-map type")
    if isinstance(type, UserType) and type.multi_cell:
        raise InvalidRequest(f"Cannot create index on non-frozen UDT column {name}")


def _target_text(target: IndexTarget) -> str:
    column = quote_if_needed(target.column)
    return column if target.kind == "simple" else f"{target.kind}({column})"


def _default_name(table: Table, targets: list[IndexTarget], taken: Container[str]) -> str:
    written = f"{table.name}_{targets[0].column}_idx" if len(targets) == 1 else f"{table.name}_idx"
    stem = re.sub(r"\W", "", written, flags=re.ASCII)
    names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(1)))
    return next(name for name in names if name not in taken)
