"""The row cache: partitions that are read again and again, or the ends of wide ones, kept as finished result rows.

Any write to a partition drops it. It is loaded again only once the reads since then have cost about as much
as loading would, so a partition that keeps changing, or is too wide, wastes at most a fixed share of its time.
"""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Final

from msgspec import Struct

#: Wider partitions are not kept whole.
WIDEST: Final = 4096
# Costs are counted in rows. A seek takes as long as reading this many.
_SEEK_COST: Final = 24
_FIRST_ATTEMPT: Final = 128
# When the cache is full a load also pushes another partition out, so it has to be much better earned.
_WHEN_FULL: Final = 16
_WATCHED: Final = 200_000
_ROW_OVERHEAD: Final = 96
_PARTITION_OVERHEAD: Final = 700


class CachedRows(Struct, gc=False):
    """The live rows of a partition, as one choice of columns gives them, from `valid_from` until `valid_until`."""

    # The garbage collector would go through lists again and again.
    clusterings: tuple[bytes, ...]
    rows: tuple[bytes, ...]
    valid_from: int
    valid_until: int
    size: int = 0


class RowCache:
    def __init__(self, capacity: int) -> None:
        self._capacity = self._room = capacity
        #: By partition, and then by the choice of columns. The oldest partition goes first.
        self.partitions: OrderedDict[bytes, dict[Hashable, CachedRows]] = OrderedDict()
        #: What reading each partition has cost since its last write. Every cached partition is in here too.
        self.watched: dict[bytes, int] = {}

    def note_miss(self, partition: bytes, rows: int) -> int:
        """Returns how many rows it is now worth reading to load the partition; usually 0."""
        if len(self.watched) > _WATCHED + len(self.partitions):
            self.watched = dict.fromkeys(self.partitions, 0)
        before = self.watched.get(partition, 0)
        after = self.watched[partition] = before + _SEEK_COST + rows
        if self._room < self._capacity // 16:
            before, after = before // _WHEN_FULL, after // _WHEN_FULL
        # One attempt each time the cost doubles.
        doubled = (after // _FIRST_ATTEMPT).bit_length() > (before // _FIRST_ATTEMPT).bit_length()
        return min(after, WIDEST) if doubled and self._capacity else 0

    def put(self, partition: bytes, shape: Hashable, cached: CachedRows) -> None:
        cached.size = _PARTITION_OVERHEAD + sum(map(len, (*cached.rows, *cached.clusterings)))
        cached.size += _ROW_OVERHEAD * len(cached.rows)
        shapes = self.partitions.setdefault(partition, {})
        self._room -= cached.size - (shapes[shape].size if shape in shapes else 0)
        shapes[shape] = cached
        self.watched[partition] = 0
        while self._room < 0:
            self.drop(next(iter(self.partitions)))

    def clear(self) -> None:
        self.partitions.clear()
        self.watched.clear()
        self._room = self._capacity

    def drop(self, partition: bytes) -> None:
        if self.watched.pop(partition, None) is not None:
            for cached in self.partitions.pop(partition, {}).values():
                self._room += cached.size
