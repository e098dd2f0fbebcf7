"""Roles, memberships, grants and identities: all in memory, and written through to the journal.

Each is one entry under storage id 0. What follows the words is MessagePack, and names are UTF-8:

    "access" "r" name              -> {name, login, superuser, password_hash, member_of, cidr_row}
    "access" "g" [role, resource]  -> [permission...]      resource := [kind, keyspace, name]
    "access" "i" identity          -> the role's name

These bytes reach disk: changing them needs a new format version. A change joins the journal's group at once, so
callers make all their checks first.
"""

from collections.abc import Callable, Iterable
from typing import Final

from msgspec import Struct, msgpack
from msgspec.structs import replace

from ringlet.engine.access.resources import Resource, role_resource
from ringlet.kv.journal import Journal
from ringlet.kv.store import Entry
from ringlet.query.results import SchemaChange

_ROLE: Final = b"r"
_GRANT: Final = b"g"
_IDENTITY: Final = b"i"
_NOTHING: Final[frozenset[str]] = frozenset()


class Role(Struct, frozen=True):
    name: str
    login: bool = False
    superuser: bool = False
    password_hash: str | None = None
    member_of: frozenset[str] = _NOTHING
    #: Whether system_auth.cidr_permissions lists it, as it does every role made by a statement.
    cidr_row: bool = True


class Roles:
    def __init__(self, journal: Journal, prefix: bytes, entries: Iterable[Entry] = ()) -> None:
        self.by_name: dict[str, Role] = {}
        self.grants: dict[Resource, dict[str, frozenset[str]]] = {}
        self.identities: dict[str, str] = {}
        #: Replaced at each change, so that nothing decided before it is trusted after.
        self.version = object()
        #: When each role last got a password in plain text, in milliseconds. Not stored.
        self.password_times: dict[str, int] = {}
        self._journal = journal
        self._prefix = prefix
        for key, value in entries:
            self._load(key[len(prefix) : len(prefix) + 1], key[len(prefix) + 1 :], value)

    def held_by(self, name: str) -> set[str]:
        """The role, and those granted to it directly or through others. Empty if it does not exist."""
        held: set[str] = set()
        pending = [name] if name in self.by_name else []
        while pending:
            if (role := pending.pop()) not in held:
                held.add(role)
                pending += self.by_name[role].member_of
        return held

    def is_superuser(self, name: str) -> bool:
        return any(self.by_name[role].superuser for role in self.held_by(name))

    def granted(self, name: str, resource: Resource) -> frozenset[str]:
        """What was granted to this very role on this very resource."""
        return self.grants.get(resource, {}).get(name, _NOTHING)

    def put(self, role: Role) -> None:
        self.by_name[role.name] = role
        self._write(_ROLE + role.name.encode(), msgpack.encode(role))

    def drop(self, name: str) -> None:
        for member in [role for role in self.by_name.values() if name in role.member_of]:
            self.put(replace(member, member_of=member.member_of - {name}))
        for identity in [identity for identity, role in self.identities.items() if role == name]:
            self.set_identity(identity, None)
        for resource in [resource for resource, holders in self.grants.items() if name in holders]:
            self.set_grant(name, resource, _NOTHING)
        self._revoke_all_on(role_resource(name).__eq__)
        del self.by_name[name]
        self.password_times.pop(name, None)
        self._write(_ROLE + name.encode(), None)

    def set_grant(self, name: str, resource: Resource, permissions: frozenset[str]) -> None:
        holders = self.grants.setdefault(resource, {})
        holders[name] = permissions
        if not permissions:
            del holders[name]
        if not holders:
            del self.grants[resource]
        value = msgpack.encode(sorted(permissions)) if permissions else None
        self._write(_GRANT + msgpack.encode((name, resource)), value)

    def set_identity(self, identity: str, name: str | None) -> None:
        if name is None:
            del self.identities[identity]
        else:
            self.identities[identity] = name
        self._write(_IDENTITY + identity.encode(), None if name is None else name.encode())

    def grant_to_creator(self, creator: str | None, resource: Resource) -> None:
        if creator is not None:
            self.set_grant(creator, resource, resource.permissions)

    def follow(self, change: SchemaChange, author: str | None, is_view: bool) -> None:
        """Whoever creates a keyspace or a table gets all permissions on it, and a drop takes everyone's away."""
        table = Resource("table", change.keyspace, change.name)
        match change.change, change.target:
            case "CREATED", "KEYSPACE":
                self.grant_to_creator(author, Resource("keyspace", change.keyspace))
                self.grant_to_creator(author, Resource("keyspace functions", change.keyspace))
            case "CREATED", "TABLE" if not is_view:
                self.grant_to_creator(author, table)
            case "DROPPED", "KEYSPACE":
                self._revoke_all_on(lambda resource: resource.keyspace == change.keyspace)
            case "DROPPED", "TABLE":
                self._revoke_all_on(table.__eq__)

    def _revoke_all_on(self, is_gone: Callable[[Resource], bool]) -> None:
        for resource in list(filter(is_gone, self.grants)):
            for name in list(self.grants[resource]):
                self.set_grant(name, resource, _NOTHING)

    def _write(self, key: bytes, value: bytes | None) -> None:
        self.version = object()
        self._journal.staged[self._prefix + key] = value
        self._journal.accept()

    def _load(self, kind: bytes, key: bytes, value: bytes) -> None:
        if kind == _ROLE:
            self.by_name[key.decode()] = msgpack.decode(value, type=Role)
        elif kind == _GRANT:
            name, resource = msgpack.decode(key, type=tuple[str, Resource])
            self.grants.setdefault(resource, {})[name] = msgpack.decode(value, type=frozenset[str])
        else:
            self.identities[key.decode()] = value.decode()
