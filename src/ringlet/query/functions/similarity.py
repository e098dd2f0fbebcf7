"""The similarity of two float vectors, scaled so that more alike is greater."""

import math
import struct
from collections.abc import Sequence
from functools import partial
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.functions.function import CallSite, Function, Parameters, skipping_empty
from ringlet.query.functions.numbers import float_quotient
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, VectorType
from ringlet.types.java import round_to_float
from ringlet.types.scalars import FLOAT

_BLOCK: Final = 8


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    parameters = Parameters(name, call, ["vector<float, n>"] * 2)
    guesses = [_guess(call, index) for index in (0, 1)]
    types = [guesses[index] or guesses[1 - index] or parameters.infer(index) for index in (0, 1)]
    for index, type in sorted(enumerate(types), key=lambda each: isinstance(each[1], ListType)):  # lists fail last
        if not isinstance(type, VectorType) or type.element != FLOAT or call.arguments[index].is_descending:
            raise parameters.mismatch(index, type, "a float vector argument")
    if types[0] != types[1]:
        raise InvalidRequest("All arguments must have the same vector dimensions")
    return [Function(name, tuple(types), FLOAT, skipping_empty(partial(_run, name)), made_to_measure=True)]


def _guess(call: CallSite, index: int) -> CqlType | None:
    """A selector in brackets is a vector of its own length. Anything of no known type is taken for the receiver."""
    argument = call.arguments[index]
    if argument.bracketed_items == 0:
        raise InvalidRequest("vectors may only have positive dimensions; given 0")
    if argument.bracketed_items:
        return VectorType(FLOAT, argument.bracketed_items)
    return argument.likely_type() or call.receiver


def _run(name: str, left: bytes, right: bytes) -> bytes:
    ours, theirs = (struct.unpack(f">{len(value) // 4}f", value) for value in (left, right))
    if name == "similarity_cosine" and not (any(ours) and any(theirs)):
        raise InvalidRequest(f"Function system.{name} doesn't support all-zero vectors.")
    return FLOAT.pack(_similarity(name, ours, theirs))


def _sum(terms: Sequence[float]) -> float:
    total = 0.0
    for term in terms:
        total = round_to_float(total + term)
    return total


def _products(left: Sequence[float], right: Sequence[float]) -> list[float]:
    return [round_to_float(a * b) for a, b in zip(left, right, strict=True)]


def _blocks(terms: Sequence[float]) -> list[float]:
    return [_sum(terms[start : start + _BLOCK]) for start in range(0, len(terms), _BLOCK)]


def _similarity(name: str, left: Sequence[float], right: Sequence[float]) -> float:
    """In 32-bit steps, and in the order in which Cassandra adds them up, since both show in the last digit."""
    odd = len(left) % _BLOCK
    if name == "similarity_euclidean":
        difference = [round_to_float(a - b) for a, b in zip(left, right, strict=True)]
        squares, whole = _products(difference, difference), len(left) - odd
        return 1 / round_to_float(1 + _sum(_blocks(squares[:whole]) + squares[whole:]))
    terms = _products(left, right)
    if name == "similarity_cosine":
        norms = _sum(_products(left, left)) * _sum(_products(right, right))
        product = round_to_float(float_quotient(_sum(terms), math.sqrt(norms)))
    else:
        product = _sum(terms[:odd] + _blocks(terms[odd:]))
    return round_to_float(1 + product) / 2
