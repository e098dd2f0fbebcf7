"""Checking rows against the restrictions that no key serves."""

from collections.abc import Sequence

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.index.terms import Search
from ringlet.query.request import Request
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.where.comparison import Test, make_test
from ringlet.query.where.restriction import Restriction, describe_missing
from ringlet.rows.record import Record, position
from ringlet.schema.model import Column, Table
from ringlet.types.base import NULL, UNSET, Value


class Predicate(Struct):
    """A restriction on one column, with its values. See `make_test` for the operands."""

    column: Column
    operator: str
    operands: list[bytes]
    #: Present if the query uses an index for it.
    search: Search | None = None


def bind_predicates(restrictions: Sequence[Restriction], request: Request) -> list[Predicate]:
    predicates = []
    for restriction in restrictions:
        operator = restriction.operator
        if restriction.is_tuple and restriction.is_slice:
            raise BrokenRule(
                "Multi-column slice restrictions cannot be used for filtering.",
                Rule.TUPLE_FILTER,
                restriction.relation.at,
            )
        if operator == "IN" and len(restriction.columns) > 1:
            raise BrokenRule("Multicolumn IN filters are not supported", Rule.TUPLE_FILTER, restriction.relation.at)
        key = None if restriction.key is None else restriction.key.bind(request)
        tuples = restriction.tuples(request)
        for index, column in enumerate(restriction.columns):
            values = [components[index] for components in tuples]
            if restriction.key is not None:
                subjects = [("map key", key), ("map value", values[0])]
            elif operator == "IN":
                # Cassandra's search of the list ends at a null, and takes unset for an empty value.
                listed = values[: values.index(None)] if None in values else values
                subjects = [("value", b"" if value is UNSET else value) for value in listed]
            else:
                subjects = [("value", values[0])]
            # LIKE takes an unset pattern for an empty one.
            operands = [b""] if operator == "LIKE" and values[0] is UNSET else [_present(column, *s) for s in subjects]
            terms = restriction.indexes.get(column.name)
            search = None if terms is None else terms.search(operator, operands)
            predicates.append(Predicate(column, operator, operands, search))
    return predicates


def _present(column: Column, subject: str, value: Value) -> bytes:
    if value is None or value is UNSET:
        raise InvalidRequest(f"Unsupported {describe_missing(value)} {subject} for column {column.name}")
    return value


def refuse_sasi_beside_collections(predicates: Sequence[Predicate]) -> None:
    """Cassandra fails as soon as a row has such a collection to look in, so the query can never find one."""
    for column in [predicate.column for predicate in predicates if predicate.column.type.multi_cell]:
        if any(predicate.search and predicate.search.index.kind == "sasi" for predicate in predicates):
            raise InvalidRequest(f"A query that uses a SASI index cannot filter on collection {column.name}")


class RowFilter:
    def __init__(self, table: Table, predicates: Sequence[Predicate]) -> None:
        self._tests: list[tuple[int, Test]] = [
            (
                position(table, p.column),
                p.search.matches if p.search else make_test(p.column.type, p.operator, p.operands),
            )
            for p in predicates
        ]

    def passing(self, records: list[Record]) -> list[Record]:
        for index, test in self._tests:
            records = [record for record in records if (value := record.values[index]) != NULL and test(value[4:])]
        return records
