"""What permissions are held on. A permission on a resource also holds on everything below it."""

from typing import Final

from msgspec import Struct

from ringlet.syntax.role_tree import APPLICABLE, ResourceKind

#: For each kind: its name in system_auth, how messages show it, and the kind above it.
_KINDS: Final[dict[ResourceKind, tuple[str, str, ResourceKind | None]]] = {
    "all keyspaces": ("data", "all keyspaces", None),
    "keyspace": ("data/{0}", "keyspace {0}", "all keyspaces"),
    "all tables": ("data/{0}/*", "all tables in {0}", "keyspace"),
    "table": ("data/{0}/{1}", "table {0}.{1}", "all tables"),
    "all roles": ("roles", "all roles", None),
    "role": ("roles/{1}", "role {1}", "all roles"),
    "all functions": ("functions", "all functions", None),
    "keyspace functions": ("functions/{0}", "all functions in {0}", "all functions"),
    "all mbeans": ("mbean", "all mbeans", None),
    "mbean": ("mbean/{1}", "mbean {1}", "all mbeans"),
}


class Resource(Struct, frozen=True, array_like=True):
    kind: ResourceKind
    keyspace: str = ""
    #: Of a table, a role or an MBean.
    name: str = ""

    def __str__(self) -> str:
        return f"<{_KINDS[self.kind][1].format(self.keyspace, self.name)}>"

    @property
    def path(self) -> str:
        return _KINDS[self.kind][0].format(self.keyspace, self.name)

    @property
    def permissions(self) -> frozenset[str]:
        """All that can be held on it."""
        return APPLICABLE[self.kind]

    def chain(self) -> list["Resource"]:
        """Itself, and those above it."""
        parent = _KINDS[self.kind][2]
        if parent is None:
            return [self]
        return [self, *Resource(parent, self.keyspace if _KINDS[parent][2] else "").chain()]


ALL_KEYSPACES: Final = Resource("all keyspaces")
ALL_ROLES: Final = Resource("all roles")


def role_resource(name: str) -> Resource:
    return Resource("role", name=name)
