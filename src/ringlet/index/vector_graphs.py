"""The graphs of all vector indexes of a database. They outlive changes of the schema that keep their storage ids.

In a data folder, each is saved now and then as `vectors/<storage id>.graph`.
"""

import contextlib
import os
from collections.abc import Callable

from ringlet.index.vector import VectorIndex, is_vector_index, similarity_of
from ringlet.index.vector_graph import DRAFT, Graph
from ringlet.rows.writer import TableData
from ringlet.schema.model import Index, Schema, Table
from ringlet.types.composite import VectorType


class Graphs:
    def __init__(self, folder: str | None, data: Callable[[Table], TableData]) -> None:
        self._folder = None if folder is None else os.path.join(folder, "vectors")
        self._data = data
        self._graphs: dict[int, Graph] = {}
        # The indexes of the schema that upkeep last saw.
        self._schema: Schema | None = None
        self._indexes: list[VectorIndex] = []

    def index(self, table: Table, index: Index) -> VectorIndex:
        type = table.columns[index.column].type
        assert isinstance(type, VectorType)
        graph = self._graphs.get(index.storage_id)
        # A store that was restored to an earlier state gives out the same storage ids again.
        if graph is None or (graph.dimension, graph.similarity) != (type.dimension, similarity_of(index)):
            path = self._folder and os.path.join(self._folder, _file_name(index.storage_id))
            graph = self._graphs[index.storage_id] = Graph(type.dimension, similarity_of(index), path)
        return VectorIndex(self._data(table), index, graph)

    def forget(self) -> None:
        """The store has changed underneath."""
        self._schema = None
        for graph in self._graphs.values():
            graph.forget()

    def step(self, schema: Schema) -> bool:
        """Does a bounded part of the upkeep, and says whether any was due."""
        if schema is not self._schema:
            self._indexes = [self.index(table, index) for table, index in _vector_indexes(schema)]
            self._schema = schema
            self._drop_others(schema)
        for index in self._indexes:
            if index.graph.save_further() or index.graph.step(index):
                # Each takes its turn.
                self._indexes.remove(index)
                self._indexes.append(index)
                return True
        return False

    def close(self, schema: Schema) -> None:
        self._drop_others(schema)
        for graph in self._graphs.values():
            while graph.save_further(closing=True):
                pass

    def _drop_others(self, schema: Schema) -> None:
        storage_ids = {index.storage_id for _, index in _vector_indexes(schema)}
        self._graphs = {storage_id: graph for storage_id, graph in self._graphs.items() if storage_id in storage_ids}
        if self._folder is not None:
            wanted = set(map(_file_name, storage_ids))
            with contextlib.suppress(OSError):
                for name in os.listdir(self._folder):
                    if name.removesuffix(DRAFT) not in wanted:
                        os.remove(os.path.join(self._folder, name))


def _vector_indexes(schema: Schema) -> list[tuple[Table, Index]]:
    tables = [table for keyspace in schema.keyspaces.values() for table in keyspace.tables.values()]
    return [(table, index) for table in tables for index in table.indexes if is_vector_index(table, index)]


def _file_name(storage_id: int) -> str:
    return f"{storage_id}.graph"
