"""Runs pytest on the example application, and on small projects. The cql:// target is a Ringlet server of our own."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ringlet
from devtools.wire import Connection
from ringlet.testing.remote import RemoteTarget
from ringlet.testing.setup import Setup, SetupError

ROOT = Path(__file__).parents[2]
BIKES = ROOT / "examples" / "bikes"
REPLICATION = "WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"


def run_pytest(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
    return done.stdout + done.stderr


def outcome(output):
    return output.splitlines()[-1].partition(" in ")[0]


def test_the_example_passes():
    assert outcome(output := run_pytest(BIKES)) == "18 passed", output


@pytest.mark.slow
def test_the_example_passes_under_xdist(cluster):
    assert outcome(output := run_pytest(BIKES, "-n", "2")) == "18 passed", output
    target = "cql://{}:{}".format(*cluster.address)
    assert "cannot be used with pytest-xdist" in run_pytest(BIKES, "-n", "2", "--ringlet-target", target)


@pytest.mark.reference
def test_the_example_passes_on_the_reference(references):
    connection = references.connect({})
    output = run_pytest(BIKES, "--ringlet-target", "cql://{}:{}".format(*connection.address))
    assert outcome(output) == "4 passed, 14 skipped", output
    assert not connection.run("SELECT * FROM system_schema.keyspaces WHERE keyspace_name = 'bikes'").rows


@pytest.mark.reference
def test_a_seed_reaches_a_keyspace_with_more_replicas_than_nodes(references, tmp_path):
    (tmp_path / "s.cql").write_text(
        f"CREATE KEYSPACE seeded {REPLICATION.replace('1', '3')};"
        "CREATE TABLE seeded.t (k int PRIMARY KEY); INSERT INTO seeded.t (k) VALUES (1);"
    )
    address = "cql://{}:{}".format(*references.connect({}).address)
    target = RemoteTarget(address, Setup([tmp_path / "s.cql"], [], "seeded"), {})
    with contextlib.closing(target), target.cluster() as cluster:
        assert cluster.connect("seeded").execute("SELECT k FROM t WHERE k = 1").all() == [(1,)]


def test_unused_it_imports_nothing():
    code = "import sys, ringlet.testing.plugin; print(sorted(m for m in sys.modules if m.startswith(('ring', 'cass'))))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert loaded.strip() == "['ringlet', 'ringlet.testing', 'ringlet.testing.plugin']"


def test_nothing_of_the_driver_passes_from_test_to_test(tmp_path):
    (tmp_path / "test_it.py").write_text("""
import pytest
from cassandra.cluster import ExecutionProfile

def test_the_old_way_to_configure(ringlet_session):
    ringlet_session.default_timeout = 30

@pytest.mark.parametrize("again", range(2))
def test_the_new_way(ringlet_session, again):
    ringlet_session.cluster.add_execution_profile("mine", ExecutionProfile())
""")
    assert outcome(output := run_pytest(tmp_path)) == "3 passed", output


@pytest.mark.slow
def test_settings_driver_options_and_a_stopped_server(tmp_path):
    (tmp_path / "pytest.ini").write_text(
        "[pytest]\nringlet_schema = s.cql\nringlet_keyspace = Shop\nringlet_datacenters = east west\n"
        "ringlet_settings = cluster_name = Mine\n"
    )
    (tmp_path / "s.cql").write_text(
        """CREATE KEYSPACE "Shop" WITH replication = {'class': 'NetworkTopologyStrategy', 'west': 1};
        CREATE TABLE "Shop".t (k int PRIMARY KEY);"""
    )
    (tmp_path / "test_it.py").write_text("""
import pytest

@pytest.fixture(scope="session")
def ringlet_cluster_options():
    return {"schema_metadata_enabled": True}

@pytest.mark.parametrize("again", range(2))
def test_it(ringlet_server, ringlet_session, ringlet_address, again):
    assert ringlet_address == (ringlet_server.host, ringlet_server.port)
    assert ringlet_session.execute("SELECT cluster_name, data_center FROM system.local").one() == ("Mine", "east")
    assert "t" in ringlet_session.cluster.metadata.keyspaces["Shop"].tables
    assert ringlet_session.execute("INSERT INTO t (k) VALUES (1) IF NOT EXISTS").was_applied
    ringlet_session.execute("USE system")
    ringlet_server.stop()
