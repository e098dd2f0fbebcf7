"""Types read from result metadata and from Cassandra's class names: the inverses of `option` and `marshal_name`."""

import re
from typing import Final

from ringlet.errors import InvalidRequest, ProtocolError, SyntaxException
from ringlet.types.base import MARSHAL, CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType, UserType, VectorType
from ringlet.types.scalar import ScalarType
from ringlet.types.scalars import EMPTY, NATIVE, TIMESTAMP

MAX_NESTING: Final = 100

_SCALARS: Final = [native for native in NATIVE.values() if isinstance(native, ScalarType)]
_BY_CODE: Final = {scalar.code: scalar for scalar in _SCALARS}
_BY_CLASS: Final = {scalar.marshal_class: scalar for scalar in [*_SCALARS, EMPTY]} | {"DateType": TIMESTAMP}
_THRIFT_CLASSES: Final = ("CompositeType", "DynamicCompositeType", "LexicalUUIDType")
_COLLECTION_ARITY: Final = {"ListType": 1, "SetType": 1, "MapType": 2, "FrozenType": 1, "ReversedType": 1}


def read_option(data: bytes, offset: int) -> tuple[CqlType, int]:
    """The type at an offset, and the offset after it. The wire does not say what is frozen: all that is nested is."""
    reader = _OptionReader(data, offset)
    return reader.type(0), reader.offset


class _OptionReader:
    def __init__(self, data: bytes, offset: int) -> None:
        self.data = data
        self.offset = offset

    def take(self, count: int) -> bytes:
        self.offset += count
        if self.offset > len(self.data):
            raise ProtocolError("Not enough bytes to read a type")
        return self.data[self.offset - count : self.offset]

    def short(self) -> int:
        return int.from_bytes(self.take(2))

    def string(self) -> str:
        return self.take(self.short()).decode("utf-8", "replace")

    def type(self, depth: int) -> CqlType:
        if depth > MAX_NESTING:
            raise ProtocolError(f"A type may nest at most {MAX_NESTING} levels deep")
        code = self.short()
        if code in _BY_CODE:
            return _BY_CODE[code]
        if code == 0x00:
            return parse_marshal_name(self.string())
        if code == 0x20:
            return ListType(self.type(depth + 1), depth > 0)
        if code == 0x21:
            return MapType(self.type(depth + 1), self.type(depth + 1), depth > 0)
        if code == 0x22:
            return SetType(self.type(depth + 1), depth > 0)
        if code == 0x30:
            keyspace, name = self.string(), self.string()
            fields = [(self.string(), self.type(depth + 1)) for _ in range(self.short())]
            return UserType(keyspace, name, [field for field, _ in fields], [kind for _, kind in fields], depth > 0)
        if code == 0x31:
            return TupleType([self.type(depth + 1) for _ in range(self.short())])
        raise ProtocolError(f"Unknown option id {code}")


def parse_marshal_name(text: str) -> CqlType:
    """The type that a string names where a statement has a type: `'org.apache.cassandra.db.marshal.UTF8Type'`."""
    reader = _NameReader(text)
    return reader.type(0) if text.strip() else NATIVE["blob"]


def _frozen_throughout(outer: CqlType) -> CqlType:
    """A class name marks only the outermost frozen type."""
    return outer.with_subtypes([_frozen_throughout(inner) for inner in outer.subtypes()]).freeze()


class _NameReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = re.findall(r"[\w.+&-]+|\S", text)[::-1]

    def malformed(self) -> SyntaxException:
        return SyntaxException(f"Error setting type {self.text}: cannot parse the type's class and parameters")

    def take(self, token: str) -> bool:
        found = self.tokens[-1:] == [token]
        if found:
            self.tokens.pop()
        return found

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.malformed()

    def word(self) -> str:
        if not self.tokens or self.tokens[-1] in "(),:":
            raise self.malformed()
        return self.tokens.pop()

    def hex_word(self) -> str:
        try:
            return bytes.fromhex(self.word()).decode()
        except ValueError:
            raise self.malformed() from None

    def type(self, depth: int) -> CqlType:
        if depth > MAX_NESTING:
            raise SyntaxException(f"A type may nest at most {MAX_NESTING} levels deep")
        word = self.word()
        name = word.removeprefix(MARSHAL)
        if name in _BY_CLASS:
            if self.take("("):
                while not self.take(")"):
                    self.word()  # Cassandra ignores the parameters of a type that takes none
            return _BY_CLASS[name]
        if name == "VectorType":
            return self.vector(depth)
        if name == "UserType":
            return self.user_type(depth)
        if name == "TupleType":
            return _frozen_throughout(TupleType(self.parameters(depth)))
        if name in _COLLECTION_ARITY:
            return self.collection(name, self.parameters(depth))
        if name in _THRIFT_CLASSES:
            raise InvalidRequest(f"Ringlet does not support the type {MARSHAL}{name}, which has no name in CQL")
        raise SyntaxException(
            f"Error setting type {self.text}: "
            f"Unable to find abstract-type class '{word if '.' in word else MARSHAL + word}'"
        )

    def parameters(self, depth: int) -> list[CqlType]:
        self.expect("(")
        parameters = [self.type(depth + 1)]
        while self.take(","):
            parameters.append(self.type(depth + 1))
        self.expect(")")
        return parameters

    def collection(self, name: str, parameters: list[CqlType]) -> CqlType:
        if len(parameters) != _COLLECTION_ARITY[name]:
            raise self.malformed()
        if name == "MapType":
            return MapType(parameters[0], parameters[1])
        if name == "ListType":
            return ListType(parameters[0])
        if name == "SetType":
            return SetType(parameters[0])
        return _frozen_throughout(parameters[0]) if name == "FrozenType" else parameters[0]

    def vector(self, depth: int) -> VectorType:
        self.expect("(")
        element = self.type(depth + 1)
        self.expect(",")
        dimension = self.word()
        self.expect(")")
        if not re.fullmatch(r"0*[1-9][0-9]{0,8}", dimension[:20]):
            raise self.malformed()
        return VectorType(element, int(dimension[:20]))

    def user_type(self, depth: int) -> UserType:
        self.expect("(")
        keyspace = self.word()
        self.expect(",")
        name = self.hex_word()
        field_names, field_types = [], []
        while self.take(","):
            field_names.append(self.hex_word())
            self.expect(":")
            field_types.append(self.type(depth + 1))
        self.expect(")")
        return UserType(keyspace, name, field_names, field_types)
