"""The handshake, and passwords. What is marked for the reference too is Cassandra's own answer."""

import threading

import bcrypt
import pytest

from devtools.reference.node import SUPERUSER
from devtools.wire import Query, Refused
from devtools.wire.notation import string, value
from ringlet import Server
from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.engine.access import passwords
from ringlet.engine.access.login import create_superuser
from ringlet.errors import Overloaded
from ringlet.protocol import envelope as codes
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.settings import make_settings
from tests.access.support import BAD_CREDENTIALS, INVALID, QUICK, UNAUTHORIZED, select
from tests.server.raw import RawClient, envelope, query, startup

GOOD = "\0".join(["", *SUPERUSER]).encode()
FORMAT = "Credential format error: username or password is empty or contains NUL(\\0) character"


@pytest.fixture(scope="module", params=["ringlet", pytest.param("reference", marks=pytest.mark.reference)])
def port(request):
    if request.param == "reference":
        with request.getfixturevalue("references").connect({"authenticator": "PasswordAuthenticator"}) as connection:
            yield connection.address[1]
    else:
        with Server(":memory:", settings=QUICK, auth=True, password=SUPERUSER[1]) as server:
            yield server.port


def greeted(port):
    client = RawClient(port)
    reply = client.ask(startup())
    assert (reply.opcode, reply.body) == (codes.AUTHENTICATE, string("org.apache.cassandra.auth.PasswordAuthenticator"))
    return client


def login(token):
    return envelope(codes.AUTH_RESPONSE, value(token))


@pytest.mark.parametrize(
    ("name", "request_"),
    [
        ("QUERY", query()),
        ("OPTIONS", envelope(codes.OPTIONS)),
        ("STARTUP", startup()),
        ("REGISTER", envelope(codes.REGISTER, b"\0\0")),
        ("PREPARE", envelope(codes.PREPARE, value(b"SELECT * FROM system.local"))),
        ("EXECUTE", envelope(codes.EXECUTE, b"\0\x01x\0\x01\0")),
        ("BATCH", envelope(codes.BATCH, b"\0\0\0\0\x01\0")),
    ],
)
def test_nothing_is_served_before_a_login(port, name, request_):
    with greeted(port) as client:
        assert client.ask(request_).error == (0x000A, f"Unexpected message {name}, expecting SASL_RESPONSE")


@pytest.mark.parametrize(
    ("token", "message"),
    [
        (b"", "Password must not be null"),
        (b"\0cassandra\0", "Password must not be null"),
        (b"cassandra\0cassandra", "Authentication ID must not be null"),
        (b"\0\0cassandra", "Authentication ID must not be null"),
        (GOOD + b"\0", FORMAT),
        (b"\0\xff\0x", "Provided username \ufffd and/or password are incorrect"),
        (GOOD + b"x", "Provided username cassandra and/or password are incorrect"),
    ],
)
def test_a_refused_login_may_be_tried_again(port, token, message):
    with greeted(port) as client:
        assert client.ask(login(token)).error == (BAD_CREDENTIALS, message)
        assert client.ask(query()).opcode == codes.ERROR
        assert client.ask(login(GOOD)).opcode == codes.AUTH_SUCCESS
        assert client.ask(query()).opcode == codes.RESULT


@pytest.fixture
def stalled_hashing(root, ann, monkeypatch):
    """An event that is set once a hash has begun, and one that lets it end."""
    begun, release, hashpw = threading.Event(), threading.Event(), bcrypt.hashpw

    def slow(*arguments):
        begun.set()
        assert release.wait(20)
        return hashpw(*arguments)

    monkeypatch.setattr(bcrypt, "hashpw", slow)
    yield begun, release
    release.set()


def test_others_are_served_during_a_login_which_sees_their_changes(server, root, stalled_hashing):
    begun, release = stalled_hashing
    with greeted(server.port) as client:
        client.send(login(b"\0ann\0ann"))
        assert begun.wait(20)
        assert client.ask(query()).error[0] == client.ask(login(b"\0ann\0ann")).error[0] == 0x000A
        root.run("DROP ROLE ann")
        release.set()
        assert client.receive().error[0] == BAD_CREDENTIALS


