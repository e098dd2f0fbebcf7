"""Reading through an index. It only proposes rows, in token order: the page checks every restriction on each.

Row keys here lack storage id and area, as in entries. A static row's key stands for its whole partition.
"""

import itertools
from bisect import bisect_left
from collections.abc import Generator, Sequence
from math import inf
from typing import Final

from ringlet.index.term_index import TermIndex
from ringlet.index.terms import Search, Span
from ringlet.kv.store import Entry, successor
from ringlet.query.database import Database
from ringlet.query.request import Request
from ringlet.query.select.reading import CHUNK_ROWS, Chunks, Reading
from ringlet.query.select.sources import PartitionSource, ScanSource, in_slices
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.filters import Predicate, refuse_sasi_beside_collections
from ringlet.query.where.keys import partition_key, token_span
from ringlet.rows.keys import AREA_LENGTH, STATIC, Slice, partition_of
from ringlet.rows.reader import is_static
from ringlet.rows.record import Record
from ringlet.schema.model import Column

#: How many entries are read to compare indexes, and how many of a range are sorted without keeping them.
_PROBE: Final = 32
_SMALL_RANGE: Final = 1024
#: Gathering an entry costs less than scanning a row, so it gets this many for each.
_ENTRIES_PER_ROW: Final = 4

_Lookup = tuple[TermIndex, Span]


