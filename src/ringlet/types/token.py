"""Partition keys and their Murmur3 tokens.

    key of one column := its value
    key of several    := (size (2 bytes), value, 00)*

Cassandra's Murmur3 differs from the standard one in the tail, the bytes after the last whole block of 16: it takes
them as signed, so each byte of 0x80 or more inverts all later bytes of its 64-bit word. Where that stays within the
tail, `mmh3` can hash the inverted bytes; where it spills past the end, the last steps are done here.
"""

from collections.abc import Sequence
from typing import Final

from mmh3 import mmh3_x64_128_stupledigest as _signed_hash
from mmh3 import mmh3_x64_128_utupledigest as _unsigned_hash

from ringlet.errors import InvalidRequest

MIN_TOKEN: Final = -(2**63)
MAX_TOKEN: Final = 2**63 - 1

_MASK: Final = 2**64 - 1
_C1: Final = 0x87C37B91114253D5
_C2: Final = 0x4CF5AD432745937F
_MIX1: Final = 0xFF51AFD7ED558CCD
_MIX2: Final = 0xC4CEB9FE1A85EC53
_UNMIX1: Final = pow(_MIX1, -1, 2**64)
_UNMIX2: Final = pow(_MIX2, -1, 2**64)

#: Multiplying a word's top bits by this sums them into the later bytes, whose lowest bits then tell which to invert.
_RUNNING_SUM: Final = 0x0101010101010100
_LOW_BITS: Final = 0x0101010101010101


def token(partition_key: bytes) -> int:
    """The empty key has the lowest token, which no other key has."""
    size = len(partition_key)
    tail = partition_key[size & ~15 :]
    result = _signed_hash(partition_key)[0] if tail.isascii() else _hash_with_signed_tail(partition_key, tail)
    if result == MIN_TOKEN:
        return MAX_TOKEN
    return result if size else MIN_TOKEN


def _hash_with_signed_tail(key: bytes, tail: bytes) -> int:
    size = len(key)
    low = int.from_bytes(tail[:8], "little")
    low ^= ((low >> 7 & _LOW_BITS) * _RUNNING_SUM & _LOW_BITS) * 0xFF
    if size <= 8:
        # With no block, the seed is only XORed with the size, so it can make up for hashing the whole word.
        return _signed_hash(low.to_bytes(8, "little"), size ^ 8)[0]
    high = 0
    if len(tail) > 8:
        high = int.from_bytes(tail[8:], "little")
        high ^= ((high >> 7 & _LOW_BITS) * _RUNNING_SUM & _LOW_BITS) * 0xFF
    words = high << 64 | low
    if not words >> 8 * len(tail):
        return _signed_hash(key[: size & ~15] + words.to_bytes(len(tail), "little"))[0]

    first, second = _state_after(key[: size & ~15]) if size > 15 else (0, 0)
    if high:
        high = high * _C2 & _MASK
        second ^= (high << 33 | high >> 31) * _C1 & _MASK
    low = low * _C1 & _MASK
    first ^= (low << 31 | low >> 33) * _C2 & _MASK

    second ^= size
    first = (first ^ size) + second & _MASK
    second = second + first & _MASK
    first = (first ^ first >> 33) * _MIX1 & _MASK
    first = (first ^ first >> 33) * _MIX2 & _MASK
    second = (second ^ second >> 33) * _MIX1 & _MASK
    second = (second ^ second >> 33) * _MIX2 & _MASK
    return ((first ^ first >> 33) + (second ^ second >> 33) - MIN_TOKEN & _MASK) + MIN_TOKEN


def _state_after(blocks: bytes) -> tuple[int, int]:
    """Hashes whole blocks, and undoes the hash's last steps."""
    first, second = _unsigned_hash(blocks)
    second = second - first & _MASK
    first, second = _unmix(first - second & _MASK), _unmix(second)
    second = second - first & _MASK
    return (first - second & _MASK) ^ len(blocks), second ^ len(blocks)


def _unmix(word: int) -> int:
    word = (word ^ word >> 33) * _UNMIX2 & _MASK
    word = (word ^ word >> 33) * _UNMIX1 & _MASK
    return word ^ word >> 33


def join_partition_key(components: Sequence[bytes]) -> bytes:
    if len(components) == 1:
        return components[0]
    try:
        return b"".join([len(component).to_bytes(2) + component + b"\x00" for component in components])
    except OverflowError:
        longest = max(map(len, components))
        raise InvalidRequest(f"Key length of {longest} is longer than maximum of 65535") from None
