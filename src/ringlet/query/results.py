"""What a statement answers."""

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar

from msgspec import Struct

from ringlet.types.base import CqlType

if TYPE_CHECKING:
    from concurrent.futures import Future

_T = TypeVar("_T")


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

    __slots__ = ("_steps", "waits_for")

    def __init__(self, steps: Generator[None, None, Answer], waits_for: "Future[Any] | None" = None) -> None:
        self._steps = steps
        #: Work on another thread. Until it is done, a step only waits.
        self.waits_for = waits_for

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
        if self.waits_for is not None:
            self.waits_for.cancel()


Result = Answer | Running


class Pause(Exception):
    """Raised by a step, for an injected delay: the next step is due after `seconds`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class HangUp(Exception):
    """Raised by a step, for an injected fault: the client is to lose its connection and get no answer."""


def start(steps: Generator[None, None, Answer]) -> Result:
    """Runs a statement up to its first pause. Most have none."""
    running = Running(steps)
    answer = running.step()
    return running if answer is None else answer


def after(future: "Future[_T]", conclude: Callable[[_T], Answer]) -> Running:
    """A statement that ends on the engine's thread, with what another thread has worked out."""
    from concurrent.futures import wait

    def steps() -> Generator[None, None, Answer]:
        while wait([future], timeout=0.001).not_done:
            yield
        return conclude(future.result())

    return Running(steps(), future)


def finish(result: Result) -> Answer:
    """The answer, for a caller with nothing else to do meanwhile."""
    if not isinstance(result, Running):
        return result
    while (answer := result.step()) is None:
        pass
    return answer
