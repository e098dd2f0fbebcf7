"""Stock drivers run one workload against Ringlet and against Cassandra. Needs Java, Maven, Go and Node.js.

A workload is started as `PROGRAM PORT KEYSPACE SCHEMA_FILE`, with its driver's defaults except for longer timeouts.
It prints the name of each step that it passes. After "before restart" it waits for a line on standard input, and then
goes on with the same session and prepared statements.
"""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from devtools.reference import Reference
from devtools.reference.install import COPY_DEPENDENCIES, program
from devtools.wire import Connection
from ringlet.server import Server

pytestmark = pytest.mark.reference

HERE = Path(__file__).parent
CONTROLS = HERE.parent.parent / "examples" / "controls"
STEPS = ["schema", "types", "batches", "paging", "conditions", "alter", "large", "before restart"]
SECONDS = 600


def build(folder, name, *arguments):
    subprocess.run([program(name), *arguments], cwd=HERE / folder, check=True, timeout=SECONDS)


def java(scratch):
    build("java", "mvn", "--batch-mode", "--quiet", f"-DoutputDirectory={scratch}", COPY_DEPENDENCIES)
    return [program("java"), "-XX:TieredStopAtLevel=1", "-cp", scratch / "*", HERE / "java" / "Workload.java"]


def go(scratch):
    build("go", "go", "build", "-o", scratch / "workload.exe")
    return [scratch / "workload.exe"]


def node(scratch):
    build("node", "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    return [program("node"), HERE / "node" / "workload.js"]


def python(scratch):
    return [sys.executable, HERE / "python" / "workload.py"]


@pytest.fixture(scope="module", params=[java, go, node, python])
def command(request, tmp_path_factory):
    return request.param(tmp_path_factory.mktemp(request.param.__name__))


@pytest.fixture(scope="module")
def ringlet(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data") / "ringlet") as server:
        yield server


@pytest.fixture(scope="module")
def cassandra():
    with Reference(heap="1G") as reference:
        yield reference.nodes[0]


@pytest.mark.parametrize("command", [java, go, node], indirect=True)
def test_controls_example(request, command, tmp_path):
    language = request.node.callspec.params["command"]
    if language is go:
        command = [tmp_path / "controls.exe"]
        build("go", "go", "build", "-o", command[0], CONTROLS / "controls.go")
    elif language is java:
        command = [*command[:-1], "-ea", CONTROLS / "Controls.java"]
    else:
        command = [*command[:-1], CONTROLS / "controls.js"]
    environment = os.environ | {"NODE_PATH": str(HERE / "node" / "node_modules")}
    with Server(":memory:", testing=True, init=[CONTROLS / "init.cql"]) as server:
        command.append(str(server.port))
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=SECONDS)
    assert (done.returncode, done.stdout.split()[-1:]) == (0, ["passed"]), done.stderr


@pytest.mark.parametrize("database", ["ringlet", "cassandra"])
def test_workload(request, command, database, tmp_path):
    server = request.getfixturevalue(database)
    keyspace = f"workload_{request.node.callspec.params['command'].__name__}"
    with Connection(server.host, server.port) as connection:
        replication = "{'class': 'NetworkTopologyStrategy', 'datacenter1': 1}"
        connection.run(f"CREATE KEYSPACE {keyspace} WITH replication = {replication}")

    arguments = [*command, str(server.port), keyspace, HERE / "schema.cql"]
    log = tmp_path / "log"
    with (
        log.open("w") as errors,
        subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True) as run,
    ):
        watchdog = threading.Timer(SECONDS, run.kill)
        watchdog.start()
        try:
            assert [run.stdout.readline().strip() for _ in STEPS] == STEPS, log.read_text()
            server.stop()
            server.start()
            assert (run.communicate("\n")[0].strip(), run.returncode) == ("after restart", 0), log.read_text()
        finally:
            watchdog.cancel()
            run.kill()
