"""INSPECT, and the notes on writes that lose."""

import pytest

import ringlet
from ringlet import InvalidRequest, advice

ROW = "WHERE k = 1 AND c = 1"
FULL_ROW = "INSERT INTO row (k, c, s, v, l, m, z, u) VALUES (1, 1, 9, 'a', [7, 8], {'x': 1}, {3}, {y: 2})"


def cells(db, where=ROW):
    rows = advice.inspect(db, f"row {where}").partitions[0].rows
    return [(cell.name, cell.value, cell.timestamp, cell.state) for row in rows for cell in row.cells]


def test_cells_of_every_kind(unswept):
    db = unswept
    db.execute(f"{FULL_ROW} USING TIMESTAMP 10")
    db.execute(f"DELETE l[0], m['x'] FROM row USING TIMESTAMP 11 {ROW}")
    db.execute(f"UPDATE row USING TIMESTAMP 12 AND TTL 60 SET v = 'b' {ROW}")
    db.backend.shared.engine.clock.set(db.backend.shared.engine.clock.millis() + 61_000)
    assert cells(db) == [
        ("s", "9", 10, "live"),
        ("(row marker)", None, 10, "live"),
        ("l (all)", None, 9, "tombstone"),
        ("l[]", None, 11, "tombstone"),
        ("l[0]", "8", 10, "live"),
        ("m (all)", None, 9, "tombstone"),
        ("m['x']", None, 11, "tombstone"),
        ("u (all)", None, 9, "tombstone"),
        ("u.y", "2", 10, "live"),
        ("v", "'b'", 12, "expired"),
        ("z (all)", None, 9, "tombstone"),
        ("z[3]", None, 10, "live"),
    ]


def test_deletions_and_what_they_hide(unswept):
    db = unswept
    for c, timestamp in enumerate((10, 25, 25, 40, 2**62)):
        db.execute(f"UPDATE row USING TIMESTAMP {timestamp} SET v = 'a' WHERE k = 1 AND c = {c}")
    db.execute("DELETE FROM row USING TIMESTAMP 20 WHERE k = 1")
    db.execute("DELETE FROM row USING TIMESTAMP 30 WHERE k = 1 AND c >= 2")
    db.execute("DELETE FROM row USING TIMESTAMP 40 WHERE k = 1 AND c = 3")
    inspection = advice.inspect(db, "row WHERE k = 1")
    (partition,) = inspection.partitions
    assert partition.deleted == 20
    assert [(each.rows, each.timestamp) for each in partition.deleted_ranges] == [("from c = 2 to the end", 30)]
    assert [row.key for row in partition.rows if row.is_live] == [f"c = {r.c}" for r in db.execute("SELECT c FROM row")]
    hidden_by = [row.cells[0].hidden_by for row in partition.rows]
    assert hidden_by[0] == "the partition deletion of 1970-01-01 00:00:00.000020Z"
    assert hidden_by[2] == "the range deletion of 1970-01-01 00:00:00.000030Z"
    assert partition.rows[3].cells[0].name == "(row)"
    assert f"timestamp {2**62}" in str(inspection)
    (cut,) = advice.inspect(db, "row WHERE k = 1 AND c > 0 LIMIT 3").partitions
    assert ([row.key for row in cut.rows], cut.has_more) == (["c = 1", "c = 2", "c = 3"], True)


def test_a_large_collection(unswept):
    unswept.execute(f"UPDATE row USING TIMESTAMP 1 SET z = z + %s {ROW}", (set(range(100)),))
    unswept.execute(f"UPDATE row USING TIMESTAMP 5 SET z = {{0}} {ROW}")
    assert [state for *_, state in cells(unswept)] == ["tombstone", "live", *["hidden"] * 99]


