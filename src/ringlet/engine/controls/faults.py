"""Failures that tests order, and the errors by which a cluster would report them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from msgspec import Struct

from ringlet.engine.controls.log import LoggedQuery
from ringlet.errors import CqlError, InvalidRequest, Overloaded, ReadTimeout, Unavailable, WriteTimeout
from ringlet.query.request import Consistency, Request
from ringlet.schema.replication import replicas, total_replicas

KINDS: Final = ("timeout", "unavailable", "overloaded", "delay", "disconnect")
#: In seconds.
LONGEST_DELAY: Final = 3600


class Fault(Struct, eq=False):
    name: str
    kind: str
    #: `table` or `keyspace.table`.
    table: str | None = None
    #: A part of the statement's text. Letter case and the amount of white space do not matter.
    statement: str | None = None
    #: How many requests it is to hit. None means all, until it is cleared.
    times: int | None = None
    #: In seconds.
    delay: float | None = None
    #: The write takes effect first. Such a fault lets reads pass.
    applied: bool = False
    hits: int = 0

    def check(self) -> None:
        if self.kind not in KINDS:
            raise InvalidRequest(f"The kind of a fault must be one of {', '.join(KINDS)}")
        if self.times is not None and not 0 < self.times < 2**31:
            raise InvalidRequest("times must be positive, or null for a fault that lasts until it is cleared")
        if (self.kind == "delay") != (self.delay is not None):
            raise InvalidRequest("A fault of the kind delay needs a delay, and no other kind takes one")
        if self.delay is not None and not 0 <= self.delay <= LONGEST_DELAY:
            raise InvalidRequest(f"A delay must be from 0 to {LONGEST_DELAY} seconds")
        if self.applied and self.kind in ("unavailable", "overloaded"):
            raise InvalidRequest(f"A write that is refused as {self.kind} is never applied")

    def matches(self, query: LoggedQuery) -> bool:
        if self.hits == self.times or (self.applied and query.kind != "write"):
            return False
        if self.table is not None and not any(self.table in (name, name.partition(".")[2]) for name in query.tables):
            return False
        if self.statement is None:
            return query.kind in ("read", "write")
        return _plain(self.statement) in _plain(query.statement)


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


class Faults:
    def __init__(self) -> None:
        #: By name, oldest first. A fault that is used up stays, to show its hits.
        self.by_name: dict[str, Fault] = {}

    def add(self, fault: Fault) -> None:
        fault.check()
        self.by_name.pop(fault.name, None)
        self.by_name[fault.name] = fault

    def matching(self, queries: Sequence[LoggedQuery]) -> Iterator[Fault]:
        return (fault for fault in self.by_name.values() if any(map(fault.matches, queries)))


class Victim(Struct):
    """What an error says about the request. `write_type` is None for a read."""

    request: Request
    write_type: str | None
    replication: Mapping[str, str]
    local_datacenter: str

    def error(self, kind: str) -> CqlError:
        """As if one replica too few had been there."""
        if kind == "overloaded":
            return Overloaded("Server is in overloaded state. Cannot accept more requests at this point")
        level = Consistency(self.request.serial_consistency if self.write_type == "CAS" else self.request.consistency)
        required = self._required(level)
        if kind == "unavailable":
            return Unavailable(f"Cannot achieve consistency level {level.name}", level, required, required - 1)
        message = f"Operation timed out - received only {required - 1} responses."
        if self.write_type is None:
            return ReadTimeout(message, level, required - 1, required)
        error = WriteTimeout(message, level, required - 1, required)
        error.write_type = self.write_type
        return error

    def _required(self, level: Consistency) -> int:
        total = max(total_replicas(self.replication), 1)
        local = self.replication.get(self.local_datacenter)
        match level:
            case Consistency.TWO | Consistency.THREE:
                return int(level)
            case Consistency.ALL:
                return total
            case Consistency.QUORUM | Consistency.SERIAL:
                return total // 2 + 1
            case Consistency.LOCAL_QUORUM | Consistency.LOCAL_SERIAL | Consistency.EACH_QUORUM:
                return (total if local is None else replicas(local)) // 2 + 1
        return 1
