"""Colours for CQL as it is typed, with the parser's own keywords."""

import re
from typing import Final

from prompt_toolkit.lexers import PygmentsLexer
from prompt_toolkit.styles import Style
from pygments.lexer import RegexLexer, words
from pygments.token import Comment, Keyword, Name, Number, String, Text

from ringlet.shell.commands import COMMANDS
from ringlet.syntax.names import NATIVE_TYPES, RESERVED, UNRESERVED

# The terminal's own palette, which suits its background whether that is light or dark.
STYLE: Final = Style.from_dict(
    {
        "pygments.keyword": "bold ansiblue",
        "pygments.keyword.type": "nobold ansicyan",
        "pygments.literal.string": "ansigreen",
        "pygments.literal.number": "ansimagenta",
        "pygments.comment": "ansibrightblack",
    }
)


class _CqlLexer(RegexLexer):
    flags = re.IGNORECASE | re.DOTALL
    tokens = {  # noqa: RUF012
        "root": [
            (r"(--|//)[^\n]*|/\*.*?(\*/|\Z)", Comment),
            (r"'[^']*'?|\$\$.*?(\$\$|\Z)", String),
            (r'"[^"]*"?', Name),
            (r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9][\w.]*", Number),
            (words(sorted(NATIVE_TYPES), suffix=r"\b"), Keyword.Type),
            (words(sorted({*RESERVED, *UNRESERVED, *map(str.lower, COMMANDS)}), suffix=r"\b"), Keyword),
            (r"\w+", Name),
            (r"\s+|.", Text),
        ]
    }


LEXER: Final = PygmentsLexer(_CqlLexer)
