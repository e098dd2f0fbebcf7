import pytest

from devtools.wire import Connection
from ringlet import Server
from tests.access.support import QUICK, REPLICATION, ROOT


@pytest.fixture
def server():
    with Server(":memory:", settings=QUICK, auth=True, password=ROOT[1]) as server:
        yield server


@pytest.fixture
def root(server):
    """The superuser, with a table `shop.car` and a role `ann` that has no permissions."""
    with Connection(server.host, server.port, login=ROOT) as connection:
        connection.run(f"CREATE KEYSPACE shop WITH replication = {REPLICATION}")
        connection.run("CREATE TABLE shop.car (id int PRIMARY KEY, brand text)")
        connection.run("CREATE ROLE ann WITH LOGIN = true AND PASSWORD = 'ann'")
        yield connection


@pytest.fixture
def ann(root):
    with root.another(("ann", "ann")) as connection:
        yield connection
