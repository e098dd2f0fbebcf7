"""The statements that clients have sent, with their values and what came of them."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from ringlet.errors import CqlError
from ringlet.query.results import ColumnSpec
from ringlet.types.base import UNSET, CqlType, Value

#: Past about this many bytes the oldest entries go.
CAPACITY: Final = 64 * 1024 * 1024
_ENTRY_SIZE: Final = 400
_ABOUT_A_ROLE: Final = re.compile(r"\b(role|user|password)\b", re.IGNORECASE)
_MAY_BE_SECRET: Final = re.compile(r"""['"$]|(?<=\bpassword)\b""", re.IGNORECASE)

Kind = Literal["read", "write", "schema", "other"]


class LoggedQuery(Struct):
    """One page of a read, one write, or one statement of a batch that a driver put together."""

    statement: str
    prepared: bool
    consistency: str
    in_batch: bool = False
    #: Counts from 1 since the log was cleared.
    id: int = 0
    #: "other" for role statements, and for whatever was refused before it had a plan.
    kind: Kind = "other"
    #: As `keyspace.table`.
    tables: tuple[str, ...] = ()
    #: Whether the read went through the table with no partition key and no index.
    full_scan: bool = False
    tombstones: int = 0
    #: Which of Cassandra's thresholds `tombstones` is above.
    tombstone_threshold: Literal["warn", "fail"] | None = None
    #: The kind of the injected fault that it met.
    fault: str | None = None
    error: str | None = None
    variables: Sequence[ColumnSpec] = ()
    wire_values: Sequence[Value] = ()

    @property
    def values(self) -> list[object]:
        """The bound values, as `ringlet.connect` would read them. One that does not fit its type stays bytes."""
        return [
            type.to_python(value) if isinstance(value, bytes) and _fits(type, value) else value
            for type, value in self._typed_values()
        ]

    @property
    def literals(self) -> list[str]:
        """The bound values as CQL."""
        return [_literal(type, value) for type, value in self._typed_values()]

    def __repr__(self) -> str:
        values = f" with {', '.join(self.literals)}" if self.variables else ""
        return f"<{' '.join(self.statement.split())}{values}>"

    def _typed_values(self) -> list[tuple[CqlType, Value]]:
        return [(variable.type, value) for variable, value in zip(self.variables, self.wire_values, strict=False)]

    def note_error(self, error: CqlError) -> None:
        # A syntax error quotes the statement.
        secret = self.kind == "other" and _ABOUT_A_ROLE.search(self.statement)
        self.error = type(error).__name__ + ("" if secret else f": {error.message}")


def _fits(type: CqlType, value: bytes) -> bool:
    try:
        type.validated(value)
    except CqlError:
        return False
    return True


def _literal(type: CqlType, value: Value) -> str:
    if value is None or value is UNSET:
        return "null" if value is None else "unset"
    return type.to_cql(value) if _fits(type, value) else f"0x{value.hex()}"


class QueryLog:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self.entries: deque[LoggedQuery] = deque()
        #: How many entries have been pushed out since the log was cleared.
        self.lost = 0
        self._capacity = self._room = capacity

    def add(self, entry: LoggedQuery) -> None:
        if entry.kind == "other" and _ABOUT_A_ROLE.search(entry.statement):
            # It need not even parse, so everything goes from the first place where a password could stand.
            if secret := _MAY_BE_SECRET.search(entry.statement):
                entry.statement = entry.statement[: secret.start()].rstrip() + " ***"
            entry.variables = entry.wire_values = ()
        entry.id = self.lost + len(self.entries) + 1
        self.entries.append(entry)
        self._room -= _size(entry)
        while self._room < 0:
            self._room += _size(self.entries.popleft())
            self.lost += 1

    def clear(self) -> None:
        self.entries.clear()
        self.lost = 0
        self._room = self._capacity


def _size(entry: LoggedQuery) -> int:
    return _ENTRY_SIZE + len(entry.statement) + sum([len(v) for v in entry.wire_values if isinstance(v, bytes)])
