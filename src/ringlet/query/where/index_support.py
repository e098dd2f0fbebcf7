"""Which indexes can answer which restrictions."""

from collections.abc import Sequence

from ringlet.query.where.restriction import Restriction
from ringlet.schema.model import Column, Index, Table

_TARGET_OPERATORS = {"simple": "=", "full": "=", "values": "CONTAINS", "keys": "CONTAINS KEY", "entries": "ENTRY"}


def supporting_indexes(table: Table, restriction: Restriction) -> list[Index]:
    return [
        index
        for index in table.indexes
        if any(supports(index, column, restriction.operator) for column in restriction.columns)
    ]


def supports(index: Index, column: Column, operator: str) -> bool:
    return index.column == column.name and operator == _TARGET_OPERATORS[index.target]


def served_by_one_index(table: Table, restrictions: Sequence[Restriction]) -> bool:
    return len(restrictions) == 1 and bool(supporting_indexes(table, restrictions[0]))
