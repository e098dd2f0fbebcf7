"""Generates the relations of WHERE and IF clauses."""

import re

from devtools.differential.model import INT, Column, Dice, Table, names
from devtools.differential.values import Values, unequal

LOWER, UPPER = (">", ">="), ("<", "<=")
TOKENS = ["0", "-9223372036854775808", "9223372036854775807", "-4000000000000000000", "4000000000000000000"]
PATTERNS = ["'a%'", "'%b'", "'%b%'", "'a'", "'A%'", "'%'", "'é%'"]
HEAD = re.compile(r"(\([^)]*\)|\S+) (.)")


def _head(relation: str) -> tuple[list[str], str]:
    """Its columns, and the first character of its operator."""
    columns, operator = HEAD.match(relation).groups()
    return columns.strip("()").split(", "), operator


def _clashes_twice(relation: str, earlier: list[str]) -> bool:
    """If several columns of a tuple are restricted already, Cassandra's error names them in no fixed order."""
    columns, operator = _head(relation)
    taken = set()
    for others, other in map(_head, earlier):
        is_other_bound = {operator, other} == {"<", ">"} and others[0] == columns[0]
        taken.update(columns[:1] if is_other_bound else others)
    return len(taken.intersection(columns)) > 1


class Relations:
    def __init__(self, dice: Dice, values: Values) -> None:
        self.dice = dice
        self.values = values

    def where(self, table: Table, relations: list[str]) -> str:
        dice = self.dice
        if relations and dice.slip():
            # Cassandra times out on adding to a compact table's counter without its last clustering column.
            keeps_last = table.compact and table.counter and len(table.clustering) > 1 and len(relations) > 1
            relations.pop(dice.randrange(len(relations) - keeps_last))
        if dice.slip(0.3):
            relations.append(self._stray(table))
        if dice.chance(0.1):
            dice.shuffle(relations)
        relations = [each for place, each in enumerate(relations) if not _clashes_twice(each, relations[:place])]
        return " WHERE " + " AND ".join(relations) if relations else ""

    def equal(self, columns: list[Column], several: float = 0.0, *, distinct: bool = False) -> list[str]:
        """`=` on each column, or with probability `several`, IN."""
        return [
            f"{column.name} IN {self._choices(column, distinct=distinct)}"
            if self.dice.chance(several)
            else f"{column.name} = {self.values.of(column, 0.03)}"
            for column in columns
        ]

    def token_range(self, table: Table) -> list[str]:
        def bound() -> str:
            if self.dice.chance(0.5):
                return f"«{self.dice.choice(TOKENS)}»"
            return f"token({', '.join(map(self.values.of, table.partition))})"

        operators = ["="] if self.dice.chance(0.15) else self._bounds()
        return [f"token({names(table.partition)}) {operator} {bound()}" for operator in operators]

    def clustering(self, table: Table) -> list[str]:
        """A prefix of the clustering key, and perhaps a slice or a relation on several columns after it."""
        dice = self.dice
        depth = dice.randint(0, len(table.clustering))
        relations, rest, widths = [], table.clustering[depth:], set()
        shape = dice.weighted({"none": 2, "slice": 4, "tuple slice": 3, "tuple": 1.5}) if rest else "none"
        if shape == "slice":
            relations += [f"{rest[0].name} {operator} {self.values.of(rest[0])}" for operator in self._bounds()]
        elif shape != "none":
            for operator in self._bounds() if shape == "tuple slice" else [dice.choice(["=", "IN"])]:
                widths.add(width := dice.randint(1, len(rest)))
                relations.append(self._on_tuple(table, rest[:width], operator))
        # After a repeated value, Cassandra turns the shorter of two bounds from inclusive to exclusive, or back.
        return self.equal(table.clustering[:depth], 0.15, distinct=len(widths) > 1) + relations

    def filter(self, table: Table, column: Column) -> str:
        dice, kind = self.dice, column.kind
        if column in table.searchable and dice.chance(0.6):
            return f"{column.name} LIKE «{dice.choice(PATTERNS)}»"
        if kind.name in ("list", "set", "map") and (kind.multi_cell or dice.chance(0.4)):
            return self._on_elements(column)
        if dice.chance(0.07):
            return f"{column.name} IN {self._choices(column)}"
        return f"{column.name} {'=' if dice.chance(0.6) else dice.choice(LOWER + UPPER)} {self.values.of(column)}"

    def condition(self, column: Column) -> str:
        dice, kind = self.dice, column.kind
        # Cassandra compares a map's values as if they were its keys, which makes no sense of the intricate types.
        has_plain_keys = kind.name == "map" and not kind.parts[0].parts and kind.parts[0].name != "decimal"
        if kind.name in ("list", "set", "map") and dice.chance(0.2):
            return self._on_elements(column, entries=has_plain_keys)
        if (kind.name == "list" or has_plain_keys) and dice.chance(0.4):
            key = f"«{dice.randint(-dice.careless, 2)}»" if kind.name == "list" else self.values.term(kind.parts[0])
            column = Column(f"{column.name}[{key}]", kind.parts[-1], self.values.usual(kind.parts[-1], 1))
        elif kind.name == "udt" and dice.chance(0.5):
            name, part = dice.choice(kind.fields)
            column = Column(f"{column.name}.{name}", part, self.values.usual(part, 1))
        operator = dice.weighted({"=": 4, "!=": 3, "<": 1, "<=": 1, ">": 1, ">=": 1, "IN": 1.5})
        if operator == "IN":
            return f"{column.name} IN {self._choices(column)}"
        null = dice.chance(0.3 if operator in ("=", "!=") else 0.02)
        return f"{column.name} {operator} {'«null»' if null else self.values.of(column)}"

    def sound_condition(self, column: Column) -> str:
        """One that holds or fails, and cannot be refused when it is tested."""
        return f"{column.name} {self.dice.choice(['=', '!='])} {self.dice.choice([*column.usual, 'null'])}"

    def _on_elements(self, column: Column, *, entries: bool = True) -> str:
        parts, term = column.kind.parts, self.values.term
        form = self.dice.choice(["value", "key", *["entry"] * entries]) if column.kind.name == "map" else "value"
        if form == "entry":
            return f"{column.name}[{term(parts[0])}] = {term(parts[1])}"
        return f"{column.name} CONTAINS " + (f"KEY {term(parts[0])}" if form == "key" else term(parts[-1]))

    def _bounds(self) -> list[str]:
        sides = self.dice.choice([[LOWER], [UPPER], [LOWER, UPPER]])
        return [self.dice.choice(side) for side in sides]

    def _choices(self, column: Column, *, distinct: bool = False) -> str:
        count = self.dice.choice([0, 1, 2, 2, 2, 3, 3, 4])
        if distinct:
            return f"⟦{', '.join(unequal(self.dice.choices(column.usual, k=count)))}⟧"
        if self.dice.chance(0.3):
            return f"⟦{', '.join(self.dice.choices(column.usual, k=count))}⟧"
        return f"({', '.join(self.values.of(column) for _ in range(count))})"

    def _on_tuple(self, table: Table, columns: list[Column], operator: str) -> str:
        dice = self.dice

        # Under an empty bound, Cassandra counts a lone static row against the limit and the page, but hides it.
        may_be_empty = operator not in ("=", "IN") and not any(column.static for column in table.others)

        def row() -> str:
            if dice.chance(0.3):
                whole = f"({', '.join(dice.choice(column.usual) for column in columns)})"
                return f"«{whole}»" if may_be_empty else f"⟪{whole}⟫"
            return f"({', '.join(map(self.values.of, columns[1:] if dice.slip() else columns))})"

        right = f"({', '.join(row() for _ in range(dice.randint(0, 3)))})" if operator == "IN" else row()
        return f"({names(columns)}) {operator} {right}"

    def _stray(self, table: Table) -> str:
        dice = self.dice
        column = dice.choice(table.columns)
        form = dice.choice(["operator", "operator", "operator", "tuple", "token", "null", "element", "unknown"])
        if form == "tuple":
            return self._on_tuple(table, dice.some(table.columns, 2), dice.choice(["=", ">", "IN", "!="]))
        if form == "token":
            return f"token({names(dice.some(table.key, 2))}) {dice.choice(['>', '=', '!='])} 0"
        if form == "null":
            return f"{column.name} {dice.choice(['IS NOT NULL', '= null', '> null', 'IN (null)'])}"
        if form == "element":
            return f"{column.name}[0] = 1"
        if form == "unknown":
            return f"nope = {self.values.term(INT)}"
        operator = dice.choice(["=", "=", "<", ">=", "!=", "CONTAINS", "CONTAINS KEY", "LIKE"])
        return f"{column.name} {operator} {self.values.of(column)}"
