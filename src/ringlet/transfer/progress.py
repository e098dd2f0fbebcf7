"""A line on the terminal that shows how far a COPY has come, and the same for RATEFILE."""

import shutil
import sys
import time
from typing import Final

from ringlet.transfer.errors import file_error
from ringlet.transfer.options import Options

_BAR_WIDTH: Final = 24


class Progress:
    def __init__(self, options: Options, is_visible: bool) -> None:
        self._options = options
        self._is_visible = is_visible
        self._drawn = 0
        self._started = time.monotonic()
        self._due = self._started + options.reportfrequency

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def update(self, rows: int, share: float | None = None) -> None:
        """`share` is how much is done, from 0 to 1, if that is known."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._options.reportfrequency
        text = self._record(rows)
        if self._is_visible:
            if share is not None:
                text = f"[{'#' * int(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}  {text}"
            text = text[: shutil.get_terminal_size().columns - 1]
            self._draw(text.ljust(self._drawn))
            self._drawn = max(self._drawn, len(text))

    def finish(self, rows: int) -> None:
        self.clear()
        self._record(rows)

    def clear(self) -> None:
        """Makes room for a message."""
        if self._drawn:
            self._draw(" " * self._drawn + "\r")
            self._drawn = 0

    def _record(self, rows: int) -> str:
        text = f"{rows:,} rows, {rows / max(self.seconds, 0.001):,.0f} a second"
        if path := self._options.ratefile:
            try:
                with open(path, "a", encoding="utf-8") as file:
                    print(text, file=file)
            except (OSError, ValueError) as error:
                raise file_error("write to", path, error) from None
        return text

    def _draw(self, text: str) -> None:
        sys.stderr.write("\r" + text)
        sys.stderr.flush()
