"""The shell's own commands. To add one, write a function and give it a line in `COMMANDS`.

A command's `arguments` is a regular expression, matched without regard to case against all that follows its name.
The function gets the match. It should import anything heavy inside its body.
"""

import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import click
from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.query.request import Consistency
from ringlet.shell.output import ShellError
from ringlet.shell.results import FORMATS
from ringlet.textfile import read_text

if TYPE_CHECKING:
    from ringlet.shell.shell import Shell

DEFAULT_PAGE_SIZE: Final = 100

_STRING: Final = r"'(?:[^']|'')*'"
_LEVELS: Final = tuple(Consistency.__members__)


class ExitShell(Exception):
    """EXIT was run."""


class Command(Struct, frozen=True):
    run: Callable[["Shell", re.Match[str]], None]
    arguments: str
    usage: str
    summary: str
    #: What completion offers after the name.
    words: tuple[str, ...] = ()
    #: Whether it holds CQL, and so ends only at a semicolon.
    multiline: bool = False


def run_command(shell: "Shell", command: Command, text: str) -> None:
    match = re.fullmatch(rf"(?P<command>\w+\b|\?)\s*(?:{command.arguments})", text, re.IGNORECASE | re.DOTALL)
    if match is None:
        raise ShellError(f"Improper {command.usage.split()[0]} command. Write: {command.usage}")
    command.run(shell, match)


def unquote(literal: str) -> str:
    return literal[1:-1].replace("''", "'") if literal.startswith("'") else literal


def path_of(literal: str) -> str:
    return os.path.expanduser(unquote(literal))


def switch(shell: "Shell", name: str, current: bool, word: str | None) -> bool:
    """Answers `NAME`, `NAME ON` or `NAME OFF`, and returns the new state."""
    wanted = current if word is None else word.upper() == "ON"
    verb = "is" if word is None else "is already" if wanted == current else "set to"
    shell.tell(f"{name} {verb} {'ON' if wanted else 'OFF'}")
    return wanted


def _capture(shell: "Shell", match: re.Match[str]) -> None:
    current = shell.output.capture_path
    if match["path"]:
        if current:
            raise ShellError(f"Already capturing output to {current}. Use CAPTURE OFF to disable.")
        shell.output.start_capture(path_of(match["path"]))
        shell.tell(f"Now capturing query output to {shell.output.capture_path!r}.")
    elif not current:
        shell.tell("Currently not capturing query output.")
    elif match["off"]:
        shell.output.stop_capture()
    else:
        shell.tell(f"Currently capturing query output to {current!r}.")


def _clear(shell: "Shell", _: re.Match[str]) -> None:
    click.clear()


def _consistency(shell: "Shell", match: re.Match[str]) -> None:
    if match["level"]:
        shell.preferences.consistency = Consistency[match["level"].upper()]
        shell.tell(f"Consistency level set to {shell.preferences.consistency.name}.")
    else:
        shell.tell(f"Current consistency level is {shell.preferences.consistency.name}.")


def _serial_consistency(shell: "Shell", match: re.Match[str]) -> None:
    if match["level"]:
        shell.preferences.serial_consistency = Consistency[match["level"].upper()]
        shell.tell(f"Serial consistency level set to {shell.preferences.serial_consistency.name}.")
    else:
        shell.tell(f"Current serial consistency level is {shell.preferences.serial_consistency.name}.")


