"""Failures that tests order, and the errors by which a cluster would report them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from msgspec import Struct

from ringlet.engine.controls.log import LoggedQuery
from ringlet.engine.ring.availability import factors_by_datacenter, required_replicas, short_in_datacenter, unavailable
from ringlet.errors import CqlError, InvalidRequest, Overloaded, ReadTimeout, WriteTimeout
from ringlet.query.consistency import SERIAL_LEVELS
from ringlet.query.request import Consistency, Request

KINDS: Final = ("timeout", "unavailable", "overloaded", "delay", "disconnect")
#: In seconds.
LONGEST_DELAY: Final = 3600
_OVERLOADED: Final = (
    "Request breached global limit of 100 requests/second. "
    "Server is currently in an overloaded state and cannot accept more requests."
)


class Fault(Struct, eq=False):
    name: str
    kind: str
    #: `table` or `keyspace.table`, in any letter case.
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
        if self.table is not None and not any(_names(self.table, table) for table in query.tables):
            return False
        if self.statement is None:
            return query.kind in ("read", "write")
        return _plain(self.statement) in _plain(query.statement)


def _names(name: str, table: str) -> bool:
    """`table` has its keyspace, and `name` need not."""
    table = table.lower()
    return name.lower().replace('"', "") in (table, table.partition(".")[2])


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
            return Overloaded(_OVERLOADED)
        level = Consistency(self.request.serial_consistency if self.write_type == "CAS" else self.request.consistency)
        required = max(required_replicas(level, self.replication, self.local_datacenter), 1)
        if kind == "timeout":
            return self._timeout(level, required)
        if level == Consistency.EACH_QUORUM and (factors := factors_by_datacenter(self.replication)):
            return short_in_datacenter(*next(iter(factors.items())))
        return unavailable(level, required, required - 1)

    def _timeout(self, level: Consistency, required: int) -> CqlError:
        received = 0 if self.write_type is None and level in SERIAL_LEVELS else required - 1
        message = f"Operation timed out - received only {received} responses."
        if self.write_type is None:
            read_timeout = ReadTimeout(message, level, received, required)
            read_timeout.data_retrieved = received > 0
            return read_timeout
        if self.write_type == "CAS":
            message = (
                f"CAS operation timed out: received {received} of {required} required responses "
                "after 0 contention retries"
            )
        write_timeout = WriteTimeout(message, level, received, required)
        write_timeout.write_type = self.write_type
        return write_timeout
