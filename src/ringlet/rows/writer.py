"""Writing a table. A write is merged into the stored row at once, so that a read sees a single version.

Writes ignore partition and range deletions: reads apply those, and the sweeper removes what they cover.
A row with nothing but deletions moves to the graves, out of the way of reads, until its grace ends.
All changes are staged in the journal.
"""

from collections.abc import Iterable, Mapping
from typing import Protocol

from msgspec import Struct

from ringlet.kv.journal import Journal
from ringlet.rows.agenda import Agenda, Chore, Task
from ringlet.rows.cache import RowCache
from ringlet.rows.cells import EXPIRES, FOREVER, NEVER, NOT_DELETED, STATE, TOMBSTONE, Cell, Deletion
from ringlet.rows.codec import decode_record
from ringlet.rows.keys import AREA_LENGTH, GRAVES, PAST_ROWS, STATIC, Slice, area_prefix, partition_of
from ringlet.rows.reader import TableReader
from ringlet.rows.row import Collection, Row, merge, without_covered
from ringlet.rows.spill import is_large
from ringlet.schema.model import Table


class RowObserver(Protocol):
    def row_changed(self, key: bytes, old: Row | None, new: Row | None) -> None:
        """Stages what has to change with a row. Of a spilled collection, both rows show the same few paths."""


class StoredRow(Struct, gc=False):
    """A row as `TableData.load` found it."""

    row: Row
    #: `NEVER` for a grave.
    valid_until: int


