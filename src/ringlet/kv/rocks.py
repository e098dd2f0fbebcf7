"""The store behind a folder: RocksDB, through `rocksdict`, which raises plain `Exception`s."""

import contextlib
import os
import threading
from collections.abc import Mapping
from itertools import islice
from time import perf_counter
from typing import Any, Final, cast

import rocksdict

from ringlet.errors import StorageError
from ringlet.kv.folder import FAILURE, Folder
from ringlet.kv.gaps import Gaps
from ringlet.kv.ledger import MARKS, latest_write, mark
from ringlet.kv.store import Entry, Store

_MIB: Final = 1024 * 1024
_SLOW_SEEK_SECONDS: Final = 100e-6
_SECONDS_PER_ENTRY: Final = 2e-6
# Every read consults the range markers, so a range this small is deleted key by key.
_SMALL_RANGE: Final = 1000
_FEW_VALUES: Final = 32
_FEW_MARKERS: Final = 64
_DELETES_WORTH_COMPACTING: Final = 10_000


def _options(create: bool = False) -> rocksdict.Options:
    blocks = rocksdict.BlockBasedOptions()
    blocks.set_bloom_filter(10, False)
    blocks.set_block_cache(rocksdict.Cache(256 * _MIB))
    blocks.set_data_block_index_type(rocksdict.DataBlockIndexType.binary_and_hash())
    options = rocksdict.Options(raw_mode=True)
    options.create_if_missing(create)
    options.set_block_based_table_factory(blocks)
    options.set_write_buffer_size(32 * _MIB)
    options.set_memtable_prefix_bloom_ratio(0.05)
    options.set_memtable_whole_key_filtering(True)
    options.set_compression_type(rocksdict.DBCompressionType.lz4())
    # Rows at rest take a quarter less space this way. A block that is not in the cache then costs 8 µs more to read.
    options.set_bottommost_compression_type(rocksdict.DBCompressionType.zstd())
    options.set_bottommost_compression_options(-14, 1, 0, 0, True)  # the defaults, but for level 1
    options.add_compact_on_deletion_collector_factory(10_000, 5_000, 0.5)
    # A torn last record was never acknowledged. Damage anywhere else must refuse to open.
    options.set_wal_recovery_mode(rocksdict.DBRecoveryMode.tolerate_corrupted_tail_records())
    options.set_keep_log_file_num(2)
    options.set_max_log_file_size(_MIB)
    # With any limit, opening loads the indexes of only 16 files, so it takes about as long at any size.
    options.set_max_open_files(4096)
    options.set_target_file_size_base(32 * _MIB)
    options.set_skip_stats_update_on_db_open(True)
    options.set_max_file_opening_threads(2)
    return options


def _open(path: str, options: rocksdict.Options, access: rocksdict.AccessType) -> rocksdict.Rdict:
    # Unless the column family is named, rocksdict gives an existing one its stored options, and a cache of 8 MiB.
    return rocksdict.Rdict(path, options, {"default": options}, access)


