"""The servers, as child processes that can be paused and measured."""

import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

import psutil

from devtools.benchmark.generator import IN_FLIGHT, TIMEOUT, BenchmarkError, Client
from devtools.reference import Reference
from devtools.reference.config import TIMEOUTS
from devtools.reference.install import jar_folder
from devtools.wire import Connection

KEYSPACE = "bench"
DEFAULT_MODE = "periodic"
#: The commit log modes in which the reference, like Ringlet, syncs before it acknowledges.
DURABLE_MODES = ("batch", "group")
HEAP = "4G"
START_UP_HEAP = "512M"
QUIET_SHARE = 0.1  # of one core
SETTLE_SECONDS = 600
LOG_ENDING = 1500
#: Ringlet as this interpreter has it, and as another one has it compiled.
BUILDS = ("ringlet", "compiled")
#: The reference's server for each commit log mode is named after the mode, except for this one.
REFERENCE = "reference"


class Server:
    name: str
    host = "127.0.0.1"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = 0
        self.process: psutil.Process | None = None
        #: The seconds that each table took to load, by name.
        self.loaded: dict[str, float] = {}
        #: Numbers of rows that no table has yet.
        self.fresh_keys = itertools.count(1 << 30)
        #: Each workload draws other keys, or it would find those of the last one in a cache.
        self.seed = 1

    def start(self, *, for_start_up: bool = False) -> None:
        """Returns after the first answer to a query."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def data_size(self) -> int:
        raise NotImplementedError

    def cause_of_death(self) -> str | None:
        """None unless the server has ended without being stopped."""
        raise NotImplementedError

    def be_ready(self, reference_settings: Mapping[str, object]) -> None:
        """Starts the server if need be. The reference restarts to change its settings."""
        if self.process is None:
            self.start()

    def loading_fast(self) -> contextlib.AbstractContextManager:
        """For a load that is not timed."""
        return contextlib.nullcontext()

    def client(self, version: int = 4) -> Client:
        return Client(self.host, self.port, version)

    def run(self, *statements: str) -> None:
        with Connection(self.host, self.port, version=4, timeout=TIMEOUT) as connection:
            for statement in statements:
                connection.run(statement)

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return self.process.memory_info().rss

    def settle(self) -> None:
        """Waits for background work, such as compaction, to end."""
        deadline = time.monotonic() + SETTLE_SECONDS
        while self.process.cpu_percent(0.25) > 100 * QUIET_SHARE and time.monotonic() < deadline:
            pass

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Background work that is due then falls into the server's own next round, not into the other's."""
        process = self.process
        if process is not None:
            process.suspend()
        try:
            yield
        finally:
            if process is not None:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.resume()


class RingletServer(Server):
    name = "ringlet"

    def __init__(
        self, folder: Path, profile: Path | None = None, python: str = sys.executable, name: str = "ringlet"
    ) -> None:
        super().__init__(folder)
        self.name = name
        self.python = python
        self._profile = profile

    def start(self, *, for_start_up: bool = False) -> None:
        program = ["devtools.benchmark.profiled", str(self._profile)] if self._profile else ["ringlet"]
        command = [self.python, "-m", *program, "serve", str(self.folder), "--port", "0"]
        # An installed package has its bytecode, and a checkout gets it at the first start.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        self.process = psutil.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        )
        line = self.process.stdout.readline()
        if not line.startswith("ringlet ready on "):
            self.stop()
            raise BenchmarkError(f"Ringlet did not start: {line!r}")
        self.port = int(line.rpartition(":")[2])
        self.run("SELECT key FROM system.local")

    def start_afresh(self, copy_of: Path | None = None) -> None:
        """Starts on an empty folder, or on a copy of another."""
        self.stop()
        self.loaded.clear()
        shutil.rmtree(self.folder, ignore_errors=True)
        if copy_of is not None:
            shutil.copytree(copy_of, self.folder)
        self.start()

    def stop(self) -> None:
        process, self.process = self.process, None
        if process is None:
            return
        process.stdout.close()
        with contextlib.suppress(psutil.NoSuchProcess):
            process.terminate()
            try:
                process.wait(60)
            except psutil.TimeoutExpired:
                process.kill()
                process.wait()

    def data_size(self) -> int:
        return _size(self.folder)

    def cause_of_death(self) -> str | None:
        status = self.process and self.process.poll()
        return None if status is None else f"{_ending(status)}; its log is on standard error"

    @contextlib.contextmanager
    def profiled(self) -> Iterator[None]:
        """The profile is in its file on leaving."""
        self.process.send_signal(signal.SIGUSR1)
        self.process.stdout.readline()
        yield
        self.process.send_signal(signal.SIGUSR2)
        self.process.stdout.readline()


