import pytest
from cassandra.query import UNSET_VALUE, BatchStatement

import ringlet
from devtools.wire import Query
from ringlet.engine.controls.log import CAPACITY, LoggedQuery, QueryLog


def test_statements_are_logged_as_sent_with_their_values(server, db):
    put = db.prepare("INSERT INTO t (k, c, v) VALUES (?, ?, ?)")
    db.execute(put, (1, 2, "it's"))
    db.execute(BatchStatement().add(put, (1, 3, UNSET_VALUE)).add("DELETE FROM t WHERE k = 5"))
    for k in range(3):
        db.execute(f"SELECT v FROM t WHERE k = {k}")
    db.execute("SELECT * FROM system.local")
    assert [(q.statement, q.values, q.prepared, q.in_batch, q.kind) for q in server.queries] == [
        (put.query_string, [1, 2, "it's"], True, False, "write"),
        (put.query_string, [1, 3, ringlet.UNSET_VALUE], True, True, "write"),
        ("DELETE FROM t WHERE k = 5", [], False, True, "write"),
        *[(f"SELECT v FROM t WHERE k = {k}", [], False, False, "read") for k in range(3)],
    ]
    in_cql = db.execute("SELECT id, bound_values, tables, consistency FROM ringlet.queries WHERE prepared = true")
    assert list(map(tuple, in_cql)) == [
        (1, ["1", "2", "'it''s'"], ["ks.t"], "LOCAL_ONE"),
        (2, ["1", "3", "unset"], ["ks.t"], "LOCAL_ONE"),
    ]
    db.execute("TRUNCATE ringlet.queries")
    assert not server.queries


def test_refusals_and_faults_are_logged(server, wire):
    wire.request(Query("SELECT nope FROM t"))
    wire.request(Query("SELECT v FROM t WHERE k = ?", [b"bad"]))
    server.faults.unavailable()
    wire.request(Query("SELECT v FROM t"))
    assert [(query.literals, query.fault, query.error) for query in server.queries] == [
        ([], None, "InvalidRequest: Undefined column name nope in table ks.t"),
        (["0x626164"], None, "MarshalError: Expected 4 or 0 byte int (3)"),
        ([], "unavailable", "Unavailable: Cannot achieve consistency level ONE"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "CREATE ROLE r WITH PASSWORD = 'hush'",
        "CREATE ROLE r WITH /* it's */ HASHED PASSWORD = 'hush'",
        "ALTER USER r WITH PASSWORD $$hush$$",
        "ALTER ROLE r WITH PASSWORD = hush",
        "ALTER ROLE r WITH PASWORD 'hush'",
        "CREAT ROL r WITH password 'hush",
    ],
)
def test_passwords_are_never_logged(server, wire, text):
    wire.request(Query(text))
    assert server.queries[0].statement.endswith(" ***")
    assert "hush" not in repr(wire.run("SELECT * FROM ringlet.queries").rows)


@pytest.mark.parametrize(
    ("where", "scans"),
    [
        ("", True),
        ("WHERE c = 1 ALLOW FILTERING", True),
        ("WHERE token(k) > 0", True),
        ("WHERE k IN (1, 2)", False),
        ("WHERE k = 1 AND c = 1", False),
        ("WHERE v = 'a'", False),
    ],
)
def test_full_scans(server, wire, where, scans):
    wire.run(f"SELECT * FROM t {where}")
    assert server.queries[0].full_scan == scans
    if scans:
        with pytest.raises(AssertionError, match=r"no index: 1\n  <SELECT \* FROM t"):
            server.queries.assert_no_full_scans()
    else:
        server.queries.assert_no_full_scans()


def test_only_reads_and_writes_need_to_be_prepared(server, db):
    db.execute("CREATE TABLE u (k int PRIMARY KEY)")
    db.execute(db.prepare("SELECT * FROM u"))
    server.queries.assert_all_prepared()
    db.execute(BatchStatement().add("DELETE FROM u WHERE k = 1"))
    with pytest.raises(AssertionError, match="not prepared: 1\n  <DELETE FROM u WHERE k = 1>"):
        server.queries.assert_all_prepared()


def test_a_full_log_drops_its_oldest_entries():
    log = QueryLog(capacity=5000)
    for _ in range(10):
        log.add(LoggedQuery("x" * 1000, False, "ONE"))
    assert ([entry.id for entry in log.entries], log.lost) == ([8, 9, 10], 7)


def test_no_assertion_passes_on_a_log_that_has_lost_entries(server):
    with server._controls() as controls:
        controls.log.add(LoggedQuery("", True, "ONE", kind="write", wire_values=[bytes(CAPACITY)]))
    with pytest.raises(AssertionError, match="has lost 1 statements"):
        server.queries.assert_no_full_scans()
