"""From values to the terms that an index files them under, and from a restriction to the terms that it wants.

No term is a prefix of another. These bytes reach disk: changing them needs a new format version.
"""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from ringlet.kv.store import successor
from ringlet.schema.model import Column, Index
from ringlet.types.base import CqlType

#: Every term starts with this byte, so that every term has a successor.
_TERM: Final = b"\x01"


class Span(Struct, frozen=True):
    """The terms from `start` up to `end`. One with no `end` is the single term `start`."""

    start: bytes
    end: bytes | None = None


EVERY_TERM: Final = Span(_TERM, successor(_TERM))


class Terms:
    """Files a value under its `CqlType.key`. A map's entry has two parts, and anything else one."""

    def __init__(self, types: Sequence[CqlType]) -> None:
        self.types = types

    def term(self, parts: Sequence[bytes]) -> bytes:
        term = _TERM + self.types[0].key(parts[0])
        return term if len(parts) == 1 else term + self.types[1].key(parts[1])

    def stored(self, parts: Sequence[bytes]) -> list[bytes]:
        return [self.term(parts)]

    def span(self, operator: str, operands: Sequence[bytes]) -> Span:
        """Holds a term of every value that passes, and may hold others."""
        term = self.term(operands)
        if operator in (">", ">="):
            return Span(successor(term) if operator == ">" else term, EVERY_TERM.end)
        if operator in ("<", "<="):
            return Span(EVERY_TERM.start, term if operator == "<" else successor(term))
        return Span(term)


def term_types(index: Index, column: Column) -> tuple[CqlType, ...]:
    parts = column.type.subtypes()
    return {"keys": parts[:1], "values": parts[-1:], "entries": parts}.get(index.target, (column.type,))


def terms_for(index: Index, column: Column) -> Terms:
    return Terms(term_types(index, column))
