"""Stops after each screenful. Further rows are fetched only as they are asked for."""

import shutil
import sys
from typing import Final

import click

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
                self._ask()
            sys.stdout.write(line)
            self._room -= max(1, -(-width(line.rstrip("\n")) // self._size.columns))
        sys.stdout.flush()

    def _ask(self) -> None:
        click.secho(_PROMPT, reverse=True, nl=False)
        try:
            key = click.getchar()
        except EOFError:
            key = "q"
        finally:
            click.echo("\r" + " " * len(_PROMPT) + "\r", nl=False)
        if key in ("q", "Q", "\x1b"):
            raise StopPaging
        self._size = shutil.get_terminal_size()
        self._room = 1 if key in ("\r", "\n") else self._size.lines - 1
