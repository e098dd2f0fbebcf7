"""Binds the WHERE clause of a SELECT before anything else is done, in Cassandra's order.

The order decides which bad value is reported, and values after an empty IN or range are never looked at.
A plain read needs none of this, since its source binds the keys in the same order.
"""

from ringlet.query.request import Request
from ringlet.query.where.clause import Leftovers, WhereClause
from ringlet.query.where.filters import Predicate, bind_predicates
from ringlet.query.where.keys import KeyPrefixes, Slicer, partition_key, token_span, within_tokens
from ringlet.schema.model import Column


class Binder:
    def __init__(self, clause: WhereClause, leftovers: Leftovers, selected: list[Column]) -> None:
        self._clause = clause
        self._filters = leftovers.filters
        self._partitions = KeyPrefixes(clause.partition if clause.names_partitions else [])
        self._scans = leftovers.uses_index or not clause.names_partitions
        self._slicer = Slicer(clause)
        # Cassandra still runs a scan, or a read of named rows, that has no rows to find if it selects a static column.
        read = [*selected, *(restriction.column for restriction in leftovers.filters)]
        self._needs_no_rows = (clause.names_rows or self._scans) and any(column.kind == "static" for column in read)

    def predicates(self, request: Request) -> list[Predicate] | None:
        """None if the keys alone show that there are no rows."""
        predicates = bind_predicates(self._filters, request)
        keys = [] if self._scans else within_tokens(self._partitions.all(request), self._clause, request)
        if not (keys or self._scans):
            return None
        if not (self._slicer.slices(request) or self._needs_no_rows or self._slicer.lies_between_neighbours(request)):
            return None
        token_span(self._clause, b"\0", request)
        for values in keys:
            partition_key(values)
        return predicates
