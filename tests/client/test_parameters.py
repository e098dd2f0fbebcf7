import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringlet import InvalidRequest
from ringlet.client.parameters import interpolate
from ringlet.syntax import parse


@given(st.text(st.sampled_from("'\"%s;-/*$\\\n a")))
def test_text_stays_text(text):
    statement = parse(interpolate("INSERT INTO t (a, b) VALUES (%s, %s)", [text, 1]))
    assert [term.text for term in statement.values] == [text, "1"]


@pytest.mark.parametrize(
    ("template", "parameters", "filled"),
    [
        ("a = 5-%s AND b = 1", [-1], "a = 5- -1 AND b = 1"),
        ("a = %s%s", ["x", "y"], "a = 'x' 'y'"),
        ("a LIKE 'x%%' AND b = %s %% 2", [1], "a LIKE 'x%' AND b = 1 % 2"),
        ("a = '100%' AND b = %s -- it's", [None], "a = '100%' AND b = NULL -- it's"),
        ("a = %(x)s AND b = %(x)s", {"x": 1, "spare": 2}, "a = 1 AND b = 1"),
    ],
)
def test_filling(template, parameters, filled):
    assert interpolate(template, parameters).lower() == filled.lower()


@pytest.mark.parametrize(
    ("template", "parameters", "message"),
    [
        ("a = '%s'", ["x"], "inside quotes"),
        ("a = $$%s$$", ["x"], "inside quotes"),
        ("a = 1 /* %s */", ["x"], "inside quotes"),
        ("a = %s", [1, 2], "1 %s but 2"),
        ("a = ?", [1], "prepared statement"),
        ("a = %s", {"a": 1}, "tuple or a list"),
        ("a = %(a)s", [1], "from a dict"),
        ("a = %(a)s", {"b": 1}, "No value"),
        ("a = %s", "x", "not str"),
        ("a = %s", [object()], "object"),
    ],
)
def test_refusals(template, parameters, message):
    with pytest.raises(InvalidRequest, match=message):
        interpolate(template, parameters)
