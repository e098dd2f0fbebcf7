"""Schema changes and index builds, under writes."""

import random
from typing import NamedTuple

from devtools.crash.workloads import TAGS, Indexed, Versioned, Workload, numbers, require, require_agreement
from devtools.wire import Connection

#: Enough for a build to take several steps.
_STILL_ROWS = range(1000, 1400)
_VIEW = "AS SELECT * FROM ks.built WHERE a IS NOT NULL AND k IS NOT NULL PRIMARY KEY (a, k)"


class BuiltRows(Indexed):
    """Writes to the table whose indexes and view `Builds` creates and drops."""

    table = "ks.built"
    schema = (
        "CREATE TABLE ks.built (k int PRIMARY KEY, version int, a int, b int)",
        *(f"INSERT INTO ks.built (k, version, a, b) VALUES ({k}, 1, {k % TAGS}, 0)" for k in _STILL_ROWS),
    )

    def found(self, connection: Connection) -> dict[int, object]:
        found = super().found(connection)
        lost = [key for key in _STILL_ROWS if found.pop(key, None) != (1, key % TAGS, 0)]
        require(not lost, f"BuiltRows: the rows {lost[:5]} have changed")
        return found

    def check(self, connection: Connection) -> None:
        Versioned.check(self, connection)


class Step(NamedTuple):
    statement: str
    #: What `observe` finds after it.
    state: object


class Cycle(Workload):
    """Goes round a list of statements, one at a time, starting after the last."""

    steps: list[Step]
    _done = -1
    _doubtful = False

    def observe(self, connection: Connection) -> object:
        raise NotImplementedError

    def write(self, connection: Connection, chance: random.Random) -> int:
        self._doubtful = True
        connection.run(self._step(1).statement)
        self._done, self._doubtful = self._done + 1, False
        return 1

    def check(self, connection: Connection) -> None:
        state = self.observe(connection)
        if self._doubtful and state == self._step(1).state:
            self._done += 1
        self._doubtful = False
        require(state == self._step(0).state, f"{type(self).__name__}: after {self._step(0)}, found {state}")

    def _step(self, ahead: int) -> Step:
        return self.steps[(self._done + ahead) % len(self.steps)]


def _names(connection: Connection, column: str, table: str, where: str = "") -> set[str]:
    select = f"SELECT {column} FROM system_schema.{table} WHERE keyspace_name = 'ks' {where}"
    return {row[0].decode() for row in connection.run(select).rows}


class Builds(Cycle):
    """A read of an index or a view drives its build."""

    steps = (
        Step("CREATE INDEX a ON ks.built (a)", {"a"}),
        Step("SELECT count(*) FROM ks.built WHERE a = 0", {"a"}),
        Step("CREATE INDEX b ON ks.built (b) USING 'sai'", {"a", "b"}),
        Step(f"CREATE MATERIALIZED VIEW ks.fresh {_VIEW}", {"a", "b", "fresh"}),
        Step("SELECT count(*) FROM ks.built WHERE b = 1", {"a", "b", "fresh"}),
        Step("DROP INDEX ks.a", {"b", "fresh"}),
        Step("SELECT count(*) FROM ks.fresh WHERE a = 0", {"b", "fresh"}),
        Step("DROP INDEX ks.b", {"fresh"}),
        Step("DROP MATERIALIZED VIEW ks.fresh", set()),
    )

    def observe(self, connection: Connection) -> object:
        indexes = _names(connection, "index_name", "indexes", "AND table_name = 'built'")
        views = _names(connection, "view_name", "views", "AND view_name = 'fresh'")
        require_agreement(connection, "ks.built", indexes, [f"ks.{view}" for view in views])
        return indexes | views


class TableLife(Cycle):
    """Neither a dropped column's values nor a truncated or dropped table's rows may come back."""

    steps = (
        Step("CREATE TABLE ks.brief (k int PRIMARY KEY)", ({"k"}, [])),
        Step("INSERT INTO ks.brief (k) VALUES (1)", ({"k"}, [(1,)])),
        Step("ALTER TABLE ks.brief ADD v int", ({"k", "v"}, [(1, 0)])),
        Step("UPDATE ks.brief SET v = 2 WHERE k = 1", ({"k", "v"}, [(1, 2)])),
        Step("ALTER TABLE ks.brief DROP v", ({"k"}, [(1,)])),
        Step("ALTER TABLE ks.brief ADD v int", ({"k", "v"}, [(1, 0)])),
        Step("TRUNCATE ks.brief", ({"k", "v"}, [])),
        Step("INSERT INTO ks.brief (k, v) VALUES (3, 4)", ({"k", "v"}, [(3, 4)])),
        Step("DROP TABLE ks.brief", None),
    )

    def observe(self, connection: Connection) -> object:
        columns = _names(connection, "column_name", "columns", "AND table_name = 'brief'")
        return (columns, numbers(connection, "SELECT * FROM ks.brief")) if columns else None
