"""Files as people save them load as the clean file does, or are refused with the cause."""

import datetime
from pathlib import Path

import pytest

from ringlet import Date

TABLE = "CREATE TABLE t (id int PRIMARY KEY, full_name text, share double);"
CLEAN = 'id,full_name,share\n1,"Zoë, ""Z""",0.5\n2,C:\\temp\\,\n'
ROWS = [(1, 'Zoë, "Z"', 0.5), (2, "C:\\temp\\", None)]
HEADER, _, BODY = CLEAN.partition("\n")
SEMICOLONS = 'ID;Full Name;Share\r\n1;"Zoë, ""Z""";0,5\r\n2;C:\\temp\\;\r\n'


def brief(parameter):
    return ascii(parameter)[:30]


def load(desk, content, tail="", name="in.csv", columns=""):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return desk.attempt(f"COPY t {columns} FROM '{name}' {tail}")


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        (CLEAN + "\n" * 70_000).encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        BODY,
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS.partition("\n")[2],
        SEMICOLONS.replace(";", "\t"),
        "Shares in 2024,,\n\n# exported\n" + CLEAN,
        CLEAN.replace("\n", '\n,,\n \n"","",""\n'),
        CLEAN.replace("\n", ",,\n"),
        CLEAN + CLEAN,
        CLEAN.replace("\n", ",remark\n"),
        'share, id, full_name\n0.5, 1, "Zoë, ""Z"""\n, 2, C:\\temp\\\n',
    ],
    ids=brief,
)
def test_saved_in_other_ways(desk, content):
    desk.run(TABLE)
    succeeded, printed = load(desk, content)
    assert succeeded, printed
    assert desk.rows("SELECT * FROM t") == ROWS


@pytest.mark.parametrize(
    ("content", "tail", "cause"),
    [
        ("id,nom,share\n1,a,2\n", "", "'nom', which is no column of ks.t. Leave it out with SKIPCOLS='nom'"),
        ("id,part,nom\n1,2,3\n", "", "in.csv:1: This line may or may not be a header"),
        ("a,b,c\nshare,id,full_name\n1,2,3\n", "", "in.csv:2: This line may or may not be a header"),
        ("id,share,ID\n1,2,3\n", "", "names the column id twice"),
        ("full_name,share\na,1\n", "WITH HEADER = true", "loaded into id, which the primary key needs"),
        ("a,b\n1,2\n", "WITH HEADER = true", "names no column of ks.t, and has 2 fields"),
        ('1,"say \\"hi\\" in C:\\dir",2\n', "", "backslashes in in.csv are ambiguous"),
        (CLEAN.encode() + b"\n" * 70_000 + b"3,\xe9,\n", "", "in.csv:70004: This is not utf-8 text"),
        ("1,a,2\n2,Dvořák,3\n".encode("cp1250"), "", "in.csv:2: This is not utf-8 text"),
        ('[{"id": 1}]', "WITH FORMAT = 'jsonl'", "is one JSON document"),
    ],
    ids=brief,
)
def test_a_file_that_cannot_be_understood_loads_nothing(desk, content, tail, cause):
    desk.run(TABLE)
    succeeded, printed = load(desk, content, tail)
    assert not succeeded
    assert cause in printed
    assert desk.rows("SELECT * FROM t") == []


def test_a_header_that_could_be_a_row_needs_the_option(desk):
    desk.run("CREATE TABLE t (k text PRIMARY KEY, v text)")
    assert "Say HEADER=true or HEADER=false" in load(desk, "k,v\n")[1]
    assert load(desk, "k,v\na,b\n", "WITH HEADER = true")[0]
    assert desk.rows("SELECT * FROM t") == [("a", "b")]
    assert load(desk, "k,v\n", "WITH HEADER = false")[0]
    assert desk.rows("SELECT * FROM t") == [("a", "b"), ("k", "v")]


