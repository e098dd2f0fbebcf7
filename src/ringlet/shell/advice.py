"""EXPLAIN and INSPECT, and the remarks that the console adds to refusals and to writes that lose."""

import contextlib
import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

import msgspec

from ringlet import advice
from ringlet.advice.explanation import hint
from ringlet.errors import CqlError, RingletError
from ringlet.shell.output import ShellError

if TYPE_CHECKING:
    from ringlet.shell.shell import Shell

_WRITE: Final = re.compile(r"(?:INSERT|UPDATE|DELETE|BEGIN)\b", re.IGNORECASE)


def explain(shell: "Shell", match: re.Match[str]) -> None:
    with asking(shell):
        if match["table"]:
            show(shell, advice.explain_table(shell.session, match["table"]))
        else:
            show(shell, advice.explain(shell.session, match["statement"]))


def inspect(shell: "Shell", match: re.Match[str]) -> None:
    with asking(shell):
        show(shell, advice.inspect(shell.session, match["rows"]))


def losses(shell: "Shell", statement: str) -> list[str]:
    """A remark must never stand in the way of the statement, as it would for a user who may write but not read."""
    if _WRITE.match(statement):
        with contextlib.suppress(RingletError):
            shell.apply_preferences()
            return advice.losses(shell.session, statement)
    return []


def show_hint(shell: "Shell", statement: str) -> None:
    with contextlib.suppress(RingletError):
        if line := hint(shell.session, statement):
            shell.output.warning(line)


@contextlib.contextmanager
def asking(shell: "Shell") -> Iterator[None]:
    shell.apply_preferences()
    try:
        yield
    except CqlError as error:
        raise ShellError(error.message) from None


def show(shell: "Shell", answer: msgspec.Struct) -> None:
    output_format = shell.preferences.output_format
    if output_format == "csv":
        shell.tell(str(answer))
    else:
        shell.output.result(
            json.dumps(msgspec.to_builtins(answer)) + "\n" if output_format == "json" else f"\n{answer}\n\n"
        )
