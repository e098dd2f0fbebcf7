"""SELECT, and the WHERE clause that writes and views share with it."""

from typing import Final, Literal

from ringlet.syntax.names import NATIVE_TYPES, SELECTOR_WORDS
from ringlet.syntax.term_parser import TermParser
from ringlet.syntax.tree import (
    Call,
    CellProperty,
    ColumnName,
    CountRows,
    Element,
    ElementRange,
    Field,
    IndexExpression,
    ListLiteral,
    Negation,
    Null,
    Operator,
    Ordering,
    Relation,
    Select,
    Selector,
    Term,
    TupleLiteral,
    TypeHint,
    Where,
)

_COMPARISONS: Final[dict[str, Operator]] = {"=": "=", "<": "<", "<=": "<=", ">": ">", ">=": ">=", "!=": "!="}
_CELL_PROPERTIES: Final[dict[str, Literal["writetime", "maxwritetime", "ttl"]]] = {
    "writetime": "writetime",
    "maxwritetime": "maxwritetime",
    "ttl": "ttl",
}


class SelectParser(TermParser):
    def select(self) -> Select:
        json = self._accept_modifier("json")
        distinct = self._accept_modifier("distinct")
        selectors = self.selectors()
        self.expect("from")
        select = Select(self.qualified_name("table"), selectors, self.optional_where(), distinct, json)
        if self.accept("group", "by"):
            select.group_by = self.separated(self._selection)
        if self.accept("order", "by"):
            select.order_by = self.separated(self._ordering)
        if self.accept("per", "partition", "limit"):
            select.per_partition_limit = self.constant_or_marker("INTEGER")
        if self.accept("limit"):
            select.limit = self.constant_or_marker("INTEGER")
        select.allow_filtering = self.accept("allow", "filtering")
        return select

    def _accept_modifier(self, word: str) -> bool:
        """JSON and DISTINCT are keywords when selectors follow, and column names otherwise."""
        if self.peek() == word and not (self.peek(1) in ("*", "-") or self._at_selection(1)):
            return False
        return self.accept(word)

    def _at_selection(self, ahead: int) -> bool:
        key = self.peek(ahead)
        if key == "as":
            return not self.at_name(ahead + 1) or self.at_name(ahead + 2)
        if key == "per" and self.peek(ahead + 1) == "partition":
            return False
        return self.at_value(ahead) or key == "token" or self.at_name(ahead)

    def _ordering(self) -> Ordering:
        at = self.offset()
        column = self.column()
        nearest_to = self.term() if self.accept("ann", "of") else None
        return Ordering(column, not self.accept("asc") and self.accept("desc"), nearest_to, at)

    # Selectors

    def selectors(self) -> list[Selector]:
        return [] if self.accept("*") else self.separated(self._selector)

    def _selector(self) -> Selector:
        return Selector(self._selection(), self.name("alias") if self.accept("as") else None)

    def _selection(self) -> Term:
        return self.arithmetic(self._signed_selection, stop_at_column=False)

    def _signed_selection(self) -> Term:
        if self.peek() != "-":
            return self._parts_of(self._simple_selection())
        self.index += 1
        return Negation(self.nested(self._signed_selection))

    def _parts_of(self, term: Term) -> Term:
        while self.peek() in (".", "["):
            term = Field(term, self.name("field")) if self.take() == "." else self._element_or_range(term)
            self.grow()
        return term

    def _element_or_range(self, collection: Term) -> Term:
        part: Term
        if self.accept(".."):
            part = ElementRange(collection, None, self.term())
        else:
            key = self.term()
            if self.accept(".."):
                part = ElementRange(collection, key, None if self.peek() == "]" else self.term())
            else:
                part = Element(collection, key)
        self.expect("]")
        return part

    def _simple_selection(self) -> Term:
        key = self.peek()
        if self.at_call():
            return self._selection_call(key if self.peek(1) == "(" else "")
        if self.at_name():
            return ColumnName(self.name("column"))
        if (atom := self.atom(key)) is not None:
            return atom
        if key == "[":
            return ListLiteral(self.enclosed(self._selection, "[]", may_be_empty=True))
        if key == "{":
            return self.set_or_map(self._selection)
        if key != "(":
            raise self.unexpected("<selector>")
        if not self._at_selection_hint():
            return TupleLiteral(self.enclosed(self._selection))
        self.expect("(")
        hint = self.type()
        self.expect(")")
        return TypeHint(hint, self.nested(self._simple_selection))

    def _at_selection_hint(self) -> bool:
        """`(a) b` hints that b has the type a; `(a) + b` adds two columns."""
        if self.peek(1) == "set" or self.peek(2) == "<":
            return True
        if self.peek(2) == "." and self.at_name(1):
            last = 3
            is_type = self.at_name(last) and self.peek(last) not in NATIVE_TYPES
        else:
            last = 1
            is_type = self.at_name(last) or self.peek(last) == "STRING"
        is_type = is_type and self.peek(last) not in SELECTOR_WORDS
        return is_type and self.peek(last + 1) == ")" and self._at_selection(last + 2)

    def _selection_call(self, word: str) -> Term:
        if word == "cast":
            return self.cast(self._selection)
        if word == "count" and self.peek(2) == "*":
            self.expect("count", "(", "*", ")")
            return CountRows()
        if word in _CELL_PROPERTIES:
            self.expect(word, "(")
            cell = self._parts_of(ColumnName(self.name("column")))
            self.expect(")")
            return CellProperty(_CELL_PROPERTIES[word], cell)
        return Call(self.function_name(), self.enclosed(self._selection, may_be_empty=True))

    # WHERE

    def optional_where(self) -> Where:
        return self.where() if self.accept("where") else Where()

    def where(self) -> Where:
        where = Where()
        while True:
            if self.peek() == "expr(":
                where.expressions.append(self._index_expression())
            else:
                where.relations.append(self._relation())
            if not self.accept("and"):
                return where

    def _index_expression(self) -> IndexExpression:
        self.expect("expr(")
        index = self.unqualified_name("index")
        self.expect(",")
        expression = IndexExpression(index, self.term())
        self.expect(")")
        return expression

    def _relation(self) -> Relation:
        at = self.offset()
        if self.accept("token"):
            return Relation("token", self.enclosed(self.column), self.comparison(), self.term(), None, at)
        if self.peek() != "(":
            return self._column_relation(at)
        if self.peek(2) in (",", ")"):
            return self._tuple_relation(at)
        outer = self.descend()
        self.expect("(")
        relation = self._relation()
        self.expect(")")
        self.ascend(outer)
        return relation

    def _column_relation(self, at: int) -> Relation:
        columns = [self.column()]
        if self.accept("["):
            key = self.term()
            self.expect("]")
            return Relation("element", columns, self.comparison(), self.term(), key, at)
        if self.accept("like"):
            return Relation("column", columns, "LIKE", self.term(), None, at)
        if self.accept("is", "not", "null"):
            return Relation("column", columns, "IS NOT", Null(), None, at)
        operator, value = self.predicate(may_contain=True)
        return Relation("column", columns, operator, value, None, at)

    def _tuple_relation(self, at: int) -> Relation:
        columns = self.enclosed(self.column)
        if not self.accept("in"):
            operator = self.comparison()
            return Relation(
                "tuple", columns, operator, self.marker() if self.at_marker() else self.tuple_literal(), None, at
            )
        if self.at_marker():
            return Relation("tuple", columns, "IN", self.marker(), None, at)
        # The tuples are all markers or all literals.
        item = self.marker if self.peek(1) in ("?", ":") else self.tuple_literal
        return Relation("tuple", columns, "IN", self.enclosed(item, may_be_empty=True), None, at)

    def predicate(self, may_contain: bool) -> tuple[Operator, Term | list[Term]]:
        """What follows the column in a relation or a condition."""
        if self.peek() not in _COMPARISONS:
            self.missed(*_COMPARISONS)
            if self.accept("in"):
                return "IN", self.marker() if self.at_marker() else self.enclosed(self.term, may_be_empty=True)
            if may_contain and self.accept("contains"):
                return "CONTAINS KEY" if self.peek(1) != "." and self.accept("key") else "CONTAINS", self.term()
        return self.comparison(), self.term()

    def comparison(self) -> Operator:
        return _COMPARISONS[self.one_of(*_COMPARISONS)]
