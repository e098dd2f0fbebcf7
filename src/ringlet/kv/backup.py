"""Copying a data folder, also while another process writes to it.

Only the process that holds a folder can make a RocksDB checkpoint of it. A backup asks for one by leaving a file in
the folder, so whoever may write there may back it up, and no client of a server can. The checkpoint is a set of hard
links inside the folder; copying and checking it is the backup's own work. A folder that nobody holds is copied as it
is, under its lock.

The copy is made under a temporary name, read back in full, and only then given its own.
"""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from ringlet.errors import StorageError
from ringlet.kv.folder import FAILURE, REQUEST, Folder, FolderInUse, lock_file, sync_directory
from ringlet.kv.rocks import RocksStore

#: Seconds to wait for the checkpoint. The folder's holder looks for requests about once a second.
PATIENCE: Final = 120.0
_POLL_INTERVAL: Final = 0.02


def back_up(folder: "str | os.PathLike[str]", destination: "str | os.PathLike[str]") -> None:
    """Makes `destination` a data folder with every write acknowledged before the call, or raises `StorageError`."""
    source, target = Path(folder).resolve(), Path(destination).absolute()
    try:
        if not (source / "format").is_file():
            raise StorageError(f"{source} is not a Ringlet data folder")
        if os.path.lexists(target):
            raise StorageError(f"{target} exists already; a backup never overwrites anything")
        if target.resolve().is_relative_to(source):
            raise StorageError("A backup cannot be kept inside the folder that it copies")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{target.name}.partial-", dir=target.parent) as scratch:
            copy = Path(scratch, "copy")
            (copy / "store").mkdir(0o700, parents=True)
            copy.chmod(0o700)
            with _only_backup(source), _still_files(source) as files:
                for file in files:
                    _copy(file, copy / ("" if file.parent == source else "store") / file.name)
            _verify(copy)
            sync_directory(str(copy / "store"))
            sync_directory(str(copy))
            copy.rename(target)
        sync_directory(str(target.parent))
    except OSError as error:
        raise StorageError(f"Cannot back up {source} to {target}: {error}") from error


@contextlib.contextmanager
def _only_backup(source: Path) -> Iterator[None]:
    lock = lock_file(str(source / "backup.lock"))
    if lock is None:
        raise StorageError(f"Another backup of {source} is in progress")
    try:
        _remove_checkpoints(source)  # those of a backup that was killed
        yield
    finally:
        _remove_checkpoints(source)
        os.close(lock)


def _remove_checkpoints(source: Path) -> None:
    for path in source.glob("backup-*"):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            with contextlib.suppress(OSError):
                path.unlink()


@contextlib.contextmanager
def _still_files(source: Path) -> Iterator[list[Path]]:
    """The files to copy, which do not change meanwhile."""
    checkpoint = source / f"backup-{os.urandom(8).hex()}"
    deadline = None
    while not checkpoint.exists():
        try:
            folder = Folder(str(source))
        except FolderInUse:
            if deadline is None:
                deadline = time.monotonic() + PATIENCE
                checkpoint.with_suffix(REQUEST).touch()
            _pause(checkpoint, deadline)
            continue
        with contextlib.closing(folder):
            yield [source / "format", source / "synced", *Path(folder.store_path).iterdir()]
        return
    yield [source / "format", *checkpoint.iterdir()]


def _pause(checkpoint: Path, deadline: float) -> None:
    time.sleep(_POLL_INTERVAL)
    failure = checkpoint.with_suffix(FAILURE)
    if failure.exists() and (reason := failure.read_text("utf-8")):
        raise StorageError(reason)
    if time.monotonic() > deadline:
        raise StorageError(f"The process that holds {checkpoint.parent} has made no checkpoint in {PATIENCE:g} s")


def _copy(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    with target.open("r+b") as file:
        os.fsync(file.fileno())


def _verify(copy: Path) -> None:
    try:
        with contextlib.closing(RocksStore(str(copy))) as store:
            store.verify()
    except StorageError as error:
        raise StorageError(f"No backup was made, because the copy cannot be read back. {error}") from None