@pytest.mark.parametrize(
    ("content", "columns", "tail", "row"),
    [
        ("share,extra,id\n2,x,1\n", "(id, share)", "", (1, None, 2)),
        ('"id","full_name"\n"1",""\n', "", "", (1, None, None)),
        ('"id","full_name","share"\n"1","",\n', "", "", (1, "", None)),
        ("a,b\nshare,id\n2,1\n", "", "WITH HEADER = true", (1, None, 2)),
        ("nr,part\n1,2\n", "(id, share)", "WITH HEADER = true", (1, None, 2)),
        ("id,part\n1,2\n", "(id, share)", "WITH HEADER = true", (1, None, 2)),
        ("id,nom\n1,x\n", "", "WITH SKIPCOLS = 'nom'", (1, None, None)),
        ("x,1,a\n", "(junk, id, full_name)", "WITH SKIPCOLS = 'junk'", (1, "a", None)),
        ("7,,\n1,,-\n8,,\n", "", "WITH SKIPROWS = 1 AND MAXROWS = 1 AND NULL = '-'", (1, "", None)),
        ("1,a\\,b\\c,\n", "", "WITH ESCAPE = '\\'", (1, "a,bc", None)),
        ("1,\\\\nas,\n", "", "WITH ESCAPE = ''", (1, "\\\\nas", None)),
        ("1,Žižek ř,\n".encode("cp1250"), "", "WITH ENCODING = 'cp1250'", (1, "Žižek ř", None)),
    ],
    ids=brief,
)
def test_options_and_listed_columns(desk, content, columns, tail, row):
    desk.run(TABLE)
    succeeded, printed = load(desk, content, tail, columns=columns)
    assert succeeded, printed
    assert desk.rows("SELECT * FROM t") == [row]


def test_a_list_may_not_contradict_the_header(desk):
    desk.run(TABLE)
    assert "is not in the order listed" in load(desk, "part,id\n2,1\n", "WITH HEADER = true", columns="(id, share)")[1]


def moment(*fields):
    return datetime.datetime(2024, *fields)


SPELLINGS = [
    ("double", "", {"1,5": 1.5, "1.234,5": 1234.5, "1,234": 1.234, "\N{MINUS SIGN}2": -2, "1 000": 1000}),
    ("double", "", {"1,234.5": 1234.5, "1,234": 1234, " 1e3 ": 1000, "-inf": float("-inf"), "NULL": None}),
    ("double", "", {"1.234": 1.234, "1,234": "could be 1.234 or 1234", "5d": "not a number", "1e999": "out of range"}),
    ("double", "WITH DECIMALSEP = ','", {"1,234": 1.234, "1.234": 1234}),
    ("int", "", {"1.000": "could be 1.000 or 1000", "2": 2}),
    ("int", "", {"1.000": 1, "1234.000": 1234}),
    ("int", "WITH DECIMALSEP = ','", {"1.000": 1000}),
    ("int", "", {"1,234": 1234, "12.0": 12, "1.234": "not a whole number", "1.2E+3": "not a whole number"}),
    ("boolean", "WITH BOOLSTYLE = 'oui,non'", {"OUI": True, "no": False, "1": True, "2": "neither oui nor non"}),
    ("date", "", {"01/02/2024": "is ambiguous", "02/02/2024": Date("2024-02-02"), "45355": "is ambiguous"}),
    ("date", "", {"01/02/2024": Date("2024-02-01"), "25.03.2024": Date("2024-03-25"), "1/2/24": "with a full year"}),
    ("date", "", {"01/02/2024": "is ambiguous", "13/02/2024": Date("2024-02-13"), "02/14/2024": Date("2024-02-14")}),
    ("date", "", dict.fromkeys(["2024/3/4", "4-Mar-2024", "March 4, 2024", "20240304"], Date("2024-03-04"))),
    ("date", "", {"2024-03-04 00:00": Date("2024-03-04"), "2024-03-04 10:00": "has a time of day"}),
    ("date", "WITH DATETIMEFORMAT = '%m/%d/%y'", {"01/02/24": Date("2024-01-02")}),
    ("timestamp", "", {"3/25/2024 12:05 AM": moment(3, 25, 0, 5), "2024-03-04T10:00:00+01:00": moment(3, 4, 9)}),
    ("timestamp", "", {"2024-02-30 10:00": "no such day", "04-03-24 10:00": "full year", "now": "not a date"}),
    ("timestamp", "", {"2024-07-01 10:00 BST": "one time zone", "2024-07-01 10:00 Europe/London": moment(7, 1, 9)}),
    ("timestamp", "", {"1704067200": "is ambiguous", "1704067200000": moment(1, 1), "20240101100000": "ambiguous"}),
    ("timestamp", "WITH DATETIMEFORMAT = 'seconds'", {"1704067200": moment(1, 1)}),
    ("time", "", {"1:30 pm": datetime.time(13, 30), "930": "not a time", "25:00": "no such time"}),
    ("list<text>", "", {'["a\\"", "b"]': ['a"', "b"], "[a, b c]": ["a", "b c"], "['a'": "Expected a comma or ]"}),
    ("list<int>", "", {"[1,234]": [1, 234], "[1,,2]": "null is not supported", "[1] 2": "Expected nothing more"}),
]


