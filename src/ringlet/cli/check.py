"""`ringlet check`"""

import sys
from typing import Final

import click
import msgspec

from ringlet.advice.checking import Checker, Finding
from ringlet.advice.text import counted, printable
from ringlet.advice.traps import NAMES
from ringlet.cli.options import engine_options, set_up_streams
from ringlet.errors import RingletError
from ringlet.shell.script import read_entries
from ringlet.syntax.names import identifier
from ringlet.textfile import decode_text, read_text

FOUND_PROBLEMS: Final = 1


class _CannotCheck(click.ClickException):
    exit_code = 2


@click.command(epilog=f"The warnings are: {', '.join(NAMES)}.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-k", "--keyspace", help="Start in this keyspace, which the files need not create.")
@click.option("--ignore", metavar="NAME", multiple=True, help="Leave out a warning, or several between commas.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text", help="How to report.")
@click.option("--encoding", help="The encoding of files that are not Unicode, such as cp1252.")
@engine_options
def check(
    files: tuple[str, ...],
    keyspace: str | None,
    ignore: tuple[str, ...],
    strict: bool,
    output_format: str,
    encoding: str | None,
    settings: dict[str, str],
    datacenters: tuple[str, ...],
) -> None:
    """Find errors and traps in CQL files, without touching any data.

    The files are read in order, so give the schema first. A FILE of - is standard input.
    The exit status is 1 if there is an error, and 2 if the files could not be checked.
    """
    set_up_streams()
    ignored = [name.strip() for names in ignore for name in names.split(",")]
    try:
        checker = Checker(keyspace and identifier(keyspace), ignore=ignored, settings=settings, datacenters=datacenters)
        scripts = [_read(file, encoding) for file in files]
    except RingletError as error:
        raise _CannotCheck(printable(str(error))) from None
    findings: list[Finding] = []
    for name, text in scripts:
        findings += checker.check(text, name, (entry.start for entry in read_entries(text) if entry.command is None))
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {"statements": checker.statements, "errors": errors, "warnings": len(findings) - errors}
    if output_format == "json":
        import json

        click.echo(json.dumps(counts | {"findings": msgspec.to_builtins(findings)}, indent=2))
    else:
        summary = ", ".join(counted(count, noun.removesuffix("s")) for noun, count in counts.items())
        click.echo("\n".join([*map(str, findings), summary]))
    sys.exit(FOUND_PROBLEMS if errors or (strict and findings) else 0)


def _read(file: str, encoding: str | None) -> tuple[str, str]:
    if file == "-":
        return "<stdin>", decode_text(sys.stdin.buffer.read(), "standard input", encoding)
    return file, read_text(file, encoding)
