"""How a value is compared with an operand, in filters and in conditions alike."""

import operator
from collections.abc import Callable, Sequence
from typing import Final

from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType

ORDERINGS: Final[dict[str, Callable[[bytes, bytes], bool]]] = {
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
        keys = {type.key(operand) for operand in operands}
        return lambda value: type.key(value) in keys
    if isinstance(type, ListType | SetType):
        is_wanted = make_test(type.element, "=", operands)
        return lambda value: any(map(is_wanted, type.split(value)))
    assert isinstance(type, MapType)
    is_key = make_test(type.key_type, "=", operands) if relation != "CONTAINS" else _anything
    is_value = make_test(type.value_type, "=", operands[-1:]) if relation != "CONTAINS KEY" else _anything
    return lambda value: any(is_key(key) and is_value(item) for key, item in type.split(value))


def _anything(value: bytes) -> bool:
    return True
