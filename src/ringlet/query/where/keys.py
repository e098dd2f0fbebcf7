"""From restrictions and a request's values to store keys."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.kv.store import successor
from ringlet.query.expressions.terms import Variable
from ringlet.query.request import Request
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.comparison import ORDERINGS
from ringlet.query.where.restriction import LOWER, Restriction, describe_missing
from ringlet.rows.keys import ALL_ROWS, AREA_LENGTH, Slice, clustering_key, column_key, token_prefix
from ringlet.schema.model import Column
from ringlet.syntax import tree
from ringlet.types.base import UNSET, Value
from ringlet.types.composite import TupleType
from ringlet.types.token import join_partition_key
from ringlet.types.token import token as token_of

MAX_KEY_LENGTH: Final = 65_535
#: How many keys the INs of one statement may multiply out to.
MAX_IN_PRODUCT: Final = 250_000
MAX_IN_BYTES: Final = 64 * 1024 * 1024


def key_value(column: Column, value: Value) -> bytes:
    if value is None:
        raise InvalidRequest(f"Invalid null value in condition for column {column.name}")
    if value is UNSET:
        raise InvalidRequest(f"Invalid unset value for column {column.name}")
    return value


def _key_values(restriction: Restriction, values: Sequence[Value]) -> list[bytes]:
    if restriction.is_tuple and None in values:
        if restriction.operator == "=":
            raise InvalidRequest(f"Invalid null value for column {restriction.columns[values.index(None)].name}")
        names = ", ".join(column.name for column in restriction.columns)
        raise InvalidRequest(f"Invalid null value in condition for columns: [{names}]")
    return list(map(key_value, restriction.columns, values))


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
        follows_empty = False
        for restriction in self._restrictions:
            columns = restriction.columns
            # A null anywhere in an IN is reported before an unset value.
            bound = sorted(restriction.tuples(request), key=lambda values: None not in values)
            tuples = [_key_values(restriction, values) for values in bound]
            # Cassandra takes a zero-length value in an IN of tuples for unset, and blames the next single column.
            if follows_empty and not restriction.is_tuple:
                key_value(restriction.column, UNSET)
            if restriction.is_tuple and restriction.operator == "IN":
                follows_empty |= any(b"" in values for values in tuples)
            if not tuples:
                return []
            unique = {b"".join(map(column_key, columns, values)): values for values in reversed(tuples)}
            choices.append([unique[key] for key in sorted(unique)])
        check_combinations(choices)
        return [[value for values in choice for value in values] for choice in itertools.product(*choices)]


def check_combinations(choices: Sequence[Sequence[Sequence[bytes]]]) -> None:
    """Refuses too many keys, or too many bytes of them, before they are made by taking one of each choice."""
    count = math.prod(map(len, choices))
    check_in_product(count)
    if count > 1:
        size = sum([count // len(choice) * sum(map(len, itertools.chain(*choice))) for choice in choices])
        if size > MAX_IN_BYTES:
            raise InvalidRequest(f"The IN restrictions name {size} bytes of keys, and the limit is {MAX_IN_BYTES}")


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


def partition_key_indexes(clauses: Sequence[WhereClause]) -> list[int]:
    """The last bind variable for each column of one table's partition key, for drivers to route by."""
    restrictions = [r for clause in clauses for r in clause.partition if not r.is_contains]
    indexes = {r.column.slot: o.index for r in restrictions for o in r.operands if isinstance(o, Variable)}
    is_whole = bool(clauses) and len(indexes) == len(clauses[0].table.partition_key)
    return [indexes[slot] for slot in sorted(indexes)] if is_whole else []


