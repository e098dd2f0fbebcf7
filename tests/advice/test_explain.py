import pytest

from ringlet import InvalidRequest, advice
from ringlet.advice.explanation import hint
from ringlet.query.rules import Rule

KEY = "p = 1 AND q = 2"
#: The clause at fault is between bars.
REFUSED = [
    ("partial-partition-key", "SELECT * FROM t WHERE |p = 1|"),
    ("partial-partition-key", "SELECT * FROM t WHERE p = 1 AND |q > 1| LIMIT 1"),
    ("no-partition-key", "SELECT * FROM t WHERE |c = 1|"),
    ("clustering-gap", f"SELECT * FROM t WHERE {KEY} AND |d IN (1, 2)|;"),
    ("after-range", f"SELECT * FROM t WHERE {KEY} AND c > 1 AND |d = 1|"),
    ("after-range", f"SELECT * FROM t WHERE {KEY} AND |d = 1| AND c > 1"),
    ("not-indexed", f"SELECT * FROM t\nWHERE {KEY}\n  AND (|w = ' AND '|) -- why\n"),
    ("not-indexed", "SELECT * FROM t WHERE |v > 1| PER PARTITION LIMIT 1"),
    ("beyond-index", "SELECT * FROM t WHERE v = 1 AND |w = 'a'|"),
    ("index-with-in", "SELECT * FROM t WHERE p = 1 AND |q IN ?| AND v = 1"),
    ("not-equal", "SELECT * FROM t WHERE |c != 1|"),
    ("tuple-filter", f"SELECT * FROM t WHERE {KEY} AND |(d) > (?)| ALLOW FILTERING"),
    ("order-with-index", f"SELECT * FROM t WHERE {KEY} AND v = 1 ORDER BY |c|"),
    ("order-without-partition", "SELECT * FROM t ORDER BY |c DESC|, d DESC"),
    ("order-not-stored", f"SELECT * FROM t WHERE {KEY} ORDER BY c, |w|"),
    ("order-not-stored", f"SELECT * FROM t WHERE {KEY} ORDER BY c, |d DESC|"),
    ("order-across-partitions", "SELECT * FROM t WHERE p = 1 AND q IN (1, 2) ORDER BY |c|"),
    ("group-not-key", "||SELECT count(*) FROM t GROUP BY w"),
    ("write-needs-key", f"||UPDATE t SET v = 1 WHERE {KEY}"),
    ("write-needs-key", "BEGIN BATCH DELETE FROM row WHERE k = 1 DELETE FROM t WHERE p = 1 AND |q > 1| APPLY BATCH"),
    ("write-by-value", f"DELETE FROM t WHERE {KEY} AND |v = 1| IF EXISTS"),
    ("key-in-set", f"UPDATE t SET v = 1, |c = 2| WHERE {KEY}"),
    ("condition-with-in", "||UPDATE row SET v = ? WHERE k = ? AND c IN (?, ?) IF EXISTS"),
    ("invalid-relation", "SELECT * FROM t WHERE |p = 'one'|"),
    ("invalid-assignment", "UPDATE row SET |l = {'a': 1}|, v = '' WHERE k = 1 AND c = 1"),
    ("unknown-name", "SELECT v, |W2| FROM t"),
    ("unknown-name", "SELECT * FROM ks.|rows|"),
    ("no-or", "SELECT * FROM t\nWHERE p = 1 |or| p = 2"),
    ("syntax", "SELECT * |FORM| t"),
    ("invalid", "||INSERT INTO row (k, c) VALUES (1, 1) USING TTL -1"),
]


@pytest.mark.parametrize(("rule", "marked"), REFUSED)
def test_a_refusal_names_its_rule_and_clause(db, rule, marked):
    db.execute("CREATE INDEX ON t (v)")
    before, clause, _ = marked.split("|")
    statement = marked.replace("|", "")
    refusal = advice.explain(db, statement).refusal
    assert (refusal.rule, refusal.start, refusal.end) == (rule, len(before), len(before + clause))
    if "?" not in statement and rule not in ("no-or", "syntax"):
        with pytest.raises(InvalidRequest) as real:
            db.execute(statement)
        assert real.value.message == refusal.message


def test_every_rule_has_a_case():
    assert set(Rule) <= {rule for rule, _ in REFUSED}


@pytest.mark.parametrize(
    ("where", "cost", "filters", "indexes"),
    [
        (f"WHERE {KEY} AND c > 1", "answer", [], 0),
        (f"WHERE {KEY} AND d = 1 ALLOW FILTERING", "partition", ["d = 1"], 0),
        ("WHERE c = 1 ALLOW FILTERING", "table", ["c = 1"], 0),
        ("WHERE v = ?", "answer", [], 1),
        ("WHERE v = 1 AND w > 'a' ALLOW FILTERING", "index", ["w > 'a'"], 1),
        ("", "table", [], 0),
        ("LIMIT 5", "answer", [], 0),
    ],
)
def test_cost(db, where, cost, filters, indexes):
    db.execute("CREATE INDEX ON t (v)")
    explanation = advice.explain(db, f"SELECT * FROM t {where}")
    (access,) = explanation.accesses
    assert (access.cost, access.filters, len(access.indexes)) == (cost, filters, indexes)
    assert bool(explanation.fixes) == bool(filters)


