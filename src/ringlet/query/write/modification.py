"""One INSERT, UPDATE or DELETE, alone or in a batch: which rows it names, and the changes that it makes to them."""

from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.index.term_index import check_indexed_sizes
from ringlet.index.vector import check_indexed_vectors
from ringlet.query.expressions.json_row import JsonRow
from ringlet.query.plan import Scope
from ringlet.query.request import Request
from ringlet.query.rules import Rule, located
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.combine import MAX_RELATIONS
from ringlet.query.where.keys import (
    MAX_KEY_LENGTH,
    KeyPrefixes,
    Slicer,
    check_combinations,
    check_lengths,
    partition_key,
    within_tokens,
)
from ringlet.query.write.assignments import Assignments
from ringlet.query.write.changes import Change, CounterChange, RangeDeletion, RowChange
from ringlet.query.write.conditions import Condition
from ringlet.query.write.operations import Operation
from ringlet.query.write.stamp import Stamp, Stamper
from ringlet.query.write.volume import check_volume, estimate_size
from ringlet.query.write.writable import check_writable
from ringlet.rows.keys import FIRST_ROW, STATIC, clustering_key, partition_prefix
from ringlet.rows.row import Row
from ringlet.syntax import tree
from ringlet.types.base import NULL, frame, pack_int

_NO_LIST_TO_READ: Final = "A change that has to read a list must name at least one partition"


