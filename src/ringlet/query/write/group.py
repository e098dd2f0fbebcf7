"""Many writes that arrive together go through each stage together: binding, reading the rows, merging.

The stages are those of a single write. A processor predicts the interpreter's way through a short loop much better
than through a long one, and the store reads many rows at once, so each write takes about a quarter less time.
"""

from collections.abc import Sequence

from ringlet.query.plan import Plan
from ringlet.query.request import Request
from ringlet.query.results import VOID, Answer, Result
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.plan import WritePlan
from ringlet.query.write.volume import prefetched


class WriteGroup(Plan):
    """Writes that `joins_groups`, in order, as one statement.

    It is refused if any of them is, and may be when none would be, as when a write whose condition fails has a bad
    value. So a refusal means only that each must run alone.
    """

    def __init__(self, writes: Sequence[tuple[WritePlan, Request]], size_limit: int) -> None:
        self._writes = writes
        self._size_limit = size_limit
        #: One for each write, once the group has run.
        self.answers: list[Answer] = []

    def execute(self, request: Request) -> Result:
        writes = self._writes
        for _, own in writes:
            own.now = own.now or request.now
        all_checks = [plan.checks(plan.conditions, own) if plan.conditions else None for plan, own in writes]
        changes = [change for plan, own in writes for change in plan.changes(own)]
        check_mutation_sizes(changes, self._size_limit)
        for (plan, own), checks, change in zip(writes, all_checks, prefetched(changes), strict=True):
            if plan.conditions and checks and (refusal := plan.conditions.refusal(checks, own.now)):
                self.answers.append(refusal)
            else:
                change.apply(own.now)
                self.answers.append(plan.done)
        return VOID
