"""Every suggested fix is run on a real database, with rows in it."""

import itertools
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ringlet
from ringlet import advice

COLUMNS = "abcde"
#: Two values in each column make every pair of rows that a short key would merge.
ROWS = list(itertools.product((0, 1), repeat=len(COLUMNS)))
TESTS = {"= 1": {1}, "= 0": {0}, "IN (0, 1)": {0, 1}, "> 0": {1}, "<= 0": {0}}


@st.composite
def cases(draw):
    columns = draw(st.permutations(COLUMNS))
    width = draw(st.integers(1, 2))
    partition, clustering = columns[:width], columns[width : width + draw(st.integers(0, 2))]
    static = columns[-1] if clustering and draw(st.booleans()) else None
    indexes = draw(st.dictionaries(st.sampled_from(columns[1:]), st.sampled_from(["", "USING 'sai'"]), max_size=1))
    where = draw(st.dictionaries(st.sampled_from(COLUMNS), st.sampled_from(list(TESTS)), max_size=3))
    order = draw(st.dictionaries(st.sampled_from(COLUMNS), st.booleans(), max_size=draw(st.sampled_from([0, 0, 1, 2]))))
    return partition, clustering, static, indexes, where, order, draw(st.booleans())


def insert(db, table, rows, bucket=False):
    columns, marks = ", ".join(COLUMNS) + ", bucket" * bucket, "?, ?, ?, ?, ?" + ", 0" * bucket
    statement = db.prepare(f"INSERT INTO {table} ({columns}) VALUES ({marks})")
    for row in rows:
        db.execute(statement, row)


def connect():
    db = ringlet.connect(":memory:")
    db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
    db.set_keyspace("ks")
    return db


def test_fixes_work():
    kinds = []

    @settings(max_examples=80)
    @given(cases())
    @example((["a"], ["b"], None, {}, {}, {"b": True}, False))
    def run(case):
        with connect() as db:
            kinds.extend(try_fixes(db, *case))

    # What hypothesis draws varies with its version and with the modules loaded. These alone reach the counts below.
    for column, test in itertools.product(COLUMNS, TESTS):
        run = example((["a", "b"], ["c"], "e", {}, {column: test}, {}, False))(run)
    run()
    assert kinds.count("table") > 20
    assert kinds.count("index") > 5


def try_fixes(db, partition, clustering, static, indexes, where, order, allow_filtering):
    declared = ", ".join(f"{name} int{' static' * (name == static)}" for name in COLUMNS)
    key = ", ".join([f"({', '.join(partition)})", *clustering])
    db.execute(f"CREATE TABLE t ({declared}, PRIMARY KEY ({key}))")
    for column, using in indexes.items():
        db.execute(f"CREATE INDEX ON t ({column}) {using}")
    # The columns outside the key vary from row to row, whichever row is written last.
    insert(db, "t", sorted(ROWS, key=lambda row: hash((row, len(where)))))
    everything = f"SELECT {', '.join(COLUMNS)} FROM "
    rows = sorted(db.execute(everything + "t"))
    query = everything + "t"
    query += " WHERE " * bool(where) + " AND ".join(f"{name} {test}" for name, test in where.items())
    query += " ORDER BY " * bool(order) + ", ".join(name + " DESC" * down for name, down in order.items())
    explanation = advice.explain(db, query + " ALLOW FILTERING" * allow_filtering)
    if explanation.refusal and not order and where and set(where.values()) <= {"= 0", "= 1", "IN (0, 1)"}:
        assert explanation.fixes
    for fix in explanation.fixes:
        for statement in fix.schema:
            db.execute(statement)
        if fix.kind == "table":
            name = re.search(r"ks\.\w+", fix.schema[0])[0]
            insert(db, name, rows, bucket="bucket" in fix.schema[0])
            assert sorted(db.execute(everything + name)) == rows
        assert "FILTERING" not in fix.statement
        assert advice.explain(db, fix.statement).accesses[0].filters == []
        found = list(db.execute(fix.statement))
        assert sorted(found) == [row for row in rows if all(getattr(row, n) in TESTS[t] for n, t in where.items())]
        assert found == sorted(found, key=lambda row: [getattr(row, n) * (-1) ** down for n, down in order.items()])
        yield fix.kind


@pytest.mark.parametrize(
    ("table", "query", "kinds"),
    [
        ("k int PRIMARY KEY, m map<int, int>", "WHERE m CONTAINS KEY 1 AND m[2] = :two", ["index"]),
        ("k int PRIMARY KEY, f frozen<set<int>>", "WHERE f = {1}", ["table", "index"]),
        ('k int PRIMARY KEY, "Order by" text, bucket int', "WHERE \"Order by\" > 'a' /* c */ LIMIT 1", ["table"]),
        ("k int, c int, d int, PRIMARY KEY (k, d, c)", "WHERE k = 1 AND (d, c) > (1, 2) ORDER BY d, c DESC", ["table"]),
        ("k int, c int, n counter, PRIMARY KEY (k, c)", "WHERE c = 1", ["table"]),
        ("k int PRIMARY KEY, v int", "GROUP BY v", ["table"]),
        ("k int PRIMARY KEY, v int", "WHERE v != 1", []),
        ("k int PRIMARY KEY, v duration", "WHERE v = 1h", []),
        # One row of each k, which a table partitioned by v cannot give.
        ("k int, c int, v int, PRIMARY KEY (k, c)", "WHERE v = 1 PER PARTITION LIMIT 1", ["index"]),
        # As a clustering column, k would merge the rows 1.0 and 1.00.
        ("k decimal PRIMARY KEY, v int", "WHERE v = 1", ["index"]),
    ],
)
def test_other_types_and_clauses(table, query, kinds):
    with connect() as db:
        db.execute(f"CREATE TABLE t ({table})")
        fixes = advice.explain(db, f"SELECT * FROM ks.t {query}").fixes
        assert [fix.kind for fix in fixes] == kinds
        for fix in fixes:
            for statement in fix.schema:
                db.execute(statement)
            db.prepare(fix.statement)


@pytest.mark.parametrize(
    ("query", "reorders"),
    [("k = 1 AND v > 1 LIMIT 1", True), ("k = 1 AND v > 1", False), ("k = 1 AND v = 1 LIMIT 1", False)],
)
def test_a_table_that_changes_what_a_limit_keeps_says_so(query, reorders):
    with connect() as db:
        db.execute("CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c))")
        fix = advice.explain(db, f"SELECT * FROM t WHERE {query}").fixes[0]
        assert (fix.kind, "in order of v, c, so the limit" in fix.summary) == ("table", reorders)
