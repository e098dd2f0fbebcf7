"""A run as Markdown, in sections. A ratio that is short of its target is bold."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from devtools.benchmark.growth import Growth
from devtools.benchmark.ratios import Comparison, Line, lines
from devtools.benchmark.results import Results, median
from devtools.benchmark.servers import BUILDS, DURABLE_MODES, REFERENCE
from devtools.benchmark.workloads import Workload

#: Cells by heading.
Row = dict[str, str]


def markdown(workloads: Sequence[Workload], cases: Sequence[Growth], results: Results) -> str:
    found = lines(workloads, results)
    parts = []
    for heading, section in _grouped(found, lambda line: line.workload.section or line.workload.group).items():
        in_matrix = section[0].workload.group == "variations" and any(line.fair.ratios for line in section)
        parts += [
            f"## {heading[0].upper()}{heading[1:]}",
            _matrix(section) if in_matrix else _table(map(_row, section)),
        ]
    if grown := [_growth_row(case, *results.growth[case.name]) for case in cases if case.name in results.growth]:
        parts += ["## Growth", _table(grown)]
    return "\n\n".join([*parts, "\n".join(f"- {note}" for note in _notes(found, results))])


def _grouped(found: Iterable[Line], key) -> dict[str, list[Line]]:
    groups: dict[str, list[Line]] = {}
    for line in found:
        groups.setdefault(key(line), []).append(line)
    return groups


def _row(line: Line) -> Row:
    def value(server: str) -> str:
        return _number(median(line.rounds, server, line.figure.key), line.figure.unit)

    servers = [*(build for build in BUILDS if build in line.rounds), line.fair.reference]
    cpu = [median(line.rounds, server, "cpu") for server in servers if line.figure.key == "rate"]
    cpu_text = " / ".join(_number(each, "") for each in cpu if each is not None)
    return {
        "Workload": line.title,
        **{build.capitalize(): value(build) for build in BUILDS},
        "Cassandra": value(line.fair.reference),
        "Ratio": _ratios(line.fair),
        "Target": f"{line.fair.target:g}x",
        "Its default": value(REFERENCE) if line.default else "",
        "Ratio to that": _ratios(line.default) if line.default else "",
        "Server CPU, µs": cpu_text,
    }


def _matrix(section: list[Line]) -> str:
    def cell(line: Line) -> str:
        return _ratios(line.fair) + (f" ({_ratios(line.default)})" if line.default else "")

    rows = [
        {"Variation": variation} | {line.title.removesuffix(f", {variation}"): cell(line) for line in varied}
        for variation, varied in _grouped(section, lambda line: line.workload.variation).items()
    ]
    brackets = "In brackets is the ratio to Cassandra's default, for which it is 1x."
    target = section[0].fair.target
    return f"The target is {target:g}x. {brackets}\n\n{_table(rows)}"


def _growth_row(case: Growth, figure: float, baseline: float) -> Row:
    return {
        "Case": case.title,
        "Measured": _number(figure, case.unit),
        "Tiny table (or as noted)": _number(baseline, case.unit),
        "Ratio": _bold(f"{figure / baseline:.2f}x", figure / baseline > case.limit),
        "At most": f"{case.limit:g}x",
    }


def _notes(found: list[Line], results: Results) -> Iterable[str]:
    yield "Run with " + ", ".join(f"{name}: {value}" for name, value in results.setting.items()) + "."
    if any(len(line.fair.ratios) > 1 for line in found):
        yield "Of two ratios, the first is plain Python's and the second the compiled build's."
    modes = Counter(line.fair.reference for line in found if line.fair.reference in DURABLE_MODES)
    if modes:
        usual = modes.most_common(1)[0][0]
        others = [line for line in found if line.fair.reference in modes and line.fair.reference != usual]
        exceptions = "; ".join(line.title[0].lower() + line.title[1:] for line in others)
        yield f"Cassandra's faster synced commit log is `{usual}`" + (f", except for: {exceptions}." if others else ".")
    for name, servers in results.cold.items():
        yield f"`{name}` was timed before these were warm: {', '.join(servers)}."
    for name, error in results.failures.items():
        yield f"{name} failed: {error}"


def _table(rows: Iterable[Row]) -> str:
    """Leaves out the columns that are empty."""
    rows = list(rows)
    every_heading = dict.fromkeys(heading for row in rows for heading in row)
    headings = [heading for heading in every_heading if any(row.get(heading) for row in rows)]
    head, *body = (
        f"| {' | '.join(cells)} |" for cells in [headings, *([row.get(each, "") for each in headings] for row in rows)]
    )
    return "\n".join([head, "|---" + "|--:" * (len(headings) - 1) + "|", *body])


def _number(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    digits = f"{value:,.0f}" if abs(value) >= 10 else f"{value:.2g}"
    return digits + unit if unit in ("", "/s") else f"{digits} {unit}"


def times(ratio: float) -> str:
    """Rounded down, so that a miss never reads as its target."""
    decimals = 0 if ratio >= 10 else 1 if ratio >= 1 else 2
    return f"{math.floor(round(ratio * 10**decimals, 6)) / 10**decimals:.{decimals}f}x"


def _ratios(comparison: Comparison) -> str:
    return " / ".join(_bold(times(ratio.times), ratio.missed) for ratio in comparison.ratios.values())


def _bold(text: str, bold: bool) -> str:
    return f"**{text}**" if bold else text
