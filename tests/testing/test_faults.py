import cassandra
import pytest
from cassandra import ConsistencyLevel, WriteType
from cassandra.policies import FallthroughRetryPolicy
from cassandra.query import BatchStatement, BatchType, SimpleStatement

from devtools.wire import Connection, Query
from ringlet.engine.controls import ControlledEngine
from ringlet.errors import InvalidRequest
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Pause

READ = "SELECT v FROM t WHERE k = 2"
WRITE = "INSERT INTO t (k, c, v) VALUES (2, 1, 'a')"
COUNT = "UPDATE hits SET n = n + 1 WHERE k = 1"
UNAVAILABLE, OVERLOADED, WRITE_TIMEOUT, READ_TIMEOUT, INVALID = 0x1000, 0x1001, 0x1100, 0x1200, 0x2200


def codes(wire, *statements):
    return [wire.request(Query(text)).code for text in statements]


def quorum(text):
    return SimpleStatement(text, FallthroughRetryPolicy(), ConsistencyLevel.QUORUM)


def test_the_next_requests_fail_and_change_nothing(server, wire):
    fault = server.faults.timeout(times=3)
    assert codes(wire, WRITE, READ, WRITE, READ) == [WRITE_TIMEOUT, READ_TIMEOUT, WRITE_TIMEOUT, None]
    assert (fault.hits, wire.run(READ).rows) == (3, [])


@pytest.mark.parametrize("table", ["hits", "ks.hits", "Hits", 'KS."hits"'])
def test_a_fault_lasts_until_it_is_cleared(server, wire, table):
    by_table, _ = server.faults.unavailable(table=table), server.faults.overloaded(statement="select  V\nfrom t")
    assert codes(wire, COUNT, READ, WRITE, COUNT) == [UNAVAILABLE, OVERLOADED, None, UNAVAILABLE]
    server.faults.clear(by_table)
    assert codes(wire, COUNT, READ) == [None, OVERLOADED]
    server.faults.clear()
    assert codes(wire, READ) == [None]


def test_faults_spare_what_drivers_send_and_what_is_refused_anyway(server, wire):
    server.faults.timeout(statement="")
    spared = ["SELECT * FROM system.local", "USE ks", "SELECT * FROM ringlet.faults", "SELECT nope FROM t"]
    assert codes(wire, *spared, "DROP TABLE t") == [None, None, None, INVALID, WRITE_TIMEOUT]


@pytest.mark.parametrize(
    ("text", "write_type"),
    [
        (WRITE, WriteType.SIMPLE),
        (COUNT, WriteType.COUNTER),
        (f"{WRITE} IF NOT EXISTS", WriteType.CAS),
        (f"BEGIN BATCH {WRITE}; APPLY BATCH", WriteType.SIMPLE),
        (f"BEGIN BATCH {WRITE}; DELETE FROM t WHERE k = 3; APPLY BATCH", WriteType.BATCH),
        (f"BEGIN UNLOGGED BATCH {WRITE}; DELETE FROM t WHERE k = 3; APPLY BATCH", WriteType.UNLOGGED_BATCH),
    ],
)
def test_a_write_timeout_says_what_a_retry_policy_needs(server, db, text, write_type):
    server.faults.timeout()
    with pytest.raises(cassandra.WriteTimeout) as caught:
        db.execute(quorum(text))
    error = caught.value
    assert (error.write_type, error.required_responses, error.received_responses) == (write_type, 2, 1)
    assert error.consistency == (ConsistencyLevel.SERIAL if "EXISTS" in text else ConsistencyLevel.QUORUM)


def test_unavailable_counts_the_keyspace_s_replicas(server, db):
    server.faults.unavailable()
    with pytest.raises(cassandra.Unavailable, match="Cannot achieve consistency level QUORUM") as caught:
        db.execute(quorum(READ))
    assert (caught.value.required_replicas, caught.value.alive_replicas) == (2, 1)


def test_an_applied_write_times_out_and_counts(server, db):
    db.execute("INSERT INTO ringlet.faults (name, kind, table_name, applied) VALUES ('f', 'timeout', 'hits', true)")
    batch = BatchStatement(BatchType.COUNTER).add(db.prepare(COUNT))
    for statement in (COUNT, db.prepare(COUNT), batch):
        with pytest.raises(cassandra.WriteTimeout):
            db.execute(statement)
    assert db.execute("SELECT n FROM hits").one().n == db.execute("SELECT hits FROM ringlet.faults").one().hits == 3
    db.execute("DELETE FROM ringlet.faults WHERE name = 'f'")
    db.execute(COUNT)


