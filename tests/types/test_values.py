import array
import datetime
import decimal
import enum
import ipaddress
import math
import pickle
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringlet.errors import InvalidRequest
from ringlet.syntax import parse_term
from ringlet.values import EMPTY, Date, Duration, OrderedMap, SortedSet, Time, Timestamp, ValueSequence, to_literal
from ringlet.values.containers import user_type_class


class Level(enum.IntEnum):
    HIGH = 3


class Unescaped(str):
    def replace(self, *_):
        return self


@pytest.mark.parametrize(
    ("value", "literal"),
    [
        (None, "NULL"),
        (True, "true"),
        (Level.HIGH, "3"),
        (0.1 + 0.2, "0.30000000000000004"),
        ([math.nan, -math.inf], "[NaN, -Infinity]"),
        (decimal.Decimal("0.1234567890123456789012345678901230"), "0.1234567890123456789012345678901230"),
        (Unescaped("it's"), "'it''s'"),
        (bytearray(b"\x00\xff"), "0x00ff"),
        (uuid.UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        (ipaddress.ip_address("::1"), "'::1'"),
        (datetime.datetime(1969, 12, 31, 23, 59, 59, 999_999), "-1"),
        (datetime.date(1, 2, 3), "'0001-02-03'"),
        (Time(1), "'00:00:00.000000001'"),
        (-datetime.timedelta(days=1, microseconds=1), "-1d1us"),
        (Duration(), "0s"),
        ({"a": {1}}, "{'a': {1}}"),
        ((1, None), "(1, NULL)"),
        (ValueSequence([1, 2]), "(1, 2)"),
        (array.array("f", [0.5]), "[0.5]"),
        (user_type_class("u", ("from", "a"))(1, 2), '{"from": 1, a: 2}'),
    ],
)
def test_literals(value, literal):
    assert to_literal(value) == literal


@given(st.text())
def test_text_stays_text(text):
    term = parse_term(to_literal(text))
    assert (term.kind, term.text) == ("STRING", text)


def test_what_no_literal_spells_is_refused():
    endless = []
    endless.append(endless)
    for value in object(), [1j], EMPTY, Duration(1, -1), datetime.time(tzinfo=datetime.UTC), endless:
        with pytest.raises(InvalidRequest):
            to_literal(value)


def test_points_in_time_compare_and_hash_with_the_standard_ones():
    pairs = [
        (Date("2020-02-29"), datetime.date(2020, 2, 29)),
        (Time("01:02:03.5"), datetime.time(1, 2, 3, 500_000)),
        (Timestamp(1000), datetime.datetime(1970, 1, 1, 0, 0, 1)),
    ]
    for ours, standard in pairs:
        assert ours == standard and standard in {ours}
        assert type(standard).min < ours < type(standard).max
    assert Time(1) != datetime.time()
    assert str(Date(2**31 - 1)) == "+5881580-07-11"
    with pytest.raises(ValueError, match="out of range"):
        Date(2**31 - 1).date()


def test_sets_and_maps_hold_unhashable_members():
    members = SortedSet([[2], [1], [2]])
    members.add([0])
    assert list(members) == [[0], [1], [2]] and members[-1] == [2]
    assert list(members - SortedSet([[1]])) == list(members.difference([[1]])) == [[0], [2]]
    entries = OrderedMap([({"a": [1]}, 1), (members, 2)])
    assert entries[{"a": [1]}] == 1 and entries[members.copy()] == 2 and [1] not in entries


def test_sets_and_maps_equal_the_standard_ones():
    assert SortedSet([2, 1]) == {1, 2} != SortedSet([1])
    assert OrderedMap(b=1, a=2) == {"a": 2, "b": 1} != OrderedMap(a=2, b=0)
    assert len(SortedSet([0.0, -0.0, math.nan, float("nan")])) == 3


def test_values_can_be_pickled():
    values = [EMPTY, Date(1), Time(1), Duration(1), SortedSet([1]), OrderedMap(a=1), user_type_class("u", ("a",))(1)]
    assert pickle.loads(pickle.dumps(values)) == values
