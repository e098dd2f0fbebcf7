"""Which indexes and views follow a table's rows."""

from ringlet.index.term_index import TermIndex
from ringlet.index.vector import is_vector_index
from ringlet.index.vector_graphs import Graphs
from ringlet.index.view import ViewEntries
from ringlet.kv.journal import Journal
from ringlet.query.database import Database
from ringlet.query.plan import Scope
from ringlet.rows.writer import RowObserver
from ringlet.schema.model import Table


def observers_of(table: Table, journal: Journal, database: Database, graphs: Graphs) -> dict[int, RowObserver]:
    """By storage id."""
    observers: dict[int, RowObserver] = {}
    for index in table.indexes:
        if is_vector_index(table, index):
            observers[index.storage_id] = graphs.index(table, index)
        else:
            observers[index.storage_id] = TermIndex(journal, table, index)
    keyspace = database.schema.keyspaces.get(table.keyspace)
    for view in keyspace.views_of(table) if keyspace else ():
        from ringlet.query.select.view_source import view_filter

        admits = view_filter(view, table, Scope(database, table.keyspace))
        observers[view.storage_id] = ViewEntries(journal, table, view, admits)
    return observers
