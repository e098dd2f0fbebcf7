import queue

import pytest
from cassandra import InvalidRequest

import ringlet
from devtools.wire import Connection, Execute, Prepare, Query
from ringlet.engine import tables
from ringlet.testing import ControlledServer
from ringlet.testing.driver import impatient_cluster


def rows(db, cql):
    return [tuple(row) for row in db.execute(cql)]


def test_data_indexes_and_views_come_back(server, db):
    db.execute(
        "CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t "
        "WHERE v IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, k, c)"
    )
    db.execute("CREATE TABLE points (k int PRIMARY KEY, p vector<float, 2>)")
    db.execute("CREATE INDEX ON points (p) USING 'sai'")
    db.execute("INSERT INTO points (k, p) VALUES (1, [1, 0])")
    reads = [
        "SELECT * FROM t WHERE k = 1",
        "SELECT * FROM t WHERE k = 1 AND c = 1",
        "SELECT * FROM t WHERE v = 'seed'",
        "SELECT * FROM t WHERE v = 'new'",
        "SELECT * FROM by_v",
        "SELECT * FROM hits",
        "SELECT k FROM points ORDER BY p ANN OF [0, 1] LIMIT 1",
    ]
    snapshot = server.snapshot()  # it also finishes building the view and the index
    before = [rows(db, read) for read in reads]
    for _ in range(2):
        db.execute("DELETE FROM t WHERE k = 1")
        db.execute("INSERT INTO t (k, c, v) VALUES (1, 2, 'new')")
        db.execute("UPDATE hits SET n = n + 1 WHERE k = 1")
        db.execute("INSERT INTO points (k, p) VALUES (2, [0, 1])")
        assert [read for read, old in zip(reads, before, strict=True) if rows(db, read) == old] == []
        server.restore(snapshot)
        assert [rows(db, read) for read in reads] == before
    assert not server.queries[-1].full_scan


def test_a_deletion_comes_back_and_still_hides_older_writes(server, db):
    empty = server.snapshot()
    db.execute("DELETE FROM t WHERE k = 1")
    db.execute("DELETE FROM t WHERE k = 2 AND c = 1")
    deleted = server.snapshot()
    server.restore(empty)
    assert rows(db, "SELECT k FROM t") == [(1,)]
    server.restore(deleted)
    db.execute("INSERT INTO t (k, c) VALUES (2, 1) USING TIMESTAMP 1")
    assert rows(db, "SELECT k FROM t") == []


def test_the_schema_comes_back_and_statements_need_no_second_prepare(server, wire):
    read = wire.request(Prepare("SELECT v FROM t"))
    for change in ["ALTER TABLE t ADD w int", "TRUNCATE t", "CREATE TABLE u (k int PRIMARY KEY)", "DROP KEYSPACE ks"]:
        described = wire.run("DESCRIBE SCHEMA WITH INTERNALS").rows
        wire.run(change)
        server.reset()
        assert wire.run("DESCRIBE SCHEMA WITH INTERNALS").rows == described
        assert [list(row) for row in wire.request(Execute(read)).rows] == [[b"seed"]]
    assert b"ringlet" not in {row[0] for row in described}


def test_a_table_made_again_starts_empty(server, db):
    for type, value in [("int", "1"), ("text", "'a'")]:
        db.execute(f"CREATE TABLE u (k {type} PRIMARY KEY)")
        db.execute(f"INSERT INTO u (k) VALUES ({value})")
        assert len(rows(db, "SELECT * FROM u")) == 1
        server.reset()


def test_a_restore_reads_no_schema(server, db, monkeypatch):
    db.execute("DROP TABLE t")
    monkeypatch.delattr(tables, "load_schema")
    server.reset()
    assert rows(db, "SELECT v FROM t") == [("seed",)]


