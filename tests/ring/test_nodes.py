import json
import re
import socket
import struct
import subprocess
import sys
import threading
from ipaddress import ip_address
from pathlib import Path

import cassandra
import pytest
from cassandra.policies import FallthroughRetryPolicy, HostStateListener
from cassandra.query import SimpleStatement
from click.testing import CliRunner

import ringlet
from devtools.wire import Batch, Connection, Execute, Options, Prepare, Query, notation
from ringlet.cli import main
from ringlet.errors import InvalidRequest
from ringlet.server import nodes as node_listeners
from ringlet.server.listening import ListenError
from ringlet.testing import ControlledServer
from ringlet.testing.driver import impatient_cluster

UNAVAILABLE = 0x1000
PATIENCE = 60


def code(wire, text, level="ONE", **options):
    return wire.request(Query(text, (), Options(level, **options))).code


def accepts(node):
    with socket.socket() as probe:
        return probe.connect_ex((node.address, node.port)) == 0


class Events:
    """A connection of protocol v4 that has registered for the nodes' events."""

    def __init__(self, server):
        self.socket = socket.create_connection((server.host, server.port), PATIENCE)
        self.input = self.socket.makefile("rb")
        self.ask(0x01, notation.short(1) + notation.string("CQL_VERSION") + notation.string("3.0.0"))
        self.ask(0x0B, notation.short(2) + notation.string("TOPOLOGY_CHANGE") + notation.string("STATUS_CHANGE"))

    def ask(self, opcode, body):
        self.socket.sendall(struct.pack(">BBhBI", 4, 0, 0, opcode, len(body)) + body)
        self.body()

    def body(self):
        return self.input.read(int.from_bytes(self.input.read(9)[5:]))

    def next(self):
        fields = notation.Reader(self.body())
        return fields.string(), fields.string(), str(ip_address(fields.take(fields.take(1)[0]))), fields.integer()

    def close(self):
        self.input.close()
        self.socket.close()


def test_each_change_opens_or_closes_a_listener_and_is_announced(server):
    events, second = Events(server), server.nodes[2]
    server.nodes.stop(2)
    assert not accepts(second)
    server.nodes.stop(2)
    server.nodes.start(2)
    assert accepts(second)
    fourth = server.nodes[server.nodes.add()]
    assert accepts(fourth)
    server.nodes.remove(4)
    assert not accepts(fourth)
    assert [events.next() for _ in range(6)] == [
        ("STATUS_CHANGE", "DOWN", second.address, second.port),
        ("STATUS_CHANGE", "UP", second.address, second.port),
        ("TOPOLOGY_CHANGE", "NEW_NODE", fourth.address, fourth.port),
        ("STATUS_CHANGE", "UP", fourth.address, fourth.port),
        ("STATUS_CHANGE", "DOWN", fourth.address, fourth.port),
        ("TOPOLOGY_CHANGE", "REMOVED_NODE", fourth.address, fourth.port),
    ]
    events.close()


def test_shares_move_and_a_reset_brings_the_ring_back(server):
    before = list(server.nodes)
    assert server.nodes.shares() == pytest.approx({1: 1 / 3, 2: 1 / 3, 3: 1 / 3})
    server.nodes.add()
    assert server.nodes.shares() == pytest.approx({1: 1 / 3, 2: 1 / 6, 3: 1 / 3, 4: 1 / 6})
    assert sum(server.nodes.shares("ks").values()) == pytest.approx(3)
    fourth = server.nodes[4]
    server.nodes.remove(3)
    server.nodes.stop(1)
    server.nodes.add(rack="other")
    server.reset()
    assert list(server.nodes) == before
    assert [accepts(node) for node in (*before, fourth)] == [True, True, True, False]


def test_the_controls_in_cql(server, wire):
    second = server.nodes[2]
    wire.run("INSERT INTO ringlet.nodes (node, rack, tokens) VALUES (5, 'b', {7, 8})")
    assert (server.nodes[5].rack, server.nodes[5].tokens, accepts(server.nodes[5])) == ("b", (7, 8), True)
    with Connection(second.address, second.port) as own:
        own.run("UPDATE ringlet.nodes SET up = false WHERE node = 2")
        with pytest.raises(ConnectionError):
            own.run("SELECT key FROM system.local")
    assert wire.run("SELECT node FROM ringlet.nodes WHERE up = false").rows == [[struct.pack(">i", 2)]]
    wire.run("DELETE FROM ringlet.nodes WHERE node = 3")
    wire.run("DELETE FROM ringlet.nodes WHERE node = 5")
    for text, reason in {
        "UPDATE ringlet.nodes SET up = false WHERE node = 1": "last that is up",
        "DELETE FROM ringlet.nodes WHERE node = 1": "last that is up",
        "UPDATE ringlet.nodes SET up = true WHERE node = 9": "no node 9",
        "UPDATE ringlet.nodes SET up = null WHERE node = 1": "null",
        "UPDATE ringlet.nodes SET port = 1 WHERE node = 1": "Set only up",
        "INSERT INTO ringlet.nodes (node) VALUES (2)": "already",
        "INSERT INTO ringlet.nodes (node) VALUES (65)": "from 1 to 64",
        "INSERT INTO ringlet.nodes (node, datacenter) VALUES (4, 'moon')": "without the data center moon",
        "INSERT INTO ringlet.nodes (node, tokens) VALUES (4, {0})": "Another node has the token 0",
        "INSERT INTO ringlet.nodes (node, tokens) VALUES (4, {})": "from 1 to 256 tokens",
    }.items():
        assert reason in wire.request(Query(text)).message
    wire.run("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')")
    assert [accepts(node) for node in server.nodes] == [True, True, True]


