"""Damage is reported or harmless. It is never read as data, and never leaves a database with fewer rows."""

import hashlib
import shutil

import pytest

import ringlet
from devtools.crash.workloads import KEYSPACE
from ringlet.errors import StorageError

ROWS = {key: hashlib.shake_128(b"%d" % key).hexdigest(400) for key in range(300)}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder as a clean stop leaves it, and as a crash does: with half of its rows only in the log."""
    root = tmp_path_factory.mktemp("originals")
    with ringlet.connect(str(root / "stopped")) as db:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, v text)")
    for keys in (range(150), range(150, 300)):
        with ringlet.connect(str(root / "stopped")) as db:
            for key in keys:
                db.execute("INSERT INTO ks.t (k, v) VALUES (%s, %s)", (key, ROWS[key]))
            if keys.start:
                shutil.copytree(root / "stopped", root / "crashed", ignore=shutil.ignore_patterns("lock", "LOCK"))
    return root


@pytest.fixture
def crashed(originals, tmp_path):
    return shutil.copytree(originals / "crashed", tmp_path / "data")


def largest(folder, pattern):
    return max(folder.glob(pattern), key=lambda path: path.stat().st_size)


def rows(folder):
    with ringlet.connect(str(folder)) as db:
        return dict(map(tuple, db.execute("SELECT k, v FROM ks.t")))


def flip(content, at):
    return content[:at] + bytes([content[at] ^ 0x40]) + content[at + 1 :]


def zero(content, at):
    start = at - at % 4096
    return content[:start] + bytes(len(content[start : start + 4096])) + content[start + 4096 :]


def cut(content, at):
    return content[:at]


def data_files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("store/[0-9CM]*")}


@pytest.mark.parametrize("damage", [flip, zero, cut])
@pytest.mark.parametrize("pattern", ["store/*.sst", "store/*.log", "store/MANIFEST-*", "store/CURRENT"])
def test_damage_in_the_middle_of_a_file_is_reported(crashed, pattern, damage):
    path = largest(crashed, pattern)
    path.write_bytes(damage(path.read_bytes(), path.stat().st_size // 2))
    with pytest.raises(StorageError, match=r"Cannot (open|read) the data folder"):
        rows(crashed)


@pytest.mark.parametrize("pattern", ["store/*.sst", "store/*.log", "store/MANIFEST-*", "store/CURRENT", "format"])
def test_a_missing_file_is_reported_and_the_others_are_left_alone(crashed, pattern):
    largest(crashed, pattern).unlink()
    before = data_files(crashed)
    for _ in range(2):
        with pytest.raises(StorageError, match="data folder"):
            rows(crashed)
    assert data_files(crashed) == before


def test_a_missing_store_is_reported(crashed):
    shutil.rmtree(crashed / "store")
    (crashed / "synced").unlink()
    with pytest.raises(StorageError, match="CURRENT is missing"):
        rows(crashed)


@pytest.mark.parametrize("pattern", ["store/rocksdict-config.json", "store/OPTIONS-*", "store/IDENTITY", "synced"])
@pytest.mark.parametrize("kept", [0, 7])
def test_files_without_data_may_be_cut_short(crashed, pattern, kept):
    path = largest(crashed, pattern)
    path.write_bytes(path.read_bytes()[:kept])
    assert rows(crashed) == ROWS


def test_a_torn_write_that_was_never_acknowledged_is_dropped(crashed):
    log = largest(crashed, "store/*.log")
    log.write_bytes(log.read_bytes() + log.read_bytes()[:100])
    assert rows(crashed) == ROWS


def test_the_owner_may_accept_the_loss_of_the_latest_writes(crashed):
    log = largest(crashed, "store/*.log")
    log.write_bytes(log.read_bytes()[:-100])
    with pytest.raises(StorageError, match=r"ends at write \d+, and \d+ were acknowledged"):
        rows(crashed)
    (crashed / "synced").unlink()
    assert rows(crashed) == {key: ROWS[key] for key in range(299)}


def test_a_first_start_that_was_cut_short_begins_again(crashed):
    (crashed / "format").rename(crashed / "format.new")
    (crashed / "store" / "CURRENT").unlink()
    with ringlet.connect(str(crashed)) as db:
        db.execute(KEYSPACE)
    ringlet.connect(str(crashed)).close()


@pytest.mark.slow
@pytest.mark.parametrize("damage", [flip, zero, cut])
@pytest.mark.parametrize("state", ["crashed", "stopped"])
def test_damage_anywhere_is_reported_or_harmless(originals, tmp_path, state, damage, places=12):
    for original in (originals / state).glob("store/[0-9M]*"):
        size = original.stat().st_size
        for at in range(size - 1, -1, -(size // places + 1)):
            folder = shutil.copytree(originals / state, tmp_path / "data")
            (folder / "store" / original.name).write_bytes(damage(original.read_bytes(), at))
            try:
                found = rows(folder)
            except StorageError:
                found = ROWS
            assert found == ROWS, f"{original.name} at {at}"
            shutil.rmtree(folder)
