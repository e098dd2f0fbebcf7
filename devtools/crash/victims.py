"""Servers that can die: a process that is killed, and one in this process whose power is cut."""

import contextlib
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from unittest import mock

import ringlet
from devtools.crash.workloads import Violation
from ringlet.engine import Engine
from ringlet.engine.shared import SharedEngine
from ringlet.errors import StorageError
from ringlet.kv.memory import MemoryStore

SETTINGS = {"materialized_views_enabled": "true"}


class Victim:
    port = 0

    def start(self) -> None:
        raise NotImplementedError

    def kill(self) -> None:
        raise NotImplementedError

    def kill_while_starting(self, share: float) -> None:
        """`share` says when, from 0 to 1."""


class Process(Victim):
    """`ringlet serve` on a folder."""

    def __init__(self, folder: Path, **how_to_spawn: object) -> None:
        self.folder = folder
        self.process: subprocess.Popen | None = None
        self._how_to_spawn = how_to_spawn
        self._seconds_to_open = 0.03

    def start(self) -> None:
        opening = self._spawn()
        line = self.process.stdout.readline()
        if not line.startswith("ringlet ready on "):
            self.kill()
            raise Violation(f"the server did not start on {self.folder}")
        self._seconds_to_open = time.monotonic() - opening
        self.port = int(line.rpartition(":")[2])

    def kill(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            process.kill()
            process.communicate()

    def kill_while_starting(self, share: float) -> None:
        self._spawn()
        time.sleep(share * self._seconds_to_open)
        self.kill()

    def _spawn(self) -> float:
        """Returns when the server takes the folder, since nothing is at stake in its imports."""
        lock = self.folder / "lock"
        lock.unlink(missing_ok=True)
        options = [f"--set={name}={value}" for name, value in SETTINGS.items()]
        command = [sys.executable, "-m", "ringlet", "serve", str(self.folder), "--port=0", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self._how_to_spawn)
        while not lock.exists() and self.process.poll() is None:
            time.sleep(0.002)
        return time.monotonic()


class ForgetfulStore(MemoryStore):
    """Loses whatever was not synced when its power is cut, which a killed process cannot show."""

    cache_budget = 1 << 20

    def __init__(self) -> None:
        super().__init__()
        self._durable = self.snapshot()
        self._power = threading.Lock()
        self._is_cut = False

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        if self._is_cut:
            raise StorageError("The power is cut")
        super().write(changes)

    def sync(self) -> None:
        time.sleep(0.0005)  # as on a disk, the cut may come in the middle
        with self._power:
            if self._is_cut:
                raise StorageError("The power is cut")
            self._durable = self.snapshot()

    def cut_power(self) -> "ForgetfulStore":
        """Returns the store that a restart finds."""
        survivor = type(self)()
        with self._power:
            self._is_cut = True
            survivor.restore(self._durable)
            survivor._durable = self._durable
        return survivor


def opening(store: ForgetfulStore) -> contextlib.AbstractContextManager:
    """Meanwhile, an engine that is opened gets this store."""

    def shared(engine: Engine, folder: str | None) -> SharedEngine:
        engine.close()
        return SharedEngine(Engine(store, engine.settings), folder)

    return mock.patch("ringlet.engine.shared.SharedEngine", shared)


class PowerCut(Victim):
    def __init__(self, store: ForgetfulStore | None = None) -> None:
        self._store = store or ForgetfulStore()
        self._server: ringlet.Server | None = None

    def start(self) -> None:
        with opening(self._store):
            self._server = ringlet.Server(":memory:", settings=SETTINGS).start()
        self.port = self._server.port

    def kill(self) -> None:
        server, self._server = self._server, None
        if server is not None:
            self._store = self._store.cut_power()
            server.stop(grace=0)
