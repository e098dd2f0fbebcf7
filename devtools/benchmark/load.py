"""Ringlet under stress: latency in a crowd, and memory over time. Both are cases as in `growth`."""

import contextlib
import itertools
import multiprocessing
import selectors
import statistics
import sys
import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from multiprocessing.synchronize import Event

import psutil

from devtools.benchmark import traffic
from devtools.benchmark.generator import TIMEOUT, BenchmarkError, Channel, Exchange, wrong_answer
from devtools.benchmark.growth import Growth
from devtools.benchmark.measures import MIB, paged_scan
from devtools.benchmark.servers import RingletServer, Server
from devtools.benchmark.tables import Table, WideTable

CONNECTIONS = 1000
#: Reads a second, over all connections. They are sent on schedule, however late the earlier ones are.
READ_RATE = 5000
LATENCY_TARGET_MS = 20
#: The soak lasts this many rounds' time: ten minutes by default.
SOAK_ROUNDS = 200
MEMORY_GROWTH_LIMIT = 1.1


def _source(server: Server, client, table: Table) -> traffic.Source:
    table.load(server)
    return traffic.Source(client, table, traffic.uniform(table.rows), server.fresh_keys)


def crowd_latency(server: Server, rows: int, seconds: float) -> Iterator[float]:
    """The 99th percentile of row reads in milliseconds, each counted from the moment when it was due."""
    _allow_open_files(CONNECTIONS + 200)
    WideTable(rows).load(server)
    with server.client() as client, contextlib.ExitStack() as stack:
        reads = traffic.reads(_source(server, client, Table(rows)))
        channels = [stack.enter_context(Channel(server.host, server.port, 4)) for _ in range(CONNECTIONS)]
        scanner = stack.enter_context(_scanning(server, rows))
        while True:
            taken = sorted(_paced(channels, list(itertools.islice(reads, int(READ_RATE * seconds) + 1))))
            if not scanner.is_alive():
                raise BenchmarkError("the scan has failed")
            yield taken[len(taken) * 99 // 100] * 1000


def _allow_open_files(count: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))


@contextlib.contextmanager
def _scanning(server: Server, rows: int) -> Iterator[multiprocessing.Process]:
    """In a process of its own, so that taking in its pages does not delay the readers' clock."""
    context = multiprocessing.get_context("spawn")
    started = context.Event()
    scanner = context.Process(target=_scan, args=(server.port, server.process.pid, rows, started), daemon=True)
    scanner.start()
    try:
        if not started.wait(TIMEOUT):
            raise BenchmarkError("the scan did not start")
        yield scanner
    finally:
        scanner.terminate()
        scanner.join()


def _scan(port: int, pid: int, rows: int, started: Event) -> None:
    server = RingletServer(None)
    server.port, server.process = port, psutil.Process(pid)
    started.set()
    for _ in paged_scan(server, WideTable(rows), 0):
        pass


def _paced(channels: list[Channel], exchanges: list[Exchange]) -> list[float]:
    """Sends each request when it is due, on the connection that has been idle the longest."""
    idle, waiting, taken = deque(channels), {}, []
    with selectors.DefaultSelector() as selector:
        for channel in channels:
            selector.register(channel, selectors.EVENT_READ)
        started, sent = time.perf_counter(), 0
        while len(taken) < len(exchanges):
            while idle and sent < len(exchanges) and (due := started + sent / READ_RATE) <= time.perf_counter():
                channel, (request, expected) = idle.popleft(), exchanges[sent]
                channel.write([channel.heads[0] + request])
                waiting[channel] = due, expected
                sent += 1
            if time.perf_counter() - started > len(exchanges) / READ_RATE + TIMEOUT:
                raise BenchmarkError(f"no reply in {TIMEOUT} s")
            for key, _ in selector.select(1 / READ_RATE):
                channel = key.fileobj
                channel.partial = reply = channel.read()
                if len(reply) >= 9 + int.from_bytes(reply[5:9]):
                    due, expected = waiting.pop(channel)
                    taken.append(time.perf_counter() - due)
                    channel.refuse_errors(reply, 0, len(reply))
                    if not reply.endswith(expected):
                        wrong_answer(expected, reply)
                    channel.partial = b""
                    idle.append(channel)
    return taken


def _target(server: Server, rows: int, seconds: float) -> Iterator[float]:
    yield from itertools.repeat(LATENCY_TARGET_MS)


def soak_memory(quarters: list[float], server: Server, rows: int, seconds: float) -> Iterator[float]:
    """The median memory in the last quarter of a mixed load. `quarters` is given that of all four."""
    plain, wide, duration = Table(rows), WideTable(rows), seconds * SOAK_ROUNDS
    for table in (plain, wide):
        table.load(server)
    samples: list[list[float]] = [[], [], [], []]
    with server.client() as client:
        kinds = (traffic.reads_and_writes, traffic.literal_reads, traffic.inserts, traffic.conditional_inserts)
        streams = [kind(_source(server, client, plain)) for kind in kinds]
        streams += [kind(_source(server, client, wide)) for kind in (traffic.slices, traffic.partition_batches)]
        mixed = itertools.chain.from_iterable(zip(*streams, strict=False))
        started = time.monotonic()
        for quarter, taken in enumerate(samples, 1):
            while not taken or time.monotonic() - started < duration * quarter / 4:
                client.drive(list(itertools.islice(mixed, 5000)))
                with server.client() as visitor:  # connections and prepared statements come and go too
                    select = visitor.prepare(f"SELECT * FROM {wide.name} WHERE token(k) > {next(server.fresh_keys)}")
                    visitor.channels[0].call(select())
                taken.append(server.memory() / MIB)
    quarters[:] = map(statistics.median, samples)
    print("memory by quarter:", *(f"{each:.0f} MiB" for each in quarters), file=sys.stderr)
    yield from itertools.repeat(quarters[-1])


def _earlier_memory(quarters: list[float], server: Server, rows: int, seconds: float) -> Iterator[float]:
    """The second quarter of the same run; the caches fill during the first."""
    yield from itertools.repeat(quarters[1])


def cases(rows: int) -> list[Growth]:
    quarters: list[float] = []
    crowd = f"row read with {CONNECTIONS:,} connections and a scan, 99th percentile (the target)"
    soak = "memory in the last quarter of a mixed load (the second)"
    late, early = partial(soak_memory, quarters), partial(_earlier_memory, quarters)
    return [
        Growth("crowd", crowd, "ms", crowd_latency, rows, limit=1, baseline=_target, group="load"),
        Growth("soak", soak, "MiB", late, rows, limit=MEMORY_GROWTH_LIMIT, baseline=early, group="load"),
    ]
