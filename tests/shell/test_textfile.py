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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Москва", "cp1251"), ("Αθήνα", "cp1253"), ("東京都 こんにちは", "cp932"), ("서울특별시", "cp949")],
)
def test_another_script_is_not_taken_for_windows_1252(text, encoding):
    data = f"k,v\n1,{text}\n".encode(encoding)
    with pytest.raises(UnreadableFile, match="name its encoding"):
        decode_text(data, "rows")
    assert text in decode_text(data, "rows", encoding)


def test_a_latin_code_page_is_never_guessed_silently(caplog):
    assert decode_text("Dvořák".encode("cp1250"), "rows") == "Dvoøák"
    assert "rows is not UTF-8, and is read as Windows-1252" in caplog.text
    assert "which gives 'Dvoøák'" in caplog.text


@pytest.mark.parametrize("text", ["½", "©2024 ®", "±0.5", "„Gruß“", "Ação"])
def test_signs_are_not_taken_for_another_script(text):
    assert decode_text(f"k,v\n1,{text}\n".encode("cp1252"), "rows") == f"k,v\n1,{text}\n"


@pytest.mark.parametrize("sound", ["\ufeffk,v\n", "1,Zoë\n2,café\n"])
def test_one_bad_byte_does_not_garble_utf_8(sound):
    with pytest.raises(UnreadableFile, match=r"as utf_8: .* byte 0xe9"):
        decode_text(sound.encode() + b"3,caf\xe9\n", "rows")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_named(encoding):
    with pytest.raises(UnreadableFile, match=f"looks like {encoding}"):
        decode_text("USE ks;".encode(encoding), "script")
    assert decode_text("USE ks;".encode(encoding), "script", encoding) == "USE ks;"
