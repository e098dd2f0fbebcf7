"""The examples in docs/library.md and docs/shell.md run, and print what the pages say."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from ringlet.cli import main
from ringlet.shell.commands import ALIASES, COMMANDS

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    found = re.findall(rf"(?ms)^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"))
    assert found
    return found


def test_library_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("library.md", "python")), {})


def test_shell_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks("shell.md", "console"):
        command, _, printed = block.partition("\n")
        assert CliRunner().invoke(main, shlex.split(command)[2:]).output == printed
    page = (DOCS / "shell.md").read_text("utf-8")
    assert [name for name in COMMANDS.keys() - ALIASES.keys() if f"| `{name}" not in page] == []
