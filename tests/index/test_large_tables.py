"""Building, and what queries cost, on more rows than one step takes."""

import struct

import pytest

from ringlet.query.request import Request
from ringlet.query.results import Running, finish
from ringlet.rows.keys import storage_prefix

INDEX = "CREATE INDEX ON t (v) USING 'sai'"
VIEW = "CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k)"


def fill(db, count, *definitions):
    """Ten rows share each `v`, and half of all each `w`."""
    db.run("CREATE TABLE t (k int PRIMARY KEY, v int, w int)")
    for definition in definitions:
        db.run(definition)
    insert = db.engine.prepare("INSERT INTO t (k, v, w) VALUES (?, ?, ?)", db.client)
    for k in range(count):
        db.engine.execute(insert, Request(db.client, [struct.pack(">i", value) for value in (k, k // 10, k % 2)]))


def numbers(rows):
    return sorted(int.from_bytes(row[4:]) for row in rows)


def built(db):
    return len(db.rows('SELECT * FROM system."IndexInfo"')), len(db.rows("SELECT * FROM system.built_views"))


def test_a_small_table_is_indexed_within_the_statement(db):
    fill(db, 50)
    db.run(INDEX)
    db.run(VIEW)
    assert built(db) == (1, 1)


@pytest.mark.parametrize(
    ("type", "value"), [("text", repr("x" * 600_000)), ("set<int>", set(range(2500)))], ids=["cell", "elements"]
)
def test_a_step_of_a_build_takes_few_large_rows(db, type, value):
    db.run(f"CREATE TABLE t (k int PRIMARY KEY, v int, large {type})")
    for k in range(5):
        db.run(f"INSERT INTO t (k, v, large) VALUES ({k}, 1, {value})")
    db.run(INDEX)
    assert sum(iter(db.engine.tables.builds.advance, False)) == 2
    assert numbers(db.rows("SELECT k FROM t WHERE v = 1")) == list(range(5))


@pytest.mark.parametrize(("definition", "source"), [(INDEX, "t"), (VIEW, "by_v")])
def test_a_build_survives_writes_and_a_crash(db, definition, source):
    fill(db, 1000)
    db.run(definition)
    db.engine.maintain()
    for k in range(0, 1000, 100):
        db.run(f"UPDATE t SET v = -1 WHERE k = {k}")
    db.engine.commit()
    db.engine.maintain()
    db.crash()
    assert built(db) == (0, 0)

    before = db.store.reads
    db.settle()
    assert sum(built(db)) == 1
    assert db.store.reads - before < 900, "the build started again"
    assert numbers(db.rows(f"SELECT k FROM {source} WHERE v = -1")) == list(range(0, 1000, 100))
    table = db.engine.schema.table("ks", source)
    owner = table if table.view else table.indexes[0]
    assert len(db.store.scan(storage_prefix(owner.storage_id), storage_prefix(owner.storage_id + 1), 9999)) == 1000


def test_queries_are_right_before_the_build_ends(db):
    fill(db, 1000)
    db.run(INDEX)
    db.run(VIEW)
    assert numbers(db.rows("SELECT k FROM t WHERE v >= 0")) == list(range(1000))
    assert built(db) == (0, 0)
    assert numbers(db.rows("SELECT k FROM by_v WHERE v = 99 AND k = 999")) == [999]
    assert numbers(db.rows("SELECT k FROM by_v")) == list(range(1000))


def test_dropping_an_unbuilt_index_leaves_nothing(db):
    fill(db, 500)
    db.run(INDEX)
    prefix = storage_prefix(db.engine.schema.table("ks", "t").indexes[0].storage_id)
    db.run("DROP INDEX t_v_idx")
    db.settle()
    assert db.store.scan(prefix, b"\xff", 1) == []
    assert not db.engine.tables.builds.unfinished


def test_a_query_outlives_its_index(db):
    fill(db, 2000, "CREATE INDEX ON t (w)")
    running = db.start("SELECT k FROM t WHERE w = 0")
    assert isinstance(running, Running)
    db.run("DROP INDEX t_w_idx")
    db.settle()
    assert numbers(finish(running).rows) == list(range(0, 2000, 2))


def test_a_lookup_costs_in_proportion_to_its_answer(db):
    fill(db, 10_000, INDEX, "CREATE INDEX ON t (w) USING 'sai'")
    for where, page_size, answer, most_reads in [
        ("v = 7", 0, 10, 25),
        ("v > 7 AND v <= 12", 0, 50, 110),
        ("w = 1 AND v = 7", 0, 5, 70),
        ("w = 1 AND v > 7 AND v <= 12", 0, 25, 200),
        ("w = 1 LIMIT 10", 0, 10, 25),
        ("v >= 0 LIMIT 10", 0, 10, 1200),
        ("w = 1 AND v >= 890", 0, 550, 5500),
        ("w >= 0 AND v > 889", 0, 1100, 9000),
        ("v < 150", 20, 1500, 6000),
    ]:
        rows, reads = db.cost(f"SELECT k FROM t WHERE {where}", page_size)
        assert rows == answer, where
        assert reads <= most_reads, where


def test_later_pages_of_a_range_see_writes(db):
    fill(db, 3000, INDEX)
    in_token_order = db.rows("SELECT k FROM t")
    query = "SELECT k FROM t WHERE v >= 100"
    found, moved = [], set()
    for page in db.pages(query, 100):
        found += page
        # A row that lies ahead enters the range, or moves to its start.
        moved.add(k := numbers([in_token_order[-1 - len(moved)]])[0])
        if len(found) < 1500:
            db.run(f"UPDATE t SET v = 100 WHERE k = {k}")
    assert len(found) > 2000
    assert found == db.rows(query)
    db.run("DROP INDEX t_v_idx")
    assert found == db.rows(f"{query} ALLOW FILTERING")


def test_a_wide_range_on_a_static_column_pages_through_whole_partitions(db):
    db.run("CREATE TABLE s (k int, c int, s int STATIC, PRIMARY KEY (k, c))")
    insert = db.engine.prepare("INSERT INTO s (k, c, s) VALUES (?, ?, ?)", db.client)
    for k in range(1500):
        for c in range(3):
            db.engine.execute(insert, Request(db.client, [struct.pack(">i", value) for value in (k, c, k)]))
    expected = db.rows("SELECT * FROM s WHERE s > 300 ALLOW FILTERING")
    db.run("CREATE INDEX ON s (s) USING 'sai'")
    db.settle()
    assert db.rows("SELECT * FROM s WHERE s > 300") == expected
    assert db.rows("SELECT * FROM s WHERE s >= 301", 7) == expected


def test_a_deleted_row_does_not_come_back_when_it_is_purged_during_a_query(db):
    db.run("CREATE TABLE s (a int, b int, c int, s int STATIC, PRIMARY KEY ((a, b), c)) WITH gc_grace_seconds = 0")
    db.run("CREATE INDEX ON s (b)")
    for a in range(0, 60, 2):
        for c in range(20):
            db.run(f"INSERT INTO s (a, b, c, s) VALUES ({a}, 0, {c}, 1)")
        db.run(f"INSERT INTO s (a, b, c) VALUES ({a + 1}, 0, 0)")
        db.run(f"DELETE FROM s WHERE a = {a + 1} AND b = 0")
    running = db.start("SELECT a FROM s WHERE b = 0")
    assert isinstance(running, Running)
    db.wait(1)
    db.settle()
    assert numbers(finish(running).rows) == sorted([*range(0, 60, 2)] * 20)
