"""The schema in force, and the rows behind it.

Under storage id 0 the engine keeps its own entries:

    "host"       the host id
    "timestamp"  a bound on the write timestamps given out so far, as 8 bytes
    "access" ... the entries of `access.roles`
    "build" ...  the progress of `index.builds`
    "schema" ... the entries of `schema.stored`
"""

from typing import TYPE_CHECKING, Final

from ringlet.clock import Clock
from ringlet.engine.metrics import Metrics
from ringlet.engine.observers import observers_of
from ringlet.index.builds import Builds
from ringlet.index.vector_graphs import Graphs
from ringlet.index.view import ViewReader
from ringlet.kv.journal import Journal
from ringlet.kv.store import Store, successor
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import ClientState, Request
from ringlet.query.results import SchemaChange
from ringlet.rows.cache import RowCache
from ringlet.rows.keys import AREA_LENGTH, partition_of, storage_prefix
from ringlet.rows.reader import TableReader
from ringlet.rows.sweeper import Sweeper
from ringlet.rows.writer import RowObserver, TableData
from ringlet.schema.build import changed_tables
from ringlet.schema.model import Schema, Table
from ringlet.schema.stored import dump_changes, load_schema
from ringlet.settings import Settings
from ringlet.syntax import tree
from ringlet.types.uuids import with_version

if TYPE_CHECKING:
    from ringlet.engine.access.passwords import Hasher
    from ringlet.engine.access.roles import Roles
    from ringlet.engine.tracing import Traces
    from ringlet.schema.ring import Ring

_ACCESS: Final = storage_prefix(0) + b"access"
_HOST: Final = storage_prefix(0) + b"host"
_TIMESTAMP: Final = storage_prefix(0) + b"timestamp"
_SCHEMA: Final = storage_prefix(0) + b"schema"
_SAMPLE_ROWS: Final = 1000


