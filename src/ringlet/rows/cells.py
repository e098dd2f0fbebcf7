"""Cells, and the rule by which one of two wins.

A cell is a plain tuple whose natural order is Cassandra's reconciliation, so the winner of two is the greater:

    (timestamp, state, expires, value, ttl)

At equal timestamps a tombstone beats an expiring cell, which beats a plain one; then the later expiry
wins, then the greater bytes. A tombstone's `expires` is the time of its deletion, from which its grace counts.
"""

from typing import Final

Cell = tuple[int, int, int, bytes, int]
TIMESTAMP: Final = 0
STATE: Final = 1
EXPIRES: Final = 2
VALUE: Final = 3
TTL: Final = 4

PLAIN: Final = 0
EXPIRING: Final = 1
TOMBSTONE: Final = 2

#: The expiry of a plain cell. A cell is live while `now < cell[EXPIRES]` and it is no tombstone.
FOREVER: Final = 2**32 - 1
#: Below every timestamp that a write can have.
NEVER: Final = -(2**63)

#: A deletion's timestamp and time. It covers the cells stamped at or before it.
Deletion = tuple[int, int]
NOT_DELETED: Final[Deletion] = (NEVER, 0)


def tombstone(timestamp: int, now: int) -> Cell:
    return (timestamp, TOMBSTONE, now, b"", 0)


def is_live(cell: Cell, now: int) -> bool:
    return cell[STATE] != TOMBSTONE and now < cell[EXPIRES]
