"""The reference times out here, which no script should wait for."""

import pytest

import ringlet


def test_an_increment_needs_every_clustering_column():
    with ringlet.connect(":memory:") as session:
        session.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        session.execute(
            "CREATE TABLE ks.t (k int, a int, b int, n counter, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE"
        )
        with pytest.raises(ringlet.InvalidRequest, match="Some clustering keys are missing: b"):
            session.execute("UPDATE ks.t SET n = n + 1 WHERE k = 1 AND a = 1")
        assert not list(session.execute("SELECT * FROM ks.t"))
