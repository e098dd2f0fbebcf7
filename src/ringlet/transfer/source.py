"""Where COPY FROM reads. A file is looked through before any of it is loaded, so a stream is first kept on disk."""

import contextlib
import glob
import io
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from typing import IO, Final

from ringlet.textfile import detect_encoding, wrong_encoding
from ringlet.transfer.errors import CopyError, file_error

#: In characters. Cassandra refuses a write above 16 MiB, which is twice that in hexadecimal.
MAX_RECORD: Final = 64 * 1024 * 1024
_BLOCK: Final = 64 * 1024


class Source:
    """Text that can be read more than once."""

    def __init__(self, name: str, file: IO[bytes], encoding: str | None, first_line: int = 1) -> None:
        """`first_line` is for data that lies within a script."""
        self.name = name
        self.first_line = first_line
        self._file = file
        self.size = file.seek(0, os.SEEK_END)
        file.seek(0)
        self._encoding = encoding or detect_encoding(file.read(4))

    @property
    def position(self) -> int:
        return self._file.tell()

    @contextlib.contextmanager
    def text(self) -> Iterator[io.TextIOWrapper]:
        """From the start, with line ends as they are."""
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding, newline="")
        try:
            if text.read(1) != "\ufeff":
                text.seek(0)
            yield text
        except UnicodeError as error:
            raise self._undecodable(error) from None
        finally:
            text.detach()

    def blocks(self) -> Iterator[str]:
        """The whole text, cut at line ends. Going through it shows that all of it can be read."""
        with self.text() as text:
            while block := text.read(_BLOCK):
                rest = text.readline(MAX_RECORD)
                if len(rest) == MAX_RECORD:
                    raise CopyError(f"{self.name} has a line of more than {MAX_RECORD:,} characters")
                yield block + rest

    def _undecodable(self, error: UnicodeError) -> CopyError:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding, "replace")
        try:
            line = next((number for number, line in enumerate(text, self.first_line) if "\ufffd" in line), 1)
        except UnicodeError:
            line = 1
        finally:
            text.detach()
        return CopyError(f"{self.name}:{line}: {wrong_encoding(self._encoding, error)}")


def find_files(patterns: Sequence[str]) -> list[str]:
    """As in cqlsh, one string may hold several names or patterns, with commas between."""
    paths: list[str] = []
    for given in patterns:
        for pattern in [given] if os.path.exists(os.path.expanduser(given)) else given.split(","):
            pattern = os.path.expanduser(pattern if pattern is given else pattern.strip())
            found = [pattern] if os.path.exists(pattern) else "\0" not in pattern and sorted(glob.glob(pattern))
            if not found:
                raise CopyError(f"Cannot read {pattern}: No such file")
            paths += found
    # A counter would be added to twice.
    return list({os.path.realpath(path): path for path in paths}.values())


@contextlib.contextmanager
def open_file(path: str, encoding: str | None) -> Iterator[Source]:
    try:
        with open(path, "rb") as file:
            if file.seekable():
                yield Source(path, file, encoding)
            else:
                with open_stream(path, file, encoding) as source:
                    yield source
    except OSError as error:
        raise file_error("read", path, error) from None


@contextlib.contextmanager
def open_stream(name: str, stream: IO[bytes], encoding: str | None, first_line: int = 1) -> Iterator[Source]:
    """A last line of `\\.`, which ends the data in cqlsh, is left out."""
    try:
        with tempfile.TemporaryFile() as file:
            shutil.copyfileobj(stream, file)
            start = file.seek(max(file.tell() - 5, 0))
            if end := re.search(rb"(?<=\n)\\\.\r?\n?\Z", file.read()):
                file.truncate(start + end.start())
            yield Source(name, file, encoding, first_line)
    except OSError as error:
        raise file_error("read", name, error) from None
