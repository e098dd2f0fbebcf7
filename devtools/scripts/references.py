"""Finds a reference with the settings that a script needs."""

import contextlib
import re
import sys
import time

from devtools.reference import DEFAULT_PORT, Reference
from devtools.reference.config import setting_value
from devtools.reference.node import SUPERUSER
from devtools.wire import Connection, Query, Reply
from devtools.wire.messages import Request

FEATURES_PORT = 19043
FEATURES = {
    "materialized_views_enabled": "true",
    "sasi_indexes_enabled": "true",
    "dynamic_data_masking_enabled": "true",
    "drop_compact_storage_enabled": "true",
}
#: With no caches, a change of rights holds at once.
ACCESS = {
    "authenticator": "PasswordAuthenticator",
    "authorizer": "CassandraAuthorizer",
    **{f"{cache}_validity": "0ms" for cache in ("roles", "permissions", "credentials")},
}
BUILDS_IN_BACKGROUND = re.compile(r"CREATE\s+(CUSTOM\s+)?INDEX|CREATE\s+MATERIALIZED", re.IGNORECASE)
BUILD_SECONDS = 30


class ReferenceConnection(Connection):
    """Waits for each new index and view to be built, so that no answer depends on a race with the build."""

    def request(self, request: Request) -> Reply:
        reply = super().request(request)
        if reply.kind == "schema" and isinstance(request, Query) and BUILDS_IN_BACKGROUND.search(request.text):
            keyspace = reply.message.split()[2].partition(".")[0]
            deadline = time.monotonic() + BUILD_SECONDS
            while self._building(keyspace) and time.monotonic() < deadline:
                time.sleep(0.02)
        return reply

    def _building(self, keyspace: str) -> bool:
        def names(source: str) -> set[bytes]:
            return {name for (name,) in self.run(f"SELECT {source} = '{keyspace}'").rows}

        wanted = names("index_name FROM system_schema.indexes WHERE keyspace_name")
        wanted |= names("view_name FROM system_schema.views WHERE keyspace_name")
        built = names('index_name FROM system."IndexInfo" WHERE table_name')
        built |= names("view_name FROM system.built_views WHERE keyspace_name")
        return not wanted <= built


class References(contextlib.ExitStack):
    """Uses the references on the two well-known ports. Any other that it needs is started, and stopped on exit."""

    def __init__(self, ports: dict[frozenset, int] | None = None) -> None:
        super().__init__()
        self.ports = ports or {}  # of those started, by their settings

    def connect(self, settings: dict[str, str]) -> Connection:
        if "authenticator" in settings:
            settings = FEATURES | settings | ACCESS
        if _key(settings) not in self.ports and settings.items() <= FEATURES.items():
            with contextlib.suppress(ConnectionRefusedError):
                return ReferenceConnection("127.0.0.1", FEATURES_PORT if settings else DEFAULT_PORT)
            settings = settings and FEATURES
        if _key(settings) not in self.ports:
            self.start(settings)
        return ReferenceConnection("127.0.0.1", self.ports[_key(settings)], login=SUPERUSER)

    def start(self, settings: dict[str, str], jvm_options: tuple[str, ...] = ()) -> None:
        print(f"starting a reference with {settings or 'the default settings'}", file=sys.stderr)
        values = {name: setting_value(text) for name, text in settings.items()}
        reference = self.enter_context(Reference(settings=values, heap="1G", jvm_options=jvm_options))
        self.use(settings, reference.port)

    def use(self, settings: dict[str, str], port: int) -> None:
        self.ports[_key(settings)] = port


def _key(settings: dict[str, str]) -> frozenset:
    return frozenset(settings.items())
