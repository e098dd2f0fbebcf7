"""Literals put together from the values of their parts."""

from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.types.base import UNSET, Value, frame, pack_int
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType


def _elements(values: Sequence[Value], inside: str = "collections") -> list[bytes]:
    elements = [value for value in values if isinstance(value, bytes)]
    if len(elements) < len(values):
        raise InvalidRequest(f"null is not supported inside {inside}")
    return elements


def list_of(type: ListType, values: Sequence[Value]) -> bytes:
    return type.join(_elements(values))


def set_of(type: SetType, values: Sequence[Value]) -> bytes:
    return type.build(_elements(values))


def map_of(type: MapType, values: Sequence[Value]) -> bytes:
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


def vector_of(type: VectorType, values: Sequence[Value]) -> bytes:
    if len(values) != type.dimension:
        raise InvalidRequest(
            f"Invalid value of type {type}; expected {type.dimension} elements, but given {len(values)}"
        )
    if type.element.empty_is_null:
        values = [value or None for value in values]
    return type.join(_elements(values, "vectors"))


def tuple_of(type: TupleType | UserType, values: Sequence[Value]) -> bytes:
    framed = []
    for index, value in enumerate(values):
        if value is UNSET:
            raise InvalidRequest(f"Invalid unset value for tuple field number {index}")
        framed.append(frame(value))
    return b"".join(framed)


def user_type_of(type: UserType, values: Sequence[Value]) -> bytes:
    """In a type that is not frozen, Cassandra stores an unset field as a zero-length value."""
    if UNSET in values and not type.multi_cell:
        field = type.field_names[values.index(UNSET)]
        raise InvalidRequest(f"Invalid unset value for field '{field}' of user defined type {type.name}")
    return tuple_of(type, [b"" if value is UNSET else value for value in values])
