"""The examples, and a script of awkward values, print what stock cqlsh printed for them on Apache Cassandra.

Record again with `RINGLET_RECORD=1 pytest -m reference tests/test_examples.py`, and read the difference.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import ringlet

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples"
RECORDED = TESTS / "shell" / "recorded"
SCRIPTS = {
    "ferries": EXAMPLES / "ferries.cql",
    "orchard": EXAMPLES / "orchard.cql",
    "layout": TESTS / "shell" / "layout.cql",
}
ALL_TEXT = "".join(path.read_text("utf-8") for path in [*EXAMPLES.glob("*.cql"), SCRIPTS["layout"]])
CQLSH = [shutil.which("cqlsh", path=sysconfig.get_path("scripts"))]
SHELL = [sys.executable, "-m", "ringlet", "shell"]

each_script = pytest.mark.parametrize("name", SCRIPTS)


def transcript(command, name, folder):
    """All that a script prints and captures, less what changes from run to run."""
    for source in [SCRIPTS[name], EXAMPLES / "ferries_fleet.cql"]:
        shutil.copy(source, folder)
    home = {"HOME": str(folder), "USERPROFILE": str(folder), "TZ": "UTC", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [*command, "-f", SCRIPTS[name].name],
        cwd=folder,
        env=os.environ | home,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    captured = "".join(path.read_text("utf-8") for path in folder.glob("*.txt"))
    return (
        f"{steady_output(done.stdout)}==== captured\n{captured}"
        f"==== errors\n{steady_errors(done.stderr)}==== status {done.returncode}\n"
    )


def steady_output(text):
    # cqlsh's own remarks: its version check, and its answer to CAPTURE OFF, which it fails to obey.
    text = re.sub(r"(?m)^(WARNING: cqlsh was built against|Currently capturing).*\n", "", text)
    text = re.sub(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", lambda id: id[0] if id[0] in ALL_TEXT else "<id>", text)
    text = re.sub(r"\b\d{16}\b", "<write time>", text)
    text = re.sub(r"\b20(2[5-9]|[3-9]\d)-\d\d-\d\d [\d:.]+\+0000", "<now>", text)
    text = re.sub(r"\b(7200|71\d\d)\b", "<ttl>", text)
    return re.sub(r"(?m)(^.+\n)*^.*\bsystem_schema\b.*\n(.+\n)*", own_keyspaces, text)


def own_keyspaces(listing):
    """The reference may hold other tests' keyspaces."""
    return " ".join(sorted(name for name in listing[0].split() if name in SCRIPTS or name.startswith("system"))) + "\n"


def steady_errors(text):
    # cqlsh names the line after a statement's last, and the shell its first. Syntax errors have Ringlet's wording.
    text = re.sub(r"(?m)^\w+\.cql:\d+:", "", text)
    text = re.sub(r"(?m)^SyntaxException: (line |Invalid \(reserved\)).*", "SyntaxException", text)
    # The shell runs these with a warning, where cqlsh is refused.
    return re.sub(r"(?im)^.*(dateof|unixtimestampof).*", lambda line: f"<{line[1].lower()}>", text)


def recorded(name):
    return (RECORDED / f"{name}.txt").read_text("utf-8")


@each_script
def test_shell(name, tmp_path):
    assert transcript([*SHELL, "data"], name, tmp_path) == recorded(name)
    # Another process finds the data.
    query, rows = {
        "ferries": ("SELECT count(*) FROM ferries.vessel WHERE yard = 'Alder'", 3),
        "orchard": ("SELECT baskets FROM orchard.picked", 3),
        "layout": ("SELECT count(*) FROM layout.n", 25),
    }[name]
    with ringlet.connect(tmp_path / "data") as db:
        assert db.execute(query).one() == (rows,)


@each_script
def test_cqlsh_on_ringlet(name, tmp_path):
    with ringlet.Server(":memory:") as server:
        assert transcript([*CQLSH, server.host, str(server.port)], name, tmp_path) == recorded(name)


@pytest.fixture
def reference_address(references, name):
    connection = references.connect({})
    connection.run(f"DROP KEYSPACE IF EXISTS {name}")
    yield tuple(map(str, connection.address))
    connection.run(f"DROP KEYSPACE IF EXISTS {name}")


@pytest.mark.reference
@each_script
def test_cqlsh_on_the_reference(name, tmp_path, reference_address):
    printed = transcript([*CQLSH, *reference_address], name, tmp_path)
    if os.environ.get("RINGLET_RECORD"):
        (RECORDED / f"{name}.txt").write_text(printed, "utf-8", newline="\n")
    assert printed == recorded(name)


@pytest.mark.reference
@each_script
def test_shell_on_the_reference(name, tmp_path, reference_address):
    assert transcript([*SHELL, "cql://" + ":".join(reference_address)], name, tmp_path) == recorded(name)
