"""Which nodes hold a token: for the nodes that `--nodes` presents, and for those of a real cluster.

A node owns the range that ends at each of its tokens, that token included. The range's further replicas are found by
walking on from there, clockwise.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.schema.replication import NETWORK_TOPOLOGY, SIMPLE, replicas

RING_SIZE: Final = 2**64
#: Places each range on its owner alone.
OWNER_ONLY: Final = {"class": SIMPLE, "replication_factor": "1"}


class Member(Struct, frozen=True, cache_hash=True):
    """A node. `address` and `port` are where clients reach it."""

    number: int
    address: str
    port: int
    datacenter: str
    rack: str
    tokens: tuple[int, ...]
    host_id: bytes
    storage_port: int
    up: bool = True


class Ring:
    """Immutable. Every member has at least one token."""

    def __init__(self, members: Iterable[Member]) -> None:
        #: In the order of their numbers.
        self.members = tuple(sorted(members, key=lambda member: member.number))
        owners = {token: member for member in self.members for token in member.tokens}
        self.tokens = sorted(owners)
        self._owners = [owners[token] for token in self.tokens]
        self._by_address = {(member.address, member.port): member for member in self.members}
        self._nodes = Counter(member.datacenter for member in self.members)
        self._racks = Counter(datacenter for datacenter, _ in {(m.datacenter, m.rack) for m in self.members})

    def coordinator(self, address: str, port: int) -> Member:
        """The node that a client has reached. For one that came through no socket, that is the first."""
        return self._by_address.get((address, port), self.members[0])

    def node_count(self, datacenter: str | None) -> int:
        return len(self.members) if datacenter is None else self._nodes[datacenter]

    def replicas(self, replication: Mapping[str, str], token: int) -> list[Member]:
        """In the order in which the walk meets them."""
        if replication["class"] == NETWORK_TOPOLOGY:
            return self._across_racks(replication, token)
        if replication["class"] != SIMPLE:
            raise InvalidRequest(f"{replication['class'].rpartition('.')[2]} does not place rows on the ring")
        wanted = min(replicas(replication["replication_factor"]), len(self.members))
        return [member for _, member in zip(range(wanted), self._walk(token), strict=False)]

    def ranges_between(self, first: int, last: int) -> list[int]:
        """The token at the end of each range that holds any token from `first` to `last`."""
        indexes = range(bisect_left(self.tokens, first), bisect_left(self.tokens, last) + 1)
        return [self.tokens[index % len(self.tokens)] for index in indexes] if first <= last else []

    def widths(self) -> dict[int, int]:
        """How many tokens each range has, by the token at its end."""
        before = [self.tokens[-1] - RING_SIZE, *self.tokens]
        return {token: token - previous for token, previous in zip(self.tokens, before, strict=False)}

    def shares(self, replication: Mapping[str, str] = OWNER_ONLY) -> dict[Member, float]:
        """The part of all partitions that each node holds. They add up to the number of replicas."""
        held = dict.fromkeys(self.members, 0)
        for token, width in self.widths().items():
            for member in self.replicas(replication, token):
                held[member] += width
        return {member: width / RING_SIZE for member, width in held.items()}

    def _walk(self, token: int) -> Iterator[Member]:
        """Each node once."""
        start, count = bisect_left(self.tokens, token), len(self.tokens)
        seen: set[int] = set()
        for step in range(count):
            member = self._owners[(start + step) % count]
            if member.number not in seen:
                seen.add(member.number)
                yield member

    def _across_racks(self, replication: Mapping[str, str], token: int) -> list[Member]:
        """In each data center, a rack gets a second replica only if there are more replicas than racks."""
        factors = {name: replicas(factor) for name, factor in replication.items() if name != "class"}
        missing = Counter({name: min(factor, self._nodes[name]) for name, factor in factors.items()})
        repeats = {name: factor - self._racks[name] for name, factor in factors.items()}
        racks: set[tuple[str, str]] = set()
        chosen = []
        for member in self._walk(token):
            if not missing.total():
                break
            datacenter = member.datacenter
            is_repeat = (datacenter, member.rack) in racks
            if missing[datacenter] and (not is_repeat or repeats[datacenter] > 0):
                missing[datacenter] -= 1
                repeats[datacenter] -= is_repeat
                racks.add((datacenter, member.rack))
                chosen.append(member)
        return chosen
