"""The syntax tree of the statements that change or describe the schema."""

from typing import Literal

from ringlet.syntax.tree import Name, Node, Selector, Statement, Term, TypeName, Where

# Option values are text, as Cassandra keeps them: `a = 1` and `a = '1'` are the same.
Properties = dict[str, str | dict[str, str]]


class SchemaStatement(Statement):
    pass


class CreateKeyspace(SchemaStatement):
    name: str
    properties: Properties
    if_not_exists: bool = False


class AlterKeyspace(SchemaStatement):
    name: str
    properties: Properties
    if_exists: bool = False


class Mask(Node):
    """`MASKED WITH DEFAULT` names the function `mask_default`."""

    function: Name
    arguments: list[Term]


class ColumnDefinition(Node):
    name: str
    type: TypeName
    static: bool = False
    mask: Mask | None = None


class PrimaryKey(Node):
    partition_key: list[str]
    clustering: list[str]


class TableProperties(Node):
    """`clustering_order` pairs a column with whether it is descending."""

    properties: Properties = {}  # noqa: RUF012
    clustering_order: list[tuple[str, bool]] = []  # noqa: RUF012
    compact_storage: bool = False


class CreateTable(SchemaStatement):
    """`primary_keys` holds every PRIMARY KEY that the statement declares; just one is valid."""

    name: Name
    columns: list[ColumnDefinition]
    primary_keys: list[PrimaryKey]
    options: TableProperties
    if_not_exists: bool = False


class AddColumns(Node):
    columns: list[ColumnDefinition]
    if_not_exists: bool = False


class DropColumns(Node):
    names: list[str]
    if_exists: bool = False
    timestamp: int | None = None


class Rename(Node):
    """Columns or fields, as (old, new)."""

    names: list[tuple[str, str]]
    if_exists: bool = False


class ChangeType(Node):
    name: str
    type: TypeName


class ChangeMask(Node):
    name: str
    mask: Mask | None
    if_exists: bool = False


class ChangeProperties(Node):
    properties: Properties


class DropCompactStorage(Node):
    pass


class AlterTable(SchemaStatement):
    name: Name
    change: AddColumns | DropColumns | Rename | ChangeType | ChangeMask | ChangeProperties | DropCompactStorage
    if_exists: bool = False


class Truncate(SchemaStatement):
    name: Name


class CreateType(SchemaStatement):
    name: Name
    fields: list[ColumnDefinition]
    if_not_exists: bool = False


class AlterType(SchemaStatement):
    """`AddColumns` here holds one field."""

    name: Name
    change: AddColumns | Rename | ChangeType
    if_exists: bool = False


class IndexTarget(Node):
    column: str
    kind: Literal["simple", "values", "keys", "entries", "full"] = "simple"


class CreateIndex(SchemaStatement):
    name: Name | None
    table: Name
    targets: list[IndexTarget]
    custom: bool = False
    using: str | None = None
    properties: Properties = {}  # noqa: RUF012
    if_not_exists: bool = False


class CreateView(SchemaStatement):
    name: Name
    base: Name
    selectors: list[Selector]
    where: Where
    primary_keys: list[PrimaryKey]
    options: TableProperties
    if_not_exists: bool = False


class AlterView(SchemaStatement):
    name: Name
    properties: Properties
    if_exists: bool = False


class CreateRoutine(SchemaStatement):
    """A function, aggregate or trigger. They need a JVM, so the tree keeps only what a refusal names."""

    kind: Literal["function", "aggregate", "trigger"]
    name: Name
    table: Name | None = None
    or_replace: bool = False
    if_not_exists: bool = False


class Drop(SchemaStatement):
    """A keyspace is `Name(None, keyspace)`. `table` is a trigger's; `arguments` a function's or aggregate's."""

    kind: Literal["keyspace", "table", "type", "index", "view", "function", "aggregate", "trigger"]
    name: Name
    if_exists: bool = False
    table: Name | None = None
    arguments: list[TypeName] | None = None


class Describe(Statement):
    """`subject` "any" is `DESCRIBE name`. A keyspace is `Name(None, keyspace)`, or no name for the current one."""

    subject: Literal[
        "cluster", "schema", "full schema", "keyspaces", "tables", "types", "functions", "aggregates",
        "keyspace", "only keyspace", "table", "index", "view", "type", "function", "aggregate", "any",
    ]  # fmt: skip
    name: Name | None = None
    with_internals: bool = False