@pytest.mark.parametrize(("kind", "tail", "spellings"), SPELLINGS, ids=brief)
def test_a_value_is_read_only_if_it_has_one_meaning(desk, kind, tail, spellings):
    desk.run(f"CREATE TABLE t (k int PRIMARY KEY, v {kind})")
    quoted = [text.replace('"', '""') for text in spellings]
    _, printed = load(desk, "".join(f'{line},"{text}"\n' for line, text in enumerate(quoted, 1)), tail)
    loaded = dict(desk.rows("SELECT * FROM t"))
    for line, expected in enumerate(spellings.values(), 1):
        if isinstance(expected, str):
            (message,) = [text for text in printed.splitlines() if text.startswith(f"in.csv:{line}: column 2 (v): ")]
            assert expected in message
            assert line not in loaded
        else:
            assert loaded[line] == expected, printed


def test_json_dates_settle_their_order_too(desk):
    desk.run("CREATE TABLE t (k int PRIMARY KEY, d date)")
    assert load(desk, '{"k": 1, "d": "01/02/2024"}\n{"k": 2, "d": "01/13/2024"}', name="in.jsonl")[0]
    assert desk.rows("SELECT d FROM t WHERE k = 1") == [(Date("2024-01-02"),)]


def test_among_semicolons_a_point_may_group_thousands(desk):
    desk.run(TABLE)
    assert "could be 1.234 or 1234" in load(desk, "1;a;1.234\n")[1]
    assert load(desk, "1;a;1.234\n2;b;0.5\n")[0]
    assert desk.rows("SELECT id, share FROM t") == [(1, 1.234), (2, 0.5)]


def test_json_lines_keep_digits_and_cells_that_are_left_out(desk):
    desk.run("CREATE TABLE t (k int PRIMARY KEY, d decimal, v text); INSERT INTO t (k, v) VALUES (1, 'kept');")
    lines = '{"K": 1, "d": 0.12345678901234567890}\r\n\n{"k": 2, "x": 1}\n{"k": 3\n{"d": 1}\n{"k": [4]}\n' + "[" * 10**5
    _, printed = load(desk, lines, name="in.jsonl")
    assert [(k, str(d), v) for k, d, v in desk.rows("SELECT * FROM t")] == [(1, "0.12345678901234567890", "kept")]
    for cause in (":3: 'x' is no column", ":4: Not JSON", ":5: column k: It is part", ":6: column k: A JSON", ":7: "):
        assert "in.jsonl" + cause in printed
