"""Keys whose byte order is CQL order.

    key        := storage id (4) | area (1) | partition | clustering
    partition  := token + 2^63 (8) | length (2) | partition key
    clustering := 00 for the static row, or 01 and each column's `CqlType.key`, inverted if descending

No column's key is a prefix of another, so a slice is one range of keys and a full scan comes out in
token order. A table has four areas, all addressed by the same partition and clustering:

    0  rows that may have something live     2  partition and range deletions (`shadow`)
    1  graves: rows of nothing but deletions   3  the elements of large collections (`spill`)

Storage ids below 256 are not tables: 0 holds the engine's own entries, 1 the agenda of purges.
These bytes reach disk: changing them needs a new format version.
"""

import struct
from collections.abc import Sequence
from typing import Final

from ringlet.schema.model import Column
from ringlet.types.token import token

ROWS: Final = 0
GRAVES: Final = 1
DELETIONS: Final = 2
ELEMENTS: Final = 3
#: The length of storage id and area together.
AREA_LENGTH: Final = 5

STATIC: Final = b"\x00"
FIRST_ROW: Final = b"\x01"
PAST_ROWS: Final = b"\x02"

#: Clusterings from the first up to but not including the second.
Slice = tuple[bytes, bytes]
ALL_ROWS: Final[Slice] = (FIRST_ROW, PAST_ROWS)

_TOKEN_OFFSET: Final = 2**63
_INVERTED: Final = bytes(range(255, -1, -1))
_pack_partition: Final = struct.Struct(">QH").pack


def storage_prefix(storage_id: int) -> bytes:
    return storage_id.to_bytes(4, "big")


def area_prefix(storage_id: int, area: int) -> bytes:
    return storage_prefix(storage_id) + bytes((area,))


def partition_prefix(area: bytes, partition_key: bytes) -> bytes:
    """How the keys of a partition start."""
    return area + _pack_partition(token(partition_key) + _TOKEN_OFFSET, len(partition_key)) + partition_key


def token_prefix(area: bytes, value: int) -> bytes:
    """How the keys of all partitions with a token start."""
    return area + (value + _TOKEN_OFFSET).to_bytes(8, "big")


def token_in(key: bytes) -> int:
    """Of a key, or of as much of its start as there is."""
    return int.from_bytes(key[AREA_LENGTH : AREA_LENGTH + 8].ljust(8, b"\0"), "big") - _TOKEN_OFFSET


def partition_of(key: bytes) -> bytes:
    """The `partition_prefix` in a key."""
    return key[: 15 + (key[13] << 8) + key[14]]


def partition_key_of(key: bytes) -> bytes:
    return partition_of(key)[15:]


def column_key(column: Column, value: bytes) -> bytes:
    key = column.type.key(value)
    return key.translate(_INVERTED) if column.descending else key


def clustering_key(columns: Sequence[Column], values: Sequence[bytes]) -> bytes:
    """The clustering of a row, or how it starts for all rows that have these first values."""
    key = FIRST_ROW
    for index, value in enumerate(values):
        key += column_key(columns[index], value)
    return key
