"""`ringlet shell` with no terminal. Its layout of results is compared with cqlsh's in tests/test_examples.py."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import ringlet
from ringlet.cli import main
from ringlet.client.runner import Runner
from ringlet.shell.commands import COMMANDS
from ringlet.shell.help import TOPICS
from ringlet.shell.script import read_entries
from ringlet.shell.shell import Shell

SETUP = """CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
USE ks;
CREATE TABLE t (k int PRIMARY KEY, v text);
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shell(*arguments, input=None):
    return CliRunner().invoke(main, ["shell", *arguments], input=input, catch_exceptions=False)


def run(script, *options):
    return shell(":memory:", *options, "-e", SETUP + script)


@pytest.mark.parametrize("output_format", ["table", "json", "csv"])
def test_elements_without_a_ttl_show_null(output_format):
    script = "CREATE TABLE e (k int PRIMARY KEY, l list<int>); INSERT INTO e (k, l) VALUES (1, [1]);"
    script += "UPDATE e USING TTL 100000 SET l = l + [2] WHERE k = 1; SELECT ttl(l) FROM e;"
    assert re.search(r"\[null, \d+\]", run(script, "--format", output_format).stdout)


def test_commands_end_with_their_line_and_statements_with_a_semicolon():
    script = "expand on -- it's\nBEGIN BATCH a; 'b;\n'; APPLY BATCH; SOURCE 'a;b'; /* c\n*/ desc t\nSELECT\n1"
    assert [(entry.text, entry.line, entry.complete) for entry in read_entries(script)] == [
        ("expand on", 1, True),
        ("BEGIN BATCH a; 'b;\n'; APPLY BATCH", 2, True),
        ("SOURCE 'a;b'", 3, True),
        ("desc t", 4, True),
        ("SELECT\n1", 5, False),
    ]


def test_errors_name_file_and_line_and_the_script_goes_on():
    Path("a.cql").write_text(SETUP + "SELECT x\nFROM t;\nSELECT *\nFORM t;\nEXPAND much\nSELECT * FROM t;")
    done = shell(":memory:", "-f", "a.cql")
    assert re.findall(r"(?m)^a.cql:(\d+):(\w+)", done.stderr) == [
        ("4", "InvalidRequest"),
        ("7", "SyntaxException"),
        ("8", "Improper"),
    ]
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (2, "(0 rows)")


def test_a_statement_that_may_be_cut_short_does_not_run():
    done = shell("data", input=SETUP + "INSERT INTO t (k) VALUES (1);\nDELETE FROM t WHERE k = 1")
    assert (done.exit_code, done.stderr[:20]) == (2, "<stdin>:5:Incomplete")
    assert "(1 rows)" in shell("data", "-k", "KS", "-e", "SELECT * FROM t").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("piped", [False, True])
def test_scripts_as_editors_save_them(encoding, piped):
    script = SETUP + "INSERT INTO t (k, v) VALUES (1, 'Zoë’s\ncafé');\nFORMAT json\nSELECT v FROM t;\n"  # noqa: RUF001
    data = script.replace("\n", "\r\n").encode(encoding)
    Path("a.cql").write_bytes(data)
    done = shell(":memory:", input=data) if piped else shell(":memory:", "-f", "a.cql")
    assert json.loads(done.stdout) == {"v": "Zoë’s\ncafé"}  # noqa: RUF001


def test_an_encoding_can_be_named():
    Path("a.cql").write_bytes((SETUP + "INSERT INTO t (k, v) VALUES (1, 'чай'); SELECT v FROM t;").encode("cp1251"))
    refused = shell(":memory:", "-f", "a.cql")
    assert refused.exit_code == 1
    assert "name its encoding" in refused.stderr
    assert " чай\n" in shell(":memory:", "-f", "a.cql", "--encoding", "cp1251").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-f", "missing.cql"], "Cannot read missing.cql"),
        (["-f", __file__, "--encoding", "runes"], "unknown encoding"),
        (["-e", "", "-k", "missing"], "'missing' does not exist"),
        (["-e", "", "--set", "colour=red"], "Unknown setting colour"),
        (["-e", "", "--tls-ca", "missing.pem"], "Cannot read certificates"),
    ],
)
def test_what_stops_the_shell_from_starting(arguments, message):
    done = shell(":memory:", *arguments)
    assert done.exit_code == 1
    assert message in done.stderr


def test_settings_and_data_centers_reach_the_engine():
    query = "SELECT cluster_name, data_center FROM system.local"
    done = shell(":memory:", "--set", "cluster_name=Mine", "--datacenter", "east", "--format", "csv", "-e", query)
    assert done.stdout == "cluster_name,data_center\nMine,east\n"


def test_source_keeps_its_use_and_settings_to_itself():
    Path("it's.cql").write_text("USE system;\nEXPAND ON\nSELECT x FROM local;\nEXIT\nDROP KEYSPACE ks;")
    done = run("SOURCE 'it''s.cql'; SELECT * FROM t; EXPAND")
    assert done.stderr.startswith("it's.cql:3:InvalidRequest")
    assert done.stdout.endswith("(0 rows)\nEXPAND is OFF\n")


