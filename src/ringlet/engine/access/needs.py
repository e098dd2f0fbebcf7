"""The permissions that data and schema statements need.

The verdict depends only on the statement's tree, the schema and the roles, never on bound values, so the engine
remembers it until one of them changes. A kind of statement that is not known here is refused.
"""

from typing import Final

from ringlet.engine.access.resources import ALL_KEYSPACES, Resource
from ringlet.engine.access.rights import Rights
from ringlet.engine.statements import Prepared
from ringlet.errors import Unauthorized
from ringlet.query.ddl.plans import SchemaPlan, protect_system_keyspaces
from ringlet.schema.model import Schema, Table
from ringlet.syntax import role_tree, schema_tree, tree
from ringlet.syntax.hash_order import name_order

#: Drivers need these, so everyone may read them.
_PUBLIC_KEYSPACES: Final = ("system_schema", "system_virtual_schema", "system_traces")
_PUBLIC_SYSTEM_TABLES: Final = ("local", "peers", "peers_v2", "size_estimates", "table_estimates")


def authorize(prepared: Prepared, rights: Rights) -> None:
    statement, schema = prepared.statement, prepared.schema
    if rights.is_superuser:
        return
    if isinstance(statement, tree.Select):
        _select(statement, prepared.plan.tables[0], schema, rights)
    elif isinstance(statement, tree.Modification | tree.Batch):
        for write in statement.statements if isinstance(statement, tree.Batch) else [statement]:
            table = schema.table(write.table.keyspace or prepared.keyspace or "", write.table.name)
            _write(write, table, schema, rights)
    elif isinstance(prepared.plan, SchemaPlan):
        _schema_statement(prepared.plan.statement, prepared.plan.keyspace, schema, rights)
    elif not isinstance(statement, tree.Use | schema_tree.Describe | role_tree.RoleStatement):
        # USE and DESCRIBE are open to all, and a role statement asks for its own permissions.
        raise Unauthorized("Only superusers are allowed to perform this request")


def may_unmask(table: Table, rights: Rights) -> bool:
    return rights.has("UNMASK", _resource(table))


def _resource(table: Table) -> Resource:
    return Resource("table", table.keyspace, table.name)


def _select(select: tree.Select, table: Table, schema: Schema, rights: Rights) -> None:
    if table.keyspace in _PUBLIC_KEYSPACES or (table.keyspace == "system" and table.name in _PUBLIC_SYSTEM_TABLES):
        return
    rights.require("SELECT", Resource("table", table.keyspace, table.view.base if table.view else table.name))
    restricted = dict.fromkeys(name for relation in select.where.relations for name in relation.columns)
    restricted |= {ordering.column: None for ordering in select.order_by if ordering.nearest_to is not None}
    masked = [name for name in restricted if table.columns[name].mask is not None]
    if masked and not (may_unmask(table, rights) or rights.has("SELECT_MASKED", _resource(table))):
        raise Unauthorized(
            f"User {rights.name} has no UNMASK nor SELECT_MASKED permission on table {table}, "
            f"cannot query masked columns [{', '.join(name_order(masked))}]"
        )


def _write(write: tree.Modification, table: Table, schema: Schema, rights: Rights) -> None:
    rights.require("MODIFY", _resource(table))
    views = schema.keyspaces[table.keyspace].views_of(table) if table.storage_id else []
    # Both read the row first.
    if views or _is_conditional(write):
        rights.require("SELECT", _resource(table))
    for view in views:
        rights.require("MODIFY", _resource(view))


def _is_conditional(write: tree.Modification) -> bool:
    if isinstance(write, tree.Insert | tree.InsertJson):
        return write.if_not_exists
    assert isinstance(write, tree.Update | tree.Delete)
    return write.if_exists or bool(write.conditions)


def _schema_statement(statement: schema_tree.SchemaStatement, keyspace: str, schema: Schema, rights: Rights) -> None:
    if not isinstance(statement, schema_tree.Truncate | schema_tree.CreateKeyspace):
        protect_system_keyspaces(statement, keyspace)
    match statement:
        case schema_tree.CreateKeyspace():
            rights.require("CREATE", ALL_KEYSPACES)
        case schema_tree.AlterKeyspace():
            rights.require("ALTER", Resource("keyspace", keyspace))
        case schema_tree.CreateTable() | schema_tree.CreateType():
            rights.require("CREATE", Resource("all tables", keyspace))
        case schema_tree.AlterType():
            rights.require("ALTER", Resource("all tables", keyspace))
        case schema_tree.AlterTable(name=table) | schema_tree.CreateIndex(table=table):
            rights.require("ALTER", Resource("table", keyspace, table.name))
        case schema_tree.CreateView():
            rights.require("ALTER", Resource("table", keyspace, statement.base.name))
        case schema_tree.AlterView():
            _alter_base(statement.name.name, keyspace, schema, rights)
        case schema_tree.Truncate():
            rights.require("MODIFY", Resource("table", keyspace, statement.name.name))
        case schema_tree.CreateRoutine(kind="trigger"):
            rights.require_superuser("Only superusers are allowed to perform CREATE TRIGGER queries")
        case schema_tree.CreateRoutine():
            rights.require("CREATE", Resource("keyspace functions", keyspace))
        case schema_tree.Drop():
            _drop(statement, keyspace, schema, rights)
        case _:
            raise Unauthorized("Only superusers are allowed to perform this request")


def _drop(statement: schema_tree.Drop, keyspace: str, schema: Schema, rights: Rights) -> None:
    """An index, a view or a function that does not exist needs no permission."""
    name = statement.name.name
    match statement.kind:
        case "keyspace":
            rights.require("DROP", Resource("keyspace", keyspace))
        case "table":
            rights.require("DROP", Resource("table", keyspace, name))
        case "type":
            rights.require("DROP", Resource("all tables", keyspace))
        case "view":
            _alter_base(name, keyspace, schema, rights)
        case "index":
            for table in _tables(schema, keyspace):
                if any(index.name == name for index in table.indexes):
                    rights.require("ALTER", _resource(table))
        case "trigger":
            # The slip is Cassandra's.
            rights.require_superuser("Only superusers are allowed to perfrom DROP TRIGGER queries")


def _alter_base(view_name: str, keyspace: str, schema: Schema, rights: Rights) -> None:
    for table in _tables(schema, keyspace):
        if table.name == view_name and table.view:
            rights.require("ALTER", Resource("table", keyspace, table.view.base))


def _tables(schema: Schema, keyspace_name: str) -> list[Table]:
    keyspace = schema.find_keyspace(keyspace_name)
    return list(keyspace.tables.values()) if keyspace else []
