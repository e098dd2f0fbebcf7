"""What a migration prints: results on standard output, progress and warnings on standard error."""

import shutil
import sys
import time
from typing import Final

from ringlet.transfer.migration.pace import Pace

#: In a log, each report of progress is a line of its own.
_LOG_SECONDS: Final = 10.0


class Report:
    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._drawn = 0

    def say(self, text: str) -> None:
        self.clear()
        print(text, flush=True)

    def warn(self, text: str) -> None:
        self.clear()
        print(f"Warning: {text}", file=sys.stderr, flush=True)

    def begin(self, title: str, pace: Pace) -> None:
        self._title, self._pace = title, pace
        self._began = self._logged_at = time.monotonic()
        self._rows_before, self._retries_before = pace.rows, pace.retries

    def progress(self, share: float) -> None:
        text = f"{self._title}: {share:.0%}, {self._figures(None)}"
        if self._is_terminal:
            text = text[: shutil.get_terminal_size().columns - 1]
            print("\r" + text.ljust(self._drawn), end="", file=sys.stderr, flush=True)
            self._drawn = len(text)
        elif time.monotonic() - self._logged_at >= _LOG_SECONDS:
            self._logged_at = time.monotonic()
            print(text, file=sys.stderr, flush=True)

    def end(self, title: str, rows: int | None = None, verdict: str = "") -> None:
        self.say(f"{title}: {self._figures(rows)}{verdict and '; '}{verdict}")

    def clear(self) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn + "\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0

    def _figures(self, rows: int | None) -> str:
        rows = self._pace.rows - self._rows_before if rows is None else rows
        text = f"{rows:,} row{'s' * (rows != 1)} in {time.monotonic() - self._began:.1f} s"
        retries = self._pace.retries - self._retries_before
        return f"{text}, after {retries:,} failed attempt{'s' * (retries != 1)}" if retries else text
