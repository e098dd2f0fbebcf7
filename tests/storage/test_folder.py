"""A data folder keeps its rows, and is left alone when it cannot be used."""

import contextlib
import subprocess
import sys

import pytest

import ringlet
from ringlet.errors import StorageError
from ringlet.kv.rocks import RocksStore
from ringlet.rows.keys import storage_prefix
from ringlet.schema.model import FIRST_STORAGE_ID

KEYSPACE = "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != "lock"}


def test_a_second_process_is_refused_and_changes_nothing(tmp_path):
    folder = tmp_path / "data"
    with ringlet.connect(str(folder)) as db:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY)")
        before = contents(folder).keys()
        second = subprocess.run(
            [sys.executable, "-m", "ringlet", "shell", str(folder), "-e", "DROP KEYSPACE ks"],
            capture_output=True,
            text=True,
        )
        assert second.returncode != 0
        assert "is in use by another process" in second.stderr
        assert "Traceback" not in second.stderr
        assert contents(folder).keys() == before
        db.execute("INSERT INTO ks.t (k) VALUES (1)")
    with ringlet.connect(str(folder)) as db:
        assert db.execute("SELECT k FROM ks.t").one().k == 1


def test_an_unknown_format_is_refused_untouched(tmp_path):
    ringlet.connect(str(tmp_path)).close()
    (tmp_path / "format").write_text("ringlet 99\n")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="has the format 'ringlet 99'"):
        ringlet.connect(str(tmp_path))
    assert contents(tmp_path) == before


def test_a_folder_of_other_files_is_refused_untouched(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(StorageError, match="not a Ringlet data folder"):
        ringlet.connect(str(tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="Cannot open the data folder"):
        ringlet.connect(str(tmp_path / "file"))


def test_a_short_program_purges_what_is_due_as_it_closes(tmp_path):
    with ringlet.connect(str(tmp_path)) as db:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY)")
        db.execute("INSERT INTO ks.t (k) VALUES (1)")
        db.execute("TRUNCATE ks.t")
    with contextlib.closing(RocksStore(str(tmp_path))) as store:
        assert store.scan(storage_prefix(FIRST_STORAGE_ID), storage_prefix(FIRST_STORAGE_ID + 9), 1) == []
