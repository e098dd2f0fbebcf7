"""COPY as a command: its syntax and options, its streams, and what it leaves behind when it fails."""

import itertools
import os
import re
import shlex
import signal
import sys
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

import ringlet
from ringlet.cli import main
from ringlet.errors import Unauthorized, WriteTimeout
from ringlet.shell.completion import CqlCompleter
from ringlet.transfer.options import KINDS

PAGE = (Path(__file__).parents[2] / "docs" / "copy.md").read_text("utf-8")
TABLE = "CREATE TABLE t (k int PRIMARY KEY, v text);"
SETUP = "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE ks;" + TABLE


def shell(*arguments, input=None):
    return CliRunner().invoke(main, ["shell", *arguments], input=input, catch_exceptions=False)


def fill(desk, count):
    Path("fill.csv").write_text("".join(f"{k},v{k}\n" for k in range(count)))
    desk.run(f"{TABLE} COPY t FROM 'fill.csv';")
    os.remove("fill.csv")


def test_the_page():
    def untimed(text):
        return re.sub(r"[0-9.]+ seconds", "", text)

    for name, content in re.findall(r"(?ms)^`(\S+)`:\n\n```\w*\n(.*?)^```", PAGE):
        Path(name).write_text(content, "utf-8")
    sessions = re.findall(r"(?ms)^\$ ringlet shell ([^\n]*)\n(.*?)(?=^\$|^```)", PAGE)
    assert sessions
    for arguments, printed in sessions:
        assert untimed(shell(*shlex.split(arguments)).output) == untimed(printed)
    assert [name for kinds in KINDS.values() for name in kinds if f"`{name.upper()}`" not in PAGE] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("COPY t INTO 'a'", "expected FROM or TO, but found INTO"),
        ("COPY t TO a.csv", "expected a file name in single quotes, or STDOUT"),
        ("COPY t TO 'a' WITH HEADER", "expected =, but found its end"),
        ("COPY t TO 'a' WITH TTL = 1", "Unrecognized COPY TO options: ttl"),
        ("COPY t TO 'a' WITH DELIMITER = 'ab'", "DELIMITER must be one character"),
        ("COPY t TO 'a' WITH ENCODING = 'base64'", "ENCODING must be"),
        ("COPY t TO 'a' WITH NULL = 'a,b'", "NULL must not hold the delimiter"),
        ("COPY t (k, k) TO 'a'", "named twice"),
        ("""COPY t ("v FROM x; --") TO 'a'""", "has no column"),
        ("COPY u TO 'a'", "Table ks.u does not exist"),
        ("COPY t TO 'nowhere/a'", "Cannot write to nowhere/a"),
        ("COPY t TO '.'", "Cannot write to ."),
        ("COPY t FROM 'a*'", "Cannot read a*"),
        ("COPY t FROM '.'", "Cannot read ."),
    ],
)
def test_a_bad_command_says_why_and_makes_no_file(desk, command, cause):
    assert cause in desk.fail(f"{TABLE} {command}")
    assert os.listdir() == []


def test_bad_rows_are_named_and_kept_and_load_once_mended(anywhere):
    anywhere.run("CREATE TABLE t (k text PRIMARY KEY, n int, v text)")
    bad = ['b,x,"two\nlines"\n', "c,3\n", ",4,\n", '"",5,\n', 'd,6,"a"b\n', 'e,7,"never closed\n']
    Path("in.csv").write_text("k,n,v\na,1,\n" + "".join(bad[:-1]) + "z,9,\n" + bad[-1], newline="")
    printed = anywhere.fail("COPY t FROM 'in.csv'")
    for cause in ("3: column 2 (n): 'x'", "5: The row has 2", "6: column 1 (k)", "7: Key may not", "8: A q", "10: A q"):
        assert "in.csv:" + cause in printed
    assert "Failed to process 6 rows; failed rows written to import_ks_t.err" in printed
    assert anywhere.rows("SELECT k FROM t") == [("a",), ("z",)]
    kept = Path("import_ks_t.err").read_text()
    assert sorted(kept.splitlines()) == sorted(["k,n,v", *"".join(bad).splitlines()])

    mended = 'k,n,v\nb,2,"two\nlines"\nc,3\n'
    Path("import_ks_t.err").write_text(mended, newline="")
    assert "written to import_ks_t.1.err" in anywhere.fail("COPY t FROM 'import_ks_t.err'")
    assert anywhere.rows("SELECT v FROM t WHERE k = 'b'") == [("two\nlines",)]
    anywhere.fail("COPY t FROM 'in.csv'")
    assert Path("import_ks_t.2.err").read_text() == mended


