"""A reference cluster: one node, or several on 127.0.0.1, 127.0.0.2 and so on."""

import json
import shutil
import socket
import uuid
from pathlib import Path

from devtools.reference import config
from devtools.reference.install import ReferenceFailure, cache_folder
from devtools.reference.node import Node, end_process, find_process

DEFAULT_PORT = 19042


class Reference:
    """Starts on entering a `with` block and stops on leaving it.

    `settings` are names and values of cassandra.yaml. Port 0 picks a free port. Data lives in the cache folder and
    is deleted by `stop`, unless `data_dir` names a place for it. A `detached` reference outlives this process, and
    `Reference.stop_named` stops it.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        port: int = 0,
        settings: dict[str, object] | None = None,
        heap: str = "2G",
        profile: str = "tests",
        data_dir: str | Path | None = None,
        nodes: int = 1,
        jvm_options: tuple[str, ...] = (),
        detached: bool = False,
    ) -> None:
        self.name = name or uuid.uuid4().hex[:12]
        self.host = "127.0.0.1"
        self.port = port or _free_port()
        self.nodes: list[Node] = []
        self.folder = Path(data_dir).resolve() if data_dir else _home(self.name) / "data"
        self._storage_port = _free_port()
        self._settings = config.PROFILE_SETTINGS[profile] | (settings or {})
        self._jvm_options = [*config.JVM_OPTIONS, *config.PROFILE_JVM_OPTIONS[profile], f"-Xms{heap}", f"-Xmx{heap}"]
        self._jvm_options += jvm_options
        self._first_nodes = nodes
        self._detached = detached

    def __enter__(self) -> "Reference":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def pid(self) -> int | None:
        return self.nodes[0].pid

    def start(self) -> "Reference":
        if any(node["pid"] for node in self.status(self.name)):
            raise ReferenceFailure(f"the reference '{self.name}' is already running")
        with socket.socket() as probe:
            if probe.connect_ex((self.host, self.port)) == 0:
                raise ReferenceFailure(f"port {self.port} is in use")
        self.stop()  # clears away what a crashed run of this name left
        try:
            for _ in range(self._first_nodes):
                self.add_node()
        except BaseException:
            self.stop()
            raise
        return self

    def add_node(self, settings: dict[str, object] | None = None) -> Node:
        node = self.define_node(settings)
        node.start()
        if len(self.nodes) > 1:
            self.nodes[0].wait_for_peers(len(self.nodes) - 1)
        return node

    def define_node(self, settings: dict[str, object] | None = None, place: tuple[str, str] | None = None) -> Node:
        """A node for the caller to start. `place` is a data center and a rack. Give it for every node or for none."""
        number = len(self.nodes) + 1
        merged = config.base_settings(f"127.0.0.{number}", self.port, self._storage_port)
        merged |= self._settings | (settings or {})
        if merged["commitlog_sync"] == "periodic":
            merged.setdefault("commitlog_sync_period", "10000ms")
        folder, jvm_options = self.folder / f"node{number}", self._jvm_options
        if place:
            folder.mkdir(parents=True, exist_ok=True)
            properties = folder / "cassandra-rackdc.properties"
            properties.write_text(f"dc={place[0]}\nrack={place[1]}\n")
            jvm_options = [*jvm_options, f"-Dcassandra-rackdc.properties={properties.as_uri()}"]
            merged["endpoint_snitch"] = "GossipingPropertyFileSnitch"
        node = Node(folder, merged, jvm_options, self._detached)
        self.nodes.append(node)
        listing = [{"folder": str(each.folder), "host": each.host, "port": each.port} for each in self.nodes]
        _home(self.name).mkdir(parents=True, exist_ok=True)
        (_home(self.name) / "nodes.json").write_text(json.dumps(listing))
        return node

    def stop(self) -> None:
        self.stop_named(self.name)
        for node in self.nodes:
            node.kill()
        self.nodes.clear()

    @staticmethod
    def names() -> list[str]:
        return sorted(path.parent.name for path in (cache_folder() / "references").glob("*/nodes.json"))

    @staticmethod
    def status(name: str) -> list[dict]:
        """The folder, host, port and pid (None when down) of each node."""
        listing = _home(name) / "nodes.json"
        nodes = json.loads(listing.read_text()) if listing.exists() else []
        for node in nodes:
            process = find_process(Path(node["folder"]))
            node["pid"] = process and process.pid
        return nodes

    @staticmethod
    def stop_named(name: str) -> None:
        for node in Reference.status(name):
            folder = Path(node["folder"])
            # Data that is about to be deleted need not be drained first.
            end_process(folder, gently=not folder.is_relative_to(_home(name)))
        shutil.rmtree(_home(name), ignore_errors=True)


def _home(name: str) -> Path:
    if not name.replace("-", "_").replace("_", "").isalnum():
        raise ReferenceFailure(f"a reference's name is letters, digits, - and _, not {name!r}")
    return cache_folder() / "references" / name


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
