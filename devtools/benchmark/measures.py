"""The ways to measure a server. Each is a generator that runs one round for each sample that is asked of it."""

import itertools
import os
import pickle
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from devtools.benchmark import embedded
from devtools.benchmark.generator import IN_FLIGHT, BenchmarkError, Client, Exchange, Judge, wrong_answer
from devtools.benchmark.servers import DEFAULT_MODE, ReferenceServer, RingletServer, Server
from devtools.benchmark.tables import CELL_NAMES, Table, WideTable, texts
from devtools.benchmark.traffic import Source, Traffic, slices, uniform
from devtools.wire.notation import Reader
from devtools.wire.notation import value as framed

MIB = 2**20
MICRO = 1e6
#: How many keys a second of reads through a session is given. A faster round ends early.
SESSION_RATE = 200_000

#: Figures by name, such as `rate` or `p99`.
Sample = dict[str, float]
#: Takes the server, the loaded table and the seconds of a round.
Measure = Callable[[Server, Table | None, float], Iterator[Sample]]
#: Takes the number of rows and a seed.
Keys = Callable[[int, int], Iterator[int]]


def _source(server: Server, client: Client, table: Table, keys: Keys = uniform) -> Source:
    return Source(client, table, keys(table.rows, server.seed), server.fresh_keys)


