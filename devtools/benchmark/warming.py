"""When a server is warm: its rate has stopped rising and, in the reference, the JIT compiler has nothing left to do.

The rate alone does not tell. Among hundreds of busy threads the compiler hardly gets a turn, so the rate can rest on
a plateau for a minute and then rise by more than half. Only Linux shows the compiler's threads.
"""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from devtools.benchmark.measures import Sample
from devtools.benchmark.servers import Server

#: A round that gains less than this on the best before it shows no rise.
WARM_GAIN = 1.05
#: The share of a round in which a compiler that has caught up may still run, or wait for a core.
QUIET_COMPILER = 0.1
MOST_SECONDS = 180
TRIAL_SECONDS = 0.5
URGENT = -15


class Compiler:
    """The JIT compiler of a server. One that has none is always at rest."""

    def __init__(self, server: Server) -> None:
        threads = Path(f"/proc/{server.process.pid}/task").glob("*") if server.process else ()
        self._threads = [thread for thread in threads if " CompilerThre" in _read(thread / "comm")]

    def busy_seconds(self) -> float:
        """Running, or ready to run."""
        return sum(int(field) for thread in self._threads for field in _read(thread / "schedstat").split()[:2]) / 1e9

    def watch(self, rounds: Iterator[Sample]) -> Sample:
        """The next round, with the share of it in which the compiler was busy."""
        busy, started = self.busy_seconds(), time.perf_counter()
        sample = next(rounds)
        return sample | {"compiling": max(self.busy_seconds() - busy, 0) / (time.perf_counter() - started)}

    @contextlib.contextmanager
    def favoured(self) -> Iterator[None]:
        """Lets it run first, where this user may, which shortens the warm-up."""
        usual = {}
        for thread in (int(path.name) for path in self._threads):
            with contextlib.suppress(OSError):
                usual[thread] = os.getpriority(os.PRIO_PROCESS, thread)
                os.setpriority(os.PRIO_PROCESS, thread, URGENT)
        try:
            yield
        finally:
            for thread, priority in usual.items():
                with contextlib.suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, thread, priority)


def _read(path: Path) -> str:
    """Empty if the thread has ended."""
    with contextlib.suppress(OSError):
        return path.read_text()
    return ""


def is_warm(samples: list[Sample]) -> bool:
    speeds = [sample["rate"] if "rate" in sample else 1 / sample["p50"] for sample in samples]
    rising = len(speeds) < 2 or speeds[-1] >= max(speeds[:-1]) * WARM_GAIN
    return not rising and all(sample["compiling"] < QUIET_COMPILER for sample in samples[-2:])


def warm_up(server: Server, rounds: Iterator[Sample], seconds: float) -> bool:
    """Runs rounds until the server is warm. False if time ran out first."""
    if server.process is not None:
        server.settle()  # what the last workload left to do
    compiler, samples = Compiler(server), []
    # A trial with very short rounds measures nothing, and need not wait.
    deadline = time.monotonic() + (MOST_SECONDS if seconds >= TRIAL_SECONDS else 0)
    with compiler.favoured():
        while not is_warm(samples):
            if len(samples) >= 2 and time.monotonic() > deadline:
                return False
            samples.append(compiler.watch(rounds))
    return True
