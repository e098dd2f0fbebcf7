"""Vector search on clustered data. Recall is counted on the timed replies, against exact search."""

import functools
import itertools
import os
import struct
from collections.abc import Iterator

import numpy

from devtools.benchmark.generator import BenchmarkError
from devtools.benchmark.measures import Sample, rates
from devtools.benchmark.servers import Server
from devtools.benchmark.tables import Table, framed, framed_int, integer

DIMENSIONS = 384
CLUSTERS = 100
#: Like embeddings, a cluster varies mostly in a few directions.
DIRECTIONS = 24
QUERIES = 1000
NEIGHBOURS = 10
ANSWER = struct.Struct(">i" + "4xi" * NEIGHBOURS)


def _points(count: int, seed: int) -> numpy.ndarray:
    shape, draw = numpy.random.default_rng(0), numpy.random.default_rng(seed)
    points = draw.standard_normal((count, DIMENSIONS), numpy.float32) * 0.2
    clusters = draw.integers(CLUSTERS, size=count)
    for cluster in range(CLUSTERS):
        centre, directions = shape.standard_normal(DIMENSIONS), shape.standard_normal((DIRECTIONS, DIMENSIONS))
        members = numpy.flatnonzero(clusters == cluster)
        points[members] += centre + draw.standard_normal((len(members), DIRECTIONS)) @ directions / DIRECTIONS**0.5
    return points / numpy.linalg.norm(points, axis=1, keepdims=True)


def _framed_vector(point: numpy.ndarray) -> bytes:
    return framed(point.astype(">f4").tobytes())


class VectorTable(Table):
    kind = "vector"
    batch_rows = 1
    timed = True

    def __init__(self, rows: int) -> None:
        super().__init__(rows)
        self.selected = "v"
        # The reference fails inserts when more threads add to a vector index than the machine has cores.
        self.reference_settings = {"concurrent_writes": max(os.cpu_count(), 2)}

    def definition(self) -> list[str]:
        return [
            f"CREATE TABLE {self.name} (k int PRIMARY KEY, v vector<float, {DIMENSIONS}>)",
            f"CREATE INDEX ON {self.name} (v) USING 'sai'",
        ]

    @functools.cached_property
    def points(self) -> numpy.ndarray:
        return _points(self.rows, seed=1)

    def values(self, number: int) -> bytes:
        return _framed_vector(self.points[number])

    @functools.cached_property
    def questions(self) -> list[tuple[bytes, bytes]]:
        """Vectors that are not in the table, each with the exact answer."""
        questions = []
        for queries in numpy.split(_points(QUERIES, seed=2), 20):
            for query, similarity in zip(queries, queries @ self.points.T, strict=True):
                nearest = numpy.argpartition(-similarity, NEIGHBOURS)[:NEIGHBOURS]
                ranked = sorted(nearest.tolist(), key=similarity.__getitem__, reverse=True)
                questions.append((_framed_vector(query), integer(NEIGHBOURS) + b"".join(map(framed_int, ranked))))
        return questions


def search(server: Server, table: VectorTable, seconds: float) -> Iterator[Sample]:
    misses = []

    def count_misses(expected: bytes, body: bytes) -> None:
        count, *found = ANSWER.unpack(body[-ANSWER.size :].rjust(ANSWER.size))
        if count != NEIGHBOURS:
            raise BenchmarkError(f"a search did not give {NEIGHBOURS} rows")
        misses.append(len(set(ANSWER.unpack(expected)[1:]).difference(found)))

    with server.client() as client:
        select = client.prepare(f"SELECT k FROM {table.name} ORDER BY v ANN OF ? LIMIT {NEIGHBOURS}")
        exchanges = itertools.cycle([(select(vector), answer) for vector, answer in table.questions])
        for sample in rates(server, client, exchanges, seconds, count_misses):
            yield {**sample, "recall": 1 - sum(misses) / (NEIGHBOURS * sample["requests"])}
            misses.clear()
