"""`cql://[user@]host[:port][,host...][/keyspace]`"""

import os
from typing import Final
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from ringlet.client.errors import InvalidTarget
from ringlet.client.session import PASSWORD_VARIABLE

DEFAULT_PORT: Final = 9042
_FORM: Final = "cql://[user@]host[:port][,host...][/keyspace]"


class ClusterTarget(Struct, frozen=True):
    hosts: tuple[tuple[str, int], ...]
    user: str | None
    keyspace: str | None


class Login(Struct, frozen=True):
    user: str
    password: str

    def __repr__(self) -> str:
        """pytest and error trackers print the arguments of each frame in a traceback."""
        return f"<Login of {self.user}>"


def login_of(user: str | None, password: str | None = None) -> Login | None:
    if not user:
        return None
    if password is None and PASSWORD_VARIABLE not in os.environ:
        raise InvalidTarget(f"The user {user} needs a password; pass it or set {PASSWORD_VARIABLE}")
    return Login(user, os.environ[PASSWORD_VARIABLE] if password is None else password)


def parse_cluster_target(target: str) -> ClusterTarget:
    """A host with no port takes the first port given. No error quotes the target, which may hold a password."""
    scheme, _, rest = target.partition("://")
    if scheme.lower() != "cql":
        raise InvalidTarget(f"A target is a folder, :memory: or {_FORM}")
    user, _, rest = rest.rpartition("@")
    if ":" in user:
        raise InvalidTarget("A password does not belong in the target; pass it separately or set RINGLET_PASSWORD")
    addresses, _, keyspace = rest.partition("/")
    if "?" in rest or "#" in rest or "/" in keyspace:
        raise InvalidTarget(f"Expected {_FORM}")
    hosts = [_host_and_port(address) for address in addresses.split(",")]
    usual_port = next((port for _, port in hosts if port), DEFAULT_PORT)
    return ClusterTarget(
        tuple((host, port or usual_port) for host, port in hosts), unquote(user) or None, unquote(keyspace) or None
    )


def _host_and_port(address: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit("//" + address)
        if parts.hostname and parts.port != 0:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise InvalidTarget(f"Expected {_FORM}, with a port from 1 to 65535 and any IPv6 address in brackets")
