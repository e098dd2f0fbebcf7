"""From values to the terms that an index files them under, and from a restriction to the terms that it wants.

An index also decides what its restrictions match, which is not always what filtering would: a secondary index
tells decimal 1.0 from 1.00, and a storage-attached one leaves out long values, as Cassandra's do.

No term is a prefix of another. These bytes reach disk: changing them needs a new format version.
"""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.kv.store import successor
from ringlet.schema.model import Column, Index
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType
from ringlet.types.scalar import bytes_key

#: Every term starts with this byte, so that every term has a successor.
TERM: Final = b"\x01"
RANGE_OPERATORS: Final = frozenset(("<", "<=", ">", ">="))
#: A secondary index refuses to store a value of this size.
SECONDARY_LIMIT: Final = 0xFFFF
_LONGEST_ATTACHED: Final = 8 * 1024
_TARGET_OPERATORS: Final = {
    "simple": "=",
    "full": "=",
    "values": "CONTAINS",
    "keys": "CONTAINS KEY",
    "entries": "ENTRY",
}
_ORDERED_TYPES: Final = frozenset((
    "tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal",
    "date", "time", "timestamp", "timeuuid", "inet",
))  # fmt: skip

#: What is indexed: one value, or the key and the value of a map's entry.
Parts = Sequence[bytes]


class Span(Struct, frozen=True, gc=False):
    """The terms from `start` up to `end`. One with no `end` is the single term `start`."""

    start: bytes
    end: bytes | None = None


class Search(Struct, gc=False):
    """A restriction as an index takes it. Each column value that `matches` has a term in the `span`."""

    index: Index
    span: Span
    matches: Callable[[bytes], bool]


class Terms:
    """Files a value under its very bytes."""

    def __init__(self, index: Index, column: Column) -> None:
        self.index = index
        self.column = column
        self.types = term_types(column, index.target)
        self.operators = frozenset((_TARGET_OPERATORS[index.target],))

    def term(self, parts: Parts) -> bytes:
        return TERM + b"".join(map(bytes_key, parts))

    def stored(self, parts: Parts) -> list[bytes]:
        return [self.term(parts)]

    def search(self, operator: str, operands: Parts) -> Search:
        if len(operands[-1]) > SECONDARY_LIMIT:
            raise InvalidRequest("Index expression values may not be larger than 64K")
        term = self.term(operands)
        return Search(self.index, Span(term), self._holds(term) if operator != "=" else operands[0].__eq__)

    def _holds(self, term: bytes) -> Callable[[bytes], bool]:
        if not self.column.type.multi_cell:
            return lambda value: term in self.stored((value,))
        return lambda value: any(term in self.stored(parts) for parts in self._elements(value))

    def _elements(self, value: bytes) -> Sequence[Parts]:
        type, target = self.column.type, self.index.target
        if isinstance(type, ListType | SetType):
            return [(element,) for element in type.split(value)]
        assert isinstance(type, MapType)
        entries = type.split(value)
        return entries if target == "entries" else [(key if target == "keys" else item,) for key, item in entries]


class AttachedTerms(Terms):
    """A storage-attached index. Numbers and times are filed in their order, and text after `fold`."""

    def __init__(self, index: Index, column: Column, fold: Callable[[bytes], bytes] | None = None) -> None:
        super().__init__(index, column)
        first = self.types[0]
        self._fold = fold
        # Cassandra has no ranges on a uuid, but does not know a descending one for that.
        is_ordered = first.cql in _ORDERED_TYPES or (first.cql == "uuid" and column.descending)
        self._key = first.key if len(self.types) == 1 and is_ordered else None
        self._hides_empty = len(self.types) == 1 and (self._key is not None or first.cql == "uuid")
        if self._key is not None and index.target == "simple":
            self.operators |= RANGE_OPERATORS

    def term(self, parts: Parts) -> bytes:
        if self._key is not None:
            return TERM + self._key(parts[0])
        return super().term(parts if self._fold is None else (self._fold(parts[0]),))

    def stored(self, parts: Parts) -> list[bytes]:
        return [] if size_of(parts) > _LONGEST_ATTACHED else [self.term(parts)]

    def search(self, operator: str, operands: Parts) -> Search:
        term = self.term(operands)
        if self._hides_empty and not operands[0] and operator not in (">", ">="):
            # Cassandra files no empty number. It comes upon one only while it reads for other values of a range.
            return Search(self.index, Span(term), lambda _: False)
        if operator == "=" and size_of(operands) <= _LONGEST_ATTACHED:
            # Most rows hold these very bytes. Making a term of each was a sixth of a look-up.
            wanted, holds = operands[0], self._holds(term)
            return Search(self.index, Span(term), lambda value: value == wanted or holds(value))
        if operator not in RANGE_OPERATORS:
            return Search(self.index, Span(term), self._holds(term))
        start, end = TERM, successor(TERM)
        if operator in (">", ">="):
            start = successor(term) if operator == ">" else term
        else:
            end = successor(term) if operator == "<=" else term
        return Search(self.index, Span(start, end), lambda value: any(start <= t < end for t in self.stored((value,))))


def term_types(column: Column, target: str) -> tuple[CqlType, ...]:
    """The type of what an index holds; for a map's entries, two."""
    parts = column.type.subtypes()
    return {"keys": parts[:1], "values": parts[-1:], "entries": parts}.get(target, (column.type,))


def size_of(parts: Parts) -> int:
    """Cassandra measures a map's entry as a composite: three more bytes for each part."""
    return len(parts[0]) if len(parts) == 1 else sum(map(len, parts)) + 6


def is_set(index: Index, option: str, default: bool = False) -> bool:
    return index.options[option].lower() == "true" if option in index.options else default


def terms_for(index: Index, column: Column) -> Terms:
    if index.kind == "legacy":
        return Terms(index, column)
    if index.kind == "sasi":
        from ringlet.index.sasi import sasi_terms

        return sasi_terms(index, column)
    if is_set(index, "case_sensitive", True) and not is_set(index, "normalize") and not is_set(index, "ascii"):
        return AttachedTerms(index, column)
    from ringlet.index.folding import folder

    return AttachedTerms(index, column, folder(index))
