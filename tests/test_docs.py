"""The examples in the README and the CQL reference run, and the manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

import ringlet
from ringlet.syntax.splitter import split_statements

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
    assert found
    return "".join(found)


def run_cql_reference(target):
    with ringlet.connect(target) as db:
        for statement in split_statements(blocks("docs/cql.md", "cql")):
            rows = list(db.execute(statement.text))
            assert rows or not statement.text.startswith("SELECT"), statement.text
            if "writetime(fee)" in statement.text:
                fees = [str(row.fee) for row in db.execute("SELECT fee FROM loan WHERE reader = 'r1'")]
                assert fees == ["0.25", "1.50"]


def test_the_cql_reference_runs():
    run_cql_reference(":memory:")


@pytest.mark.reference
def test_the_cql_reference_runs_on_cassandra(references):
    with references.connect({}) as connection:
        host, port = connection.address
    run_cql_reference(f"cql://{host}:{port}")


def test_the_readme_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks("README.md", "python"), {})
    assert capsys.readouterr().out == "Fiat\nFiat\n"


def test_links_lead_to_files_and_the_readme_lists_every_page():
    pages = sorted((ROOT / "docs").glob("*.md"))
    for page in [ROOT / "README.md", *pages]:
        for link in re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in pages if f"docs/{page.name}" not in readme] == []
