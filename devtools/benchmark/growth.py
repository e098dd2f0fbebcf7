"""What must cost the same on a large table as on a tiny one. These run on Ringlet alone.

A case is given the server, a size in rows and the seconds of a round, and yields one figure a round.
"""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from devtools.benchmark.generator import VOID, Client, Exchange
from devtools.benchmark.measures import MIB, MICRO, paged_scan, times
from devtools.benchmark.servers import RingletServer, Server
from devtools.benchmark.tables import CELL_NAMES, LOAD_CHUNK, Table, WideTable, chunks, framed, framed_int
from devtools.wire.notation import integer

TINY = 40
BATCH_ROWS = 20
PURGE_SECONDS = 120

Case = Callable[[RingletServer, int, float], Iterator[float]]


class Growth(NamedTuple):
    """The figure at `rows` may be `limit` times that of `baseline` (by default the same case) at `baseline_rows`."""

    name: str
    title: str
    unit: str
    case: Case
    rows: int
    baseline_rows: int = TINY
    limit: float = 2
    baseline: Case | None = None
    group: str = "growth"


def _medians(client: Client, exchanges: Iterator[Exchange], seconds: float) -> Iterator[float]:
    while True:
        yield statistics.median(times(client, exchanges, seconds)) * MICRO


def _partition(server: RingletServer, rows: int) -> WideTable:
    """Restarts the server on a folder with one partition, which is loaded once and then copied."""
    table = WideTable(rows, width=rows)
    original = server.folder.with_name(table.name)
    if not original.exists():
        table.load(server)
        server.stop()
        server.folder.rename(original)
    server.start_afresh(original)
    server.settle()
    return table


def _twenty_rows(client: Client, table: WideTable, ending: str, numbers: range, seconds: float) -> Iterator[float]:
    select = client.prepare(f"SELECT n, {CELL_NAMES} FROM {table.name} WHERE k = 0 ORDER BY n {ending} 20")
    return _medians(client, itertools.repeat((select(), table.slice(numbers))), seconds)


class _SetTable(Table):
    """One row, whose set has `rows` elements."""

    kind = "set"
    batch_rows = 1

    def definition(self) -> list[str]:
        return [f"CREATE TABLE {self.name} (k int PRIMARY KEY, members set<int>)"]

    def insert(self) -> str:
        return f"UPDATE {self.name} SET members = members + ? WHERE k = 0"

    def row(self, number: int) -> bytes:
        return framed(integer(1) + framed_int(number))


def add_element(server: Server, rows: int, seconds: float) -> Iterator[float]:
    table = _SetTable(rows)
    table.load(server)
    with server.client() as client:
        add = client.prepare(table.insert())
        remove = client.prepare(f"UPDATE {table.name} SET members = members - ? WHERE k = 0")

        def add_and_take_back(number: int) -> float:  # so that the tiny set stays tiny
            taken = client.time((add(table.row(number)), VOID))
            client.time((remove(table.row(number)), VOID))
            return taken

        while True:
            yield statistics.median([add_and_take_back(rows + number % 10) for number in range(100)]) * MICRO


def read_end(order: str, limit: str, server: RingletServer, rows: int, seconds: float) -> Iterator[float]:
    table = _partition(server, rows)
    numbers = range(20) if order == "ASC" else range(rows - 1, rows - 21, -1)
    with server.client() as client:
        yield from _twenty_rows(client, table, f"{order} {limit}", numbers, seconds)


def delete_partition(server: RingletServer, rows: int, seconds: float) -> Iterator[float]:
    while True:
        table = _partition(server, rows)
        with server.client() as client:
            delete = client.prepare(f"DELETE FROM {table.name} WHERE k = ?")
            client.time((delete(framed_int(1)), VOID))  # a statement's first run costs more
            taken = client.time((delete(framed_int(0)), VOID))
            client.time((client.query(f"SELECT n FROM {table.name} WHERE k = 0"), integer(0)))
        yield taken * MICRO


def read_queue(server: RingletServer, rows: int, seconds: float) -> Iterator[float]:
    table = _partition(server, rows)
    table.width = table.rows = rows + 20
    with server.client() as client:
        client.time((client.prepare(table.insert()).batch([table.row(rows + step) for step in range(20)]), VOID))
        delete = client.prepare(f"DELETE FROM {table.name} WHERE k = ? AND n = ?")
        batches = ((delete.batch(keys), VOID) for keys in chunks(map(table.primary_key, range(rows)), BATCH_ROWS))
        for chunk in chunks(batches, LOAD_CHUNK):
            client.drive(chunk)
        yield from _twenty_rows(client, table, "ASC LIMIT", range(rows, rows + 20), seconds)


def scan_memory(server: Server, rows: int, seconds: float) -> Iterator[float]:
    table = WideTable(rows)
    table.load(server)
    server.stop()  # to give back the memory that loading took
    server.start()
    yield from (sample["memory"] for sample in paged_scan(server, table, seconds))


def space_held(server: RingletServer, rows: int, seconds: float) -> Iterator[float]:
    _partition(server, rows)
    yield from itertools.repeat(server.data_size() / MIB)


def space_left(expire: bool, server: RingletServer, rows: int, seconds: float) -> Iterator[float]:
    if expire:
        table = WideTable(rows, width=rows, options="gc_grace_seconds = 0 AND default_time_to_live = 5")
        table.load(server)
    else:
        table = _partition(server, rows)
        server.run(f"ALTER TABLE {table.name} WITH gc_grace_seconds = 0", f"DELETE FROM {table.name} WHERE k = 0")
    nearly_nothing = rows * len(table.row(0)) / 50
    deadline = time.monotonic() + min(PURGE_SECONDS, 40 * seconds)
    while server.data_size() > nearly_nothing and time.monotonic() < deadline:
        time.sleep(0.5)
    yield from itertools.repeat(server.data_size() / MIB)


def cases(rows: int) -> list[Growth]:
    def space(name: str, title: str, expire: bool) -> Growth:
        return Growth(name, title, "MiB", partial(space_left, expire), rows, rows, 0.1, baseline=space_held)

    def ends(suffix: str, note: str, limit: str) -> Iterator[Growth]:
        for end, order in ("first", "ASC"), ("last", "DESC"):
            case = partial(read_end, order, limit)
            yield Growth(f"read-{end}{suffix}", f"{end} 20 rows of {rows:,}{note}", "µs", case, rows)

    return [
        Growth("add-element", f"add to a set of {rows // 10:,}", "µs", add_element, rows // 10),
        Growth("delete-partition", f"delete a partition of {rows:,} rows", "µs", delete_partition, rows),
        *ends("", "", "LIMIT"),
        # The row cache serves no statement with this clause.
        *ends("/uncached", ", not cached", "PER PARTITION LIMIT"),
        Growth("read-queue", f"head of a queue after {rows:,} deletes", "µs", read_queue, rows),
        Growth(
            "scan-memory", f"memory in a scan of {rows * 10:,} rows (of a tenth)", "MiB", scan_memory, rows * 10, rows
        ),
        space("space-deleted", f"disk after deleting {rows:,} rows (before)", expire=False),
        space("space-expired", f"disk after {rows:,} rows expire (before)", expire=True),
    ]
