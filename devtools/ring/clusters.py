"""The reference clusters that give the recorded answers."""

import itertools
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from devtools.reference import Node, Reference, ReferenceFailure, config
from devtools.ring import questions
from devtools.wire import Connection, Options, Query, Reply

_PATIENCE = 300
#: A node is taken for down only when it says that it stops, however busy the machine is.
_SETTINGS = {"phi_convict_threshold": 16}
_JVM_OPTIONS = ("-Dcassandra.shutdown_announce_in_ms=1000",)


def ring_answers(data_dir: Path | None = None) -> Iterator[str]:
    with Reference(nodes=0, heap="400M", settings=_SETTINGS, jvm_options=_JVM_OPTIONS, data_dir=data_dir) as cluster:
        for datacenter, rack, tokens in questions.LAYOUT:
            settings = {"num_tokens": len(tokens), "initial_token": ",".join(map(str, tokens))}
            cluster.define_node(settings, (datacenter, rack))
        _start_together(cluster)
        running = list(cluster.nodes)

        def connect(number: int) -> Connection:
            return Connection(cluster.nodes[number - 1].host, cluster.port)

        def stop(number: int) -> None:
            cluster.nodes[number - 1].stop()
            running.remove(cluster.nodes[number - 1])
            _wait_for_status(running)

        with connect(1) as connection:
            yield from questions.create_schema(connection)
        _wait_for_schema(cluster)
        _wait_for_status(running)
        yield from questions.placement(connect, [f"{n.host}:{n.settings['storage_port']}" for n in cluster.nodes])
        yield from questions.availability(connect, stop)
        cluster.nodes[0].kill()


def timeout_answers(data_dir: Path | None = None) -> Iterator[str]:
    """A suspended node gives no answers, and for a while it is still taken for alive."""
    settings = _SETTINGS | {f"{kind}_timeout": "5s" for kind in config.TIMEOUTS}
    with Reference(nodes=0, heap="400M", settings=settings, data_dir=data_dir) as cluster:
        for number in range(3):
            cluster.define_node({"initial_token": number * questions.E18})
        _start_together(cluster)
        with Connection(cluster.host, cluster.port) as connection:
            questions.create_timeout_schema(connection)
            _wait_for_schema(cluster)
            for node, level in ((cluster.nodes[2], "ALL"), (cluster.nodes[1], "QUORUM")):
                psutil.Process(node.pid).suspend()
                yield from questions.timeouts(connection, level)
        for node in cluster.nodes:
            node.kill()


def overload_answers(data_dir: Path | None = None) -> Iterator[str]:
    settings = {
        "native_transport_rate_limiting_enabled": True,
        "native_transport_max_requests_per_second": 100,
        "native_transport_throw_on_overload": True,
    }
    with (
        Reference(heap="400M", settings=settings, data_dir=data_dir) as node,
        Connection(node.host, node.port) as flood,
    ):
        flood.send([Query("SELECT key FROM system.local")] * 400)
        yield from sorted(set(map(questions.outcome, flood.receive(400))) - {"ok"})


def _start_together(cluster: Reference) -> None:
    seed, *others = cluster.nodes
    seed.start()
    with ThreadPoolExecutor() as pool:
        list(pool.map(Node.start, others))
    # Gossip fills in a peer's columns one by one.
    for node, table in itertools.product(cluster.nodes, ("peers", "peers_v2")):
        query = Query(f"SELECT count(tokens), count(data_center), count(rack) FROM system.{table}")
        _wait_for(node, query, lambda reply: set(map(int.from_bytes, reply.rows[0])) == {len(others)})


def _wait_for_schema(cluster: Reference) -> None:
    query = Query("SELECT schema_version FROM system.local")
    with Connection(cluster.host, cluster.port) as connection:
        for node in cluster.nodes:
            _wait_for(node, query, lambda reply: reply.rows == connection.request(query).rows)


def _wait_for_status(running: list[Node]) -> None:
    """Until each running node takes just the running ones for alive."""
    # With five replicas on four nodes this is always Unavailable, and so tells the number alive at once.
    census = Query("SELECT * FROM simple5.t WHERE k = 0", (), Options("ALL"))
    for node in running:
        _wait_for(node, census, lambda reply: questions.outcome(reply) == f"ALL {len(running)}/5")


def _wait_for(node: Node, query: Query, is_wanted: Callable[[Reply], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    with Connection(node.host, node.port) as connection:
        while not is_wanted(reply := connection.request(query)):
            if time.monotonic() > deadline:
                raise ReferenceFailure(f"{node.host} still answers {query.text} with {reply}")
            time.sleep(0.1)
