"""Which values may go where. Cassandra converts nothing here: one type stands in for another if its bytes do."""

import enum
from collections.abc import Iterable

from ringlet.types.base import CqlType


class Fit(enum.IntEnum):
    """How well a value suits a type."""

    NONE = 0
    WEAK = 1
    EXACT = 2


def declared_fit(given: CqlType, receiver: CqlType) -> Fit:
    """The fit of a type hint, for which frozen and non-frozen types differ."""
    if given == receiver:
        return Fit.EXACT
    return Fit.WEAK if receiver.is_value_compatible_with(given) else Fit.NONE


def type_fit(given: CqlType, receiver: CqlType) -> Fit:
    """The fit of a column or a function's result. A frozen value suits a non-frozen receiver."""
    return declared_fit(given, receiver if given.multi_cell else receiver.freeze())


def worst(fits: Iterable[Fit]) -> Fit:
    """The fit of a collection literal, given those of its elements."""
    return min(fits, default=Fit.WEAK)


def common_type(types: Iterable[CqlType | None]) -> CqlType | None:
    """The one among the known types that can hold all the others."""
    known = list(dict.fromkeys(found for found in types if found is not None))
    return next((wide for wide in known if all(wide.is_compatible_with(other) for other in known)), None)
