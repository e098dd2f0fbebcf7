"""Lists, sets and maps.

value := count (4 bytes), then each element framed; in a map, each key and then its value
"""

import struct
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from ringlet.errors import InvalidRequest
from ringlet.types.base import MARSHAL, CqlType, MarshalError, pack_int
from ringlet.types.json import json_string, nested_json, unexpected_json
from ringlet.types.parameterized import ParameterizedType, frozen_marshal_name, unpack_int
from ringlet.types.scalar import EMPTY_KEY, unfit
from ringlet.values.containers import OrderedMap, SortedSet


class CollectionType(ParameterizedType):
    #: list, set or map.
    kind: str
    code: int

    def __init__(self, subtypes: Sequence[CqlType], frozen: bool) -> None:
        self.frozen = frozen
        self.multi_cell = not frozen
        self._subtypes = tuple([subtype.freeze() if frozen else subtype for subtype in subtypes])
        name = f"{self.kind}<{', '.join([subtype.cql for subtype in self._subtypes])}>"
        self.cql = f"frozen<{name}>" if frozen else name
        self._identity = self._subtypes, frozen

    def subtypes(self) -> tuple[CqlType, ...]:
        return self._subtypes

    def _made(self, subtypes: Sequence[CqlType], frozen: bool) -> "CollectionType":
        raise NotImplementedError

    def with_subtypes(self, subtypes: list[CqlType]) -> "CollectionType":
        return self._made(subtypes, self.frozen)

    def freeze(self) -> "CollectionType":
        return self if self.frozen else self._made(self._subtypes, True)

    def unfreeze(self) -> "CollectionType":
        return self._made(self._subtypes, False) if self.frozen else self

    def option(self, version: int) -> bytes:
        return self.code.to_bytes(2) + b"".join([subtype.option(version) for subtype in self._subtypes])

    def marshal_name(self, within_frozen: bool = False) -> str:
        parameters = ",".join([subtype.marshal_name(within_frozen or self.frozen) for subtype in self._subtypes])
        return frozen_marshal_name(f"{MARSHAL}{self.kind.title()}Type({parameters})", self.frozen and not within_frozen)

    def is_compatible_with(self, previous: CqlType) -> bool:
        if not isinstance(previous, type(self)) or previous.frozen != self.frozen:
            return False
        if self.multi_cell:
            return self.is_value_compatible_with(previous)
        return all(new.is_compatible_with(old) for new, old in zip(self._subtypes, previous._subtypes, strict=True))

    def is_serialization_compatible_with(self, previous: CqlType) -> bool:
        return self.is_value_compatible_with(previous) and self._subtypes[-1].is_serialization_compatible_with(
            previous.subtypes()[-1]
        )

    def _takes_values(self, new: CqlType, old: CqlType) -> bool:
        return new.is_value_compatible_with(old) if self.frozen else new.is_serialization_compatible_with(old)

    def _elements(self, value: bytes, nullable: bool = False) -> list[Any]:
        """In a map, keys and values alternate."""
        elements: list[bytes | None] = []
        try:
            count = unpack_int(value)[0]
            if count < 0:
                raise MarshalError(f"The data cannot be deserialized as a {self.kind}")
            offset = 4
            for _ in range(count * len(self._subtypes)):
                start = offset + 4
                offset = start + unpack_int(value, offset)[0]
                if offset >= start:
                    elements.append(value[start:offset])
                elif nullable:
                    offset = start
                    elements.append(None)
                else:
                    raise MarshalError("Null value read when not allowed")
        except struct.error:
            offset = len(value) + 1
        if offset > len(value):
            raise MarshalError(f"Not enough bytes to read a {self.kind}")
        if offset < len(value):
            raise MarshalError(f"Unexpected extraneous bytes after {self.kind} value")
        return elements

    def _element_from_python(self, element: CqlType, value: Any) -> bytes:
        if value is None:
            raise InvalidRequest("null is not supported inside collections")
        return element.from_python(value)


