"""What one client, and all of them together, can cost. docs/limits.md states these."""

from typing import Final

from ringlet.settings import KIB, MIB

#: Seconds for which one connection's requests are served before the others get a turn.
TURN: Final = 0.005
#: How many rows a group of writes may have, and the bytes of the largest request in one. A turn cannot end inside it.
MAX_GROUP: Final = 64
MAX_GROUPED_REQUEST: Final = 4 * KIB
#: Bytes of replies that end a turn early.
MAX_UNSENT: Final = MIB
#: Bytes of replies that the system has no room for, past which a client's requests wait until it reads.
MAX_UNREAD: Final = 64 * KIB
#: Long statements of one connection in progress. Its further requests wait.
MAX_RUNNING: Final = 32
#: Bytes of unfinished requests and of unread replies, over all connections. Past it, the greediest is closed.
MAX_BUFFERED: Final = 256 * MIB
#: How many STARTUP options are kept for system_views.clients, and how many characters of each.
MAX_OPTIONS: Final = 32
MAX_OPTION: Final = 256
#: Seconds that a TLS handshake may take.
HANDSHAKE_TIMEOUT: Final = 10.0
#: Seconds that a stopping server gives to requests in flight and to clients that are slow to read.
SHUTDOWN_GRACE: Final = 5.0
