"""What is particular to `cql://`: addresses, retries, routing and secrets."""

import logging
import re
import shutil
import socket
import ssl
import subprocess
import sys
from concurrent.futures import wait
from pathlib import Path

import pytest
from click.testing import CliRunner

import ringlet
from ringlet.cli import main
from ringlet.client.target import ClusterTarget, parse_cluster_target


@pytest.fixture(scope="module")
def target():
    with ringlet.Server(":memory:") as server:
        yield f"cql://{server.host}:{server.port}"


@pytest.mark.parametrize(
    ("text", "parsed"),
    [
        ("cql://a", ClusterTarget((("a", 9042),), None, None)),
        ("cql://me%40x@a:1,b,[::1]:2/Shop", ClusterTarget((("a", 1), ("b", 1), ("::1", 2)), "me@x", "Shop")),
    ],
)
def test_targets(text, parsed):
    assert parse_cluster_target(text) == parsed


@pytest.mark.parametrize(
    "text",
    [
        "cql://",
        "cql://a,",
        "cql://a:0",
        "cql://a:hunter2",
        "cql://me:hunter2@a",
        "http://a",
        "cql://a?x=hunter2",
        "cql://::1",
    ],
)
def test_bad_targets_are_not_quoted(text):
    with pytest.raises(ringlet.InvalidTarget) as refusal:
        parse_cluster_target(text)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_names_the_extra(monkeypatch, target):
    monkeypatch.setitem(sys.modules, "cassandra.cluster", None)
    with pytest.raises(ringlet.InvalidTarget, match=r"ringlet\[cluster\]"):
        ringlet.connect(target)


def test_no_server_and_no_password_shown(caplog):
    caplog.set_level(logging.DEBUG)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ringlet.NoHostAvailable, match="Cannot reach") as failure:
            ringlet.connect(f"cql://me@127.0.0.1:{unused.getsockname()[1]}", password="hunter2", timeout=5)
    assert "hunter2" not in repr(failure.value) + caplog.text


def test_options_that_do_not_fit(target, monkeypatch):
    monkeypatch.delenv("RINGLET_PASSWORD", raising=False)
    with pytest.raises(ringlet.InvalidTarget, match="needs a password"):
        ringlet.connect(target, user="me")
    with pytest.raises(ringlet.InvalidTarget, match="has its own"):
        ringlet.connect(target, settings={"cluster_name": "x"})
    with pytest.raises(ringlet.NoHostAvailable, match="no data center mars; it has datacenter1"):
        ringlet.connect(target, datacenters=["mars"])
    with pytest.raises(ringlet.InvalidRequest, match="'missing' does not exist"):
        ringlet.connect(target + "/missing")


def watch(db):
    """A list that gets the driver's future of each request."""
    sent, send = [], db.backend._send
    db.backend._send = lambda *arguments, **options: sent.append(send(*arguments, **options))
    return sent


def test_only_reads_and_idempotent_writes_are_retried(target):
    from ringlet.client.cluster import CautiousRetries

    with ringlet.connect(target) as db:
        db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        db.execute("CREATE TABLE ks.t (k text PRIMARY KEY, l list<int>)")
        append, read = "UPDATE ks.t SET l = l + [1] WHERE k = 'a'", "SELECT * FROM ks.t WHERE k = 'a'"
        statements = [append, db.prepare(append), ringlet.BatchStatement().add(append)]
        statements += [read, db.prepare(read), ringlet.SimpleStatement(append, is_idempotent=True)]
        statements += [db.prepare("SELECT * FROM ks.t WHERE k = ?").bind(["a"])]
        futures = watch(db)
        for statement in statements:
            db.execute(statement)
    policy, sent = CautiousRetries(), [future.query for future in futures]
    retried = [False] * 3 + [True] * 4
    assert [policy.on_request_error(s, 1, error=OSError(), retry_num=0)[0] != policy.RETHROW for s in sent] == retried
    assert [policy.on_write_timeout(s, retry_num=0)[0] != policy.RETHROW for s in sent] == retried
    assert all(policy.on_write_timeout(s, retry_num=1)[0] == policy.RETHROW for s in sent)
    # Token-aware routing goes by these two.
    assert (sent[-1].keyspace, sent[-1].routing_key) == ("ks", b"a")


