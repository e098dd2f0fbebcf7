"""The examples in docs/cluster.md run, with a Ringlet server for the cluster."""

import re
import shlex
import textwrap
from pathlib import Path

from click.testing import CliRunner

from ringlet.cli import main
from ringlet.cli.migrate import migrate

PAGE = (Path(__file__).parents[2] / "docs" / "cluster.md").read_text("utf-8")


def test_the_examples(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?ms)^ *```(\w+)\n(.*?)^ *```", PAGE.replace("cql://db1", server.target))
    assert {language for language, _ in blocks} == {"sh", "python"}
    for language, block in blocks:
        if language == "python":
            exec(textwrap.dedent(block), {})
            continue
        for command in block.splitlines():
            done = CliRunner().invoke(main, shlex.split(command)[1:], catch_exceptions=False)
            assert done.exit_code == 0, done.output


def test_every_option_is_listed():
    options = [name for parameter in migrate.params for name in parameter.opts if name.startswith("--")]
    assert [name for name in options if not re.search(f"`{name}[` ]", PAGE)] == []
