"""Syntax trees as Cassandra prints them in error messages and in a view's definition.

The text is for reading, and is not always CQL: Cassandra leaves quotes inside strings and names of
fields and types unescaped. `to_cql` escapes them, so that its result parses.
"""

from collections.abc import Iterable
from typing import Final

from ringlet.syntax import tree
from ringlet.syntax.hash_order import name_order
from ringlet.syntax.names import quote_if_needed, quote_string

_OPERATOR_FUNCTIONS: Final = {"+": "_add", "-": "_substract", "*": "_multiply", "/": "_divide", "%": "_modulo"}
_MARSHAL_PACKAGE: Final = "org.apache.cassandra.db.marshal."


def to_cql(where: tree.Where) -> str:
    """A WHERE clause, without the keyword, as DESCRIBE prints a view's."""
    printer = _Printer(escape=True)
    parts = [printer.relation(relation) for relation in where.relations]
    parts += [f"expr({printer.name(item.index.name)},{printer.term(item.value)})" for item in where.expressions]
    return " AND ".join(parts)


def show(node: tree.Term | tree.TypeName | tree.Relation | tree.Condition | tree.Assignment) -> str:
    printer = _Printer(escape=False)
    if isinstance(node, tree.Term):
        return printer.term(node)
    if isinstance(node, tree.TypeName):
        return printer.type(node)
    if isinstance(node, tree.Relation):
        return printer.relation(node)
    if isinstance(node, tree.Condition):
        return f"{node.target} {node.operator} {printer.values(node.value)}"
    if node.operation == "set":
        return f"{node.target} = {node.value}"
    if node.operation == "prepend":
        return f"{node.target} = {node.value} - {node.target}"  # The minus is Cassandra's.
    return f"{node.target} = {node.target} {'+' if node.operation == 'add' else '-'} {node.value}"


class _Printer:
    def __init__(self, escape: bool) -> None:
        self.escape = escape

    def name(self, name: str) -> str:
        return self.column(name) if self.escape else name

    def column(self, name: str) -> str:
        return f'"{name}"' if self.escape and name in ("true", "false") else quote_if_needed(name)

    def string(self, text: str) -> str:
        return quote_string(text) if self.escape else f"'{text}'"

    def relation(self, relation: tree.Relation) -> str:
        left = ", ".join(map(self.column, relation.columns))
        if relation.key is not None:
            left = f"{left}[{self.term(relation.key)}]"
        elif relation.form != "column":
            left = f"token({left})" if relation.form == "token" else f"({left})"
        return f"{left} {relation.operator} {self.values(relation.value)}"

    def values(self, value: tree.Term | list[tree.Term]) -> str:
        return f"({self.terms(value)})" if isinstance(value, list) else self.term(value)

    def terms(self, terms: Iterable[tree.Term]) -> str:
        return ", ".join([self.term(term) for term in terms])

    def term(self, term: tree.Term) -> str:
        match term:
            case tree.Constant():
                return self.string(term.text) if term.kind == "STRING" else term.text
            case tree.Null():
                return "NULL"
            case tree.Marker():
                return "?"
            case tree.ListLiteral():
                return f"[{self.terms(term.items)}]"
            case tree.SetLiteral():
                return f"{{{self.terms(term.items)}}}"
            case tree.TupleLiteral():
                return f"({self.terms(term.items)})"
            case tree.MapLiteral():
                return _braces([(self.term(key), self.term(value)) for key, value in term.entries])
            case tree.UserTypeLiteral():
                return _braces([(self.name(name), self.term(term.fields[name])) for name in name_order(term.fields)])
            case tree.TypeHint():
                return f"({self.type(term.type)}){self.term(term.term)}"
            case tree.Cast():
                return f"system.cast_as_{term.type.name}({self.term(term.term)})"
            case tree.Call():
                return f"{_function_name(term.function)}({self.terms(term.arguments)})"
            case tree.Arithmetic():
                return f'system."{_OPERATOR_FUNCTIONS[term.operator]}"({self.terms([term.left, term.right])})'
            case tree.Negation():
                return f'system."_negate"({self.term(term.term)})'
        return self.selection(term)

    def selection(self, term: tree.Term) -> str:
        match term:
            case tree.ColumnName():
                return term.name
            case tree.Field():
                return f"{self.term(term.of)}.{term.name}"
            case tree.Element():
                return f"{self.term(term.of)}[{self.term(term.key)}]"
            case tree.ElementRange():
                start, end = ("" if bound is None else self.term(bound) for bound in (term.start, term.end))
                return f"{self.term(term.of)}[{start}..{end}]"
            case tree.CellProperty():
                return f"{term.property}({self.term(term.of)})"
        assert isinstance(term, tree.CountRows)
        return "count(*)"

    def type(self, name: tree.TypeName, frozen: bool = False) -> str:
        """Freezing reaches inside a type; tuples and vectors do not show it."""
        if name.kind == "class":
            return self.string(name.name if "." in name.name.partition("(")[0] else _MARSHAL_PACKAGE + name.name)
        if name.kind == "user":
            text = ".".join([self.name(part) for part in (name.keyspace, name.name) if part is not None])
        elif not name.arguments:
            return name.name
        elif name.name == "frozen":
            return self.type(name.arguments[0], frozen=True)
        elif name.name == "vector":
            return f"vector<{self.type(name.arguments[0])}, {name.dimension}>"
        else:
            is_tuple = name.name == "tuple"
            text = f"{name.name}<{', '.join([self.type(inner, frozen or is_tuple) for inner in name.arguments])}>"
            frozen = frozen and not is_tuple
        return f"frozen<{text}>" if frozen else text


def _braces(entries: list[tuple[str, str]]) -> str:
    return "{" + ", ".join([f"{key}: {value}" for key, value in entries]) + "}"


def _function_name(function: tree.Name) -> str:
    name = function.name if function.name == "token" else quote_if_needed(function.name)
    return name if function.keyspace is None else f"{quote_if_needed(function.keyspace)}.{name}"
