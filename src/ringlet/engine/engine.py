"""The engine: statements in, answers out. One thread at a time may use it.

Writes gather in a group. Whoever drives the engine calls `commit` before passing on any answer that was
given while `dirty` was true, so that no client hears of a write that could still be lost.
"""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any, Final

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from ringlet.clock import Clock
from ringlet.engine.statements import Prepared, Statement, StatementCache
from ringlet.engine.tables import Tables
from ringlet.engine.templates import Templates
from ringlet.errors import CqlError, InvalidRequest, StorageError, Unprepared
from ringlet.kv.memory import MemoryStore
from ringlet.kv.store import Store
from ringlet.query.plan import Plan
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer, Result, SchemaChange
from ringlet.schema.model import Schema
from ringlet.settings import Settings
from ringlet.syntax import parse, tree
from ringlet.syntax.lexer import MAX_TOKENS, exceed_token_limit
from ringlet.types.base import Value

if TYPE_CHECKING:
    from ringlet.engine.tracing import Trace
    from ringlet.query.write.batch import ProtocolBatch

MEMORY: Final = ":memory:"
_TEXT_CACHE_SIZE: Final = 1024 * 1024
_STEPS_AT_CLOSE: Final = 50


@mypyc_attr(allow_interpreted_subclasses=True)
class Engine:
    def __init__(
        self, target: str | Store = MEMORY, settings: Settings | None = None, clock: Clock | None = None
    ) -> None:
        """Opens a folder or `:memory:`, or raises `StorageError`."""
        self.settings = settings or Settings()
        self.clock = clock or Clock()
        self.store = target if isinstance(target, Store) else _open_store(target)
        try:
            self.tables = self._open_tables()
        except BaseException:
            self.store.close()
            raise
        self.host_id = self.tables.host_id
        #: Called with each schema change.
        self.schema_listeners: list[Callable[[SchemaChange], None]] = []
        self._journal = self.tables.journal
        self._metrics = self.tables.metrics
        self._by_id = StatementCache[Prepared](self.settings.prepared_statements_cache_size)
        self._by_text = StatementCache[Prepared](_TEXT_CACHE_SIZE)
        self._templates = Templates(self.tables)

    @property
    def schema(self) -> Schema:
        return self.tables.schema

    @property
    def dirty(self) -> bool:
        """Whether there are writes that `commit` has not made durable."""
        return self._journal.dirty

    def query(self, text: str, request: Request) -> Result:
        """Runs a statement that is not prepared. Warnings are left in `request.warnings`."""
        self._metrics.regular_executed += 1
        keyspace = request.keyspace or request.client.keyspace
        if not request.values and (match := self._templates.match(text, keyspace)):
            prepared, request.values = match
            request.names = None
            try:
                return self.execute(prepared, request)
            except InvalidRequest:
                # A refusal may be worded differently for a literal. Nothing has changed, so ask again.
                request.values, request.warnings = (), ()
        return self.execute(self._plan_text(text, keyspace), request)

    def trace_query(self, text: str, request: Request, peer_address: str) -> "Trace":
        """Starts the trace of a statement. The caller then runs it, and finishes the trace."""
        trace = self.tables.traces().begin("Execute CQL3 query", request.client, peer_address)
        trace.note_text(text)
        trace.note_options(request)
        trace.note("Parsing and planning the statement")
        try:
            prepared = self._plan_text(text, request.keyspace or request.client.keyspace)
        except CqlError:
            return trace  # running it will say why
        trace.note_plan(prepared)
        return trace

    def prepare(self, text: str, client: ClientState, keyspace: str | None = None) -> Prepared:
        from hashlib import md5

        keyspace = keyspace or client.keyspace
        if not self._by_id.fits(text):
            opening = "" if "passw" in text[:200].lower() else text[:200]
            raise InvalidRequest(
                f"Prepared statement of size {len(text)} bytes is larger than allowed maximum of "
                f"{self.settings.prepared_statements_cache_size >> 20} MB: {opening}..."
            )
        prepared = Prepared(text, parse(text), keyspace, self.tables)
        prepared.plan.check_prepare(client)
        prefix = "" if _is_qualified(prepared.statement) else keyspace or ""
        prepared.id = md5((prefix + text).encode(errors="replace"), usedforsecurity=False).digest()
        if prefix and client.keyspace and not client.was_warned_about_use and self._by_id.get(prepared.id) is None:
            client.was_warned_about_use = True
            client.pending_warnings.append(_use_warning(client.keyspace, prefix, prepared.id))
        self._by_id.put(prepared.id, text, prepared)
        self._metrics.prepared_count, self._metrics.prepared_evicted = self._by_id.count, self._by_id.evicted
        return prepared

    def prepared(self, statement_id: bytes) -> Prepared:
        """Raises `Unprepared` for an id that is unknown or evicted."""
        prepared = self._by_id.get(statement_id)
        schema = self.tables.schema
        if prepared is None or (prepared.schema is not schema and prepared.is_outdated(schema)):
            self._by_id.remove(statement_id)
            raise Unprepared(
                f"Prepared query with ID {statement_id.hex()} not found (either the query was not prepared on this "
                "host (maybe the host has been restarted?) or you have prepared too many queries and it has been "
                "evicted from the internal cache)",
                statement_id,
            )
        return prepared

    def execute(self, prepared: Prepared, request: Request) -> Result:
        """A `Prepared` that the caller holds on to stays usable across schema changes."""
        if request.names is not None:
            if prepared.schema is not self.tables.schema:
                prepared.replan(self.tables)  # a column may have a new name
            request.values = prepared.in_order(request.names, request.values)
        plan = self._plan_for(prepared, request.values, request.client)
        if prepared.id:
            self._metrics.prepared_executed += 1
        meter = prepared.meter
        if meter.count >= meter.due:
            return meter.time(self._run, plan, request)
        result = self._run(plan, request)
        meter.count += 1
        return result

    def batch(
        self, kind: str, statements: Sequence[tuple[str | Prepared, Sequence[Value]]], request: Request
    ) -> Result:
        """`kind` is LOGGED, UNLOGGED or COUNTER."""
        plan = self._plan_batch(kind, statements, request)
        return self._metrics.write_meter(plan.tables).time(self._run, plan, request)

    def execute_together(self, writes: Sequence[tuple[Statement, Request]]) -> list[Answer] | None:
        """What `query`, `execute` or `batch` would answer to each of some writes, in less time.

        None if they cannot all be run this way, as when one is refused. Nothing has then changed but the requests'
        warnings: run each alone.
        """
        from ringlet.query.write.stages import WriteGroup

        started = perf_counter()
        members: list[tuple[Any, Request]] = []
        meters = []
        texts = batches = 0
        try:
            for statement, request in writes:
                if isinstance(statement, str):
                    match = self._templates.match(statement, request.keyspace or request.client.keyspace)
                    if match is None or request.values:
                        return None
                    statement, request = match[0], replace(request, values=match[1])
                    texts += 1
                if isinstance(statement, Prepared):
                    plan = self._plan_for(statement, request.values, request.client)
                    meters.append(statement.meter)
                else:
                    plan = self._plan_batch(statement.kind, statement.statements, request)
                    meters.append(self._metrics.write_meter(plan.tables))
                    batches += 1
                if request.names is not None or not plan.joins_groups:
                    return None
                members.append((plan, request))
            group = WriteGroup(members, self.settings.max_mutation_size)
            self._run(group, Request(writes[0][1].client))
        except CqlError:
            return None
        self._metrics.regular_executed += texts
        self._metrics.prepared_executed += len(writes) - texts - batches
        share = (perf_counter() - started) / len(writes)
        for meter, count in Counter(meters).items():
            meter.note(share, count)
        return group.answers

    def commit(self) -> None:
        """Makes the group durable with one sync, or raises `StorageError`."""
        self.tables.commit()

    def maintain(self) -> bool:
        """Does about a millisecond of background work, and says whether more is due. Call it about once a second."""
        self.store.serve_backup()
        busy = self._upkeep_step() | self.tables.graphs.step(self.tables.schema)
        if not busy:
            self.store.reclaim()
        return busy

    def close(self) -> None:
        try:
            if self._journal.failure is None:
                self.commit()
                self._catch_up()
                self.tables.graphs.close(self.tables.schema)
        finally:
            self.store.close()

    def _catch_up(self) -> None:
        """A folder that only short programs open would otherwise never be purged."""
        with contextlib.suppress(StorageError):  # what was acknowledged is safe, and the work keeps
            for _ in range(0 if isinstance(self.store, MemoryStore) else _STEPS_AT_CLOSE):
                if not self._upkeep_step():
                    break

    def _upkeep_step(self) -> bool:
        journal = self._journal
        was_dirty = journal.dirty
        try:
            busy = self.tables.builds.advance() | self.tables.sweeper.step(self.clock.seconds())
        finally:
            journal.discard()
        journal.flush()
        # No answer depends on a purge, and a crash that loses one keeps its task, so it needs no sync.
        journal.dirty = was_dirty
        return busy

    def _take_back_schema(self) -> None:
        """A change failed after it was put in force. Writes under a schema that is not stored would be lost."""
        try:
            self.tables.load()
        except StorageError as error:
            raise self._journal.fail(error) from None

    def _open_tables(self) -> Tables:
        return Tables(self.store, self.settings, self.clock)

    def _plan_batch(
        self, kind: str, statements: Sequence[tuple[str | Prepared, Sequence[Value]]], request: Request
    ) -> Plan:
        texts = [statement for statement, _ in statements if isinstance(statement, str)]
        if texts and exceed_token_limit(texts):
            raise InvalidRequest(f"The statements of a batch may have at most {MAX_TOKENS} tokens: prepare them")
        keyspace = request.keyspace or request.client.keyspace
        plans = []
        for statement, values in statements:
            prepared = self._plan_text(statement, keyspace) if isinstance(statement, str) else statement
            plans.append((self._plan_for(prepared, values, request.client), values))
        return _protocol_batch()(kind, plans, self.tables)

    def _plan_for(self, prepared: Prepared, values: Sequence[Value], client: ClientState) -> Plan:
        """The plan under the schema in force, if the client may run it with these values."""
        if prepared.schema is not self.tables.schema:
            prepared.replan(self.tables)
        if len(values) != len(prepared.variables):
            raise _wrong_value_count(prepared, values)
        if client.role is not None:
            self._authorize(prepared, client, client.role)
        return prepared.plan

    def _authorize(self, prepared: Prepared, client: ClientState, role: str) -> None:
        roles = self.tables.roles()
        if prepared.cleared.get(role) is not roles.version:
            from ringlet.engine.access.needs import authorize
            from ringlet.engine.access.rights import Rights

            authorize(prepared, Rights(roles, client))
            prepared.cleared[role] = roles.version

    def _plan_text(self, text: str, keyspace: str | None) -> Prepared:
        prepared = self._by_text.get((keyspace, text))
        if prepared is None:
            prepared = Prepared(text, parse(text), keyspace, self.tables)
            # The timestamp 'now' is fixed when a statement is planned.
            if prepared.plan.tables and "now" not in text.lower():
                self._by_text.put((keyspace, text), text, prepared)
        return prepared

    def _run(self, plan: Plan, request: Request) -> Result:
        journal = self._journal
        if journal.failure is not None:
            raise journal.failure.with_traceback(None)
        if not request.now:
            request.now = self.clock.seconds()
        schema = self.tables.schema
        try:
            result = plan.execute(request)
        except BaseException:
            journal.discard()
            if self.tables.schema is not schema:
                self._take_back_schema()
            raise
        if journal.staged:
            journal.accept()
            if isinstance(result, SchemaChange):
                self.tables.follow(result, request.client)
                for listener in self.schema_listeners:
                    listener(result)
        return result


