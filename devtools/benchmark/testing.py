"""What a test suite waits for, through the Apache Python driver with its own waits turned off on both sides.

The reference runs in its profile for tests: no snapshots, no schema flushes. It is reset in its cheapest way, by
truncating only the table that a test wrote, where Ringlet restores everything.
"""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from devtools.benchmark.generator import TIMEOUT, BenchmarkError
from devtools.benchmark.measures import Sample
from devtools.benchmark.servers import KEYSPACE, ReferenceServer, Server
from devtools.benchmark.workloads import Figure, Workload

CREATE_KEYSPACE = (
    f"CREATE KEYSPACE {KEYSPACE} WITH replication = {{'class': 'SimpleStrategy', 'replication_factor': 1}}"
)
CREATE_TABLE = f"CREATE TABLE {KEYSPACE}.t{{}} (k int, c int, v text, PRIMARY KEY (k, c))".format
TABLES, TESTS, DROPPED_TABLES = 20, 200, 10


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
