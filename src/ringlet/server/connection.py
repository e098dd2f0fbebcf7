"""One socket. It is read only while everything read before has been served, and its replies are being taken.

So a client that sends faster than it reads fills its own socket buffers and waits, and nobody else does.
"""

import asyncio
import contextlib
from time import perf_counter
from typing import TYPE_CHECKING, cast

from ringlet.query.request import ClientState
from ringlet.server.conversation import Conversation
from ringlet.server.limits import MAX_RUNNING, MAX_UNREAD, MAX_UNSENT, TURN

if TYPE_CHECKING:
    from ringlet.server.service import Service


class Connection(asyncio.Protocol):
    conversation: Conversation
    _transport: asyncio.Transport

    def __init__(self, service: "Service") -> None:
        self._service = service
        #: Bytes of unfinished requests and unread replies, as last counted.
        self.buffered = 0
        self._reading = True
        self._writable = True
        #: Requests have been read, and wait for a turn.
        self._backlog = False
        self._turn_requested = False
        self._draining = False
        self._closed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MAX_UNREAD)
        address, port = transport.get_extra_info("sockname")[:2]
        self.conversation = Conversation(self._service.engine, ClientState(address, port), self._service.auth)
        self.conversation.replies.on_ready = self._wake_from_thread
        peer = self.conversation.peer
        # A client that has gone already has no address.
        peer.address, peer.port = (transport.get_extra_info("peername") or (address, 0))[:2]
        peer.address = peer.address.partition("%")[0]
        if tls := transport.get_extra_info("ssl_object"):
            peer.tls = (tls.cipher()[0], tls.version())
        if not self._service.admit(self):
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closed = True
        self._service.forget(self)

    def data_received(self, data: bytes) -> None:
        self.conversation.inbox.feed(data)
        if not self._backlog:
            self._serve()

    def pause_writing(self) -> None:
        self._writable = False

    def resume_writing(self) -> None:
        self._writable = True
        self._service.loop.call_soon(self._regulate)

    def drain(self) -> None:
        """Reads no more, and closes once the requests already read are answered."""
        self._draining = True
        self._regulate()

    def abort(self) -> None:
        self._closed = True
        self._transport.abort()

    def flush(self) -> None:
        """Sends the replies, which must not depend on anything uncommitted."""
        data = self.conversation.outbox.take()
        if data and not self._transport.is_closing():
            self._transport.write(data)
        self._regulate()

    def hold(self) -> None:
        """The replies wait for a commit, after which `flush` is called."""
        if self._backlog:
            self._read(False)

    def _wake_from_thread(self) -> None:
        with contextlib.suppress(RuntimeError):  # the server has stopped meanwhile
            self._service.loop.call_soon_threadsafe(self._wake_up)

    def _wake_up(self) -> None:
        if not self._closed:
            self.conversation.replies.wake_up()
            self._service.settle(self, dirty=False)

    def _has_room(self) -> bool:
        conversation = self.conversation
        return self._writable and conversation.outbox.size <= MAX_UNSENT and len(conversation.running) < MAX_RUNNING

    def _serve(self) -> None:
        self._turn_requested = False
        if self._closed or self.conversation.ended:
            return
        if not self._has_room():
            self._backlog = True
            self._read(False)
            return
        service = self._service
        with service.lock:
            self._backlog = self.conversation.work(perf_counter() + TURN)
            dirty = service.engine.dirty
        service.settle(self, dirty)

    def _regulate(self) -> None:
        """Decides what happens next: closing, another turn, or reading."""
        if self._closed:
            return
        conversation = self.conversation
        idle = not (self._backlog or conversation.running or conversation.replies.waiting)
        if (conversation.ended or (self._draining and idle)) and not conversation.outbox.size:
            self._closed = True
            self._transport.close()
            return
        if self._backlog and not self._turn_requested and self._has_room():
            self._turn_requested = True
            self._service.loop.call_soon(self._serve)
        self._read(not (self._backlog or self._draining))
        buffered = conversation.inbox.size + (0 if self._writable else self._transport.get_write_buffer_size())
        if buffered != self.buffered:
            self._service.account(self, buffered)

    def _read(self, wanted: bool) -> None:
        if wanted == self._reading or self._transport.is_closing():
            return
        self._reading = wanted
        if wanted:
            self._transport.resume_reading()
        else:
            self._transport.pause_reading()
