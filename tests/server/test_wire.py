"""What a client sees at the level of bytes. Every test here also runs against Cassandra."""

import pytest

from devtools.wire import Connection, Prepare, Query
from devtools.wire.notation import Reader, integer, short, short_bytes, string, value
from ringlet.protocol import envelope as codes
from ringlet.protocol.compression import Lz4, Snappy
from tests.server.raw import LOCAL, RawClient, envelope, parameters, query, segments, startup

PROTOCOL, INVALID, UNPREPARED = 0x000A, 0x2200, 0x2500
BY_KEY = LOCAL + " WHERE key = ?"
LOCAL_COLUMNS = string("system") + string("local") + string("key") + short(0x0D)
LOCAL_ROWS = integer(1) + value(b"local")
LOCAL_RESULT = integer(2) + integer(0x01) + integer(1) + LOCAL_COLUMNS + LOCAL_ROWS
NO_TEXT = "Not enough bytes to read an UTF8 serialized string preceded by its 4 bytes length"
PAYLOAD = short(1) + string("a") + value(b"b") + value(LOCAL.encode()) + parameters()


def unsupported(version):
    return f"Invalid or unsupported protocol version ({version}); supported versions are (3/v3, 4/v4, 5/v5, 6/v6-beta)"


def test_options(port):
    with RawClient(port) as client:
        reader = Reader(client.ask(envelope(codes.OPTIONS)).body)
    options = {}
    for _ in range(reader.short()):
        name = reader.string()
        options[name] = [reader.string() for _ in range(reader.short())]
    assert options == {
        "PROTOCOL_VERSIONS": ["3/v3", "4/v4", "5/v5", "6/v6-beta"],
        "COMPRESSION": ["snappy", "lz4"],
        "CQL_VERSION": ["3.4.7"],
    }


# request, version byte and stream of the reply, message
FIRST_REQUESTS = [
    (envelope(codes.OPTIONS, version=0x42), 0x85, 7, unsupported(66)),
    (envelope(codes.OPTIONS, version=7), 0x85, 7, unsupported(7)),
    (envelope(codes.OPTIONS, version=0), 0x85, 0, unsupported(0)),
    (b"GET / HTTP/1.1\r\n\r\n", 0x85, 0x5420, unsupported(71)),
    (
        envelope(codes.OPTIONS, version=6),
        0x86,
        7,
        "Beta version of the protocol used (6/v6-beta), but USE_BETA flag is unset",
    ),
    (
        envelope(codes.OPTIONS, version=0x84),
        0x85,
        7,
        "Wrong protocol direction (expected REQUEST, got RESPONSE) for opcode 5 (OPTIONS)",
    ),
    (query(), 0x84, 7, "Unexpected message QUERY, expecting STARTUP or OPTIONS"),
    (startup(CQL_VERSION=None), 0x84, 7, "Missing value CQL_VERSION in STARTUP message"),
    (startup(CQL_VERSION="x"), 0x84, 7, "Invalid version value: x"),
    (
        startup(CQL_VERSION="2.0.0"),
        0x84,
        7,
        "CQL version 2.0.0 is not supported by the binary protocol (supported version are >= 3.0.0)",
    ),
    (startup(COMPRESSION="zstd"), 0x84, 7, "Unknown compression algorithm: zstd"),
    (startup(5, COMPRESSION="snappy"), 0x85, 7, "Snappy compression is not supported in protocol V5"),
]


@pytest.mark.parametrize(("data", "version", "stream", "message"), FIRST_REQUESTS, ids=range(len(FIRST_REQUESTS)))
def test_refused_first_request(port, data, version, stream, message):
    with RawClient(port) as client:
        reply = client.ask(data)
    assert (reply.version, reply.stream, reply.error) == (version, stream, (PROTOCOL, message))


@pytest.mark.parametrize("version", [1, 2])
def test_old_versions_are_refused_with_their_shorter_header(port, version):
    expected = bytes([0x80 | version, 0, 7, 0]) + value(integer(PROTOCOL) + string(unsupported(version)))
    with RawClient(port) as client:
        client.send(bytes([version, 0, 7, codes.STARTUP]) + value(startup()[9:]))
        assert client.read(len(expected)) == expected


@pytest.mark.parametrize("cql_version", ["3.0.0", "3.4", "9.0.0", "3.4.7-beta1"])
def test_accepted_cql_versions(port, cql_version):
    with RawClient(port) as client:
        assert client.ask(startup(CQL_VERSION=cql_version)).opcode == codes.READY