@pytest.mark.parametrize(
    ("type", "low", "high"),
    [
        ("int", "-1", "255"),
        ("bigint", "0", "1000"),
        ("varint", "-300", "70000"),
        ("double", "-1.5", "2.0"),
        ("text", "'a'", "'zebra'"),
        ("blob", "0x00", "0xff"),
        ("date", "'2024-01-01'", "'2025-01-01'"),
        ("timestamp", "'2024-01-01T00:00:00.000Z'", "'2024-02-01T00:00:00.000Z'"),
        ("timeuuid", "00000000-0000-1000-8000-000000000001", "7d8f0a00-96d1-11eb-8000-00000000cafe"),
        ("uuid", "00000000-0000-4000-8000-000000000001", "7d8f0a00-96d1-41eb-8000-00000000cafe"),
    ],
)
@pytest.mark.parametrize("order", ["ASC", "DESC"])
def test_the_ends_of_a_range_delete_the_same_rows(db, type, low, high, order):
    """`5` may be shown as `just before 6`, so the ends are read back as CQL and compared as keys."""
    db.execute(f"CREATE TABLE r (k int, c {type}, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c {order})")
    for k, (above, below) in enumerate([(">", "<="), (">=", "<")]):
        db.execute(f"DELETE FROM r WHERE k = {k} AND c {above} {low} AND c {below} {high}")
        (shown,) = [each.rows for each in advice.inspect(db, f"r WHERE k = {k}").partitions[0].deleted_ranges]
        first, last = shown.removeprefix("from ").split(" to ")
        after, before = "><" if order == "ASC" else "<>"
        first = first.replace("just after c =", f"c {after}").replace("c =", f"c {after}=")
        last = last.replace("just before c =", f"c {before}").replace("c =", f"c {before}=")
        db.execute(f"DELETE FROM r USING TIMESTAMP {2**62} WHERE k = {k} AND {first} AND {last}")
        (again,) = advice.inspect(db, f"r WHERE k = {k}").partitions[0].deleted_ranges
        assert (again.rows, again.timestamp) == (shown, 2**62)


def test_ranges_on_two_columns(db):
    db.execute("DELETE FROM t WHERE p = 1 AND q = 1 AND c = 1")
    db.execute("DELETE FROM t WHERE p = 1 AND q = 1 AND c = 5 AND d >= 10 AND d < 20")
    ranges = advice.inspect(db, "t WHERE p = 1 AND q = 1").partitions[0].deleted_ranges
    assert [each.rows for each in ranges] == ["c = 1", "from (c, d) = (5, 10) to just before (c, d) = (5, 20)"]


@pytest.mark.parametrize("rows", ["row", "row WHERE c = 1", "row WHERE k = ?", "row WHERE k = 1 AND v = 'a'", "", "no"])
def test_inspect_needs_a_partition(db, rows):
    with pytest.raises(InvalidRequest):
        advice.inspect(db, rows)


AT_10 = "USING TIMESTAMP 10"
AT_5 = "USING TIMESTAMP 5"
LOSING = [
    (
        f"{FULL_ROW} {AT_10}",
        f"UPDATE row {AT_5} SET v = 'b' {ROW}",
        "lost to 'a', written at 1970-01-01 00:00:00.000010Z",
    ),
    (f"{FULL_ROW} {AT_10}", f"UPDATE row {AT_10} SET v = 'A' {ROW}", "lost to 'a' with the same timestamp"),
    (f"{FULL_ROW} {AT_10}", f"UPDATE row {AT_5} SET s = 0 WHERE k = 1", "write to s at"),
    (f"{FULL_ROW} {AT_10}", f"BEGIN BATCH {AT_5} DELETE v FROM row {ROW}; APPLY BATCH", "lost to 'a'"),
    (f"{FULL_ROW} {AT_10}", f"DELETE FROM row {AT_5} WHERE k = 1 AND c > 0", "(c = 1), written at"),
    (f"{FULL_ROW} {AT_10}", f"UPDATE row {AT_5} SET z = {{}} {ROW}", "clearing of the collection"),
    (f"{FULL_ROW} USING TIMESTAMP {2**60}", f"UPDATE row SET m['x'] = 2 {ROW}", "write to m['x'] at"),
]
LOSING_TO_DELETIONS = [
    (f"DELETE FROM row {AT_10} WHERE k = 1", f"INSERT INTO row (k, c) VALUES (1, 1) {AT_10}", "the partition deletion"),
    (f"DELETE FROM row {AT_10} WHERE k = 1 AND c < 5", f"UPDATE row {AT_5} SET v = '' {ROW}", "the range deletion"),
    (f"DELETE FROM row {AT_10} {ROW}", f'INSERT INTO row JSON \'{{"k": 1, "c": 1}}\' {AT_5}', None),
    (f"DELETE l FROM row {AT_10} {ROW}", f"UPDATE row {AT_5} SET l = l + [1] {ROW}", "the collection deletion"),
    (f"DELETE v FROM row {AT_10} {ROW}", f"UPDATE row {AT_5} SET v = 'b' {ROW}", "lost to a deletion"),
    ("DELETE n FROM tally WHERE k = 1", "UPDATE tally SET n = n + 1 WHERE k = 1", "deleted counter"),
]


