"""Types as a server announces them. The wire does not say what is frozen, so neither does `Type`."""

import re
from collections import deque
from typing import NamedTuple

from devtools.wire.notation import Reader

SCALARS = {
    0x01: ("ascii", "AsciiType"),
    0x02: ("bigint", "LongType"),
    0x03: ("blob", "BytesType"),
    0x04: ("boolean", "BooleanType"),
    0x05: ("counter", "CounterColumnType"),
    0x06: ("decimal", "DecimalType"),
    0x07: ("double", "DoubleType"),
    0x08: ("float", "FloatType"),
    0x09: ("int", "Int32Type"),
    0x0B: ("timestamp", "TimestampType"),
    0x0C: ("uuid", "UUIDType"),
    0x0D: ("text", "UTF8Type"),
    0x0E: ("varint", "IntegerType"),
    0x0F: ("timeuuid", "TimeUUIDType"),
    0x10: ("inet", "InetAddressType"),
    0x11: ("date", "SimpleDateType"),
    0x12: ("time", "TimeType"),
    0x13: ("smallint", "ShortType"),
    0x14: ("tinyint", "ByteType"),
    0x15: ("duration", "DurationType"),
}
BY_CLASS = {java: name for name, java in SCALARS.values()}
BY_CLASS |= {"ListType": "list", "SetType": "set", "MapType": "map", "TupleType": "tuple"}
MARSHAL = "org.apache.cassandra.db.marshal."


class Type(NamedTuple):
    kind: str  # a scalar's name, or list, set, map, tuple, udt, vector, custom
    parts: tuple["Type", ...] = ()
    name: str = ""  # of a user-defined or custom type
    fields: tuple[str, ...] = ()
    dimension: int = 0

    def __str__(self) -> str:
        if self.kind == "custom":
            return f"'{self.name}'"
        if self.kind == "udt":
            fields = (f"{field} {part}" for field, part in zip(self.fields, self.parts, strict=True))
            return f"{self.name}{{{', '.join(fields)}}}"
        if self.kind == "vector":
            return f"vector<{self.parts[0]}, {self.dimension}>"
        return f"{self.kind}<{', '.join(map(str, self.parts))}>" if self.parts else self.kind


SCALAR_TYPES = {code: Type(name) for code, (name, _) in SCALARS.items()}


def read_type(reader: Reader) -> Type:
    code = reader.short()
    if code in SCALAR_TYPES:
        return SCALAR_TYPES[code]
    if code == 0x00:
        return parse_class(reader.string())
    if code in (0x20, 0x22):
        return Type("list" if code == 0x20 else "set", (read_type(reader),))
    if code == 0x21:
        return Type("map", (read_type(reader), read_type(reader)))
    if code == 0x30:
        reader.string()  # the keyspace
        name = reader.string()
        fields = {reader.string(): read_type(reader) for _ in range(reader.short())}
        return Type("udt", tuple(fields.values()), name, tuple(fields))
    if code == 0x31:
        return Type("tuple", tuple([read_type(reader) for _ in range(reader.short())]))
    raise ValueError(f"unknown type code {code:#06x}")


def parse_class(text: str) -> Type:
    """The type that a Java class expression names, as in `...VectorType(...FloatType , 3)`."""
    try:
        return _from_class(*_class_tree(deque(re.findall(r"[(),]|[^\s(),]+", text))))
    except (KeyError, ValueError, IndexError):
        return Type("custom", name=text)


def _class_tree(tokens: deque[str]) -> tuple[str, list]:
    name, arguments = tokens.popleft(), []
    if tokens and tokens[0] == "(":
        while tokens.popleft() != ")":
            arguments.append(_class_tree(tokens))
    return name, arguments


def _from_class(name: str, arguments: list) -> Type:
    if not name.startswith(MARSHAL):
        raise KeyError(name)
    name = name.removeprefix(MARSHAL)
    if name in ("FrozenType", "ReversedType"):
        return _from_class(*arguments[0])
    if name == "VectorType":
        return Type("vector", (_from_class(*arguments[0]),), dimension=int(arguments[1][0]))
    if name == "UserType":
        fields = {}
        for label, inner in arguments[2:]:
            field, java = label.split(":")
            fields[bytes.fromhex(field).decode()] = _from_class(java, inner)
        return Type("udt", tuple(fields.values()), bytes.fromhex(arguments[1][0]).decode(), tuple(fields))
    return Type(BY_CLASS[name], tuple(_from_class(*argument) for argument in arguments))
