"""What the source of a system table is given, and what it gives back."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from ringlet.engine.metrics import Metrics
from ringlet.query.request import Request
from ringlet.schema.model import Keyspace, Schema, Table
from ringlet.schema.system import all_keyspaces
from ringlet.settings import Settings

if TYPE_CHECKING:
    from ringlet.engine.access.roles import Roles
    from ringlet.engine.tracing import Traces
    from ringlet.schema.ring import Ring

#: Column names and Python values. A column that is left out or None is null.
Row = dict[str, object]


class Node(Protocol):
    """The part of the engine that system tables show."""

    schema: Schema
    settings: Settings
    host_id: bytes
    metrics: Metrics
    ring: "Ring | None"

    def roles(self) -> "Roles": ...

    def traces(self) -> "Traces": ...

    def is_built(self, storage_id: int) -> bool:
        """Whether an index or a view has the entries of all rows."""

    def estimate(self, table: Table) -> tuple[int, int]:
        """About how many partitions the table has, and their mean size in bytes."""


class Asked(Struct, frozen=True):
    engine: Node
    request: Request
    partition_keys: list[bytes] | None

    def keyspaces(self, virtual: bool = False) -> list[Keyspace]:
        """The keyspaces that matter to a query on a table whose partition key is a keyspace's name."""
        keys = self.partition_keys
        return [
            keyspace
            for keyspace in all_keyspaces(self.engine.schema)
            if keyspace.is_virtual == virtual and (keys is None or keyspace.name.encode() in keys)
        ]

    def tables(self, virtual: bool = False) -> list[Table]:
        """The tables and views of `keyspaces`."""
        return [table for keyspace in self.keyspaces(virtual) for table in keyspace.tables.values()]


Source = Callable[[Asked], Iterable[Row]]
