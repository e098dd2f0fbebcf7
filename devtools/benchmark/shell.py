"""`ringlet shell` on a folder, against cqlsh on the reference. Each is timed as a whole process, start-up included.

The reference keeps its default commit log mode, so only Ringlet's time includes syncing.
"""

import os
import re
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from pathlib import Path

from devtools.benchmark.generator import BenchmarkError
from devtools.benchmark.measures import Measure, Sample
from devtools.benchmark.servers import KEYSPACE, ReferenceServer, Server
from devtools.benchmark.tables import CELL_NAMES, Table, texts
from devtools.benchmark.workloads import Figure, Workload

#: How many rows a first, untimed run has at most. It lets the reference's JIT compile the code that matters.
WARM_UP_ROWS = 50_000


class Prompt:
    """A server's shell, with an empty table."""

    def __init__(self, server: Server, rows: int) -> None:
        self.table = Table(rows)
        self.file = server.folder.parent / f"{server.name}.txt"
        self._server = server
        if isinstance(server, ReferenceServer):
            server.start()
            cqlsh = str(Path(sysconfig.get_path("scripts"), "cqlsh"))
            self._command = [cqlsh, server.host, str(server.port), "--request-timeout=600"]
        else:
            self._command = [sys.executable, "-m", "ringlet", "shell", str(server.folder)]
        replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
        create = f"CREATE KEYSPACE {KEYSPACE} WITH replication = {replication}"
        self.run(f"DROP KEYSPACE IF EXISTS {KEYSPACE}; {create}; {self.table.definition()[0]};")

    def run(self, text: str, flag: str = "-e") -> tuple[float, str]:
        """The seconds that it took, and what it printed."""
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        started = time.perf_counter()
        done = subprocess.run(
            [*self._command, flag, text],
            cwd=self.file.parent,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        taken = time.perf_counter() - started
        if done.returncode:
            raise BenchmarkError(f"{text} failed: {done.stderr[-500:]}")
        return taken, done.stdout

    def lines(self, rows: int) -> Iterator[str]:
        return (f"{number},{b','.join(texts(number)).decode()}\n" for number in range(rows))

    def copy_in(self, rows: int) -> float:
        with self.file.open("w") as file:
            file.writelines(self.lines(rows))
        # By default cqlsh holds itself to 100,000 rows a second.
        return self.filling(f"COPY {self.table.name} FROM '{self.file.name}' WITH INGESTRATE = 100000000;", "-e", rows)

    def insert(self, rows: int) -> float:
        insert = f"INSERT INTO {self.table.name} (k, {CELL_NAMES}) VALUES "
        with self.file.open("w") as file:
            file.writelines(f"{insert}({n}, {', '.join(repr(t.decode()) for t in texts(n))});\n" for n in range(rows))
        return self.filling(self.file.name, "-f", rows)

    def filling(self, text: str, flag: str, rows: int) -> float:
        """Times what must fill the empty table with so many rows."""
        self.run(f"TRUNCATE {self.table.name};")
        self.settle()
        taken, _ = self.run(text, flag)
        _, printed = self.run(f"SELECT count(*) FROM {self.table.name};")
        if not re.search(rf"(?m)^ *{rows}$", printed):
            raise BenchmarkError(f"{text} should have written {rows} rows: {printed}")
        return taken

    def copy_out(self) -> float:
        self.file.unlink()
        self.settle()
        taken, _ = self.run(f"COPY {self.table.name} TO '{self.file.name}';")
        with self.file.open() as file:
            if sum(map(hash, file)) != sum(map(hash, self.lines(self.table.rows))):
                raise BenchmarkError("COPY TO did not give the rows that were loaded")
        return taken

    def settle(self) -> None:
        if self._server.process is not None:
            self._server.settle()


def copy_from(rows: int) -> Measure:
    def measure(server: Server, table: None, seconds: float) -> Iterator[Sample]:
        prompt = Prompt(server, rows)
        prompt.copy_in(min(rows, WARM_UP_ROWS))
        while True:
            yield {"rate": rows / prompt.copy_in(rows)}

    return measure


def copy_to(rows: int) -> Measure:
    def measure(server: Server, table: None, seconds: float) -> Iterator[Sample]:
        prompt = Prompt(server, rows)
        prompt.copy_in(rows)
        prompt.copy_out()
        while True:
            yield {"rate": rows / prompt.copy_out()}

    return measure


def script(rows: int) -> Measure:
    def measure(server: Server, table: None, seconds: float) -> Iterator[Sample]:
        prompt = Prompt(server, rows)
        prompt.insert(min(rows, WARM_UP_ROWS // 2))
        while True:
            yield {"rate": rows / prompt.insert(rows)}

    return measure


def one_query(server: Server, table: None, seconds: float) -> Iterator[Sample]:
    prompt = Prompt(server, 1000)
    prompt.copy_in(1000)
    query = f"SELECT * FROM {prompt.table.name} WHERE k = 7;"
    prompt.run(query)
    while True:
        prompt.settle()
        taken, printed = prompt.run(query)
        if texts(7)[0].decode() not in printed:
            raise BenchmarkError(f"{query} gave {printed}")
        yield {"time": taken * 1000}


def workloads(rows: int) -> list[Workload]:
    rate = Figure("rate", "rows/s", 5)
    entries = [
        ("copy-from", f"COPY FROM, {rows:,} rows", copy_from(rows), rate),
        ("copy-to", f"COPY TO, {rows:,} rows", copy_to(rows), rate),
        ("script", f"script of {rows // 10:,} INSERTs", script(rows // 10), rate),
        ("one-query", "one query with -e", one_query, Figure("time", "ms", 3)),
    ]
    return [
        Workload(f"shell-{name}", f"shell: {title}", None, measure, (figure,), "shell", stopped=True, warm_up=False)
        for name, title, measure, figure in entries
    ]