def test_others_are_served_during_create_role_which_is_checked_again(root, ann, stalled_hashing):
    begun, release = stalled_hashing
    root.run("GRANT CREATE ON ALL ROLES TO ann")
    ann.send([Query("CREATE ROLE bob WITH PASSWORD = 'x'")])
    assert begun.wait(20)
    root.run("REVOKE CREATE ON ALL ROLES FROM ann")
    release.set()
    assert ann.receive(1)[0].code == UNAUTHORIZED
    assert len(root.run("LIST ROLES").rows) == 2


def test_the_queue_of_hashes_is_bounded(stalled_hashing):
    hasher = passwords.Hasher(4, max_pending=8)
    pending = [hasher.hash(b"x") for _ in range(8)]
    with pytest.raises(Overloaded):
        hasher.hash(b"x")
    assert pending[-1].cancel()
    last = hasher.hash(b"x")
    stalled_hashing[1].set()
    assert bcrypt.checkpw(b"x", last.result(20).encode())


def test_an_unknown_user_costs_the_same_hash(root, monkeypatch):
    costs, hashpw = [], bcrypt.hashpw
    monkeypatch.setattr(bcrypt, "hashpw", lambda password, salt: costs.append(salt[:7]) or hashpw(password, salt))
    for name in ("ann", "nobody"):
        with pytest.raises(Refused):
            root.another((name, "wrong"))
    assert costs == [b"$2a$04$"] * 2


def test_a_hash_that_would_take_hours_to_check_is_refused(ann):
    reply = ann.request(Query(f"ALTER ROLE ann WITH HASHED PASSWORD = '$2a$30${'.' * 53}'"))
    assert (reply.code, "at most 14" in reply.message) == (INVALID, True)


def test_a_password_can_change_again_after_five_seconds():
    now = [10**18]
    engine = Engine(":memory:", make_settings(QUICK), Clock(lambda: now[0]))
    create_superuser(engine.tables, "first")

    def change():
        finish(engine.query("ALTER ROLE cassandra WITH PASSWORD = 'next'", Request(ClientState())))

    change()
    now[0] += 4_999_000_000
    with pytest.raises(Overloaded):
        change()
    now[0] += 1_000_000
    change()


@pytest.mark.parametrize(
    "text",
    [
        "CREATE ROLE bob WITH PASSWORD = 'hunter2'",
        "CREATE ROLE ann WITH PASSWORD = 'hunter2'",
        "CREATE ROLE bob WITH HASHED PASSWORD = 'hunter2'",
        "CREATE ROLE bob WITH PASSWORD 'hunter2'",
        "CREATE ROLE bob WITH PASSWORD = hunter2",
        'ALTER USER ann WITH PASSWORD "hunter2"',
        "CREATE ROLE bob WITH PASSWORD = 'it'hunter2''",
        "CREATE ROLE bob WITH PASSWORD = 'hunter2",
        "CREATE ROLE bob WITH PASWORD = 'hunter2'",
    ],
)
def test_a_password_is_shown_nowhere(server, root, caplog, text):
    with greeted(server.port) as client:
        client.ask(login(b"\0hunter2\0hunter2"))
        assert client.ask(login(b"\0cassandra\0first-password")).opcode == codes.AUTH_SUCCESS
        replies = [client.ask(query(text, flags=codes.TRACING))]
        replies.append(client.ask(envelope(codes.PREPARE, value(text.encode()), flags=codes.TRACING)))
    tables = ["system_traces.sessions", "system_traces.events", "system_auth.roles", "system.prepared_statements"]
    rows = [select(root, f"SELECT * FROM {table}") for table in tables]
    assert len(rows[0]) == 2
    assert "Refused a login" in caplog.text
    assert "hunter2" not in f"{replies} {rows} {caplog.text}"
