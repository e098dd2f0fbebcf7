import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringlet.errors import SyntaxException
from ringlet.syntax import expected_at, parse, parse_term, parse_type, role_tree, schema_tree
from ringlet.syntax.cursor import MAX_DEPTH
from ringlet.syntax.names import RESERVED, UNRESERVED
from ringlet.syntax.tree import (
    Arithmetic,
    ColumnName,
    Constant,
    Marker,
    Name,
    Negation,
    TupleLiteral,
    TypeHint,
    TypeName,
)


def number(value):
    return Constant("INTEGER", str(value))


def test_operators_bind_by_precedence_and_then_from_the_left():
    product = Arithmetic("%", Arithmetic("*", number(2), Negation(number(3))), number(4))
    assert parse_term("1 - 2 * - 3 % 4 + 5") == Arithmetic("+", Arithmetic("-", number(1), product), number(5))


def test_a_name_in_parentheses_is_a_type_only_before_a_selector():
    hinted, added = (selector.term for selector in parse("SELECT (a) b, (a) + b FROM t").selectors)
    assert hinted == TypeHint(TypeName("a", kind="user"), ColumnName("b"))
    assert added == Arithmetic("+", TupleLiteral([ColumnName("a")]), ColumnName("b"))


def test_markers_are_numbered_through_a_batch():
    batch = parse('BEGIN BATCH USING TIMESTAMP ? DELETE m[:Key] FROM t WHERE k = :"K" APPLY BATCH')
    assert batch.markers == [Marker(0), Marker(1, "key"), Marker(2, "K")]
    assert batch.statements[0].markers == []


def test_assignments():
    update = parse("UPDATE t SET a = 1, b = b + 1, c = c -1, d -= 1, e = 1 + e, f[0] = 1, g.x = 1 WHERE k = 1")
    assert [(item.column, item.operation, str(item.value)) for item in update.assignments] == [
        ("a", "set", "1"),
        ("b", "add", "1"),
        ("c", "add", "-1"),
        ("d", "subtract", "1"),
        ("e", "prepend", "1"),
        ("f", "set", "1"),
        ("g", "set", "1"),
    ]


@pytest.mark.parametrize(
    ("text", "subject", "name"),
    [
        ("DESC tables", "tables", None),
        ("DESC tables.t", "any", Name("tables", "t")),
        ("DESC type", "any", Name(None, "type")),
        ("DESC type type", "type", Name(None, "type")),
        ("DESC ONLY KEYSPACE", "only keyspace", None),
        ("DESC columnfamily a.b", "table", Name("a", "b")),
    ],
)
def test_describe(text, subject, name):
    assert parse(text) == schema_tree.Describe(subject, name)


def test_a_user_is_a_role_that_can_log_in_and_keeps_its_case():
    options = role_tree.RoleOptions(password="p", superuser=False, login=True)
    assert parse("CREATE USER Ann1 WITH PASSWORD 'p' NOSUPERUSER") == role_tree.CreateRole("Ann1", options)
    assert parse("DROP ROLE Ann1") == role_tree.DropRole("ann1")


def test_a_grant_keeps_the_permissions_that_apply():
    table = role_tree.Resource("table", Name(None, "role"))
    assert parse("REVOKE EXECUTE, SELECT ON role FROM a") == role_tree.GrantPermissions(["SELECT"], table, "a", True)
    assert parse("GRANT all TO a") == role_tree.GrantRole("all", "a")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("INSERT INTO t (a)\n  VALUE (1)", "line 2:2 found 'VALUE', expected VALUES"),
        ("DELETE FROM t", "line 1:13 found the end of the statement, expected USING or WHERE"),
        (
            "USE order",
            "line 1:4 found 'order', expected a keyspace name (ORDER is reserved: as a name, write \"order\")",
        ),
        ('UPDATE t SET a = "b"', 'line 1:17 found the name "b", expected a value (a string takes single quotes)'),
        ("ALTER ROLE a WITH PASSWORD 'secret'", "line 1:27 found a string, expected '='"),
        ("USE 'a", "line 1:4 this string is never closed"),
        ("USE a /* b", "line 1:6 this comment is never closed with */"),
        ("USE a -- b", "line 1:6 a -- comment must end with a line break"),
        ("USE a\u00a0", "line 1:5 unexpected character '\\xa0'"),
    ],
)
def test_errors_say_where_and_what(text, message):
    with pytest.raises(SyntaxException) as caught:
        parse(text)
    assert caught.value.message == message
    assert message.startswith(f"line {caught.value.line}:{caught.value.column} ")


