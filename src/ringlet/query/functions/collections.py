"""Functions of the elements of one collection."""

from collections.abc import Callable, Sequence

from ringlet.errors import InvalidRequest
from ringlet.query.functions.aggregates import accumulator_of
from ringlet.query.functions.function import CallSite, Function, Parameters, skipping_empty
from ringlet.query.functions.numbers import NUMBERS
from ringlet.types.base import CqlType, pack_int
from ringlet.types.composite import ListType, MapType, SetType
from ringlet.types.scalars import INT

_Made = tuple[CqlType, Callable[[bytes], bytes | None]]


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    family, _, operation = name.partition("_")
    kind = "map" if family == "map" else "collection" if operation == "count" else "numeric_set_or_list"
    parameters = Parameters(name, call, [kind])
    type = parameters.infer(0)
    make = _of_map if family == "map" else _count if operation == "count" else _aggregate
    returns, run = make(operation, type, parameters)
    return [Function(name, (type,), returns, skipping_empty(run), made_to_measure=True)]


def _is_descending(parameters: Parameters) -> bool:
    return parameters.arguments[0].is_descending


def _of_map(operation: str, type: CqlType, parameters: Parameters) -> _Made:
    if not isinstance(type, MapType) or _is_descending(parameters):
        raise parameters.mismatch(0, type, "a map argument")
    if operation == "keys":
        keys = SetType(type.key_type, True)
        return keys, lambda value: keys.join([key for key, _ in type.split(value)])
    values = ListType(type.value_type, True)

    def run(value: bytes) -> bytes:
        items = [item for _, item in type.split(value)]
        if type.value_type.empty_is_null and b"" in items:
            raise InvalidRequest(f"map_values cannot list an empty {type.value_type} value")
        return values.join(items)

    return values, run


def _count(operation: str, type: CqlType, parameters: Parameters) -> _Made:
    if not isinstance(type, ListType | SetType | MapType) or _is_descending(parameters):
        raise parameters.mismatch(0, type, "a collection argument")
    return INT, lambda value: pack_int(int.from_bytes(value[:4]))


def _aggregate(operation: str, type: CqlType, parameters: Parameters) -> _Made:
    numeric = operation in ("sum", "avg")
    if (
        not isinstance(type, ListType | SetType)
        or _is_descending(parameters)
        or (numeric and type.element not in NUMBERS)
    ):
        raise parameters.mismatch(0, type, "a numeric set/list argument" if numeric else "a set or list argument")

    as_list = ListType(type.element)  # A set has the same form, and a list made by a selector may hold nulls.

    def run(value: bytes) -> bytes | None:
        accumulator = accumulator_of(operation, type.element)
        accumulator.add([item for item in as_list.split_result(value) if item is not None])
        return accumulator.result()

    return type.element, run