@functools.cache
def _protocol_batch() -> "type[ProtocolBatch]":
    """Start-up has no time for this import, and a batch none for an import statement (2 microseconds)."""
    from ringlet.query.write.batch import ProtocolBatch

    return ProtocolBatch


def _open_store(target: str) -> Store:
    if target == MEMORY:
        return MemoryStore()
    try:
        from ringlet.kv.rocks import RocksStore
    except ModuleNotFoundError as error:
        raise StorageError(
            f"A data folder needs the package {error.name}, which has no build for this Python yet. "
            "Use Python 3.11 to 3.14, or the target :memory:"
        ) from None
    return RocksStore(target)


def _is_qualified(statement: tree.Statement) -> bool:
    if isinstance(statement, tree.Batch):
        return all(map(_is_qualified, statement.statements))
    return isinstance(statement, tree.Select | tree.Modification) and statement.table.keyspace is not None


def _use_warning(used: str, keyspace: str, statement_id: bytes) -> str:
    return (
        "`USE <keyspace>` with prepared statements is considered to be an anti-pattern due to ambiguity in "
        "non-qualified table names. Please consider removing instances of `Session#setKeyspace(<keyspace>)`, "
        '`Session#execute("USE <keyspace>")` and `cluster.newSession(<keyspace>)` from your code, and always use '
        "fully qualified table names (e.g. <keyspace>.<table>). "
        f"Keyspace used: {used}, statement keyspace: {keyspace}, statement id: {statement_id.hex()}"
    )


def _wrong_value_count(prepared: Prepared, values: Sequence[Value]) -> CqlError:
    if not prepared.id:
        return InvalidRequest("Invalid amount of bind variables")
    return InvalidRequest(f"there were {len(prepared.variables)} markers(?) in CQL but {len(values)} bound variables")
