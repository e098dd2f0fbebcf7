"""The steps, each with its check. The product is run as its users run it: by its commands."""

import contextlib
import functools
import itertools
import json
import multiprocessing
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

from cassandra import ConsistencyLevel
from cassandra.cluster import EXEC_PROFILE_DEFAULT, Cluster, ExecutionProfile

import ringlet
from devtools.cluster import dataset
from devtools.reference import Node, Reference
from devtools.reference.config import TIMEOUTS
from devtools.wire import Connection, Refused
from ringlet.syntax.splitter import split_statements

LEAST_ROWS = 1000
BIKES = Path(__file__).parents[2] / "examples" / "bikes"
#: A quarter of the ring apart, so that the shares are known beforehand.
TOKENS = (-(2**62) - 2**61, -(2**61), 2**61, 2**62 + 2**61)
#: A request that waits for the killed node is held up this long.
SETTINGS = {f"{kind}_timeout": "10s" for kind in TIMEOUTS} | {"cas_contention_timeout": "10s"}
#: At the default of 1 MiB a second, the node that comes back would wait a quarter of an hour for its rows.
SETTINGS["hinted_handoff_throttle"] = "100MiB"
#: A node that is killed must keep its identity and schema, which the profile for tests does not write to disk.
DURABLE = ("-Dcassandra.unsafesystem=false", "-Dcassandra.test.flush_local_schema_changes=true")
#: A joining node sleeps this long before it streams.
JOINING = ("-Dcassandra.ring_delay_ms=10000",)
#: With few rows the copy is slowed to last this long, so that there is a midway to kill a node in.
LEAST_COPY_SECONDS = 4
PATIENCE_SECONDS = 600
#: For what takes longer with more rows.
LONG_PATIENCE_SECONDS = 3600
#: From here on, the full JIT compiler repays its slower start, and waiting for hints is quicker than read repair.
MANY_ROWS = 100_000


class ProofFailure(Exception):
    pass


def check(holds: object, claim: str) -> None:
    if not holds:
        raise ProofFailure(f"not true: {claim}")
    print(f"    ok: {claim}", flush=True)


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise ProofFailure(f"waited in vain until {what}")
        time.sleep(0.1)


def prove(rows: int, heap: str, parent: Path | None = None) -> None:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="cluster-", dir=parent)))
        options = DURABLE + JOINING + (("-XX:TieredStopAtLevel=4",) if rows >= MANY_ROWS else ())
        reference = Reference(settings=SETTINGS, heap=heap, data_dir=folder / "nodes", nodes=0, jvm_options=options)
        stack.enter_context(reference)
        stack.callback(lambda: [node.kill() for node in reference.nodes])  # Their data need not be drained.
        proof = Proof(rows, folder, reference)
        started = time.monotonic()
        for step in proof.steps():
            print(step.__doc__, flush=True)
            began = time.monotonic()
            step()
            print(f"    {time.monotonic() - began:.1f} s", flush=True)
        print(f"All steps passed, with {rows:,} rows, in {time.monotonic() - started:.0f} s.")


