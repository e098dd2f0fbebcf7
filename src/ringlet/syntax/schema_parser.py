"""CREATE, ALTER, DROP and TRUNCATE."""

from collections.abc import Callable
from typing import Final, Literal

from ringlet.syntax.option_parser import property_list, table_properties, with_properties
from ringlet.syntax.schema_tree import (
    AddColumns,
    AlterKeyspace,
    AlterTable,
    AlterType,
    AlterView,
    ChangeMask,
    ChangeProperties,
    ChangeType,
    ColumnDefinition,
    CreateIndex,
    CreateKeyspace,
    CreateRoutine,
    CreateTable,
    CreateType,
    CreateView,
    Drop,
    DropColumns,
    DropCompactStorage,
    IndexTarget,
    Mask,
    PrimaryKey,
    Rename,
    Truncate,
)
from ringlet.syntax.select_parser import SelectParser as Parser
from ringlet.syntax.tree import Name, Statement

_INDEX_TARGETS: Final[dict[str, Literal["values", "keys", "entries", "full"]]] = {
    "values": "values",
    "keys": "keys",
    "entries": "entries",
    "full": "full",
}


def schema_statement(parser: Parser, verb: str) -> Statement:
    if verb == "truncate":
        parser.accept("table")
        return Truncate(parser.qualified_name("table"))
    parser.missed("role", "user")
    if verb == "create":
        return _create(parser)
    return _alter(parser) if verb == "alter" else _drop(parser)


# CREATE


def _create(parser: Parser) -> Statement:
    if parser.accept("keyspace"):
        if_not_exists = parser.if_not_exists()
        return CreateKeyspace(parser.name("keyspace"), with_properties(parser), if_not_exists)
    if parser.accept("table"):
        return _create_table(parser)
    if parser.accept("type"):
        return _create_type(parser)
    if parser.accept("index"):
        return _create_index(parser, custom=False)
    if parser.accept("custom", "index"):
        return _create_index(parser, custom=True)
    if parser.accept("materialized", "view"):
        return _create_view(parser)
    if parser.accept("trigger"):
        return _create_trigger(parser)
    or_replace = parser.accept("or", "replace")
    is_function = parser.one_of("function", "aggregate") == "function"
    if_not_exists = parser.if_not_exists()
    name = _function(parser) if is_function else _aggregate(parser)
    return CreateRoutine("function" if is_function else "aggregate", name, None, or_replace, if_not_exists)


def _definitions(parser: Parser, definition: Callable[[], None]) -> None:
    """A list in parentheses that tolerates extra commas after its first item."""
    parser.expect("(")
    definition()
    while parser.accept(","):
        if parser.peek() not in (",", ")"):
            definition()
    parser.expect(")")


def _create_table(parser: Parser) -> CreateTable:
    if_not_exists = parser.if_not_exists()
    name = parser.qualified_name("table")
    columns: list[ColumnDefinition] = []
    keys: list[PrimaryKey] = []

    def definition() -> None:
        if parser.accept("primary", "key"):
            keys.append(_primary_key(parser))
            return
        columns.append(_column_definition(parser))
        if parser.accept("primary", "key"):
            keys.append(PrimaryKey([columns[-1].name], []))

    _definitions(parser, definition)
    return CreateTable(name, columns, keys, table_properties(parser), if_not_exists)


def _column_definition(parser: Parser) -> ColumnDefinition:
    return ColumnDefinition(parser.name("column"), parser.type(), parser.accept("static"), _optional_mask(parser))


def _optional_mask(parser: Parser) -> Mask | None:
    if not parser.accept("masked", "with"):
        return None
    if not parser.at_call() and parser.accept("default"):
        return Mask(Name("system", "mask_default"), [])
    return Mask(parser.function_name(), parser.enclosed(parser.term, may_be_empty=True))


def _primary_key(parser: Parser) -> PrimaryKey:
    def column() -> str:
        return parser.name("column")

    parser.expect("(")
    partition_key = parser.enclosed(column) if parser.peek() == "(" else [column()]
    clustering = parser.separated(column) if parser.accept(",") else []
    parser.expect(")")
    return PrimaryKey(partition_key, clustering)


def _create_type(parser: Parser) -> CreateType:
    if_not_exists = parser.if_not_exists()
    name = parser.user_type_name()
    fields: list[ColumnDefinition] = []
    _definitions(parser, lambda: fields.append(ColumnDefinition(parser.name("field"), parser.type())))
    return CreateType(name, fields, if_not_exists)


def _create_index(parser: Parser, custom: bool) -> CreateIndex:
    if_not_exists = parser.if_not_exists()
    name = None
    if not parser.accept("on"):
        name = parser.unqualified_name("index")
        parser.expect("on")
    table = parser.qualified_name("table")
    targets = parser.enclosed(lambda: _index_target(parser), may_be_empty=True)
    using = parser.literal("STRING") if parser.accept("using") else None
    properties = property_list(parser) if parser.accept("with") else {}
    return CreateIndex(name, table, targets, custom, using, properties, if_not_exists)


def _index_target(parser: Parser) -> IndexTarget:
    if parser.peek(1) != "(":
        parser.missed(*_INDEX_TARGETS)
        return IndexTarget(parser.column())
    kind = _INDEX_TARGETS[parser.one_of(*_INDEX_TARGETS)]
    parser.expect("(")
    target = IndexTarget(parser.column(), kind)
    parser.expect(")")
    return target


