"""Each limit of docs/limits.md, passed by far, on a server whose memory is capped."""

import socket
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from devtools.crash.victims import Process
from devtools.crash.workloads import KEYSPACE
from devtools.wire import Batch, Connection, Execute, Options, Prepare, Query

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")]

MIB = 2**20
#: What the server may take, beyond what it has when idle.
ALLOWANCE = 1024 * MIB
#: `d` is 1e2000000000.
SCHEMA = [
    KEYSPACE,
    "CREATE TABLE ks.t (k int, c int, v blob, x text, n varint, d decimal, s set<int>, l list<text>, "
    "PRIMARY KEY (k, c))",
    "CREATE TABLE ks.keys (a blob, b int, c int, d blob, PRIMARY KEY ((a, b, c), d))",
    f"INSERT INTO ks.t (k, c, v, x, d) VALUES (0, 0, 0x{'00' * MIB}, 'a', blob_as_decimal(0x88ca6c0001))",
]


def many(count, form="{}", separator=", "):
    return separator.join(form.format(number) for number in range(count))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    import resource

    server = Process(tmp_path_factory.mktemp("limits") / "data", stderr=subprocess.DEVNULL)
    server.start()
    try:
        with Connection("127.0.0.1", server.port) as client:
            for statement in SCHEMA:
                client.run(statement)
        # Counts what can be written to, and not the address space that threads merely reserve.
        idle = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[5]) * resource.getpagesize()
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (idle + ALLOWANCE, idle + ALLOWANCE))
        yield server
    finally:
        server.kill()


@pytest.fixture
def client(server):
    with Connection("127.0.0.1", server.port, version=4, timeout=120) as client:
        yield client
        assert len(client.run("SELECT k FROM ks.t").rows) >= 1, "the connection goes on"


def refusal(client, request):
    reply = client.request(Query(request) if isinstance(request, str) else request)
    assert reply.code not in (None, 0), reply.message
    return reply.message


ROW = "WHERE k = 0 AND c = 0"
SQUARE = f"k IN ({many(500)}) AND c IN ({many(500)})"
STATEMENTS = {
    "frame": (lambda: Query("SELECT ?", [bytes(40 * MIB)]), "Request is too big"),
    "tokens": (lambda: f"UPDATE ks.t SET s = {{{'1,' * 7 * MIB}1}} {ROW}", "at most 1000000 tokens"),
    "tokens in a batch": (
        lambda: Batch([Query(f"UPDATE ks.t SET s = {{{'1,' * 50_000}{last}}} {ROW}") for last in range(150)]),
        "at most 1000000 tokens",
    ),
    "nesting": (lambda: f"SELECT {'(' * 100_000}k FROM ks.t", "more than 64"),
    "chain": (lambda: f"SELECT {many(50_000, 'k', '+')} FROM ks.t", "more than 64"),
    "type nesting": (lambda: f"CREATE TYPE ks.u (f {'list<' * 50_000}int)", "more than 64"),
    "json nesting": (lambda: f"""INSERT INTO ks.t JSON '{{"l": {"[" * MIB}'""", "nesting depth"),
    "json number": (lambda: f"""INSERT INTO ks.t JSON '{{"n": {"9" * MIB}}}'""", "exceeds the maximum"),
    "to_json": (lambda: f"SELECT {'to_json(' * 50}x{')' * 50} FROM ks.t {ROW}", "at most 16 MiB"),
    "digits": (lambda: f"UPDATE ks.t SET n = {'9' * 4 * MIB} {ROW}", "at most 100000 digits"),
    "exponent": (lambda: f"SELECT round(d) FROM ks.t {ROW}", "100000 digits"),
    "markers": (lambda: Prepare(f"SELECT k FROM ks.t WHERE k IN ({many(70_000, '?')})"), "Too many markers"),
    "prepared size": (lambda: Prepare(f"SELECT k FROM ks.t{' ' * 12 * MIB}"), "maximum of 10 MB"),
    "relations": (lambda: f"SELECT k FROM ks.t WHERE {many(5000, 's CONTAINS {}', ' AND ')}", "1000 relations"),
    "conditions": (lambda: f"DELETE FROM ks.t {ROW} IF {many(5000, 'n != {}', ' AND ')}", "1000 conditions"),
    "key": (lambda: Query("INSERT INTO ks.keys (a, b, c, d) VALUES (0x00, 0, 0, ?)", [bytes(MIB)]), "of 65535"),
    "IN in a read": (lambda: f"SELECT k FROM ks.t WHERE k IN ({many(5000)}) AND c IN ({many(5000)})", "is 250000"),
    "IN in a write": (lambda: f"DELETE FROM ks.t WHERE k IN ({many(5000)}) AND c IN ({many(5000)})", "is 250000"),
    "IN of long keys": (
        lambda: Query(
            f"SELECT a FROM ks.keys WHERE a = ? AND b IN ({many(500)}) AND c IN ({many(500)})", [bytes(60_000)]
        ),
        "bytes of keys",
    ),
    "IN of long rows": (
        lambda: Query(
            f"DELETE FROM ks.keys WHERE a = 0x00 AND b IN ({many(200)}) AND c IN ({many(200)}) AND d > ?", [bytes(MIB)]
        ),
        "bytes of keys",
    ),
    "one value in many rows": (lambda: f"UPDATE ks.t SET l = ['{'x' * MIB}'] WHERE {SQUARE}", "at most 256 MiB"),
    "rows in a batch": (
        lambda: Batch([Query(f"DELETE FROM ks.t WHERE k IN ({many(100)}) AND c IN ({many(100)})")] * 2000),
        "at most 250000 rows",
    ),
    "partition": (lambda: Query(f"UPDATE ks.t SET v = ? WHERE k = 1 AND c IN ({many(40)})", [bytes(MIB)]), "mutation"),
    "batch": (lambda: Batch([Query(f"INSERT INTO ks.t (k, c) VALUES ({k}, 1)") for k in range(2000)]), "too large"),
    "one value in many selectors": (lambda: f"SELECT {many(5000, 'v')} FROM ks.t {ROW}", "at most 256 MiB"),
    "one value in a collection": (lambda: f"SELECT [{many(5000, 'v')}] FROM ks.t {ROW}", "at most 256 MiB"),
}


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_past_a_limit_is_refused(client, name):
    make, reason = STATEMENTS[name]
    assert reason in refusal(client, make())


