"""The row cache changes no answer, and stays within its size."""

import random

import pytest

from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.settings import Settings

SETUP = [
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "USE ks",
    "CREATE TABLE t (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC, b ASC)",
]


def random_statement(rng):
    k, a, b = rng.randrange(3), rng.randrange(5), rng.randrange(4)
    if rng.random() < 0.05:
        insert = (
            f"INSERT INTO t (k, a, b, v) VALUES ({k}, {a}, {b}, {rng.randrange(99)}) USING TTL {rng.choice([0, 3])}"
        )
        rows = rng.choice(["", f"AND a = {a}", f"AND a = {a} AND b = {b}", f"AND a > {a}"])
        return insert if rng.random() < 0.9 else f"DELETE FROM t WHERE k = {k} {rows}"
    rows = rng.choice(["", f"AND a <= {a}", f"AND a IN ({a}, 1) AND b > {b}", f"AND (a, b) > ({a}, {b})"])
    order, limit = rng.choice(["", "ORDER BY a ASC"]), rng.choice(["", "LIMIT 2"])
    return f"SELECT {rng.choice(['*', 'v'])} FROM t WHERE k = {k} {rows} {order} {limit}"


@pytest.mark.parametrize("size", [3000, 10**6])
def test_answers_are_those_of_an_engine_without_it(size):
    rng = random.Random(size)
    clock = Clock()
    cached, plain = (Engine(settings=Settings(row_cache_size=each), clock=clock) for each in (size, 0))
    client = ClientState()
    for statement in SETUP:
        for engine in cached, plain:
            engine.query(statement, Request(client))
    cache = cached.tables.data(cached.schema.table("ks", "t")).cache
    times_in_use = 0
    for step in range(2000):
        clock.set((1_700_000_000 + step // 100) * 1000, frozen=True)
        statement, page_size = random_statement(rng), rng.choice([0, 0, 3])
        answers = [finish(engine.query(statement, Request(client, page_size=page_size))) for engine in (cached, plain)]
        if statement.startswith("SELECT"):
            assert len({(tuple(answer.rows), answer.paging_state) for answer in answers}) == 1
        times_in_use += bool(cache.partitions)
        assert sum(rows.size for shapes in cache.partitions.values() for rows in shapes.values()) <= size
    assert times_in_use > 1000