def test_tokens_are_those_of_the_rows(db):
    for q in (2, 3):
        db.execute("INSERT INTO t (p, q, c, d) VALUES (1, %s, 0, 0)", (q,))
    where = "WHERE p = 1 AND q IN (3, 2, 3)"
    partitions = advice.explain(db, f"SELECT * FROM t {where}").accesses[0].partitions
    assert [each.token for each in partitions] == [row[0] for row in db.execute(f"SELECT token(p, q) FROM t {where}")]
    assert [each.key for each in partitions] == [KEY, "p = 1 AND q = 3"]
    assert advice.explain(db, "SELECT * FROM t WHERE p = 1 AND q = ?").accesses[0].partitions is None


def test_nothing_is_run(db):
    db.execute("INSERT INTO row (k, c, v) VALUES (1, 1, 'kept')")
    for statement in ("DELETE FROM row WHERE k = 1", "TRUNCATE row", "DROP KEYSPACE ks", "USE system"):
        assert advice.explain(db, statement).refusal is None
    assert advice.explain(db, "SELECT * FROM row WHERE v = 'kept'").fixes
    assert db.execute("SELECT v FROM row").one().v == "kept"
    assert [row.name for row in db.execute("DESCRIBE TABLES")] == ["row", "t", "tally"]


@pytest.mark.parametrize(
    ("statement", "fixed"),
    [
        ("INSERT INTO t (p, q, v) VALUES (1, 2, 3)", "INSERT INTO t (c, d, p, q, v) VALUES (?, ?, 1, 2, 3);"),
        ("DELETE FROM t WHERE p = 1; -- all\n", "DELETE FROM t WHERE q = ? AND p = 1;"),
    ],
)
def test_a_write_gets_the_rest_of_its_key(db, statement, fixed):
    assert [fix.statement for fix in advice.explain(db, statement).fixes] == [fixed]
    db.prepare(fixed)


def test_the_shapes_of_a_table(db):
    db.execute("CREATE INDEX by_key ON row (keys(m))")
    table = advice.explain_table(db, "ks.ROW")
    assert (table.partition_key, table.clustering, table.statics) == (["k int"], ["c int ASC"], ["s int"])
    assert [shape.clause for shape in table.shapes if "by_key" in shape.finds] == ["WHERE m CONTAINS KEY ?"]
    assert sorted(table.unserved) == ["l", "s", "u", "v", "z"]
    for shape in table.shapes:
        db.prepare(f"SELECT * FROM row {shape.clause}")
    for wrong in ("missing", "row WHERE k = 1", "a b"):
        with pytest.raises(InvalidRequest):
            advice.explain_table(db, wrong)


def test_a_vector_search(db):
    db.execute("CREATE TABLE near (k int PRIMARY KEY, v vector<float, 2>, tag text)")
    query = "SELECT * FROM near WHERE tag = 'a' ORDER BY v ANN OF [1, 2] LIMIT 3"
    (fix,) = advice.explain(db, query).fixes
    for statement in fix.schema:
        db.execute(statement)
    (access,) = advice.explain(db, query).accesses
    assert (access.cost, len(access.indexes), access.filters, access.notes) == ("answer", 2, [], [])
    assert advice.explain_table(db, "near").unserved == []


def test_hints(db):
    assert hint(db, "SELECT * FROM t WHERE w\n = 'a'").endswith("rows with w = 'a'. EXPLAIN shows a fix.")
    assert hint(db, "SELECT * FROM taly") == "Hint: Did you mean tally?"
    assert hint(db, "SELECT * FROM t WHERE p = 'a'") is None


def test_control_characters_are_escaped(db):
    db.execute('CREATE TABLE odd ("k\x1b" text PRIMARY KEY, v text)')
    db.execute("INSERT INTO odd (\"k\x1b\", v) VALUES ('\x9b', '\x1b[2J\u202e\r')")
    key = "WHERE \"k\x1b\" = '\x9b'"
    for answer in (
        advice.explain(db, f"SELECT * FROM odd {key}"),
        advice.explain(db, "SELECT * FROM odd WHERE v = '\x1b[2J'"),
        advice.explain_table(db, "odd"),
        advice.inspect(db, f"odd {key}"),
        advice.losses(db, f"UPDATE odd USING TIMESTAMP 1 SET v = '' {key}")[0],
        advice.check("SELECT \x1b[2J;")[0],
    ):
        assert "\\x1b" in str(answer)
        assert str(answer).replace("\n", "").isprintable()