class IndexSource(PartitionSource):
    def __init__(self, clause: WhereClause, database: Database, columns: Sequence[Column]) -> None:
        super().__init__(clause, database, columns, reverse=False)
        self._scan = ScanSource(clause, database, columns)
        self._schema = database.schema
        self._rows = database.data(self.table).only_for(columns)
        self._indexes = {o.index.storage_id: o for o in self._rows.observers if isinstance(o, TermIndex)}

    def chunks(self, reading: Reading) -> Chunks:
        refuse_sasi_beside_collections(reading.predicates)
        lookups = self._lookups(reading.predicates)
        if self.clause.names_partitions:
            # A range of terms would be read for the whole table.
            lookups = [(index, span) for index, span in lookups if span.end is None]
            if not lookups or self.clause.names_rows or len(self.named(reading)) != 1:
                return super().chunks(reading)
            reading.last_partition = self._rows.partition(partition_key(self.named(reading)[0]))
        if not lookups:
            return self._scan.chunks(reading)
        start, end = self._bounds(reading)
        if len(lookups) == 1:
            return self._follow(reading, lookups[0], [], start, end)
        estimates = [self._estimate(index, span, start, end) for index, span in lookups]
        best = estimates.index(min(estimates))
        # A range that probing could not count may yet turn out the narrowest.
        rivals = [lookup for lookup, count in zip(lookups, estimates, strict=True) if count == inf]
        rivals = [lookup for lookup in rivals if lookup is not lookups[best] and estimates[best] > _SMALL_RANGE]
        return self._follow(reading, lookups[best], rivals, start, end)

    def few(self, search: Search, most: int, request: Request, with_cells: bool) -> list[Record] | None:
        """The rows that one term proposes, in a table without statics. None unless they are fewer than `most`."""
        if search.span.end is not None or search.index.storage_id in self._database.builds.unfinished:
            return None
        term = self._indexes[search.index.storage_id].prefix + search.span.start
        entries = self._rows.journal.scan(term, successor(term), most)
        if len(entries) == most:
            return None
        return self._rows.records(self._fetch([row_key for _, row_key in entries]), request.now, with_cells)

    def _lookups(self, predicates: list[Predicate]) -> list[_Lookup]:
        """A span for each predicate that a built index serves. The two bounds of a range make one."""
        lookups: list[_Lookup] = []
        for predicate in predicates:
            search = predicate.search
            if search is None or search.index.storage_id in self._database.builds.unfinished:
                continue
            index, span = self._indexes[search.index.storage_id], search.span
            if lookups and lookups[-1][0] is index and span.end and (end := lookups[-1][1].end):
                span = Span(max(span.start, lookups.pop()[1].start), min(span.end, end))
            lookups.append((index, span))
        return lookups

    def _bounds(self, reading: Reading) -> tuple[bytes, bytes]:
        """The whole keys between which rows are wanted."""
        data, request = self._rows, reading.request
        if self.clause.names_partitions:
            start, end = reading.last_partition, successor(reading.last_partition)
        else:
            start, end = token_span(self.clause, data.prefix, request) if self.clause.token else (data.prefix, data.end)
        if reading.after is not None:
            start = max(start, successor(data.prefix + reading.after[AREA_LENGTH:]))
        return start, end

    def _estimate(self, index: TermIndex, span: Span, start: bytes, end: bytes) -> float:
        """About how many entries a lookup has. Tokens are spread evenly, so a term's first entries are a sample."""
        if span.end is not None:
            if index.has_gathering(span):
                rows = index.gathering(span).rows
                return inf if rows is None else len(rows) - bisect_left(rows, start[AREA_LENGTH:])
            count = len(index.journal.scan(index.prefix + span.start, index.prefix + span.end, _SMALL_RANGE))
            return count if count < _SMALL_RANGE else inf
        entries = index.journal.scan(*self._under(index.prefix + span.start, start, end), _PROBE)
        if len(entries) < _PROBE:
            return len(entries)
        first, last = (int.from_bytes(entries[place][1][:8], "big") for place in (0, -1))
        return _PROBE * (2**64 - first) / (last - first + 1)

    def _under(self, term: bytes, start: bytes, end: bytes) -> tuple[bytes, bytes]:
        """The keys of a term's entries for the rows between two keys."""
        prefix = self._rows.prefix
        return (
            term + start[AREA_LENGTH:] if start.startswith(prefix) else successor(term),
            term + end[AREA_LENGTH:] if end.startswith(prefix) else successor(term),
        )

    def _follow(self, reading: Reading, lookup: _Lookup, rivals: list[_Lookup], start: bytes, end: bytes) -> Chunks:
        """Goes through the rows from `start` in batches. Each starts afresh, so anything may happen between them."""
        data = self._rows
        slices = self.slices(reading)
        if self.table.statics and reading.after is not None:
            # The entry that stands for this partition may lie behind, at its static row.
            partition = data.prefix + partition_of(reading.after)[AREA_LENGTH:]
            by_partition = lookup[0].column.kind in ("static", "partition_key")
            if by_partition and partition < start < min(end, successor(partition)):
                yield from self._rest_of_partition(reading, partition, slices, start)
                start = successor(partition)
        size = 0
        while start < end:
            # One more than is wanted tells that there are no others, and spares a second seek.
            size = min(max(reading.wanted + 1, 2 * size), reading.longest_chunk)
            row_keys = self._candidates(*lookup, start, end, size)
            if row_keys is None:
                entries = data.journal.scan(start, end, size)
                is_last = len(entries) < size
            else:
                entries = self._fetch(row_keys)
                is_last = len(row_keys) < size
            if self.table.statics:
                start = max(start, (yield from self._read_with_statics(reading, entries, slices)))
            else:
                yield self._live(reading, entries, slices)
            if is_last:
                return
            start = max(start, successor(entries[-1][0] if row_keys is None else data.prefix + row_keys[-1]))
            if reading.full_partition:
                start = max(start, successor(reading.full_partition))
            reading.examined += size
            if reading.examined >= CHUNK_ROWS:
                reading.examined = 0
                yield None
            if rivals:
                lookup = self._overtaken(lookup, rivals, start, end, size)

    def _overtaken(self, lookup: _Lookup, rivals: list[_Lookup], start: bytes, end: bytes, size: int) -> _Lookup:
        """Gathers more of each rival range. Returns the better of `lookup` and the first to be whole."""
        for index, span in rivals:
            gathering = index.gathering(span)
            gathering.step(size * _ENTRIES_PER_ROW)
            # A static column's entries cannot be taken up in the middle of a partition.
            if gathering.rows is not None and index.column.kind in ("regular", "clustering"):
                rivals.clear()
                return min(lookup, (index, span), key=lambda each: self._estimate(each[0], each[1], start, end))
        return lookup

    def _candidates(self, index: TermIndex, span: Span, start: bytes, end: bytes, size: int) -> list[bytes] | None:
        """The next `size` row keys, or None if the index cannot tell and the table's own next rows have to do.

        A large range is gathered while the table is scanned, so it costs about as much as the quicker of the two.
        """
        if self._database.schema is not self._schema:
            return None
        if span.end is None:
            return [key for _, key in index.journal.scan(*self._under(index.prefix + span.start, start, end), size)]
        rows = None
        if not index.has_gathering(span):
            entries = index.journal.scan(index.prefix + span.start, index.prefix + span.end, _SMALL_RANGE)
            rows = sorted({row_key for _, row_key in entries}) if len(entries) < _SMALL_RANGE else None
        if rows is None:
            gathering = index.gathering(span)
            gathering.step(size * _ENTRIES_PER_ROW)
            rows = gathering.rows
        if rows is None:
            return None
        first = bisect_left(rows, start[AREA_LENGTH:])
        return [row_key for row_key in rows[first : first + size] if self._rows.prefix + row_key < end]

    def _fetch(self, row_keys: list[bytes]) -> list[Entry]:
        prefix = self._rows.prefix
        return self._rows.journal.entries_cached([prefix + row_key for row_key in dict.fromkeys(row_keys)])

    def _live(self, reading: Reading, entries: list[Entry], slices: list[Slice]) -> list[Record]:
        records = reading.records(self._rows, entries)
        return in_slices(records, slices) if self.clause.slicing else records

    def _read_with_statics(
        self, reading: Reading, entries: list[Entry], slices: list[Slice]
    ) -> Generator[list[Record] | None, None, bytes]:
        """Returns the key past the last partition that it has read whole."""
        past = b""
        for is_partition, run in itertools.groupby(entries, lambda entry: is_static(entry[0])):
            if not is_partition:
                rows = [entry for entry in run if entry[0] >= past]
                if past:
                    # There may have been a pause since these were fetched, and a purge of what covers them.
                    rows = self._rows.journal.entries_cached([key for key, _ in rows])
                yield self._live(reading, rows, slices)
                continue
            for key, _ in run:
                partition = key.removesuffix(STATIC)
                yield from self._partition(reading, self._rows, partition, slices, None)
                past = successor(partition)
                if reading.examined >= CHUNK_ROWS:
                    reading.examined = 0
                    yield None
        return past

    def _rest_of_partition(self, reading: Reading, partition: bytes, slices: list[Slice], start: bytes) -> Chunks:
        for first, past in slices:
            if partition != reading.full_partition:
                yield from reading.walk(self._rows, max(start, partition + first), partition + past)
