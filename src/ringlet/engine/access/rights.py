"""What one client may do at this moment.

There are three kinds of client. One that has logged in has a role. One that a server let in without a login is
anonymous: it may use all data, but not manage roles. One in the engine's own process could read the folder's
files anyway, so it is a superuser with no name; in a database without roles it too counts as anonymous.
"""

from ringlet.engine.access.resources import Resource
from ringlet.engine.access.roles import Roles
from ringlet.errors import Unauthorized
from ringlet.query.request import ClientState


class Rights:
    def __init__(self, roles: Roles, client: ClientState) -> None:
        self.roles = roles
        self.name = client.role
        self.is_anonymous = client.role is None and (client.is_remote or not roles.by_name)
        self.held = set() if client.role is None else roles.held_by(client.role)
        self.is_superuser = not self.is_anonymous if client.role is None else roles.is_superuser(client.role)

    def has(self, permission: str, resource: Resource) -> bool:
        if self.name is None or self.is_superuser:
            return True
        return any(permission in self.roles.granted(role, each) for each in resource.chain() for role in self.held)

    def require(self, permission: str, resource: Resource) -> None:
        if not self.has(permission, resource):
            raise Unauthorized(f"User {self.name} has no {permission} permission on {resource} or any of its parents")

    def require_on_role(self, permission: str, resource: Resource) -> None:
        if not self.has(permission, resource):
            raise Unauthorized(
                f"User {self.name} does not have sufficient privileges to perform the requested operation"
            )

    def require_superuser(self, refusal: str) -> None:
        if not self.is_superuser:
            raise Unauthorized(refusal)

    def require_login(self) -> None:
        if self.is_anonymous:
            raise Unauthorized("You have to be logged in and not anonymous to perform this request")
