"""The stages of every write, be it one statement, a batch, or a group of them that arrived together.

All the writes are bound, then their rows are read at once, and then each has its conditions checked and its changes
staged. A processor predicts the interpreter's way through these short loops much better than through one long one,
so a write in a group takes about a quarter less time than alone.
"""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import CqlError, InvalidRequest
from ringlet.query.plan import Plan
from ringlet.query.request import Request
from ringlet.query.results import VOID, Answer, Result
from ringlet.query.write.changes import Change
from ringlet.query.write.conditional import Checks, ConditionalWrite
from ringlet.query.write.volume import apply_changes, prefetch, rough_size
from ringlet.settings import KIB

#: A condition that fails shows its row, and all the answers of a group are in memory at once.
_MAX_SHOWN: Final = 256 * KIB


class Write(Plan):
    conditions: ConditionalWrite | None = None

    def changes(self, request: Request) -> list[Change]:
        """Binds the values."""
        raise NotImplementedError

    def checks(self, conditions: ConditionalWrite, request: Request, changes: list[Change] | None) -> Checks:
        """Binds the conditions."""
        raise NotImplementedError

    def check_sizes(self, changes: list[Change]) -> None:
        """The last refusal, unless `changes` has made it."""

    def execute(self, request: Request) -> Result:
        return _run_stages([(self, request)], 0)[0]


class WriteGroup(Plan):
    """Writes that `joins_groups`, in order, as one statement.

    It is refused if any of them is, or if they are too large together. So a refusal means only that each must run
    alone.
    """

    def __init__(self, writes: list[tuple[Write, Request]], size_limit: int) -> None:
        self._writes = writes
        self._size_limit = size_limit
        #: One for each write, once the group has run.
        self.answers: list[Answer] = []

    def execute(self, request: Request) -> Result:
        now = request.now
        for _, own in self._writes:
            own.now = own.now or now
        self.answers = _run_stages(self._writes, self._size_limit)
        return VOID


def _run_stages(writes: Sequence[tuple[Write, Request]], size_limit: int) -> list[Answer]:
    """If the single rows of a group come to less than `size_limit`, none needs measuring by itself."""
    bound: list[tuple[Write, Request, list[Change] | None, Checks | None]] = []
    for write, request in writes:
        if write.conditions is None:
            bound.append((write, request, write.changes(request), None))
        else:
            changes = _early_changes(write, request)
            bound.append((write, request, changes, write.checks(write.conditions, request, changes)))
    are_small = False
    if len(writes) > 1:  # a write of several rows reads them at once by itself
        singles = [changes[0] for _, _, changes, _ in bound if changes is not None and len(changes) == 1]
        are_small = rough_size(singles) <= size_limit
        prefetch(singles)
    answers: list[Answer] = []
    shown = 0
    for write, request, changes, checks in bound:
        conditions = write.conditions
        if conditions is not None and checks is not None and (refusal := conditions.refusal(checks, request)):
            if shown > _MAX_SHOWN:
                raise InvalidRequest("The answers are too large for one group")
            shown += sum(map(len, refusal.rows))
            answers.append(refusal)
            continue
        if are_small and changes is not None and len(changes) == 1:
            changes[0].apply(request.now)
        else:
            changes = write.changes(request) if changes is None else changes
            write.check_sizes(changes)
            apply_changes(changes, request.now)
        answers.append(VOID if conditions is None else conditions.applied)
    return answers


def _early_changes(write: Write, request: Request) -> list[Change] | None:
    """None if they must wait for the conditions to hold: only then may they read, or be refused."""
    try:
        return write.changes(request) if write.joins_groups else None
    except CqlError:
        return None
