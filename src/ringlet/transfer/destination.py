"""The files of a COPY TO. Each is written under another name, and takes its own only when all are complete."""

import contextlib
import os
import secrets
import shutil
from typing import Self, TextIO

from ringlet.transfer.errors import CopyError, file_error


class Destination:
    def __init__(self, path: str, encoding: str) -> None:
        self._path = path
        self._encoding = encoding
        self._file: TextIO | None = None
        #: The temporary and the final name of each regular file.
        self._renames: list[tuple[str, str]] = []
        self.count = 0

    @property
    def next_path(self) -> str:
        return f"{self._path}.{self.count}" if self.count else self._path

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        try:
            if error is None:
                self._close()
                for temporary, path in self._renames:
                    os.replace(temporary, path)
        except OSError as failure:
            error = failure
        finally:
            self._discard()
        if isinstance(error, UnicodeEncodeError):
            character = ascii(error.object[error.start])
            raise CopyError(f"Cannot write to {self._path}: {self._encoding} has no character {character}") from None
        if isinstance(error, OSError):
            raise file_error("write to", self._path, error) from None

    def start_file(self) -> None:
        self._close()
        path = self.next_path
        if "\0" in path:
            raise CopyError("A file's name cannot hold a NUL")
        self.count += 1
        if os.path.exists(path) and not os.path.isfile(path):
            # A pipe or a device must not be replaced.
            self._file = open(path, "w", encoding=self._encoding, newline="")  # noqa: SIM115
            return
        path = os.path.realpath(path)
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise CopyError(f"Cannot write to {path}: It is read-only")
        temporary = os.path.join(os.path.dirname(path), f".ringlet-{secrets.token_hex(6)}.part")
        self._file = open(temporary, "x", encoding=self._encoding, newline="")  # noqa: SIM115
        self._renames.append((temporary, path))
        if os.path.exists(path):
            shutil.copymode(path, temporary)

    def write(self, text: str) -> None:
        assert self._file is not None
        self._file.write(text)

    def _close(self) -> None:
        if self._file is not None:
            self._file.flush()
            if self._renames and self._file.name == self._renames[-1][0]:
                os.fsync(self._file.fileno())
            self._file.close()
            self._file = None

    def _discard(self) -> None:
        if self._file is not None:
            with contextlib.suppress(OSError):
                self._file.close()
        for temporary, _ in self._renames:
            with contextlib.suppress(OSError):
                os.remove(temporary)
