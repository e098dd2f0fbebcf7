"""What is particular to `cql://`: addresses, routing and secrets."""

import contextlib
import io
import logging
import re
import shutil
import socket
import ssl
import subprocess
import sys
import traceback
from concurrent.futures import wait
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import ringlet
from ringlet.cli import main
from ringlet.client.target import ClusterTarget, parse_cluster_target

PASSWORD = "hunter2"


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


@pytest.mark.parametrize("options", [{"password": PASSWORD}, {}])
def test_no_server_and_no_password_shown(caplog, monkeypatch, options):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("RINGLET_PASSWORD", PASSWORD)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ringlet.NoHostAvailable, match="Cannot reach") as failure:
            ringlet.connect(f"cql://me@127.0.0.1:{unused.getsockname()[1]}", timeout=5, **options)
    inside = traceback.TracebackException(failure.type, failure.value, failure.tb.tb_next, capture_locals=True)
    assert PASSWORD not in "".join(inside.format()) + caplog.text


def test_a_prepared_password_is_not_logged(caplog):
    caplog.set_level(logging.DEBUG, "cassandra")
    with ringlet.Server(":memory:") as server, ringlet.connect(f"cql://{server.host}:{server.port}") as db:
        db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, password text)")
        update = db.prepare(f"UPDATE ks.t SET password = '{PASSWORD}' WHERE k = 1")
        db.execute("ALTER TABLE ks.t ADD v int")
        db.execute(update)
        assert db.execute("SELECT password FROM ks.t").all() == [(PASSWORD,)]
    assert "Re-preparing" in caplog.text and PASSWORD not in caplog.text


def test_options_that_do_not_fit(target, monkeypatch):
    monkeypatch.delenv("RINGLET_PASSWORD", raising=False)
    with pytest.raises(ringlet.InvalidTarget, match="needs a password"):
        ringlet.connect(target, user="me")
    for option in ({"tls": "ca.pem"}, {"timeout": None}, {"timeout": 0}):
        with pytest.raises(ringlet.InvalidTarget, match=next(iter(option))):
            ringlet.connect(target, **option)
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


def test_the_private_names_of_the_driver_that_are_used():
    """A release of the driver that drops one fails here by name. To use another, add it here, with a check."""
    from cassandra import cluster, connection, protocol

    sources = [path.read_text("utf-8") for path in Path(ringlet.__file__).parent.glob("client/cluster*.py")]
    used = set(re.findall(r"(?<!self)\.(_[A-Za-z]\w*)", "".join(sources)))
    owners = {
        "_protocol_handler": cluster.ResponseFuture,
        "_ProtocolHandler": protocol,
        "_enable_checksumming": connection.Connection,
        "_on_timeout": cluster.ResponseFuture,
    }
    assert used == set(owners)
    owners["_socket_writable"] = connection.Connection("127.0.0.1")  # The base class opens nothing.
    assert [name for name, owner in owners.items() if not hasattr(owner, name)] == []


def test_a_damaged_header_is_refused_after_the_sound_one_was_read(target):
    from cassandra.segment import CrcException

    with ringlet.connect(target) as db:
        (connection,) = db.backend.cluster.control_connection.get_connections()
        codec, written = connection._segment_codec, io.BytesIO()
    assert type(codec).__module__.startswith("ringlet.")
    codec.encode(written, b"abc")
    sound = written.getvalue()
    assert codec.decode_header(io.BytesIO(sound)).payload_length == 3
    with pytest.raises(CrcException):
        codec.decode_header(io.BytesIO(b"\4" + sound[1:]))


@settings(max_examples=40)
@given(
    values=st.lists(st.none() | st.just(ringlet.UNSET_VALUE) | st.binary(max_size=9), max_size=4),
    level=st.sampled_from(ringlet.ConsistencyLevel),
    page_size=st.none() | st.integers(1, 2**31 - 1),
    paging_state=st.none() | st.binary(min_size=1, max_size=9),
    version=st.sampled_from([4, 5]),
)
def test_requests_are_written_as_the_driver_writes_them(values, level, page_size, paging_state, version):
    from cassandra import protocol, query

    from ringlet.client.backend import Batch
    from ringlet.client.cluster_messages import RawBatch, RawExecute, RawProtocolHandler

    def written(message):
        return RawProtocolHandler.encode_message(message, 1, version, None, False)

    prepared = SimpleNamespace(query_id=b"id", result_metadata_id=b"metadata")
    theirs = [query.UNSET_VALUE if value is ringlet.UNSET_VALUE else value for value in values]
    options = (level, 9, page_size, paging_state, 1234)
    expected = protocol.ExecuteMessage(b"id", theirs, *options, result_metadata_id=b"metadata")
    assert written(RawExecute(prepared, values, *options)) == written(expected)
    batch = Batch(ringlet.BatchType.COUNTER, [("téxt", ()), ((prepared, "ks"), values)])
    entries = [(False, "téxt", ()), (True, b"id", theirs)]
    expected = protocol.BatchMessage(query.BatchType.COUNTER, entries, level, 9, 1234)
    assert written(RawBatch(batch, level, 9, 1234)) == written(expected)


@pytest.mark.skipif(sys.platform == "darwin", reason="listens on 127.0.0.2 and up")
@pytest.mark.parametrize("is_named", [True, False])
def test_requests_go_to_a_replica_in_the_local_data_center(is_named):
    """Unless it is named, it is that of the target's host."""
    from ringlet.client.topology import read_ring

    replication = {"class": "org.apache.cassandra.locator.NetworkTopologyStrategy", "east": "1", "west": "1"}
    with (
        ringlet.Server(":memory:", nodes=4, datacenters=["east", "west"]) as server,
        contextlib.ExitStack() as stack,
    ):
        with ringlet.connect(f"cql://{server.host}:{server.port}") as first:
            west = next(node.address for node in read_ring(first).members if node.datacenter == "west")
        host, datacenters = (server.host, ["west"]) if is_named else (west, [])
        db = stack.enter_context(ringlet.connect(f"cql://{host}:{server.port}", datacenters=datacenters))
        db.execute("CREATE KEYSPACE ks WITH replication = %s", [replication])
        db.execute("CREATE TABLE ks.t (k int, j text, PRIMARY KEY ((k, j)))")
        ring = read_ring(db)
        insert = db.prepare("INSERT INTO ks.t (k, j) VALUES (?, ?)")
        (driver,) = db.backend.cluster.sessions
        wait(driver._initial_connect_futures)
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
        for options in ({"tls": trusting}, {"tls": True, "tls_hostname": "node.test"}, {"tls_hostname": "node.test"}):
            with pytest.raises(ringlet.NoHostAvailable, match="certificate verify failed"):
                ringlet.connect(target, **options)
