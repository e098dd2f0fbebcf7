"""`to_json` and `from_json`."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import FunctionFailure, InvalidRequest
from ringlet.query.functions.catalog import current_name
from ringlet.query.functions.function import CallSite, Function, Parameters
from ringlet.settings import MIB
from ringlet.types.base import CqlType, MarshalError
from ringlet.types.json import JsonError, parse_json
from ringlet.types.scalars import DATE, DURATION, SMALLINT, TEXT, TIME, TINYINT

MAX_JSON_SOURCE: Final = 16 * MIB
#: A zero-length value of these, as an unset field of a user type leaves, does not count as null.
_NEVER_EMPTY: Final = (TINYINT, SMALLINT, DATE, TIME, DURATION)


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    if current_name(name) == "to_json":
        type = Parameters(name, call, ["any"]).infer(0)
        return [Function(name, (type,), TEXT, lambda value: _to_json(type, value), made_to_measure=True)]
    Parameters(name, call, ["text"]).fixed(0, TEXT)
    receiver = call.receiver
    if receiver is None:
        raise InvalidRequest(f"{name}() cannot be used in the selection clause of a SELECT statement")
    return [Function(name, (TEXT,), receiver, lambda text: _from_json(name, receiver, text), made_to_measure=True)]


def _to_json(type: CqlType, value: bytes | None) -> bytes:
    if value is None or (not value and type.empty_is_null and type not in _NEVER_EMPTY):
        return b"null"
    # Escaping can double a text, so nested calls would grow without bound.
    if len(value) > MAX_JSON_SOURCE:
        raise InvalidRequest(f"to_json takes a value of at most {MAX_JSON_SOURCE // MIB} MiB")
    return type.to_json(value).encode()


def _from_json(name: str, type: CqlType, value: bytes | None) -> bytes | None:
    if value is None:
        return None
    text = value.decode()
    try:
        parsed = parse_json(text)
        return None if parsed is None else type.from_json(parsed)
    except JsonError as error:
        problem = f"Could not decode JSON string '{text}': {error.exception}: {error.message}"
        raise FunctionFailure(
            f"execution of 'system.{name}[text]' failed: {problem}", "system", name, ["text"]
        ) from None
    except MarshalError as error:
        message = f"org.apache.cassandra.serializers.MarshalException: {error.message}"
        raise FunctionFailure(message, "system", name, ["text"]) from None
