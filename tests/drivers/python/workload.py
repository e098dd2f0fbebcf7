"""The workload of ../test_drivers.py, for the Apache Python driver and its object mapper."""

import os
import sys
import time
import uuid
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from cassandra import DriverException
from cassandra.cluster import EXEC_PROFILE_DEFAULT, Cluster, ExecutionProfile, NoHostAvailable
from cassandra.cqlengine import columns, connection, management
from cassandra.cqlengine.models import Model
from cassandra.cqlengine.query import BatchQuery, LWTException
from cassandra.query import BatchStatement, BatchType, SimpleStatement, dict_factory
from cassandra.util import Date, Duration, Time

PORT, KEYSPACE, SCHEMA = int(sys.argv[1]), sys.argv[2], Path(sys.argv[3])

VALUES = {
    "c_ascii": "plain",
    "c_bigint": -(2**63),
    "c_blob": b"\x00\xff",
    "c_boolean": True,
    "c_date": Date("1969-07-20"),
    "c_decimal": Decimal("-12.3400"),
    "c_double": 0.1,
    "c_duration": Duration(14, 3, 1_000_000_007),
    "c_float": 1.5,
    "c_inet": "2001:db8::1",
    "c_smallint": -32768,
    "c_text": "żółć 🐢",
    "c_time": Time("23:59:59.000000001"),
    "c_timestamp": datetime(2024, 2, 29, 12, 0, 0, 123000),
    "c_timeuuid": uuid.uuid1(node=1),
    "c_tinyint": -128,
    "c_uuid": uuid.uuid4(),
    "c_varint": 10**30,
    "c_list": [3, 1, 3],
    "c_set": {"a", "b"},
    "c_map": {"x": 1, "y": 2},
    "c_tuple": (1, "one"),
    "c_udt": ("Main", 7),
    "c_vector": [1.0, 2.5, -3.0],
}


class Pet(Model):
    __keyspace__ = KEYSPACE
    owner = columns.Text(partition_key=True)
    name = columns.Text(primary_key=True, clustering_order="DESC")
    kind = columns.Text(index=True)
    tricks = columns.List(columns.Text)


def connect(**options):
    profiles = {EXEC_PROFILE_DEFAULT: ExecutionProfile(request_timeout=60)}
    timeouts = {"connect_timeout": 30, "control_connection_timeout": 30}
    return Cluster(["127.0.0.1"], port=PORT, execution_profiles=profiles, **timeouts, **options).connect(KEYSPACE)


def schema(session):
    assert session.cluster.protocol_version == 5
    for statement in SCHEMA.read_text().split(";")[:-1]:
        session.execute(statement)
    keyspace = session.cluster.metadata.keyspaces[KEYSPACE]
    readings = keyspace.tables["readings"]
    assert [(column.name, column.is_reversed) for column in readings.primary_key] == [("sensor", False), ("tick", True)]
    assert keyspace.tables["every_type"].columns["c_map"].cql_type == "map<text, int>"
    assert keyspace.user_types["address"].field_names == ["street", "number"]
    assert len(session.cluster.metadata.get_replicas(KEYSPACE, b"key")) == 1


def types(session):
    markers = ", ".join("?" * len(VALUES))
    insert = session.prepare(f"INSERT INTO every_type (id, {', '.join(VALUES)}) VALUES (1, {markers})")
    session.execute(insert, VALUES)
    row = session.execute("SELECT * FROM every_type WHERE id = %s", [1]).one()
    for name, expected in VALUES.items():
        assert getattr(row, name) == expected, name


def batches(session):
    insert = session.prepare("INSERT INTO readings (sensor, tick, value) VALUES (?, ?, ?)")
    batch = BatchStatement()
    for tick in range(24):
        batch.add(insert, ("s", tick, f"v{tick}"))
    batch.add("INSERT INTO readings (sensor, tick, value) VALUES ('s', 24, 'v24')")
    session.execute(batch)
    counters = BatchStatement(BatchType.COUNTER)
    counters.add_all(["UPDATE visits SET hits = hits + %s WHERE page = 'home'"] * 2, [(2,), (3,)])
    session.execute(counters)
    assert session.execute("SELECT hits FROM visits").one().hits == 5


def paging(session):
    rows = session.execute(SimpleStatement("SELECT tick FROM readings WHERE sensor = 's'", fetch_size=10))
    assert len(rows.current_rows) == 10
    assert [row.tick for row in rows] == list(range(24, -1, -1))


def conditions(session):
    insert = session.prepare("INSERT INTO accounts (name, balance) VALUES (?, ?) IF NOT EXISTS")
    assert session.execute(insert, ("ada", 10)).was_applied
    assert session.execute(insert, ("ada", 99)).one() == (False, "ada", 10)
    assert session.execute("UPDATE accounts SET balance = 20 WHERE name = 'ada' IF balance = 10").was_applied
    mapped_objects()


def mapped_objects():
    os.environ["CQLENG_ALLOW_SCHEMA_MANAGEMENT"] = "1"
    with Cluster(["127.0.0.1"], port=PORT, connect_timeout=30, control_connection_timeout=30) as cluster:
        session = cluster.connect()
        session.row_factory, session.default_timeout = dict_factory, 60
        connection.register_connection("pets", session=session, default=True)
        management.sync_table(Pet)
        management.sync_table(Pet)
        with BatchQuery() as batch:
            Pet.batch(batch).create(owner="ada", name="Rex", kind="dog", tricks=["sit"])
            Pet.batch(batch).create(owner="ada", name="Tom", kind="cat")
        Pet.objects(owner="ada", name="Rex").update(tricks__append=["roll"])
        assert [(pet.name, pet.tricks) for pet in Pet.objects(owner="ada")] == [("Tom", []), ("Rex", ["sit", "roll"])]
        try:
            Pet.if_not_exists().create(owner="ada", name="Tom", kind="fish")
        except LWTException as refusal:
            assert refusal.existing["kind"] == "cat"
        else:
            raise AssertionError("the second Tom was accepted")
        Pet.get(owner="ada", name="Tom").delete()
        assert Pet.objects(owner="ada").count() == 1


def alter(session):
    find = session.prepare("SELECT * FROM accounts WHERE name = ?")
    assert session.execute(find, ["ada"]).one() == ("ada", 20)
    session.execute("ALTER TABLE accounts ADD age int")
    assert session.execute(find, ["ada"]).one()._asdict() == {"name": "ada", "age": None, "balance": 20}


def large(_):
    """Values that span segments, compressed."""
    text = "ringlet " * 50_000
    for version in (4, 5):
        session = connect(protocol_version=version, compression="lz4")
        session.execute("INSERT INTO readings (sensor, tick, value) VALUES ('big', %s, %s)", (version, text))
        assert session.execute("SELECT value FROM readings WHERE sensor = 'big' LIMIT 1").one().value == text
        session.cluster.shutdown()


def main():
    session = connect()
    for step in (schema, types, batches, paging, conditions, alter, large):
        step(session)
        print(step.__name__, flush=True)
    balance = session.prepare("SELECT balance FROM accounts WHERE name = ?")
    print("before restart", flush=True)
    input()
    while True:
        try:
            assert session.execute(balance, ["ada"]).one().balance == 20
            break
        except (NoHostAvailable, DriverException) as error:
            print(error, file=sys.stderr)
            time.sleep(0.2)
    print("after restart")
    session.cluster.shutdown()


main()