class Tables:
    """Implements `query.database.Database`."""

    def __init__(self, store: Store, settings: Settings, clock: Clock) -> None:
        self.settings = settings
        self.clock = clock
        self.journal = Journal(store)
        self.metrics = Metrics()
        self.ring: Ring | None = None
        self.restores = 0
        self._hasher: Hasher | None = None
        self._traces: Traces | None = None
        self._data: dict[int, TableData] = {}
        self._row_cache = RowCache(settings.row_cache_size)
        self.graphs = Graphs(store.path, self.data)
        self.host_id = self.journal.get(_HOST) or self._new_host_id()
        # The system clock may have stepped back since the last run.
        clock.last_timestamp = max(clock.last_timestamp, int.from_bytes(self.journal.get(_TIMESTAMP) or b"", "big"))
        self.journal.riders = lambda: {_TIMESTAMP: clock.last_timestamp.to_bytes(8, "big")}
        self.load()

    def load(self, schema: Schema | None = None) -> None:
        """Forgets whatever was derived from the store's earlier contents. Reads its schema, unless that is given."""
        self.journal.forget()
        self.graphs.forget()
        if schema is None:
            entries = self.journal.scan(_SCHEMA, successor(_SCHEMA), 2**31)
            schema = load_schema([(key[len(_SCHEMA) :], value) for key, value in entries])
        self._put_in_force(schema)
        self._owners: dict[int, Table] | None = None
        self._roles: Roles | None = None
        self._had_roles = bool(self.journal.scan(_ACCESS, successor(_ACCESS), 1))
        self.sweeper = Sweeper(self.journal, self._data_by_storage_id)
        self.builds = Builds(self.journal, self._find_observer)

    def change_schema(self, schema: Schema) -> None:
        for key, value in dump_changes(self.schema, schema).items():
            self.journal.staged[_SCHEMA + key] = value
        before, after = map(_by_storage_id, changed_tables(self.schema, schema))
        for storage_id in before.keys() - after.keys():
            self.sweeper.retire(storage_id)
        for storage_id, table in after.items():
            if storage_id == table.storage_id and table.epoch > before.get(storage_id, table).epoch:
                self.sweeper.rewrite(storage_id, self.clock.seconds())
        if self._owners is not None:
            for storage_id in before:
                del self._owners[storage_id]
            self._owners |= after
        self._put_in_force(schema)
        for storage_id, table in after.items():
            if storage_id not in before and (table.view or storage_id != table.storage_id):
                self.builds.begin(storage_id)

    def data(self, table: Table) -> TableData:
        data = self._data.get(table.storage_id)
        if data is None:
            data = self._data[table.storage_id] = TableData(self.journal, table, self._row_cache)
            for storage_id, observer in observers_of(table, self.journal, self, self.graphs).items():
                data.observers.append(observer)
                self._observers[storage_id] = observer
        return data

    def reader(self, table: Table) -> TableReader:
        return self.data(table) if table.view is None else ViewReader(self.journal, table, self.data(self._base(table)))

    def system_data(self, table: Table, request: Request, partition_keys: list[bytes] | None) -> TableReader:
        from ringlet.engine.system import rows_of
        from ringlet.rows.scratch import scratch_table

        if table.keyspace not in ("system_schema", "system_virtual_schema"):
            return scratch_table(table, rows_of(self, table, request, partition_keys))
        # Every driver that connects reads all of these.
        if partition_keys is None and table not in self._schema_tables:
            self._schema_tables[table] = scratch_table(table, rows_of(self, table, request, None))
        return self._schema_tables.get(table) or scratch_table(table, rows_of(self, table, request, partition_keys))

    def plan_control(self, statement: tree.Statement, scope: Scope) -> Plan | None:
        return None

    def node_count(self, datacenter: str | None) -> int:
        if self.ring is not None:
            return self.ring.node_count(datacenter)
        return 1 if datacenter in (None, self.settings.datacenters[0]) else 0

    @property
    def has_roles(self) -> bool:
        return self._had_roles if self._roles is None else bool(self._roles.by_name)

    def roles(self) -> "Roles":
        if self._roles is None:
            from ringlet.engine.access.roles import Roles

            self._roles = Roles(self.journal, _ACCESS, self.journal.scan(_ACCESS, successor(_ACCESS), 2**31))
        return self._roles

    def hasher(self) -> "Hasher":
        if self._hasher is None:
            from ringlet.engine.access.passwords import Hasher

            self._hasher = Hasher(self.settings.auth_bcrypt_gensalt_log2_rounds)
        return self._hasher

    def traces(self) -> "Traces":
        if self._traces is None:
            from ringlet.engine.tracing import Traces

            self._traces = Traces(self.clock)
        return self._traces

    def plan_role_statement(self, statement: tree.Statement, keyspace: str | None) -> Plan:
        from ringlet.engine.access.plans import RolePlan

        return RolePlan(statement, self, keyspace)

    def may_unmask(self, client: ClientState, table: Table) -> bool:
        if client.role is None:
            return True
        from ringlet.engine.access.needs import may_unmask
        from ringlet.engine.access.rights import Rights

        return may_unmask(table, Rights(self.roles(), client))

    def follow(self, change: SchemaChange, client: ClientState) -> None:
        """Brings permissions and meters in line with a schema change, in the same group."""
        if change.change == "DROPPED":
            self.metrics.forget_dropped(self.schema)
        if self.has_roles:
            is_new_table = (change.change, change.target) == ("CREATED", "TABLE")
            is_view = is_new_table and self.schema.table(change.keyspace, change.name).view is not None
            self.roles().follow(change, client.role, is_view)

    def is_built(self, storage_id: int) -> bool:
        return storage_id not in self.builds.unfinished

    def estimate(self, table: Table) -> tuple[int, int]:
        """The number of partitions and their mean size. Tokens are spread evenly, so the first rows are a sample."""
        data = self.data(table)
        entries = self.journal.scan(data.prefix, data.end, _SAMPLE_ROWS)
        if not entries:
            return 0, 0
        partitions = len({partition_of(key) for key, _ in entries})
        mean_size = sum([len(value) for _, value in entries]) // partitions
        if len(entries) == _SAMPLE_ROWS:
            covered = int.from_bytes(entries[-1][0][AREA_LENGTH : AREA_LENGTH + 8], "big") + 1
            partitions = partitions * 2**64 // covered
        return partitions, mean_size

    def commit(self) -> None:
        self.journal.commit()

    def _put_in_force(self, schema: Schema) -> None:
        self.schema = schema
        for data in self._data.values():
            data.shadows.hand_over()
        self._data = {}
        self._row_cache.clear()
        self._observers: dict[int, RowObserver] = {}
        self._schema_tables: dict[Table, TableReader] = {}

    def _base(self, table: Table) -> Table:
        return table if table.view is None else self.schema.table(table.keyspace, table.view.base)

    def _find_observer(self, storage_id: int) -> tuple[TableData, RowObserver] | None:
        data = self._data_by_storage_id(storage_id)
        return (data, self._observers[storage_id]) if data and storage_id in self._observers else None

    def _data_by_storage_id(self, storage_id: int) -> TableData | None:
        """For an index or a view, the rows that it follows."""
        if self._owners is None:
            keyspaces = self.schema.keyspaces.values()
            self._owners = _by_storage_id([table for keyspace in keyspaces for table in keyspace.tables.values()])
        table = self._owners.get(storage_id)
        return None if table is None else self.data(self._base(table))

    def _new_host_id(self) -> bytes:
        host_id = self.journal.staged[_HOST] = with_version(self.clock.random_bytes(16), 4)
        self.journal.accept()
        self.journal.commit()
        return host_id


def _by_storage_id(tables: list[Table]) -> dict[int, Table]:
    """Each under its own id, and under those of its indexes."""
    by_index = {index.storage_id: table for table in tables for index in table.indexes}
    return {table.storage_id: table for table in tables} | by_index
