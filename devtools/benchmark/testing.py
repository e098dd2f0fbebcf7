"""What a test suite waits for, through the Apache Python driver with its own waits turned off on both sides.

The reference runs in its profile for tests: no snapshots, no schema flushes. Between tests it truncates only the
table that a test wrote, where Ringlet restores everything. One session serves the whole run, on both sides.
"""

import contextlib
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from devtools.benchmark.generator import TIMEOUT, BenchmarkError
from devtools.benchmark.growth import Growth
from devtools.benchmark.measures import MICRO, Sample
from devtools.benchmark.servers import KEYSPACE, ReferenceServer, Server
from devtools.benchmark.tables import chunks
from devtools.benchmark.workloads import Figure, Workload
from devtools.wire import Connection

CREATE_KEYSPACE = (
    f"CREATE KEYSPACE {KEYSPACE} WITH replication = {{'class': 'SimpleStrategy', 'replication_factor': 1}}"
)
CREATE_TABLE = f"CREATE TABLE {KEYSPACE}.t{{}} (k int, c int, v text, PRIMARY KEY (k, c))".format
TABLES, TESTS, DROPPED_TABLES = 20, 200, 10
RESTORED_TABLES, RESTORE_TARGET_MICROS = 50, 1000
LOAD_BATCH_ROWS = 20


def workloads() -> list[Workload]:
    run = Workload(
        "test-run",
        f"start, {TABLES} tables, {TESTS} isolated tests, stop",
        None,
        whole_run,
        (Figure("time", "ms", 10),),
        warm_up=False,
    )
    ddl = Workload(
        "test-tables", f"create and drop {DROPPED_TABLES} tables", None, create_and_drop, (Figure("p50", "ms", 20),)
    )
    return [each._replace(group="testing", stopped=True) for each in (run, ddl)]


def cases(rows: int) -> list[Growth]:
    title = f"restore {RESTORED_TABLES} indexed tables with {rows // 10:,} rows after a small test (the target)"
    return [Growth("test-restore", title, "µs", restore, rows // 10, limit=1, baseline=_target, group="testing")]


@contextlib.contextmanager
def _started(server: Server) -> Iterator[int]:
    """The port of an empty database in a process of its own."""
    if isinstance(server, ReferenceServer):
        server.start(for_start_up=True)
        try:
            yield server.port
        finally:
            server.stop()
        return
    command = [sys.executable, "-m", "ringlet", "serve", ":memory:", "--testing", "--port", "0"]
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = process.stdout.readline()
            if not line.startswith("ringlet ready on "):
                raise BenchmarkError(f"Ringlet did not start: {line!r}")
            yield int(line.rpartition(":")[2])
        finally:
            process.terminate()


@contextlib.contextmanager
def _session(server: Server) -> Iterator:
    from ringlet.testing.driver import impatient_cluster

    with _started(server) as port, impatient_cluster(server.host, port, {}) as cluster:
        session = cluster.connect()
        session.default_timeout = TIMEOUT
        session.execute(CREATE_KEYSPACE)
        yield session


def whole_run(server: Server, table: None, seconds: float) -> Iterator[Sample]:
    with _session(server):  # so that the program's files are cached
        pass
    while True:
        shutil.rmtree(server.folder, ignore_errors=True)
        started = time.perf_counter()
        with _session(server) as session:
            _run_tests(session, isinstance(server, ReferenceServer))
        yield {"time": (time.perf_counter() - started) * 1000}


def _run_tests(session, truncates: bool) -> None:
    for number in range(TABLES):
        session.execute(CREATE_TABLE(number))
    if not truncates:
        session.execute("INSERT INTO ringlet.snapshots (name) VALUES ('schema')")
    for test in range(TESTS):
        table = f"{KEYSPACE}.t{test % TABLES}"
        insert = session.prepare(f"INSERT INTO {table} (k, c, v) VALUES (1, ?, ?)")
        rows = [(test, "first"), (test + 1, "second"), (test + 2, "third")]
        for row in rows:
            session.execute(insert, row)
        if (found := session.execute(f"SELECT c, v FROM {table} WHERE k = 1").all()) != rows:
            raise BenchmarkError(f"test {test} was not isolated: it read {found}")
        session.execute(f"TRUNCATE {table}" if truncates else "INSERT INTO ringlet.reset (snapshot) VALUES ('schema')")


def create_and_drop(server: Server, table: None, seconds: float) -> Iterator[Sample]:
    statements = [CREATE_TABLE(number) for number in range(DROPPED_TABLES)]
    statements += [f"DROP TABLE {KEYSPACE}.t{number}" for number in range(DROPPED_TABLES)]
    shutil.rmtree(server.folder, ignore_errors=True)
    with _session(server) as session:
        while True:
            taken, deadline = [], time.perf_counter() + seconds
            while (started := time.perf_counter()) < deadline or not taken:
                for statement in statements:
                    session.execute(statement)
                taken.append(time.perf_counter() - started)
            yield {"p50": statistics.median(taken) * 1000}


def restore(server: Server | None, rows: int, seconds: float) -> Iterator[float]:
    """The median of the reset that the plugin makes, on a server in this process. `rows` are shared by the tables."""
    from ringlet.testing import ControlledServer

    per_table = rows // RESTORED_TABLES
    with ControlledServer() as own, Connection(own.host, own.port, timeout=TIMEOUT) as connection:
        _load(connection, per_table)
        snapshot, tests = own.snapshot(), itertools.count()

        def test_and_restore() -> float:
            test = next(tests)
            table, key = f"{KEYSPACE}.t{test % RESTORED_TABLES}", test % per_table
            read = f"SELECT c, v FROM {table} WHERE k = {key}"
            connection.run(f"DELETE FROM {table} WHERE k = {key} AND c = 0")
            for column in (1, 2, 3):
                connection.run(f"INSERT INTO {table} (k, c, v) VALUES ({key}, {column}, 'test')")
            started = time.perf_counter()
            own.reset(snapshot)
            taken = time.perf_counter() - started
            if (found := connection.run(read).rows) != [[bytes(4), b"seed"]]:
                raise BenchmarkError(f"after a restore, {read} gave {found}")
            return taken

        while True:
            taken, deadline = [], time.perf_counter() + seconds
            while time.perf_counter() < deadline or not taken:
                taken.append(test_and_restore())
            yield statistics.median(taken) * MICRO


def _load(connection: Connection, per_table: int) -> None:
    connection.run(CREATE_KEYSPACE)
    for number in range(RESTORED_TABLES):
        table = f"{KEYSPACE}.t{number}"
        connection.run(CREATE_TABLE(number))
        connection.run(f"CREATE INDEX ON {table} (v)")
        for keys in chunks(range(per_table), LOAD_BATCH_ROWS):
            inserts = "".join(f"INSERT INTO {table} (k, c, v) VALUES ({key}, 0, 'seed');" for key in keys)
            connection.run(f"BEGIN BATCH {inserts} APPLY BATCH")


def _target(server: Server, rows: int, seconds: float) -> Iterator[float]:
    yield from itertools.repeat(RESTORE_TARGET_MICROS)
