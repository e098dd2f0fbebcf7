"""Reading a table: stored rows become records that hold only what is live."""

from collections.abc import Container, Sequence
from typing import Any, Final, Self

from msgspec.structs import astuple
from mypy_extensions import mypyc_attr

from ringlet.kv.journal import Journal
from ringlet.kv.store import Entry
from ringlet.rows.cells import NEVER, TIMESTAMP, is_live
from ringlet.rows.codec import RowCodec, decode_record, is_plainly_covered
from ringlet.rows.keys import ROWS, STATIC, area_prefix, partition_of, partition_prefix
from ringlet.rows.record import Record, position, record_decoder
from ringlet.rows.row import Collection, Row, without_covered
from ringlet.rows.shadow import Shadows
from ringlet.rows.spill import Spill
from ringlet.schema.model import Column, Table
from ringlet.types.base import NULL

#: Of a large collection that nobody reads, so many elements usually show that its row is live.
_SAMPLE: Final = 8
#: Stepping over a value saves 0.05 µs, which pays from four on. Each width needs a decoder of its own, so they are few.
_WORTH_SKIPPING: Final = 4
_WIDEST_NARROW: Final = 64


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class TableReader:
    """`now` is the time by which cells expire. `with_cells` asks for `Record.row` as well as the values.

    A paused read keeps its reader through changes of the schema, so rows may hold columns that it must leave out.
    """

    def __init__(self, journal: Journal, table: Table) -> None:
        self.journal = journal
        self.table = table
        #: How every key of a row starts, and the least key above them.
        self.prefix = area_prefix(table.storage_id, ROWS)
        self.end = area_prefix(table.storage_id, ROWS + 1)
        self.shadows = Shadows(journal, table.storage_id)
        self.spill = Spill(journal, table.storage_id)
        self._codec = RowCodec(table, static=False)
        self._static_codec = RowCodec(table, static=True)
        self._key_width = len(table.partition_key)
        self._no_statics = [NULL] * (self._static_codec.width - self._key_width)
        #: The slots of the collections that need not be whole, in the static row and in the others.
        self._unread: dict[RowCodec, set[int]] = {}
        self._only_static_cells = False
        #: How many values a record has at least.
        self.width = self._codec.width
        self._decode = record_decoder(None)

    def only_for(self, columns: Sequence[Column]) -> Self:
        """A reader that spares itself work on the other columns, whose values it leaves wrong or leaves out."""
        width = 1 + max([position(self.table, column) for column in columns], default=-1)
        is_narrow = not self._no_statics and width <= min(self.width - _WORTH_SKIPPING, _WIDEST_NARROW)
        unread = [column for column in self.table.columns.values() if column.type.multi_cell and column not in columns]
        only_static_cells = bool(self._no_statics) and all(column.kind != "regular" for column in columns)
        if not (unread or only_static_cells or is_narrow):
            return self
        from copy import copy

        reader = copy(self)
        reader._unread, reader._only_static_cells = {}, only_static_cells
        if is_narrow:
            reader.width, reader._decode = width, record_decoder(width)
        for column in unread:
            codec = self._static_codec if column.kind == "static" else self._codec
            reader._unread.setdefault(codec, set()).add(column.slot)
        return reader

    def partition(self, partition_key: bytes) -> bytes:
        """How the keys of a partition's rows start."""
        return partition_prefix(self.prefix, partition_key)

    def codec(self, key: bytes) -> RowCodec:
        return self._static_codec if self._no_statics and is_static(key) else self._codec

    def fetch(self, key: bytes, now: int, with_cells: bool = False) -> Record | None:
        """One row. A static row comes as a row that is null but for the partition key and the static columns."""
        stored = self.journal.get_cached(key)
        records = None if stored is None else self.records([(key, stored)], now, with_cells)
        return records[0] if records else None

    def records(self, entries: list[Entry], now: int, with_cells: bool) -> list[Record]:
        """The live rows among entries of the rows area, each with its partition's static values."""
        records = self._live(entries, now, with_cells)
        if self._no_statics:
            self._join_statics(records, now, with_cells)
        return records

    def _live(self, entries: list[Entry], now: int, with_cells: bool) -> list[Record]:
        decode, epoch, width = self._decode, self._codec.epoch, self.width
        is_narrow = width < self._codec.width
        shadows = self.shadows
        needs_cells = with_cells and not self._only_static_cells
        doubtful = needs_cells or shadows.exist
        records: list[Record] = []
        record: Any
        for key, stored in entries:
            record = decode(stored)
            record.key = key
            if is_narrow:
                record.values = astuple(record.values)
            if (
                now < record.valid_until
                and record.epoch == epoch
                and (is_narrow or len(record.values) == width)
                and (not doubtful or (not needs_cells and shadows.timestamp(key) == NEVER))
            ):
                records.append(record)
                continue
            if is_narrow:
                record = decode_record(stored)
                record.key = key
            if self._settle(record, now, with_cells):
                records.append(record)
        return records

    def _settle(self, record: Record, now: int, with_cells: bool) -> bool:
        """Brings the record's values up to date, and says whether the row is live."""
        deleted_at = self.shadows.timestamp(record.key) if self.shadows.exist else NEVER
        if deleted_at != NEVER and is_plainly_covered(record, deleted_at):
            return False
        if not self._no_statics and is_static(record.key):
            return False
        codec = self.codec(record.key)
        if now < record.valid_until and record.epoch == codec.epoch and deleted_at == NEVER and not with_cells:
            record.values = [*record.values[: codec.width], *[NULL] * (codec.width - len(record.values))]
            return True
        row = codec.unpack(record)
        deleted_at = max(deleted_at, row.deletion[TIMESTAMP])
        # A row that seems dead may yet live by an element outside the samples.
        for sampled in (self._unread.get(codec, ()), ()):
            is_whole = self.fetch_spilled(record.key, row, sampled)
            record.row = _live_part(without_covered(row, deleted_at, codec.hidden), now, codec)
            record.values, first_expiry = codec.values(record.row)
            if first_expiry != NEVER or is_whole:
                break
        return first_expiry != NEVER

    def fetch_spilled(self, key: bytes, row: Row, sampled: Container[int] = ()) -> bool:
        """Of the slots in `sampled` it takes only the first few elements. Says whether the row is whole."""
        is_whole = True
        for slot, collection in row.collections.items():
            if collection.spilled and slot in sampled:
                collection.elements, is_whole = self.spill.fetch_all(key, slot, _SAMPLE), False
            elif collection.spilled:
                collection.elements = self.spill.fetch_all(key, slot)
        return is_whole

    def _join_statics(self, records: list[Record], now: int, with_cells: bool) -> None:
        partition, static_row = b"", None
        statics: Sequence[bytes] = self._no_statics
        for record in records:
            if is_static(record.key):
                partition, static_row, statics = record.key[:-1], record.row, record.values[self._key_width :]
                record.values = [*record.values[: self._key_width], *[NULL] * (self._codec.width - self._key_width)]
                record.row = None
            elif not partition or not record.key.startswith(partition):
                partition, static_row, statics = partition_of(record.key), None, self._no_statics
                stored = self.journal.get(partition + STATIC)
                for static in self._live([(partition + STATIC, stored)] if stored else [], now, with_cells):
                    static_row, statics = static.row, static.values[self._key_width :]
            record.values = (*record.values, *statics)
            record.static_row = static_row


def is_static(key: bytes) -> bool:
    return key[len(partition_of(key))] == 0


def _live_part(row: Row, now: int, codec: RowCodec) -> Row:
    marker = row.marker if row.marker is not None and is_live(row.marker, now) else None
    cells = {slot: cell for slot, cell in row.cells.items() if is_live(cell, now) and slot in codec.types}
    collections = {
        slot: Collection(elements={path: e for path, e in collection.elements.items() if is_live(e[0], now)})
        for slot, collection in row.collections.items()
        if slot in codec.types
    }
    return Row(row.key_values, marker, cells, collections)
