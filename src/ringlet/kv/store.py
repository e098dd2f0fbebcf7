"""What a store must do. One thread at a time uses it."""

from collections.abc import Mapping
from typing import Final

Entry = tuple[bytes, bytes]
_NEXT_BYTE: Final = [bytes((byte,)) for byte in range(1, 256)]


class Store:
    """Failures are raised as `StorageError`. Keys that start with five FF bytes are the store's own."""

    #: How many bytes of recent values are worth keeping in front of the store.
    cache_budget: int = 0
    #: The data folder, if there is one. Other layers may keep files there that they can make again.
    path: str | None = None

    def get(self, key: bytes) -> bytes | None:
        raise NotImplementedError

    def get_many(self, keys: list[bytes]) -> list[bytes | None]:
        return list(map(self.get, keys))

    def scan(self, start: bytes, end: bytes, limit: int, reverse: bool = False) -> list[Entry]:
        """The first `limit` entries with `start <= key < end`, or in `reverse` the last ones, last first."""
        raise NotImplementedError

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        """Applies all changes or, even through a crash, none. None deletes a key."""
        raise NotImplementedError

    def clear(self, start: bytes, end: bytes) -> None:
        """Deletes a range, in a time that hardly depends on its size."""
        raise NotImplementedError

    def sync(self) -> None:
        """Makes everything written so far durable."""

    def reclaim(self) -> None:
        """A hint that the store is idle and may give back the space of what was deleted."""

    def serve_backup(self) -> None:
        """Starts a checkpoint, if a backup is waiting for one."""

    def close(self) -> None:
        pass


def successor(prefix: bytes) -> bytes:
    """The least key above all that start with `prefix`, which must hold a byte other than FF."""
    stem = prefix.rstrip(b"\xff")
    return stem[:-1] + _NEXT_BYTE[stem[-1]]
