"""Generates INSERT, UPDATE, DELETE and batches.

With `stamped` time every write carries a small timestamp, so that ties and late arrivals are common. Without it the
servers stamp the writes, as conditional ones require, and only their order can be compared.
"""

from devtools.differential.model import COLLECTIONS, INT, LASTING, NUMBERS, Column, Dice, Kind, Table, names
from devtools.differential.relations import Relations
from devtools.differential.values import Values

TTLS = ["0", "5", "20", "20", "60", "1000"]


class Writes:
    def __init__(self, dice: Dice, values: Values, table: Table, *, stamped: bool) -> None:
        self.dice = dice
        self.values = values
        self.relations = Relations(dice, values)
        self.table = table
        self.stamped = stamped
        self.newest = 3
        # Cassandra leaves undefined what a counter holds when it is added to after a delete.
        self.deleting_counters = False
        # Cassandra tests the conditions on one column in no fixed order, so a failed one may or may not hide a
        # faulty one. A batch therefore tests each column once, or else has only sound conditions.
        self._tested: list[Column] = []
        self._only_sound = False

    def timestamp(self) -> int:
        self.newest += self.dice.chance(0.25)
        return self.newest - self.dice.randint(0, 5)

    def statement(self) -> str:
        dice = self.dice
        conditional = dice.chance(0.4) if not self.stamped and not self.table.counter else False
        self._tested, self._only_sound = [], False
        if dice.feature("batches", 0.1):
            self._only_sound = dice.chance(0.3)
            return self._batch(conditional)
        return self._single(self.relations.equal(self.table.partition, 0 if conditional else 0.1), conditional)

    def fill(self) -> str:
        """Writes more rows than Ringlet reads in one go."""
        table = self.table
        relations = self.relations.equal([column for column in table.key if column is not table.wide])
        relations.append(f"{table.wide.name} IN ⟦{', '.join(map(str, range(self.dice.choice([512, 513, 600]))))}⟧")
        assignment = self._assignment(self.dice.choice(table.others))
        return f"UPDATE t{self._using(ttl=True)} SET {assignment}{self.relations.where(table, relations)}"

    def _single(self, partition: list[str], conditional: bool) -> str:
        if self.table.counter:
            verbs = {self._delete if self.deleting_counters else self._update: 1, self._insert: self.dice.careless / 4}
        else:
            verbs = {self._insert: 4, self._update: 4, self._delete: 2}
        return self.dice.weighted(verbs)(list(partition), conditional)

    def _batch(self, conditional: bool) -> str:
        dice, table = self.dice, self.table
        kind = "COUNTER " if table.counter != dice.slip() else dice.choice(["", "", "UNLOGGED "])
        partition = self.relations.equal(table.partition)
        statements = []
        for _ in range(dice.randint(not dice.slip(), 4)):
            if not conditional or dice.slip():
                partition = self.relations.equal(table.partition)
            statements.append(self._single(partition, conditional and dice.chance(0.6)))
        using = self._using(ttl=dice.slip()) if dice.chance(0.15) else ""
        return f"BEGIN {kind}BATCH{using} {''.join(f'{statement}; ' for statement in statements)}APPLY BATCH"

    def _using(self, *, ttl: bool, marker: bool = False) -> str:
        dice, parts = self.dice, []
        ttls = ["0", str(LASTING)] if marker and not self.table.fleeting else TTLS
        if ttl and (dice.chance(0.25) if not self.table.counter else dice.slip()):
            parts.append(f"TTL «{dice.choice(['-1', '630720001', 'null'] if dice.slip(0.3) else ttls)}»")
        # Whether a write from the past shows after its tombstone's grace depends on compaction.
        may_be_late = not self.deleting_counters and not self.table.purging
        if (dice.chance(0.3) if self.stamped else dice.slip(0.1)) and may_be_late:
            parts.append(f"TIMESTAMP «{self.timestamp()}»")
        return " USING " + " AND ".join(parts) if parts else ""

    def _targets(self, most: int) -> tuple[list[Column], list[Column]]:
        """Columns to write, and the clustering columns that this takes."""
        dice, table = self.dice, self.table
        columns = dice.some(table.others, most)
        if dice.slip():
            columns.append(dice.choice([*table.columns, *table.dropped, Column("nope", INT, ["1"])]))
        only_static = all(column.static for column in columns)
        return columns, [] if only_static != dice.slip(0.1) else table.clustering

    def _value(self, column: Column) -> str:
        return "«null»" if self.dice.chance(0.1) else self.values.of(column, 0.4)

    def _insert(self, partition: list[str], conditional: bool) -> str:
        dice, table = self.dice, self.table
        others, clustering = self._targets(6) if dice.chance(0.93) else ([], table.clustering)
        columns = table.partition + clustering + others
        if dice.slip():
            columns.pop(dice.randrange(len(columns)))
        ending = " IF NOT EXISTS" * conditional + self._using(ttl=True, marker=True)
        if dice.feature("json", 0.12):
            default = dice.choice(["", "", " DEFAULT UNSET", " DEFAULT NULL"])
            return f"INSERT INTO t JSON «'{self._json(columns)}'»{default}{ending}"
        given = dict(relation.split(" = ", 1) for relation in partition if " = " in relation)
        terms = [
            self._value(column) if column in others else given.get(column.name) or self.values.of(column, 0.03)
            for column in columns
        ]
        return f"INSERT INTO t ({names(columns)}) VALUES ({', '.join(terms + ['1'] * dice.slip(0.05))}){ending}"

    def _json(self, columns: list[Column]) -> str:
        fields = []
        for column in columns:
            value = self.values.json(column.kind, self.dice.choice(column.usual))
            null = column not in self.table.key and self.dice.chance(0.1)
            name = column.name.replace('"', '\\"')
            fields.append(f'"{name}": {"null" if null else value}')
        return "{" + ", ".join(fields) + "}"

    def _update(self, partition: list[str], conditional: bool) -> str:
        columns, clustering = self._targets(3)
        if self.dice.chance(0.06):
            columns += [column for column in columns if column.kind.multi_cell][:1]
        assignments = ", ".join(self._assignment(column, conditional) for column in columns)
        where = self.relations.where(self.table, partition + self.relations.equal(clustering, 0.1 * (not conditional)))
        return f"UPDATE t{self._using(ttl=True)} SET {assignments}{where}{self._conditions(conditional, clustering)}"

    def _assignment(self, column: Column, conditional: bool = False) -> str:
        dice, name, kind, term = self.dice, column.name, column.kind, self.values.term
        if dice.slip(0.1):
            forms = ["{0} = {0} + {1}", "{0} = {1} + {0}", "{0} -= {1}", "{0}[0] = {1}", "{0}.f0 = {1}", "{0} = {1}"]
            return dice.choice([*forms, "{0} = nope + {1}"]).format(name, term(kind))
        if kind.name == "counter":
            return dice.choice(["{0} = {0} + {1}", "{0} = {0} - {1}", "{0} += {1}"]).format(name, term(kind))
        if conditional and kind.name in (*NUMBERS, "text", "ascii") and dice.chance(0.2):
            return f"{name} = {name} + {term(kind)}"
        if not (kind.multi_cell or (kind.frozen and dice.slip())) or dice.chance(0.25):
            return f"{name} = {self._value(column)}"
        operation = "element" if kind.name == "udt" else dice.choice(["add", "add", "remove", "element", "prepend"])
        if operation == "element" and kind.name != "set":
            target, part = self._element(column)
            return f"{target} = {'«null»' if dice.chance(0.15) else term(part)}"
        if operation == "remove":
            return f"{name} = {name} - {term(Kind('set', kind.parts[:1]) if kind.name == 'map' else kind)}"
        if operation == "prepend" and kind.name == "list":
            return f"{name} = {term(kind)} + {name}"
        return f"{name} += {term(kind)}" if dice.chance(0.2) else f"{name} = {name} + {term(kind)}"

    def _element(self, column: Column) -> tuple[str, Kind]:
        kind = column.kind
        if kind.name == "udt":
            field, part = self.dice.choice(kind.fields)
            return f"{column.name}.{'nope' if self.dice.slip() else field}", part
        key = f"«{self.dice.choice([0, 0, 1, 2, -1])}»" if kind.name == "list" else self.values.term(kind.parts[0])
        # Cassandra fails on an unset element of these types only if it has another in memory to compare it with.
        if kind.name == "set" and kind.parts[0].name in ("smallint", "tinyint", "vector") and key.startswith("«"):
            key = key[1:-1]
        return f"{column.name}[{key}]", kind.parts[-1]

    def _delete(self, partition: list[str], conditional: bool) -> str:
        dice, table = self.dice, self.table
        shape = dice.weighted({"cells": 4, "row": 2, "range": 0.2 if conditional else 3, "partition": 0.5})
        columns, clustering = self._targets(2) if shape == "cells" else ([], table.clustering)
        targets = [
            self._element(column)[0]
            if column.kind.name in (*COLLECTIONS, "udt") and dice.chance(0.6 if column.kind.multi_cell else 0.03)
            else column.name
            for column in columns
        ]
        if shape == "range" or dice.slip():
            partition += self.relations.clustering(table)
        elif shape != "partition":
            partition += self.relations.equal(clustering, 0.1 * (not conditional))
        head = f"DELETE {', '.join(targets)}".rstrip()
        where = self.relations.where(table, partition)
        return f"{head} FROM t{self._using(ttl=dice.slip(0.05))}{where}{self._conditions(conditional, clustering)}"

    def _conditions(self, conditional: bool, clustering: list[Column]) -> str:
        dice, table = self.dice, self.table
        if not conditional:
            return ""
        if dice.chance(0.25):
            return " IF EXISTS"
        allowed = [column for column in table.others if column.static or clustering == table.clustering]
        columns = dice.some(table.columns if dice.slip() else allowed or table.others, 2)
        if self._only_sound:
            return " IF " + " AND ".join(map(self.relations.sound_condition, columns))
        columns = [column for column in columns if column not in self._tested]
        self._tested += columns
        return " IF " + (" AND ".join(map(self.relations.condition, columns)) or "EXISTS")
