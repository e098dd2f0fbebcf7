"""Large collections keep each element under a key of its own, so that adding one does not rewrite the rest.

row's partition and clustering | slot (2) | path  ->  [cell, name]
"""

from collections.abc import Iterable
from typing import Final

import msgspec

from ringlet.kv.journal import Journal
from ringlet.kv.store import successor
from ringlet.rows.cells import VALUE
from ringlet.rows.codec import encode
from ringlet.rows.keys import AREA_LENGTH, ELEMENTS, area_prefix
from ringlet.rows.row import Collection, Element

_INLINE_COUNT: Final = 64
_INLINE_BYTES: Final = 32 * 1024
_EVERYTHING: Final = 2**31
_decode_element: Final = msgspec.msgpack.Decoder(Element).decode


def is_large(collection: Collection) -> bool:
    if len(collection.elements) > _INLINE_COUNT:
        return True
    size = 0
    for cell, name in collection.elements.values():
        size += len(cell[VALUE]) + len(name)
    return size > _INLINE_BYTES


class Spill:
    def __init__(self, journal: Journal, storage_id: int) -> None:
        self._journal = journal
        self._area = area_prefix(storage_id, ELEMENTS)

    def fetch(self, key: bytes, slot: int, paths: Iterable[bytes]) -> dict[bytes, Element]:
        prefix = self._prefix(key, slot)
        found = {path: self._journal.get(prefix + path) for path in paths}
        return {path: _decode_element(stored) for path, stored in found.items() if stored is not None}

    def fetch_all(self, key: bytes, slot: int, limit: int = _EVERYTHING) -> dict[bytes, Element]:
        prefix = self._prefix(key, slot)
        entries = self._journal.scan(prefix, successor(prefix), limit)
        return {stored_key[len(prefix) :]: _decode_element(stored) for stored_key, stored in entries}

    def replace(self, key: bytes, slot: int, old: dict[bytes, Element], new: dict[bytes, Element]) -> None:
        prefix, staged = self._prefix(key, slot), self._journal.staged
        for path in old.keys() - new.keys():
            staged[prefix + path] = None
        for path, element in new.items():
            if old.get(path) != element:
                staged[prefix + path] = encode(element)

    def _prefix(self, key: bytes, slot: int) -> bytes:
        return self._area + key[AREA_LENGTH:] + slot.to_bytes(2, "big")
