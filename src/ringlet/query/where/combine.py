"""Which restrictions may stand together on one column."""

from collections.abc import Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.where.restriction import LOWER, Restriction

#: Each relation is checked against the others, and may go through a whole collection for every row.
MAX_RELATIONS: Final = 1000


def check_combination(earlier: Sequence[Restriction], new: Restriction) -> None:
    """Refuses `new` if it clashes with an earlier restriction on one of its columns."""
    if len(earlier) == MAX_RELATIONS:
        raise InvalidRequest(f"A WHERE clause may have at most {MAX_RELATIONS} relations on one kind of column")
    if new.is_contains and any(old.is_contains and old.column is new.column for old in earlier):
        return  # the others on this column have been found to fit that one
    columns = set(new.columns)
    for old in [old for old in earlier if not columns.isdisjoint(old.columns)]:
        separator = ", " if new.relation.form == "token" else " ,"
        shared = separator.join(column.name for column in old.columns if column in new.columns)
        _check_pair(old, new, shared)


def _check_pair(old: Restriction, new: Restriction, shared: str) -> None:
    if old.is_tuple and not new.is_tuple and not old.is_slice:
        shared = new.column.name
    if old.operator == "=":
        raise InvalidRequest(f"{shared} cannot be restricted by more than one relation if it includes an Equal")
    if old.operator == "IN":
        raise InvalidRequest(f"{shared} cannot be restricted by more than one relation if it includes a IN")
    if old.operator == "LIKE":
        raise InvalidRequest(f"{shared} cannot be restricted by more than one relation if it includes a LIKE")
    if old.is_contains:
        if not new.is_contains:
            raise InvalidRequest(
                f"Collection column {shared} can only be restricted by CONTAINS, CONTAINS KEY, or map-entry equality"
            )
        return
    if not new.is_slice:
        noun = "Columns" if old.relation.form == "token" else "Column"
        raise InvalidRequest(f'{noun} "{shared}" cannot be restricted by both an equality and an inequality relation')
    if old.column != new.column:
        later = max(old.column, new.column, key=lambda column: column.slot)
        raise InvalidRequest(
            f'Column "{later.name}" cannot be restricted by two inequalities not starting with the same column'
        )
    if (old.operator in LOWER) == (new.operator in LOWER):
        bound = "start" if new.operator in LOWER else "end"
        raise InvalidRequest(f"More than one restriction was found for the {bound} bound on {shared}")
