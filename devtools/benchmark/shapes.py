"""Tables that were kept aside while Ringlet was tuned, to show whether its speed carries over to other schemas."""

import functools
import hashlib
import random
import struct
from collections.abc import Iterator

from devtools.benchmark import traffic
from devtools.benchmark.generator import VOID, Exchange
from devtools.benchmark.tables import Table, framed, framed_int, integer, texts
from devtools.benchmark.traffic import Source, Traffic

NEWEST_ROWS = 10
BLOB_SIZE = 4096
#: Rows repeat their values this far apart, as in `tables`.
DISTINCT_VALUES = 4093
EPOCH_MILLIS = 1_700_000_000_000

_framed_long = functools.partial(struct.Struct(">iq").pack, 8)
_framed_double = functools.partial(struct.Struct(">id").pack, 8)


def _framed_uuid(number: int) -> bytes:
    return framed(hashlib.md5(b"%d" % number).digest())


class ClusteredTable(Table):
    """Row `number` has the position `number % width` in partition `number // width`."""

    partition_names: str

    def insert(self) -> str:
        return self._insert(f"{self.partition_names}, {self.selected}")

    def partition_key(self, partition: int) -> bytes:
        raise NotImplementedError

    def entry(self, partition: int, position: int) -> bytes:
        """The values of the columns in `selected`."""
        raise NotImplementedError

    def row(self, number: int) -> bytes:
        partition, position = divmod(number, self.width)
        return self.partition_key(partition) + self.entry(partition, position)


class SeriesTable(ClusteredTable):
    kind, width, partition_names = "series", 250, "sensor, day"

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected, self.where = "at, reading, unit", "sensor = ? AND day = ?"

    def definition(self) -> list[str]:
        columns = "sensor uuid, day date, at timestamp, reading double, unit text, PRIMARY KEY ((sensor, day), at)"
        return [f"CREATE TABLE {self.name} ({columns}) WITH CLUSTERING ORDER BY (at DESC)"]

    def insert(self) -> str:
        return f"{super().insert()} USING TTL 604800"

    def partition_key(self, partition: int) -> bytes:
        return _framed_uuid(partition // 4) + framed((2**31 + 19_675 + partition % 4).to_bytes(4))

    def entry(self, partition: int, position: int) -> bytes:
        return _framed_long(EPOCH_MILLIS + position * 1000) + _framed_double(partition + position / 7) + framed(b"kPa")


class StaticTable(ClusteredTable):
    kind, width, partition_names = "static", 20, "account"

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected, self.where = "entry, amount, note, owner, plan", "account = ?"

    def definition(self) -> list[str]:
        columns = "account bigint, entry bigint, amount double, note text, owner text STATIC, plan int STATIC"
        return [f"CREATE TABLE {self.name} ({columns}, PRIMARY KEY (account, entry))"]

    def partition_key(self, partition: int) -> bytes:
        return _framed_long(partition * 7919)

    def entry(self, partition: int, position: int) -> bytes:
        own = _framed_long(position) + _framed_double(position / 4) + framed(texts(partition + position)[1])
        return own + framed(texts(partition)[0]) + framed_int(partition % 3)


#: A value of each type from a number.
_MIXED = {
    "text": lambda number: framed(texts(number)[0][: 4 + number % 24]),
    "int": framed_int,
    "bigint": lambda number: _framed_long(number * 1_000_003),
    "double": lambda number: _framed_double(number / 3),
    "boolean": lambda number: framed(bytes([number % 2])),
    "timestamp": lambda number: _framed_long(EPOCH_MILLIS + number),
    "uuid": _framed_uuid,
    "decimal": lambda number: framed(integer(2) + (256 + number % 30_000).to_bytes(2)),
    "inet": lambda number: framed(bytes([127, 0, 0, number % 256])),
    "smallint": lambda number: framed((number % 30_000).to_bytes(2)),
}
_MIXED_COLUMNS = {f"{type}_{copy}": type for copy in range(3) for type in _MIXED}


@functools.cache
def _mixed_values(number: int) -> bytes:
    return b"".join([_MIXED[type](number + column) for column, type in enumerate(_MIXED_COLUMNS.values())])


class MixedTable(Table):
    kind, batch_rows = "columns", 20

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected = ", ".join(_MIXED_COLUMNS)

    def definition(self) -> list[str]:
        columns = ", ".join(f"{name} {type}" for name, type in _MIXED_COLUMNS.items())
        return [f"CREATE TABLE {self.name} (k int PRIMARY KEY, {columns})"]

    def values(self, number: int) -> bytes:
        return _mixed_values(number % DISTINCT_VALUES)


@functools.cache
def _blob(number: int) -> bytes:
    return framed(random.Random(number).randbytes(BLOB_SIZE))


class BlobTable(Table):
    kind, batch_rows = "blob", 1

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected = "content"

    def definition(self) -> list[str]:
        return [f"CREATE TABLE {self.name} (k int PRIMARY KEY, content blob)"]

    def values(self, number: int) -> bytes:
        return _blob(number % DISTINCT_VALUES)


def newest(source: Source) -> Iterator[Exchange]:
    """The newest readings of a sensor's day up to a moment."""
    table: SeriesTable = source.table
    where = f"{table.where} AND at <= ? LIMIT {NEWEST_ROWS}"
    select = source.client.prepare(f"SELECT {table.selected} FROM {table.name} WHERE {where}")
    for number in source.old:
        partition, last = divmod(number, table.width)
        rows = [table.entry(partition, position) for position in range(last, max(last - NEWEST_ROWS, -1), -1)]
        request = select(table.partition_key(partition) + _framed_long(EPOCH_MILLIS + last * 1000))
        yield request, integer(len(rows)) + b"".join(rows)


def entries(source: Source) -> Iterator[Exchange]:
    """One row, with the static cells of its partition."""
    table: StaticTable = source.table
    select = source.client.prepare(f"SELECT {table.selected} FROM {table.name} WHERE {table.where} AND entry = ?")
    for number in source.old:
        partition, position = divmod(number, table.width)
        request = select(table.partition_key(partition) + _framed_long(position))
        yield request, traffic.ONE_ROW + table.entry(partition, position)


def appends(source: Source) -> Iterator[Exchange]:
    """New rows in random partitions."""
    table: ClusteredTable = source.table
    insert = source.client.prepare(table.insert())
    for number, position in zip(source.old, source.fresh, strict=False):
        partition = number // table.width
        yield insert(table.partition_key(partition) + table.entry(partition, position)), VOID


def shapes(rows: int) -> list[tuple[str, Table, Traffic, Traffic]]:
    """Titles and tables, each with its reads and writes."""
    return [
        ("time series with a TTL", SeriesTable(rows), newest, appends),
        ("static columns", StaticTable(rows), entries, appends),
        (f"{len(_MIXED_COLUMNS)} columns of 10 types", MixedTable(rows // 4), traffic.reads, traffic.inserts),
        ("4 KiB blobs", BlobTable(rows // 10), traffic.reads, traffic.inserts),
    ]
