import pytest

import ringlet
from ringlet.shell.shell import Shell

REPLICATION = "{'class': 'SimpleStrategy', 'replication_factor': 1}"


class Desk:
    """A shell in a new keyspace, in an empty folder."""

    def __init__(self, shell, capsys, keyspace="ks"):
        self.shell = shell
        self._capsys = capsys
        shell.run_script(f"DROP KEYSPACE IF EXISTS {keyspace};", "")
        shell.run_script(f"CREATE KEYSPACE {keyspace} WITH replication = {REPLICATION}; USE {keyspace};", "")

    def attempt(self, script):
        """Whether it succeeded, and all that it printed."""
        self.shell.failed = False
        self.shell.run_script(script, "script", needs_semicolon=False)
        printed = self._capsys.readouterr()
        return not self.shell.failed, printed.out + printed.err

    def run(self, script):
        succeeded, printed = self.attempt(script)
        assert succeeded, printed
        return printed

    def fail(self, script):
        succeeded, printed = self.attempt(script)
        assert not succeeded, printed
        return printed

    def rows(self, query):
        return sorted(map(tuple, self.shell.execute(query)), key=lambda row: row[0])

    def wire_rows(self, table):
        return [row for page in self.shell.execute(f"SELECT * FROM {table}").pages() for row in page.rows]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def desk(capsys):
    with Shell(":memory:", {}) as shell:
        yield Desk(shell, capsys)


@pytest.fixture(scope="session")
def remote_shell():
    with ringlet.Server(":memory:") as server, Shell(f"cql://{server.host}:{server.port}", {}) as shell:
        shell.session.backend.cluster.schema_metadata_enabled = False
        yield shell


@pytest.fixture
def remote(remote_shell, capsys):
    return Desk(remote_shell, capsys)


@pytest.fixture(params=["desk", "remote"])
def anywhere(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def desk_on(capsys):
    return lambda shell, keyspace: Desk(shell, capsys, keyspace)
