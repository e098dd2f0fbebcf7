"""A read that pauses keeps to the schema that it began with, and no read holds much more than its answer."""

import tracemalloc

import pytest

from ringlet.engine.controls.engine import ControlledEngine
from ringlet.errors import InvalidRequest
from ringlet.query.results import Running, finish
from tests.storage.database import START, Database

PARTITIONS = 700
LARGE = 200_000


def paused_scan(database, query):
    """The scan, and the partition that it will read last."""
    for k in range(PARTITIONS):
        database.run(f"INSERT INTO t (k, c, v) VALUES ({k}, 1, 1)")
    last = int.from_bytes(database.run("SELECT k FROM t").rows[-1][4:], "big")
    scan = database.start(query)
    assert isinstance(scan, Running)
    return scan, last


@pytest.mark.parametrize("query", ["SELECT * FROM t", "SELECT s, v, ttl(v) FROM t"])
@pytest.mark.parametrize(("type", "value"), [("text", "'new'"), ("set<int>", "{1}")])
def test_a_column_that_is_added_meanwhile_does_not_show(query, type, value):
    database = Database()
    scan, last = paused_scan(database, query)
    expected = database.run(query).rows
    database.run(f"ALTER TABLE t ADD (x {type}, y {type} STATIC)")
    database.run(f"UPDATE t SET x = {value}, y = {value} WHERE k = {last} AND c = 1")
    assert finish(scan).rows == expected


def test_a_first_static_row_is_not_taken_for_a_row():
    database = Database()
    database.run("DROP TABLE t")
    database.run("CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c))")
    scan, last = paused_scan(database, "SELECT * FROM t")
    expected = database.run("SELECT * FROM t").rows
    database.run("ALTER TABLE t ADD (a text STATIC, b text STATIC)")
    database.run(f"UPDATE t SET a = 'new', b = 'new' WHERE k = {last}")
    assert finish(scan).rows == expected


def test_a_batch_shows_whole_after_a_change_of_schema():
    database = Database()
    scan, last = paused_scan(database, "SELECT k FROM t")
    database.run("CREATE TABLE other (k int PRIMARY KEY)")
    database.run(
        f"BEGIN BATCH DELETE FROM t WHERE k = {last} AND c < 2; INSERT INTO t (k, c) VALUES ({last}, 2) APPLY BATCH"
    )
    assert len(finish(scan).rows) == PARTITIONS


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * FROM t",
        "SELECT count(*), sum(v) FROM t",
        "SELECT k FROM t WHERE v = 1 ALLOW FILTERING",
        f"SELECT k FROM t WHERE k IN {tuple(range(PARTITIONS))}",
    ],
    ids=["scan", "aggregate", "filter", "in"],
)
@pytest.mark.parametrize("is_purged", [False, True])
def test_a_read_across_a_truncate_answers_as_of_after(query, is_purged):
    database = Database()
    scan, last = paused_scan(database, query)
    database.run("TRUNCATE t")
    database.run(f"INSERT INTO t (k, c, v) VALUES ({last}, 5, 1)")
    if is_purged:
        database.purge()
    assert finish(scan).rows == database.run(query).rows


def test_a_read_that_has_started_again_is_still_watched():
    database = Database()
    scan, _ = paused_scan(database, "SELECT k FROM t")
    database.run("TRUNCATE t")
    paused_scan(database, "SELECT k FROM t")
    assert scan.step() is None
    database.run("TRUNCATE t")
    database.purge()
    assert finish(scan).rows == []


@pytest.mark.parametrize("source", ["t WHERE v = 1", "mirror"])
def test_a_read_through_an_index_or_a_view_sees_a_truncate(source):
    database = Database()
    database.run("DROP TABLE t")
    database.run("CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c))")
    database.run("CREATE INDEX ON t (v)")
    database.run(
        "CREATE MATERIALIZED VIEW mirror AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (k, c)"
    )
    database.purge()
    scan, _ = paused_scan(database, f"SELECT k FROM {source}")
    database.run("TRUNCATE t")
    database.purge()
    assert finish(scan).rows == []


@pytest.mark.parametrize(
    ("query", "changes", "error"),
    [
        ("SELECT k FROM t", ["DROP TABLE t"], "table t does not exist"),
        ("SELECT k FROM t", ["DROP KEYSPACE ks"], "keyspace ks does not exist"),
        ("SELECT k FROM t", ["DROP TABLE t", "CREATE TABLE t (k int PRIMARY KEY)"], "table t does not exist"),
        ("SELECT sum(v) FROM t", ["ALTER TABLE t DROP v"], "Undefined column name v"),
        ("SELECT * FROM t", ["ALTER TABLE t DROP v"], "The columns of ks.t changed"),
    ],
)
def test_a_read_of_what_is_dropped_meanwhile_fails(query, changes, error):
    database = Database()
    scan, _ = paused_scan(database, query)
    for change in changes:
        database.run(change)
    database.purge()
    with pytest.raises(InvalidRequest, match=error):
        finish(scan)


def test_a_read_across_a_restore_is_cancelled():
    database = Database(engine=ControlledEngine())
    database.engine.begin()
    snapshot = database.engine.controls.snapshot()
    scan, _ = paused_scan(database, "SELECT k FROM t")
    database.engine.controls.restore(snapshot)
    with pytest.raises(InvalidRequest, match="A snapshot was restored"):
        finish(scan)


