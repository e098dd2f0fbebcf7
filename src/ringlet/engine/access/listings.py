"""LIST ROLES, LIST USERS and LIST PERMISSIONS. They come in one page, and with no rows they answer nothing at all."""

from collections.abc import Sequence
from typing import Final

from ringlet.engine.access.action import Action
from ringlet.engine.access.resources import ALL_ROLES, role_resource
from ringlet.engine.access.rights import Rights
from ringlet.errors import InvalidRequest, Unauthorized
from ringlet.query.results import VOID, Answer, ColumnSpec, Result, ResultColumns, Rows
from ringlet.syntax import role_tree
from ringlet.types.base import CqlType, frame
from ringlet.types.composite import MapType
from ringlet.types.scalars import BOOLEAN, TEXT


def _columns(table: str, **types: CqlType) -> ResultColumns:
    return ResultColumns([ColumnSpec("system_auth", table, name, type) for name, type in types.items()])


_OPTIONS: Final = MapType(TEXT, TEXT, False)
_ROLES: Final = _columns("roles", role=TEXT, super=BOOLEAN, login=BOOLEAN, options=_OPTIONS, datacenters=TEXT)
_USERS: Final = _columns("users", name=TEXT, super=BOOLEAN, datacenters=TEXT)
_PERMISSIONS: Final = _columns("permissions", role=TEXT, username=TEXT, resource=TEXT, permission=TEXT)


class ListRoles(Action[role_tree.ListRoles]):
    def validate(self) -> None:
        self.rights.require_login()
        if self.statement.of is not None and not self.role_exists(self.statement.of):
            raise InvalidRequest(f"{role_resource(self.statement.of)} doesn't exist")

    def apply(self) -> Result:
        roles = map(self.roles.by_name.__getitem__, _visible(self.rights, self.statement.of, self.statement.recursive))
        return _answer(_ROLES, [(role.name, role.superuser, role.login, {}, "ALL") for role in roles])


class ListUsers(Action[role_tree.ListUsers]):
    def validate(self) -> None:
        self.rights.require_login()

    def apply(self) -> Result:
        users = [name for name in _visible(self.rights, None, recursive=False) if self.roles.by_name[name].login]
        return _answer(_USERS, [(name, self.roles.is_superuser(name), "ALL") for name in users])


class ListPermissions(Action[role_tree.ListPermissions]):
    def validate(self) -> None:
        resource, of = self.statement.resource, self.statement.of
        self.rights.require_login()
        on = None if resource is None else self.resolve(resource)
        for subject in (on, None if of is None else role_resource(of)):
            if subject is not None and not self.exists(subject):
                raise InvalidRequest(f"{subject} doesn't exist")

    def apply(self) -> Result:
        statement, of = self.statement, self.statement.of
        if of not in self.rights.held and not self.rights.has("DESCRIBE", role_resource(of) if of else ALL_ROLES):
            raise Unauthorized(f"You are not authorized to view {of or 'everyone'}'s permissions")
        resources = list(self.roles.grants)
        if statement.resource is not None:
            resources = self.resolve(statement.resource).chain()[: None if statement.recursive else 1]
        holders = self.roles.by_name.keys() if of is None else self.roles.held_by(of)
        grants = [
            (role, resource, permissions)
            for resource in resources
            for role, permissions in self.roles.grants.get(resource, {}).items()
            if role in holders
        ]
        grants.sort(key=lambda grant: (grant[0], grant[1].path))
        rows = [
            (role, role, str(resource), permission)
            for role, resource, permissions in grants
            for permission in statement.permissions
            if permission in permissions
        ]
        return _answer(_PERMISSIONS, rows)


def _visible(rights: Rights, of: str | None, recursive: bool) -> list[str]:
    """The roles held by `of`, or with None all that the client may see."""
    roles = rights.roles
    if rights.has("DESCRIBE", ALL_ROLES):
        if of is None:
            return sorted(roles.by_name)
    elif of is None:
        of = rights.name
    elif of not in rights.held:
        raise Unauthorized(f"You are not authorized to view roles granted to {of} ")
    if of is None or of not in roles.by_name:
        return []
    return sorted(roles.held_by(of) if recursive else {of, *roles.by_name[of].member_of})


def _answer(columns: ResultColumns, rows: Sequence[Sequence[object]]) -> Answer:
    encoded = [
        b"".join([frame(spec.type.from_python(value)) for spec, value in zip(columns.specs, row, strict=True)])
        for row in rows
    ]
    return Rows(columns, encoded) if encoded else VOID
