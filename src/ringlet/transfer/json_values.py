"""A value in JSON Lines.

The shapes are those of SELECT JSON. Its own conversions cannot serve, since they turn NaN into null, pass decimals
through a double and drop the era of a date. So numbers stay text here, and what JSON cannot spell is a string.
"""

import json
import re
from collections.abc import Callable
from typing import Final

from ringlet.transfer import nested
from ringlet.transfer.errors import BadValue
from ringlet.transfer.scalars import NUMBERS, Style, Writer, scalar_reader, scalar_writer
from ringlet.types.base import CqlType
from ringlet.types.composite import MapType, RecordType, TupleType, UserType
from ringlet.types.json import json_key, json_string
from ringlet.types.scalar import ScalarType

JsonReader = Callable[[object], bytes | None]

_BARE: Final = re.compile(r"-?[0-9].*|true|false")
#: What a JSON string may hold raw, but UTF-8 cannot encode, or some programs take for a line end.
_AWKWARD: Final = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


class _Number(str):
    """A JSON number, with all its digits."""

    __slots__ = ()


def _object(members: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(members)
    if len(found) < len(members):
        raise BadValue("An object has the same key twice")
    return found


_DECODER: Final = json.JSONDecoder(
    parse_float=_Number, parse_int=_Number, parse_constant=_Number, object_pairs_hook=_object
)


def parse_json(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise BadValue(f"Not JSON at character {error.pos + 1}: {error.msg}") from None
    except RecursionError:
        raise BadValue("The JSON is nested too deeply") from None


def quoted(text: str) -> str:
    written = json_string(text)
    return written if written.isascii() else _AWKWARD.sub(lambda match: f"\\u{ord(match[0]):04x}", written)


def json_reader(cql_type: CqlType, style: Style) -> JsonReader:
    if isinstance(cql_type, ScalarType):
        return _scalar_reader(cql_type, style)
    parts = [json_reader(subtype, style) for subtype in cql_type.subtypes()]

    def read(parsed: object) -> bytes | None:
        if type(parsed) is str:  # as the key of a map must be
            parsed = parse_json(parsed)
        if parsed is None:
            return None
        if isinstance(cql_type, MapType | UserType):
            if not isinstance(parsed, dict):
                raise BadValue(f"A {cql_type} must be a JSON object")
            if isinstance(cql_type, MapType):
                return nested.join_map(cql_type, [(parts[0](key), parts[1](item)) for key, item in parsed.items()])
            fields = [(nested.field_index(cql_type, name), item) for name, item in parsed.items()]
            return nested.join_fields([(index, parts[index](item)) for index, item in fields])
        if not isinstance(parsed, list):
            raise BadValue(f"A {cql_type} must be a JSON array")
        if isinstance(cql_type, TupleType):
            return cql_type.join([parts[nested.tuple_index(cql_type, n)](item) for n, item in enumerate(parsed)])
        return nested.join_elements(cql_type, list(map(parts[0], parsed)))

    return read


def _scalar_reader(cql_type: ScalarType, style: Style) -> JsonReader:
    read_string = scalar_reader(cql_type, style)
    read_number = scalar_reader(cql_type, Style(decimal_mark=".", date_pattern=style.date_pattern))

    def read(parsed: object) -> bytes | None:
        if isinstance(parsed, str):
            return read_number(parsed) if type(parsed) is _Number else read_string(parsed)
        if isinstance(parsed, bool):
            return read_number("true" if parsed else "false")
        if parsed is not None:
            raise BadValue(f"A JSON {'array' if isinstance(parsed, list) else 'object'} is not of type {cql_type}")
        return None

    return read


def json_writer(cql_type: CqlType, style: Style) -> Writer:
    if isinstance(cql_type, ScalarType):
        return _scalar_writer(cql_type, style)
    parts = [json_writer(subtype, style) for subtype in cql_type.subtypes()]
    if isinstance(cql_type, MapType):

        def entry(pair: tuple[bytes, bytes]) -> str:
            key = parts[0](pair[0])
            return (key if key[0] == '"' else quoted(key)) + ": " + parts[1](pair[1])

        return lambda value: "{" + ", ".join(map(entry, cql_type.split(value))) + "}"
    if isinstance(cql_type, RecordType):
        names = cql_type.field_names if isinstance(cql_type, UserType) else None
        labels = [f"{json_key(name)}: " for name in names] if names else [""] * len(parts)
        form = "{%s}" if names else "[%s]"
        return lambda value: form % ", ".join(nested.labelled_fields(cql_type, value, labels, parts))
    return lambda value: "[" + ", ".join(map(parts[0], nested.elements(cql_type, value))) + "]"


def _scalar_writer(cql_type: ScalarType, style: Style) -> Writer:
    own_style = Style(
        booleans=("true", "false"),
        date_pattern=style.date_pattern,
        float_digits=style.float_digits,
        double_digits=style.double_digits,
    )
    write = scalar_writer(cql_type, own_style)
    if isinstance(cql_type, NUMBERS) or cql_type.cql == "boolean":
        return lambda value: text if _BARE.fullmatch(text := write(value)) else quoted(text)
    return lambda value: quoted(write(value))
