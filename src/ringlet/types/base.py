"""What every CQL type can do. Inside Ringlet a value is always its wire bytes.

A value is *framed* when its 4-byte length stands in front, as in a result row; null is then `NULL`.
"""

import enum
import struct
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from ringlet.errors import InvalidRequest

if TYPE_CHECKING:
    from ringlet.types.records import UserType


class Unset(enum.Enum):
    """A bound value that the client left out."""

    UNSET = "unset"


UNSET: Final = Unset.UNSET
Value = bytes | Unset | None

NULL: Final = b"\xff\xff\xff\xff"
pack_int: Final[Callable[[int], bytes]] = struct.Struct(">i").pack


def frame(value: bytes | None) -> bytes:
    return NULL if value is None else pack_int(len(value)) + value


def unframe(framed: bytes) -> bytes | None:
    return None if framed == NULL else framed[4:]


MARSHAL: Final = "org.apache.cassandra.db.marshal."


class MarshalError(InvalidRequest):
    """A value that does not fit its type. Cassandra wraps these, and no other refusals, in the texts about JSON."""


def short_string(text: str) -> bytes:
    encoded = text.encode()
    if len(encoded) > 0xFFFF:
        raise InvalidRequest("The name of a type or field may take at most 65535 bytes")
    return len(encoded).to_bytes(2) + encoded


class CqlType:
    """Types are immutable, hashable and equal by structure. Bad values raise `InvalidRequest` with Cassandra's text."""

    #: As DESCRIBE prints it: `frozen<list<int>>`. Also `str(type)`.
    cql: str
    #: A collection or user type that is not frozen: its elements are cells of their own.
    multi_cell: bool = False
    #: The size of every value, for the types that a vector packs without lengths.
    packed_size: int | None = None
    #: Whether a zero-length value has no meaning, so that Cassandra decodes it as null: true of int, but not of text.
    empty_is_null: bool = False

    def __str__(self) -> str:
        return self.cql

    def __repr__(self) -> str:
        return f"<type {self.cql}>"

    def marshal_name(self, within_frozen: bool = False) -> str:
        """Cassandra's class for the type, with its parameters: `org.apache.cassandra.db.marshal.Int32Type`."""
        raise NotImplementedError

    def option(self, version: int) -> bytes:
        """The type as result metadata announces it, under a protocol version."""
        raise NotImplementedError

    def validated(self, value: bytes) -> bytes:
        """A value that a client bound, as Cassandra would keep it: sets sorted and without repeats, and so on."""
        raise NotImplementedError

    def canonical(self, value: bytes) -> bytes:
        """As `validated`, for an element of a bound collection, which Cassandra decodes and encodes again."""
        return self.validated(value)

    def from_constant(self, kind: str, text: str) -> bytes:
        """The value of a literal, whose `kind` is among `constant_kinds`."""
        raise NotImplementedError

    #: The kinds of `syntax.tree.Constant` that the type accepts.
    constant_kinds: frozenset[str] = frozenset()

    def key(self, value: bytes) -> bytes:
        """Bytes that sort as the value does in CQL. Equal values give one key, and no key is a prefix of another."""
        raise NotImplementedError

    def to_python(self, value: bytes) -> Any:
        raise NotImplementedError

    def from_python(self, value: Any) -> bytes:
        """Loses no precision, and refuses an object that it does not know."""
        raise NotImplementedError

    def to_cql(self, value: bytes) -> str:
        """A literal that reads back as the value."""
        raise NotImplementedError

    def to_text(self, value: bytes) -> str:
        """The unquoted form that Cassandra puts into messages."""
        raise NotImplementedError

    def to_json(self, value: bytes) -> str:
        raise NotImplementedError

    def from_json(self, parsed: object) -> bytes:
        """`parsed` comes from `types.json.parse_json`, and is not None."""
        raise NotImplementedError

    def freeze(self) -> "CqlType":
        return self

    def subtypes(self) -> "tuple[CqlType, ...]":
        return ()

    def unfreeze(self) -> "CqlType":
        """The outermost level only."""
        return self

    def references(self, predicate: "Callable[[CqlType], bool]") -> bool:
        """Whether the predicate holds for this type, or for one within it at any depth."""
        return predicate(self) or any(subtype.references(predicate) for subtype in self.subtypes())

    def references_duration(self) -> bool:
        return any(subtype.references_duration() for subtype in self.subtypes())

    def references_user_type(self, name: str) -> bool:
        return any(subtype.references_user_type(name) for subtype in self.subtypes())

    def with_subtypes(self, subtypes: "list[CqlType]") -> "CqlType":
        """The same kind of type over other `subtypes`."""
        return self

    def with_user_type(self, new: "UserType") -> "CqlType":
        """This type with an altered user type in place of its namesake, which stays frozen where it was."""
        return self.with_subtypes([subtype.with_user_type(new) for subtype in self.subtypes()])

    def expand_user_types(self) -> "CqlType":
        """This type with tuples in place of user types, as the record of a dropped column has it."""
        return self.with_subtypes([subtype.expand_user_types() for subtype in self.subtypes()])

    def is_compatible_with(self, previous: "CqlType") -> bool:
        """Whether every value of `previous` is a value of this type, and they sort alike."""
        return self == previous

    def is_value_compatible_with(self, previous: "CqlType") -> bool:
        """Whether every value of `previous` is a value of this type, so that it may be assigned to it."""
        return self.is_compatible_with(previous)

    def is_serialization_compatible_with(self, previous: "CqlType") -> bool:
        """Whether a dropped column of type `previous` may be added again with this type."""
        return (
            self.is_value_compatible_with(previous)
            and self.packed_size == previous.packed_size
            and self.multi_cell == previous.multi_cell
        )
