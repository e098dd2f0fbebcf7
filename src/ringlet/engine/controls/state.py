"""The controls of one engine. Whoever uses them holds the engine's lock."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ringlet.engine.controls.clock import ClockState, ControlledClock
from ringlet.engine.controls.faults import Faults
from ringlet.engine.controls.log import QueryLog
from ringlet.engine.engine import Engine
from ringlet.engine.ring.nodes import Nodes
from ringlet.errors import InvalidRequest
from ringlet.kv import memory
from ringlet.query.results import SchemaChange
from ringlet.schema.model import Schema
from ringlet.schema.ring import Ring

#: The snapshot that is taken once the init files have run.
INITIAL: Final = "initial"


class Snapshot(Struct, frozen=True, eq=False):
    """It shares the rows with the database, and costs memory only as they change."""

    contents: memory.Snapshot
    schema: Schema
    clock: ClockState
    ring: Ring | None

    def __repr__(self) -> str:
        return f"<Snapshot at {id(self):#x}>"


class Controls:
    def __init__(self, engine: Engine, store: memory.MemoryStore, clock: ControlledClock) -> None:
        self.clock = clock
        self.faults = Faults()
        self.log = QueryLog()
        self.snapshots: dict[str, Snapshot] = {}
        #: A request that is delayed across a reset belongs to the test before.
        self.resets = 0
        self.nodes: Nodes | None = None
        self._engine = engine
        self._store = store

    @property
    def schema(self) -> Schema:
        return self._engine.schema

    @property
    def settling(self) -> Future[None] | None:
        """Done once the listeners have followed the last change to the nodes."""
        return self.nodes.settled if self.nodes else None

    def require_nodes(self) -> Nodes:
        if self.nodes is None:
            raise InvalidRequest("The server has no ring: start it with --nodes N (in pytest, ringlet_nodes = N)")
        return self.nodes

    def set_clock(self, millis: int, frozen: bool) -> None:
        """Whatever falls due is purged at once, so that no test depends on when the background work runs."""
        self.clock.set(millis, frozen)
        self._finish_background_work()

    def snapshot(self) -> Snapshot:
        # Or an index that is being built would be built again after each restore.
        self._finish_background_work()
        return Snapshot(self._contents(), self._engine.schema, self.clock.save(), self._engine.tables.ring)

    def named(self, name: str) -> Snapshot:
        if name not in self.snapshots:
            raise InvalidRequest(f"No snapshot is named '{name}'; there are: {', '.join(self.snapshots)}")
        return self.snapshots[name]

    def restore(self, snapshot: Snapshot) -> None:
        if self._contents() == snapshot.contents:
            return
        engine = self._engine
        changes = list(_differences(engine.schema, snapshot.schema))
        self._store.restore(snapshot.contents)
        engine.tables.restores += 1
        # Plans hold on to what was derived from the old rows. A new schema object has each planned again when it is
        # next used, and since its tables are the same objects, no client needs to prepare again.
        engine.tables.load(replace(snapshot.schema))
        for change in changes:
            for listener in engine.schema_listeners:
                listener(change)

    def reset(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)
        self.clock.restore(snapshot.clock)
        self.faults.by_name.clear()
        self.log.clear()
        self._engine.tables.traces().recent.clear()
        self.resets += 1
        if self.nodes is not None and snapshot.ring is not None:
            self.nodes.become(snapshot.ring)

    def _contents(self) -> memory.Snapshot:
        self._engine.tables.journal.flush()
        return self._store.snapshot()

    def _finish_background_work(self) -> None:
        tables = self._engine.tables
        while tables.builds.advance() or tables.sweeper.step(self.clock.seconds()):
            pass


def _differences(old: Schema, new: Schema) -> Iterator[SchemaChange]:
    """What drivers are told, so that their copies of the schema follow."""
    for change, name in _changed(old.keyspaces, new.keyspaces):
        if change != "UPDATED":
            yield SchemaChange(change, "KEYSPACE", name)
        if change == "DROPPED":
            continue
        before, after = old.keyspaces.get(name), new.keyspaces[name]
        if before and (before.replication, before.durable_writes) != (after.replication, after.durable_writes):
            yield SchemaChange("UPDATED", "KEYSPACE", name)
        for type_change, type in _changed(before.types if before else {}, after.types):
            yield SchemaChange(type_change, "TYPE", name, type)
        for table_change, table in _changed(before.tables if before else {}, after.tables):
            yield SchemaChange(table_change, "TABLE", name, table)


def _changed(
    old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[tuple[Literal["CREATED", "UPDATED", "DROPPED"], str]]:
    for name in old.keys() - new.keys():
        yield "DROPPED", name
    for name, value in new.items():
        if value is not old.get(name):
            yield "UPDATED" if name in old else "CREATED", name
