"""`ringlet shell`"""

import sys
from typing import Any, Final

import click

from ringlet.cli.logins import password_for, trusting
from ringlet.cli.options import DEFAULT_TARGET, INTERRUPTED, engine_options, set_up_streams
from ringlet.client.session import PASSWORD_VARIABLE, is_cluster_target
from ringlet.shell.results import FORMATS
from ringlet.shell.sample import open_sample
from ringlet.shell.shell import Shell
from ringlet.textfile import decode_text, read_text

#: As in cqlsh. Status 1 means that the shell could not start.
STATEMENT_FAILED: Final = 2


@click.command()
@click.argument("target", default=DEFAULT_TARGET)
@click.option("-e", "--execute", metavar="CQL", help="Run these statements, then leave.")
@click.option("-f", "--file", metavar="FILE", help="Run this script, then leave.")
@click.option("-k", "--keyspace", help="Start in this keyspace.")
@click.option("-u", "--user", help=f"Log in to a server. The password is asked for, unless {PASSWORD_VARIABLE} is set.")
@click.option("--sample", is_flag=True, help="Start in a small keyspace named sample, creating it if it is missing.")
@click.option("--format", "output_format", type=click.Choice(list(FORMATS)), default="table", help="How rows print.")
@click.option("--encoding", help="The encoding of scripts that are not Unicode, such as cp1252.")
@click.option("--tls", is_flag=True, help="Reach the server over TLS.")
@click.option("--tls-ca", metavar="FILE", help="Trust these certificates, not the system's. Implies --tls.")
@click.option("--tls-hostname", metavar="NAME", help="The name in the nodes' certificates, if not their addresses.")
@click.option("--timeout", type=click.FloatRange(0, min_open=True), default=30.0, help="Seconds to wait for a server.")
@engine_options
def shell(
    target: str,
    execute: str | None,
    file: str | None,
    keyspace: str | None,
    sample: bool,
    output_format: str,
    encoding: str | None,
    tls_ca: str | None,
    **options: Any,
) -> None:
    """Run CQL at a prompt, or from a script.

    TARGET is a folder (./ringlet-data by default), :memory:, or cql://[user@]host[:port][/keyspace].
    """
    if execute is not None and file is not None:
        raise click.UsageError("Give either -e or -f, not both.")
    script = _script(execute, file, encoding)
    set_up_streams()
    if tls_ca:
        options["tls"] = trusting(tls_ca)
    if is_cluster_target(target):
        from ringlet.client.target import parse_cluster_target

        if parse_cluster_target(target).user or options["user"]:
            options["password"] = password_for("Password")
    with Shell(target, options, encoding=encoding, output_format=output_format) as running:
        try:
            greeting = open_sample(running) if sample else None
            if keyspace:
                running.use(keyspace)
            if script is None:
                from ringlet.shell.console import Console

                Console(running).run(greeting)
                return
            running.run_script(script, file or "<stdin>", needs_semicolon=execute is None)
        except KeyboardInterrupt:
            running.output.error("Interrupted.")
            sys.exit(INTERRUPTED)
    sys.exit(STATEMENT_FAILED if running.failed else 0)


def _script(execute: str | None, file: str | None, encoding: str | None) -> str | None:
    """None asks for the interactive console."""
    if execute is not None:
        return execute
    if file is not None:
        return read_text(file, encoding)
    return None if sys.stdin.isatty() else decode_text(sys.stdin.buffer.read(), "standard input", encoding)
