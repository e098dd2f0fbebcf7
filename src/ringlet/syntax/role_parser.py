"""Roles, users, identities, GRANT, REVOKE and LIST."""

import re
from typing import Final

from ringlet.syntax.option_parser import property_map
from ringlet.syntax.role_tree import (
    APPLICABLE,
    PERMISSIONS,
    AddIdentity,
    AlterRole,
    CreateRole,
    DropIdentity,
    DropRole,
    GrantPermissions,
    GrantRole,
    ListPermissions,
    ListRoles,
    ListUsers,
    Resource,
    RoleOptions,
    RoleStatement,
)
from ringlet.syntax.select_parser import SelectParser as Parser
from ringlet.syntax.tree import Name

_PERMISSION_WORDS: Final = tuple(permission.lower() for permission in PERMISSIONS)
_MBEAN_PROPERTY: Final = r"""(?:\*|[^,=:*?]+=(?:"[^"]*"|[^,=:"]*))"""
_MBEAN_NAME: Final = re.compile(rf"[^:]*:{_MBEAN_PROPERTY}(?:,{_MBEAN_PROPERTY})*")


def role_statement(parser: Parser, verb: str) -> RoleStatement:
    if verb == "grant" or verb == "revoke":
        return _grant(parser, revoke=verb == "revoke")
    if verb == "list":
        return _list(parser)
    if verb == "add":
        parser.expect("identity")
        if_not_exists = parser.if_not_exists()
        identity = _user_name(parser, "identity")
        parser.expect("to", "role")
        return AddIdentity(identity, _user_name(parser, "role name"), if_not_exists)
    if verb == "drop":
        subject = parser.one_of("role", "user", "identity")
        if_exists = parser.if_exists()
        if subject == "identity":
            return DropIdentity(_user_name(parser, "identity"), if_exists)
        return DropRole(_role_name(parser) if subject == "role" else _user_name(parser, "user name"), if_exists)
    is_role = parser.one_of("role", "user") == "role"
    conditional = parser.if_not_exists() if verb == "create" else parser.if_exists()
    name = _role_name(parser) if is_role else _user_name(parser, "user name")
    options = _role_options(parser) if is_role else _user_options(parser)
    if verb == "alter":
        return AlterRole(name, options, conditional)
    if not is_role:
        options.login = True
    return CreateRole(name, options, conditional)


def _role_name(parser: Parser) -> str:
    return parser.take() if parser.peek() == "STRING" else parser.name("role")


def _user_name(parser: Parser, what: str) -> str:
    """It keeps its case, and cannot be a keyword or a quoted name."""
    if parser.peek() != "STRING" and not parser.at_identifier():
        raise parser.unexpected(f"<{what} as a plain word or a string>")
    return parser.take()


def _user_options(parser: Parser) -> RoleOptions:
    options = RoleOptions()
    if parser.accept("with"):
        if parser.accept("hashed", "password"):
            options.hashed_password = parser.literal("STRING")
        else:
            parser.expect("password")
            options.password = parser.literal("STRING")
    if parser.accept("superuser"):
        options.superuser = True
    elif parser.accept("nosuperuser"):
        options.superuser = False
    return options


def _role_options(parser: Parser) -> RoleOptions:
    options = RoleOptions()
    given: set[str] = set()
    more = parser.accept("with")
    while more:
        at = parser.offset()
        word = parser.one_of("password", "hashed", "superuser", "login", "options", "access")
        if word in given and word != "access":
            raise parser.error(f"Multiple definition for property '{word.upper()}'", at)
        given.add(word)
        if given >= {"password", "hashed"}:
            raise parser.error("Options 'password' and 'hashed password' are mutually exclusive", at)
        _role_option(parser, word, options)
        more = parser.accept("and")
    return options


def _role_option(parser: Parser, word: str, options: RoleOptions) -> None:
    if word == "access":
        if parser.one_of("to", "from") == "to":
            options.datacenters = _access(parser, "datacenters", options.datacenters)
        else:
            options.cidrs = _access(parser, "cidrs", options.cidrs)
        return
    if word == "hashed":
        parser.expect("password")
    parser.expect("=")
    if word == "password":
        options.password = parser.literal("STRING")
    elif word == "hashed":
        options.hashed_password = parser.literal("STRING")
    elif word == "options":
        options.options = property_map(parser)
    elif word == "login":
        options.login = parser.literal("BOOLEAN").lower() == "true"
    else:
        options.superuser = parser.literal("BOOLEAN").lower() == "true"


