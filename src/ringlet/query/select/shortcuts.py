"""Shorter ways to the answers of the commonest SELECTs. Whatever they cannot serve goes to the full plan."""

from bisect import bisect_left
from collections.abc import Hashable
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.consistency import ALWAYS_VALID
from ringlet.query.expressions.limits import check_page_size
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import Result, ResultColumns, Rows
from ringlet.query.select.index_source import IndexSource
from ringlet.query.select.plan import SelectPlan
from ringlet.query.select.reading import FIRST_CHUNK_ROWS, Reading
from ringlet.query.select.sources import PartitionSource
from ringlet.query.where.keys import KeyPrefixes, partition_key
from ringlet.rows.cache import CachedRows
from ringlet.rows.cells import FOREVER
from ringlet.rows.keys import FIRST_ROW, PAST_ROWS, Slice, clustering_key
from ringlet.rows.record import Record, position
from ringlet.syntax import tree
from ringlet.types.base import NULL

# Rows may be large: the row cache first loads a few, and their size bounds the rest.
_FIRST_LOADED_ROWS: Final = 16
_MOST_LOADED_BYTES: Final = 8 * 1024 * 1024


def plan_select(select: tree.Select, scope: Scope) -> Plan:
    if any(ordering.nearest_to is not None for ordering in select.order_by):
        from ringlet.query.select.nearest import NearestPlan

        return NearestPlan(select, scope)
    plan = SelectPlan(select, scope)
    clause, source = plan.clause, plan.source
    if type(source) is IndexSource and TermLookup.serves(plan):
        return TermLookup(plan, source)
    if (
        type(source) is not PartitionSource
        or not source.partition_keys.is_single
        or not plan.table.storage_id
        or any((clause.token, plan.leftovers.filters, plan.grouping, select.distinct, select.per_partition_limit))
        or plan.selection.has_checks
    ):
        return plan
    if clause.names_rows and source.slicer.prefixes.is_single:
        return plan if select.limit else RowLookup(plan, source)
    cacheable = plan.selection.shape is not None and not plan.table.statics and plan.table.view is None
    return Slices(plan, source, scope) if cacheable else plan


class Shortcut(Plan):
    columns: ResultColumns

    def __init__(self, plan: SelectPlan, source: PartitionSource) -> None:
        self.plan = plan
        self.tables = plan.tables
        self.columns = plan.columns
        self.partition_key_indexes = plan.partition_key_indexes
        assert source.data is not None
        self._data = source.data
        self._partition: KeyPrefixes = source.partition_keys
        self._slicer = source.slicer
        self._selection = plan.selection

    def underlying(self) -> Plan:
        return self.plan

    def _rows(self, records: list[Record], request: Request) -> list[bytes]:
        rows = self._selection.rows(records, request)
        check_page_size(sum(map(len, rows)))
        return rows


class RowLookup(Shortcut):
    """A SELECT of one row by its whole key: one get, with no page to fill."""

    def execute(self, request: Request) -> Result:
        # A page of one row is full, and has to announce another.
        if request.page_size == 1 or request.paging_state or request.consistency not in ALWAYS_VALID:
            return self.plan.execute(request)
        data = self._data
        values, columns = self._partition.single(request), data.table.clustering
        row = clustering_key(columns, self._slicer.prefixes.single(request)) if columns else FIRST_ROW
        record = data.fetch(data.partition(partition_key(values)) + row, request.now, self._selection.with_cells)
        return Rows(self.columns, [] if record is None else self._selection.rows([record], request))


class TermLookup(Shortcut):
    """A SELECT of the rows that an index files under one term: one seek and a get for each."""

    def __init__(self, plan: SelectPlan, source: IndexSource) -> None:
        super().__init__(plan, source)
        self._source = source
        (self._restriction,) = plan.clause.other
        self._terms = self._restriction.indexes[self._restriction.column.name]
        self._position = position(plan.table, self._restriction.column)

    @staticmethod
    def serves(plan: SelectPlan) -> bool:
        clause = plan.clause
        return (
            len(clause.other) == 1
            and clause.other[0].operator in ("=", "CONTAINS", "CONTAINS KEY")
            and not any((clause.token, clause.partition, clause.clustering, plan.table.statics))
            and not any((plan.grouping, plan.select.limit, plan.select.per_partition_limit, plan.selection.has_checks))
        )

    def execute(self, request: Request) -> Result:
        if request.paging_state or request.consistency not in ALWAYS_VALID:
            return self.plan.execute(request)
        value = self._restriction.operands[0].bind(request)
        if not isinstance(value, bytes):
            return self.plan.execute(request)
        search = self._terms.search(self._restriction.operator, (value,))
        # A full page needs a paging state.
        most = request.page_size if 0 < request.page_size < FIRST_CHUNK_ROWS else FIRST_CHUNK_ROWS
        records = self._source.few(search, most, request, self._selection.with_cells)
        if records is None:
            return self.plan.execute(request)
        place, matches = self._position, search.matches
        records = [record for record in records if (found := record.values[place]) != NULL and matches(found[4:])]
        return Rows(self.columns, self._rows(records, request))


