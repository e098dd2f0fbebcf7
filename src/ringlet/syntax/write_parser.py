"""INSERT, UPDATE, DELETE and BATCH."""

from typing import Literal

from ringlet.syntax.select_parser import SelectParser
from ringlet.syntax.tree import (
    Assignment,
    Batch,
    ColumnName,
    Condition,
    Constant,
    Delete,
    Element,
    Field,
    Insert,
    InsertJson,
    Modification,
    Update,
    Using,
)


class WriteParser(SelectParser):
    def batch(self) -> Batch:
        kind: Literal["LOGGED", "UNLOGGED", "COUNTER"] = "LOGGED"
        if self.accept("unlogged"):
            kind = "UNLOGGED"
        elif self.accept("counter"):
            kind = "COUNTER"
        self.expect("batch")
        batch = Batch(kind, self._using(), [])
        while not self.accept("apply", "batch"):
            batch.statements.append(self.modification(self.one_of("insert", "update", "delete")))
            self.accept(";")
        return batch

    def modification(self, verb: str) -> Modification:
        if verb == "insert":
            return self._insert()
        return self._update() if verb == "update" else self._delete()

    def _insert(self) -> Modification:
        self.expect("into")
        table = self.qualified_name("table")
        if self.accept("json"):
            json = self.constant_or_marker("STRING")
            default_unset = self.accept("default") and self.one_of("null", "unset") == "unset"
            if_not_exists = self.if_not_exists()
            return InsertJson(table, self._using(), json, default_unset, if_not_exists)
        columns = self.enclosed(self.column)
        self.expect("values")
        values = self.enclosed(self.term)
        if_not_exists = self.if_not_exists()
        return Insert(table, self._using(), columns, values, if_not_exists)

    def _update(self) -> Update:
        table = self.qualified_name("table")
        using = self._using()
        self.expect("set")
        assignments = self.separated(self._assignment)
        self._check_compatible(assignments)
        self.expect("where")
        return Update(table, using, assignments, self.where(), *self._conditions())

    def _delete(self) -> Delete:
        targets = []
        if not self.accept("from"):
            targets = self.separated(self._target)
            self.expect("from")
        table = self.qualified_name("table")
        using = Using(self.constant_or_marker("INTEGER") if self.accept("using", "timestamp") else None)
        self.expect("where")
        return Delete(table, using, targets, self.where(), *self._conditions())

    def _using(self) -> Using:
        """An option may be repeated, and the last one counts."""
        using = Using()
        more = self.accept("using")
        while more:
            if self.one_of("timestamp", "ttl") == "ttl":
                using.ttl = self.constant_or_marker("INTEGER")
            else:
                using.timestamp = self.constant_or_marker("INTEGER")
            more = self.accept("and")
        return using

    def _target(self) -> ColumnName | Element | Field:
        column = ColumnName(self.column())
        if self.accept("["):
            element = Element(column, self.term())
            self.expect("]")
            return element
        return Field(column, self.name("field")) if self.accept(".") else column

    def _assignment(self) -> Assignment:
        at = self.offset()
        target = self._target()
        if not isinstance(target, ColumnName):
            self.expect("=")
            return Assignment(target, "set", self.term(), at)
        sign = self.one_of("=", "+=", "-=")
        if sign != "=":
            return Assignment(target, "add" if sign == "+=" else "subtract", self.term(), at)
        if self.at_column() and self.peek(1) in ("+", "-", "INTEGER"):
            self._same_column(target, f"X = X {'-' if self.peek(1) == '-' else '+'} <value>")
            if self.peek() == "INTEGER":  # In `c = c -1` the sign belongs to the number.
                return Assignment(target, "add", Constant("INTEGER", self.take()), at)
            return Assignment(target, "add" if self.take() == "+" else "subtract", self.term(), at)
        value = self.term()
        if self.peek() != "+":
            return Assignment(target, "set", value, at)
        self.index += 1
        self._same_column(target, "X = <value> + X")
        return Assignment(target, "prepend", value, at)

    def _same_column(self, target: ColumnName, form: str) -> None:
        at = self.offset()
        if self.column() != target.name:
            raise self.error(f"Only expressions of the form {form} are supported.", at)

    def _check_compatible(self, assignments: list[Assignment]) -> None:
        """A column set as a whole takes no other assignment, and a field is set only once."""
        touched: set[str] = set()
        replaced: set[str] = set()
        fields: set[tuple[str, str]] = set()
        for assignment in assignments:
            target, column = assignment.target, assignment.column
            clash = column in replaced
            if isinstance(target, Field):
                clash = clash or (column, target.name) in fields
                fields.add((column, target.name))
            elif isinstance(target, ColumnName) and assignment.operation == "set":
                clash = column in touched
                replaced.add(column)
            if clash:
                raise self.error(f"Multiple incompatible setting of column {column}", assignment.at)
            touched.add(column)

    def _conditions(self) -> tuple[list[Condition], bool]:
        """The conditions of an IF clause, and whether it is IF EXISTS."""
        if not self.accept("if"):
            return [], False
        names_a_column = self.peek(1) in ("=", "<", "<=", ">", ">=", "!=", "in", "contains", "[", ".")
        if not names_a_column and self.accept("exists"):
            return [], True
        return self.separated(self._condition, "and"), False

    def _condition(self) -> Condition:
        target = self._target()
        return Condition(target, *self.predicate(may_contain=isinstance(target, ColumnName)))
