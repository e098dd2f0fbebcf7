"""Samples to medians, ratios and verdicts."""

from collections.abc import Sequence
from typing import NamedTuple

from devtools.benchmark.results import Results, Rounds, median
from devtools.benchmark.servers import BUILDS, DURABLE_MODES, REFERENCE
from devtools.benchmark.workloads import Figure, Workload


class Ratio(NamedTuple):
    """How many times better a build of Ringlet is."""

    times: float
    missed: bool


class Comparison(NamedTuple):
    """Against one of the references."""

    reference: str
    target: float | None
    #: By build.
    ratios: dict[str, Ratio]


class Line(NamedTuple):
    workload: Workload
    figure: Figure
    rounds: Rounds
    #: For a write, at equal durability.
    fair: Comparison
    #: For a write, against the default commit log.
    default: Comparison | None

    @property
    def title(self) -> str:
        title = self.workload.title + (f": {self.figure.label}" if self.figure.label else "")
        return title if title.startswith(("migrate", "connect")) else title[0].upper() + title[1:]


def _compare(figure: Figure, rounds: Rounds, reference: str, target: float | None) -> Comparison:
    theirs, ratios = median(rounds, reference, figure.key), {}
    for build in BUILDS:
        ours = median(rounds, build, figure.key)
        if ours is not None and theirs is not None and min(ours, theirs) > 0:
            times = ours / theirs if figure.more_is_better else theirs / ours
            ratios[build] = Ratio(times, target is not None and (times < target or ours < figure.floor))
    return Comparison(reference, target, ratios)


def _line(workload: Workload, figure: Figure, rounds: Rounds) -> Line:
    # Memory is that of the mode with the better rate, not the better of the two memories.
    judged = figure if figure.key != "memory" else workload.figures[0]
    durable = {mode: median(rounds, mode, judged.key) for mode in DURABLE_MODES if mode in rounds}
    reference = (max if judged.more_is_better else min)(durable, key=durable.get, default=REFERENCE)
    fair = _compare(figure, rounds, reference, figure.target)
    has_default = durable and figure.key != "memory"
    default = _compare(figure, rounds, REFERENCE, workload.default_target) if has_default else None
    return Line(workload, figure, rounds, fair, default)


def lines(workloads: Sequence[Workload], results: Results) -> list[Line]:
    measured = [workload for workload in workloads if workload.name in results.samples]
    return [_line(each, figure, results.samples[each.name]) for each in measured for figure in each.figures]
