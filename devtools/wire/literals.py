"""CQL-like literals as wire bytes: the inverse of `values.render`.

Nothing is sorted or checked beyond what encoding needs, so that tests can send what a careless client would.
"""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from devtools.wire import notation
from devtools.wire.messages import UNSET, Value
from devtools.wire.scalars import MALFORMED, SCALARS
from devtools.wire.types import Type
from devtools.wire.values import packed_size

TOKEN = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|[\[\]{}(),:]|[^\s\[\]{}(),:]+""")
BRACKETS = {"list": "[]", "vector": "[]", "set": "{}", "map": "{}", "udt": "{}", "tuple": "()"}
BLOB = Type("blob")


class LiteralError(ValueError):
    pass


def encode(type_: Type, literal: str) -> Value:
    (value,) = encode_row([type_], literal)
    return value


def encode_row(types: Sequence[Type], literals: str) -> list[Value]:
    """Encodes comma-separated literals. There may be fewer than types; any beyond the types are blobs."""
    tokens = deque(TOKEN.findall(f"({literals})"))
    try:
        values = []
        for index in _items(tokens, "()"):
            if tokens[0] == "unset":
                tokens.popleft()
                values.append(UNSET)
            else:
                values.append(_encode(types[index] if index < len(types) else BLOB, tokens))
        if tokens:
            raise ValueError(f"unexpected {tokens[0]}")
    except (*MALFORMED, LookupError, TypeError) as error:
        raise LiteralError(f"cannot encode ({literals}) as ({', '.join(map(str, types))}): {error}") from None
    return values


def _expect(tokens: deque[str], wanted: str) -> None:
    found = tokens.popleft()
    if found != wanted:
        raise ValueError(f"expected {wanted}, found {found}")


def _items(tokens: deque[str], brackets: str) -> Iterator[int]:
    """Steps through a bracketed list, leaving each item for the caller to consume."""
    _expect(tokens, brackets[0])
    index = 0
    while tokens[0] != brackets[1]:
        if index:
            _expect(tokens, ",")
        yield index
        index += 1
    tokens.popleft()


def _encode(type_: Type, tokens: deque[str]) -> bytes | None:
    if tokens[0] in ("null", "empty"):
        return None if tokens.popleft() == "null" else b""
    if tokens[0] == "raw":
        tokens.popleft()
        return b"".join([_encode(BLOB, tokens) for _ in _items(tokens, "()")])
    if type_.kind in SCALARS:
        return SCALARS[type_.kind].parse(tokens.popleft())
    items = _items(tokens, BRACKETS[type_.kind])
    if type_.kind == "tuple":
        return b"".join([notation.value(_encode(type_.parts[index], tokens)) for index in items])
    if type_.kind == "udt":
        fields = dict(_field(type_, tokens) for _ in items)
        return b"".join(notation.value(fields.get(index)) for index in range(max(fields, default=-1) + 1))
    if type_.kind == "vector":
        elements = [_encode(type_.parts[0], tokens) for _ in items]
        packed = packed_size(type_.parts[0])
        return b"".join(data if packed else notation.unsigned_vint(len(data)) + data for data in elements)
    elements = [_element(type_, tokens) for _ in items]
    return notation.integer(len(elements)) + b"".join(elements)


def _field(type_: Type, tokens: deque[str]) -> tuple[int, bytes | None]:
    index = type_.fields.index(tokens.popleft().strip('"'))
    _expect(tokens, ":")
    return index, _encode(type_.parts[index], tokens)


def _element(type_: Type, tokens: deque[str]) -> bytes:
    data = notation.value(_encode(type_.parts[0], tokens))
    if type_.kind == "map":
        _expect(tokens, ":")
        data += notation.value(_encode(type_.parts[1], tokens))
    return data
