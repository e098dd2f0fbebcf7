"""A materialized view holds no cells. Its entries are keyed as its rows would be, and name the base table's rows.

A read fetches those and rearranges them, so a view cannot fall out of step with its definition.
"""

from collections.abc import Callable, Sequence, Set
from typing import Final, Self

from ringlet.index.entries import Entries, may_be_live
from ringlet.kv.journal import Journal
from ringlet.kv.store import Entry
from ringlet.rows.cells import STATE, TOMBSTONE, VALUE
from ringlet.rows.keys import ROWS, area_prefix, clustering_key, partition_prefix
from ringlet.rows.reader import TableReader, is_static
from ringlet.rows.record import Record, position
from ringlet.rows.row import Row
from ringlet.schema.build import row_width
from ringlet.schema.model import Column, Table
from ringlet.types.base import NULL
from ringlet.types.token import join_partition_key

_LONGEST_KEY: Final = 0xFFFF

#: Whether the view's WHERE takes the base row with this key and these framed key values.
KeyFilter = Callable[[bytes, list[bytes]], bool]


class ViewEntries(Entries):
    def __init__(self, journal: Journal, base: Table, view: Table, admits: KeyFilter | None) -> None:
        super().__init__(journal)
        self._base = base
        self._view = view
        self._admits = admits
        self._area = area_prefix(view.storage_id, ROWS)
        columns = [base.columns[column.name] for column in (*view.partition_key, *view.clustering)]
        #: Where each of the view's key columns is among the base's key values; None for the one regular column.
        self._sources = [position(base, column) if column.is_primary_key else None for column in columns]
        self._regular_slot = next((column.slot for column in columns if not column.is_primary_key), None)

    def keys(self, key: bytes, row: Row) -> Set[bytes]:
        if is_static(key):
            return frozenset()
        regular = b""
        if self._regular_slot is not None:
            cell = row.cells.get(self._regular_slot)
            if cell is None or cell[STATE] == TOMBSTONE:
                return frozenset()
            regular = cell[VALUE]
        elif not may_be_live(row):
            return frozenset()
        if self._admits is not None and not self._admits(key, row.key_values):
            return frozenset()
        values = [regular if source is None else row.key_values[source][4:] for source in self._sources]
        width = len(self._view.partition_key)
        # Each part of a composite key takes three more bytes.
        if sum(map(len, values[:width])) + (3 * width if width > 1 else 0) > _LONGEST_KEY:
            return frozenset()
        partition = partition_prefix(self._area, values[0] if width == 1 else join_partition_key(values[:width]))
        return {partition + clustering_key(self._view.clustering, values[width:])}


class ViewReader(TableReader):
    def __init__(self, journal: Journal, view: Table, base: TableReader) -> None:
        super().__init__(journal, view)
        self._base = base
        columns = [(column, base.table.columns[name]) for name, column in view.columns.items()]
        # A slot with no column, or one that the base leaves out, takes any value: nobody reads it.
        self._sources = [0] * (len(view.partition_key) + row_width(view))
        for column, source in columns:
            if position(base.table, source) < base.width:
                self._sources[position(view, column)] = position(base.table, source)
        self._slots = {source.slot: column.slot for column, source in columns if not column.is_primary_key}
        #: A value that a base row needs to be in the view. Its entry outlives a cell that expires or is covered.
        self._needed = next(
            (position(base.table, source) for own, source in columns if own.is_primary_key > source.is_primary_key), 0
        )

    def only_for(self, columns: Sequence[Column]) -> Self:
        read = (*columns, *self.table.partition_key, *self.table.clustering)
        base = self._base.only_for([self._base.table.columns[column.name] for column in read])
        return self if base is self._base else type(self)(self.journal, self.table, base)

    def records(self, entries: list[Entry], now: int, with_cells: bool) -> list[Record]:
        base, records = self._base, []
        for key, row_key in entries:
            record = base.fetch(base.prefix + row_key, now, with_cells)
            if record is not None and record.values[self._needed] != NULL:
                values = [record.values[source] for source in self._sources]
                records.append(Record(values, key=key, row=record.row and self._rearranged(record.row)))
        return records

    def _rearranged(self, row: Row) -> Row:
        slots = self._slots
        cells = {slots[slot]: cell for slot, cell in row.cells.items() if slot in slots}
        collections = {slots[slot]: collection for slot, collection in row.collections.items() if slot in slots}
        return Row([], row.marker, cells, collections)
