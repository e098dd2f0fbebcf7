"""What COPY TO writes, COPY FROM reads back as the same bytes."""

import itertools
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from ringlet.query.request import Request
from ringlet.shell.shell import Shell
from ringlet.types import scalars as s
from ringlet.types.composite import ListType, MapType, RecordType, SetType, VectorType

DATA = Path(__file__).parent / "data"
FORMS = [
    ("csv", "HEADER = false"),
    ("csv", "HEADER = true AND ESCAPE = ''"),
    ("csv", "NULL = '\\N' AND DELIMITER = '|' AND QUOTE = ''''"),
    ("csv", "NULL = '0' AND DECIMALSEP = ',' AND THOUSANDSSEP = '.' AND BOOLSTYLE = 'ja,nein' AND ESCAPE = '^'"),
    ("jsonl", "ENCODING = 'utf-16'"),
]
NESTED = [
    "list<text>",
    "set<double>",
    "map<time, frozen<list<timestamp>>>",
    "frozen<map<frozen<tuple<text, date>>, frozen<set<inet>>>>",
    "map<text, duration>",
    "tuple<int, text, blob, decimal, boolean, frozen<spot>>",
    "spot",
    "frozen<list<frozen<spot>>>",
    "vector<float, 2>",
    "vector<text, 2>",
]
SPOT = 'CREATE TYPE spot (name text, "Depth" double, tags frozen<set<text>>);'

pieces = ["\\", '"', "'", ",", "|", "^", " ", "\n", "\r", "\0", "n", "N", "0", ".", "null", "\ufeff", "é", "\x85", "]"]
texts = st.lists(st.sampled_from(pieces), max_size=5).map("".join) | st.text(st.characters(codec="utf-8"), max_size=5)
integers = st.integers(-(10**30), 10**30)
amounts = st.tuples(st.integers(0, 2**31 - 1), st.integers(0, 2**31 - 1), st.integers(0, 2**63 - 1))
SCALARS = {
    "text": texts.map(str.encode),
    "ascii": texts.map(lambda text: text.encode("ascii", "ignore")),
    "blob": st.binary(max_size=4),
    "boolean": st.sampled_from([b"\0", b"\1"]),
    "varint": integers.map(s.VARINT.pack),
    "decimal": st.builds(s.DECIMAL.pack, integers, st.integers(-3, 4) | st.integers(-(2**31), 2**31 - 1)),
    "double": st.floats().map(s.DOUBLE.pack) | st.binary(min_size=8, max_size=8),
    "float": st.floats(width=32).map(s.FLOAT.pack) | st.binary(min_size=4, max_size=4),
    "timestamp": (st.integers(-(10**14), 10**15) | st.integers(-(2**63), 2**63 - 1)).map(s.TIMESTAMP.pack),
    "time": st.integers(0, 86_400 * 10**9 - 1).map(s.TIME.pack),
    "inet": st.binary(min_size=4, max_size=4) | st.binary(min_size=16, max_size=16),
    "timeuuid": st.binary(min_size=15, max_size=15).map(lambda rest: rest[:6] + b"\x11" + rest[6:]),
    "duration": st.builds(lambda n, sign: s.DURATION.pack(*[sign * m for m in n]), amounts, st.sampled_from([1, -1])),
}


def values(cql_type):
    if isinstance(cql_type, RecordType):
        fields = st.tuples(*[st.none() | values(field) for field in cql_type.field_types])
        lengths = st.integers(1, len(cql_type.field_types))
        return st.builds(lambda items, length: cql_type.join(items[:length]), fields, lengths)
    if isinstance(cql_type, MapType):
        return st.lists(st.tuples(*map(values, cql_type.subtypes())), max_size=2).map(cql_type.build)
    if isinstance(cql_type, ListType | SetType):
        return st.lists(values(cql_type.element), max_size=2).map(cql_type.build)
    if isinstance(cql_type, VectorType):
        return st.lists(values(cql_type.element), min_size=2, max_size=2).map(cql_type.join)
    if cql_type.cql in SCALARS:
        return SCALARS[cql_type.cql]
    return st.binary(min_size=cql_type.size, max_size=cql_type.size)


def assert_round_trip(desk, table, forms=FORMS):
    before = desk.wire_rows(table)
    assert before
    for extension, options in forms:
        desk.run(f"COPY {table} TO 'out.{extension}' WITH {options}; TRUNCATE {table};")
        desk.run(f"COPY {table} FROM 'out.{extension}' WITH {options}")
        assert desk.wire_rows(table) == before, options


