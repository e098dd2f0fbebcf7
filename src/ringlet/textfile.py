"""Users' files as text, in whatever encoding their editor chose."""

import os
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
    try:
        text = data.decode(encoding or detect_encoding(data, name))
    except (LookupError, UnicodeError) as error:
        raise UnreadableFile(f"Cannot read {name} as {encoding}: {error}") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def detect_encoding(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # The threshold is lifted because CQL is dense with punctuation, which the library counts as noise. For the same
    # reason its ranking is not used: it often puts Windows-1252 above valid UTF-8 that holds symbols.
    matches = from_bytes(data, cp_isolation=_DETECTED + _OTHER_SCRIPTS, threshold=10.0, preemptive_behaviour=False)
    noise = {encoding: match.chaos for match in matches for encoding in match.could_be_from_charset}
    encoding = next((encoding for encoding in _DETECTED if encoding in noise), None)
    if encoding is None or (encoding == "cp1252" and noise[encoding] > min(noise.values())):
        raise UnreadableFile(f"Cannot read {name}: it is not UTF-8, UTF-16 or Windows-1252 text; name its encoding")
    if encoding == "cp1252":
        import logging

        # Nothing in a file tells this from another Latin code page, such as Windows-1250.
        logging.getLogger("ringlet").warning(
            "%s is not UTF-8, and is read as Windows-1252. If that is wrong, name its encoding.", name
        )
    return encoding