def _access(parser: Parser, places: str, earlier: list[str] | None) -> list[str]:
    """Several lists add up, but ALL cannot be mixed with one."""
    at = parser.offset()
    names = []
    if not parser.accept("all", places):
        parser.expect(places)
        names = parser.enclosed(lambda: parser.literal("STRING"), "{}")
    if earlier is None:
        return names
    if bool(earlier) != bool(names):
        raise parser.error(f"ALL {places.upper()} cannot be combined with a list of them", at)
    earlier += names
    return earlier


def _grant(parser: Parser, revoke: bool) -> RoleStatement:
    preposition = "from" if revoke else "to"
    if parser.peek(1) == preposition or parser.peek() not in (*_PERMISSION_WORDS, "all"):
        parser.missed("all", *_PERMISSION_WORDS)
        role = _role_name(parser)
        parser.expect(preposition)
        return GrantRole(role, _role_name(parser), revoke)
    at = parser.offset()
    requested = _permissions(parser)
    parser.expect("on")
    resource = _resource(parser)
    parser.expect(preposition)
    grantee = _role_name(parser)
    permissions = [permission for permission in requested if permission in APPLICABLE[resource.kind]]
    if not permissions:
        raise parser.error(f"None of the requested permissions applies to this kind of resource ({resource.kind})", at)
    return GrantPermissions(permissions, resource, grantee, revoke)


def _list(parser: Parser) -> RoleStatement:
    if parser.accept("users"):
        return ListUsers()
    if parser.accept("roles"):
        return ListRoles(_role_name(parser) if parser.accept("of") else None, not parser.accept("norecursive"))
    permissions = _permissions(parser)
    resource = _resource(parser) if parser.accept("on") else None
    of = _role_name(parser) if parser.accept("of") else None
    return ListPermissions(permissions, resource, of, not parser.accept("norecursive"))


def _permissions(parser: Parser) -> list[str]:
    if parser.accept("all"):
        parser.accept("permissions")
        return list(PERMISSIONS)

    def permission() -> str:
        word = parser.one_of(*_PERMISSION_WORDS)
        parser.accept("permission")
        return word.upper()

    requested = set(parser.separated(permission))
    return [permission for permission in PERMISSIONS if permission in requested]


def _resource(parser: Parser) -> Resource:
    """ALL, ROLE, FUNCTION and MBEAN are not reserved, so what follows tells them from a table's name."""
    if parser.accept("keyspace"):
        return Resource("keyspace", parser.unqualified_name("keyspace"))
    if parser.at_name(1) or parser.peek(1) in ("STRING", "token"):
        if parser.accept("all"):
            return _all_resources(parser)
        if parser.accept("role"):
            return Resource("role", Name(None, _role_name(parser)))
        if parser.accept("function"):
            return Resource("function", parser.function_name(), parser.enclosed(parser.type, may_be_empty=True))
        if parser.accept("mbean") or parser.accept("mbeans"):
            return Resource("mbean", Name(None, _mbean_name(parser)))
    parser.missed("all", "role", "function", "mbean")
    parser.accept("table")
    return Resource("table", parser.qualified_name("table"))


def _mbean_name(parser: Parser) -> str:
    at = parser.offset()
    name = parser.literal("STRING")
    if name and not _MBEAN_NAME.fullmatch(name):
        raise parser.error(f"{name} is not a valid JMX object name", at)
    return name


def _all_resources(parser: Parser) -> Resource:
    word = parser.one_of("keyspaces", "tables", "roles", "functions", "mbeans")
    if word == "keyspaces":
        return Resource("all keyspaces")
    if word == "roles":
        return Resource("all roles")
    if word == "mbeans":
        return Resource("all mbeans")
    if word == "functions" and parser.peek() != "in":
        return Resource("all functions")
    parser.expect("in", "keyspace")
    return Resource("all tables" if word == "tables" else "keyspace functions", parser.unqualified_name("keyspace"))
