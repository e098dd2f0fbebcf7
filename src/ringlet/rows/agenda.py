"""What is due to be purged, and when. RocksDB cannot tell us as it compacts, so writes leave a task.

    storage id 1 | time (8) | kind (1) | key  ->  argument

A task is only a reminder to look: running it early, late or twice does no harm.
"""

import enum
from typing import Final

from msgspec import Struct

from ringlet.kv.journal import Journal
from ringlet.rows.keys import storage_prefix

_AGENDA: Final = storage_prefix(1)


class Chore(enum.IntEnum):
    #: Tidy the row at `key`.
    ROW = 0
    #: Tidy one element of a large collection. `key` is the row's, then slot and path; `argument` its length.
    ELEMENT = 1
    #: Tidy the rows from `key` to `argument`, which a deletion covers.
    COVERED = 2
    #: The same, and then forget the deletion, whose grace has ended.
    DELETION = 3
    #: Throw away everything under the storage id in `key`.
    RETIRED = 4
    #: Tidy every row of the rows area in `key`, which has lost a column. `argument` is the next row's key.
    REWRITE = 5


class Task(Struct):
    time: int
    chore: Chore
    key: bytes
    argument: bytes = b""


class Agenda:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def add(self, task: Task) -> None:
        key = _key(task)
        if task.chore in (Chore.COVERED, Chore.DELETION):
            # Deletions of one second that start at the same row share a task.
            task.argument = max(task.argument, self._journal.get(key) or b"")
        self._journal.staged[key] = task.argument

    def remove(self, task: Task) -> None:
        self._journal.staged[_key(task)] = None

    def due(self, now: int, limit: int) -> list[Task]:
        entries = self._journal.scan(_AGENDA, _AGENDA + (now + 1).to_bytes(8, "big"), limit)
        return [Task(int.from_bytes(key[4:12], "big"), Chore(key[12]), key[13:], value) for key, value in entries]


def _key(task: Task) -> bytes:
    return _AGENDA + max(task.time, 0).to_bytes(8, "big") + bytes((task.chore,)) + task.key
