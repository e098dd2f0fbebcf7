"""What the types without parameters share. Each has one instance, in `scalars`."""

from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.syntax.names import quote_string
from ringlet.types.base import MARSHAL, CqlType, MarshalError, short_string
from ringlet.types.json import json_string, unexpected_json
from ringlet.values.containers import EMPTY, unwrapped

EMPTY_KEY: Final = b"\x00"
_INVERTED: Final = bytes(range(255, -1, -1))


def inverted(key: bytes) -> bytes:
    """A key that sorts the other way."""
    return key.translate(_INVERTED)


def bytes_key(value: bytes) -> bytes:
    return value.replace(b"\x00", b"\x00\xff") + b"\x00\x00"


def unfit(value: object, target: CqlType) -> InvalidRequest:
    return InvalidRequest(f"Cannot use a Python {type(value).__name__} as a value of type {target}")


class ScalarType(CqlType):
    """The public methods deal with zero-length and malformed values; `_format` and `_decode` see only sound ones."""

    empty_is_null = True
    #: The class's name in Cassandra, less its package.
    marshal_class: str
    #: The protocol's id for the type, and the first version to have it. Before that it is announced by class.
    code: int = 0
    since_version: int = 3
    #: Whether literals and JSON give the value as a string.
    quoted: bool = False
    #: What Cassandra says it expected, given JSON of another kind.
    json_expectation: str = ""
    #: The other types whose values are all values of this one; and those of them that also sort alike.
    holds: frozenset[str] = frozenset()
    sorts_like: frozenset[str] = frozenset()

    def marshal_name(self, within_frozen: bool = False) -> str:
        return MARSHAL + self.marshal_class

    def option(self, version: int) -> bytes:
        if self.code and version >= self.since_version:
            return self.code.to_bytes(2)
        return b"\x00\x00" + short_string(self.marshal_name())

    def key(self, value: bytes) -> bytes:
        return bytes_key(value)

    def from_text(self, text: str) -> bytes:
        """The value that unquoted text spells, as in a JSON string. For most types no text is the zero-length value."""
        return self._parse(text) if text else self.validated(b"")

    def from_constant(self, kind: str, text: str) -> bytes:
        return self.from_text(text)

    def from_json(self, parsed: object) -> bytes:
        if not isinstance(parsed, str):
            raise unexpected_json(self.json_expectation, parsed)
        return self.from_text(parsed)

    def from_python(self, value: Any) -> bytes:
        encoded = self.validated(b"") if value is EMPTY else self._encode(value)
        if encoded is None:
            encoded = self._encode(unwrapped(value))
        if encoded is None:
            raise unfit(value, self)
        return encoded

    def to_python(self, value: bytes) -> Any:
        return self._decode(value) if self.validated(value) else EMPTY

    def to_text(self, value: bytes) -> str:
        return self._format(value) if self.validated(value) else ""

    def to_cql(self, value: bytes) -> str:
        text = self.to_text(value)
        if self.quoted:
            return quote_string(text)
        return text or self._as_blob(value)

    def to_json(self, value: bytes) -> str:
        text = self.to_text(value) if value else ""
        return json_string(text) if self.quoted or not value else text

    def is_compatible_with(self, previous: CqlType) -> bool:
        return previous is self or previous.cql in self.sorts_like

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return self.is_compatible_with(previous) or previous.cql in self.holds

    def _as_blob(self, value: bytes) -> str:
        """The term for a value that no literal spells."""
        return f"blob_as_{self.cql}(0x{value.hex()})"

    def _parse(self, text: str) -> bytes:
        raise NotImplementedError

    def _format(self, value: bytes) -> str:
        raise NotImplementedError

    def _decode(self, value: bytes) -> Any:
        raise NotImplementedError

    def _encode(self, value: Any) -> bytes | None:
        """None for an object of the wrong class."""
        raise NotImplementedError


class FixedSizeType(ScalarType):
    size: int
    may_be_empty: bool = True
    #: The refusal of another size, which follows in brackets.
    size_refusal: str

    def validated(self, value: bytes) -> bytes:
        if len(value) == self.size or (not value and self.may_be_empty):
            return value
        raise MarshalError(f"{self.size_refusal} ({len(value)})")
