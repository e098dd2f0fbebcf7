import shutil
import ssl
import subprocess

import pytest

from ringlet.protocol import envelope as codes
from ringlet.server import ListenError, Server, tls_context
from tests.server.raw import RawClient, query

pytestmark = pytest.mark.skipif(shutil.which("openssl") is None, reason="makes its certificates with openssl")


@pytest.fixture(scope="module")
def identities(tmp_path_factory):
    """Self-signed certificates and their keys, by name."""
    folder = tmp_path_factory.mktemp("tls")
    made = {}
    for name in ("server", "client", "stranger"):
        certificate, key = made[name] = folder / f"{name}.crt", folder / f"{name}.key"
        command = ["openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
        command += ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*command, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return made


def is_served(server, identities, identity=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(identities["server"][0])
    if identity:
        context.load_cert_chain(*identities[identity])
    try:
        with RawClient(server.port, 4, context) as client:
            return client.ask(query()).opcode == codes.RESULT
    except (ssl.SSLError, ConnectionError):
        return False


def test_only_encrypted_connections_are_served(identities):
    with Server(":memory:", tls=tls_context(*identities["server"])) as server:
        with pytest.raises(ConnectionError):
            RawClient(server.port, 4)
        assert is_served(server, identities)


def test_client_certificates(identities):
    context = tls_context(*identities["server"], client_ca=identities["client"][0])
    with Server(":memory:", tls=context) as server:
        assert [is_served(server, identities, name) for name in (None, "stranger", "client")] == [False, False, True]


def test_unusable_files_are_named(identities):
    with pytest.raises(ListenError, match=r"server\.crt"):
        tls_context(identities["server"][0], identities["client"][1])
    with pytest.raises(ListenError, match=r"client\.key"):
        tls_context(*identities["server"], client_ca=identities["client"][1])


def test_the_clients_table_shows_tls(identities):
    context = ssl.create_default_context(cafile=identities["server"][0])
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    with (
        Server(":memory:", tls=tls_context(*identities["server"])) as server,
        RawClient(server.port, 4, tls=context) as client,
    ):
        reply = client.ask(query("SELECT ssl_protocol FROM system_views.clients WHERE ssl_enabled = true"))
        assert reply.body.endswith(client.socket.version().encode())
