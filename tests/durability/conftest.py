import pytest

import ringlet
from devtools.crash.workloads import KEYSPACE


@pytest.fixture
def folder(tmp_path):
    """A closed data folder with the empty table ks.t."""
    with ringlet.connect(str(tmp_path / "data")) as db:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, v text)")
    return tmp_path / "data"
