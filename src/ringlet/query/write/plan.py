"""Running one INSERT, UPDATE or DELETE."""

from ringlet.errors import InvalidRequest
from ringlet.query import consistency
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import VOID, Answer, Result
from ringlet.query.where.keys import partition_key_indexes
from ringlet.query.write.changes import Change
from ringlet.query.write.conditional import Checks, ConditionalWrite
from ringlet.query.write.modification import InsertJson, prepare_modification
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.volume import apply_changes
from ringlet.syntax import tree


class WritePlan(Plan):
    def __init__(self, statement: tree.Modification, scope: Scope) -> None:
        self.modification = modification = prepare_modification(statement, scope)
        modification.validate()
        self.tables = (modification.table,)
        if not isinstance(modification, InsertJson):
            self.partition_key_indexes = partition_key_indexes([modification.clause])
        self._database = scope.database
        self._clock = scope.clock
        self._size_limit = scope.settings.max_mutation_size
        self.conditions = ConditionalWrite([modification], is_batch=False) if modification.is_conditional else None
        #: The answer once the changes are made.
        self.done: Answer = VOID if self.conditions is None else self.conditions.applied
        self.joins_groups = modification.names_one_row and modification.clause.names_rows and not modification.reads

    def execute(self, request: Request) -> Result:
        conditions = self.conditions
        if conditions is not None and (refusal := conditions.refusal(self.checks(conditions, request), request.now)):
            return refusal
        changes = self.changes(request)
        check_mutation_sizes(changes, self._size_limit)
        apply_changes(changes, request.now)
        return self.done

    def checks(self, conditions: ConditionalWrite, request: Request) -> Checks:
        consistency.check_conditional_write(request, self.modification.table, self._database.schema)
        return conditions.bind([(self.modification, request)])

    def changes(self, request: Request) -> list[Change]:
        modification = self.modification
        if self.conditions is not None:
            stamp = modification.stamper.conditional_stamp(request, self._clock.timestamp())
            return self._if_replicas_suffice(modification.changes(request, stamp), request)
        is_unusual = request.consistency not in consistency.ALWAYS_VALID
        if is_unusual:
            consistency.check_write(request, modification.table)
        timestamp = self._clock.timestamp() if request.timestamp is None else request.timestamp
        try:
            stamp = modification.stamper.stamp(request, timestamp)
        except InvalidRequest:
            modification.stamper.check_timestamp(request)
            if modification.names_any_rows(request):
                raise
            return []
        changes = modification.changes(request, stamp)
        return self._if_replicas_suffice(changes, request) if is_unusual else changes

    def _if_replicas_suffice(self, changes: list[Change], request: Request) -> list[Change]:
        if changes:
            consistency.check_replicas(request.consistency, self.modification.table, self._database)
        return changes
