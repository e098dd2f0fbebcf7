"""The masking functions, which a statement can call and a column can have attached."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Terms
from ringlet.query.functions.assignment import Fit, type_fit
from ringlet.query.functions.catalog import family_of
from ringlet.query.functions.function import Argument, CallSite, Function, Parameters, Scalar
from ringlet.query.functions.legacy_timeuuid import announced
from ringlet.query.functions.resolve import written
from ringlet.query.plan import Scope
from ringlet.query.request import ClientState, Request
from ringlet.query.results import ColumnSpec
from ringlet.schema.model import ColumnMask
from ringlet.syntax.schema_tree import Mask
from ringlet.types.base import UNSET, CqlType
from ringlet.types.composite import RecordType, VectorType
from ringlet.types.scalars import ASCII, BLOB, INT, TEXT

_DEFAULTS: Final = {
    **dict.fromkeys(("ascii", "text"), b"****"),
    **dict.fromkeys(("blob", "empty"), b""),
    **dict.fromkeys(("boolean", "tinyint", "varint"), bytes(1)),
    **dict.fromkeys(("int", "float", "inet"), bytes(4)),
    **dict.fromkeys(("bigint", "counter", "double", "time", "timestamp"), bytes(8)),
    "smallint": bytes(2),
    "duration": bytes(3),
    "decimal": bytes(5),
    "uuid": bytes(16),
    "date": (2**31).to_bytes(4),
    "timeuuid": bytes.fromhex("138140001dd211b28080808080808080"),
}
_NO_ELEMENTS: Final = bytes(4)

#: Java's names, with hashlib's.
_DIGESTS: Final = {
    "MD5": "md5",
    **dict.fromkeys(("SHA", "SHA1", "SHA-1"), "sha1"),
    **{f"SHA{dash}{bits}": f"sha{bits}" for bits in (224, 256, 384, 512) for dash in ("-", "")},
    **{f"SHA{dash}512/{bits}": f"sha512_{bits}" for bits in (224, 256) for dash in ("-", "")},
    **{f"SHA3-{bits}": f"sha3_{bits}" for bits in (224, 256, 384, 512)},
}


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    types: tuple[CqlType, ...]
    if name in ("mask_inner", "mask_outer"):
        strings = "[text|varchar|ascii]"
        parameters = Parameters(name, call, [strings, "int", "int", "text"], optional=1)
        types = (parameters.fixed(0, TEXT, strings), INT, INT, TEXT)[: len(call.arguments)]
        for index in range(1, len(types)):
            parameters.fixed(index, types[index])
    elif name == "mask_hash":
        parameters = Parameters(name, call, ["any", "text"], optional=1)
        types = (parameters.infer(0), TEXT)[: len(call.arguments)]
        if len(types) == 2:
            parameters.fixed(1, TEXT)
    elif name == "mask_replace":
        types = (Parameters(name, call, ["any", "any"]).infer(0, call.receiver),) * 2
    else:
        types = (Parameters(name, call, ["any"]).infer(0),)
    result = BLOB if name == "mask_hash" else announced(types[0], call.arguments[0])
    return [Function(name, types, result, _run(name, types[0]), made_to_measure=True)]


def _run(name: str, type: CqlType) -> Scalar:
    if name == "mask_replace":
        return lambda value, replacement: replacement
    if name == "mask_hash":
        return _hashed
    if name in ("mask_inner", "mask_outer"):
        return partial(_partly_masked, name, type)
    default = _default(type) if name == "mask_default" else None
    return lambda value: default


def _default(type: CqlType) -> bytes:
    if isinstance(type, RecordType):
        return type.join([_default(field) for field in type.field_types])
    if isinstance(type, VectorType):
        return type.join([_default(type.element)] * type.dimension)
    return _DEFAULTS.get(type.cql, _NO_ELEMENTS)


def _hashed(value: bytes | None, algorithm: bytes | None = None) -> bytes | None:
    name = "SHA-256" if algorithm is None else algorithm.decode()
    if name.upper() not in _DIGESTS:
        raise InvalidRequest(f"Hash algorithm not found: {name}")
    return None if value is None else hashlib.new(_DIGESTS[name.upper()], value, usedforsecurity=False).digest()


def _code_units(text: bytes) -> list[bytes]:
    """Java counts in UTF-16, so a mask can cut an emoji in half."""
    units = text.decode().encode("utf-16-be")
    return [units[at : at + 2] for at in range(0, len(units), 2)]


def _partly_masked(
    name: str, type: CqlType, value: bytes | None, begin: bytes | None, end: bytes | None, padding: bytes | None = None
) -> bytes | None:
    pad = _code_units(b"*" if padding is None else padding)
    if len(pad) != 1:
        raise InvalidRequest(
            f"The padding argument for function system.{name} should be single-character, "
            f"but '{(padding or b'').decode()}' has {len(pad)} characters."
        )
    if value is None:
        return None
    units = _code_units(value)
    first, last = INT.unpack(begin or b""), len(units) - 1 - INT.unpack(end or b"")
    inner = name == "mask_inner"
    masked = b"".join([pad[0] if (first <= at <= last) == inner else unit for at, unit in enumerate(units)])
    return masked.decode("utf-16-be", "surrogatepass").encode("ascii" if type is ASCII else "utf-8", "replace")


def masker(mask: ColumnMask, type: CqlType) -> Scalar:
    """What becomes of a value of a masked column."""
    run = _run(mask.function, type)
    return lambda value: run(value, *mask.arguments)


class _MaskedColumn(Argument):
    def __init__(self, type: CqlType) -> None:
        self.type = type

    def __str__(self) -> str:
        return self.type.marshal_name()

    def fit(self, receiver: CqlType) -> Fit:
        return type_fit(self.type, receiver)

    def likely_type(self) -> CqlType:
        return self.type


def prepare_mask(mask: Mask, column_name: str, column_type: CqlType, scope: Scope) -> ColumnMask:
    terms = Terms(scope.keyspace or "", "", scope)
    arguments = [terms.read(argument) for argument in mask.arguments]
    text = f"{written(mask.function)}({', '.join(map(str, arguments))})"
    function = terms.resolve(mask.function, [_MaskedColumn(column_type), *arguments], column_type)
    if function is None:
        raise InvalidRequest(
            f"Unable to find masking function for {column_name}, no declared function matches the signature {text}"
        )
    if family_of(function.name) != "masking":
        kind = "Aggregate" if function.accumulator else "Not-masking"
        raise InvalidRequest(f"{kind} function {text} cannot be used for masking table columns")
    if function.return_type != column_type:
        raise InvalidRequest(
            f"Masking function {text} return type is {function.return_type}. This is different to the type of the "
            f"masked column {column_name} of type {column_type}. Masking functions can only be attached to table "
            "columns if they return the same data type as the masked column."
        )
    types, values = function.argument_types[1:], []
    for argument, type in zip(arguments, types, strict=True):
        operand = argument.prepare(ColumnSpec(terms.keyspace, "", column_name, type))
        value = UNSET if operand.has_markers else operand.bind(Request(ClientState()))
        if value is UNSET:
            raise InvalidRequest("Bind variables cannot be used as arguments of a column's masking function")
        values.append(value)
    return ColumnMask(function.name, types, tuple(values))