""")
    assert outcome(output := run_pytest(tmp_path)) == "2 passed", output
    (tmp_path / "s.cql").write_text("\nCREATE TABLE t (k int);")
    output = run_pytest(tmp_path)
    assert "s.cql:2: No PRIMARY KEY" in output and "InitFileError" not in output, output


@pytest.fixture(scope="module")
def cluster():
    """Stands for a cluster on which somebody else has a keyspace."""
    with ringlet.Server(":memory:") as server, Connection(server.host, server.port) as connection:
        connection.run(f"CREATE KEYSPACE theirs {REPLICATION}")
        connection.run("CREATE TABLE theirs.t (k int PRIMARY KEY)")
        connection.run("INSERT INTO theirs.t (k) VALUES (1)")
        yield connection


@pytest.fixture
def open_target(cluster, tmp_path):
    def open_target(schema, keyspace=None, **options):
        (tmp_path / "s.cql").write_text(schema)
        setup = Setup([tmp_path / "s.cql"], [], keyspace)
        return RemoteTarget("cql://{}:{}".format(*cluster.address), setup, {"protocol_version": 5, **options})

    before = cluster.run("DESCRIBE SCHEMA").rows
    yield open_target
    assert cluster.run("DESCRIBE SCHEMA").rows == before
    assert len(cluster.run("SELECT * FROM theirs.t").rows) == 1


@pytest.mark.parametrize(
    ("schema", "keyspace", "problem"),
    [
        ("", "theirs", "theirs exists on the target"),
        (f"CREATE KEYSPACE IF NOT EXISTS theirs {REPLICATION}; TRUNCATE theirs.t;", None, "theirs exists"),
        (f"DROP KEYSPACE IF EXISTS theirs; CREATE KEYSPACE theirs {REPLICATION};", None, "theirs exists"),
        ("TRUNCATE theirs.t;", "ours", "s.cql:1: on a cql:// target, the files may touch only"),
        ("USE theirs; TRUNCATE t;", "ours", "may touch only"),
        ("CREATE INDEX ON theirs.t (k);", "ours", "may touch only"),
        ("BEGIN BATCH DELETE FROM theirs.t WHERE k = 1; APPLY BATCH;", "ours", "may touch only"),
        ("DROP ROLE somebody;", "ours", "may touch only"),
        ("CREATE TABLE t (k int);", "ours", "s.cql:1: .*No PRIMARY KEY"),
    ],
)
def test_files_that_reach_too_far_leave_the_target_as_it_was(open_target, schema, keyspace, problem):
    with pytest.raises(SetupError, match=problem):
        open_target(schema, keyspace)


def test_a_keyspace_that_appears_after_the_check_is_not_taken_over(open_target, monkeypatch):
    monkeypatch.setattr(RemoteTarget, "_existing", lambda _: set())
    with pytest.raises(SetupError, match="theirs exists"):
        open_target(f"DROP KEYSPACE IF EXISTS theirs; CREATE KEYSPACE IF NOT EXISTS theirs {REPLICATION};")


def test_each_test_on_a_target_starts_afresh_and_keeps_to_its_keyspaces(open_target):
    from cassandra.query import BatchStatement

    freeze = "UPDATE ringlet.clock SET frozen = true WHERE key = 'local'"
    target = open_target(f"{freeze}; CREATE TABLE t (k int PRIMARY KEY); INSERT INTO t (k) VALUES (1);", "ours")
    delete = "DELETE FROM theirs.t WHERE k = 1"
    with contextlib.closing(target), target.cluster() as driver:
        session = driver.connect("ours")
        for change in [
            "INSERT INTO t (k) VALUES (2)",
            "ALTER TABLE t ADD v int",
            f"CREATE KEYSPACE more {REPLICATION}",
        ]:
            target.reset()
            assert session.execute("SELECT * FROM t").all() == [(1,)]
            session.execute(change)
        session.execute("CREATE TABLE more.t (k int PRIMARY KEY)")
        assert session.execute("SELECT * FROM theirs.t").all() == [(1,)]
        for attempt in [
            lambda: session.execute("DROP KEYSPACE theirs"),
            lambda: session.execute(f"CREATE KEYSPACE IF NOT EXISTS theirs {REPLICATION}"),
            lambda: session.execute(BatchStatement().add(delete)),
            lambda: session.prepare(delete),
            lambda: driver.connect("theirs").execute("TRUNCATE t"),
            lambda: driver.connect("theirs").prepare("DELETE FROM t WHERE k = 1"),
            lambda: session.execute("DROP ROLE somebody"),
        ]:
            with pytest.raises(SetupError):
                attempt()
        for attempt in [lambda: target.server.clock, lambda: session.execute("TRUNCATE ringlet.faults")]:
            with pytest.raises(pytest.skip.Exception, match="which a cql:// target does not have"):
                attempt()


def test_a_keyspace_from_a_prepared_statement_is_dropped_too(open_target, cluster):
    with contextlib.closing(open_target("", "ours")) as target, target.cluster() as driver:
        session = driver.connect("ours")
        create, late = (session.prepare(f"CREATE KEYSPACE IF NOT EXISTS {name} {REPLICATION}") for name in "ab")
        session.execute(create)
        cluster.run(f"CREATE KEYSPACE b {REPLICATION}")
        with pytest.raises(SetupError, match="b exists"):
            session.execute(late)
    cluster.run("DROP KEYSPACE b")


def test_what_the_guard_cannot_read_is_not_sent(open_target):
    from cassandra.protocol import SyntaxException

    with contextlib.closing(open_target("", "ours")) as target, target.cluster() as driver:
        session, sent = driver.connect("ours"), []
        session.add_request_init_listener(sent.append)
        with pytest.raises(SyntaxException, match="levels deep"):
            session.execute(f"DELETE FROM theirs.t WHERE k = {'(int)' * 100} 1")
        assert sent == []


def test_the_application_s_kind_of_row_does_not_upset_the_reset(open_target):
    from cassandra.cluster import EXEC_PROFILE_DEFAULT, ExecutionProfile
    from cassandra.query import dict_factory

    profiles = {EXEC_PROFILE_DEFAULT: ExecutionProfile(row_factory=dict_factory)}
    target = open_target("CREATE TABLE t (k int PRIMARY KEY);", "ours", execution_profiles=profiles)
    with contextlib.closing(target):
        for key in range(2):
            target.reset()
            with target.cluster() as driver:
                session = driver.connect("ours")
                session.execute("INSERT INTO t (k) VALUES (%s)", [key])
                assert session.execute("SELECT * FROM t").all() == [{"k": key}]


def test_the_manual_s_examples_are_run():
    manual = (ROOT / "docs" / "testing-applications.md").read_text("utf-8")
    blocks = re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL)
    example = "".join(path.read_text("utf-8") for path in BIKES.iterdir() if path.is_file())
    assert [block for language, block in blocks if language in ("python", "ini") and block not in example] == []
    (cql,) = [block for language, block in blocks if language == "sql"]
    with ringlet.Server(":memory:", testing=True) as server, Connection(server.host, server.port) as connection:
        for line in filter(None, cql.splitlines()):
            connection.run(line.partition(";")[0])
