"""Purging, a little at a time: what is deleted, expired or dropped, and deletions whose grace has ended.

As in Cassandra's compaction, an expired cell first becomes a tombstone, whose grace counts from its write.
"""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from ringlet.errors import StorageError
from ringlet.kv.journal import Journal
from ringlet.kv.store import successor
from ringlet.rows.agenda import Agenda, Chore, Task
from ringlet.rows.cells import (
    EXPIRES,
    EXPIRING,
    FOREVER,
    NEVER,
    NOT_DELETED,
    STATE,
    TIMESTAMP,
    TOMBSTONE,
    TTL,
    Cell,
    Deletion,
    tombstone,
)
from ringlet.rows.keys import ROWS, area_prefix, partition_of, storage_prefix
from ringlet.rows.row import Collection, Row, without_covered
from ringlet.rows.shadow import DeletedRange
from ringlet.rows.writer import TableData

_ROWS_PER_STEP: Final = 64
_RETRY_SECONDS: Final = 3600


class _Sweep(Struct):
    """`deletions` were there when the sweep began, so only they can be forgotten at its end."""

    task: Task
    position: bytes
    deletions: list[DeletedRange]


class Sweeper:
    def __init__(self, journal: Journal, find_table: Callable[[int], TableData | None]) -> None:
        self._journal = journal
        self._agenda = Agenda(journal)
        self._find_table = find_table
        # After a restart a long sweep starts again, on what is left.
        self._sweep_under_way: _Sweep | None = None

    def retire(self, storage_id: int) -> None:
        self._agenda.add(Task(0, Chore.RETIRED, storage_prefix(storage_id)))

    def rewrite(self, storage_id: int, now: int) -> None:
        rows = area_prefix(storage_id, ROWS)
        self._agenda.add(Task(now, Chore.REWRITE, rows, rows))

    def step(self, now: int) -> bool:
        """Does a bounded amount of what is due, and says whether there was any."""
        tasks = self._agenda.due(now, _ROWS_PER_STEP)
        budget = _ROWS_PER_STEP
        for task in tasks:
            self._agenda.remove(task)
            try:
                budget -= self._run(task, now)
            except StorageError:
                raise
            except Exception:
                self._put_off(task, now)
            self._journal.accept()
            if budget <= 0:
                break
        return bool(tasks)

    def _put_off(self, task: Task, now: int) -> None:
        """A task that fails would otherwise stay first in line for good."""
        import logging

        logging.getLogger("ringlet").exception("A purge failed, and will be tried again later")
        self._journal.discard()
        self._agenda.remove(task)
        self._agenda.add(Task(now + _RETRY_SECONDS, task.chore, task.key, task.argument))

    def _run(self, task: Task, now: int) -> int:
        """Returns about how many rows it has handled."""
        if task.chore == Chore.RETIRED:
            self._journal.clear(task.key, successor(task.key))
            return 8
        data = self._find_table(int.from_bytes(task.key[:4], "big"))
        if data is None:
            return 1
        if task.chore == Chore.ROW:
            _tidy_row(data, task.key, now)
        elif task.chore == Chore.ELEMENT:
            length = int.from_bytes(task.argument, "big")
            slot = int.from_bytes(task.key[length : length + 2], "big")
            _tidy_element(data, task.key[:length], slot, task.key[length + 2 :], now)
        elif task.chore == Chore.REWRITE:
            return self._rewrite(data, task, now)
        else:
            return self._sweep(data, task, now)
        return 1

    def _rewrite(self, data: TableData, task: Task, now: int) -> int:
        entries = self._journal.scan(task.argument, data.end, _ROWS_PER_STEP)
        for key, _ in entries:
            _tidy_row(data, key, now)
        if len(entries) == _ROWS_PER_STEP:
            self._agenda.add(Task(task.time, task.chore, task.key, entries[-1][0] + b"\0"))
        return len(entries) + 1

    def _sweep(self, data: TableData, task: Task, now: int) -> int:
        partition = partition_of(task.key)
        sweep = self._sweep_under_way
        if sweep is None or sweep.task != task:
            sweep = _Sweep(task, task.key, [])
            if task.chore == Chore.DELETION:
                within = data.shadows.within(partition, task.key[len(partition) :], task.argument[len(partition) :])
                sweep.deletions = [deleted for deleted in within if deleted[2][1] + data.grace <= now]
                for start, end, (_, made) in within:
                    # It has this task already, unless the grace has been raised since.
                    if made + data.grace > now:
                        self._agenda.add(Task(made + data.grace, Chore.DELETION, partition + start, partition + end))
        else:
            # The store learns bit by bit that this is empty now. Otherwise one later read would cross it all.
            self._journal.scan(task.key, sweep.position, 1)
        entries = self._journal.scan(sweep.position, task.argument, _ROWS_PER_STEP)
        for key, deleted_at in [(key, data.shadows.timestamp(key)) for key, _ in entries]:
            if deleted_at != NEVER:
                _tidy_row(data, key, now, deleted_at)
        self._sweep_under_way = None
        if len(entries) == _ROWS_PER_STEP:
            sweep.position = entries[-1][0] + b"\0"
            self._sweep_under_way = sweep
            self._agenda.add(task)
        elif sweep.deletions:
            data.shadows.purge(partition, sweep.deletions)
        return len(entries) + 1


