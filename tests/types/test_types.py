import array
import collections
import datetime
import decimal
import socket
import subprocess
import sys
import types

import pytest

from ringlet.errors import InvalidRequest, ProtocolError, SyntaxException
from ringlet.types import scalars as s
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.json import JsonError, parse_json
from ringlet.types.options import parse_marshal_name, read_option
from ringlet.values import EMPTY, Timestamp
from ringlet.values.digits import MAX_DIGITS, MAX_INTEGER_BYTES

POINT = UserType("ks", "point", ["x", "y"], [s.INT, s.INT])


@pytest.mark.parametrize(
    ("cql_type", "value", "key"),
    [
        (TupleType([s.INT, s.TEXT, s.INT]), (1, "a"), "01 02 01 80000001 02 61 0000 00"),
        (s.BLOB, b"\x00\x01", "00ff 01 0000"),
        (s.INT, EMPTY, "00"),
        (s.DOUBLE, -2.0, "01 3fffffffffffffff"),
        (s.VARINT, -129, "01 7ffffffe ff7f"),
        (s.DECIMAL, decimal.Decimal("1.50"), "01 02 8000000001 3135 00"),
        (MapType(s.BOOLEAN, s.DATE), {True: "1970-01-01"}, "01 01 0101 0180000000 00"),
    ],
)
def test_keys_keep_their_form_on_disk(cql_type, value, key):
    assert cql_type.key(cql_type.from_python(value)) == bytes.fromhex(key)


def test_equal_values_with_other_bytes_have_one_key():
    assert s.DECIMAL.key(s.DECIMAL.from_text("1.0")) == s.DECIMAL.key(s.DECIMAL.from_text("1.00"))
    assert s.VARINT.key(b"\xff\xff") == s.VARINT.key(b"\xff")
    assert s.BOOLEAN.key(b"\x02") == s.BOOLEAN.key(b"\x01")
    assert s.FLOAT.key(bytes.fromhex("ffc00001")) == s.FLOAT.key(bytes.fromhex("7fc00000"))


def test_altering_a_user_type_reaches_nested_uses_and_changes_no_key():
    wider = UserType("ks", "point", ["x", "y", "z"], [s.INT, s.INT, s.DURATION])
    before = MapType(s.TEXT, TupleType([POINT]))
    after = before.with_user_type(wider)
    assert after == MapType(s.TEXT, TupleType([wider])) != before
    assert after.references_user_type("point") and not after.references_user_type("other")
    assert after.references_duration() and not before.references_duration()
    assert wider.key(wider.from_python((1, 2, None))) == POINT.key(POINT.from_python((1, 2)))
    assert str(ListType(POINT, True).expand_user_types()) == "frozen<list<frozen<tuple<int, int>>>>"


def test_a_user_type_takes_mappings_sequences_and_objects():
    swapped = collections.namedtuple("Swapped", "y x")
    for value in {"y": 2, "x": 1}, [1, 2], swapped(2, 1), types.SimpleNamespace(x=1, y=2):
        assert POINT.to_python(POINT.from_python(value))._asdict() == {"x": 1, "y": 2}


def test_a_vector_takes_arrays():
    vector = VectorType(s.FLOAT, 2)
    assert vector.to_python(vector.from_python(array.array("d", [1, 2.5]))) == [1, 2.5]


@pytest.mark.parametrize(
    ("cql_type", "value"),
    [
        (s.INT, 2**31),
        (s.INT, 1.5),
        (s.INT, True),
        (s.INT, "1"),
        (s.FLOAT, 1e39),
        (s.TEXT, b"a"),
        (s.TEXT, "\ud800"),
        (s.BLOB, 3),
        (s.SMALLINT, EMPTY),
        (s.TIME, datetime.time(tzinfo=datetime.UTC)),
        (ListType(s.TEXT), "ab"),
        (SetType(s.INT), [None]),
        (VectorType(s.INT, 2), [1]),
        (VectorType(s.INT, 2), [1, EMPTY]),
        (POINT, {"z": 1}),
        (POINT, (1, 2, 3)),
    ],
)
def test_a_python_value_that_does_not_fit_is_refused(cql_type, value):
    with pytest.raises(InvalidRequest):
        cql_type.from_python(value)


def test_timestamps_are_naive_utc_or_else_exact():
    paris = datetime.datetime(2020, 1, 1, 1, tzinfo=datetime.timezone(datetime.timedelta(hours=1)))
    assert s.TIMESTAMP.to_python(s.TIMESTAMP.from_python(paris)) == datetime.datetime(2020, 1, 1)
    assert s.TIMESTAMP.to_python(s.TIMESTAMP.pack(2**62)) == Timestamp(2**62)


def test_a_host_name_is_refused_without_a_look_up(monkeypatch):
    for name in "getaddrinfo", "gethostbyname":
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("looked a name up"))
    with pytest.raises(InvalidRequest, match="Unable to make inet address from 'localhost'"):
        s.INET.from_constant("STRING", "localhost")


def test_numbers_may_pass_pythons_digit_limit_but_not_ringlets():
    digits = "7" * 5000
    assert s.VARINT.to_json(s.VARINT.from_constant("INTEGER", digits)) == digits
    assert s.DECIMAL.to_python(s.DECIMAL.from_text("0." + digits)) == decimal.Decimal("0." + digits)
    assert len(s.VARINT.from_python(10**MAX_DIGITS - 1)) == MAX_INTEGER_BYTES
    for cql_type in s.VARINT, s.DECIMAL:
        with pytest.raises(InvalidRequest, match="at most 100000 digits"):
            cql_type.from_constant("INTEGER", "7" * (MAX_DIGITS + 1))
        with pytest.raises(InvalidRequest, match="at most 100000 digits"):
            cql_type.validated(b"\x01" * (MAX_INTEGER_BYTES + 5))
    for cql_type in s.INT, s.TIMESTAMP, s.DATE, s.TIME:
        with pytest.raises(InvalidRequest, match="Unable to make"):
            cql_type.from_constant("INTEGER", digits)


def test_deep_nesting_and_long_numbers_are_refused():
    with pytest.raises(JsonError, match="nesting depth"):
        parse_json("[" * 1_000_000)
    with pytest.raises(JsonError, match="Number value length"):
        parse_json("1" * 1001)
    with pytest.raises(SyntaxException, match="at most 100 levels"):
        parse_marshal_name("ListType(" * 1000)
    with pytest.raises(ProtocolError, match="at most 100 levels"):
        read_option(b"\x00\x20" * 1000, 0)


def test_importing_the_types_loads_no_heavy_module():
    program = """
import sys, ringlet.syntax
before = set(sys.modules)
import ringlet.types.options, ringlet.types.token
print(*set(sys.modules) - before)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "ringlet.types.scalars" in loaded
    assert not {"datetime", "decimal", "ipaddress", "json", "numpy", "socket", "uuid", "zoneinfo"} & set(loaded)
