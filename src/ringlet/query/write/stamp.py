"""USING TIMESTAMP and USING TTL: how the cells of one write are stamped."""

from typing import Final

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Operand, prepare_term
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec
from ringlet.rows.cells import EXPIRING, FOREVER, NEVER, PLAIN, Cell, Deletion, tombstone
from ringlet.schema.model import Table
from ringlet.syntax import tree
from ringlet.types.base import UNSET
from ringlet.types.scalars import BIGINT, INT

MAX_TTL: Final = 20 * 365 * 24 * 60 * 60
_LAST_EXPIRY: Final = (FOREVER - 1, "2106-02-07T06:28:13+00:00")
_LAST_EXPIRY_OF_CASSANDRA_4: Final = (2**31 - 2, "2038-01-19T03:14:06+00:00")


class Stamp(Struct, gc=False):
    timestamp: int
    deleted_at: int
    now: int
    state: int = PLAIN
    expires: int = FOREVER
    ttl: int = 0

    def cell(self, value: bytes | None) -> Cell:
        if value is None:
            return tombstone(self.timestamp, self.now)
        return (self.timestamp, self.state, self.expires, value, self.ttl)

    def deletion(self) -> Deletion:
        return (self.deleted_at, self.now)


def prepare_timestamp(using: tree.Using, keyspace: str, table: str, scope: Scope) -> Operand | None:
    receiver = ColumnSpec(keyspace, table, "[timestamp]", BIGINT)
    return None if using.timestamp is None else prepare_term(using.timestamp, receiver, scope)


def prepare_ttl(using: tree.Using, keyspace: str, table: str, scope: Scope) -> Operand | None:
    return None if using.ttl is None else prepare_term(using.ttl, ColumnSpec(keyspace, table, "[ttl]", INT), scope)


def bind_timestamp(operand: Operand, request: Request, default: int) -> int:
    value = operand.bind(request)
    if not value:
        raise InvalidRequest("Invalid null value of timestamp")
    return default if value is UNSET else int.from_bytes(value, "big", signed=True)


class Stamper:
    def __init__(self, using: tree.Using, table: Table, scope: Scope) -> None:
        self._table = table
        self._timestamp = prepare_timestamp(using, table.keyspace, table.name, scope)
        self._ttl = prepare_ttl(using, table.keyspace, table.name, scope)
        self._default_ttl: int = table.options.get("default_time_to_live", 0)
        compatible = scope.settings.storage_compatibility_mode != "NONE"
        self._last_expiry = _LAST_EXPIRY_OF_CASSANDRA_4 if compatible else _LAST_EXPIRY

    def stamp(self, request: Request, timestamp: int) -> Stamp:
        """`timestamp` serves unless the statement has its own."""
        if self._timestamp is not None:
            timestamp = bind_timestamp(self._timestamp, request, timestamp)
        ttl = self._default_ttl if self._ttl is None else self._bind_ttl(self._ttl, request)
        if ttl and request.now + ttl > self._last_expiry[0]:
            raise InvalidRequest(
                f"Request on table {self._table} with {'default ' if self._ttl is None else ''}ttl of {ttl} seconds "
                f"exceeds maximum supported expiration date of {self._last_expiry[1]}. In order to avoid this use a "
                "lower TTL, change the expiration date overflow policy or upgrade to a version where this limitation "
                "is fixed. See CASSANDRA-14092 and CASSANDRA-14227 for more details."
            )
        if timestamp == NEVER:
            raise InvalidRequest(f"Out of bound timestamp, must be in [{NEVER + 1}, {-NEVER - 1}]")
        if ttl:
            return Stamp(timestamp, timestamp, request.now, EXPIRING, request.now + ttl, ttl)
        return Stamp(timestamp, timestamp, request.now)

    def check_timestamp(self, request: Request) -> None:
        if self._timestamp is not None:
            bind_timestamp(self._timestamp, request, 0)

    def conditional_stamp(self, request: Request, timestamp: int) -> Stamp:
        """As under Paxos, the server's time overrules any other, and deletions come just before the cells."""
        stamp = self.stamp(request, timestamp)
        stamp.timestamp, stamp.deleted_at = timestamp, timestamp - 1
        return stamp

    def _bind_ttl(self, operand: Operand, request: Request) -> int:
        value = operand.bind(request)
        if value is UNSET:
            return self._default_ttl
        ttl = int.from_bytes(value or b"", "big", signed=True)
        if ttl < 0:
            raise InvalidRequest(f"A TTL must be greater or equal to 0, but was {ttl}")
        if ttl > MAX_TTL:
            raise InvalidRequest(f"ttl is too large. requested ({ttl}) maximum ({MAX_TTL})")
        return ttl