def _tidy_row(data: TableData, key: bytes, now: int, deleted_at: int = NEVER) -> None:
    stored = data.load(key)
    if stored is None:
        return
    data.fetch_spilled(key, stored.row)
    row = without_covered(stored.row, max(deleted_at, stored.row.deletion[TIMESTAMP]))
    purger = _Purger(now, data.grace)
    cells = {slot: kept for slot, cell in row.cells.items() if (kept := purger.cell(cell))}
    collections = {slot: purger.collection(collection) for slot, collection in row.collections.items()}
    collections = {slot: collection for slot, collection in collections.items() if collection != Collection()}
    tidy = Row(
        row.key_values, row.marker and purger.cell(row.marker), cells, collections, purger.deletion(row.deletion)
    )
    if deleted_at == NEVER or tidy != stored.row:
        data.replace(key, stored, tidy, reschedule=True)


def _tidy_element(data: TableData, key: bytes, slot: int, path: bytes, now: int) -> None:
    stored = data.load(key)
    if stored is None or slot not in stored.row.collections or not stored.row.collections[slot].spilled:
        return
    old = stored.row
    data.fetch_paths(key, old, {slot: [path]})
    elements = _Purger(now, data.grace).collection(old.collections[slot]).elements
    collections = old.collections | {slot: Collection(old.collections[slot].deletion, elements, True)}
    data.replace(key, stored, Row(old.key_values, old.marker, old.cells, collections, old.deletion))
    if path in elements and elements[path][0][EXPIRES] != FOREVER:
        data.schedule_element(key, slot, path, elements[path][0])
    if not data.spill.fetch_all(key, slot, 1):
        _tidy_row(data, key, now)


class _Purger:
    def __init__(self, now: int, grace: int) -> None:
        self._now = now
        self._made_by = now - grace

    def cell(self, cell: Cell) -> Cell | None:
        if cell[STATE] == EXPIRING and cell[EXPIRES] <= self._now:
            cell = tombstone(cell[TIMESTAMP], cell[EXPIRES] - cell[TTL])
        return None if cell[STATE] == TOMBSTONE and cell[EXPIRES] <= self._made_by else cell

    def deletion(self, deletion: Deletion) -> Deletion:
        return NOT_DELETED if deletion[1] <= self._made_by else deletion

    def collection(self, collection: Collection) -> Collection:
        elements = {
            path: (kept, name) for path, (cell, name) in collection.elements.items() if (kept := self.cell(cell))
        }
        return Collection(self.deletion(collection.deletion), elements)
