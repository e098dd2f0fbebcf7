"""What arrives, what is refused, and what the comparison finds."""

import re
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import ringlet
from ringlet.transfer.migration import copying, pace

KEYSPACE = "CREATE KEYSPACE moving WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE moving;"
TABLE = KEYSPACE + "CREATE TABLE t (k int PRIMARY KEY, v text, l list<int>, e set<int>);"


@pytest.fixture(params=["server", pytest.param("cassandra", marks=pytest.mark.reference)])
def remote(request):
    return request.getfixturevalue(request.param)


def test_there_and_back(source, remote, folder, migrate):
    source.fill_awkwardly()
    before = source.dump()
    assert migrate(source, remote).endswith("The destination equals the source.\n")
    assert remote.dump() == before
    assert remote.rows("SELECT town, k FROM moving.by_town WHERE town = 'Oslo'") == [("Oslo", 1)]
    migrate(source, remote, "--compare")
    migrate(remote, folder)
    assert folder.dump() == before == source.dump()
    assert folder.rows("SELECT c FROM moving.mixed WHERE v = 'a'") == [(2,)]
    assert not list(Path().glob("*.json*"))


def test_large_rows_collections_and_partitions(source, remote, migrate):
    source.run(
        KEYSPACE + "CREATE TABLE t (k int, c int, a blob, b blob, l list<blob>, m map<int, int>, PRIMARY KEY (k, c));"
    )
    insert = source.db.prepare("INSERT INTO t (k, c, a, b, l) VALUES (?, ?, ?, ?, ?)")
    source.db.execute(insert, (1, 1, b"a" * 400_000, b"b" * 200_000, [bytes([n]) * 50_000 for n in range(20, 0, -1)]))
    batch = ringlet.BatchStatement()
    stamped = source.db.prepare("UPDATE t USING TIMESTAMP ? SET m[?] = 1, l = l + [0x01] WHERE k = 2 AND c = 1")
    for number in range(600):
        batch.add(stamped, (number * 7 % 600, number))
    source.db.execute(batch)
    batch.clear()
    for number in range(400):
        batch.add(insert, (3, number, b"x"))
    source.db.execute(batch)
    migrate(source, remote)
    assert remote.dump() == source.dump()


def test_stamps_are_the_same_however_they_are_selected(server):
    """The two further selectors make the engine unpack each row into cells."""
    server.controls.clock.freeze()
    server.fill_awkwardly()
    server.run("UPDATE mixed SET v = null, e = e - {'a'}, u.x = null WHERE k = 1 AND c IN (1, 2);")
    names = ("v", "l", "e", "m", "u.x", 'u."Label"', "u.z", "f")
    stamps = ", ".join(f"writetime({name}), ttl({name})" for name in names)
    for selectors in (stamps, f"k, ({stamps})", "k, writetime(s), ttl(sl)"):
        by_cells = server.rows(f"SELECT token(k), maxwritetime(l), {selectors} FROM mixed")
        assert server.rows(f"SELECT {selectors} FROM mixed") == [row[2:] for row in by_cells]


def test_rows_end_when_they_would_have(source, server, migrate):
    source.fill_awkwardly()
    migrate(source, server)
    server.controls.clock.advance(150_000)
    assert server.rows("SELECT c FROM moving.mixed WHERE k = 1") == [(5,), (4,), (3,), (2,), (1,)]
    assert server.rows("SELECT k FROM moving.person") == [(1,), (3,)]
    server.controls.clock.advance(200_000)
    assert server.rows('SELECT ttl FROM moving."OddNames"') == [(1,)]


def test_the_source_is_only_read(server, folder, migrate):
    server.fill_awkwardly()
    server.controls.queries.clear()
    migrate(server, folder)
    assert {query.kind for query in server.controls.queries} == {"read"}
    assert {query.consistency for query in server.controls.queries} == {"LOCAL_QUORUM"}


