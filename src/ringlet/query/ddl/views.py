"""CREATE, ALTER and DROP MATERIALIZED VIEW, and how a view follows changes to its base table."""

from typing import Final

from msgspec.structs import replace

from ringlet.errors import InvalidRequest, SyntaxException
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.columns import check_key_type, check_table_name
from ringlet.query.ddl.table_options import changed_options, new_options, read_id, read_options
from ringlet.query.ddl.tables import already_exists, first_repeat, table_id
from ringlet.query.results import VOID, Answer
from ringlet.schema.build import build_table, slot_for, with_column, with_columns
from ringlet.schema.model import Column, Table, ViewDefinition
from ringlet.syntax import parse_where, to_cql
from ringlet.syntax.hash_order import name_order
from ringlet.syntax.schema_tree import AlterView, CreateView, Drop
from ringlet.syntax.tree import ColumnName, Where

GC_GRACE_REASON: Final = (
    "since this value is used to TTL undelivered updates. "
    "Setting gc_grace_seconds too low might cause undelivered updates to expire before being replayed."
)
_TTL_REASON: Final = (
    "Data in a materialized view always expire at the same time than the corresponding data in the parent table."
)
_EXPERIMENTAL: Final = "Materialized views are experimental and are not recommended for production use."


def check_declarations(statement: CreateView, keyspace: str) -> None:
    """What is wrong with the statement whatever the schema."""
    if statement.options.compact_storage:
        raise SyntaxException("COMPACT STORAGE tables are not allowed starting with version 4.0")
    if repeated := first_repeat(name for name, _ in statement.options.clustering_order):
        raise InvalidRequest(
            f"Duplicate column '{repeated}' in CLUSTERING ORDER BY clause for view '{statement.name.name}'"
        )
    if statement.base.keyspace not in (None, keyspace):
        raise InvalidRequest("Cannot create a materialized view on a table in a different keyspace")
    if statement.markers:
        raise InvalidRequest("Bind variables are not allowed in CREATE MATERIALIZED VIEW statements")
    if len(statement.primary_keys) != 1:
        raise InvalidRequest(f"Exactly one PRIMARY KEY is required for materialized view '{statement.name.name}'")


def create_view(statement: CreateView, change: Change) -> Answer:
    if not change.settings.materialized_views_enabled:
        raise InvalidRequest("Materialized views are disabled. Enable in cassandra.yaml to use.")
    options = new_options(read_options(statement.options.properties))
    keyspace, name = change.keyspace, statement.name.name
    base = keyspace.tables.get(statement.base.name)
    if base is None or base.view:
        raise InvalidRequest(f"Base table '{statement.base.name}' doesn't exist")
    if name in keyspace.tables:
        if not keyspace.tables[name].view:
            raise InvalidRequest(
                f"Cannot create materialized view '{name}' - a table with the same name already exists"
            )
        if not statement.if_not_exists:
            raise already_exists(keyspace.name, name)
        change.request.warn(_EXPERIMENTAL)
        return VOID
    if base.is_counter:
        raise InvalidRequest("Materialized views are not supported on counter tables")
    if base.options["gc_grace_seconds"] == 0:
        raise InvalidRequest(
            f"Cannot create materialized view '{name}' for base table '{base.name}' with gc_grace_seconds of 0, "
            + GC_GRACE_REASON
        )
    selected = _selected_columns(statement, base)
    key = _check_primary_key(statement, base, selected)
    _check_where(statement, base, key, change)
    if options["default_time_to_live"]:
        raise InvalidRequest(f"Cannot set default_time_to_live for a materialized view. {_TTL_REASON}")
    id = table_id(statement.options.properties, change)
    check_table_name(keyspace.name, name)

    declared = statement.primary_keys[0]
    order = statement.options.clustering_order or [(name, selected[name].descending) for name in declared.clustering]
    # A descending column stays so in the partition key, where it orders the values of an IN.
    order = [*order, *((name, selected[name].descending) for name in declared.partition_key)]
    view = build_table(
        keyspace.name,
        name,
        [(name, selected[name].type) for name in declared.partition_key],
        [(name, selected[name].type) for name in declared.clustering],
        regulars=[(name, column.type) for name, column in selected.items() if name not in key],
        id=id,
        storage_id=change.new_storage_id(),
        options=options,
        descending=[name for name, descending in order if descending],
        masks={name: column.mask for name, column in selected.items() if column.mask},
        view=ViewDefinition(base.name, to_cql(statement.where), include_all_columns=not statement.selectors),
    )
    answer = change.commit_table("CREATED", view)
    change.request.warn(_EXPERIMENTAL)
    return answer


def _selected_columns(statement: CreateView, base: Table) -> dict[str, Column]:
    selected = {} if statement.selectors else dict(base.columns)
    for selector in statement.selectors:
        if selector.alias is not None:
            raise InvalidRequest(f"Cannot use aliases when defining a materialized view (got {selector.alias})")
        if not isinstance(selector.term, ColumnName):
            raise InvalidRequest(
                f"Can only select columns by name when defining a materialized view (got {selector.term})"
            )
        selected[selector.term.name] = base.column(selector.term.name)
    for name, column in selected.items():
        if column.kind == "static":
            raise InvalidRequest(f"Cannot include static column '{name}' in materialized view '{statement.name.name}'")
    return selected


