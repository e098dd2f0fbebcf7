"""Samples to medians and ratios, and those to Markdown."""

import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from devtools.benchmark.growth import Growth
from devtools.benchmark.measures import Sample
from devtools.benchmark.runner import Results
from devtools.benchmark.servers import DEFAULT_MODE, DURABLE_MODES
from devtools.benchmark.workloads import Figure, Workload

#: The rounds by server.
Rounds = dict[str, list[Sample]]


class Line(NamedTuple):
    """`ratio` is how many times better Ringlet is. The CPU times are microseconds a request (or a row)."""

    name: str
    title: str
    unit: str
    ringlet: float | None
    reference: float | None
    ratio: float | None
    target: float | None
    met: bool | None
    ringlet_cpu: float | None
    reference_cpu: float | None


def _median(rounds: Rounds, server: str, key: str) -> float | None:
    values = [sample[key] for sample in rounds.get(server, ()) if key in sample]
    return statistics.median(values) if values else None


def _line(workload: Workload, figure: Figure, rounds: Rounds, target: float | None, note: str = "") -> Line:
    ours, theirs = (_median(rounds, server, figure.key) for server in ("ringlet", "reference"))
    ratio = met = None
    if ours is not None and theirs is not None and min(ours, theirs) > 0:
        ratio = ours / theirs if figure.more_is_better else theirs / ours
        met = None if target is None else ratio >= target and ours >= figure.floor
    cpu = [_median(rounds, server, "cpu") if figure.key == "rate" else None for server in ("ringlet", "reference")]
    title = workload.title + (f": {figure.label}" if figure.label else "") + (f" ({note})" if note else "")
    return Line(workload.name, title, figure.unit, ours, theirs, ratio, target, met, *cpu)


def lines(workloads: Sequence[Workload], results: Results) -> Iterator[Line]:
    for workload in workloads:
        by_mode = results.samples.get(workload.name)
        for figure in workload.figures if by_mode else ():
            durable = {
                mode: _median(by_mode[mode], "reference", figure.key) for mode in DURABLE_MODES if mode in by_mode
            }
            if not durable:
                # A run that ended early has no figure at equal durability, so it has no verdict.
                yield _line(workload, figure, by_mode[DEFAULT_MODE], None if workload.writes else figure.target)
                continue
            mode = (max if figure.more_is_better else min)(durable, key=durable.get)
            yield _line(workload, figure, by_mode[mode], figure.target, f"{mode} commit log")
            if figure.key == "rate":
                yield _line(workload, figure, by_mode[DEFAULT_MODE], workload.default_target, "default, not synced")


def markdown(workloads: Sequence[Workload], cases: Sequence[Growth], results: Results) -> str:
    compared = [
        [
            line.title,
            _number(line.ringlet, line.unit),
            _number(line.reference, line.unit),
            _times(line.ratio),
            _verdict(line.target, line.met),
            _number(line.ringlet_cpu, "µs"),
            _number(line.reference_cpu, "µs"),
        ]
        for line in lines(workloads, results)
    ]
    grown = []
    for case in cases:
        if case.name in results.growth:
            figure, baseline = results.growth[case.name]
            ratio, numbers = figure / baseline, [_number(figure, case.unit), _number(baseline, case.unit)]
            grown.append([case.title, *numbers, _times(ratio), _verdict(case.limit, ratio <= case.limit)])
    parts = [
        _table(["Workload", "Ringlet", "Cassandra", "Ratio", "Target", "CPU, Ringlet", "CPU, Cassandra"], compared),
        _table(["Growth", "Measured", "Tiny table (or as noted)", "Ratio", "At most"], grown),
        "\n".join(f"- {name} failed: {error}" for name, error in results.failures.items()),
    ]
    return "\n\n".join(filter(None, parts))


def _table(headings: list[str], rows: list[list[str]]) -> str:
    rule = ["---"] + ["--:"] * (len(headings) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, rule, *rows]) if rows else ""


def _number(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    digits = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return digits + unit if unit in ("", "/s") else f"{digits} {unit}"


def _times(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.2f}x"


def _verdict(target: float | None, met: bool | None) -> str:
    return "" if target is None else f"{target:g}x" + {True: ", met", False: ", **missed**", None: ""}[met]
