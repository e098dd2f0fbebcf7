"""The store behind `:memory:`: a sorted list of small leaves, copied on write.

A snapshot shares its leaves with the store, so saving and restoring copy only the list of leaves.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Mapping
from typing import Final

from ringlet.kv.store import Entry, Store

_LEAF_LIMIT: Final = 512


class _Leaf:
    __slots__ = ("keys", "owner", "values")

    def __init__(self, keys: list[bytes], values: dict[bytes, bytes], owner: object) -> None:
        self.keys = keys
        self.values = values
        self.owner = owner


Snapshot = tuple[tuple[bytes, ...], tuple[_Leaf, ...]]


class MemoryStore(Store):
    def __init__(self) -> None:
        # Only leaves that carry this token may change in place.
        self._owner = object()
        # Leaf i holds the keys from floor i up to floor i + 1.
        self._floors = [b""]
        self._leaves = [_Leaf([], {}, self._owner)]

    def get(self, key: bytes) -> bytes | None:
        return self._leaves[bisect_right(self._floors, key) - 1].values.get(key)

    def scan(self, start: bytes, end: bytes, limit: int, reverse: bool = False) -> list[Entry]:
        overlapping = self._overlapping(start, end)
        entries: list[Entry] = []
        for index in reversed(overlapping) if reverse else overlapping:
            leaf = self._leaves[index]
            low, high = bisect_left(leaf.keys, start), bisect_left(leaf.keys, end)
            count = min(high - low, limit - len(entries))
            keys = leaf.keys[high - count : high][::-1] if reverse else leaf.keys[low : low + count]
            entries += zip(keys, map(leaf.values.__getitem__, keys), strict=True)
            if len(entries) == limit:
                break
        return entries

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        for key, value in changes.items():
            index = bisect_right(self._floors, key) - 1
            leaf = self._own(index)
            if value is not None:
                if key not in leaf.values:
                    insort(leaf.keys, key)
                leaf.values[key] = value
                if len(leaf.keys) > _LEAF_LIMIT:
                    self._split(index)
            elif leaf.values.pop(key, None) is not None:
                del leaf.keys[bisect_left(leaf.keys, key)]
                if index and not leaf.keys:
                    del self._floors[index], self._leaves[index]

    def clear(self, start: bytes, end: bytes) -> None:
        overlapping = self._overlapping(start, end)
        inner = slice(overlapping.start + 1, max(overlapping.start + 1, overlapping.stop - 1))
        del self._floors[inner], self._leaves[inner]
        self.write({key: None for key, _ in self.scan(start, end, 2 * _LEAF_LIMIT)})

    def snapshot(self) -> Snapshot:
        self._owner = object()
        return tuple(self._floors), tuple(self._leaves)

    def restore(self, snapshot: Snapshot) -> None:
        self._floors, self._leaves = list(snapshot[0]), list(snapshot[1])

    def _overlapping(self, start: bytes, end: bytes) -> range:
        return range(bisect_right(self._floors, start) - 1, bisect_left(self._floors, end))

    def _own(self, index: int) -> _Leaf:
        leaf = self._leaves[index]
        if leaf.owner is not self._owner:
            leaf = self._leaves[index] = _Leaf(leaf.keys.copy(), leaf.values.copy(), self._owner)
        return leaf

    def _split(self, index: int) -> None:
        leaf = self._leaves[index]
        keys = leaf.keys[_LEAF_LIMIT // 2 :]
        del leaf.keys[_LEAF_LIMIT // 2 :]
        self._floors.insert(index + 1, keys[0])
        self._leaves.insert(index + 1, _Leaf(keys, {key: leaf.values.pop(key) for key in keys}, self._owner))
