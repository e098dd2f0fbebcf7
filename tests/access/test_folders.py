"""Roles on disk, and what a server does by default."""

import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import ringlet
from devtools.wire import Connection, Query, Refused
from ringlet import Server
from ringlet.errors import ConfigurationException, InvalidRequest
from ringlet.server import ListenError
from tests.access.support import QUICK, REPLICATION, ROOT, UNAUTHORIZED, select

TABLES = ["roles", "role_members", "role_permissions", "identity_to_role"]


def serve(folder, **options):
    return Server(folder, settings=QUICK, **options)


@pytest.fixture
def folder(tmp_path):
    pytest.importorskip("rocksdict")
    with serve(tmp_path / "data", auth=True, password=ROOT[1]):
        pass
    return tmp_path / "data"


def test_roles_outlive_a_restart_and_the_first_password_is_then_ignored(folder):
    with serve(folder, auth=True) as server, Connection(server.host, server.port, login=ROOT) as root:
        for text in [
            f"CREATE KEYSPACE shop WITH replication = {REPLICATION}",
            "CREATE TABLE shop.car (id int PRIMARY KEY)",
            "CREATE TABLE shop.gone (id int PRIMARY KEY)",
            "CREATE ROLE 'änn/1' WITH LOGIN = true AND PASSWORD = 'plain-to-see'",
            *(f"CREATE ROLE {name}" for name in ("reader", "gone")),
            *(f"GRANT {name} TO 'änn/1'" for name in ("reader", "gone")),
            *(f"GRANT SELECT ON shop.{name} TO reader" for name in ("car", "gone")),
            "GRANT MODIFY ON shop.car TO gone",
            "ADD IDENTITY 'badge' TO ROLE reader",
            "DROP ROLE gone",
            "DROP TABLE shop.gone",
        ]:
            root.run(text)
        before = [select(root, f"SELECT * FROM system_auth.{table}") for table in TABLES]
        assert not any(b"plain-to-see" in path.read_bytes() for path in folder.glob("store/*") if path.stat().st_size)
    with serve(folder, auth=True, password="other") as server, Connection(server.host, server.port, login=ROOT) as root:
        assert [select(root, f"SELECT * FROM system_auth.{table}") for table in TABLES] == before
        with root.another(("änn/1", "plain-to-see")) as ann:
            ann.run("SELECT * FROM shop.car")
            assert ann.request(Query("TRUNCATE shop.car")).code == UNAUTHORIZED
        with pytest.raises(Refused):
            root.another(("cassandra", "other"))


@pytest.mark.parametrize("password", [None, ""])
def test_there_is_no_built_in_password(monkeypatch, password):
    monkeypatch.delenv("RINGLET_PASSWORD", raising=False)
    with pytest.raises(ConfigurationException, match="RINGLET_PASSWORD"):
        Server(":memory:", auth=True, password=password).start()


def test_a_password_without_auth_is_a_mistake():
    with pytest.raises(ListenError, match="auth=True"):
        Server(":memory:", password="x")


def test_a_folder_with_roles_is_open_to_all_only_on_request(folder):
    with pytest.raises(ListenError, match="--no-auth"):
        serve(folder).start()
    with serve(folder, auth=False) as server, Connection(server.host, server.port) as anonymous:
        anonymous.run(f"CREATE KEYSPACE shop WITH replication = {REPLICATION}")
        assert anonymous.request(Query("CREATE ROLE mallory WITH LOGIN = true")).code == UNAUTHORIZED


def test_the_owner_of_a_folder_can_replace_a_lost_password(folder):
    with ringlet.connect(folder, settings=QUICK) as db:
        db.execute("ALTER ROLE cassandra WITH PASSWORD = 'found'")
        with pytest.raises(InvalidRequest, match="last role"):
            db.execute("DROP ROLE cassandra")
    with serve(folder, auth=True) as server, Connection(server.host, server.port, login=("cassandra", "found")) as root:
        assert len(root.run("LIST ROLES").rows) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX modes")
@pytest.mark.parametrize("exists", [False, True])
def test_a_data_folder_is_private_whatever_the_umask(tmp_path, exists):
    pytest.importorskip("rocksdict")
    umask = os.umask(0)
    try:
        if exists:
            (tmp_path / "data").mkdir(0o777)
        ringlet.connect(tmp_path / "data").close()
    finally:
        os.umask(umask)
    assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700


def test_the_manual(tmp_path):
    """Its CQL is the init file of `ringlet serve --auth`, and its Python example runs."""
    manual = (Path(__file__).parents[2] / "docs" / "access.md").read_text("utf-8")
    (tmp_path / "init.cql").write_text("".join(re.findall(r"```sql\n(.*?)```", manual, re.DOTALL)))
    command = [sys.executable, "-m", "ringlet", "serve", ":memory:", "--auth", "--port", "0", "--init", "init.cql"]
    command += ["--set", "dynamic_data_masking_enabled=true", "--set", "auth_bcrypt_gensalt_log2_rounds=4"]
    environment = os.environ | {"RINGLET_PASSWORD": ROOT[1]}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(process.stdout.readline().rpartition(":")[2])
            with Connection("127.0.0.1", port, login=ROOT) as root, root.another(("ann", "change me")) as ann:
                assert select(root, "SELECT card FROM shop.customer") == [{"card": "'12345678'"}]
                assert select(ann, "SELECT card FROM shop.customer") == [{"card": "'****5678'"}]
        finally:
            process.kill()
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
