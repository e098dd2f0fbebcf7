import pytest

from devtools.wire import Connection
from ringlet.testing import ControlledServer

SCHEMA = """
CREATE KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3};
CREATE TABLE ks.t (k int PRIMARY KEY, v text, e vector<float, 2>);
CREATE INDEX ON ks.t (v);
CREATE INDEX ON ks.t (e) USING 'sai';
INSERT INTO ks.t (k, v, e) VALUES (1, 'seed', [1, 0]);
CREATE KEYSPACE one WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TABLE one.t (k int PRIMARY KEY);
CREATE TABLE one.u (k uuid PRIMARY KEY);
"""


@pytest.fixture(scope="session")
def init_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("ring") / "init.cql"
    path.write_text(SCHEMA)
    return path


@pytest.fixture
def server(init_file):
    with ControlledServer(init=[init_file], nodes=3) as server:
        yield server


@pytest.fixture
def wire(server):
    with Connection(server.host, server.port, timeout=60) as connection:
        yield connection
