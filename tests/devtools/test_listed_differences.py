"""A twin without indexes excuses the reference's wrong rows, and never Ringlet's. A fault plays the wrong side."""

import pytest

from devtools.differential.compare import compare
from devtools.differential.faults import Fault, IndexesLoseARow
from devtools.differential.listed import Catalog
from devtools.differential.sides import ringlet_side
from devtools.scripts.script import Script, Step
from devtools.wire import Reply

SCHEMA = """
CREATE TABLE t (k0 int, c0 int, v1 text, v2 int, "V3" frozen<map<int, int>>, v4 inet, PRIMARY KEY ((k0), c0));
CREATE INDEX ON t (c0);
CREATE INDEX ON t (v1) USING 'sai' WITH options = {'case_sensitive': 'false'};
CREATE INDEX ON t (v2);
CREATE INDEX ON t (v4) USING 'sai';
UPDATE t SET v1 = 'A', v2 = 1 WHERE k0 IN (1, 2, 3) AND c0 = 1;
@clock +1
SELECT * FROM t;
"""
MIXED_ORDER = """
CREATE TABLE t (k0 int, c0 int, c1 int, v1 frozen<list<text>>, PRIMARY KEY ((k0), c0, c1)) \
WITH CLUSTERING ORDER BY (c0 ASC, c1 DESC);
INSERT INTO t (k0, c0, c1) VALUES (1, 1, 1);
"""
ON_A_KEY_COLUMN = "SELECT k0 FROM t WHERE c0 = 1;"
HEALTHY, LOSSY = ringlet_side(), ringlet_side(IndexesLoseARow)


class IndexesAreOnlyFilters(Fault):
    """Ignores their options, and so gives just the rows that the twin does."""

    def text(self, text):
        return text.partition(" WITH options")[0]


def verdict(query, oracle, subject, schema=SCHEMA):
    comparison = compare(Script.parse(schema + query), oracle, subject)
    listed = [outcome for outcome in comparison.outcomes.elements() if outcome.startswith("listed")]
    return listed + [difference.kind for difference in comparison.differences]


def test_the_oracles_wrong_rows_are_counted_by_name():
    assert verdict(ON_A_KEY_COLUMN, LOSSY, HEALTHY) == ["listed: secondary on a key column"]


def test_wrong_rows_of_an_unlisted_kind_are_reported():
    assert verdict("SELECT k0 FROM t WHERE v2 = 1;", LOSSY, HEALTHY) == ["SELECT: too many rows"]


def test_the_subjects_wrong_rows_are_reported_in_a_listed_case():
    assert verdict(ON_A_KEY_COLUMN, HEALTHY, LOSSY) == ["SELECT: too few rows"]


def test_they_are_reported_where_the_oracle_is_wrong_too():
    lossier = ringlet_side(lambda client: IndexesLoseARow(IndexesLoseARow(client)))
    assert verdict(ON_A_KEY_COLUMN, LOSSY, lossier) == ["SELECT: too few rows"]


def test_agreeing_with_the_twin_is_no_excuse_where_an_index_means_more():
    query = "SELECT k0 FROM t WHERE k0 = 1 AND v1 = 'a';"
    assert verdict(query, HEALTHY, ringlet_side(IndexesAreOnlyFilters)) == ["SELECT: too few rows"]


@pytest.mark.parametrize(
    ("where", "listed", "has_no_judge"),
    [
        ("k0 = 1 AND v2 = 1", None, False),
        ("token(k0) > token(1) AND (c0) IN ((1))", "secondary on a key column", False),
        ("v4 = '::1'", None, False),
        ("v4 > '::1'", "sai with an inet range", False),
        ("v4 = '::1' AND \"V3\" CONTAINS KEY 1", "sai beside a frozen CONTAINS", False),
        ("v4 = '::1' LIMIT 1", "sai on expired cells", False),
        ("v1 = 'a'", None, False),
        ("v1 = 'a' LIMIT 1", None, True),
    ],
)
def test_queries_are_sorted_by_their_text(where, listed, has_no_judge):
    catalog, query = Catalog(), Step(f"SELECT * FROM t WHERE {where};")
    for step in Script.parse(SCHEMA).steps:
        catalog.follow(step)
    assert (catalog.listed(query), catalog.has_no_judge(query)) == (listed, has_no_judge)


def test_a_clustering_order_is_not_taken_for_a_type():
    catalog = Catalog()
    columns = "k0 int, c0 inet, c1 int, PRIMARY KEY ((k0), c0, c1)"
    catalog.follow(Step(f"CREATE TABLE t ({columns}) WITH CLUSTERING ORDER BY (c0 DESC, c1 ASC);"))
    catalog.follow(Step("CREATE INDEX ON t (c0) USING 'sai';"))
    assert catalog.listed(Step("SELECT * FROM t WHERE c0 > '::1';")) == "sai with an inet range"


def catalog_after(text):
    catalog = Catalog()
    for step in Script.parse(text).steps:
        catalog.follow(step)
    return catalog


def test_only_an_index_that_is_older_than_a_change_of_its_type_has_no_judge():
    catalog = catalog_after("""
CREATE TYPE u1 (f0 int);
CREATE TYPE u2 (f0 frozen<u1>);
CREATE TYPE u3 (f0 int);
CREATE TABLE t (k0 int, v1 frozen<u1>, v2 frozen<u2>, v3 frozen<u3>, v4 frozen<u1>, PRIMARY KEY ((k0)));
CREATE INDEX ON t (v1) USING 'sai';
CREATE INDEX ON t (v2) USING 'sai';
CREATE INDEX ON t (v3) USING 'sai';
ALTER TYPE u1 ADD g5 int;
CREATE INDEX ON t (v4) USING 'sai';
""")
    queries = [Step(f"SELECT * FROM t WHERE v{number} = ?;") for number in (1, 2, 3, 4)]
    assert list(map(catalog.has_no_judge, queries)) == [True, True, False, False]


