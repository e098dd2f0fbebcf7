"""What a view needs of the query layer. Its rows are read by the same sources as a table's."""

from ringlet.errors import InvalidRequest
from ringlet.index.builds import Builds
from ringlet.index.view import KeyFilter
from ringlet.query.plan import Scope
from ringlet.query.request import ClientState, Request
from ringlet.query.select.reading import Chunks, Reading, Source
from ringlet.query.select.sources import in_slices
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.filters import RowFilter, bind_predicates
from ringlet.query.where.keys import Slicer
from ringlet.rows.record import Record
from ringlet.schema.model import Table
from ringlet.syntax import parse_where
from ringlet.syntax.tree import Where


class UnbuiltViewSource(Source):
    """A view that lacks entries has no other way to its rows in order, so a read helps to finish it first."""

    def __init__(self, source: Source, view: Table, builds: Builds) -> None:
        self._source = source
        self._storage_id = view.storage_id
        self._builds = builds

    def chunks(self, reading: Reading) -> Chunks:
        while self._builds.advance(self._storage_id):
            yield None
        yield from self._source.chunks(reading)


def view_filter(view: Table, base: Table, scope: Scope) -> KeyFilter | None:
    """Beyond IS NOT NULL, a view can restrict only the base's primary key, so a write can tell if its row is in."""
    assert view.view
    relations = [relation for relation in parse_where(view.view.where).relations if relation.operator != "IS NOT"]
    if not relations:
        return None
    request = Request(ClientState())
    try:
        clause = WhereClause(Where(relations), base, scope, "SELECT", allow_filtering=True)
        slices = Slicer(clause).slices(request)
        filters = [restriction for restriction in clause.clustering if restriction not in clause.slicing]
        passing = RowFilter(base, bind_predicates([*clause.partition, *filters], request)).passing
    except InvalidRequest:
        # As in `c = null`, which CREATE accepts and no row passes.
        return lambda key, values: False
    return lambda key, values: bool(passing(in_slices([Record(values, key=key)], slices)))
