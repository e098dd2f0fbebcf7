"""Request and response bodies, checked against the Apache Python driver's own codec."""

import contextlib
import io

import cassandra
import pytest
from cassandra import protocol as driver
from cassandra.query import UNSET_VALUE, BatchType
from hypothesis import given, settings
from hypothesis import strategies as st

from ringlet import errors
from ringlet.protocol import requests, responses
from ringlet.query.request import ClientState
from ringlet.types.base import UNSET

values = st.lists(st.binary(max_size=6) | st.none() | st.just(UNSET), max_size=4)


def client(version):
    state = ClientState()
    state.protocol_version = version
    return state


def body_of(message, version):
    body = io.BytesIO()
    message.send_body(body, version)
    return body.getvalue()


def for_driver(bound):
    return [UNSET_VALUE if value is UNSET else value for value in bound]


@settings(max_examples=60)
@given(
    version=st.sampled_from([4, 5]),
    bound=values,
    consistency=st.integers(0, 10),
    serial=st.sampled_from([None, 8, 9]),
    page_size=st.none() | st.integers(1, 2**31 - 1),
    paging_state=st.none() | st.binary(min_size=1, max_size=5),
    timestamp=st.none() | st.integers(0, 2**63 - 1),
)
def test_execute(version, bound, consistency, serial, page_size, paging_state, timestamp):
    message = driver.ExecuteMessage(
        b"id", for_driver(bound), consistency, serial, page_size, paging_state, timestamp, result_metadata_id=b"meta"
    )
    statement_id, metadata_id, request, _ = requests.decode_execute(body_of(message, version), client(version))
    assert (statement_id, metadata_id) == (b"id", b"meta" if version == 5 else None)
    assert (list(request.values), request.consistency, request.serial_consistency) == (bound, consistency, serial or 8)
    assert (request.page_size, request.paging_state, request.timestamp) == (page_size or 0, paging_state, timestamp)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.text(max_size=5) | st.binary(max_size=5), values), max_size=3))
def test_batch(entries):
    queries = [(isinstance(statement, bytes), statement, for_driver(bound)) for statement, bound in entries]
    message = driver.BatchMessage(BatchType.UNLOGGED, queries, 4, timestamp=7, keyspace="shop")
    kind, decoded, request = requests.decode_batch(body_of(message, 5), client(5))
    assert (kind, decoded, request.timestamp, request.keyspace) == ("UNLOGGED", entries, 7, "shop")


def test_named_values_keyspace_and_now():
    body = b"\0\0\0\1q" + bytes.fromhex("0001 000001c3 0001 0001 6b 00000001 76 0002 6b73 f0000000")
    text, request, skip_metadata = requests.decode_query(body, client(5))
    assert (text, request.names, request.values, skip_metadata) == ("q", ["k"], [b"v"], True)
    assert (request.keyspace, request.now) == ("ks", 0xF0000000)


DECODERS = {
    "query": (requests.decode_query, driver.QueryMessage("é", 1, 8, 10, b"state", 5, keyspace="ks")),
    "execute": (requests.decode_execute, driver.ExecuteMessage(b"id", [b"a", None], 1, result_metadata_id=b"m")),
    "batch": (requests.decode_batch, driver.BatchMessage(BatchType.LOGGED, [(0, "q", [b"a"]), (1, b"id", [])], 1)),
    "prepare": (lambda body, _: requests.decode_prepare(body, 5), driver.PrepareMessage("q", "ks")),
    "startup": (lambda body, _: requests.decode_startup(body), driver.StartupMessage("3.4.7", {"A": "b"})),
    "register": (lambda body, _: requests.decode_register(body), driver.RegisterMessage(["SCHEMA_CHANGE"])),
    "login": (lambda body, _: requests.decode_auth_response(body), driver.AuthResponseMessage(b"token")),
}


@pytest.mark.parametrize("name", DECODERS)
def test_a_body_cut_short_anywhere_is_refused(name):
    decode, message = DECODERS[name]
    body = body_of(message, 5)
    decode(body, client(5))
    for size in range(len(body)):
        with pytest.raises(errors.ProtocolError):
            decode(body[:size], client(5))


@pytest.mark.parametrize("name", DECODERS)
def test_a_body_with_any_byte_changed_raises_nothing_but_a_refusal(name):
    decode, message = DECODERS[name]
    body = body_of(message, 5)
    for position in range(len(body)):
        for byte in (0, 1, 2, 11, 0x41, 0x7F, 0x80, 0xFE, 0xFF):
            with contextlib.suppress(errors.CqlError):
                decode(body[:position] + bytes([byte]) + body[position + 1 :], client(5))


def read_error(error, version):
    stream = io.BytesIO(responses.encode_error(error, version))
    message = driver.ErrorMessage.recv_body(stream, version, {}, None, None)
    assert stream.read() == b""
    return message


@pytest.mark.parametrize("version", [3, 4, 5])
def test_errors_that_carry_fields(version):
    unavailable = read_error(errors.Unavailable("few", 4, 2, 1), version).to_exception()
    assert (unavailable.consistency, unavailable.required_replicas, unavailable.alive_replicas) == (4, 2, 1)
    exists = read_error(errors.AlreadyExists("there", "ks", "t"), version).to_exception()
    assert (exists.keyspace, exists.table) == ("ks", "t")
    assert read_error(errors.Unprepared("unknown", b"id"), version).info == b"id"


@pytest.mark.parametrize(
    ("error", "in_v3", "later"),
    [
        (errors.ReadTimeout, cassandra.ReadTimeout, cassandra.ReadTimeout),
        (errors.WriteTimeout, cassandra.WriteTimeout, cassandra.WriteTimeout),
        (errors.ReadFailure, cassandra.ReadTimeout, cassandra.ReadFailure),
        (errors.WriteFailure, cassandra.WriteTimeout, cassandra.WriteFailure),
    ],
)
@pytest.mark.parametrize("version", [3, 4, 5])
def test_timeouts_and_failures(error, in_v3, later, version):
    raised = read_error(error("late", 4, 1, 2), version).to_exception()
    assert type(raised) is (in_v3 if version == 3 else later)
    assert (raised.consistency, raised.received_responses, raised.required_responses) == (4, 1, 2)


def test_function_failure():
    error = errors.FunctionFailure("failed", "system", "f", ["int"])
    raised = read_error(error, 4).to_exception()
    assert (raised.keyspace, raised.function, raised.arg_types) == ("system", "f", ["int"])
    assert read_error(error, 3).code == errors.InvalidRequest.code


def test_an_error_too_long_for_the_protocol_is_cut_between_characters():
    assert read_error(errors.InvalidRequest("é" * 40_000), 4).message == "é" * 32_767


def test_executes_that_differ_only_in_their_first_fields_are_told_apart():
    for version in (4, 5, 4):
        for statement_id in (b"a" * 16, b"a" * 15 + b"b"):
            for consistency, bound in ((1, [b"x"]), (4, [b"x"]), (4, [b"y", None]), (1, [b"x"])):
                message = driver.ExecuteMessage(statement_id, bound, consistency, result_metadata_id=b"m" * 16)
                decoded_id, _, request, _ = requests.decode_execute(body_of(message, version), client(version))
                assert (decoded_id, request.consistency, request.values) == (statement_id, consistency, bound)
