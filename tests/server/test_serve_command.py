import contextlib
import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from devtools.wire import Connection
from ringlet.cli import main
from ringlet.server import Server

SERVE = [sys.executable, "-c", "from ringlet.cli import main; main()", "serve"]


@contextlib.contextmanager
def serving(*arguments):
    with subprocess.Popen([*SERVE, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_announces_its_port_serves_and_stops_cleanly(tmp_path, stop):
    (tmp_path / "init.cql").write_text(
        "CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 1};"
        "CREATE TABLE shop.car (id int PRIMARY KEY);"
    )
    options = ["--port", "0", "--init", tmp_path / "init.cql", "--datacenter", "east", "--set", "cluster_name=Shop"]
    with serving(tmp_path / "data", *options) as process:
        port = int(re.fullmatch(r"ringlet ready on 127\.0\.0\.1:(\d+)\n", process.stdout.readline())[1])
        with Connection("127.0.0.1", port) as connection:
            assert connection.run("SELECT cluster_name, data_center FROM system.local").rows == [[b"Shop", b"east"]]
            connection.run("INSERT INTO shop.car (id) VALUES (1)")
            process.send_signal(stop)
            assert (*process.communicate(timeout=20), process.returncode) == ("", "", 0)
    with Server(tmp_path / "data") as server, Connection(server.host, server.port) as connection:
        assert len(connection.run("SELECT * FROM shop.car").rows) == 1


def refusal(*arguments):
    with serving(*arguments) as process:
        output, errors = process.communicate(timeout=20)
    assert (process.returncode, output, errors.count("\n")) == (1, "", 1), errors
    return errors


def test_a_port_or_folder_in_use_gets_one_line(tmp_path):
    with Server(tmp_path / "data") as server:
        assert f"Cannot listen on 127.0.0.1:{server.port}" in refusal(":memory:", "--port", str(server.port))
        assert f"cql://127.0.0.1:{server.port}" in refusal(tmp_path / "data", "--port", "0")


def test_a_key_needs_its_certificate():
    result = CliRunner().invoke(main, ["serve", ":memory:", "--tls-key", __file__])
    assert (result.exit_code, "need --tls-cert" in result.output) == (2, True)
