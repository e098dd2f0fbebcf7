"""Key ranges known to be empty.

RocksDB steps over each delete marker until it is compacted, so the head of a queue would get slower with
every delete. The store notes where a slow seek found nothing, and starts the next one past it.
"""

from bisect import bisect_left
from typing import Final

_KEPT: Final = 32


class Gaps:
    def __init__(self) -> None:
        self.ranges: list[tuple[bytes, bytes]] = []

    def narrow(self, start: bytes, end: bytes) -> tuple[bytes, bytes]:
        """The range without its empty ends."""
        for low, high in self.ranges:
            if low <= start < high:
                start = high
            if low < end <= high:
                end = low
        return start, end

    def add(self, start: bytes, end: bytes) -> None:
        apart = []
        for low, high in self.ranges:
            if low <= end and start <= high:
                start, end = min(start, low), max(end, high)
            else:
                apart.append((low, high))
        self.ranges = [*apart[1 - _KEPT :], (start, end)]

    def fill(self, keys: list[bytes]) -> None:
        """Cuts each gap short at the first of the sorted `keys` that now lies in it."""
        for index, (low, high) in enumerate(self.ranges):
            first = bisect_left(keys, low)
            if first < len(keys) and keys[first] < high:
                self.ranges[index] = (low, keys[first])
