"""Stops after each screenful. Further rows are fetched only as they are asked for."""

import shutil
import sys
from typing import Final

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings

from ringlet.shell.results import width

_PROMPT: Final = "--- more: space for a page, enter for a line, q to stop ---"


class StopPaging(Exception):
    """The reader has seen enough."""


class Pager:
    def __init__(self) -> None:
        self._size = shutil.get_terminal_size()
        self._room = self._size.lines - 1

    def write(self, text: str) -> None:
        for line in text.splitlines(keepends=True):
            if self._room <= 0:
                sys.stdout.flush()
                self._ask()
            sys.stdout.write(line)
            self._room -= max(1, -(-width(line.rstrip("\n")) // self._size.columns))
        sys.stdout.flush()

    def _ask(self) -> None:
        bindings = KeyBindings()
        bindings.add("<any>")(lambda event: event.app.exit(event.data))
        bindings.add("enter")(lambda event: event.app.exit("\n"))
        prompt: PromptSession[str] = PromptSession([("reverse", _PROMPT)], key_bindings=bindings, erase_when_done=True)
        try:
            key = prompt.prompt()
        except EOFError:
            raise StopPaging from None
        if key in ("q", "Q"):
            raise StopPaging
        self._size = shutil.get_terminal_size()
        self._room = 1 if key == "\n" else self._size.lines - 1
