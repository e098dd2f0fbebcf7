"""Partition and range deletions. They are kept beside the rows that they cover, so a wide delete takes constant time.

    partition | 00   ->  [deletion, whether it has ranges]
    partition | end  ->  [start, deletion]

A partition's ranges never overlap, so the only one that can cover a row is the first that ends after it.
Keys here are whole keys of the rows area; they are moved to the deletions area on the way to the store.
"""

from collections.abc import Iterator
from typing import Final

import msgspec

from ringlet.kv.journal import Journal
from ringlet.rows.cells import NOT_DELETED, TIMESTAMP, Deletion
from ringlet.rows.codec import encode
from ringlet.rows.keys import AREA_LENGTH, DELETIONS, FIRST_ROW, PAST_ROWS, STATIC, area_prefix, partition_of

_decode_head: Final = msgspec.msgpack.Decoder(tuple[Deletion, bool]).decode
_decode_range: Final = msgspec.msgpack.Decoder(tuple[bytes, Deletion]).decode

#: Start clustering, end clustering, deletion.
DeletedRange = tuple[bytes, bytes, Deletion]


class Shadows:
    def __init__(self, journal: Journal, storage_id: int) -> None:
        self._journal = journal
        self._area = area_prefix(storage_id, DELETIONS)
        #: False only if the table has no such deletion, which spares its reads a look-up.
        self.exist = bool(journal.scan(self._area, area_prefix(storage_id, DELETIONS + 1), 1))
        # Rows are read in order, so the last answer usually serves the next row too.
        self._known: tuple[bytes, bytes, int] = (b"", b"", 0)
        self._sees_changes = True

    def hand_over(self) -> None:
        """Deletions go through another object from now on, so a read that still uses this one must always look."""
        self.exist = True
        self._known = (b"", b"", 0)
        self._sees_changes = False

    def timestamp(self, key: bytes) -> int:
        """The latest timestamp that is deleted for a row."""
        start, end, timestamp = self._known
        if start <= key < end:
            return timestamp
        partition = partition_of(key)
        deletion, has_ranges = self.head(partition)
        start, end = STATIC, PAST_ROWS
        if has_ranges:
            start, end, ranged = self._around(partition, key[len(partition) :])
            deletion = max(deletion, ranged)
        if self._sees_changes and not self._journal.staged:
            self._known = (partition + start, partition + end, deletion[TIMESTAMP])
        return deletion[TIMESTAMP]

    def head(self, partition: bytes) -> tuple[Deletion, bool]:
        stored = self._journal.get(self._prefix(partition) + STATIC)
        return (NOT_DELETED, False) if stored is None else _decode_head(stored)

    def ranges(self, partition: bytes, start: bytes = STATIC, end: bytes = PAST_ROWS) -> Iterator[DeletedRange]:
        """The deleted ranges that overlap a slice, in order."""
        prefix = self._prefix(partition)
        position, limit = prefix + start + b"\0", 1
        while entries := self._journal.scan(position, prefix + b"\xff", limit):
            for key, stored in entries:
                range_start, deletion = _decode_range(stored)
                if range_start >= end:
                    return
                yield range_start, key[len(prefix) :], deletion
            position, limit = entries[-1][0] + b"\0", min(limit * 4, 256)

    def delete_partition(self, partition: bytes, deletion: Deletion) -> None:
        old, has_ranges = self.head(partition)
        self._put_head(partition, max(old, deletion), has_ranges)

    def delete_range(self, partition: bytes, start: bytes, end: bytes, deletion: Deletion) -> None:
        whole, has_ranges = self.head(partition)
        overlapping = list(self.ranges(partition, start, end)) if has_ranges else []
        pieces: list[DeletedRange] = []
        for old_start, old_end, old in overlapping:
            self._put_range(partition, old_end, None)
            if old > deletion:
                pieces += [(start, old_start, deletion), (old_start, old_end, old)]
                start = old_end
            else:
                pieces += [(old_start, min(start, old_end), old), (max(end, old_start), old_end, old)]
        for piece_start, piece_end, winner in [*pieces, (start, end, deletion)]:
            if piece_start < piece_end:
                self._put_range(partition, piece_end, encode((piece_start, winner)))
        self._put_head(partition, whole, True)

    def within(self, partition: bytes, start: bytes, end: bytes) -> list[DeletedRange]:
        """The deletions that lie wholly inside a slice. The partition's own reaches from `STATIC` to `PAST_ROWS`."""
        deletion, has_ranges = self.head(partition)
        found = [(STATIC, PAST_ROWS, deletion)] if deletion != NOT_DELETED else []
        found += self.ranges(partition, start, end) if has_ranges else []
        return [deleted for deleted in found if start <= deleted[0] and deleted[1] <= end]

    def purge(self, partition: bytes, deletions: list[DeletedRange]) -> None:
        """Forgets those of the deletions that still stand unchanged. What they cover must be gone."""
        whole, _ = self.head(partition)
        for start, end, deletion in deletions:
            if start == STATIC:
                whole = NOT_DELETED if whole == deletion else whole
            elif self._journal.get(self._prefix(partition) + end) == encode((start, deletion)):
                self._put_range(partition, end, None)
        self._put_head(partition, whole, next(self.ranges(partition), None) is not None)

    def _around(self, partition: bytes, clustering: bytes) -> DeletedRange:
        """The deleted range that holds a row, or else the stretch between ranges that does."""
        start, end, deletion = next(self.ranges(partition, clustering), (PAST_ROWS, PAST_ROWS, NOT_DELETED))
        if start <= clustering:
            return start, end, deletion
        prefix = self._prefix(partition)
        before = self._journal.scan(prefix + FIRST_ROW, prefix + clustering + b"\0", 1, reverse=True)
        return (before[0][0][len(prefix) :] if before else STATIC), start, NOT_DELETED

    def _prefix(self, partition: bytes) -> bytes:
        return self._area + partition[AREA_LENGTH:]

    def _put_range(self, partition: bytes, end: bytes, stored: bytes | None) -> None:
        self._journal.staged[self._prefix(partition) + end] = stored

    def _put_head(self, partition: bytes, deletion: Deletion, has_ranges: bool) -> None:
        self.exist = True
        self._known = (b"", b"", 0)
        stored = encode((deletion, has_ranges)) if has_ranges or deletion != NOT_DELETED else None
        self._journal.staged[self._prefix(partition) + STATIC] = stored