def test_expected_at():
    assert expected_at("INSERT ") == {"INTO"}
    assert expected_at("SELECT * FROM ") == {"<table name>"}
    assert expected_at("SELECT * FROM t LIMIT 1 ") == {"ALLOW", ";"}
    assert expected_at("SELECT FROM ") == expected_at("SELECT 'a") == set()


DEEP = {
    "lists": lambda n: f"SELECT * FROM t WHERE a = {'[' * n}1{']' * n}",
    "maps": lambda n: f"SELECT {'{1: ' * n}1{'}' * n} FROM t",
    "fields": lambda n: f"SELECT * FROM t WHERE a = {'{a: ' * n}1{'}' * n}",
    "calls": lambda n: f"SELECT {'f(' * n}a{')' * n} FROM t",
    "hints": lambda n: f"SELECT * FROM t WHERE a = {'(int)' * n}1",
    "casts": lambda n: f"SELECT * FROM t WHERE a = {'CAST(' * n}1{' AS int)' * n}",
    "signs": lambda n: f"SELECT {'- ' * n}a FROM t",
    "sums": lambda n: f"SELECT a{' + a' * n} FROM t",
    "products": lambda n: f"SELECT * FROM t WHERE a = 1{' * 1' * n}",
    "elements": lambda n: f"SELECT a{'.b' * n} FROM t",
    "sums in sums": lambda n: f"SELECT ((a{' + a' * (n // 2)}){' + a' * (n // 2 - 2)}) FROM t",
    "relations": lambda n: f"SELECT * FROM t WHERE {'(' * n}a = 1{')' * n}",
    "types": lambda n: f"ALTER TABLE t ADD a {'list<' * n}int{'>' * n}",
}


@pytest.mark.parametrize("shape", DEEP)
def test_depth_is_bounded(shape):
    parse(DEEP[shape](MAX_DEPTH - 1))
    for depth in (MAX_DEPTH + 2, 2000):
        with pytest.raises(SyntaxException, match=f"more than {MAX_DEPTH} levels"):
            parse(DEEP[shape](depth))


def test_width_is_not_depth():
    assert len(parse_term(f"[{', '.join(['(1 + 1)'] * 500)}]").items) == 500


def test_a_dimension_may_have_any_number_of_digits():
    assert parse_type(f"vector<int, {'0' * 5000}3>").dimension == 3
    with pytest.raises(SyntaxException, match="32 bits"):
        parse_type(f"vector<int, {'9' * 5000}>")


OPENINGS = [
    "",
    "SELECT",
    "SELECT * FROM t WHERE",
    "UPDATE t SET",
    "CREATE",
    "CREATE TABLE t (",
    "ALTER",
    "GRANT",
    "DESC",
]
TOKENS = st.sampled_from(sorted(RESERVED | UNRESERVED)) | st.sampled_from(
    [*"()[]{}<>,.:;?=+-*a1", "'a'", '""', "expr("]
)


@given(st.sampled_from(OPENINGS), st.lists(TOKENS | st.text(max_size=3), max_size=8))
def test_any_text_parses_or_is_a_syntax_error(opening, tokens):
    text = " ".join([opening, *tokens])
    try:
        parse(text)
    except SyntaxException as error:
        assert error.column <= len(text.split("\n")[error.line - 1])


def test_data_statements_do_not_load_the_schema_parser():
    code = "import sys; from ringlet.syntax import parse; parse('SELECT * FROM t'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "ringlet.syntax.select_parser" in loaded
    assert not {"ringlet.syntax.schema_parser", "ringlet.syntax.role_parser"} & set(loaded)
