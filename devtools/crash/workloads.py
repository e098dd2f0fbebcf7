"""What is written, and what must hold after a crash.

A request that got no answer is *doubtful*: it may have been applied or not, but never in part. After each check,
what was found counts as acknowledged, so a write that comes back or vanishes in a later round is caught too.
"""

import itertools
import random
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from devtools.wire import Connection, Query, Refused, Reply

KEYSPACE = "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}"
TAGS = 3
#: The most requests that a writer has in flight.
WINDOW = 8


class Violation(Exception):
    """The database broke a promise."""


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise Violation(complaint)


def number(value: bytes | None) -> int:
    return int.from_bytes(value or b"", signed=True)


def numbers(connection: Connection, select: str) -> list[tuple[int, ...]]:
    return [tuple(map(number, row)) for row in connection.run(select).rows]


def ask(connection: Connection, statements: Sequence[str]) -> list[Reply]:
    connection.send([Query(statement) for statement in statements])
    return connection.receive(len(statements))


def checked(reply: Reply) -> Reply:
    if reply.kind == "error":
        raise Refused(reply)
    return reply


class Workload:
    schema: Sequence[str] = ()
    #: How many connections run `write` at once.
    writers = 1

    def write(self, connection: Connection, chance: random.Random) -> int:
        """Sends a few requests, and returns how many were acknowledged."""
        raise NotImplementedError

    def check(self, connection: Connection) -> None:
        raise NotImplementedError


class Versioned(Workload):
    """Each write brings one key to a new version, which decides all that the key holds. Version 0 holds nothing."""

    keys = 40

    def __init__(self) -> None:
        self._versions = itertools.count(1)
        self._acknowledged = dict.fromkeys(range(self.keys), 0)
        self._doubtful: dict[int, int] = {}

    def statement(self, key: int, version: int) -> str:
        raise NotImplementedError

    def expected(self, version: int) -> object:
        """None if the key holds nothing."""
        raise NotImplementedError

    def found(self, connection: Connection) -> dict[int, object]:
        raise NotImplementedError

    def write(self, connection: Connection, chance: random.Random) -> int:
        keys = chance.sample(range(self.keys), chance.randint(1, WINDOW))
        self._doubtful = {key: next(self._versions) for key in keys}
        replies = ask(connection, [self.statement(key, version) for key, version in self._doubtful.items()])
        for key, reply in zip(keys, replies, strict=True):
            checked(reply)
            self._acknowledged[key] = self._doubtful.pop(key)
        return len(keys)

    def check(self, connection: Connection) -> None:
        found = self.found(connection)
        for key, version in self._acknowledged.items():
            held, doubtful = found.pop(key, None), self._doubtful.pop(key, None)
            if doubtful is not None and held == self.expected(doubtful):
                self._acknowledged[key] = doubtful
            elif held != self.expected(version):
                raise Violation(
                    f"{type(self).__name__}: key {key} was acknowledged at version {version} "
                    f"(doubtful: {doubtful}), and holds {held!r:.300}"
                )
        require(not found, f"{type(self).__name__}: nobody wrote the keys {list(found)}")


class Plain(Versioned):
    """Inserts and deletes that the server stamps. Some values span several blocks of the log."""

    schema = ("CREATE TABLE ks.plain (k int PRIMARY KEY, v text)",)

    def statement(self, key: int, version: int) -> str:
        if value := self.expected(version):
            return f"INSERT INTO ks.plain (k, v) VALUES ({key}, '{value}')"
        return f"DELETE FROM ks.plain WHERE k = {key}"

    def expected(self, version: int) -> str | None:
        return f"{version} " * (20_000 if version % 41 == 0 else 3) if version % 7 else None

    def found(self, connection: Connection) -> dict[int, object]:
        return {number(k): v.decode() for k, v in connection.run("SELECT k, v FROM ks.plain").rows}


class Batches(Versioned):
    """A batch replaces a set in one table, at times a large one, and a whole partition in another."""

    keys = 12
    schema = (
        "CREATE TABLE ks.orders (k int PRIMARY KEY, version int, items set<int>) WITH gc_grace_seconds = 0",
        "CREATE TABLE ks.lines (k int, c int, PRIMARY KEY (k, c)) WITH gc_grace_seconds = 0",
    )

    def statement(self, key: int, version: int) -> str:
        (_, items), lines = self.expected(version)
        before, stamp = f"USING TIMESTAMP {2 * version}", f"USING TIMESTAMP {2 * version + 1}"
        parts = [
            f"INSERT INTO ks.orders (k, version, items) VALUES ({key}, {version}, {set(items)}) {stamp}",
            f"DELETE FROM ks.lines {before} WHERE k = {key}{' AND c > 0' if version % 2 else ''}",
            *(f"INSERT INTO ks.lines (k, c) VALUES ({key}, {line}) {stamp}" for line in lines),
        ]
        return f"BEGIN {'UNLOGGED ' if version % 3 else ''}BATCH {'; '.join(parts)}; APPLY BATCH"

    def expected(self, version: int) -> tuple | None:
        items = list(range(version, version + (70 if version % 10 == 0 else 2)))
        return ((version, items), list(range(version, version + 1 + version % 3))) if version else None

    def found(self, connection: Connection) -> dict[int, object]:
        orders, lines = {}, defaultdict(list)
        for k, version, items in connection.run("SELECT k, version, items FROM ks.orders").rows:
            orders[number(k)] = number(version), [number(items[at : at + 4]) for at in range(8, len(items or b""), 8)]
        for key, line in numbers(connection, "SELECT k, c FROM ks.lines"):
            lines[key].append(line)
        return {key: (orders.get(key), lines.get(key)) for key in {*orders, *lines}}


