"""The main workloads through a real driver, which costs far more of the shared cores than the generator. Needs Go.

Each round is a process of its own, since a driver takes a paused server for a dead one.
"""

import itertools
import json
import random
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from devtools.benchmark.generator import IN_FLIGHT, BenchmarkError
from devtools.benchmark.measures import MICRO, Measure, Sample
from devtools.benchmark.servers import Server
from devtools.benchmark.tables import CELL_LENGTH, Table, cell_text
from devtools.benchmark.traffic import SLICE_ROWS

#: The requests that the program makes before a round, to prepare its statements.
PREPARING = 2


def _program(folder: Path) -> Path:
    program = folder / "gocql.exe"
    if not program.exists():
        go = shutil.which("go")
        if go is None:
            raise BenchmarkError("`go` is not on the PATH")
        if subprocess.run([go, "build", "-o", program], cwd=Path(__file__).with_name("gocql")).returncode:
            raise BenchmarkError("Go could not build the driver's program")
    return program


def _round(program: Path, server: Server, task: dict) -> Sample:
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print(json.dumps(task), file=child.stdin, flush=True)
        if child.stdout.readline():
            cpu = server.cpu_seconds()
            print("{}", file=child.stdin, flush=True)
            if figures := child.stdout.readline():
                cpu = server.cpu_seconds() - cpu
                requests, seconds = map(float, figures.split())
                return {"rate": requests / seconds, "requests": requests, "cpu": cpu / requests * MICRO}
    raise BenchmarkError("the driver's program failed; the reason is on standard error")


def throughput(workload: str) -> Measure:
    """`workload` is read, slice, mixed or insert."""

    def measure(server: Server, table: Table, seconds: float) -> Iterator[Sample]:
        program, seeds = _program(server.folder.parent), random.Random(server.seed)
        task = {"address": f"{server.host}:{server.port}", "workload": workload, "seconds": seconds}
        task |= {"table": table.name, "rows": table.rows, "width": table.width, "sliceRows": SLICE_ROWS}
        task |= {"inFlight": IN_FLIGHT, "cells": cell_text().decode(), "cellLength": CELL_LENGTH}
        while True:
            fresh_key = next(server.fresh_keys)
            sample = _round(program, server, task | {"seed": seeds.getrandbits(32), "freshKey": fresh_key})
            server.fresh_keys = itertools.count(fresh_key + PREPARING + int(sample["requests"]) + 1)
            yield sample

    return measure