def check_every_type(desk, examples, forms=FORMS):
    kinds = [*(name for name in s.NATIVE if name not in ("counter", "varchar")), *NESTED]
    columns = {f"c{number:02}": kind for number, kind in enumerate(kinds)}
    desk.run(f"{SPOT} CREATE TABLE t (k int PRIMARY KEY, {', '.join(map(' '.join, columns.items()))});")
    session = desk.shell.session
    insert = session.prepare(f"INSERT INTO t (k, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})")
    keys = itertools.count()

    # The rows are gathered, so that all of them share each COPY.
    @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.tuples(*[st.one_of(values(each.type), values(each.type), st.none()) for each in insert.variables[1:]]))
    def write(row):
        request = Request(session.backend.client, [s.INT.pack(next(keys)), *row])
        session.backend.run(insert.handle_for(session.backend.database), request, False)

    write()
    assert_round_trip(desk, "t", forms)


def test_every_type(desk):
    check_every_type(desk, 25)


def test_every_type_on_a_server(remote):
    check_every_type(remote, 10, [FORMS[0], FORMS[-1]])


@pytest.mark.slow
def test_every_type_at_length(desk):
    check_every_type(desk, 600)


@pytest.mark.reference
def test_every_type_on_cassandra(references, desk_on):
    host, port = references.connect({}).address
    with Shell(f"cql://{host}:{port}", {}) as shell:
        check_every_type(desk_on(shell, "copy_every_type"), 50, [FORMS[0], FORMS[-1]])
        shell.execute("DROP KEYSPACE copy_every_type")


def test_awkward_text_with_no_options(desk):
    desk.run("CREATE TABLE t (k text PRIMARY KEY, v text)")
    for text in map("".join, itertools.product(pieces, repeat=2)):
        desk.shell.session.execute("INSERT INTO t (k, v) VALUES (%s, %s)", (text, text[1:]))
    assert_round_trip(desk, "t", [("csv", "MAXATTEMPTS = 1"), *FORMS])


@pytest.mark.parametrize(
    ("kind", "raws"),
    [
        ("int", [""]),
        ("boolean", ["", "02"]),
        ("varint", ["", "0001"]),
        ("decimal", ["", "00000001", "000000010001", "8000000001", "800000010253"]),
        ("double", ["", "fff8000000000001", "8000000000000000"]),
        ("time", ["ffffffffffffffff", "7fffffffffffffff"]),
        ("inet", ["", "00000000000000000000ffff01020304"]),
        ("timestamp", ["", "8000000000000000", "0000000000000001"]),
        ("date", ["00000000", "ffffffff"]),
        ("duration", ["000000", "f0ffffffff0000"]),
        ("text", ["", "61c080", "eda080"]),
    ],
)
def test_values_that_no_literal_spells(desk, kind, raws):
    desk.run(f"CREATE TABLE t (k int PRIMARY KEY, v {kind}, w tuple<{kind}>)")
    for key, raw in enumerate(raws):
        desk.run(f"INSERT INTO t (k, v, w) VALUES ({key}, blob_as_{kind}(0x{raw}), (blob_as_{kind}(0x{raw})))")
    assert_round_trip(desk, "t", [FORMS[0], FORMS[-1]])


def test_counters_statics_and_odd_keys(anywhere):
    anywhere.run("""
        CREATE TABLE n (k int, c text, "Hits" counter, misses counter, total counter STATIC, PRIMARY KEY (k, c));
        UPDATE n SET "Hits" = "Hits" - 9223372036854775807, total = total + 0 WHERE k = 1 AND c = '';
        UPDATE n SET total = total + 5 WHERE k = 2;
        CREATE TABLE s (a text, b text, c text, fixed text STATIC, PRIMARY KEY ((a, b), c));
        INSERT INTO s (a, b, c) VALUES ('', '', '');
        INSERT INTO s (a, b, fixed) VALUES (' ', 'no rows', '');
        CREATE TABLE old (k int PRIMARY KEY, v text) WITH COMPACT STORAGE;
        INSERT INTO old (k, v) VALUES (1, 'a');""")
    for table in ("n", "s", "old"):
        assert_round_trip(anywhere, table, [FORMS[0], FORMS[-1]])


def test_json_lines_are_strict_json(desk):
    desk.run("""CREATE TABLE t (k int PRIMARY KEY, "D" double, m map<int, boolean>, t text);
        INSERT INTO t (k, "D", m) VALUES (1, NaN, {2: true});""")
    line = desk.run("COPY t TO STDOUT WITH FORMAT = 'jsonl'")
    assert json.loads(line, parse_constant=pytest.fail) == {"k": 1, '"D"': "NaN", "m": {"2": True}, "t": None}


def test_a_file_by_cqlsh(desk):
    """cqlsh.csv is cqlsh's COPY TO of the table in cqlsh.cql, which holds nothing that it rounds or drops."""
    desk.run((DATA / "cqlsh.cql").read_text("utf-8"))
    before = desk.wire_rows("t")
    desk.run(f"TRUNCATE t; COPY t FROM '{DATA / 'cqlsh.csv'}'")
    assert desk.wire_rows("t") == before