class Indexed(Versioned):
    """Rows that move between the values of two indexes and a view."""

    table = "ks.indexed"
    schema = (
        "CREATE TABLE ks.indexed (k int PRIMARY KEY, version int, a int, b int)",
        "CREATE INDEX ON ks.indexed (a)",
        "CREATE INDEX ON ks.indexed (b) USING 'sai'",
        "CREATE MATERIALIZED VIEW ks.by_a AS SELECT * FROM ks.indexed "
        "WHERE a IS NOT NULL AND k IS NOT NULL PRIMARY KEY (a, k)",
    )

    def statement(self, key: int, version: int) -> str:
        if values := self.expected(version):
            return f"INSERT INTO {self.table} (k, version, a, b) VALUES {(key, *values)}"
        return f"DELETE FROM {self.table} WHERE k = {key}"

    def expected(self, version: int) -> tuple | None:
        return (version, version % TAGS, version // TAGS % TAGS) if version % 7 else None

    def found(self, connection: Connection) -> dict[int, object]:
        return {row[0]: row[1:] for row in numbers(connection, f"SELECT k, version, a, b FROM {self.table}")}

    def check(self, connection: Connection) -> None:
        super().check(connection)
        require_agreement(connection, self.table, indexed=["a", "b"], views=["ks.by_a"])


def require_agreement(connection: Connection, table: str, indexed: Iterable[str], views: Iterable[str]) -> None:
    select = "SELECT k, version, a, b FROM"
    rows = Counter(numbers(connection, f"{select} {table}"))
    ways = {
        f"the index on {column}": [f"{select} {table} WHERE {column} = {tag}" for tag in range(TAGS)]
        for column in indexed
    }
    for name, selects in (ways | {view: [f"{select} {view}"] for view in views}).items():
        found = Counter(row for each in selects for row in numbers(connection, each))
        require(found == rows, f"{table}: {name} lacks {list(rows - found)[:5]} and adds {list(found - rows)[:5]}")


class Tally(Workload):
    """A number that several writers raise. It must lie between what was acknowledged and that plus the doubtful."""

    writers = 2

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.acknowledged = 0
        self._doubtful = 0

    def begin(self, count: int) -> None:
        with self.lock:
            self._doubtful += count

    def end(self, applied: bool) -> None:
        with self.lock:
            self._doubtful -= 1
            self.acknowledged += applied

    def settle(self, found: int) -> None:
        require(
            self.acknowledged <= found <= self.acknowledged + self._doubtful,
            f"{type(self).__name__}: {self.acknowledged} acknowledged and {self._doubtful} doubtful, but {found} found",
        )
        self.acknowledged, self._doubtful = found, 0


class Increments(Tally):
    """Updates of one counter, sent several at a time, so that the server runs them as a group."""

    schema = ("CREATE TABLE ks.increments (k int PRIMARY KEY, n counter)",)
    statement = "UPDATE ks.increments SET n = n + 1 WHERE k = 1"

    def write(self, connection: Connection, chance: random.Random) -> int:
        count = chance.randint(1, WINDOW)
        self.begin(count)
        for reply in ask(connection, [self.statement] * count):
            checked(reply)
            self.end(applied=True)
        return count

    def check(self, connection: Connection) -> None:
        self.settle(sum(row[0] for row in numbers(connection, "SELECT n FROM ks.increments")))


class Counters(Increments):
    """Batches that raise one counter and lower another."""

    schema = ("CREATE TABLE ks.counters (k int PRIMARY KEY, n counter)",)
    statement = (
        "BEGIN COUNTER BATCH UPDATE ks.counters SET n = n + 1 WHERE k = 1; "
        "UPDATE ks.counters SET n = n - 1 WHERE k = 2; APPLY BATCH"
    )

    def check(self, connection: Connection) -> None:
        counts = dict(numbers(connection, "SELECT k, n FROM ks.counters"))
        require(sum(counts.values()) == 0, f"Counters: half a batch is in {counts}")
        self.settle(counts.get(1, 0))


class CompareAndSet(Tally):
    """Also remembers the greatest value that a read has shown, which must not be lost either."""

    schema = ("CREATE TABLE ks.register (k int PRIMARY KEY, n int)", "INSERT INTO ks.register (k, n) VALUES (0, 0)")
    _shown = 0

    def write(self, connection: Connection, chance: random.Random) -> int:
        seen = self._read(connection)
        with self.lock:
            self._shown = max(self._shown, seen)
        self.begin(1)
        applied = number(connection.run(f"UPDATE ks.register SET n = {seen + 1} WHERE k = 0 IF n = {seen}").rows[0][0])
        self.end(bool(applied))
        return applied

    def check(self, connection: Connection) -> None:
        found = self._read(connection)
        require(found >= self._shown, f"CompareAndSet: a read showed {self._shown}, and now it is {found}")
        self.settle(found)

    def _read(self, connection: Connection) -> int:
        return sum(row[0] for row in numbers(connection, "SELECT n FROM ks.register WHERE k = 0"))
