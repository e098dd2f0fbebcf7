"""What the commands share: the options of an engine, and how they print."""

import io
import sys
from collections.abc import Callable
from typing import Any, Final, TypeVar

import click

DEFAULT_TARGET: Final = "./ringlet-data"
#: The exit status after Ctrl-C.
INTERRUPTED: Final = 130

_Command = TypeVar("_Command", bound=Callable[..., Any])


def engine_options(command: _Command) -> _Command:
    """Adds `--set` and `--datacenter`, which arrive as `settings` (a dict) and `datacenters` (a tuple)."""
    command = click.option(
        "--datacenter",
        "datacenters",
        metavar="NAME",
        multiple=True,
        help="A data center that keyspaces may replicate to. The first is the local one.",
    )(command)
    return click.option(
        "--set",
        "settings",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_pairs,
        help="A setting, named as in cassandra.yaml.",
    )(command)


def set_up_streams() -> None:
    """Redirected output is UTF-8 on every system, and no character makes printing fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def _pairs(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    settings = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"expected NAME=VALUE, got {pair!r}")
        settings[name.strip()] = value.strip()
    return settings