def test_a_script_that_sources_itself_is_stopped():
    Path("a.cql").write_text("SOURCE 'a.cql'; SOURCE 'a.cql';")
    done = run("SOURCE 'a.cql'")
    assert (done.exit_code, done.stderr.count("nested more than")) == (2, 1)


def test_capture_appends_until_it_is_turned_off():
    Path("out.txt").write_text("before")
    done = run("CAPTURE 'out.txt'; SELECT k FROM t; CAPTURE off; SELECT v FROM t; CAPTURE 'no/such/folder'")
    assert Path("out.txt").read_text() == "before\n k\n---\n\n\n(0 rows)\n"
    assert done.stdout == "Now capturing query output to 'out.txt'.\n\n v\n---\n\n\n(0 rows)\n"
    assert "Cannot write to no/such/folder" in done.stderr


def test_capture_takes_warnings_too():
    done = run("CAPTURE 'out.txt'; SELECT count(*) FROM t")
    assert Path("out.txt").read_text().endswith("Warnings :\nAggregation query used without partition key\n\n")
    assert "Warnings" not in done.stdout


def test_json_and_csv_hold_only_rows_and_lose_no_digits():
    script = """INSERT INTO t (k, v) VALUES (1, 'a,"b"\nc'); INSERT INTO t (k) VALUES (2); PAGING 1
        SELECT v, (double)0.123456789012 AS d, (list<text>)['x'] AS l FROM t WHERE k IN (1, 2)"""
    assert [json.loads(line) for line in run(script, "--format", "json").stdout.splitlines()] == [
        {"v": 'a,"b"\nc', "d": 0.123456789012, "l": ["x"]},
        {"v": None, "d": 0.123456789012, "l": ["x"]},
    ]
    assert run(script, "--format", "csv").stdout == (
        """v,d,l\n"a,""b""\nc",0.123456789012,['x']\n,0.123456789012,['x']\n"""
    )
    done = run("SELECT count(*) FROM t", "--format", "csv")
    assert (done.stdout, "Aggregation" in done.stderr) == ("count\n0\n", True)


def test_timestamps_follow_tz(monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Rome")
    assert "2020-01-02 04:04:05.679000+0100" in run("SELECT (timestamp)1577934245679 FROM system.local").stdout


def test_removed_functions_run_in_the_shell_alone():
    query = "SELECT unixTimestampOf(minTimeuuid(1234)) AS n, (text)'dateOf(x)' AS s FROM system.local"
    done = run(query, "--format", "json")
    assert (done.exit_code, json.loads(done.stdout)) == (0, {"n": 1234, "s": "dateOf(x)"})
    assert "The shell ran toUnixTimestamp()" in done.stderr
    with ringlet.connect(":memory:") as db, pytest.raises(ringlet.InvalidRequest):
        db.execute(query)


def test_errors_carry_no_control_characters():
    assert "\\x1b[2J" in run('SELECT "\x1b[2J" FROM t').stderr


def test_a_script_shares_syncs_but_prints_nothing_uncommitted(monkeypatch):
    events = []
    monkeypatch.setattr(Runner, "_maintain", lambda _: False)  # Upkeep would sync whenever it fell due.
    with Shell("data", {}) as running:
        running.run_script(SETUP, "setup")
        engine = running.session.backend.shared.engine
        running.settle()
        commit = engine.tables.commit
        engine.tables.commit = lambda: (events.append("sync"), commit())
        monkeypatch.setattr(sys.stdout, "write", lambda _: events.append("dirty" if engine.dirty else "printed"))
        inserts = "".join(f"INSERT INTO t (k) VALUES ({k});" for k in range(300))
        running.run_script(inserts + "SELECT * FROM t WHERE k = 1;", "rows")
        assert (events[0], set(events[1:])) == ("sync", {"printed"})


def test_the_sample_is_loaded_once_and_never_overwritten():
    assert "(3 rows)" in shell("--sample", "-e", "SELECT * FROM station; TRUNCATE station").stdout
    assert "(0 rows)" in shell("--sample", "-e", "SELECT * FROM station").stdout
    assert Path("ringlet-data").is_dir()


def test_help_covers_every_command_and_its_examples_run():
    examples = "\n".join(example for _, example in TOPICS.values())
    asks = "".join(f"\nHELP {topic}" for topic in ["", "create", "create_table", *COMMANDS, *TOPICS])
    done = shell(":memory:", "--sample", "-e", examples + asks + "\nSHOW VERSION; SHOW HOST; CLEAR")
    assert (done.exit_code, done.stderr) == (0, "")
    assert all(command.usage in done.stdout for command in COMMANDS.values())


def test_a_folder_that_a_server_holds_says_how_to_connect():
    with ringlet.Server("data") as server:
        done = subprocess.run([sys.executable, "-m", "ringlet", "shell", "data", "-e", ""], capture_output=True)
    assert done.returncode == 1
    assert f"cql://127.0.0.1:{server.port}" in done.stderr.decode()


def test_a_script_loads_nothing_heavy():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "ringlet",
        "shell",
        ":memory:",
        "-e",
        SETUP + "SELECT * FROM t",
    ]
    imported = set(re.findall(r"(?m)\| +(\w+)$", subprocess.run(command, capture_output=True, text=True).stderr))
    assert "click" in imported
    assert not imported & {"prompt_toolkit", "rich", "asyncio", "cassandra", "numpy", "pygments", "rocksdict"}
