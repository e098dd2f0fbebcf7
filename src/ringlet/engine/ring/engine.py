"""An engine that refuses what a cluster with the same nodes could not serve. A plain `Engine` pays nothing for it.

Cassandra finds all that is wrong with a statement before it counts replicas. So a plan runs first and is checked
afterwards: if it is refused then, the engine throws its staged writes away, as after any refusal.
"""

from collections.abc import Iterator, Sequence

from ringlet.engine.engine import Engine
from ringlet.engine.ring.availability import Replicas, check_batchlog, check_truncation
from ringlet.engine.statements import Statement
from ringlet.engine.tables import Tables
from ringlet.errors import Unavailable
from ringlet.query.consistency import SERIAL_LEVELS
from ringlet.query.ddl.plans import SchemaPlan
from ringlet.query.plan import Plan
from ringlet.query.request import Consistency, Request
from ringlet.query.results import Answer, Result, Rows, Running
from ringlet.query.select.nearest import NearestPlan
from ringlet.query.select.paging import decode_paging_state
from ringlet.query.select.plan import SelectPlan
from ringlet.query.where.keys import KeyPrefixes, may_name_rows, partition_key, token_span, within_tokens
from ringlet.query.write.batch import BatchPlan, ProtocolBatch
from ringlet.query.write.conditional import Bound
from ringlet.query.write.plan import WritePlan
from ringlet.rows.keys import token_in
from ringlet.schema.model import Table
from ringlet.schema.ring import Ring
from ringlet.syntax import schema_tree
from ringlet.types.base import frame
from ringlet.types.token import MAX_TOKEN, token


class RingEngine(Engine):
    """It behaves as a plain engine while its tables have no ring."""

    def execute_together(self, writes: Sequence[tuple[Statement, Request]]) -> list[Answer] | None:
        """On a ring each write has replicas of its own."""
        return super().execute_together(writes) if self.tables.ring is None else None

    def _run(self, plan: Plan, request: Request) -> Result:
        ring = self.tables.ring
        return super()._run(plan if ring is None else _Coordinated(plan, self.tables, ring, request), request)


class _Coordinated(Plan):
    """One run of a plan."""

    def __init__(self, plan: Plan, tables: Tables, ring: Ring, request: Request) -> None:
        self._plan = plan
        self._database = tables
        self._ring = ring
        self._coordinator = ring.coordinator(request.client.address, request.client.port)

    def execute(self, request: Request) -> Result:
        plan = self._plan
        if isinstance(plan, SchemaPlan) and isinstance(plan.statement, schema_tree.Truncate):
            keyspace = self._database.schema.keyspaces.get(plan.keyspace)
            table = keyspace.tables.get(plan.statement.name.name) if keyspace else None
            if table is not None and table.view is None:
                check_truncation(self._ring)
        result = plan.execute(request)
        try:
            self._check(request, result)
        except Unavailable:
            if isinstance(result, Running):
                result.cancel()
            raise
        return result

    def _check(self, request: Request, result: Result) -> None:
        plan = self._plan.underlying()
        if isinstance(plan, SelectPlan) and plan.table.storage_id:
            self._check_read(plan, request)
            return
        statements, is_logged = writes_of(plan, request)
        if statements:
            self._check_writes(statements, is_logged, request, result)

    def _check_read(self, plan: SelectPlan, request: Request) -> None:
        level = Consistency(request.consistency)
        if isinstance(plan, NearestPlan) and level != Consistency.LOCAL_ONE:
            level = Consistency.LOCAL_ONE if level == Consistency.LOCAL_QUORUM else Consistency.ONE
        is_serial = level in SERIAL_LEVELS and plan.clause.names_partitions
        for each in self._tokens_read(plan, request):
            replicas = self._replicas(plan.table, each)
            (replicas.check_paxos if is_serial else replicas.check)(level)

    def _tokens_read(self, plan: SelectPlan, request: Request) -> list[int]:
        """One for each partition or range that this page and the later ones have to read."""
        clause = plan.clause
        if not may_name_rows(clause, request):
            return []
        resumed = token_in(decode_paging_state(request.paging_state).after) if request.paging_state else None
        if clause.names_partitions:
            named = within_tokens(KeyPrefixes(clause.partition).all(request), clause, request)
            tokens = [token(partition_key(values)) for values in named]
            return tokens[tokens.index(resumed) :] if resumed is not None and resumed in tokens else tokens
        area = self._database.reader(plan.table).prefix
        start, end = token_span(clause, area, request)
        last = token_in(end) - 1 if end.startswith(area) else MAX_TOKEN
        return self._ring.ranges_between(token_in(start) if resumed is None else resumed, last)

    def _check_writes(self, statements: Sequence[Bound], is_logged: bool, request: Request, result: Result) -> None:
        level = Consistency(request.consistency)
        written = list(dict.fromkeys(self._partitions_written(statements)))
        if any(statement.is_conditional for statement, _ in statements):
            for table, each in written[:1]:
                replicas = self._replicas(table, each)
                replicas.check_paxos(Consistency(request.serial_consistency))
                if isinstance(result, Rows) and result.rows[0].startswith(frame(b"\x01")):
                    replicas.check(level)
            return
        if is_logged and count_mutations(statements) > 1:
            check_batchlog(self._ring, self._coordinator, level)
        for table, each in written:
            replicas = self._replicas(table, each)
            (replicas.check_counter if table.is_counter else replicas.check)(level)

    def _partitions_written(self, statements: Sequence[Bound]) -> Iterator[tuple[Table, int]]:
        for table, tokens in _tokens_named(statements).items():
            prefix = self._database.data(table).prefix
            staged = [token_in(key) for key in self._database.journal.staged if key.startswith(prefix)]
            # A key such as uuid() comes out differently each time that it is bound.
            yield from ((table, each) for each in (tokens if set(staged) <= set(tokens) else staged))

    def _replicas(self, table: Table, token: int) -> Replicas:
        replication = self._database.schema.keyspaces[table.keyspace].replication
        return Replicas(self._ring.replicas(replication, token), replication, self._coordinator)


def writes_of(plan: Plan, request: Request) -> tuple[list[Bound], bool]:
    """The modifications that a plan makes, if any, and whether they are a logged batch."""
    if isinstance(plan, WritePlan):
        return [(plan.modification, request)], False
    if isinstance(plan, BatchPlan | ProtocolBatch):
        return plan.bound(request), plan.kind == "LOGGED"
    return [], False


def count_mutations(statements: Sequence[Bound]) -> int:
    """All that goes to one partition key of a keyspace is one mutation. A batch of only one is a plain write."""
    return len({(table.keyspace, each) for table, tokens in _tokens_named(statements).items() for each in tokens})


def _tokens_named(statements: Sequence[Bound]) -> dict[Table, list[int]]:
    named: dict[Table, list[int]] = {}
    for statement, values in statements:
        keys = statement.key_request(values)
        if statement.clustering_values(keys):
            named.setdefault(statement.table, []).extend(token_in(key) for key, _ in statement.partitions(keys))
    return named
