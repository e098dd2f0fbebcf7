"""A deleted range in CQL's terms.

Only the keys of its ends are stored, and types make keys but do not read them. So values are guessed from the
bytes, and a guess counts only if the type makes the same key of it. Where none does, the bytes are shown.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from ringlet.advice.text import equalities, literal, names
from ringlet.errors import CqlError
from ringlet.kv.store import successor
from ringlet.rows.keys import FIRST_ROW, PAST_ROWS, clustering_key, column_key
from ringlet.schema.model import Column
from ringlet.types.scalar import inverted

_PADDING: Final = 16


def describe_range(columns: Sequence[Column], start: bytes, end: bytes) -> str:
    values = _read(columns, start)
    if values and clustering_key(columns, values) == start and successor(start) == end:
        return equalities(columns, values)
    first = "the start" if start == FIRST_ROW else _bound(columns, start, is_start=True)
    last = "the end" if end == PAST_ROWS else _bound(columns, end, is_start=False)
    return f"from {first} to {last}"


def _bound(columns: Sequence[Column], key: bytes, is_start: bool) -> str:
    """A bound lies just before the rows that start with some values, or just after them."""
    readings = []
    for is_after, stem in ((False, key), (True, key[:-1]), (True, _before(key))):
        values = _read(columns, stem)
        prefix = clustering_key(columns, values)
        if values and key in ((successor(prefix), prefix + b"\0") if is_after else (prefix,)):
            literals = ", ".join(literal(column.type, value) for column, value in zip(columns, values, strict=False))
            named = names(columns[: len(values)])
            text = f"{named} = {literals}" if len(values) == 1 else f"({named}) = ({literals})"
            readings.append(text if is_after != is_start else f"just {'after' if is_start else 'before'} {text}")
    # After 5 is also before 6. The rounder value is more likely the one that was written.
    return min(readings, key=lambda text: len(text.rpartition(" = ")[2].replace("0", "")), default=f"key 0x{key.hex()}")


def _before(key: bytes) -> bytes:
    return key[:-1] + bytes([(key[-1] - 1) % 256]) + b"\xff" * _PADDING


def _read(columns: Sequence[Column], key: bytes) -> list[bytes]:
    """As many values as can be made out."""
    values = []
    rest = key[len(FIRST_ROW) :]
    for column in columns:
        guesses = _guesses(inverted(rest) if column.descending else rest) if rest else ()
        value = next((guess for guess in guesses if _fits(column, guess, rest)), None)
        if value is None:
            break
        values.append(value)
        rest = rest[len(column_key(column, value)) :]
    return values


def _fits(column: Column, value: bytes, key: bytes) -> bool:
    try:
        return key.startswith(column_key(column, column.type.validated(value)))
    except CqlError:
        return False


def _guesses(key: bytes) -> Iterator[bytes]:
    yield key.partition(b"\0\0")[0].replace(b"\0\xff", b"\0")  # text, blob, inet
    body = key[1:].ljust(2 * _PADDING, b"\0")
    for size in (1, 2, 4, 8):  # numbers, times and booleans
        yield from (bytes([body[0] ^ 0x80]) + body[1:size], body[:size], inverted(body[:size]))
    yield body[4 : 4 + abs(int.from_bytes(body[:4]) - 2**31)]  # varint
    for uuid in (body[:16], body[1:17]):
        time_first = uuid[4:8] + uuid[2:4] + uuid[:2]
        yield from (uuid, time_first + uuid[8:], time_first + bytes(byte ^ 0x80 for byte in uuid[8:]))
