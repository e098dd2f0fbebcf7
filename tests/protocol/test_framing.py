"""Envelopes, segments and compression survive any way of cutting the stream, and refuse damage."""

import tracemalloc

import lz4.block
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringlet.errors import ProtocolError
from ringlet.protocol.buffer import Buffer
from ringlet.protocol.compression import Lz4, Snappy
from ringlet.protocol.envelope import ERROR, EVENT, HEADER, QUERY, READY, RESULT
from ringlet.protocol.inbox import FramingError, Inbox
from ringlet.protocol.outbox import Outbox
from ringlet.protocol.segments import MAX_PAYLOAD, SegmentFormat

LIMIT = 2**20
FORMATS = {"plain": None, "segments": SegmentFormat(), "lz4 segments": SegmentFormat(Lz4())}

edge_sizes = st.sampled_from([MAX_PAYLOAD - 10, MAX_PAYLOAD - 9, MAX_PAYLOAD - 8, 2 * MAX_PAYLOAD - 9, 70_000])
bodies = st.binary(max_size=40) | edge_sizes.map(lambda size: (bytes(range(251)) * 1100)[:size])
cuts = st.lists(st.integers(1, 30) | st.integers(1, 150_000), max_size=12)


def framed(messages, segment_format):
    envelopes = [HEADER.pack(5, 0, stream, QUERY, len(body)) + body for stream, body in enumerate(messages)]
    return segment_format.write(envelopes, sum(map(len, envelopes))) if segment_format else b"".join(envelopes)


def new_inbox(segment_format, limit=LIMIT):
    inbox = Inbox(limit)
    if segment_format:
        inbox.start_segments(segment_format)
    return inbox


def receive(inbox, data, sizes=()):
    """Bodies and framing errors, in order, up to the first fatal one."""
    received = []
    for size in [*sizes, len(data)]:
        inbox.feed(data[:size])
        data = data[size:]
        while True:
            try:
                received.extend(body for *_, body in inbox.envelopes())
                break
            except FramingError as error:
                received.append(error)
                if error.fatal:
                    return received
    return received


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=40)
@given(st.lists(bodies, min_size=1, max_size=5), cuts)
def test_envelopes_come_out_whole_however_the_stream_is_cut(name, messages, sizes):
    inbox = new_inbox(FORMATS[name])
    assert receive(inbox, framed(messages, FORMATS[name]), sizes) == messages
    assert inbox.size == 0


@pytest.mark.parametrize("name", FORMATS)
def test_reading_can_stop_after_any_envelope(name):
    messages = [b"a", b"", b"ccc"]
    inbox = new_inbox(FORMATS[name])
    inbox.feed(framed(messages, FORMATS[name]))
    assert [next(inbox.envelopes())[4] for _ in messages] == messages


def test_segments_may_arrive_in_the_same_read_as_the_envelope_that_starts_them():
    inbox = Inbox(LIMIT)
    inbox.feed(framed([b"startup"], None) + framed([b"query"], SegmentFormat()))
    envelopes = inbox.envelopes()
    assert next(envelopes)[4] == b"startup"
    inbox.start_segments(SegmentFormat())
    assert [body for *_, body in envelopes] == [b"query"]


def test_a_segment_has_the_bytes_that_cassandra_sends():
    outbox = Outbox()
    outbox.start_segments(SegmentFormat())
    outbox.add(1, READY, b"")
    assert outbox.take() == bytes.fromhex("090002 a4c8c1 850000010200000000 ea890152")


@pytest.mark.parametrize("name", ["segments", "lz4 segments"])
def test_every_flipped_bit_of_a_segment_is_caught(name):
    data = framed([b"abc" * 20], FORMATS[name])
    for bit in range(8 * len(data)):
        damaged = (int.from_bytes(data) ^ (1 << bit)).to_bytes(len(data))
        (error,) = receive(new_inbox(FORMATS[name]), damaged)
        assert error.fatal
        assert "CRC mismatch" in str(error)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("size", [992, 300_000])
