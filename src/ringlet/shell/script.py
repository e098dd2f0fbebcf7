"""Cuts the shell's input into statements and commands. A command, unlike CQL, also ends where its line does."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from ringlet.shell.commands import COMMANDS, Command
from ringlet.syntax.splitter import skip_gap, statement_end

_FIRST_WORD: Final = re.compile(r"[A-Za-z]+\b|\?")
_NAME_AND_SPACE: Final = re.compile(r"\w+\s*")
_REST_OF_LINE: Final = re.compile(r"""(?>[^;'"\r\n/-]++|'[^'\n]*+'|"[^"\n]*+"|(?!--|//|/\*)[^;\r\n])*+""")
_FROM_STDIN: Final = re.compile(r"""(?:[^'"]|"[^"]*+")*?\bFROM\s+STDIN\b""", re.IGNORECASE)
END_OF_DATA: Final = re.compile(r"^\\\.[ \t\r]*$", re.MULTILINE)


class Attached(Struct):
    """The rows that follow a COPY FROM STDIN in a script, and the line on which they start."""

    text: str
    line: int


class Entry(Struct):
    """`command` is None for CQL. Only the last entry can be incomplete."""

    text: str
    line: int
    command: Command | None
    complete: bool
    #: Its offset in the script.
    start: int
    attached: Attached | None = None


def read_entries(text: str, is_piped: bool = False) -> Iterator[Entry]:
    """If the text `is_piped`, it is all of standard input, so a COPY's rows may run to its end."""
    line, previous = 1, 0
    start = skip_gap(text, 0)
    while start < len(text):
        line += text.count("\n", previous, start)
        word = _FIRST_WORD.match(text, start)
        command = COMMANDS.get(word[0].upper()) if word else None
        if command is not None and not command.multiline and (rest := _REST_OF_LINE.match(text, start)):
            end = rest.end()
            yield Entry(rest[0].rstrip(), line, command, True, start)
        else:
            # What a command holds may be a batch, which has semicolons of its own.
            name = _NAME_AND_SPACE.match(text, start) if command else None
            end = statement_end(text, name.end() if name else start)
            if not text.startswith(";", end):
                yield Entry(text[start:], line, command, False, start)
                return
            entry = Entry(text[start:end], line, command, True, start)
            if command is COMMANDS["COPY"] and _FROM_STDIN.match(entry.text):
                first = text.find("\n", end) + 1 or len(text)
                mark = END_OF_DATA.search(text, first)
                if mark or is_piped:
                    last, end = mark.span() if mark else (len(text), len(text))
                    entry.attached = Attached(text[first:last], line + text.count("\n", start, first))
            yield entry
        previous, start = start, skip_gap(text, end)


def is_complete(text: str) -> bool:
    return all(entry.complete for entry in read_entries(text))
