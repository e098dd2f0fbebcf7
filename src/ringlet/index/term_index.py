"""An index of any of the three kinds, other than of vectors. They differ only in their `Terms`.

    entry key := storage id (4) | term | row key, less storage id and area | path

Only a collection's entries have the element's path, since a row can hold a term twice. The entries of one term
lie in token order. A static column's entries name the static row.
"""

from collections.abc import Iterator, Set
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.index.entries import Entries, may_be_live
from ringlet.index.gathering import Gathering
from ringlet.index.terms import SECONDARY_LIMIT, Span, size_of, terms_for
from ringlet.kv.journal import Journal
from ringlet.rows.cells import STATE, TOMBSTONE, VALUE
from ringlet.rows.keys import AREA_LENGTH, storage_prefix
from ringlet.rows.reader import is_static
from ringlet.rows.record import position
from ringlet.rows.row import Row
from ringlet.schema.model import Column, Index, Table
from ringlet.types.composite import SetType

_GATHERINGS_KEPT: Final = 4


class TermIndex(Entries):
    def __init__(self, journal: Journal, table: Table, index: Index) -> None:
        super().__init__(journal)
        self.table = table
        self.index = index
        self.column = table.columns[index.column]
        self.terms = terms_for(index, self.column)
        self.prefix = storage_prefix(index.storage_id)
        self._gatherings: dict[Span, Gathering] = {}

    def keys(self, key: bytes, row: Row) -> Set[bytes]:
        row_key = key[AREA_LENGTH:]
        return {
            self.prefix + term + row_key + path
            for parts, path in indexed_values(self.table, self.index, self.column, key, row)
            for term in self.terms.stored(parts)
        }

    def gathering(self, span: Span) -> Gathering:
        """The rows under a range of terms, as far as earlier reads have gathered them."""
        assert span.end is not None
        gathering = self._gatherings.pop(span, None)
        if gathering is None:
            gathering = Gathering(self.journal, self.prefix + span.start, self.prefix + span.end)
        if len(self._gatherings) == _GATHERINGS_KEPT:
            del self._gatherings[next(iter(self._gatherings))]
        self._gatherings[span] = gathering
        return gathering

    def has_gathering(self, span: Span) -> bool:
        return span in self._gatherings

    def added(self, entry: bytes, row_key: bytes) -> None:
        if self._gatherings:
            for span, gathering in list(self._gatherings.items()):
                if gathering.start <= entry < gathering.end:
                    gathering.add(row_key)
                    if gathering.is_stale:
                        del self._gatherings[span]


def check_indexed_sizes(table: Table, key: bytes, row: Row) -> None:
    """Refuses a write that holds a value too large for one of the table's secondary indexes."""
    for index in table.indexes:
        if index.kind == "legacy":
            for parts, _ in indexed_values(table, index, table.columns[index.column], key, row):
                size = size_of(parts)
                if size >= SECONDARY_LIMIT:
                    raise InvalidRequest(
                        f"Cannot index value of size {size} for index {index.name} on {table}({index.column}) "
                        f"(maximum allowed size={SECONDARY_LIMIT})"
                    )


def indexed_values(
    table: Table, index: Index, column: Column, key: bytes, row: Row
) -> Iterator[tuple[tuple[bytes, ...], bytes]]:
    """What a row holds for an index: the parts of each value, and its path if it is an element."""
    # A static row can outlast its table's last static column.
    may_be_static = table.statics or table.dropped
    if may_be_static and column.kind != "partition_key" and is_static(key) != (column.kind == "static"):
        return
    if column.is_primary_key:
        if may_be_live(row):
            yield (row.key_values[position(table, column)][4:],), b""
    elif column.slot in row.cells:
        cell = row.cells[column.slot]
        if cell[STATE] != TOMBSTONE:
            yield (cell[VALUE],), b""
    elif column.slot in row.collections:
        by_name = index.target == "keys" or isinstance(column.type, SetType)
        for path, (cell, name) in row.collections[column.slot].elements.items():
            if cell[STATE] != TOMBSTONE:
                yield ((name, cell[VALUE]) if index.target == "entries" else (name if by_name else cell[VALUE],)), path
