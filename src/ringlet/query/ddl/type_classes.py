"""Types named by their Java class, as in `v 'Int32Type'`. Only classes that stand for a CQL type are known."""

import re
from typing import Final

from ringlet.errors import SyntaxException
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, VectorType
from ringlet.types.scalars import EMPTY, NATIVE

_PACKAGE: Final = "org.apache.cassandra.db.marshal."
_MAX_NESTING: Final = 32
_NATIVE_CLASSES: Final = {
    "AsciiType": "ascii", "BooleanType": "boolean", "ByteType": "tinyint", "BytesType": "blob",
    "CounterColumnType": "counter", "DateType": "timestamp", "DecimalType": "decimal", "DoubleType": "double",
    "DurationType": "duration", "FloatType": "float", "InetAddressType": "inet", "Int32Type": "int",
    "IntegerType": "varint", "LongType": "bigint", "ShortType": "smallint", "SimpleDateType": "date",
    "TimeType": "time", "TimeUUIDType": "timeuuid", "TimestampType": "timestamp", "UTF8Type": "text",
    "UUIDType": "uuid",
}  # fmt: skip
_WITH_PARAMETERS: Final = ("FrozenType", "ListType", "MapType", "SetType", "TupleType", "VectorType")
_WITHOUT_CQL_NAME: Final = ("CompositeType", "DynamicCompositeType", "LexicalUUIDType", "ReversedType", "UserType")


def type_of_class(text: str) -> CqlType:
    tokens = re.findall(r"[^\s(),]+|[()]", text)
    if not tokens:
        return NATIVE["blob"]
    try:
        if text.count("(") > _MAX_NESTING:
            raise ValueError("the type has too many parameters")
        return _read_type(tokens[::-1])
    except ValueError as error:
        raise SyntaxException(f"Error setting type {text}: {error}") from None


def _read_type(tokens: list[str]) -> CqlType:
    """Takes one type from the end of `tokens`."""
    written = tokens.pop()
    name = written.removeprefix(_PACKAGE)
    if name in _WITHOUT_CQL_NAME:
        raise ValueError(f"Ringlet has no custom types, and {name} has no CQL name")
    if name not in (*_NATIVE_CLASSES, *_WITH_PARAMETERS, "EmptyType"):
        raise ValueError(f"Unable to find abstract-type class '{written if '.' in written else _PACKAGE + written}'")
    match name, _read_parameters(tokens):
        case "EmptyType", []:
            return EMPTY
        case _, [] if name in _NATIVE_CLASSES:
            return NATIVE[_NATIVE_CLASSES[name]]
        case "FrozenType", [CqlType() as inner]:
            return inner.freeze()
        case "ListType", [CqlType() as element]:
            return ListType(element.freeze(), False)
        case "SetType", [CqlType() as element]:
            return SetType(element.freeze(), False)
        case "MapType", [CqlType() as key, CqlType() as value]:
            return MapType(key.freeze(), value.freeze(), False)
        case "VectorType", [CqlType() as element, int() as dimension] if dimension > 0:
            return VectorType(element, dimension)
        case "TupleType", fields if fields and not any(isinstance(field, int) for field in fields):
            return TupleType(tuple([field.freeze() for field in fields if isinstance(field, CqlType)]))
    raise ValueError(f"Invalid definition for comparator {_PACKAGE}{name}.")


def _read_parameters(tokens: list[str]) -> list[CqlType | int]:
    parameters: list[CqlType | int] = []
    if tokens[-1:] != ["("]:
        return parameters
    tokens.pop()
    while tokens:
        if tokens[-1] == ")":
            tokens.pop()
            return parameters
        parameters.append(int(tokens.pop()) if tokens[-1].isdecimal() else _read_type(tokens))
    raise ValueError("unexpected end of string")
