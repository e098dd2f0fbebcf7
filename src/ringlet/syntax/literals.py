"""Lifts the literals out of a statement, so that statements which differ only in them share one plan.

The promise is lexical: the template has the text's tokens, with `?` in place of each lifted literal. The
grammar allows a marker in a few places where it allows no such literal (`IN 1`, `LIMIT 'a'`) and the reverse
(`c = c -1`). Whether the text parses depends only on the template and the kinds of its literals, so a caller
parses the first text of each such pair, and does without the template if that one does not parse.
"""

import re
from typing import Final

from ringlet.syntax.lexer import QUOTED, STRING, UUID, float_in_range
from ringlet.syntax.tree import ConstantKind

_FLAGS: Final = re.ASCII | re.IGNORECASE
#: No template is worth keeping for more, and splitting a frame full of them would take a gigabyte.
_MOST_LITERALS: Final = 10_000
_DATA_STATEMENT: Final = re.compile(r"\s*(?:insert|update|delete|select|begin)\b", _FLAGS)
# An unquoted literal is lifted only between delimiters, where it cannot be part of a longer token.
_LITERAL: Final = re.compile(
    rf"""({STRING}|{QUOTED}|(?<=[\s(,=<>\[{{:])(?=[-\da-ft])"""
    rf"""(?:-?\d++(?:\.\d*+)?(?:e[+-]?\d++)?|{UUID}|0x[\da-f]*+|true|false)(?![^\s),;\]}}:]))""",
    _FLAGS,
)
# An open string, a $$ string, a comment, a named marker, or a duration with colons in it.
_UNSURE: Final = re.compile(r"""'|\$|--|/[/*]|:(?:\s*[a-zA-Z"]|(?<=T\d\d:))""", re.ASCII)


def lift(text: str) -> tuple[str, list[tuple[ConstantKind, str]]] | None:
    """The template, and each literal as a `Constant` would hold it.

    None for anything but a data statement, and for one with markers, comments, `$$` strings or very many literals.
    Durations, NaN and Infinity stay in the template.
    """
    if not _DATA_STATEMENT.match(text):
        return None
    parts = _LITERAL.split(text, _MOST_LITERALS)
    if len(parts) > 2 * _MOST_LITERALS:
        return None
    literals: list[tuple[ConstantKind, str]] = []
    for index in range(1, len(parts), 2):
        literal = parts[index]
        if literal[0] == "'":
            literals.append(("STRING", literal[1:-1].replace("''", "'")))
        elif literal.isdigit():
            literals.append(("INTEGER", literal))
        elif literal[0] == '"':
            continue
        else:
            kind = _kind(literal)
            if kind == "FLOAT" and not float_in_range(literal):
                return None
            literals.append((kind, literal))
        parts[index] = "?"
    template = "".join(parts)
    if template.count("?") != len(literals) or _UNSURE.search(template):
        return None
    return template, literals


def _kind(literal: str) -> ConstantKind:
    if literal.count("-") == 4:
        return "UUID"
    if literal[0] in "tTfF":
        return "BOOLEAN"
    if literal[1] in "xX":
        return "HEX"
    return "INTEGER" if literal.lstrip("-").isdigit() else "FLOAT"
