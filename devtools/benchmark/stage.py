"""The servers of a run, and the table that they hold.

Each holds one table at a time, so that no table is measured beside the compactions or the cached pages of another.
A reference runs for each commit log mode. They drop their table and load the next, and so keep their compiled code.
Ringlet loads on one core, so its tables are loaded beforehand, several at once, and each build starts on a copy.
"""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from devtools.benchmark.servers import DEFAULT_MODE, DURABLE_MODES, KEYSPACE, ReferenceServer, RingletServer, Server
from devtools.benchmark.tables import Table
from devtools.benchmark.warming import Compiler


class Stage(contextlib.ExitStack):
    def __init__(self, builds: Mapping[str, str], references: bool, parent: Path | None, profile: Path | None) -> None:
        """`builds` are Python interpreters, by the name of the Ringlet that they have."""
        super().__init__()
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="benchmark-", dir=parent))).resolve()
        self._pool = self.enter_context(ThreadPoolExecutor(os.cpu_count()))
        self._originals: dict[str, Future[RingletServer]] = {}
        self.builds = [RingletServer(self._folder / name, profile, python, name) for name, python in builds.items()]
        modes = (DEFAULT_MODE, *DURABLE_MODES) if references else ()
        self.references = [ReferenceServer(self._folder / mode, mode) for mode in modes]
        self.servers: list[Server] = [*self.builds, *self.references]
        for server in self.servers:
            self.callback(server.stop)

    def preload(self, tables: Iterable[Table]) -> None:
        """A load that fails does so when its table is asked for."""
        distinct = {table.name: table for table in tables if self.builds and not table.timed}
        for table in sorted(distinct.values(), key=lambda table: -table.rows):
            loader = RingletServer(self._folder / table.name, python=self.builds[-1].python)
            self.callback(loader.stop)
            self._originals[table.name] = self._pool.submit(_load_and_stop, table, loader)
        self.callback(self._pool.shutdown, wait=False, cancel_futures=True)
        wait(self._originals.values())

    def give(self, server: Server, table: Table) -> None:
        """Replaces the table that the server holds, and leaves it running."""
        if isinstance(server, ReferenceServer):
            server.be_ready(table.reference_settings)
            server.loaded.clear()
            server.run(f"DROP KEYSPACE IF EXISTS {KEYSPACE}")
        elif table.timed:
            server.start_afresh()
        else:
            original = self._originals[table.name].result()
            server.start_afresh(original.folder)
            server.loaded.update(original.loaded)
        with Compiler(server).favoured():
            table.load(server)
        if hasattr(os, "sync"):
            os.sync()  # or the copy would reach the disk during a timed sync

    def empty(self, server: Server) -> None:
        server.stop()
        server.loaded.clear()
        shutil.rmtree(server.folder, ignore_errors=True)


def _load_and_stop(table: Table, loader: RingletServer) -> RingletServer:
    try:
        loader.start()
        table.load(loader)
    finally:
        loader.stop()
    return loader
