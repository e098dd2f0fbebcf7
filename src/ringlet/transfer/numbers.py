"""Numbers as people write them: `1,234.5`, `1.234,5`, `1 234,5`."""

import functools
import re
from collections.abc import Iterable
from typing import Final

from ringlet.transfer.errors import BadValue

_MARKS: Final = ".,"
_GROUPING: Final = _MARKS + " '\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}\N{RIGHT SINGLE QUOTATION MARK}"


@functools.cache
def _pattern(mark: str, grouping: str) -> re.Pattern[str]:
    between = re.escape((grouping or _GROUPING).replace(mark, ""))
    grouped = rf"[1-9][0-9]{{0,2}}(?P<between>[{between}])[0-9]{{3}}(?:(?P=between)[0-9]{{3}})*"
    fraction = rf"(?:{re.escape(mark)}(?P<fraction>[0-9]*))?"
    return re.compile(rf"(?P<sign>[+-]?)(?P<whole>{grouped}|[0-9]*){fraction}(?P<exponent>(?:[eE][+-]?[0-9]+)?)")


def _readings(text: str, marks: str, grouping: str = "") -> dict[str, str]:
    """The number in CQL's spelling, under each decimal mark that makes it one."""
    found = {}
    for mark in marks:
        if match := _pattern(mark, grouping).fullmatch(text):
            whole = match["whole"].replace(match["between"] or "", "")
            fraction = f".{match['fraction']}" if match["fraction"] else ""
            if whole or fraction:
                found[mark] = match["sign"] + whole + fraction + match["exponent"]
    return found


def marks_shown(texts: Iterable[str]) -> set[str]:
    """The decimal marks of those numbers that can be read in only one way."""
    readings = (_readings(text.strip(), _MARKS) for text in texts if not text.isdigit())
    return {mark for found in readings if len(found) == 1 for mark in found}


def standard_number(text: str, mark: str | None, grouping: str) -> str:
    """CQL's spelling, or else the text as it is. `mark` is the decimal mark, if it is known."""
    text = text.replace("\N{MINUS SIGN}", "-")
    found = set(_readings(text, mark or _MARKS, grouping).values())
    if len(found) > 1:
        raise BadValue(f"'{text}' could be {' or '.join(sorted(found))}; say which with DECIMALSEP")
    return found.pop() if found else text


def styled_number(text: str, mark: str, grouping: str) -> str:
    """A number in CQL's spelling, with other separators."""
    match = re.fullmatch(r"(-?)([0-9]+)(.*)", text)
    if match is None:
        return text
    sign, whole, rest = match.groups()
    first = len(whole) % 3 or 3
    groups = [whole[:first], *[whole[start : start + 3] for start in range(first, len(whole), 3)]]
    return sign + grouping.join(groups) + rest.replace(".", mark)
