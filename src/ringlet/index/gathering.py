"""The rows under a range of terms, in token order.

Entries lie in term order, so a range has to be read whole and sorted before its first row is known. That is done
in steps, and kept for the pages that follow. Writes add to it meanwhile, so it never lacks a row.
"""

from bisect import bisect_left
from typing import Final

from ringlet.kv.journal import Journal

#: A range of more rows than this is not gathered: a scan of the table finds them densely enough.
_MOST_ROWS: Final = 250_000
_MOST_BYTES: Final = 16 * 1024 * 1024
#: Rows that leave the range are not taken out, so after this many writes it is better gathered again.
_MOST_WRITES: Final = 10_000


class Gathering:
    def __init__(self, journal: Journal, start: bytes, end: bytes) -> None:
        self.start = start
        self.end = end
        #: The row keys in order, once they are all known.
        self.rows: list[bytes] | None = None
        self._journal = journal
        self._position = start
        self._found: set[bytes] | None = set()
        self._bytes = 0
        self._writes = 0

    @property
    def is_stale(self) -> bool:
        return self._writes > _MOST_WRITES

    def step(self, count: int) -> None:
        """Reads up to `count` more entries."""
        if self._found is None:
            return
        entries = self._journal.scan(self._position, self.end, count)
        self._found.update([row_key for _, row_key in entries])
        if len(entries) < count:
            self.rows, self._found = sorted(self._found), None
            return
        self._position = entries[-1][0] + b"\0"
        self._bytes += sum([len(row_key) for _, row_key in entries])
        if len(self._found) > _MOST_ROWS or self._bytes > _MOST_BYTES:
            self._found = None

    def add(self, row_key: bytes) -> None:
        self._writes += 1
        if self._found is not None:
            self._found.add(row_key)
        elif self.rows is not None:
            index = bisect_left(self.rows, row_key)
            if self.rows[index : index + 1] != [row_key]:
                self.rows.insert(index, row_key)
