"""Runs workloads table by table, so that each is loaded once and the reference's JIT seldom starts over.

Within a workload the servers take turns, and those that wait are paused.
"""

import contextlib
import pstats
import statistics
import sys
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from devtools.benchmark.generator import BenchmarkError
from devtools.benchmark.growth import Case, Growth
from devtools.benchmark.results import Results, Rounds, median
from devtools.benchmark.servers import DURABLE_MODES, REFERENCE, RingletServer, Server
from devtools.benchmark.stage import Stage
from devtools.benchmark.warming import Compiler, warm_up
from devtools.benchmark.workloads import COMPARED, Workload
from devtools.reference import ReferenceFailure
from devtools.wire import Refused

FAILURES = (BenchmarkError, Refused, OSError, ReferenceFailure, psutil.Error)
#: A process closes its connections before it has ended.
DYING_SECONDS = 2


class Plan(NamedTuple):
    seconds: float
    rounds: int
    #: Python interpreters, by the name of the Ringlet that they have.
    builds: Mapping[str, str]
    references: bool
    #: Where the data goes; None is the system's temporary folder.
    folder: Path | None = None
    profile: Path | None = None
    #: Is written after each workload.
    json: Path | None = None


def in_order(workloads: Sequence[Workload]) -> list[Workload]:
    """First those that need no table, and last those that restart the reference. A table is read, then written."""

    def restarts(workload: Workload) -> bool:
        return workload.stopped or bool(workload.table.reference_settings)

    with_table = [each for each in workloads if each.table is not None]
    steady = [each for each in with_table if not restarts(each)]
    tables = [each.table.name for each in steady]
    steady.sort(key=lambda each: (tables.index(each.table.name), each.grows, each.writes, not each.both_modes))
    return [*(each for each in workloads if each.table is None), *steady, *filter(restarts, with_table)]


def durable_modes(workload: Workload, results: Results) -> Sequence[str]:
    """Both, or the one with the higher rates in the workloads that have had both."""
    rates = [[median(rounds, mode, "rate") for mode in DURABLE_MODES] for rounds in results.samples.values()]
    gains = [first / second for first, second in rates if first and second]
    if workload.both_modes or not gains:
        return DURABLE_MODES
    return DURABLE_MODES[:1] if statistics.geometric_mean(gains) >= 1 else DURABLE_MODES[1:]


class Runner:
    def __init__(self, plan: Plan, results: Results) -> None:
        self.plan = plan
        self.results = results
        self._started = time.monotonic()

    def run(self, workloads: Sequence[Workload], cases: Sequence[Growth]) -> None:
        with Stage(self.plan.builds, self.plan.references, self.plan.folder, self.plan.profile) as stage:
            self._run_workloads(stage, in_order(workloads))
        # The cases share a folder, in which they leave the tables that they have loaded for each other.
        with Stage({"ringlet": sys.executable}, False, self.plan.folder, self.plan.profile) as stage:
            (server,) = stage.servers
            for case in cases:
                with self._recording(case.name, [server]):
                    figure = self._grow(server, case.case, case.rows)
                    baseline = self._grow(server, case.baseline or case.case, case.baseline_rows)
                    self.results.growth[case.name] = figure, baseline
                    self._say(f"{case.name}: {figure:,.0f} against {baseline:,.0f} {case.unit}")

    def _run_workloads(self, stage: Stage, workloads: list[Workload]) -> None:
        if tables := [workload.table for workload in workloads if workload.table is not None]:
            self._say("loading Ringlet's tables")
            stage.preload(tables)
        for index, workload in enumerate(workloads):
            needed = {server for later in workloads[index:] for server in self._contenders(stage, later)}
            for server in set(stage.servers) - needed:
                stage.empty(server)
            with self._recording(workload.name, stage.servers):
                if workload.table is not None:
                    self._set_up(stage, workload)
                self._compare(stage, workload)
            if workload.table is None:
                for server in stage.servers:
                    stage.empty(server)

    def _contenders(self, stage: Stage, workload: Workload) -> list[Server]:
        names = [REFERENCE, *(durable_modes(workload, self.results) if workload.writes else ())]
        builds = stage.builds if workload.group in COMPARED else stage.builds[:1]
        return [*builds, *(server for server in stage.references if server.name in names)]

    def _set_up(self, stage: Stage, workload: Workload) -> None:
        table = workload.table
        for server in self._contenders(stage, workload):
            with _alone(server, stage.servers):
                if table.name not in server.loaded:
                    stage.give(server, table)
                    self._say(f"{server.name} loaded {table.name} in {server.loaded[table.name]:.1f} s")
                if workload.stopped:
                    server.stop()
                else:
                    server.be_ready(table.reference_settings)

    def _compare(self, stage: Stage, workload: Workload) -> None:
        servers, seconds = self._contenders(stage, workload), self.plan.seconds / (2 if workload.brief else 1)
        samples: Rounds = {server.name: [] for server in servers}
        rounds = {server: workload.measure(server, workload.table, seconds) for server in servers}
        warming = dict.fromkeys(samples, 0.0)
        self.results.cold.pop(workload.name, None)
        with contextlib.ExitStack() as stack:
            for server in servers:
                server.seed = zlib.crc32(workload.name.encode())
                stack.enter_context(contextlib.closing(rounds[server]))
                started = time.monotonic()
                with _alone(server, stage.servers):
                    if workload.warm_up and not warm_up(server, rounds[server], seconds):
                        self.results.cold.setdefault(workload.name, []).append(server.name)
                warming[server.name] = time.monotonic() - started
            if self.plan.profile and not workload.stopped and servers[0].process is not None:
                stack.callback(self._print_profile)
                stack.enter_context(servers[0].profiled())
            for _ in range(self.plan.rounds):
                for server in servers:
                    with _alone(server, stage.servers):
                        samples[server.name].append(Compiler(server).watch(rounds[server]))
        self.results.samples[workload.name] = samples
        key = workload.figures[0].key
        figures = (
            f"{name} {' '.join(f'{each[key]:,.0f}' for each in taken)} (warmed {warming[name]:.0f} s)"
            for name, taken in samples.items()
        )
        self._say(f"{workload.name}: {'; '.join(figures)}")

    def _grow(self, server: RingletServer, case: Case, rows: int) -> float:
        server.start_afresh()
        with contextlib.closing(case(server, rows, self.plan.seconds)) as figures:
            return statistics.median(next(figures) for _ in range(self.plan.rounds))

    @contextlib.contextmanager
    def _recording(self, name: str, servers: list[Server]) -> Iterator[None]:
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
            self._say(f"{name} FAILED: {reason}")
        if self.plan.json:
            self.results.save(self.plan.json)

    def _print_profile(self) -> None:
        if self.plan.profile.exists():
            pstats.Stats(str(self.plan.profile), stream=sys.stderr).strip_dirs().sort_stats("tottime").print_stats(35)

    def _say(self, text: str) -> None:
        print(f"[{time.monotonic() - self._started:4.0f} s] {text}", file=sys.stderr, flush=True)


@contextlib.contextmanager
def _alone(server: Server, servers: list[Server]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for other in servers:
            if other is not server:
                stack.enter_context(other.paused())
        yield