def test_a_dry_run_prints_the_plan_and_changes_nothing(source, server, migrate):
    source.fill_awkwardly()
    plan = migrate(source, server, "--dry-run", "--replication", "3")
    created = re.findall(r"(?m)^CREATE (?:CUSTOM )?(\w+)", plan)
    assert list(dict.fromkeys(created)) == ["KEYSPACE", "TYPE", "TABLE", "INDEX", "MATERIALIZED"]
    assert "{'class': 'NetworkTopologyStrategy', 'replication_factor': '3'}" in plan
    assert "asks for 3 replicas where the destination shows 1 node" in plan
    assert server.keyspaces() == []


@pytest.mark.parametrize("how", [["--dry-run"], []])
def test_all_that_the_destination_would_refuse_is_found_first(source, migrate, how):
    source.fill_awkwardly()
    printed = migrate(source, "new", "--replication", "{'class': 'NetworkTopologyStrategy', 'eu': 3}", *how, status=1)
    refused = re.findall(r"would refuse the (.*?):", printed)
    assert refused == ["keyspace moving", "table moving.person", "materialized view moving.by_town"]
    if how:
        assert not Path("new").exists()
    else:
        with ringlet.connect("new") as db:
            assert "moving" not in [row.name for row in db.execute("DESCRIBE KEYSPACES")]
    replication = ["--replication", "{'class': 'NetworkTopologyStrategy', 'eu': 3}", "--datacenter", "eu"]
    migrate(source, "new", *replication, "--exclude", "moving.person", *how)


@pytest.mark.reference
def test_too_few_nodes_for_the_replication(source, cassandra, migrate):
    source.run(TABLE)
    assert "Cannot achieve consistency level LOCAL_QUORUM" in migrate(source, cassandra, "--replication=3", status=1)
    assert "moving" not in cassandra.keyspaces()


def test_a_table_with_data_is_refused_unless_merged(source, remote, migrate):
    counters = "CREATE TABLE n (k int PRIMARY KEY, n counter);"
    source.run(TABLE + counters + "UPDATE n SET n = n + 5 WHERE k = 1;")
    remote.run(TABLE + counters + "UPDATE n SET n = n + 2 WHERE k IN (1, 2);")
    for key in (1, 2, 3):
        source.run(f"INSERT INTO t (k, v, l, e) VALUES ({key}, 'ours', [1, 2], {{1}}) USING TIMESTAMP 10;")
    for key, timestamp in ((1, 5), (2, 15), (4, 5)):
        remote.run(f"INSERT INTO t (k, v, l, e) VALUES ({key}, 'theirs', [2, 3], {{2}}) USING TIMESTAMP {timestamp};")
    before = remote.dump()
    assert "The table moving.t holds data in the destination" in migrate(source, remote, status=1)
    assert remote.dump() == before
    # The later INSERT of a set deleted what was older, and so it does here.
    assert "k = 2: e[1] is only in the source" in migrate(source, remote, "--merge", status=1)
    source.run("DELETE e FROM t WHERE k = 2;")
    migrate(source, remote, "--merge")
    assert sorted(remote.rows("SELECT k, v, l, e FROM t")) == [
        (1, "ours", [1, 2], {1, 2}),
        (2, "theirs", [2, 3], {2}),
        (3, "ours", [1, 2], {1}),
        (4, "theirs", [2, 3], {2}),
    ]
    assert sorted(remote.rows("SELECT k, n FROM n")) == [(1, 5), (2, 2)]


@pytest.mark.parametrize(
    ("theirs", "message"),
    [
        ("CREATE TABLE t (k int, v text, PRIMARY KEY (k, v));", "another primary key"),
        ("CREATE TABLE t (k int PRIMARY KEY, v text, l frozen<list<int>>, e set<int>);", "no regular column l of"),
        ("CREATE TYPE p (x text);", "The type moving.p has another definition"),
    ],
)
def test_another_schema_is_refused(source, folder, migrate, theirs, message):
    source.run(TABLE + "CREATE TYPE p (x int);")
    folder.run(KEYSPACE + theirs)
    assert message in migrate(source, folder, status=1)


