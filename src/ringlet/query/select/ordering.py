"""ORDER BY. Within a partition it only chooses the direction; across the partitions of an IN, rows are sorted."""

from collections.abc import Sequence

from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.where.clause import WhereClause
from ringlet.rows.keys import column_key
from ringlet.rows.record import Record, position
from ringlet.syntax import tree
from ringlet.types.base import unframe


class Ordering:
    def __init__(self, order_by: Sequence[tree.Ordering], clause: WhereClause, uses_index: bool) -> None:
        table = clause.table
        descending = {ordering.column: ordering.descending for ordering in order_by}
        columns = [table.column(name) for name in descending]
        if columns and uses_index:
            raise BrokenRule(
                "ORDER BY with 2ndary indexes is not supported, except for ANN queries.",
                Rule.ORDER_WITH_INDEX,
                order_by[0].at,
            )
        if columns and not clause.names_partitions:
            raise BrokenRule(
                "ORDER BY is only supported when the partition key is restricted by an EQ or an IN.",
                Rule.ORDER_WITHOUT_PARTITION,
                order_by[0].at,
            )
        slot = 0
        for column in columns:
            if column.kind != "clustering":
                raise BrokenRule(
                    "Order by is currently only supported on the clustered columns of the PRIMARY KEY, "
                    f"got {column.name}",
                    Rule.ORDER_NOT_STORED,
                    next(ordering.at for ordering in order_by if ordering.column == column.name),
                )
            if column.slot < slot or not all(map(clause.is_equal, table.clustering[slot : column.slot])):
                raise BrokenRule(
                    "Order by currently only supports the ordering of columns "
                    "following their declared order in the PRIMARY KEY",
                    Rule.ORDER_NOT_STORED,
                    next(ordering.at for ordering in order_by if ordering.column == column.name),
                )
            slot = column.slot + 1
        directions = {descending[column.name] != column.descending for column in columns}
        if len(directions) > 1:
            raise BrokenRule("Unsupported order by relation", Rule.ORDER_NOT_STORED, order_by[-1].at)
        self.reverse = True in directions
        self.sorts = bool(columns) and clause.has_partition_in
        self._columns = [(column, position(table, column)) for column in columns]

    def sorted(self, rows: list[bytes], records: list[Record]) -> list[bytes]:
        keys = [self._key(record) for record in records]
        return [rows[index] for index in sorted(range(len(rows)), key=keys.__getitem__, reverse=self.reverse)]

    def _key(self, record: Record) -> list[bytes]:
        values = [(column, unframe(record.values[index])) for column, index in self._columns]
        return [b"" if value is None else column_key(column, value) for column, value in values]
