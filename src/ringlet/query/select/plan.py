"""Planning and running a SELECT."""

from collections.abc import Generator, Sequence

from msgspec.structs import replace

from ringlet.errors import InvalidRequest, ProtocolError
from ringlet.query import consistency
from ringlet.query.expressions.selection import prepare_selection, selects_only_statics
from ringlet.query.expressions.terms import Operand, prepare_term
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import Answer, ColumnSpec, Result, ResultColumns, Rows, Running, start
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.select.binding import Binder
from ringlet.query.select.grouping import Grouping
from ringlet.query.select.index_source import IndexSource
from ringlet.query.select.ordering import Ordering
from ringlet.query.select.page import Page, first_of_each_partition
from ringlet.query.select.paging import NO_LIMIT, decode_paging_state
from ringlet.query.select.reading import Reading, Source, needle_for
from ringlet.query.select.sources import KeySource, PartitionSource, ScanSource
from ringlet.query.select.view_source import UnbuiltViewSource
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.filters import RowFilter
from ringlet.query.where.keys import may_name_rows, partition_key_indexes
from ringlet.rows.keys import partition_key_of
from ringlet.schema.model import Column
from ringlet.syntax import tree
from ringlet.types.base import UNSET
from ringlet.types.scalars import INT


class SelectPlan(Plan):
    columns: ResultColumns
    #: The name of the vector index that orders the rows, if one does.
    nearest_by = ""

    def __init__(self, select: tree.Select, scope: Scope, also_read: Sequence[Column] = ()) -> None:
        self.select = select
        self.table = table = scope.table(select.table)
        self.tables = (table,)
        self._schema = scope.schema
        self._database = scope.database
        self._restores = scope.database.restores
        only_statics = selects_only_statics(select, table, scope)
        for ordering in select.order_by:
            table.column(ordering.column)
        allow_filtering = select.allow_filtering or table.is_virtual
        self.clause = clause = WhereClause(select.where, table, scope, "SELECT", allow_filtering)
        self.leftovers = clause.check_read(only_statics)
        self.selection = prepare_selection(select, table, scope)
        self.columns = self.selection.columns
        self.partition_key_indexes = partition_key_indexes([clause])
        if select.distinct:
            self._check_distinct()
        self.grouping = Grouping(select, clause, scope) if select.group_by or self.selection.is_aggregate else None
        if self.grouping is not None and self.grouping.is_whole_table and select.per_partition_limit is not None:
            raise InvalidRequest("PER PARTITION LIMIT is not allowed with aggregate queries.")
        self.ordering = Ordering(select.order_by, clause, self.leftovers.uses_index)
        if self.leftovers.discards_rows and not allow_filtering:
            raise clause.filtering_refusal(self.leftovers)
        self._limit = self._prepare_limit(select.limit, "[limit]", scope)
        self._per_partition = self._prepare_limit(select.per_partition_limit, "[per_partition_limit]", scope)
        is_plain = not (self.leftovers.filters or self.grouping or self.ordering.sorts or clause.token)
        filtered = [column for restriction in self.leftovers.filters for column in restriction.columns]
        ordered = table.clustering if select.group_by or self.ordering.sorts else ()
        read = [*self.selection.used, *filtered, *ordered, *also_read]
        self._keys = self._choose_source(scope, read)
        is_plain &= not (table.statics and any(restriction.operator == "IN" for restriction in clause.clustering))
        self._binder = None if is_plain else Binder(self._keys, self.leftovers, self.selection.used)
        self.source: Source = self._keys
        if table.storage_id in scope.database.builds.unfinished:
            self.source = UnbuiltViewSource(self.source, table, scope.database.builds)

    def _choose_source(self, scope: Scope, columns: list[Column]) -> KeySource:
        if self.leftovers.uses_index:
            return IndexSource(self.clause, scope.database, columns)
        if self.clause.names_partitions:
            return PartitionSource(self.clause, scope.database, columns, self.ordering.reverse)
        return ScanSource(self.clause, scope.database, columns)

    def _check_distinct(self) -> None:
        clause = self.clause
        if self.select.per_partition_limit is not None:
            raise InvalidRequest("PER PARTITION LIMIT is not allowed with SELECT DISTINCT queries")
        all_static = self.table.is_compact and not self.table.clustering
        if clause.clustering or not (all_static or all(r.column.kind == "static" for r in clause.other)):
            raise InvalidRequest(
                "SELECT DISTINCT with WHERE clause only supports restriction by partition key and/or static columns."
            )
        # Rows sorted across partitions carry their ordering columns along.
        ordered_by = [self.table.column(o.column) for o in self.select.order_by] if clause.has_partition_in else []
        for column in () if all_static else (*self.selection.used, *ordered_by):
            if column.kind not in ("partition_key", "static"):
                raise InvalidRequest(
                    "SELECT DISTINCT queries must only request partition key columns "
                    f"and/or static columns (not {column.name})"
                )
        if not clause.names_partitions:
            for column in self.table.partition_key:
                if column not in self.selection.used:
                    raise InvalidRequest(
                        f"SELECT DISTINCT queries must request all the partition key columns (missing {column.name})"
                    )

    def _prepare_limit(self, term: tree.Term | None, name: str, scope: Scope) -> Operand | None:
        receiver = ColumnSpec(self.table.keyspace, self.table.name, name, INT)
        return None if term is None else prepare_term(term, receiver, scope)

    def limit(self, request: Request) -> int:
        return NO_LIMIT if self._limit is None else _bind_limit(self._limit, request)

    def per_partition_limit(self, request: Request) -> int:
        if self._per_partition is None:
            return 1 if self.select.distinct else NO_LIMIT
        return _bind_limit(self._per_partition, request)

    def execute(self, request: Request) -> Result:
        return self.start(self.steps(Reading(request, [], self.selection.with_cells)), request)

    def start(self, steps: Generator[None, None, Answer], request: Request) -> Result:
        """Runs a read up to its first pause. If rows are taken away under it meanwhile, it starts again."""
        result = start(steps)
        # A copy, so that a second start does not repeat the warnings.
        return Running(self._watch(result, replace(request))) if isinstance(result, Running) else result

    def _watch(self, running: Running, request: Request) -> Generator[None, None, Answer]:
        result: Result = running
        try:
            while isinstance(result, Running):
                if result is running and not self._has_its_rows():
                    running.cancel()
                    result = self._planned_again().execute(request)
                elif (answer := result.step()) is not None:
                    return answer
                yield
            return result
        finally:
            if isinstance(result, Running):
                result.cancel()

    def _has_its_rows(self) -> bool:
        """False after a TRUNCATE, or the DROP of a column. Raises if there is nothing to go on with."""
        database, table = self._database, self.table
        if database.schema is self._schema or not table.storage_id:
            return True
        if database.restores != self._restores:
            raise InvalidRequest("A snapshot was restored while this request was running")
        current = database.schema.table(table.keyspace, table.name)
        if current.id != table.id:
            raise InvalidRequest(f"table {table.name} does not exist")
        return current.storage_id == table.storage_id and current.epoch == table.epoch

    def _planned_again(self) -> "SelectPlan":
        plan = self._for_scope(Scope(self._database, self.table.keyspace))
        # The client may already hold the description of the columns.
        if plan.columns.specs != self.columns.specs:
            raise InvalidRequest(f"The columns of {self.table} changed while this request was running")
        return plan

    def _for_scope(self, scope: Scope) -> "SelectPlan":
        return SelectPlan(self.select, scope)

    def steps(self, reading: Reading) -> Generator[None, None, Answer]:
        request = reading.request
        is_unusual = request.consistency not in consistency.ALWAYS_VALID
        if is_unusual:
            consistency.check_read(request)
        limit = self.limit(request)
        per_partition = self.per_partition_limit(request)
        if self.selection.has_checks:
            self.selection.check(request)
        page_size = request.page_size if request.page_size > 0 else NO_LIMIT
        sorts = self.ordering.sorts
        may_have_rows = self._binder is None or self._binder.bind(reading)
        if request.paging_state is not None:
            self._check_paging_state(request, limit <= page_size)
        if self.grouping is not None:
            self._warn_of_aggregation(request)
        elif not may_have_rows:
            return Rows(self.columns, [])
        if sorts and page_size != NO_LIMIT:
            raise BrokenRule(
                "Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either "
                "remove the ORDER BY or the IN and sort client side, or disable paging for this query",
                Rule.ORDER_ACROSS_PARTITIONS,
                self.select.order_by[0].at,
            )
        if is_unusual and may_name_rows(self.clause, request):
            consistency.check_replicas(request.consistency, self.table, self._database)
        # Any partition may hold the first rows of the sorted result, but none needs more than the limit.
        if sorts:
            # Cassandra computes the selectors of the others too, and may fail on them.
            most = per_partition if self.grouping or self.selection.has_checks else min(limit, per_partition)
            page = Page(reading, NO_LIMIT, NO_LIMIT, most, sorts=True)
        else:
            page = Page(reading, page_size, limit, per_partition)
        if reading.predicates and self.table.view is None and not self.table.statics:
            reading.needle = needle_for(reading.predicates)
        chunks = self.source.chunks(reading) if may_have_rows else iter(())
        if may_have_rows and reading.predicates:
            passing = RowFilter(self.table, reading.predicates).passing
            chunks = (records and passing(records) for records in chunks)
        if self.grouping is None:
            yield from page.fill(chunks, self.selection)
        else:
            if self.select.distinct:
                chunks = first_of_each_partition(chunks, reading)
            yield from page.fill_groups(chunks, self.selection, self.grouping)
        rows = self.ordering.sorted(page.rows, page.records)[:limit] if sorts and page.records else page.rows
        return Rows(self.columns, rows, page.paging_state(bool(self.table.clustering)))

    def _check_paging_state(self, request: Request, fits_one_page: bool) -> None:
        if self.grouping is None and fits_one_page:
            # Cassandra does not page such a query, so it starts again.
            decode_paging_state(request.paging_state or b"")
            request.paging_state = None
        elif self.select.group_by and not (
            self.table.clustering or self.clause.names_partitions or self.select.distinct
        ):
            # Cassandra cannot read the state that it made for this.
            raise ProtocolError("Invalid value for the paging state")
        elif self.table.view and not partition_key_of(decode_paging_state(request.paging_state or b"").after):
            raise InvalidRequest("Cassandra cannot go on from a page that ends in the view's empty partition key")

    def _warn_of_aggregation(self, request: Request) -> None:
        if not (self.clause.partition or self.clause.token):
            request.warn("Aggregation query used without partition key")
        elif self.clause.has_partition_in:
            request.warn("Aggregation query used on multiple partition keys (IN restriction)")


def _bind_limit(operand: Operand, request: Request) -> int:
    value = operand.bind(request)
    if value is None:
        raise InvalidRequest("Invalid null value of limit")
    if value is UNSET:
        return NO_LIMIT
    limit = int.from_bytes(value, "big", signed=True)
    if limit <= 0:
        raise InvalidRequest("LIMIT must be strictly positive")
    return limit
