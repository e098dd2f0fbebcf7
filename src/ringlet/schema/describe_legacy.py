"""The columns that Cassandra adds to a compact table. Ringlet does not store them, but its schema shows them."""

import itertools

from ringlet.schema.model import Column, Table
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
