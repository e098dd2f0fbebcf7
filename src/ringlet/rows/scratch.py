"""A throwaway table in memory, so that computed rows can be queried like stored ones."""

from collections.abc import Iterable, Mapping

from ringlet.kv.journal import Journal
from ringlet.kv.memory import MemoryStore
from ringlet.rows.keys import clustering_key, token_prefix
from ringlet.rows.reader import TableReader
from ringlet.rows.record import position
from ringlet.schema.model import Table
from ringlet.types.base import NULL, frame
from ringlet.types.token import join_partition_key


class _VirtualTable(TableReader):
    """Cassandra orders a virtual table's partitions by key, so here a key's rank stands in for its token."""

    def __init__(self, journal: Journal, table: Table, partition_keys: list[bytes]) -> None:
        super().__init__(journal, table)
        self._ranks = {key: rank for rank, key in enumerate(partition_keys)}

    def partition(self, partition_key: bytes) -> bytes:
        rank = self._ranks.get(partition_key, -1)
        return token_prefix(self.prefix, rank) + len(partition_key).to_bytes(2, "big") + partition_key


def scratch_table(table: Table, rows: Iterable[Mapping[str, object]]) -> TableReader:
    """`rows` map column names to Python values."""
    encoded = [_encode(table, row) for row in rows]
    store = MemoryStore()
    if table.is_virtual:
        encoded.sort(key=lambda row: [column.type.key(row[column.name]) for column in table.partition_key])
        reader: TableReader = _VirtualTable(Journal(store), table, [_partition_key(table, row) for row in encoded])
    else:
        reader = TableReader(Journal(store), table)
    positions = {name: position(table, column) for name, column in table.columns.items()}
    for row in encoded:
        key = reader.partition(_partition_key(table, row))
        key += clustering_key(table.clustering, [row[column.name] for column in table.clustering])
        codec = reader.codec(key)
        values = [NULL] * codec.width
        for name, value in row.items():
            if table.columns[name].kind != "static":
                values[positions[name]] = frame(value)
        store.write({key: codec.pack_values(values)})
    return reader


def _encode(table: Table, row: Mapping[str, object]) -> dict[str, bytes]:
    return {name: table.columns[name].type.from_python(value) for name, value in row.items() if value is not None}


def _partition_key(table: Table, row: Mapping[str, bytes]) -> bytes:
    values = [row[column.name] for column in table.partition_key]
    return values[0] if len(values) == 1 else join_partition_key(values)