@pytest.mark.parametrize(("first", "second", "note"), LOSING + LOSING_TO_DELETIONS)
def test_a_write_that_loses(db, first, second, note):
    assert advice.losses(db, first) == []
    db.execute(first)
    assert (note or "to the row at") in advice.losses(db, second)[0]
    before = [list(db.execute(f"SELECT * FROM {table}")) for table in ("row", "tally")]
    db.execute(second)
    assert [list(db.execute(f"SELECT * FROM {table}")) for table in ("row", "tally")] == before


@pytest.mark.parametrize("clock_steps_back", [False, True])
def test_writes_that_win_get_no_note(db, clock_steps_back):
    db.backend.shared.engine.clock.last_timestamp += 10**9 * clock_steps_back
    assert advice.losses(db, f"UPDATE row SET l[0] = 1 {ROW}") == []
    count = "UPDATE tally SET n = n - 1 WHERE k = 1"
    for statement in (
        FULL_ROW,
        FULL_ROW,
        count,
        count,
        f"DELETE FROM row {ROW}",
        FULL_ROW,
        "DELETE FROM row WHERE k = 1",
    ):
        assert advice.losses(db, statement) == []
        db.execute(statement)


def try_over_the_wire(target, schema, keyspace):
    with ringlet.connect(target) as db:
        try:
            for statement in schema:
                db.execute(statement.replace(" ks", f" {keyspace}"))
            db.execute(f"{FULL_ROW} {AT_10} AND TTL 600")
            db.execute("UPDATE tally SET n = n + 3 WHERE k = 1")
            values = [
                ("s", "9"),
                ("l[0]", "7"),
                ("l[1]", "8"),
                ("m['x']", "1"),
                ("u.y", "2"),
                ("v", "'a'"),
                ("z[3]", None),
            ]
            assert cells(db) == [(*pair, 10, "live") for pair in values]
            inspection = advice.inspect(db, "row WHERE k = 1")
            assert 0 < inspection.partitions[0].rows[1].cells[0].ttl_left <= 600
            assert "cannot see deletions" in str(inspection)
            assert advice.inspect(db, "tally WHERE k = 1").partitions[0].rows[0].cells[0].value == "3"
            for _, statement, note in (LOSING[0], *LOSING[2:6]):
                assert note in advice.losses(db, statement)[0]
            assert advice.losses(db, FULL_ROW) == []

            db.execute("CREATE TABLE old (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE")
            assert advice.explain_table(db, "old").notes == []
            fixes = advice.explain(db, "SELECT * FROM row WHERE v = 'a'").fixes
            assert [fix.kind for fix in fixes] == ["table", "index"]
            db.execute(fixes[0].schema[0])
            assert list(db.execute(fixes[0].statement)) == []
            (partition,) = advice.explain(db, "SELECT * FROM row WHERE k = 1").accesses[0].partitions
            assert partition.token == db.execute("SELECT token(k) FROM row").one()[0]
        finally:
            db.execute(f"DROP KEYSPACE IF EXISTS {keyspace}")


def test_on_a_server(schema):
    with ringlet.Server(":memory:") as server:
        try_over_the_wire(f"cql://{server.host}:{server.port}", schema, "ks")


@pytest.mark.reference
def test_on_cassandra(schema, references):
    host, port = references.connect({}).address
    try_over_the_wire(f"cql://{host}:{port}", schema, "advice_ks")
