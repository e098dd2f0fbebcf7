"""Collection, tuple, vector and user type literals whose parts are selectors."""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from ringlet.errors import InvalidRequest
from ringlet.query.expressions import assembly
from ringlet.query.expressions.selectable import Reader, Selectable, selectors_of
from ringlet.query.expressions.selectors import Composed, Selector, join_with_nulls
from ringlet.query.expressions.term_literals import check_field_names, list_or_vector
from ringlet.query.functions.assignment import Fit, common_type, worst
from ringlet.syntax import tree
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.scalars import COUNTER, DURATION


class _Sequence(Selectable):
    brackets: str

    def __init__(self, node: tree.ListLiteral | tree.SetLiteral | tree.TupleLiteral, reader: Reader) -> None:
        self.items = [reader.read(item) for item in node.items]
        self.text = self.brackets.format(", ".join(item.text for item in self.items))
        self.type = self.holding([item.type for item in self.items], _first_known)
        # Its elements are frozen even if the items are not, so `fit` has to know it when it comes back.
        self._likely = self.holding([item.likely_type() for item in self.items], common_type)

    def column_name(self) -> str:
        return self.brackets.format(", ".join(item.column_name() for item in self.items))

    def likely_type(self) -> CqlType | None:
        return self._likely

    def holding(self, types: list[CqlType | None], choose: "_Choice") -> CqlType | None:
        """The literal's type, if `types` are those of its items and `choose` settles on one of them."""
        raise NotImplementedError

    def misfit(self, type: CqlType) -> InvalidRequest:
        return InvalidRequest(f"Cannot assign value {self} to a selector of type {type}")


_Choice = Callable[[list[CqlType | None]], CqlType | None]


def _first_known(types: list[CqlType | None]) -> CqlType | None:
    return next((type for type in types if type is not None), None)


class ListSelectable(_Sequence):
    brackets = "[{}]"

    def __init__(self, node: tree.ListLiteral, reader: Reader) -> None:
        super().__init__(node, reader)
        self.bracketed_items = len(self.items)

    def holding(self, types: list[CqlType | None], choose: _Choice) -> CqlType | None:
        element = choose(types)
        return None if element is None else ListType(element.freeze(), True)

    def fit(self, receiver: CqlType) -> Fit:
        element = list_or_vector(receiver).element
        return Fit.EXACT if receiver is self._likely else worst(item.fit(element) for item in self.items)

    def selector(self, expected: CqlType | None = None) -> Selector:
        if not isinstance(expected, VectorType):
            return super().selector(expected)
        # Cassandra lays a vector out by its first typed item, even where that makes it no value of the expected type.
        element = self.type.element if isinstance(self.type, ListType) else expected.element
        return self.build(VectorType(element, expected.dimension))

    def build(self, type: CqlType) -> Selector:
        whole = list_or_vector(type)
        items = [item.selector(whole.element) for item in self.items]
        if isinstance(whole, ListType):
            return Composed(join_with_nulls, items, type)
        is_short = len(items) < whole.dimension and all(item.is_constant for item in items)
        if len(items) > whole.dimension or is_short:
            raise InvalidRequest(f"Unable to create a vector selector of type {whole} from {len(items)} elements")
        return Composed(lambda *values: assembly.vector_of(whole, values), items, type)


class SetSelectable(_Sequence):
    brackets = "{{{}}}"

    def holding(self, types: list[CqlType | None], choose: _Choice) -> CqlType | None:
        element = choose(types)
        return None if element is None else SetType(element.freeze(), True)

    def fit(self, receiver: CqlType) -> Fit:
        if isinstance(receiver, SetType):
            return Fit.EXACT if receiver is self._likely else worst(item.fit(receiver.element) for item in self.items)
        return Fit.WEAK if isinstance(receiver, MapType) and not self.items else Fit.NONE

    def build(self, type: CqlType) -> Selector:
        if isinstance(type, SetType):
            if type.element is DURATION:
                raise InvalidRequest(f"Durations are not allowed inside sets: {type}")
            items = [item.selector(type.element) for item in self.items]
            if type.element is COUNTER and items:
                return Composed(_refuse_counters, items, type)
            return Composed(lambda *values: assembly.set_of(type, values), items, type)
        if not self.fit(type):
            raise self.misfit(type)
        return Composed(join_with_nulls, [], type)


