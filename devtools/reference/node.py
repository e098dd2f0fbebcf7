"""One Cassandra process. Its folder holds its configuration, data, log and pid."""

import contextlib
import json
import socket
import subprocess
import time
from pathlib import Path

import psutil

from devtools.reference import config
from devtools.reference.install import ReferenceFailure, jar_folder, program
from devtools.wire import Connection, Refused

START_SECONDS = 300
STOP_SECONDS = 60
SUPERUSER = ("cassandra", "cassandra")


def find_process(folder: Path) -> psutil.Process | None:
    """The node running in `folder`. A pid that has passed to another program is not it."""
    try:
        process = psutil.Process(int((folder / "pid").read_text()))
        return process if _storage_option(folder) in process.cmdline() else None
    except (FileNotFoundError, psutil.Error):
        return None


def end_process(folder: Path, *, gently: bool) -> None:
    process = find_process(folder)
    if process is None:
        return
    with contextlib.suppress(psutil.NoSuchProcess):
        if gently:
            process.terminate()
            with contextlib.suppress(psutil.TimeoutExpired):
                process.wait(STOP_SECONDS)
                return
        process.kill()
        process.wait(STOP_SECONDS)


def _storage_option(folder: Path) -> str:
    return f"-Dcassandra.storagedir={folder}"


class Node:
    def __init__(self, folder: Path, settings: dict, jvm_options: list[str], detached: bool) -> None:
        self.folder = folder
        self.settings = settings
        self.host: str = settings["rpc_address"]
        self.port: int = settings["native_transport_port"]
        self.log = folder / "log"
        self._jvm_options = jvm_options
        self._detached = detached
        self._child: subprocess.Popen | None = None

    @property
    def pid(self) -> int | None:
        process = find_process(self.folder)
        return process and process.pid

    @property
    def exit_status(self) -> int | None:
        """None until a node that this process started has ended."""
        return self._child and self._child.poll()

    def start(self, seconds: float = START_SECONDS) -> None:
        """Starts the node on whatever data its folder holds, and returns once it answers a query."""
        self._launch()
        deadline = time.monotonic() + seconds
        while not self._answers():
            if self._child.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise ReferenceFailure(f"the reference did not start:\n{self.log.read_text('utf-8')[-3000:]}")
            time.sleep(0.05)

    def wait_for_peers(self, count: int) -> None:
        """A new node answers queries a moment before gossip tells the others of it."""
        deadline = time.monotonic() + START_SECONDS
        with Connection(self.host, self.port, login=SUPERUSER) as connection:
            while len(connection.run("SELECT peer FROM system.peers_v2").rows) < count:
                if time.monotonic() > deadline:
                    raise ReferenceFailure(f"{self.host} has not heard of {count} other nodes")
                time.sleep(0.1)

    def stop(self) -> None:
        end_process(self.folder, gently=True)
        self._reap()

    def kill(self) -> None:
        end_process(self.folder, gently=False)
        self._reap()

    def _reap(self) -> None:
        if self._child is not None:
            self._child.wait()

    def _launch(self) -> None:
        jars = jar_folder()
        (self.folder / "triggers").mkdir(parents=True, exist_ok=True)
        yaml, logback = self.folder / "cassandra.yaml", self.folder / "logback.xml"
        yaml.write_text(json.dumps(self.settings, indent=2))  # JSON is YAML
        logback.write_text(config.LOGBACK)
        # Cassandra looks up any inet literal that is not an address. With a hosts file, Java never asks a name server.
        hosts = self.folder / "hosts"
        hosts.write_text(f"127.0.0.1 localhost {socket.gethostname()}\n")
        command = [
            program("java"),
            *self._jvm_options,
            f"-javaagent:{next(jars.glob('jamm-*.jar'))}",
            f"-Dcassandra.config={yaml.as_uri()}",
            f"-Dcassandra.triggers_dir={self.folder / 'triggers'}",
            f"-Djdk.net.hosts.file={hosts}",
            f"-Dlogback.configurationFile={logback}",
            _storage_option(self.folder),
            *("-cp", str(jars / "*"), "org.apache.cassandra.service.CassandraDaemon"),
        ]
        with self.log.open("ab") as log:
            self._child = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=self._detached,
            )
        (self.folder / "pid").write_text(str(self._child.pid))

    def _answers(self) -> bool:
        try:
            with Connection(self.host, self.port, login=SUPERUSER) as connection:
                connection.run("SELECT key FROM system.local")
        except OSError:
            return False
        except Refused:
            # The first superuser appears a moment after the port opens; later its password may have been changed.
            return (self.folder / "started").exists()
        (self.folder / "started").touch()
        return True
