"""CREATE, ALTER and DROP TYPE. A type holds its fields' types by value, so ALTER rewrites every use."""

from collections.abc import Iterable
from typing import Final, cast

from msgspec.structs import replace

from ringlet.errors import InvalidRequest
from ringlet.query.ddl.change import Change, void_or_refuse
from ringlet.query.ddl.tables import first_repeat
from ringlet.query.ddl.type_names import qualified
from ringlet.query.results import VOID, Answer, SchemaChange
from ringlet.schema.build import with_columns
from ringlet.schema.model import Column, Table
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.schema_tree import AddColumns, AlterType, CreateType, Drop, Rename
from ringlet.syntax.tree import TypeName
from ringlet.types.base import CqlType
from ringlet.types.composite import UserType

# Types built on types can double in size with each statement.
MAX_DEPTH: Final = 64
MAX_PARTS: Final = 20_000


def create_type(statement: CreateType, change: Change) -> Answer:
    keyspace, name = change.keyspace, statement.name.name
    if name in keyspace.types:
        return void_or_refuse(statement.if_not_exists, f"A user type with name '{name}' already exists")
    names = tuple([field.name for field in statement.fields])
    if repeated := first_repeat(names):
        raise InvalidRequest(f"Duplicate field name '{repeated}' in type '{name}'")
    for field in statement.fields:
        _check_field(field.type)
    types = tuple([change.resolve(field.type) for field in statement.fields])
    _check_size(name, types)
    created = UserType(keyspace.name, name, names, types, False)
    change.commit(replace(keyspace, types={**keyspace.types, name: created}))
    return SchemaChange("CREATED", "TYPE", keyspace.name, name)


def alter_type(statement: AlterType, change: Change) -> Answer:
    name, action = statement.name.name, statement.change
    old = _find_type(name, change)
    if old is None:
        return void_or_refuse(statement.if_exists, f"Type {change.keyspace_name}.{name} doesn't exist")
    if isinstance(action, AddColumns):
        new = _add_field(old, action, change)
    elif isinstance(action, Rename):
        new = _rename_fields(old, action)
    else:
        raise InvalidRequest("Altering field types is no longer supported")
    if new.field_names == old.field_names:
        return VOID
    keyspace = change.keyspace
    types = {name: cast(UserType, type.with_user_type(new)) for name, type in keyspace.types.items()}
    for other, type in types.items():
        _check_size(other, type.subtypes())
    tables = {name: _substitute_in_table(table, new) for name, table in keyspace.tables.items()}
    change.commit(replace(keyspace, types=types, tables=tables))
    return SchemaChange("UPDATED", "TYPE", keyspace.name, name)


def drop_type(statement: Drop, change: Change) -> Answer:
    name = statement.name.name
    if _find_type(name, change) is None:
        return void_or_refuse(statement.if_exists, f"Type '{change.keyspace_name}.{name}' doesn't exist")
    keyspace = change.keyspace
    others = {other: type for other, type in keyspace.types.items() if other != name}
    in_use = f"Cannot drop user type '{keyspace.name}.{name}' as it is still used by"
    if types := sorted(other for other, type in others.items() if type.references_user_type(name)):
        raise InvalidRequest(f"{in_use} user types {', '.join(types)}")
    if tables := [t.name for t in keyspace.tables.values() if not t.view and _any_uses(t.columns.values(), name)]:
        raise InvalidRequest(f"{in_use} tables {', '.join(tables)}")
    change.commit(replace(keyspace, types=others))
    return SchemaChange("DROPPED", "TYPE", keyspace.name, name)


def _find_type(name: str, change: Change) -> UserType | None:
    keyspace = change.schema.find_keyspace(change.keyspace_name)
    return keyspace.types.get(name) if keyspace else None


def _check_field(type_name: TypeName) -> None:
    if type_name.kind == "builtin" and type_name.name == "counter":
        raise InvalidRequest("A user type cannot contain counters")
    if type_name.kind == "user":
        raise InvalidRequest("A user type cannot contain non-frozen UDTs")


def _check_size(name: str, field_types: Iterable[CqlType]) -> None:
    level, parts = list(field_types), 0
    for _ in range(MAX_DEPTH):
        parts += len(level)
        if parts > MAX_PARTS:
            break
        level = [part for type in level for part in type.subtypes()]
        if not level:
            return
    raise InvalidRequest(
        f"Type {name} is too large: Ringlet allows {MAX_DEPTH} levels of nesting and {MAX_PARTS} parts in all"
    )


def _add_field(old: UserType, action: AddColumns, change: Change) -> UserType:
    field = action.columns[0]
    shown = f"{old.keyspace}.{quote_if_needed(old.name)}"
    _check_field(field.type)
    if field.name in old.field_names:
        refusal = f"Cannot add field {field.name} to type {shown}: a field with name {field.name} already exists"
        void_or_refuse(action.if_not_exists, refusal)
        return old
    type = change.resolve(field.type)
    cannot = f"Cannot add new field {field.name} of type {qualified(field.type, old.keyspace)} to user type {shown}"
    if type.references_user_type(old.name):
        raise InvalidRequest(f"{cannot} as it would create a circular reference")
    if keyed := [str(table) for table in change.keyspace.tables.values() if _any_uses(table.partition_key, old.name)]:
        raise InvalidRequest(
            f"{cannot} as the type is being used in partition key by the following tables: {', '.join(keyed)}"
        )
    return UserType(old.keyspace, old.name, (*old.field_names, field.name), (*old.field_types, type), False)


def _rename_fields(old: UserType, action: Rename) -> UserType:
    renames = dict(action.names)
    for name in renames:
        if name not in old.field_names:
            void_or_refuse(
                action.if_exists, f"Unkown field {name} in user type {old.keyspace}.{quote_if_needed(old.name)}"
            )
    names = tuple([renames.get(name, name) for name in old.field_names])
    if repeated := first_repeat(names):
        raise InvalidRequest(f"Duplicate field name {repeated} in type {old.keyspace}")  # Cassandra names the keyspace
    return UserType(old.keyspace, old.name, names, old.field_types, False)


def _any_uses(columns: Iterable[Column], name: str) -> bool:
    return any(column.type.references_user_type(name) for column in columns)


def _substitute_in_table(table: Table, new: UserType) -> Table:
    if not _any_uses(table.columns.values(), new.name):
        return table
    return with_columns(table, [_substitute_in_column(column, new) for column in table.columns.values()])


def _substitute_in_column(column: Column, new: UserType) -> Column:
    mask = column.mask
    if mask:
        mask = replace(mask, argument_types=tuple([type.with_user_type(new) for type in mask.argument_types]))
    return replace(column, type=column.type.with_user_type(new), mask=mask)
