"""CREATE, ALTER and DROP of roles and identities, GRANT and REVOKE."""

from typing import Final, TypeVar

from msgspec.structs import replace

from ringlet.engine.access.action import Action, check_key
from ringlet.engine.access.passwords import check_hash
from ringlet.engine.access.resources import ALL_ROLES, role_resource
from ringlet.engine.access.roles import Role
from ringlet.errors import InvalidRequest, Overloaded, Unauthorized
from ringlet.query.results import VOID, Answer, Result, after
from ringlet.syntax import role_tree
from ringlet.syntax.hash_order import option_order

#: Milliseconds for which a new password cannot be replaced.
PASSWORD_INTERVAL: Final = 5000
_STORED_SYSTEM_KEYSPACES: Final = ("system", "system_schema", "system_auth", "system_distributed", "system_traces")
_S = TypeVar("_S", role_tree.CreateRole, role_tree.AlterRole)


class _SetOptions(Action[_S]):
    def apply(self) -> Result:
        password = self.statement.options.password
        if not self.has_effect():
            return VOID
        if password is None:
            return self._store(self.statement.options.hashed_password)
        self.check_pace()
        return after(self.tables.hasher().hash(password.encode()), self._resume)

    def has_effect(self) -> bool:
        raise NotImplementedError

    def check_pace(self) -> None:
        """Raises if it is too soon for a new password."""

    def _resume(self, password_hash: str) -> Answer:
        """Anything may have changed while the password was hashed."""
        again = type(self)(self.statement, self.tables, self.keyspace, self.request)
        again.authorize()
        again.validate()
        if not again.has_effect():
            return VOID
        again.check_pace()
        again.roles.password_times[self.statement.name] = self.tables.clock.millis()
        return again._store(password_hash)

    def _store(self, password_hash: str | None) -> Answer:
        name, options = self.statement.name, self.statement.options
        old = self.roles.by_name.get(name)
        given = {"login": options.login, "superuser": options.superuser, "password_hash": password_hash}
        self.roles.put(replace(old or Role(name), **{key: value for key, value in given.items() if value is not None}))
        if old is None:
            self.roles.grant_to_creator(self.rights.name, role_resource(name))
        return VOID

    def validate_options(self) -> None:
        options = self.statement.options
        passwords = {"PASSWORD": options.password, "HASHED_PASSWORD": options.hashed_password}
        unsupported = {**(passwords if self.rights.is_anonymous else {}), "OPTIONS": options.options}
        for option, value in unsupported.items():
            if value is not None:
                raise InvalidRequest(f"org.apache.cassandra.auth.CassandraRoleManager doesn't support {option}")
        if options.hashed_password is not None:
            check_hash(options.hashed_password)
        if options.datacenters and not set(options.datacenters) <= set(self.tables.settings.datacenters):
            raise InvalidRequest(
                f"Invalid value(s) for DATACENTERS '{_java_set(options.datacenters)}',"
                "All values must be valid datacenters"
            )
        if options.cidrs:
            raise InvalidRequest(f"Invalid CIDR group(s): {_java_set(options.cidrs)}. Available CIDR Groups are: []")


class CreateRole(_SetOptions[role_tree.CreateRole]):
    def authorize(self) -> None:
        self.rights.require_on_role("CREATE", ALL_ROLES)
        if self.statement.options.superuser:
            self.rights.require_superuser("Only superusers can create a role with superuser status")

    def validate(self) -> None:
        name = self.statement.name
        self.validate_options()
        if not name:
            raise InvalidRequest("Role name can't be an empty string")
        self.rights.require_login()
        if self.role_exists(name) and not self.statement.if_not_exists:
            raise InvalidRequest(f"{name} already exists")

    def has_effect(self) -> bool:
        return not self.role_exists(self.statement.name)


class AlterRole(_SetOptions[role_tree.AlterRole]):
    def authorize(self) -> None:
        name, options, rights = self.statement.name, self.statement.options, self.rights
        if options.superuser is not None:
            if name in rights.held:
                raise Unauthorized(
                    "You aren't allowed to alter your own superuser status or that of a role granted to you"
                )
            rights.require_superuser("Only superusers are allowed to alter superuser status")
        if options.datacenters is not None:
            rights.require_superuser("Only superusers are allowed to alter access to datacenters.")
        if options.cidrs is not None:
            rights.require_superuser("Only superusers are allowed to alter access from CIDR groups.")
        if name != rights.name or rights.is_superuser:
            rights.require_on_role("ALTER", role_resource(name))
        elif options.login is not None or options.options is not None:
            raise Unauthorized(f"You aren't allowed to alter {'OPTIONS' if options.login is None else 'LOGIN'}")

    def validate(self) -> None:
        self.validate_options()
        if self.statement.options == role_tree.RoleOptions():
            raise InvalidRequest("ALTER [ROLE|USER] can't be empty")
        self.rights.require_login()
        if not (self.has_effect() or self.statement.if_exists):
            raise InvalidRequest(f"Role {self.statement.name} doesn't exist")

    def apply(self) -> Result:
        if self.statement.options.datacenters is not None:
            raise InvalidRequest("ACCESS TO DATACENTERS operations not supported by AllowAllNetworkAuthorizer")
        return super().apply()

    def has_effect(self) -> bool:
        return self.role_exists(self.statement.name)

    def check_pace(self) -> None:
        name = self.statement.name
        last = self.roles.password_times.get(name)
        if last is not None and 0 <= self.tables.clock.millis() - last < PASSWORD_INTERVAL:
            raise Overloaded(f"Password for role {name} can only be changed every {PASSWORD_INTERVAL}ms.")