def test_a_request_before_startup_closes_the_connection(port):
    with RawClient(port) as client:
        client.ask(query())
        assert client.is_closed()


def test_a_client_can_try_another_version_on_the_same_connection(port):
    with RawClient(port) as client:
        client.ask(envelope(codes.OPTIONS, version=0x42))
        assert client.ask(envelope(codes.OPTIONS, version=3)).version == 0x83
        assert client.ask(startup(4))[:4] == (0x84, 0, 7, codes.READY)


def test_the_beta_version_answers_with_its_flag(port):
    with RawClient(port) as client:
        assert client.ask(startup(6, codes.USE_BETA))[:4] == (0x86, codes.USE_BETA, 7, codes.READY)


MALFORMED = [
    (startup(), PROTOCOL, "Unexpected message STARTUP, the connection is already initialized"),
    (envelope(codes.CREDENTIALS), PROTOCOL, "Unsupported message"),
    (envelope(codes.OPTIONS, version=0x42), PROTOCOL, unsupported(66)),
    (
        query(version=3),
        PROTOCOL,
        "Invalid message version. Got 3/v3 but previous messages on this connection had version 4/v4",
    ),
    (envelope(codes.QUERY), PROTOCOL, NO_TEXT),
    (envelope(codes.QUERY, integer(-1) + parameters()), PROTOCOL, NO_TEXT),
    (
        query(b"\xff\xfe"),
        PROTOCOL,
        "Cannot decode string as UTF8: 'fffe'; java.nio.charset.MalformedInputException: Input length = 1",
    ),
    (query(consistency=99), PROTOCOL, "Unknown code 99 for a consistency level"),
    (
        query(consistency=11),
        INVALID,
        "NODE_LOCAL consistency level is highly dangerous and should be used only for debugging purposes",
    ),
    (query(LOCAL, 0x10, short(99)), PROTOCOL, "Unknown code 99 for a consistency level"),
    (
        query(LOCAL, 0x20, b"\x80" + bytes(7)),
        PROTOCOL,
        f"Out of bound timestamp, must be in [{1 - 2**63}, {2**63 - 1}] (got {-(2**63)})",
    ),
    (query(LOCAL, 0x04, integer(0)), PROTOCOL, "The page size cannot be 0"),
    (query(LOCAL, 0x08, value(b"")), PROTOCOL, "Invalid value for the paging state"),
    (query(LOCAL, 0x08, value(b"junk")), PROTOCOL, "Invalid value for the paging state"),
    (query(BY_KEY, 0x01, short(1) + integer(-2)), INVALID, "Invalid unset value for column key"),
    (query(BY_KEY, 0x01, short(1) + integer(-3)), PROTOCOL, "Invalid ByteBuf length -3"),
    (
        query(BY_KEY, 0x01, short(1) + integer(9)),
        PROTOCOL,
        "Cannot read value of length 9, only 0 bytes remaining in the message",
    ),
    (
        envelope(codes.EXECUTE, short(16) + b"id"),
        PROTOCOL,
        "Not enough bytes to read a byte array preceded by its 2 bytes length",
    ),
    (envelope(codes.REGISTER, short(1) + string("x")), PROTOCOL, "Invalid value 'x' for Type"),
    (envelope(codes.BATCH, b"\x05" + short(0) + parameters()), PROTOCOL, "Invalid BATCH message type 5"),
    (
        envelope(codes.BATCH, b"\x00" + short(1) + b"\x07"),
        PROTOCOL,
        "Invalid query kind in BATCH messages. Must be 0 or 1 but got 7",
    ),
]


@pytest.mark.parametrize(("data", "code", "message"), MALFORMED, ids=range(len(MALFORMED)))
def test_a_malformed_request_is_refused_and_the_connection_goes_on(port, data, code, message):
    with RawClient(port, 4) as client:
        reply = client.ask(data)
        assert (reply.version, reply.stream, reply.error) == (0x84, 7, (code, message))
        assert client.ask(query()).body == LOCAL_RESULT


@pytest.mark.parametrize(
    ("opcode", "message"),
    [(8, "Wrong protocol direction (expected RESPONSE, got REQUEST) for opcode 8 (RESULT)"), (17, "Unknown opcode 17")],
)
def test_an_opcode_that_is_not_a_request(port, opcode, message):
    with RawClient(port, 4) as client:
        assert client.ask(envelope(opcode)).error == (PROTOCOL, message)


