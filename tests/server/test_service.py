"""Group commit, long statements, back-pressure and shutdown, over an engine whose timing the tests control."""

import select
import sys
import threading
from types import SimpleNamespace

import pytest

from devtools.wire.notation import integer, short, string
from ringlet.engine import Engine
from ringlet.engine.metrics import Metrics
from ringlet.errors import InvalidRequest, StorageError
from ringlet.protocol import envelope as codes
from ringlet.query.results import VOID, ColumnSpec, ResultColumns, Rows, Running, SchemaChange
from ringlet.server import Server, background, limits, service
from ringlet.settings import Settings
from ringlet.types.base import frame
from tests.server.raw import RawClient, envelope, query

SERVER_ERROR = 0x0000
WAIT = 20
ROW_SIZE = 2**18


class Blob:
    def option(self, version):
        return short(0x03)


class ScriptedEngine(Engine):
    """A statement's text names the method that runs it."""

    dirty = False

    def __init__(self):
        self.settings = Settings()
        self.tables = SimpleNamespace(has_roles=False, metrics=Metrics())
        self.schema_listeners = []
        self.log = []
        self.sync_error = None
        self.may_finish = threading.Event()
        self.cancelled = threading.Event()
        self.maintained = threading.Semaphore(0)
        self.due = 0

    def query(self, text, request):
        self.log.append(text)
        return getattr(self, text)()

    def read(self):
        return VOID

    def big(self):
        return Rows(ResultColumns([ColumnSpec("ks", "t", "v", Blob())]), [frame(bytes(ROW_SIZE))])

    def write(self):
        self.dirty = True
        return VOID

    def create(self):
        for listener in self.schema_listeners:
            listener(SchemaChange("CREATED", "KEYSPACE", "ks"))
        return self.write()

    def scan(self, then=lambda: VOID):
        def steps():
            try:
                while not self.may_finish.wait(0.0001):
                    yield
            except GeneratorExit:
                self.cancelled.set()
                raise
            return then()

        return Running(steps())

    def scan_and_write(self):
        return self.scan(self.write)

    def scan_and_fail(self):
        return self.scan(self.refuse)

    def refuse(self):
        raise InvalidRequest("no")

    def crash(self):
        raise KeyError("bug")

    def commit(self):
        if self.sync_error:
            raise self.sync_error
        if self.dirty:
            self.log.append("commit")
        self.dirty = False

    def maintain(self):
        self.maintained.release()
        self.due -= 1
        return self.due > 0

    def close(self):
        self.log.append("close")


@pytest.fixture(params=["default loop", "asyncio loop"])
def engine(request, monkeypatch):
    if request.param == "asyncio loop":  # what Windows uses, having no uvloop
        monkeypatch.setattr(background, "_new_event_loop", background.asyncio.new_event_loop)
    scripted = ScriptedEngine()
    monkeypatch.setattr(background, "Engine", lambda *_: scripted)
    return scripted


@pytest.fixture
def server(engine):
    with Server(":memory:") as started:
        yield started


@pytest.fixture
def client(server):
    with RawClient(server.port, 4) as connected:
        yield connected


def pipeline(*texts):
    return b"".join(query(text, stream=stream) for stream, text in enumerate(texts))


def test_writes_of_one_read_share_one_commit_that_precedes_their_replies(engine, client, monkeypatch):
    monkeypatch.setattr("ringlet.server.connection.TURN", WAIT)
    client.send(pipeline("write", "read", "write"))
    assert client.receive().stream == 0
    assert engine.log == ["write", "read", "write", "commit"]


def test_connections_that_are_ready_together_share_a_commit(engine, server, client):
    def wait_until_arrived(sender):
        """A system may deliver over loopback after `send` has returned."""
        connections = engine.schema_listeners[0].__self__.connections
        (receiver,) = [each for each in connections if each.conversation.peer.port == sender.socket.getsockname()[1]]
        assert select.select([receiver._transport.get_extra_info("socket")], [], [], WAIT)[0]

    busy, may_go_on = threading.Event(), threading.Event()
    engine.block = lambda: busy.set() or (may_go_on.wait(WAIT) and VOID)
    with RawClient(server.port, 4) as first, RawClient(server.port, 4) as second:
        client.send(query("block"))
        busy.wait(WAIT)
        for sender in (first, second):
            sender.send(query("write"))
            if sys.platform != "win32":  # whose loop has handed the read to the system already
                wait_until_arrived(sender)
        may_go_on.set()
        assert (first.receive().opcode, second.receive().opcode) == (codes.RESULT, codes.RESULT)
    assert engine.log == ["block", "write", "write", "commit"]


