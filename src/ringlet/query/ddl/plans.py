"""Plans for schema statements. Only names are settled when planning: the rest depends on the schema at each run."""

from collections.abc import Callable
from typing import Any, Final

from ringlet.errors import InvalidRequest, Unauthorized
from ringlet.query.database import Database
from ringlet.query.ddl import alter_table, indexes, keyspaces, routines, tables, user_types, views
from ringlet.query.ddl.change import Change
from ringlet.query.ddl.columns import is_plain_name
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import Answer, Result
from ringlet.syntax import schema_tree as tree
from ringlet.syntax.tree import Name

MAX_KEYSPACE_NAME: Final = 48
_LOCAL_SYSTEM: Final = ("system", "system_schema", "system_views", "system_virtual_schema")
#: Of these, users may change the replication and nothing else.
_REPLICATED_SYSTEM: Final = ("system_auth", "system_distributed", "system_traces")

_Action = Callable[[Any, Change], Answer]
_ACTIONS: Final[dict[type[tree.SchemaStatement], _Action]] = {
    tree.CreateKeyspace: keyspaces.create_keyspace,
    tree.AlterKeyspace: keyspaces.alter_keyspace,
    tree.CreateTable: tables.create_table,
    tree.AlterTable: alter_table.alter_table,
    tree.Truncate: tables.truncate,
    tree.CreateType: user_types.create_type,
    tree.AlterType: user_types.alter_type,
    tree.CreateIndex: indexes.create_index,
    tree.CreateView: views.create_view,
    tree.AlterView: views.alter_view,
    tree.CreateRoutine: routines.create_routine,
}
_DROPS: Final[dict[str, _Action]] = {
    "keyspace": keyspaces.drop_keyspace,
    "table": tables.drop_table,
    "type": user_types.drop_type,
    "index": indexes.drop_index,
    "view": views.drop_view,
    "function": routines.drop_routine,
    "aggregate": routines.drop_routine,
    "trigger": routines.drop_routine,
}


class SchemaPlan(Plan):
    """`keyspace` is the one that the statement is about."""

    def __init__(self, statement: tree.SchemaStatement, keyspace: str, database: Database) -> None:
        self.statement = statement
        self.keyspace = keyspace
        self._database = database

    def execute(self, request: Request) -> Result:
        statement = self.statement
        if not isinstance(statement, tree.Truncate):
            protect_system_keyspaces(statement, self.keyspace)
            _check_keyspace_name(self.keyspace)
        action = _DROPS[statement.kind] if isinstance(statement, tree.Drop) else _ACTIONS[type(statement)]
        return action(statement, Change(self._database, request, self.keyspace))


def plan_schema_statement(statement: tree.SchemaStatement, scope: Scope) -> Plan:
    if isinstance(statement, tree.CreateTable):
        tables.check_declarations(statement)
    keyspace = scope.keyspace_of(_subject(statement))
    if isinstance(statement, tree.CreateView):
        views.check_declarations(statement, keyspace)
    if statement.markers:
        raise InvalidRequest("Bind variables are not allowed in schema statements")
    return SchemaPlan(statement, keyspace, scope.database)


def _subject(statement: tree.SchemaStatement) -> Name:
    """The name that says which keyspace the statement is about."""
    match statement:
        case tree.CreateKeyspace(name=str() as keyspace) | tree.AlterKeyspace(name=str() as keyspace):
            return Name(keyspace, "")
        case tree.Drop(kind="keyspace"):
            return Name(statement.name.name, "")
        case (
            tree.CreateIndex(table=table) | tree.CreateRoutine(table=Name() as table) | tree.Drop(table=Name() as table)
        ):
            return table
        case (
            tree.CreateTable() | tree.AlterTable() | tree.Truncate() | tree.CreateType() | tree.AlterType()
            | tree.CreateView() | tree.AlterView() | tree.CreateRoutine() | tree.Drop()
        ):  # fmt: skip
            return statement.name
    raise TypeError(f"{type(statement).__name__} is not a schema statement")


def _check_keyspace_name(name: str) -> None:
    if not is_plain_name(name):
        raise InvalidRequest(
            "Keyspace name must not be empty and must contain alphanumeric or underscore characters only "
            f'(got "{name}")'
        )
    if len(name) > MAX_KEYSPACE_NAME:
        raise InvalidRequest(
            f"Keyspace name must not be more than {MAX_KEYSPACE_NAME} characters long "
            f'(got {len(name)} characters for "{name}")'
        )


def protect_system_keyspaces(statement: tree.SchemaStatement, keyspace: str) -> None:
    if keyspace.lower() in _LOCAL_SYSTEM:
        if _permission(statement, keyspace):
            raise Unauthorized(f"{keyspace} keyspace is not user-modifiable.")
        raise InvalidRequest(f"System keyspace '{keyspace}' is not user-modifiable")
    is_protected = keyspace.lower() in _REPLICATED_SYSTEM and not isinstance(statement, tree.AlterKeyspace)
    if is_protected and (permission := _permission(statement, keyspace)):
        raise Unauthorized(f"Cannot {permission}")


def _permission(statement: tree.SchemaStatement, keyspace: str) -> str | None:
    """The permission on a system keyspace's data that the statement would need, if any."""
    match statement:
        case tree.AlterKeyspace():
            return f"ALTER <keyspace {keyspace}>"
        case tree.Drop(kind="keyspace"):
            return f"DROP <keyspace {keyspace}>"
        case tree.CreateTable() | tree.CreateType():
            return f"CREATE <all tables in {keyspace}>"
        case tree.AlterType():
            return f"ALTER <all tables in {keyspace}>"
        case tree.Drop(kind="type"):
            return f"DROP <all tables in {keyspace}>"
        case tree.AlterTable(name=table) | tree.CreateIndex(table=table) | tree.CreateView(base=table):
            return f"ALTER <table {keyspace}.{table.name}>"
        case tree.Drop(kind="table"):
            return f"DROP <table {keyspace}.{statement.name.name}>"
    return None
