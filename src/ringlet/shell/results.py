"""Rows as a table, one column to a line (EXPAND), JSON Lines or CSV. Each printer yields text a page at a time."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

import msgspec

from ringlet.client.rows import make_decoder
from ringlet.query.results import Rows
from ringlet.shell.formatting import escape_text, exact_text, formatter_for, json_text

Printer = Callable[[Iterable[Rows]], Iterator[str]]


def width(text: str) -> int:
    """How many columns of a terminal the text fills."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(int(wcswidth(text)), 0)


def _left(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def _right(text: str, columns: int) -> str:
    return " " * (columns - width(text)) + text


def _shown(page: Rows) -> tuple[list[str], list[list[str]]]:
    specs = page.columns.specs
    decode = make_decoder([formatter_for(spec.type) for spec in specs])
    rows = [["null" if cell is None else cell for cell in decode(row)] for row in page.rows]
    return [escape_text(spec.name) for spec in specs], rows


def _header(names: Sequence[str], widths: Sequence[int]) -> str:
    titles = " | ".join(map(_left, names, widths)).rstrip()
    return f"\n {titles}\n-{'-+-'.join('-' * columns for columns in widths)}-\n"


def _no_rows(names: Sequence[str]) -> str:
    return _header(names, [width(name) for name in names]) + "\n"


def table(pages: Iterable[Rows], *, repeat_header: bool = False) -> Iterator[str]:
    """Each page has its own column widths, so that only one is ever in memory."""
    started = False
    names: list[str] = []
    for page in pages:
        names, rows = _shown(page)
        if not rows:
            continue
        widths = [max(map(width, column)) for column in zip(names, *rows, strict=True)]
        header = "" if started and not repeat_header else _header(names, widths)
        yield header + "".join(f" {' | '.join(map(_right, row, widths))}\n" for row in rows)
        started = True
    if not started:
        yield _no_rows(names)


def expanded(pages: Iterable[Rows]) -> Iterator[str]:
    number = 0
    names: list[str] = []
    for page in pages:
        names, rows = _shown(page)
        name_width = max(map(width, names))
        value_width = max((width(cell) for row in rows for cell in row), default=0)
        for row in rows:
            number += 1
            lines = "".join(f" {_left(name, name_width)} | {cell}\n" for name, cell in zip(names, row, strict=True))
            yield f"\n@ Row {number}\n-{'-' * name_width}-+-{'-' * value_width}-\n{lines}"
    yield "\n" if number else _no_rows(names)


def json_lines(pages: Iterable[Rows]) -> Iterator[str]:
    """One object to a line, with values as SELECT JSON writes them."""
    for page in pages:
        specs = page.columns.specs
        keys = [msgspec.json.encode(spec.name).decode() for spec in specs]
        decode = make_decoder([json_text(spec.type) for spec in specs])
        objects = (
            ", ".join(f"{key}: {value or 'null'}" for key, value in zip(keys, decode(row), strict=True))
            for row in page.rows
        )
        yield "".join(f"{{{members}}}\n" for members in objects)


def comma_separated(pages: Iterable[Rows]) -> Iterator[str]:
    import csv

    for number, page in enumerate(pages):
        specs = page.columns.specs
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        if number == 0:
            writer.writerow(spec.name for spec in specs)
        writer.writerows(map(make_decoder([exact_text(spec.type) for spec in specs]), page.rows))
        yield text.getvalue()


FORMATS: Final[dict[str, Printer]] = {"table": table, "json": json_lines, "csv": comma_separated}
