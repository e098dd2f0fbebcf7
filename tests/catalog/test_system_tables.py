import pytest
from cassandra.cluster import Cluster

import ringlet
from devtools.scripts.references import FEATURES
from devtools.scripts.replay import ringlet_client
from devtools.scripts.session import scratch_keyspace, unique_keyspace
from devtools.wire import Connection, Query
from ringlet.schema.system import SYSTEM_KEYSPACES, system_keyspace

KEYSPACE = "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"
SCHEMA = [
    'CREATE TYPE point (x int, "Y" list<text>)',
    "CREATE TABLE t (k int, j text, c int, s int static, p frozen<point>, m map<text, int>, v vector<float, 2>,"
    " PRIMARY KEY ((k, j), c)) WITH CLUSTERING ORDER BY (c DESC) AND comment = 'noted'",
    "CREATE INDEX ON t (keys(m))",
    "CREATE INDEX ON t (v) USING 'sai'",
    "CREATE TABLE hits (k int PRIMARY KEY, n counter)",
    "CREATE TABLE compact (k int PRIMARY KEY, v int) WITH COMPACT STORAGE",
    "CREATE TABLE people (id int PRIMARY KEY, name text)",
    "CREATE MATERIALIZED VIEW by_name AS SELECT * FROM people WHERE name IS NOT NULL AND id IS NOT NULL"
    " PRIMARY KEY (name, id)",
]


def test_every_system_table_can_be_read():
    with ringlet_client(":memory:", {}) as client:
        for keyspace in SYSTEM_KEYSPACES:
            for table in system_keyspace(keyspace).tables.values():
                reply = client.request(Query(f'SELECT * FROM {keyspace}."{table.name}" LIMIT 1'))
                assert [column.name for column in reply.columns] == list(table.columns), reply.message


def test_local_shows_the_settings_and_follows_the_schema():
    with ringlet.connect(":memory:", settings={"cluster_name": "Mine"}, datacenters=["north", "south"]) as db:
        before = db.execute("SELECT * FROM system.local").one()
        db.execute(KEYSPACE)
        after = db.execute("SELECT * FROM system.local").one()
    assert (before.cluster_name, before.data_center) == ("Mine", "north")
    assert after.host_id == before.host_id
    assert after.schema_version != before.schema_version


def test_size_estimates_cover_the_ring():
    with ringlet.connect(":memory:") as db:
        db.execute(KEYSPACE)
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, v text)")
        for key in range(101):
            db.execute("INSERT INTO ks.t (k, v) VALUES (%s, 'some text')", (key,))
        ranges = list(db.execute("SELECT * FROM system.size_estimates WHERE keyspace_name = 'ks'"))
    assert [(each.range_start, each.range_end) for each in ranges] == [(str(-(2**63)), "0"), ("0", str(-(2**63)))]
    assert sum(each.partitions_count for each in ranges) == pytest.approx(101, rel=0.5)
    assert all(each.mean_partition_size > 0 for each in ranges)


@pytest.mark.reference
@pytest.mark.parametrize("keyspace", SYSTEM_KEYSPACES)
def test_the_definitions_are_the_references(references, keyspace):
    query = Query(f"DESCRIBE KEYSPACE {keyspace} WITH INTERNALS")
    with references.connect({}) as reference, ringlet_client(":memory:", {}) as client:
        expected = reference.request(query).rows
        assert len(expected) > 1
        assert client.request(query).rows == expected


def driver_metadata(connection, keyspace):
    with scratch_keyspace(connection, keyspace, shared=True):
        for statement in SCHEMA:
            connection.run(statement)
        local = connection.run("SELECT rpc_port FROM system.local")
        with Cluster(port=int.from_bytes(local.rows[0][0])) as cluster:
            cluster.connect()
            return {name: cluster.metadata.keyspaces[name].export_as_string() for name in (keyspace, *SYSTEM_KEYSPACES)}


@pytest.mark.reference
def test_the_driver_sees_the_same_schema(references):
    keyspace = unique_keyspace()
    with references.connect(FEATURES) as reference:
        expected = driver_metadata(reference, keyspace)
    with ringlet.Server(":memory:", settings=FEATURES) as server, Connection(server.host, server.port) as connection:
        assert driver_metadata(connection, keyspace) == expected
