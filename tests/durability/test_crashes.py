"""Nothing acknowledged is lost to a kill, a power cut or a stop, and the crash test would notice if it were."""

import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ringlet
from devtools.crash.rounds import Trial
from devtools.crash.victims import SETTINGS, ForgetfulStore, PowerCut, Process, opening
from devtools.crash.workloads import KEYSPACE, Counters, Increments, Indexed, Plain, Violation, numbers
from devtools.wire import Connection, Query
from ringlet.engine import Engine
from ringlet.errors import StorageError
from ringlet.index.builds import Builds


@pytest.mark.slow
def test_kills(tmp_path):
    with Trial(Process(tmp_path / "data"), random.Random(1)) as trial:
        for _ in range(15):
            trial.round()
    assert all(trial.counts.values())


@pytest.mark.parametrize("rounds", [2, pytest.param(10, marks=pytest.mark.slow)])
def test_power_cuts(rounds):
    with Trial(PowerCut(), random.Random(rounds)) as trial:
        for _ in range(rounds):
            trial.round()
    assert trial.counts["Plain"]


@pytest.mark.parametrize("kind", [Plain, Indexed, Increments])
@pytest.mark.plain
def test_the_writers_make_the_server_run_groups(kind, monkeypatch):
    run, groups = Engine.execute_together, []
    monkeypatch.setattr(Engine, "execute_together", lambda *arguments: groups.append(run(*arguments)) or groups[-1])
    monkeypatch.setattr("ringlet.server.connection.TURN", 60)
    workload, chance = kind(), random.Random(1)
    with ringlet.Server(":memory:", settings=SETTINGS) as server, Connection(server.host, server.port) as client:
        for statement in (KEYSPACE, *workload.schema):
            client.run(statement)
        for _ in range(20):
            workload.write(client, chance)
        workload.check(client)
    assert any(groups)


def forget_syncs(patch):
    patch.setattr(ForgetfulStore, "sync", lambda self: None)


def tear_batches(patch):
    write = ForgetfulStore.write
    patch.setattr(ForgetfulStore, "write", lambda self, changes: write(self, dict(list(changes.items())[1:])))


def skip_builds(patch):
    patch.setattr(Builds, "begin", lambda self, storage_id: None)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [forget_syncs, tear_batches, skip_builds])
def test_the_crash_test_notices(fault, monkeypatch):
    with Trial(PowerCut(), random.Random(1)) as trial, pytest.raises(Violation):
        fault(monkeypatch)
        for _ in range(200):  # the first few are enough, unless the writer that shows it gets no turn
            trial.round()


@pytest.mark.parametrize("asynchronous", [False, True])
def test_a_power_cut_under_embedded_sessions(asynchronous):
    store, acknowledged, enough = ForgetfulStore(), [], threading.Event()

    def write(first):
        with pytest.raises(StorageError, match="power is cut"):
            for key in range(first, first + 100_000):
                text = f"INSERT INTO ks.t (k) VALUES ({key})"
                db.execute_async(text).result() if asynchronous else db.execute(text)
                acknowledged.append(key)
                if len(acknowledged) > 50:
                    enough.set()

    with opening(store), ringlet.connect(":memory:") as db, ThreadPoolExecutor() as pool:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY)")
        writers = pool.map(write, range(0, 400_000, 100_000))
        assert enough.wait(30)
        survivor = store.cut_power()
        list(writers)
        with pytest.raises(StorageError, match="until the database is opened again"):
            db.execute("SELECT * FROM ks.t")
    with opening(survivor), ringlet.connect(":memory:") as db:
        assert {row.k for row in db.execute("SELECT k FROM ks.t")} == set(acknowledged)


def test_no_answer_tells_of_a_write_whose_sync_fails():
    class FailingOnce(ForgetfulStore):
        fails = False

        def sync(self):
            if self.fails:
                self.fails = False
                raise StorageError("Input/output error")

    store = FailingOnce()
    with opening(store), ringlet.Server(":memory:") as server, Connection(server.host, server.port) as client:
        store.fails = True
        client.send([Query(KEYSPACE), Query(KEYSPACE), Query("DESCRIBE KEYSPACES")])
        replies = [*client.receive(3), client.request(Query(KEYSPACE))]
    assert [(reply.code, reply.message[:18]) for reply in replies] == [(0, "Input/output error")] * 4


def test_no_write_of_a_group_is_acknowledged_if_its_sync_fails(monkeypatch):
    monkeypatch.setattr("ringlet.server.connection.TURN", 60)
    store, writes = ForgetfulStore(), [Query(Increments.statement)] * 10
    with opening(store), ringlet.Server(":memory:") as server, Connection(server.host, server.port) as client:
        for statement in (KEYSPACE, *Increments.schema):
            client.run(statement)
        client.send(writes)
        assert [reply.kind for reply in client.receive(10)] == ["void"] * 10
        survivor = store.cut_power()
        monkeypatch.setattr(store, "write", lambda changes: None)
        client.send(writes)
        assert [(reply.code, reply.message[:16]) for reply in client.receive(10)] == [(0, "The power is cut")] * 10
    with opening(survivor), ringlet.connect(":memory:") as db:
        assert db.execute("SELECT n FROM ks.increments").one().n == 10


def test_a_schema_change_that_fails_half_way_is_taken_back(folder, monkeypatch):
    def unreadable(self, storage_id):
        raise StorageError("Cannot read")

    with ringlet.connect(str(folder)) as db:
        with monkeypatch.context() as patch, pytest.raises(StorageError):
            patch.setattr(Builds, "begin", unreadable)
            db.execute("CREATE INDEX by_v ON ks.t (v)")
        with pytest.raises(ringlet.InvalidRequest, match="ALLOW FILTERING"):
            db.execute("SELECT k FROM ks.t WHERE v = 'a'")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_answers_every_write_that_it_applies(folder):
    server = Process(folder)
    server.start()
    try:
        with Connection("127.0.0.1", server.port) as client:
            client.run(Counters.schema[0])
            # One segment, so that the first reply shows that the server has read them all.
            client.send([Query("UPDATE ks.counters SET n = n + 1 WHERE k = 1")] * 1500)
            client._input.peek(1)
            server.process.terminate()
            assert {reply.kind for reply in client.receive(1500)} == {"void"}
        assert server.process.wait(30) == 0
    finally:
        server.kill()
    with ringlet.Server(folder) as again, Connection(again.host, again.port) as client:
        assert numbers(client, "SELECT n FROM ks.counters") == [(1500,)]
