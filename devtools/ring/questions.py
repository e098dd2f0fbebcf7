"""Each function yields lines of text, one for each question with its answer."""

import itertools
import re
import struct
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cassandra.murmur3 import murmur3

import ringlet
from devtools.wire import CONSISTENCIES, Connection, Options, Query, Reply, render
from devtools.wire.notation import Reader
from ringlet.client.topology import read_ring


class Place(NamedTuple):
    datacenter: str
    rack: str
    tokens: tuple[int, ...]


E18 = 10**18
#: Three nodes in two racks, and one in a second data center. The first is what `--nodes 1` starts with.
LAYOUT = (
    Place("east", "rack1", (0,)),
    Place("east", "rack1", (-5 * E18, 3 * E18)),
    Place("east", "rack2", (6 * E18,)),
    Place("west", "rack1", (-2 * E18,)),
)
#: The node to stop next, if any, and the nodes to ask then.
STAGES = ((None, (1,)), (2, (1, 4)), (4, (1,)), (3, (1,)))
KEYSPACES = {
    "simple1": "'SimpleStrategy', 'replication_factor': 1",
    "simple3": "'SimpleStrategy', 'replication_factor': 3",
    "simple5": "'SimpleStrategy', 'replication_factor': 5",
    "east2": "'NetworkTopologyStrategy', 'east': 2",
    "west1": "'NetworkTopologyStrategy', 'west': 1",
    "east3_west1": "'NetworkTopologyStrategy', 'east': 3, 'west': 1",
    "east5": "'NetworkTopologyStrategy', 'east': 5",
}
#: `{a}` and `{b}` are keys in the first ranges of node 1 and of node 2. No key is used twice, since a conditional
#: write that fails may leave work for the next one.
STATEMENTS = {
    "read a": "SELECT * FROM t WHERE k = {a}",
    "read b": "SELECT * FROM t WHERE k = {b}",
    "read both": "SELECT * FROM t WHERE k IN ({a}, {b})",
    "read nothing": "SELECT * FROM t WHERE k = {b} AND c IN ()",
    "scan": "SELECT * FROM t WHERE v = -1 ALLOW FILTERING",
    "scan a": f"SELECT * FROM t WHERE token(k) > {-2 * E18} AND token(k) <= 0 AND v = -1 ALLOW FILTERING",
    "write a": "INSERT INTO t (k, c, v) VALUES ({a}, 0, 0)",
    "write b": "DELETE FROM t WHERE k = {b}",
    "count a": "UPDATE n SET n = n + 1 WHERE k = {a}",
    "count b": "UPDATE n SET n = n + 1 WHERE k = {b}",
    "logged a": "BEGIN BATCH DELETE FROM t WHERE k = {a} AND c = 1; DELETE FROM t WHERE k = {a} AND c = 2; APPLY BATCH",
    "logged a a": "BEGIN BATCH DELETE FROM t WHERE k = {a}; DELETE FROM t WHERE k = {a2}; APPLY BATCH",
    "unlogged b b": "BEGIN UNLOGGED BATCH DELETE FROM t WHERE k = {b}; DELETE FROM t WHERE k = {b2}; APPLY BATCH",
    "if true a": "INSERT INTO t (k, c, v) VALUES ({a}, 0, 0) IF NOT EXISTS",
    "if true b local": "INSERT INTO t (k, c, v) VALUES ({b}, 0, 0) IF NOT EXISTS",
    "if false b": "UPDATE t SET v = 1 WHERE k = {b} AND c = 0 IF EXISTS",
}
#: A batch is not asked at the last two, which Cassandra fails to refuse and may never answer.
LEVELS = (*CONSISTENCIES[:8], "LOCAL_ONE", "SERIAL", "LOCAL_SERIAL")
#: Here both data centers have too few replicas, and Cassandra names one at random.
_BOTH_SHORT = ("east3_west1", 3)
_UNAVAILABLE, _WRITE_TIMEOUT, _READ_TIMEOUT, _INVALID = 0x1000, 0x1100, 0x1200, 0x2200

Connect = Callable[[int], Connection]


def create_schema(connection: Connection) -> Iterator[str]:
    for name, replication in KEYSPACES.items():
        reply = connection.run(f"CREATE KEYSPACE {name} WITH replication = {{'class': {replication}}}")
        yield f"create {name}: {list(reply.warnings)}"
        connection.run(f"CREATE TABLE {name}.t (k int, c int, v int, PRIMARY KEY (k, c))")
        connection.run(f"CREATE TABLE {name}.n (k int PRIMARY KEY, n counter)")


