import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from devtools.wire import Query
from ringlet.syntax import parse, parse_term, parse_type, parse_where, to_cql, tree
from ringlet.syntax.names import RESERVED, UNRESERVED, quote_if_needed, quote_string

# The right-hand sides are from the reference's refusal of `WHERE k != term`.
TERMS = {
    "1+2*3": 'system."_add"(1, system."_multiply"(2, 3))',
    "-abs(1)": 'system."_negate"(abs(1))',
    '"A"."F"(token(1))': '"A"."F"(token(1))',
    "cast(1 as varchar)": "system.cast_as_varchar(1)",
    "[null,:a,'a''b',0xAB,TRUE,nan,-infinity,1H]": "[NULL, ?, 'a'b', 0xAB, TRUE, NaN, -Infinity, 1H]",
    "{1:(1,2)}": "{1: (1, 2)}",
    '{z:1,a:2,m:3,"select":1}': "{a: 2, z: 1, m: 3, select: 1}",
    '(tuple<int,a."B">)1': "(tuple<int, frozen<a.B>>)1",
    "(frozen<tuple<int>>)1": "(tuple<int>)1",
    "(frozen<map<u,list<u>>>)1": "(frozen<map<frozen<u>, frozen<list<frozen<u>>>>>)1",
    "(frozen<vector<list<int>,2>>)1": "(vector<list<int>, 2>)1",
}


@pytest.mark.parametrize("text", TERMS)
def test_terms(text):
    assert str(parse_term(text)) == TERMS[text]


@pytest.mark.reference
@pytest.mark.parametrize("text", TERMS)
def test_the_reference_prints_terms_so(text, references):
    with references.connect({}) as reference:
        reply = reference.request(Query(f"SELECT * FROM system.local WHERE key != {text}"))
    assert reply.message == f'Unsupported "!=" relation: key != {TERMS[text]}'


def test_clauses():
    update = parse('UPDATE t SET a+=1, b=?+b, c."D"=1 WHERE ("K",c)in((1,2))AND token(a)>? AND m[\'a\']=1 IF l[0]IN ?')
    assert [str(clause) for clause in update.assignments + update.where.relations + update.conditions] == [
        "a = a + 1",
        "b = ? - b",
        "c.D = 1",
        '("K", c) IN ((1, 2))',
        "token(a) > ?",
        "m['a'] = 1",
        "l[0] IN ?",
    ]
    assert str(parse_type("MAP<TEXT,FROZEN<u>>")) == "map<text, frozen<u>>"


NAMES = st.sampled_from(["true", *sorted(RESERVED | UNRESERVED)]) | st.text('aZ_1" é', min_size=1, max_size=4)


def containers(terms):
    items = st.lists(terms, min_size=1, max_size=3)
    return st.one_of(
        items.map(tree.ListLiteral),
        items.map(tree.SetLiteral),
        items.map(tree.TupleLiteral),
        st.lists(st.tuples(terms, terms), min_size=1, max_size=2).map(tree.MapLiteral),
        st.dictionaries(NAMES, terms, min_size=1, max_size=2).map(tree.UserTypeLiteral),
    )


CONSTANTS = st.one_of(
    st.text(max_size=4).map(lambda text: tree.Constant("STRING", text)),
    st.integers().map(lambda number: tree.Constant("INTEGER", str(number))),
    st.uuids().map(lambda uuid: tree.Constant("UUID", str(uuid))),
)


@given(NAMES, st.recursive(CONSTANTS, containers, max_leaves=5))
def test_a_where_clause_round_trips(column, value):
    where = tree.Where([tree.Relation("column", [column], "=", value)])
    assert parse_where(to_cql(where)) == where


@given(st.text())
def test_quoted_text_stays_text(text):
    assume(text not in ("true", "false"))  # Cassandra prints these two names bare.
    assert parse_term(quote_string(text)) == tree.Constant("STRING", text)
    assert parse_where(f"{quote_if_needed(text)} = 1").relations[0].columns == [text]
