"""Consistency levels are checked as Cassandra checks them, and then met, as by a healthy cluster."""

from typing import Final

from ringlet.errors import InvalidRequest, Unavailable
from ringlet.query.database import Database
from ringlet.query.request import Consistency, Request
from ringlet.schema.model import Schema, Table
from ringlet.schema.replication import total_replicas

#: The levels that are right for every statement, so that callers can skip the checks.
ALWAYS_VALID: Final = frozenset(
    level.value for level in Consistency if level.name not in ("ANY", "TWO", "THREE", "SERIAL", "LOCAL_SERIAL")
)
SERIAL_LEVELS: Final = (Consistency.SERIAL, Consistency.LOCAL_SERIAL)


def check_read(request: Request) -> None:
    if request.consistency == Consistency.ANY:
        raise InvalidRequest("ANY ConsistencyLevel is only supported for writes")


def check_write(request: Request, table: Table) -> None:
    level = request.consistency
    if table.is_counter and level == Consistency.ANY:
        raise InvalidRequest(f"Consistency level ANY is not yet supported for counter table {table.name}")
    if table.is_counter and level in SERIAL_LEVELS:
        raise InvalidRequest("Counter operations are inherently non-serializable")
    if level in SERIAL_LEVELS:
        raise InvalidRequest("You must use conditional updates for serializable writes")


def check_conditional_write(request: Request, table: Table, schema: Schema) -> None:
    if request.serial_consistency not in SERIAL_LEVELS:
        raise InvalidRequest("Invalid consistency for conditional update. Must be one of SERIAL or LOCAL_SERIAL")
    if request.consistency in SERIAL_LEVELS:
        raise InvalidRequest(
            f"{Consistency(request.consistency).name} is not supported as conditional update commit consistency. "
            "Use ANY if you mean \"make sure it is accepted but I don't care how many replicas commit it "
            'for non-SERIAL reads"'
        )
    if request.consistency == Consistency.EACH_QUORUM:
        strategy = schema.keyspaces[table.keyspace].replication["class"]
        if not strategy.endswith("NetworkTopologyStrategy"):
            raise InvalidRequest(f"consistency level EACH_QUORUM not compatible with replication strategy ({strategy})")


def check_replicas(level: int, table: Table, database: Database) -> None:
    """Even a healthy cluster cannot hear from more replicas than the keyspace has.

    This comes after every other check, and only for a request that has rows to read or write. A ring counts
    the replicas itself.
    """
    keyspace = database.schema.keyspaces.get(table.keyspace)
    if database.ring is None and keyspace is not None and level in (Consistency.TWO, Consistency.THREE):
        replicas = total_replicas(keyspace.replication)
        if replicas < level:
            message = f"Cannot achieve consistency level {Consistency(level).name}"
            raise Unavailable(message, level, int(level), replicas)
