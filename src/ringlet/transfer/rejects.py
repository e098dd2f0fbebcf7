"""The rows that COPY FROM could not load, kept as they were so that they can be mended and loaded in their turn."""

import itertools
import os
from collections.abc import Sequence
from typing import TextIO

from ringlet.transfer.errors import file_error


class Rejects:
    """No file is made before there is a row for it, and none is overwritten."""

    def __init__(self, path: str, inputs: Sequence[str]) -> None:
        self._path = path
        self._is_input = os.path.realpath(path) in map(os.path.realpath, inputs)
        #: Rows that stood under different headers cannot share a file.
        self._files: dict[str, TextIO] = {}

    @property
    def paths(self) -> list[str]:
        return [file.name for file in self._files.values()]

    def add(self, header: str, raw: str) -> None:
        try:
            if header not in self._files:
                self._files[header] = open(self._free_path(), "a", encoding="utf-8", newline="")  # noqa: SIM115
                self._files[header].write(header)
            self._files[header].write(raw if raw.endswith(("\n", "\r")) else raw + "\n")
            self._files[header].flush()
        except (OSError, ValueError) as error:
            raise file_error("keep rejected rows in", self._path, error) from None

    def close(self) -> None:
        for file in self._files.values():
            try:
                file.close()
            except OSError:
                continue  # Each row was flushed, and any failure reported then.

    def _free_path(self) -> str:
        if not os.path.isfile(self._path):
            return self._path
        stem, extension = os.path.splitext(self._path)
        spare = next(path for n in itertools.count(1) if not os.path.lexists(path := f"{stem}.{n}{extension}"))
        if self._is_input or self._files:
            return spare
        os.rename(self._path, spare)
        return self._path
