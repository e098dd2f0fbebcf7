"""Running one INSERT, UPDATE or DELETE."""

from ringlet.errors import InvalidRequest
from ringlet.query import consistency
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import VOID, Result
from ringlet.query.where.keys import partition_key_indexes
from ringlet.query.write.conditional import ConditionalWrite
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
        self._schema = scope.schema
        self._clock = scope.clock
        # The limit on a request's size already holds for one row, which spares the commonest writes the count.
        limit = scope.settings.max_mutation_size
        is_bounded = modification.names_one_row and limit >= scope.settings.native_transport_max_frame_size
        self._size_limit = 0 if is_bounded else limit
        self._conditions = ConditionalWrite([modification], is_batch=False) if modification.is_conditional else None

    def execute(self, request: Request) -> Result:
        modification, conditions = self.modification, self._conditions
        if conditions is not None:
            consistency.check_conditional_write(request, modification.table, self._schema)
            if refusal := conditions.refusal([(modification, request)], request.now):
                return refusal
            stamp = modification.stamper.conditional_stamp(request, self._clock.timestamp())
        else:
            if request.consistency not in consistency.ALWAYS_VALID:
                consistency.check_write(request, modification.table, self._schema)
            timestamp = self._clock.timestamp() if request.timestamp is None else request.timestamp
            try:
                stamp = modification.stamper.stamp(request, timestamp)
            except InvalidRequest:
                modification.stamper.check_timestamp(request)
                if modification.names_any_rows(request):
                    raise
                return VOID
        changes = modification.changes(request, stamp)
        if self._size_limit:
            check_mutation_sizes(changes, self._size_limit)
        apply_changes(changes, request.now)
        return VOID if conditions is None else conditions.applied
