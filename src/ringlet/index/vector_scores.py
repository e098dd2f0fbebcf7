"""Exact similarities, many at a time. They decide the order of every answer; a graph only proposes rows."""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from ringlet.index.vector import LARGEST, flaw

Matrix = NDArray[numpy.float64]


def usable_vectors(vectors: Sequence[bytes], dimension: int, similarity: str) -> tuple[Sequence[int], Matrix, Matrix]:
    """Those vectors that have no `flaw`: their places in the list, their elements and their lengths."""
    # A signalling NaN is reported when it is widened.
    with numpy.errstate(invalid="ignore"):
        matrix = numpy.frombuffer(b"".join(vectors), ">f4").astype(numpy.float64).reshape(-1, dimension)
    lengths = numpy.sqrt(numpy.einsum("ij,ij->i", matrix, matrix))
    places = [
        place
        for place, length in enumerate(lengths.tolist())
        if 0 < length <= LARGEST or flaw(vectors[place], similarity) is None
    ]
    return (places, matrix, lengths) if len(places) == len(vectors) else (places, matrix[places], lengths[places])


class Scorer:
    def __init__(self, query: bytes, similarity: str) -> None:
        self._query = numpy.frombuffer(query, ">f4").astype(numpy.float64)
        self._similarity = similarity

    def scores(self, vectors: Sequence[bytes]) -> list[tuple[int, float]]:
        """Each usable vector's place and similarity. As in Cassandra, those that are equal as floats are ties."""
        query = self._query
        places, matrix, lengths = usable_vectors(vectors, len(query), self._similarity)
        if self._similarity == "euclidean":
            matrix -= query
            scores = 1 / (1 + numpy.einsum("ij,ij->i", matrix, matrix))
        else:
            # Unlike `dot`, this wakes no BLAS threads.
            products = numpy.einsum("ij,j->i", matrix, query)
            scores = 1 + (products / (lengths * query.dot(query) ** 0.5) if self._similarity == "cosine" else products)
        return list(zip(places, scores.astype(numpy.float32).tolist(), strict=True))
