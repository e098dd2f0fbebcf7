"""A table is read and written in up to two parts: its rows, and the static cells of its partitions.

A row of a part is the wire bytes of one SELECT:

    row    := key values stamps
    stamps := (writetime ttl)*    one pair for a column, or for each field of a user type that is not frozen

Every item is framed. The stamps are selected as one tuple, so that finding a row's end takes one step for them all.
For a collection that is not frozen, writetime and ttl are lists with an item for each element.
Counters have no stamps. A row's own write time and TTL, those of its INSERT, cannot be selected.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import Any, Final, NamedTuple

from ringlet.client.rows import split_framed
from ringlet.syntax.names import quote_if_needed
from ringlet.transfer.migration.catalog import Column, Table, quoted
from ringlet.types.base import NULL, frame
from ringlet.types.collection import ListType, MapType, SetType
from ringlet.types.records import UserType
from ringlet.types.token import join_partition_key, token

_INVERTED: Final = bytes(reversed(range(256)))
_LENGTH_BYTES: Final = 4
_NO_STAMP: Final = NULL * 2


class Cell(NamedTuple):
    #: A set's element, a map's key, the position in a list or of a field, or None for a whole column.
    path: Any
    value: bytes
    timestamp: int
    #: The seconds that it had left when it was read, or 0 if it does not expire.
    ttl: int


class Part:
    def __init__(self, table: Table, is_static: bool) -> None:
        self.table = table
        self.is_static = is_static
        self.name = table.cql + (" (static)" if is_static else "")
        self.partition_key = table.of_kind("partition_key")
        self.key = self.partition_key if is_static else table.primary_key
        self.columns = table.of_kind("static" if is_static else "regular")
        self.is_counter = any(column.declared == "counter" for column in table.columns)
        self._multi_cell = [at for at, column in enumerate(self.columns) if column.multi_cell]
        #: Whether each column is one cell that is no counter. Writing such a row twice does no harm.
        self.is_plain = not self.is_counter and not self._multi_cell
        self.width = len(self.key) + len(self.columns)
        self._stamped = [] if self.is_counter else [_stamped(column) for column in self.columns]
        starts = list(accumulate([2 * len(names) for names in self._stamped], initial=self.width))
        #: Which of a row's items are the stamps of each column.
        self._stamp_items = [slice(start, end) for start, end in pairwise(starts)]
        self._stamp_count = starts[-1] - self.width
        selectors = [column.cql for column in self.key + self.columns]
        if stamps := [f"writetime({name}), ttl({name})" for names in self._stamped for name in names]:
            selectors.append(f"({', '.join(stamps)}) AS stamps")
        select = f"SELECT {'DISTINCT ' if is_static else ''}{', '.join(selectors)} FROM {table.cql} WHERE "
        partition_token = f"token({', '.join(column.cql for column in self.partition_key)})"
        self.where_key = " AND ".join(f"{column.cql} = ?" for column in self.key)
        self.select_range = f"{select}{partition_token} > ? AND {partition_token} <= ?"
        self.select_one = select + self.where_key
        self._has_statics = bool(table.of_kind("static"))

    def own_rows(self, rows: list[bytes]) -> list[bytes]:
        """Leaves out what a SELECT shows of the other part: a partition with only rows, or only static cells."""
        if not self._has_statics:
            return rows
        start = len(self.partition_key)
        end = self.width if self.is_static else start + 1
        return [row for row in rows if split_framed(row, end)[0].count(None) < end - start]

    def key_of(self, row: bytes) -> list[bytes]:
        return split_framed(row, len(self.key))[0]

    def position(self, row: bytes) -> tuple[int, bytes, list[bytes]]:
        """Sorts as a scan does. It begins with the token."""
        values, start = self.key_of(row), len(self.partition_key)
        partition = join_partition_key(values[:start])
        clustering = [
            column.type.key(value).translate(_INVERTED if column.descending else None)
            for column, value in zip(self.key[start:], values[start:], strict=True)
        ]
        return token(partition), partition, clustering

    def describe(self, row: bytes) -> str:
        pairs = zip(self.key, self.key_of(row), strict=True)
        key = " AND ".join(f"{quote_if_needed(column.name)} = {column.type.to_cql(value)}" for column, value in pairs)
        return f"{self.table.cql} WHERE {key}"

    def uniform(self, row: bytes) -> tuple[bytes, bytes] | None:
        """The framed key and values of a plain row with no null and one stamp, and that stamp, found from its end."""
        stamp = row[-16:] if row.endswith(NULL) else row[-20:]
        stamps = frame(stamp * len(self.columns))
        # No TTL reads as NULL, and this keeps a write time that ends like one from being taken for it.
        if self.columns and stamp[8:12] != NULL and row.endswith(stamps):
            return row[: -len(stamps)], stamp
        return None

    def shared_stamp(self, values: Sequence[bytes | None], stamps: bytes) -> tuple[bytes, bytes | None] | None:
        """The write time and TTL of a row whose cells all have the same, found without making the cells.

        It takes the first stamp, and checks that the row's are what they would be if every cell had it.
        """
        first = next((at for at, value in enumerate(values) if value is not None), None)
        if first is None or self.is_counter:
            return None
        start = _LENGTH_BYTES + len(NULL) * (self._stamp_items[first].start - self.width)
        (timestamp, ttl), _ = split_framed(stamps, 2, start)
        if first in self._multi_cell and not isinstance(self.columns[first].type, UserType):
            timestamp, ttl = _items(timestamp, 1)[0], _items(ttl, 1)[0]
        if timestamp is None:
            return None
        pair = frame(timestamp), frame(ttl)
        stamp = b"".join(pair)
        expected = [_NO_STAMP if value is None else stamp for value in values]
        for at in self._multi_cell:
            kind, value = self.columns[at].type, values[at]
            if isinstance(kind, UserType):
                expected[at] = b"".join([_NO_STAMP if field is None else stamp for field in kind.split(value or b"")])
            elif value is not None:
                count = value[:4]
                expected[at] = b"".join([frame(count + item * int.from_bytes(count)) for item in pair])
        return (timestamp, ttl) if stamps == frame(b"".join(expected)) else None

    def cells(self, row: bytes) -> list[list[Cell]]:
        """Those of each column."""
        items = self._split(row)
        values = items[len(self.key) : self.width]
        if self.is_counter:
            return [[] if value is None else [Cell(None, value, 0, 0)] for value in values]
        return [
            [] if value is None else _cells(column, value, items[stamps])
            for column, value, stamps in zip(self.columns, values, self._stamp_items, strict=True)
        ]

    def unequal_ttls(self, ours: bytes, theirs: bytes) -> set[tuple[int, int]] | None:
        """The pairs of TTLs in which two rows differ, as any do that were not read at once. None if more differs."""
        left, right = self._split(ours), self._split(theirs)
        ttls = slice(self.width + 1, None, 2)
        pairs = set(zip(left[ttls], right[ttls], strict=True))
        del left[ttls], right[ttls]
        if left != right:
            return None
        return {
            pair for one, other in pairs if one != other for pair in zip_longest(_ttls(one), _ttls(other), fillvalue=0)
        }

    def _split(self, row: bytes) -> list[Any]:
        """The key, the values and the items of the stamps."""
        items, end = split_framed(row, self.width)
        return items + split_framed(row, self._stamp_count, end + _LENGTH_BYTES)[0]


def parts_of(table: Table) -> Iterator[Part]:
    yield Part(table, is_static=False)
    if table.of_kind("static"):
        yield Part(table, is_static=True)


def _stamped(column: Column) -> list[str]:
    if column.multi_cell and isinstance(column.type, UserType):
        return [f"{column.cql}.{quoted(field)}" for field in column.type.field_names]
    return [column.cql]


def _cells(column: Column, value: bytes, stamps: list[Any]) -> list[Cell]:
    if not column.multi_cell:
        return [_cell(None, value, *stamps)]
    kind = column.type
    if isinstance(kind, UserType):
        fields = enumerate(kind.split(value))
        return [_cell(at, field, *stamps[2 * at : 2 * at + 2]) for at, field in fields if field is not None]
    entries: Sequence[tuple[Any, bytes]]
    if isinstance(kind, MapType):
        entries = kind.split(value)
    elif isinstance(kind, SetType):
        entries = [(element, b"") for element in kind.split(value)]
    else:
        assert isinstance(kind, ListType)
        entries = list(enumerate(kind.split(value)))
    timestamps, ttls = (_items(listed, len(entries)) for listed in stamps)
    return [_cell(*entry, timestamp, ttl) for entry, timestamp, ttl in zip(entries, timestamps, ttls, strict=True)]


def _items(listed: bytes | None, count: int) -> list[Any]:
    return [None] * count if listed is None else split_framed(listed, count, 4)[0]


def _ttls(item: bytes | None) -> list[int]:
    """Those of one cell, or of a collection's elements. No list is as short as a single TTL."""
    listed = [item] if item is None or len(item) == 4 else _items(item, int.from_bytes(item[:4]))
    return [int.from_bytes(ttl) if ttl else 0 for ttl in listed]


def _cell(path: Any, value: bytes, timestamp: bytes, ttl: bytes | None) -> Cell:
    return Cell(path, value, int.from_bytes(timestamp, signed=True), int.from_bytes(ttl) if ttl else 0)
