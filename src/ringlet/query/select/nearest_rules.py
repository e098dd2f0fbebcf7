"""What may stand beside an ANN ordering. The checks come in Cassandra's order."""

from ringlet.errors import InvalidRequest
from ringlet.query.where.clause import NEEDS_FILTERING, WhereClause
from ringlet.query.where.index_support import supporting_indexes
from ringlet.query.where.restriction import Restriction
from ringlet.schema.model import Column
from ringlet.syntax import tree
from ringlet.types.composite import VectorType
from ringlet.types.scalars import FLOAT


def check_ordering(select: tree.Select, clause: WhereClause) -> Column:
    """Returns the column to order by."""
    orderings = [ordering for ordering in select.order_by if ordering.nearest_to is not None]
    if len(orderings) > 1:
        raise InvalidRequest("Cannot specify more than one ANN ordering")
    if len(select.order_by) > 1:
        raise InvalidRequest("ANN ordering does not support any other ordering")
    if orderings[0].descending:
        raise InvalidRequest("Descending ANN ordering is not supported")
    column = clause.table.column(orderings[0].column)
    for restriction in clause.other:
        if restriction.column == column and restriction.is_slice:
            raise InvalidRequest(
                f'Column "{column.name}" cannot be restricted by both an equality and an inequality relation'
            )
        if restriction.column == column and restriction.names_values:
            relation = "an Equal" if restriction.operator == "=" else "a IN"
            raise InvalidRequest(
                f"{column.name} cannot be restricted by more than one relation if it includes {relation}"
            )
    return column


def check_restrictions(select: tree.Select, clause: WhereClause, column: Column) -> None:
    table = clause.table
    indexed = {index.column for index in table.indexes}
    is_partial = bool(clause.partition) and not clause.names_partitions
    restrictions = (*clause.partition, *clause.clustering, *clause.other)
    has_index = column.name in indexed or any(supporting_indexes(table, each) for each in restrictions)
    if is_partial and not (has_index or select.allow_filtering):
        raise InvalidRequest(NEEDS_FILTERING)
    if not isinstance(column.type, VectorType) or column.type.element != FLOAT:
        raise InvalidRequest("ANN ordering is only supported on float vector indexes")
    if column.name not in indexed:
        raise InvalidRequest("ANN ordering by vector requires the column to be indexed")
    if is_partial or any(each.name not in indexed for restriction in _filters(clause) for each in restriction.columns):
        raise InvalidRequest("ANN ordering by vector requires all restricted column(s) to be indexed")
    if clause.has_partition_in:
        raise InvalidRequest("Select on indexed columns and with IN clause for the PRIMARY KEY are not supported")


def needs_filtering(clause: WhereClause) -> bool:
    """The vector index works together with storage-attached indexes only."""
    return not all(
        any(terms.index.kind == "sai" for terms in supporting_indexes(clause.table, restriction))
        for restriction in _filters(clause)
    )


def _filters(clause: WhereClause) -> list[Restriction]:
    follows_key = (clause.names_partitions or clause.token) and clause.slicing == clause.clustering
    return [*([] if follows_key else clause.clustering), *clause.other]
