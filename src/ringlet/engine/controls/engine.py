"""An engine in memory whose requests pass by the query log and the faults. A plain `Engine` pays nothing for them.

A request enters through `query`, `execute` or `batch`, which note it as the call in progress. It meets the controls in
`_run`, once it has a plan. Requests about system tables, the controls themselves and USE are left alone, since drivers
send their own.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from ringlet.engine.controls import keyspace
from ringlet.engine.controls.clock import ControlledClock
from ringlet.engine.controls.faults import Fault, Victim
from ringlet.engine.controls.log import Kind, LoggedQuery
from ringlet.engine.controls.plans import plan_control
from ringlet.engine.controls.state import INITIAL, Controls
from ringlet.engine.controls.tombstones import CountedRead
from ringlet.engine.ring.engine import RingEngine, count_mutations, writes_of
from ringlet.engine.statements import Prepared, Statement
from ringlet.engine.tables import Tables
from ringlet.errors import CqlError, InvalidRequest
from ringlet.kv.memory import MemoryStore
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Consistency, Request
from ringlet.query.results import Answer, HangUp, Pause, Result, Running
from ringlet.query.select.plan import SelectPlan
from ringlet.query.select.sources import ScanSource
from ringlet.rows.reader import TableReader
from ringlet.rows.scratch import scratch_table
from ringlet.schema.model import Schema, Table
from ringlet.settings import Settings
from ringlet.syntax import schema_tree, tree
from ringlet.types.base import Value


class _ControlledTables(Tables):
    controls: Controls

    def plan_control(self, statement: tree.Statement, scope: Scope) -> Plan | None:
        return plan_control(statement, scope, self.controls)

    def system_data(self, table: Table, request: Request, partition_keys: list[bytes] | None) -> TableReader:
        if table.keyspace == keyspace.NAME:
            return scratch_table(table, keyspace.TABLES[table.name].rows(self.controls))
        return super().system_data(table, request, partition_keys)

    def _put_in_force(self, schema: Schema) -> None:
        # Only keyspaces that change are stored, so this one never is.
        if keyspace.NAME not in schema.keyspaces:
            schema = replace(schema, keyspaces={**schema.keyspaces, keyspace.NAME: keyspace.KEYSPACE})
        super()._put_in_force(schema)


class _Call:
    """A client's request. `run` can be called again after a delay."""

    def __init__(self, request: Request, run: Callable[[], Result], is_batch: bool = False) -> None:
        self.request = request
        self.values, self.names = request.values, request.names
        self.run = run
        self.is_batch = is_batch
        self.entries: list[LoggedQuery] = []
        #: The statement of each entry, once it is planned, with the client's values.
        self.statements: list[tuple[Prepared, Sequence[Value]]] = []
        self.is_logged = False
        self.was_delayed = False

    def add(self, statement: str | Prepared) -> None:
        level = Consistency(self.request.consistency).name
        text = statement if isinstance(statement, str) else statement.text
        self.entries.append(LoggedQuery(text, not isinstance(statement, str), level, self.is_batch))


class _Interrupted(Running):
    """Its first step raises `interruption` for the server to act on. Then it goes on as `resume` says."""

    def __init__(self, interruption: Pause | HangUp, resume: Callable[[], Result]) -> None:
        self.waits_for = None
        self._interruption: Pause | HangUp | None = interruption
        self._resume = resume
        self._result: Result | None = None

    def step(self) -> Answer | None:
        interruption, self._interruption = self._interruption, None
        if interruption is not None:
            raise interruption
        if self._result is None:
            self._result = self._resume()
        return self._result.step() if isinstance(self._result, Running) else self._result

    def cancel(self) -> None:
        if isinstance(self._result, Running):
            self._result.cancel()


class _Escape(Exception):
    """Carries an interrupted request out of the engine, whose own steps could not go on after an interruption."""

    def __init__(self, running: _Interrupted) -> None:
        self.running = running


