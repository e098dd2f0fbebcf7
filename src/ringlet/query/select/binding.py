"""Binds the WHERE clause of a SELECT before anything else is done, in Cassandra's order.

The order decides which bad value is reported, and values after an empty IN or range are never looked at.
A plain read needs none of this, since its source binds the keys in the same order.
"""

from collections.abc import Sequence

from ringlet.query.select.reading import Reading
from ringlet.query.select.sources import KeySource
from ringlet.query.where.clause import Leftovers
from ringlet.query.where.filters import bind_predicates
from ringlet.query.where.keys import partition_key, token_span
from ringlet.schema.model import Column


class Binder:
    def __init__(self, source: KeySource, leftovers: Leftovers, selected: Sequence[Column]) -> None:
        self._source = source
        self._filters = leftovers.filters
        clause = source.clause
        self._scans = not clause.names_partitions
        # Cassandra still runs a scan, or a read of named rows, that has no rows to find if it fetches a static column.
        kinds = {column.kind for column in selected}
        if clause.names_rows:
            kinds |= {restriction.column.kind for restriction in leftovers.filters}
            self._needs_no_rows = "static" in kinds or (bool(clause.table.statics) and "regular" not in kinds)
        else:
            self._needs_no_rows = self._scans and "static" in kinds

    def bind(self, reading: Reading) -> bool:
        """Leaves the predicates and keys in `reading`. False if the keys alone show that there are no rows."""
        source, request = self._source, reading.request
        reading.predicates = bind_predicates(self._filters, request)
        keys = [] if self._scans else source.named(reading)
        if not (keys or self._scans):
            return False
        source.slices(reading)
        if not (reading.selects_rows or self._needs_no_rows):
            return False
        if source.clause.token:
            token_span(source.clause, b"\0", request)
        for values in keys:
            partition_key(values)
        return True
