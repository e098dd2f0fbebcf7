"""What was typed, kept in a file that only its owner can read. Nothing that may hold a password is written."""

import contextlib
import os
import re
from typing import Final

from prompt_toolkit.history import FileHistory, History, InMemoryHistory

# Wider than the grammar on purpose: a misspelt statement holds the password all the same.
_SECRET: Final = re.compile(r"passw|\blogin\s+\S+[\s']+\S|\b(?:create|alter)\s+(?:role|user)\b", re.IGNORECASE)


class _DiscreetHistory(FileHistory):
    def store_string(self, string: str) -> None:
        if not _SECRET.search(string):
            with contextlib.suppress(OSError, UnicodeError):  # Losing a line of history must not end the session.
                super().store_string(string)


def open_history() -> History:
    """RINGLET_HISTORY names the file. If it is empty or cannot be written, history lasts only for the session."""
    path = os.environ.get("RINGLET_HISTORY", os.path.expanduser("~/.ringlet_history"))
    try:
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    except OSError:
        return InMemoryHistory()
    return _DiscreetHistory(path)
