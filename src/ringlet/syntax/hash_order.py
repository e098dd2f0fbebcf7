"""The order in which a Java `HashMap` gives back its keys. Cassandra lists names, and finds fault with them, in it."""

from collections.abc import Callable, Iterable


def name_order(names: Iterable[str]) -> list[str]:
    """Names of columns or fields, which hash as a `ByteBuffer` does: signed bytes, the last one first."""
    return _by_bucket(list(names), 16, lambda name: _buffer_hash(name.encode(errors="replace")))


def pair_bucket(name: str, key: bytes | None) -> int:
    """The place of a column, or of one of its elements, among at most 12 of them."""
    return _spread(_hash(1, [_buffer_hash(name.encode()), 0 if key is None else _buffer_hash(key)])) % 16


def option_order(names: Iterable[str], copied: int = 0) -> list[str]:
    """Names that hash as a `String` does. A map made as a copy of `copied` entries starts with fewer buckets."""
    buckets = 1 << int(copied / 0.75).bit_length() if copied else 16
    return _by_bucket(list(names), buckets, lambda name: _hash(0, map(ord, name)))


def _by_bucket(names: list[str], buckets: int, hash_of: Callable[[str], int]) -> list[str]:
    while len(names) > buckets * 0.75:
        buckets *= 2
    return sorted(names, key=lambda name: _spread(hash_of(name)) % buckets)


def _buffer_hash(data: bytes) -> int:
    return _hash(1, memoryview(data[::-1]).cast("b"))


def _hash(code: int, units: Iterable[int]) -> int:
    for unit in units:
        code = (31 * code + unit) & 0xFFFFFFFF
    return code


def _spread(code: int) -> int:
    return code ^ code >> 16
