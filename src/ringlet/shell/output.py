"""Everything that the shell prints goes through `Output`.

It calls `settle` first, which makes earlier writes durable. So a script's writes share one sync for as long as
there is nothing to print, and nothing that is printed can still be lost.
"""

import contextlib
import os
import re
import sys
from collections.abc import Callable
from typing import Final, TextIO

import click

from ringlet.errors import RingletError

# Control characters other than tab and newline, and those that reorder the text around them.
_UNSAFE: Final = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class ShellError(RingletError):
    """A shell command failed."""


def escape(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()


def harmless(text: str) -> str:
    return _UNSAFE.sub(escape, text)


class Output:
    def __init__(self, settle: Callable[[], None]) -> None:
        self._settle = settle
        self._capture: TextIO | None = None
        self.is_terminal = sys.stdout.isatty()
        #: Takes the place of standard output while the console pages a result.
        self.pager: Callable[[str], None] | None = None

    @property
    def capture_path(self) -> str | None:
        return self._capture.name if self._capture else None

    def result(self, text: str) -> None:
        """A query's output, which CAPTURE redirects."""
        if self._capture is None:
            self.say(text, end="")
            return
        self._settle()
        try:
            self._capture.write(text)
            self._capture.flush()
        except OSError as error:
            raise ShellError(f"Cannot write to {self.capture_path}: {error.strerror}") from None

    def say(self, text: str = "", end: str = "\n") -> None:
        self._settle()
        text = harmless(text + end) if self.is_terminal else text + end
        if self.pager is not None:
            self.pager(text)
        else:
            sys.stdout.write(text)
            sys.stdout.flush()

    def warning(self, text: str) -> None:
        self._complain(text, "yellow")

    def error(self, text: str) -> None:
        self._complain(text, "red")

    def start_capture(self, path: str) -> None:
        try:
            self._capture = open(path, "a", encoding="utf-8", errors="backslashreplace")  # noqa: SIM115
        except (OSError, ValueError) as error:
            raise ShellError(f"Cannot write to {path}: {getattr(error, 'strerror', error)}") from None

    def stop_capture(self) -> None:
        capture, self._capture = self._capture, None
        if capture is not None:
            with contextlib.suppress(OSError):  # Each write was flushed, and any failure reported then.
                capture.close()

    def _complain(self, text: str, colour: str) -> None:
        self._settle()
        click.secho(harmless(text), fg=None if os.environ.get("NO_COLOR") else colour, err=True)
