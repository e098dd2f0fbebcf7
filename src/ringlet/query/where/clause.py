"""The rules of WHERE. They sort its restrictions into those that the primary key serves and those left over."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.plan import Scope
from ringlet.query.where.combine import check_combination
from ringlet.query.where.index_support import (
    assign_indexes,
    refuse_expressions,
    served_without_filtering,
    supporting_indexes,
)
from ringlet.query.where.restriction import Restriction, prepare_restriction
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree

NEEDS_FILTERING: Final = (
    "Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. "
    "If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING"
)


class WhereClause:
    """A WHERE clause in its parts. The restrictions on key columns are in key order."""

    def __init__(self, where: tree.Where, table: Table, scope: Scope, verb: str, allow_filtering: bool = False) -> None:
        self.table = table
        self.token: list[Restriction] = []
        self.partition: list[Restriction] = []
        self.clustering: list[Restriction] = []
        self.other: list[Restriction] = []
        self.verb = verb
        self._allow_filtering = allow_filtering
        for relation in where.relations:
            self._add(relation, scope)
        refuse_expressions(table, where.expressions)
        self.partition.sort(key=_slot)
        self.clustering.sort(key=_slot)
        self.other.sort(key=lambda restriction: list(table.columns).index(restriction.column.name))

        #: Whether = and IN give every column of the partition key.
        self.names_partitions = not self._missing(table.partition_key) and all(r.names_values for r in self.partition)
        #: The clustering restrictions that select contiguous runs of rows.
        self.slicing = _slicing_prefix(self.clustering)
        #: Whether = and IN give every clustering column.
        self.names_rows = not self._missing(table.clustering) and all(r.names_values for r in self.clustering)
        self.has_partition_in = any(restriction.operator == "IN" for restriction in self.partition)

    def is_equal(self, column: Column) -> bool:
        """Whether `=` restricts a key column."""
        return any(r.operator == "=" and column in r.columns for r in (*self.partition, *self.clustering))

    def _add(self, relation: tree.Relation, scope: Scope) -> None:
        if self.verb != "SELECT" and relation.operator in ("CONTAINS", "CONTAINS KEY"):
            raise InvalidRequest(f"Cannot use {self.verb} with {relation.operator}")
        if relation.operator == "IS NOT":
            raise InvalidRequest(f"Unsupported restriction: {relation}")
        new = prepare_restriction(relation, self.table, scope)
        if relation.operator == "LIKE" and not self._is_indexed(new):
            raise InvalidRequest(
                f"LIKE restriction is only supported on properly indexed columns. {relation} is not valid."
            )
        if relation.form == "token":
            group = self.token
        else:
            group = {"partition_key": self.partition, "clustering": self.clustering}.get(new.column.kind, self.other)
        check_combination(group, new)
        if group is self.clustering and group and not self._allow_filtering and not self._is_indexed(new):
            self._check_nothing_follows_a_slice(new)
        group.append(new)

    def _check_nothing_follows_a_slice(self, new: Restriction) -> None:
        last = max(self.clustering, key=_slot)
        if last.is_slice and _slot(new) > _slot(last):
            raise InvalidRequest(
                f'Clustering column "{new.column.name}" cannot be restricted '
                f'(preceding column "{last.column.name}" is restricted by a non-EQ relation)'
            )
        if new.is_slice and _slot(new) < _slot(last):
            following = min((r for r in self.clustering if _slot(r) > _slot(new)), key=_slot)
            raise InvalidRequest(
                f'PRIMARY KEY column "{following.column.name}" cannot be restricted '
                f'(preceding column "{new.column.name}" is restricted by a non-EQ relation)'
            )

    def _is_indexed(self, restriction: Restriction) -> bool:
        return self.verb == "SELECT" and bool(supporting_indexes(self.table, restriction))

    def _missing(self, columns: Sequence[Column]) -> str:
        restricted = {column.name for r in (*self.partition, *self.clustering) for column in r.columns}
        return ", ".join(column.name for column in columns if column.name not in restricted)

    def _check_no_gap(self) -> None:
        restricted = [column for restriction in self.clustering for column in restriction.columns]
        for column, expected in zip({c.name: c for c in restricted}.values(), self.table.clustering, strict=False):
            if column != expected:
                raise InvalidRequest(
                    f'PRIMARY KEY column "{column.name}" cannot be restricted '
                    f'as preceding column "{expected.name}" is not restricted'
                )

    def check_write(self, only_static: bool) -> None:
        """`only_static` says that the statement changes static columns alone."""
        verb, table = self.verb, self.table
        if self.token and not self.partition:
            raise InvalidRequest(f"The token function cannot be used in WHERE clauses for {verb} statements")
        if missing := self._missing(table.partition_key):
            raise InvalidRequest(f"Some partition key parts are missing: {missing}")
        if not self.names_partitions:
            raise InvalidRequest(
                "Only EQ and IN relation are supported on the partition key "
                f"(unless you use the token() function) for {verb} statements"
            )
        if only_static and self.clustering:
            raise InvalidRequest(
                f"Invalid restrictions on clustering columns since the {verb} statement modifies only static columns"
            )
        if verb != "DELETE" and any(restriction.is_slice for restriction in self.clustering):
            raise InvalidRequest(f"Slice restrictions are not supported on the clustering columns in {verb} statements")
        if verb == "DELETE" or (table.is_compact and self.clustering):
            self._check_no_gap()
        elif not only_static and (missing := self._missing(table.clustering)):
            raise InvalidRequest(f"Some clustering keys are missing: {missing}")
        if self.other:
            names = ", ".join(dict.fromkeys(restriction.column.name for restriction in self.other))
            raise InvalidRequest(f"Non PRIMARY KEY columns found in where clause: {names} ")

    def check_read(self, only_statics: bool = False) -> "Leftovers":
        indexed = any(self._is_indexed(r) for r in (*self.partition, *self.clustering, *self.other))
        may_filter = self._allow_filtering or indexed
        scans = not self.names_partitions
        partial_partition = bool(self.partition) and not self.names_partitions
        partial_clustering = self.slicing != self.clustering
        if partial_partition and not may_filter:
            raise InvalidRequest(NEEDS_FILTERING)
        if only_statics and self.clustering:
            raise InvalidRequest("Cannot restrict clustering columns when selecting only static columns")
        if not may_filter and any(restriction.is_contains for restriction in self.clustering):
            raise InvalidRequest(
                "Clustering columns can only be restricted with CONTAINS with a secondary index or filtering"
            )
        if partial_clustering and not may_filter:
            self._check_no_gap()
        if self.other and not may_filter:
            raise InvalidRequest(NEEDS_FILTERING)
        uses_index = indexed and (not self.names_partitions or partial_clustering or bool(self.other))
        if uses_index and self.has_partition_in:
            raise InvalidRequest("Select on indexed columns and with IN clause for the PRIMARY KEY are not supported")
        filters = [
            *([] if self.names_partitions else self.partition),
            *(
                r
                for r in self.clustering
                if r not in self.slicing or ((scans or partial_clustering) and self._is_indexed(r))
            ),
            *self.other,
        ]
        if uses_index:
            clustering = self.clustering if scans or partial_clustering else []
            unserved = [*([] if self.names_partitions else self.partition), *clustering, *self.other]
            discards = not served_without_filtering(self.table, unserved)
            assign_indexes(self.table, filters)
        else:
            discards = bool(filters) or (not self.names_partitions and bool(self.clustering))
        return Leftovers(filters, uses_index, discards)


class Leftovers:
    """What a SELECT has to do beyond following the primary key."""

    def __init__(self, filters: list[Restriction], uses_index: bool, discards_rows: bool) -> None:
        #: Checked on each row that is read.
        self.filters = filters
        self.uses_index = uses_index
        #: Whether rows are read only to be thrown away, which takes ALLOW FILTERING.
        self.discards_rows = discards_rows


def _slot(restriction: Restriction) -> int:
    return restriction.column.slot


def _slicing_prefix(restrictions: list[Restriction]) -> list[Restriction]:
    """Equalities on the first clustering columns, and then the bounds of at most one range."""
    prefix = []
    slot = 0
    for restriction in restrictions:
        if _slot(restriction) != slot or not (restriction.names_values or restriction.is_slice):
            break
        prefix.append(restriction)
        if restriction.names_values:
            slot += len(restriction.columns)
    return prefix
