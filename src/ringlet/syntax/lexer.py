"""Text to tokens, with one regular expression.

A token's *key* is what the parser matches on: the lower-cased word, the symbol, or an upper-case kind
(a `ConstantKind`, QUOTED, END).

Cassandra's lexer never backs up once it has guessed at a token, so it refuses some text that has a plain
reading: `-now()` looks like the start of `-NaN`, and `1and` or `abcdef12-x` like the start of a uuid.
Ringlet refuses the same, and says where the space is missing.
"""

import re
import sys
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import Final

from ringlet.errors import SyntaxException

#: Parsing never pauses, so this bounds how long one statement keeps other clients waiting, and its memory.
MAX_TOKENS: Final = 1_000_000

STRING: Final = r"'[^']*(?:''[^']*)*'(?!')"
QUOTED: Final = r'"[^"]*(?:""[^"]*)*"(?!")'
UUID: Final = r"[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}"

_TOKEN: Final = re.compile(
    rf"""[ \t\r\n]*(?:
      (?P<SYMBOL>[(),;=*?\[\]{{}}:%]|[<>+]=?|[!-]=|\.\.?)
    | (?P<STRING>{STRING})
    | (?P<UUID>{UUID})
    | (?P<BROKEN_UUID>[\da-f]{{8}}-)
    | (?P<DURATION>-?(?:(?:\d++(?:mo|[mnuµ]s|[ywdhms]))+|(?-i:P(?:
          \d{{4}}-\d\d-\d\dT\d\d:\d\d:\d\d
        | (?:\d++W|(?=T?\d)(?:\d++Y)?(?:\d++M)?(?:\d++D)?(?:T(?=\d)(?:\d++H)?(?:\d++M)?(?:\d++S)?)?)(?!\w)))))
    | (?P<WORD>(?-i:expr\()|[a-z]\w*|-nan|-infinity)
    | (?P<HEX>0x[\da-f]*)
    | (?P<FLOAT>-?\d++(?:\.(?!\.(?!\.))\d*(?:e[+-]?\d+)?|e[+-]?\d+))
    | (?P<INTEGER>-\d+|\d{{8,}}|\d++(?![a-f]))
    | (?P<QUOTED>{QUOTED})
    | (?P<DOLLARS>\$\$.*?\$\$)
    | (?P<COMMENT>(?:--|//)[^\r\n]*[\r\n]|/\*.*?\*/)
    | (?P<OPERATOR>-(?![-ni]|(?-i:P))|/(?![/*]))
    | (?P<END>\Z)
    | (?P<BAD>.)
    )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)

_SYNONYMS: Final = {"columnfamily": "table", "columnfamilies": "tables"}
_WORD_CONSTANTS: Final = {
    "true": "BOOLEAN",
    "false": "BOOLEAN",
    "nan": "FLOAT",
    "-nan": "FLOAT",
    "infinity": "FLOAT",
    "-infinity": "FLOAT",
}
_SPECIAL_WORDS: Final = _SYNONYMS | _WORD_CONSTANTS
_FLOAT_SPELLINGS: Final = {"nan": "NaN", "-nan": "NaN", "infinity": "Infinity", "-infinity": "-Infinity"}


def tokenize(text: str) -> tuple[list[str], list[str], list[int]]:
    """Each token's key, value and offset. Strings and quoted names are unescaped. The last key is END."""
    keys: list[str] = []
    values: list[str] = []
    starts: list[int] = []
    for match in islice(_TOKEN.finditer(text), MAX_TOKENS + 1):
        key = match.lastgroup or ""
        value = match[key]
        start = match.start(key)
        if key == "WORD":
            key = value.lower()
            if key in _SPECIAL_WORDS:
                key, value = _SPECIAL_WORDS[key], _FLOAT_SPELLINGS.get(key, value)
        elif key == "SYMBOL" or key == "OPERATOR":
            key = value
        elif key == "STRING":
            value = value[1:-1].replace("''", "'")
        elif key == "QUOTED":
            value = value[1:-1].replace('""', '"')
        elif key == "DOLLARS":
            key, value = "STRING", value[2:-2]
        elif key == "FLOAT" and not float_in_range(value):
            raise error_at(text, start, "this number is out of the range of a floating-point literal")
        elif key == "COMMENT":
            continue
        elif key == "BAD" or key == "BROKEN_UUID":
            raise error_at(text, start, _what_is_wrong(text[start : start + 2], value))
        keys.append(key)
        values.append(value)
        starts.append(start)
        if key == "END":
            return keys, values, starts
    raise error_at(text, start, f"a statement may have at most {MAX_TOKENS} tokens: bind its large values")


def exceed_token_limit(texts: Sequence[str]) -> bool:
    """Whether the statements of one request have, together, more tokens than a single one may."""
    if sum(map(len, texts)) <= MAX_TOKENS:
        return False
    counts = accumulate(len(tokenize(text)[0]) - 1 for text in texts)
    return any(count > MAX_TOKENS for count in counts)


def token_end(text: str, start: int) -> int:
    """Where the token that starts at an offset ends."""
    match = _TOKEN.match(text, start)
    return match.end() if match else start


def float_in_range(literal: str) -> bool:
    """Even for a decimal column, it must not overflow a double, and its scale and exponent must fit in 32 bits."""
    digits, _, exponent = literal.lower().partition("e")
    power = float(exponent or 0)
    scale = len(digits.partition(".")[2]) - power
    return max(abs(scale), power) < 2**31 and abs(float(literal)) <= sys.float_info.max


def position(text: str, offset: int) -> tuple[int, int]:
    """The line (from 1) and column (from 0) of an offset."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset) - 1


def error_at(text: str, offset: int, problem: str) -> SyntaxException:
    line, column = position(text, offset)
    return SyntaxException(f"line {line}:{column} {problem}", line, column)


def _what_is_wrong(opening: str, found: str) -> str:
    if len(found) > 1:
        return f"'{found}' starts a malformed uuid (to subtract, put a space before the '-')"
    if found == "'" or opening == "$$":
        return "this string is never closed"
    if found == '"':
        return "this quoted name is never closed"
    if opening == "/*":
        return "this comment is never closed with */"
    if opening in ("--", "//"):
        return f"a {opening} comment must end with a line break"
    if found == "-":
        return f"'{opening}' starts neither -NaN, -Infinity nor a duration (to negate, put a space after the '-')"
    if found in "0123456789":
        return "a number must be followed by a space before this word"
    return f"unexpected character {found!r}"
