"""From restrictions and a request's values to store keys."""

import itertools
import math
from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.kv.store import successor
from ringlet.query.expressions.terms import Variable
from ringlet.query.request import Request
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.restriction import LOWER, Restriction, describe_missing
from ringlet.rows.keys import ALL_ROWS, Slice, clustering_key, column_key, token_prefix
from ringlet.schema.model import Column
from ringlet.types.base import UNSET, Value
from ringlet.types.token import join_partition_key

MAX_KEY_LENGTH: Final = 65_535
#: How many keys the INs of one statement may multiply out to.
MAX_IN_PRODUCT: Final = 250_000


def key_value(column: Column, value: Value) -> bytes:
    if value is None:
        raise InvalidRequest(f"Invalid null value in condition for column {column.name}")
    if value is UNSET:
        raise InvalidRequest(f"Invalid unset value for column {column.name}")
    return value


class KeyPrefixes:
    """The values that = and IN restrictions give to a run of key columns."""

    def __init__(self, restrictions: Sequence[Restriction]) -> None:
        self._restrictions = restrictions
        #: Whether there is always exactly one prefix, which needs no sorting or multiplying out.
        self.is_single = all(r.operator == "=" and not r.is_tuple for r in restrictions)
        self._terms = [(r.column, r.operands[0]) for r in restrictions] if self.is_single else []

    def single(self, request: Request) -> list[bytes]:
        values = []
        for column, operand in self._terms:
            value = operand.bind(request)
            values.append(value if isinstance(value, bytes) else key_value(column, value))
        return values

    def all(self, request: Request) -> list[list[bytes]]:
        """In key order and without repeats."""
        if self.is_single:
            return [self.single(request)]
        choices = []
        for restriction in self._restrictions:
            columns = restriction.columns
            tuples = [list(map(key_value, columns, values)) for values in restriction.tuples(request)]
            unique = {b"".join(map(column_key, columns, values)): values for values in reversed(tuples)}
            choices.append([unique[key] for key in sorted(unique)])
        check_in_product(math.prod(map(len, choices)))
        return [[value for values in choice for value in values] for choice in itertools.product(*choices)]


def check_in_product(count: int) -> None:
    if count > MAX_IN_PRODUCT:
        raise InvalidRequest(f"The IN restrictions name {count} keys, and the limit is {MAX_IN_PRODUCT}")


def partition_key(values: Sequence[bytes]) -> bytes:
    if len(values) == 1:
        key = values[0]
    else:
        check_lengths(values)
        key = join_partition_key(values)
    if not key:
        raise InvalidRequest("Key may not be empty")
    if len(key) > MAX_KEY_LENGTH:
        check_lengths([key])
    return key


def check_lengths(values: Sequence[bytes]) -> None:
    for value in values:
        if len(value) > MAX_KEY_LENGTH:
            raise InvalidRequest(f"Key length of {len(value)} is longer than maximum of {MAX_KEY_LENGTH}")


def partition_key_indexes(clause: WhereClause) -> list[int]:
    """The bind variables that give the partition key, for drivers to route by."""
    operands = [restriction.operands[0] for restriction in clause.partition if restriction.operator == "="]
    indexes = [operand.index for operand in operands if isinstance(operand, Variable)]
    return indexes if len(indexes) == len(clause.table.partition_key) else []


class Slicer:
    """Finds the runs of rows that a clause selects in each partition."""

    def __init__(self, clause: WhereClause) -> None:
        self._columns = clause.table.clustering
        self._everything = bool(self._columns) and not clause.slicing
        self.prefixes = KeyPrefixes([restriction for restriction in clause.slicing if restriction.names_values])
        self._bounds = [restriction for restriction in clause.slicing if restriction.is_slice]

    def slices(self, request: Request) -> list[Slice]:
        if self._everything:
            return [ALL_ROWS]
        prefixes = self.prefixes.all(request)
        bounds = [(restriction, _bound_values(restriction, request)) for restriction in self._bounds]
        found = []
        for values in prefixes:
            prefix = clustering_key(self._columns, values)
            # A whole clustering is the prefix of no other, which lets a reader get the row instead of seeking.
            runs = [(prefix, prefix + b"\0" if len(values) == len(self._columns) else successor(prefix))]
            for restriction, bound in bounds:
                runs = _intersect(runs, _beyond(prefix, restriction, bound))
            found += runs
        return found


def _bound_values(restriction: Restriction, request: Request) -> list[bytes]:
    return list(map(key_value, restriction.columns, restriction.tuples(request)[0]))


def _beyond(prefix: bytes, restriction: Restriction, values: list[bytes]) -> list[Slice]:
    """The rows that pass a bound. `(a, b) > (1, 2)` is `a > 1`, or `a = 1 AND b > 2`, each in its own direction."""
    runs = []
    for column, value in zip(restriction.columns, values, strict=True):
        equal = prefix + column_key(column, value)
        if (restriction.operator in LOWER) != column.descending:
            runs.append((successor(equal), successor(prefix)))
        else:
            runs.append((prefix, equal))
        prefix = equal
    if restriction.operator.endswith("="):
        runs.append((prefix, successor(prefix)))
    joined: list[Slice] = []
    for start, end in sorted(runs):
        if joined and joined[-1][1] >= start:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _intersect(left: list[Slice], right: list[Slice]) -> list[Slice]:
    overlaps = [(max(one[0], other[0]), min(one[1], other[1])) for one in left for other in right]
    return [(start, end) for start, end in overlaps if start < end]


def token_span(clause: WhereClause, area: bytes, request: Request) -> tuple[bytes, bytes]:
    """The keys of an area whose tokens the clause allows."""
    start, end = area, successor(area)
    for restriction in clause.token:
        value = restriction.bind(request)[0]
        if value is None or value is UNSET:
            raise InvalidRequest(f"Invalid {describe_missing(value)} token value")
        token = int.from_bytes(value, "big", signed=True)
        prefix = token_prefix(area, token)
        if restriction.operator in ("=", ">=", ">"):
            start = successor(prefix) if restriction.operator == ">" else prefix
        # No key has the least token. As an upper bound it means the end of the ring.
        if restriction.operator in ("=", "<=", "<") and token != -(2**63):
            end = prefix if restriction.operator == "<" else successor(prefix)
    return start, end
