"""The similarity of two float vectors, scaled so that more alike is greater."""

import struct
from collections.abc import Sequence
from functools import partial

from ringlet.errors import InvalidRequest
from ringlet.query.functions.function import CallSite, Function, Parameters, skipping_empty
from ringlet.query.functions.numbers import float_quotient
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, VectorType
from ringlet.types.java import round_to_float
from ringlet.types.scalars import FLOAT


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    parameters = Parameters(name, call, ["vector<float, n>"] * 2)
    guesses = [_guess(call, index) for index in (0, 1)]
    types = []
    for index in (0, 1):
        type = guesses[index] or guesses[1 - index] or parameters.infer(index)
        if not isinstance(type, VectorType) or type.element != FLOAT:
            raise parameters.mismatch(index, type, "a float vector argument")
        types.append(type)
    if types[0] != types[1]:
        raise InvalidRequest("All arguments must have the same vector dimensions")
    return [Function(name, tuple(types), FLOAT, skipping_empty(partial(_run, name)), made_to_measure=True)]


def _guess(call: CallSite, index: int) -> CqlType | None:
    """A selector in brackets is a vector of its own length. Anything of no known type is taken for the receiver."""
    argument = call.arguments[index]
    type = argument.likely_type()
    if isinstance(type, ListType) and argument.bracketed_items:
        return VectorType(FLOAT, argument.bracketed_items)
    return type or call.receiver


def _run(name: str, left: bytes, right: bytes) -> bytes:
    ours, theirs = (struct.unpack(f">{len(value) // 4}f", value) for value in (left, right))
    if name == "similarity_cosine" and not (any(ours) and any(theirs)):
        raise InvalidRequest(f"Function system.{name} doesn't support all-zero vectors.")
    return FLOAT.pack(_similarity(name, ours, theirs))


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    total = 0.0
    for a, b in zip(left, right, strict=False):
        total = round_to_float(total + round_to_float(a * b))
    return total


def _similarity(name: str, left: Sequence[float], right: Sequence[float]) -> float:
    if name == "similarity_euclidean":
        difference = [round_to_float(a - b) for a, b in zip(left, right, strict=False)]
        return 1 / round_to_float(1 + _dot(difference, difference))
    product = _dot(left, right)
    if name == "similarity_cosine":
        product = round_to_float(float_quotient(product, round_to_float(_dot(left, left) * _dot(right, right)) ** 0.5))
    return round_to_float(1 + product) / 2
