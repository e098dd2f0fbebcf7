"""A backup is a private data folder with every acknowledged write, and is complete or absent."""

import contextlib
import itertools
import random
import shutil
import subprocess
import sys

import pytest

import ringlet
from devtools.crash.victims import Process
from devtools.crash.workloads import Batches
from devtools.wire import Connection
from ringlet.errors import StorageError
from ringlet.kv import backup
from ringlet.kv.backup import back_up
from ringlet.kv.rocks import RocksStore

PAIR = "BEGIN BATCH INSERT INTO ks.t (k) VALUES ({0}); INSERT INTO ks.t (k) VALUES (-{0}); APPLY BATCH"


def keys(folder):
    with ringlet.connect(str(folder)) as db:
        return sorted(row.k for row in db.execute("SELECT k FROM ks.t"))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_backup_of_a_busy_server_is_restored(folder, tmp_path):
    server, batches, chance = Process(folder), Batches(), random.Random(1)
    server.start()
    try:
        with Connection("127.0.0.1", server.port) as client:
            for statement in (*batches.schema, "INSERT INTO ks.t (k) VALUES (0)"):
                client.run(statement)
            batches.write(client, chance)
            command = [sys.executable, "-m", "ringlet", "backup", folder, tmp_path / "backup"]
            pairs = map(PAIR.format, itertools.count(1))
            client.run(next(pairs))
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
                while process.poll() is None:
                    client.run(next(pairs))
                assert process.stdout.read().startswith("Backed up ")
            client.run("DROP KEYSPACE ks")
    finally:
        server.kill()
    assert names(folder) == ["backup.lock", "format", "lock", "server", "store", "synced"]
    shutil.rmtree(folder)
    shutil.copytree(tmp_path / "backup", folder)
    with ringlet.Server(folder) as restored, Connection(restored.host, restored.port) as client:
        batches.check(client)
    found = keys(folder)
    assert found == list(range(-found[-1], found[-1] + 1))
    assert found[-1] > 0


def test_a_backup_of_a_closed_folder_is_private_and_shares_nothing(folder, tmp_path):
    with ringlet.connect(str(folder)) as db:
        db.execute("INSERT INTO ks.t (k) VALUES (1)")
    target = tmp_path / "backups" / "monday"
    back_up(folder, target)
    assert names(target.parent) == ["monday"]
    assert {path.stat().st_nlink for path in target.glob("store/*")} == {1}
    assert sys.platform == "win32" or target.stat().st_mode & 0o077 == 0
    assert keys(target) == keys(folder) == [1]


def test_refusals(folder, tmp_path):
    for source, target, reason in [
        (folder, tmp_path, "exists already"),
        (folder, folder / "copy", "inside the folder"),
        (tmp_path, tmp_path / "copy", "not a Ringlet data folder"),
        (folder, folder.parent / "data" / ".." / "data", "exists already"),
    ]:
        with pytest.raises(StorageError, match=reason):
            back_up(source, target)
    assert names(tmp_path) == ["data"]


def test_a_damaged_folder_leaves_no_backup(folder, tmp_path):
    table = next(folder.glob("store/*.sst"))
    table.write_bytes(b"damage" + table.read_bytes()[6:])
    with pytest.raises(StorageError, match="No backup was made"):
        back_up(folder, tmp_path / "backup")
    assert names(tmp_path) == ["data"]


def test_a_full_destination_leaves_no_backup(folder, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        back_up(folder, tmp_path / "backup")
    assert names(tmp_path) == ["data"]


def test_a_holder_that_does_not_answer_leaves_no_backup(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "PATIENCE", 0)
    with contextlib.closing(RocksStore(str(folder))), pytest.raises(StorageError, match="has made no checkpoint"):
        back_up(folder, tmp_path / "backup")
    assert names(tmp_path) == ["data"]
    assert not list(folder.glob("backup-*"))
