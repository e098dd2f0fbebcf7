"""Selectors as written, with their columns and functions looked up."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.query.ddl.type_names import qualified, resolve_type
from ringlet.query.expressions.operands import Fixed
from ringlet.query.expressions.receivers import key_receiver, value_receiver
from ringlet.query.expressions.selectable import Selectable, selectors_of
from ringlet.query.expressions.selectable_literals import (
    BracesSelectable,
    ListSelectable,
    SetSelectable,
    TupleSelectable,
)
from ringlet.query.expressions.selectors import (
    CellPropertyValue,
    ColumnValue,
    Composed,
    Computed,
    ElementValue,
    FieldValue,
    Masked,
    Selector,
    SliceValue,
    Slot,
    TermValue,
    cell_property_type,
)
from ringlet.query.expressions.terms import Terms, as_call
from ringlet.query.functions.assignment import Fit, declared_fit
from ringlet.query.functions.catalog import NEGATION, SYMBOLS, current_name, family_of
from ringlet.query.functions.function import Function
from ringlet.query.functions.resolve import written
from ringlet.query.plan import Scope
from ringlet.query.results import ColumnSpec
from ringlet.rows.record import position
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, UserType


class Selectables:
    """Reads the selectors of one statement, and gathers what they need from a read."""

    def __init__(self, table: Table, scope: Scope) -> None:
        self.table = table
        self.scope = scope
        self.terms = Terms(table.keyspace, table.name, scope)
        self.used: dict[str, Column] = {}
        #: How often each of them is read.
        self.mentions: dict[str, int] = {}
        self.with_cells = False
        #: The result of the nth is at position -1 - n of a group's row.
        self.aggregates: list[tuple[Function, list[Selector]]] = []
        #: Subscripts whose keys are known only when the statement runs, and those inside writetime() or ttl().
        self.late_keys: list[Selectable] = []
        self.under_properties: list[Selectable] = []

    def check_late_keys(self) -> None:
        """Cassandra copes with a late key inside writetime() or ttl() only if there is another outside."""
        if self.late_keys and all(each in self.under_properties for each in self.late_keys):
            raise InvalidRequest(f"Cannot use writetime or ttl on {self.late_keys[0]}: the key must be a literal")

    def read(self, node: tree.Term) -> Selectable:
        return _KINDS[type(node)](node, self)

    def receiver(self, name: str, type: CqlType) -> ColumnSpec:
        return ColumnSpec(self.table.keyspace, self.table.name, name, type)


class ColumnSelectable(Selectable):
    def __init__(self, node: tree.ColumnName, reader: Selectables) -> None:
        self.reader = reader
        self.column = reader.used.setdefault(node.name, reader.table.column(node.name))
        reader.mentions[node.name] = reader.mentions.get(node.name, 0) + 1
        self.text = node.name
        self.type = self.column.type
        self.is_descending = self.column.descending

    def build(self, type: CqlType) -> Selector:
        return ColumnValue(position(self.reader.table, self.column), self.column)


class TermSelectable(Selectable):
    """A constant, null or marker."""

    def __init__(self, node: tree.Term, reader: Selectables) -> None:
        self.reader = reader
        self.term = reader.terms.read(node)
        self.text = str(node)

    def fit(self, receiver: CqlType) -> Fit:
        return self.term.fit(receiver)

    def likely_type(self) -> CqlType | None:
        return self.term.likely_type()

    def build(self, type: CqlType) -> Selector:
        return TermValue(self.term.prepare(self.reader.receiver("[selection]", type)), type)


def _call_text(function: Function, arguments: Sequence[str]) -> str:
    name = current_name(function.name)
    if name in SYMBOLS:
        return f" {SYMBOLS[name]} ".join(arguments)
    if name == NEGATION:
        return f"-{arguments[0]}"
    if family_of(name) == "casts":
        return f"cast({arguments[0]} as {function.return_type})"
    return "count" if name == "count_rows" else f"{function.qualified_name}({', '.join(arguments)})"


_COUNT_ROWS: Final = tree.Call(tree.Name(None, "count_rows"), [])


def _counts_a_constant(node: tree.Term) -> bool:
    if not isinstance(node, tree.Call) or written(node.function) not in ("count", "system.count"):
        return False
    return len(node.arguments) == 1 and isinstance(node.arguments[0], tree.Constant)


class CallSelectable(Selectable):
    def __init__(self, node: tree.Call | tree.Arithmetic | tree.Negation | tree.CountRows, reader: Selectables) -> None:
        self.reader = reader
        name, arguments = as_call(_COUNT_ROWS if isinstance(node, tree.CountRows) or _counts_a_constant(node) else node)
        self.arguments = [reader.read(argument) for argument in arguments]
        function = reader.terms.resolve(name, self.arguments, None)
        if function is None:
            raise InvalidRequest(f"Unknown function '{written(name)}'")
        self.function = function
        #: The places of the constant arguments, once built.
        self.constants: list[int] = []
        self.type = function.return_type
        self.text = _call_text(function, [argument.text for argument in self.arguments])

    def column_name(self) -> str:
        return _call_text(self.function, [argument.column_name() for argument in self.arguments])

    def build(self, type: CqlType) -> Selector:
        aggregates = self.reader.aggregates
        before = len(aggregates)
        selectors = selectors_of(self.arguments, self.function.argument_types)
        selectors = [
            TermValue(each.operand, each.type, self.function) if isinstance(each, TermValue) else each
            for each in selectors
        ]
        if self.function.accumulator is None:
            self.constants = [index for index, selector in enumerate(selectors) if selector.is_constant]
            kind = Masked if family_of(self.function.name) == "masking" else Computed
            return kind(self.function.run, selectors, type)
        if len(aggregates) > before:
            raise InvalidRequest("aggregate functions cannot be used as arguments of aggregate functions")
        aggregates.append((self.function, selectors))
        return Slot(-len(aggregates), type)


class _Cast(Selectable):
    def __init__(self, node: tree.Cast, reader: Selectables) -> None:
        self.reader = reader
        self.node = node
        self.inner = reader.read(node.term)
        self.type = resolve_type(node.type, reader.scope.schema, reader.table.keyspace)
        self.is_idle = False
        self.text = f"cast({self.inner} as {node.type.name})"

    def column_name(self) -> str:
        inner = self.inner.column_name()
        return inner if self.is_idle else f"cast({inner} as {self.type})"

    def build(self, type: CqlType) -> Selector:
        inner = self.inner.selector()
        self.is_idle = inner.type == type and not self.inner.is_descending
        if self.is_idle:
            return inner
        function = self.reader.terms.resolve(as_call(self.node)[0], [self.inner], None)
        if function is None:
            blamed = next(iter(self.reader.used), self.inner)  # Cassandra names the statement's first column
            raise InvalidRequest(f"{blamed} cannot be cast to {self.node.type.name}")
        return Computed(function.run, [inner], type)


class _Hint(Selectable):
    type: CqlType

    def __init__(self, node: tree.TypeHint, reader: Selectables) -> None:
        self.type = resolve_type(node.type, reader.scope.schema, reader.table.keyspace).freeze()
        self.inner = reader.read(node.term)
        self.hint = f"({qualified(node.type, reader.table.keyspace)})"
        self.text = self.hint + self.inner.text

    def column_name(self) -> str:
        return self.hint + self.inner.column_name()

    def fit(self, receiver: CqlType) -> Fit:
        return declared_fit(self.type, receiver)

    def build(self, type: CqlType) -> Selector:
        if not self.inner.fit(type):
            raise InvalidRequest(f"Cannot assign value {self} to {self} of type {type}")
        inner = self.inner.selector(type)
        if isinstance(inner, TermValue):
            return TermValue(inner.operand, type)
        return Composed(lambda value: value, [inner], type)


class _Suffixed(Selectable):
    """A field, element or slice."""

    def __init__(self, whole: Selectable, suffix: str) -> None:
        self.whole = whole
        self.suffix = suffix
        self.text = whole.text + suffix

    def column_name(self) -> str:
        return self.whole.column_name() + self.suffix

    def selector(self, expected: CqlType | None = None) -> Selector:
        return self.part_of(self.whole.selector())

    def part_of(self, whole: Selector) -> Selector:
        raise NotImplementedError


class _Field(_Suffixed):
    def __init__(self, node: tree.Field, reader: Selectables) -> None:
        super().__init__(reader.read(node.of), f".{node.name}")
        self.name = node.name
        whole = self.whole.type
        if isinstance(whole, UserType) and node.name in whole.field_names:
            self.type = whole.field_types[whole.field_names.index(node.name)]

    def selector(self, expected: CqlType | None = None) -> Selector:
        enclosed = self.whole.items[0].type if isinstance(self.whole, TupleSelectable) else None
        return self.part_of(self.whole.selector(enclosed))

    def part_of(self, whole: Selector) -> Selector:
        if not isinstance(whole.type, UserType):
            raise InvalidRequest(f"Invalid field selection: {self.whole} of type {whole.type} is not a user type")
        if self.name not in whole.type.field_names:
            raise InvalidRequest(f"{self.whole} of type {whole.type} has no field {self.name}")
        return FieldValue(whole, whole.type, whole.type.field_names.index(self.name))


class _Subscript(_Suffixed):
    def __init__(self, node: tree.Element | tree.ElementRange, reader: Selectables) -> None:
        self.reader = reader
        self.keys = [node.key] if isinstance(node, tree.Element) else [node.start, node.end]
        self.is_slice = isinstance(node, tree.ElementRange)
        super().__init__(
            reader.read(node.of),
            f"[{'..'.join('' if key is None else str(reader.terms.read(key)) for key in self.keys)}]",
        )
        whole = self.whole.type
        if isinstance(whole, ListType | SetType | MapType) and not self.whole.is_descending:
            self.type = whole if self.is_slice else whole.subtypes()[-1]

    def part_of(self, whole: Selector) -> Selector:
        type, name = whole.type, self.whole.column_name()
        if isinstance(type, ListType):
            kind = "Slice" if self.is_slice else "Element"
            raise InvalidRequest(f"{kind} selection is only allowed on sets and maps, but {name} is a list")
        if not isinstance(type, SetType | MapType):
            kind = f"slice selection: {self.whole}" if self.is_slice else f"element selection: {self.whole} is"
            raise InvalidRequest(f"Invalid {kind} of type {type} is not a collection")
        receiver = (key_receiver if isinstance(type, MapType) else value_receiver)(self.reader.receiver(name, type))
        keys = [None if key is None else self.reader.terms.read(key).prepare(receiver) for key in self.keys]
        if type.multi_cell and not all(key is None or isinstance(key, Fixed) for key in keys):
            self.reader.late_keys.append(self)
        if self.is_slice or keys[0] is None:
            return SliceValue(whole, type, keys, name)
        return ElementValue(whole, type, keys[0], name)


class _CellProperty(Selectable):
    def __init__(self, node: tree.CellProperty, reader: Selectables) -> None:
        reader.with_cells = True
        self.reader = reader
        self.property = node.property
        self.of = reader.read(node.of)
        self.text = f"{node.property}({self.of})"
        self.type = cell_property_type(node.property, self.of.type is not None and self.of.type.multi_cell)

    def build(self, type: CqlType) -> Selector:
        root, steps = self.of, []
        while isinstance(root, _Suffixed):
            steps.append(root)
            root = root.whole
        refusal = f"Cannot use selection function {self.property} on"
        if isinstance(root, ColumnSelectable) and root.column.is_primary_key:
            raise InvalidRequest(f"{refusal} PRIMARY KEY part {root.column.name}")
        selector = self.of.selector()
        self.reader.under_properties += steps
        return CellPropertyValue(self.property, selector)


_KINDS: Final[dict[type, Callable[[Any, Selectables], Selectable]]] = {
    tree.ColumnName: ColumnSelectable,
    tree.Constant: TermSelectable,
    tree.Null: TermSelectable,
    tree.Marker: TermSelectable,
    tree.Call: CallSelectable,
    tree.Arithmetic: CallSelectable,
    tree.Negation: CallSelectable,
    tree.CountRows: CallSelectable,
    tree.Cast: _Cast,
    tree.TypeHint: _Hint,
    tree.Field: _Field,
    tree.Element: _Subscript,
    tree.ElementRange: _Subscript,
    tree.CellProperty: _CellProperty,
    tree.ListLiteral: ListSelectable,
    tree.SetLiteral: SetSelectable,
    tree.TupleLiteral: TupleSelectable,
    tree.MapLiteral: BracesSelectable,
    tree.UserTypeLiteral: BracesSelectable,
}