TOLERATED = {
    "trailing bytes": query(rest=b"xx"),
    "negative stream": query(stream=-3),
    "negative page size": query(LOCAL, 0x04, integer(-5)),
    "null paging state": query(LOCAL, 0x08, value(None)),
    "keyspace before v5": query("SELECT key FROM local", 0x80, string("system")),
    "compression flag without an algorithm": query(flags=codes.COMPRESSED),
    "custom payload": envelope(codes.QUERY, PAYLOAD, flags=codes.CUSTOM_PAYLOAD),
    "named value": query(LOCAL + " WHERE key = :k", 0x41, short(1) + string("k") + value(b"local")),
}


@pytest.mark.parametrize("name", TOLERATED)
def test_unusual_requests_that_are_answered(port, name):
    with RawClient(port, 4) as client:
        assert client.ask(TOLERATED[name]).body == LOCAL_RESULT


def test_v3_has_no_unset_and_no_custom_payload(port):
    with RawClient(port, 3) as client:
        reply = client.ask(query(BY_KEY, 0x01, short(1) + integer(-2), version=3))
        assert reply.error == (INVALID, "Invalid null value in condition for column key")
        reply = client.ask(envelope(codes.QUERY, PAYLOAD, version=3, flags=codes.CUSTOM_PAYLOAD))
        assert reply.error == (PROTOCOL, "Received frame with CUSTOM_PAYLOAD flag for native protocol version < 4")


def test_skip_metadata_keeps_the_column_count(port):
    with RawClient(port, 4) as client:
        assert client.ask(query(LOCAL, 0x02)).body == integer(2) + integer(0x05) + integer(1) + LOCAL_ROWS


def test_a_login_that_nobody_asked_for_succeeds(port):
    with RawClient(port, 4) as client:
        assert client.ask(envelope(codes.AUTH_RESPONSE, value(b"\0a\0b")))[3:] == (codes.AUTH_SUCCESS, value(None))


@pytest.mark.parametrize(("name", "algorithm"), [("LZ4", Lz4), ("snappy", Snappy)])
def test_compression_in_v4(port, name, algorithm):
    with RawClient(port) as client:
        assert client.ask(startup(COMPRESSION=name))[1:4] == (codes.COMPRESSED, 7, codes.READY)
        compressed = envelope(codes.QUERY, algorithm().compress(query()[9:]), flags=codes.COMPRESSED)
        for request in (compressed, query()):
            assert algorithm().decompress(client.ask(request).body, 1000) == LOCAL_RESULT


@pytest.mark.parametrize(
    ("version", "message"),
    [
        (4, "Request is too big: length 16777226 exceeds maximum allowed length 16777216."),
        (5, "CQL Message of size 16777217 bytes exceeds allowed maximum of 16777216 bytes"),
    ],
)
def test_a_request_past_the_frame_size_is_refused_and_the_connection_goes_on(port, version, message):
    wrap = segments if version == 5 else bytes
    with RawClient(port, version) as client:
        assert client.ask(wrap(envelope(codes.QUERY, bytes(2**24 + 1), version=version))).error == (INVALID, message)
        assert client.ask(wrap(query(version=version))).body == LOCAL_RESULT


@pytest.mark.parametrize(("position", "part"), [(3, "header"), (-1, "body")])
def test_a_wrong_checksum_closes_the_connection(port, position, part):
    damaged = bytearray(segments(query(version=5)))
    damaged[position] ^= 1
    with RawClient(port, 5) as client:
        code, message = client.ask(damaged).error
        assert code == PROTOCOL
        assert f"unrecoverable CRC mismatch detected in frame {part}" in message
        assert client.is_closed()


@pytest.mark.parametrize(("version", "key_indexes"), [(3, b""), (4, integer(1) + short(0))])
def test_prepared_result(port, version, key_indexes):
    with RawClient(port, version) as client:
        reply = client.ask(envelope(codes.PREPARE, value(BY_KEY.encode()), version=version))
    reader = Reader(reply.body)
    assert (reader.integer(), len(reader.short_bytes())) == (4, 16)
    one_column = integer(0x01) + integer(1)
    assert reply.body[reader.position :] == one_column + key_indexes + LOCAL_COLUMNS + one_column + LOCAL_COLUMNS


def test_an_unknown_statement_id_comes_back_in_the_error(port):
    with RawClient(port, 4) as client:
        reply = client.ask(envelope(codes.EXECUTE, short_bytes(b"\x01" * 16) + parameters()))
    assert reply.error[0] == UNPREPARED
    assert reply.error[1].startswith(f"Prepared query with ID {'01' * 16} not found")
    assert reply.body.endswith(short_bytes(b"\x01" * 16))


