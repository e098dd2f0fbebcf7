"""The syntax tree of the statements about roles and permissions. The USER forms are role statements too."""

from typing import Literal

from ringlet.syntax.tree import Name, Node, Statement, TypeName


class RoleStatement(Statement):
    pass


class RoleOptions(Node):
    """None is an option that was not given. For `datacenters` and `cidrs`, an empty list is ALL."""

    password: str | None = None
    hashed_password: str | None = None
    superuser: bool | None = None
    login: bool | None = None
    options: dict[str, str] | None = None
    datacenters: list[str] | None = None
    cidrs: list[str] | None = None


class CreateRole(RoleStatement):
    """`CREATE USER` sets `login`."""

    name: str
    options: RoleOptions
    if_not_exists: bool = False


class AlterRole(RoleStatement):
    name: str
    options: RoleOptions
    if_exists: bool = False


class DropRole(RoleStatement):
    name: str
    if_exists: bool = False


class GrantRole(RoleStatement):
    role: str
    grantee: str
    revoke: bool = False


ResourceKind = Literal[
    "all keyspaces", "keyspace", "all tables", "table", "all roles", "role",
    "all functions", "keyspace functions", "function", "all mbeans", "mbean",
]  # fmt: skip


class Resource(Node):
    """A keyspace (also of "all tables" and "keyspace functions"), a role or an MBean is `Name(None, name)`."""

    kind: ResourceKind
    name: Name | None = None
    arguments: list[TypeName] = []  # noqa: RUF012


class GrantPermissions(RoleStatement):
    """`permissions` are upper-case, and only those that apply to the resource; ALL is spelled out."""

    permissions: list[str]
    resource: Resource
    grantee: str
    revoke: bool = False


class ListPermissions(RoleStatement):
    permissions: list[str]
    resource: Resource | None = None
    of: str | None = None
    recursive: bool = True


class ListRoles(RoleStatement):
    of: str | None = None
    recursive: bool = True


class ListUsers(RoleStatement):
    pass


class AddIdentity(RoleStatement):
    identity: str
    role: str
    if_not_exists: bool = False


class DropIdentity(RoleStatement):
    identity: str
    if_exists: bool = False


PERMISSIONS = (
    "CREATE",
    "ALTER",
    "DROP",
    "SELECT",
    "MODIFY",
    "AUTHORIZE",
    "DESCRIBE",
    "EXECUTE",
    "UNMASK",
    "SELECT_MASKED",
)

_ON_TABLE = frozenset(["ALTER", "DROP", "SELECT", "MODIFY", "AUTHORIZE", "UNMASK", "SELECT_MASKED"])
_ON_FUNCTION = frozenset(["ALTER", "DROP", "AUTHORIZE", "EXECUTE"])
_ON_MBEAN = frozenset(["SELECT", "MODIFY", "AUTHORIZE", "DESCRIBE", "EXECUTE"])

# The permissions that can be held on each kind of resource.
APPLICABLE: dict[ResourceKind, frozenset[str]] = {
    "all keyspaces": _ON_TABLE | {"CREATE"},
    "keyspace": _ON_TABLE | {"CREATE"},
    "all tables": _ON_TABLE | {"CREATE"},
    "table": _ON_TABLE,
    "all roles": frozenset(["CREATE", "ALTER", "DROP", "AUTHORIZE", "DESCRIBE"]),
    "role": frozenset(["ALTER", "DROP", "AUTHORIZE", "DESCRIBE"]),
    "all functions": _ON_FUNCTION | {"CREATE"},
    "keyspace functions": _ON_FUNCTION | {"CREATE"},
    "function": _ON_FUNCTION,
    "all mbeans": _ON_MBEAN,
    "mbean": _ON_MBEAN,
}
