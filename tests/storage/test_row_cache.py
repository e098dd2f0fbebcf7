"""The row cache changes no answer, and stays within its size."""

import random

import pytest

from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.settings import Settings
from tests.storage.database import START, Database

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


@pytest.mark.parametrize(("size", "widest"), [(3000, 100), (10**6, 100), (10**6, 3)])
def test_answers_are_those_of_an_engine_without_it(size, widest, monkeypatch):
    monkeypatch.setattr("ringlet.rows.cache.WIDEST", widest)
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
    assert times_in_use > (1000 if widest > 20 else 500)


def test_the_ends_of_a_wide_partition_are_kept_until_a_write_or_an_expiry(monkeypatch):
    monkeypatch.setattr("ringlet.rows.cache.WIDEST", 10)
    database = Database()
    database.run("CREATE TABLE wide (k int, c tinyint, PRIMARY KEY (k, c))")
    for c in range(1, 40):
        database.run(f"INSERT INTO wide (k, c) VALUES (1, {c})")

    def end(order, limit=2):
        query = f"SELECT c FROM wide WHERE k = 1 ORDER BY c {order} LIMIT {limit}"
        (answer,) = {tuple(row[-1] for row in database.run(query).rows) for _ in range(20)}
        with monkeypatch.context() as patch:
            patch.delattr("ringlet.kv.journal.Journal.scan")
            assert len(database.run(query).rows) == limit
        return answer

    assert (end("ASC"), end("DESC"), end("DESC", 3)) == ((1, 2), (39, 38), (39, 38, 37))
    database.run("INSERT INTO wide (k, c) VALUES (1, 40) USING TTL 5")
    assert end("DESC") == (40, 39)
    database.set_time(START + 5)
    assert database.run("SELECT c FROM wide WHERE k = 1 ORDER BY c DESC LIMIT 2").rows[0][-1] == 39
    database.purge()
    assert end("DESC") == (39, 38)
