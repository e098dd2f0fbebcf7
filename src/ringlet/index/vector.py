"""A vector index, as far as the store knows it: one entry for each row that holds a vector.

    entry key := storage id (4) | label (8) | row key, less storage id and area
    label     := the first 63 bits of MurmurHash3 x64 128 over that row key and the vector's wire bytes

A label names one vector in one row, whatever happened before or since. So a graph of labels (`vector_graph`) is only
a cache: comparing it with the entries tells exactly what it lacks and what it should forget.
These bytes reach disk: changing them needs a new format version.
"""

import math
import struct
from collections.abc import Set
from typing import TYPE_CHECKING, Final

import mmh3

from ringlet.errors import InvalidRequest
from ringlet.index.entries import Entries
from ringlet.index.term_index import indexed_values
from ringlet.kv.store import successor
from ringlet.rows.keys import AREA_LENGTH, storage_prefix
from ringlet.rows.row import Row
from ringlet.rows.writer import TableData
from ringlet.schema.model import Column, Index, Table
from ringlet.types.composite import VectorType

if TYPE_CHECKING:
    from ringlet.index.vector_graph import Graph

#: Cassandra indexes no element beyond 1e17, as a float.
LARGEST: Final[float] = struct.unpack("f", struct.pack("f", 1e17))[0]
_LABEL: Final = slice(4, 12)


def is_vector_index(table: Table, index: Index) -> bool:
    return index.kind == "sai" and isinstance(table.columns[index.column].type, VectorType)


def similarity_of(index: Index) -> str:
    """cosine, dot_product or euclidean."""
    return index.options.get("similarity_function", "cosine").lower()


def flaw(vector: bytes, similarity: str) -> str | None:
    """What keeps a vector out of an index, if anything."""
    elements = struct.unpack(f">{len(vector) // 4}f", vector)
    length = math.hypot(*elements)
    if not math.isfinite(length):
        return "it holds NaN or Infinity"
    if length > LARGEST and max(map(abs, elements)) > LARGEST:
        return "it holds an element beyond 1e17"
    if not length and similarity == "cosine":
        return "a zero vector has no cosine similarity"
    return None


def check_indexed_vectors(table: Table, key: bytes, row: Row) -> None:
    """Refuses a write on which Cassandra's replica would fail."""
    for index in table.indexes:
        if is_vector_index(table, index):
            for (vector,), _ in indexed_values(table, index, table.columns[index.column], key, row):
                if reason := flaw(vector, similarity_of(index)):
                    raise InvalidRequest(f"Index {index.name} cannot hold the vector for {index.column}: {reason}")


class VectorIndex(Entries):
    """Made anew with each schema, while its graph lives on."""

    def __init__(self, data: TableData, index: Index, graph: "Graph") -> None:
        super().__init__(data.journal)
        self.data = data
        self.index = index
        self.graph = graph
        self.column: Column = data.table.columns[index.column]
        self.prefix = storage_prefix(index.storage_id)

    def keys(self, key: bytes, row: Row) -> Set[bytes]:
        vector = self._vector(key, row)
        return set() if vector is None else {self.prefix + _label(key, vector).to_bytes(8, "big") + key[AREA_LENGTH:]}

    def row_changed(self, key: bytes, old: Row | None, new: Row | None) -> None:
        before = set() if old is None else self.keys(key, old)
        after = set() if new is None else self.keys(key, new)
        for entry in before ^ after:
            self.journal.staged[entry] = key[AREA_LENGTH:] if entry in after else None
            self.graph.doubt(int.from_bytes(entry[_LABEL], "big"), key)

    def labels(self, first: int, count: int) -> list[tuple[int, bytes]]:
        """The next labels in the store, each with the whole key of its row."""
        entries = self.journal.scan(self.prefix + first.to_bytes(8, "big"), successor(self.prefix), count)
        return [(int.from_bytes(entry[_LABEL], "big"), self.data.prefix + row_key) for entry, row_key in entries]

    def stored_vector(self, label: int, key: bytes) -> bytes | None:
        """The vector that a label names, if its row still holds it. It may have expired, or be covered."""
        stored = self.data.load(key)
        vector = None if stored is None else self._vector(key, stored.row)
        return vector if vector is not None and _label(key, vector) == label else None

    def _vector(self, key: bytes, row: Row) -> bytes | None:
        for (vector,), _ in indexed_values(self.data.table, self.index, self.column, key, row):
            return vector
        return None


def _label(key: bytes, vector: bytes) -> int:
    # usearch keeps the greatest 64-bit number for itself.
    return mmh3.hash64(key[AREA_LENGTH:] + vector, signed=False)[0] >> 1
