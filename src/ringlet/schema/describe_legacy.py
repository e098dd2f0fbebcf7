"""What Cassandra's storage leaves visible in a schema: the hidden columns of compact tables, and dropped columns.

Ringlet stores neither in that form. DESCRIBE and system_schema derive it here.
"""

import itertools

from ringlet.schema.model import Column, DroppedColumn, Table
from ringlet.types.scalars import EMPTY, NATIVE


def hidden_columns(table: Table) -> list[Column]:
    """A compact table always has a clustering column and a value column, declared or not."""
    if not table.is_compact or (table.clustering and table.regulars):
        return []

    def unused(stem: str, first: str) -> str:
        names = itertools.chain([first], (f"{stem}{number}" for number in itertools.count(1)))
        return next(name for name in names if name not in table.columns)

    if table.clustering:
        return [Column(unused("value", "value"), EMPTY, "regular", len(table.clustering))]
    return [
        Column(unused("column", "column1"), NATIVE["text"], "clustering", 0),
        Column(unused("value", "value"), NATIVE["counter" if table.is_counter else "blob"], "regular", 1),
    ]


def dropped_columns(table: Table) -> list[DroppedColumn]:
    """In Cassandra's order, which is that of a Java hash map keyed by the names' bytes."""
    buckets = 16
    while len(table.dropped) > buckets * 0.75:
        buckets *= 2

    def bucket(name: str) -> int:
        code = 1
        for byte in reversed(memoryview(name.encode()).cast("b")):
            code = (31 * code + byte) & 0xFFFFFFFF
        return (code ^ code >> 16) % buckets

    return [table.dropped[name] for name in sorted(sorted(table.dropped), key=bucket)]
