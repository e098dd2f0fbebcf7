import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from ringlet import advice
from ringlet.advice.traps import NAMES
from ringlet.cli import main

SCHEMA = """
CREATE TABLE t (k int, c int, v text, at timestamp, day date, l list<int>, s set<timestamp>, m map<int, int>,
    f frozen<set<int>>, PRIMARY KEY (k, c));
CREATE TABLE u (k uuid, c int, v int, PRIMARY KEY (k, c));
CREATE TABLE n (k int PRIMARY KEY, n counter);
CREATE TABLE one (k int PRIMARY KEY);
"""
ROW = "WHERE k = ? AND c = ?"
CASES = [
    ("filtering", "SELECT * FROM t WHERE v = ? ALLOW FILTERING"),
    ("", "SELECT * FROM t WHERE k = ? AND v = ? ALLOW FILTERING"),
    ("full-scan", "SELECT count(*) FROM t LIMIT 1"),
    ("", "SELECT * FROM t LIMIT 10"),
    ("", "SELECT * FROM t WHERE token(k) > ? AND token(k) <= ?"),
    ("", "SELECT * FROM system.local"),
    ("unpaged-sort", "SELECT * FROM t WHERE k IN ? ORDER BY c DESC"),
    ("unbounded-partition", "CREATE TABLE x (sensor text, at timestamp, PRIMARY KEY (sensor, at))"),
    ("", "CREATE TABLE x (sensor text, month int, at timeuuid, PRIMARY KEY ((sensor, month), at))"),
    ("", "CREATE TABLE x (sensor text, at timeuuid, PRIMARY KEY (sensor, at)) WITH default_time_to_live = 60"),
    ("", 'CREATE TABLE x (sensor text, "eventDate" text, at timeuuid, PRIMARY KEY ((sensor, "eventDate"), at))'),
    ("", "CREATE TABLE x (sensor text, yearmonth int, at timeuuid, PRIMARY KEY ((sensor, yearmonth), at))"),
    ("", "CREATE TABLE x (sensor text, dt text, at timeuuid, PRIMARY KEY ((sensor, dt), at))"),
    ("", "CREATE TABLE season (season_id uuid, episode int, PRIMARY KEY (season_id, episode))"),
    ("", "CREATE TABLE s (sensor_id uuid, value int, PRIMARY KEY (sensor_id, value))"),
    ("idle-clustering", "CREATE TABLE boats (boat_id uuid, knots int, PRIMARY KEY (boat_id, knots))"),
    ("", "CREATE TABLE orders (order_id uuid, line_no int, PRIMARY KEY (order_id, line_no))"),
    ("", "CREATE TABLE boat_by_yard (yard_id uuid, knots int, PRIMARY KEY (yard_id, knots))"),
    ("unsafe-retry idle-clustering", "INSERT INTO u (k, c) VALUES (uuid(), 1)"),
    ("list-position", f"UPDATE t SET l[3] = 1 {ROW}"),
    ("list-position", "DELETE l[3] FROM t WHERE k = 1 AND c = 1"),
    ("", f"UPDATE t SET m[3] = 1, l = l - [1], f = {{1}}, s = {{}} {ROW}"),
    ("collection-overwrite", f"UPDATE t SET m = ? {ROW}"),
    ("", "INSERT INTO t (k, c, m, at) VALUES (?, ?, {1: 2}, toTimestamp(now()))"),
    ("unsafe-retry", "UPDATE n SET n = n + ? WHERE k = ?"),
    ("unsafe-retry", f"UPDATE t SET l = [1] + l {ROW}"),
    ("", f"UPDATE t SET l = l + [1], m = m + ? {ROW} IF v = ?"),
    ("multi-partition-batch", "BEGIN BATCH DELETE FROM t WHERE k = 1; DELETE FROM t WHERE k = 2; APPLY BATCH"),
    ("multi-partition-batch", "BEGIN UNLOGGED BATCH DELETE FROM t WHERE k = 1 DELETE FROM one WHERE k = 2 APPLY BATCH"),
    ("", "BEGIN BATCH DELETE FROM t WHERE k = 1; DELETE FROM one WHERE k = 2; APPLY BATCH"),
    ("", "BEGIN BATCH DELETE FROM t WHERE k = ?; DELETE FROM t WHERE k = ?; APPLY BATCH"),
    ("timestamp-without-zone", f"UPDATE t SET day = '2024-03-01', at = '2024-03-01 10:00' {ROW}"),
    ("timestamp-without-zone", f"UPDATE t SET s = s + {{'2024-03-01'}} {ROW}"),
    ("timestamp-without-zone", """INSERT INTO t JSON '{"k": 1, "c": 1, "at": "2024-03-01T10:00:00"}'"""),
    ("", f"UPDATE t SET day = '2024-03-01', v = '2024-03-01 10:00', at = '2024-03-01 10:00+0100' {ROW}"),
    ("", "INSERT INTO t JSON ?"),
    ("", "INSERT INTO t (k, c) VALUES (:k, :c) USING TTL :ttl AND TIMESTAMP :now"),
    ("", "GRANT SELECT ON t TO someone"),
    ("invalid", "INSERT INTO t (k, c) VALUES (null, 1)"),
    (
        "invalid",
        "CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k)",
    ),
]


