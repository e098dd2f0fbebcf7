"""A data folder: who holds it, and which format it has.

    format   "ringlet " and the format version
    lock     locked by the process that has the folder open
    server   where that process listens, if it is a server
    store/   RocksDB's files

The lock is taken before RocksDB is opened, because RocksDB changes files even when it fails to open.
"""

import os
import sys
from typing import Final

from ringlet.errors import StorageError

FORMAT_VERSION: Final = 1
_FORMAT: Final = f"ringlet {FORMAT_VERSION}\n".encode()
# What a new folder may already hold: a first start that was cut short, or a fresh file system.
_HARMLESS: Final = frozenset(("lock", "format.new", "lost+found"))


class FolderInUse(StorageError):
    """Another process has the folder open."""


class Folder:
    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self.store_path = self._file("store")
        try:
            os.makedirs(self.path, mode=0o700, exist_ok=True)
            self._check_format()
            self._lock = self._take_lock()
            self.announce(None)
            if not os.path.exists(self._file("format")):
                self._create()
        except OSError as error:
            raise StorageError(f"Cannot open the data folder {self.path}: {error.strerror}") from error

    def announce(self, address: str | None) -> None:
        """Leaves a server's `host:port` for whoever finds the folder locked."""
        if address is not None:
            with open(self._file("server"), "w", encoding="utf-8") as file:
                file.write(address)
        elif os.path.exists(self._file("server")):
            os.remove(self._file("server"))

    def close(self) -> None:
        os.close(self._lock)

    def _file(self, name: str) -> str:
        return os.path.join(self.path, name)

    def _read(self, name: str) -> bytes | None:
        try:
            with open(self._file(name), "rb") as file:
                return file.read(256)
        except FileNotFoundError:
            return None

    def _check_format(self) -> None:
        names = {name for name in os.listdir(self.path) if not name.startswith(".")}
        found = self._read("format")
        if found is None and names - _HARMLESS:
            raise StorageError(f"{self.path} holds other files and is not a Ringlet data folder; name an empty one")
        if found is not None and found != _FORMAT:
            raise StorageError(
                f"The data folder {self.path} has the format {found.decode(errors='replace').strip()!r}, "
                f"and this release reads only 'ringlet {FORMAT_VERSION}'"
            )

    def _take_lock(self) -> int:
        descriptor = os.open(self._file("lock"), os.O_RDWR | os.O_CREAT, 0o600)
        try:
            _lock_exclusively(descriptor)
        except (BlockingIOError, PermissionError):
            os.close(descriptor)
            address = self._read("server")
            if address:
                advice = f"by a running server; connect to it with the target cql://{address.decode()}"
            else:
                advice = "by another process; close that one first, or share the folder through `ringlet serve`"
            raise FolderInUse(f"The data folder {self.path} is in use {advice}") from None
        return descriptor

    def _create(self) -> None:
        os.chmod(self.path, 0o700)
        with open(self._file("format.new"), "wb") as file:
            file.write(_FORMAT)
            file.flush()
            os.fsync(file.fileno())
        os.replace(self._file("format.new"), self._file("format"))
        os.mkdir(self.store_path, 0o700)
        _sync_directory(self.path)
        _sync_directory(os.path.dirname(self.path))


if sys.platform == "win32":
    import msvcrt

    def _lock_exclusively(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _sync_directory(path: str) -> None:
        """Windows cannot open a directory; NTFS journals its entries."""

else:
    import fcntl

    def _lock_exclusively(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_directory(path: str) -> None:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
