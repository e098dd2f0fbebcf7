"""What the connections to one engine share, whichever listener they came through. It lives on one event loop.

Group commit: replies given while the engine has uncommitted writes are held. One commit, after every socket that was
ready has been served, releases them all; if it fails they become errors. Long statements take one step for each turn
of the loop, connection by connection, so short requests wait for at most one step.
"""

import asyncio
import socket
import ssl
from collections import deque
from typing import Any, Final

from ringlet.engine.shared import SharedEngine
from ringlet.protocol.responses import encode_schema_event
from ringlet.query.results import SchemaChange
from ringlet.server import limits
from ringlet.server.connection import Connection
from ringlet.server.listening import BACKLOG
from ringlet.server.replies import LongStatement, as_refusal, log

_MAINTENANCE_INTERVAL: Final = 1.0
_MAINTENANCE_PAUSE: Final = 0.002
#: Seconds to wait for a client to confirm the end of a TLS session.
_TLS_GOODBYE: Final = 1.0


class Service:
    def __init__(self, shared: SharedEngine, loop: asyncio.AbstractEventLoop, auth: bool = False) -> None:
        #: Whether clients have to log in.
        self.auth = auth
        self.engine = shared.engine
        self.lock = shared.lock
        self.loop = loop
        self.connections: set[Connection] = set()
        self._listeners: list[asyncio.Server] = []
        #: Where nodes have stopped. A connection that was accepted just before may still turn up.
        self._silenced: set[tuple[str, int]] = set()
        self._held: dict[Connection, None] = {}
        self._commit_requested = False
        #: The connections with long statements, in the order of their next steps.
        self._stepping: deque[Connection] = deque()
        self._step_requested = False
        self._buffered = 0
        self._max_buffered = max(limits.MAX_BUFFERED, 2 * self.engine.settings.native_transport_max_frame_size)
        self._stopping = False
        self._all_closed = asyncio.Event()
        self._maintenance = loop.call_later(_MAINTENANCE_INTERVAL, self._maintain)
        with self.lock:
            self.engine.schema_listeners.append(self._schema_changed)

    async def listen(self, listener: socket.socket, tls: ssl.SSLContext | None = None) -> asyncio.Server:
        options: dict[str, Any] = {}
        if tls:
            options = {"ssl_handshake_timeout": limits.HANDSHAKE_TIMEOUT, "ssl_shutdown_timeout": _TLS_GOODBYE}
        self._silenced.discard(listener.getsockname()[:2])
        self._listeners.append(
            await self.loop.create_server(lambda: Connection(self), sock=listener, backlog=BACKLOG, ssl=tls, **options)
        )
        return self._listeners[-1]

    def stop_listening(self, listener: asyncio.Server, address: str, port: int) -> None:
        """Its connections close once the requests that they have read are answered."""
        self._listeners.remove(listener)
        listener.close()
        self._silenced.add((address, port))
        for connection in list(self.connections):
            if self._is_silenced(connection):
                connection.drain()

    def _is_silenced(self, connection: Connection) -> bool:
        client = connection.conversation.client
        return (client.address, client.port) in self._silenced

    async def stop(self, grace: float) -> None:
        """Answers the requests that have been read, for up to `grace` seconds, and closes every connection."""
        self._stopping = True
        self._maintenance.cancel()
        for listener in self._listeners:
            listener.close()
        with self.lock:
            self.engine.schema_listeners.remove(self._schema_changed)
        if self.connections:
            impatience = self.loop.call_later(grace, self._abort_all)
            for connection in list(self.connections):
                connection.drain()
            await self._all_closed.wait()
            impatience.cancel()
        if self._commit_requested:
            self._commit()

    def _abort_all(self) -> None:
        for connection in list(self.connections):
            connection.abort()

    def admit(self, connection: Connection) -> bool:
        if self._is_silenced(connection):
            return False
        limit = self.engine.settings.native_transport_max_concurrent_connections
        if 0 <= limit <= len(self.connections):
            log.warning("Refused a connection: native_transport_max_concurrent_connections is %d", limit)
            return False
        if not self._stopping:
            self.connections.add(connection)
            self.engine.tables.metrics.peers.add(connection.conversation.peer)
        return not self._stopping

    def forget(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.engine.tables.metrics.peers.discard(connection.conversation.peer)
        self._buffered -= connection.buffered
        connection.buffered = 0
        if connection.conversation.running or connection.conversation.replies.waiting:
            with self.lock:
                connection.conversation.replies.cancel()
        if self._stopping and not self.connections:
            self._all_closed.set()

    def account(self, connection: Connection, buffered: int) -> None:
        """Notes what a connection's buffers hold, and closes the greediest while all of them hold too much."""
        buffered = min(buffered, self._max_buffered // 2)  # one huge reply alone is no reason to close
        self._buffered += buffered - connection.buffered
        connection.buffered = buffered
        while self._buffered > self._max_buffered:
            greediest = max(self.connections, key=lambda candidate: candidate.buffered)
            log.warning(
                "Closed a connection that held %d bytes of unfinished requests and unread replies", greediest.buffered
            )
            self._buffered -= greediest.buffered
            greediest.buffered = 0
            greediest.abort()

    def settle(self, connection: Connection, dirty: bool) -> None:
        """Follows up on work done for a connection. `dirty` is what the engine said at the end of that work."""
        if connection.conversation.running and connection not in self._stepping:
            self._stepping.append(connection)
            self._request_step()
        if dirty or connection in self._held:
            self._held[connection] = None
            connection.hold()
            self._request_commit()
        else:
            connection.flush()

    def _request_commit(self) -> None:
        if not self._commit_requested:
            self._commit_requested = True
            self.loop.call_soon(self._commit)

    def _commit(self) -> None:
        held, self._held = self._held, {}
        if not self._commit_requested:
            return
        self._commit_requested = False
        try:
            with self.lock:
                self.engine.commit()
        except Exception as error:
            refusal = as_refusal(error)
            for connection in held:
                connection.conversation.replies.retract(refusal)
        for connection in held:
            connection.flush()

    def _request_step(self) -> None:
        if self._stepping and not self._step_requested:
            self._step_requested = True
            self.loop.call_soon(self._step)

    def _step(self) -> None:
        self._step_requested = False
        connection = self._stepping.popleft()
        if connection.conversation.running:
            with self.lock:
                connection.conversation.step()
                dirty = self.engine.dirty
            while connection.conversation.paused:
                seconds, statement = connection.conversation.paused.pop()
                self.loop.call_later(seconds, self._resume, connection, statement)
            self.settle(connection, dirty)
        self._request_step()

    def _resume(self, connection: Connection, statement: LongStatement) -> None:
        if connection in self.connections:
            connection.conversation.running.append(statement)
            self.settle(connection, dirty=False)

    def _schema_changed(self, change: SchemaChange) -> None:
        # An embedded session on another thread may have made the change.
        self.loop.call_soon_threadsafe(self.broadcast, "SCHEMA_CHANGE", encode_schema_event(change))

    def broadcast(self, kind: str, event: bytes) -> None:
        for connection in list(self.connections):
            if kind in connection.conversation.events:
                connection.conversation.replies.announce(event)
                self.settle(connection, dirty=True)

    def _maintain(self) -> None:
        more = False
        try:
            with self.lock:
                more = self.engine.maintain()
                if self.engine.dirty:
                    self._request_commit()
        except Exception:
            log.exception("Background maintenance failed")
        self._maintenance = self.loop.call_later(_MAINTENANCE_PAUSE if more else _MAINTENANCE_INTERVAL, self._maintain)