@pytest.mark.parametrize(("names", "statement"), CASES)
def test_findings(names, statement):
    assert [finding.name for finding in advice.check(f"{SCHEMA}{statement};", "ks")] == names.split()


def test_every_warning_has_a_case():
    assert set(NAMES) <= {name for names, _ in CASES for name in names.split()}


def test_data_centers_are_checked_only_if_they_are_named():
    def keyspace(verb, options):
        return f"{verb} KEYSPACE app WITH replication = {{'class': 'NetworkTopologyStrategy', {options}}};"

    script = keyspace("CREATE", "'eu': 3") + "USE app;" + keyspace("ALTER", "'eu': 3, 'us': 3") + SCHEMA
    assert advice.check(script) == []
    (finding,) = advice.Checker(datacenters=["eu"]).check(script)
    assert "Unrecognized strategy option {us}" in finding.message
    for wrong in ("'replicaton_factor': 3", "'eu': 'three'"):
        assert [finding.severity for finding in advice.check(keyspace("CREATE", wrong))] == ["error"]


def test_a_comment_silences_one_statement():
    scan = "SELECT * FROM one;"
    script = (
        f"-- ringlet: ignore full-scan since it is small\n{scan}\n{scan}\n"
        f"{scan} // ringlet: ignore full-scan\n{scan}\n"
        "SELECT (text) '-- ringlet: ignore full-scan' FROM one;\n-- ringlet: ignore fullscan"
    )
    checker = advice.Checker("ks")
    checker.check(SCHEMA)
    found = [(finding.line, finding.name) for finding in checker.check(script)]
    assert found == [(3, "full-scan"), (5, "full-scan"), (6, "full-scan"), (7, "unknown-warning")]


@pytest.mark.parametrize(
    "ending", ["USE ks", "USE ks -- done", "INSERT INTO one (k) VALUES ('", "/* open", "BEGIN BATCH;"]
)
def test_an_unfinished_file(ending):
    assert advice.check(SCHEMA + ending, "ks")[0].name == "syntax"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    replication = "{'class': 'NetworkTopologyStrategy', 'east': 3}"
    Path("schema.cql").write_text(f"CREATE KEYSPACE ks WITH replication = {replication};\nUSE ks;\n{SCHEMA}")

    def run(text, *options, encoding="utf-8"):
        Path("q.cql").write_bytes(text.encode(encoding))
        return CliRunner().invoke(main, ["check", "--datacenter", "east", "schema.cql", "q.cql", *options])

    return run


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\r"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_the_report(run, encoding, end):
    script = "CONSISTENCY QUORUM\r\n-- café\r\nUSE ks; SELECT *\r\n\tFROM t WHERE v = 'é';\r\n"
    options = ["--encoding", encoding] if encoding == "cp1252" else []
    result = run(script.replace("\r\n", end), *options, encoding=encoding)
    lines = result.output.splitlines()
    assert lines[0].startswith("q.cql:4:15: error [not-indexed] Cannot execute this query")
    assert lines[1:3] == ["        FROM t WHERE v = 'é';", "                     ^^^^^^^"]
    assert (lines[-1], result.exit_code) == ("8 statements, 1 error, 0 warnings", 1)


def test_exit_status_and_json(run):
    scan = "SELECT * FROM t;"
    assert run(scan).exit_code == 0
    assert run(scan, "--strict", "--ignore", "filtering,full-scan").exit_code == 0
    assert run(scan, "--ignore", "fullscan").exit_code == 2
    assert run(scan, "missing.cql").exit_code == 2
    result = run(scan, "--strict", "--format", "json")
    report = json.loads(result.output)
    assert (result.exit_code, report["errors"], report["warnings"]) == (1, 0, 1)
    assert report["findings"][0].items() >= {"file": "q.cql", "line": 1, "column": 1, "source": scan}.items()
    assert sorted(path.name for path in Path().iterdir()) == ["q.cql", "schema.cql"]


def test_the_shell_commands():
    batch = "EXPLAIN BEGIN BATCH DELETE FROM station WHERE name = 'a'; DELETE FROM station WHERE name = ?; APPLY BATCH;"
    script = f"{batch} INSPECT station WHERE name = 'Gull Point'; EXPLAIN TABLE station"
    result = CliRunner().invoke(main, ["shell", ":memory:", "--sample", "--format", "json", "-e", script])
    plan, partition, table = map(json.loads, result.output.splitlines())
    assert (len(plan["accesses"]), len(partition["partitions"]), table["table"]) == (2, 1, "sample.station")
    # Hints and notes are for the prompt alone.
    script = "DELETE FROM station USING TIMESTAMP 1 WHERE name = 'Gull Point'; SELECT * FROM station WHERE height_m = 1"
    assert len(CliRunner().invoke(main, ["shell", ":memory:", "--sample", "-e", script]).output.splitlines()) == 1
