"""Tools that work on servers, against what they replace: `ringlet migrate` and cqlsh, `connect` and the bare driver.

Both columns of a line use the same two servers. So the runner's own servers stay stopped, and only tell whose turn
it is. The CPU time of a migration is that of the tool and both servers together.
"""

import collections
import contextlib
import itertools
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from devtools.benchmark.generator import TIMEOUT, BenchmarkError
from devtools.benchmark.measures import MICRO, Measure, Sample, session_reads
from devtools.benchmark.servers import KEYSPACE, ReferenceServer, RingletServer, Server
from devtools.benchmark.tables import CELL_NAMES, Table, texts
from devtools.benchmark.workloads import Figure, Workload
from devtools.wire import Connection

REPLICATION = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
IN_FLIGHT = 64


class Shared:
    """A loaded server, and perhaps an empty one, that run while either column is being measured."""

    def __init__(self, table: Table, *kinds: type[Server]) -> None:
        self.table = table
        self._kinds = kinds
        self._servers: list[Server] = []

    @contextlib.contextmanager
    def running(self, folder: Path) -> Iterator[list[Server]]:
        if self._servers:
            yield self._servers
            return
        with tempfile.TemporaryDirectory(dir=folder) as own, contextlib.ExitStack() as stack:
            stack.callback(self._servers.clear)
            for kind in self._kinds:
                server = kind(Path(own, kind.name))
                stack.callback(server.stop)
                server.start()
                self._servers.append(server)
            self.table.load(self._servers[0])
            yield self._servers


def _run(command: list[str], folder: Path) -> None:
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise BenchmarkError(f"{' '.join(command)} failed: {done.stderr[-500:].decode(errors='replace')}")


def _migrate(source: Server, destination: Server, table: Table, folder: Path) -> None:
    targets = [f"cql://{server.host}:{server.port}" for server in (source, destination)]
    _run([sys.executable, "-m", "ringlet", "migrate", *targets], folder)


def _copy(source: Server, destination: Server, table: Table, folder: Path) -> None:
    cqlsh = str(Path(sysconfig.get_path("scripts"), "cqlsh"))
    # By default cqlsh holds itself to 100,000 rows a second.
    for server, how in ((source, "TO 'rows.csv'"), (destination, "FROM 'rows.csv' WITH INGESTRATE = 100000000")):
        _run([cqlsh, server.host, str(server.port), "--request-timeout=600", "-e", f"COPY {table.name} {how};"], folder)


def _cpu_seconds(servers: list[Server]) -> float:
    own = psutil.Process().cpu_times()
    return own.children_user + own.children_system + sum(server.cpu_seconds() for server in servers)


def moving(shared: Shared) -> Measure:
    table = shared.table

    def measure(column: Server, _: None, seconds: float) -> Iterator[Sample]:
        tool, folder = _migrate if column.name == "ringlet" else _copy, column.folder.parent

        def one_round(source: Server, destination: Server) -> Sample:
            create = f"CREATE KEYSPACE {KEYSPACE} WITH replication = {REPLICATION}"
            destination.run(f"DROP KEYSPACE IF EXISTS {KEYSPACE}", create, *table.definition())
            for server in servers:
                server.settle()
            cpu, started = _cpu_seconds(servers), time.perf_counter()
            tool(source, destination, table, folder)
            taken, cpu = time.perf_counter() - started, _cpu_seconds(servers) - cpu
            with Connection(destination.host, destination.port, version=4, timeout=TIMEOUT) as connection:
                ((count,),) = connection.run(f"SELECT count(*) FROM {table.name}").rows
            if int.from_bytes(count) != table.rows:
                raise BenchmarkError(f"{int.from_bytes(count)} of {table.rows} rows arrived")
            return {"rate": table.rows / taken, "cpu": cpu / table.rows * MICRO}

        with shared.running(folder) as servers:
            one_round(*servers)  # for the reference's JIT
            while True:
                yield one_round(*servers)

    return measure


def _inserts(session, table: Table, seconds: float) -> Iterator[Sample]:
    insert = session.prepare(f"INSERT INTO {table.name} (k, {CELL_NAMES}) VALUES (?, ?, ?, ?, ?, ?)")
    rows = itertools.cycle([(number, *map(bytes.decode, texts(number))) for number in range(1000)])
    while True:
        pending, count, started = collections.deque(), 0, time.perf_counter()
        while time.perf_counter() - started < seconds:
            pending.append(session.execute_async(insert, next(rows)))
            count += 1
            if len(pending) == IN_FLIGHT:
                pending.popleft().result()
        for future in pending:
            future.result()
        yield {"rate": count / (time.perf_counter() - started)}


def connected(shared: Shared, rounds: Callable[..., Iterator[Sample]]) -> Measure:
    """The CPU time is the client's alone."""

    def measure(column: Server, _: None, seconds: float) -> Iterator[Sample]:
        from cassandra import ConsistencyLevel
        from cassandra.cluster import EXEC_PROFILE_DEFAULT, Cluster, ExecutionProfile

        import ringlet

        with shared.running(column.folder.parent) as (server,), contextlib.ExitStack() as stack:
            if column.name == "ringlet":
                session = stack.enter_context(ringlet.connect(f"cql://{server.host}:{server.port}"))
            else:
                profiles = {EXEC_PROFILE_DEFAULT: ExecutionProfile(consistency_level=ConsistencyLevel.LOCAL_QUORUM)}
                cluster = stack.enter_context(Cluster([server.host], port=server.port, execution_profiles=profiles))
                session = cluster.connect()
            samples = rounds(session, shared.table, seconds)
            while True:
                cpu = time.process_time()
                sample = next(samples)
                yield sample | {"cpu": (time.process_time() - cpu) / (sample["rate"] * seconds) * MICRO}

    return measure


def workloads(rows: int) -> list[Workload]:
    moved, requests = Figure("rate", "rows/s", 2), Figure("rate", "/s", 0.91)
    up, down = Shared(Table(rows), RingletServer, ReferenceServer), Shared(Table(rows), ReferenceServer, RingletServer)
    node = Shared(Table(rows // 10), ReferenceServer)
    entries = [
        ("migrate-up", f"migrate against cqlsh COPY, {rows:,} rows to Cassandra", moving(up), moved),
        ("migrate-down", f"migrate against cqlsh COPY, {rows:,} rows from Cassandra", moving(down), moved),
        ("connect-read", "connect against the bare driver, row read", connected(node, session_reads), requests),
        ("connect-insert", "connect against the bare driver, async inserts", connected(node, _inserts), requests),
    ]
    return [
        Workload(name, title, None, measure, (figure,), "cluster", stopped=True, warm_up=figure is requests)
        for name, title, measure, figure in entries
    ]
