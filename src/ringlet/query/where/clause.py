"""The rules of WHERE. They sort its restrictions into those that the primary key serves and those left over."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.plan import Scope
from ringlet.query.rules import BrokenRule, Rule, located
from ringlet.query.where.combine import check_combination
from ringlet.query.where.index_support import (
    assign_indexes,
    refuse_expressions,
    refuse_indexed_vectors,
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

# Among the restrictions on one column, Cassandra binds these after the others.
_BINDING_ORDER: Final = {"<": 1, "<=": 1, "CONTAINS KEY": 1, "ENTRY": 2}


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
            try:
                self._add(relation, scope)
            except InvalidRequest as error:
                raise located(error, Rule.INVALID_RELATION, relation.at) from None
        refuse_expressions(table, where.expressions)
        for group in (self.token, self.partition, self.clustering, self.other):
            group.sort(key=lambda restriction: _BINDING_ORDER.get(restriction.operator, 0))
        self.partition.sort(key=_slot)
        self.clustering.sort(key=_slot)
        self.other.sort(key=lambda restriction: list(table.columns).index(restriction.column.name))

        #: Whether = and IN give every column of the partition key.
        self.names_partitions = not self._missing(table.partition_key) and all(r.names_values for r in self.partition)
        #: The clustering restrictions that select contiguous runs of rows.
        self.slicing = _slicing_prefix(self.clustering)
        #: Whether = and IN give every clustering column.
        self.names_rows = not self._missing(table.clustering) and all(r.names_values for r in self.clustering)
        #: In a scan of a token range, an IN is only a filter.
        self.has_partition_in = any(r.operator == "IN" for r in self.partition) and not (
            self.token and not self.names_partitions
        )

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
            raise BrokenRule(
                f"LIKE restriction is only supported on properly indexed columns. {relation} is not valid.",
                Rule.NOT_INDEXED,
                relation.at,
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
            raise BrokenRule(
                f'Clustering column "{new.column.name}" cannot be restricted '
                f'(preceding column "{last.column.name}" is restricted by a non-EQ relation)',
                Rule.AFTER_RANGE,
                new.relation.at,
            )
        if new.is_slice and _slot(new) < _slot(last):
            following = min((r for r in self.clustering if _slot(r) > _slot(new)), key=_slot)
            raise BrokenRule(
                f'PRIMARY KEY column "{following.column.name}" cannot be restricted '
                f'(preceding column "{new.column.name}" is restricted by a non-EQ relation)',
                Rule.AFTER_RANGE,
                following.relation.at,
            )

    def _is_indexed(self, restriction: Restriction) -> bool:
        return self.verb == "SELECT" and bool(supporting_indexes(self.table, restriction))

    def _missing(self, columns: Sequence[Column]) -> str:
        restricted = {column.name for r in (*self.partition, *self.clustering) for column in r.columns}
        return ", ".join(column.name for column in columns if column.name not in restricted)

    def _partition_fault(self) -> int:
        return min(self.partition, key=lambda restriction: restriction.names_values).relation.at

    def filtering_refusal(self, leftovers: "Leftovers") -> BrokenRule:
        """For a read that discards rows."""
        unserved = [restriction for restriction in leftovers.filters if not restriction.indexes]
        culprit = (unserved or leftovers.filters[1:] or self.clustering or leftovers.filters)[0]
        if leftovers.uses_index:
            rule = Rule.BEYOND_INDEX
        else:
            rule = Rule.NOT_INDEXED if self.names_partitions else Rule.NO_PARTITION_KEY
        return BrokenRule(NEEDS_FILTERING, rule, culprit.relation.at)

    def _check_no_gap(self) -> None:
        restricted = [column for restriction in self.clustering for column in restriction.columns]
        for column, expected in zip({c.name: c for c in restricted}.values(), self.table.clustering, strict=False):
            if column != expected:
                raise BrokenRule(
                    f'PRIMARY KEY column "{column.name}" cannot be restricted '
                    f'as preceding column "{expected.name}" is not restricted',
                    Rule.CLUSTERING_GAP,
                    next(r.relation.at for r in self.clustering if column in r.columns),
                )

    def check_write(self, only_static: bool) -> None:
        """`only_static` says that the statement changes static columns alone."""
        verb, table = self.verb, self.table
        if self.token and not self.names_partitions:
            raise BrokenRule(
                f"The token function cannot be used in WHERE clauses for {verb} statements",
                Rule.WRITE_NEEDS_KEY,
                self.token[0].relation.at,
            )
        if missing := self._missing(table.partition_key):
            raise BrokenRule(f"Some partition key parts are missing: {missing}", Rule.WRITE_NEEDS_KEY)
        if not self.names_partitions:
            raise BrokenRule(
                "Only EQ and IN relation are supported on the partition key "
                f"(unless you use the token() function) for {verb} statements",
                Rule.WRITE_NEEDS_KEY,
                self._partition_fault(),
            )
        if only_static and self.clustering:
            raise InvalidRequest(
                f"Invalid restrictions on clustering columns since the {verb} statement modifies only static columns"
            )
        if verb != "DELETE" and any(restriction.is_slice for restriction in self.clustering):
            raise BrokenRule(
                f"Slice restrictions are not supported on the clustering columns in {verb} statements",
                Rule.WRITE_NEEDS_KEY,
                next(r.relation.at for r in self.clustering if r.is_slice),
            )
        if verb == "DELETE" or (table.is_compact and self.clustering):
            self._check_no_gap()
        elif not only_static and (missing := self._missing(table.clustering)):
            raise BrokenRule(f"Some clustering keys are missing: {missing}", Rule.WRITE_NEEDS_KEY)
        if self.other:
            names = ", ".join(dict.fromkeys(restriction.column.name for restriction in self.other))
            raise BrokenRule(
                f"Non PRIMARY KEY columns found in where clause: {names} ",
                Rule.WRITE_BY_VALUE,
                self.other[0].relation.at,
            )

    def check_read(self, only_statics: bool = False) -> "Leftovers":
        indexed = any(self._is_indexed(r) for r in (*self.partition, *self.clustering, *self.other))
        may_filter = self._allow_filtering or indexed
        scans = not self.names_partitions
        partial_partition = bool(self.partition) and not self.names_partitions
        partial_clustering = self.slicing != self.clustering
        if partial_partition and not may_filter:
            raise BrokenRule(NEEDS_FILTERING, Rule.PARTIAL_PARTITION_KEY, self._partition_fault())
        if only_statics and self.clustering:
            raise InvalidRequest("Cannot restrict clustering columns when selecting only static columns")
        if not may_filter and any(restriction.is_contains for restriction in self.clustering):
            raise BrokenRule(
                "Clustering columns can only be restricted with CONTAINS with a secondary index or filtering",
                Rule.NOT_INDEXED,
                next(r.relation.at for r in self.clustering if r.is_contains),
            )
        if partial_clustering and not may_filter:
            self._check_no_gap()
        refuse_indexed_vectors(self.table, self.other)
        if self.other and not may_filter:
            raise BrokenRule(NEEDS_FILTERING, Rule.NOT_INDEXED, self.other[0].relation.at)
        uses_index = indexed and (not self.names_partitions or partial_clustering or bool(self.other))
        if uses_index and self.has_partition_in:
            raise BrokenRule(
                "Select on indexed columns and with IN clause for the PRIMARY KEY are not supported",
                Rule.INDEX_WITH_IN,
                next(r.relation.at for r in self.partition if r.operator == "IN"),
            )
        indexes_clustering = (scans or partial_clustering) and any(map(self._is_indexed, self.clustering))
        from_indexed = list(dropwhile(lambda r: not self._is_indexed(r), self.clustering)) if indexes_clustering else []
        filters = [
            *([] if self.names_partitions else self.partition),
            *(r for r in self.clustering if r not in self.slicing or r in from_indexed),
            *self.other,
        ]
        if uses_index:
            # For Cassandra, a range of tokens is as good as a partition key before a run of rows.
            is_keyed = not scans or bool(self.token and not self.partition)
            clustering = self.clustering if indexes_clustering or partial_clustering or not is_keyed else []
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
