"""What a `cql://` session sends again, and what becomes of requests that are under way."""

import contextlib
import queue
import sys
from concurrent.futures import wait

import pytest
from click.testing import CliRunner

import ringlet
from ringlet.cli import main
from ringlet.testing import ControlledServer

APPEND, READ = "UPDATE t SET l = l + [1] WHERE k = 1", "/* a */ -- b\nSELECT l FROM t WHERE k = 1"
ERRORS = {
    "timeout": ringlet.WriteTimeout,
    "overloaded": ringlet.Overloaded,
    "unavailable": ringlet.Unavailable,
    "disconnect": ringlet.NoHostAvailable,
}
several_nodes = pytest.mark.skipif(sys.platform == "darwin", reason="listens on 127.0.0.2 and up")


@contextlib.contextmanager
def running(nodes):
    with ControlledServer(nodes=nodes) as server:
        with ringlet.connect(f"cql://{server.host}:{server.port}") as db:
            db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
            db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, l list<int>, b blob)")
        yield server, server.snapshot()


@pytest.fixture(scope="module")
def one_node():
    with running(None) as started:
        yield started


@pytest.fixture(scope="module")
def three_nodes():
    with running(3) as started:
        yield started


@pytest.fixture
def server(request):
    server, snapshot = request.getfixturevalue(getattr(request, "param", "one_node"))
    server.reset(snapshot)
    return server


def connect(server, **options):
    db = ringlet.connect(f"cql://{server.host}:{server.port}/ks", **options)
    (driver,) = db.backend.cluster.sessions
    wait(driver._initial_connect_futures)
    return db


@several_nodes
@pytest.mark.parametrize("server", ["three_nodes"], indirect=True)
@pytest.mark.parametrize("kind", ERRORS)
def test_a_write_is_sent_once(server, kind):
    """Of the three nodes, each statement can lose only one."""
    with connect(server) as db:
        for statement in (APPEND, db.prepare(APPEND), ringlet.BatchStatement().add(APPEND)):
            fault = getattr(server.faults, kind)(table="t")
            with pytest.raises(ERRORS[kind]):
                db.execute(statement)
            assert fault.hits == 1
            server.faults.clear()


@several_nodes
@pytest.mark.parametrize("server", ["three_nodes"], indirect=True)
@pytest.mark.parametrize("kind", ["overloaded", "disconnect"])
@pytest.mark.parametrize("statement", [READ, ringlet.SimpleStatement(APPEND, is_idempotent=True)])
def test_what_is_idempotent_is_sent_twice_at_most(server, kind, statement):
    with connect(server) as db:
        fault = getattr(server.faults, kind)(table="t")
        with pytest.raises(ERRORS[kind]):
            db.execute(statement)
        assert fault.hits == 2


def test_a_retry_with_no_other_node_keeps_the_class_of_its_error(server):
    with connect(server) as db:
        write = db.prepare("INSERT INTO t (k) VALUES (1)")
        write.is_idempotent = True
        server.faults.timeout(table="t", times=3)
        with pytest.raises(ringlet.WriteTimeout):
            db.execute(write)
        db.execute(write)
        server.faults.overloaded(table="t")
        with pytest.raises(ringlet.Overloaded):
            db.execute(READ)


def test_a_request_with_no_answer_times_out_and_is_not_sent_again(server):
    with connect(server) as db:
        db.backend._timeout = 0.01  # As an option, it would also limit the connecting.
        fault = server.faults.delay(3600, table="t")
        with pytest.raises(ringlet.OperationTimedOut):
            db.execute(APPEND)
        db.backend._timeout = 30
        db.execute("SELECT key FROM system.local")
        assert fault.hits == 1


def test_a_full_socket_fails_no_request(server):
    with connect(server) as db:
        (driver,) = db.backend.cluster.sessions
        for pool in driver.get_pools():
            for connection in pool.get_connections():
                connection._socket_writable = False  # As the driver's event loop does.
        assert db.execute(READ).all() == []


def test_closing_waits_for_what_was_sent(server):
    with connect(server) as db:
        server.faults.delay(0.05, table="t")
        futures = [db.execute_async(statement) for statement in (APPEND, READ)]
    assert [future.result(timeout=0).warnings for future in futures] == [[], []]


def test_a_callback_may_close_its_session(server):
    db, closed = connect(server), queue.SimpleQueue()
    fault = server.faults.delay(0.05, table="t")
    first, second = db.execute_async(READ), db.execute_async(APPEND)
    first.add_callback(lambda _: closed.put(db.close()))
    closed.get(timeout=60)
    assert (second.result().all(), fault.hits) == ([], 2)


def test_the_default_consistency_of_the_library_and_of_the_shell(server):
    with connect(server) as db:
        db.execute(APPEND)
    assert CliRunner().invoke(main, ["shell", f"cql://{server.host}:{server.port}/ks", "-e", APPEND]).exit_code == 0
    assert [query.consistency for query in server.queries] == ["LOCAL_QUORUM", "ONE"]
