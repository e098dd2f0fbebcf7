import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ringlet.textfile import UnreadableFile, decode_text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
@example("€a")
def test_unicode_needs_no_name(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert decode_text(f"-- {text}".encode(encoding), "script") == f"-- {text}"


def test_nothing_is_empty_text():
    assert decode_text(b"", "script") == ""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Dvořák", "cp1250"), ("Москва", "cp1251"), ("Ação", "cp1252"), ("東京都", "cp932"), ("서울특별시", "cp949")],
)
def test_a_code_page_is_never_guessed(text, encoding):
    data = f"k,v\n1,{text}\n".encode(encoding)
    with pytest.raises(UnreadableFile, match=r"rows, line 2: This is not utf-8 text .* name its encoding"):
        decode_text(data, "rows")
    assert decode_text(data, "rows", encoding) == f"k,v\n1,{text}\n"


@pytest.mark.parametrize("sound", ["\ufeffk,v\n\n", "1,Zoë\n2,café\n"])
def test_one_bad_byte_is_found(sound):
    with pytest.raises(UnreadableFile, match="line 3: This is not utf-8 text"):
        decode_text(sound.encode() + b"\xe9\n", "rows")
