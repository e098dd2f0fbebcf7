"""Proof that no write has gone missing.

RocksDB checks what it reads, but takes a log or a manifest that ends early for one that a crash cut short, and opens
without the rest. So writes are numbered, and each replaces its predecessor's mark with its own:

    FF FF FF FF FF "write" | number (8)  ->  nothing

Mark 0 stays. A whole store therefore holds exactly mark 0 and the latest, and a write lost from the middle leaves a
third behind. Writes lost from the end show against the file `synced`:

    number (8) | its CRC-32 (4)

That file is written after each sync and is never synced itself, so it may lag, but it never runs ahead.
"""

import contextlib
import os
import zlib
from typing import Final

MARKS: Final = b"\xff\xff\xff\xff\xffwrite"


def mark(number: int) -> bytes:
    return MARKS + number.to_bytes(8, "big")


def latest_write(marks: list[bytes], synced: int) -> int:
    """Raises `ValueError` unless the marks show every write up to number `synced`."""
    numbers = [int.from_bytes(key[len(MARKS) :], "big") for key in marks]
    if len(numbers) != 2 or numbers[0] != 0:
        raise ValueError("it is damaged: some of its earlier writes are missing")
    if numbers[1] < synced:
        raise ValueError(f"it is damaged: it ends at write {numbers[1]}, and {synced} were acknowledged")
    return numbers[1]


class SyncedFile:
    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)

    def read(self) -> int:
        """0 if the file is new or damaged."""
        os.lseek(self._descriptor, 0, os.SEEK_SET)
        content = os.read(self._descriptor, 12)
        number = int.from_bytes(content[:8], "big")
        return number if content == _checked(number) else 0

    def write(self, number: int) -> None:
        with contextlib.suppress(OSError):  # it may lag
            os.lseek(self._descriptor, 0, os.SEEK_SET)
            os.write(self._descriptor, _checked(number))

    def close(self) -> None:
        os.close(self._descriptor)


def _checked(number: int) -> bytes:
    encoded = number.to_bytes(8, "big")
    return encoded + zlib.crc32(encoded).to_bytes(4, "big")
