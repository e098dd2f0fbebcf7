"""Functions, aggregates and triggers. Their code is Java, so none can be created and none exists to be dropped."""

from ringlet.errors import InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.results import Answer
from ringlet.syntax.schema_tree import CreateRoutine, Drop


def create_routine(statement: CreateRoutine, change: Change) -> Answer:
    if statement.or_replace and statement.if_not_exists:
        raise InvalidRequest("Cannot use both 'OR REPLACE' and 'IF NOT EXISTS' directives")
    if statement.kind == "function":
        raise InvalidRequest(
            "User-defined functions are disabled in cassandra.yaml - set user_defined_functions_enabled=true to enable"
        )
    keyspace = change.keyspace
    if statement.table and statement.table.name not in keyspace.tables:
        raise InvalidRequest(f"Table '{statement.table.name}' doesn't exist")
    reason = "it is a Java class" if statement.kind == "trigger" else "its state function is Java code"
    raise InvalidRequest(f"Cannot create {statement.kind} '{statement.name.name}': {reason}, and Ringlet has no JVM")


def drop_routine(statement: Drop, change: Change) -> Answer:
    keyspace, name = change.keyspace_name, statement.name.name
    if statement.table:
        return void_or_refuse(
            statement.if_exists, f"Trigger '{name}' on '{keyspace}.{statement.table.name}' doesn't exist"
        )
    arguments = "" if statement.arguments is None else f"({', '.join(map(str, statement.arguments))})"
    return void_or_refuse(statement.if_exists, f"{statement.kind.title()} '{keyspace}.{name}{arguments}' doesn't exist")
