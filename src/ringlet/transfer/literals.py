"""A value in a CSV field. Collections, tuples and user types are written as CQL literals.

Reading them takes more than CQL's grammar: cqlsh quotes neither dates, times nor the names of fields, and writes
a null field as its NULL option, which is usually nothing at all. So the column's type guides the reading.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import Final

from ringlet.syntax.names import quote_if_needed, quote_string
from ringlet.transfer import nested
from ringlet.transfer.errors import BadValue
from ringlet.transfer.scalars import BAD_VALUE, Reader, Style, Writer, is_null, is_text, scalar_reader, scalar_writer
from ringlet.types.base import CqlType
from ringlet.types.composite import MapType, RecordType, SetType, TupleType, UserType
from ringlet.types.scalar import ScalarType

_CLOSERS: Final = {"[": "]", "{": "}", "(": ")"}
_QUOTED: Final = r"""'(?>[^']++|'')*+'|"(?>[^"\\]++|\\.)*+\""""
_FIELD_NAME: Final = re.compile(r'\s*("(?>[^"]|"")*+"|[^:]*)\s*:')
_BLANKS: Final = re.compile(r"\s*")


class _Cursor:
    __slots__ = ("position", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def take(self, pattern: re.Pattern[str], expected: str) -> re.Match[str]:
        match = pattern.match(self.text, self.position)
        if match is None:
            raise self.error(expected)
        self.position = match.end()
        return match

    def accept(self, characters: str) -> str:
        """The next character after any blanks, if it is one of these."""
        self.take(_BLANKS, "")
        found = self.text[self.position : self.position + 1]
        if found not in characters:
            return ""
        self.position += len(found)
        return found

    def items(self, opener: str) -> Iterator[None]:
        """Stops before each item, up to the closing bracket."""
        closer = _CLOSERS[opener]
        if self.accept(closer):
            return
        yield
        while self.accept(","):
            yield
        if not self.accept(closer):
            raise self.error(f"a comma or {closer}")

    def error(self, expected: str) -> BadValue:
        return BadValue(f"Expected {expected} at character {self.position + 1} of '{self.text}'")


_Part = Callable[[_Cursor], bytes | None]


def field_reader(cql_type: CqlType, style: Style, null: str) -> Reader:
    if isinstance(cql_type, ScalarType):
        return scalar_reader(cql_type, style)
    read_part = _part(cql_type, style, null)

    def read(text: str) -> bytes | None:
        if is_null(text):
            return None
        cursor = _Cursor(text.rstrip())
        value = read_part(cursor)
        if cursor.position < len(cursor.text):
            raise cursor.error("nothing more")
        return value

    return read


def _part(cql_type: CqlType, style: Style, null: str, is_key: bool = False) -> _Part:
    if isinstance(cql_type, ScalarType):
        return _scalar_part(cql_type, style, null, is_key)
    is_map = isinstance(cql_type, MapType)
    parts = [_part(subtype, style, null, is_map and not index) for index, subtype in enumerate(cql_type.subtypes())]
    openers = "([" if isinstance(cql_type, TupleType) else "{[" if isinstance(cql_type, SetType) else "["
    openers = "{" if isinstance(cql_type, MapType | UserType) else openers
    nothing = re.compile(rf"(?:(?i:null|none)|{re.escape(null)}|)\s*(?=[,)}}\]])")

    def read(cursor: _Cursor) -> bytes | None:
        opener = cursor.accept(openers)
        if not opener:
            cursor.take(nothing, f"{openers[0]} to open a {cql_type}")
            return None
        items = cursor.items(opener)
        if isinstance(cql_type, MapType):
            return nested.join_map(cql_type, [_entry(cursor, parts[0], parts[1]) for _ in items])
        if isinstance(cql_type, UserType):
            return nested.join_fields([_field(cursor, cql_type, parts) for _ in items])
        if isinstance(cql_type, TupleType):
            return cql_type.join([parts[nested.tuple_index(cql_type, n)](cursor) for n, _ in enumerate(items)])
        return nested.join_elements(cql_type, [parts[0](cursor) for _ in items])

    return read


def _entry(cursor: _Cursor, read_key: _Part, read_value: _Part) -> tuple[bytes | None, bytes | None]:
    key = read_key(cursor)
    if not cursor.accept(":"):
        raise cursor.error("a colon")
    return key, read_value(cursor)


def _field(cursor: _Cursor, cql_type: UserType, parts: list[_Part]) -> tuple[int, bytes | None]:
    index = nested.field_index(cql_type, cursor.take(_FIELD_NAME, "a field's name and a colon")[1].strip())
    return index, parts[index](cursor)


def _scalar_part(cql_type: ScalarType, style: Style, null: str, is_key: bool) -> _Part:
    read_scalar = scalar_reader(cql_type, style)
    stops = r",()\]}" + (":" if is_key else "")
    inner_comma = "|,(?=[0-9])" if "," in (style.decimal_mark, style.grouping) and not cql_type.quoted else ""
    clock = "[0-9]+:[0-9]+:[0-9.]+|" if cql_type.cql == "time" else ""
    token = re.compile(rf"\s*(?:({_QUOTED})|({clock}(?>[^{stops}]++|\(0x[0-9a-f]*\){inner_comma})*+))", re.DOTALL)

    def read(cursor: _Cursor) -> bytes | None:
        quoted, bare = cursor.take(token, "a value").groups()
        if quoted:
            return read_scalar(_unquoted(quoted))
        bare = bare.strip()
        if is_null(bare) or bare == "None":
            return None
        if bare == null and is_text(cql_type):
            return None
        if bare.startswith(("'", '"')):
            raise cursor.error("a closing quote")
        try:
            return read_scalar(bare)
        except BAD_VALUE:
            if bare == null:
                return None
            raise

    return read


def _unquoted(quoted: str) -> str:
    if quoted[0] == "'":
        return quoted[1:-1].replace("''", "'")
    try:
        return str(json.loads(quoted, strict=False))
    except ValueError:
        raise BadValue(f"{quoted} is not a JSON string; CQL puts text in single quotes") from None


def field_writer(cql_type: CqlType, style: Style) -> Writer:
    if isinstance(cql_type, ScalarType):
        return scalar_writer(cql_type, style)
    parts = [_part_writer(subtype, style) for subtype in cql_type.subtypes()]
    if isinstance(cql_type, MapType):
        key, item = parts
        return lambda value: "{" + ", ".join([f"{key(k)}: {item(v)}" for k, v in cql_type.split(value)]) + "}"
    if isinstance(cql_type, RecordType):
        names = cql_type.field_names if isinstance(cql_type, UserType) else None
        labels = [f"{quote_if_needed(name)}: " for name in names] if names else [""] * len(parts)
        form = "{%s}" if names else "(%s)"
        return lambda value: form % ", ".join(nested.labelled_fields(cql_type, value, labels, parts))
    form = "{%s}" if isinstance(cql_type, SetType) else "[%s]"
    return lambda value: form % ", ".join(map(parts[0], nested.elements(cql_type, value)))


def _part_writer(cql_type: CqlType, style: Style) -> Writer:
    write = field_writer(cql_type, style)
    if isinstance(cql_type, ScalarType) and cql_type.quoted:
        return lambda value: quote_string(write(value))
    return write
