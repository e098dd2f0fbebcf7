"""Cuts a case down to the few statements that still show a difference."""

from collections.abc import Callable
from dataclasses import replace

from devtools.differential.compare import Difference, compare
from devtools.differential.sides import Side, is_read
from devtools.scripts.script import Script, Step

Trial = Callable[[list[Step]], bool]


def shrink(case: Script, difference: Difference, oracle: Side, subject: Side, trials: int) -> list[Step]:
    """Steps whose last shows a difference of the same kind. Each trial costs the reference a keyspace."""
    *history, last = case.steps[: difference.index + 1]

    def still_differs(steps: list[Step]) -> bool:
        nonlocal trials
        trials -= 1
        if trials < 0:
            return False
        found = compare(_script(case, [*steps, last]), oracle, subject).differences
        return any(each.index == len(steps) and each.kind == difference.kind for each in found)

    schema = [step for step in history if step.text.startswith(("CREATE", "ALTER"))]
    if still_differs(schema):
        return _script(case, [*schema, last]).steps
    effective = [step for step in history if not is_read(step) or {"clock", "pause"} & step.directives.keys()]
    if still_differs(effective):
        history = effective
    return _script(case, [*_minimized(history, still_differs), last]).steps


def _minimized(steps: list[Step], still_differs: Trial) -> list[Step]:
    """Drops runs of steps, halving their length, but keeps the types and the table."""
    fixed = 1 + next((index for index, step in enumerate(steps) if step.text.startswith("CREATE TABLE")), len(steps))
    length = len(steps) - fixed
    while length > 1:
        length, start = (length + 1) // 2, fixed
        while start < len(steps):
            candidate = steps[:start] + steps[start + length :]
            if still_differs(candidate):
                steps = candidate
            else:
                start += length
    return steps


def _script(case: Script, steps: list[Step]) -> Script:
    return Script(case.name, [replace(step, lead=step.directive_lines()) for step in steps])
