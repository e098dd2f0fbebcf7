"""What a coordinator checks before it asks any replica: that enough of them are up.

What is required follows from the keyspace's factors, even where the ring has fewer nodes than they ask for.
"""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from ringlet.errors import TruncateError, Unavailable
from ringlet.query.request import Consistency
from ringlet.schema.replication import NETWORK_TOPOLOGY, replicas, total_replicas
from ringlet.schema.ring import Member, Ring

_LOCAL_LEVELS: Final = (Consistency.LOCAL_ONE, Consistency.LOCAL_QUORUM, Consistency.LOCAL_SERIAL)


def unavailable(level: Consistency, required: int, alive: int, where: str = "") -> Unavailable:
    return Unavailable(f"Cannot achieve consistency level {level.name}{where}", level, required, alive)


def short_in_datacenter(datacenter: str, factor: int) -> Unavailable:
    """Cassandra reports none alive, however many there are."""
    return unavailable(Consistency.EACH_QUORUM, _quorum(factor), 0, f" in DC {datacenter}")


def required_replicas(level: Consistency, replication: Mapping[str, str], local_datacenter: str) -> int:
    total = total_replicas(replication)
    by_datacenter = factors_by_datacenter(replication)
    match level:
        case Consistency.TWO | Consistency.THREE:
            return int(level)
        case Consistency.ALL:
            return total
        case Consistency.ANY | Consistency.ONE | Consistency.LOCAL_ONE:
            return 1
        case Consistency.LOCAL_QUORUM | Consistency.LOCAL_SERIAL if by_datacenter:
            return _quorum(by_datacenter.get(local_datacenter, 0))
        case Consistency.EACH_QUORUM if by_datacenter:
            return sum(map(_quorum, by_datacenter.values()))
    return _quorum(total)


def _quorum(count: int) -> int:
    return count // 2 + 1


def factors_by_datacenter(replication: Mapping[str, str]) -> dict[str, int]:
    """Empty unless the strategy knows of data centers."""
    if replication.get("class") != NETWORK_TOPOLOGY:
        return {}
    return {name: replicas(factor) for name, factor in replication.items() if name != "class"}


class Replicas(Struct):
    """Those of one token, as one coordinator sees them. Each check raises `Unavailable`."""

    members: list[Member]
    replication: Mapping[str, str]
    coordinator: Member

    def check(self, level: Consistency) -> None:
        if level == Consistency.ANY:  # a hint is enough
            return
        if level == Consistency.EACH_QUORUM and (factors := factors_by_datacenter(self.replication)):
            for datacenter, factor in factors.items():
                alive = sum(member.up for member in self.members if member.datacenter == datacenter)
                if alive < _quorum(factor):
                    raise short_in_datacenter(datacenter, factor)
            return
        required = required_replicas(level, self.replication, self.coordinator.datacenter)
        alive = sum(member.up for member in self._counted(level))
        if alive < required:
            raise unavailable(level, required, alive)

    def check_counter(self, level: Consistency) -> None:
        """A replica has to read the count before any can write it."""
        if not any(member.up for member in self.members):
            raise unavailable(level, required_replicas(level, self.replication, self.coordinator.datacenter), 0)
        self.check(level)

    def check_paxos(self, level: Consistency) -> None:
        """A round needs most of the replicas that there are, and then reads at a quorum."""
        participants = self._counted(level)
        alive = sum(member.up for member in participants)
        if alive < _quorum(len(participants)):
            raise unavailable(level, _quorum(len(participants)), alive)
        self.check(Consistency.LOCAL_QUORUM if level in _LOCAL_LEVELS else Consistency.QUORUM)

    def _counted(self, level: Consistency) -> list[Member]:
        if level not in _LOCAL_LEVELS:
            return self.members
        return [member for member in self.members if member.datacenter == self.coordinator.datacenter]


def check_batchlog(ring: Ring, coordinator: Member, level: Consistency) -> None:
    """A logged batch is first written to another node of the data center, unless that has only one."""
    others = [m for m in ring.members if m.datacenter == coordinator.datacenter and m is not coordinator]
    if not others or any(member.up for member in others):
        return
    if level == Consistency.ANY:  # the coordinator may stand in, but only for one of two
        raise unavailable(Consistency.TWO, 2, 1)
    raise unavailable(Consistency.TWO, 2, 0, " for batchlog in local DC, required:2, available:0")


def check_truncation(ring: Ring) -> None:
    if not all(member.up for member in ring.members):
        raise TruncateError("Error during truncate: Cannot achieve consistency level ALL")
