"""The two ways to follow the primary key: named partitions, or a scan in token order.

A partition with static values and no rows comes as one row, unless clustering columns are restricted.
"""

from bisect import bisect_right
from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.query.consistency import SERIAL_LEVELS
from ringlet.query.database import Database
from ringlet.query.request import Request
from ringlet.query.select.reading import CHUNK_ROWS, Chunks, Reading, Source
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.keys import KeyPrefixes, Slicer, check_in_product, partition_key, token_span, within_tokens
from ringlet.rows.keys import AREA_LENGTH, STATIC, Slice, partition_of
from ringlet.rows.reader import TableReader, is_static
from ringlet.rows.record import Record
from ringlet.schema.model import Column


class KeySource(Source):
    """`columns` are those whose values are needed. Each read binds its keys once, when first asked."""

    def __init__(self, clause: WhereClause, database: Database, columns: Sequence[Column]) -> None:
        self.clause = clause
        self.table = clause.table
        self.partition_keys = KeyPrefixes(clause.partition if clause.names_partitions else [])
        self.slicer = Slicer(clause)
        self.keeps_static_rows = bool(self.table.statics) and not clause.clustering
        self._database = database
        self.data = database.reader(self.table).only_for(columns) if self.table.storage_id else None

    def reader(self, request: Request, partition_keys: list[bytes] | None) -> TableReader:
        return self.data or self._database.system_data(self.table, request, partition_keys)

    def named(self, reading: Reading) -> list[list[bytes]]:
        """The values of each partition key that the clause names."""
        if reading.named is None:
            reading.named = within_tokens(self.partition_keys.all(reading.request), self.clause, reading.request)
        return reading.named

    def slices(self, reading: Reading) -> list[Slice]:
        """Also settles `reading.selects_rows`, which is false if Cassandra sees that no row can fit."""
        if reading.slices is None:
            reading.slices = self.slicer.slices(reading.request)
            reading.selects_rows = bool(reading.slices) or self.slicer.lies_between_neighbours(reading.request)
        return reading.slices


class PartitionSource(KeySource):
    def __init__(self, clause: WhereClause, database: Database, columns: Sequence[Column], reverse: bool) -> None:
        super().__init__(clause, database, columns)
        self._reverse = reverse

    def chunks(self, reading: Reading) -> Chunks:
        request = reading.request
        if not (named := self.named(reading)):
            return
        slices = self.slices(reading)
        if not reading.selects_rows:
            return
        keys = list(map(partition_key, named))
        data = self.reader(request, keys)
        partitions = list(map(data.partition, keys))
        check_in_product(len(partitions) * len(slices))
        if len(partitions) > 1 and request.consistency in SERIAL_LEVELS:
            raise InvalidRequest("SERIAL/LOCAL_SERIAL consistency may only be requested for one partition at a time")
        reading.last_partition = partitions[-1] if partitions else b""
        after = None if reading.after is None else data.prefix + reading.after[AREA_LENGTH:]
        for partition in partitions:
            if after is not None and not after.startswith(partition):
                continue
            if reading.examined >= CHUNK_ROWS:
                reading.examined = 0
                yield None
            reading.examined += 1
            if partition != reading.full_partition:
                yield from self._partition(reading, data, partition, slices, after)
            after = None

    def _partition(
        self, reading: Reading, data: TableReader, partition: bytes, slices: list[Slice], after: bytes | None
    ) -> Chunks:
        has_rows = after is not None
        for first, past in reversed(slices) if self._reverse else slices:
            start, end = partition + first, partition + past
            if after is not None and self._reverse:
                end = min(end, after)
            elif after is not None:
                start = max(start, after + b"\0")
            for records in reading.walk(data, start, end, self._reverse):
                has_rows = has_rows or bool(records)
                yield records
            if partition == reading.full_partition:
                return
        if self.keeps_static_rows and not has_rows:
            static = data.fetch(partition + STATIC, reading.request.now, reading.with_cells)
            if static is not None:
                yield [static]


class ScanSource(KeySource):
    def chunks(self, reading: Reading) -> Chunks:
        request = reading.request
        data = self.reader(request, None)
        if not (slices := self.slices(reading)):
            return iter(())
        start, end = token_span(self.clause, data.prefix, request)
        if reading.after is not None:
            start = max(start, data.prefix + reading.after[AREA_LENGTH:] + b"\0")
        chunks = reading.walk(data, start, end)
        if self.table.statics:
            chunks = self._with_lone_static_rows(chunks)
        if not self.clause.slicing:
            return chunks
        return (records and in_slices(records, slices) for records in chunks)

    def _with_lone_static_rows(self, chunks: Chunks) -> Chunks:
        """A static row sorts first in its partition, so it is held back until the next row shows if it is alone."""
        held: Record | None = None
        for records in chunks:
            kept = []
            for record in records or ():
                if held is not None and not record.key.startswith(held.key[:-1]):
                    kept.append(held)
                held = None
                if not is_static(record.key):
                    kept.append(record)
                elif self.keeps_static_rows:
                    held = record
            yield None if records is None else kept
        if held is not None:
            yield [held]


def in_slices(records: list[Record], slices: list[Slice]) -> list[Record]:
    edges = [edge for run in slices for edge in run]
    return [record for record in records if bisect_right(edges, record.key[len(partition_of(record.key)) :]) % 2]
