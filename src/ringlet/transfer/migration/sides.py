"""The source and the destination, and patience with their failures."""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ringlet.client.local import LocalBackend
from ringlet.client.session import Session
from ringlet.client.statements import PreparedStatement
from ringlet.errors import RingletError
from ringlet.query.request import Consistency, Request
from ringlet.transfer.migration.pace import Pace
from ringlet.transfer.writers import TRANSIENT, pause_before
from ringlet.types.base import Value

_T = TypeVar("_T")


class MigrationError(RingletError):
    """A migration cannot start or go on."""


class Side:
    """`patience` is for how many seconds one request may keep failing."""

    def __init__(self, name: str, session: Session, consistency: int, patience: float, pace: Pace) -> None:
        self.name = name
        self.session = session
        self.backend = session.backend
        self.is_local = isinstance(self.backend, LocalBackend)
        # A folder has one copy of each row, whatever data centers its keyspaces name.
        self.consistency = Consistency.ONE if self.is_local else consistency
        self.patience = patience
        self.pace = pace
        self._prepared: dict[str, PreparedStatement] = {}

    def __str__(self) -> str:
        return f"the {self.name}"

    def query(self, text: str, *parameters: object) -> list[Any]:
        """Reads the schema, or another system table."""
        return self.patiently(lambda: self.session.execute(text, parameters or None).all())

    def prepared(self, text: str) -> PreparedStatement:
        if text not in self._prepared:
            self._prepared[text] = self.patiently(lambda: self.session.prepare(text))
        return self._prepared[text]

    def request(self, values: Sequence[Value] = ()) -> Request:
        return Request(self.backend.client, values, consistency=self.consistency)

    def patiently(self, harmless: Callable[[], _T]) -> _T:
        retries = Retries(self)
        while True:
            try:
                return harmless()
            except TRANSIENT as error:
                retries.pause(error)


class Retries:
    """The pauses between the attempts at one thing."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._attempts = 0
        self._first_failure: float | None = None

    def pause(self, error: Exception) -> None:
        now = time.monotonic()
        if self._first_failure is None:
            self._first_failure = now
        if now - self._first_failure >= self._side.patience:
            raise MigrationError(f"Gave up on {self._side}: {type(error).__name__}: {error}")
        self._side.pace.count_retry()
        self._side.pace.sleep(pause_before(min(self._attempts, 10)))
        self._attempts += 1
