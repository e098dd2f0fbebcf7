"""system_auth: the roles and their permissions, to read. Only role statements change them."""

from collections.abc import Iterator
from typing import Final

from ringlet.engine.system.source import Asked, Row, Source


def _roles(asked: Asked) -> Iterator[Row]:
    for role in asked.engine.roles().by_name.values():
        yield {
            "role": role.name,
            "can_login": role.login,
            "is_superuser": role.superuser,
            "member_of": role.member_of or None,
            "salted_hash": role.password_hash,
        }


def _members(asked: Asked) -> list[Row]:
    members = asked.engine.roles().by_name.values()
    return [{"role": role, "member": member.name} for member in members for role in member.member_of]


def _permissions(asked: Asked) -> Iterator[Row]:
    for resource, holders in asked.engine.roles().grants.items():
        for role, permissions in holders.items():
            yield {"role": role, "resource": resource.path, "permissions": permissions}


def _permissions_index(asked: Asked) -> list[Row]:
    return [{"resource": row["resource"], "role": row["role"]} for row in _permissions(asked)]


def _identities(asked: Asked) -> list[Row]:
    return [{"identity": identity, "role": role} for identity, role in asked.engine.roles().identities.items()]


def _cidr_permissions(asked: Asked) -> list[Row]:
    roles = asked.engine.roles().by_name.values()
    return [{"role": role.name, "cidr_groups": frozenset()} for role in roles if role.cidr_row]


SOURCES: Final[dict[str, Source]] = {
    "system_auth.roles": _roles,
    "system_auth.role_members": _members,
    "system_auth.role_permissions": _permissions,
    "system_auth.resource_role_permissons_index": _permissions_index,
    "system_auth.identity_to_role": _identities,
    "system_auth.cidr_permissions": _cidr_permissions,
}
