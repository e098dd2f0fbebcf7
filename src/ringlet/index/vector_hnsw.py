"""An HNSW graph from labels to vectors, and its file. Only this module imports `usearch`.

    file := "ringlet graph 1 " | similarity | " " | dimension | line feed | CRC-32 of the rest (4) | usearch's format

The file is a cache and is never synced. One that does not pass these checks counts as empty.
It is read and written in steps, but usearch copies a graph from or to memory in one call, and holds the GIL.
"""

import contextlib
import os
import zlib
from collections.abc import Iterator, Mapping
from typing import Final

import numpy
from usearch.index import Index

from ringlet.index.vector_scores import Matrix, usable_vectors

_METRICS: Final = {"cosine": "ip", "dot_product": "ip", "euclidean": "l2sq"}
_CONNECTIVITY: Final = 16
_BREADTH_OF_ADDING: Final = 96
# Recall@10 among clusters of 1000 vectors of 384 dimensions was 0.988 at 32, and 0.999 at 48.
_BREADTH_OF_SEARCH: Final = 48
# Long unit vectors keep their order in 16-bit floats, which took 30% off adding and 25% off searching.
_HALF_FLOATS_FROM: Final = 128
_VECTORS_PER_THREAD: Final = 16
_BYTES_PER_STEP: Final = 2 * 1024 * 1024


class Hnsw:
    def __init__(self, dimension: int, similarity: str) -> None:
        self._dimension = dimension
        self._similarity = similarity
        self._header = f"ringlet graph 1 {similarity} {dimension}\n".encode()
        self._index = self._empty()

    def labels(self) -> set[int]:
        return set(numpy.asarray(self._index.keys).tolist())

    def add(self, vectors: Mapping[int, bytes]) -> list[int]:
        """Returns the labels that it took. A row older than its index may hold a vector that cannot be indexed."""
        places, matrix, lengths = usable_vectors(list(vectors.values()), self._dimension, self._similarity)
        offered = list(vectors)
        labels = [offered[place] for place in places]
        if labels:
            threads = max(1, min(len(labels) // _VECTORS_PER_THREAD, os.cpu_count() or 1))
            self._index.add(numpy.array(labels, numpy.uint64), self._points(matrix, lengths[:, None]), threads=threads)
        return labels

    def remove(self, labels: list[int]) -> None:
        if labels:
            self._index.remove(labels, threads=1)

    def search(self, vector: bytes, count: int) -> list[int]:
        point = numpy.frombuffer(vector, ">f4").astype(numpy.float64)
        self._index.expansion_search = max(_BREADTH_OF_SEARCH, 2 * count)  # type: ignore[misc]  # it has a setter
        labels: list[int] = self._index.search(
            self._points(point, point.dot(point) ** 0.5), count, threads=1
        ).keys.tolist()
        return labels

    def saving(self, path: str, draft: str) -> Iterator[None]:
        """Saves the graph as it is at the first step."""
        body, checksum = memoryview(self._index.save() or b""), 0
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        with open(draft, "wb") as file:
            file.write(self._header + bytes(4))
            for first in range(0, len(body), _BYTES_PER_STEP):
                yield
                piece = body[first : first + _BYTES_PER_STEP]
                checksum = zlib.crc32(piece, checksum)
                file.write(piece)
            file.seek(len(self._header))
            file.write(checksum.to_bytes(4, "big"))
        os.replace(draft, path)

    def loading(self, path: str) -> Iterator[None]:
        # usearch refuses the format of another major version with either of the last two.
        with contextlib.suppress(OSError, ValueError, RuntimeError), open(path, "rb") as file:
            header, expected = file.read(len(self._header)), file.read(4)
            body, checksum = bytearray(), 0
            while header == self._header and (piece := file.read(_BYTES_PER_STEP)):
                checksum = zlib.crc32(piece, checksum)
                body += piece
                yield
            if body and checksum.to_bytes(4, "big") == expected:
                index = self._empty()
                index.load(body)
                index.expansion_add = _BREADTH_OF_ADDING  # type: ignore[misc]
                self._index = index

    def _points(self, vectors: Matrix, lengths: Matrix) -> "numpy.typing.NDArray[numpy.float32]":
        """Between unit vectors the cosine is the inner product, which is cheaper."""
        return (vectors / lengths if self._similarity == "cosine" else vectors).astype(numpy.float32)

    def _empty(self) -> Index:
        is_half = self._similarity == "cosine" and self._dimension >= _HALF_FLOATS_FROM
        return Index(
            ndim=self._dimension,
            metric=_METRICS[self._similarity],
            dtype="f16" if is_half else "f32",
            connectivity=_CONNECTIVITY,
            expansion_add=_BREADTH_OF_ADDING,
        )
