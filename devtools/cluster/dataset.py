"""Rows of every type, with static cells, counters, TTLs and collections whose elements have several ages."""

import collections
import datetime
import uuid
from decimal import Decimal

import ringlet

KEYSPACE = "proof"
PARTITION_ROWS = 10
_MONTH = 30 * 86_400
_IN_FLIGHT = 64

#: How each column's value follows from the row's number.
COLUMNS = {
    "ascii": lambda n: f"row {n}",
    "bigint": lambda n: n * 2**33 - 2**62,
    "blob": lambda n: n.to_bytes(4) * (n % 4),
    "boolean": lambda n: n % 2 == 0,
    "date": lambda n: datetime.date.fromordinal(1 + n % 3_000_000),
    "decimal": lambda n: Decimal(n).scaleb(-(n % 7)),
    "double": lambda n: n / 7,
    "duration": lambda n: ringlet.Duration(n % 13, n % 31, n),
    "float": lambda n: n % 4096 / 8,
    "inet": lambda n: f"192.0.2.{n % 256}" if n % 2 else f"2001:db8::{n % 65536:x}",
    "int": lambda n: None if n % 5 == 0 else -n,
    "smallint": lambda n: n % 65536 - 32768,
    "text": lambda n: f"Zeile №{n}",
    "time": lambda n: ringlet.Time(n * 1001),
    "timestamp": lambda n: datetime.datetime(2020, 1, 1) + datetime.timedelta(milliseconds=n),
    "timeuuid": lambda n: uuid.UUID(int=n << 96 | n, version=1),
    "tinyint": lambda n: n % 256 - 128,
    "uuid": lambda n: uuid.UUID(int=n * 0x9E3779B97F4A7C15, version=4),
    "varint": lambda n: (-n) ** 5,
    "list<int>": lambda n: [n, 0, n],
    "set<text>": lambda n: {f"a{n % 3}", "b"},
    "map<int, text>": lambda n: {n: "x", -1: ""},
    "frozen<map<text, frozen<list<int>>>>": lambda n: {"a": [n]},
    "tuple<int, text>": lambda n: (n, None),
    "vector<float, 3>": lambda n: [1.0, 0.5, n % 100],
    "place": lambda n: (n, "here"),
    "frozen<place>": lambda n: (None, str(n)),
}
_NAMES = {kind: f"c{number}" for number, kind in enumerate(COLUMNS)}
SCHEMA = [
    f"CREATE KEYSPACE {KEYSPACE} WITH replication = {{'class': 'SimpleStrategy', 'replication_factor': 1}}",
    f"USE {KEYSPACE}",
    "CREATE TYPE place (x int, label text)",
    "CREATE TABLE kinds (k int, c int, s text STATIC, "
    + "".join(f"{name} {kind}, " for kind, name in _NAMES.items())
    + "PRIMARY KEY (k, c))",
    f"CREATE INDEX ON kinds ({_NAMES['smallint']}) USING 'sai'",
    "CREATE TABLE counts (k int PRIMARY KEY, n counter)",
]


def fill(db: ringlet.Session, rows: int) -> None:
    """`kinds` gets so many rows, and `counts` one for each of their partitions."""
    for statement in SCHEMA:
        db.execute(statement)
    names, markers = ", ".join(_NAMES.values()), ", ".join("?" * len(COLUMNS))
    insert = db.prepare(f"INSERT INTO kinds (k, c, {names}) VALUES (?, ?, {markers}) USING TIMESTAMP ? AND TTL ?")
    a_list, a_set, a_place = _NAMES["list<int>"], _NAMES["set<text>"], _NAMES["place"]
    later = db.prepare(
        f"UPDATE kinds USING TTL {_MONTH} SET s = ?, {a_list} = [7] + {a_list}, {a_set} = {a_set} + {{'later'}}, "
        f"{a_place}.label = 'there' WHERE k = ? AND c = 0"
    )
    count = db.prepare("UPDATE counts SET n = n + ? WHERE k = ?")
    pending = collections.deque()
    for key, first in enumerate(range(0, rows, PARTITION_ROWS)):
        batch = ringlet.BatchStatement(ringlet.BatchType.UNLOGGED)
        for number in range(first, min(first + PARTITION_ROWS, rows)):
            values = [value(number) for value in COLUMNS.values()]
            batch.add(insert, (key, number - first, *values, 10**15 + number, 2 * _MONTH if number % 10 == 3 else 0))
        batch.add(later, (f"partition {key}", key))
        pending += db.execute_async(batch), db.execute_async(count, (key - 5, key))
        while len(pending) > _IN_FLIGHT:
            pending.popleft().result()
    for future in pending:
        future.result()
