"""Users' files as text, in whatever encoding their editor chose."""

import codecs
import os
import re
from typing import Final

from ringlet.errors import RingletError

#: In order of preference.
_DETECTED: Final = ["utf_8", "utf_32", "utf_16", "cp1252"]
#: Code pages of other scripts. The library can tell their text from Windows-1252, but not reliably from each other.
_OTHER_SCRIPTS: Final = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]


class UnreadableFile(RingletError):
    """A file is missing, out of reach, or not text."""


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """The file's text with no byte order mark and with `\\n` line ends. `encoding` overrules the detection."""
    try:
        with open(path, "rb") as file:
            return decode_text(file.read(), os.fspath(path), encoding)
    except (OSError, ValueError) as error:
        raise UnreadableFile(f"Cannot read {os.fspath(path)}: {getattr(error, 'strerror', error)}") from None


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """As `read_text`, for bytes already read. `name` says in an error where they came from."""
    encoding = encoding or detect_encoding(data, name)
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError) as error:
        raise UnreadableFile(f"Cannot read {name} as {encoding}: {error}; mend it, or name its encoding") from None
    if wide := unmarked_utf_16(text):
        raise UnreadableFile(f"Cannot read {name}: it looks like {wide} with no byte order mark; name its encoding")
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def unmarked_utf_16(text: str) -> str | None:
    """The encoding that the text should have been read in, if every other character at its start is a NUL."""
    if not re.match(r"(?:[^\0]\0){4}|(?:\0[^\0]){4}", text):
        return None
    return "utf-16-be" if text[0] == "\0" else "utf-16-le"


def detect_encoding(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # The threshold is lifted because CQL is dense with punctuation, which the library counts as noise. For the same
    # reason its ranking is not used: it often puts Windows-1252 above valid UTF-8 that holds symbols.
    matches = from_bytes(data, cp_isolation=_DETECTED + _OTHER_SCRIPTS, threshold=10.0, preemptive_behaviour=False)
    noise = {encoding: match.chaos for match in matches for encoding in match.could_be_from_charset}
    encoding = next((encoding for encoding in _DETECTED if encoding in noise), None)
    if encoding in ("cp1252", None) and _is_meant_as_utf_8(data):
        return "utf_8"  # Decoding then says where the fault is.
    # The library counts a lone sign such as ± as noise too, but another script's letters come in words.
    is_other_script = noise.get("cp1252", 0) > min(noise.values(), default=0) and re.search(rb"[\x80-\xff]{3}", data)
    if encoding is None or (encoding == "cp1252" and is_other_script):
        raise UnreadableFile(f"Cannot read {name}: it is not UTF-8, UTF-16 or Windows-1252 text; name its encoding")
    if encoding == "cp1252":
        _warn_of_guess(data, name)
    return encoding


def _is_meant_as_utf_8(data: bytes) -> bool:
    """For one bad byte, as in a file that was cut or joined, a code page would garble all the sound characters."""
    text = data.decode("utf_8", "replace")
    not_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return data.startswith(codecs.BOM_UTF8) or not_ascii > 2 * text.count("\ufffd")


def _warn_of_guess(data: bytes, name: str) -> None:
    """Nothing in a file tells Windows-1252 from another Latin code page. Its reader can, when shown a piece."""
    import logging

    piece = re.search(rb"[^\r\n]{0,15}[\x80-\xff][^\r\n]{0,15}", data)
    logging.getLogger("ringlet").warning(
        "%s is not UTF-8, and is read as Windows-1252, which gives %r. If that is wrong, name its encoding.",
        name,
        piece and piece[0].decode("cp1252", "replace"),
    )
