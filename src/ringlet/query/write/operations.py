"""What a statement does to the columns of a row. Each operation adds cells to the row that is being written."""

from collections.abc import Callable
from typing import Final

from ringlet.clock import Clock
from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Operand, Variable
from ringlet.query.request import Request
from ringlet.query.where.comparison import compares_empty
from ringlet.query.write.stamp import Stamp
from ringlet.rows.cells import NOT_DELETED, STATE, TOMBSTONE, VALUE, Cell
from ringlet.rows.record import Record
from ringlet.rows.row import Collection, Element, Row, merge
from ringlet.schema.model import Column
from ringlet.types.base import UNSET, CqlType, Value, pack_int, unframe
from ringlet.types.composite import CollectionType, ListType, MapType, SetType, UserType

_MIDDLE_OF_LIST: Final = 2**63


class Operation:
    #: Whether `apply` needs the row as it is stored now, with its cells.
    reads = False

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        raise NotImplementedError


class SetCells(Operation):
    """Sets a run of single-cell columns. Null deletes the cell."""

    def __init__(self) -> None:
        #: A slot and its operand. A marker also has its index and its check, to spare a call (3% of an insert).
        self._assignments: list[tuple[int, Operand, int, Callable[[bytes], bytes] | None]] = []

    def add(self, slot: int, operand: Operand) -> None:
        index, check = (operand.index, operand.type.validated) if isinstance(operand, Variable) else (0, None)
        self._assignments.append((slot, operand, index, check))

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        cells, values = row.cells, request.values
        timestamp, state, expires, ttl = stamp.timestamp, stamp.state, stamp.expires, stamp.ttl
        for slot, operand, index, check in self._assignments:
            value = operand.bind(request) if check is None else values[index]
            if value is None:
                cells[slot] = stamp.cell(None)
            elif value is not UNSET:
                cells[slot] = (timestamp, state, expires, value if check is None else check(value), ttl)


class ColumnOperation(Operation):
    def __init__(self, column: Column, operand: Operand) -> None:
        self.column = column
        self.operand = operand

    def collection(self, row: Row) -> Collection:
        collection = row.collections.get(self.column.slot)
        if collection is None:
            collection = row.collections[self.column.slot] = Collection(NOT_DELETED, {})
        return collection

    def put(self, row: Row, elements: dict[bytes, Element]) -> None:
        """May keep `elements` itself."""
        if not elements:
            return
        collection = self.collection(row)
        known = collection.elements
        if not known:
            collection.elements = elements
            return
        for path, element in elements.items():
            if path not in known or element[0] > known[path][0]:
                known[path] = element


class Increment(ColumnOperation):
    """Leaves the difference in the cell. The stored count is added when the change is applied."""

    def __init__(self, column: Column, operand: Operand, sign: int) -> None:
        super().__init__(column, operand)
        self._sign = sign

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value = self.operand.bind(request)
        if value is None:
            raise InvalidRequest("Invalid null value for counter increment")
        if value is UNSET:
            return
        if not value:
            raise InvalidRequest("Invalid empty value for counter increment")
        difference = self._sign * int.from_bytes(value, "big", signed=True)
        if difference == 2**63:
            raise InvalidRequest(
                f"The negation of {-difference} overflows supported counter precision (signed 8 bytes integer)"
            )
        row.cells[self.column.slot] = stamp.cell(add_to_count(row.cells.get(self.column.slot), difference))


def add_to_count(count: Cell | None, difference: int) -> bytes:
    """Wraps around, as a Java long does."""
    base = 0 if count is None or count[STATE] == TOMBSTONE else int.from_bytes(count[VALUE], "big")
    return ((base + difference) % 2**64).to_bytes(8, "big")


class AddToValue(ColumnOperation):
    """`v = v + x` on a number or text. A null stays null."""

    reads = True

    def __init__(
        self, column: Column, operand: Operand, position: int, add: Callable[[bytes, bytes], bytes | None]
    ) -> None:
        super().__init__(column, operand)
        self._position = position
        self._add = add

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value, pending = self.operand.bind(request), row.cells.get(self.column.slot)
        stored = None if current is None else unframe(current.values[self._position])
        if stored is None:
            return
        base = stored if pending is None else pending[VALUE]
        total = None if value is None else self._add(base, b"" if value is UNSET else value)
        if total is None:
            raise InvalidRequest(f"Invalid null, unset or empty value in the addition to {self.column.name}")
        row.cells[self.column.slot] = stamp.cell(total) if pending is None else max(pending, stamp.cell(total))