class Arrivals(HostStateListener):
    def __init__(self):
        self.added = threading.Event()

    def on_add(self, host):
        self.added.set()

    on_up = on_down = on_remove = lambda self, host: None


@pytest.mark.parametrize("has_addresses", [True, False], ids=["as this system allows", "on one address"])
def test_the_stock_driver_finds_the_nodes_and_fails_over(init_file, monkeypatch, has_addresses):
    if not has_addresses:
        monkeypatch.setattr(node_listeners, "has_address", lambda _: False)
    with (
        ControlledServer(init=[init_file], nodes=3) as server,
        impatient_cluster(server.host, server.port, {"schema_metadata_enabled": True}) as cluster,
    ):
        session, arrivals = cluster.connect(wait_for_all_pools=True), Arrivals()
        numbers = {(node.address, node.port): node.number for node in server.nodes}
        for key in range(10):
            [host] = cluster.metadata.get_replicas("one", struct.pack(">i", key))
            assert server.nodes.holding("one.t", key) == [numbers[host.endpoint.address, host.endpoint.port]]
        cluster.register_listener(arrivals)
        server.nodes.add()
        assert arrivals.added.wait(PATIENCE)
        server.nodes.stop(1)
        read = SimpleStatement("SELECT v FROM ks.t WHERE k = 1", consistency_level=cassandra.ConsistencyLevel.QUORUM)
        assert {session.execute(read, timeout=PATIENCE).one().v for _ in range(8)} == {"seed"}
        [third] = [host for host in cluster.metadata.all_hosts() if host.host_id.bytes == server.nodes[3].host_id]
        scan = SimpleStatement("SELECT * FROM ks.t", FallthroughRetryPolicy(), cassandra.ConsistencyLevel.ALL)
        with pytest.raises(cassandra.Unavailable) as caught:
            session.execute(scan, host=third, timeout=PATIENCE)
        assert (caught.value.required_replicas, caught.value.alive_replicas) == (3, 2)


def test_an_unavailable_write_leaves_no_trace(server, wire):
    reads = [
        "SELECT * FROM ks.t WHERE k = 1",
        "SELECT * FROM ks.t WHERE k = 2",
        "SELECT * FROM ks.t WHERE v = 'seed'",
        "SELECT * FROM ks.t WHERE v = 'new'",
        "SELECT * FROM ks.t ORDER BY e ANN OF [0, 1] LIMIT 5",
    ]
    before = [wire.run(text).rows for text in reads]
    server.nodes.stop(3)
    insert = "INSERT INTO ks.t (k, v, e) VALUES (2, 'new', [0, 1])"
    for text in (insert, "UPDATE ks.t SET v = 'new' WHERE k = 1", "DELETE FROM ks.t WHERE k = 1"):
        assert code(wire, text, "ALL") == UNAVAILABLE
    assert code(wire, "TRUNCATE ks.t") == 0x1003
    assert wire.request(Batch([Query(insert)], "logged", Options("ALL"))).code == UNAVAILABLE
    assert [wire.run(text, consistency="ONE").rows for text in reads] == before
    assert code(wire, reads[-1], "ALL") is None  # Cassandra lowers the level of such a search
    assert code(wire, "INSERT INTO ks.t (k) VALUES (null)", "ALL") == 0x2200


def test_a_random_key_is_checked_where_it_lands(server, wire):
    server.nodes.stop(2)
    server.clock.seed(1)
    codes = [code(wire, "INSERT INTO one.u (k) VALUES (uuid())") for _ in range(30)]
    server.nodes.start(2)
    with ringlet.connect(f"cql://{server.host}:{server.port}") as db:
        holders = [server.nodes.holding("one.u", row.k) for row in db.execute("SELECT k FROM one.u")]
    assert 0 < codes.count(None) == len(holders) < 30
    assert [2] not in holders


def test_a_later_page_needs_only_the_ranges_that_are_left(server, wire):
    keys = [key for key in range(30) if server.nodes.holding("one.t", key) == [3]]
    for key in keys:
        wire.run(f"INSERT INTO one.t (k) VALUES ({key})")
    state = wire.run("SELECT * FROM one.t", page_size=1).paging_state
    server.nodes.stop(2)
    assert code(wire, "SELECT * FROM one.t", page_size=1) == UNAVAILABLE
    assert len(wire.run("SELECT * FROM one.t", page_size=100, paging_state=state).rows) == len(keys) - 1


