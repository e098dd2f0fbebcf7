"""text, ascii, blob and inet: the types that sort as their bytes do. Also the empty type."""

import binascii
import re
from typing import Any, Final

from ringlet.errors import InvalidRequest
from ringlet.types.base import CqlType, MarshalError
from ringlet.types.collection import CollectionType
from ringlet.types.json import java_class, java_text, json_string
from ringlet.types.scalar import ScalarType

# Cassandra also lets through C0 80, surrogates, code points past U+10FFFF, and almost any byte after E0 or F0.
_LOOSE_UTF8: Final = (
    rb"(?>[\x00-\x7f]|\xc0\x80|[\xc2-\xdf][\x80-\xbf]|\xe0[\xa0-\xff\x00-\x7f][\x80-\xbf]"
    rb"|[\xe1-\xef][\x80-\xbf]{2}|\xf0[^\x00-\x0f\x40-\x4f\x80-\x8f\xc0-\xcf][\x80-\xbf]{2}"
    rb"|[\xf1-\xf7][\x80-\xbf]{3})*+"
)


class TextType(ScalarType):
    cql = "text"
    marshal_class = "UTF8Type"
    code = 0x0D
    constant_kinds = frozenset({"STRING"})
    quoted = True
    json_expectation = "a UTF-8 string"
    sorts_like = frozenset({"ascii"})
    empty_is_null = False

    def validated(self, value: bytes) -> bytes:
        if not value.isascii():
            try:
                value.decode()
            except UnicodeDecodeError:
                if not re.fullmatch(_LOOSE_UTF8, value):
                    raise MarshalError("String didn't validate.") from None
        return value

    def canonical(self, value: bytes) -> bytes:
        if not value.isascii() and self.to_text(value).encode() != value:
            raise MarshalError(f"Invalid UTF-8 bytes {value.hex()}")
        return value

    def to_python(self, value: bytes) -> Any:
        return value.decode("utf-8", "replace")

    def to_cql(self, value: bytes) -> str:
        return super().to_cql(value) if self.to_text(value).encode() == value else self._as_blob(value)

    def _parse(self, text: str) -> bytes:
        return text.encode("utf-8", "replace")  # half a surrogate pair in JSON becomes "?", as in Java

    def _format(self, value: bytes) -> str:
        return value.decode("utf-8", "replace")

    def _encode(self, value: Any) -> bytes | None:
        try:
            return value.encode() if isinstance(value, str) else None
        except UnicodeEncodeError as error:
            raise InvalidRequest(f"The text has an unpaired surrogate at position {error.start}") from None


class AsciiType(TextType):
    cql = "ascii"
    marshal_class = "AsciiType"
    code = 0x01
    json_expectation = "an ascii string"
    sorts_like: frozenset[str] = frozenset()

    def validated(self, value: bytes) -> bytes:
        if value.isascii():
            return value
        raise MarshalError(f"Invalid byte for ascii: {next(byte for byte in value if byte > 127) - 256}")

    def _parse(self, text: str) -> bytes:
        try:
            return text.encode("ascii")
        except UnicodeEncodeError as error:
            point = ord(text[error.start])
            problem = "MalformedInput" if 0xD800 <= point <= 0xDFFF else "UnmappableCharacter"
            raise MarshalError(
                f"Invalid ASCII character in string literal: java.nio.charset.{problem}Exception: "
                f"Input length = {2 if point > 0xFFFF else 1}"
            ) from None

    def _encode(self, value: Any) -> bytes | None:
        return self._parse(value) if isinstance(value, str) else None


class BlobType(ScalarType):
    cql = "blob"
    marshal_class = "BytesType"
    code = 0x03
    constant_kinds = frozenset({"HEX"})
    sorts_like = frozenset({"ascii", "text"})
    empty_is_null = False

    def validated(self, value: bytes) -> bytes:
        return value

    def from_constant(self, kind: str, text: str) -> bytes:
        return parse_hex(text[2:])

    def from_json(self, parsed: object) -> bytes:
        if not isinstance(parsed, str):
            name = java_class(parsed)
            reason = (
                f"class {name} cannot be cast to class java.lang.String "
                f"({name} and java.lang.String are in module java.base of loader 'bootstrap')"
            )
        elif not parsed.startswith("0x"):
            reason = f"String representation of blob is missing 0x prefix: {parsed}"
        else:
            try:
                return parse_hex(parsed[2:])
            except MarshalError as error:
                reason = error.message
        raise MarshalError(f"Value '{java_text(parsed)}' is not a valid blob representation: {reason}")

    def to_python(self, value: bytes) -> Any:
        return value

    def to_cql(self, value: bytes) -> str:
        return "0x" + value.hex()

    def to_json(self, value: bytes) -> str:
        return f'"0x{value.hex()}"'

    def is_value_compatible_with(self, previous: CqlType) -> bool:
        return True

    def is_serialization_compatible_with(self, previous: CqlType) -> bool:
        return super().is_serialization_compatible_with(previous) and not isinstance(previous, CollectionType)

    def _parse(self, text: str) -> bytes:
        return parse_hex(text)

    def _format(self, value: bytes) -> str:
        return value.hex()

    def _encode(self, value: Any) -> bytes | None:
        return bytes(value) if isinstance(value, bytes | bytearray | memoryview) else None


