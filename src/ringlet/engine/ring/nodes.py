"""Changes to the ring. Whoever makes one holds the engine's lock."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import Future
from hashlib import md5
from typing import Final
from uuid import UUID

from msgspec.structs import replace

from ringlet.engine.tables import Tables
from ringlet.errors import InvalidRequest, RingletError
from ringlet.schema.ring import RING_SIZE, Member, Ring
from ringlet.schema.system import RACK, STORAGE_PORT
from ringlet.types.token import MAX_TOKEN, MIN_TOKEN

MAX_NODES: Final = 64
MAX_TOKENS: Final = 256


class Nodes:
    """Starts with `count` nodes, evenly spaced, and dealt to the data centers in turn."""

    def __init__(self, tables: Tables, count: int, reserve: Callable[[int], tuple[str, int]]) -> None:
        """`reserve` gives the address and port of a node's number, the same each time."""
        self._tables = tables
        self._reserve = reserve
        #: Told of each new ring. Its future is done once the sockets agree with that ring.
        self.follower: Callable[[Ring], Future[None]] | None = None
        self.settled: Future[None] | None = None
        datacenters = tables.settings.datacenters
        self.ring = tables.ring = Ring(
            self._member(
                index + 1,
                datacenters[index % len(datacenters)],
                RACK,
                [MIN_TOKEN + (2 * index + 1) * RING_SIZE // (2 * count)],
                tables.host_id + bytes([index]),
            )
            for index in range(count)
        )

    def find(self, number: int) -> Member | None:
        return next((member for member in self.ring.members if member.number == number), None)

    def get(self, number: int) -> Member:
        member = self.find(number)
        if member is None:
            numbers = ", ".join(str(member.number) for member in self.ring.members)
            raise InvalidRequest(f"There is no node {number!r}; the nodes are {numbers}")
        return member

    def add(
        self,
        number: int | None = None,
        datacenter: str | None = None,
        rack: str | None = None,
        tokens: Collection[int] | None = None,
    ) -> Member:
        """By default the lowest free number joins the first data center, and takes half of its widest range."""
        if number is None:
            number = next(free for free in range(1, MAX_NODES + 2) if self.find(free) is None)
        if not 1 <= number <= MAX_NODES:
            raise InvalidRequest(f"Nodes are numbered from 1 to {MAX_NODES}")
        if self.find(number) is not None:
            raise InvalidRequest(f"There is a node {number} already; remove it first")
        known = self._tables.settings.datacenters
        datacenter = datacenter or known[0]
        if datacenter not in known:
            raise InvalidRequest(f"The server was started without the data center {datacenter}: it has {list(known)}")
        if not isinstance(rack, str | None):
            raise InvalidRequest(f"A rack is named by text, not {rack!r}")
        tokens = [self._free_token(datacenter)] if tokens is None else self._checked(tokens)
        try:
            member = self._member(number, datacenter, rack or RACK, tokens, os.urandom(16))
        except RingletError as error:  # its address is taken
            raise InvalidRequest(str(error)) from None
        self.become(Ring([*self.ring.members, member]))
        return member

    def remove(self, number: int) -> None:
        others = self._others(self.get(number))
        if not others:
            raise InvalidRequest("The only node cannot be removed")
        self.become(Ring(others))

    def set_up(self, number: int, up: bool) -> None:
        member = self.get(number)
        self.become(Ring([*self._others(member), replace(member, up=up)]))

    def become(self, ring: Ring) -> None:
        if ring.members != self.ring.members:
            self.ring = self._tables.ring = ring
            self.settled = self.follower(ring) if self.follower else None

    def _others(self, member: Member) -> list[Member]:
        return [other for other in self.ring.members if other is not member]

    def _member(self, number: int, datacenter: str, rack: str, tokens: Collection[int], seed: bytes) -> Member:
        address, port = self._reserve(number)
        # Nodes on one address differ by their storage port in system.peers_v2.
        storage_port = STORAGE_PORT + (number - 1 if address == self._reserve(1)[0] else 0)
        host_id = UUID(bytes=md5(seed, usedforsecurity=False).digest(), version=4).bytes
        return Member(number, address, port, datacenter, rack, tuple(sorted(tokens)), host_id, storage_port)

    def _free_token(self, datacenter: str) -> int:
        neighbours = [member for member in self.ring.members if member.datacenter == datacenter]
        widths = (Ring(neighbours) if neighbours else self.ring).widths()
        end = max(widths, key=widths.__getitem__)
        token = (end - widths[end] // 2 - MIN_TOKEN) % RING_SIZE + MIN_TOKEN
        # The middle may be taken by another data center, and the least token belongs to no node.
        while token == MIN_TOKEN or token in self.ring.tokens:
            token = MIN_TOKEN + 1 if token == MAX_TOKEN else token + 1
        return token

    def _checked(self, tokens: Collection[int]) -> set[int]:
        if not 1 <= len(tokens) <= MAX_TOKENS:
            raise InvalidRequest(f"A node has from 1 to {MAX_TOKENS} tokens")
        if not all(isinstance(token, int) and MIN_TOKEN < token <= MAX_TOKEN for token in tokens):
            raise InvalidRequest(f"A token is a whole number from {MIN_TOKEN + 1} to {MAX_TOKEN}")
        if taken := set(tokens).intersection(self.ring.tokens):
            raise InvalidRequest(f"Another node has the token {min(taken)}")
        return set(tokens)
