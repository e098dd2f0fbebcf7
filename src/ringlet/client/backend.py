"""What a session needs from a target."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ringlet.client.rows import split_framed
from ringlet.client.statements import BatchType, PreparedStatement
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer
from ringlet.types.base import Value

if TYPE_CHECKING:
    from uuid import UUID


class FramedValues(Sequence[Value]):
    """Values that are still framed and joined, as in a row. A batch takes them to a server without splitting them."""

    __slots__ = ("framed", "size")

    def __init__(self, size: int, framed: bytes) -> None:
        self.size = size
        self.framed = framed

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Value]:
        return iter(split_framed(self.framed, self.size)[0])

    def __getitem__(self, index: Any) -> Any:
        return split_framed(self.framed, self.size)[0][index]


class Batch(Struct):
    kind: BatchType
    #: Each entry is text or a prepared statement's handle, with its values.
    entries: list[tuple[Any, Sequence[Value]]]


#: A statement's text, a `Batch`, or a prepared statement's handle.
Work = Any
#: Receives the outcome of submitted work, on a thread of the backend. It must not raise.
Done = Callable[[Answer | Exception], None]


class Backend:
    """Thread-safe. Options and values travel in a `Request`, where warnings are left."""

    #: The current keyspace and role.
    client: ClientState
    #: Prepared statements are good wherever this is the same object.
    database: object
    #: The target, for people to read.
    description: str
    protocol_version: int = 5

    def run(self, work: Work, request: Request, idempotent: bool) -> Answer:
        return wait_for(lambda done: self.submit(work, request, idempotent, done))

    def submit(self, work: Work, request: Request, idempotent: bool, done: Done) -> None:
        raise NotImplementedError

    def run_uncommitted(self, work: Work, request: Request) -> Answer:
        """As `run`, but a write may be lost until `commit`: show nobody the outcome before then."""
        return self.run(work, request, False)

    def run_together(self, writes: Sequence[tuple[Work, Request]]) -> bool:
        """As `run_uncommitted` for each of some prepared writes, or False with none of them run."""
        return False

    def run_traced(self, text: str, request: Request) -> "tuple[Answer, UUID]":
        """As `run`, and also gives the id of the statement's trace in system_traces."""
        raise NotImplementedError

    def answers(self, address: str, port: int) -> bool:
        """Whether a node of the target accepts a connection now."""
        return True

    def commit(self) -> None:
        """Makes what `run_uncommitted` wrote durable."""

    def interrupt(self) -> None:
        """For a SIGINT handler: raises KeyboardInterrupt in the running statement, at a point where that is safe."""
        raise KeyboardInterrupt

    def nodes(self) -> dict[str, str]:
        """The data center of each node, by a name that no other node has. A local target has none."""
        return {}

    def prepare(self, text: str) -> PreparedStatement:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


def wait_for(start: Callable[[Done], None]) -> Answer:
    outcomes: list[Answer | Exception] = []
    pending = threading.Lock()
    pending.acquire()

    def done(outcome: Answer | Exception) -> None:
        outcomes.append(outcome)
        pending.release()

    start(done)
    # On Windows, Ctrl-C does not interrupt a wait that has no timeout.
    while not pending.acquire(timeout=0.2):
        pass
    outcome = outcomes.pop()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