def test_a_type_that_doubles_at_each_level_is_refused(client):
    client.run("CREATE TYPE ks.u0 (a int)")
    for level in range(1, 40):
        reply = client.request(Query(f"CREATE TYPE ks.u{level} (a frozen<u{level - 1}>, b frozen<u{level - 1}>)"))
        if reply.kind == "error":
            break
    assert "20000 parts" in reply.message


def test_a_request_that_would_decompress_past_the_frame_size_is_refused(server):
    def send(flags, opcode, body):
        connection.sendall(struct.pack(">BBhBI", 4, flags, 0, opcode, len(body)) + body)
        return replies.read(int.from_bytes(replies.read(9)[5:]))

    with socket.create_connection(("127.0.0.1", server.port)) as connection, connection.makefile("rb") as replies:
        send(0, 0x01, b"\0\2\0\x0bCQL_VERSION\0\x053.0.0\0\x0bCOMPRESSION\0\3lz4")
        assert b"too big" in send(1, 0x07, (2000 * MIB).to_bytes(4) + bytes(100))


def test_old_prepared_statements_make_room_for_new_ones(client):
    first = client.request(Prepare("SELECT k FROM ks.t WHERE k = 0"))
    for number in range(1500):
        assert client.request(Prepare(f"SELECT k FROM ks.t WHERE k = {number}{' ' * 10_000}")).kind == "prepared"
    assert "not found" in refusal(client, Execute(first))


def test_large_rows_are_counted_and_paged_but_not_gathered(client):
    client.run("CREATE TABLE ks.large (k int, c int, v blob, w int, PRIMARY KEY (k, c))")
    for first in range(0, 600, 10):
        keys = ", ".join(map(str, range(first, first + 10)))
        assert (
            client.request(Query(f"UPDATE ks.large SET v = ? WHERE k = 0 AND c IN ({keys})", [bytes(MIB)])).kind
            == "void"
        )
    assert client.run("SELECT count(*) FROM ks.large").rows == [[(600).to_bytes(8)]]
    assert len(client.request(Query("SELECT v FROM ks.large", (), Options(page_size=10))).rows) == 10
    assert "at most 256 MiB" in refusal(client, "SELECT v FROM ks.large")
    assert "at most 256 MiB" in refusal(client, f"UPDATE ks.large SET w = 1 WHERE k = 0 AND c IN ({many(600)})")
    assert client.run("SELECT count(w) FROM ks.large").rows == [[bytes(8)]]
