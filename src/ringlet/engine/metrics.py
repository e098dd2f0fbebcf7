"""Counts and latencies of statements, by table, and who is connected.

Every statement that succeeds is counted. Reading the clock twice would cost more than the counting, so after a
meter's first statements only one in 31 is timed. A latency is time spent in the engine, without the wait for a sync.
"""

import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from time import perf_counter
from typing import Final, Literal

from ringlet.query.plan import Plan
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer, Result, Running
from ringlet.schema.model import Schema, Table
from ringlet.syntax import tree

Kind = Literal["read", "scan", "write"]

_ALL_TIMED: Final = 64
#: A prime, so that a client that takes its statements in turn has each of them timed.
_SAMPLE_INTERVAL: Final = 31
_SAMPLES_KEPT: Final = 256
_RATE_SECONDS: Final = 300


class Meter:
    """The engine adds to `count` itself, and runs a statement through `time` once `count` has reached `due`."""

    __slots__ = ("count", "due", "samples")

    def __init__(self, due: int = 0) -> None:
        self.count = 0
        self.due = due
        #: When it was taken, the count at that time, and the seconds.
        self.samples: deque[tuple[float, int, float]] = deque(maxlen=_SAMPLES_KEPT)

    def time(self, run: Callable[[Plan, Request], Result], plan: Plan, request: Request) -> Result:
        started = perf_counter()
        result = run(plan, request)
        seconds = perf_counter() - started
        if isinstance(result, Running):
            return Running(self._time_steps(result, seconds))
        self.record(seconds)
        return result

    def note(self, seconds: float, count: int) -> None:
        """Counts statements that ran together, each in this time."""
        while count:
            untimed = min(count, max(self.due - self.count, 0))
            self.count += untimed
            count -= untimed
            if count:
                self.record(seconds)
                count -= 1

    def record(self, seconds: float) -> None:
        self.samples.append((perf_counter(), self.count, seconds))
        self.count += 1
        if self.count >= _ALL_TIMED:
            self.due = self.count + _SAMPLE_INTERVAL - 1

    def per_second(self) -> float:
        """Since the oldest sample of the last five minutes."""
        now = perf_counter()
        for taken, count, _ in self.samples:
            if now - taken < _RATE_SECONDS:
                return (self.count - count) / max(now - taken, 1.0)
        return 0.0

    def _time_steps(self, running: Running, seconds: float) -> Generator[None, None, Answer]:
        try:
            while True:
                started = perf_counter()
                answer = running.step()
                seconds += perf_counter() - started
                if answer is not None:
                    self.record(seconds)
                    return answer
                yield
        finally:
            running.cancel()


class _SeveralMeters(Meter):
    """For a batch that writes several tables. It is always due, and counts once for each."""

    __slots__ = ("_meters",)

    def __init__(self, meters: Sequence[Meter]) -> None:
        super().__init__()
        self._meters = meters

    def record(self, seconds: float) -> None:
        for meter in self._meters:
            meter.record(seconds)


class Peer:
    """A connected client, as `system_views.clients` shows it."""

    __slots__ = ("address", "client", "is_ready", "options", "port", "requests", "tls")

    def __init__(self, client: ClientState, address: str = "127.0.0.1", port: int = 0) -> None:
        self.client = client
        self.address = address
        self.port = port
        self.is_ready = False
        #: What it sent with STARTUP.
        self.options: dict[str, str] = {}
        self.requests = 0
        #: The cipher suite and the protocol.
        self.tls: tuple[str, str] | None = None


class Metrics:
    def __init__(self) -> None:
        self.prepared_executed = 0
        self.regular_executed = 0
        self.prepared_count = 0
        self.prepared_evicted = 0
        #: Servers add to it from their own threads, so copy it before walking it.
        self.peers: set[Peer] = set()
        self.meters: dict[tuple[str, str, Kind], Meter] = {}
        self._unshown = Meter(due=sys.maxsize)

    def meter_for(self, statement: tree.Statement, tables: Sequence[Table]) -> Meter:
        if isinstance(statement, tree.Select):
            return self._meter(tables[0], "read" if names_partitions(statement, tables[0]) else "scan")
        return self.write_meter(tables)

    def write_meter(self, tables: Sequence[Table]) -> Meter:
        if len(tables) > 1:
            return _SeveralMeters([self._meter(table, "write") for table in tables])
        return self._meter(tables[0], "write") if tables else self._unshown

    def forget_dropped(self, schema: Schema) -> None:
        for key in list(self.meters):
            keyspace = schema.find_keyspace(key[0])
            if keyspace is None or key[1] not in keyspace.tables:
                del self.meters[key]

    def _meter(self, table: Table, kind: Kind) -> Meter:
        key = (table.keyspace, table.name, kind)
        return self.meters.get(key) or self.meters.setdefault(key, Meter())


def names_partitions(select: tree.Select, table: Table) -> bool:
    named = {r.columns[0] for r in select.where.relations if r.form == "column" and r.operator in ("=", "IN")}
    return all(column.name in named for column in table.partition_key)
