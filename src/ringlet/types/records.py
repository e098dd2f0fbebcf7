"""Tuples and user-defined types.

value := each field framed, or null; it may end before the last field, and the rest are then null
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ringlet.errors import InvalidRequest
from ringlet.syntax.names import quote_if_needed
from ringlet.types.base import MARSHAL, CqlType, MarshalError, frame, short_string
from ringlet.types.json import by_name, java_text, json_key, nested_json, unexpected_json
from ringlet.types.parameterized import ParameterizedType, frozen_marshal_name, json_element, unpack_int
from ringlet.types.scalar import EMPTY_KEY
from ringlet.values.containers import named_fields, user_type_class


class RecordType(ParameterizedType):
    field_types: tuple[CqlType, ...]
    frozen: bool
    #: What messages call a value.
    noun: str

    def subtypes(self) -> tuple[CqlType, ...]:
        return self.field_types

    def present_fields(self, value: bytes) -> list[bytes | None]:
        """The fields up to where the value ends."""
        fields: list[bytes | None] = []
        offset = 0
        limit, most = len(value), len(self.field_types)
        while offset < limit:
            if len(fields) == most:
                raise MarshalError(f"Invalid remaining data after end of {self.noun} value")
            start = offset + 4
            if start > limit:
                raise MarshalError(f"Not enough bytes to read size of {self._describe_field(len(fields))}")
            offset = start + unpack_int(value, offset)[0]
            if offset > limit:
                raise MarshalError(f"Not enough bytes to read {self._describe_field(len(fields))}")
            if offset < start:
                offset = start
                fields.append(None)
            else:
                fields.append(value[start:offset])
        return fields

    def split(self, value: bytes) -> list[bytes | None]:
        fields = self.present_fields(value)
        return fields + [None] * (len(self.field_types) - len(fields))

    def join(self, items: Sequence[bytes | None]) -> bytes:
        return b"".join(map(frame, items))

    def validated(self, value: bytes) -> bytes:
        for index, field in enumerate(self.present_fields(value)):
            if field is not None:
                self.field_types[index].validated(field)
        return value

    def key(self, value: bytes) -> bytes:
        if not value:
            return EMPTY_KEY
        keys = [b"\x01" if field is None else b"\x02" + kind.key(field) for kind, field in self._typed(value)]
        while keys and keys[-1] == b"\x01":
            keys.pop()
        return b"\x01" + b"".join(keys) + b"\x00"

    def to_text(self, value: bytes) -> str:
        fields = zip(self.field_types, self.present_fields(value), strict=False)
        return ":".join(
            ["@" if field is None else re.sub("[:@]", r"\\\g<0>", kind.to_text(field)) for kind, field in fields]
        )

    def is_compatible_with(self, previous: CqlType) -> bool:
        return all(new.is_compatible_with(old) for new, old in self._pairs(previous)) and self._extends(previous)

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return all(new.is_value_compatible_with(old) for new, old in self._pairs(previous)) and self._extends(previous)

    def _extends(self, previous: CqlType) -> bool:
        return isinstance(previous, RecordType) and len(previous.field_types) <= len(self.field_types)

    def _pairs(self, previous: CqlType) -> list[tuple[CqlType, CqlType]]:
        return list(zip(self.field_types, previous.subtypes(), strict=False))

    def _typed(self, value: bytes) -> list[tuple[CqlType, bytes | None]]:
        return list(zip(self.field_types, self.split(value), strict=True))

    def _python_fields(self, value: bytes) -> list[Any]:
        return [None if field is None else kind.to_python(field) for kind, field in self._typed(value)]

    def _from_python_fields(self, fields: Sequence[Any]) -> bytes:
        if len(fields) > len(self.field_types):
            raise InvalidRequest(f"Type {self} has {len(self.field_types)} fields, but the value has {len(fields)}")
        typed = zip(self.field_types, fields, strict=False)
        return self.join([None if field is None else kind.from_python(field) for kind, field in typed])

    def _from_json_fields(self, fields: Sequence[object]) -> bytes:
        typed = zip(self.field_types, fields, strict=True)
        return self.join([None if field is None else kind.from_json(field) for kind, field in typed])

    def _describe_field(self, index: int) -> str:
        raise NotImplementedError


class TupleType(RecordType):
    frozen = True
    noun = "tuple"

    def __init__(self, field_types: Sequence[CqlType]) -> None:
        self.field_types = self._identity = tuple([kind.freeze() for kind in field_types])
        self.cql = f"frozen<tuple<{', '.join([kind.cql for kind in self.field_types])}>>"

    def with_subtypes(self, subtypes: list[CqlType]) -> "TupleType":
        return TupleType(subtypes)

    def option(self, version: int) -> bytes:
        options = [kind.option(version) for kind in self.field_types]
        return b"\x00\x31" + len(options).to_bytes(2) + b"".join(options)

    def marshal_name(self, within_frozen: bool = False) -> str:
        return f"{MARSHAL}TupleType({','.join([kind.marshal_name(True) for kind in self.field_types])})"

    def to_python(self, value: bytes) -> Any:
        return tuple(self._python_fields(value))

    def from_python(self, value: Any) -> bytes:
        return self._from_python_fields(self._python_sequence(value))

    def to_cql(self, value: bytes) -> str:
        return (
            "("
            + ", ".join(["null" if field is None else kind.to_cql(field) for kind, field in self._typed(value)])
            + ")"
        )

    def to_json(self, value: bytes) -> str:
        if len(self.present_fields(value)) < len(self.field_types):
            raise InvalidRequest(f"Cassandra cannot give JSON for a {self} that lacks its last fields")
        return "[" + ", ".join([json_element(kind, field) for kind, field in self._typed(value)]) + "]"

    def from_json(self, parsed: object) -> bytes:
        parsed = nested_json(parsed)
        if not isinstance(parsed, list):
            raise unexpected_json("a list representation of a tuple", parsed)
        expected = len(self.field_types)
        if len(parsed) != expected:
            problem = "contains extra" if len(parsed) > expected else "is missing"
            raise MarshalError(f"Tuple {problem} items (expected {expected}): {java_text(parsed)}")
        return self._from_json_fields(parsed)

    def _describe_field(self, index: int) -> str:
        return f"{index}th component"


class UserType(RecordType):
    noun = "UDT"

    def __init__(
        self, keyspace: str, name: str, field_names: Sequence[str], field_types: Sequence[CqlType], frozen: bool = False
    ) -> None:
        self.keyspace = keyspace
        self.name = name
        self.field_names = tuple(field_names)
        self.field_types = tuple(field_types)
        self.frozen = frozen
        self.multi_cell = not frozen
        self.cql = f"frozen<{quote_if_needed(name)}>" if frozen else quote_if_needed(name)
        self._identity = keyspace, name, self.field_names, self.field_types, frozen

    def freeze(self) -> "UserType":
        return self if self.frozen else UserType(self.keyspace, self.name, self.field_names, self.field_types, True)

    def unfreeze(self) -> "UserType":
        return UserType(self.keyspace, self.name, self.field_names, self.field_types) if self.frozen else self

    def with_subtypes(self, subtypes: list[CqlType]) -> "UserType":
        return UserType(self.keyspace, self.name, self.field_names, subtypes, self.frozen)

    def references_user_type(self, name: str) -> bool:
        return name == self.name or super().references_user_type(name)

    def with_user_type(self, new: "UserType") -> CqlType:
        if (new.keyspace, new.name) != (self.keyspace, self.name):
            return super().with_user_type(new)
        return new.freeze() if self.frozen else new.unfreeze()

    def expand_user_types(self) -> CqlType:
        return TupleType([kind.expand_user_types() for kind in self.field_types])

    def option(self, version: int) -> bytes:
        fields = zip(self.field_names, self.field_types, strict=True)
        options = [short_string(name) + kind.option(version) for name, kind in fields]
        names = short_string(self.keyspace) + short_string(self.name)
        return b"\x00\x30" + names + len(options).to_bytes(2) + b"".join(options)

    def marshal_name(self, within_frozen: bool = False) -> str:
        fields = [
            f"{name.encode().hex()}:{kind.marshal_name(within_frozen or self.frozen)}"
            for name, kind in zip(self.field_names, self.field_types, strict=True)
        ]
        name = f"{MARSHAL}UserType({','.join([self.keyspace, self.name.encode().hex(), *fields])})"
        return frozen_marshal_name(name, self.frozen and not within_frozen)

    def validated(self, value: bytes) -> bytes:
        fields = self.present_fields(value)
        for index, field in enumerate(fields):
            try:
                if field is not None:
                    self.field_types[index].validated(field)
            except MarshalError as error:
                raise MarshalError(f"Failure validating the {self._describe_field(index)}; {error.message}") from None
        return self.join(fields)

    def to_python(self, value: bytes) -> Any:
        return user_type_class(self.name, self.field_names)(*self._python_fields(value))

    def from_python(self, value: Any) -> bytes:
        """Takes a mapping, a sequence of the fields in order, or an object with an attribute for each field."""
        fields = value if isinstance(value, Mapping) else named_fields(value)
        if fields is not None:
            for name in fields:
                if name not in self.field_names:
                    raise InvalidRequest(f"Unknown field '{name}' in value of user defined type {self.name}")
            return self._from_python_fields([fields.get(name) for name in self.field_names])
        if type(value).__module__ != "builtins" and all(hasattr(value, name) for name in self.field_names):
            return self._from_python_fields([getattr(value, name) for name in self.field_names])
        return self._from_python_fields(self._python_sequence(value))

    def to_cql(self, value: bytes) -> str:
        fields = [
            f"{quote_if_needed(name)}: {'null' if field is None else kind.to_cql(field)}"
            for name, (kind, field) in zip(self.field_names, self._typed(value), strict=True)
        ]
        return "{" + ", ".join(fields) + "}"

    def to_json(self, value: bytes) -> str:
        fields = [
            f"{json_key(name)}: {json_element(kind, field)}"
            for name, (kind, field) in zip(self.field_names, self._typed(value), strict=True)
        ]
        return "{" + ", ".join(fields) + "}"

    def from_json(self, parsed: object) -> bytes:
        parsed = nested_json(parsed)
        if not isinstance(parsed, dict):
            raise unexpected_json("a map", parsed)
        fields = by_name(parsed)
        value = self._from_json_fields([fields.pop(name, None) for name in self.field_names])
        if fields:
            raise MarshalError(f"Unknown field '{next(iter(fields))}' in value of user defined type {self.name}")
        return value

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return (
            isinstance(previous, UserType)
            and (previous.keyspace, previous.frozen) == (self.keyspace, self.frozen)
            and self.is_compatible_with(previous)
        )

    def _describe_field(self, index: int) -> str:
        return f"{index}th field {self.field_names[index]}"
