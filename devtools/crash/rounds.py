"""A round: write, die, start again, check."""

import contextlib
import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from devtools.crash.changes import Builds, BuiltRows, TableLife
from devtools.crash.victims import Victim
from devtools.crash.workloads import (
    KEYSPACE,
    Batches,
    CompareAndSet,
    Counters,
    Increments,
    Indexed,
    Plain,
    Violation,
    Workload,
    ask,
    checked,
)
from devtools.wire import Connection, Refused

SERVER_ERROR = 0x0000
TIMEOUT = 60
#: Purging begins a second after the start, so some rounds have to last longer than that.
LONG_ROUND_SHARE = 0.06
START_UP_KILL_SHARE = 0.2
MOST_TURNS = 150


class Trial:
    """One database, through many deaths."""

    def __init__(self, victim: Victim, chance: random.Random) -> None:
        self.victim = victim
        self.counts: Counter[str] = Counter()
        self._chance = chance
        kinds = (Plain, Batches, Indexed, Increments, Counters, CompareAndSet, BuiltRows, Builds, TableLife)
        self._workloads = [kind() for kind in kinds]

    def __enter__(self) -> "Trial":
        with contextlib.ExitStack() as undo:
            undo.callback(self.victim.kill)
            self._start(kill_first=True)
            with self._connect() as connection:
                for statements in ([KEYSPACE], *(workload.schema for workload in self._workloads)):
                    for reply in ask(connection, statements):
                        checked(reply)
                # A short round may end before a writer's thread has run at all.
                for workload in self._workloads:
                    self.counts[type(workload).__name__] += workload.write(connection, self._chance)
            undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.victim.kill()

    def round(self) -> None:
        chance = self._chance
        seconds = chance.uniform(1, 1.3) if chance.random() < LONG_ROUND_SHARE else chance.uniform(0, 0.02)
        self.write(chance.randrange(MOST_TURNS), seconds, then=self.victim.kill)
        self._start(kill_first=chance.random() < START_UP_KILL_SHARE)
        self.check()
        self.counts["rounds"] += 1

    def write(self, turns: int, seconds: float, then: Callable[[], object]) -> None:
        """Runs the writers for so many turns in all, and so many seconds more. `then` must end their connections."""
        dying, progress = threading.Event(), threading.Semaphore(0)
        writers = [workload for workload in self._workloads for _ in range(workload.writers)]
        with contextlib.ExitStack() as stack:
            connections = [stack.enter_context(self._connect()) for _ in writers]
            with ThreadPoolExecutor(len(writers)) as pool:
                try:
                    futures = [
                        pool.submit(_write, *writer, random.Random(self._chance.random()), dying, progress)
                        for writer in zip(writers, connections, strict=True)
                    ]
                    for _ in range(turns):
                        if not progress.acquire(timeout=TIMEOUT):
                            break
                    time.sleep(seconds)
                finally:
                    dying.set()
                    then()
        for workload, future in zip(writers, futures, strict=True):
            self.counts[type(workload).__name__] += future.result()

    def check(self) -> None:
        try:
            with self._connect() as connection:
                for workload in self._workloads:
                    workload.check(connection)
        except (Refused, OSError) as error:
            raise Violation(f"a check could not be made: {error}") from error

    def _start(self, kill_first: bool) -> None:
        if kill_first:
            self.victim.kill_while_starting(self._chance.random())
            self.counts["interrupted starts"] += 1
        self.victim.start()

    def _connect(self) -> Connection:
        return Connection("127.0.0.1", self.victim.port, version=self._chance.choice((4, 5)), timeout=TIMEOUT)


def _write(
    workload: Workload,
    connection: Connection,
    chance: random.Random,
    dying: threading.Event,
    progress: threading.Semaphore,
) -> int:
    acknowledged = 0
    try:
        while True:
            acknowledged += workload.write(connection, chance)
            progress.release()
    except (Refused, ConnectionError) as error:
        if not dying.is_set() or (isinstance(error, Refused) and error.reply.code != SERVER_ERROR):
            raise Violation(f"{type(workload).__name__}: {error}") from error
    return acknowledged
