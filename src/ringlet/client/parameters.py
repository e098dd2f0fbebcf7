"""`%s` and `%(name)s`, which are replaced by literals before a statement is sent."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from ringlet.errors import InvalidRequest

Parameters = Sequence[Any] | Mapping[str, Any]

_PLACEHOLDER: Final = r"%%|%(?:\((?P<name>[^)]*)\))?s"
_QUOTED: Final = r"""'[^']*'?|"[^"]*"?|\$\$.*?(?:\$\$|\Z)|/\*.*?(?:\*/|\Z)|(?:--|//)[^\r\n]*"""


def statement_text(text: str, parameters: Parameters | None = None) -> str:
    """What is sent for a statement's text."""
    filled = interpolate(text, parameters) if parameters else str(text)
    if not filled.isascii():
        try:
            filled.encode()
        except UnicodeEncodeError:
            raise InvalidRequest("The statement is not valid Unicode text") from None
    return filled


def interpolate(text: str, parameters: Parameters) -> str:
    from ringlet.values import to_literal

    pieces, names = _template(text)
    filled = [pieces[0]]
    for value, piece in zip(_in_order(names, parameters), pieces[1:], strict=True):
        literal = to_literal(value)
        # Two minus signs would open a comment, and two quotes would join two strings.
        filled += (" " if filled[-1][-1:] in ("-", "'", "") else "", literal, piece)
    return "".join(filled)


def require_sequence(parameters: object) -> None:
    if isinstance(parameters, str | bytes | bytearray) or not isinstance(parameters, Sequence):
        raise InvalidRequest(f"Parameters are a tuple, a list or a dict, not {type(parameters).__name__}")


def _in_order(names: Sequence[str | None], parameters: Parameters) -> Sequence[Any]:
    if isinstance(parameters, Mapping):
        for name in names:
            if name is None:
                raise InvalidRequest("%s takes its value from a tuple or a list; a dict goes with %(name)s")
            if name not in parameters:
                raise InvalidRequest(f"No value was given for %({name})s")
        return [parameters[name] for name in names if name is not None]
    require_sequence(parameters)
    if any(name is not None for name in names):
        raise InvalidRequest("%(name)s takes its value from a dict")
    if len(names) != len(parameters):
        hint = "" if names else "; ? and :name need a prepared statement"
        raise InvalidRequest(f"The statement has {len(names)} %s but {len(parameters)} parameters were given{hint}")
    return parameters


@functools.lru_cache(maxsize=256)
def _template(text: str) -> tuple[list[str], list[str | None]]:
    """The text between the placeholders, and each placeholder's name."""
    pieces, names, end = [""], [], 0
    for match in re.finditer(f"(?P<quoted>{_QUOTED})|{_PLACEHOLDER}", text, re.DOTALL):
        pieces[-1] += text[end : match.start()]
        end = match.end()
        if match["quoted"]:
            pieces[-1] += re.sub(_PLACEHOLDER, _percent_sign, match[0])
        elif match[0] == "%%":
            pieces[-1] += "%"
        else:
            names.append(match["name"])
            pieces.append("")
    pieces[-1] += text[end:]
    return pieces, names


def _percent_sign(match: re.Match[str]) -> str:
    if match[0] != "%%":
        # The value's own quotes would end the surrounding ones, and its text would run as CQL.
        raise InvalidRequest(f"{match[0]} stands inside quotes or a comment; leave the quotes out, or write %% for %")
    return "%"
