"""Serves an engine over the native protocol.

background    `Server`: binds, and runs a service on a thread of its own
service       what the connections of one engine share: group commit, long statements, events, maintenance
connection    one socket: back-pressure
conversation  one client's handshake, and the way of its requests to their handlers, with no I/O
statements    its queries, prepared statements and batches; writes wait here to run as a group
replies       its answers and errors, and the long statements that have none yet
tracing       the start of a traced request
"""

from ringlet.server.background import Server
from ringlet.server.listening import ListenError, tls_context

__all__ = ["ListenError", "Server", "tls_context"]
