"""Literals put together from the values of their parts."""

from collections.abc import Iterable, Sequence

from ringlet.errors import InvalidRequest
from ringlet.types.base import UNSET, Value, frame, pack_int
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType


def _elements(values: Iterable[Value], inside: str = "collections") -> list[bytes]:
    elements = []
    for value in values:
        if not isinstance(value, bytes):
            raise InvalidRequest(f"null is not supported inside {inside}")
        elements.append(value)
    return elements


def list_of(type: ListType, values: Iterable[Value]) -> bytes:
    return type.join(_elements(values))


def set_of(type: SetType, values: Iterable[Value]) -> bytes:
    return type.build(_elements(values))


def map_of(type: MapType, values: Iterable[Value]) -> bytes:
    """Keys and values alternate."""
    elements = _elements(values)
    return type.build(list(zip(elements[::2], elements[1::2], strict=True)))


def map_with_nulls(type: MapType, values: Sequence[bytes | None]) -> bytes:
    """Only the maps that selectors make can hold null values."""
    entries = {
        type.key_type.key(key): frame(key) + frame(value)
        for key, value in zip(_elements(values[::2]), values[1::2], strict=True)
    }
    return pack_int(len(entries)) + b"".join(entries[place] for place in sorted(entries))


def vector_of(type: VectorType, values: Iterable[Value]) -> bytes:
    elements = _elements(map(_null_if_empty, values) if type.element.empty_is_null else values, "vectors")
    if len(elements) != type.dimension:
        raise InvalidRequest(
            f"Invalid value of type {type}; expected {type.dimension} elements, but given {len(elements)}"
        )
    return type.join(elements)


def _null_if_empty(value: Value) -> Value:
    return value or None


def tuple_of(type: TupleType | UserType, values: Iterable[Value]) -> bytes:
    framed = []
    for index, value in enumerate(values):
        if value is UNSET:
            raise InvalidRequest(f"Invalid unset value for tuple field number {index}")
        framed.append(frame(value))
    return b"".join(framed)


def user_type_of(type: UserType, values: Iterable[Value]) -> bytes:
    """In a type that is not frozen, Cassandra stores an unset field as a zero-length value."""
    framed = []
    for field, value in zip(type.field_names, values, strict=True):
        if value is UNSET and not type.multi_cell:
            raise InvalidRequest(f"Invalid unset value for field '{field}' of user defined type {type.name}")
        framed.append(frame(b"" if value is UNSET else value))
    return b"".join(framed)
