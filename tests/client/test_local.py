"""What is particular to a folder or memory: commits, sharing, closing and forks."""

import gc
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ringlet
from ringlet.query.results import Running

KEYSPACE = "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"
INSERT = "INSERT INTO ks.t (k) VALUES (%s)"


@pytest.fixture
def db(tmp_path):
    with ringlet.connect(tmp_path / "data") as session:
        session.execute(KEYSPACE)
        session.execute("CREATE TABLE ks.t (k int PRIMARY KEY)")
        yield session


def before_each_commit(db, action):
    tables = db.backend.shared.engine.tables
    commit = tables.commit
    tables.commit = lambda: (action(), commit())


def count(db):
    return db.execute("SELECT count(*) FROM ks.t").one().count


def test_a_write_is_committed_before_it_returns(db):
    db.execute(INSERT, [1])
    assert not db.backend.shared.engine.dirty
    db.execute_async(INSERT, [2]).result()
    assert not db.backend.shared.engine.dirty


def test_writes_that_arrive_during_a_sync_share_the_next(db):
    syncing, go_on, syncs = threading.Event(), threading.Event(), []
    before_each_commit(db, lambda: (syncs.append(1), syncing.set(), go_on.wait(30)))
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(db.execute, INSERT, [0])
        assert syncing.wait(30)
        others = [db.execute_async(INSERT, [k]) for k in range(1, 100)]
        assert not first.done() and not any(future.done() for future in others)
        go_on.set()
    assert count(db) == 100
    assert len(syncs) == 2


def test_a_failed_sync_fails_the_write(db):
    def fail():
        raise ringlet.StorageError("The disk is full")

    before_each_commit(db, fail)
    with pytest.raises(ringlet.StorageError):
        db.execute(INSERT, [1])
    with pytest.raises(ringlet.StorageError):
        db.execute_async(INSERT, [2]).result()
    del db.backend.shared.engine.tables.commit


def test_an_interrupt_waits_for_the_write_to_end(db):
    before_each_commit(db, db.backend.interrupt)
    with pytest.raises(KeyboardInterrupt):
        db.execute(INSERT, [1])
    del db.backend.shared.engine.tables.commit
    assert not db.backend.shared.engine.dirty
    assert count(db) == 1


def test_a_callback_may_use_the_session(db):
    counts, finished = [], threading.Event()
    with db.backend.shared.lock:  # Holds the write back, so that the callback runs on the background thread.
        db.execute_async(INSERT, [1]).add_callback(lambda _: (counts.append(count(db)), finished.set()))
    assert finished.wait(30)
    assert counts == [1]


def test_sessions_share_a_folder_but_not_a_keyspace(db, tmp_path):
    insert = db.prepare("INSERT INTO ks.t (k) VALUES (?)")
    with ringlet.connect(tmp_path / "data", "ks") as other:
        other.execute(insert, [1])
        assert (db.keyspace, other.keyspace) == (None, "ks")
    assert count(db) == 1
    with ringlet.connect(":memory:") as elsewhere, pytest.raises(ringlet.SessionError, match="another database"):
        elsewhere.execute(insert, [1])


def test_closing_finishes_what_was_sent(db, tmp_path):
    futures = [db.execute_async(INSERT, [k]) for k in range(200)]
    db.close()
    db.close()
    for future in futures:
        future.result(30)
    for use in (db.execute, db.prepare, db.execute_async):
        with pytest.raises(ringlet.SessionError, match="closed"):
            use("SELECT * FROM ks.t")
    with ringlet.connect(tmp_path / "data") as again:
        assert count(again) == 200


def test_a_forgotten_session_lets_go_of_its_folder(tmp_path):
    ringlet.connect(tmp_path, settings={"materialized_views_enabled": True}).execute(KEYSPACE)
    gc.collect()
    ringlet.connect(tmp_path, "ks", datacenters=["datacenter1", "east"]).close()  # Other settings need a new engine.


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_use_after_a_fork_is_refused():
    program = """if True:
        import os, ringlet
        db = ringlet.connect(":memory:")
        if os.fork() == 0:
            for use in (db.execute, db.execute_async, db.prepare):
                try:
                    use("SELECT * FROM system.local")
                except ringlet.RingletError as error:
                    print(error)
        else:
            os.wait()
            print(db.execute("SELECT key FROM system.local").one().key)
    """
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60).stdout
    assert ["fork" in line for line in printed.splitlines()] == [True, True, True, False]


def test_importing_the_package_imports_nothing_else():
    program = "import sys; known = set(sys.modules); import ringlet; print(*set(sys.modules) - known)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["ringlet"]


def test_every_public_name_resolves():
    assert all(getattr(ringlet, name) is not None for name in ringlet.__all__)
    with pytest.raises(AttributeError):
        _ = ringlet.nothing


@pytest.mark.plain
def test_a_fault_in_the_engine_is_a_server_error(db, monkeypatch):
    monkeypatch.setattr(db.backend.shared.engine, "query", lambda *_: 1 / 0)
    with pytest.raises(ringlet.ServerError, match="ZeroDivisionError"):
        db.execute("SELECT * FROM ks.t")


@pytest.mark.plain
def test_an_interrupt_cancels_a_long_statement_between_steps(db, monkeypatch):
    events = []

    def endless():
        try:
            while True:
                db.backend.interrupt()
                events.append("step finished")
                yield
        finally:
            events.append("cancelled")

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(db.backend.shared.engine, "query", lambda *_: Running(endless()))
        db.execute("SELECT * FROM ks.t")
    assert events == ["step finished", "cancelled"]
    assert count(db) == 0
