"""A plan is a statement checked against one schema, with everything decided that does not depend on its values."""

from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.query.database import Database
from ringlet.query.request import ClientState, Request
from ringlet.query.results import ColumnSpec, Result, ResultColumns
from ringlet.schema.model import Column, Table
from ringlet.syntax.tree import Marker, Name


class Scope:
    """What planning can see. `variables` gains an entry as each bind marker finds its receiver."""

    def __init__(self, database: Database, keyspace: str | None) -> None:
        self.database = database
        self.schema = database.schema
        self.settings = database.settings
        self.clock = database.clock
        self.keyspace = keyspace
        self.variables: dict[int, ColumnSpec] = {}

    def keyspace_of(self, name: Name) -> str:
        keyspace = name.keyspace or self.keyspace
        if keyspace is None:
            raise InvalidRequest(
                "No keyspace has been specified. USE a keyspace, or explicitly specify keyspace.tablename"
            )
        return keyspace

    def table(self, name: Name) -> Table:
        return self.schema.table(self.keyspace_of(name), name.name)

    def declare(self, marker: Marker, receiver: ColumnSpec) -> None:
        name = receiver.name if marker.name is None else marker.name
        self.variables[marker.index] = ColumnSpec(receiver.keyspace, receiver.table, name, receiver.type)


def receiver_for(table: Table, column: Column) -> ColumnSpec:
    return ColumnSpec(table.keyspace, table.name, column.name, column.type)


class Plan:
    #: None unless every run returns rows of the same shape.
    columns: ResultColumns | None = None
    #: The bind variables that make up the partition key, if all of it is bound.
    partition_key_indexes: Sequence[int] = ()
    #: The tables that the statement reads or writes.
    tables: Sequence[Table] = ()
    #: Whether it writes one row, or a few in a batch, and binds without reading, as a `WriteGroup` needs.
    joins_groups = False

    def underlying(self) -> "Plan":
        """The statement's full plan, where this one only wraps it or takes a shortcut through it."""
        return self

    def check_prepare(self, client: ClientState) -> None:
        """Raises the refusals of a PREPARE that depend on who sends it."""

    def execute(self, request: Request) -> Result:
        """Raises a `CqlError` only if nothing has changed."""
        raise NotImplementedError
