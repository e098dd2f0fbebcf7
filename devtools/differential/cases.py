"""Puts generated statements together into a case."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from devtools.differential.listed import Catalog
from devtools.differential.model import Dice
from devtools.differential.nearest import Nearest
from devtools.differential.reads import Reads
from devtools.differential.schemas import Schemas
from devtools.differential.values import Values
from devtools.differential.writes import Writes
from devtools.scripts.script import Script, Step

DEFAULT_FEATURES = frozenset(
    {"alters", "batches", "bound", "compact", "conditions", "counters", "invalid", "json", "large", "paging"}
    | {"ann", "indexes", "sai"}
)
SETTINGS = {"views": "materialized_views_enabled=true", "sasi": "sasi_indexes_enabled=true"}
FEATURES = DEFAULT_FEATURES.union(SETTINGS, {"always-indexed"})
# ⟦1, 2⟧ is the list of an IN: (1, 2) in CQL, and [1, 2] as a bound value. ⟪(1, 2)⟫ is never bound empty.
BINDABLE = re.compile("«([^»]*)»|⟦([^⟧]*)⟧|⟪([^⟫]*)⟫")
DELETION_BOUND = re.compile(r"\bc\d+r* [<>]=? (null|\?|:b)")
KEYWORD = re.compile(r"\b[A-Z]{2,}\b ?")


def generate(seed: int, number: int, size: int, features: frozenset[str] = DEFAULT_FEATURES) -> Script:
    dice = Dice(f"{seed}/{number}", features)
    case = Nearest(dice) if "ann" in features and number % 16 == 15 else _Case(dice, size)
    steps = list(islice(case.steps(), size))
    if settings := [setting for feature, setting in SETTINGS.items() if feature in features]:
        steps[0].directives["set"] = settings
    return Script(f"seed {seed}, case {number}", steps)


def _may_delete_up_to_null(step: Step) -> bool:
    """Cassandra fails to store such a deletion, but only after it has taken the rows out of the views.

    In a batch it stores the other partitions, and under a condition it leaves a Paxos round that can never finish.
    """
    bounds = DELETION_BOUND.findall(step.text) if "DELETE" in step.text else []
    return "null" in bounds or (bool(bounds) and "null" in (step.directive("bind") or "").split(", "))


class _Case:
    def __init__(self, dice: Dice, size: int) -> None:
        self.dice = dice
        self.size = size
        values = Values(dice)
        self.schemas = Schemas(dice, values)
        stamped = not dice.feature("conditions", 0.3)
        self.table = self.schemas.table(stamped=stamped)
        stamped &= not self.table.counter
        # Storage is swept only in cases that lack either ties or expiry: see `sides`.
        self.ages = not stamped or dice.chance(0.7)
        # Once cells expire, nothing can judge the answer to a LIKE: see `listed`.
        self.ages &= not self.table.searchable or dice.chance(0.4)
        self.writes = Writes(dice, values, self.table, stamped=stamped)
        self.reads = Reads(dice, values, self.table, stamped=stamped)
        self.count = 0
        self.catalog = Catalog()

    def steps(self) -> Iterator[Step]:
        while True:
            for step in self._round():
                self.count += 1
                self.catalog.follow(step)
                yield step

    def _round(self) -> Iterator[Step]:
        dice = self.dice
        yield from (Step(f"{text};") for text in self.schemas.take())
        self.writes.deleting_counters = self.table.counter and self.count > 0.85 * self.size
        if self.table.wide and not self.writes.deleting_counters and dice.chance(0.3):
            yield self._write(self.writes.fill)
        for _ in range(dice.randint(5, 20)):
            yield from self._lookalikes(self._write)
        # The whole table comes first, so that a write that went wrong is not blamed on some intricate query.
        for table in (self.table, *self.table.views):
            moves = table is self.table and self.ages and dice.chance(0.4)
            yield Step(f"SELECT * FROM {table.name};", {"clock": [f"+{dice.choice([1, 5, 15, 20])}"]} if moves else {})
        for _ in range(dice.randint(10, 30)):
            yield from self._lookalikes(self._read)
        if dice.feature("paging", 0.3):
            yield from self._writes_between_pages()
        if dice.feature("alters", 0.08):
            self.schemas.alter(self.table, self.writes.newest if self.writes.stamped else None)
        if dice.feature("alters") and dice.feature("invalid", 0.1):
            self.schemas.near_miss(self.table)
        if dice.chance(0.05):
            yield Step("DESCRIBE TABLE t;")

    def _lookalikes(self, make: Callable[[], Step]) -> Iterator[Step]:
        """Now and then a step comes again with other literals, for which Ringlet reuses the plan."""
        if self.dice.chance(0.08):
            state = self.dice.getstate()
            for _ in range(2):
                yield make()
                self.dice.setstate(state)
        yield make()

    def _write(self, statement: Callable[[], str] | None = None) -> Step:
        step = self._step(statement or self.writes.statement)
        while (self.table.views or "BATCH" in step.text) and _may_delete_up_to_null(step):
            step = self._step(self.writes.statement)
        if self.writes.stamped:
            step.directives["timestamp"] = [str(self.writes.timestamp())]
        return step

    def _read(self) -> Step:
        step = self._query()
        if self.dice.feature("paging", 0.3) and self._pages_evenly(step):
            paged = Step(step.text, step.directives | {"page": self._page_size([1, 2, 2, 3, 4, 5, 8, 5000])})
            return step if self.catalog.has_no_judge(paged) else paged
        return step

    def _query(self) -> Step:
        while self.catalog.has_no_judge(step := self._step(self.reads.statement)):
            pass
        return step

    def _pages_evenly(self, step: Step) -> bool:
        """Cassandra miscounts groups that are whole partitions of one row, and the static rows of a futile read."""
        has_empty_in = "IN ()" in step.text or ("IN " in step.text and "[]" in (step.directive("bind") or ""))
        if has_empty_in and any(column.static for column in self.table.others):
            return False
        return "GROUP BY" not in step.text or bool(self.table.clustering and "DISTINCT" not in step.text)

    def _page_size(self, sizes: list[int]) -> list[str]:
        return [str(self.dice.choice([200, 511, 512, 513] if self.table.wide else sizes))]

    def _writes_between_pages(self) -> Iterator[Step]:
        query = self._query()
        paged = Step(query.text, query.directives | {"page": ["1"]})
        if not self._pages_evenly(query) or self.catalog.has_no_judge(paged):
            return
        for _ in range(self.dice.randint(1, 3)):
            yield Step(query.text, query.directives | {"page": self._page_size([1, 2, 3]), "pause": [""]})
            yield self._write()
        yield Step(query.text, query.directives | {"page": self._page_size([3])})

    def _step(self, statement: Callable[[], str]) -> Step:
        dice = self.dice
        dice.careless = dice.feature("invalid", 0.15)
        bound, values = dice.feature("bound", 0.3), []

        def settle(match: re.Match) -> str:
            single, listed, row = match.groups()
            if not bound or dice.chance(0.25):
                return single or row or f"({listed})"
            odd = dice.chance(0.04) or dice.slip()
            values.append(self._odd_value(may_be_empty=not row) if odd else single or row or f"[{listed}]")
            return f":b{len(values)}" if dice.chance(0.05) else "?"

        text = BINDABLE.sub(settle, statement())
        if dice.slip(0.05):
            keyword = dice.choice(list(KEYWORD.finditer(text))[1:])
            if keyword[0].strip() not in ("APPLY", "BATCH"):  # which end a batch in a script file
                text = text[: keyword.start()] + keyword[0] * dice.choice([0, 2]) + text[keyword.end() :]
        dice.careless = False
        return Step(f"{text};", {"bind": [", ".join(values)]} if values else {})

    def _odd_value(self, *, may_be_empty: bool) -> str:
        values = ["null", "unset", "unset", "empty", *["raw(0x01)", "raw(0x80ff01)"] * self.dice.careless]
        # Cassandra takes an empty tuple after = or IN for no restriction at all, which Ringlet refuses on purpose.
        return self.dice.choice([value for value in values if may_be_empty or value != "empty"])