class TableData(TableReader):
    def __init__(self, journal: Journal, table: Table, cache: RowCache) -> None:
        super().__init__(journal, table)
        self.cache = cache
        self.observers: list[RowObserver] = []
        self.grace: int = table.options.get("gc_grace_seconds", 0)
        self.agenda = Agenda(journal)
        self.graves = area_prefix(table.storage_id, GRAVES)
        self._has_graves = bool(journal.scan(self.graves, area_prefix(table.storage_id, GRAVES + 1), 1))

    def write(self, key: bytes, stored: StoredRow | None, update: Row, now: int) -> None:
        """Merges `update`, which holds no cell that its own deletions cover, into what `load` gave."""
        if stored is None:
            self.replace(key, None, update)
            return
        old = stored.row
        if old.collections:
            self.fetch_paths(key, old, {slot: collection.elements for slot, collection in update.collections.items()})
            if any(c.spilled and _deletes(update, slot) for slot, c in old.collections.items()):
                self.agenda.add(Task(now, Chore.ROW, key))
        self.replace(key, stored, merge(old, update, self.table.is_counter))

    def delete_partition(self, partition: bytes, deletion: Deletion) -> None:
        self.cache.drop(partition)
        self.shadows.delete_partition(partition, deletion)
        self._schedule_sweeps(partition + STATIC, partition + PAST_ROWS, deletion)

    def delete_slice(self, partition: bytes, rows: Slice, deletion: Deletion) -> None:
        self.cache.drop(partition)
        self.shadows.delete_range(partition, rows[0], rows[1], deletion)
        self._schedule_sweeps(partition + rows[0], partition + rows[1], deletion)

    def load(self, key: bytes) -> StoredRow | None:
        """The row with everything that it holds, live or not, but for the elements of spilled collections."""
        stored = self.journal.get(key)
        if stored is None and self._has_graves:
            stored = self.journal.get(self.graves + key[AREA_LENGTH:])
        if stored is None:
            return None
        record = decode_record(stored)
        return StoredRow(self.codec(key).unpack(record), record.valid_until)

    def uncovered(self, key: bytes, row: Row) -> Row:
        """A stored row less what partition and range deletions and dropped columns hide."""
        hidden = self.codec(key).hidden
        deleted_at = self.shadows.timestamp(key) if self.shadows.exist else NEVER
        return without_covered(row, deleted_at, hidden) if hidden or deleted_at != NEVER else row

    def fetch_paths(self, key: bytes, row: Row, paths: Mapping[int, Iterable[bytes]]) -> None:
        for slot, collection in row.collections.items():
            if collection.spilled and slot in paths:
                collection.elements = self.spill.fetch(key, slot, paths[slot])

    def replace(self, key: bytes, stored: StoredRow | None, row: Row, reschedule: bool = False) -> None:
        """Puts `row` in the place of what `load` gave."""
        codec, staged = self.codec(key), self.journal.staged
        old = None if stored is None else stored.row
        if self.cache.watched:
            self.cache.drop(partition_of(key))
        if codec.hidden:
            row = without_covered(row, NEVER, codec.hidden)
        for observer in self.observers:
            observer.row_changed(key, old, row)
        if row.collections or (old is not None and old.collections):
            row = self._spill(key, old, row)
        packed, valid_until = codec.pack(row)
        was_grave = stored is not None and stored.valid_until == NEVER
        if valid_until != NEVER:
            staged[key] = packed
            if was_grave:
                staged[self.graves + key[AREA_LENGTH:]] = None
        else:
            if stored is not None and not was_grave:
                staged[key] = None
            if row != Row(row.key_values):
                staged[self.graves + key[AREA_LENGTH:]] = packed
                self._has_graves = True
            elif was_grave:
                staged[self.graves + key[AREA_LENGTH:]] = None
        if valid_until != FOREVER or row.collections:
            # A task that is due sooner will schedule the next one.
            due = self._due(row, valid_until)
            if due < (FOREVER if stored is None or reschedule else self._due(stored.row, stored.valid_until)):
                self.agenda.add(Task(due, Chore.ROW, key))

    def _spill(self, key: bytes, old: Row | None, row: Row) -> Row:
        """Moves the elements of large collections out of the row, and those of shrunken ones back."""
        before = {} if old is None else {slot: c.elements for slot, c in old.collections.items() if c.spilled}
        emptied = {}
        for slot, collection in row.collections.items():
            if collection.spilled or is_large(collection):
                elements = before.pop(slot, {})
                self.spill.replace(key, slot, elements, collection.elements)
                emptied[slot] = Collection(collection.deletion, {}, True)
                for path, element in collection.elements.items():
                    if element[0][EXPIRES] != FOREVER and elements.get(path) != element:
                        self.schedule_element(key, slot, path, element[0])
        for slot, elements in before.items():
            self.spill.replace(key, slot, elements, {})
        return Row(row.key_values, row.marker, row.cells, row.collections | emptied, row.deletion) if emptied else row

    def schedule_element(self, key: bytes, slot: int, path: bytes, cell: Cell) -> None:
        due = cell[EXPIRES] + (self.grace if cell[STATE] == TOMBSTONE else 0)
        self.agenda.add(Task(due, Chore.ELEMENT, key + slot.to_bytes(2, "big") + path, len(key).to_bytes(4, "big")))

    def _due(self, row: Row, valid_until: int) -> int:
        """When the row next has something to purge. A live row's own tombstones are few, and not worth a task."""
        times = []
        deletions = [row.deletion]
        for collection in row.collections.values():
            if not collection.spilled:
                deletions.append(collection.deletion)
                for cell, _ in collection.elements.values():
                    if cell[STATE] == TOMBSTONE:
                        times.append(cell[EXPIRES])
        if valid_until == NEVER:
            valid_until = FOREVER
            times += [cell[EXPIRES] for cell in (*row.cells.values(), row.marker) if cell and cell[STATE] == TOMBSTONE]
            times += [deletion[1] for deletion in deletions if deletion != NOT_DELETED]
        return min(valid_until, min(times) + self.grace) if times else valid_until

    def _schedule_sweeps(self, start: bytes, end: bytes, deletion: Deletion) -> None:
        self.agenda.add(Task(deletion[1], Chore.COVERED, start, end))
        self.agenda.add(Task(deletion[1] + self.grace, Chore.DELETION, start, end))


def _deletes(update: Row, slot: int) -> bool:
    collection = update.collections.get(slot)
    return update.deletion != NOT_DELETED or (collection is not None and collection.deletion != NOT_DELETED)
