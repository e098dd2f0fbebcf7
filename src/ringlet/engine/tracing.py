"""Traces of single requests, kept in memory for `system_traces`.

Every client may read those tables, as on Cassandra. So a trace holds no bound values and no error texts, and the
text of a statement that may hold a password is withheld.
"""

import re
from collections import deque
from time import perf_counter_ns
from typing import Final
from uuid import UUID

from ringlet.clock import Clock
from ringlet.engine.metrics import names_partitions
from ringlet.engine.statements import Prepared
from ringlet.errors import CqlError
from ringlet.query.request import ClientState, Consistency, Request
from ringlet.query.results import Answer, Rows
from ringlet.syntax import tree
from ringlet.types.uuids import TICKS_BEFORE_1970, random_timeuuid

MAX_TRACES: Final = 1000
MAX_TEXT: Final = 4096

# Wider than the grammar on purpose: a misspelt statement holds the password all the same.
_SECRET: Final = re.compile(r"passw|\b(?:create|alter)\s+(?:role|user)\b", re.IGNORECASE)
_WITHHELD: Final = "<withheld, since it may hold a password>"


class Trace:
    def __init__(self, clock: Clock, activity: str, client: ClientState, peer_address: str) -> None:
        self._clock = clock
        self._started = perf_counter_ns()
        self.id = self._new_id()
        self.started_millis = (self.id.time - TICKS_BEFORE_1970) // 10_000
        self.activity = activity
        self.coordinator = client.address
        self.peer_address = peer_address
        self.parameters: dict[str, str] = {}
        #: An id, what happened, and the microseconds since the start.
        self.events: list[tuple[UUID, str, int]] = []
        self.duration: int | None = None

    def note(self, activity: str) -> None:
        self.events.append((self._new_id(), activity, self._elapsed()))

    def note_text(self, text: str) -> None:
        self.parameters["query"] = _shown(text)

    def note_options(self, request: Request) -> None:
        levels = {"consistency_level": request.consistency, "serial_consistency_level": request.serial_consistency}
        names = {level.value: level.name for level in Consistency}
        self.parameters |= {key: names.get(level, str(level)) for key, level in levels.items()}
        if request.page_size > 0:
            self.parameters["page_size"] = str(request.page_size)

    def note_plan(self, prepared: Prepared) -> None:
        statement = prepared.statement
        for table in prepared.plan.tables:
            if not isinstance(statement, tree.Select):
                self.note(f"Writing to {table}")
            elif names_partitions(statement, table):
                self.note(f"Reading partitions of {table} by key")
            else:
                self.note(f"Reading {table} by a scan or an index")

    def finish(self, outcome: Answer | CqlError | None) -> None:
        if isinstance(outcome, CqlError):
            self.note(f"Refused with {type(outcome).__name__}")
        elif isinstance(outcome, Rows):
            self.note(f"Returned {len(outcome.rows)} rows" + (", with more to come" if outcome.paging_state else ""))
        else:
            self.note("Done")
        self.duration = self._elapsed()

    def _elapsed(self) -> int:
        return min((perf_counter_ns() - self._started) // 1000, 2**31 - 1)

    def _new_id(self) -> UUID:
        return UUID(bytes=random_timeuuid(self._clock.timestamp() * 10, self._clock))


class Traces:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.recent: deque[Trace] = deque(maxlen=MAX_TRACES)

    def begin(self, activity: str, client: ClientState, peer_address: str) -> Trace:
        trace = Trace(self._clock, activity, client, peer_address)
        self.recent.append(trace)
        return trace


def _shown(text: str) -> str:
    if _SECRET.search(text):
        return _WITHHELD
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "..."
