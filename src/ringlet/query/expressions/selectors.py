"""Prepared selectors: each gives a value for a row."""

from collections.abc import Callable, Sequence
from typing import Final, Protocol

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.operands import Operand, unset_argument
from ringlet.query.functions.function import Function
from ringlet.query.request import Request
from ringlet.rows.cells import EXPIRES, EXPIRING, STATE, TIMESTAMP, Cell
from ringlet.rows.codec import Stamp
from ringlet.schema.model import Column
from ringlet.types.base import NULL, UNSET, CqlType, Value, frame, pack_int, unframe
from ringlet.types.composite import ListType, MapType, SetType, UserType
from ringlet.types.scalars import BIGINT, INT

Cells = list[tuple[bytes, Cell]]


class Row(Protocol):
    """A `Record`, or a stand-in for one."""

    @property
    def values(self) -> Sequence[bytes]: ...

    def cell(self, column: Column) -> Cell | None: ...

    def elements(self, column: Column) -> Cells: ...


class Overlay:
    """A record with other values: masked ones, or with the results of aggregates appended."""

    def __init__(self, record: Row | None, values: list[bytes]) -> None:
        self.record = record
        self.values = values

    def cell(self, column: Column) -> Cell | None:
        return None if self.record is None else self.record.cell(column)

    def elements(self, column: Column) -> Cells:
        return [] if self.record is None else self.record.elements(column)


NO_ROW: Final = Overlay(None, [])


class Selector:
    type: CqlType
    #: Whether every row gives the same value.
    is_constant = False

    def check(self, request: Request) -> None:
        """Raises the errors that do not depend on a row, which Cassandra reports even if it finds none."""

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        raise NotImplementedError

    def framed(self, records: Sequence[Row], request: Request) -> list[bytes]:
        return [frame(self.evaluate(record, request)) for record in records]

    def present(self, records: Sequence[Row], request: Request) -> list[bytes]:
        """The values that are not null."""
        return [value[4:] for value in self.framed(records, request) if value != NULL]

    def cells(self, record: Row, request: Request) -> Cells:
        """The cells that the value comes from, each with its key in the column."""
        return []


class Slot(Selector):
    """One of a row's values. Negative positions hold the results of aggregates."""

    def __init__(self, position: int, type: CqlType) -> None:
        self.position = position
        self.type = type

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        return unframe(record.values[self.position])

    def framed(self, records: Sequence[Row], request: Request) -> list[bytes]:
        position = self.position
        return [record.values[position] for record in records]

    def present(self, records: Sequence[Row], request: Request) -> list[bytes]:
        position = self.position
        return [record.values[position][4:] for record in records if record.values[position] != NULL]


class ColumnValue(Slot):
    def __init__(self, position: int, column: Column) -> None:
        super().__init__(position, column.type)
        self.column = column

    def cells(self, record: Row, request: Request) -> Cells:
        if self.type.multi_cell:
            return record.elements(self.column)
        cell = record.cell(self.column)
        return [] if cell is None else [(b"", cell)]


class TermValue(Selector):
    """Unset counts as a zero-length value, except as the argument of a `function`."""

    is_constant = True

    def __init__(self, operand: Operand, type: CqlType, function: Function | None = None) -> None:
        self.operand = operand
        self.type = type
        self.function = function

    def check(self, request: Request) -> None:
        self.operand.bind(request)

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        value = self.operand.bind(request)
        if value is UNSET and self.function:
            raise unset_argument(self.function)
        return b"" if value is UNSET else value


class Composed(Selector):
    """A value made from those of other selectors. One made from none, such as now(), is no constant."""

    def __init__(self, run: Callable[..., bytes | None], arguments: Sequence[Selector], type: CqlType) -> None:
        self.run = run
        self.arguments = arguments
        self.type = type
        self.is_constant = bool(arguments) and all(argument.is_constant for argument in arguments)

    def check(self, request: Request) -> None:
        for argument in self.arguments:
            argument.check(request)

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        return self.run(*[argument.evaluate(record, request) for argument in self.arguments])


class Computed(Composed):
    """A call. Cassandra works out its constant arguments, and with no others its result, before it reads a row."""

    def check(self, request: Request) -> None:
        super().check(request)
        for selector in [self] if self.is_constant else self.arguments:
            if selector.is_constant:
                selector.evaluate(NO_ROW, request)


class Masked(Computed):
    """A masking function, which checks its constant settings before it sees a value."""

    def check(self, request: Request) -> None:
        super().check(request)
        if all(setting.is_constant for setting in self.arguments[1:]):
            self.run(None, *[setting.evaluate(NO_ROW, request) for setting in self.arguments[1:]])


class FieldValue(Selector):
    def __init__(self, whole: Selector, whole_type: UserType, index: int) -> None:
        self.whole = whole
        self.whole_type = whole_type
        self.index = index
        self.type = whole_type.field_types[index]

    def check(self, request: Request) -> None:
        self.whole.check(request)

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        value = self.whole.evaluate(record, request)
        fields = [] if value is None else self.whole_type.split(value)
        return fields[self.index] if self.index < len(fields) else None

    def cells(self, record: Row, request: Request) -> Cells:
        cells = self.whole.cells(record, request)
        if not self.whole_type.multi_cell:
            return cells
        return [(key, cell) for key, cell in cells if int.from_bytes(key) == self.index]


