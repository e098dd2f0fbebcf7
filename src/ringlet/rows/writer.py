"""Writing a table. A write is merged into the stored row at once, so that a read sees a single version.

Writes ignore partition and range deletions: reads apply those, and the sweeper removes what they cover.
A row with nothing but deletions moves to the graves, out of the way of reads, until its grace ends.
All changes are staged in the journal.
"""

from collections.abc import Iterable, Mapping
from typing import Protocol

from ringlet.kv.journal import Journal
from ringlet.rows.agenda import Agenda, Chore, Task
from ringlet.rows.cache import RowCache
from ringlet.rows.cells import EXPIRES, FOREVER, NEVER, NOT_DELETED, STATE, TIMESTAMP, TOMBSTONE, Cell, Deletion
from ringlet.rows.codec import decode_record
from ringlet.rows.keys import AREA_LENGTH, GRAVES, PAST_ROWS, STATIC, Slice, area_prefix, partition_of
from ringlet.rows.reader import TableReader
from ringlet.rows.row import Collection, Row, StoredRow, merge, without_covered
from ringlet.rows.spill import is_large
from ringlet.schema.model import Table


class RowObserver(Protocol):
    def row_changed(self, key: bytes, old: Row | None, new: Row | None) -> None:
        """Stages what has to change with a row. Of a spilled collection, both rows show the same few paths."""


class TableData(TableReader):
    def __init__(self, journal: Journal, table: Table, cache: RowCache) -> None:
        super().__init__(journal, table)
        self.cache = cache
        self.observers: list[RowObserver] = []
        self.grace: int = table.options.get("gc_grace_seconds", 0)
        self.agenda = Agenda(journal)
        self._last_partition: tuple[bytes | None, bytes] = (None, b"")
        self.graves = area_prefix(table.storage_id, GRAVES)
        self._has_graves = bool(journal.scan(self.graves, area_prefix(table.storage_id, GRAVES + 1), 1))

    def partition_of_rows(self, partition_key: bytes) -> bytes:
        """As `partition`, for a table whose rows tend to be written a partition at a time (2 microseconds saved)."""
        if partition_key != self._last_partition[0]:
            self._last_partition = (partition_key, self.partition(partition_key))
        return self._last_partition[1]

    def merged(self, key: bytes, old: Row, update: Row, now: int) -> Row:
        """What to `replace` a loaded row with. `update` holds no cell that its own deletions cover."""
        if old.collections:
            self.fetch_paths(key, old, {slot: collection.elements for slot, collection in update.collections.items()})
            if any(c.spilled and _deletes(update, slot) for slot, c in old.collections.items()):
                self.agenda.add(Task(now, Chore.ROW, key))
        return merge(old, update, self.table.is_counter)

    def delete_partition(self, partition: bytes, deletion: Deletion) -> None:
        self.cache.drop(partition)
        self.shadows.delete_partition(partition, deletion)
        self._schedule_sweeps(partition + STATIC, partition + PAST_ROWS, deletion)

    def delete_slice(self, partition: bytes, rows: Slice, deletion: Deletion) -> None:
        self.cache.drop(partition)
        self.shadows.delete_range(partition, rows[0], rows[1], deletion)
        self._schedule_sweeps(partition + rows[0], partition + rows[1], deletion)

    def load(self, key: bytes, update: Row | None = None) -> StoredRow | None:
        """The row with everything that it holds, live or not, but for the elements of spilled collections.

        Given an `update` whose cells share a timestamp, it may lack the cells which that overwrites.
        """
        stored = self.journal.get(key)
        if stored is None and self._has_graves:
            stored = self.journal.get(self.graves + key[AREA_LENGTH:])
        if stored is None:
            return None
        record, codec = decode_record(stored), self.codec(key)
        overwritten_at = NEVER
        if update is not None and len(update.cells) == codec.cell_count and not self.observers:
            overwritten_at = next(iter(update.cells.values()))[TIMESTAMP]
        return StoredRow(codec.unpack(record, overwritten_at), record.valid_until)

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
        first = FOREVER
        for collection in row.collections.values():
            if not collection.spilled:
                for cell, _ in collection.elements.values():
                    if cell[STATE] == TOMBSTONE:
                        first = min(first, cell[EXPIRES] + self.grace)
        if valid_until != NEVER:
            return min(valid_until, first)
        times = [cell[EXPIRES] for cell in (*row.cells.values(), row.marker) if cell and cell[STATE] == TOMBSTONE]
        deletions = [row.deletion, *[c.deletion for c in row.collections.values() if not c.spilled]]
        times += [deletion[1] for deletion in deletions if deletion != NOT_DELETED]
        return min(first, min(times, default=FOREVER) + self.grace)

    def _schedule_sweeps(self, start: bytes, end: bytes, deletion: Deletion) -> None:
        self.agenda.add(Task(deletion[1], Chore.COVERED, start, end))
        self.agenda.add(Task(deletion[1] + self.grace, Chore.DELETION, start, end))


def _deletes(update: Row, slot: int) -> bool:
    collection = update.collections.get(slot)
    return update.deletion != NOT_DELETED or (collection is not None and collection.deletion != NOT_DELETED)
