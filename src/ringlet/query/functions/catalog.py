"""Which family defines each function name. A family is imported when a statement first calls into it."""

import importlib
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from ringlet.query.functions.function import CallSite, Function

OPERATORS: Final = {"+": "_add", "-": "_substract", "*": "_multiply", "/": "_divide", "%": "_modulo"}
SYMBOLS: Final = {name: symbol for symbol, name in OPERATORS.items()}
NEGATION: Final = "_negate"

_NUMBERS: Final = "tinyint smallint int bigint float double decimal varint"
_CAST_TARGETS: Final = f"{_NUMBERS} ascii text date timestamp"
_BLOB_TYPES: Final = f"{_CAST_TARGETS} boolean counter duration empty inet time timeuuid uuid varchar"

_NAMES: Final = {
    "aggregates": "count count_rows sum avg min max",
    "arithmetic": " ".join([*SYMBOLS, NEGATION]),
    "blobs": " ".join(f"{name}_as_blob blob_as_{name}" for name in _BLOB_TYPES.split()),
    "casts": " ".join(f"cast_as_{name}" for name in _CAST_TARGETS.split()),
    "collections": "map_keys map_values collection_count collection_min collection_max collection_sum collection_avg",
    "json": "to_json from_json",
    "masking": "mask_null mask_default mask_replace mask_inner mask_outer mask_hash",
    "maths": "abs exp log log10 round",
    "similarity": "similarity_cosine similarity_euclidean similarity_dot_product",
    "time": "now uuid current_timeuuid current_timestamp current_date current_time min_timeuuid max_timeuuid "
    "to_date to_timestamp to_unix_timestamp floor",
    "token": "token",
}
_FAMILY: Final = {name: family for family, names in _NAMES.items() for name in names.split()}

# Before 5.0 names had no underscores. Those that only the parser used to write were case-sensitive.
_OLDER_NAMES: Final = {
    **{name.replace("_", ""): name for name, family in _FAMILY.items() if family in ("blobs", "json", "time")},
    **{f"castAs{name.capitalize()}": f"cast_as_{name}" for name in _CAST_TARGETS.split()},
    "countRows": "count_rows",
}


def current_name(name: str) -> str:
    return _OLDER_NAMES.get(name, name)


def family_of(name: str) -> str | None:
    return _FAMILY.get(current_name(name))


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    """Empty if there is no such function. Each overload carries `name` as it was called."""
    family = family_of(name)
    if family is None:
        return ()
    found: Sequence[Function] = importlib.import_module(f"{__package__}.{family}").overloads(name, call)
    return found if name in _FAMILY else [replace(function, name=name) for function in found]