class Slices(Shortcut):
    """A SELECT of plain columns from one partition: from the row cache, or with one seek if its LIMIT is low.

    Of a partition that is too wide for the cache, it keeps the answers that start at one end, such as the latest rows.
    """

    def __init__(self, plan: SelectPlan, source: PartitionSource, scope: Scope) -> None:
        super().__init__(plan, source)
        self._cache = scope.database.data(plan.table).cache
        self._shape = plan.selection.shape
        self._reverse = plan.ordering.reverse
        self._starts_at_an_end = not plan.clause.slicing

    def execute(self, request: Request) -> Result:
        if request.paging_state or request.consistency not in ALWAYS_VALID:
            return self.plan.execute(request)
        limit = self.plan.limit(request)
        try:
            values = self._partition.single(request)
            partition = self._data.partition(partition_key(values))
        except InvalidRequest:
            return self.plan.execute(request)  # which knows whether the key matters
        slices = self._slicer.slices(request)
        shapes = self._cache.partitions.get(partition)
        end = (self._shape, self._reverse, limit) if self._starts_at_an_end else None
        cached = None if shapes is None else shapes.get(self._shape) or shapes.get(end)
        if cached is not None and cached.valid_from <= request.now < cached.valid_until:
            return self._answer(self._cached_rows(cached, slices, limit), values, slices, request)
        few = self._few(partition, slices, limit, request)
        result = self._answer(None if few is None else self._rows(few, request), values, slices, request)
        if isinstance(result, Rows) and (width := self._cache.note_miss(partition, len(result.rows))):
            if (whole := self._whole(partition, width, request)) is not None:
                self._keep(partition, self._shape, whole, request)
            elif end is not None and few is not None:
                self._keep(partition, end, few[::-1] if self._reverse else few, request)
        return result

    def _answer(self, rows: list[bytes] | None, values: list[bytes], slices: list[Slice], request: Request) -> Result:
        # A full page needs a paging state.
        if rows is not None and not 0 < request.page_size <= len(rows):
            return Rows(self.columns, rows)
        reading = Reading(request, [], with_cells=False)
        reading.named, reading.slices = [values], slices
        return self.plan.start(self.plan.steps(reading), request)

    def _cached_rows(self, cached: CachedRows, slices: list[Slice], limit: int) -> list[bytes]:
        rows: list[bytes] = []
        for first, past in reversed(slices) if self._reverse else slices:
            low, high = bisect_left(cached.clusterings, first), bisect_left(cached.clusterings, past)
            count = min(high - low, limit - len(rows))
            rows += cached.rows[high - count : high][::-1] if self._reverse else cached.rows[low : low + count]
        return rows

    def _few(self, partition: bytes, slices: list[Slice], limit: int, request: Request) -> list[Record] | None:
        """None unless a first chunk holds the whole answer."""
        if limit > FIRST_CHUNK_ROWS or len(slices) != 1 or 0 < request.page_size <= limit:
            return None
        ((first, past),) = slices
        entries = self._data.journal.scan(partition + first, partition + past, limit, self._reverse)
        records = self._data.records(entries, request.now, with_cells=False)
        return None if len(records) < len(entries) == limit else records

    def _whole(self, partition: bytes, width: int, request: Request) -> list[Record] | None:
        """None unless the partition has fewer rows than `width`, and they are fit for the cache."""
        records: list[Record] = []
        first, size, room = partition + FIRST_ROW, _FIRST_LOADED_ROWS, _MOST_LOADED_BYTES
        while True:
            entries = self._data.journal.scan(first, partition + PAST_ROWS, size)
            sizes = [len(stored) for _, stored in entries]
            width, room = width - len(entries), room - sum(sizes)
            if width <= 0 or room <= 0:
                return None
            records += self._data.records(entries, request.now, with_cells=False)
            if _valid_until(records) <= request.now:
                return None
            if len(entries) < size:
                return records
            first, size = entries[-1][0] + b"\0", min(width, room // max(sizes) + 1)

    def _keep(self, partition: bytes, shape: Hashable, records: list[Record], request: Request) -> None:
        if request.now < (valid_until := _valid_until(records)):
            clusterings = tuple([record.key[len(partition) :] for record in records])
            rows = tuple(self._selection.rows(records, request))
            self._cache.put(partition, shape, CachedRows(clusterings, rows, request.now, valid_until))


def _valid_until(records: list[Record]) -> int:
    # A negative epoch marks a row with parts stored elsewhere, whose expiry it does not know.
    return min([record.valid_until if record.epoch >= 0 else 0 for record in records], default=FOREVER)
