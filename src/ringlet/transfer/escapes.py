r"""Backslashes in CSV.

cqlsh escapes twice. It first writes text as it would show it, and then escapes that for CSV:

    a line break -> \n -> \\n        a backslash -> \\ -> \\\\        a quote -> \"

Spreadsheets double a quote, and leave all else alone. A file is taken for cqlsh's only if each of its backslashes
is one that cqlsh could have written, so `C:\temp` stays what it is.
"""

import re
from typing import Final

from msgspec import Struct

from ringlet.transfer.errors import CopyError
from ringlet.transfer.options import Options
from ringlet.transfer.source import Source

BACKSLASH: Final = "\\"
#: cqlsh's set, with the bytes of unsound UTF-8, and the character that would pass for a byte order mark.
HIDDEN: Final = "\x00-\x1f\x7f-\xa0\\\\\udc80-\udcff\ufeff"
_HIDDEN: Final = re.compile(f"[{HIDDEN}]")
_CODE: Final = r"[ntr]|x[0189a7][0-9a-f]|udc[89a-f][0-9a-f]|ufeff"
_SHOWN: Final = re.compile(rf"\\(?:\\|{_CODE})")


class Escaping(Struct, frozen=True):
    #: What the csv module is to take as its escape character.
    character: str | None
    #: Whether the fields that it gives are still as cqlsh shows text.
    is_shown: bool = False

    def escaped(self, text: str) -> str:
        return text.replace(self.character, self.character * 2) if self.character else text


def show(text: str) -> str:
    return _HIDDEN.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def unshow(text: str) -> str:
    return _SHOWN.sub(lambda match: match[0].encode().decode("unicode_escape"), text)


def for_writing(options: Options) -> Escaping:
    if options.escape in (None, BACKSLASH):
        return Escaping(BACKSLASH, is_shown=True)
    return Escaping(None if options.escape in ("", options.quote) else options.escape)


def for_reading(source: Source, options: Options) -> Escaping:
    """Goes through the whole source."""
    quote, null = re.escape(options.quote), Escaping(BACKSLASH).escaped(options.null)
    by_cqlsh = re.compile(rf"\\{{4}}|\\\\(?:{_CODE})|\\{quote}" + (f"|{re.escape(null)}" if BACKSLASH in null else ""))
    has_backslash = has_stray = escapes_quote = doubles_quote = False
    for block in source.blocks():
        if BACKSLASH in block:
            has_backslash = True
            # In a spreadsheet's file, a quote is followed by another, a delimiter or the line's end.
            escapes_quote = escapes_quote or bool(re.search(rf"\\{quote}\w", block))
            block = by_cqlsh.sub("_", block)
            has_stray = has_stray or BACKSLASH in block
        if options.quote * 2 in block and not doubles_quote:
            doubles_quote = bool(re.search(rf"{quote}{quote}(?:\w|(?<=\w..))", block))
    fits_cqlsh = has_backslash and not has_stray
    if options.escape is not None:
        given = for_writing(options)
        return Escaping(given.character, given.is_shown and fits_cqlsh)
    if escapes_quote and (has_stray or doubles_quote):
        raise CopyError(
            f"The backslashes in {source.name} are ambiguous: some escape a quote, but the file is not as cqlsh "
            "writes it. Say ESCAPE='\\' if each escapes the next character, or ESCAPE='' if they are text"
        )
    return Escaping(BACKSLASH, is_shown=True) if fits_cqlsh and not doubles_quote else Escaping(None)
