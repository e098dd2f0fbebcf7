"""An indexed query equals the same query by filtering, and a view equals its definition.

Each random write goes to a table with indexes and views, and to a twin that has none.
"""

import random
import re

import pytest

from ringlet.rows.keys import storage_prefix

GRACE = 1000
COLUMNS = (
    "a int, b int, c int, s int STATIC, v int, t text, u text, f frozen<list<int>>, l list<int>, m map<int, int>, "
    "PRIMARY KEY ((a, b), c)"
)
SASI = "'org.apache.cassandra.index.sasi.SASIIndex'"
TARGETS = ["b", "c", "s", "v", "t", "FULL(f)", "l", "KEYS(m)", "VALUES(m)", "ENTRIES(m)"]
EQUALITIES = ["b = {0}", "c = {0}", "s = {0}", "v = {0}", "t = 'x{0}'", "v = {0} AND c > {1}", "s = {0} AND c = {1}"]
ELEMENTS = ["l CONTAINS {0}", "m CONTAINS KEY {0}", "m CONTAINS {0}", "m[{0}] = {1}", "l CONTAINS {0} AND v = {1}"]
ELEMENTS += ["f = [{0}]"]
RANGES = ["v > {0}", "v >= {0} AND v < 3", "s <= {0}", "c < {0} AND v >= {1}"]
KINDS = {
    "legacy": ([f"CREATE INDEX ON t ({target})" for target in TARGETS], EQUALITIES + ELEMENTS),
    "sai": ([f"CREATE INDEX ON t ({x}) USING 'sai'" for x in TARGETS], [*EQUALITIES, *ELEMENTS, *RANGES, "b > {0}"]),
    "sasi": ([f"CREATE CUSTOM INDEX ON t ({target}) USING {SASI}" for target in "csvt"], EQUALITIES + RANGES),
}
#: No filter can say these, but on the values here each is an equality: see `on_twin`.
TEXT_SEARCHES = {
    "legacy": ([], []),
    "sai": (["CREATE INDEX ON t (u) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'}"], ["u = 'X{0}'"]),
    "sasi": (
        [f"CREATE CUSTOM INDEX ON t (u) USING {SASI} WITH OPTIONS = {{'mode': 'CONTAINS'}}"],
        ["t LIKE 'x{0}%'", "u LIKE '%{0}'", "u LIKE '%{0}%'"],
    ),
}
KEYS = "a IS NOT NULL AND b IS NOT NULL"
#: Each view's WHERE and key, and the filter that says the same.
VIEWS = {
    "by_v": (f"{KEYS} AND c IS NOT NULL AND v IS NOT NULL", "v, c, a, b", "v >= 0"),
    "by_c": (f"{KEYS} AND c > 0", "(c, a), b", "c > 0"),
}


def random_write(rng):
    def small():
        return rng.randrange(4)

    timestamp = f"USING TIMESTAMP {rng.randrange(300)}"
    using = f"{timestamp} AND TTL {rng.choice([0, 0, 3, 20])}"
    a, b, c = rng.randrange(2), rng.randrange(2), small()
    partition = f"WHERE a = {a} AND b = {b}"
    row = f"{partition} AND c = {c}"
    # Seventy elements spill out of the row.
    keys = rng.sample(range(75), 70) if rng.random() < 0.1 else rng.sample(range(4), 2)
    entries = "{" + ", ".join(f"{key}: {small()}" for key in keys) + "}"
    writes = {
        f"INSERT INTO t (a, b, c, v, t) VALUES ({a}, {b}, {c}, {small()}, 'x{small()}') {using}": 4,
        f"UPDATE t {using} SET v = {rng.choice([small(), 'null'])} {row}": 4,
        f"UPDATE t {using} SET u = 'x{small()}', f = [{small()}] {row}": 3,
        f"UPDATE t {using} SET s = {rng.choice([small(), small(), 'null'])} {partition}": 3,
        f"UPDATE t {using} SET m = m + {entries} {row}": 4,
        f"UPDATE t {using} SET m = {entries} {row}": 1,
        f"UPDATE t {timestamp} SET m = m - {set(keys)} {row}": 2,
        f"UPDATE t {using} SET l = l + [{small()}, {small()}] {row}": 3,
        f"UPDATE t {timestamp} SET l = l - [{small()}] {row}": 1,
        f"DELETE FROM t {timestamp} {row}": 1,
        f"DELETE FROM t {timestamp} {partition} AND c > {c}": 0.5,
        f"DELETE FROM t {timestamp} {partition}": 0.3,
    }
    return rng.choices(list(writes), list(writes.values()))[0]


def on_twin(statement):
    return re.sub(r"(LIKE|=) '[%xX](\d)%?'", r"= 'x\2'", statement.replace(" t ", " twin ", 1))


def churn(db, rng, definitions, compare):
    """Returns how many rows `compare` has seen."""
    for name in ("t", "twin"):
        db.run(f"CREATE TABLE {name} ({COLUMNS}) WITH gc_grace_seconds = {GRACE}")
    compared = 0
    for round in range(20):
        for definition in definitions if round == 2 else ():
            db.run(definition)
        for write in [random_write(rng) for _ in range(8)]:
            db.run(write)
            db.run(on_twin(write))
        db.wait(rng.randrange(3))
        if rng.random() < 0.3:
            db.settle()
        compared += compare() if round >= 2 else 0
    return compared


def assert_nothing_outlives_the_rows(db):
    for name in ("t", "twin"):
        db.run(f"DELETE FROM {name} WHERE a IN (0, 1) AND b IN (0, 1)")
    db.wait(GRACE + 100)
    db.settle()
    assert db.store.scan(storage_prefix(1), b"\xff", 10) == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_an_indexed_query_equals_filtering(db, kind, seed):
    rng = random.Random(seed)
    definitions, restrictions = (common + text for common, text in zip(KINDS[kind], TEXT_SEARCHES[kind], strict=True))

    def compare():
        count = 0
        for restriction in restrictions:
            where = restriction.format(rng.randrange(4), rng.randrange(4))
            if "b " not in where:
                where += rng.choice(["", "", " AND a = 0 AND b = 1", " AND token(a, b) > token(0, 1)"])
            limits = rng.choice(["", "", "PER PARTITION LIMIT 2", "LIMIT 3"])
            query = f"SELECT * FROM t WHERE {where} {limits} ALLOW FILTERING"
            expected = db.rows(on_twin(query))
            assert db.rows(query, rng.choice([0, 1, 3])) == expected, query
            count += len(expected)
        return count

    assert churn(db, rng, definitions, compare) > 100
    assert_nothing_outlives_the_rows(db)


@pytest.mark.parametrize("seed", range(5))
def test_a_view_equals_its_definition(db, seed):
    rng = random.Random(seed)
    definitions = [
        f"CREATE MATERIALIZED VIEW {name} AS SELECT a, b, c, v, t, m FROM t WHERE {where} PRIMARY KEY ({key})"
        for name, (where, key, _) in VIEWS.items()
    ]

    def compare():
        count = 0
        for name, (_, _, where) in VIEWS.items():
            selectors = rng.choice(["a, b, c, v, t, m", "a, b, c, writetime(t), ttl(t), writetime(m)"])
            expected = db.rows(f"SELECT {selectors} FROM twin WHERE {where} ALLOW FILTERING")
            assert sorted(db.rows(f"SELECT {selectors} FROM {name}", rng.choice([0, 2]))) == sorted(expected)
            count += len(expected)
        return count

    assert churn(db, rng, definitions, compare) > 50
    assert_nothing_outlives_the_rows(db)