def test_the_comparison_names_what_differs(source, folder, migrate):
    source.fill_awkwardly()
    assert "The destination has no keyspace moving" in migrate(source, folder, "--compare", status=1)
    migrate(source, folder)
    migrate(source, folder, "--compare")
    folder.run("""USE moving;
        UPDATE mixed SET v = 'b' WHERE k = 1 AND c = 1;
        UPDATE mixed USING TIMESTAMP 21 AND TTL 100000 SET u."Label" = 'b' WHERE k = 1 AND c = 2;
        UPDATE mixed SET l = l + [3] WHERE k = 1 AND c = 3;
        UPDATE mixed SET m[2] = 'c' WHERE k = 1 AND c = 4;
        DELETE FROM mixed WHERE k = 1 AND c = 5;
        UPDATE mixed USING TIMESTAMP -1 AND TTL 200000 SET v = 'ends' WHERE k = 1 AND c = 6;
        INSERT INTO mixed (k, c) VALUES (1, 7);
        DELETE s FROM mixed WHERE k = 2;
        UPDATE tally SET b = b + 1 WHERE k = 1 AND c = 2;""")
    before = folder.dump()
    printed = migrate(source, folder, "--compare", status=1)
    assert re.findall(r"(?m)^  moving\.(.*)", re.sub(r"TTL \d+(.*) \d+", r"TTL _\1 _", printed)) == [
        "mixed WHERE k = 1 AND c = 7: the row is only in the destination",
        "mixed WHERE k = 1 AND c = 6: v has the TTL _ in the source and _ in the destination",
        "mixed WHERE k = 1 AND c = 5: the row is only in the source",
        "mixed WHERE k = 1 AND c = 4: m[2] is only in the destination",
        "mixed WHERE k = 1 AND c = 3: l has 3 elements in the source and 4 in the destination",
        'mixed WHERE k = 1 AND c = 2: u."Label" has the write time 20 in the source and 21 in the destination',
        "mixed WHERE k = 1 AND c = 1: v is empty in the source and 'b' in the destination",
        "mixed WHERE k = 2: the static cells are only in the source",
        "tally WHERE k = 1 AND c = 2: b is 5 in the source and 6 in the destination",
    ]
    assert "differ in 9 row(s)" in printed
    assert folder.dump() == before


def test_a_sample_takes_the_same_whole_partitions_of_each_table(source, folder, migrate):
    source.run(KEYSPACE + "CREATE TABLE a (k int, c int, PRIMARY KEY (k, c)); CREATE TABLE b (k int PRIMARY KEY);")
    for key in range(100):
        rows = "".join(f"INSERT INTO a (k, c) VALUES ({key}, {c});" for c in range(20))
        source.db.execute(f"BEGIN BATCH {rows} INSERT INTO b (k) VALUES ({key}); APPLY BATCH")
    migrate(source, folder, "--sample", "25%")
    keys = folder.rows("SELECT k FROM moving.b")
    assert 15 < len(keys) < 35
    assert folder.rows("SELECT k, count(*) FROM moving.a GROUP BY k") == [(key, 20) for (key,) in keys]
    migrate(source, folder, "--compare", "--sample", "0.25")
    assert f"and {(100 - len(keys)) * 20 - 10:,} more" in migrate(source, folder, "--compare", status=1)


def test_the_rate_limit(source, folder, migrate, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(pace.Pace, "sleep", lambda _, seconds: clock.append(clock.pop() + max(seconds, 0)))
    source.run(TABLE + f"UPDATE t SET v = 'a' WHERE k IN {tuple(range(100))};")
    migrate(source, folder, "--rate", "20", "--jobs", "1")
    assert clock[0] == pytest.approx(10)  # Copied, and then compared.


def test_a_ttl_is_less_the_time_that_its_row_has_waited(source, server, migrate, monkeypatch):
    source.run(TABLE + "CREATE TABLE p (k int PRIMARY KEY, v int);")
    source.run("UPDATE t USING TTL 90000 SET l = [1] WHERE k = 1; UPDATE p USING TTL 90000 SET v = 1 WHERE k = 1;")
    monkeypatch.setattr(copying, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 20_000))
    assert "has the TTL" in migrate(source, server, status=1)
    dump = server.dump()
    assert (dump["t", "l"][0][1], dump["p", "v"][0][1]) == ([70_000], 70_000)


