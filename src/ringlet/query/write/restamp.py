"""The timestamps of a conditional batch.

Its changes to a row first settle their conflicts at one timestamp, so there a deletion wins a tie. Then, as
under Paxos, everything gets the server's time, and deletions come just before it: a deleted range spares the rest.
"""

from collections.abc import Sequence

from ringlet.query.write.changes import Change, RangeDeletion, RowChange
from ringlet.rows.cells import EXPIRES, NOT_DELETED, STATE, TTL, VALUE, Cell, Deletion
from ringlet.rows.row import Collection, Row, merge


def restamped(changes: Sequence[Change], timestamp: int) -> list[Change]:
    def cell(old: Cell) -> Cell:
        return (timestamp, old[STATE], old[EXPIRES], old[VALUE], old[TTL])

    def deletion(old: Deletion) -> Deletion:
        return old if old == NOT_DELETED else (timestamp - 1, old[1])

    def collection(old: Collection) -> Collection:
        elements = {path: (cell(element), name) for path, (element, name) in old.elements.items()}
        return Collection(deletion(old.deletion), elements)

    ranges = [change for change in changes if isinstance(change, RangeDeletion)]
    for deleted in ranges:
        deleted.deletion = deletion(deleted.deletion)
    rows: dict[tuple[bytes, bool], RowChange] = {}
    for change in changes:
        if not isinstance(change, RowChange):
            continue
        # Without clustering columns a DELETE is of the partition, which like a range spares the batch's own cells.
        deletes_partition = change.row.deletion != NOT_DELETED and not change.data.table.clustering
        if (first := rows.setdefault((change.key, deletes_partition), change)) is not change:
            first.row = merge(first.row, change.row)
    for change in rows.values():
        row = change.row
        change.row = Row(
            row.key_values,
            row.marker and cell(row.marker),
            {slot: cell(old) for slot, old in row.cells.items()},
            {slot: collection(old) for slot, old in row.collections.items()},
            deletion(row.deletion),
        )
    return [*ranges, *rows.values()]
