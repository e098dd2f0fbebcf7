"""The test client's own codec. It judges Ringlet, so it is checked against the specification and Cassandra alone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devtools.scripts.session import scratch_keyspace, unique_keyspace
from devtools.wire import (
    UNSET,
    Batch,
    Connection,
    Execute,
    LiteralError,
    Options,
    Prepare,
    Query,
    Type,
    encode,
    encode_row,
    notation,
    render,
)
from devtools.wire.connection import segments
from devtools.wire.scalars import SCALARS
from devtools.wire.types import MARSHAL, parse_class

INT, TEXT = Type("int"), Type("text")
POINT = Type("udt", (INT, TEXT), "point", ("x", "label"))
EXAMPLES = [
    (Type("boolean"), "true", "01"),
    (Type("date"), "'1970-01-02'", "80000001"),
    (Type("date"), "0", "00000000"),
    (Type("decimal"), "-1.50", "00000002ff6a"),
    (Type("double"), "-0.0", "8000000000000000"),
    (Type("duration"), "1y2d3ns", "180406"),
    (Type("float"), "0.1", "3dcccccd"),
    (Type("inet"), "'127.0.0.1'", "7f000001"),
    (Type("time"), "'00:00:01.000000002'", "000000003b9aca02"),
    (Type("timestamp"), "'1969-12-31T23:59:59.999Z'", "ffffffffffffffff"),
    (Type("varint"), "128", "0080"),
    (TEXT, "'it''s\\n'", "697427730a"),
    (Type("list", (INT,)), "[1]", "000000010000000400000001"),
    (Type("map", (TEXT, TEXT)), "{'a': ''}", "00000001000000016100000000"),
    (Type("tuple", (INT, TEXT)), "(null, 'a')", "ffffffff0000000161"),
    (Type("vector", (TEXT,), dimension=2), "['a', 'bc']", "0161026263"),
    (Type("vector", (INT,), dimension=1), "[1]", "00000001"),
    (POINT, "{x: 1, label: null}", "0000000400000001ffffffff"),
]
ODDITIES = [
    (INT, "empty", ""),
    (INT, "raw(0x01)", "01"),
    (Type("varint"), "raw(0x0001)", "0001"),
    (TEXT, "raw(0xff)", "ff"),
    (POINT, "{x: 1}", "0000000400000001"),
]


@pytest.mark.parametrize(("type_", "literal", "digits"), EXAMPLES + ODDITIES)
def test_literals_and_their_bytes(type_, literal, digits):
    assert encode(type_, literal).hex() == digits
    assert render(type_, bytes.fromhex(digits)) == literal


@settings(max_examples=300)
@given(
    st.sampled_from([*map(Type, SCALARS), *(type_ for type_, _, _ in EXAMPLES if type_.parts)]),
    st.sampled_from([1, 2, 3, 4, 8, 16]).flatmap(lambda size: st.binary(min_size=size, max_size=size))
    | st.text().map(str.encode),
)
def test_rendering_loses_nothing(type_, data):
    literal = render(type_, data)
    assert literal == "NaN" or encode(type_, literal) == data
    assert literal.isprintable()


@given(st.integers(-(2**63), 2**63 - 1))
def test_vints_read_back(number):
    reader = notation.Reader(notation.vint(number))
    assert (reader.vint(), reader.done) == (number, True)


def test_rows_of_literals():
    assert encode_row([INT, INT, TEXT], "null, unset, 'a, b'") == [None, UNSET, b"a, b"]
    with pytest.raises(LiteralError):
        encode_row([INT], "'a'")


def test_a_segment_has_both_checksums():
    assert segments([bytes.fromhex("850000010200000000")]).hex() == "090002a4c8c1850000010200000000ea890152"


def test_only_whole_class_names_are_understood():
    assert str(parse_class(f"{MARSHAL}VectorType({MARSHAL}FloatType , 3)")) == "vector<float, 3>"
    assert parse_class("VectorType(FloatType , 3)").kind == "custom"


@pytest.fixture(params=[4, 5])
def connection(request, references):
    with (
        references.connect({}) as known,
        Connection(*known.address, version=request.param) as connection,
        scratch_keyspace(connection, unique_keyspace(), shared=True),
    ):
        yield connection


@pytest.mark.reference
def test_cassandra_reads_each_literal_as_the_client_does(connection):
    connection.run("CREATE TYPE point (x int, label text)")
    connection.run("CREATE TABLE t (k int PRIMARY KEY)")
    connection.run("INSERT INTO t (k) VALUES (1)")
    for number, (type_, literal, digits) in enumerate(EXAMPLES):
        connection.run(f"ALTER TABLE t ADD v{number} {type_.name or type_}")
        connection.run(f"UPDATE t SET v{number} = {literal} WHERE k = 1".replace("\\n", "\n"))
        reply = connection.run(f"SELECT v{number} FROM t")
        assert (reply.columns[0].type, reply.rows[0][0].hex()) == (type_, digits)


@pytest.mark.reference
def test_batches_paging_and_values_larger_than_a_segment(connection):
    large = bytes(range(256)) * 1200
    connection.run("CREATE TABLE t (k int, c int, v blob, PRIMARY KEY (k, c))")
    insert = connection.request(Prepare("INSERT INTO t (k, c, v) VALUES (0, ?, ?)"))
    batch = Batch([Execute(insert, [bytes(4), large]), Query("INSERT INTO t (k, c) VALUES (0, 1)")])
    assert connection.request(batch).kind == "void"
    first = connection.run("SELECT v FROM t", page_size=1)
    second = connection.request(Query("SELECT v FROM t", (), Options(page_size=2, paging_state=first.paging_state)))
    assert (first.rows, second.rows, second.paging_state) == ([[large]], [[None]], None)
