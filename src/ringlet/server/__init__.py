"""Serves an engine over the native protocol.

background    `Server`: binds, and runs a service on a thread of its own
service       what the connections of one engine share: group commit, long statements, events, maintenance
connection    one socket: back-pressure
conversation  one client's requests and replies, with no I/O
tracing       the start of a traced request
"""

from ringlet.server.background import Server
from ringlet.server.listening import ListenError, tls_context

__all__ = ["ListenError", "Server", "tls_context"]
