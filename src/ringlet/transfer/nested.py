"""What CSV and JSON share in taking nested values apart and putting them together.

A tuple or user type may end before its last field. It is written that way, and so reads back as the same bytes.
"""

from collections.abc import Sequence

from ringlet.transfer.errors import BadValue
from ringlet.transfer.names import find_name
from ringlet.transfer.scalars import Writer
from ringlet.types.base import CqlType, frame
from ringlet.types.composite import ListType, MapType, RecordType, SetType, TupleType, UserType, VectorType


def elements(cql_type: CqlType, value: bytes) -> list[bytes]:
    assert isinstance(cql_type, ListType | SetType | VectorType)
    return cql_type.split(value)


def labelled_fields(cql_type: RecordType, value: bytes, labels: Sequence[str], writers: Sequence[Writer]) -> list[str]:
    fields = zip(labels, writers, cql_type.present_fields(value), strict=False)
    return [label + ("null" if field is None else write(field)) for label, write, field in fields]


def join_elements(cql_type: CqlType, items: Sequence[bytes | None]) -> bytes:
    present = [_present(item) for item in items]
    if isinstance(cql_type, ListType | SetType):
        return cql_type.build(present)
    assert isinstance(cql_type, VectorType)
    if len(items) != cql_type.dimension:
        raise BadValue(f"A {cql_type} has {cql_type.dimension} elements, not {len(items)}")
    return cql_type.join(present)


def join_map(cql_type: MapType, entries: Sequence[tuple[bytes | None, bytes | None]]) -> bytes:
    return cql_type.build([(_present(key), _present(item)) for key, item in entries])


def join_fields(fields: Sequence[tuple[int, bytes | None]]) -> bytes:
    """A user type's value, from the positions and values of its fields in any order."""
    by_index = dict(fields)
    if len(by_index) < len(fields):
        raise BadValue("A field is named twice")
    return b"".join([frame(by_index.get(index)) for index in range(max(by_index, default=-1) + 1)])


def field_index(cql_type: UserType, written: str) -> int:
    name = find_name(written, cql_type.field_names)
    if name is None:
        raise BadValue(f"Type {cql_type.name} has no field {written}")
    return cql_type.field_names.index(name)


def tuple_index(cql_type: TupleType, index: int) -> int:
    if index >= len(cql_type.field_types):
        raise BadValue(f"A {cql_type} has only {len(cql_type.field_types)} fields")
    return index


def _present(item: bytes | None) -> bytes:
    if item is None:
        raise BadValue("null is not supported inside collections")
    return item