def test_size_estimates_are_shared_out(server, wire):
    for key in range(30):
        wire.run(f"INSERT INTO one.t (k) VALUES ({key})")
    counts = []
    for node in server.nodes:
        with Connection(node.address, node.port) as connection:
            where = "keyspace_name = 'one' AND table_name = 't'"
            rows = connection.run(f"SELECT partitions_count FROM system.size_estimates WHERE {where}").rows
            counts.append(sum(int.from_bytes(count) for [count] in rows))
    assert sum(counts) == 30
    assert all(9 <= count <= 11 for count in counts)


def test_a_folder_keeps_its_nodes_identities_and_is_one_node_afterwards(tmp_path):
    seen = []
    for _ in range(2):
        with ringlet.Server(tmp_path, nodes=4, datacenters=["a", "b"]):
            db = ringlet.connect(tmp_path)
            seen.append(list(db.execute("SELECT data_center, host_id, tokens FROM system.peers_v2")))
            with pytest.raises(ListenError, match="first to open"):
                ringlet.Server(tmp_path, nodes=2).start()
        with db:
            assert list(db.execute("SELECT * FROM system.peers_v2")) == []
    assert seen[0] == seen[1]
    assert sorted(row.data_center for row in seen[0]) == ["a", "b", "b"]


def test_refusals():
    for options in ({"nodes": 0}, {"nodes": 65}, {"nodes": "3"}, {"nodes": 2, "host": "", "allow_remote": True}):
        with pytest.raises(ListenError, match=r"[Nn]odes"):
            ringlet.Server(":memory:", **options)
    with ControlledServer() as server, pytest.raises(InvalidRequest, match="--nodes"):
        server.nodes.stop(1)
    with ControlledServer(nodes=1) as server, pytest.raises(InvalidRequest, match="only node"):
        server.nodes.remove(1)


def test_pipelined_requests_are_each_checked_without_the_controls():
    with ringlet.Server(":memory:", nodes=2) as server, Connection(server.host, server.port) as connection:
        connection.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}")
        connection.run("CREATE TABLE ks.t (k int PRIMARY KEY)")
        for text in ("INSERT INTO ks.t (k) VALUES (?)", "SELECT * FROM ks.t WHERE k = ?"):
            prepared = connection.request(Prepare(text))
            connection.send([Execute(prepared, [b"abcd"], Options(level)) for level in ["QUORUM", "ALL"] * 10])
            assert [reply.code for reply in connection.receive(20)] == [None, UNAVAILABLE] * 10


def test_serve_takes_nodes():
    command = [sys.executable, "-m", "ringlet", "serve", ":memory:", "--port", "0", "--nodes", "3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            with Connection("127.0.0.1", int(process.stdout.readline().rpartition(":")[2])) as connection:
                assert len(connection.run("SELECT * FROM system.peers_v2").rows) == 2
                assert code(connection, "SELECT * FROM ringlet.nodes") == 0x2200
        finally:
            process.terminate()


def shell(target, script):
    return CliRunner().invoke(main, ["shell", target, "-e", script]).output


def test_ring_shows_status_shares_and_holders(server):
    server.nodes.stop(2)
    target = f"cql://{server.host}:{server.port}"
    shown = json.loads(shell(target, "FORMAT JSON; RING one.t WHERE k IN (1, 3)").splitlines()[-1])
    assert [(node["node"], node["up"]) for node in shown["nodes"]] == [(1, True), (2, False), (3, True)]
    assert [node["holds"] for node in shown["nodes"]] == pytest.approx([1 / 3] * 3)
    assert shown["keys"][0] == {"key": "k = 1", "token": -4069959284402364209, "nodes": [2]}
    assert "is on nodes 2 (DOWN), 3, 1" in shell(target, "USE ks; RING t WHERE k = 1")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("RING", "100.0%"),
        ("USE system; RING", "100.0%"),
        ("RING nope", "no keyspace nope"),
        ("RING system.local WHERE key = 'local'", "no keyspace system whose rows"),
        ("RING system_auth.roles", "whole partition key"),
        ("RING system_auth.roles WHERE role = ?", "whole partition key"),
        ("RING system_auth.roles WHERE role = 'a'", "is on node 1"),
    ],
)
def test_ring_without_a_server(command, said):
    assert said in shell(":memory:", command)


def test_the_manual_s_examples_run():
    page = (Path(__file__).parents[2] / "docs" / "ring.md").read_text("utf-8")
    script, printed = re.findall(r"(?s)```(?:cql|text)\n(.*?)```", page)

    def words(text):
        return re.sub(r"127\.0\.0\.\d:\d+", "", text).split()

    with ControlledServer(nodes=3) as server, Connection(server.host, server.port) as connection:
        assert words(shell(f"cql://{server.host}:{server.port}", script)) == words(printed)
        read = "SELECT * FROM shop.car WHERE id = 1"
        assert [code(connection, read, level) for level in ("ONE", "QUORUM")] == [None, UNAVAILABLE]
        server.reset()
        for statement in re.findall(r"`([^`\n]* ringlet\.nodes[^`\n]*)`", page):
            connection.run(statement)
        assert [node.number for node in server.nodes] == [1, 2, 3, 5]