def test_the_private_names_of_the_driver_that_are_used():
    """A release of the driver that drops one fails here by name. To use another, add it here, with a check."""
    from cassandra import cluster, protocol

    sources = [path.read_text("utf-8") for path in Path(ringlet.__file__).parent.glob("client/cluster*.py")]
    used = set(re.findall(r"(?<!self)\.(_[A-Za-z]\w*)", "".join(sources)))
    owners = {
        "_protocol_handler": cluster.ResponseFuture,
        "_ProtocolHandler": protocol,
        "_UNSET_VALUE": protocol,
    }
    assert used == set(owners)
    assert [name for name, owner in owners.items() if not hasattr(owner, name)] == []


@pytest.mark.skipif(sys.platform == "darwin", reason="listens on 127.0.0.2 and up")
def test_requests_go_to_a_replica_in_the_local_data_center():
    from ringlet.client.topology import read_ring

    replication = {"class": "org.apache.cassandra.locator.NetworkTopologyStrategy", "east": "1", "west": "1"}
    with (
        ringlet.Server(":memory:", nodes=4, datacenters=["east", "west"]) as server,
        ringlet.connect(f"cql://{server.host}:{server.port}", datacenters=["west"]) as db,
    ):
        db.execute("CREATE KEYSPACE ks WITH replication = %s", [replication])
        db.execute("CREATE TABLE ks.t (k int, j text, PRIMARY KEY ((k, j)))")
        ring = read_ring(db)
        insert = db.prepare("INSERT INTO ks.t (k, j) VALUES (?, ?)")
        (driver,) = db.backend.cluster.sessions
        wait(driver.update_created_pools())
        sent = watch(db)
        for key in range(12):
            db.execute(insert, (key, "a"))
            db.execute(ringlet.BatchStatement().add(insert, (key, "a")))
            assert {future.message.consistency_level for future in sent[-2:]} == {ringlet.ConsistencyLevel.LOCAL_QUORUM}
            coordinators = {future.coordinator_host.address for future in sent[-2:]}
            (token,) = db.execute(f"SELECT token(k, j) FROM ks.t WHERE k = {key} AND j = 'a'").one()
            assert coordinators == {
                node.address for node in ring.replicas(replication, token) if node.datacenter == "west"
            }


@pytest.mark.reference
def test_passwords_on_the_reference(references, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    admin = references.connect({"authenticator": "PasswordAuthenticator"})
    admin.run("CREATE ROLE IF NOT EXISTS reader WITH LOGIN = true AND PASSWORD = 'hunter2'")
    target = "cql://{}:{}".format(*admin.address)
    with pytest.raises(ringlet.AuthenticationFailed, match="asks for a user"):
        ringlet.connect(target)
    with pytest.raises(ringlet.AuthenticationFailed, match=r"^Provided username reader and/or password are incorrect"):
        ringlet.connect(target, user="reader", password="hunter3")
    monkeypatch.setenv("RINGLET_PASSWORD", "hunter2")
    script = "LOGIN reader 'hunter3'; LOGIN reader 'hunter2'; SELECT key FROM local"
    done = CliRunner().invoke(main, ["shell", target + "/system", "-u", "reader", "-e", script])
    assert (done.stderr.count("AuthenticationFailed"), "(1 rows)" in done.stdout) == (1, True)
    assert "hunter" not in done.output + caplog.text


@pytest.mark.skipif(shutil.which("openssl") is None, reason="makes its certificate with openssl")
def test_tls_checks_the_certificate_and_its_name(tmp_path):
    from ringlet.server import tls_context

    certificate, key = tmp_path / "node.crt", tmp_path / "node.key"
    command = ["openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-subj", "/CN=node", "-addext", "subjectAltName=DNS:node.test", "-out", certificate, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=certificate)
    with ringlet.Server(":memory:", tls=tls_context(certificate, key)) as server:
        target = f"cql://{server.host}:{server.port}"
        with ringlet.connect(target, tls=trusting, tls_hostname="node.test") as db:
            assert db.execute("SELECT key FROM system.local").one().key == "local"
        with ringlet.connect(tmp_path / "data") as db:
            db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        migrate = ["migrate", str(tmp_path / "data"), target, "--dry-run", "--dest-tls-hostname", "node.test"]
        assert CliRunner().invoke(main, [*migrate, "--dest-tls-ca", str(certificate)]).exit_code == 0
        assert "certificate verify failed" in CliRunner().invoke(main, migrate).output
        for options in ({"tls": trusting}, {"tls": True, "tls_hostname": "node.test"}):
            with pytest.raises(ringlet.NoHostAvailable, match="certificate verify failed"):
                ringlet.connect(target, **options)
