"""Twins of a case. Each puts the same questions to the reference in a way that avoids one family of its faults."""

import re
from collections.abc import Collection, Iterator

from devtools.differential.listed import INDEX, Catalog
from devtools.scripts.script import Script, Step

#: Steps, each with its place in the case if it has one.
Twin = Iterator[tuple[int | None, Step]]


def _needed(case: Script, refused: Collection[int], asked: Collection[str]) -> Iterator[tuple[int, Step]]:
    """Leaves out other queries, and the changes of schema that were `refused`, as some are only because of an index."""
    last = max(place for place, step in enumerate(case.steps) if step.text in asked)
    for place, step in enumerate(case.steps[: last + 1]):
        is_idle = step.text.startswith("SELECT") and "clock" not in step.directives
        if step.text in asked or not (is_idle or place in refused):
            yield place, step


def without_indexes(case: Script, refused: Collection[int], asked: Collection[str]) -> Twin:
    for place, step in _needed(case, refused, asked):
        if step.text in asked:
            text = step.text.removesuffix(";").removesuffix(" ALLOW FILTERING")
            yield place, Step(f"{text} ALLOW FILTERING;", step.directives)
        elif not INDEX.match(step.text):
            yield place, step


def with_new_indexes(case: Script, refused: Collection[int], asked: Collection[str]) -> Twin:
    """Builds the secondary indexes again before a query, if anything has been written since."""
    creations, are_new = {}, False
    for place, step in _needed(case, refused, asked):
        if (index := INDEX.match(step.text)) and "USING" not in index[2]:
            name = f"secondary{place}"
            step = creations[name] = Step(re.sub(" ON ", f" {name} ON ", step.text, count=1))
        if step.text in asked and not are_new:
            for name, creation in creations.items():
                yield from ((None, Step(f"DROP INDEX {name};")), (None, creation))
        are_new = step.text in asked
        yield place, step


def with_narrow_bounds(case: Script, refused: Collection[int], asked: Collection[str]) -> Twin:
    """A zero-length tuple bounds nothing, however many columns it is for. Here it is for one."""
    catalog = Catalog()
    for place, step in _needed(case, refused, asked):
        catalog.follow(step)
        text = step.text
        for bound in reversed(catalog.misleading_bounds(step)):
            text = text[: bound.start("rest")] + text[bound.end("rest") :]
        yield place, Step(text, step.directives)
