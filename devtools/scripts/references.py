"""Finds a reference with the settings that a script needs."""

import contextlib
import sys

from devtools.reference import DEFAULT_PORT, Reference
from devtools.reference.config import setting_value
from devtools.reference.node import SUPERUSER
from devtools.wire import Connection

FEATURES_PORT = 19043
FEATURES = {
    "materialized_views_enabled": "true",
    "sasi_indexes_enabled": "true",
    "dynamic_data_masking_enabled": "true",
    "drop_compact_storage_enabled": "true",
}


class References(contextlib.ExitStack):
    """Uses the references on the two well-known ports. Any other that it needs is started, and stopped on exit."""

    def __init__(self) -> None:
        super().__init__()
        self._started: dict[frozenset, int] = {}

    def connect(self, settings: dict[str, str]) -> Connection:
        if settings.items() <= FEATURES.items():
            with contextlib.suppress(ConnectionRefusedError):
                return Connection("127.0.0.1", FEATURES_PORT if settings else DEFAULT_PORT)
            settings = settings and FEATURES
        key = frozenset(settings.items())
        if key not in self._started:
            print(f"starting a reference with {settings or 'the default settings'}", file=sys.stderr)
            values = {name: setting_value(text) for name, text in settings.items()}
            self._started[key] = self.enter_context(Reference(settings=values, heap="1G")).port
        return Connection("127.0.0.1", self._started[key], login=SUPERUSER)
