import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringlet.errors import SyntaxException
from ringlet.syntax.lexer import tokenize
from ringlet.syntax.literals import lift

UUID = "12345678-1234-1234-1234-123456789e12"


def test_every_kind_is_lifted():
    assert lift(f"INSERT INTO t1 (\"a 1 \") VALUES ('it''s?', -1, 1e3, {UUID}, 0xE, True, {{1:2.}}, 1h, null)") == (
        'INSERT INTO t1 ("a 1 ") VALUES (?, ?, ?, ?, ?, ?, {?:?}, 1h, null)',
        [
            ("STRING", "it's?"),
            ("INTEGER", "-1"),
            ("FLOAT", "1e3"),
            ("UUID", UUID),
            ("HEX", "0xE"),
            ("BOOLEAN", "True"),
            ("INTEGER", "1"),
            ("FLOAT", "2."),
        ],
    )


@pytest.mark.parametrize(
    "value", ["?", ":a", ": a", "$$a$$", "1 -- a\n", "/* 1 */ 1", "P0001-02-03T04:05:06", "'a", "1e999"]
)
def test_unsure_text_is_left_alone(value):
    assert lift(f"SELECT * FROM t WHERE k = {value}") is None


def test_schema_statements_are_left_alone():
    assert lift("ALTER TABLE t WITH comment = 'a'") is None


def tokens(text):
    try:
        keys, values, _ = tokenize(text)
    except SyntaxException:
        return None
    return list(zip(keys, values, strict=True))


LITERALS = ["1", "-2", "1.5", "3e4", "12345678", "0xa", "true", "'a'", "''", UUID, "1h", "P1D", "nan", '"a 1"']
FRAGMENTS = st.sampled_from(LITERALS) | st.sampled_from(" ,()[]{}:=") | st.sampled_from([*"'\"-+.*/$?aen\n\f", ".."])


@settings(max_examples=500)
@given(st.lists(FRAGMENTS, max_size=10))
def test_the_template_and_literals_are_the_lexers_tokens(fragments):
    text = "SELECT " + "".join(fragments)
    if (lifted := lift(text)) is None:
        return
    template, literals = lifted
    restored = tokens(template)
    if restored is not None:
        restored = [literals.pop(0) if key == "?" else (key, value) for key, value in restored]
        assert not literals
    assert restored == tokens(text)
