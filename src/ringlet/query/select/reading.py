"""The state of one read, which its source and its page share.

A source holds nothing open in the store: each chunk is a new seek. So a long read can pause between
partitions, and the next page can go on from a key.
"""

from collections.abc import Iterator
from typing import Final

from ringlet.kv.store import Entry, successor
from ringlet.query.request import Request
from ringlet.query.where.filters import Predicate
from ringlet.rows.keys import Slice, partition_of
from ringlet.rows.reader import TableReader
from ringlet.rows.record import Record
from ringlet.types.base import frame
from ringlet.types.scalars import ASCII, BIGINT, BLOB, DATE, INT, SMALLINT, TEXT, TIME, TIMESTAMP, TIMEUUID, UUID

#: Records in order. None marks a point where other requests may run.
Chunks = Iterator[list[Record] | None]

CHUNK_ROWS: Final = 512
# Rows may be large: the first chunk is short, and the size of its rows bounds the next.
FIRST_CHUNK_ROWS: Final = 64
_CHUNK_BYTES: Final = 8 * 1024 * 1024
#: A read pauses inside a partition, and may then see part of a batch, only after this many of its rows.
ISOLATED_ROWS: Final = 10_000
# Equal values of these types have the same bytes.
_SPELLED_ONE_WAY: Final = (ASCII, BIGINT, BLOB, DATE, INT, SMALLINT, TEXT, TIME, TIMESTAMP, TIMEUUID, UUID)


class Reading:
    __slots__ = (
        "after",
        "examined",
        "full_partition",
        "last_partition",
        "longest_chunk",
        "named",
        "needle",
        "predicates",
        "request",
        "selects_rows",
        "slices",
        "stopped_at",
        "wanted",
        "with_cells",
    )

    def __init__(self, request: Request, predicates: list[Predicate], with_cells: bool) -> None:
        self.request = request
        #: The page checks these itself. A source may use them to read less.
        self.predicates = predicates
        self.with_cells = with_cells
        #: The key of the last row of the page before.
        self.after: bytes | None = None
        #: The key to go on from, once the page is full.
        self.stopped_at: bytes | None = None
        #: How many more rows the page could use.
        self.wanted = CHUNK_ROWS
        #: A partition of which the page needs no more rows.
        self.full_partition = b""
        #: The last of the partitions that the statement names.
        self.last_partition = b""
        #: Rows read since the last pause.
        self.examined = 0
        #: How many rows the next chunk may have.
        self.longest_chunk = FIRST_CHUNK_ROWS
        #: The keys, once the source has bound them.
        self.named: list[list[bytes]] | None = None
        self.slices: list[Slice] | None = None
        self.selects_rows = True
        #: Bytes that every stored row holds if it passes the filters. Looking for them is cheaper than decoding.
        self.needle = b""

    def records(self, data: TableReader, entries: list[Entry]) -> list[Record]:
        """The live rows of a chunk, whose size bounds the next. A view's or a spilled row's entry does not show it."""
        promising = _holding(entries, self.needle) if self.needle else entries
        records = data.records(promising, self.request.now, self.with_cells)
        if entries:
            size = max(len(entries[0][1]), len(entries[-1][1]), sum(map(len, records[-1].values)) if records else 1)
            self.longest_chunk = min(_CHUNK_BYTES // size + 1, CHUNK_ROWS)
        return records

    def walk(self, data: TableReader, start: bytes, end: bytes, reverse: bool = False) -> Chunks:
        """The live rows between two keys. In reverse, both lie in one partition."""
        size = 0
        while start < end:
            if end == start + b"\0":
                self.examined += 1
                record = data.fetch(start, self.request.now, self.with_cells)
                yield [] if record is None else [record]
                return
            size = min(max(self.wanted, 2 * size), self.longest_chunk)
            # A pause is due: read on only to the end of the partition.
            stop = min(end, successor(partition_of(start))) if self.examined >= CHUNK_ROWS else end
            entries = data.journal.scan(start, stop, size, reverse)
            self.examined += len(entries)
            yield self.records(data, entries)
            if len(entries) < size:
                start = stop
            elif self.full_partition and entries[-1][0].startswith(self.full_partition):
                start, size = successor(self.full_partition), 0
                stop = start
            elif reverse:
                end = entries[-1][0]
            else:
                start = entries[-1][0] + b"\0"
            between_partitions = start == stop or not data.table.clustering
            if start < end and self.examined >= (CHUNK_ROWS if between_partitions else ISOLATED_ROWS):
                self.examined = 0
                yield None


def _holding(entries: list[Entry], needle: bytes) -> list[Entry]:
    # Most chunks have no such row, and one search through them all takes a third of the time.
    if b"".join([stored for _, stored in entries]).find(needle) < 0:
        return []
    return [entry for entry in entries if entry[1].find(needle) >= 0]


def needle_for(predicates: list[Predicate]) -> bytes:
    """For a table whose rows hold all their own values: one that is not a view, and has no static columns."""
    for predicate in predicates:
        if predicate.operator == "=" and predicate.search is None and predicate.column.type in _SPELLED_ONE_WAY:
            return frame(predicate.operands[0])
    return b""


class Source:
    def chunks(self, reading: Reading) -> Chunks:
        raise NotImplementedError
