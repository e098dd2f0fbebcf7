"""Python values for what the standard library cannot hold exactly, and the encoder of `%s` parameters.

The classes behave like those of the same names in the Apache Python driver's `cassandra.util`.
"""

from ringlet.values.containers import EMPTY, Empty, OrderedMap, SortedSet, ValueSequence
from ringlet.values.literals import to_literal
from ringlet.values.temporal import Date, Duration, Time, Timestamp

__all__ = [
    "EMPTY",
    "Date",
    "Duration",
    "Empty",
    "OrderedMap",
    "SortedSet",
    "Time",
    "Timestamp",
    "ValueSequence",
    "to_literal",
]