def test_drivers_hear_of_the_restored_schema(server, db):
    db.execute("DROP TABLE hits")
    db.execute("CREATE TYPE pair (a int)")
    with impatient_cluster(server.host, server.port, {}) as cluster:
        events = queue.Queue()
        cluster.connect()
        cluster.control_connection._connection.register_watcher("SCHEMA_CHANGE", events.put)
        server.reset()
        heard = [events.get(timeout=30) for _ in range(2)]
    assert [(event["change_type"], event["target_type"]) for event in heard] == [
        ("DROPPED", "TYPE"),
        ("CREATED", "TABLE"),
    ]


def test_in_cql_a_reset_is_a_restore_that_also_undoes_the_other_controls(server, db):
    db.execute(db.prepare("INSERT INTO ringlet.snapshots (name) VALUES (?)"), ["mine"])
    assert rows(db, "SELECT * FROM ringlet.snapshots") == [("initial",), ("mine",)]
    for table, remains in [("restore", True), ("reset", False)]:
        db.execute("TRUNCATE t")
        server.faults.timeout(table="hits")
        server.clock.freeze()
        db.execute(f"INSERT INTO ringlet.{table} (snapshot) VALUES ('mine')")
        assert bool(server.queries) == bool(rows(db, "SELECT * FROM ringlet.faults")) == remains
        assert rows(db, "SELECT frozen FROM ringlet.clock") == [(remains,)]
        assert rows(db, "SELECT v FROM t") == [("seed",)]
    db.execute("DELETE FROM ringlet.snapshots WHERE name = 'mine'")
    with pytest.raises(InvalidRequest, match="No snapshot is named 'mine'; there are: initial"):
        db.execute("INSERT INTO ringlet.restore (snapshot) VALUES ('mine')")


def test_a_reset_forgets_the_traces(server, db):
    db.execute("SELECT * FROM t", trace=True)
    assert len(rows(db, "SELECT * FROM system_traces.sessions")) == 1
    server.reset()
    assert rows(db, "SELECT * FROM system_traces.sessions") == []


def test_the_controls_need_the_flag_and_memory(tmp_path):
    with pytest.raises(ringlet.ListenError, match="needs the target :memory:"):
        ringlet.Server(tmp_path / "data", testing=True)
    with ringlet.Server(":memory:") as plain, Connection(plain.host, plain.port) as connection:
        reply = connection.request(Query("UPDATE ringlet.clock SET frozen = true WHERE key = 'local'"))
    assert reply.message == "keyspace ringlet does not exist"


def test_with_logins_the_controls_are_for_superusers_and_roles_are_restored():
    options = {"auth": True, "password": "top", "settings": {"auth_bcrypt_gensalt_log2_rounds": 4}}
    with (
        ControlledServer(**options) as server,
        Connection(server.host, server.port, login=("cassandra", "top")) as root,
    ):
        root.run("CREATE ROLE app WITH LOGIN = true AND PASSWORD = 'hush'")
        with root.another(("app", "hush")) as app:
            for text in ["TRUNCATE ringlet.faults", "INSERT INTO ringlet.reset (snapshot) VALUES ('initial')"]:
                assert app.request(Query(text)).code == ringlet.Unauthorized.code
            assert app.request(Query("SELECT * FROM ringlet.queries")).code == ringlet.Unauthorized.code
        assert [query.statement for query in server.queries] == ["CREATE ROLE app WITH LOGIN = true AND PASSWORD ***"]
        root.run("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')")
        assert [row[0] for row in root.run("LIST ROLES").rows] == [b"cassandra"]


def test_python_takes_the_names_that_cql_gave(server, wire):
    wire.run("TRUNCATE t")
    wire.run("INSERT INTO ringlet.snapshots (name) VALUES ('bare')")
    server.restore("initial")
    assert len(wire.run("SELECT * FROM t").rows) == 1
    server.reset("bare")
    assert wire.run("SELECT * FROM t").rows == []
    wire.run("DELETE FROM ringlet.snapshots WHERE name = 'bare'")