def prepare_v5(client, text):
    reader = Reader(client.ask(segments(envelope(codes.PREPARE, value(text.encode()) + integer(0), version=5))).body)
    assert reader.integer() == 4
    return reader.short_bytes(), reader.short_bytes()


def execute_v5(client, statement_id, metadata_id):
    """Asks to skip metadata."""
    body = short_bytes(statement_id) + short_bytes(metadata_id) + parameters(0x02, version=5)
    return client.ask(segments(envelope(codes.EXECUTE, body, version=5)))


def result_flags(reply):
    assert reply.body[:4] == integer(2), reply
    return int.from_bytes(reply.body[4:8])


def test_v5_tells_a_client_whose_result_metadata_is_stale(port, keyspace):
    select = f"SELECT * FROM {keyspace}.altered"
    with Connection("127.0.0.1", port) as admin, RawClient(port, 5) as client:
        admin.run(f"CREATE TABLE {keyspace}.altered (k int PRIMARY KEY)")
        statement_id, old = prepare_v5(client, select)
        assert result_flags(execute_v5(client, statement_id, old)) == 0x05
        admin.run(f"ALTER TABLE {keyspace}.altered ADD v text")
        assert execute_v5(client, statement_id, old).error[0] == UNPREPARED
        same_id, new = prepare_v5(client, select)
        assert (same_id, new != old) == (statement_id, True)
        reply = execute_v5(client, statement_id, old)
        assert reply.body.startswith(integer(2) + integer(0x09) + integer(2) + short_bytes(new) + string(keyspace))


def test_a_conditional_write_always_sends_its_metadata(port, keyspace):
    with Connection("127.0.0.1", port) as admin, RawClient(port, 5) as client:
        admin.run(f"CREATE TABLE {keyspace}.conditional (k int PRIMARY KEY)")
        ids = prepare_v5(client, f"INSERT INTO {keyspace}.conditional (k) VALUES (1) IF NOT EXISTS")
        assert [result_flags(execute_v5(client, *ids)) for _ in range(2)] == [0x01, 0x01]


@pytest.mark.parametrize(("version", "flags"), [(3, 0), (4, codes.WARNING)])
def test_warnings_start_with_v4(port, keyspace, version, flags):
    with RawClient(port, version) as client:
        client.ask(query(f"CREATE TABLE IF NOT EXISTS {keyspace}.counted (k int PRIMARY KEY)", version=version))
        reply = client.ask(query(f"SELECT count(*) FROM {keyspace}.counted", version=version))
    warnings = short(1) + string("Aggregation query used without partition key") if flags else b""
    assert reply.flags == flags
    assert reply.body.startswith(warnings + integer(2))


def test_an_error_carries_the_warnings_given_before_it(port, keyspace):
    with Connection("127.0.0.1", port) as connection:
        connection.run(f"CREATE TABLE {keyspace}.vectors (k int PRIMARY KEY, v vector<float, 1>, w vector<float, 2>)")
        connection.run(f"CREATE INDEX ON {keyspace}.vectors (w) USING 'sai'")
        reply = connection.request(Query(f"CREATE INDEX ON {keyspace}.vectors (v) USING 'sai'"))
    assert (reply.kind, reply.code) == ("error", INVALID)
    assert reply.warnings[0].startswith("SAI ANN indexes on vector columns are experimental")


def test_preparing_an_unqualified_statement_warns_once(port, keyspace):
    with Connection("127.0.0.1", port) as connection:
        connection.run(f"USE {keyspace}")
        connection.run("CREATE TABLE unqualified (k int PRIMARY KEY)")
        first, second = (connection.request(Prepare(f"SELECT {what} FROM unqualified")) for what in "k*")
    (warning,) = first.warnings
    assert warning.endswith(f"statement keyspace: {keyspace}, statement id: {first.id.hex()}")
    assert not second.warnings


def test_schema_events_go_to_those_who_registered(port, keyspace):
    with RawClient(port, 4) as listener, RawClient(port, 4) as other:
        assert listener.ask(envelope(codes.REGISTER, short(1) + string("schema_change"))).opcode == codes.READY
        change = b"".join(map(string, ["CREATED", "TABLE", keyspace, "announced"]))
        assert other.ask(query(f"CREATE TABLE {keyspace}.announced (k int PRIMARY KEY)")).body == integer(5) + change
        while (event := listener.receive()).body != string("SCHEMA_CHANGE") + change:
            pass
        assert (event.stream, event.opcode) == (-1, codes.EVENT)
        assert other.ask(query()).body == LOCAL_RESULT
