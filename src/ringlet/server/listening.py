"""Listening sockets, and the TLS settings for them."""

import os
import socket
import ssl
from typing import Final

from ringlet.errors import RingletError

BACKLOG: Final = 2048
Path = str | os.PathLike[str]


class ListenError(RingletError):
    """The server cannot, or should not, listen as it was asked to."""


def is_loopback(host: str) -> bool:
    """Judged by the text alone: a name other than `localhost` may come to mean any address."""
    if host in ("127.0.0.1", "localhost"):
        return True
    from ipaddress import ip_address

    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False


def endpoint(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def bind(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise ListenError(f"Cannot listen on {endpoint(host, port)}: a port is a number from 0 to 65535")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 and os.name == "posix" else error.strerror
        raise ListenError(f"Cannot listen on {endpoint(host, port)}: {reason}") from None


def tls_context(certificate: Path, key: Path | None = None, client_ca: Path | None = None) -> ssl.SSLContext:
    """From PEM files. `key` may be inside `certificate`. With `client_ca`, clients need a certificate signed by it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        # The empty password keeps OpenSSL from asking for one on the terminal.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise ListenError(f"Cannot load the TLS certificate {certificate} with its unencrypted key: {error}") from None
    if client_ca is not None:
        context.verify_mode = ssl.CERT_REQUIRED
        try:
            context.load_verify_locations(client_ca)
        except OSError as error:
            raise ListenError(f"Cannot load the client certificate authority {client_ca}: {error}") from None
    return context
