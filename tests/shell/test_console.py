"""The interactive console: completion by itself, and the rest through a pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from ringlet.shell.completion import CqlCompleter
from ringlet.shell.sample import open_sample
from ringlet.shell.shell import Shell

#: Seconds. It only keeps a failure from hanging.
PATIENCE = 300


@pytest.fixture(scope="module")
def completer():
    with Shell(":memory:", {}) as shell:
        open_sample(shell)
        shell.execute('CREATE TABLE "Tide" (k int PRIMARY KEY)')
        yield CqlCompleter(shell)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("SEL|", ["SELECT"]),
        ("exp|", ["expand", "explain"]),
        ("EXPLAIN SELECT * FROM reading WHERE ra|", ["rain_mm"]),
        ("EXPLAIN TABLE rea|", ["reading"]),
        ("INSPECT reading WHERE st|", ["station"]),
        ("EXPAND ON\nselect * fr|", ["from"]),
        ("SELECT * FROM sta|", ["station"]),
        ("SELECT * FROM t|", ['"Tide"']),
        ("SELECT * FROM sam|", ["sample."]),
        ("SELECT * FROM system.loc|", ["local"]),
        ("SELECT * FROM reading WHERE ra|", ["rain_mm"]),
        ("SELECT h| FROM station", ["height_m"]),
        ("INSERT INTO sample.reading (day, sk|", ["sky"]),
        ("USE system_sch|", ["system_schema"]),
        ("CREATE TABLE x (a pos|", ["position"]),
        ("CREATE TABLE x (a bigi|", ["bigint"]),
        ("DESC rea|", ["reading"]),
        ("CONSISTENCY LOCAL_Q|", ["LOCAL_QUORUM"]),
        ("SERIAL CONSISTENCY |", ["LOCAL_SERIAL", "SERIAL"]),
        ("HELP ins|", ["insert", "inspect"]),
        ("SELECT * FROM station WHERE name = 'sel|", []),
        ("SELECT -- fr|", []),
    ],
)
def test_completion(completer, typed, offered):
    document = Document(typed.replace("|", ""), typed.index("|"))
    assert [completion.text for completion in completer.get_completions(document, CompleteEvent())] == offered


class Terminal:
    def __init__(self, history):
        import pty

        self._master, slave = pty.openpty()
        settings = {"RINGLET_HISTORY": str(history), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "ringlet", "shell", ":memory:", "--sample"],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | settings | {"LINES": "24", "COLUMNS": "100"},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(slave)
        self._unread = ""

    def send(self, keys):
        os.write(self._master, keys.encode())

    def expect(self, pattern):
        """All that was printed up to the end of the pattern."""
        while not (found := re.search(pattern, self._unread)):
            assert select.select([self._master], [], [], PATIENCE)[0], f"no {pattern!r} in {self._unread!r}"
            self._unread += os.read(self._master, 65536).decode(errors="replace")
        printed, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return printed

    def enter(self, keys, answer):
        self.expect("ringlet:sample>")
        self.send(keys + "\r")
        return self.expect(answer)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._master)


@pytest.fixture
def terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    opened = Terminal(tmp_path / "history")
    yield opened
    opened.close()


def test_typing(terminal, tmp_path):
    typed = terminal.enter("SELECT name\rFROM station;", r"\(3 rows\)")
    assert "..." in typed
    assert re.search(r"\x1b\[[\d;]*34[\d;]*mSELECT", typed)

    terminal.enter("SELECT * FROM reading WHERE sky = 'fog';", "Hint: .* EXPLAIN shows a fix")
    terminal.enter("DELETE FROM station USING TIMESTAMP 1 WHERE name = 'Gull Point';", "Note: the deletion .* lost to")

    terminal.enter("LOGIN me 'hunter2'", "needs a cql:// target")
    terminal.enter("ALTER ROLE me WITH PASWORD = 'hunter2';", "SyntaxException")
    terminal.enter("CREATE TABLE t (k int PRIMARY KEY) WITH comment = '?'; SHOW HOST", "Working in memory")
    assert "\x1b]" not in terminal.enter("FORMAT csv; SELECT blobAsText(0x1b5d30) FROM station;", r"\\x1b\]0")

    terminal.enter("EXIT", "EXIT")
    assert terminal.process.wait(PATIENCE) == 0
    history = tmp_path / "history"
    assert "+SELECT name\n+FROM station;" in history.read_text()
    assert "hunter2" not in history.read_text()
    assert history.stat().st_mode & 0o077 == 0


def test_the_pager_and_interrupts(terminal):
    terminal.enter("SELECT column_name FROM system_schema.columns;", "--- more")
    terminal.process.send_signal(signal.SIGINT)
    assert "rows)" not in terminal.expect("Interrupted")

    terminal.enter("SELECT column_name FROM system_schema.columns;", "--- more")
    terminal.send(" ")
    terminal.expect(r"( +\w+\r+\n){22}[^\n]*--- more")
    terminal.send("q")
    terminal.enter("SELECT name FROM station;", r"\(3 rows\)")
