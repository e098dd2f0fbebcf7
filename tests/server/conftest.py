import uuid

import pytest

from devtools.reference import DEFAULT_PORT
from devtools.wire import Connection
from ringlet.server import Server

REPLICATION = "{'class': 'SimpleStrategy', 'replication_factor': 1}"


@pytest.fixture(scope="module", params=["ringlet", pytest.param("reference", marks=pytest.mark.reference)])
def port(request):
    """A test that uses this holds for Ringlet and for Cassandra."""
    if request.param == "reference":
        references = request.getfixturevalue("references")
        references.connect({}).close()  # starts one, unless one listens on the usual port
        yield references.ports.get(frozenset(), DEFAULT_PORT)
        return
    with Server(":memory:") as server:
        yield server.port


@pytest.fixture(scope="module")
def keyspace(port):
    name = f"server_{uuid.uuid4().hex[:12]}"
    with Connection("127.0.0.1", port) as connection:
        connection.run(f"CREATE KEYSPACE {name} WITH replication = {REPLICATION}")
        yield name
        connection.run(f"DROP KEYSPACE {name}")
