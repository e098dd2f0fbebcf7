"""Which indexes can answer which restrictions."""

from collections.abc import Sequence

from ringlet.query.where.restriction import Restriction
from ringlet.schema.model import Index, Table

_TARGET_OPERATORS = {"simple": "=", "full": "=", "values": "CONTAINS", "keys": "CONTAINS KEY", "entries": "ENTRY"}


def supporting_indexes(table: Table, restriction: Restriction) -> list[Index]:
    names = [column.name for column in restriction.columns]
    return [index for index in table.indexes if index.column in names and _supports(index, table, restriction)]


def _supports(index: Index, table: Table, restriction: Restriction) -> bool:
    collection = table.columns[index.column].type.multi_cell
    return restriction.operator == (_TARGET_OPERATORS[index.target] if collection else "=")


def served_by_one_index(table: Table, restrictions: Sequence[Restriction]) -> bool:
    return len(restrictions) == 1 and bool(supporting_indexes(table, restrictions[0]))