class _SingleElementType(CollectionType):
    brackets: str
    json_expectation: str

    def __init__(self, element: CqlType, frozen: bool = False) -> None:
        super().__init__((element,), frozen)
        self.element = self._subtypes[0]

    def _made(self, subtypes: Sequence[CqlType], frozen: bool) -> CollectionType:
        return type(self)(subtypes[0], frozen)

    def split(self, value: bytes) -> list[bytes]:
        return self._elements(value)

    def join(self, items: Sequence[bytes]) -> bytes:
        parts = [pack_int(len(items))]
        for item in items:
            parts += (pack_int(len(item)), item)
        return b"".join(parts)

    def build(self, items: Iterable[bytes]) -> bytes:
        """The value of these elements. A set sorts them and removes repeats."""
        raise NotImplementedError

    def validated(self, value: bytes) -> bytes:
        return self.build(self.split_bound(value))

    def split_bound(self, value: bytes) -> list[bytes]:
        """The elements of a value that a client bound, each checked, in the client's order."""
        return list(map(self.element.canonical, self._elements(value)))

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        return b"\x01" + b"".join([b"\x01" + self.element.key(item) for item in self.split(value)]) + b"\x00"

    def to_cql(self, value: bytes) -> str:
        return self.brackets[0] + ", ".join(map(self.element.to_cql, self.split(value))) + self.brackets[1]

    def to_json(self, value: bytes) -> str:
        return "[" + ", ".join(map(self.element.to_json, self.split(value))) + "]"

    def from_json(self, parsed: object) -> bytes:
        parsed = nested_json(parsed)
        if not isinstance(parsed, list):
            raise unexpected_json(self.json_expectation, parsed)
        items = []
        for item in parsed:
            if item is None:
                raise MarshalError(f"Invalid null element in {self.kind}")
            items.append(self.element.from_json(item))
        return self.build(items)


class ListType(_SingleElementType):
    kind = "list"
    code = 0x20
    brackets = "[]"
    json_expectation = "a list"

    def build(self, items: Iterable[bytes]) -> bytes:
        return self.join(list(items))

    def split_bound(self, value: bytes) -> list[bytes]:
        items = self._elements(value)
        if self.element.empty_is_null and b"" in items:
            raise MarshalError("null is not supported inside collections")
        return list(map(self.element.canonical, items))

    def canonical(self, value: bytes) -> bytes:
        return self.join(super().split_bound(value))

    def to_python(self, value: bytes) -> Any:
        return [None if item is None else self.element.to_python(item) for item in self.split_result(value)]

    def split_result(self, value: bytes) -> list[bytes | None]:
        """The TTLs of a collection's elements come as a list with nulls, which no stored list has."""
        return self._elements(value, nullable=True)

    def from_python(self, value: Any) -> bytes:
        items = value if isinstance(value, Set) else self._python_sequence(value)
        return self.join([self._element_from_python(self.element, item) for item in items])

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return (
            isinstance(previous, ListType)
            and previous.frozen == self.frozen
            and self._takes_values(self.element, previous.element)
        )


class SetType(_SingleElementType):
    kind = "set"
    code = 0x22
    brackets = "{}"
    json_expectation = "a list (representing a set)"

    def build(self, items: Iterable[bytes]) -> bytes:
        by_key = self.by_key(items)
        return self.join([by_key[key] for key in sorted(by_key)])

    def by_key(self, items: Iterable[bytes]) -> dict[bytes, bytes]:
        """Of equal elements, such as the decimals 1.0 and 1.00, the first stays."""
        by_key: dict[bytes, bytes] = {}
        for item in items:
            by_key.setdefault(self.element.key(item), item)
        return by_key

    def to_python(self, value: bytes) -> Any:
        return SortedSet.in_order([self.element.to_python(item) for item in self.split(value)])

    def from_python(self, value: Any) -> bytes:
        items = value if isinstance(value, Set) else self._python_sequence(value)
        return self.build([self._element_from_python(self.element, item) for item in items])

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return (
            isinstance(previous, SetType)
            and previous.frozen == self.frozen
            and self.element.is_compatible_with(previous.element)
        )


