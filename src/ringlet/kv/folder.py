"""A data folder: who holds it, and which format it has.

    format    "ringlet " and the format version; named format.new until the store has been created
    lock      locked by the process that has the folder open
    server    where that process listens, if it is a server
    store/    RocksDB's files
    synced    how many writes the store must hold (`ledger`)
    backup*   the traces of a backup in progress (`backup`)

The lock is taken before RocksDB is opened, because RocksDB changes files even when it fails to open.
"""

import contextlib
import os
import sys
from typing import Final

from ringlet.errors import StorageError
from ringlet.kv.ledger import SyncedFile

FORMAT_VERSION: Final = 1
_FORMAT: Final = f"ringlet {FORMAT_VERSION}\n".encode()
_IN_EMPTY_FOLDER: Final = frozenset(("lock", "lost+found"))
_AFTER_UNFINISHED_START: Final = _IN_EMPTY_FOLDER | {"format.new", "store", "synced"}
#: A file of this ending asks whoever holds the folder for a checkpoint, named as the file is without it.
REQUEST: Final = ".request"
#: A file of this ending says why there is no such checkpoint.
FAILURE: Final = ".failure"


class FolderInUse(StorageError):
    """Another process has the folder open."""


class Folder:
    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self.store_path = self._file("store")
        try:
            os.makedirs(self.path, mode=0o700, exist_ok=True)
            self._check_format()
            with contextlib.ExitStack() as undo:
                undo.callback(os.close, self._take_lock())
                self.announce(None)
                #: The store is yet to be created, after which `finish_creating` is due.
                self.is_new = not os.path.exists(self._file("format"))
                if self.is_new:
                    self._begin_creating()
                self.synced = undo.enter_context(contextlib.closing(SyncedFile(self._file("synced"))))
                self._held = undo.pop_all()
        except OSError as error:
            raise StorageError(f"Cannot open the data folder {self.path}: {error.strerror}") from error

    def announce(self, address: str | None) -> None:
        """Leaves a server's `host:port` for whoever finds the folder locked."""
        if address is not None:
            with open(self._file("server"), "w", encoding="utf-8") as file:
                file.write(address)
        elif os.path.exists(self._file("server")):
            os.remove(self._file("server"))

    def finish_creating(self) -> None:
        os.replace(self._file("format.new"), self._file("format"))
        sync_directory(self.path)
        with contextlib.suppress(PermissionError):  # a parent that may be entered but not read
            sync_directory(os.path.dirname(self.path))

    def take_checkpoint_request(self) -> str | None:
        """Where a backup would like a checkpoint."""
        with contextlib.suppress(OSError):
            for name in os.listdir(self.path):
                if name.startswith("backup-") and name.endswith(REQUEST):
                    os.remove(self._file(name))
                    return self._file(name.removesuffix(REQUEST))
        return None

    def close(self) -> None:
        self._held.close()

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
        if found is None and names - (_AFTER_UNFINISHED_START if "format.new" in names else _IN_EMPTY_FOLDER):
            raise StorageError(f"{self.path} holds other files and is not a Ringlet data folder; name an empty one")
        if found is not None and found != _FORMAT:
            raise StorageError(
                f"The data folder {self.path} has the format {found.decode(errors='replace').strip()!r}, "
                f"and this release reads only 'ringlet {FORMAT_VERSION}'"
            )

    def _take_lock(self) -> int:
        descriptor = lock_file(self._file("lock"))
        if descriptor is not None:
            return descriptor
        address = self._read("server")
        if address:
            advice = f"by a running server; connect to it with the target cql://{address.decode(errors='replace')}"
        else:
            advice = "by another process; close that one first, or share the folder through `ringlet serve`"
        raise FolderInUse(f"The data folder {self.path} is in use {advice}")

    def _begin_creating(self) -> None:
        os.chmod(self.path, 0o700)
        with open(self._file("format.new"), "wb") as file:
            file.write(_FORMAT)
            file.flush()
            os.fsync(file.fileno())
        sync_directory(self.path)
        if os.path.exists(self.store_path):
            import shutil

            shutil.rmtree(self.store_path)  # no client has ever used it
        os.mkdir(self.store_path, 0o700)


def lock_file(path: str) -> int | None:
    """A descriptor that holds the lock until it is closed, or None if someone else holds it."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        _lock_exclusively(descriptor)
    except (BlockingIOError, PermissionError):
        os.close(descriptor)
        return None
    return descriptor


if sys.platform == "win32":
    import msvcrt

    def _lock_exclusively(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def sync_directory(path: str) -> None:
        """Windows cannot open a directory; NTFS journals its entries."""

else:
    import fcntl

    def _lock_exclusively(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def sync_directory(path: str) -> None:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
