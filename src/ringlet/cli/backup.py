"""`ringlet backup`."""

import signal

import click


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False))
@click.argument("dest", type=click.Path())
def backup(folder: str, dest: str) -> None:
    """Copy the data folder FOLDER to the new folder DEST, also while it is in use.

    DEST is itself a data folder, with every write that was acknowledged when the backup began. To restore it, serve
    it, or a copy of it.
    """
    try:
        from ringlet.kv.backup import back_up
    except ModuleNotFoundError as error:
        raise click.ClickException(f"A backup needs the package {error.name}, which is not installed") from None

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no partial copy is left
    back_up(folder, dest)
    click.echo(f"Backed up {folder} to {dest}")