def _refuse_counters(*values: bytes | None) -> bytes:
    raise InvalidRequest("Counters have no order, so a set cannot hold them")


class TupleSelectable(_Sequence):
    """Also a selector in parentheses, which therefore has no type of its own."""

    brackets = "({})"

    def holding(self, types: list[CqlType | None], choose: _Choice) -> CqlType | None:
        known = [type.freeze() for type in types if type is not None]
        return TupleType(tuple(known)) if len(known) == len(types) > 1 else None

    def _gives_fields(self, type: CqlType) -> TypeGuard[TupleType | UserType]:
        return isinstance(type, TupleType) or (isinstance(type, UserType) and len(self.items) > 1)

    def fit(self, receiver: CqlType) -> Fit:
        if not self._gives_fields(receiver):
            return self.items[0].fit(receiver) if len(self.items) == 1 else Fit.NONE
        fits = [item.fit(type) for item, type in zip(self.items, receiver.field_types, strict=False)]
        return Fit.WEAK if all(fits) and len(fits) == len(self.items) else Fit.NONE

    def build(self, type: CqlType) -> Selector:
        if self._gives_fields(type):
            return Composed(
                lambda *values: assembly.tuple_of(type, values), selectors_of(self.items, type.field_types), type
            )
        if len(self.items) > 1:
            raise self.misfit(type)
        return self.items[0].selector(type)


class BracesSelectable(Selectable):
    """`{a: b}` is a user type with a field `a`, or a map keyed by the column `a`: the surroundings decide."""

    def __init__(self, node: tree.MapLiteral | tree.UserTypeLiteral, reader: Reader) -> None:
        self.reader = reader
        self.entries: Sequence[tuple[tree.Term, tree.Term]] = (
            node.entries
            if isinstance(node, tree.MapLiteral)
            else [(tree.ColumnName(name), value) for name, value in node.fields.items()]
        )
        self.keys: list[Selectable | None] = []
        self.values: list[Selectable] = []
        for key, value in self.entries:
            self.keys.append(None if isinstance(key, tree.ColumnName) else reader.read(key))
            self.values.append(reader.read(value))
        self.key_texts = [str(key or node) for key, (node, _) in zip(self.keys, self.entries, strict=True)]
        self.text = self._text([value.text for value in self.values])

    def _text(self, values: list[str]) -> str:
        return "{" + ", ".join(f"{key}: {value}" for key, value in zip(self.key_texts, values, strict=True)) + "}"

    def column_name(self) -> str:
        return self._text([value.column_name() for value in self.values])

    def _map_keys(self) -> list[Selectable]:
        return [key or self.reader.read(node) for key, (node, _) in zip(self.keys, self.entries, strict=True)]

    def _parts(self, type: MapType | UserType) -> list[tuple[Selectable, CqlType]]:
        """A map's keys and values in turn, or all the fields of a user type."""
        if isinstance(type, MapType):
            pairs = zip(self._map_keys(), self.values, strict=True)
            return [part for key, value in pairs for part in ((key, type.key_type), (value, type.value_type))]
        for key in filter(None, self.keys):
            raise InvalidRequest(f"{key} is not a valid field identifier of type {type.name} ")
        check_field_names(self.key_texts, type)
        given, null = dict(zip(self.key_texts, self.values, strict=True)), self.reader.read(tree.Null())
        return [(given.get(name, null), field) for name, field in zip(type.field_names, type.field_types, strict=True)]

    def fit(self, receiver: CqlType) -> Fit:
        if not isinstance(receiver, MapType | UserType):
            self._map_keys()  # Cassandra takes it for a map, and first looks up the columns
            return Fit.NONE
        return worst(part.fit(type) for part, type in self._parts(receiver))

    def build(self, type: CqlType) -> Selector:
        if not isinstance(type, MapType | UserType):
            raise InvalidRequest(f"Cannot assign value {self} to a selector of type {type}")
        parts = [part.selector(expected) for part, expected in self._parts(type)]
        if isinstance(type, UserType):
            return Composed(lambda *values: assembly.tuple_of(type, values), parts, type)
        return Composed(lambda *values: assembly.map_with_nulls(type, values), parts, type)
