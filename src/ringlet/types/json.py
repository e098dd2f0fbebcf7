"""JSON as Cassandra reads and writes it.

Integers are exact, but a number with a fraction or an exponent passes through a double, as it does there: a decimal
keeps all its digits only as a JSON string. Whatever follows the first value is ignored.
"""

from typing import Final

from ringlet.types.base import MarshalError
from ringlet.types.java import format_double
from ringlet.values.digits import format_integer

_ESCAPES: Final = {code: f"\\u{code:04X}" for code in range(32)} | str.maketrans(
    {"\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r"}
)
#: How Cassandra's messages name the text that they are about.
REDACTED_SOURCE: Final = "Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled)"
_SHOWN_DEPTH: Final = 100


class JsonError(MarshalError):
    """Text that is not JSON. Some of Cassandra's messages put `exception`, a Java class, before this one's."""

    def __init__(self, message: str, exception: str) -> None:
        super().__init__(message)
        self.exception = exception


def parse_json(text: str) -> object:
    """None, a bool, int, float or str, or a list or dict of these."""
    from ringlet.types.json_reader import read_json

    return read_json(text)


def json_string(text: str) -> str:
    # `translate` is slow for each character that it replaces, and these two can be most of a text.
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').translate(_ESCAPES) + '"'


def nested_json(parsed: object) -> object:
    """A collection, tuple, user type or vector may be given as a string that holds its JSON."""
    if not isinstance(parsed, str):
        return parsed
    try:
        return parse_json(parsed)
    except JsonError as error:
        raise MarshalError(f"Error decoding JSON string: {error.message}") from None


def json_key(name: str) -> str:
    """A column's or field's name as the key of a JSON object."""
    return json_string(name if name == name.lower() else f'"{name}"')


def by_name(parsed: dict[str, object]) -> dict[str, object]:
    """An object's values under the columns or fields that its keys name: only double quotes keep a key's case.

    Where two keys name one field, the one that needed changing wins.
    """
    fields = dict(parsed)
    for key in parsed:
        name = key[1:-1] if len(key) > 1 and key[0] == key[-1] == '"' else key.lower()
        if name != key:
            fields[name] = fields.pop(key)
    return fields


def unexpected_json(expectation: str, parsed: object) -> MarshalError:
    kind = java_class(parsed).rpartition(".")[2]
    return MarshalError(f"Expected {expectation}, but got a {kind}: {java_text(parsed)}")


def java_class(parsed: object) -> str:
    """The class that Cassandra holds a parsed value in, which its messages name."""
    if isinstance(parsed, int) and not isinstance(parsed, bool):
        if -(2**31) <= parsed < 2**31:
            return "java.lang.Integer"
        return "java.lang.Long" if -(2**63) <= parsed < 2**63 else "java.math.BigInteger"
    return {
        bool: "java.lang.Boolean",
        float: "java.lang.Double",
        str: "java.lang.String",
        list: "java.util.ArrayList",
        dict: "java.util.LinkedHashMap",
    }.get(type(parsed), "null")


def java_text(parsed: object, depth: int = 0) -> str:
    """A parsed value as Cassandra's messages show it: `{a=[1, b, null]}`."""
    if isinstance(parsed, str):
        return parsed
    if isinstance(parsed, bool):
        return "true" if parsed else "false"
    if isinstance(parsed, int):
        return format_integer(parsed)
    if isinstance(parsed, float):
        return format_double(parsed)
    if depth > _SHOWN_DEPTH:
        return "..."
    if isinstance(parsed, list):
        return "[" + ", ".join([java_text(item, depth + 1) for item in parsed]) + "]"
    if isinstance(parsed, dict):
        return "{" + ", ".join([f"{key}={java_text(item, depth + 1)}" for key, item in parsed.items()]) + "}"
    return "null"
