"""The options of a WITH clause."""

from ringlet.syntax.names import UNRESERVED
from ringlet.syntax.schema_tree import (
    Properties,
    TableProperties,
)
from ringlet.syntax.select_parser import SelectParser as Parser
from ringlet.syntax.term_parser import CONSTANTS
from ringlet.syntax.tree import Constant


def with_properties(parser: Parser) -> Properties:
    parser.expect("with")
    return property_list(parser)


def property_list(parser: Parser) -> Properties:
    properties: Properties = {}
    parser.separated(lambda: _property(parser, properties), "and")
    return properties


def table_properties(parser: Parser) -> TableProperties:
    options = TableProperties()

    def ordered_column() -> tuple[str, bool]:
        return parser.name("column"), parser.one_of("asc", "desc") == "desc"

    more = parser.accept("with")
    while more:
        is_property = parser.peek(1) == "="
        if not is_property and parser.accept("compact", "storage"):
            options.compact_storage = True
        elif not is_property and parser.accept("clustering", "order", "by"):
            options.clustering_order += parser.enclosed(ordered_column)
        else:
            _property(parser, options.properties)
        more = parser.accept("and")
    return options


def _property(parser: Parser, properties: Properties) -> None:
    at = parser.offset()
    name = parser.name("option")
    parser.expect("=")
    if name in properties:
        raise parser.error(f"Multiple definitions for property '{name}'", at)
    if parser.peek() == "{":
        properties[name] = property_map(parser)
    elif parser.peek() in CONSTANTS or parser.peek() in UNRESERVED:
        properties[name] = parser.take()
    else:
        raise parser.unexpected("<constant>", "{")


def property_map(parser: Parser) -> dict[str, str]:
    entries: dict[str, str] = {}

    def entry() -> None:
        at = parser.offset()
        key = parser.term()
        parser.expect(":")
        value = parser.term()
        if not isinstance(key, Constant):
            raise parser.error(f"Invalid property name: {key}", at)
        if not isinstance(value, Constant):
            raise parser.error(f"Invalid property value: {value} for property: {key}", at)
        if key.text in entries:
            raise parser.error(f"Multiple definition for property {key.text}", at)
        entries[key.text] = value.text

    parser.enclosed(entry, "{}", may_be_empty=True)
    return entries
