"""The Apache Python driver under each protocol version. tests/drivers holds the longer workloads."""

import re
from pathlib import Path

import pytest
from cassandra.cluster import Cluster
from cassandra.query import BatchStatement, SimpleStatement

from tests.server.raw import PATIENT


def test_default_settings_settle_on_v5_and_see_the_schema(port, keyspace):
    with Cluster(["127.0.0.1"], port=port, **PATIENT) as cluster:
        cluster.connect(keyspace).execute("CREATE TABLE seen (k int PRIMARY KEY, v list<text>)")
        assert cluster.protocol_version == 5
        assert cluster.metadata.keyspaces[keyspace].tables["seen"].columns["v"].cql_type == "list<text>"


@pytest.mark.parametrize("version", [3, 4, 5])
@pytest.mark.parametrize("compression", [False, "lz4"])
def test_prepared_statements_batches_paging_and_large_values(port, keyspace, version, compression):
    table = f"{keyspace}.v{version}_{compression}"
    options = {"protocol_version": version, "compression": compression, "schema_metadata_enabled": False}
    with Cluster(["127.0.0.1"], port=port, **options, **PATIENT) as cluster:
        session = cluster.connect()
        session.execute(f"CREATE TABLE {table} (k int, c smallint, v text, PRIMARY KEY (k, c))")
        insert = session.prepare(f"INSERT INTO {table} (k, c, v) VALUES (0, ?, ?)")
        texts = ["a", "b", "c", "ringlet " * 40_000]
        batch = BatchStatement()
        batch.add_all([insert] * 3, list(enumerate(texts[:3])))
        session.execute(batch)
        session.execute(insert, (3, texts[3]))
        pages = session.execute(SimpleStatement(f"SELECT c, v FROM {table}", fetch_size=3))
        assert pages.has_more_pages
        assert list(pages) == list(enumerate(texts))

        session.execute(f"ALTER TABLE {table} ADD extra int")
        session.execute(insert, (4, "prepared again"))
        assert session.execute(f"SELECT count(*) FROM {table} WHERE k = 0").one().count == 5


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