class Modification:
    clause: WhereClause
    #: Whether the statement needs no clustering, as it touches only the static row.
    only_static: bool
    #: True under IF EXISTS, False under IF NOT EXISTS.
    must_exist: bool | None = None

    def __init__(self, statement: tree.Modification, scope: Scope) -> None:
        self.statement = statement
        self.table = table = scope.table(statement.table)
        check_writable(table)
        self.data = scope.database.data(table)
        self.stamper = Stamper(statement.using, table, scope)
        self.conditions: list[Condition] = []
        self._prepare_conditions(scope)
        self.is_conditional = bool(self.conditions) or self.must_exist is not None
        self.assignments = Assignments(table, scope)
        self._writes_marker = False
        self._whole_rows = False
        self._prepare(scope)
        self._partitions = KeyPrefixes(self.clause.partition)
        self._slicer = Slicer(self.clause)
        self.names_one_row = (
            self._partitions.is_single
            and self._slicer.prefixes.is_single
            and not (self.assignments.static or self.clause.token)
        )
        self.has_clustering_in = any(restriction.operator == "IN" for restriction in self.clause.clustering)
        operations = (*self.assignments.static, *self.assignments.regular)
        self.reads = any(operation.reads for operation in operations)
        self._change_type = CounterChange if table.is_counter else RowChange

    def _prepare(self, scope: Scope) -> None:
        """Fills in `assignments`, `clause` and `only_static`."""
        raise NotImplementedError

    def _prepare_conditions(self, scope: Scope) -> None:
        statement = self.statement
        if isinstance(statement, tree.Insert | tree.InsertJson):
            self.must_exist = False if statement.if_not_exists else None
            conditions = []
        else:
            assert isinstance(statement, tree.Update | tree.Delete)
            self.must_exist = True if statement.if_exists else None
            conditions = statement.conditions
        if conditions:
            self._refuse_timestamp()
        if len(conditions) > MAX_RELATIONS:
            raise InvalidRequest(f"An IF clause may have at most {MAX_RELATIONS} conditions")
        self.conditions = [Condition(condition, self.table, scope) for condition in conditions]
        self.conditions.sort(key=lambda condition: condition.column.kind == "static")

    def _check_may_be_conditional(self) -> None:
        if self.is_conditional:
            if self.table.is_counter:
                raise InvalidRequest("Conditional updates are not supported on counter tables")
            self._refuse_timestamp()

    def _refuse_timestamp(self) -> None:
        if self.statement.using.timestamp is not None:
            raise InvalidRequest("Cannot provide custom timestamp for conditional updates")

    def _prepare_where(self, where: tree.Where, verb: str, scope: Scope) -> None:
        if where.expressions:
            raise InvalidRequest(
                "Custom index expressions cannot be used in WHERE clauses for UPDATE or DELETE statements"
            )
        on_regular = any(condition.column.kind == "regular" for condition in self.conditions)
        self.only_static = bool(self.assignments.static) and not self.assignments.regular and not on_regular
        self.clause = WhereClause(where, self.table, scope, verb)
        self.clause.check_write(self.only_static)
        self._check_may_be_conditional()

    def validate(self) -> None:
        """The checks that Cassandra leaves until the statement runs."""
        using = self.statement.using
        if self.table.is_counter and using.timestamp is not None:
            raise InvalidRequest("Cannot provide custom timestamp for counter updates")
        if self.table.is_counter and using.ttl is not None:
            raise InvalidRequest("Cannot provide custom TTL for counter updates")

    def key_request(self, request: Request) -> Request:
        """The request from which the statement's columns take their values."""
        return request

    def partitions(self, request: Request) -> list[tuple[bytes, list[bytes]]]:
        """The prefix and the key values of each partition that the statement names."""
        named = within_tokens(self._partitions.all(request), self.clause, request)
        return [(self.data.partition(partition_key(values)), values) for values in named]

    def clustering_values(self, request: Request) -> list[list[bytes]]:
        return self._slicer.prefixes.all(request)

    def names_any_rows(self, request: Request) -> bool:
        """Cassandra binds the keys first, and looks at nothing else if they name no row. Asked after an error."""
        request = self.key_request(request)
        self.partitions(request)
        return bool(self.clustering_values(request))

    def changes(self, request: Request, stamp: Stamp) -> list[Change]:
        if not self.names_one_row:
            return self._changes_of_many_rows(request, stamp)
        values = self._partitions.single(request)
        if self.table.clustering:
            partition = self.data.partition_of_rows(partition_key(values))
            clustering = self._slicer.prefixes.single(request)
        else:
            partition, clustering = partition_prefix(self.data.prefix, partition_key(values)), []
        return [self._row_change(partition, values, clustering, stamp, request)]

    def _changes_of_many_rows(self, request: Request, stamp: Stamp) -> list[Change]:
        partitions = self.partitions(request)
        clusterings = self.clustering_values(request)
        if self.reads and clusterings and not partitions:
            raise InvalidRequest(_NO_LIST_TO_READ)
        check_combinations([[values for _, values in partitions], clusterings])
        changes: list[Change] = []
        size = 0
        for partition, values in partitions:
            for clustering in clusterings:
                if not self.only_static:
                    changes.append(self._row_change(partition, values, clustering, stamp, request))
                # As in Cassandra, a static column is changed once for each row that the statement names.
                if self.assignments.static:
                    row = Row(list(map(frame, values)))
                    changes.append(self._change(partition + STATIC, row, self.assignments.static, stamp, request))
                # Every row gets the same values, so the first one shows what all of them will take.
                if not size:
                    size = sum(map(estimate_size, changes)) * len(partitions) * len(clusterings)
                    check_volume(0, size)
        return changes

    def _row_change(
        self, partition: bytes, values: list[bytes], clustering: list[bytes], stamp: Stamp, request: Request
    ) -> Change:
        key = partition + (clustering_key(self.table.clustering, clustering) if clustering else FIRST_ROW)
        if len(key) > MAX_KEY_LENGTH:
            check_lengths([*clustering, b"".join(clustering)])
        key_values = []
        for value in values + clustering:
            key_values.append(pack_int(len(value)) + value)
        marker = (stamp.timestamp, stamp.state, stamp.expires, b"", stamp.ttl) if self._writes_marker else None
        row = Row(key_values, marker, {}, {})
        if self._whole_rows:
            row.deletion = stamp.deletion()
        if self.table.is_compact:
            self._complete_compact_key(row)
        return self._change(key, row, self.assignments.regular, stamp, request)

    def _complete_compact_key(self, row: Row) -> None:
        """A row of a compact table may leave out its last clustering columns."""
        table = self.table
        if len(table.clustering) == 1 and row.key_values[-1] == pack_int(0):
            raise InvalidRequest(f"Invalid empty or null value for column {table.clustering[0].name}")
        missing = table.clustering[len(row.key_values) - len(table.partition_key) :]
        if missing and table.is_counter:  # Cassandra never answers
            raise InvalidRequest(f"Some clustering keys are missing: {', '.join(column.name for column in missing)}")
        row.key_values += [NULL] * len(missing)

    def _change(self, key: bytes, row: Row, operations: list[Operation], stamp: Stamp, request: Request) -> Change:
        reads = self.reads and (request.readable is None or key in request.readable)
        current = self.data.fetch(key, request.now, with_cells=True) if reads else None
        for operation in operations:
            operation.apply(row, stamp, request, current)
        if self.table.indexes:
            check_indexed_sizes(self.table, key, row)
            check_indexed_vectors(self.table, key, row)
        return self._change_type(self.data, key, row)


