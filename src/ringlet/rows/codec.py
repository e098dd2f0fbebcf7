"""A row as one stored value, in MessagePack.

    row     := [values, valid until, epoch, details]
    values  := the framed partition key, then each slot's framed value, as a SELECT would return it
    details := [stamp, marker, {slot: stamp}, deletion, {slot: collection}]
    stamp   := [timestamp, state, expires, ttl]

`values` are the row's answer as long as nothing in it has expired (`valid until`) and the table still has
the same `epoch`, so most reads copy them and never decode `details`. The first stamp is the marker's, if
`marker` is true, and that of every cell with no stamp of its own.
These bytes reach disk: changing them needs a new format version.
"""

from operator import attrgetter
from typing import Final

import msgspec

from ringlet.rows.cells import FOREVER, NEVER, NOT_DELETED, PLAIN, TOMBSTONE, VALUE, Cell, Deletion
from ringlet.rows.record import Record
from ringlet.rows.row import Collection, Row
from ringlet.schema.build import row_width
from ringlet.schema.model import Table
from ringlet.types.base import NULL, CqlType, pack_int
from ringlet.types.composite import ListType, MapType, SetType, UserType

Stamp = tuple[int, int, int, int]
_Details = tuple[Stamp, bool, dict[int, Stamp], Deletion | None, dict[int, Collection]]

#: The epoch of a row whose `values` are never the whole answer.
_NO_EPOCH: Final = -1
_NOTHING_LIVE: Final = FOREVER + 1
_NO_CELL: Final[Cell] = (0, PLAIN, FOREVER, b"", 0)
_is_spilled: Final = attrgetter("spilled")

encode: Final = msgspec.msgpack.Encoder().encode
decode_record: Final = msgspec.msgpack.Decoder(Record).decode
_decode_details: Final = msgspec.msgpack.Decoder(_Details).decode


def is_plainly_covered(record: Record, deleted_at: int) -> bool:
    """Whether the whole row has one timestamp, which is deleted. That shows without unpacking it."""
    common, _, stamps, _, collections = _decode_details(record.details)
    return common[0] <= deleted_at and not stamps and not collections


def stamps_of(record: Record) -> tuple[Stamp, dict[int, Stamp], dict[int, Collection]]:
    """The stamp of the cells that have none of their own, and by slot those of the others and the collections."""
    details = _decode_details(record.details)
    return details[0], details[2], details[4]


