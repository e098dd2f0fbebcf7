"""Properties of every type, with the order of values stated apart from the keys that must follow it."""

import contextlib
import datetime
import decimal
import json
import math
import re
import uuid

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringlet.errors import InvalidRequest
from ringlet.syntax import parse_term
from ringlet.syntax.tree import Constant
from ringlet.types import scalars as s
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.options import parse_marshal_name, read_option
from ringlet.types.scalar import inverted

few = settings(max_examples=20)


def sized(size):
    return st.binary(min_size=size, max_size=size)


def signed(value):
    return int.from_bytes(value, signed=True)


def float_order(cql_type):
    def order(value):
        number = cql_type.layout.unpack(value)[0]
        return (1, 0, 0) if math.isnan(number) else (0, number, math.copysign(1, number))

    return order


def uuid_order(value):
    version = value[6] >> 4
    return version, uuid.UUID(bytes=value).time if version == 1 else value[:8], value[8:]


def timeuuid_order(value):
    return uuid.UUID(bytes=value).time, [signed(bytes([byte])) for byte in value[8:]]


def decimal_order(value):
    return decimal.Decimal(f"{signed(value[4:])}e{-signed(value[:4])}")


# Few distinct bytes make for shared prefixes, zeros and sign bits.
awkward = st.lists(st.sampled_from([0, 1, 0x7F, 0x80, 0xFF]), max_size=4).map(bytes)
timeuuids = st.tuples(st.sampled_from([bytes(6), b"\xff" + bytes(5)]) | sized(6), sized(9)).map(b"\x11".join)
integers = st.integers(-300, 300) | st.integers(-(10**30), 10**30)
scales = st.integers(-3, 3) | st.integers(-(2**31), 2**31 - 1)

#: For each type: its wire values, and what they sort by.
SCALARS = {
    s.ASCII: (st.text(st.characters(codec="ascii")).map(str.encode), bytes),
    s.BIGINT: (sized(8), signed),
    s.BLOB: (awkward, bytes),
    s.BOOLEAN: (st.sampled_from([b"\x00", b"\x01"]), bytes),
    s.DATE: (sized(4), bytes),
    s.DECIMAL: (st.builds(s.DECIMAL.pack, integers, scales), decimal_order),
    s.DOUBLE: (st.floats().map(s.DOUBLE.pack), float_order(s.DOUBLE)),
    s.FLOAT: (st.floats(width=32).map(s.FLOAT.pack), float_order(s.FLOAT)),
    s.INET: (sized(4) | sized(15).map(lambda rest: b"\x20" + rest), bytes),
    s.INT: (sized(4), signed),
    s.SMALLINT: (sized(2), signed),
    s.TEXT: (st.text(st.characters(codec="utf-8")).map(str.encode), bytes.decode),
    s.TIME: (st.integers(0, 86_400 * 10**9 - 1).map(s.TIME.pack), signed),
    s.TIMESTAMP: (st.integers(-(10**13), 10**15).map(s.TIMESTAMP.pack), signed),
    s.TIMEUUID: (timeuuids, timeuuid_order),
    s.TINYINT: (sized(1), signed),
    s.UUID: (sized(16) | timeuuids, uuid_order),
    s.VARINT: (integers.map(s.VARINT.pack), signed),
}


def composites():
    blobs, numbers = awkward, st.integers(-1, 1).map(s.INT.pack)
    a_list, a_set, a_map = ListType(s.BLOB, True), SetType(s.INT, True), MapType(s.BLOB, s.INT, True)
    vector = VectorType(s.BLOB, 2)
    lists = st.lists(blobs, max_size=3).map(a_list.join)
    yield a_list, (lists, a_list.split)
    yield a_set, (st.lists(numbers).map(a_set.build), lambda value: [signed(item) for item in a_set.split(value)])
    maps = st.lists(st.tuples(blobs, numbers), max_size=3).map(a_map.build)
    yield a_map, (maps, lambda value: [(key, signed(item)) for key, item in a_map.split(value)])
    yield vector, (st.tuples(blobs, blobs).map(vector.join), vector.split)
    for record in TupleType([s.INT, a_list]), UserType("ks", "u", ["a", "B c"], [s.INT, a_list], True):

        def order(value, record=record):
            number, items = record.split(value)
            return [] if number is None else [signed(number)], [] if items is None else [a_list.split(items)]

        yield record, (st.tuples(st.none() | numbers, st.none() | lists).map(record.join), order)


ORDERED = SCALARS | dict(composites())
amounts = st.tuples(st.integers(0, 2**31 - 1), st.integers(0, 2**31 - 1), st.integers(0, 2**63 - 1))
durations = st.builds(
    lambda parts, sign: s.DURATION.pack(*[sign * n for n in parts]), amounts, st.sampled_from([1, -1])
)
VALUES = {cql_type: values for cql_type, (values, _) in ORDERED.items()} | {s.DURATION: durations}
ALL = [*VALUES, s.COUNTER, s.EMPTY, VectorType(s.FLOAT, 2), ListType(s.DECIMAL), MapType(s.TIME, s.DURATION)]


