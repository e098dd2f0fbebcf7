"""Damaged requests, through the whole server but its sockets, get one reply each and never an internal error."""

import random

import pytest

from devtools.wire.notation import integer, short, short_bytes, string, value
from ringlet.engine.engine import Engine
from ringlet.protocol import envelope as codes
from ringlet.protocol.buffer import Buffer
from ringlet.protocol.segments import SegmentFormat
from ringlet.query.request import ClientState, Request
from ringlet.server.conversation import Conversation
from tests.server.raw import Message, envelope, parameters, segments, startup

INSERT = "INSERT INTO ks.t (k, c, v) VALUES (?, ?, ?)"
SELECT = "SELECT * FROM ks.t WHERE k = ?"
ROUNDS = 1500


def new_engine():
    engine = Engine()
    for statement in (
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
        "CREATE TABLE ks.t (k int, c text, v set<int>, PRIMARY KEY (k, c))",
        "INSERT INTO ks.t (k, c) VALUES (1, 'a')",
        "INSERT INTO ks.t (k, c) VALUES (1, 'b')",
    ):
        engine.query(statement, Request(ClientState()))
    return engine


def valid_requests(engine, version):
    insert, select = (engine.prepare(text, ClientState()) for text in (INSERT, SELECT))
    first_page = Request(ClientState(), [integer(1)])
    first_page.page_size = 1
    paging_state = engine.execute(select, first_page).paging_state
    metadata_id = short_bytes(b"") if version >= 5 else b""
    row = short(3) + value(integer(1)) + value(b"c") + value(integer(1) + value(integer(7)))
    page = short(1) + value(integer(1)) + integer(1) + value(paging_state)
    named = short(1) + string("k") + value(integer(1))
    batch = b"\0" + short(2) + b"\0" + value(INSERT.encode()) + row + b"\1" + short_bytes(insert.id) + row
    return [
        (codes.EXECUTE, short_bytes(insert.id) + metadata_id + parameters(0x21, row + bytes(8), version=version)),
        (codes.EXECUTE, short_bytes(select.id) + metadata_id + parameters(0x0D, page, version=version)),
        (codes.QUERY, value(SELECT.encode()) + parameters(0x41, named, version=version)),
        (codes.PREPARE, value(SELECT.encode()) + integer(1) + string("ks")),
        (codes.BATCH, batch + parameters(0x10, short(8), version=version)),
        (codes.REGISTER, short(1) + string("STATUS_CHANGE")),
    ]


def damaged(data, generator):
    data = bytearray(data)
    for _ in range(generator.choice([1, 1, 2, 4])):
        start = generator.randrange(len(data) + 1)
        replacement = generator.choice([b"", b"\0", b"\1", b"\xff", b"\x7f\xff\xff\xff", generator.randbytes(1)])
        data[start : start + generator.choice([len(replacement)] * 4 + [0, 3, 99])] = replacement
    return bytes(data)


def ask(conversation, data, segmented):
    conversation.inbox.feed(segments(data) if segmented else data)
    conversation.work(float("inf"))
    while conversation.running:
        conversation.step()
    received = Buffer()
    received.feed(conversation.outbox.take())
    reply = SegmentFormat().read(received)[0] if segmented else received.data
    *header, size = codes.HEADER.unpack_from(reply)
    assert len(reply) == codes.HEADER_SIZE + size
    return Message(*header, reply[codes.HEADER_SIZE :])


@pytest.mark.parametrize("version", [3, 4, 5])
def test_damaged_requests(version, seed=0, rounds=ROUNDS):
    engine, generator = new_engine(), random.Random(seed + version)
    conversation = Conversation(engine, ClientState())
    ask(conversation, startup(version), segmented=False)
    requests = valid_requests(engine, version)
    for opcode, body in requests:
        assert ask(conversation, envelope(opcode, body, version=version), version >= 5).opcode != codes.ERROR
    for _ in range(rounds):
        opcode, body = generator.choice(requests)
        flags = generator.choice([0] * 9 + [generator.randrange(256)])
        request = envelope(opcode, damaged(body, generator), version=version, flags=flags)
        reply = ask(conversation, request, version >= 5)
        assert reply.stream == 7
        assert reply.opcode != codes.ERROR or reply.error[0] != 0x0000, (request, reply.error)
