"""Names of columns and fields as people write them."""

import re
from collections.abc import Sequence


def find_name(written: str, names: Sequence[str]) -> str | None:
    """The name that is written exactly, or else the only one that differs just in letter case and punctuation."""
    if written in names:
        return written
    if written[:1] == written[-1:] == '"' and (quoted := written[1:-1].replace('""', '"')) in names:
        return quoted
    wanted = _folded(written)
    alike = [name for name in names if _folded(name) == wanted]
    return alike[0] if wanted and len(alike) == 1 else None


def _folded(name: str) -> str:
    return re.sub(r"""[\s_"'\ufeff-]+""", "", name).casefold()
