"""The ratios as bars from 1x on a logarithmic axis, in SVG. It has its own background, so it suits any page."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from devtools.benchmark.ratios import Comparison, Line
from devtools.benchmark.report import times

#: The tables have the variations and the confirmations.
GROUPS = ("core", "full", "indexes")
WIDTH, LEFT, RIGHT, TOP, ROW = 780, 310, 670, 62, 17
LEAST, MOST = 0.25, 50
TICKS = (0.25, 0.5, 1, 2, 5, 10, 25, 50)
INK, GRID, MET, MISSED = "#1f2328", "#d8dee4", "#2f7ebc", "#e0801f"


def _x(ratio: float) -> float:
    share = math.log(min(max(ratio, LEAST), MOST) / LEAST, MOST / LEAST)
    return round(LEFT + (RIGHT - LEFT) * share, 1)


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{colour}"/>'


def _rows(lines: Sequence[Line]) -> Iterator[tuple[str, Comparison]]:
    for line in lines:
        if line.workload.group in GROUPS and not line.workload.variation and line.fair.ratios:
            yield line.title, line.fair
            if line.default and line.default.target:
                yield "… against Cassandra's unsynced default", line.default


def _bars(top: float, title: str, comparison: Comparison) -> Iterator[str]:
    ratios = comparison.ratios.values()
    height = 12 / len(ratios)
    yield _text(LEFT - 10, top + 12, title, "end")
    for index, ratio in enumerate(ratios):
        left, right = sorted([_x(1), _x(ratio.times)])
        yield _box(left, top + 2 + index * height, max(right - left, 1), height - 1, MISSED if ratio.missed else MET)
    yield _box(_x(comparison.target) - 1, top, 2, ROW - 2, INK)
    yield _text(WIDTH - 14, top + 12, " / ".join(times(ratio.times) for ratio in ratios), "end")


def svg(lines: Sequence[Line]) -> str:
    rows = list(_rows(lines))
    height = TOP + ROW * len(rows) + 12
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>']
    two_builds = any(len(comparison.ratios) > 1 for _, comparison in rows)
    parts += [_text(14, 24, "Times better than Cassandra" + (": plain Python above, compiled below" * two_builds))]
    for x, width, colour, meaning in ((530, 12, MET, "met"), (600, 12, MISSED, "missed"), (695, 2, INK, "target")):
        parts += [_box(x - width, 14, width, 12, colour), _text(x + 6, 24, meaning)]
    for tick in TICKS:
        parts += [_box(_x(tick) - 0.5, TOP - 4, 1, ROW * len(rows) + 4, GRID)]
        parts += [_text(_x(tick), TOP - 10, f"{tick:g}x", "middle")]
    for index, (title, comparison) in enumerate(rows):
        parts += _bars(TOP + ROW * index, title, comparison)
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12" fill="{INK}">'
    return "\n".join([head, *parts, "</svg>\n"])
