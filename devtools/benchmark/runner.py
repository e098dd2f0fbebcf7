"""Runs workloads in phases, so that tables are loaded once and the reference restarts seldom.

    stopped      start-up, disk and embedded reads, on folders of their own
    periodic     everything else, reads first, against the reference's default commit log mode
    batch, group the writes again, after a restart of the reference in that mode

Within a workload the servers take turns, and the one that waits is paused.
"""

import contextlib
import itertools
import pstats
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from devtools.benchmark.generator import BenchmarkError
from devtools.benchmark.growth import Case, Growth
from devtools.benchmark.measures import Sample
from devtools.benchmark.servers import DEFAULT_MODE, DURABLE_MODES, ReferenceServer, RingletServer, Server
from devtools.benchmark.tables import Table
from devtools.benchmark.workloads import Workload
from devtools.reference import ReferenceFailure
from devtools.wire import Refused

FAILURES = (BenchmarkError, Refused, OSError, ReferenceFailure, psutil.Error)
#: A server, with its JIT or its caches, is warm once two rounds in a row gain less than this on the best before them.
WARM_GAIN = 1.05
MOST_WARM_ROUNDS = 15
#: A process closes its connections before it has ended.
DYING_SECONDS = 2


class Plan(NamedTuple):
    seconds: float
    rounds: int
    servers: Sequence[str]
    #: Where the data goes; None is the system's temporary folder.
    folder: Path | None = None
    profile: Path | None = None


class Results:
    def __init__(self) -> None:
        #: The rounds by workload, mode of the reference and server.
        self.samples: dict[str, dict[str, dict[str, list[Sample]]]] = {}
        #: The figure and its baseline, by case.
        self.growth: dict[str, tuple[float, float]] = {}
        self.failures: dict[str, str] = {}


class Runner:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.results = Results()
        self._started = time.monotonic()

    def run(self, workloads: Sequence[Workload], cases: Sequence[Growth]) -> None:
        stopped = [workload for workload in workloads if workload.stopped]
        for name in dict.fromkeys(_table_name(workload) for workload in stopped):
            self._run_stopped([workload for workload in stopped if _table_name(workload) == name])
        if running := [workload for workload in workloads if not workload.stopped]:
            self._run_running(sorted(running, key=lambda workload: workload.writes))
        # The cases share a folder, in which they leave the tables that they have loaded for each other.
        with self._servers(["ringlet"]) as (server,):
            for case in cases:
                with self._noting_failure(case.name, [server]):
                    figure = self._grow(server, case.case, case.rows)
                    baseline = self._grow(server, case.baseline or case.case, case.baseline_rows)
                    self.results.growth[case.name] = figure, baseline
                    self._say(f"{case.name}: {figure:,.0f} against {baseline:,.0f} {case.unit}")

    def _run_stopped(self, workloads: list[Workload]) -> None:
        with self._servers(self.plan.servers) as servers:
            for workload in workloads:
                with self._noting_failure(workload.name, servers):
                    for server in servers:
                        if workload.table is not None and not server.loaded:
                            server.start()
                            workload.table.load(server)
                        server.stop()
                    self._compare(workload, servers, DEFAULT_MODE)

    def _run_running(self, workloads: list[Workload]) -> None:
        turns = [(workload, DEFAULT_MODE) for workload in workloads]
        if "reference" in self.plan.servers:
            turns += [(workload, mode) for mode in DURABLE_MODES for workload in workloads if workload.writes]
        with self._servers(self.plan.servers) as servers:
            for workload, mode in turns:
                if workload.name not in self.results.failures:
                    with self._noting_failure(workload.name, servers):
                        self._load(workload.table, servers, mode)
                        self._compare(workload, servers, mode)

    def _load(self, table: Table, servers: list[Server], mode: str) -> None:
        for server in servers:
            server.be_ready(mode, table.reference_settings)
            if table.name not in server.loaded:
                with _alone(server, servers):
                    table.load(server)
                self._say(f"{server.name} loaded {table.name} in {server.loaded[table.name]:.1f} s")

    def _compare(self, workload: Workload, servers: list[Server], mode: str) -> None:
        samples: dict[str, list[Sample]] = {server.name: [] for server in servers}
        rounds = {server: workload.measure(server, workload.table, self.plan.seconds) for server in servers}
        with contextlib.ExitStack() as stack:
            for server in servers:
                stack.enter_context(contextlib.closing(rounds[server]))
                if workload.warm_up:
                    with _alone(server, servers):
                        _warm_up(server, rounds[server])
            if self.plan.profile and not workload.stopped:
                stack.callback(self._print_profile)
                stack.enter_context(servers[0].profiled())
            for _ in range(self.plan.rounds):
                for server in servers:
                    with _alone(server, servers):
                        samples[server.name].append(next(rounds[server]))
        self.results.samples.setdefault(workload.name, {})[mode] = samples
        key = workload.figures[0].key
        figures = (f"{name} {' '.join(f'{each[key]:,.0f}' for each in taken)}" for name, taken in samples.items())
        self._say(f"{workload.name}{f' ({mode})' if workload.writes else ''}: {'; '.join(figures)}")

    def _grow(self, server: RingletServer, case: Case, rows: int) -> float:
        server.start_afresh()
        with contextlib.closing(case(server, rows, self.plan.seconds)) as figures:
            return statistics.median(next(figures) for _ in range(self.plan.rounds))

    @contextlib.contextmanager
    def _servers(self, names: Sequence[str]) -> Iterator[list[Server]]:
        with contextlib.ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="benchmark-", dir=self.plan.folder)))
            servers = [
                RingletServer(folder / name, self.plan.profile) if name == "ringlet" else ReferenceServer(folder / name)
                for name in names
            ]
            for server in servers:
                stack.callback(server.stop)
            yield servers

    @contextlib.contextmanager
    def _noting_failure(self, name: str, servers: list[Server]) -> Iterator[None]:
        """One workload that fails does not cost the others their figures. A server that died starts again."""
        try:
            yield
        except FAILURES as error:
            reason = str(error)
            time.sleep(DYING_SECONDS)
            for server in servers:
                if cause := server.cause_of_death():
                    reason += f" ({server.name} died: {cause})"
                    server.stop()
            self.results.failures[name] = reason
            self.results.samples.pop(name, None)
            self._say(f"{name} FAILED: {reason}")

    def _print_profile(self) -> None:
        if self.plan.profile.exists():
            pstats.Stats(str(self.plan.profile), stream=sys.stderr).strip_dirs().sort_stats("tottime").print_stats(35)

    def _say(self, text: str) -> None:
        print(f"[{time.monotonic() - self._started:4.0f} s] {text}", file=sys.stderr, flush=True)


def _table_name(workload: Workload) -> str | None:
    return workload.table and workload.table.name


@contextlib.contextmanager
def _alone(server: Server, servers: list[Server]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for other in servers:
            if other is not server:
                stack.enter_context(other.paused())
        yield


def _warm_up(server: Server, rounds: Iterator[Sample]) -> None:
    next(rounds)
    if server.process is not None:
        server.settle()  # what the last workload left to do, and the code that the JIT has yet to compile
    speeds: list[float] = []
    for sample in itertools.islice(rounds, MOST_WARM_ROUNDS):
        speeds.append(sample["rate"] if "rate" in sample else 1 / sample["p50"])
        if len(speeds) > 2 and max(speeds[-2:]) < max(speeds[:-2]) * WARM_GAIN:
            break
