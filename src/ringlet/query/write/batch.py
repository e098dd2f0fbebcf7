"""Batches. Every batch is one atomic write, so the logged and unlogged kinds differ only in what they refuse."""

from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.query import consistency
from ringlet.query.database import Database
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import VOID, Result
from ringlet.query.where.keys import partition_key_indexes
from ringlet.query.write.batch_size import check_batch_size
from ringlet.query.write.conditional import Bound, ConditionalWrite
from ringlet.query.write.modification import InsertJson, Modification, prepare_modification
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.plan import WritePlan
from ringlet.query.write.restamp import restamped
from ringlet.query.write.stamp import bind_timestamp, prepare_timestamp, prepare_ttl
from ringlet.query.write.volume import apply_changes, check_volume, estimate_size
from ringlet.syntax import tree
from ringlet.types.base import Value


class BatchPlan(Plan):
    """A batch in CQL text, whose statements share one list of values."""

    def __init__(self, batch: tree.Batch, scope: Scope) -> None:
        self.statements = [prepare_modification(statement, scope) for statement in batch.statements]
        self.tables = list({statement.table: None for statement in self.statements})
        self.kind = batch.kind
        self._database = scope.database
        self._timestamp = prepare_timestamp(batch.using, "[batch]", "[batch]", scope)
        prepare_ttl(batch.using, "[batch]", "[batch]", scope)  # a bad one is reported before it is refused
        self._check_using(batch.using)
        check_statements(batch.kind, self.statements)
        if len(self.tables) == 1 and not isinstance(batch.using.timestamp, tree.Marker):
            clauses = [statement.clause for statement in self.statements if not isinstance(statement, InsertJson)]
            self.partition_key_indexes = partition_key_indexes(clauses)

    def _check_using(self, using: tree.Using) -> None:
        if using.ttl is not None:
            raise InvalidRequest("Global TTL on the BATCH statement is not supported.")
        if using.timestamp is None:
            return
        if any(statement.is_conditional for statement in self.statements):
            raise InvalidRequest("Cannot provide custom timestamp for conditional BATCH")
        if self.kind == "COUNTER":
            raise InvalidRequest("Cannot provide custom timestamp for counter BATCH")
        if any(statement.statement.using.timestamp is not None for statement in self.statements):
            raise InvalidRequest("Timestamp must be set either on BATCH or individual statements")
        if any(table.is_counter for table in self.tables):
            raise InvalidRequest("Cannot provide custom timestamp for a BATCH containing counters")

    def bound(self, request: Request) -> list[Bound]:
        return [(statement, request) for statement in self.statements]

    def execute(self, request: Request) -> Result:
        statements = self.bound(request)
        if self._timestamp is not None:
            _check_partition_keys(statements)
            default = self._database.clock.timestamp() if request.timestamp is None else request.timestamp
            request.timestamp = bind_timestamp(self._timestamp, request, default)
        return run_batch(self.kind, statements, request, self._database)


class ProtocolBatch(Plan):
    """A batch that a driver put together from statements with values of their own."""

    def __init__(self, kind: str, plans: Sequence[tuple[Plan, Sequence[Value]]], database: Database) -> None:
        self.kind = kind
        self._database = database
        self._statements: list[tuple[Modification, Sequence[Value]]] = []
        for plan, values in plans:
            if not isinstance(plan, WritePlan):
                raise InvalidRequest(
                    "Invalid statement in batch: only UPDATE, INSERT and DELETE statements are allowed."
                )
            self._statements.append((plan.modification, values))
        distinct = list(dict.fromkeys([statement for statement, _ in self._statements]))
        self.tables = list({statement.table: None for statement in distinct})
        check_statements(kind, distinct)

    def bound(self, request: Request) -> list[Bound]:
        return [(statement, request.with_values(values)) for statement, values in self._statements]

    def execute(self, request: Request) -> Result:
        return run_batch(self.kind, self.bound(request), request, self._database)


def check_statements(kind: str, statements: Sequence[Modification]) -> None:
    counters = {statement.table.is_counter for statement in statements}
    if kind == "COUNTER" and False in counters:
        raise InvalidRequest("Cannot include non-counter statement in a counter batch")
    if len(counters) == 2:
        raise InvalidRequest("Counter and non-counter mutations cannot exist in the same batch")
    if kind == "LOGGED" and True in counters:
        raise InvalidRequest("Cannot include a counter statement in a logged batch")
    if any(s.is_conditional for s in statements) and len({statement.table for statement in statements}) > 1:
        raise InvalidRequest("Batch with conditions cannot span multiple tables")
    for statement in statements:
        statement.validate()


def _check_partition_keys(statements: Sequence[Bound]) -> None:
    """Cassandra binds all of them before it looks at any other value."""
    for statement, values in statements:
        statement.partitions(statement.key_request(values))


def run_batch(kind: str, statements: Sequence[Bound], request: Request, database: Database) -> Result:
    conditions = None
    timestamp = request.timestamp
    if any(statement.is_conditional for statement, _ in statements):
        consistency.check_conditional_write(request, statements[0][0].table, database.schema)
        conditions = ConditionalWrite([statement for statement, _ in statements], is_batch=True)
        if refusal := conditions.refusal(conditions.bind(statements), request.now):
            return refusal
    if timestamp is None:
        timestamp = database.clock.timestamp()
    changes = []
    size = 0
    for statement, values in statements:
        try:
            stamp = statement.stamper.stamp(values, timestamp)
            if conditions is not None:
                stamp.timestamp = stamp.deleted_at = timestamp
            added = statement.changes(values, stamp)
        except InvalidRequest:
            _check_partition_keys(statements)
            if statement.names_any_rows(values):
                raise
            continue
        changes += added
        if len(added) > 1:
            size += len(added) * estimate_size(added[0])
            check_volume(len(changes), size)
    if conditions is not None:
        changes = restamped(changes, database.clock.timestamp())
    check_batch_size(kind, changes, request, database.settings)
    check_mutation_sizes(changes, database.settings.max_mutation_size)
    if request.consistency not in consistency.ALWAYS_VALID:
        for change in changes:
            consistency.check_replicas(request.consistency, change.data.table, database)
    apply_changes(changes, request.now)
    return VOID if conditions is None else conditions.applied