class Slicer:
    """Finds the runs of rows that a clause selects in each partition."""

    def __init__(self, clause: WhereClause) -> None:
        self._columns = clause.table.clustering
        self._everything = bool(self._columns) and not clause.slicing
        self.prefixes = KeyPrefixes([restriction for restriction in clause.slicing if restriction.names_values])
        self._bounds = [restriction for restriction in clause.slicing if restriction.is_slice]
        self._has_tuple_bound = any(restriction.is_tuple for restriction in self._bounds)
        if self._bounds and self._bounds[0].column.descending and not self._has_tuple_bound:
            self._bounds.reverse()  # Cassandra binds the start of the slice first

    def slices(self, request: Request) -> list[Slice]:
        if self._everything:
            return [ALL_ROWS]
        if not (prefixes := self.prefixes.all(request)):
            return []
        bounds = self._bind_bounds(request)
        found = []
        for values in prefixes:
            prefix = clustering_key(self._columns, values)
            # A whole clustering is the prefix of no other, which lets a reader get the row instead of seeking.
            past = prefix + b"\0" if len(values) == len(self._columns) else successor(prefix)
            runs = [(prefix, past)]
            for restriction, bound in bounds:
                runs = _intersect(runs, _beyond(prefix, past, restriction, bound))
            found += runs
        return found

    def _bound_values(self, restriction: Restriction, request: Request) -> Sequence[bytes | None]:
        if restriction.is_tuple:
            return list(map(key_value, restriction.columns, restriction.tuples(request)[0]))
        value = restriction.operands[0].bind(request)
        if self._has_tuple_bound:  # beside which Cassandra fails on null, and takes unset for an empty value
            if isinstance(restriction.relation.value, tree.TupleLiteral) and isinstance(value, bytes):
                self._refuse_tuple_literal(restriction.column, value)
            return [key_value(restriction.column, b"" if value is UNSET else value)]
        return [key_value(restriction.column, value) if value is UNSET else value]

    def _refuse_tuple_literal(self, column: Column, value: bytes) -> None:
        """In `c > (1, 2) AND (c, d) < ...`, Cassandra takes 1 for c and 2 for d. It then fails, or finds wrong rows."""
        if isinstance(column.type, TupleType):
            columns = next(bound.columns for bound in self._bounds if bound.is_tuple)
            for each, field in zip(columns, column.type.present_fields(value), strict=False):
                key_value(each, field)
            raise InvalidRequest(
                f"A tuple literal cannot bound {column.name} beside a multi-column relation: write ({column.name}) "
                "on the left, and put the tuple in parentheses too"
            )

    def _bind_bounds(self, request: Request) -> list[tuple[Restriction, Sequence[bytes | None]]]:
        try:
            return [(restriction, self._bound_values(restriction, request)) for restriction in self._bounds]
        except InvalidRequest:
            # Cassandra binds both tuples before it looks for a null in either.
            for restriction in self._bounds:
                if restriction.is_tuple:
                    restriction.tuples(request)
            raise

    def lies_between_neighbours(self, request: Request) -> bool:
        """Whether the bounds are like `c > 1 AND c < 2`, or `c < null`: no key fits, unknown to Cassandra."""
        if not (self._bounds and self.prefixes.all(request)):
            return False
        if len(self._bounds) == 1:
            return True
        first, second = (_beyond(*ALL_ROWS, *bound, _just_past) for bound in self._bind_bounds(request))
        return bool(_intersect(first, second))

    def refuse_null_bounds(self, request: Request) -> None:
        """A read takes them, but Cassandra cannot store a deletion that has one, unless its other bound empties it."""
        for restriction in self._bounds if self.prefixes.all(request) else ():
            if None in self._bound_values(restriction, request) and (len(self._bounds) == 1 or self.slices(request)):
                key_value(restriction.column, None)

    def edge_sizes(self, request: Request) -> dict[bytes, int]:
        """For each key at which a slice can start or end, the bytes of the clustering values that it stands for."""
        bounds = [[value or b"" for value in values] for _, values in self._bind_bounds(request)]
        tails = [[], *(values[: count + 1] for values in bounds for count in range(len(values)))]
        sizes: dict[bytes, int] = {}
        for prefix in self.prefixes.all(request):
            for tail in tails:
                key, size = clustering_key(self._columns, prefix + tail), sum(map(len, prefix + tail))
                sizes[key] = size
                sizes.setdefault(successor(key), size)
        return sizes


