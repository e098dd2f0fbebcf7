"""Atomic statements and group commit, on top of a store.

A change passes three stages. It is *staged* while its statement runs, and can be discarded. Once accepted it
is *pending*, with the rest of its group. The group reaches the store in one write, at `commit` or
earlier if a scan has to see it, and `commit` makes it durable with one sync. Reads see all three stages.

After a failed write or sync nobody knows what is on disk, so the journal refuses everything from then on.
"""

from bisect import bisect_left, insort
from collections.abc import Callable
from itertools import islice
from typing import Final

from ringlet.errors import StorageError
from ringlet.kv.store import Entry, Store

_ENTRY_OVERHEAD: Final = 160
_WORTH_SORTING: Final = 256


class Journal:
    def __init__(self, store: Store) -> None:
        self.store = store
        #: Writers put their changes here; None deletes a key. They never take a key out again.
        self.staged: dict[bytes, bytes | None] = {}
        self.dirty = False
        self.failure: StorageError | None = None
        #: Gives entries that must reach the store in the same write as the group.
        self.riders: Callable[[], dict[bytes, bytes]] = dict
        self._pending: dict[bytes, bytes | None] = {}
        self._fetched: dict[bytes, bytes | None] = {}
        # The keys that were staged at the last scan, in order.
        self._staged_keys: list[bytes] = []
        self._measured_keys = self._measured_bytes = 0
        self._cache: dict[bytes, bytes] = {}
        self._cache_room = store.cache_budget

    def get(self, key: bytes) -> bytes | None:
        if key in self.staged:
            return self.staged[key]
        if key in self._pending:
            return self._pending[key]
        if key in self._fetched:
            return self._fetched[key]
        return self.store.get(key)

    def prefetch(self, keys: list[bytes]) -> None:
        """Reads at once what the running statement will `get`, which is faster."""
        keys = [key for key in keys if key not in self._pending]
        self._fetched = dict(zip(keys, self.store.get_many(keys), strict=True))

    def get_cached(self, key: bytes) -> bytes | None:
        """`get` for a key that is likely to be asked for again."""
        if self.staged:
            return self.get(key)
        value = self._cache.get(key)
        if value is None and (value := self.get(key)) is not None:
            self._cache_room -= len(key) + len(value) + _ENTRY_OVERHEAD
            if self._cache_room > 0:
                self._cache[key] = value
            else:
                self.forget()
        return value

    def entries_cached(self, keys: list[bytes]) -> list[Entry]:
        """`get_cached` for those of several keys that have a value."""
        return [(key, value) for key in keys if (value := self.get_cached(key)) is not None]

    def scan(self, start: bytes, end: bytes, limit: int, reverse: bool = False) -> list[Entry]:
        if self._pending:
            self.flush()
        staged = self._staged_within(start, end, limit, reverse) if self.staged else None
        if not staged:
            return self.store.scan(start, end, limit, reverse)
        merged = dict(self.store.scan(start, end, limit + len(staged), reverse)) | staged
        return sorted([(key, value) for key, value in merged.items() if value is not None], reverse=reverse)[:limit]

    def _staged_within(self, start: bytes, end: bytes, limit: int, reverse: bool) -> dict[bytes, bytes | None]:
        """The staged changes in a range, as far as the first `limit` values. A batch may scan for each statement."""
        keys = self._staged_keys
        fresh = list(islice(reversed(self.staged), len(self.staged) - len(keys)))
        if len(fresh) > _WORTH_SORTING:
            keys += fresh
            keys.sort()
        else:
            for key in fresh:
                insort(keys, key)
        positions = range(bisect_left(keys, start), bisect_left(keys, end))
        found: dict[bytes, bytes | None] = {}
        for position in reversed(positions) if reverse else positions:
            if not limit:
                break
            value = found[keys[position]] = self.staged[keys[position]]
            limit -= value is not None
        # What was staged and then deleted again would otherwise lie in the way of every later scan.
        for key in [key for key, value in found.items() if value is None and self.store.get(key) is None]:
            del self.staged[key], keys[bisect_left(keys, key)]
            self._measured_keys = max(self._measured_keys - 1, 0)
        return found

    def staged_size(self) -> int:
        """The bytes of the staged changes, each counted as it was when first seen here."""
        for key, value in islice(reversed(self.staged.items()), len(self.staged) - self._measured_keys):
            self._measured_bytes += len(key) + len(value or b"")
        self._measured_keys = len(self.staged)
        return self._measured_bytes

    def accept(self) -> None:
        """Lets the staged changes join the group."""
        if self.staged:
            if self._cache:
                for key in self.staged:
                    self._cache.pop(key, None)
            self.dirty = True
            self._pending.update(self.staged)
        self.discard()

    def discard(self) -> None:
        self._staged_keys.clear()
        self._measured_keys = self._measured_bytes = 0
        self.staged.clear()
        self._fetched.clear()

    def clear(self, start: bytes, end: bytes) -> None:
        """Deletes a range at once, outside any statement."""
        self.flush()
        self.forget()
        self.dirty = True
        try:
            self.store.clear(start, end)
        except StorageError as error:
            raise self.fail(error) from None

    def flush(self) -> None:
        if self.failure is not None:
            raise self.failure.with_traceback(None)
        if self._pending:
            self._pending.update(self.riders())
            try:
                self.store.write(self._pending)
            except StorageError as error:
                raise self.fail(error) from None
            self._pending.clear()

    def commit(self) -> None:
        self.flush()
        if self.dirty:
            try:
                self.store.sync()
            except StorageError as error:
                raise self.fail(error) from None
            self.dirty = False

    def forget(self) -> None:
        """Empties the cache, as when the store has changed underneath."""
        self._cache.clear()
        self._fetched.clear()
        self._cache_room = self.store.cache_budget

    def fail(self, error: StorageError) -> StorageError:
        self.failure = StorageError(f"{error}. Nothing more is accepted until the database is opened again")
        return self.failure
