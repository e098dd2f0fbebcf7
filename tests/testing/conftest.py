import pytest

from devtools.wire import Connection
from ringlet.testing import ControlledServer

SCHEMA = """
CREATE KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3};
USE ks;
CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c));
CREATE INDEX ON t (v);
CREATE TABLE hits (k int PRIMARY KEY, n counter);
INSERT INTO t (k, c, v) VALUES (1, 1, 'seed');
"""


@pytest.fixture(scope="session")
def controlled(tmp_path_factory):
    init = tmp_path_factory.mktemp("controls") / "init.cql"
    init.write_text(SCHEMA)
    with ControlledServer(init=[init], settings={"materialized_views_enabled": True}) as server:
        yield server


@pytest.fixture
def server(controlled):
    controlled.reset()
    return controlled


@pytest.fixture(scope="session")
def shared_session(controlled):
    from ringlet.testing.driver import impatient_cluster

    with impatient_cluster(controlled.host, controlled.port, {}) as cluster:
        yield cluster.connect("ks")


@pytest.fixture
def db(server, shared_session):
    """One session of the stock driver, which has to survive every restore."""
    return shared_session


@pytest.fixture
def wire(server):
    """A client that retries nothing."""
    with Connection(server.host, server.port, timeout=20) as connection:
        connection.run("USE ks")
        yield connection
