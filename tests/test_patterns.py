"""Regular expressions must mean the same on every Python that Ringlet supports."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src"


def plain_groups_repeated_possessively(text):
    for repeat in re.finditer(r"(?<!\\)\)[*+?]\+", text):
        depth = 0
        for bracket in reversed(list(re.finditer(r"(?<!\\)[()]", text[: repeat.start() + 1]))):
            depth += 1 if bracket[0] == ")" else -1
            if depth == 0:
                if not text.startswith("(?>", bracket.start()):
                    yield text[bracket.start() : repeat.end()]
                break


@pytest.mark.parametrize(("text", "found"), [(r"x(?:a(?>b)\)c)*+", [r"(?:a(?>b)\)c)*+"]), ("(?>a(?:b)c)++", [])])
def test_such_a_group_is_found(text, found):
    assert list(plain_groups_repeated_possessively(text)) == found


def test_only_atomic_groups_are_repeated_possessively():
    """Before Python 3.11.5, as in Debian 12, `(?:ab?c)*+` matches all of "a". `(?>ab?c)*+` is right everywhere."""
    texts = (path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    assert [group for text in texts for group in plain_groups_repeated_possessively(text)] == []
