"""Users' files as text, in whatever encoding their editor chose."""

import os

from ringlet.errors import RingletError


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
        text = data.decode(encoding) if encoding else _detect(data, name)
    except (LookupError, UnicodeError) as error:
        raise UnreadableFile(f"Cannot read {name} as {encoding}: {error}") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def _detect(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Other code pages cannot be told from Windows-1252 in a script with a few accents; they need `encoding`.
    # The threshold is lifted because CQL is dense with punctuation, which the library counts as noise.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=10.0).best()
    if match is None:
        raise UnreadableFile(f"Cannot read {name}: it is not UTF-8, UTF-16 or Windows-1252 text; name its encoding")
    return str(match)
