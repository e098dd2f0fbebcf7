"""Cuts the shell's input into statements and commands. A command, unlike CQL, also ends where its line does."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from ringlet.shell.commands import COMMANDS, Command
from ringlet.syntax.splitter import skip_gap, statement_end

_FIRST_WORD: Final = re.compile(r"[A-Za-z]+\b|\?")
_REST_OF_LINE: Final = re.compile(r"""(?:[^;'"\r\n/-]++|'[^'\n]*+'|"[^"\n]*+"|(?!--|//|/\*)[^;\r\n])*+""")


class Entry(Struct):
    """`command` is None for CQL. Only the last entry can be incomplete."""

    text: str
    line: int
    command: Command | None
    complete: bool


def read_entries(text: str) -> Iterator[Entry]:
    line, previous = 1, 0
    start = skip_gap(text, 0)
    while start < len(text):
        line += text.count("\n", previous, start)
        word = _FIRST_WORD.match(text, start)
        command = COMMANDS.get(word[0].upper()) if word else None
        if command is not None and not command.multiline and (rest := _REST_OF_LINE.match(text, start)):
            end = rest.end()
            yield Entry(rest[0].rstrip(), line, command, True)
        else:
            end = statement_end(text, start)
            if not text.startswith(";", end):
                yield Entry(text[start:], line, command, False)
                return
            yield Entry(text[start:end], line, command, True)
        previous, start = start, skip_gap(text, end)


def is_complete(text: str) -> bool:
    return all(entry.complete for entry in read_entries(text))
