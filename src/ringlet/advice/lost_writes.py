"""Which parts of a write would lose to what is stored. Cassandra takes such a write and says nothing."""

from collections.abc import Iterator
from typing import Final

from ringlet.advice.inspection import MARKER, WHOLE_ROW, InspectedCell, Place, cells_of, row_key
from ringlet.advice.stored import StoredPartition, fetch_partitions
from ringlet.advice.text import counted, date_of, equalities, printable, qualified, shortened
from ringlet.advice.tokens import tokens_of
from ringlet.advice.workbench import Trial, Workbench, names_list_position, workbench_for
from ringlet.client.session import Session
from ringlet.query.write.changes import RangeDeletion, RowChange
from ringlet.query.write.modification import Modification
from ringlet.rows.cells import TIMESTAMP
from ringlet.rows.keys import STATIC, partition_of
from ringlet.rows.row import Row, merge
from ringlet.schema.model import Table
from ringlet.syntax import tree

#: Bounds on the reading that one statement causes.
_MOST_CHANGES: Final = 20
_MOST_ROWS: Final = 1000
_MOST_NOTES: Final = 3


def losses(session: Session, statement: str) -> list[str]:
    """A line for each loss. Ask before the statement runs, since afterwards its own cells are among those stored."""
    bench = workbench_for(session, statement)
    trial = bench.attempt(statement)
    if trial.error is not None or trial.has_markers or any(map(names_list_position, trial.modifications)):
        return []
    timestamp = bench.engine.clock.timestamp()
    if isinstance(trial.statement, tree.Batch) and isinstance(trial.statement.using.timestamp, tree.Constant):
        timestamp = int(trial.statement.using.timestamp.text)
    notes: list[str] = []
    budget = _MOST_CHANGES
    for modification in trial.modifications[:_MOST_CHANGES]:
        changes = modification.changes(trial.request, modification.stamper.stamp(trial.request, timestamp))[:budget]
        budget -= len(changes)
        for change in changes:
            if isinstance(change, RowChange):
                notes += _row_losses(session, bench, change)
        if deletions := [change for change in changes if isinstance(change, RangeDeletion)]:
            notes += _survivors(session, bench, trial, modification, deletions[0].deletion[TIMESTAMP])
    lines = [printable(f"Note: {note}") for note in notes[:_MOST_NOTES]]
    if len(notes) > _MOST_NOTES:
        lines.append(f"Note: {counted(len(notes) - _MOST_NOTES, 'more cell')} likewise; INSPECT shows the partition.")
    return lines


def _fetch(session: Session, bench: Workbench, table: Table, where: str, limit: int) -> list[StoredPartition]:
    trial = bench.attempt(f"SELECT * FROM {qualified(table)} WHERE {where}")
    return fetch_partitions(session, trial, trial.select, limit) if trial.select and not trial.error else []


def _row_losses(session: Session, bench: Workbench, change: RowChange) -> Iterator[str]:
    table, new = change.data.table, change.row
    clustering = change.key[len(partition_of(change.key)) :]
    where = equalities(table.partition_key + table.clustering, [value[4:] for value in new.key_values])
    for partition in _fetch(session, bench, table, where, 1):
        old = partition.rows.get(clustering) or Row(new.key_values)
        merged = merge(old, new, table.is_counter)
        stored, written = (cells_of(table, partition, clustering, row) for row in (old, new))
        for place, cell in written.items():
            if place[1] is None:
                covered = [each for at, each in stored.items() if cell.name == WHOLE_ROW or at[0] == place[0]]
                action = "deletion" if cell.name == WHOLE_ROW else "clearing of the collection"
                survivors = [each for each in covered if _survives(each, cell.timestamp)]
                yield from (_outlives(each, action, cell.timestamp) for each in survivors)
            elif cell.name == MARKER and sum(each.state != "tombstone" for each in written.values()) > 1:
                continue  # The other cells tell the same story.
            elif cell.hidden_by:
                yield f"{_subject(cell)} lost to {cell.hidden_by}."
            elif place in stored and _cell_at(merged, place) != _cell_at(new, place):
                yield from _beaten(cell, stored[place], table.is_counter)


def _cell_at(row: Row, place: Place) -> object:
    slot, path = place
    if not path:
        return row.cells.get(slot)
    element = row.collections[slot].elements.get(path[1:]) if slot in row.collections else None
    return element and element[0]


def _subject(cell: InspectedCell) -> str:
    target = "the row" if cell.name == MARKER else shortened(cell.name)
    return f"the write to {target} at {date_of(cell.timestamp)}"


def _beaten(cell: InspectedCell, winner: InspectedCell, is_counter: bool) -> Iterator[str]:
    if winner.state == "tombstone" and cell.state == "tombstone":
        return
    what = "a deletion" if winner.state == "tombstone" else shortened(winner.value or "the same element")
    if is_counter:
        yield f"{_subject(cell)} lost to {what}: a deleted counter cannot be used again."
    elif winner.timestamp == cell.timestamp:
        yield f"{_subject(cell)} lost to {what} with the same timestamp: a deletion, a TTL or the greater value wins."
    else:
        yield f"{_subject(cell)} lost to {what}, written at {date_of(winner.timestamp)}."


def _survives(cell: InspectedCell, deleted_at: int) -> bool:
    return cell.state == "live" and cell.timestamp > deleted_at


def _outlives(cell: InspectedCell, action: str, deleted_at: int, key: str = "") -> str:
    what = "the row" if cell.name == MARKER else shortened(cell.name)
    value = f" = {shortened(cell.value)}" if cell.value else ""
    place = f" ({shortened(key)})" if key else ""
    return f"the {action} at {date_of(deleted_at)} lost to {what}{value}{place}, written at {date_of(cell.timestamp)}."


def _survivors(
    session: Session, bench: Workbench, trial: Trial, modification: Modification, deleted_at: int
) -> Iterator[str]:
    table, clause, tokens = modification.table, modification.clause, tokens_of(trial.text)
    where = " AND ".join(tokens.clause(each.relation.at) for each in (*clause.partition, *clause.clustering))
    for partition in _fetch(session, bench, table, where, _MOST_ROWS):
        for clustering, row in partition.rows.items():
            if clustering != STATIC or not clause.clustering:
                cells = [
                    cell for cell in cells_of(table, partition, clustering, row).values() if _survives(cell, deleted_at)
                ]
                yield from (_outlives(cell, "deletion", deleted_at, row_key(table, row)) for cell in cells[-1:])