class AddElements(ColumnOperation):
    """Adds to a multi-cell column, or with `replace` assigns all of it."""

    def __init__(
        self, column: Column, operand: Operand, clock: Clock, replace: bool = False, prepend: bool = False
    ) -> None:
        super().__init__(column, operand)
        self._clock = clock
        self._replace = replace
        self._prepend = prepend
        # Binding a marker would split its collection, check the parts and join them, only for them to be split again.
        self._marker: int | None = None
        if isinstance(operand, Variable) and isinstance(column.type, CollectionType) and operand.type == column.type:
            self._marker = operand.index

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value = self.operand.bind(request) if self._marker is None else request.values[self._marker]
        if value is UNSET:
            if isinstance(self.column.type, ListType) and not (self._replace or self._prepend):
                raise InvalidRequest(f"Invalid unset value for the items to append to {self.column.name}")
            return
        elements = {} if value is None else self._elements(self.column.type, value, stamp)
        if self._replace:
            # One tick earlier, so that it spares the new elements.
            self.collection(row).deletion = (stamp.timestamp - 1, stamp.now)
        self.put(row, elements)

    def _elements(self, type: CqlType, value: bytes, stamp: Stamp) -> dict[bytes, Element]:
        is_checked = self._marker is None
        timestamp, state, expires, ttl = stamp.timestamp, stamp.state, stamp.expires, stamp.ttl
        elements: dict[bytes, Element] = {}
        if isinstance(type, SetType):
            cell = (timestamp, state, expires, b"", ttl)
            for path, name in type.by_key(type.split(value) if is_checked else type.split_bound(value)).items():
                elements[path] = (cell, name)
        elif isinstance(type, MapType):
            for path, (name, item) in type.by_key(type.split(value) if is_checked else type.split_bound(value)).items():
                elements[path] = ((timestamp, state, expires, item, ttl), name)
        elif isinstance(type, ListType):
            # Items sort by when they were added: outwards from the middle, whatever the write's timestamp.
            tick = self._clock.timestamp()
            place = (_MIDDLE_OF_LIST - tick if self._prepend else _MIDDLE_OF_LIST + tick).to_bytes(8, "big")
            for item in type.split(value) if is_checked else type.split_bound(value):
                elements[place + pack_int(len(elements))] = ((timestamp, state, expires, item, ttl), b"")
        else:
            assert isinstance(type, UserType)
            for index, field in enumerate(type.split(value)):
                if field is not None:
                    elements |= _field(index, (timestamp, state, expires, field, ttl))
        return elements


def _field(index: int, cell: Cell) -> dict[bytes, Element]:
    path = index.to_bytes(2, "big")
    return {path: (cell, path)}


class DeleteCollection(ColumnOperation):
    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        self.collection(row).deletion = stamp.deletion()


class RemoveElements(ColumnOperation):
    """Removes a set of elements from a set, or of keys from a map."""

    def __init__(self, column: Column, operand: Operand, names: SetType) -> None:
        super().__init__(column, operand)
        self._names = names

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value = self.operand.bind(request)
        if isinstance(value, bytes):
            key = self._names.element.key
            self.put(row, {key(name): (stamp.cell(None), name) for name in self._names.split(value)})


class SetElement(ColumnOperation):
    """`m[key] = value`, and with null the deletion of a map's key or a set's element."""

    def __init__(self, column: Column, key: Operand, key_type: CqlType, operand: Operand) -> None:
        super().__init__(column, operand)
        self._key = key
        self._key_type = key_type

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        name, value = self._key.bind(request), self.operand.bind(request)
        if isinstance(self.column.type, SetType):
            if name is None:
                raise InvalidRequest("Invalid null set element")
            if name is UNSET:
                name = self._empty_element()
        if name is None or name is UNSET:
            raise InvalidRequest(f"Invalid {'null' if name is None else 'unset'} map key")
        if value is not UNSET:
            self.put(row, {self._key_type.key(name): (stamp.cell(value), name)})

    def _empty_element(self) -> bytes:
        """What Cassandra takes an unset element for. It fails to compare it with the elements of some types."""
        if not compares_empty(self._key_type):
            raise InvalidRequest("Invalid unset set element")
        return b""


class SetField(ColumnOperation):
    def __init__(self, column: Column, index: int, operand: Operand) -> None:
        super().__init__(column, operand)
        self._index = index

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value = self.operand.bind(request)
        if value is not UNSET:
            self.put(row, _field(self._index, stamp.cell(value)))


class ListOperation(ColumnOperation):
    reads = True

    def items(self, row: Row, current: Record | None) -> list[tuple[bytes, Element]]:
        """The list as it is stored, with what the statement has done to it so far."""
        stored = current and (current.static_row if self.column.kind == "static" else current.row)
        collection = (merge(stored, row) if stored else row).collections.get(self.column.slot)
        return (
            sorted(item for item in collection.elements.items() if item[1][0][STATE] != TOMBSTONE) if collection else []
        )


class RemoveItems(ListOperation):
    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        value, type = self.operand.bind(request), self.column.type
        if isinstance(value, bytes) and isinstance(type, ListType):
            unwanted = set(type.split(value))
            paths = [path for path, (cell, _) in self.items(row, current) if cell[VALUE] in unwanted]
            self.put(row, dict.fromkeys(paths, (stamp.cell(None), b"")))


def list_index(value: bytes) -> int:
    if not value:
        raise InvalidRequest("Invalid empty value for list index")
    return int.from_bytes(value, "big", signed=True)


class SetItem(ListOperation):
    """`l[index] = value`, or with no operand `DELETE l[index]`."""

    def __init__(self, column: Column, index: Operand, value: Operand | None) -> None:
        super().__init__(column, index)
        self._value = value

    def apply(self, row: Row, stamp: Stamp, request: Request, current: Record | None) -> None:
        position = self.operand.bind(request)
        value: Value = None if self._value is None else self._value.bind(request)
        if position is None:
            raise InvalidRequest("Invalid null value for list index")
        if position is UNSET:
            if self._value is None:
                return
            raise InvalidRequest("Invalid unset value for list index")
        items, index = self.items(row, current), list_index(position)
        if not items:
            action = "delete an element from" if self._value is None else "set an element on"
            raise InvalidRequest(f"Attempted to {action} a list which is null")
        if not 0 <= index < len(items):
            raise InvalidRequest(f"List index {index} out of bound, list has size {len(items)}")
        if value is not UNSET:
            self.put(row, {items[index][0]: (stamp.cell(value), b"")})
