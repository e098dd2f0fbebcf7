"""The `ringlet` command. A subcommand's module is imported only when it runs, to keep start-up short."""

import importlib
from typing import Any, Final

import click

from ringlet.errors import RingletError

#: Each name is a module in this package that holds a click command of the same name.
SUBCOMMANDS: Final = ("backup", "check", "migrate", "serve", "shell")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"ringlet.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RingletError as error:
            raise click.ClickException(str(error)) from None


def is_compiled() -> bool:
    """Whether this is the build that mypyc has compiled."""
    from importlib.machinery import ExtensionFileLoader
    from importlib.util import find_spec

    spec = find_spec("ringlet.rows.codec")
    return spec is not None and isinstance(spec.loader, ExtensionFileLoader)


def _show_version(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        click.echo(f"ringlet, version {version('ringlet')}{' (compiled)' if is_compiled() else ''}")
        context.exit()


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--version", is_flag=True, expose_value=False, callback=_show_version, help="Show the version and exit.")
def main() -> None:
    """An Apache Cassandra 5.0-compatible database: a library, a server and a shell."""
