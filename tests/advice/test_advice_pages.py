"""The tutorial and docs/advice.md print what they say. Dates of writes differ from run to run."""

import contextlib
import io
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from ringlet import advice
from ringlet.advice.traps import NAMES
from ringlet.cli import main
from ringlet.query.rules import Rule
from ringlet.shell.sample import open_sample
from ringlet.shell.shell import Shell

DOCS = Path(__file__).parents[2] / "docs"
TYPED = re.compile(r"(?m)^ringlet> .*\n(?:     \.\.\. .*\n)*")


def blocks(page, language):
    found = re.findall(rf"(?ms)^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"))
    assert found
    return found


def transcript(shell, block):
    """The block's prompts, each followed by what the console prints."""
    text = ""
    for typed in TYPED.findall(block):
        printed = io.StringIO()
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            shell.run_typed(re.sub(r"(?m)^.{9}", "", typed))
        text += typed + printed.getvalue()
    return text.rstrip("\n") + "\n"


def undated(text):
    return re.sub(r"\d{4}-\d\d-\d\d (?!00:00:00\.000000)[\d:.]{15}Z", "DATE", text)


@pytest.mark.parametrize("page", ["tutorial.md", "advice.md"])
def test_what_is_typed(page):
    with Shell(":memory:", {}) as shell:
        if page == "advice.md":
            open_sample(shell)
        for block in blocks(page, "cql"):
            assert undated(transcript(shell, block)) == undated(block)


def test_the_tutorials_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("library.cql").write_text(blocks("tutorial.md", "sql")[0])
    command, _, printed = blocks("tutorial.md", "console")[0].partition("\n")
    result = CliRunner().invoke(main, shlex.split(command)[2:])
    assert (result.output, result.exit_code) == (printed, 1)


def test_the_reference_page():
    exec(blocks("advice.md", "python")[0], {})
    silenced = blocks("advice.md", "sql")[0]
    assert advice.check(silenced, "ks") == []
    assert len(advice.check(silenced.replace("ringlet:", ""), "ks")) == 4
    page = (DOCS / "advice.md").read_text("utf-8")
    assert [name for name in (*NAMES, *Rule) if f"`{name}`" not in page] == []