class _Part(Selector):
    """The entries of a set or map whose keys pass a test."""

    def __init__(self, whole: Selector, whole_type: SetType | MapType) -> None:
        self.whole = whole
        self.whole_type = whole_type
        self.order = whole_type.subtypes()[0].key

    def test(self, request: Request) -> Callable[[bytes], bool]:
        raise NotImplementedError

    def check(self, request: Request) -> None:
        self.test(request)
        self.whole.check(request)

    def entries(self, record: Row, request: Request) -> list[tuple[bytes, bytes]] | None:
        """A set's elements are their own values."""
        wanted = self.test(request)
        value = self.whole.evaluate(record, request)
        if value is None:
            return None
        if isinstance(self.whole_type, MapType):
            return [entry for entry in self.whole_type.split(value) if wanted(entry[0])]
        return [(element, element) for element in self.whole_type.split(value) if wanted(element)]

    def cells(self, record: Row, request: Request) -> Cells:
        cells = self.whole.cells(record, request)
        if not self.whole_type.multi_cell:
            return cells if self.entries(record, request) else []
        wanted = self.test(request)
        return [(key, cell) for key, cell in cells if wanted(key)]


class ElementValue(_Part):
    def __init__(self, whole: Selector, whole_type: SetType | MapType, key: Operand, name: str) -> None:
        super().__init__(whole, whole_type)
        self.key = key
        self.name = name
        self.type = whole_type.subtypes()[-1]

    def test(self, request: Request) -> Callable[[bytes], bool]:
        key = self.key.bind(request)
        if not isinstance(key, bytes):
            kind = "null" if key is None else "unset"
            raise InvalidRequest(f"Invalid {kind} value for element selection on {self.name}")
        order, wanted = self.order, self.order(key)
        return lambda other: order(other) == wanted

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        entries = self.entries(record, request)
        return entries[0][1] if entries else None


class SliceValue(_Part):
    """Both ends are included. An end that is missing or unset is open."""

    def __init__(
        self, whole: Selector, whole_type: SetType | MapType, ends: Sequence[Operand | None], name: str
    ) -> None:
        super().__init__(whole, whole_type)
        self.ends = ends
        self.name = name
        self.type = whole_type

    def _end(self, value: Value) -> bytes | None:
        if value is None:
            raise InvalidRequest(f"Invalid null value for slice selection on {self.name}")
        return None if value is UNSET else self.order(value)

    def test(self, request: Request) -> Callable[[bytes], bool]:
        low, high = map(self._end, [UNSET if operand is None else operand.bind(request) for operand in self.ends])

        def within(key: bytes) -> bool:
            place = self.order(key)
            return (low is None or low <= place) and (high is None or place <= high)

        return within

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        entries = self.entries(record, request)
        if entries is None or (not entries and self.type.multi_cell):
            return None
        if isinstance(self.whole_type, MapType):
            return self.whole_type.join(entries)
        return self.whole_type.join([element for element, _ in entries])


def join_with_nulls(*values: bytes | None) -> bytes:
    """A list. Only the ones that selectors make can hold nulls."""
    return pack_int(len(values)) + b"".join(map(frame, values))


def cell_property_type(property: str, of_many_cells: bool) -> CqlType:
    each = INT if property == "ttl" else BIGINT
    return ListType(each, False) if of_many_cells and property != "maxwritetime" else each


class CellPropertyValue(Selector):
    """writetime, maxwritetime or ttl. The first and last give a list for a value of many cells."""

    def __init__(self, property: str, of: Selector) -> None:
        self.property = property
        self.of = of
        self.type = cell_property_type(property, of.type.multi_cell)

    def check(self, request: Request) -> None:
        self.of.check(request)

    def evaluate(self, record: Row, request: Request) -> bytes | None:
        if self.of.evaluate(record, request) is None or not (cells := self.of.cells(record, request)):
            return None
        if not isinstance(self.type, ListType):
            return self._of_cell(max(cell for _, cell in cells), request)
        if isinstance(self.of.type, UserType):
            by_field = {int.from_bytes(key): self._of_cell(cell, request) for key, cell in cells}
            return join_with_nulls(*map(by_field.get, range(len(self.of.type.field_names))))
        return join_with_nulls(*(self._of_cell(cell, request) for _, cell in cells))

    def framed(self, records: Sequence[Row], request: Request) -> list[bytes]:
        of = self.of
        if type(of) is not ColumnValue or of.type.multi_cell:
            return super().framed(records, request)
        at, column, property, now = of.position, of.column, self.property, request.now
        cells = [None if record.values[at] == NULL else record.cell(column) for record in records]
        return [NULL if cell is None else frame(cell_property(property, cell, now)) for cell in cells]

    def _of_cell(self, cell: Cell, request: Request) -> bytes | None:
        return cell_property(self.property, cell, request.now)


def cell_property(property: str, cell: Cell | Stamp, now: int) -> bytes | None:
    if property != "ttl":
        return cell[TIMESTAMP].to_bytes(8, signed=True)
    return pack_int(min(cell[EXPIRES] - now, 2**31 - 1)) if cell[STATE] == EXPIRING else None