class RowCodec:
    """Packs the static rows of a table, or its other rows."""

    def __init__(self, table: Table, static: bool) -> None:
        columns = table.statics if static else table.regulars
        kind = "static" if static else "regular"
        self._offset = len(table.partition_key)
        self._key_width = self._offset + (0 if static else len(table.clustering))
        #: How many values a row has.
        self.width = self._offset + row_width(table, static)
        self._nulls = [NULL] * (self.width - self._key_width)
        self.types = {column.slot: column.type for column in columns}
        #: The drop time of each slot that has one, and the slots that have no column now.
        self.hidden = {d.column.slot: d.timestamp for d in table.dropped.values() if d.column.kind == kind}
        self.gone = self.hidden.keys() - self.types.keys()
        #: How many cells a row has at most; -1 if it has none, or may have those of dropped columns.
        self.cell_count = -1 if self.hidden else sum([not type.multi_cell for type in self.types.values()]) or -1
        # A non-frozen user type is returned with all its fields, so a new field also outdates `values`.
        fields = sum(len(t.field_names) for t in self.types.values() if isinstance(t, UserType) and t.multi_cell)
        self.epoch = (table.epoch << 24 | fields) << 1 | static

    def pack(self, row: Row) -> tuple[bytes, int]:
        """The stored value, and the time until which it is valid: `NEVER` if the row holds only deletions."""
        values, valid_until, common, stamps = self._flatten(row)
        epoch = self.epoch
        if (row.collections and True in map(_is_spilled, row.collections.values())) or (
            self.gone and not self.gone.isdisjoint((*row.cells, *row.collections))
        ):
            epoch, valid_until = _NO_EPOCH, FOREVER if valid_until == NEVER else valid_until
        deletion = None if row.deletion == NOT_DELETED else row.deletion
        details = (common, row.marker is not None, stamps, deletion, row.collections)
        return encode((values, valid_until, epoch, details)), valid_until

    def pack_values(self, values: list[bytes]) -> bytes:
        """A row that has these values for good, as if inserted at timestamp 0."""
        return encode((values, FOREVER, self.epoch, ((0, PLAIN, FOREVER, 0), True, {}, None, {})))

    def unpack(self, record: Record, overwritten_at: int = NEVER) -> Row:
        """Leaves out the cells if they all share a timestamp before `overwritten_at`."""
        common, has_marker, stamps, deletion, collections = _decode_details(record.details)
        timestamp, state, expires, ttl = common
        values, offset = record.values, self._offset
        cells: dict[int, Cell] = {}
        if stamps or timestamp >= overwritten_at:
            slot = self._key_width - offset
            for value in values[self._key_width :]:
                if value != NULL:
                    cells[slot] = (timestamp, state, expires, value[4:], ttl)
                slot += 1
        if stamps:
            for slot, stamp in stamps.items():
                cells[slot] = (stamp[0], stamp[1], stamp[2], values[offset + slot][4:], stamp[3])
        for slot in collections:
            cells.pop(slot, None)
        marker = (timestamp, state, expires, b"", ttl) if has_marker else None
        return Row([*values[: self._key_width]], marker, cells, collections, deletion or NOT_DELETED)

    def values(self, row: Row) -> tuple[list[bytes], int]:
        """The framed values, and the first expiry among them and the marker: `NEVER` if there are none."""
        return self._flatten(row)[:2]

    def _flatten(self, row: Row) -> tuple[list[bytes], int, Stamp, dict[int, Stamp]]:
        """As `values`, and then the first stamp, and those of the cells that need their own."""
        values = row.key_values + self._nulls
        offset = self._offset
        timestamp, state, expires, _, ttl = row.marker or next(iter(row.cells.values()), _NO_CELL)
        common = (timestamp, state, expires, ttl)
        is_live = state != TOMBSTONE
        first = expires if is_live and (row.marker or row.cells) else _NOTHING_LIVE
        stamps = {}
        for slot, cell in row.cells.items():
            value = cell[VALUE]
            if not is_live or cell != (timestamp, state, expires, value, ttl):
                own_timestamp, own_state, own_expires, _, own_ttl = cell
                stamps[slot] = (own_timestamp, own_state, own_expires, own_ttl)
                if own_state == TOMBSTONE:
                    continue
                first = min(first, own_expires)
            values[offset + slot] = pack_int(len(value)) + value
        if row.collections:
            first = min(first, self._add_collections(row, values))
        return values, NEVER if first == _NOTHING_LIVE else first, common, stamps

    def _add_collections(self, row: Row, values: list[bytes]) -> int:
        """Returns the first expiry among their elements."""
        first = _NOTHING_LIVE
        for slot, collection in row.collections.items():
            if slot not in self.types:
                continue
            elements = collection.elements
            names, items = [], []
            for path in sorted(elements):
                (_, state, expires, item, _), name = elements[path]
                if state != TOMBSTONE:
                    names.append(name)
                    items.append(item)
                    if expires < first:
                        first = expires
            if names:
                value = _assemble(self.types[slot], names, items)
                values[self._offset + slot] = pack_int(len(value)) + value
        return first


def _assemble(type: CqlType, names: list[bytes], items: list[bytes]) -> bytes:
    if isinstance(type, SetType):
        return type.join(names)
    if isinstance(type, MapType):
        return type.join(list(zip(names, items, strict=True)))
    if isinstance(type, ListType):
        return type.join(items)
    assert isinstance(type, UserType)
    fields = {int.from_bytes(name, "big"): item for name, item in zip(names, items, strict=True)}
    return type.join([fields.get(index) for index in range(len(type.field_names))])
