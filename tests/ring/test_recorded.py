"""Ringlet's nodes answer as real ones did. Record again with `python -m devtools.ring`."""

from pathlib import Path

import pytest

from devtools.ring import questions
from devtools.wire import Connection, Query
from ringlet.testing import ControlledServer

RECORDED = Path(__file__).parent / "recorded"


def recorded(name):
    return (RECORDED / f"{name}.txt").read_text("utf-8").splitlines()


def test_placement_and_availability():
    with ControlledServer(nodes=1, datacenters=["east", "west"]) as server:
        for datacenter, rack, tokens in questions.LAYOUT[1:]:
            server.nodes.add(datacenter=datacenter, rack=rack, tokens=tokens)

        def connect(number):
            return Connection(server.nodes[number].address, server.nodes[number].port)

        with connect(1) as connection:
            answers = list(questions.create_schema(connection))
        answers += questions.placement(connect, [f"{node.address}:{node.storage_port}" for node in server.nodes])
        answers += questions.availability(connect, server.nodes.stop)
        expected = recorded("ring")
        if server.nodes[2].port != server.port:  # system.peers cannot list nodes that share an address
            answers, expected = ([line for line in lines if " peers: " not in line] for lines in (answers, expected))
    assert answers == expected


def test_injected_faults():
    with ControlledServer(nodes=3) as server, Connection(server.host, server.port) as connection:
        questions.create_timeout_schema(connection)
        server.faults.timeout()
        answers = [line for level in ("ALL", "QUORUM") for line in questions.timeouts(connection, level)]
        server.faults.clear()
        server.faults.overloaded()
        overload = questions.outcome(connection.request(Query("SELECT * FROM simple3.t")))
    assert answers == recorded("timeouts")
    assert [overload] == recorded("overload")


@pytest.mark.reference
def test_the_recording_is_what_cassandra_answers():
    from devtools.ring.clusters import ring_answers

    assert list(ring_answers()) == recorded("ring")