class RocksStore(Store):
    cache_budget = 64 * _MIB

    def __init__(self, path: str) -> None:
        self.folder = Folder(path)
        self.path = self.folder.path
        try:
            #: The number of the latest write.
            self._written = 1 if self.folder.is_new else self._inspect()
            self._db = _open(self.folder.store_path, _options(self.folder.is_new), rocksdict.AccessType.read_write())
            if self.folder.is_new:
                self._db.put(mark(0), b"")
                self._db.put(mark(self._written), b"")
                self._db.flush_wal(True)
                self.folder.finish_creating()
        except Exception as error:
            self.folder.close()
            raise self._failure("open", error) from None
        self._gaps = Gaps()
        self._bounded = rocksdict.ReadOptions()
        self._hasty = rocksdict.ReadOptions()
        self._hasty.set_max_skippable_internal_keys(_FEW_MARKERS)
        self._deletes = 0
        self._cleared: list[tuple[bytes | None, bytes | None]] = []
        self._compaction: threading.Thread | None = None
        self._checkpointing: threading.Thread | None = None

    def _inspect(self) -> int:
        """Looks without writing: opened for writing, RocksDB deletes the files that a damaged manifest omits."""
        if not os.path.isfile(os.path.join(self.folder.store_path, "CURRENT")):
            raise ValueError(f"it is damaged: {os.path.join('store', 'CURRENT')} is missing")
        options = _options()
        options.set_max_open_files(20)  # so that it loads next to no indexes
        reader = _open(self.folder.store_path, options, rocksdict.AccessType.read_only())
        cursor = reader.iter()
        try:
            marks = [key for key, _ in _take(cursor, MARKS, 3)]
        finally:
            del cursor, reader  # a traceback would keep the files open
        return latest_write(marks, self.folder.synced.read())

    def get(self, key: bytes) -> bytes | None:
        try:
            return self._db.get(key)
        except Exception as error:
            raise self._failure("read", error) from None

    def get_many(self, keys: list[bytes]) -> list[bytes | None]:
        try:
            return cast("list[bytes | None]", self._db.get(cast("Any", keys)))
        except Exception as error:
            raise self._failure("read", error) from None

    def scan(self, start: bytes, end: bytes, limit: int, reverse: bool = False) -> list[Entry]:
        start, end = self._gaps.narrow(start, end)
        if start >= end or not limit:
            return []
        began = perf_counter()
        try:
            entries = [] if reverse else self._skim(start, end, limit)
            if len(entries) < limit:
                # The bound keeps a scan from running on over other keys' delete markers. It has no counterpart at
                # the start, because `set_iterate_lower_bound` sets the upper bound in rocksdict 0.3.
                self._bounded.set_iterate_upper_bound(end)
                rest = entries[-1][0] + b"\0" if entries else start
                entries += _take(self._db.iter(self._bounded), rest, limit - len(entries), reverse)
        except Exception as error:
            raise self._failure("read", error) from None
        excess = perf_counter() - began - _SECONDS_PER_ENTRY * len(entries)
        if excess > _SLOW_SEEK_SECONDS:
            self._note_gaps(start, end, sorted([key for key, _ in entries]), len(entries) < limit, reverse, excess)
        return entries

    def _skim(self, start: bytes, end: bytes, limit: int) -> list[Entry]:
        """Takes 30% less time than a cursor, but may stop short: at damage, about which it is silent, or at markers.

        It steps once more after its last entry, which is why it must not cross many of them.
        """
        self._hasty.set_iterate_upper_bound(end)
        items: Any = self._db.items(False, start, self._hasty)
        return list(islice(items, limit))

    def _note_gaps(self, start: bytes, end: bytes, keys: list[bytes], whole: bool, reverse: bool, cost: float) -> None:
        if whole or not reverse:
            self._gaps.add(start, keys[0] if keys else end, cost)
        if keys and (whole or reverse):
            self._gaps.add(keys[-1] + b"\0", end, cost)

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        batch = rocksdict.WriteBatch(raw_mode=True)
        added = []
        for key in sorted(changes):
            value = changes[key]
            if value is None:
                batch.delete(key)
            else:
                batch.put(key, value)
                added.append(key)
        self._deletes += len(changes) - len(added)
        self._gaps.fill(added)
        self._apply(batch)

    def _apply(self, batch: rocksdict.WriteBatch) -> None:
        batch.delete(mark(self._written))
        batch.put(mark(self._written + 1), b"")
        try:
            self._db.write(batch)
        except Exception as error:
            raise self._failure("write", error) from None
        self._written += 1

    def clear(self, start: bytes, end: bytes) -> None:
        keys: list[bytes] = []
        while len(keys) < _SMALL_RANGE:
            entries = self.scan(keys[-1] + b"\0" if keys else start, end, _FEW_VALUES)
            keys += [key for key, _ in entries]
            if len(entries) < _FEW_VALUES:
                self.write(dict.fromkeys(keys))
                return
        batch = rocksdict.WriteBatch(raw_mode=True)
        batch.delete_range(start, end)
        self._apply(batch)
        self._cleared.append((start, end))

    def sync(self) -> None:
        try:
            self._db.flush_wal(True)
        except Exception as error:
            raise self._failure("sync", error) from None
        self.folder.synced.write(self._written)

    def verify(self) -> None:
        """Reads everything, so that any damage is raised."""
        try:
            cursor = self._db.iter()
            cursor.seek_to_first()
            while cursor.valid():
                cursor.next()
            cursor.status()
        except Exception as error:
            raise self._failure("read", error) from None
        self.sync()

    def serve_backup(self) -> None:
        if self._checkpointing is not None and self._checkpointing.is_alive():
            return
        if path := self.folder.take_checkpoint_request():
            self._checkpointing = threading.Thread(target=self._checkpoint, args=(path,), daemon=True)
            self._checkpointing.start()

    def _checkpoint(self, path: str) -> None:
        try:
            # A checkpoint flushes too, but holds the GIL while it does.
            self._db.flush(True)
            rocksdict.Checkpoint(self._db).create_checkpoint(path)
        except Exception as error:
            with contextlib.suppress(OSError), open(path + FAILURE, "w", encoding="utf-8") as file:
                file.write(str(self._failure("make a checkpoint of", error)))

    def reclaim(self) -> None:
        if self._compaction is not None and self._compaction.is_alive():
            return
        keys = self._db.property_int_value("rocksdb.estimate-num-keys") or 0
        if self._deletes >= max(_DELETES_WORTH_COMPACTING, keys // 4):
            self._deletes = 0
            self._cleared = [(None, None)]
        if self._cleared:
            self._compaction = threading.Thread(target=self._db.compact_range, args=self._cleared.pop(), daemon=True)
            self._compaction.start()

    def close(self) -> None:
        for thread in (self._compaction, self._checkpointing):
            if thread is not None:
                thread.join()
        # Closing flushes the memtable, which may fail on a full disk. The log already holds what was acknowledged.
        with contextlib.suppress(Exception):
            self._db.close()
        self.folder.close()

    def _failure(self, action: str, error: Exception) -> StorageError:
        return StorageError(f"Cannot {action} the data folder {self.folder.path}: {error}")


def _take(cursor: rocksdict.RdictIter, start: bytes, limit: int, reverse: bool = False) -> list[Entry]:
    """Entries from `start` up to the cursor's bound, or in `reverse` down from there."""
    if reverse:
        cursor.seek_to_last()
    else:
        cursor.seek(start)
    entries: list[Any] = []
    found: Any
    while (found := cursor.key()) is not None and found >= start:
        entries.append((found, cursor.value()))
        # A step after the last entry might cross many delete markers.
        if len(entries) == limit or (reverse and found == start):
            return entries
        if reverse:
            cursor.prev()
        else:
            cursor.next()
    # A damaged block also ends the cursor; only this tells the two apart.
    cursor.status()
    return entries
