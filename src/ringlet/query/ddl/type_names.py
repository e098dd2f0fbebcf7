"""From a type as a statement spells it to the type itself.

`frozen<...>` and tuples freeze everything inside them, except what is inside a vector.
"""

from typing import Any, Final

from msgspec.structs import astuple, replace

from ringlet.errors import InvalidRequest
from ringlet.schema.model import Schema
from ringlet.syntax.tree import Node, TypeName
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, VectorType
from ringlet.types.scalars import NATIVE

_COLLECTIONS: Final = ("list", "set", "map")


def resolve_type(type_name: TypeName, schema: Schema, keyspace: str | None) -> CqlType:
    """The type, as a statement on `keyspace` sees it."""
    return _Resolver(schema, keyspace).resolve(type_name, False)


def _is(type_name: TypeName, *names: str) -> bool:
    return type_name.kind == "builtin" and type_name.name in names


class _Resolver:
    def __init__(self, schema: Schema, keyspace: str | None) -> None:
        self.schema = schema
        self.keyspace = keyspace

    def resolve(self, type_name: TypeName, frozen: bool) -> CqlType:
        name, arguments = type_name.name, type_name.arguments
        if type_name.kind == "user":
            found = self._user_type(type_name)
            return found.freeze() if frozen else found
        if type_name.kind == "class":
            from ringlet.types.options import parse_marshal_name

            found = parse_marshal_name(name)
            return found.freeze() if frozen else found
        if name == "frozen":
            return self.resolve(arguments[0], True)
        if name == "tuple":
            return TupleType(tuple([self._tuple_field(field) for field in arguments]))
        if name == "vector":
            element = self.resolve(arguments[0], False)
            if type_name.dimension <= 0:
                raise InvalidRequest(f"vectors may only have positive dimensions; given {type_name.dimension}")
            return VectorType(element, type_name.dimension)
        if name in _COLLECTIONS:
            return self._collection(type_name, frozen)
        return NATIVE[name]

    def _user_type(self, type_name: TypeName) -> CqlType:
        if type_name.keyspace not in (None, self.keyspace):
            raise InvalidRequest(
                f"Statement on keyspace {self.keyspace} cannot refer to a user type in keyspace {type_name.keyspace}; "
                "user types can only be used in the keyspace they are defined in"
            )
        keyspace = self.schema.find_keyspace(self.keyspace) if self.keyspace else None
        if keyspace is None or type_name.name not in keyspace.types:
            raise InvalidRequest(f"Unknown type {self.keyspace}.{type_name.name}")
        return keyspace.types[type_name.name]

    def _tuple_field(self, field: TypeName) -> CqlType:
        if _is(field, "counter"):
            raise InvalidRequest("Counters are not allowed inside tuples")
        return self.resolve(field, True)

    def _collection(self, type_name: TypeName, frozen: bool) -> CqlType:
        arguments = type_name.arguments
        shown = TypeName("frozen", [type_name]) if frozen else type_name
        for part in reversed(arguments):
            if not frozen and (part.kind == "user" or _is(part, *_COLLECTIONS)):
                what = "UDTs" if part.kind == "user" else "collections"
                raise InvalidRequest(f"Non-frozen {what} are not allowed inside collections: {shown}")
            if _is(part, "counter"):
                raise InvalidRequest(f"Counters are not allowed inside collections: {shown}")
        if type_name.name != "list" and _is(arguments[0], "duration"):
            where = "inside sets" if type_name.name == "set" else "as map keys"
            raise InvalidRequest(f"Durations are not allowed {where}: {shown}")
        parts = [self.resolve(part, True) for part in arguments]
        if type_name.name == "map":
            return MapType(parts[0], parts[1], frozen)
        return (SetType if type_name.name == "set" else ListType)(parts[0], frozen)


def qualified(node: Any, keyspace: str) -> Any:
    """A copy in which every user type has its keyspace, as messages and result columns show it."""
    if isinstance(node, TypeName) and node.kind == "user":
        return replace(node, keyspace=node.keyspace or keyspace)
    if isinstance(node, Node):
        return type(node)(*qualified(astuple(node), keyspace))
    if isinstance(node, dict):
        return {name: qualified(value, keyspace) for name, value in node.items()}
    return type(node)(qualified(part, keyspace) for part in node) if isinstance(node, list | tuple) else node
