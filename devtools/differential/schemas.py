"""Generates a table with its types, indexes and views, and changes to it."""

import copy

from devtools.differential.model import COLLECTIONS, INT, LASTING, Column, Dice, Kind, Table, names
from devtools.differential.values import SCALARS, Values

PLAIN = [name for name in SCALARS if name != "counter"] + ["int"] * 5 + ["text"] * 3
SPELLED_MANY_WAYS = ("decimal", "tuple", "udt")
SASI = "'org.apache.cassandra.index.sasi.SASIIndex'"


class Schemas:
    """Collects statements until they are taken, and keeps the model in step with them."""

    def __init__(self, dice: Dice, values: Values) -> None:
        self.dice = dice
        self.values = values
        self.statements: list[str] = []
        self._names = 0

    def take(self) -> list[str]:
        statements, self.statements = self.statements, []
        return statements

    def table(self, *, stamped: bool) -> Table:
        dice = self.dice
        counter, compact = dice.feature("counters", 0.08), dice.feature("compact", 0.08)
        width = dice.weighted({1: 7, 2: 2, 3: 0.5})
        # A view may cluster by the partition key.
        exact = "views" in dice.features
        partition = [self._key_column(f"k{number}", 4 if width == 1 else 2, exact=exact) for number in range(width)]
        depth = dice.weighted({0: 2, 1: 4, 2: 4, 3: 2})
        clustering = [self._key_column(f"c{number}", 5 - depth, exact=True) for number in range(depth)]
        for column in clustering:
            column.descending = dice.chance(0.35)
        table = Table("t", partition, clustering, [], counter, compact, purging=not stamped and dice.chance(0.5))
        table.fleeting = not counter and dice.chance(0.3)
        if dice.feature("large", 0.02):
            table.wide = dice.choice(table.key[-2:])
            table.wide.kind, table.wide.usual = INT, ["0", "300", "511", "512"]
        for _ in range(1 if compact and clustering else dice.randint(2, 6)):
            table.others.append(self._other_column(table))
        definitions = ", ".join(map(_definition, table.columns))
        options = ["COMPACT STORAGE"] * compact + _clustering_order(clustering)
        viewed = not counter and not compact and dice.feature("views", 0.7)
        if not counter and not viewed and dice.chance(0.3 if table.fleeting else 0.03):
            options.append(f"default_time_to_live = {50 if table.fleeting else LASTING}")
        options += ["gc_grace_seconds = 10"] * table.purging
        self.statements.append(f"CREATE TABLE t ({definitions}, {_primary_key(table)}){_with(options)}")
        if not counter and not compact:
            self._indexes(table)
        if viewed:
            self._view(table)
        return table

    def alter(self, table: Table, newest: int | None) -> None:
        """`newest` is the highest timestamp so far. Cassandra fails on unflushed cells that outlive their column."""
        dice = self.dice
        if table.compact or table.views:
            return
        action = dice.choice(["add", "drop", "restore", "rename", "ttl"])
        column = dice.choice(table.key if action == "rename" else table.others)
        if action == "add":
            table.others.append(self._other_column(table))
            change = f"ADD {_definition(table.others[-1])}"
        elif action == "drop" and len(table.others) > 1 and column not in table.indexed and not column.kind.loose_udt:
            table.others.remove(column)
            table.dropped.append(column)
            using = f" USING TIMESTAMP {newest + dice.randint(0, 5)}" if newest and dice.chance(0.8) else ""
            change = f"DROP {column.name}{using}"
        elif action == "restore" and table.dropped and not table.counter and not table.dropped[-1].kind.holds("udt"):
            table.others.append(table.dropped.pop())
            change = f"ADD {_definition(table.others[-1])}"
        elif action == "rename" and column not in table.indexed:
            change = f"RENAME {column.name} TO {column.name}r"
            column.name += "r"
        elif action == "ttl" and not table.counter:
            change = f"WITH default_time_to_live = {dice.choice([0, 30 if table.fleeting else 2 * LASTING, LASTING])}"
        else:
            # Values that are already stored, and all that are generated later, lack the new field.
            types = [other.kind.label for other in table.others if other.kind.name == "udt"]
            self.statements += [f"ALTER TYPE {label} ADD {self._name('g')} int" for label in types[:1]]
            return
        self.statements.append(f"ALTER TABLE t {change}")

    def near_miss(self, table: Table) -> None:
        """A change that is usually refused. One that goes through leaves every column of the model in place."""
        dice = self.dice
        column, key, other = (dice.choice(columns).name for columns in (table.columns, table.key, table.others))
        target = dice.choice(["{}", "KEYS({})", "VALUES({})", "ENTRIES({})", "FULL({})"]).format(column)
        changes = [f"DROP {key}", "DROP nope", f"ADD {column} int", f"RENAME {other} TO x", f"RENAME {key} TO {other}"]
        changes += [f"ALTER {column} TYPE blob", f"ADD {self._name('x')} {'int' if table.counter else 'counter'}"]
        statements = [f"ALTER TABLE t {change}" for change in changes]
        statements += [f"CREATE INDEX ON t ({target})"] * 3 * dice.feature("indexes")
        statements += [f"CREATE INDEX ON t ({target}) USING 'sai'"] * 3 * dice.feature("sai")
        self.statements.append(dice.choice(statements))

    def _name(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}{self._names}"

    def _key_column(self, name: str, values: int, *, exact: bool = False) -> Column:
        """Which of two equal clustering values (1.0 and 1.00) a row shows depends on compaction, hence `exact`."""
        kind = self._kind(0.15, frozen=True, ordered=True)
        kind = _exact(kind) if exact else kind
        return Column(name, kind, self.values.usual(kind, values))

    def _other_column(self, table: Table) -> Column:
        dice = self.dice
        kind = Kind("counter") if table.counter else self._kind(0.5, frozen=table.compact or dice.chance(0.3))
        if self.values.large and not table.counter and not table.compact and dice.chance(0.6):
            kind = dice.choice([Kind("list", (INT,)), Kind("set", (INT,)), Kind("map", (INT, Kind("text")))])
        static = bool(table.clustering) and not table.compact and dice.chance(0.2)
        name = self._name("s" if static else "v")
        return Column(f'"{name.upper()}"' if dice.chance(0.05) else name, kind, self.values.usual(kind, 3), static)

    def _kind(self, nesting: float, *, frozen: bool, ordered: bool = False) -> Kind:
        """An `ordered` type holds no duration."""
        dice = self.dice
        if not dice.chance(nesting):
            name = dice.choice(PLAIN)
            return Kind("int" if ordered and name == "duration" else name)

        def part(*, key: bool = False) -> Kind:
            kind = self._kind(nesting / 3, frozen=True, ordered=ordered or key)
            # Of two equal elements with one timestamp, the one that Cassandra keeps depends on its flushes.
            return _exact(kind) if key and not frozen else kind

        name = dice.weighted({"list": 3, "set": 3, "map": 3, "tuple": 1.5, "udt": 2, "vector": 1})
        if name == "vector":
            element = Kind(dice.choice(["float", "float", "int", "text", "smallint"]))
            return Kind(name, (element,), label=str(dice.randint(1, 3)))
        if name in COLLECTIONS:
            return Kind(name, (part(key=True), part()) if name == "map" else (part(key=name == "set"),), frozen)
        parts = tuple(part() for _ in range(dice.randint(2, 3)))
        if name == "tuple":
            return Kind(name, parts)
        kind = Kind(name, parts, frozen, label=self._name("u"))
        self.statements.append(f"CREATE TYPE {kind.label} ({', '.join(f'{n} {t}' for n, t in kind.fields)})")
        return kind

    def _indexes(self, table: Table) -> None:
        dice = self.dice
        offered = [method for method in ("indexes", "sai", "sasi") if method in dice.features]
        methods = [method for method in offered if dice.chance(0.25)]
        if "always-indexed" in dice.features:
            methods = methods or dice.some(offered, 1)
        candidates = table.columns if len(table.partition) > 1 else table.clustering + table.others
        for column in dice.some(candidates, 3) if methods else ():
            kind, method, target = column.kind, dice.choice(methods), column.name
            if kind.holds("duration") or kind.holds("vector") or kind.loose_udt:
                continue
            if kind.name in COLLECTIONS:
                targets = ["KEYS", "VALUES", "ENTRIES"] if kind.name == "map" else ["VALUES"]
                target = f"{'FULL' if kind.frozen else dice.choice(targets)}({column.name})"
            textual = kind.name in ("text", "ascii")
            if method == "indexes":
                self.statements.append(f"CREATE INDEX ON t ({target})")
            elif method == "sai":
                options = ["options = {'case_sensitive': 'false'}"] * (textual and dice.chance(0.3))
                column.usual += ["'a'", "'A'"] * len(options)
                self.statements.append(f"CREATE INDEX ON t ({target}) USING 'sai'{_with(options)}")
            elif (textual or kind.name in ("int", "bigint")) and column not in table.partition:
                options = ["options = {'mode': 'CONTAINS'}"] * (textual and dice.chance(0.5))
                self.statements.append(f"CREATE CUSTOM INDEX ON t ({target}) USING {SASI}{_with(options)}")
                table.searchable += [column] * textual
            else:
                continue
            table.indexed.append(column)

    def _view(self, table: Table) -> None:
        dice = self.dice
        regular = [column for column in table.others if not column.static]
        # Cassandra keeps a stale row in a view whose key changes to an equal value that is spelled differently.
        promotable = [c for c in regular if not (c.kind.multi_cell or c.kind.holds("duration") or _varies(c.kind))]
        key = [copy.copy(column) for column in table.key + (dice.some(promotable, 1) if dice.chance(0.7) else [])]
        dice.shuffle(key)
        for column in key:
            # A set or map may lie unsorted in a descending column. In an ascending one, selectors would miss elements.
            column.descending = dice.chance(0.3) or (column.descending and column.kind.name in ("set", "map"))
        # Without a regular column in its key, Cassandra's view misjudges rows that live through unselected cells.
        share = 0.7 if len(key) > len(table.key) else 1
        others = [column for column in regular if column.name not in [each.name for each in key] and dice.chance(share)]
        view = Table("mv", key[:1], key[1:], others)
        where = " AND ".join(f"{column.name} IS NOT NULL" for column in key)
        self.statements.append(
            f"CREATE MATERIALIZED VIEW mv AS SELECT {names(view.columns)} FROM t WHERE {where} "
            f"{_primary_key(view)}{_with(_clustering_order(view.clustering))}"
        )
        table.views.append(view)


def _varies(kind: Kind) -> bool:
    return any(map(kind.holds, SPELLED_MANY_WAYS))


def _exact(kind: Kind) -> Kind:
    return kind._replace(exact=kind.name in SPELLED_MANY_WAYS, parts=tuple(map(_exact, kind.parts)))


def _definition(column: Column) -> str:
    return f"{column.name} {column.kind}" + " STATIC" * column.static


def _primary_key(table: Table) -> str:
    return f"PRIMARY KEY ({', '.join([f'({names(table.partition)})', *(each.name for each in table.clustering)])})"


def _clustering_order(clustering: list[Column]) -> list[str]:
    order = ", ".join(f"{column.name} {'DESC' if column.descending else 'ASC'}" for column in clustering)
    return [f"CLUSTERING ORDER BY ({order})"] if "DESC" in order else []


def _with(options: list[str]) -> str:
    return " WITH " + " AND ".join(options) if options else ""