def throughput(traffic: Traffic, keys: Keys = uniform, version: int = 4) -> Measure:
    def measure(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
        with server.client(version) as client:
            yield from rates(server, client, traffic(_source(server, client, table, keys)), seconds)

    return measure


def rates(
    server: Server, client: Client, exchanges: Iterator[Exchange], seconds: float, judge: Judge = wrong_answer
) -> Iterator[Sample]:
    supply = max(int(20_000 * seconds), 2 * IN_FLIGHT)
    ready = [next(exchanges)]  # the first may prepare statements, which a paused server would not answer
    while True:
        with server.paused():  # or it would get this time for its background work
            ready += itertools.islice(exchanges, max(supply - len(ready), 0))
        server_cpu, own_cpu = server.cpu_seconds(), time.process_time()
        run = client.drive(ready, seconds, judge)
        server_cpu, own_cpu = server.cpu_seconds() - server_cpu, time.process_time() - own_cpu
        del ready[: run.requests]
        rate = run.requests / run.seconds
        supply = max(int(1.2 * rate * seconds), 2 * IN_FLIGHT)
        yield {
            "rate": rate,
            "requests": run.requests,
            "cpu": server_cpu / run.requests * MICRO,
            "generator_cpu": own_cpu / run.requests * MICRO,
            "memory": server.memory() / MIB,
        }


def times(client: Client, exchanges: Iterator[Exchange], seconds: float) -> list[float]:
    """The seconds of each request, sent one at a time. There is at least one."""
    deadline = time.perf_counter() + seconds
    taken = [client.time(next(exchanges))]
    while time.perf_counter() < deadline:
        taken.append(client.time(next(exchanges)))
    return taken


def latency(traffic: Traffic, writes: bool = False) -> Measure:
    def measure(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
        syncs = writes and not (isinstance(server, ReferenceServer) and server.mode == DEFAULT_MODE)
        with server.client() as client:
            exchanges = traffic(_source(server, client, table))
            while True:
                sync = _sync_seconds(server.folder.parent) if syncs else 0
                taken = sorted(times(client, exchanges, seconds))
                yield {
                    "p50": (taken[len(taken) // 2] - sync) * MICRO,
                    "p99": (taken[len(taken) * 99 // 100] - sync) * MICRO,
                    "sync": sync * MICRO,
                }

    return measure


def _sync_seconds(folder: Path) -> float:
    """The least that the disk needs to make a write durable: here the file does not grow."""
    path, taken = folder / "sync", []
    with path.open("wb", buffering=0) as file:
        for _ in range(51):
            file.seek(0)
            file.write(bytes(256))
            started = time.perf_counter()
            getattr(os, "fdatasync", os.fsync)(file.fileno())
            taken.append(time.perf_counter() - started)
    path.unlink()
    return statistics.median(taken)


def whole_table(traffic: Traffic) -> Measure:
    """Statements that each go through all rows, which is what the figures count."""

    def measure(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
        with server.client() as client:
            exchanges = traffic(_source(server, client, table))
            while True:
                cpu = server.cpu_seconds()
                taken = times(client, exchanges, seconds)
                rows = len(taken) * table.rows
                yield {"rate": rows / sum(taken), "cpu": (server.cpu_seconds() - cpu) / rows * MICRO}

    return measure


def paged_scan(server: Server, table: WideTable, seconds: float) -> Iterator[Sample]:
    """Decoding the rows would cost more than serving them, so their number and total size are checked."""
    with server.client() as client:
        select = client.prepare(f"SELECT * FROM {table.name}")
        while True:
            cpu, started = server.cpu_seconds(), time.perf_counter()
            state, rows, size, memory = b"", 0, 0, 0
            while state is not None and rows <= table.rows:
                body = client.channels[0].call(select(paging_state=state))
                reader = Reader(body)
                _kind, flags, _columns = reader.integer(), reader.integer(), reader.integer()
                state = framed(reader.value()) if flags & 0x02 else None
                rows += reader.integer()
                size += len(body) - 16 - len(state or b"")
                memory = max(memory, server.memory())
            taken = time.perf_counter() - started
            if (rows, size) != (table.rows, table.rows * len(table.row(0))):
                raise BenchmarkError(f"a scan of {table.rows} rows gave {rows}, in {size} bytes")
            yield {"rate": rows / taken, "cpu": (server.cpu_seconds() - cpu) / rows * MICRO, "memory": memory / MIB}


def load_rate(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
    """Of the one load that there was."""
    yield from itertools.repeat({"rate": table.rows / server.loaded[table.name]})


def python_reads(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
    """Ringlet embedded in its build's interpreter, and the reference through the Apache Python driver."""
    if isinstance(server, RingletServer):
        yield from _embedded_reads(server, table, seconds)
        return
    from cassandra.cluster import Cluster

    with Cluster([server.host], port=server.port, idle_heartbeat_interval=0) as cluster:
        yield from session_reads(cluster.connect(), table, seconds, server.seed)


def session_reads(session, table: Table, seconds: float, seed: int = 1) -> Iterator[Sample]:
    return _checked_reads(lambda task: embedded.timed_reads(session, *task), table, seconds, seed)


def _embedded_reads(server: RingletServer, table: Table, seconds: float) -> Iterator[Sample]:
    def read(task: tuple) -> tuple[list, float]:
        pickle.dump(task, child.stdin)
        child.stdin.flush()
        if not child.stdout.peek():
            raise BenchmarkError("the embedded reads failed; the reason is on standard error")
        return pickle.load(child.stdout)

    server.stop()  # a folder is open in one process at a time
    command = [server.python, "-P", embedded.__file__, str(server.folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        yield from _checked_reads(read, table, seconds, server.seed)


def _checked_reads(
    read: Callable[[tuple], tuple[list, float]], table: Table, seconds: float, seed: int
) -> Iterator[Sample]:
    select, keys = f"SELECT {CELL_NAMES} FROM {table.name} WHERE k = ?", uniform(table.rows, seed)
    while True:
        numbers = list(itertools.islice(keys, int(SESSION_RATE * seconds) + 1))
        rows, taken = read((select, numbers, seconds))
        for number, row in zip(numbers, rows, strict=False):
            if [text.encode() for text in row] != texts(number):
                raise BenchmarkError(f"row {number} was read as {row}")
        yield {"rate": len(rows) / taken}


# The measures below are given a server that is stopped.


def start_up(server: Server, table: WideTable | None, seconds: float) -> Iterator[Sample]:
    server.start(for_start_up=True)  # so that the program's files are cached
    if table is not None:
        with server.client() as client:  # the rows that were loaded last have outlived the stop
            client.time(next(slices(Source(client, table, iter([table.rows - 1]), server.fresh_keys))))
    server.stop()
    while True:
        if table is None:
            shutil.rmtree(server.folder, ignore_errors=True)
        started = time.perf_counter()
        server.start(for_start_up=True)
        taken = time.perf_counter() - started
        server.settle()
        sample = {"time": taken * 1000, "memory": server.memory() / MIB}
        server.stop()
        yield sample


def disk_space(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
    """Each row was written once and compaction has come to rest, so neither server holds garbage."""
    yield from itertools.repeat({"disk": server.data_size() / MIB})
