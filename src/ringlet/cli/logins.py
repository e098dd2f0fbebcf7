"""What a command needs to reach a server: a password, and the certificates to trust."""

import os
from typing import TYPE_CHECKING

import click

from ringlet.client.session import PASSWORD_VARIABLE

if TYPE_CHECKING:
    import ssl


def password_for(prompt: str, *variables: str) -> str:
    """From the first of these variables that is set, or from RINGLET_PASSWORD, or else from the user."""
    for variable in (*variables, PASSWORD_VARIABLE):
        if variable in os.environ:
            return os.environ[variable]
    password: str = click.prompt(prompt, hide_input=True, err=True)
    return password


def trusting(certificates: str) -> "ssl.SSLContext":
    import ssl

    try:
        return ssl.create_default_context(cafile=certificates)
    except OSError as error:
        raise click.ClickException(f"Cannot read certificates from {certificates}: {error.strerror}") from None
