"""Purging changes no answer, and in the end leaves nothing behind."""

import random

import pytest

from ringlet.rows import sweeper
from tests.storage.database import GRACE, START, Database


def random_write(rng):
    k, c = rng.randrange(2), rng.randrange(8)
    timestamp = f"USING TIMESTAMP {rng.randrange(400)}"
    using = f"{timestamp} AND TTL {rng.choice([0, 0, 3, 20])}"
    row = f"WHERE k = {k} AND c = {c}"
    entries = ", ".join(f"{key}: {rng.randrange(9)}" for key in rng.sample(range(90), rng.choice([1, 3, 70])))
    return rng.choice(
        [
            f"INSERT INTO t (k, c, v) VALUES ({k}, {c}, {rng.choice([1, 2, 'null'])}) {using}",
            f"UPDATE t {using} SET s = {rng.randrange(9)} WHERE k = {k}",
            f"UPDATE t {using} SET m = m + {{{entries}}} {row}",
            f"UPDATE t {using} SET m = m + {{{entries}}} {row}",
            f"UPDATE t {using} SET m = {{{entries}}} {row}",
            f"DELETE m[{rng.randrange(90)}], v FROM t {timestamp} {row}",
            f"DELETE FROM t {timestamp} {row}",
            f"DELETE FROM t USING TIMESTAMP {rng.randrange(250)} WHERE k = {k} AND c >= {c} AND c < {rng.randrange(9)}",
            f"DELETE FROM t USING TIMESTAMP {rng.randrange(100)} WHERE k = {k}",
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_purging_changes_no_answer_and_leaves_nothing(seed):
    rng = random.Random(seed)
    purged, untouched = Database(), Database()
    query = "SELECT k, c, s, v, m, writetime(v), ttl(m) FROM t"
    rows_seen = 0
    for second in range(START, START + 40):
        writes = [random_write(rng) for _ in range(4)]
        for database in purged, untouched:
            database.set_time(second)
            for write in writes:
                database.run(write)
        purged.purge()
        rows = untouched.run(query).rows
        assert purged.run(query).rows == rows
        rows_seen += len(rows)
    assert rows_seen > 100
    purged.run("DELETE FROM t USING TIMESTAMP 400 WHERE k IN (0, 1)")
    purged.set_time(START + 40 + 2 * GRACE)
    purged.purge()
    assert purged.stored() == []


def test_range_deletions_cover_what_a_model_says():
    rng = random.Random(5)
    database = Database()
    written = {c: rng.randrange(100) for c in range(40)}
    for c, timestamp in written.items():
        database.run(f"INSERT INTO t (k, c) VALUES (1, {c}) USING TIMESTAMP {timestamp}")
    for _ in range(60):
        start, timestamp = rng.randrange(40), rng.randrange(70)
        end = start + rng.randrange(12)
        database.run(f"DELETE FROM t USING TIMESTAMP {timestamp} WHERE k = 1 AND c >= {start} AND c <= {end}")
        written = {c: at for c, at in written.items() if at > timestamp or not start <= c <= end}
        for order, expected in ("ASC", sorted(written)), ("DESC", sorted(written, reverse=True)):
            rows = database.run(f"SELECT c FROM t WHERE k = 1 ORDER BY c {order}").rows
            assert [int.from_bytes(row[4:], "big") for row in rows] == expected


@pytest.mark.parametrize("rows", ["", "AND c = 1", "AND c > 0"])
def test_a_deletion_shadows_older_writes_until_its_grace_ends(rows):
    database = Database()
    database.run(f"DELETE FROM t USING TIMESTAMP 10 WHERE k = 1 {rows}")
    for seconds, visible in (GRACE - 1, 0), (GRACE, 1):
        database.set_time(START + seconds)
        database.purge()
        database.run("INSERT INTO t (k, c) VALUES (1, 1) USING TIMESTAMP 5")
        assert len(database.run("SELECT * FROM t").rows) == visible


def test_a_deletion_made_during_a_sweep_is_not_forgotten_with_it():
    database = Database(grace=0)
    for c in range(300):
        database.run(f"INSERT INTO t (k, c) VALUES (1, {c}) USING TIMESTAMP 20")
    for steps in range(12):
        database.run(f"DELETE FROM t USING TIMESTAMP {20 if steps == 8 else 1} WHERE k = 1")
        database.engine.maintain()
    database.purge()
    assert database.run("SELECT * FROM t").rows == []


@pytest.mark.parametrize("statement", ["TRUNCATE t", "DROP TABLE t", "DROP KEYSPACE ks"])
def test_retired_tables_are_thrown_away(statement):
    database = Database()
    database.run("INSERT INTO t (k, c, v) VALUES (1, 1, 1) USING TTL 5")
    database.run(statement)
    database.set_time(START + 5)
    database.purge()
    assert database.stored() == []


@pytest.mark.parametrize("rows", ["", "AND c = 1", "AND c > 0"])
def test_a_deletion_is_kept_for_a_raised_grace_and_no_longer(rows):
    database = Database()
    database.run(f"DELETE FROM t USING TIMESTAMP 10 WHERE k = 1 {rows}")
    database.run(f"ALTER TABLE t WITH gc_grace_seconds = {2 * GRACE}")
    for seconds, is_kept in (2 * GRACE - 1, True), (2 * GRACE, False):
        database.set_time(START + seconds)
        database.purge()
        assert bool(database.stored()) == is_kept


def test_a_dropped_column_is_thrown_away():
    database, never_had_it = Database(), Database()
    large = ", ".join(f"{key}: 0" for key in range(70))
    database.run(f"UPDATE t SET m = {{{large}}}, s = 1 WHERE k = 0 AND c = 0")
    for c in range(1, 150):
        database.run(f"UPDATE t SET m = {{1: 1}} WHERE k = 0 AND c = {c}")
        for each in (database, never_had_it) if c % 2 else ():
            each.run(f"UPDATE t SET v = {c} WHERE k = 0 AND c = {c}")
    for each in database, never_had_it:
        each.run("ALTER TABLE t DROP (m, s)")
        each.purge()
    assert database.run("SELECT * FROM t").rows == never_had_it.run("SELECT * FROM t").rows
    assert [len(value) for _, value in database.stored()] == [len(value) for _, value in never_had_it.stored()]
    assert len(database.stored()) == 75


@pytest.mark.parametrize(
    ("definition", "query"),
    [
        ("INDEX ON t (c)", "SELECT v FROM t WHERE c = 1"),
        (
            "MATERIALIZED VIEW w AS SELECT * FROM t WHERE c IS NOT NULL AND k IS NOT NULL PRIMARY KEY (c, k)",
            "SELECT v FROM w",
        ),
    ],
)
def test_indexes_and_views_pass_over_a_static_row_whose_columns_were_dropped(definition, query):
    database = Database()
    database.run("ALTER TABLE t ADD (a text STATIC, b text STATIC)")
    database.run("INSERT INTO t (k, c, v, a, b) VALUES (1, 1, 7, 'a', 'b')")
    database.run("ALTER TABLE t DROP (s, a, b)")
    database.run(f"CREATE {definition}")
    assert database.run(query).rows == [b"\0\0\0\4\0\0\0\7"]
    database.run("DELETE FROM t WHERE k = 1")
    database.set_time(START + GRACE)
    database.purge()
    assert database.stored() == []


def test_a_task_that_fails_holds_up_no_other_and_is_tried_again(monkeypatch, caplog):
    database = Database(grace=0)
    for ttl in (1, 2):
        database.run(f"INSERT INTO t (k, c, v) VALUES ({ttl}, 0, 0) USING TTL {ttl}")
    tidy_row, failures = sweeper._tidy_row, [RuntimeError("a fault")]

    def failing_once(*arguments):
        tidy_row(*arguments)
        if failures:
            raise failures.pop()

    monkeypatch.setattr(sweeper, "_tidy_row", failing_once)
    database.set_time(START + 10)
    database.purge()
    assert "a fault" in caplog.text
    assert len(database.stored()) == 2  # the first row, and its task
    database.set_time(START + 86_400)
    database.purge()
    assert not database.stored()