@pytest.mark.parametrize("statement", ["write", "scan_and_write", "create"])
def test_a_failed_commit_gives_errors_and_no_event(engine, client, statement):
    client.ask(envelope(codes.REGISTER, short(1) + string("SCHEMA_CHANGE")))
    engine.sync_error = StorageError("The disk is full")
    engine.may_finish.set()
    assert client.ask(query(statement)).error == (SERVER_ERROR, "The disk is full")
    # A read could show the write that was lost.
    assert client.ask(query("read")).error == (SERVER_ERROR, "The disk is full")


def test_a_fault_in_the_engine_is_logged_and_answered(client, caplog):
    assert client.ask(query("crash")).error == (SERVER_ERROR, "Internal error: KeyError: 'bug'")
    assert "KeyError" in caplog.text
    assert client.ask(query("read")).body == integer(1)


def test_short_requests_overtake_long_ones(engine, client):
    client.send(pipeline("scan", "scan_and_fail", "read"))
    assert client.receive().stream == 2
    engine.may_finish.set()
    assert {reply[2:4] for reply in (client.receive(), client.receive())} == {(0, codes.RESULT), (1, codes.ERROR)}


def test_a_long_statement_is_cancelled_when_its_client_goes(engine, client):
    client.send(pipeline("scan", "read"))
    client.receive()
    client.ask(query("read"))
    client.socket.close()
    assert engine.cancelled.wait(WAIT)


def test_long_statements_past_the_limit_wait_and_delay_no_one_else(engine, server, client):
    count = limits.MAX_RUNNING + 10
    client.send(pipeline(*["scan"] * count))
    with RawClient(server.port, 4) as other:
        while engine.log.count("scan") < limits.MAX_RUNNING:
            other.ask(query("read"))
        other.ask(query("read"))
    assert engine.log.count("scan") == limits.MAX_RUNNING
    engine.may_finish.set()
    assert sorted(client.receive().stream for _ in range(count)) == list(range(count))


def test_a_client_that_does_not_read_is_not_served_until_it_does(engine, server, client):
    count = 300
    client.send(pipeline(*["big"] * count))
    with RawClient(server.port, 4) as other:
        for _ in range(count):
            assert other.ask(query("read")).opcode == codes.RESULT
    assert 0 < engine.log.count("big") < count / 3  # the system's socket buffers take some
    assert [client.receive().stream for _ in range(count)] == list(range(count))


def test_half_a_frame_delays_no_one_and_can_be_finished(server, client):
    request = query("read")
    client.send(request[:-2])
    with RawClient(server.port, 4) as other:
        assert other.ask(request).opcode == codes.RESULT
    assert client.ask(request[-2:]).opcode == codes.RESULT


def test_the_greediest_connection_is_closed_when_unfinished_requests_fill_the_budget(engine, monkeypatch):
    engine.settings = Settings(native_transport_max_frame_size=10_000)
    monkeypatch.setattr(limits, "MAX_BUFFERED", 20_000)
    request = query("read", rest=bytes(9900))
    with (
        Server(":memory:") as server,
        RawClient(server.port, 4) as greedy,
        RawClient(server.port, 4) as first,
        RawClient(server.port, 4) as second,
    ):
        for client, size in ((greedy, 9000), (first, 6000), (second, 6000)):
            client.send(request[:size])
        assert greedy.is_closed()
        assert [client.ask(request[6000:]).opcode for client in (first, second)] == [codes.RESULT] * 2


def test_connections_past_the_limit_are_closed(engine):
    engine.settings = Settings(native_transport_max_concurrent_connections=1)
    with Server(":memory:") as server, RawClient(server.port, 4) as first, RawClient(server.port) as second:
        assert second.is_closed()
        assert first.ask(query("read")).opcode == codes.RESULT


def test_stopping_finishes_what_is_in_flight(engine, server, client):
    with RawClient(server.port, 4) as idle:
        client.send(pipeline("scan_and_write", "read"))
        client.receive()
        stopping = threading.Thread(target=server.stop, args=[WAIT])
        stopping.start()
        assert idle.is_closed()
    engine.may_finish.set()
    assert client.receive()[2:4] == (0, codes.RESULT)
    assert client.is_closed()
    stopping.join()
    assert engine.log[-2:] == ["commit", "close"]


def test_stopping_gives_up_after_its_grace(engine, server, client):
    client.send(pipeline("scan", "read"))
    client.receive()
    client.ask(query("read"))
    server.stop(grace=0)
    assert engine.cancelled.is_set()
    assert client.is_closed()


def test_maintenance_repeats_while_more_is_due(engine, monkeypatch):
    engine.due = 3

    def first_call_only(maintain=engine.maintain):
        monkeypatch.setattr(service, "_MAINTENANCE_INTERVAL", 3600)
        return maintain()

    engine.maintain = first_call_only
    monkeypatch.setattr(service, "_MAINTENANCE_INTERVAL", 0)
    with Server(":memory:"):
        assert [engine.maintained.acquire(timeout=WAIT) for _ in range(3)] == [True] * 3
    assert engine.due == 0
