"""What the types with parameters share."""

import struct
from collections.abc import Hashable, Sequence
from typing import Any, Final

from ringlet.types.base import MARSHAL, CqlType
from ringlet.types.scalar import unfit
from ringlet.values.containers import unwrapped

unpack_int: Final = struct.Struct(">i").unpack_from


class ParameterizedType(CqlType):
    #: Whatever tells the type from others of its class.
    _identity: Hashable

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, type(self)) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def to_text(self, value: bytes) -> str:
        return value.hex()

    def _python_sequence(self, value: Any) -> Sequence[Any]:
        items = unwrapped(value)
        if not isinstance(items, Sequence) or isinstance(items, str | bytes | bytearray):
            raise unfit(value, self)
        return items


def frozen_marshal_name(name: str, marked: bool) -> str:
    return f"{MARSHAL}FrozenType({name})" if marked else name


def json_element(element: CqlType, value: bytes | None) -> str:
    return "null" if value is None else element.to_json(value)
