"""A listener for each node of the ring, all on one service.

Some drivers assume that all nodes share a port, so node 2 listens on the address after node 1's, and so on. Where the
system has no such loopback address (macOS, and IPv6) a node gets a free port on the first address instead.
"""

import asyncio
import errno
import socket
import ssl
import sys
from concurrent.futures import Future
from ipaddress import ip_address
from typing import Final

from ringlet.engine.ring.engine import RingEngine
from ringlet.engine.ring.nodes import MAX_NODES, Nodes
from ringlet.engine.shared import SharedEngine
from ringlet.errors import ServerError
from ringlet.protocol.responses import encode_node_event
from ringlet.schema.ring import Member, Ring
from ringlet.server.listening import ListenError, bind, endpoint, is_loopback
from ringlet.server.replies import log
from ringlet.server.service import Service


def check_nodes(count: int, host: str) -> None:
    if not isinstance(count, int) or not 1 <= count <= MAX_NODES:
        raise ListenError(f"The number of nodes must be from 1 to {MAX_NODES}, not {count!r}")
    if not is_loopback(host):
        raise ListenError(f"Nodes are for tests and learning, and listen only on loopback, not on {host!r}")


class NodeListeners:
    """`attach` it to an engine of `engine_kind`, then `start` and `stop` it on the service's loop."""

    engine_kind: Final = RingEngine
    nodes: Nodes
    _service: Service

    def __init__(self, first: socket.socket, count: int, tls: ssl.SSLContext | None) -> None:
        """Takes the place of the socket `first`, and closes it."""
        address, port = first.getsockname()[:2]
        first.close()
        self._count = count
        self._tls = tls
        self._shared: SharedEngine | None = None
        self._places = {1: (address, port)}
        self._holders: list[socket.socket] = []
        #: The members, by number, as clients have last been told of them.
        self._known: dict[int, Member] = {}
        self._listeners: dict[int, asyncio.Server] = {}
        self._one_at_a_time = asyncio.Lock()
        self._hold(address, port)

    def attach(self, shared: SharedEngine) -> None:
        if not isinstance(shared.engine, RingEngine) or shared.engine.tables.ring is not None:
            raise ListenError("A server with nodes must be the first to open its folder in this process")
        self.nodes = Nodes(shared.engine.tables, self._count, self._reserve)
        self._shared = shared

    def _reserve(self, number: int) -> tuple[str, int]:
        if number not in self._places:
            first, port = self._places[1]
            address = ip_address(first) + (number - 1)
            place = (str(address), port) if address.is_loopback and has_address(str(address)) else (first, 0)
            with bind(*place) as probe:
                self._places[number] = probe.getsockname()[:2]
            self._hold(*self._places[number])
        return self._places[number]

    async def start(self, service: Service) -> None:
        self._service = service
        self.nodes.follower = self._follow_soon
        await self._follow(self.nodes.ring)
        for member in self.nodes.ring.members:
            log.info("Node %d of %s is at %s", member.number, member.datacenter, endpoint(member.address, member.port))

    async def stop(self) -> None:
        """Leaves the listeners that there are for the service to close."""
        self.nodes.follower = None
        async with self._one_at_a_time:
            self.close()

    def _follow_soon(self, ring: Ring) -> Future[None]:
        """From any thread. The change goes ahead even if the client that asked for it leaves."""
        settled: Future[None] = Future()
        settled.set_running_or_notify_cancel()

        def conclude(work: Future[None]) -> None:
            if error := "the server has stopped" if work.cancelled() else work.exception():
                settled.set_exception(ServerError(f"The nodes could not be changed: {error}"))
            else:
                settled.set_result(None)

        asyncio.run_coroutine_threadsafe(self._follow(ring), self._service.loop).add_done_callback(conclude)
        return settled

    def close(self) -> None:
        for holder in self._holders:
            holder.close()
        shared, self._shared = self._shared, None
        if shared is not None:  # an embedded session may go on using the folder
            with shared.lock:
                shared.engine.tables.ring = None

    async def _follow(self, ring: Ring) -> None:
        async with self._one_at_a_time:
            # Arrivals come first, so that a driver whose control connection is about to close still hears of them.
            await self._welcome(ring)
            self._dismiss(ring)
            await self._welcome(ring)

    async def _welcome(self, ring: Ring) -> None:
        """Passes over a node whose number another still has."""
        for member in ring.members:
            old = self._known.get(member.number)
            if old is not None and (old.host_id != member.host_id or old.up or not member.up):
                continue
            if member.up:
                listener = await self._service.listen(bind(member.address, member.port), self._tls)
                self._listeners[member.number] = listener
            self._known[member.number] = member
            if old is None:
                self._announce("TOPOLOGY_CHANGE", "NEW_NODE", member)
            if member.up:
                self._announce("STATUS_CHANGE", "UP", member)

    def _dismiss(self, ring: Ring) -> None:
        members = {member.host_id: member for member in ring.members}
        for old in list(self._known.values()):
            new = members.get(old.host_id)
            if old.up and not (new and new.up):
                self._service.stop_listening(self._listeners.pop(old.number), old.address, old.port)
                self._announce("STATUS_CHANGE", "DOWN", old)
            if new is None:
                del self._known[old.number]
                self._announce("TOPOLOGY_CHANGE", "REMOVED_NODE", old)
            else:
                self._known[old.number] = new

    def _announce(self, kind: str, change: str, member: Member) -> None:
        self._service.broadcast(kind, encode_node_event(kind, change, ip_address(member.address).packed, member.port))

    def _hold(self, address: str, port: int) -> None:
        """Keeps a stopped node's port from being handed out as a free one. Only Linux lets a listener share it."""
        if sys.platform == "linux":
            holder = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
            self._holders.append(holder)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                holder.bind((address, port))
            except OSError as error:
                raise ListenError(f"Cannot listen on {endpoint(address, port)}: {error.strerror}") from None


def has_address(address: str) -> bool:
    with socket.socket() as probe:
        try:
            probe.bind((address, 0))
        except OSError as error:
            return error.errno != errno.EADDRNOTAVAIL
    return True
