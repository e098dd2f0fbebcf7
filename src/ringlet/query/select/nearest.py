"""`ORDER BY v ANN OF ? LIMIT k`: Cassandra's rules for it, on top of the plan of the same SELECT with no order."""

from collections.abc import Generator
from typing import Final

from msgspec.structs import replace

from ringlet.errors import InvalidRequest
from ringlet.index.vector import VectorIndex, flaw, is_vector_index
from ringlet.kv.store import successor
from ringlet.query import consistency
from ringlet.query.expressions.terms import Operand, prepare_term
from ringlet.query.plan import Scope, receiver_for
from ringlet.query.request import Consistency, Request
from ringlet.query.results import Answer, Result, Rows
from ringlet.query.select.nearest_rules import check_ordering, check_restrictions, needs_filtering
from ringlet.query.select.paging import NO_LIMIT
from ringlet.query.select.plan import SelectPlan
from ringlet.query.select.reading import Chunks, Reading
from ringlet.query.where.clause import NEEDS_FILTERING, WhereClause
from ringlet.query.where.keys import partition_key, token_span
from ringlet.query.where.restriction import describe_missing
from ringlet.syntax import tree
from ringlet.types.base import UNSET

_HIGHEST_LIMIT: Final = 1000
_WEAK_LEVELS: Final = frozenset((Consistency.ONE.value, Consistency.LOCAL_ONE.value))


class NearestPlan(SelectPlan):
    def __init__(self, select: tree.Select, scope: Scope) -> None:
        table = scope.table(select.table)
        operands: list[Operand] = []
        for ordering in select.order_by:
            column = table.column(ordering.column)
            if ordering.nearest_to is not None:
                operands.append(prepare_term(ordering.nearest_to, receiver_for(table, column), scope))
        clause = WhereClause(select.where, table, scope, "SELECT", select.allow_filtering)
        column = check_ordering(select, clause)
        check_restrictions(select, clause, column)
        super().__init__(replace(select, order_by=[], allow_filtering=True), scope, [column])
        if select.distinct and column.kind not in ("static", "partition_key"):
            raise InvalidRequest(
                "SELECT DISTINCT with WHERE clause only supports restriction by partition key and/or static columns."
            )
        indexes = [index for index in table.indexes if index.column == column.name and is_vector_index(table, index)]
        if not select.allow_filtering and (not indexes or needs_filtering(self.clause)):
            raise InvalidRequest(NEEDS_FILTERING)
        if not indexes or any(
            terms.index.kind != "sai" for r in self.leftovers.filters for terms in r.indexes.values()
        ):
            raise InvalidRequest("ANN ordering works only with storage-attached indexes")
        observers = scope.database.data(table).observers
        self._index = next(each for each in observers if isinstance(each, VectorIndex) and each.index == indexes[0])
        self.nearest_by = indexes[0].name
        self.leftovers.discards_rows = needs_filtering(self.clause)
        self._vector = operands[0]
        self._as_written = select
        self._is_restricted = bool(select.where.relations)

    def execute(self, request: Request) -> Result:
        return self.start(self._search(request), request)

    def _for_scope(self, scope: Scope) -> SelectPlan:
        return NearestPlan(self._as_written, scope)

    def _search(self, request: Request) -> Generator[None, None, Answer]:
        from ringlet.query.select.nearest_search import NearestSearch

        limit = self._checked_limit(request)
        reading = Reading(request, [], self.selection.with_cells)
        may_have_rows = self._binder is None or self._binder.bind(reading)
        vector = self._checked_vector(request, limit)
        if not may_have_rows:
            return Rows(self.columns, [])
        slices = self._keys.slices(reading) if self.clause.slicing else None
        search = NearestSearch(self._index, self._is_current, reading, vector, limit, self._bounds(request), slices)
        if self._index.index.storage_id in self._database.builds.unfinished:
            yield from search.exact(self._chunks(reading))
        else:
            yield from search.race(self._chunks(reading), self._is_restricted)
        if package := self._index.graph.missing_package:
            request.warn(
                f"The package {package} is not installed, so this search had to read every row. "
                "It has builds for Python 3.11 to 3.14."
            )
        return Rows(self.columns, self.selection.rows(search.records(), request))

    def _is_current(self) -> bool:
        return self._database.schema is self._schema

    def _chunks(self, reading: Reading) -> Chunks:
        """Costs nothing if the graph answers first."""
        yield from self.source.chunks(reading)

    def _bounds(self, request: Request) -> tuple[bytes, bytes]:
        data = self._index.data
        first, end = token_span(self.clause, data.prefix, request) if self.clause.token else (data.prefix, data.end)
        if self.clause.names_partitions:
            partition = data.partition(partition_key(self._keys.partition_keys.all(request)[0]))
            first, end = max(first, partition), min(end, successor(partition))
        return first, end

    def _checked_limit(self, request: Request) -> int:
        """Also turns down the consistency level and paging, neither of which Cassandra has for such a query."""
        level = request.consistency
        if level == Consistency.ANY:
            consistency.check_read(request)
        if self.selection.has_checks:
            self.selection.check(request)
        limit, per_partition = self.limit(request), self.per_partition_limit(request)
        if level in consistency.SERIAL_LEVELS:
            raise InvalidRequest(
                "Top-K queries can only be run with consistency level ONE/LOCAL_ONE. "
                f"Consistency level {Consistency(level).name} was used."
            )
        if level not in _WEAK_LEVELS:
            request.warn(
                "Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. "
                f"Consistency level {Consistency(level).name} was requested. "
                f"Downgrading the consistency level to {'LOCAL_ONE' if level == Consistency.LOCAL_QUORUM else 'ONE'}."
            )
        if self.grouping is not None:
            raise InvalidRequest("Top-K queries can not be run with aggregation")
        if per_partition != NO_LIMIT:
            raise InvalidRequest("Top-K queries do not support per-partition limits")
        if limit == NO_LIMIT:
            raise InvalidRequest(
                "Top-K queries must have a limit specified and the limit must be less than the query page size"
            )
        if 0 < request.page_size < limit:
            request.warn(
                f"Top-K queries do not support paging and the page size is set to {request.page_size}, which is less "
                f"than LIMIT {limit}. The page size has been set to {limit} to match the LIMIT."
            )
        return limit

    def _checked_vector(self, request: Request, limit: int) -> bytes:
        index = self._index
        vector = self._vector.bind(request)
        if vector is None or vector is UNSET:
            raise InvalidRequest(f"Unsupported {describe_missing(vector)} value for column {index.column.name}")
        if limit > _HIGHEST_LIMIT:
            raise InvalidRequest(
                "Use of ANN OF in an ORDER BY clause requires a LIMIT that is not greater than "
                f"{_HIGHEST_LIMIT}. LIMIT was {limit}"
            )
        if reason := flaw(vector, index.graph.similarity):
            raise InvalidRequest(f"Index {index.index.name} cannot be searched with this vector: {reason}")
        return vector
