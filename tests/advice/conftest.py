import pytest

import ringlet
from ringlet.client.runner import Runner

SCHEMA = (
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "USE ks",
    "CREATE TYPE pair (x int, y int)",
    "CREATE TABLE t (p int, q int, c int, d int, s int static, v int, w text, PRIMARY KEY ((p, q), c, d))",
    "CREATE TABLE row (k int, c int, s int static, v text, l list<int>, m map<text, int>, z set<int>, u pair,"
    " PRIMARY KEY (k, c))",
    "CREATE TABLE tally (k int PRIMARY KEY, n counter)",
)


@pytest.fixture
def schema():
    return SCHEMA


@pytest.fixture
def db():
    with ringlet.connect(":memory:") as session:
        for statement in SCHEMA:
            session.execute(statement)
        yield session


@pytest.fixture
def unswept(db, monkeypatch):
    """What deletions hide stays in the store."""
    monkeypatch.setattr(Runner, "_maintain", lambda _: False)
    return db
