"""What a statement answers."""

from collections.abc import Generator, Sequence
from typing import Final, Literal

from msgspec import Struct

from ringlet.types.base import CqlType


class ColumnSpec(Struct, frozen=True):
    """A result column, a bind variable, or whatever else receives a value."""

    keyspace: str
    table: str
    name: str
    type: CqlType


class ResultColumns:
    """The columns of a result. One object serves every run of a plan, so upper layers cache what they derive in it."""

    __slots__ = ("derived", "specs")

    def __init__(self, specs: Sequence[ColumnSpec]) -> None:
        self.specs = tuple(specs)
        self.derived: dict[object, object] = {}


class Void:
    __slots__ = ()


VOID: Final = Void()


class Rows(Struct, gc=False):
    """Each row is its framed values joined, as on the wire."""

    columns: ResultColumns
    rows: list[bytes]
    paging_state: bytes | None = None


class SetKeyspace(Struct):
    keyspace: str


class SchemaChange(Struct):
    change: Literal["CREATED", "UPDATED", "DROPPED"]
    target: Literal["KEYSPACE", "TABLE", "TYPE"]
    keyspace: str
    name: str = ""


Answer = Void | Rows | SetKeyspace | SchemaChange


class Running:
    """A statement that needs more time. Other requests may run between its steps."""

    __slots__ = ("_steps",)

    def __init__(self, steps: Generator[None, None, Answer]) -> None:
        self._steps = steps

    def step(self) -> Answer | None:
        """Works for about a millisecond. Returns the answer once there is one, or raises the statement's error."""
        try:
            next(self._steps)
        except StopIteration as done:
            answer: Answer = done.value
            return answer
        return None

    def cancel(self) -> None:
        self._steps.close()


Result = Answer | Running


def start(steps: Generator[None, None, Answer]) -> Result:
    """Runs a statement up to its first pause. Most have none."""
    running = Running(steps)
    answer = running.step()
    return running if answer is None else answer


def finish(result: Result) -> Answer:
    """The answer, for a caller with nothing else to do meanwhile."""
    if not isinstance(result, Running):
        return result
    while (answer := result.step()) is None:
        pass
    return answer
