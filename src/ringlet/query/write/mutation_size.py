"""`max_mutation_size`: the most that one statement or batch may write to a partition.

Cassandra measures its own encoding, which this follows to within a few bytes for each cell.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.write.changes import Change, RowChange
from ringlet.rows.cells import VALUE
from ringlet.rows.keys import partition_of
from ringlet.rows.row import Row

_HEADER_SIZE: Final = 45


def check_mutation_sizes(changes: Sequence[Change], limit: int) -> None:
    """Worth calling only if their `rough_size` is past the limit."""
    sizes: Counter[bytes] = Counter()
    examples: dict[bytes, RowChange] = {}
    for change in changes:
        if isinstance(change, RowChange):
            partition = partition_of(change.key)
            sizes[partition] += _row_size(change.row, len(change.data.table.partition_key))
            examples[partition] = change
    for partition, change in reversed(examples.items()):
        table = change.data.table
        values = [framed[4:] for framed in change.row.key_values[: len(table.partition_key)]]
        size = _HEADER_SIZE + sum(map(len, values)) + sizes[partition]
        if size > limit:
            texts = [column.type.to_text(value) for column, value in zip(table.partition_key, values, strict=True)]
            raise InvalidRequest(
                f"Rejected an oversized mutation ({size}/{limit}) for keyspace: {table.keyspace}. "
                f"Top keys are: {table.name}.{':'.join(texts)}"
            )


def _row_size(row: Row, key_width: int) -> int:
    lengths = [len(cell[VALUE]) for cell in row.cells.values()]
    for collection in row.collections.values():
        lengths += [len(cell[VALUE]) + (len(name) or 16) for cell, name in collection.elements.values()]
    clustering = sum([len(framed) - 4 for framed in row.key_values[key_width:]])
    # A cell has flags, a timestamp, and a length of seven bits to the byte.
    return 2 + clustering + sum([2 + (length.bit_length() + 6) // 7 + length for length in lengths])
