"""Batches. Every batch is one atomic write, so the logged and unlogged kinds differ only in what they refuse."""

from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.query import consistency
from ringlet.query.database import Database
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.where.keys import partition_key_indexes
from ringlet.query.write.batch_size import check_batch_size, check_grace, check_partition_count
from ringlet.query.write.changes import Change
from ringlet.query.write.conditional import Bound, Checks, ConditionalWrite
from ringlet.query.write.modification import InsertJson, Modification, prepare_modification
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.plan import WritePlan
from ringlet.query.write.restamp import restamped
from ringlet.query.write.stages import Write
from ringlet.query.write.stamp import bind_timestamp, prepare_timestamp, prepare_ttl
from ringlet.query.write.volume import check_volume, estimate_size, rough_size
from ringlet.syntax import tree
from ringlet.types.base import Value


class _Batch(Write):
    def __init__(self, kind: str, statements: Sequence[Modification], database: Database) -> None:
        self.kind = kind
        self.tables = list({statement.table: None for statement in statements})
        self._database = database

    def bound(self, request: Request) -> list[Bound]:
        raise NotImplementedError

    def checks(self, conditions: ConditionalWrite, request: Request, changes: list[Change] | None) -> Checks:
        consistency.check_conditional_write(request, self.tables[0], self._database.schema)
        return conditions.bind(self.bound(request))

    def changes(self, request: Request) -> list[Change]:
        database = self._database
        changes = self._statement_changes(self.bound(request), self._default_timestamp(request))
        if self.conditions is not None:
            changes = restamped(changes, database.clock.timestamp())
        settings, size = database.settings, rough_size(changes)
        if self.kind == "LOGGED" and not all(table.options["gc_grace_seconds"] for table in self.tables):
            check_grace(changes, request)
        if size > settings.batch_size_warn_threshold:
            check_batch_size(changes, request, settings)
        if self.kind != "LOGGED" and len(changes) > settings.unlogged_batch_across_partitions_warn_threshold:
            check_partition_count(changes, request, settings)
        if size > settings.max_mutation_size:
            check_mutation_sizes(changes, settings.max_mutation_size)
        if request.consistency not in consistency.ALWAYS_VALID:
            for change in changes:
                consistency.check_replicas(request.consistency, change.data.table, database)
        return changes

    def _default_timestamp(self, request: Request) -> int:
        return self._database.clock.timestamp() if request.timestamp is None else request.timestamp

    def _statement_changes(self, statements: Sequence[Bound], timestamp: int) -> list[Change]:
        changes: list[Change] = []
        size = 0
        for statement, values in statements:
            try:
                stamp = statement.stamper.stamp(values, timestamp)
                if self.conditions is not None:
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
        return changes

    def _check_statements(self, statements: Sequence[Modification]) -> None:
        counters = {table.is_counter for table in self.tables}
        if self.kind == "COUNTER" and False in counters:
            raise InvalidRequest("Cannot include non-counter statement in a counter batch")
        if len(counters) == 2:
            raise InvalidRequest("Counter and non-counter mutations cannot exist in the same batch")
        if self.kind == "LOGGED" and True in counters:
            raise InvalidRequest("Cannot include a counter statement in a logged batch")
        is_conditional = True in [statement.is_conditional for statement in statements]
        if is_conditional and len(self.tables) > 1:
            raise InvalidRequest("Batch with conditions cannot span multiple tables")
        for statement in statements:
            statement.validate()
        self.conditions = ConditionalWrite(statements, is_batch=True) if is_conditional else None


class BatchPlan(_Batch):
    """A batch in CQL text, whose statements share one list of values."""

    def __init__(self, batch: tree.Batch, scope: Scope) -> None:
        self.statements = [prepare_modification(statement, scope) for statement in batch.statements]
        super().__init__(batch.kind, self.statements, scope.database)
        self._timestamp = prepare_timestamp(batch.using, "[batch]", "[batch]", scope)
        prepare_ttl(batch.using, "[batch]", "[batch]", scope)  # a bad one is reported before it is refused
        self._check_using(batch.using)
        self._check_statements(self.statements)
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

    def _default_timestamp(self, request: Request) -> int:
        default = super()._default_timestamp(request)
        if self._timestamp is None or not self.statements:
            return default
        _check_partition_keys(self.bound(request))
        return bind_timestamp(self._timestamp, request, default)


class ProtocolBatch(_Batch):
    """A batch that a driver put together from statements with values of their own."""

    def __init__(self, kind: str, plans: Sequence[tuple[Plan, Sequence[Value]]], database: Database) -> None:
        self._statements: list[tuple[Modification, Sequence[Value]]] = []
        distinct: dict[Modification, bool] = {}
        for plan, values in plans:
            if not isinstance(plan, WritePlan):
                raise InvalidRequest(
                    "Invalid statement in batch: only UPDATE, INSERT and DELETE statements are allowed."
                )
            self._statements.append((plan.modification, values))
            distinct[plan.modification] = plan.joins_groups
        statements = list(distinct)
        super().__init__(kind, statements, database)
        self._check_statements(statements)
        self.joins_groups = self.conditions is None and False not in distinct.values()

    def bound(self, request: Request) -> list[Bound]:
        return [(statement, request.with_values(values)) for statement, values in self._statements]


def _check_partition_keys(statements: Sequence[Bound]) -> None:
    """Cassandra binds all of them before it looks at any other value."""
    for statement, values in statements:
        statement.partitions(statement.key_request(values))