@pytest.mark.parametrize(
    ("where", "bound", "may_fail"),
    [("v1 > ?", "empty", True), ("v1 > ?", "1", False), ("v1 < ?", "empty", False), ("v2 > ?", "empty", False)],
)
def test_only_an_empty_lower_bound_of_a_big_number_may_fail(where, bound, may_fail):
    catalog = catalog_after("""
CREATE TABLE t (k0 int, v1 varint, v2 int, PRIMARY KEY ((k0)));
CREATE INDEX ON t (v1) USING 'sai';
CREATE INDEX ON t (v2) USING 'sai';
""")
    assert catalog.may_fail(Step(f"SELECT * FROM t WHERE {where};", {"bind": [bound]})) == may_fail


@pytest.mark.parametrize(
    ("where", "bound", "listed"),
    [
        ("c1 > ?", "empty", "sai above an empty value, descending"),
        ("c1 > blob_as_int(0x) AND v1 = ?", "[1]", "sai above an empty value, descending"),
        ("v1 = ? AND c1 > :b2", "['a, (', 'empty'], empty", "sai above an empty value, descending"),
        ("v1 = ? AND c1 > ?", "empty, 1", None),
        ("c0 > ?", "empty", None),
    ],
)
def test_an_empty_value_counts_only_for_its_own_relation(where, bound, listed):
    catalog = catalog_after(f"{MIXED_ORDER}CREATE INDEX ON t (c0) USING 'sai';\nCREATE INDEX ON t (c1) USING 'sai';")
    assert catalog.listed(Step(f"SELECT * FROM t WHERE {where};", {"bind": [bound]})) == listed


class OldIndexesLoseARow(IndexesLoseARow):
    is_rebuilt = False

    def request(self, request):
        self.is_rebuilt |= "DROP INDEX" in getattr(request, "text", "")
        return self.client.request(request) if self.is_rebuilt else super().request(request)


@pytest.mark.parametrize(
    ("type", "listed"),
    [
        ("list<int>", "listed: secondary on repeated values"),
        ("set<decimal>", "listed: secondary on a respelled value"),
        ("set<int>", "SELECT: too many rows"),
    ],
)
def test_a_newly_built_index_judges_a_worn_one(type, listed):
    schema = f"""
CREATE TABLE t (k0 int, v1 {type}, PRIMARY KEY ((k0)));
CREATE INDEX ON t (v1);
UPDATE t SET v1 = {"[1]" if "list" in type else "{1}"} WHERE k0 IN (1, 2, 3);
"""
    query, worn = "SELECT k0 FROM t WHERE v1 CONTAINS 1;", ringlet_side(OldIndexesLoseARow)
    assert verdict(query, worn, HEALTHY, schema) == [listed]
    assert verdict(query, HEALTHY, worn, schema) == ["SELECT: too few rows"]


class WideBoundsInclude(Fault):
    def text(self, text):
        return text.replace("c0 > 1 AND (c0, c1)", "c0 >= 1 AND (c0, c1)")


@pytest.mark.parametrize("verb", ["SELECT *", "DELETE"])
def test_only_a_zero_length_tuple_excuses_a_moved_bound(verb):
    def statements(bound):
        return f"@bind {bound}\n{verb} FROM t WHERE k0 = 1 AND c0 > 1 AND (c0, c1) < ?;\nSELECT * FROM t;"

    misled = ringlet_side(WideBoundsInclude)
    assert verdict(statements("empty"), misled, HEALTHY, MIXED_ORDER) == ["listed: beside a zero-length tuple"]
    for bound, sides in [("empty", (HEALTHY, misled)), ("(5, 5)", (misled, HEALTHY))]:
        assert [kind[:11] for kind in verdict(statements(bound), *sides, MIXED_ORDER)] == ["SELECT: too"]


def answering(start, **fields):
    """A side that gives this reply to the statements that start so."""

    def run(case, keyspace):
        answers = zip(case.steps, HEALTHY(case, keyspace), strict=True)
        return [[Reply(**fields)] if step.text.startswith(start) else replies for step, replies in answers]

    return run


TIMES_OUT = answering("DELETE", kind="error", code=0x1100, message="Operation timed out")
ACCEPTS = answering(("DELETE", "INSERT"), kind="void")


@pytest.mark.parametrize(
    ("oracle", "type", "statement", "listed"),
    [
        (TIMES_OUT, "counter", "DELETE FROM t WHERE k0 = 1 AND c0 > null;", "a null bound in a counter DELETE"),
        (TIMES_OUT, "counter", "DELETE FROM t WHERE k0 = 1 AND c0 = null;", None),
        (TIMES_OUT, "int", "DELETE FROM t WHERE k0 = 1 AND c0 > null;", None),
        (ACCEPTS, "tuple<int, int, set<int>>", "INSERT INTO t (k0, v1) VALUES (1, '25:00:00');", "a malformed tuple"),
        (ACCEPTS, "time", "INSERT INTO t (k0, v1) VALUES (1, '25:00:00');", None),
        (ACCEPTS, "int", "DELETE FROM t WHERE k0 = 1 AND c0 > (0) AND (c0) < ((1));", "a tuple literal beside"),
    ],
)
def test_only_the_listed_refusals_are_excused(oracle, type, statement, listed):
    schema = f"CREATE TABLE t (k0 int, c0 tuple<int>, v1 {type}, PRIMARY KEY ((k0), c0));\n"
    (outcome,) = verdict(statement, oracle, HEALTHY, schema)
    assert outcome.startswith(f"listed: {listed}") if listed else not outcome.startswith("listed")
