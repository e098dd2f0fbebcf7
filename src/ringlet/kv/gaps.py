"""Key ranges known to be empty.

RocksDB steps over each delete marker until it is compacted, so the head of a queue would get slower with
every delete. The store notes where a slow scan found nothing, and keeps the next one out of there.
"""

from bisect import bisect_left, bisect_right
from typing import Final

_KEPT: Final = 16


class Gaps:
    def __init__(self) -> None:
        # The start and end of each gap in turn, in order, so a key at an odd position lies in one.
        self._edges: list[bytes] = []
        self._costs: list[float] = []

    def narrow(self, start: bytes, end: bytes) -> tuple[bytes, bytes]:
        """The range without its empty ends."""
        edges = self._edges
        low, high = bisect_right(edges, start), bisect_left(edges, end)
        return edges[low] if low & 1 else start, edges[high - 1] if high & 1 else end

    def add(self, start: bytes, end: bytes, cost: float) -> None:
        """`cost` is the time that the gap will save. The cheapest gaps are forgotten first."""
        if start >= end:
            return
        first, last = bisect_left(self._edges, start) // 2, (bisect_right(self._edges, end) + 1) // 2
        touched = [start, end, *self._edges[2 * first : 2 * last]]
        self._edges[2 * first : 2 * last] = min(touched), max(touched)
        self._costs[first:last] = [cost + sum(self._costs[first:last])]
        if len(self._costs) > _KEPT:
            self._remove(self._costs.index(min(self._costs)))

    def fill(self, keys: list[bytes]) -> None:
        """Cuts each gap short at the first of the sorted `keys` that now lies in it."""
        edges = self._edges
        for gap in reversed(range(len(self._costs))):
            first = bisect_left(keys, edges[2 * gap])
            if first < len(keys) and keys[first] == edges[2 * gap]:
                self._remove(gap)
            elif first < len(keys) and keys[first] < edges[2 * gap + 1]:
                edges[2 * gap + 1] = keys[first]

    def _remove(self, gap: int) -> None:
        del self._edges[2 * gap : 2 * gap + 2], self._costs[gap]
