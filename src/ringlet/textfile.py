"""Users' files as text.

Only the Unicode encodings show in a file's first bytes. A code page has to be named, since the same bytes are
`Dvořák` in Windows-1250 and `Dvoøák` in Windows-1252.
"""

import os

# The rule that tells UTF-8, UTF-16 and UTF-32 apart is JSON's, but fits any text with a byte order mark or ASCII first.
from json import detect_encoding

from ringlet.errors import RingletError

__all__ = ["UnreadableFile", "decode_text", "detect_encoding", "read_text", "wrong_encoding"]


class UnreadableFile(RingletError):
    """A file is missing, out of reach, or not text."""


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """The file's text with no byte order mark and with `\\n` line ends."""
    try:
        with open(path, "rb") as file:
            return decode_text(file.read(), os.fspath(path), encoding)
    except (OSError, ValueError) as error:
        raise UnreadableFile(f"Cannot read {os.fspath(path)}: {getattr(error, 'strerror', error)}") from None


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """As `read_text`, for bytes already read. `name` says in an error where they came from."""
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UnreadableFile(f"Cannot read {name}, line {line}: {wrong_encoding(encoding, error)}") from None
    except (LookupError, UnicodeError) as error:
        raise UnreadableFile(f"Cannot read {name}: {error}") from None


def wrong_encoding(encoding: str, error: UnicodeError) -> str:
    return (
        f"This is not {encoding.removesuffix('-sig')} text ({getattr(error, 'reason', error)}). Save the file as "
        "UTF-8, or name its encoding, such as cp1252 for Windows in Western Europe and the Americas"
    )
