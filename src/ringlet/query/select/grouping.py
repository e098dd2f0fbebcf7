"""GROUP BY. Rows come in key order, so a group is a run of rows whose keys start alike."""

from collections.abc import Iterator

from ringlet.errors import InvalidRequest
from ringlet.query.expressions.selection import Selector, grouping_column, prepare_selector
from ringlet.query.plan import Scope
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.select.reading import Chunks, Reading
from ringlet.query.where.clause import WhereClause
from ringlet.rows.keys import clustering_key, partition_of
from ringlet.rows.reader import is_static
from ringlet.rows.record import Record
from ringlet.syntax import tree


class Grouping:
    """Without GROUP BY, an aggregate makes one group of everything."""

    def __init__(self, select: tree.Select, clause: WhereClause, scope: Scope) -> None:
        self._table = clause.table
        self.is_whole_table = not select.group_by
        #: How many clustering columns a group's rows share, and a function of the next one that they share too.
        self._depth = 0
        self._function: Selector | None = None
        if select.group_by:
            self._resolve(select, clause, scope)

    def _resolve(self, select: tree.Select, clause: WhereClause, scope: Scope) -> None:
        table = self._table
        key = [*table.partition_key, *table.clustering]
        covered = 0
        for term in select.group_by:
            if self._function is not None:
                raise InvalidRequest("Functions are only supported on the last element of the GROUP BY clause")
            if isinstance(term, tree.ColumnName):
                column = table.column(term.name)
            else:
                column = grouping_column(term, table, scope)
                self._function = prepare_selector(term, table, scope)
            if not column.is_primary_key:
                raise BrokenRule(
                    f"Group by is currently only supported on the columns of the PRIMARY KEY, got {column.name}",
                    Rule.GROUP_NOT_KEY,
                )
            if self._function is not None and column.kind == "partition_key":
                raise InvalidRequest("Functions are not supported on the partition key in the GROUP BY clause")
            while covered < len(key) and key[covered] != column and clause.is_equal(key[covered]):
                covered += 1
            if covered == len(key) or key[covered] != column:
                raise BrokenRule(
                    "Group by currently only support groups of columns "
                    "following their declared order in the PRIMARY KEY",
                    Rule.GROUP_NOT_KEY,
                )
            covered += 1
        if covered < len(table.partition_key):
            raise BrokenRule("Group by is not supported on only a part of the partition key", Rule.GROUP_NOT_KEY)
        if select.distinct and covered > len(table.partition_key):
            raise InvalidRequest("Grouping on clustering columns is not allowed for SELECT DISTINCT queries")
        self._depth = covered - len(table.partition_key) - (self._function is not None)

    def runs(self, chunks: Chunks, reading: Reading) -> Iterator[tuple[list[Record], bool] | None]:
        """The chunks, cut where groups change. Each piece comes with whether it starts a group."""
        prefix: bytes | None = None
        bucket = None
        for records in chunks:
            if records is None:
                yield None
            elif records and self.is_whole_table:
                yield records, prefix is None
                prefix = b""
            elif records:
                first, starts_group = 0, False
                for index, record in enumerate(records):
                    if self._function is not None and partition_of(record.key) == reading.full_partition:
                        continue
                    value = None if self._function is None else self._function.evaluate(record, reading.request)
                    if prefix is None or not record.key.startswith(prefix) or value != bucket:
                        if index > first:
                            yield records[first:index], starts_group
                        first, starts_group, prefix, bucket = index, True, self._prefix(record), value
                        if self._function is not None:
                            # A page or partition that is full by now must not meet an error on a later row.
                            yield [record], True
                            first, starts_group = index + 1, False
                if first < len(records):
                    yield records[first:], starts_group

    def _prefix(self, record: Record) -> bytes:
        partition = partition_of(record.key)
        if not self._depth or is_static(record.key):
            return partition
        first = len(self._table.partition_key)
        values = [framed[4:] for framed in record.values[first : first + self._depth]]
        return partition + clustering_key(self._table.clustering, values)
