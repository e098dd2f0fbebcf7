"""SASI: text is cut into tokens, which LIKE matches. Other types are filed in their order.

In CONTAINS mode each suffix of a token is a term, so what a token contains is how one of its terms starts. Only
the first bytes of each are kept, lest the entries of a value grow with the square of its length.
"""

import re
from collections.abc import Callable
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.index.terms import RANGE_OPERATORS, TERM, AttachedTerms, Parts, Search, Span, Terms, is_set
from ringlet.kv.store import successor
from ringlet.schema.model import Column, Index
from ringlet.types.scalar import bytes_key

EMPTY_PATTERN: Final = "LIKE value can't be empty."
_SUFFIX_BYTES: Final = 16
#: A token of this size is left out, as in Cassandra.
_TOKEN_LIMIT: Final = 1024
_WORD: Final = r"\w+(?:(?:(?<=[^\W\d_])['.:](?=[^\W\d_])|(?<=\d)[.,;'](?=\d))\w+)*"
#: By whether the pattern has a % before it and after it.
_MATCHERS: Final[dict[tuple[bool, bool], Callable[[bytes, bytes], bool]]] = {
    (False, False): bytes.__eq__,
    (False, True): bytes.startswith,
    (True, False): bytes.endswith,
    (True, True): bytes.__contains__,
}


def sasi_terms(index: Index, column: Column) -> Terms:
    is_text = column.type.cql in ("text", "ascii") and not column.descending
    return PatternTerms(index, column) if is_text else OrderedTerms(index, column)


class OrderedTerms(AttachedTerms):
    def __init__(self, index: Index, column: Column) -> None:
        super().__init__(index, column)
        self.operators = frozenset(("=",) if _mode(index) == "CONTAINS" else ("=", *RANGE_OPERATORS))
        self._hides_empty = True

    def term(self, parts: Parts) -> bytes:
        return TERM + self.column.type.key(parts[0])

    def stored(self, parts: Parts) -> list[bytes]:
        return [self.term(parts)] if len(parts[0]) < _TOKEN_LIMIT else []


class PatternTerms(Terms):
    def __init__(self, index: Index, column: Column) -> None:
        super().__init__(index, column)
        self._has_suffixes = _mode(index) == "CONTAINS"
        analyzed = is_set(index, "analyzed", "analyzer_class" in index.options)
        self._analyzer = index.options.get("analyzer_class", "").rpartition(".")[2] if analyzed else ""
        self._cut = _cutter(self._analyzer, index)
        self._recase = _recaser(self._analyzer, index)
        tokenizes = self._analyzer in ("DelimiterAnalyzer", "StandardAnalyzer")
        self.operators = frozenset(("LIKE",) if tokenizes else ("LIKE", "="))

    def stored(self, parts: Parts) -> list[bytes]:
        tokens = self._tokens(parts[0])
        if self._has_suffixes:
            tokens = [token[start : start + _SUFFIX_BYTES] for token in tokens for start in range(len(token))]
        return [TERM + bytes_key(token) for token in tokens]

    def search(self, operator: str, operands: Parts) -> Search:
        self._check_analyzer()
        pattern, open_start, open_end = self._parse(operands[0]) if operator == "LIKE" else (operands[0], False, False)
        wanted, matcher = sorted(self._tokens(pattern)), _MATCHERS[open_start, open_end]

        def matches(value: bytes) -> bool:
            return any(matcher(token, part) for token in self._tokens(value) for part in wanted)

        return Search(self.index, self._span(wanted, open_end), matches)

    def _tokens(self, value: bytes) -> list[bytes]:
        tokens = [self._recase(token).encode() for token in self._cut(value.decode())]
        return [token for token in tokens if 0 < len(token) < _TOKEN_LIMIT]

    def _parse(self, pattern: bytes) -> tuple[bytes, bool, bool]:
        open_start, open_end = pattern.startswith(b"%"), pattern.endswith(b"%")
        pattern = pattern[open_start : len(pattern) - open_end]
        if not pattern:
            raise InvalidRequest(EMPTY_PATTERN)
        if open_start and not self._has_suffixes:
            raise InvalidRequest(
                f"{self.column.name} LIKE '%<term>{'%' * open_end}' {pattern.decode()} "
                "is only supported on properly indexed columns"
            )
        return pattern, open_start, open_end

    def _span(self, wanted: list[bytes], open_end: bool) -> Span:
        if not wanted:
            return Span(TERM + bytes_key(b""))
        if self._has_suffixes:
            wanted = [token[:_SUFFIX_BYTES] for token in wanted]
            open_end = open_end and len(wanted[0]) < _SUFFIX_BYTES
        if len(wanted) == 1 and not open_end:
            return Span(TERM + bytes_key(wanted[0]))
        starts = [TERM + bytes_key(token).removesuffix(bytes_key(b"")) for token in wanted]
        return Span(starts[0], max(map(successor, starts)))

    def _check_analyzer(self) -> None:
        for option in ("tokenization_enable_stemming", "tokenization_skip_stop_words"):
            if self._analyzer == "StandardAnalyzer" and is_set(self.index, option):
                raise InvalidRequest(f"Ringlet cannot search index {self.index.name}: it does not implement {option}")


def _mode(index: Index) -> str:
    return index.options.get("mode", "PREFIX").upper()


def _cutter(analyzer: str, index: Index) -> Callable[[str], list[str]]:
    if analyzer == "DelimiterAnalyzer":
        delimiter = index.options.get("delimiter", ",")
        return lambda text: text.split(delimiter)
    return re.compile(_WORD).findall if analyzer == "StandardAnalyzer" else lambda text: [text]


def _recaser(analyzer: str, index: Index) -> Callable[[str], str]:
    if analyzer in ("NonTokenizingAnalyzer", "StandardAnalyzer"):
        prefix = "tokenization_" if analyzer == "StandardAnalyzer" else ""
        if is_set(index, prefix + "normalize_uppercase"):
            return str.upper
        if is_set(index, prefix + "normalize_lowercase") or not (prefix or is_set(index, "case_sensitive", True)):
            return str.lower
    return str