class ReferenceServer(Server):
    name = REFERENCE

    def __init__(self, folder: Path, mode: str = DEFAULT_MODE) -> None:
        super().__init__(folder)
        self.name = REFERENCE if mode == DEFAULT_MODE else mode
        self.mode = mode
        self._extra_settings: Mapping[str, object] = {}
        self._reference: Reference | None = None
        jar_folder()  # a first download must not count as start-up time

    def start(self, *, for_start_up: bool = False) -> None:
        # A count of millions of rows outlasts the default timeouts.
        settings = {f"{kind}_timeout": f"{TIMEOUT}s" for kind in [*TIMEOUTS, "native_transport"]}
        settings |= {"commitlog_sync": self.mode, "num_tokens": 1, "auto_snapshot": False}
        # Tables are loaded in batches, each of which would be logged with a warning.
        settings |= {"batch_size_warn_threshold": "50KiB", "unlogged_batch_across_partitions_warn_threshold": 1000}
        if self.mode in DURABLE_MODES:
            # Each write holds a thread until its sync, so the default of 32 would keep the groups small.
            settings |= {"concurrent_writes": IN_FLIGHT, "concurrent_counter_writes": IN_FLIGHT}
        if self.mode == "group":
            settings["commitlog_sync_group_window"] = "1ms"  # the shortest, which suits a closed loop best
        settings |= self._extra_settings
        profile, heap = ("tests", START_UP_HEAP) if for_start_up else ("benchmark", HEAP)
        self._reference = Reference(settings=settings, heap=heap, profile=profile, data_dir=self.folder).start()
        self.port, self.process = self._reference.port, psutil.Process(self._reference.pid)

    def stop(self) -> None:
        reference, self._reference, self.process = self._reference, None, None
        if reference is not None:
            reference.stop()

    def be_ready(self, reference_settings: Mapping[str, object]) -> None:
        if reference_settings != self._extra_settings:
            self.stop()
            self._extra_settings = reference_settings
        super().be_ready(reference_settings)

    @contextlib.contextmanager
    def loading_fast(self) -> Iterator[None]:
        """Past the commit log. A server that is stopped flushes its memtables, so it keeps these rows."""
        self.run(f"ALTER KEYSPACE {KEYSPACE} WITH durable_writes = false")
        yield
        self.run(f"ALTER KEYSPACE {KEYSPACE} WITH durable_writes = true")

    def data_size(self) -> int:
        """The SSTables alone, without system tables and commit log."""
        return sum(map(_size, self.folder.glob(f"*/data/{KEYSPACE}")))

    def cause_of_death(self) -> str | None:
        node = self._reference and self._reference.nodes[0]
        if node is None or node.exit_status is None:
            return None
        return f"{_ending(node.exit_status)}; its log ends:\n{node.log.read_text('utf-8')[-LOG_ENDING:]}"


def _ending(status: int) -> str:
    return f"exit status {status}" if status >= 0 else f"killed by {signal.Signals(-status).name}"


def _size(folder: Path) -> int:
    total = 0
    for path in folder.rglob("*"):
        with contextlib.suppress(FileNotFoundError):  # compacted away meanwhile
            total += path.stat().st_size if path.is_file() else 0
    return total
