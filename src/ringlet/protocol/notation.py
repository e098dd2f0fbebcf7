"""The protocol's notations: [short], [string], [bytes], [value] and the lists and maps of them.

A reader takes a body and a position, and returns what it read with the position after it. Where the body ends inside
a number, it raises `struct.error`, which `requests` turns into a refusal.
"""

import struct
from collections.abc import Callable, Sequence
from typing import Final

from ringlet.errors import ProtocolError
from ringlet.types.base import UNSET, Value

MAX_SHORT: Final = 0xFFFF

pack_short: Final[Callable[[int], bytes]] = struct.Struct(">H").pack
unpack_short: Final[Callable[[bytes, int], tuple[int]]] = struct.Struct(">H").unpack_from
unpack_int: Final[Callable[[bytes, int], tuple[int]]] = struct.Struct(">i").unpack_from
unpack_unsigned: Final[Callable[[bytes, int], tuple[int]]] = struct.Struct(">I").unpack_from
unpack_long: Final[Callable[[bytes, int], tuple[int]]] = struct.Struct(">q").unpack_from


def short_bytes(data: bytes) -> bytes:
    return pack_short(len(data)) + data


def string(text: str) -> bytes:
    """Text too long for a [string], such as an error that quotes a huge literal, is cut between two characters."""
    data = text.encode(errors="replace")
    if len(data) > MAX_SHORT:
        data = data[:MAX_SHORT].decode(errors="ignore").encode()
    return short_bytes(data)


def string_list(texts: Sequence[str]) -> bytes:
    return pack_short(len(texts)) + b"".join(map(string, texts))


def read_short_bytes(body: bytes, at: int) -> tuple[bytes, int]:
    end = at + 2 + int.from_bytes(body[at : at + 2])
    if end > len(body):
        raise ProtocolError("Not enough bytes to read a byte array preceded by its 2 bytes length")
    return body[at + 2 : end], end


def read_string(body: bytes, at: int) -> tuple[str, int]:
    return _read_text(body, at, 2)


def read_long_string(body: bytes, at: int) -> tuple[str, int]:
    return _read_text(body, at, 4)


def _read_text(body: bytes, at: int, width: int) -> tuple[str, int]:
    start = at + width
    end = start + int.from_bytes(body[at:start])
    if end > len(body):
        raise ProtocolError(f"Not enough bytes to read an UTF8 serialized string preceded by its {width} bytes length")
    try:
        return body[start:end].decode(), end
    except UnicodeDecodeError as error:
        raise ProtocolError(
            f"Cannot decode string as UTF8: '{body[start:end][:MAX_SHORT].hex()}'; "
            f"java.nio.charset.MalformedInputException: Input length = {error.end - error.start}"
        ) from None


def read_bytes(body: bytes, at: int) -> tuple[bytes | None, int]:
    (size,) = unpack_int(body, at)
    at += 4
    if size < 0:
        return None, at
    if at + size > len(body):
        raise _value_too_long(size, len(body) - at)
    return body[at : at + size], at + size


def read_values(body: bytes, at: int, version: int, names: list[str] | None = None) -> tuple[list[Value], int]:
    """A count and that many [value]s. If `names` is given, each value follows its name, which is added to it."""
    (count,) = unpack_short(body, at)
    at += 2
    limit = len(body)
    values: list[Value] = []
    for _ in range(count):
        if names is not None:
            name, at = read_string(body, at)
            names.append(name)
        start = at + 4
        at = start + unpack_int(body, at)[0]
        if at > limit:
            raise _value_too_long(at - start, limit - start)
        if at >= start:
            values.append(body[start:at])
        else:
            values.append(_absent_value(at - start, version))
            at = start
    return values, at


def _absent_value(size: int, version: int) -> Value:
    if size == -1 or version < 4:
        return None
    if size == -2:
        return UNSET
    raise ProtocolError(f"Invalid ByteBuf length {size}")


def _value_too_long(size: int, remaining: int) -> ProtocolError:
    return ProtocolError(f"Cannot read value of length {size}, only {remaining} bytes remaining in the message")
