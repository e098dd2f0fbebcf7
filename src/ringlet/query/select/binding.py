"""Binds the WHERE clause of a SELECT before anything else is done, in Cassandra's order.

The order decides which bad value is reported, and values after an empty IN or range are never looked at.
A plain read needs none of this, since its source binds the keys in the same order.
"""

from ringlet.query.request import Request
from ringlet.query.where.clause import Leftovers, WhereClause
from ringlet.query.where.filters import Predicate, bind_predicates
from ringlet.query.where.keys import KeyPrefixes, Slicer, partition_key, token_span


class Binder:
    def __init__(self, clause: WhereClause, leftovers: Leftovers) -> None:
        self._clause = clause
        self._filters = leftovers.filters
        self._partitions = KeyPrefixes(clause.partition if clause.names_partitions else [])
        self._scans = leftovers.uses_index or not clause.names_partitions
        self._slicer = Slicer(clause)

    def predicates(self, request: Request) -> list[Predicate] | None:
        """None if the keys alone show that there are no rows."""
        keys = [] if self._scans else self._partitions.all(request)
        if not (keys or self._scans) or not self._slicer.slices(request):
            return None
        predicates = bind_predicates(self._filters, request)
        token_span(self._clause, b"\0", request)
        for values in keys:
            partition_key(values)
        return predicates
