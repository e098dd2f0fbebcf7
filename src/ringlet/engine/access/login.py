"""The first superuser, and logging in through SASL PLAIN: `[authorization id] NUL user NUL password`."""

from typing import TYPE_CHECKING, Final

from ringlet.engine.access.passwords import hash_password
from ringlet.engine.access.roles import Role
from ringlet.errors import AuthenticationFailed, ConfigurationException
from ringlet.query.request import ClientState
from ringlet.query.results import VOID, Answer, Running, after

if TYPE_CHECKING:
    from ringlet.engine.tables import Tables

SUPERUSER: Final = "cassandra"
_MAX_NAME_SHOWN: Final = 1024


def create_superuser(tables: "Tables", password: str | None) -> None:
    """Does nothing if there are roles already."""
    if tables.has_roles:
        return
    if not password or "\0" in password:
        raise ConfigurationException(
            f"There is no built-in password: set RINGLET_PASSWORD to the first password of the superuser {SUPERUSER}"
        )
    cost = tables.settings.auth_bcrypt_gensalt_log2_rounds
    password_hash = hash_password(password.encode(errors="surrogateescape"), cost)
    tables.roles().put(Role(SUPERUSER, login=True, superuser=True, password_hash=password_hash, cidr_row=False))
    tables.commit()


def log_in(tables: "Tables", client: ClientState, token: bytes) -> Running:
    """Ends by setting `client.role`, or by raising `AuthenticationFailed`."""
    name, password = _credentials(token)
    known = tables.roles().by_name.get(name)
    password_hash = known.password_hash if known else None

    def conclude(matches: bool) -> Answer:
        # The role may have changed while its password was checked.
        role = tables.roles().by_name.get(name)
        if not matches or role is None or role.password_hash != password_hash:
            raise AuthenticationFailed(f"Provided username {name[:_MAX_NAME_SHOWN]} and/or password are incorrect")
        if not role.login:
            raise AuthenticationFailed(f"{name} is not permitted to log in")
        client.role = name
        return VOID

    return after(tables.hasher().check(password, password_hash), conclude)


def _credentials(token: bytes) -> tuple[str, bytes]:
    parts = token.split(b"\0", 3)
    if len(parts) > 3:
        raise AuthenticationFailed(
            "Credential format error: username or password is empty or contains NUL(\\0) character"
        )
    if len(parts) < 2 or not parts[-1]:
        raise AuthenticationFailed("Password must not be null")
    if len(parts) < 3 or not parts[1]:
        raise AuthenticationFailed("Authentication ID must not be null")
    return parts[1].decode(errors="replace"), parts[2]
