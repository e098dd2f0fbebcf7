"""What the scripts cannot show: limits, laws over many values, the clock, and what gets imported."""

import datetime
import subprocess
import sys
import uuid
from decimal import ROUND_HALF_EVEN, Decimal
from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringlet.clock import Clock
from ringlet.errors import FunctionFailure, InvalidRequest
from ringlet.query.expressions import terms
from ringlet.query.functions import decimals
from ringlet.query.functions.floor import floor_millis
from ringlet.query.functions.months import add_months
from ringlet.query.plan import Scope
from ringlet.query.request import ClientState, Request
from ringlet.query.results import ColumnSpec
from ringlet.schema.model import EMPTY_SCHEMA
from ringlet.settings import Settings
from ringlet.syntax import parse_term
from ringlet.types.scalars import BLOB, DATE, DECIMAL, DURATION, INT, TIME, TIMESTAMP, TIMEUUID, UUID, VARINT

DAY = 86_400_000
HUGE = f"blob_as_decimal(0x{DECIMAL.pack(7, -2_000_000_000).hex()})"
TINY = f"blob_as_decimal(0x{DECIMAL.pack(7, 2_000_000_000).hex()})"

some_decimals = st.builds(lambda digits, power: Decimal(f"{digits}e{power}"), st.integers(), st.integers(-40, 40))


def evaluate(text, type, clock=None):
    scope = Scope(SimpleNamespace(schema=EMPTY_SCHEMA, settings=Settings(), clock=clock or Clock()), "ks")
    operand = terms.prepare_term(parse_term(text), ColumnSpec("ks", "t", "v", type), scope)
    return operand.bind(Request(ClientState()))


def test_time_functions_read_the_clock():
    clock = Clock()
    clock.set(3 * DAY + 5, frozen=True)
    assert evaluate("current_timestamp()", TIMESTAMP, clock) == TIMESTAMP.pack(3 * DAY + 5)
    assert evaluate("to_timestamp(now())", TIMESTAMP, clock) == TIMESTAMP.pack(3 * DAY + 5)
    assert evaluate("current_date()", DATE, clock) == DATE.pack(3)
    assert evaluate("current_time()", TIME, clock) == TIME.pack(5_000_000)


def test_now_rises_while_the_clock_stands_still():
    clock = Clock()
    clock.set(DAY, frozen=True)
    ids = [uuid.UUID(bytes=evaluate("now()", TIMEUUID, clock)) for _ in range(3)]
    assert ids[0].time < ids[1].time < ids[2].time
    assert {each.version for each in ids} == {1}


def test_uuid_takes_its_randomness_from_the_clock():
    clock = Clock()
    clock.random_bytes = lambda size: b"\xff" * size
    assert evaluate("uuid()", UUID, clock) == uuid.UUID(bytes=b"\xff" * 16, version=4).bytes


@pytest.mark.parametrize("text", [f"{HUGE} / 3", f"{HUGE} % 3", f"1 % {TINY}", f"{HUGE} * {HUGE}"])
def test_operators_refuse_to_write_out_a_huge_exponent(text):
    with pytest.raises(FunctionFailure, match=r"digits|Overflow"):
        evaluate(f"(decimal)({text})", DECIMAL)


@pytest.mark.parametrize(
    "text",
    [
        f"round({HUGE})",
        f"exp({HUGE})",
        "exp((varint)1000000000)",
        f"log((decimal)0.{'3' * 3000})",
        f"collection_sum((list<decimal>)[{HUGE}, 1])",
        f"collection_avg((list<decimal>)[1, {TINY}])",
    ],
    ids=lambda text: text[:20],
)
def test_functions_refuse_to_write_out_a_huge_exponent(text):
    with pytest.raises(InvalidRequest, match=r"digits|Overflow"):
        evaluate(text, BLOB)


def test_huge_exponents_that_need_few_digits_work():
    assert DECIMAL.to_python(evaluate(f"{HUGE} * {TINY}", DECIMAL)) == 49
    assert DECIMAL.to_python(evaluate(f"{TINY} + {HUGE}", DECIMAL)) == Decimal("7e2000000000")
    assert evaluate(f"cast({HUGE} as varint)", VARINT) == b"\x00"
    assert evaluate(f"cast({TINY} as int)", INT) == bytes(4)
    assert evaluate(f"round({TINY})", DECIMAL) == DECIMAL.pack(0, 0)


def test_a_long_sum_resolves_each_operator_once_for_each_type(monkeypatch):
    calls = []
    resolve = terms.resolve
    monkeypatch.setattr(terms, "resolve", lambda *arguments: calls.append(1) or resolve(*arguments))
    assert evaluate(" + ".join(["1"] * 40), INT) == INT.pack(40)
    assert len(calls) < 40 * 15


@given(some_decimals, some_decimals.filter(bool), st.integers(-5, 40))
def test_a_quotient_is_rounded_once(left, right, places):
    result = decimals.quotient(left, right, places, ROUND_HALF_EVEN)
    assert Fraction(result) == round(Fraction(left) / Fraction(right), places)
    assert decimals.scale(result) == places


@given(some_decimals, some_decimals.filter(bool))
def test_a_remainder_is_exact(left, right):
    dividend, divisor = Fraction(left), Fraction(right)
    assert Fraction(decimals.remainder(left, right)) == dividend - int(dividend / divisor) * divisor


@given(st.dates(datetime.date(1700, 1, 1), datetime.date(9000, 1, 1)), st.integers(-1200, 1200))
def test_adding_months_keeps_the_day_if_it_can(date, months):
    epoch = datetime.date(1970, 1, 1)
    result = epoch + datetime.timedelta(milliseconds=add_months((date - epoch).days * DAY, months))
    assert (result.year - date.year) * 12 + result.month - date.month == months
    assert result.day == date.day or (result.day < date.day and (result + datetime.timedelta(1)).day == 1)


@given(st.integers(0, 2**62), st.integers(1, 30), st.integers(1, 1000))
def test_floor_finds_the_interval_however_far_away(time, months, days):
    start = floor_millis(time, DURATION.pack(months, days, 0), 0)
    assert start <= time < start + (31 * months + days) * DAY


def test_a_family_is_imported_only_when_called():
    program = (
        "import sys, ringlet.query.expressions.selection\n"
        "from ringlet.query.functions.catalog import _NAMES\n"
        "print([name for name in _NAMES if f'ringlet.query.functions.{name}' in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
