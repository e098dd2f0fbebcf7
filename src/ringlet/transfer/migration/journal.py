"""The file by which a migration resumes.

It names each destination table before the first write to it, which is what later allows the table to hold data.
It also lists the ranges that are done. That list may lag: a range can always be copied again.
"""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ringlet.transfer.migration.sides import MigrationError


class PartRecord(msgspec.Struct, forbid_unknown_fields=True):
    #: The id of the destination's table.
    table_id: str
    range_count: int
    done: set[int]


class _Contents(msgspec.Struct, forbid_unknown_fields=True):
    #: The source, the destination and the options that decide which rows end up there.
    migration: str
    parts: dict[str, PartRecord]


class Journal:
    """With no path, nothing is kept."""

    def __init__(self, path: Path | None, migration: str) -> None:
        self.path = path
        self._contents = _Contents(migration, {})
        if path is not None and path.exists():
            try:
                self._contents = msgspec.json.decode(path.read_bytes(), type=_Contents)
            except (OSError, msgspec.DecodeError) as error:
                raise MigrationError(f"{path} is not the state of a migration: {error}") from None
            if self._contents.migration != migration:
                raise MigrationError(f"{path} is the state of another migration: {self._contents.migration}")
        self.parts = self._contents.parts

    def save(self) -> None:
        if self.path is None or not self.parts:
            return
        new = self.path.with_name(self.path.name + ".new")
        try:
            with new.open("wb") as file:
                file.write(msgspec.json.encode(self._contents))
                file.flush()
                os.fsync(file.fileno())
            new.replace(self.path)
        except OSError as error:
            raise MigrationError(f"Cannot write {self.path}: {error.strerror}; name another with --state") from None

    def forget(self, names: Iterable[str]) -> None:
        """The file goes with its last part. Until then it serves a run for other keyspaces that has yet to end."""
        for name in names:
            del self.parts[name]
        self.save()
        if self.path is not None and not self.parts:
            self.path.unlink(missing_ok=True)
