"""Traces, and the virtual tables that show clients, counts and latencies."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from cassandra.auth import PlainTextAuthProvider
from cassandra.cluster import Cluster
from cassandra.query import BatchStatement, SimpleStatement
from click.testing import CliRunner

import ringlet
from devtools.wire import Batch, Execute, Prepare, Query
from ringlet.cli import main
from ringlet.engine.tracing import MAX_TEXT, MAX_TRACES
from ringlet.protocol import envelope as codes
from ringlet.settings import Settings
from tests.access.support import REPLICATION, ROOT, select
from tests.server.raw import LOCAL, PATIENT, RawClient, envelope, query


@pytest.mark.parametrize("version", [3, 4, 5])
def test_the_python_driver_logs_in_and_traces(server, root, version):
    options = {"auth_provider": PlainTextAuthProvider(*ROOT), "protocol_version": version}
    with Cluster([server.host], port=server.port, **options, **PATIENT) as cluster:
        session = cluster.connect()
        insert = session.prepare("INSERT INTO shop.car (id, brand) VALUES (?, ?)")
        count = SimpleStatement("SELECT count(*) FROM shop.car", fetch_size=7)  # it also has a warning
        statements = [insert.bind((1, "bound-value")), BatchStatement().add(insert, (2, "bound-value")), count]
        traces = [session.execute(statement, trace=True).get_query_trace(60) for statement in statements]
        drivers = {row["driver_name"] for row in select(root, "SELECT driver_name FROM system_views.clients")}
    assert [trace.request_type for trace in traces] == [
        "Execute CQL3 prepared query",
        "Execute batch of CQL3 queries",
        "Execute CQL3 query",
    ]
    assert (traces[2].parameters["query"], traces[2].parameters["page_size"]) == (count.query_string, "7")
    assert [event.description for event in traces[2].events][1:] == [
        "Reading shop.car by a scan or an index",
        "Returned 1 rows",
    ]
    assert "bound-value" not in str([(trace.parameters, trace.events) for trace in traces])
    assert any("Python" in name for name in drivers)


def test_only_statements_are_traced_and_refusals_are_too():
    with ringlet.Server(":memory:") as server, RawClient(server.port, 4) as client:
        assert client.ask(envelope(codes.OPTIONS, flags=codes.TRACING)).flags == 0
        refusal = client.ask(query("SELECT nope FROM system.local", flags=codes.TRACING))
        assert (refusal.flags, refusal.body[16:20]) == (codes.TRACING, b"\0\0\x22\0")
        assert client.ask(query()).flags == 0


def test_traces_take_bounded_memory():
    with ringlet.connect(":memory:") as db:
        for _ in range(MAX_TRACES + 1):
            db.execute_traced("USE system")
        last = db.execute_traced(LOCAL + " " * 10 * MAX_TEXT).trace_id
        assert db.execute("SELECT count(*) FROM system_traces.sessions").one() == (MAX_TRACES,)
        row = db.execute("SELECT parameters FROM system_traces.sessions WHERE session_id = %s", [last]).one()
        assert len(row.parameters["query"]) == MAX_TEXT + 3


@pytest.mark.parametrize("remote", [False, True])
def test_tracing_in_the_shell(server, remote):
    target = f"cql://cassandra@{server.host}:{server.port}" if remote else ":memory:"
    script = f"TRACING ON; {LOCAL}; TRACING OFF; {LOCAL}"
    done = CliRunner().invoke(main, ["shell", target, "-e", script], env={"RINGLET_PASSWORD": ROOT[1]})
    assert done.exit_code == 0, done.output
    assert [done.output.count(text) for text in ("(1 rows)", "Tracing session: ", "Returned 1 rows")] == [2, 1, 1]


def test_tracing_in_cqlsh(server, ann, tmp_path):
    command = [shutil.which("cqlsh", path=sysconfig.get_path("scripts")), server.host, str(server.port)]
    command += ["--connect-timeout=60", "--request-timeout=60", "-u", "ann", "-p", "ann", "-e", f"TRACING ON; {LOCAL}"]
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    done = subprocess.run(command, env=os.environ | home, capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stderr
    assert "Returned 1 rows" in done.stdout
    assert "Request complete" in done.stdout


def test_clients_are_listed(root, ann):
    ann.run("USE shop")
    columns = "username, keyspace_name, connection_stage, request_count, ssl_enabled"
    rows = select(root, f"SELECT {columns} FROM system_views.clients WHERE username = 'ann'")
    assert [list(row.values()) for row in rows] == [["'ann'", "'shop'", "'ready'", "3", "false"]]


def test_every_statement_is_counted_and_some_are_timed(root):
    root.run("CREATE TABLE shop.bike (id int PRIMARY KEY)")
    insert = root.request(Prepare("INSERT INTO shop.car (id) VALUES (?)"))
    root.send([Execute(insert, [number.to_bytes(4)]) for number in range(3000)])
    root.receive(3000)
    root.request(Batch([Query(f"DELETE FROM shop.{table} WHERE id = 1") for table in ("car", "bike")]))
    for number in range(5):
        root.run(f"SELECT * FROM shop.car WHERE id = {number}")
    root.run("SELECT count(*) FROM shop.car")
    assert root.request(Query("SELECT * FROM shop.car WHERE id = 1 LIMIT 0")).kind == "error"

    def latency(kind, table="car"):
        where = f"keyspace_name = 'shop' AND table_name = '{table}'"
        (row,) = select(root, f"SELECT * FROM system_views.coordinator_{kind}_latency WHERE {where}")
        return {name: float(text) for name, text in list(row.items())[2:]}

    counts = [latency(*which)["count"] for which in [("write",), ("read",), ("scan",), ("write", "bike")]]
    assert counts == [3001, 5, 1, 1]
    for row in map(latency, ("write", "read", "scan")):
        assert 0 < row["p50th_ms"] <= row["p99th_ms"] <= row["max_ms"]
        assert row["per_second"] > 0
    metrics = {row["name"]: row["value"] for row in select(root, "SELECT * FROM system_views.cql_metrics")}
    assert (metrics["'prepared_statements_executed'"], metrics["'prepared_statements_count'"]) == ("3000.0", "1.0")
    root.run("DROP TABLE shop.bike")
    root.run("CREATE TABLE shop.bike (id int PRIMARY KEY)")
    assert latency("write", "bike")["count"] == 0


def test_the_manual_has_every_setting_and_its_queries_run():
    manual = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
    with ringlet.connect(":memory:") as db:
        db.execute(f"CREATE KEYSPACE shop WITH replication = {REPLICATION}")
        db.execute("CREATE TABLE shop.car (id int PRIMARY KEY)")
        queries = re.search(r"```sql\n(.*?)```", manual, re.DOTALL)[1].splitlines()
        assert [len(list(db.execute(text))) for text in queries] == [0, 5, 1]
    settings = set(Settings.__struct_fields__) - {"datacenters"}
    assert {name for name in settings if f"`{name}`" not in manual} == set()
