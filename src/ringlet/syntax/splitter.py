"""Cuts a script into statements without parsing them."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

_COMMENT: Final = r"(?:--|//)[^\r\n]*+|/\*.*?\*/"
_GAP: Final = re.compile(rf"[\s;]*(?:(?:{_COMMENT})[\s;]*)*", re.DOTALL)
# Stops at a semicolon, at the end, or at a string or comment that is never closed. It cannot fail, so never backtracks.
_BODY: Final = re.compile(
    rf"""(?:[^;'"$/-]+|'[^']*+'|"[^"]*+"|\$\$.*?\$\$|{_COMMENT}|\$(?!\$)|/(?!\*)|-)*""", re.DOTALL
)
_BEGIN: Final = re.compile(r"begin\b", re.IGNORECASE)
_APPLY_BATCH: Final = re.compile(r"\bapply\s+batch\b", re.IGNORECASE)
_TEXT_OR_COMMENT: Final = re.compile(rf"""'[^']*'|"[^"]*"|\$\$.*?\$\$|{_COMMENT}""", re.DOTALL)


class Piece(Struct):
    """`text` runs from the first word to the semicolon. `line` counts from 1, `column` from 0.

    Only the last piece can be incomplete: it has no semicolon, or ends inside a string, comment or batch.
    """

    text: str
    line: int
    column: int
    complete: bool


def split_statements(text: str) -> Iterator[Piece]:
    """Comments between statements, and empty statements, are dropped."""
    line, line_start, previous = 1, 0, 0
    start = skip_gap(text, 0)
    while start < len(text):
        line += text.count("\n", previous, start)
        line_start = max(line_start, text.rfind("\n", previous, start) + 1)
        end = statement_end(text, start)
        if not text.startswith(";", end):
            yield Piece(text[start:], line, start - line_start, False)
            return
        yield Piece(text[start : end + 1], line, start - line_start, True)
        previous, start = start, skip_gap(text, end)


def skip_gap(text: str, start: int) -> int:
    """Where the next statement starts, past spaces, comments and semicolons."""
    return _end_of(_GAP, text, start)


def statement_end(text: str, start: int) -> int:
    """The offset of the statement's semicolon. If it is unfinished, an offset that holds none."""
    return _end_of_batch(text, start) if _BEGIN.match(text, start) else _end_of(_BODY, text, start)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _end_of_batch(text: str, start: int) -> int:
    while True:
        end = _end_of(_BODY, text, start)
        if not text.startswith(";", end):
            return end
        if _APPLY_BATCH.search(_TEXT_OR_COMMENT.sub(" ", text[start:end])):
            return end
        start = end + 1