@pytest.mark.parametrize("applied", [False, True])
def test_only_the_one_connection_is_dropped(server, wire, applied):
    server.faults.disconnect(times=1, applied=applied)
    with Connection(server.host, server.port) as victim, pytest.raises(ConnectionError):
        victim.run("INSERT INTO ks.t (k, c, v) VALUES (2, 1, 'a')")
    assert len(wire.run(READ).rows) == applied


@pytest.mark.parametrize("applied", [False, True])
def test_delays_stall_no_other_request_of_their_connection(server, applied):
    from ringlet.testing.driver import impatient_cluster

    server.faults.delay(3600, table="hits", applied=applied, times=100)
    with impatient_cluster(server.host, server.port, {}) as cluster:
        session = cluster.connect("ks")
        waiting = [session.execute_async(COUNT, timeout=None) for _ in range(100)]
        assert [row.n for row in session.execute("SELECT n FROM hits")] == ([100] if applied else [])
        assert not any(future._event.is_set() for future in waiting)


def test_a_delayed_request_goes_on_and_may_meet_another_fault(server, wire):
    wire.run("INSERT INTO ringlet.faults (name, kind, delay) VALUES ('slow', 'delay', 1ms)")
    server.faults.timeout(times=1)
    assert codes(wire, WRITE, WRITE, WRITE) == [WRITE_TIMEOUT, None, None]
    assert [list(row) for row in wire.run(READ).rows] == [[b"a"]]
    assert len(server.queries) == 4


def test_a_delayed_write_does_not_land_in_the_next_test():
    """With no server, whose timer could end the delay before the reset."""
    engine = ControlledEngine()

    def run(text):
        return engine.query(text, Request(ClientState()))

    run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
    run("CREATE TABLE ks.t (k int PRIMARY KEY)")
    engine.begin()
    run("INSERT INTO ringlet.faults (name, kind, delay) VALUES ('slow', 'delay', 1ms)")
    delayed = run("INSERT INTO ks.t (k) VALUES (1)")
    with pytest.raises(Pause):
        delayed.step()
    run("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')")
    with pytest.raises(InvalidRequest, match="reset while this request was delayed"):
        delayed.step()
    assert run("SELECT * FROM ks.t WHERE k = 1").rows == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("INSERT INTO ringlet.faults (name, kind) VALUES ('f', 'fire')", "must be one of timeout,"),
        ("INSERT INTO ringlet.faults (name, kind) VALUES ('f', 'delay')", "needs a delay"),
        ("INSERT INTO ringlet.faults (name, kind, delay) VALUES ('f', 'delay', 2h)", "from 0 to 3600"),
        ("INSERT INTO ringlet.faults (name, kind, times) VALUES ('f', 'timeout', 0)", "times must be positive"),
        ("INSERT INTO ringlet.faults (name, kind, applied) VALUES ('f', 'overloaded', true)", "never applied"),
        ("INSERT INTO ringlet.faults (name, kind, hits) VALUES ('f', 'timeout', 1)", "read-only"),
        ("INSERT INTO ringlet.faults (name, kind) VALUES (null, 'timeout')", "Invalid null"),
        ("INSERT INTO ringlet.faults (kind) VALUES ('timeout')", "parts are missing: name"),
        ("INSERT INTO ringlet.faults (name) VALUES ('f', 'timeout')", "Unmatched"),
        ("INSERT INTO ringlet.faults (name, nope) VALUES ('f', 1)", "Undefined column name nope"),
        ("INSERT INTO ringlet.faults JSON '{}'", "only plain values"),
        ("DELETE FROM ringlet.faults WHERE name IN ('a', 'b')", "only plain values"),
        ("DELETE FROM ringlet.faults WHERE name = 'a' IF EXISTS", "only plain values"),
        ("UPDATE ringlet.clock SET now = now + 1mo WHERE key = 'local'", "Months and years"),
        ("UPDATE ringlet.clock SET now = null WHERE key = 'local'", "Invalid null"),
        ("UPDATE ringlet.clock SET frozen = true WHERE key = 'other'", "has the key 'local'"),
        ("INSERT INTO ringlet.snapshots (name) VALUES ('initial')", "cannot be changed"),
        ("INSERT INTO ringlet.queries (id) VALUES (1)", "Modification is not supported"),
        ("TRUNCATE ringlet.clock", "Truncation is not supported"),
        ("TRUNCATE ringlet.nope", "table nope does not exist"),
        ("BEGIN BATCH DELETE FROM ringlet.faults WHERE name = 'a'; APPLY BATCH", "A batch cannot"),
        ("DROP KEYSPACE ringlet", "holds the test controls"),
        ("CREATE INDEX ON ringlet.faults (kind)", "holds the test controls"),
    ],
)
def test_a_mistaken_control_is_refused(wire, text, problem):
    reply = wire.request(Query(text))
    assert (reply.code, problem in reply.message) == (INVALID, True), reply.message