def parse_hex(digits: str) -> bytes:
    try:
        return binascii.unhexlify(digits)
    except ValueError:
        raise MarshalError(f"cannot parse '{digits}' as hex bytes") from None


class InetType(ScalarType):
    """Only addresses are accepted. Cassandra would look a host name up."""

    cql = "inet"
    marshal_class = "InetAddressType"
    code = 0x10
    constant_kinds = frozenset({"STRING"})
    quoted = True
    json_expectation = "a string representation of an inet value"

    def validated(self, value: bytes) -> bytes:
        if len(value) in (4, 16, 0):
            return value
        raise MarshalError(f"Expected 4 or 16 byte inetaddress; got {value.hex()}")

    def canonical(self, value: bytes) -> bytes:
        return unmapped(self.validated(value))

    def to_cql(self, value: bytes) -> str:
        return super().to_cql(value) if unmapped(value) == value else self._as_blob(value)

    def _parse(self, text: str) -> bytes:
        address = _parse_ipv6(text) if ":" in text else _parse_ipv4(text)
        if address is None:
            raise MarshalError(f"Unable to make inet address from '{text}'")
        return address

    def _format(self, value: bytes) -> str:
        value = unmapped(value)
        if len(value) == 4:
            return ".".join(map(str, value))
        return ":".join([group.lstrip("0") or "0" for group in value.hex(" ", 2).split()])

    def _decode(self, value: bytes) -> Any:
        import socket

        return socket.inet_ntop(socket.AF_INET if len(value) == 4 else socket.AF_INET6, value)

    def _encode(self, value: Any) -> bytes | None:
        import ipaddress

        if not isinstance(value, str | ipaddress.IPv4Address | ipaddress.IPv6Address):
            return None
        try:
            return ipaddress.ip_address(value).packed
        except ValueError:
            raise MarshalError(f"Unable to make inet address from '{value}'") from None


def unmapped(address: bytes) -> bytes:
    """An IPv4 address in place of its IPv6 form `::ffff:a.b.c.d`, which Java does not keep."""
    return address[12:] if address[:12] == b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xff\xff" else address


def _parse_ipv4(text: str) -> bytes | None:
    """Up to four decimal numbers, of which the last fills the remaining bytes: `127.1` is 127.0.0.1."""
    if len(text) > 15 or not re.fullmatch(r"[0-9]+(\.[0-9]+){0,3}", text):
        return None
    *leading, last = map(int, text.split("."))
    try:
        return bytes(leading) + last.to_bytes(4 - len(leading))
    except (ValueError, OverflowError):
        return None


def _parse_ipv6(text: str) -> bytes | None:
    import ipaddress

    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    match = re.fullmatch(r"([0-9a-fA-F:.]+)(%[0-9]{1,9})?", text)  # a numeric zone is allowed, and dropped
    if not match:
        return None
    try:
        address = ipaddress.IPv6Address(re.sub(r"\b0+\B", "", match[1])).packed  # Java allows any leading zeros
    except ValueError:
        return None
    return None if match[2] and unmapped(address) != address else unmapped(address)


class EmptyType(ScalarType):
    """The type of the hidden value column of a compact table."""

    cql = "empty"
    marshal_class = "EmptyType"
    packed_size = 0
    json_expectation = "an empty string"

    def validated(self, value: bytes) -> bytes:
        if value:
            raise MarshalError("EmptyType only accept empty values")
        return value

    def to_json(self, value: bytes) -> str:
        return json_string(self.to_text(value))

    def _parse(self, text: str) -> bytes:
        raise MarshalError(f"'{text}' is not empty")

    def _encode(self, value: Any) -> bytes | None:
        return None
