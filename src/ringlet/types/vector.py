"""Vectors.

value := the elements, with no count; each after its size as an unsigned vint, unless its type has a `packed_size`
"""

import struct
from collections.abc import Sequence
from typing import Any

from ringlet.errors import InvalidRequest
from ringlet.types import vint
from ringlet.types.base import MARSHAL, CqlType, MarshalError, short_string
from ringlet.types.json import java_text, nested_json, unexpected_json
from ringlet.types.numbers import FloatType
from ringlet.types.parameterized import ParameterizedType
from ringlet.types.records import UserType
from ringlet.types.scalar import EMPTY_KEY


class VectorType(ParameterizedType):
    def __init__(self, element: CqlType, dimension: int) -> None:
        self.element = element
        self.dimension = dimension
        self.cql = f"vector<{element.cql}, {dimension}>"
        self.packed_size = None if element.packed_size is None else element.packed_size * dimension
        self._identity = element, dimension

    def subtypes(self) -> tuple[CqlType, ...]:
        return (self.element,)

    def with_subtypes(self, subtypes: list[CqlType]) -> "VectorType":
        return VectorType(subtypes[0], self.dimension)

    def references_duration(self) -> bool:
        return False  # Cassandra does not look inside, so a vector of durations may be a key

    def with_user_type(self, new: UserType) -> CqlType:
        return self  # in Cassandra, ALTER TYPE does not reach inside a vector

    def expand_user_types(self) -> CqlType:
        return self  # as in Cassandra

    def option(self, version: int) -> bytes:
        return b"\x00\x00" + short_string(self.marshal_name())

    def marshal_name(self, within_frozen: bool = False) -> str:
        return f"{MARSHAL}VectorType({self.element.marshal_name(within_frozen)} , {self.dimension})"

    def split(self, value: bytes) -> list[bytes]:
        if not value:
            raise MarshalError("Invalid empty vector value")
        size = self.element.packed_size
        if size:
            self._check_end(value, size * self.dimension)
            return [value[start : start + size] for start in range(0, len(value), size)]
        items = []
        offset = 0
        try:
            for _ in range(self.dimension):
                size, start = vint.read_unsigned(value, offset)
                offset = start + size
                items.append(value[start:offset])
        except IndexError:
            offset = len(value) + 1
        self._check_end(value, offset)
        return items

    def _check_end(self, value: bytes, end: int) -> None:
        if end > len(value):
            raise MarshalError(f"Not enough bytes to read a {self}")
        if end < len(value):
            raise MarshalError(f"Unexpected {len(value) - end} extraneous bytes after {self} value")

    def join(self, items: Sequence[bytes]) -> bytes:
        if self.element.packed_size is None:
            return b"".join([vint.pack_unsigned(len(item)) + item for item in items])
        value = b"".join(items)
        self._check_end(value, self.element.packed_size * len(items))  # a zero-length element would shift the rest
        return value

    def validated(self, value: bytes) -> bytes:
        if not (isinstance(self.element, FloatType) and len(value) == self.packed_size):  # any 4 bytes are a float
            for item in self.split(value):
                self.element.validated(item)
        return value

    def canonical(self, value: bytes) -> bytes:
        return self.join([self.element.canonical(item) for item in self.split(value)])

    def key(self, value: bytes) -> bytes:
        return b"\x01" + b"".join(map(self.element.key, self.split(value))) if value else EMPTY_KEY

    def to_python(self, value: bytes) -> Any:
        if isinstance(self.element, FloatType):
            return list(struct.unpack(f">{self.dimension}f", self.validated(value)))
        return [self.element.to_python(item) for item in self.split(value)]

    def from_python(self, value: Any) -> bytes:
        items = self._python_sequence(value)
        if len(items) != self.dimension:
            raise InvalidRequest(f"A {self} has {self.dimension} elements, but the value has {len(items)}")
        return self.join([self.element.from_python(item) for item in items])

    def to_cql(self, value: bytes) -> str:
        return "[" + ", ".join(map(self.element.to_cql, self.split(value))) + "]"

    def to_json(self, value: bytes) -> str:
        return "[" + ", ".join(map(self.element.to_json, self.split(value))) + "]"

    def from_json(self, parsed: object) -> bytes:
        parsed = nested_json(parsed)
        if not isinstance(parsed, list):
            raise unexpected_json("a list", parsed)
        if len(parsed) != self.dimension:
            raise MarshalError(
                f"List had incorrect size: expected {self.dimension} but given {len(parsed)}; {java_text(parsed)}"
            )
        items = []
        for item in parsed:
            if item is None:
                raise MarshalError("Invalid null element in list")
            items.append(self.element.from_json(item))
        return self.join(items)
