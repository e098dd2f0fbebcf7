"""Which indexes can answer which restrictions, and which of them a query uses."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.index.terms import Terms, terms_for
from ringlet.query.where.restriction import Restriction
from ringlet.schema.model import Table
from ringlet.syntax import tree
from ringlet.types.composite import VectorType

#: A query uses indexes of one kind, the first of these that it can. Restrictions that others serve are filters.
_PREFERRED: Final = ("sasi", "legacy", "sai")
_ONLY_ANN: Final = "Vector indexes only support ANN queries"


def supporting_indexes(table: Table, restriction: Restriction) -> list[Terms]:
    indexes = [
        terms_for(index, column)
        for index in table.indexes
        for column in restriction.columns
        if index.column == column.name
    ]
    if restriction.is_contains and any(terms.index.kind == "sasi" for terms in indexes):
        # Cassandra fails when it asks the index.
        raise InvalidRequest(f"Column {restriction.column.name} has a SASI index, which rules out CONTAINS on it")
    return [terms for terms in indexes if restriction.operator in terms.operators]


def refuse_indexed_vectors(table: Table, restrictions: Sequence[Restriction]) -> None:
    """Any index on a vector column rules out restrictions on it, even with ALLOW FILTERING."""
    for column in [restriction.column for restriction in restrictions]:
        if isinstance(column.type, VectorType) and any(index.column == column.name for index in table.indexes):
            raise InvalidRequest(_ONLY_ANN)


def assign_indexes(table: Table, restrictions: Sequence[Restriction]) -> None:
    """Fills in `Restriction.indexes`."""
    found = [(restriction, terms) for restriction in restrictions for terms in supporting_indexes(table, restriction)]
    kind = min([terms.index.kind for _, terms in found], key=_PREFERRED.index, default=None)
    for restriction, terms in found:
        if terms.index.kind == kind == "sai" and isinstance(terms.types[0], VectorType):
            # Cassandra takes this for a search by similarity, and fails.
            raise InvalidRequest(_ONLY_ANN)
        if terms.index.kind == kind:
            restriction.indexes.setdefault(terms.column.name, terms)


def served_without_filtering(table: Table, restrictions: Sequence[Restriction]) -> bool:
    """Storage-attached indexes work together. Any other serves one restriction, or both bounds of a range."""
    # Cassandra takes all restrictions on a collection for served if one is.
    attached = {
        terms.column.name
        for restriction in restrictions
        for terms in supporting_indexes(table, restriction)
        if terms.index.kind == "sai"
    }
    if all(column.name in attached for restriction in restrictions for column in restriction.columns):
        return True
    first = restrictions[0]
    is_one = all(other.is_slice and other.columns == first.columns for other in restrictions[1:])
    return is_one and len(first.columns) == 1 and bool(supporting_indexes(table, first))


def refuse_expressions(table: Table, expressions: Sequence[tree.IndexExpression]) -> None:
    """`expr(index, value)` is for index classes that users write. None of Cassandra's own takes one."""
    if len(expressions) > 1:
        raise InvalidRequest("Multiple custom index expressions in a single query are not supported")
    for expression in expressions:
        name = expression.index.name
        index = next((index for index in table.indexes if index.name == name), None)
        if index is None:
            raise InvalidRequest(f"Invalid index expression, index {name} not found for {table}")
        if index.kind == "legacy":
            raise InvalidRequest(f"Only CUSTOM indexes may be used in custom index expressions, {name} is not valid")
        raise InvalidRequest(f"Index {name} does not support custom expressions")
