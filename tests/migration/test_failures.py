"""Timeouts, lost connections and interruptions: nothing is lost, and no counter or list element is doubled."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ringlet.client.cluster import ClusterBackend
from ringlet.client.errors import OperationTimedOut
from ringlet.query.expressions import limits
from ringlet.transfer.migration import scans, sides
from ringlet.transfer.migration.run import Migration

KEYS = tuple(range(40))


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(sides, "pause_before", lambda attempt: 0.001 * attempt)


@pytest.fixture(autouse=True)
def many_ranges(monkeypatch):
    monkeypatch.setattr(scans, "_SMALL_TABLE_ROWS", 10)
    monkeypatch.setattr(scans, "_FEWEST_RANGES", 6)


@pytest.fixture
def filled(source):
    source.run(f"""
        CREATE KEYSPACE moving WITH replication = {{'class': 'SimpleStrategy', 'replication_factor': 1}}; USE moving;
        CREATE TABLE counts (k int PRIMARY KEY, n counter);
        CREATE TABLE lists (k int PRIMARY KEY, l list<int>);
        CREATE TABLE plain (k int PRIMARY KEY, v int);
        UPDATE counts SET n = n + 3 WHERE k IN {KEYS};
        UPDATE lists SET l = [1, 1, 2] WHERE k IN {KEYS};
        UPDATE lists SET l = [0] + l WHERE k IN {KEYS[::2]};
        UPDATE plain SET v = 1 WHERE k IN {KEYS};""")
    return source


def writes_to(table):
    return {"table": table, "statement": "SET" if table == "counts" else "INSERT"}


@pytest.mark.parametrize(
    ("kind", "how"),
    [("timeout", {"applied": True}), ("timeout", {}), ("disconnect", {"applied": True}), ("overloaded", {})],
)
def test_failed_writes(filled, server, migrate, monkeypatch, kind, how):
    # The comparison would mend what was doubled. Here nothing may be doubled in the first place.
    monkeypatch.setattr(Migration, "_compare", lambda *_: 0)
    order = getattr(server.controls.faults, kind)
    times = 1 if kind == "disconnect" else 3
    tables = ["counts"] if kind == "disconnect" else ["counts", "lists", "plain"]
    faults = [order(**writes_to(table), times=times, **how) for table in tables]
    assert "failed attempt" in migrate(filled, server)
    assert [fault.hits for fault in faults] == [times] * len(tables)
    assert server.dump() == filled.dump()


def test_failed_reads(server, filled, folder, migrate):
    migrate(filled, server)
    fault = server.controls.faults.timeout(statement="token(", times=5)
    migrate(server, folder)
    assert (fault.hits, folder.dump()) == (5, filled.dump())


@pytest.fixture(params=["server", pytest.param("cassandra", marks=pytest.mark.reference)])
def remote(request):
    return request.getfixturevalue(request.param)


def test_a_write_that_lands_after_its_replacement(filled, remote, migrate, monkeypatch):
    """The first batch of each table times out, and is applied only when the comparison begins."""
    late = {}
    submit, compare = ClusterBackend.submit, Migration._compare

    def holding_back(backend, work, request, idempotent, done):
        table = (
            work.entries[0][0][0].query_string.partition("moving.")[2].split()[0] if hasattr(work, "entries") else ""
        )
        if not table or late.setdefault(table, (work, request))[0] is not work:
            return submit(backend, work, request, idempotent, done)
        return done(OperationTimedOut("No answer"))

    def letting_through(migration, part, copier):
        work, request = late[part.table.name]
        copier.side.backend.run(type(work)(work.kind, work.entries), request, False)
        assert (remote.rows(f"SELECT * FROM {part.name}") == filled.rows(f"SELECT * FROM {part.name}")) == part.is_plain
        return compare(migration, part, copier)

    monkeypatch.setattr(ClusterBackend, "submit", holding_back)
    monkeypatch.setattr(Migration, "_compare", letting_through)
    migrate(filled, remote)
    assert remote.dump() == filled.dump()


def test_giving_up_and_resuming(filled, server, migrate):
    for table in ("counts", "lists"):
        fault = server.controls.faults.timeout(**writes_to(table), applied=True)
        printed = migrate(filled, server, "--retry-for", "0", status=1)
        assert "Gave up on the destination: WriteTimeout" in printed
        assert "The same command resumes" in printed
        assert 0 < len(server.rows(f"SELECT k FROM moving.{table}")) < len(KEYS)
        server.controls.faults.clear(fault)
    assert "holds data" in migrate(filled, server, "--state", "another.json", status=1)
    printed = migrate(filled, server)
    assert "Copied moving.counts from where it stopped: 0 rows" in printed
    assert server.dump() == filled.dump()
    assert not list(Path().glob("*.json*"))


def test_the_state_allows_only_the_table_that_it_began(filled, server, migrate):
    server.controls.faults.timeout(**writes_to("lists"), applied=True, times=1)
    migrate(filled, server, "--retry-for=0", "--state=state", status=1)
    assert "state of another migration" in migrate(filled, server, "--state=state", "--sample=1%", status=1)
    server.run("USE moving; DROP TABLE counts; CREATE TABLE counts (k int PRIMARY KEY, n counter);")
    server.run("UPDATE counts SET n = n + 1 WHERE k = 1;")
    assert "moving.counts holds data" in migrate(filled, server, "--state=state", status=1)
    server.run("TRUNCATE counts;")
    migrate(filled, server, "--state=state")
    assert server.dump() == filled.dump()
    printed = migrate(filled, "new", "--state=no/such/folder", status=1)
    assert "Cannot write" in printed
    assert "resumes" not in printed
    Path("notes").write_text("mine")
    assert "not the state of a migration" in migrate(filled, server, "--state=notes", status=1)
    assert Path("notes").read_text() == "mine"


def test_a_source_that_changed_meanwhile(filled, folder, migrate, monkeypatch):
    compare = Migration._compare

    def after_changes(*arguments):
        monkeypatch.setattr(Migration, "_compare", compare)
        filled.run("UPDATE counts SET n = n + 1 WHERE k = 1; UPDATE lists SET l = [5] + l WHERE k = 2;")
        return compare(*arguments)

    monkeypatch.setattr(Migration, "_compare", after_changes)
    printed = migrate(filled, folder, status=1)
    assert "moving.counts WHERE k = 1: n is 4 in the source and 3 in the destination" in printed
    migrate(filled, folder)
    assert folder.dump() == filled.dump()


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize(("name", "status"), [("SIGKILL", -9), pytest.param("SIGTERM", 130, marks=pytest.mark.slow)])
def test_a_process_that_is_ended_midway(filled, server, migrate, name, status):
    expected = filled.dump()
    filled.db.close()
    # The first write of lists is applied, and its answer is held back until the process is gone.
    server.controls.faults.delay(3600, **writes_to("lists"), applied=True, times=1)
    command = [sys.executable, "-m", "ringlet", "migrate", filled.target, server.target, "--timeout=3600"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert any(line.startswith("Copied moving.counts") for line in process.stdout)
        while not server.rows("SELECT k FROM moving.lists LIMIT 1"):
            assert process.poll() is None
        process.send_signal(getattr(signal, name))
        try:
            assert "Traceback" not in process.communicate(timeout=60)[0]
        finally:
            process.kill()
    assert process.returncode == status
    assert "moving.lists from where it stopped" in migrate(filled, server)
    assert server.dump() == expected


def test_a_run_for_another_keyspace_keeps_the_state(filled, server, migrate):
    filled.run("""CREATE KEYSPACE other WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
        CREATE TABLE other.t (k int PRIMARY KEY);""")
    server.controls.faults.timeout(**writes_to("lists"), applied=True, times=1)
    migrate(filled, server, "-k", "moving", "--retry-for=0", status=1)
    migrate(filled, server, "-k", "other")
    assert "from where it stopped" in migrate(filled, server, "-k", "moving")
    assert not list(Path().glob("*.json*"))


def test_a_page_that_is_too_large_is_asked_for_in_smaller_ones(filled, folder, migrate, monkeypatch):
    filled.run(
        f"""CREATE TABLE blobs (k int PRIMARY KEY, v blob); UPDATE blobs SET v = 0x{"ab" * 20_000} WHERE k IN {KEYS};"""
    )
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_PAGE_BYTES", 50_000)
        migrate(filled, folder)
    assert folder.dump() == filled.dump()
