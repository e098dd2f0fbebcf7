"""What plans run on."""

from typing import TYPE_CHECKING, Protocol

from ringlet.clock import Clock
from ringlet.index.builds import Builds
from ringlet.query.request import ClientState, Request
from ringlet.rows.reader import TableReader
from ringlet.rows.writer import TableData
from ringlet.schema.model import Schema, Table
from ringlet.settings import Settings
from ringlet.syntax import tree

if TYPE_CHECKING:
    from ringlet.query.plan import Plan, Scope
    from ringlet.schema.ring import Ring


class Database(Protocol):
    schema: Schema
    settings: Settings
    clock: Clock
    builds: Builds
    #: How often a snapshot has been put back.
    restores: int
    #: The nodes that a server presents, under `--nodes`.
    ring: "Ring | None"

    def change_schema(self, schema: Schema) -> None:
        """Stores `schema` and puts it in force. Data under a storage id that it no longer has is thrown away."""

    def data(self, table: Table) -> TableData:
        """The rows of a user's table."""

    def reader(self, table: Table) -> TableReader:
        """The same for reading, and also those of a view."""

    def system_data(self, table: Table, request: Request, partition_keys: list[bytes] | None) -> TableReader:
        """The rows of a system table as they are now: at least those of `partition_keys`, or else all."""

    def plan_control(self, statement: tree.Statement, scope: "Scope") -> "Plan | None":
        """The plan of a statement that works the test controls, if there are any."""

    def plan_role_statement(self, statement: tree.Statement, keyspace: str | None) -> "Plan": ...

    def node_count(self, datacenter: str | None) -> int: ...

    def may_unmask(self, client: ClientState, table: Table) -> bool: ...