def peak_memory(database, queries):
    tracemalloc.start()
    try:
        for query in queries:
            database.run(query)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def large_rows():
    database = Database()
    database.run("CREATE TABLE large (k int, c int, tag int, body text, PRIMARY KEY (k, c))")
    database.run("CREATE INDEX ON large (tag)")
    database.run(
        "CREATE MATERIALIZED VIEW mirror AS SELECT * FROM large WHERE k IS NOT NULL AND c IS NOT NULL "
        "PRIMARY KEY (c, k)"
    )
    for c in range(300):
        database.run(f"INSERT INTO large (k, c, tag, body) VALUES (1, {c}, 1, '{'x' * LARGE}')")
    return database


@pytest.mark.parametrize("source", ["large", "large WHERE tag = 1", "mirror"])
def test_a_page_does_not_hold_the_columns_that_it_leaves_out(large_rows, source):
    assert peak_memory(large_rows, [f"SELECT c FROM {source}"]) < 150 * LARGE


@pytest.fixture
def large_map():
    """One row, which only the elements of its map keep alive. The first half of them expire."""
    database = Database()
    for keys, ttl in (range(1000), 10), (range(1000, 2000), 20):
        entries = ", ".join(f"{key}: {key}" for key in keys)
        database.run(f"UPDATE t USING TTL {ttl} SET m = m + {{{entries}}} WHERE k = 1 AND c = 1")
    return database


@pytest.mark.parametrize("where", ["", "WHERE k = 1", "WHERE k = 1 AND c = 1"])
def test_a_large_collection_is_loaded_only_if_it_is_read(large_map, where):
    queries = [f"SELECT {column} FROM t {where}" for column in "cm"]
    assert [len(large_map.run(query).rows) for query in queries] == [1, 1]
    assert peak_memory(large_map, queries[:1]) * 20 < peak_memory(large_map, queries[1:])


def test_a_large_collection_that_is_not_selected_still_filters_and_keeps_its_row_alive(large_map):
    assert large_map.run("SELECT c FROM t WHERE m CONTAINS 1999 ALLOW FILTERING").rows
    large_map.set_time(START + 15)
    assert large_map.run("SELECT c FROM t").rows
    large_map.set_time(START + 25)
    assert not large_map.run("SELECT c FROM t").rows


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT count(*) FROM wide", [[0, 3]]),  # a bigint, in two halves
        ("SELECT sum(a) FROM wide", [[9]]),
        ("SELECT a FROM wide WHERE b = 7 ALLOW FILTERING", [[4]]),
        ("SELECT k FROM wide WHERE b = 7", [[2]]),
        ("SELECT k FROM wide WHERE (c, d) = (2, 1) ALLOW FILTERING", [[1]]),
        ("SELECT k FROM wide WHERE k IN (1, 2) GROUP BY k, c", [[1], [1], [2]]),
        ("SELECT k FROM wide WHERE k IN (1, 2) ORDER BY c DESC", [[2], [1], [1]]),
        ("SELECT k FROM by_b WHERE b = 7", [[2]]),
        ("SELECT count(*) FROM by_b", [[0, 3]]),
        ("SELECT ttl(a) FROM wide WHERE k = 2", [[80]]),
    ],
)
def test_a_read_of_the_first_columns_of_a_wide_table(query, expected):
    """Such a read decodes only part of each row, which must include what it filters, groups and sorts by."""
    database = Database()
    unread = ", ".join(f"x{number} int" for number in range(8))
    for statement in (
        f"CREATE TABLE wide (k int, c int, d int, a int, b int, {unread}, PRIMARY KEY (k, c, d))",
        "CREATE INDEX ON wide (b)" if "FILTERING" not in query else "USE ks",
        "CREATE MATERIALIZED VIEW by_b AS SELECT * FROM wide "
        "WHERE b IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (b, k, c, d)",
        "INSERT INTO wide (k, c, d, a, b) VALUES (1, 1, 1, 2, 5)",
        "INSERT INTO wide (k, c, d, a, b) VALUES (1, 2, 1, 3, 6)",
        "UPDATE wide USING TTL 10 SET x7 = 1 WHERE k = 1 AND c = 2 AND d = 1",
        "INSERT INTO wide (k, c, d, a, b) VALUES (2, 3, 1, 4, 7) USING TTL 100",
        "INSERT INTO wide (k, c, d, a, b) VALUES (3, 1, 1, 50, 8) USING TTL 10",
        "ALTER TABLE wide ADD later int",
    ):
        database.run(statement)
    database.set_time(START + 20)
    rows = database.run(query).rows
    assert [row[4:] for row in rows] == [b"".join(part.to_bytes(4) for part in row) for row in expected]


def test_the_row_cache_does_not_load_a_partition_of_large_rows(large_rows):
    assert peak_memory(large_rows, ["SELECT * FROM large WHERE k = 1 LIMIT 1"] * 30) < 150 * LARGE


def test_an_unused_plan_does_not_keep_cached_rows_past_a_change_of_schema():
    database = Database()
    database.run("CREATE TABLE plain (k int, c int, PRIMARY KEY (k, c))")
    for _ in range(10):
        database.run("SELECT * FROM plain WHERE k = 1")
    cache = database.engine.tables.data(database.engine.schema.table("ks", "plain")).cache
    assert cache.partitions
    database.run("CREATE TABLE other (k int PRIMARY KEY)")
    assert not cache.partitions
