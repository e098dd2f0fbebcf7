"""Who asks, and everything that comes with one request."""

import enum
from collections.abc import Sequence

from msgspec import Struct

from ringlet.types.base import Value


class Consistency(enum.IntEnum):
    ANY = 0
    ONE = 1
    TWO = 2
    THREE = 3
    QUORUM = 4
    ALL = 5
    LOCAL_QUORUM = 6
    EACH_QUORUM = 7
    SERIAL = 8
    LOCAL_SERIAL = 9
    LOCAL_ONE = 10


class ClientState:
    """What lasts as long as a connection. `address` and `port` are the ones that the client reached."""

    def __init__(self, address: str = "127.0.0.1", port: int = 9042) -> None:
        self.address = address
        self.port = port
        self.keyspace: str | None = None
        #: Set by a login. A client without a role may use all data.
        self.role: str | None = None
        #: Whether it came through a server.
        self.is_remote = False
        self.protocol_version = 5
        #: What `Engine.prepare` has to tell the client. Whoever passes them on empties the list.
        self.pending_warnings: list[str] = []
        self.was_warned_about_use = False


class Request(Struct, gc=False):
    client: ClientState
    values: Sequence[Value] = ()
    #: The names of `values`, where the client sent them by name.
    names: Sequence[str] | None = None
    consistency: int = Consistency.ONE
    serial_consistency: int = Consistency.SERIAL
    #: 0 or less turns paging off.
    page_size: int = 0
    paging_state: bytes | None = None
    #: The client's default write timestamp.
    timestamp: int | None = None
    #: The time in seconds by which cells expire. The engine fills it in unless the client did.
    now: int = 0
    #: Overrules the client's current keyspace (protocol v5).
    keyspace: str | None = None
    #: Under conditions, the keys of the only rows that a write can read.
    readable: frozenset[bytes] | None = None
    warnings: tuple[str, ...] = ()

    def with_values(self, values: Sequence[Value]) -> "Request":
        """What a part of this request needs to bind other values."""
        return Request(self.client, values, now=self.now, readable=self.readable)

    def warn(self, warning: str) -> None:
        self.warnings += (warning,)