class Insert(Modification):
    def _prepare(self, scope: Scope) -> None:
        assert isinstance(self.statement, tree.Insert)
        self._prepare_columns(self.statement.columns, self.statement.values, scope)

    def _refuse_counters(self) -> None:
        if self.table.is_counter:
            raise InvalidRequest("INSERT statements are not allowed on counter tables, use UPDATE instead")

    def _prepare_columns(self, names: list[str], values: list[tree.Term], scope: Scope) -> None:
        table = self.table
        self._refuse_counters()
        if len(names) != len(values):
            raise InvalidRequest("Unmatched column names/values")
        if len(set(names)) != len(names):
            raise InvalidRequest("The column names contains duplicates")
        relations = []
        for name, value in zip(names, values, strict=True):
            if table.column(name).is_primary_key:
                relations.append(tree.Relation("column", [name], "=", value))
            else:
                self.assignments.assign(tree.Assignment(tree.ColumnName(name), "set", value))
        self.clause = WhereClause(tree.Where(relations), table, scope, "INSERT")
        self.only_static = bool(self.assignments.static) and not self.assignments.regular and not self.clause.clustering
        self.clause.check_write(self.only_static)
        self._writes_marker = not (table.is_compact and table.regulars)
        if not (self._writes_marker or self.assignments.regular or table.clustering):
            raise InvalidRequest("Some clustering keys are missing: column1")
        self._check_may_be_conditional()

    def _complete_compact_key(self, row: Row) -> None:
        super()._complete_compact_key(row)
        if not (self._writes_marker or self.assignments.regular):
            raise InvalidRequest(f"Column {self.table.regulars[0].name} is mandatory for this COMPACT STORAGE table")


class InsertJson(Insert):
    """An INSERT of every column, whose values the document binds."""

    def _prepare(self, scope: Scope) -> None:
        assert isinstance(self.statement, tree.InsertJson)
        self._refuse_counters()
        self._document = JsonRow(self.statement, self.table, scope)
        if self.table.is_compact and not self.table.clustering:
            # Cassandra includes the hidden clustering column of such a table, and then does not find it.
            raise InvalidRequest(f"Undefined column name column1 in table {self.table}")
        names = list(self.table.columns)
        markers: list[tree.Term] = [tree.Marker(index) for index in range(len(names))]
        private = Scope(scope.database, scope.keyspace)
        self.assignments = Assignments(self.table, private)
        self._prepare_columns(names, markers, private)

    def key_request(self, request: Request) -> Request:
        values = self._document.bind(request)
        return request.with_values([values[name] for name in self.table.columns])

    def changes(self, request: Request, stamp: Stamp) -> list[Change]:
        return super().changes(self.key_request(request), stamp)


class Update(Modification):
    def _prepare(self, scope: Scope) -> None:
        assert isinstance(self.statement, tree.Update)
        for assignment in self.statement.assignments:
            try:
                self.assignments.assign(assignment, self.is_conditional)
            except InvalidRequest as error:
                raise located(error, Rule.INVALID_ASSIGNMENT, assignment.at) from None
        self._prepare_where(self.statement.where, "UPDATE", scope)


class Delete(Modification):
    def _prepare(self, scope: Scope) -> None:
        assert isinstance(self.statement, tree.Delete)
        for target in self.statement.targets:
            self.assignments.delete(target)
        self._prepare_where(self.statement.where, "DELETE", scope)
        self._whole_rows = not self.statement.targets
        # Cassandra keeps the columns of a compact table without clustering in the static row.
        all_static = self.table.is_compact and not self.table.clustering
        if self.is_conditional and (not self.clause.names_rows or (all_static and self._whole_rows)):
            refusal = "DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to"
            if self._whole_rows or self.assignments.regular:
                raise InvalidRequest(f"{refusal} delete non static columns")
            if not self.only_static:
                raise InvalidRequest(f"{refusal} use IF condition on non static columns")
        self._is_range = not self.clause.names_rows and not self.only_static

    def names_any_rows(self, request: Request) -> bool:
        if not self._is_range:
            return super().names_any_rows(request)
        self.partitions(request)
        return bool(self._slicer.slices(request)) or self._slicer.lies_between_neighbours(request)

    def changes(self, request: Request, stamp: Stamp) -> list[Change]:
        if not self._is_range:
            return super().changes(request, stamp)
        deletion = stamp.deletion()
        partitions = [partition for partition, _ in self.partitions(request)]
        slices = self._slicer.slices(request) if self.clause.clustering else [None]
        if (partitions or self.reads) and not self._whole_rows and self.names_any_rows(request):
            raise InvalidRequest(
                "Range deletions are not supported for specific columns" if partitions else _NO_LIST_TO_READ
            )
        if partitions:
            self._slicer.refuse_null_bounds(request)
        check_combinations([[[partition] for partition in partitions], [rows or () for rows in slices]])
        sizes = self._slicer.edge_sizes(request) if slices else {}
        return [
            RangeDeletion(self.data, partition, rows, deletion, sum([sizes[edge] for edge in rows or ()]))
            for partition in partitions
            for rows in slices
        ]


_KINDS: dict[type[tree.Modification], type[Modification]] = {
    tree.Insert: Insert,
    tree.InsertJson: InsertJson,
    tree.Update: Update,
    tree.Delete: Delete,
}


def prepare_modification(statement: tree.Modification, scope: Scope) -> Modification:
    return _KINDS[type(statement)](statement, scope)