def _create_view(parser: Parser) -> CreateView:
    if_not_exists = parser.if_not_exists()
    name = parser.qualified_name("view")
    parser.expect("as", "select")
    selectors = parser.selectors()
    parser.expect("from")
    base = parser.qualified_name("table")
    where = parser.optional_where()
    parser.expect("primary", "key")
    return CreateView(name, base, selectors, where, [_primary_key(parser)], table_properties(parser), if_not_exists)


def _create_trigger(parser: Parser) -> CreateRoutine:
    parser.if_not_exists()
    name = parser.unqualified_name("trigger")
    parser.expect("on")
    table = parser.qualified_name("table")
    parser.expect("using")
    parser.literal("STRING")
    return CreateRoutine("trigger", name, table)


def _function(parser: Parser) -> Name:
    name = parser.function_name()
    parser.enclosed(lambda: (parser.name("argument"), parser.type()), may_be_empty=True)
    if not parser.accept("returns", "null"):
        parser.expect("called")
    parser.expect("on", "null", "input", "returns")
    parser.type()
    parser.expect("language")
    if not parser.at_identifier():
        raise parser.unexpected("<language>")
    parser.take()
    parser.expect("as")
    parser.literal("STRING")
    return name


def _aggregate(parser: Parser) -> Name:
    name = parser.function_name()
    parser.enclosed(parser.type, may_be_empty=True)
    parser.expect("sfunc")
    parser.bare_function_name()
    parser.expect("stype")
    parser.type()
    if parser.accept("finalfunc"):
        parser.bare_function_name()
    if parser.accept("initcond"):
        parser.term()
    return name


# ALTER


def _alter(parser: Parser) -> Statement:
    if parser.accept("keyspace"):
        if_exists = parser.if_exists()
        return AlterKeyspace(parser.name("keyspace"), with_properties(parser), if_exists)
    if parser.accept("materialized", "view"):
        if_exists = parser.if_exists()
        return AlterView(parser.qualified_name("view"), with_properties(parser), if_exists)
    is_table = parser.one_of("table", "type") == "table"
    if_exists = parser.if_exists()
    if is_table:
        return AlterTable(parser.qualified_name("table"), _table_change(parser), if_exists)
    return AlterType(parser.user_type_name(), _type_change(parser), if_exists)


def _table_change(
    parser: Parser,
) -> AddColumns | DropColumns | Rename | ChangeType | ChangeMask | ChangeProperties | DropCompactStorage:
    verb = parser.one_of("add", "alter", "drop", "rename", "with")
    if verb == "with":
        return ChangeProperties(property_list(parser))
    if verb == "rename":
        return _rename(parser, "column")
    if verb == "alter":
        return _column_change(parser)
    if verb == "add":
        if_not_exists = parser.if_not_exists()
        if parser.peek() == "(":
            return AddColumns(parser.enclosed(lambda: _column_definition(parser)), if_not_exists)
        return AddColumns([_column_definition(parser)], if_not_exists)
    if parser.peek(1) == "storage" and parser.accept("compact", "storage"):
        return DropCompactStorage()
    if_exists = parser.if_exists()
    names = parser.enclosed(lambda: parser.name("column")) if parser.peek() == "(" else [parser.name("column")]
    return DropColumns(names, if_exists, parser.integer(64) if parser.accept("using", "timestamp") else None)


def _column_change(parser: Parser) -> ChangeType | ChangeMask:
    if_exists = parser.if_exists()
    name = parser.column()
    if not if_exists and parser.accept("type"):
        return ChangeType(name, parser.type())
    mask = _optional_mask(parser)
    if mask is None:
        parser.expect("drop", "masked")
    return ChangeMask(name, mask, if_exists)


def _type_change(parser: Parser) -> AddColumns | Rename | ChangeType:
    verb = parser.one_of("add", "alter", "rename")
    if verb == "rename":
        return _rename(parser, "field")
    if verb == "add":
        if_not_exists = parser.if_not_exists()
        return AddColumns([ColumnDefinition(parser.name("field"), parser.type())], if_not_exists)
    name = parser.name("field")
    parser.expect("type")
    return ChangeType(name, parser.type())


def _rename(parser: Parser, what: str) -> Rename:
    def pair() -> tuple[str, str]:
        old = parser.name(what)
        parser.expect("to")
        return old, parser.name(what)

    if_exists = parser.if_exists()
    return Rename(parser.separated(pair, "and"), if_exists)


# DROP


def _drop(parser: Parser) -> Drop:
    parser.missed("identity")
    if parser.accept("keyspace"):
        if_exists = parser.if_exists()
        return Drop("keyspace", parser.unqualified_name("keyspace"), if_exists)
    if parser.accept("materialized", "view"):
        if_exists = parser.if_exists()
        return Drop("view", parser.qualified_name("view"), if_exists)
    word = parser.one_of("table", "type", "index", "function", "aggregate", "trigger")
    if_exists = parser.if_exists()
    if word == "table" or word == "index":
        return Drop("table" if word == "table" else "index", parser.qualified_name(word), if_exists)
    if word == "type":
        return Drop("type", parser.user_type_name(), if_exists)
    if word == "trigger":
        name = parser.unqualified_name("trigger")
        parser.expect("on")
        return Drop("trigger", name, if_exists, parser.qualified_name("table"))
    name = parser.function_name()
    arguments = parser.enclosed(parser.type, may_be_empty=True) if parser.peek() == "(" else None
    return Drop("function" if word == "function" else "aggregate", name, if_exists, None, arguments)
