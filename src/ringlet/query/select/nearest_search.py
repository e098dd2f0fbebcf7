"""Finding the nearest rows that a WHERE clause allows.

Two searches take turns, each with four times the effort of its last turn, and the first to finish answers:

- The exact one scores every row that the clause alone would give. It wins where those are few.
- The graph proposes the rows nearest to the vector. It has finished once enough of them pass the clause.

So a filter never shortens an answer, and costs about as much as the better way. Either way each row is read as it
is now and scored by the vector that it holds, so nothing deleted, replaced or expired can come back.
"""

from collections.abc import Callable, Generator, Iterable
from typing import Final

from ringlet.index.vector import VectorIndex
from ringlet.index.vector_graph import FEW
from ringlet.index.vector_scores import Scorer
from ringlet.query.select.reading import CHUNK_ROWS, Chunks, Reading
from ringlet.query.select.sources import in_slices
from ringlet.query.where.filters import RowFilter
from ringlet.rows.keys import FIRST_ROW, PAST_ROWS, STATIC, Slice
from ringlet.rows.reader import is_static
from ringlet.rows.record import Record, position
from ringlet.types.base import NULL

_GROWTH: Final = 4
_FIRST_CHUNK: Final = 128
#: The graph cannot pause, so it is never asked for more.
_MOST_PROPOSALS: Final = 8192


class NearestSearch:
    """`bounds` are the keys between which rows may lie, and `slices` their clusterings, or None for any.

    `is_current` says whether the index's schema is still in force. If not, its graph may be abandoned half open.
    """

    def __init__(
        self,
        index: VectorIndex,
        is_current: Callable[[], bool],
        reading: Reading,
        vector: bytes,
        limit: int,
        bounds: tuple[bytes, bytes],
        slices: list[Slice] | None,
    ) -> None:
        self._index = index
        self._is_current = is_current
        self._reading = reading
        self._vector = vector
        self._limit = limit
        self._bounds = bounds
        self._slices = slices
        self._filter = RowFilter(index.data.table, reading.predicates) if reading.predicates else None
        self._scorer = Scorer(vector, index.graph.similarity)
        self._position = position(index.data.table, index.column)
        # The best rows so far, with their scores negated. Ties stay in token order.
        self._best: dict[bytes, tuple[float, bytes, Record]] = {}

    def records(self) -> list[Record]:
        return [record for _, _, record in sorted(self._best.values())[: self._limit]]

    def exact(self, chunks: Chunks) -> Generator[None, None, None]:
        for records in chunks:
            if records is None:
                yield
            else:
                self._offer(records)

    def race(self, chunks: Chunks, is_restricted: bool) -> Generator[None, None, None]:
        # The graph's own scores are a little coarse, so it proposes a few more than are wanted.
        count = self._limit + 2 + self._limit // 16
        passed: set[bytes] = set()
        if not is_restricted and (yield from self._ask_graph(count, passed)):
            return
        count = max(count * _GROWTH, _FIRST_CHUNK // 2)
        self._reading.wanted = _FIRST_CHUNK
        read = 0
        for records in chunks:
            if records is None:
                yield
            read += CHUNK_ROWS if records is None else len(records)
            self._offer(records or [])
            if count <= _MOST_PROPOSALS and read >= count * 2:
                if (yield from self._ask_graph(count, passed)):
                    return
                count *= _GROWTH

    def _ask_graph(self, count: int, passed: set[bytes]) -> Generator[None, None, bool]:
        """Says whether that has settled the answer. `passed` gathers the proposals that the clause allows."""
        graph = self._index.graph
        while self._is_current() and not graph.is_open and graph.step(self._index):
            if not graph.is_open:
                yield
        if not self._is_current():
            return False
        graph.step(self._index)
        if not graph.is_open:
            return False
        is_everything = len(graph.rows) <= max(FEW, count)
        proposed = list(graph.rows.values()) if is_everything else graph.nearest(self._vector, count)
        doubted = list(graph.doubted.values())
        passed.update((yield from self._read(proposed)))
        if not is_everything and len(passed) < self._limit:
            return False
        if doubted:
            yield from self._read(doubted)
        return True

    def _read(self, keys: list[bytes]) -> Generator[None, None, list[bytes]]:
        """Offers the rows at some keys, and returns the keys of those that were taken into account."""
        data, reading = self._index.data, self._reading
        start, end = self._bounds
        passed: list[bytes] = []
        for first in range(0, len(keys), FEW):
            if first:
                yield
            chunk = [key for key in keys[first : first + FEW] if start <= key < end]
            if data.table.statics:
                # A static vector stands for each row of its partition.
                for partition in [key.removesuffix(STATIC) for key in chunk if is_static(key)]:
                    for records in reading.walk(data, partition + FIRST_ROW, partition + PAST_ROWS):
                        passed += self._offer(self._in_slices(records or []))
                        if records is None:
                            yield
                chunk = [key for key in chunk if not is_static(key)]
            passed += self._offer(self._in_slices(reading.records(data, data.journal.entries_cached(chunk))))
        return passed

    def _in_slices(self, records: list[Record]) -> list[Record]:
        return records if self._slices is None else in_slices(records, self._slices)

    def _offer(self, records: list[Record]) -> Iterable[bytes]:
        """Returns the keys of the records that pass the filters and hold a vector."""
        place = self._position
        if self._filter is not None:
            records = self._filter.passing(records)
        if self._index.data.table.statics:
            # Cassandra finds no partition that has only static values.
            records = [record for record in records if not is_static(record.key)]
        records = [record for record in records if record.values[place] != NULL]
        if not records:
            return ()
        scored = {}
        for number, score in self._scorer.scores([record.values[place][4:] for record in records]):
            record = records[number]
            scored[record.key] = (-score, record.key, record)
        self._best.update(scored)
        if len(self._best) > self._limit + CHUNK_ROWS:
            self._best = {best[1]: best for best in sorted(self._best.values())[: self._limit]}
        return scored
