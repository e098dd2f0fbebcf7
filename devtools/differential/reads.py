"""Generates SELECT statements."""

from devtools.differential.model import Column, Dice, Table, names
from devtools.differential.relations import Relations
from devtools.differential.selectors import Selectors
from devtools.differential.values import Values

FLOORS = {"timestamp": "1d", "timeuuid": "1h", "date": "1mo", "time": "12h"}


class Reads:
    def __init__(self, dice: Dice, values: Values, table: Table, *, stamped: bool) -> None:
        self.dice = dice
        self.relations = Relations(dice, values)
        self.selectors = Selectors(dice, values, stamped=stamped)
        self.table = table

    def statement(self) -> str:
        dice = self.dice
        table = dice.choice([self.table, *self.table.views])
        distinct = dice.chance(0.07) and not self.table.fleeting
        reach = dice.weighted({"one": 5, "several": 2, "tokens": 1, "all": 3})
        keyed = reach in ("one", "several")
        relations, filtering = self._restrictions(table, reach, distinct)
        grouping = self._grouping(table) if dice.chance(0.12) else ""
        if distinct and not dice.slip(0.3):
            statics = [column for column in table.others if column.static and dice.chance(0.7)]
            selection = names(table.partition + statics)
        else:
            selection = self.selectors.clause(table, aggregated=dice.chance(0.7 if grouping else 0.08))
        # Under an expired row marker, whether Cassandra sees the cells of unselected columns depends on its flushes.
        if self.table.fleeting and selection != "*":
            selection = ", ".join([selection, *(column.name for column in table.others if not column.static)])
        ordered = (keyed and table.clustering and dice.chance(0.1 if table.indexed else 0.3)) or dice.slip(0.1)
        # Across partitions, Cassandra sorts the rows of JSON * by their text, read as a value of the column's type.
        json = dice.feature("json", 0.07) and not (ordered and selection == "*" and reach != "one")
        head = "SELECT " + "JSON " * json + "DISTINCT " * distinct
        text = f"{head}{selection} FROM {table.name}{self.relations.where(table, relations)}{grouping}"
        if ordered:
            text += self._ordering(table)
        # floor fails before 1970. Until it is compacted away, a deleted row can end Cassandra's last group sooner.
        scale = 1000 if "floor(" in grouping and not grouping.endswith(f" {FLOORS['time']})") else 1
        if (not distinct and dice.chance(0.12)) or dice.slip(0.05):
            text += f" PER PARTITION LIMIT {self._limit(scale)}"
        if dice.chance(0.25):
            text += f" LIMIT {self._limit(scale)}"
        return text + " ALLOW FILTERING" * (dice.chance(0.92 if filtering else 0.05) and not dice.slip(0.3))

    def _restrictions(self, table: Table, reach: str, distinct: bool) -> tuple[list[str], bool]:
        """Relations, and whether they probably need filtering."""
        dice, relations = self.dice, []
        if reach == "tokens":
            relations += self.relations.token_range(table)
        elif reach != "all":
            relations += self.relations.equal(table.partition, 0.7 if reach == "several" else 0)
        keyed = reach in ("one", "several")
        filtering = False
        if dice.chance(0.05 if distinct else 0.65 if keyed else 0.2):
            relations += self.relations.clustering(table)
            filtering = not keyed
        if table.indexed and dice.chance(0.5 if reach != "several" else 0.1):
            relations += self._filters(table, table.indexed, relations)
            filtering |= dice.chance(0.7)
        if dice.chance(0.05 if distinct else 0.25):
            # In a static collection Cassandra also finds deleted elements, until compaction purges them.
            columns = [column for column in table.columns if not (column.static and column.kind.multi_cell)]
            relations += self._filters(table, columns, relations)
            filtering = True
        return relations, filtering

    def _filters(self, table: Table, candidates: list[Column], relations: list[str]) -> list[str]:
        """Mostly on columns that can take one."""
        restricted = "".join(relations)
        if self.dice.chance(0.93):
            candidates = [each for each in candidates if each.name not in restricted and not each.kind.loose_udt]
        return [self.relations.filter(table, column) for column in self.dice.some(candidates, 2)]

    def _grouping(self, table: Table) -> str:
        dice = self.dice
        columns = table.key[: dice.randint(len(table.partition), len(table.key))]
        if dice.chance(0.15):
            columns = columns[dice.randrange(len(columns)) :]
        if dice.slip(0.3):
            columns = dice.some(table.columns, 2)
        terms = [column.name for column in columns]
        if columns[-1].kind.name in FLOORS and dice.chance(0.5):
            terms[-1] = f"floor({terms[-1]}, {FLOORS[columns[-1].kind.name]})"
        return " GROUP BY " + ", ".join(terms)

    def _ordering(self, table: Table) -> str:
        dice = self.dice
        columns = table.clustering[: dice.randint(1, 3)]
        if dice.chance(0.1):
            columns = columns[1:]
        if not columns or dice.slip():
            columns = dice.some(table.clustering or table.columns, 2)
        reverse = dice.chance(0.7)
        directions = [" DESC" if column.descending ^ reverse ^ dice.slip() else " ASC" for column in columns]
        return " ORDER BY " + ", ".join(column.name + way for column, way in zip(columns, directions, strict=True))

    def _limit(self, scale: int) -> str:
        limits = [0, -1, "null"] if self.dice.slip(0.3) else [scale * each for each in (1, 1, 2, 2, 3, 4, 6, 100)]
        return f"«{self.dice.choice(limits)}»"