def _check_primary_key(statement: CreateView, base: Table, selected: dict[str, Column]) -> list[str]:
    """Returns the names in the view's key."""
    view, declared = statement.name.name, statement.primary_keys[0]
    key = declared.partition_key + declared.clustering
    for position, name in enumerate(key):
        if name in key[:position]:
            raise InvalidRequest(f"Duplicate column '{name}' in PRIMARY KEY clause for materialized view '{view}'")
        if name not in selected:
            raise InvalidRequest(f"Unknown column '{name}' referenced in PRIMARY KEY for materialized view '{view}'")
        check_key_type(name, selected[name].type, f"'{selected[name].type.marshal_name()}'")
    ordered = [name for name, _ in statement.options.clustering_order]
    if ordered and ordered != declared.clustering:
        raise InvalidRequest("Clustering key columns must exactly match columns in CLUSTERING ORDER BY directive")
    if missing := [column.name for column in base.partition_key + base.clustering if column.name not in key]:
        raise InvalidRequest(
            f"Cannot create materialized view '{view}' without primary key columns {', '.join(missing)} "
            f"from base table '{base.name}'"
        )
    added = [name for name in name_order(key) if not selected[name].is_primary_key]
    if len(added) > 1:
        raise InvalidRequest(
            f"Cannot include more than one non-primary key column in materialized view primary key "
            f"(got {', '.join(added)})"
        )
    return key


def _check_where(statement: CreateView, base: Table, key: list[str], change: Change) -> None:
    from ringlet.query.where.clause import WhereClause

    relations = statement.where.relations
    if any(relation.form == "token" for relation in relations):
        raise InvalidRequest("Cannot use token relation when defining a materialized view")
    if statement.where.expressions:
        raise InvalidRequest(
            f"WHERE clause for materialized view '{statement.name.name}' cannot contain custom index expressions"
        )
    restricted = {base.column(name).name for relation in relations for name in relation.columns}
    filters = [relation for relation in relations if relation.operator != "IS NOT"]
    WhereClause(Where(filters), replace(base, indexes=()), change.scope(), "SELECT", allow_filtering=True)
    if free := [name for name in name_order(key) if name not in restricted]:
        raise InvalidRequest(
            f"Primary key columns {', '.join(free)} must be restricted with 'IS NOT NULL' or otherwise"
        )
    filtered = dict.fromkeys(name for relation in filters for name in relation.columns)
    if illegal := [name for name in filtered if not base.columns[name].is_primary_key]:
        raise InvalidRequest(
            "Non-primary key columns can only be restricted with 'IS NOT NULL' "
            f"(got: {','.join(illegal)} restricted illegally)"
        )


def alter_view(statement: AlterView, change: Change) -> Answer:
    view = change.find_table(statement.name.name)
    if view is None or not view.view:
        return _missing(statement, change)
    options = changed_options(view.options, read_options(statement.properties))
    read_id(statement.properties)  # checked, then ignored
    if options["gc_grace_seconds"] == 0:
        raise InvalidRequest(f"Cannot alter gc_grace_seconds of a materialized view to 0, {GC_GRACE_REASON}")
    if options["default_time_to_live"]:
        raise InvalidRequest(
            f"Forbidden default_time_to_live detected for a materialized view. {_TTL_REASON} "
            "default_time_to_live must be set to zero, see CASSANDRA-12868 for more information"
        )
    return VOID if options == view.options else change.commit_table("UPDATED", replace(view, options=options))


def drop_view(statement: Drop, change: Change) -> Answer:
    view = change.find_table(statement.name.name)
    return change.drop_table(view) if view and view.view else _missing(statement, change)


def _missing(statement: AlterView | Drop, change: Change) -> Answer:
    name = f"{change.keyspace_name}.{statement.name.name}"
    return void_or_refuse(statement.if_exists, f"Materialized view '{name}' doesn't exist")


def follow_base(view: Table, base: Table) -> Table:
    """The view with the masks that its base has now, and, if it selects `*`, with the base's new columns."""
    for name, column in base.columns.items():
        if name in view.columns:
            if view.columns[name].mask != column.mask:
                view = with_column(view, replace(view.columns[name], mask=column.mask))
        elif column.kind == "regular" and view.view and view.view.include_all_columns:
            view = with_column(view, replace(column, slot=slot_for(view, name, "regular")))
    return view


def rename_in_view(view: Table, names: dict[str, str]) -> Table:
    assert view.view
    relations = [
        replace(relation, columns=[names.get(name, name) for name in relation.columns])
        for relation in parse_where(view.view.where).relations
    ]
    columns = [replace(column, name=names.get(name, name)) for name, column in view.columns.items()]
    return replace(with_columns(view, columns), view=replace(view.view, where=to_cql(Where(relations))))
