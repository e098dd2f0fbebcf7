"""One run of a schema statement: what it can see, and how it puts its result in force."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from ringlet.errors import InvalidRequest
from ringlet.query.database import Database
from ringlet.query.ddl.type_names import resolve_type
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.results import VOID, Answer, SchemaChange
from ringlet.schema.build import with_tables
from ringlet.schema.model import Keyspace, Table
from ringlet.syntax.tree import TypeName
from ringlet.types.base import CqlType
from ringlet.types.uuids import random_timeuuid, with_version


class Change:
    """`keyspace_name` is the keyspace that the statement is about."""

    def __init__(self, database: Database, request: Request, keyspace_name: str) -> None:
        self.database = database
        self.schema = database.schema
        self.settings = database.settings
        self.request = request
        self.keyspace_name = keyspace_name
        self._next_storage_id = self.schema.next_storage_id

    def scope(self) -> Scope:
        return Scope(self.database, self.keyspace_name)

    @property
    def keyspace(self) -> Keyspace:
        keyspace = self.schema.find_keyspace(self.keyspace_name)
        if keyspace is None:
            raise InvalidRequest(f"Keyspace '{self.keyspace_name}' doesn't exist")
        return keyspace

    def find_table(self, name: str) -> Table | None:
        """A table or a view."""
        keyspace = self.schema.find_keyspace(self.keyspace_name)
        return keyspace.tables.get(name) if keyspace else None

    def resolve(self, type_name: TypeName) -> CqlType:
        return resolve_type(type_name, self.schema, self.keyspace_name)

    def new_storage_id(self) -> int:
        self._next_storage_id += 1
        return self._next_storage_id - 1

    def new_table_id(self) -> bytes:
        """A timeuuid, as on Cassandra."""
        clock = self.database.clock
        return random_timeuuid(clock.timestamp() * 10, clock)

    def commit(self, keyspace: Keyspace | None, keep_version: bool = False) -> None:
        """Puts `keyspace` in force, or with None drops it."""
        keyspaces, system_settings = dict(self.schema.keyspaces), dict(self.schema.system_settings)
        if keyspace is None:
            del keyspaces[self.keyspace_name]
        elif keyspace.name not in keyspaces and self.schema.find_keyspace(keyspace.name):
            system_settings[keyspace.name] = (keyspace.replication, keyspace.durable_writes)
        else:
            keyspaces[keyspace.name] = keyspace
        self.database.change_schema(
            replace(
                self.schema,
                keyspaces=keyspaces,
                version=self.schema.version if keep_version else self._new_version(),
                next_storage_id=self._next_storage_id,
                system_settings=system_settings,
            )
        )

    def commit_table(self, change: Literal["CREATED", "UPDATED"], table: Table, views: Iterable[Table] = ()) -> Answer:
        self.commit(with_tables(self.keyspace, [table, *views]))
        return SchemaChange(change, "TABLE", table.keyspace, table.name)

    def drop_table(self, table: Table) -> Answer:
        tables = dict(self.keyspace.tables)
        del tables[table.name]
        self.commit(replace(self.keyspace, tables=tables))
        return SchemaChange("DROPPED", "TABLE", table.keyspace, table.name)

    def _new_version(self) -> bytes:
        """Shaped like Cassandra's, which is a version 3 UUID."""
        return with_version(self.database.clock.random_bytes(16), 3)


def void_or_refuse(tolerated: bool, refusal: str) -> Answer:
    """The end of a statement that has nothing to do: fine under IF [NOT] EXISTS, an error otherwise."""
    if not tolerated:
        raise InvalidRequest(refusal)
    return VOID