def placement(connect: Connect, storage_addresses: Sequence[str]) -> Iterator[str]:
    """`storage_addresses` are each node's `address:port`, which differ from run to run."""
    for number in range(1, len(LAYOUT) + 1):
        with connect(number) as connection:
            for table in ("local", "peers", "peers_v2"):
                rows = _rendered(connection.run(f"SELECT data_center, rack, tokens FROM system.{table}"))
                yield f"node {number} {table}: {sorted(rows)}"
    with connect(1) as connection:
        for name in KEYSPACES:
            connection.run(f"USE {name}")
            [described] = _rendered(connection.run("DESCRIBE CLUSTER"))
            for number, address in enumerate(storage_addresses, 1):
                described = described.replace(f"'/{address}'", f"node {number}")
            yield f"describe {name}: {described}"


def availability(connect: Connect, stop: Callable[[int], None]) -> Iterator[str]:
    yield f"levels: {' | '.join(LEVELS)}"
    keys = {"a": _keys_between(-2 * E18, 0), "b": _keys_between(0, 3 * E18)}
    for stopped, coordinators in STAGES:
        if stopped:
            stop(stopped)
            yield f"stop node {stopped}"
        if stopped == 2:
            yield from _as_ring_reads_it(connect)
        for number in coordinators:
            yield f"ask node {number}"
            with connect(number) as connection:
                for keyspace, name in itertools.product(KEYSPACES, STATEMENTS):
                    levels = LEVELS[:-2] if "BATCH" in STATEMENTS[name] else LEVELS
                    connection.send([_query(keyspace, name, level, keys) for level in levels])
                    answers = " | ".join(map(outcome, connection.receive(len(levels))))
                    if (keyspace, stopped) == _BOTH_SHORT:
                        answers = re.sub(r"0/\d in DC \w+", "in either DC", answers)
                    yield f"{keyspace} {name}: {answers}"
                if stopped:
                    yield f"truncate: {outcome(connection.request(Query('TRUNCATE simple1.t', (), Options())))}"


def _as_ring_reads_it(connect: Connect) -> Iterator[str]:
    """What the shell's RING learns of the nodes."""
    with connect(1) as connection, ringlet.connect("cql://{}:{}".format(*connection.address), timeout=120) as session:
        for member, share in read_ring(session).shares().items():
            yield f"RING: {member.number} {member.datacenter} {member.rack} {member.tokens} up={member.up} {share:.3f}"


def create_timeout_schema(connection: Connection) -> None:
    connection.run(f"CREATE KEYSPACE simple3 WITH replication = {{'class': {KEYSPACES['simple3']}}}")
    connection.run("CREATE TABLE simple3.t (k int, c int, v int, PRIMARY KEY (k, c))")
    connection.run("CREATE TABLE simple3.n (k int PRIMARY KEY, n counter)")


def timeouts(connection: Connection, level: str) -> Iterator[str]:
    """For three nodes, of which one too few for `level` answers."""
    keys = {"a": itertools.count(0, 2), "b": itertools.count(1, 2)}
    asked = [(name, level) for name in ("read a", "write a", "logged a", "unlogged b b")]
    # At the other level these depend on the replica that Cassandra picks, or fail at a later step.
    if level == "ALL":
        asked += [("scan", level)]
    else:
        asked += [("count a", level), ("if true a", level), ("read a", "SERIAL"), ("if true b local", level)]
    connection.send([_query("simple3", name, each, keys) for name, each in asked])
    for (name, each), reply in zip(asked, connection.receive(len(asked)), strict=True):
        yield f"{name} at {each}: {outcome(reply)}"


def outcome(reply: Reply) -> str:
    """Unavailable in its usual words is shortened to `LEVEL alive/required`."""
    if reply.kind != "error":
        return "ok"
    if reply.code == _INVALID:
        return "invalid"
    if reply.code not in (_UNAVAILABLE, _WRITE_TIMEOUT, _READ_TIMEOUT):
        return f"{reply.code:#06x} {reply.message!r}"
    fields = Reader(reply.details)
    level, first, second = CONSISTENCIES[fields.short()], fields.integer(), fields.integer()
    if reply.code == _UNAVAILABLE:
        return f"{level} {second}/{first}{reply.message.removeprefix(f'Cannot achieve consistency level {level}')}"
    rest = f"write {fields.string()}" if reply.code == _WRITE_TIMEOUT else "read"
    return f"{rest} timeout {level} {first}/{second} {reply.details[fields.position :].hex()} {reply.message!r}"


def _query(keyspace: str, name: str, level: str, keys: dict[str, Iterator[int]]) -> Query:
    template = STATEMENTS[name]
    fresh = {field: next(keys[field[0]]) for field in ("a", "a2", "b", "b2") if f"{{{field}}}" in template}
    serial = "LOCAL_SERIAL" if name.endswith("local") else "SERIAL"
    return Query(template.format(**fresh), (), Options(level, serial, keyspace=keyspace))


def _keys_between(low: int, high: int) -> Iterator[int]:
    return (key for key in itertools.count() if low < murmur3(struct.pack(">i", key)) <= high)


def _rendered(reply: Reply) -> list[str]:
    columns = reply.columns
    return [" ".join(render(c.type, value) for c, value in zip(columns, row, strict=True)) for row in reply.rows]
