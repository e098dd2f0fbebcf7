"""Running one INSERT, UPDATE or DELETE."""

from ringlet.errors import InvalidRequest
from ringlet.query import consistency
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.where.keys import partition_key_indexes
from ringlet.query.write.changes import Change
from ringlet.query.write.conditional import Checks, ConditionalWrite
from ringlet.query.write.modification import InsertJson, prepare_modification
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.stages import Write
from ringlet.query.write.volume import rough_size
from ringlet.syntax import tree


class WritePlan(Write):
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
        self.joins_groups = modification.names_one_row and modification.clause.names_rows and not modification.reads

    def checks(self, conditions: ConditionalWrite, request: Request, changes: list[Change] | None) -> Checks:
        consistency.check_conditional_write(request, self.modification.table, self._database.schema)
        return conditions.bind([(self.modification, request)], changes[0].key if changes else None)

    def changes(self, request: Request) -> list[Change]:
        modification = self.modification
        is_unusual = request.consistency not in consistency.ALWAYS_VALID
        if self.conditions is not None:
            stamp = modification.stamper.conditional_stamp(request, self._clock.timestamp())
        else:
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
        if is_unusual and changes:
            consistency.check_replicas(request.consistency, modification.table, self._database)
        return changes

    def check_sizes(self, changes: list[Change]) -> None:
        if rough_size(changes) > self._size_limit:
            check_mutation_sizes(changes, self._size_limit)