def _copy(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.copy import run_copy

    run_copy(shell, match.string)


def _describe(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.describe import lay_out

    if shell.preferences.output_format != "table":
        shell.run_statement(match.string)
        return
    try:
        result = shell.execute(match.string)
    except InvalidRequest as error:
        raise ShellError(error.message) from None
    for text in lay_out(match.string, result, in_keyspace=shell.session.keyspace is not None):
        shell.output.say(text, end="")


def _exit(shell: "Shell", _: re.Match[str]) -> None:
    raise ExitShell


def _tracing(shell: "Shell", match: re.Match[str]) -> None:
    shell.preferences.tracing = switch(shell, "TRACING", shell.preferences.tracing, match["state"])


def _expand(shell: "Shell", match: re.Match[str]) -> None:
    shell.preferences.expand = switch(shell, "EXPAND", shell.preferences.expand, match["state"])


def _explain(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.advice import explain

    explain(shell, match)


def _format(shell: "Shell", match: re.Match[str]) -> None:
    if match["format"]:
        shell.preferences.output_format = match["format"].lower()
    shell.tell(f"FORMAT {'set to' if match['format'] else 'is'} {shell.preferences.output_format.upper()}")


def _help(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.help import help_text

    shell.tell(help_text(match["topic"]))


def _inspect(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.advice import inspect

    inspect(shell, match)


def _login(shell: "Shell", match: re.Match[str]) -> None:
    if shell.is_local:
        raise ShellError("LOGIN needs a cql:// target; whoever can open a folder may do everything in it.")
    user = match["user"]
    user = user[1:-1] if user.startswith('"') else unquote(user)
    try:
        password = unquote(match["password"]) if match["password"] else click.prompt("Password", hide_input=True)
    except click.Abort:
        raise KeyboardInterrupt from None
    shell.reconnect(shell.session.keyspace, user=user, password=password)


def _paging(shell: "Shell", match: re.Match[str]) -> None:
    preferences = shell.preferences
    if match["size"]:
        preferences.paging, preferences.page_size = True, int(match["size"])
    else:
        if not preferences.paging:
            preferences.page_size = DEFAULT_PAGE_SIZE
        preferences.paging = switch(shell, "PAGING", preferences.paging, match["state"])
    if preferences.paging:
        shell.tell(f"Page size: {preferences.page_size}")


def _ring(shell: "Shell", match: re.Match[str]) -> None:
    from ringlet.shell.ring import run_ring

    run_ring(shell, match)


def _show(shell: "Shell", match: re.Match[str]) -> None:
    shell.tell(host_line(shell) if match["what"].upper() == "HOST" else version_line(shell))


def host_line(shell: "Shell") -> str:
    place = shell.session.backend.description
    if shell.is_local:
        return "Working in memory; nothing is saved" if place == ":memory:" else f"Working in {os.path.abspath(place)}"
    return f"Connected to {shell.execute('SELECT cluster_name FROM system.local').one()[0]} at {place}"


def version_line(shell: "Shell") -> str:
    from importlib.metadata import version

    release, cql = shell.execute("SELECT release_version, cql_version FROM system.local").one()
    protocol = "" if shell.is_local else f" | Native protocol v{shell.session.backend.protocol_version}"
    return f"[Ringlet {version('ringlet')} | Cassandra {release} | CQL spec {cql}{protocol}]"


def _source(shell: "Shell", match: re.Match[str]) -> None:
    path = path_of(match["path"])
    text = read_text(path, shell.encoding)
    with shell.restoring_state():
        shell.run_script(text, path)


COMMANDS: Final[dict[str, Command]] = {
    "CAPTURE": Command(
        _capture,
        rf"(?P<path>{_STRING})?|(?P<off>OFF)",
        "CAPTURE ['file' | OFF]",
        "Appends query results to a file, in place of printing them.",
        ("OFF",),
    ),
    "CLEAR": Command(_clear, "", "CLEAR", "Clears the screen."),
    "CONSISTENCY": Command(
        _consistency,
        rf"(?P<level>{'|'.join(_LEVELS)})?",
        f"CONSISTENCY [{' | '.join(_LEVELS)}]",
        "Shows or sets how many replicas must answer.",
        _LEVELS,
    ),
    "COPY": Command(
        _copy,
        ".*",
        "COPY table [(column, ...)] FROM 'file' | FROM STDIN | TO 'file' | TO STDOUT [WITH option = value AND ...];",
        "Loads or saves a table as CSV or JSON Lines. A name that ends in .jsonl is JSON Lines.\n"
        "It takes cqlsh's options, such as HEADER, DELIMITER, NULL, DATETIMEFORMAT, SKIPCOLS, TTL and ENCODING.",
        multiline=True,
    ),
    "DESCRIBE": Command(
        _describe,
        ".*",
        "DESCRIBE KEYSPACES | TABLES | TYPES | CLUSTER | SCHEMA | [KEYSPACE | TABLE | TYPE | INDEX] name",
        "Lists what the schema holds, or prints the CQL that creates it.",
    ),
    "EXIT": Command(_exit, "", "EXIT", "Leaves the shell, or ends a script."),
    "EXPAND": Command(
        _expand, "(?P<state>ON|OFF)?", "EXPAND [ON | OFF]", "Prints one column to a line, for wide rows.", ("ON", "OFF")
    ),
    "EXPLAIN": Command(
        _explain,
        r"TABLE\b\s*(?P<table>.+)|(?!TABLE\b)(?P<statement>.+)",
        "EXPLAIN statement; | EXPLAIN TABLE name;",
        "Says how a statement runs or why it is refused, or what a table serves. Nothing is run.",
        ("SELECT", "INSERT", "UPDATE", "DELETE", "BEGIN", "TABLE"),
        multiline=True,
    ),
    "FORMAT": Command(
        _format,
        rf"(?P<format>{'|'.join(FORMATS)})?",
        "FORMAT [TABLE | JSON | CSV]",
        "Shows or sets how rows are printed.",
        tuple(name.upper() for name in FORMATS),
    ),
    "HELP": Command(_help, "(?P<topic>.*)", "HELP [topic]", "Explains a command, a statement or a type."),
    "INSPECT": Command(
        _inspect,
        "(?P<rows>.+)",
        "INSPECT table WHERE key = value [LIMIT rows];",
        "Draws a partition as it is stored, with write times, TTLs and deletions.",
        multiline=True,
    ),
    "LOGIN": Command(
        _login,
        rf"""(?P<user>\w+|"[^"]+"|{_STRING})\s*(?P<password>{_STRING})?""",
        "LOGIN user ['password']",
        "Connects to the server as another user. It asks for a password that is left out.",
    ),
    "PAGING": Command(
        _paging,
        r"(?P<state>ON|OFF)?|(?P<size>[0-9]{1,9})",
        "PAGING [ON | OFF | rows]",
        "Sets how many rows are fetched at a time. OFF also turns the pager off.",
        ("ON", "OFF"),
    ),
    "RING": Command(
        _ring,
        r"""(?P<keyspace>\w+|"[^"]+")?|(?P<rows>.+)""",
        "RING [keyspace | table WHERE key = value]",
        "Draws the ring, with each node's status and share, and says which nodes hold a key.\n"
        "Tokens grow clockwise from the top, and each point of the circle shows the node that owns it.",
    ),
    "SERIAL": Command(
        _serial_consistency,
        r"CONSISTENCY(?:\s+(?P<level>SERIAL|LOCAL_SERIAL))?",
        "SERIAL CONSISTENCY [SERIAL | LOCAL_SERIAL]",
        "Shows or sets the consistency of conditional writes.",
        ("CONSISTENCY", "CONSISTENCY SERIAL", "CONSISTENCY LOCAL_SERIAL"),
    ),
    "SHOW": Command(
        _show,
        "(?P<what>VERSION|HOST)",
        "SHOW VERSION | HOST",
        "Says what the shell is connected to.",
        ("VERSION", "HOST"),
    ),
    "SOURCE": Command(
        _source,
        rf"(?P<path>{_STRING})",
        "SOURCE 'file'",
        "Runs a script. Its USE and its settings last until it ends.",
    ),
    "TRACING": Command(
        _tracing,
        "(?P<state>ON|OFF)?",
        "TRACING [ON | OFF]",
        "Prints the steps of each statement, with their times.",
        ("ON", "OFF"),
    ),
}
ALIASES: Final = {"?": "HELP", "CLS": "CLEAR", "DESC": "DESCRIBE", "QUIT": "EXIT"}
COMMANDS.update({alias: COMMANDS[name] for alias, name in ALIASES.items()})
