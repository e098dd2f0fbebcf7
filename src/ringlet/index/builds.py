"""Filling a new index or view from the rows that are already there, a few at a time.

Writes keep it up to date from the start, so one pass over the table is enough. Each step stores its entries and
its progress in one atomic write, under storage id 0:

    "build" | the new storage id  ->  the key of the next row
"""

from collections.abc import Callable
from typing import Final

from ringlet.kv.journal import Journal
from ringlet.kv.store import successor
from ringlet.rows.cells import VALUE
from ringlet.rows.codec import decode_record
from ringlet.rows.keys import storage_prefix
from ringlet.rows.row import Row
from ringlet.rows.writer import RowObserver, TableData

_BUILD: Final = storage_prefix(0) + b"build"
#: A step ends with the row that reaches either of these.
_ROWS_PER_STEP: Final = 128
_BYTES_PER_STEP: Final = 1024 * 1024
#: Rows are read before their size is known, so only a few at a time.
_ROWS_PER_SCAN: Final = 16
#: What an element of a spilled collection counts for, beside its bytes.
_ELEMENT_COST: Final = 256

#: Gives the table that an index or view follows, and its observer; None once it is dropped.
FindObserver = Callable[[int], tuple[TableData, RowObserver] | None]


class Builds:
    def __init__(self, journal: Journal, find: FindObserver) -> None:
        self._journal = journal
        self._find = find
        entries = journal.scan(_BUILD, successor(_BUILD), 2**31)
        #: The storage ids of the indexes and views that still lack entries.
        self.unfinished = {int.from_bytes(key[len(_BUILD) :], "big") for key, _ in entries}

    def begin(self, storage_id: int) -> None:
        """Stages the first step, which is all that a small table needs."""
        self.unfinished.add(storage_id)
        self.step(storage_id)

    def step(self, storage_id: int) -> None:
        """Stages the entries of the next rows."""
        journal, progress = self._journal, _BUILD + storage_prefix(storage_id)
        found = self._find(storage_id)
        next_key = journal.staged[progress] = None if found is None else self._fill(*found, journal.get(progress))
        if next_key is None:
            self.unfinished.discard(storage_id)

    def _fill(self, data: TableData, observer: RowObserver, first_key: bytes | None) -> bytes | None:
        """Returns where to go on, or None at the end of the table."""
        start, count, size = first_key or data.prefix, 0, 0
        while entries := self._journal.scan(start, data.end, min(count + 1, _ROWS_PER_SCAN, _ROWS_PER_STEP - count)):
            for key, stored in entries:
                row = data.codec(key).unpack(decode_record(stored))
                data.fetch_spilled(key, row)
                observer.row_changed(key, None, row)
                start, count, size = key + b"\0", count + 1, size + len(stored) + _spilled_size(row)
                if count == _ROWS_PER_STEP or size >= _BYTES_PER_STEP:
                    return start
        return None

    def advance(self, storage_id: int | None = None) -> bool:
        """Takes a step outside any statement, of one build or else of the oldest. Says whether one was due."""
        if not self.unfinished or (storage_id is not None and storage_id not in self.unfinished):
            return False
        self.step(storage_id or min(self.unfinished))
        self._journal.accept()
        return True


def _spilled_size(row: Row) -> int:
    elements = [element for each in row.collections.values() if each.spilled for element in each.elements.values()]
    return sum([_ELEMENT_COST + len(name) + len(cell[VALUE]) for cell, name in elements])
