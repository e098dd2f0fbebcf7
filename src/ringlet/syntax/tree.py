"""The syntax tree of terms and data statements. The others are in `schema_tree` and `role_tree`.

Names are resolved: unquoted ones lower-cased, quoted ones unescaped. `str(term)` is the term as
Cassandra prints it in error messages. `at` is the offset in the statement's text where a clause starts.
"""

from typing import Literal

from msgspec import Struct

ConstantKind = Literal["STRING", "INTEGER", "FLOAT", "BOOLEAN", "UUID", "HEX", "DURATION"]


class Node(Struct):
    pass


def _show(node: "Term | TypeName | Relation | Condition | Assignment") -> str:
    from ringlet.syntax.printing import show  # It imports this module.

    return show(node)


class Name(Node):
    """A table, type, index, view or function name."""

    keyspace: str | None
    name: str


class TypeName(Node):
    """`name` is a native type, list, set, map, tuple, vector or frozen, unless `kind` says otherwise."""

    name: str
    arguments: list["TypeName"] = []
    dimension: int = 0
    kind: Literal["builtin", "user", "class"] = "builtin"
    keyspace: str | None = None

    def __str__(self) -> str:
        return _show(self)


# Terms. Selectors share them, and add the nodes of the next group.


class Term(Node):
    def __str__(self) -> str:
        return _show(self)


class Constant(Term):
    """`text` is as written, but for a string, where it is the unescaped content."""

    kind: ConstantKind
    text: str


class Null(Term):
    pass


class Marker(Term):
    index: int
    name: str | None = None


class ListLiteral(Term):
    """A list or a vector."""

    items: list[Term]


class SetLiteral(Term):
    """Also `{}`, which may turn out to be a map."""

    items: list[Term]


class MapLiteral(Term):
    entries: list[tuple[Term, Term]]


class TupleLiteral(Term):
    """With one item, also a term in parentheses."""

    items: list[Term]


class UserTypeLiteral(Term):
    fields: dict[str, Term]


class TypeHint(Term):
    """`(type) term`."""

    type: TypeName
    term: Term


class Cast(Term):
    """`CAST(term AS type)`."""

    term: Term
    type: TypeName


class Call(Term):
    function: Name
    arguments: list[Term]


class Arithmetic(Term):
    operator: Literal["+", "-", "*", "/", "%"]
    left: Term
    right: Term


class Negation(Term):
    term: Term


# Selectors, and the parts of a column that a write or condition can name.


class ColumnName(Term):
    name: str


class Field(Term):
    of: Term
    name: str


class Element(Term):
    of: Term
    key: Term


class ElementRange(Term):
    of: Term
    start: Term | None
    end: Term | None


class CellProperty(Term):
    property: Literal["writetime", "maxwritetime", "ttl"]
    of: Term


class CountRows(Term):
    """`count(*)`."""


class Selector(Node):
    term: Term
    alias: str | None = None


# Clauses

Operator = Literal["=", "<", "<=", ">", ">=", "!=", "IN", "CONTAINS", "CONTAINS KEY", "LIKE", "IS NOT"]


class Relation(Node):
    """One condition of a WHERE clause.

    `value` is a list for `IN (a, b)`, and a single marker for `IN ?`.
    `form` tells `a = 1` from `(a) = (1)`, `token(a) = 1` and `a[key] = 1`.
    """

    form: Literal["column", "tuple", "token", "element"]
    columns: list[str]
    operator: Operator
    value: Term | list[Term]
    key: Term | None = None
    at: int = 0

    def __str__(self) -> str:
        return _show(self)


class IndexExpression(Node):
    """`expr(index, value)`."""

    index: Name
    value: Term


class Where(Node):
    relations: list[Relation] = []
    expressions: list[IndexExpression] = []


def column_of(target: ColumnName | Element | Field) -> str:
    """The column that an assignment, condition or deletion is about."""
    column = target if isinstance(target, ColumnName) else target.of
    assert isinstance(column, ColumnName)
    return column.name


class Condition(Node):
    """One condition of an IF clause, on a column, an element or a field."""

    target: ColumnName | Element | Field
    operator: Operator
    value: Term | list[Term]

    @property
    def column(self) -> str:
        return column_of(self.target)

    def __str__(self) -> str:
        return _show(self)


class Assignment(Node):
    """`c = v`, `c[k] = v` and `c.f = v` are "set"; `c = c + v` and `c += v` "add"; `c = v + c` is "prepend"."""

    target: ColumnName | Element | Field
    operation: Literal["set", "add", "subtract", "prepend"]
    value: Term
    at: int = 0

    @property
    def column(self) -> str:
        return column_of(self.target)

    def __str__(self) -> str:
        return _show(self)


class Ordering(Node):
    column: str
    descending: bool = False
    nearest_to: Term | None = None
    at: int = 0


class Using(Node):
    timestamp: Term | None = None
    ttl: Term | None = None


# Statements


class Statement(Node, kw_only=True):
    """`markers` lists the bind markers of a whole statement, in order; it is empty inside a batch."""

    markers: list[Marker] = []


class Use(Statement):
    keyspace: str


class Select(Statement):
    """No `selectors` means `*`."""

    table: Name
    selectors: list[Selector]
    where: Where
    distinct: bool = False
    json: bool = False
    group_by: list[Term] = []
    order_by: list[Ordering] = []
    per_partition_limit: Term | None = None
    limit: Term | None = None
    allow_filtering: bool = False


class Modification(Statement):
    table: Name
    using: Using


class Insert(Modification):
    columns: list[str]
    values: list[Term]
    if_not_exists: bool = False


class InsertJson(Modification):
    json: Term
    default_unset: bool = False
    if_not_exists: bool = False


class Update(Modification):
    assignments: list[Assignment]
    where: Where
    conditions: list[Condition] = []
    if_exists: bool = False


class Delete(Modification):
    targets: list[ColumnName | Element | Field]
    where: Where
    conditions: list[Condition] = []
    if_exists: bool = False


class Batch(Statement):
    kind: Literal["LOGGED", "UNLOGGED", "COUNTER"]
    using: Using
    statements: list[Modification]