def _just_past(key: bytes) -> bytes:
    """After the bounds that start with `key`, but unlike its successor, before those of the next value."""
    return key + b"\xff" * 64


def _beyond(
    prefix: bytes,
    past: bytes,
    restriction: Restriction,
    values: Sequence[bytes | None],
    end_of: Callable[[bytes], bytes] = successor,
) -> list[Slice]:
    """The rows that pass a bound. `(a, b) > (1, 2)` is `a > 1`, or `a = 1 AND b > 2`, each in its own direction."""
    is_lower, is_inclusive = restriction.operator in LOWER, restriction.operator[-1] == "="
    if not values:  # a bound tuple with no fields
        return [(prefix, past)]
    before: list[Slice] = []
    after: list[Slice] = []
    for index, value in enumerate(values):
        column = restriction.columns[index]
        # Null comes before every value, whichever way the column runs.
        equal = prefix if value is None else prefix + column_key(column, value)
        past_equal = equal + b"\0" if value is None else end_of(equal)
        takes_equal = is_inclusive and index == len(values) - 1
        if is_lower != column.descending:
            after.insert(0, (equal if takes_equal else past_equal, past))
        else:
            before.append((prefix, past_equal if takes_equal else equal))
        prefix, past = equal, past_equal
    return before + after


def _intersect(left: list[Slice], right: list[Slice]) -> list[Slice]:
    overlaps: list[Slice] = []
    for left_start, left_end in left:
        for right_start, right_end in right:
            start = left_start if left_start > right_start else right_start
            end = left_end if left_end < right_end else right_end
            if start < end:
                overlaps.append((overlaps.pop()[0] if overlaps and overlaps[-1][1] == start else start, end))
    return overlaps


def within_tokens(named: list[list[bytes]], clause: WhereClause, request: Request) -> list[list[bytes]]:
    """The partition keys that pass the token restrictions too. Unlike in a scan, crossed bounds wrap around."""
    if not clause.token:
        return named
    bounds = [(restriction.operator, _bind_token(restriction, request)) for restriction in clause.token]
    ends = {operator[0]: token for operator, token in bounds}
    combine = any if len(ends) == 2 and ends[">"] > ends["<"] else all
    passing = []
    for values in named:
        own = token_of(values[0] if len(values) == 1 else partition_key(values))
        if combine(ORDERINGS[operator](own, token) for operator, token in bounds):
            passing.append(values)
    return passing


def _bind_token(restriction: Restriction, request: Request) -> int:
    value = restriction.bind(request)[0]
    if not value or value is UNSET:
        raise InvalidRequest(f"Invalid {'empty' if value == b'' else describe_missing(value)} token value")
    return int.from_bytes(value, "big", signed=True)


def token_span(clause: WhereClause, area: bytes, request: Request) -> tuple[bytes, bytes]:
    """The keys of an area whose tokens the clause allows."""
    start, end = area, successor(area)
    for restriction in clause.token:
        token = _bind_token(restriction, request)
        # The least token stands for either end of the ring, so it rules out no key, not even a view's empty one.
        if token == -(2**63):
            continue
        prefix = token_prefix(area, token)
        if restriction.operator in ("=", ">=", ">"):
            start = successor(prefix) if restriction.operator == ">" else prefix
        if restriction.operator in ("=", "<=", "<"):
            end = prefix if restriction.operator == "<" else successor(prefix)
    return start, end


def may_name_rows(clause: WhereClause, request: Request) -> bool:
    """Otherwise Cassandra answers a read without asking any replica."""
    slicer = Slicer(clause)
    if clause.names_partitions:
        named = within_tokens(KeyPrefixes(clause.partition).all(request), clause, request)
        return bool(named and (slicer.slices(request) or slicer.lies_between_neighbours(request)))
    if not slicer.slices(request):
        return False
    start, end = token_span(clause, bytes(AREA_LENGTH), request)
    return start < end