def test_the_lines_that_an_open_quote_takes_are_counted_and_kept(desk):
    Path("in.csv").write_text('1,a\n2,"b\n3,c\n4,d\n')
    assert "so 3 lines were taken for this row" in desk.fail(f"{TABLE} COPY t FROM 'in.csv'")
    assert Path("import_ks_t.err").read_text() == '2,"b\n3,c\n4,d\n'


def test_too_many_errors_stop_it_at_a_known_line(desk):
    Path("in.csv").write_text("1,a\nx,b\ny,c\n4,d\n")
    printed = desk.fail(f"{TABLE} COPY t FROM 'in.csv' WITH MAXPARSEERRORS = 1 AND ERRFILE = 'bad.csv'")
    assert "Stopped after line 3 of in.csv." in printed
    assert (desk.rows("SELECT k FROM t"), Path("bad.csv").read_text()) == ([(1,)], "x,b\ny,c\n")


@pytest.fixture
def ctrl_c():
    """A process that was started in the background ignores it."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_ctrl_c_stops_it_between_rows(desk, monkeypatch, ctrl_c):
    desk.run("CREATE TABLE n (k int PRIMARY KEY, c counter)")
    Path("in.csv").write_text("1,1\n" * 9)
    backend = desk.shell.session.backend
    run, calls = backend.run_together, itertools.count(1)

    def interrupted(writes):
        if next(calls) == 2:
            signal.raise_signal(signal.SIGINT)
        return run(writes)

    monkeypatch.setattr(backend, "run_together", interrupted)
    with pytest.raises(KeyboardInterrupt):
        desk.run("COPY n FROM 'in.csv' WITH CHUNKSIZE = 2")
    assert "Stopped after line 4 of in.csv." in desk.run("")
    assert desk.rows("SELECT c FROM n") == [(4,)]


def test_the_last_row_with_a_key_wins_and_ttl_applies(anywhere):
    Path("in.csv").write_text("".join(f"1,{99 - n},[{n}]\n" for n in range(50)))
    anywhere.run("CREATE TABLE t (k int PRIMARY KEY, a int, b list<int>); COPY t FROM 'in.csv' WITH TTL = 1000;")
    ((a, b, ttl),) = anywhere.rows("SELECT a, b, ttl(a) FROM t")
    assert (a, b, 900 < ttl <= 1000) == (50, [49], True)


def losing_answers(monkeypatch, backend, error, count):
    """The next writes are applied, but answered with the error."""
    submit, left = backend.submit, [error] * count

    def lossy(work, request, idempotent, done):
        lost = left.pop() if left and not isinstance(work, str) else None
        submit(work, request, idempotent, lambda outcome: done(lost or outcome))

    monkeypatch.setattr(backend, "submit", lossy)
    monkeypatch.setattr("time.sleep", lambda seconds: None)


def test_only_writes_that_can_do_no_harm_are_sent_again(remote, monkeypatch):
    remote.run(f"{TABLE} CREATE TABLE n (k int PRIMARY KEY, c counter);")
    Path("in.csv").write_text("1,5\n2,5\n")
    backend, timeout = remote.shell.session.backend, WriteTimeout("Timed out", 1, 0, 1)
    losing_answers(monkeypatch, backend, timeout, 1)
    assert "in.csv:1: Timed out (it may have been added all the same" in remote.fail("COPY n FROM 'in.csv'")
    assert remote.rows("SELECT * FROM n") == [(1, 5), (2, 5)]
    losing_answers(monkeypatch, backend, timeout, 4)
    assert "2 rows imported" in remote.run("COPY t FROM 'in.csv'")
    losing_answers(monkeypatch, backend, timeout, 2)
    assert "Failed to process 2 rows" in remote.fail("COPY t FROM 'in.csv' WITH MAXATTEMPTS = 2")
    losing_answers(monkeypatch, backend, timeout, 2)
    assert "2 rows exported" in remote.run("COPY t TO 'out.csv' WITH PAGESIZE = 1")


def test_a_refusal_of_every_row_stops_it(remote, monkeypatch):
    remote.run(TABLE)
    Path("in.csv").write_text("1,a\n" * 5000)
    losing_answers(monkeypatch, remote.shell.session.backend, Unauthorized("No permission"), 5000)
    assert "Stopped after line" in remote.fail("COPY t FROM 'in.csv' WITH MAXBATCHSIZE = 1 AND MAXINSERTERRORS = -1")


def test_a_failed_export_leaves_the_old_files(desk):
    fill(desk, 9)
    desk.run("UPDATE t SET v = 'é' WHERE k = 3")  # the last by token
    Path("out.csv").write_text("good")
    options = "ENCODING = 'ascii' AND PAGESIZE = 2 AND MAXOUTPUTSIZE = 3"
    assert "ascii has no character" in desk.fail(f"COPY t TO 'out.csv' WITH {options}")
    assert (os.listdir(), Path("out.csv").read_text()) == (["out.csv"], "good")


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_an_export_keeps_a_link_and_who_may_read(desk):
    fill(desk, 1)
    Path("real.csv").touch(0o600)
    os.symlink("real.csv", "link.csv")
    desk.run("COPY t TO 'link.csv'")
    assert (Path("real.csv").read_bytes(), os.stat("real.csv").st_mode & 0o777) == (b"0,v0\r\n", 0o600)


def test_segments_patterns_and_token_ranges(desk):
    fill(desk, 9)
    assert "9 rows exported to 3 files" in desk.run("COPY t TO 'out' WITH MAXOUTPUTSIZE = 3 AND HEADER = true")
    assert "9 rows imported from 3 files" in desk.run("TRUNCATE t; COPY t FROM 'out, out.*', 'out.2'")
    ((token,),) = desk.rows("SELECT token(k) FROM t WHERE k = 0")
    halves = [desk.run(f"COPY t (k) TO STDOUT WITH {end} = '{token}'").split() for end in ("ENDTOKEN", "BEGINTOKEN")]
    assert halves[0][-1] == "0"
    assert sorted(halves[0] + halves[1]) == list("012345678")


def test_styles_and_a_configuration_file(desk):
    desk.run("""CREATE TABLE t (k int PRIMARY KEY, d double, s timestamp);
        INSERT INTO t (k, d, s) VALUES (-1234567, 0.126, '2024-03-04 05:06:07.089');""")
    Path("rc").write_text("[copy]\ndelimiter=;\nttl=5\ndecimalsep=,\n[copy-to:ks.t]\ndatetimeformat=%d.%m.%Y %f\n")
    options = "CONFIGFILE = 'rc' AND THOUSANDSSEP = '.' AND DOUBLEPRECISION = 2 AND NUMPROCESSES = 4"
    assert desk.run(f"COPY t TO STDOUT WITH {options}") == "-1.234.567;0,13;04.03.2024 089\n"


def test_standard_input_and_exit_status():
    script = SETUP + "COPY t FROM STDIN WITH ENCODING = 'cp1252'; COPY t TO STDOUT"
    done = shell("data", "-e", script, input="1,é\n\\.\n".encode("cp1252"))
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, "1,é")
    done = shell("data", "-k", "ks", input="COPY t FROM STDIN;\n2,it's;\nx,y\n\\.\nbad;\nCOPY t FROM STDIN;\n3,c\n")
    assert done.exit_code == 2
    assert re.findall(r"(?m)^<stdin>:(\d+):", done.stderr) == ["3", "1", "5"]
    with ringlet.connect("data", "ks") as db:
        assert sorted(db.execute("SELECT * FROM t")) == [(1, "é"), (2, "it's;"), (3, "c")]


def test_a_terminal_gets_a_bar_and_a_pipe_does_not(desk, monkeypatch):
    Path("in.csv").write_text("1,a\n" * 300)
    command = "COPY t FROM 'in.csv' WITH REPORTFREQUENCY = 0 AND RATEFILE = 'rate'"
    assert "\r" not in desk.run(TABLE + command)
    assert Path("rate").read_text().startswith("256 rows, ")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.search(r"\r\[#+ *\] +\d+%  256 rows", desk.run(command))


def test_memory_does_not_grow_with_the_file(desk):
    Path("in.csv").write_text(f"1,{'x' * 40_000}\n" * 200)
    desk.run(f"{TABLE} COPY t FROM 'in.csv' WITH MAXROWS = 1")
    tracemalloc.start()
    try:
        desk.run("COPY t FROM 'in.csv'")
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("COPY ", "t"), ("COPY t (k, ", "v"), ("COPY t ", "FROM"), ("COPY t TO 'a' WITH HEA", "HEADER")],
)
def test_completion(desk, typed, offered):
    desk.run(TABLE)
    assert offered in [each.text for each in CqlCompleter(desk.shell).get_completions(Document(typed), CompleteEvent())]
