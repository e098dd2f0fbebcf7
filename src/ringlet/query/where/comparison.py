"""How a value is compared with an operand, in filters and in conditions alike."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, VectorType
from ringlet.types.scalars import (
    ASCII,
    BIGINT,
    BLOB,
    BOOLEAN,
    DATE,
    DOUBLE,
    FLOAT,
    INET,
    INT,
    SMALLINT,
    TEXT,
    TIME,
    TIMESTAMP,
    TIMEUUID,
    TINYINT,
    UUID,
    VARINT,
)

ORDERINGS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Test = Callable[[bytes], bool]


def make_test(type: CqlType, relation: str, operands: Sequence[bytes]) -> Test:
    """A test of values that are not null. IN takes any number of operands, ENTRY a key and a value, the rest one."""
    if relation in ORDERINGS:
        compare, key, wanted = ORDERINGS[relation], type.key, type.key(operands[0])
        return lambda value: compare(key(value), wanted)
    if relation == "IN":
        if b"" in operands and not compares_empty(type):
            raise InvalidRequest(f"Unsupported unset value in an IN filter on a {type}")
        keys = {type.key(operand) for operand in operands}
        return lambda value: type.key(value) in keys
    # CONTAINS finds the elements of a frozen collection by their bytes: there 1.0 is not 1.00.
    if isinstance(type, ListType | SetType):
        is_wanted = make_test(type.element, "=", operands) if type.multi_cell else operands[0].__eq__
        return lambda value: any(map(is_wanted, type.split(value)))
    assert isinstance(type, MapType)
    if relation == "CONTAINS" and not type.multi_cell:
        return lambda value: any(item == operands[0] for _, item in type.split(value))
    is_key = make_test(type.key_type, "=", operands) if relation != "CONTAINS" else _anything
    is_value = make_test(type.value_type, "=", operands[-1:]) if relation != "CONTAINS KEY" else _anything
    return lambda value: any(is_key(key) and is_value(item) for key, item in type.split(value))


def compares_empty(type: CqlType) -> bool:
    """Whether Cassandra can compare a zero-length value, which is what it takes an unset one for in some places."""
    return type not in (TINYINT, SMALLINT) and not isinstance(type, VectorType)


def misread_as(type: CqlType, values: Sequence[bytes]) -> list[bytes] | None:
    """Keys that sort values of another type as Cassandra does when it takes them for this scalar type's."""
    needed = 1 if type in (TINYINT, SMALLINT) else 0
    if type in (FLOAT, DOUBLE):
        if not all(values):
            return [b"\x01" if value else b"" for value in values]
        needed = type.packed_size or 0
    if min(map(len, values)) < needed:
        raise InvalidRequest(f"Cassandra compares this value as a {type}, for which it is too short")
    if type in (ASCII, TEXT, BLOB, INET, DATE, TIME):
        return list(values)
    if type in (SMALLINT, INT, BIGINT, TIMESTAMP):
        return [value and bytes([value[0] ^ 0x80]) + value[1:] for value in values]
    if type in (UUID, TIMEUUID):
        if all(len(value) == 16 for value in values):
            return [type.key(type.validated(value)) for value in values]
        return [b"\x01" if len(value) == 16 else b"" for value in values]
    if type in (BOOLEAN, TINYINT, FLOAT, DOUBLE):
        return [type.key(value[: type.packed_size or 1]) for value in values]
    return list(map(type.key, values)) if type == VARINT else None


def _anything(value: bytes) -> bool:
    return True
