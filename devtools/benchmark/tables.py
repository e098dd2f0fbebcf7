"""The benchmark's tables. Every value follows from its row's number, so every reply can be checked.

Values are kept *framed* (each after its length), which is their form in requests and in result rows alike.
"""

import base64
import contextlib
import functools
import hashlib
import itertools
import random
import struct
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from devtools.benchmark.generator import VOID, Client, Exchange
from devtools.benchmark.servers import KEYSPACE, Server
from devtools.wire.notation import integer
from devtools.wire.notation import value as framed

CELL_NAMES = "a, b, c, d, e"
CELL_COLUMNS = "a text, b text, c text, d text, e text"
CELL_LENGTH = 28
#: Rows repeat their cells this far apart, which is too far for block compression to notice.
DISTINCT_CELLS = 65_521
LOAD_CHUNK = 20_000

framed_int = functools.partial(struct.Struct(">ii").pack, 4)


def cell_text() -> bytes:
    """The cells of the distinct rows, one after another."""
    return base64.b64encode(random.Random(0).randbytes(DISTINCT_CELLS * 5 * CELL_LENGTH * 3 // 4))


@functools.cache
def _cell_pool() -> list[bytes]:
    text = cell_text()
    values = [framed(text[start : start + CELL_LENGTH]) for start in range(0, len(text), CELL_LENGTH)]
    return [b"".join(values[start : start + 5]) for start in range(0, len(values), 5)]


def cells(number: int) -> bytes:
    """Five framed text values."""
    return _cell_pool()[number % DISTINCT_CELLS]


def texts(number: int) -> list[bytes]:
    row = cells(number)
    return [row[start : start + CELL_LENGTH] for start in range(4, len(row), 4 + CELL_LENGTH)]


def chunks(items: Iterable, size: int) -> Iterator[list]:
    items = iter(items)
    while chunk := list(itertools.islice(items, size)):
        yield chunk


class Key(NamedTuple):
    name: str
    types: dict[str, str]
    encode: Callable[[int], bytes]


INT_KEY = Key("int", {"k": "int"}, framed_int)
OTHER_KEYS = (
    Key("uuid", {"k": "uuid"}, lambda number: framed(hashlib.md5(b"%d" % number).digest())),
    Key("text", {"k": "text"}, lambda number: framed(b"customer-%012d" % number)),
    Key("composite", {"k": "text", "j": "int"}, lambda number: framed(b"shop-%d" % (number % 97)) + framed_int(number)),
)


class Table:
    """One row to a partition, with five text cells."""

    kind = "plain"
    #: Rows to a partition.
    width = 1
    #: Rows to an unlogged batch while loading. Cassandra refuses one of several partitions above 50 KiB.
    batch_rows = 50
    #: The load is a workload itself, so each server does it alone and through its commit log.
    timed = False

    def __init__(self, rows: int, key: Key = INT_KEY) -> None:
        self.rows = rows
        self.key = key
        self.name = f"{KEYSPACE}.{self.kind}_{key.name}_{rows}"
        self.key_names = ", ".join(key.types)
        self.key_columns = ", ".join(f"{name} {type}" for name, type in key.types.items())
        self.where = " AND ".join(f"{name} = ?" for name in key.types)
        self.selected = CELL_NAMES
        self.reference_settings: dict[str, object] = {}

    def definition(self) -> list[str]:
        return [f"CREATE TABLE {self.name} ({self.key_columns}, {CELL_COLUMNS}, PRIMARY KEY (({self.key_names})))"]

    def insert(self) -> str:
        return self._insert(f"{self.key_names}, {self.selected}")

    def _insert(self, names: str) -> str:
        return f"INSERT INTO {self.name} ({names}) VALUES ({', '.join('?' for _ in names.split(','))})"

    def values(self, number: int) -> bytes:
        """The values of the columns in `selected`."""
        return cells(number)

    def row(self, number: int) -> bytes:
        """The values for `insert`."""
        return self.key.encode(number) + self.values(number)

    def loading(self, client: Client) -> Iterator[Exchange]:
        insert = client.prepare(self.insert())
        rows = map(self.row, range(self.rows))
        requests = map(insert, rows) if self.batch_rows == 1 else map(insert.batch, chunks(rows, self.batch_rows))
        return ((request, VOID) for request in requests)

    def load(self, server: Server) -> None:
        """Creates and fills the table, unless the server has it. The time includes the background work it causes."""
        if self.name in server.loaded:
            return
        replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
        server.run(f"CREATE KEYSPACE IF NOT EXISTS {KEYSPACE} WITH replication = {replication}", *self.definition())
        with contextlib.nullcontext() if self.timed else server.loading_fast(), server.client() as client:
            seconds = sum(client.drive(chunk).seconds for chunk in chunks(self.loading(client), LOAD_CHUNK))
        started = time.perf_counter()
        server.settle()
        server.loaded[self.name] = seconds + time.perf_counter() - started


class WideTable(Table):
    """Row `number` has the clustering value `number % width` in partition `number // width`."""

    kind = "wide"

    def __init__(self, rows: int, key: Key = INT_KEY, width: int = 100, options: str = "comment = ''") -> None:
        super().__init__(max(rows - rows % width, width), key)
        self.width = width
        self.name += f"_{width}"
        self._options = options

    def definition(self) -> list[str]:
        columns = f"{self.key_columns}, n int, {CELL_COLUMNS}, PRIMARY KEY (({self.key_names}), n)"
        return [f"CREATE TABLE {self.name} ({columns}) WITH {self._options}"]

    def insert(self) -> str:
        return self._insert(f"{self.key_names}, n, {CELL_NAMES}")

    def primary_key(self, number: int) -> bytes:
        return self.key.encode(number // self.width) + framed_int(number % self.width)

    def row(self, number: int) -> bytes:
        return self.primary_key(number) + cells(number)

    def slice(self, numbers: range) -> bytes:
        """The end of the reply to `SELECT n, a, b, c, d, e`."""
        return integer(len(numbers)) + b"".join([framed_int(number % self.width) + cells(number) for number in numbers])


class DocumentTable(Table):
    """A set, a map, a list and a user type in each row."""

    kind = "document"

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected = "tags, properties, scores, home"

    def definition(self) -> list[str]:
        columns = "tags set<text>, properties map<text, text>, scores list<int>, home frozen<address>"
        return [
            f"CREATE TYPE IF NOT EXISTS {KEYSPACE}.address (street text, city text, zip int)",
            f"CREATE TABLE {self.name} (k int PRIMARY KEY, {columns})",
        ]

    def values(self, number: int) -> bytes:
        a, b, c, d, e = texts(number)
        tags = integer(3) + b"".join(map(framed, sorted([a[:8], b[:8], c[:8]])))
        properties = integer(2) + b"".join(map(framed, [b"colour", d[:10], b"size", d[10:]]))
        scores = integer(4) + b"".join([framed_int(number + step) for step in range(4)])
        home = framed(e[:18]) + framed(e[18:]) + framed_int(number % 100_000)
        return b"".join(map(framed, [tags, properties, scores, home]))


class CounterTable(Table):
    kind = "counter"
    batch_rows = 1

    def definition(self) -> list[str]:
        return [f"CREATE TABLE {self.name} (k int PRIMARY KEY, hits counter)"]

    def insert(self) -> str:
        return f"UPDATE {self.name} SET hits = hits + 1 WHERE k = ?"

    def values(self, number: int) -> bytes:
        return b""


class IndexedTable(Table):
    """Rows come in groups that differ in their key alone, so the answer to a look-up reads the same in any order."""

    GROUP = 10

    def __init__(self, rows: int, index: str) -> None:
        self.kind = index
        super().__init__(max(rows - rows % self.GROUP, self.GROUP))
        self.selected = f"tag, {CELL_NAMES}"

    def definition(self) -> list[str]:
        return [
            f"CREATE TABLE {self.name} (k int PRIMARY KEY, tag int, {CELL_COLUMNS})",
            f"CREATE INDEX ON {self.name} (tag)" + (" USING 'sai'" if self.kind == "sai" else ""),
        ]

    def values(self, number: int) -> bytes:
        tag = number % (self.rows // self.GROUP)
        return framed_int(tag) + cells(tag)
