"""A read that pauses keeps to the schema that it began with, and no read holds much more than its answer."""

import tracemalloc

import pytest

from ringlet.query.results import Running, finish
from tests.storage.database import Database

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
    database.run("CREATE TABLE large (k int, c int, body text, PRIMARY KEY (k, c))")
    for c in range(300):
        database.run(f"INSERT INTO large (k, c, body) VALUES (1, {c}, '{'x' * LARGE}')")
    return database


def test_a_page_does_not_hold_the_columns_that_it_leaves_out(large_rows):
    assert peak_memory(large_rows, ["SELECT c FROM large"]) < 150 * LARGE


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