@pytest.mark.parametrize("cql_type", ORDERED, ids=str)
@few
@given(data=st.data())
def test_keys_sort_as_values_do_and_none_is_a_prefix(cql_type, data):
    strategy, order = ORDERED[cql_type]
    values = data.draw(st.lists(strategy, min_size=4, max_size=8))
    for one in values:
        assert cql_type.key(b"") < cql_type.key(one) or not one
        for other in values:
            first, second = cql_type.key(one), cql_type.key(other)
            assert (first < second) == (order(one) < order(other)) == (inverted(first) > inverted(second))
            assert second.startswith(first) == (order(one) == order(other))


@pytest.mark.parametrize("cql_type", VALUES, ids=str)
@few
@given(data=st.data())
def test_values_survive_python_json_and_literals(cql_type, data):
    value = data.draw(VALUES[cql_type])
    assert cql_type.validated(value) == cql_type.canonical(value) == value
    assert cql_type.from_python(cql_type.to_python(value)) == value

    # Read as text, a decimal keeps its digits. JSON has no NaN or infinity.
    as_text = {"parse_float": str, "parse_int": str} if cql_type is s.DECIMAL else {}
    parsed = json.loads(cql_type.to_json(value), **as_text)
    if parsed is None:
        assert not math.isfinite(cql_type.to_python(value))
    elif re.search(r'"\+\d{5,}-\d\d-\d\d \d\d:', cql_type.to_json(value)):
        # Nor can Cassandra read its own JSON for a timestamp past the year 9999.
        with pytest.raises(InvalidRequest, match="Unable to parse a date/time"):
            cql_type.from_json(parsed)
    elif parsed != "":
        assert cql_type.from_json(parsed) == value

    literal = cql_type.to_cql(value)
    term = parse_term(literal)
    if isinstance(term, Constant):
        assert term.kind in cql_type.constant_kinds
        assert cql_type.from_constant(term.kind, term.text) == value
    else:
        assert cql_type.subtypes() or literal == f"blob_as_decimal(0x{value.hex()})"


near_misses = st.lists(awkward | st.integers(-1, 4).map(s.INT.pack), max_size=6).map(b"".join)


@settings(max_examples=150)
@given(near_misses | st.binary(max_size=20) | st.sampled_from([1, 2, 4, 8, 16]).flatmap(sized))
def test_any_bytes_get_an_answer_or_a_refusal(value):
    for cql_type in ALL:
        for method in "validated", "canonical", "to_python", "to_cql", "to_text", "to_json":
            with contextlib.suppress(InvalidRequest):
                assert getattr(cql_type, method)(value) is not None


spellings = st.lists(st.sampled_from([*"019-+.:eET PZx%[]²", "2020-01-02", "9" * 25, "1h", "٣", "\ud800"])).map("".join)
leaves = st.booleans() | st.integers() | st.floats() | spellings
documents = st.recursive(
    leaves, lambda inner: st.lists(inner | st.none()) | st.dictionaries(spellings, inner), max_leaves=4
)
others = st.binary() | st.decimals() | st.uuids() | st.datetimes() | st.times() | st.timedeltas() | st.builds(object)


@settings(max_examples=150)
@given(spellings | documents, others)
@example([""], b"")
def test_any_json_or_object_gives_a_valid_value_or_a_refusal(document, other):
    for cql_type in ALL:
        for convert, source in (
            (cql_type.from_json, document),
            (cql_type.from_python, document),
            (cql_type.from_python, other),
        ):
            try:
                value = convert(source)
            except InvalidRequest:
                continue
            if isinstance(cql_type, ListType) and cql_type.element.empty_is_null and b"" in cql_type.split(value):
                with pytest.raises(InvalidRequest, match="null is not supported"):
                    cql_type.validated(value)
            else:
                assert cql_type.validated(value) == value


@pytest.mark.parametrize("cql_type", ALL, ids=str)
def test_options_and_class_names_read_back(cql_type):
    assert parse_marshal_name(cql_type.marshal_name()) == cql_type
    for version in 3, 4, 5:
        option = cql_type.option(version)
        announced, end = read_option(b"?" + option + b"?", 1)
        assert (announced.freeze(), end) == (cql_type.freeze(), 1 + len(option))


@given(st.datetimes())
def test_timestamp_text_agrees_with_the_standard_library(moment):
    value = s.TIMESTAMP.from_text(moment.isoformat(" ") + "+01:30")
    since_epoch = moment - datetime.datetime(1970, 1, 1, 1, 30)
    assert s.TIMESTAMP.unpack(value) == since_epoch // datetime.timedelta(milliseconds=1)
