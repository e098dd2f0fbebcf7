"""`int_as_blob`, `blob_as_int` and their like for every native type."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.functions.catalog import current_name
from ringlet.query.functions.function import CallSite, Function
from ringlet.query.functions.legacy_timeuuid import LEGACY_TIMEUUID
from ringlet.types.scalars import BLOB, EMPTY, NATIVE

_TYPES: Final = {**NATIVE, "empty": EMPTY}


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    source, target = current_name(name).split("_as_")
    if target == "blob":
        return [Function(name, (_TYPES[source],), BLOB, lambda value: value)]
    type = LEGACY_TIMEUUID if target == "timeuuid" else _TYPES[target]

    def from_blob(value: bytes | None) -> bytes | None:
        try:
            return None if value is None else type.validated(value)
        except InvalidRequest:
            raise InvalidRequest(
                f"In call to function system.{name}, value 0x{(value or b'').hex()} "
                f"is not a valid binary representation for type {target}"
            ) from None

    return [Function(name, (BLOB,), type, from_blob)]