class DropRole(Action[role_tree.DropRole]):
    def authorize(self) -> None:
        self.rights.require_on_role("DROP", role_resource(self.statement.name))
        if self.roles.is_superuser(self.statement.name):
            self.rights.require_superuser("Only superusers can drop a role with superuser status")

    def validate(self) -> None:
        name = self.statement.name
        self.rights.require_login()
        if not (self.role_exists(name) or self.statement.if_exists):
            raise InvalidRequest(f"{name} doesn't exist")
        if name == self.rights.name:
            raise InvalidRequest("Cannot DROP primary role for current login")
        if self.roles.by_name.keys() == {name}:
            # Only the folder's owner gets here. With no roles left, a server would start without asking for logins.
            raise InvalidRequest("Cannot DROP the last role")

    def apply(self) -> Result:
        if self.role_exists(self.statement.name):
            self.roles.drop(self.statement.name)
        return VOID


class GrantRole(Action[role_tree.GrantRole]):
    def authorize(self) -> None:
        self.rights.require_on_role("AUTHORIZE", role_resource(self.statement.role))

    def validate(self) -> None:
        self.rights.require_login()
        for name in (self.statement.role, self.statement.grantee):
            if not self.role_exists(name):
                raise InvalidRequest(f"{name} doesn't exist")

    def apply(self) -> Result:
        role, grantee = self.statement.role, self.roles.by_name[self.statement.grantee]
        if self.statement.revoke:
            if role not in grantee.member_of:
                raise InvalidRequest(f"{grantee.name} is not a member of {role}")
        else:
            for member, group in ((grantee.name, role), (role, grantee.name)):
                if group in self.roles.held_by(member):
                    raise InvalidRequest(f"{member} is a member of {group}")
        self.roles.put(replace(grantee, member_of=grantee.member_of ^ {role}))
        return VOID


class GrantPermissions(Action[role_tree.GrantPermissions]):
    def authorize(self) -> None:
        if not self.rights.is_anonymous:
            resource = self.resolve(self.statement.resource)
            for permission in ("AUTHORIZE", *self.statement.permissions):
                self.rights.require(permission, resource)

    def validate(self) -> None:
        statement = self.statement
        self.rights.require_login()
        if not self.role_exists(statement.grantee):
            raise InvalidRequest(f"Role {statement.grantee} doesn't exist")
        resource = self.resolve(statement.resource)
        if not self.exists(resource):
            raise InvalidRequest(f"Resource {resource} doesn't exist")
        is_system_data = resource.keyspace in _STORED_SYSTEM_KEYSPACES and resource.kind != "keyspace functions"
        if is_system_data and not statement.revoke and set(statement.permissions) - {"SELECT", "ALTER"}:
            raise Unauthorized(
                "Granting permissions on system keyspaces is strictly limited, this operation is not permitted"
            )

    def apply(self) -> Result:
        statement, resource = self.statement, self.resolve(self.statement.resource)
        old = self.roles.granted(statement.grantee, resource)
        new = old.difference(statement.permissions) if statement.revoke else old.union(statement.permissions)
        if unchanged := [permission for permission in statement.permissions if permission not in old ^ new]:
            state = "not" if statement.revoke else "already"
            self.request.warn(f"Role '{statement.grantee}' was {state} granted {', '.join(unchanged)} on {resource}")
        if new != old:
            self.roles.set_grant(statement.grantee, resource, new)
        return VOID


class AddIdentity(Action[role_tree.AddIdentity]):
    def authorize(self) -> None:
        self.rights.require_on_role("CREATE", ALL_ROLES)
        if self.roles.is_superuser(self.statement.role):
            self.rights.require_superuser("Only superusers can bind identities to a role with superuser status")

    def validate(self) -> None:
        statement = self.statement
        self.rights.require_login()
        if not self.role_exists(statement.role):
            raise InvalidRequest(f"Can not add identity for non-existent role '{statement.role}'")
        if check_key(statement.identity) in self.roles.identities and not statement.if_not_exists:
            raise InvalidRequest(f"{statement.identity} already exists")

    def apply(self) -> Result:
        if self.statement.identity not in self.roles.identities:
            self.roles.set_identity(self.statement.identity, self.statement.role)
        return VOID


class DropIdentity(Action[role_tree.DropIdentity]):
    def authorize(self) -> None:
        role = self.roles.identities.get(self.statement.identity)
        self.rights.require_on_role("DROP", ALL_ROLES if role is None else role_resource(role))
        if role is not None and self.roles.is_superuser(role):
            self.rights.require_superuser(
                "Only superusers can remove identity bindings from a role with superuser status"
            )

    def validate(self) -> None:
        self.rights.require_login()
        if check_key(self.statement.identity) not in self.roles.identities and not self.statement.if_exists:
            raise InvalidRequest(f"identity '{self.statement.identity}' doesn't exist")

    def apply(self) -> Result:
        if self.statement.identity in self.roles.identities:
            self.roles.set_identity(self.statement.identity, None)
        return VOID


def _java_set(names: list[str]) -> str:
    return f"[{', '.join(option_order(dict.fromkeys(names)))}]"