class Proof:
    def __init__(self, rows: int, folder: Path, reference: Reference) -> None:
        self._rows = rows
        self._folder = folder
        self._reference = reference
        self._original, self._returned = str(folder / "original"), str(folder / "returned")
        self._cluster = f"cql://{reference.host}:{reference.port}"
        self._moving_up = [self._original, self._cluster, "--keyspace", dataset.KEYSPACE, "--replication", "3"]

    def steps(self) -> list[Callable[[], None]]:
        return [self.fill, self.start, self.move_up, self.verify, self.use, self.bring_back, self.grow, self.move_down]

    def fill(self) -> None:
        """Fill a folder with rows of every type, and with the example application's"""
        # Making the rows takes about as long as storing them, so another process does it.
        spawn = multiprocessing.get_context("spawn")
        with ringlet.Server(self._original) as server, ProcessPoolExecutor(1, spawn) as pool:
            pool.submit(_fill, f"cql://{server.host}:{server.port}", self._rows).result()
        with ringlet.connect(self._original, dataset.KEYSPACE) as db:
            check(db.execute("SELECT count(*) FROM kinds").one().count == self._rows, f"it has {self._rows:,} rows")
            db.execute("CREATE KEYSPACE bikes WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
            db.set_keyspace("bikes")
            for name in ("schema.cql", "seed.cql"):
                for statement in split_statements((BIKES / name).read_text("utf-8")):
                    db.execute(statement.text)

    def start(self) -> None:
        """Start three nodes"""
        seed, *others = [self._reference.define_node({"initial_token": str(token)}) for token in TOKENS[:3]]
        seed.start()
        with ThreadPoolExecutor() as pool:
            list(pool.map(Node.start, others))
        self._wait_until_seen(self._reference.nodes, all_up=True)

    def move_up(self) -> None:
        """Migrate to three replicas, and kill a node midway"""
        self._ringlet("migrate", self._original, self._cluster, "--keyspace", "bikes", "--replication", "3")
        rate = str(self._rows / LEAST_COPY_SECONDS)
        with self._running("migrate", *self._moving_up, "--rate", rate) as process, self._connect() as db:
            for line in process.stdout:
                _echo(line)
                if line.startswith(f"Copied {dataset.KEYSPACE}.counts"):
                    break
            # Ranges are copied in token order, so this is a third of the way.
            select = f"SELECT k FROM {dataset.KEYSPACE}.kinds WHERE token(k) > {-(2**63) // 3} LIMIT 1"
            wait_until(
                lambda: process.poll() is not None or _finds(db, select), "the copy is under way", LONG_PATIENCE_SECONDS
            )
            check(process.poll() is None, "the migration is running when node 3 is killed")
            self._reference.nodes[2].kill()
            printed = "".join(map(_echo, process.stdout))
        check(printed.endswith("The destination equals the source.\n"), "the migration and its comparison succeed")

    def verify(self) -> None:
        """Compare again, with the node still down"""
        self._wait_until_seen(self._reference.nodes[:2], all_up=False)
        printed = self._ringlet("migrate", self._original, self._cluster, "--compare")
        check(f"Compared {dataset.KEYSPACE}.kinds: {self._rows:,} rows" in printed, "every row was compared")
        self._check_ring([True, True, False], 1.0)

    def use(self) -> None:
        """Run the example application, with the node still down"""
        with _bikes(self._reference.host, self._reference.port) as bikes:
            check(bikes.fleet_size() == 3, "it finds its rows")
            bikes.ride(1, "harbour", "market")
            check((bikes.at("market"), bikes.rides(1)) == ([1, 3], 1), "a ride is written and counted")
            check(bikes.hold(2, "first") and not bikes.hold(2, "second"), "a conditional write has one winner")

    def bring_back(self) -> None:
        """Bring the node back"""
        self._reference.nodes[2].start(LONG_PATIENCE_SECONDS)
        self._wait_until_seen(self._reference.nodes, all_up=True)
        self._check_ring([True] * 3, 1.0)
        if self._rows >= MANY_ROWS:
            wait_until(self._no_hints_are_left, "it has the writes that it missed", LONG_PATIENCE_SECONDS)
        if list(self._folder.glob("ringlet-migrate-*")):
            self._ringlet("migrate", *self._moving_up)  # as its warning has asked
        check(not list(self._folder.glob("ringlet-migrate-*")), "no write is in doubt any more")

    def grow(self) -> None:
        """Add a fourth node"""
        node = self._reference.define_node({"initial_token": str(TOKENS[3]), "auto_bootstrap": True})
        node.start(LONG_PATIENCE_SECONDS)  # It answers only once it has streamed and indexed its share.
        self._wait_until_seen(self._reference.nodes, all_up=True)
        self._check_ring([True] * 4, 0.75)
        check(list(node.folder.glob(f"data/{dataset.KEYSPACE}/kinds-*/*-Data.db")), "its rows were streamed to it")

    def move_down(self) -> None:
        """Migrate back to a new folder"""
        self._ringlet("migrate", self._cluster, self._returned, "--consistency", "ALL")
        self._ringlet("migrate", self._original, self._returned, "--keyspace", dataset.KEYSPACE, "--compare")
        with ringlet.connect(self._original) as original, ringlet.connect(self._returned) as returned:
            for table in ("kinds", "counts"):
                pairs = itertools.zip_longest(*(_raw_rows(db, table) for db in (original, returned)))
                check(all(ours == theirs for ours, theirs in pairs), f"SELECT * FROM {table} gives the same bytes")
        with ringlet.Server(self._returned) as server, _bikes(server.host, server.port) as bikes:
            check((bikes.at("market"), bikes.rides(1)) == ([1, 3], 1), "the application finds its ride in the folder")

    def _no_hints_are_left(self) -> bool:
        return not any(list(node.folder.glob("hints/*.hints")) for node in self._reference.nodes)

    def _connect(self) -> ringlet.Session:
        return ringlet.connect(self._cluster, timeout=60)

    @contextlib.contextmanager
    def _running(self, *arguments: str) -> Iterator[subprocess.Popen]:
        """The command must succeed."""
        with subprocess.Popen(
            [sys.executable, "-m", "ringlet", *arguments],
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            raise ProofFailure(f"ringlet {' '.join(arguments)} ended with status {process.returncode}")

    def _ringlet(self, *arguments: str, echo: bool = True) -> str:
        with self._running(*arguments) as process:
            return "".join(map(_echo, process.stdout) if echo else process.stdout)

    def _check_ring(self, up: list[bool], share: float) -> None:
        ring = ["shell", self._cluster, "-e", f"RING {dataset.KEYSPACE}"]
        self._ringlet(*ring)
        nodes = json.loads(self._ringlet(*ring, "--format", "json", echo=False))["nodes"]
        check([node["up"] for node in nodes] == up, f"RING shows {sum(up)} of {len(up)} nodes up")
        check(all(round(node["holds"], 6) == share for node in nodes), f"each node holds {share:.0%} of the rows")

    def _wait_until_seen(self, nodes: list[Node], all_up: bool) -> None:
        """Until gossip has told these nodes of every member of the ring, and whether all are up."""
        for node in nodes:
            with Connection(node.host, node.port) as connection:
                knows = functools.partial(_knows, connection, len(self._reference.nodes), all_up)
                wait_until(knows, f"{node.host} knows the state of the ring")


def _fill(target: str, rows: int) -> None:
    with ringlet.connect(target, timeout=60) as db:
        dataset.fill(db, rows)


def _knows(connection: Connection, members: int, all_up: bool) -> bool:
    peers = [tokens for (tokens,) in connection.run("SELECT tokens FROM system.peers_v2").rows if tokens]
    try:
        # This keyspace has three replicas from the start.
        connection.run("SELECT * FROM system_distributed.view_build_status", consistency="THREE")
    except Refused as refusal:
        return refusal.reply.code == ringlet.Unavailable.code and not all_up
    return all_up and len(peers) == members - 1


def _echo(line: str) -> str:
    print("    | " + line, end="", flush=True)
    return line


def _finds(db: ringlet.Session, select: str) -> bool:
    with contextlib.suppress(ringlet.CoordinationError, ringlet.OperationTimedOut):
        return bool(db.execute(select))
    return False


def _raw_rows(db: ringlet.Session, table: str) -> Iterator[bytes]:
    for page in db.execute(f"SELECT * FROM {dataset.KEYSPACE}.{table}").pages():
        yield from page.rows


@contextlib.contextmanager
def _bikes(host: str, port: int) -> Iterator:
    profile = ExecutionProfile(consistency_level=ConsistencyLevel.LOCAL_QUORUM)
    options = {"connect_timeout": 60, "control_connection_timeout": 60}
    with Cluster([host], port=port, execution_profiles={EXEC_PROFILE_DEFAULT: profile}, **options) as cluster:
        yield runpy.run_path(str(BIKES / "bikes.py"))["Bikes"](cluster.connect("bikes"), timeout=60)
