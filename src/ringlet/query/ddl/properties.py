"""Reading the options of a WITH clause, whose values are text that Cassandra reads by Java's rules."""

from collections.abc import Collection

from ringlet.errors import SyntaxException
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import Properties
from ringlet.types.base import MarshalError
from ringlet.types.numbers import parse_bounded
from ringlet.types.scalars import DOUBLE


def parse_integer(text: str, bits: int = 32) -> int | None:
    return parse_bounded(text, -(1 << bits - 1), (1 << bits - 1) - 1)


def parse_double(text: str) -> float | None:
    try:
        return DOUBLE.unpack(DOUBLE.from_text(text)) if text else None
    except MarshalError:
        return None


def is_true_or_false(text: str) -> bool:
    return text.lower() in ("true", "false")


def refuse_unknown(properties: Properties, known: Collection[str]) -> None:
    for name in option_order(name for name in properties if name not in known):
        raise SyntaxException(f"Unknown property '{name}'")


def read_text(properties: Properties, name: str) -> str:
    value = properties[name]
    if not isinstance(value, str):
        raise SyntaxException(f"Invalid value for property '{name}'. It should be a string")
    return value


def read_map(properties: Properties, name: str) -> dict[str, str]:
    """A copy, which the caller may take apart."""
    value = properties[name]
    if isinstance(value, str):
        raise SyntaxException(f"Invalid value for property '{name}'. It should be a map.")
    return dict(value)


def read_boolean(properties: Properties, name: str) -> bool:
    text = read_text(properties, name)
    if text.lower() not in ("1", "true", "yes", "0", "false", "no"):
        raise SyntaxException(
            f"Invalid boolean value {text} for '{name}'. Positive values can be '1', 'true' or 'yes'. "
            "Negative values can be '0', 'false' or 'no'."
        )
    return text.lower() in ("1", "true", "yes")


def read_integer(properties: Properties, name: str) -> int:
    text = read_text(properties, name)
    number = parse_integer(text)
    if number is None:
        raise SyntaxException(f"Invalid integer value {text} for '{name}'")
    return number


def read_double(properties: Properties, name: str) -> float:
    text = read_text(properties, name)
    number = parse_double(text)
    if number is None:
        raise SyntaxException(f"Invalid double value {text} for '{name}'")
    return number


def qualified_class(name: str, package: str) -> str:
    return name if "." in name else package + name
