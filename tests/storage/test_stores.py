"""Both stores, and the journal on top, against a plain dict."""

import random

import pytest

from ringlet.errors import StorageError
from ringlet.kv import rocks
from ringlet.kv.journal import Journal
from ringlet.kv.memory import MemoryStore


@pytest.fixture(params=["memory", "folder"])
def store(request, tmp_path, monkeypatch):
    # Every seek counts as slow, so that the gaps are always in play.
    monkeypatch.setattr(rocks, "_SLOW_SEEK_SECONDS", -1)
    store = MemoryStore() if request.param == "memory" else rocks.RocksStore(str(tmp_path / "data"))
    yield store
    store.close()


def random_key(rng):
    return rng.randrange(4000).to_bytes(2, "big") + rng.choice([b"", b"\0", b"\xff"])


def expected_scan(model, start, end, limit, reverse):
    return sorted(((key, value) for key, value in model.items() if start <= key < end), reverse=reverse)[:limit]


def test_journal_shows_what_a_dict_would(store):
    rng = random.Random(1)
    journal, accepted = Journal(store), {}
    for step in range(300):
        changes = {random_key(rng): rng.choice([None, b"", rng.randbytes(3)]) for _ in range(rng.choice([1, 5, 200]))}
        journal.staged.update(changes)
        seen = {key: value for key, value in (accepted | changes).items() if value is not None}
        probes = [*list(changes)[:3], random_key(rng)]
        assert [journal.get_cached(key) for key in probes] == [seen.get(key) for key in probes]
        scan = (*sorted([random_key(rng), random_key(rng)]), rng.choice([1, 7, 900]), rng.random() < 0.5)
        assert journal.scan(*scan) == expected_scan(seen, *scan)
        if rng.random() < 0.2:
            journal.discard()
        else:
            journal.accept()
            accepted = seen
        assert [journal.get_cached(key) for key in probes] == [accepted.get(key) for key in probes]
        if step % 100 == 99:
            start, end = random_key(rng)[:1] if step < 200 else b"\0\1", b"\x0e"
            journal.clear(start, end)
            accepted = {key: value for key, value in accepted.items() if not start <= key < end}
    journal.commit()
    assert store.scan(b"", b"\xff", 10**6) == sorted(accepted.items())


def test_snapshots_do_not_change_with_the_store():
    store = MemoryStore()
    first = {index.to_bytes(2, "big"): b"old" for index in range(2000)}
    store.write(first)
    snapshot = store.snapshot()
    for _ in range(2):
        store.write({index.to_bytes(2, "big"): b"new" if index % 3 else None for index in range(3000)})
        store.clear(b"\1", b"\6")
        store.restore(snapshot)
        assert store.scan(b"", b"\xff", 10**6) == sorted(first.items())


def test_a_failed_sync_refuses_everything_after_it():
    class FailsOnce(MemoryStore):
        def sync(self):
            self.sync = lambda: None
            raise StorageError("no space left")

    journal = Journal(FailsOnce())
    journal.staged[b"key"] = b"value"
    journal.accept()
    for _ in range(2):
        with pytest.raises(StorageError, match="no space left"):
            journal.commit()


def test_a_folder_that_is_opened_again_has_the_same_cache(tmp_path):
    capacities = []
    for _ in range(2):
        store = rocks.RocksStore(str(tmp_path))
        capacities.append(store._db.property_int_value("rocksdb.block-cache-capacity"))
        store.close()
    assert capacities[0] == capacities[1] > 64 * 1024 * 1024


@pytest.mark.parametrize("reverse", [False, True])
def test_a_scan_goes_on_past_long_runs_of_deleted_keys(tmp_path, reverse):
    keys = [number.to_bytes(2, "big") for number in range(2000)]
    kept = [key for key in keys if key[0] % 2 and key[1] < 5]
    store = rocks.RocksStore(str(tmp_path))
    try:
        store.write(dict.fromkeys(keys, b"v"))
        store.write(dict.fromkeys(set(keys) - set(kept)))
        expected = [(key, b"v") for key in sorted(kept, reverse=reverse)]
        for limit in range(1, len(kept) + 2):
            assert store.scan(b"", b"\xf0", limit, reverse) == expected[:limit]
    finally:
        store.close()