def test_an_envelope_past_the_limit_is_skipped_without_being_kept(name, size):
    inbox = new_inbox(FORMATS[name], limit=1000)
    data = framed([bytes(991), bytes(size), b"next"], FORMATS[name])
    received = []
    for start in range(0, len(data), 500):
        received += receive(inbox, data[start : start + 500])
        assert inbox.size < (MAX_PAYLOAD + 1000 if FORMATS[name] else 1000)
    first, error, last = received
    assert (first, error.stream, error.fatal, last) == (bytes(991), 1, False, b"next")


def test_a_self_contained_segment_must_hold_whole_envelopes():
    half = framed([b"query"], None)[:-2]
    (error,) = receive(new_inbox(SegmentFormat()), SegmentFormat().write([half], len(half)))
    assert error.fatal


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=60)
@given(st.lists(st.binary(max_size=30) | st.just(b"\x05\x00\x00\x01\x07\x00\x00"), min_size=1, max_size=6), cuts)
def test_noise_gives_only_envelopes_and_framing_errors(name, pieces, sizes):
    # Checksums are valid, so that the noise reaches the code behind them.
    data = b"".join(FORMATS[name].write([piece], len(piece)) if FORMATS[name] else piece for piece in pieces)
    received = receive(new_inbox(FORMATS[name], limit=100), data, sizes)
    assert sum(len(body) for body in received if isinstance(body, bytes)) <= sum(map(len, pieces))


@given(st.lists(st.binary(max_size=9) | st.integers(0, 12), max_size=12))
def test_a_buffer_is_a_queue_of_bytes(operations):
    buffer, model = Buffer(), b""
    for operation in operations:
        if isinstance(operation, bytes):
            buffer.feed(operation)
            model += operation
        else:
            assert buffer.has(operation) == (operation <= len(model))
            assert buffer.take(operation) == model[:operation]
            model = model[operation:]
        assert len(buffer) == len(model)


@pytest.mark.parametrize("algorithm", [Lz4, Snappy])
@settings(max_examples=40)
@given(bodies)
def test_compression_round_trips(algorithm, body):
    assert algorithm().decompress(algorithm().compress(body), LIMIT) == body


def test_lz4_blocks_agree_with_the_library_that_the_python_driver_uses():
    body = b"ringlet " * 100
    assert lz4.block.decompress(Lz4().compress_block(body), uncompressed_size=len(body)) == body
    assert Lz4().decompress_block(lz4.block.compress(body, store_size=False), len(body)) == body


@pytest.mark.parametrize("claimed", [799, 801])
def test_an_lz4_block_must_have_the_size_that_it_claims(claimed):
    with pytest.raises(ProtocolError):
        Lz4().decompress_block(Lz4().compress_block(b"ringlet " * 100), claimed)


@pytest.mark.parametrize("algorithm", [Lz4, Snappy])
def test_a_compression_bomb_is_refused_before_it_is_unpacked(algorithm):
    bomb = algorithm().compress(bytes(8 * LIMIT))
    tracemalloc.start()
    with pytest.raises(ProtocolError, match="decompressed length 8388608 exceeds"):
        algorithm().decompress(bomb, LIMIT)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < LIMIT


@pytest.mark.parametrize("algorithm", [Lz4, Snappy])
@given(st.integers(0, 60), st.binary(max_size=20))
def test_noise_decompresses_within_the_limit_or_is_refused(algorithm, claimed, noise):
    try:
        body = algorithm().decompress(claimed.to_bytes(4 if algorithm is Lz4 else 1) + noise, 50)
    except ProtocolError:
        return
    assert len(body) == claimed <= 50


def test_retracting_turns_results_into_errors_and_drops_events():
    outbox = Outbox()
    outbox.add(1, RESULT, b"rows")
    outbox.add(-1, EVENT, b"created")
    outbox.add(2, READY, b"")
    outbox.retract(b"lost")
    assert outbox.take() == HEADER.pack(0x85, 0, 1, ERROR, 4) + b"lost" + HEADER.pack(0x85, 0, 2, READY, 0)