class ControlledEngine(RingEngine):
    """It logs nothing and injects nothing until `begin`."""

    def __init__(self, settings: Settings | None = None) -> None:
        store, clock = MemoryStore(), ControlledClock()
        self.controls = Controls(self, store, clock)
        self._has_begun = False
        self._call: _Call | None = None
        super().__init__(store, settings, clock)

    def _open_tables(self) -> Tables:
        tables = _ControlledTables(self.store, self.settings, self.clock)
        tables.controls = self.controls
        return tables

    def begin(self) -> None:
        """What there is now becomes the snapshot `initial`."""
        self.controls.snapshots[INITIAL] = self.controls.snapshot()
        self._has_begun = True

    def query(self, text: str, request: Request) -> Result:
        if not self._has_begun:
            return super().query(text, request)
        call = _Call(request, partial(super().query, text, request))
        call.add(text)
        return self._serve(call)

    def execute(self, prepared: Prepared, request: Request) -> Result:
        if self._call is not None:
            self._call.statements = [(prepared, self._call.values)]
        if self._call is not None or not self._has_begun:
            return super().execute(prepared, request)
        call = _Call(request, partial(self.execute, prepared, request))
        call.add(prepared)
        return self._serve(call)

    def execute_together(self, writes: Sequence[tuple[Statement, Request]]) -> list[Answer] | None:
        """Each statement is logged, and meets its faults, alone."""
        return None

    def batch(
        self, kind: str, statements: Sequence[tuple[str | Prepared, Sequence[Value]]], request: Request
    ) -> Result:
        run = partial(super().batch, kind, statements, request)
        in_use = request.keyspace or request.client.keyspace

        def plan_and_run() -> Result:
            call.statements = [
                (self._plan_text(statement, in_use) if isinstance(statement, str) else statement, values)
                for statement, values in statements
            ]
            return run()

        call = _Call(request, plan_and_run, is_batch=True)
        for statement, _ in statements:
            call.add(statement)
        return self._serve(call)

    def _serve(self, call: _Call) -> Result:
        self._call = call
        try:
            return call.run()
        except _Escape as escape:
            return escape.running
        except CqlError as error:
            if not call.statements or not _is_exempt(call):
                self._log(call)
                for entry in call.entries:
                    entry.note_error(error)
            raise
        finally:
            self._call = None

    def _log(self, call: _Call) -> None:
        if call.is_logged:
            return
        call.is_logged = True
        for entry, (prepared, values) in zip(call.entries, call.statements, strict=False):
            entry.kind = _kind(prepared.statement)
            entry.tables = tuple(map(str, prepared.plan.tables))
            # With no values from the client, the variables are literals that the engine has lifted out.
            if values:
                entry.variables = prepared.variables
                entry.wire_values = values if call.names is None else prepared.in_order(call.names, values)
        for entry in call.entries:
            self.controls.log.add(entry)

    def _run(self, plan: Plan, request: Request) -> Result:
        call = self._call
        if call is None or _is_exempt(call):
            return super()._run(plan, request)
        self._log(call)
        select = plan.underlying()
        # A subclass, such as a vector search, has its own way through the table.
        if type(select) is SelectPlan:
            call.entries[0].full_scan = isinstance(select.source, ScanSource)
            if CountedRead.can_count(select):
                plan = CountedRead(select, self.tables, call.entries[0])
        faults = self.controls.faults.matching(call.entries)
        fault = next((fault for fault in faults if not (call.was_delayed and fault.kind == "delay")), None)
        if fault is None:
            return super()._run(plan, request)
        raise self._inject(fault, call, plan, super()._run(plan, request) if fault.applied else None)

    def _inject(self, fault: Fault, call: _Call, plan: Plan, result: Result | None) -> CqlError | _Escape:
        """`result` is that of a write that has been applied."""
        fault.hits += 1
        for entry in call.entries:
            entry.fault = fault.kind
        if fault.kind not in ("delay", "disconnect"):
            return self._victim(call, plan).error(fault.kind)
        resets = self.controls.resets

        def resume() -> Result:
            if result is not None:
                return result
            if resets != self.controls.resets:
                raise InvalidRequest("The database was reset while this request was delayed")
            call.was_delayed = True
            call.request.values, call.request.names = call.values, call.names
            return self._serve(call)

        return _Escape(_Interrupted(HangUp() if fault.delay is None else Pause(fault.delay), resume))

    def _victim(self, call: _Call, plan: Plan) -> Victim:
        tables = plan.tables
        replication = self.schema.keyspaces[tables[0].keyspace].replication if tables else {}
        write_type = None if call.entries[0].kind == "read" else _write_type(plan, call.request)
        ring, client = self.tables.ring, call.request.client
        local = ring.coordinator(client.address, client.port).datacenter if ring else self.settings.datacenters[0]
        return Victim(call.request, write_type, replication, local)


def _is_exempt(call: _Call) -> bool:
    return all(
        isinstance(prepared.statement, tree.Use | schema_tree.Describe)
        or any(not table.storage_id for table in prepared.plan.tables)
        for prepared, _ in call.statements
    )


def _kind(statement: tree.Statement) -> Kind:
    if isinstance(statement, tree.Select):
        return "read"
    if isinstance(statement, tree.Modification | tree.Batch):
        return "write"
    return "schema" if isinstance(statement, schema_tree.SchemaStatement) else "other"


def _write_type(plan: Plan, request: Request) -> str:
    statements, is_logged = writes_of(plan, request)
    if any(statement.is_conditional for statement, _ in statements):
        return "CAS"
    if any(table.is_counter for table in plan.tables):
        return "COUNTER"
    if count_mutations(statements) <= 1:
        return "SIMPLE"
    return "BATCH" if is_logged else "UNLOGGED_BATCH"