def test_a_destination_with_low_limits(source, migrate):
    source.run(TABLE + f"UPDATE t SET v = 'a', l = [1] WHERE k IN {tuple(range(50))};")
    migrate(source, "small", "--set", "batch_size_warn_threshold=100", "--set", "batch_size_fail_threshold=200")
    source.run(f"UPDATE t SET v = '{'a' * 3000}' WHERE k = 7;")
    printed = migrate(source, "tiny", "--set", "max_mutation_size=2KiB", status=1)
    assert "The destination refuses the row moving.t WHERE k = 7" in printed


def test_masks_are_never_copied_in_place_of_values(folder, migrate, monkeypatch, caplog):
    caplog.set_level("DEBUG")
    with ringlet.Server(":memory:", settings=ACCESS, auth=True, password="hunter1") as server:
        address = f"{server.host}:{server.port}"
        check_masks_and_passwords(address, "hunter1", folder, migrate, monkeypatch)
    assert "hunter" not in caplog.text


@pytest.mark.reference
def test_masks_on_cassandra(references, folder, migrate, monkeypatch):
    with references.connect({"authenticator": "PasswordAuthenticator"}) as connection:
        address = "{}:{}".format(*connection.address)
    check_masks_and_passwords(address, "cassandra", folder, migrate, monkeypatch)


ACCESS = {"dynamic_data_masking_enabled": True, "auth_bcrypt_gensalt_log2_rounds": 4}


def check_masks_and_passwords(address, password, folder, migrate, monkeypatch):
    with ringlet.connect(f"cql://cassandra@{address}", password=password) as admin:
        admin.execute(KEYSPACE.partition(";")[0])
        try:
            admin.execute("CREATE TABLE moving.t (k int PRIMARY KEY, v text MASKED WITH mask_default())")
            admin.execute("INSERT INTO moving.t (k, v) VALUES (1, 'secret')")
            admin.execute("CREATE ROLE mover WITH LOGIN = true AND PASSWORD = 'hunter2'")
            mover = f"cql://mover@{address}/moving"
            monkeypatch.setenv("RINGLET_PASSWORD", "hunter3")
            assert "hunter" not in migrate(mover, folder, status=1)
            monkeypatch.setenv("RINGLET_SOURCE_PASSWORD", "hunter2")
            assert "no SELECT permission" in migrate(mover, folder, status=1)
            admin.execute("GRANT SELECT ON KEYSPACE moving TO mover")
            assert "lacks the permission UNMASK" in migrate(mover, folder, status=1)
            admin.execute("GRANT UNMASK ON KEYSPACE moving TO mover")
            migrate(mover, folder)
            assert folder.rows("SELECT v FROM moving.t") == [("secret",)]
            monkeypatch.setenv("RINGLET_DEST_PASSWORD", "hunter2")
            assert "no MODIFY permission" in migrate(folder, mover, "--merge", "--dry-run", status=1)
        finally:
            admin.execute("DROP KEYSPACE moving")
            admin.execute("DROP ROLE IF EXISTS mover")


def test_what_cannot_be_migrated(source, server, migrate):
    assert "missing is not a data folder" in migrate("missing", "new", status=1)
    assert not Path("missing").exists()
    assert "no keyspace to copy" in migrate(source, "new", status=1)
    source.run(KEYSPACE + "CREATE TABLE old (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;")
    assert "same database" in migrate(source, source, "--merge", status=1)
    assert "same database" in migrate(server, server, "--merge", status=1)
    assert "inside the source" in migrate(source, source.target + "/copy", status=1)
    for mistyped in ("cql:/me:hunter@127.0.0.1", ":memory:"):
        assert "hunter" not in migrate(source, mistyped, status=2) + migrate(mistyped, "new", status=2)
    assert "no keyspace system to copy; it has moving" in migrate(source, "new", "-k", "system", status=1)
    assert "has COMPACT STORAGE" in migrate(source, "new", status=1)
    assert "no moving.olde to leave out" in migrate(source, "new", "--exclude", "moving.olde", status=1)
    migrate(source, "new", "--exclude", "moving.old")
    migrate(source, server.target + "/other", "-k", "moving", status=2)
    for bad in ("--sample=0", "--sample=nan", "--sample=2", "--rate=nan", "--replication=[", "--replication='3'"):
        assert "Invalid value" in migrate(source, "new", bad, status=2)
