"""Starting, stopping and sharing an engine."""

import os
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from devtools.wire import Connection
from devtools.wire.notation import short, string
from ringlet.engine.shared import open_engine
from ringlet.errors import ConfigurationException, RingletError, StorageError
from ringlet.protocol import envelope as codes
from ringlet.query.request import ClientState, Request
from ringlet.server import ListenError, Server
from ringlet.server.listening import is_loopback
from ringlet.settings import make_settings
from tests.server.raw import RawClient, envelope

CREATE = "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"
SCHEMA = f"{CREATE};\nUSE shop;\nCREATE TABLE car (id int PRIMARY KEY, brand text);\n"


def rows(server, statement):
    with Connection(server.host, server.port) as connection:
        return connection.run(statement).rows


def has_shop(server):
    return bool(rows(server, "SELECT * FROM system_schema.keyspaces WHERE keyspace_name = 'shop'"))


def test_a_restart_keeps_the_port_and_the_data(tmp_path):
    with Server(tmp_path / "data") as server:
        port = server.port
        rows(server, CREATE)
        server.stop()
        assert not server.running
        server.start()
        assert (server.running, server.port, has_shop(server)) == (True, port, True)


def test_stopping_closes_the_socket_and_ends_the_thread():
    threads = set(threading.enumerate())
    with Server(":memory:") as server, RawClient(server.port, 4) as client:
        server.stop()
        assert client.is_closed()
    assert set(threading.enumerate()) <= threads
    socket.create_server(("127.0.0.1", server.port)).close()


def test_any_thread_may_start_and_stop():
    server = Server(":memory:")
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: server.start().port, range(4)))) == 1
        list(pool.map(lambda _: server.stop(), range(4)))
    assert not server.running


def test_each_memory_database_is_its_own():
    with Server(":memory:") as first, Server(":memory:") as second:
        rows(first, CREATE)
        assert (has_shop(first), has_shop(second)) == (True, False)


def test_users_of_one_folder_share_an_engine_until_the_last_is_gone(tmp_path):
    with Server(tmp_path / "data") as first:
        with Server(tmp_path / "data" / ".." / "data") as second:
            rows(second, CREATE)
        assert has_shop(first)


def test_clients_hear_of_a_schema_change_made_in_process(tmp_path):
    shared = open_engine(tmp_path / "data")
    with Server(tmp_path / "data") as server, RawClient(server.port, 4) as client:
        client.ask(envelope(codes.REGISTER, short(1) + string("SCHEMA_CHANGE")))
        with shared.lock:
            shared.engine.query(CREATE, Request(ClientState()))
            shared.engine.commit()
        assert client.receive().body == b"".join(map(string, ["SCHEMA_CHANGE", "CREATED", "KEYSPACE", "shop"]))
    shared.release()


def test_an_open_folder_keeps_its_settings(tmp_path):
    with Server(tmp_path / "data", settings={"cluster_name": "one"}):
        with pytest.raises(ConfigurationException, match="already open in this process with cluster_name='one'"):
            open_engine(tmp_path / "data", make_settings({"cluster_name": "two"}))
        with Server(tmp_path / "data") as second:
            assert rows(second, "SELECT cluster_name FROM system.local") == [[b"one"]]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_forked_child_is_refused(tmp_path):
    shared = open_engine(tmp_path / "data")
    if (child := os.fork()) == 0:
        status = 1
        try:
            with pytest.raises(StorageError, match="fork"), shared.lock:
                pass
            with pytest.raises(StorageError, match="fork"):
                open_engine(tmp_path / "data")
            shared.release()
            open_engine(":memory:").release()
            status = 0
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
    shared.release()


def test_a_port_in_use_leaves_no_folder(tmp_path):
    with Server(":memory:") as first, pytest.raises(ListenError, match=f"Cannot listen on 127.0.0.1:{first.port}"):
        Server(tmp_path / "data", port=first.port).start()
    assert not (tmp_path / "data").exists()


def test_only_loopback_needs_no_permission():
    assert all(map(is_loopback, ["127.0.0.1", "127.0.0.2", "::1", "localhost"]))
    assert not any(map(is_loopback, ["0.0.0.0", "::", "", "192.0.2.1", "127.0.0.1.example"]))
    with pytest.raises(ListenError, match="allow_remote"):
        Server(":memory:", host="0.0.0.0")  # binds nothing until it is started


def test_init_files_run_in_order_as_one_script(tmp_path):
    (tmp_path / "schema.cql").write_text(SCHEMA)
    (tmp_path / "data.cql").write_text("INSERT INTO car (id, brand) VALUES (1, 'Škoda;')", "utf-16")
    with Server(":memory:", init=[tmp_path / "schema.cql", tmp_path / "data.cql"]) as server:
        assert rows(server, "SELECT brand FROM shop.car") == [["Škoda;".encode()]]


def test_a_refused_init_statement_is_located_and_the_server_does_not_start(tmp_path):
    (tmp_path / "bad.cql").write_text(SCHEMA + "\nSELECT colour FROM car;")
    server = Server(tmp_path / "data", init=[tmp_path / "bad.cql"])
    with pytest.raises(RingletError, match=r"bad\.cql:5: Undefined column name colour"):
        server.start()
    assert not server.running
    with Server(tmp_path / "data", settings={"cluster_name": "so the folder was closed"}) as second:
        assert has_shop(second)
