import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringlet.syntax.splitter import Piece, split_statements

STATEMENTS = [
    "USE a;",
    "SELECT ';', 'it''s;', \";\", $$;'$$, 4/2 - 1 -- ;'\n /* ;' */ // ;\n FROM t;",
    "begin batch DELETE FROM t WHERE k = 'apply batch'; DELETE FROM t WHERE k = 1; APPLY /* ; */ BATCH ;",
    "BEGIN BATCH APPLY BATCH;",
    "beginner;",
]
GAPS = ["", " ", "\n", "\r\n\t", ";", "-- it's;\n", "/* ;\n' */"]


@given(st.lists(st.tuples(st.sampled_from(STATEMENTS), st.sampled_from(GAPS))))
def test_statements_come_back_with_their_positions(parts):
    script, expected = "", []
    for statement, gap in parts:
        script += gap
        lines = script.split("\n")
        expected.append(Piece(statement, len(lines), len(lines[-1]), True))
        script += statement
    assert list(split_statements(script + " -- done")) == expected


@pytest.mark.parametrize("rest", ["USE b", "USE ';", 'USE ";', "USE $$;", "USE b /* ;", "/* ;", "BEGIN BATCH a; b;"])
def test_the_last_piece_may_be_unfinished(rest):
    assert list(split_statements(f"USE a; {rest}")) == [Piece("USE a;", 1, 0, True), Piece(rest, 1, 7, False)]
