"""Generates cases of vector search.

Cassandra's graph is approximate, breaks ties at random and can come up short after deletions. So tables are tiny, no
two vectors are alike, and rows are only ever added. No vector is one that an index refuses.
"""

from collections.abc import Iterator
from itertools import count

from devtools.differential.model import Dice
from devtools.scripts.script import Step

ROWS = 12
COLUMNS = "k int, j int, c int, d int, v vector<float, 3>, a int, b int, x text, m set<int>"
KEY_RELATIONS = [
    *["", "k = {0} AND j = {1}"] * 4,
    "k = {0} AND j = {1} AND c = {2}",
    "k = {0} AND j = {1} AND c >= {2}",
    "k = {0} AND j = {1} AND c IN (0, {2})",
    "k = {0} AND j = {1} AND c = {2} AND d < 6",
    "k = {0} AND j = {1} AND d > 3",
    "token(k, j) >= token({0}, {1})",
    "token(k, j) >= token({0}, {1}) AND c = {2}",
    "c = {2}",
    "d > 3",
    "c = {2} AND d > 3",
]
FILTERS = ["a = {0}", "a >= {1}", "b = {2}", "x = 'x{0}'", "m CONTAINS {1}"]
WRONG_RELATIONS = ["k = {0}", "j = {0}", "k IN (0, 1) AND j = {0}", "v = [1, 2, 3]", "a = null"]
WRONG_ENDINGS = ["", " LIMIT 0", " LIMIT 1001", " DESC LIMIT 1", ", c LIMIT 1", " PER PARTITION LIMIT 1 LIMIT 1"]


class Nearest:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def steps(self) -> Iterator[Step]:
        for number in count():
            table = f"t{number}"
            yield from (Step(f"{text};") for text in self._schema(table))
            for row in range(ROWS):
                yield self._insert(table, row)
                yield from (self._search(table) for _ in range(row))

    def _schema(self, table: str) -> Iterator[str]:
        dice = self.dice
        yield f"CREATE TABLE {table} ({COLUMNS}, PRIMARY KEY ((k, j), c, d))"
        for column in "jcdaxm":
            if dice.chance(0.4 if column in "jcd" else 0.9):
                yield f"CREATE INDEX ON {table} ({column}) USING 'sai'"
        similarity = dice.choice(["cosine", "dot_product", "euclidean"])
        yield f"CREATE INDEX ON {table} (v) USING 'sai' WITH OPTIONS = {{'similarity_function': '{similarity}'}}"

    def _insert(self, table: str, row: int) -> Step:
        k, j, c, a, b, x, m = self._numbers(7)
        vector = self._vector() if self.dice.chance(0.9) else "null"
        values = f"{k}, {j}, {c}, {row}, {vector}, {a}, {b}, 'x{x}', {{{m}}}"
        return Step(f"INSERT INTO {table} (k, j, c, d, v, a, b, x, m) VALUES ({values});")

    def _search(self, table: str) -> Step:
        dice = self.dice
        relations = [dice.choice(WRONG_RELATIONS if dice.feature("invalid", 0.08) else KEY_RELATIONS)]
        relations += dice.some(FILTERS, 2) if dice.chance(0.4) else []
        where = " AND ".join(relation.format(*self._numbers(3)) for relation in relations if relation)
        # Even among three rows of one partition, a narrow search of Cassandra's graph can miss the nearest.
        limit = dice.choice([ROWS, 20])
        ending = dice.choice(WRONG_ENDINGS) if dice.feature("invalid", 0.1) else f" LIMIT {limit}"
        selection = dice.choice(["*", "d", "k, j, c, d", "JSON d, v", "d, similarity_cosine(v, [1, 2, 3])"])
        vector, directives = self._vector(), {}
        if dice.feature("bound", 0.3):
            vector, directives["bind"] = "?", [vector]
        if dice.feature("paging", 0.2):
            directives["page"] = [str(dice.randint(1, 4))]
        where = where and f" WHERE {where}"
        return Step(f"SELECT {selection} FROM {table}{where} ORDER BY v ANN OF {vector}{ending};", directives)

    def _numbers(self, how_many: int) -> list[int]:
        return [self.dice.randrange(2) for _ in range(how_many)]

    def _vector(self) -> str:
        # Short enough that every dot product gives a positive score, as Cassandra assumes.
        return str([round(self.dice.uniform(-0.57, 0.57), 4) for _ in range(3)])
