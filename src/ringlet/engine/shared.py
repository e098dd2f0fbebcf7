"""One engine per folder and process, shared by its sessions and servers.

A folder can be opened only once, so everyone who names it gets the same engine. Whoever uses the engine holds
`lock`. Each `:memory:` is a database of its own.
"""

import contextlib
import os
import threading
from typing import Final

from ringlet.engine.engine import Engine
from ringlet.errors import ConfigurationException, StorageError
from ringlet.settings import Settings

MEMORY: Final = ":memory:"


class EngineLock:
    """A re-entrant lock that refuses a forked child, whose copy of the engine would damage the parent's folder."""

    __slots__ = ("_lock", "_process", "release")

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._process = _process
        self.release = self._lock.release

    @property
    def forked(self) -> bool:
        return self._process is not _process

    def acquire(self) -> None:
        if self._process is not _process:
            raise StorageError("This database was opened before a fork, and only the parent process can use it")
        self._lock.acquire()

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()


class SharedEngine:
    """Each `open_engine` or `retain` is paired with one `release`. The last one closes the engine."""

    def __init__(self, engine: Engine, folder: str | None) -> None:
        self.engine = engine
        self.lock = EngineLock()
        self._folder = folder
        self._users = 1

    def retain(self) -> "SharedEngine":
        with _registry_lock:
            if self._users == 0:
                raise StorageError("This database is closed")
            self._users += 1
        return self

    def announce(self, address: str | None) -> None:
        """Tells other processes, which cannot open the folder, the `host:port` of a server to use instead."""
        if self._folder is None:
            return
        from ringlet.kv.rocks import RocksStore

        if isinstance(self.engine.store, RocksStore):
            with contextlib.suppress(OSError):  # only a hint, so a full disk must not stop the server
                self.engine.store.folder.announce(address)

    def release(self) -> None:
        if self.lock.forked:
            return
        with _registry_lock:
            self._users -= 1
            if self._users != 0:
                return
            if self._folder is not None:
                del _by_folder[self._folder]
            with self.lock:
                self.engine.close()


_by_folder: Final[dict[str, SharedEngine]] = {}
_registry_lock = threading.RLock()
#: Replaced in a forked child. Comparing it is cheaper than asking the system for the process id.
_process = object()


def open_engine(
    target: "str | os.PathLike[str]", settings: Settings | None = None, kind: type[Engine] = Engine
) -> SharedEngine:
    """A folder that is already open keeps its kind of engine, and with `settings` None the settings that it has."""
    target = os.fspath(target)
    if target == MEMORY:
        return SharedEngine(kind(MEMORY, settings), None)
    folder = os.path.normcase(os.path.realpath(target))
    with _registry_lock:
        shared = _by_folder.get(folder)
        if shared is None:
            shared = _by_folder[folder] = SharedEngine(kind(target, settings), folder)
            return shared
        if shared.lock.forked:
            raise StorageError(f"{target} was opened before a fork, and only the parent process can use it")
        if settings is not None:
            _require_same(target, shared.engine.settings, settings)
        return shared.retain()


def _require_same(target: str, current: Settings, wanted: Settings) -> None:
    for name in Settings.__struct_fields__:
        if getattr(current, name) != getattr(wanted, name):
            raise ConfigurationException(
                f"{target} is already open in this process with {name}={getattr(current, name)!r}, "
                f"so it cannot be opened with {name}={getattr(wanted, name)!r}"
            )


def _after_fork() -> None:
    global _process, _registry_lock
    _process = object()
    _registry_lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
