import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ringlet.textfile import UnreadableFile, decode_text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
@example("€a")
@example("'<meta charset=windows-1252>é'")
def test_unicode_is_never_taken_for_a_code_page(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert decode_text(f"-- {text}".encode(encoding), "script") == f"-- {text}"


def test_nothing_is_empty_text():
    assert decode_text(b"", "script") == ""


def test_bytes_that_are_not_text():
    with pytest.raises(UnreadableFile, match="Cannot read script"):
        decode_text(b"\x81\x8d\x90", "script")
