"""A selector as written, before it has a type.

Unlike in a term, a call is resolved from its arguments alone. Literals and markers still take their type from
what surrounds them, so a selector is made in two steps: `Reader.read`, then `selector(expected)`.
"""

from collections.abc import Sequence
from typing import Protocol

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.selectors import Selector
from ringlet.query.functions.assignment import Fit, type_fit
from ringlet.query.functions.function import Argument
from ringlet.syntax import tree
from ringlet.types.base import CqlType


class Selectable(Argument):
    #: As errors show it, and nearly always the name of its result column.
    text: str
    #: None where the surroundings decide.
    type: CqlType | None = None

    def __str__(self) -> str:
        return self.text

    def column_name(self) -> str:
        return self.text

    def fit(self, receiver: CqlType) -> Fit:
        return Fit.NONE if self.type is None else type_fit(self.type, receiver)

    def likely_type(self) -> CqlType | None:
        return self.type

    def selector(self, expected: CqlType | None = None) -> Selector:
        type = self.type or expected
        if type is None:
            raise InvalidRequest(
                f"Cannot infer type for term {self} in selection clause (try using a cast to force a type)"
            )
        return self.build(type)

    def build(self, type: CqlType) -> Selector:
        raise NotImplementedError


class Reader(Protocol):
    def read(self, node: tree.Term) -> Selectable: ...


def selectors_of(selectables: Sequence[Selectable], types: Sequence[CqlType]) -> list[Selector]:
    return [selectable.selector(type) for selectable, type in zip(selectables, types, strict=False)]