class MapType(CollectionType):
    kind = "map"
    code = 0x21

    def __init__(self, key_type: CqlType, value_type: CqlType, frozen: bool = False) -> None:
        super().__init__((key_type, value_type), frozen)
        self.key_type, self.value_type = self._subtypes

    def _made(self, subtypes: Sequence[CqlType], frozen: bool) -> CollectionType:
        return MapType(subtypes[0], subtypes[1], frozen)

    def split(self, value: bytes) -> list[tuple[bytes, bytes]]:
        elements = iter(self._elements(value))
        return [(key, next(elements)) for key in elements]

    def join(self, items: Sequence[tuple[bytes, bytes]]) -> bytes:
        parts = [pack_int(len(items))]
        for key, item in items:
            parts += (pack_int(len(key)), key, pack_int(len(item)), item)
        return b"".join(parts)

    def build(self, items: Iterable[tuple[bytes, bytes]]) -> bytes:
        by_key = self.by_key(items)
        return self.join([by_key[position] for position in sorted(by_key)])

    def by_key(self, items: Iterable[tuple[bytes, bytes]]) -> dict[bytes, tuple[bytes, bytes]]:
        """Of entries with equal keys, the first key stays, with the last value."""
        by_key: dict[bytes, tuple[bytes, bytes]] = {}
        for key, item in items:
            position = self.key_type.key(key)
            by_key[position] = by_key[position][0] if position in by_key else key, item
        return by_key

    def validated(self, value: bytes) -> bytes:
        return self.build(self.split_bound(value))

    def split_bound(self, value: bytes) -> list[tuple[bytes, bytes]]:
        """The entries of a value that a client bound, each checked, in the client's order."""
        return [(self.key_type.canonical(key), self.value_type.canonical(item)) for key, item in self.split(value)]

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        entries = [b"\x01" + self.key_type.key(key) + self.value_type.key(item) for key, item in self.split(value)]
        return b"\x01" + b"".join(entries) + b"\x00"

    def to_python(self, value: bytes) -> Any:
        entries = self.split(value)
        return OrderedMap([(self.key_type.to_python(key), self.value_type.to_python(item)) for key, item in entries])

    def from_python(self, value: Any) -> bytes:
        if not isinstance(value, Mapping):
            raise unfit(value, self)
        encode = self._element_from_python
        return self.build([(encode(self.key_type, key), encode(self.value_type, item)) for key, item in value.items()])

    def to_cql(self, value: bytes) -> str:
        entries = [f"{self.key_type.to_cql(key)}: {self.value_type.to_cql(item)}" for key, item in self.split(value)]
        return "{" + ", ".join(entries) + "}"

    def to_json(self, value: bytes) -> str:
        entries = []
        for key, item in self.split(value):
            name = self.key_type.to_json(key)
            quoted = name if name.startswith('"') else json_string(name)
            entries.append(f"{quoted}: {self.value_type.to_json(item)}")
        return "{" + ", ".join(entries) + "}"

    def from_json(self, parsed: object) -> bytes:
        parsed = nested_json(parsed)
        if not isinstance(parsed, dict):
            raise unexpected_json("a map", parsed)
        entries = []
        for key, item in parsed.items():
            if item is None:
                raise MarshalError("Invalid null value in map")
            entries.append((self.key_type.from_json(key), self.value_type.from_json(item)))
        return self.build(entries)

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return (
            isinstance(previous, MapType)
            and previous.frozen == self.frozen
            and self.key_type.is_compatible_with(previous.key_type)
            and self._takes_values(self.value_type, previous.value_type)
        )
