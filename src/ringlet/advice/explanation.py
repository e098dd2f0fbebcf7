"""EXPLAIN: how a statement would run, or why it would not and what would."""

import textwrap
from typing import Final

from msgspec import Struct

from ringlet.advice.access import Access, accesses_of, filters_nothing
from ringlet.advice.fixes import Fix, fixes_for
from ringlet.advice.refusals import Refusal, refusal_of
from ringlet.advice.text import excerpt, joined, printable, shortened
from ringlet.advice.traps import Trap, traps_of
from ringlet.advice.workbench import workbench_for
from ringlet.client.parameters import statement_text
from ringlet.client.session import Session
from ringlet.syntax.lexer import position

_WIDTH: Final = 100


class Explanation(Struct):
    """`str()` of it is what the shell prints. Offsets are into `statement`."""

    statement: str
    refusal: Refusal | None = None
    #: One for a SELECT or a write, and one for each statement of a batch.
    accesses: list[Access] = []
    warnings: list[Trap] = []
    fixes: list[Fix] = []
    notes: list[str] = []

    def __str__(self) -> str:
        blocks = [access.lines() for access in self.accesses]
        if self.refusal is not None:
            blocks.append(self._refusal_lines(self.refusal))
        elif not blocks:
            blocks.append(["Accepted. Only SELECT, INSERT, UPDATE, DELETE and batches have a plan to show."])
        blocks += [_wrapped(f"Warning [{trap.name}]: {trap.message}") for trap in self.warnings]
        for number, fix in enumerate(self.fixes, 1):
            code = "\n".join([*fix.schema, fix.statement]).replace("\t", "    ").split("\n")
            blocks.append([*_wrapped(f"Fix {number}. {fix.summary}"), "", *(f"    {line}" for line in code)])
        blocks += map(_wrapped, self.notes)
        return "\n\n".join(map(joined, blocks))

    def _refusal_lines(self, refusal: Refusal) -> list[str]:
        lines = _wrapped(f"Refused [{refusal.rule}]: {refusal.reason or refusal.message}")
        if refusal.end:
            line, column = position(self.statement, refusal.start)
            lines += ["", *excerpt(self.statement.split("\n")[line - 1], column, refusal.end - refusal.start)]
        return [*lines, *_wrapped(f"Cassandra says: {refusal.message}")] if refusal.reason else lines


def explain(session: Session, statement: str) -> Explanation:
    """Explains a statement, which may hold bind markers, without running it."""
    statement = statement_text(statement)
    bench = workbench_for(session, statement)
    trial = bench.attempt(statement)
    explanation = Explanation(statement, refusal_of(trial, bench), notes=bench.caveats)
    if trial.error is None:
        explanation.accesses = accesses_of(trial)
        # A read's traps are all in its plan.
        explanation.warnings = [trap for trap in traps_of(trial, bench) if trap.name not in ("filtering", "full-scan")]
    if trial.error is not None or (trial.select is not None and not filters_nothing(trial.select)):
        explanation.fixes = fixes_for(trial, bench)
    return explanation


def hint(session: Session, statement: str) -> str | None:
    """One line on a refused statement, if there is more to say than Cassandra does."""
    bench = workbench_for(session, statement)
    trial = bench.attempt(statement)
    refusal = refusal_of(trial, bench)
    if refusal is None:
        return None
    text = shortened(refusal.reason, 300) + (" EXPLAIN shows a fix." if fixes_for(trial, bench) else "")
    return printable(f"Hint: {text.strip()}") if text else None


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(printable(shortened(text, 2000)), _WIDTH, break_on_hyphens=False)
