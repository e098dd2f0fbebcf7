from pathlib import Path

import pytest
from click.testing import CliRunner

import ringlet
from ringlet.cli import main
from ringlet.syntax.splitter import split_statements
from ringlet.testing import ControlledServer

FEATURES = {"materialized_views_enabled": "true", "dynamic_data_masking_enabled": "true"}


class Place:
    """A target with a session on it."""

    def __init__(self, target, db):
        self.target, self.db = str(target), db
        #: What `ringlet migrate` needs to open it as a destination.
        self.options = [] if "://" in self.target else [f"--set={name}={value}" for name, value in FEATURES.items()]

    def run(self, script):
        for statement in split_statements(script):
            self.db.execute(statement.text)

    def fill_awkwardly(self):
        self.run(Path(__file__).with_name("awkward.cql").read_text("utf-8"))

    def rows(self, select):
        return [tuple(row) for row in self.db.execute(select)]

    def keyspaces(self):
        return [
            name for (name,) in self.rows("SELECT keyspace_name FROM system_schema.keyspaces") if "system" not in name
        ]

    def dump(self):
        """All of the keyspace `moving`, found by other means than a migration's. TTLs are to the nearest 10,000."""
        found = {"schema": [row.create_statement for row in self.db.execute("DESCRIBE KEYSPACE moving")]}
        for (table,) in self.rows("SELECT table_name FROM system_schema.tables WHERE keyspace_name = 'moving'"):
            select = "SELECT * FROM system_schema.columns WHERE keyspace_name = 'moving' AND table_name = %s"
            columns = self.db.execute(select, [table])
            stamped = [c.column_name for c in columns if c.kind in ("regular", "static") and c.type != "counter"]
            found[table] = self.rows(f'SELECT * FROM moving."{table}"')
            for name in stamped:
                stamps = self.rows(f'SELECT writetime("{name}"), ttl("{name}") FROM moving."{table}"')
                found[table, name] = [(written, _rounded(ttl)) for written, ttl in stamps]
        return found


def _rounded(ttl):
    return list(map(_rounded, ttl)) if isinstance(ttl, list) else ttl and round(ttl, -4)


def _folder(path):
    with ringlet.connect(path, settings=FEATURES) as db:
        yield Place(path, db)


@pytest.fixture
def source(tmp_path):
    yield from _folder(tmp_path / "source")


@pytest.fixture
def folder(tmp_path):
    yield from _folder(tmp_path / "folder")


@pytest.fixture(scope="module")
def running_server():
    with ControlledServer(settings=FEATURES) as server:
        yield server


@pytest.fixture
def server(running_server):
    running_server.reset()
    target = f"cql://{running_server.host}:{running_server.port}"
    with ringlet.connect(target) as db:
        place = Place(target, db)
        place.controls = running_server
        yield place


@pytest.fixture
def cassandra(references):
    with references.connect(FEATURES) as connection:
        target = "cql://{}:{}".format(*connection.address)
    with ringlet.connect(target, timeout=120) as db:
        db.execute("DROP KEYSPACE IF EXISTS moving")
        yield Place(target + "/moving", db)
        db.execute("DROP KEYSPACE IF EXISTS moving")


@pytest.fixture
def migrate(tmp_path, monkeypatch):
    """Runs the command, checks its exit status, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(source, destination, *options, status=0):
        targets = [getattr(place, "target", place) for place in (source, destination)]
        arguments = ["migrate", *targets, *getattr(destination, "options", ()), *options]
        done = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    return run
