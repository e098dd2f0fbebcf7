"""Functions that books still teach and Cassandra 5.0 has removed. The shell alone runs them, under their new names."""

import re
from typing import Final

from ringlet.errors import InvalidRequest

_REPLACEMENTS: Final = {"dateof": "toTimestamp", "unixtimestampof": "toUnixTimestamp"}
_CALL_OR_OTHER: Final = (
    r"""'[^']*'|"[^"]*"|\$\$.*?\$\$|/\*.*?\*/|(?:--|//)[^\r\n]*|\binto\s+[\w."]+"""
    r"|\b(?P<name>dateof|unixtimestampof)(?=\s*\()"
)


def modernise(statement: str, refusal: InvalidRequest) -> tuple[str, list[str]]:
    """The statement with the new names, and a warning for each. No warnings, if the refusal was for something else."""
    warnings: dict[str, str] = {}

    def replace(match: re.Match[str]) -> str:
        name = match["name"]
        if name is None:
            return match[0]
        new = _REPLACEMENTS[name.lower()]
        warnings[new] = f"Cassandra 5.0 has removed {name}() and refuses it. The shell ran {new}(); write that instead."
        return new

    if not any(name in refusal.message.lower() for name in _REPLACEMENTS):
        return statement, []
    return re.sub(_CALL_OR_OTHER, replace, statement, flags=re.IGNORECASE | re.DOTALL), list(warnings.values())
