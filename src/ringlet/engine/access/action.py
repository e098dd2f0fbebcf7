"""What the statements about roles have in common."""

from typing import TYPE_CHECKING, Generic, TypeVar

from ringlet.engine.access.resources import Resource
from ringlet.engine.access.rights import Rights
from ringlet.errors import InvalidRequest, SyntaxException
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.results import Result
from ringlet.query.where.keys import partition_key
from ringlet.syntax import role_tree

if TYPE_CHECKING:
    from ringlet.engine.tables import Tables

_S = TypeVar("_S", bound=role_tree.RoleStatement)


class Action(Generic[_S]):
    """One run of a statement: `authorize`, `validate`, then `apply`. Preparing it only validates."""

    def __init__(self, statement: _S, tables: "Tables", keyspace: str | None, request: Request) -> None:
        self.statement = statement
        self.tables = tables
        self.request = request
        self.roles = tables.roles()
        self.rights = Rights(self.roles, request.client)
        self.keyspace = keyspace

    def authorize(self) -> None:
        """Raises `Unauthorized` unless the client may run it."""

    def validate(self) -> None:
        raise NotImplementedError

    def apply(self) -> Result:
        raise NotImplementedError

    def role_exists(self, name: str) -> bool:
        return check_key(name) in self.roles.by_name

    def resolve(self, resource: role_tree.Resource) -> Resource:
        kind, name = resource.kind, resource.name
        if name is None:
            return Resource(kind)
        if kind == "table":
            return Resource(kind, Scope(self.tables, self.keyspace).keyspace_of(name), name.name)
        if kind == "mbean" and not name.name:
            raise SyntaxException("Empty JMX object name supplied")
        if kind in ("role", "mbean"):
            return Resource(kind, name=name.name)
        if kind == "function" and name.keyspace is None:
            raise InvalidRequest("In this context function name must be explictly qualified by a keyspace")
        if (kind, name.keyspace or name.name) in (("function", "system"), ("keyspace functions", "system")):
            raise InvalidRequest("Altering permissions on builtin functions is not supported")
        if kind == "function":
            raise SyntaxException(f"Function {name.keyspace}.{name.name} doesn't exist")
        return Resource(kind, name.name)

    def exists(self, resource: Resource) -> bool:
        if resource.kind == "role":
            return self.role_exists(resource.name)
        if not resource.keyspace:
            return resource.kind != "mbean"
        keyspace = self.tables.schema.find_keyspace(resource.keyspace)
        return keyspace is not None and (resource.kind != "table" or resource.name in keyspace.tables)


def check_key(name: str) -> str:
    """Names of roles and identities are partition keys in system_auth."""
    partition_key([name.encode()])
    return name
