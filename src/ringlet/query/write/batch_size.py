"""Cassandra's warnings and refusals for batches over many partitions, with sizes counted as it counts them."""

from collections.abc import Iterable, Sequence
from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.query.request import Request
from ringlet.query.write.changes import Change, RangeDeletion, RowChange
from ringlet.rows.cells import NOT_DELETED, TTL, VALUE
from ringlet.rows.keys import Slice, partition_of
from ringlet.rows.reader import is_static
from ringlet.rows.row import Row, merge
from ringlet.schema.model import Table
from ringlet.settings import Settings

_EMPTY_ROW_SIZE: Final = 21
_LIST_PATH_LENGTH: Final = 12
# What an increment carries besides its eight bytes.
_COUNTER_CONTEXT_SIZE: Final = 28
# A partition counts its deletion and its static row, even if it has neither.
_PARTITION_SIZE: Final = 8 + _EMPTY_ROW_SIZE


def check_grace(changes: Sequence[Change], request: Request) -> None:
    """For a logged batch."""
    if graceless := [str(table) for table in _tables(changes) if not table.options["gc_grace_seconds"]]:
        request.warn(
            f"Executing a LOGGED BATCH on table{'s' if len(graceless) > 1 else ''} {_listed(graceless)}, configured "
            "with a gc_grace_seconds of 0. The gc_grace_seconds is used to TTL batchlog entries, so setting "
            "gc_grace_seconds too low on tables involved in an atomic batch might cause batchlog entries to expire "
            "before being replayed."
        )


def check_batch_size(changes: Sequence[Change], request: Request, settings: Settings) -> None:
    partitions = {partition_of(change.key): change.data.table.keyspace for change in changes}
    # One mutation holds all that is written under one key in the tables of a keyspace.
    if len({(keyspace, partition[5:]) for partition, keyspace in partitions.items()}) <= 1:
        return
    size = _data_size(changes) + _PARTITION_SIZE * len(partitions)
    if size > settings.batch_size_warn_threshold:
        if size > settings.batch_size_fail_threshold:
            raise InvalidRequest("Batch too large")
        threshold = settings.batch_size_warn_threshold
        request.warn(
            f"Batch for {_listed(map(str, _tables(changes)))} is of size {size}, exceeding specified threshold of "
            f"{threshold} by {size - threshold}."
        )


def check_partition_count(changes: Sequence[Change], request: Request, settings: Settings) -> None:
    """For a batch that is not logged."""
    keys = {partition_of(change.key)[5:] for change in changes}
    if len(keys) > max(settings.unlogged_batch_across_partitions_warn_threshold, 1):
        tables = _tables(changes)
        request.warn(
            f"Unlogged batch covering {len(keys)} partitions detected against "
            f"table{'s' if len(tables) > 1 else ''} {_listed(map(str, tables))}. You should use a logged batch "
            "for atomicity, or asynchronous writes for performance."
        )


def _tables(changes: Sequence[Change]) -> set[Table]:
    return {change.data.table for change in changes}


def _listed(names: Iterable[str]) -> str:
    return f"[{', '.join(sorted(names))}]"


def _data_size(changes: Sequence[Change]) -> int:
    rows: dict[bytes, tuple[Row, Table]] = {}
    ranges: dict[tuple[bytes, Slice], int] = {}
    for change in changes:
        if isinstance(change, RowChange):
            # Without clustering columns, a row's deletion is the partition's, and drops no cells from the batch.
            if not change.data.table.clustering and change.row.deletion != NOT_DELETED:
                continue
            row = merge(rows[change.key][0], change.row) if change.key in rows else change.row
            rows[change.key] = (row, change.data.table)
        elif isinstance(change, RangeDeletion) and change.rows is not None:
            ranges[change.key, change.rows] = 12 + change.bounds_size
    size = sum(ranges.values()) + 4 * len({partition for partition, _ in ranges})
    for key, (row, table) in rows.items():
        if not (row.marker or row.cells or row.collections) and row.deletion == NOT_DELETED:
            continue
        size += row_size(row, len(table.partition_key))
        if table.is_counter:
            size += _COUNTER_CONTEXT_SIZE * sum([bool(cell[VALUE]) for cell in row.cells.values()])
        if (table.statics and is_static(key)) or (table.is_compact and not table.clustering):
            size -= _EMPTY_ROW_SIZE
        elif table.is_compact and not row.cells:
            # Such a row is one cell to Cassandra, which stands in for its marker and its deletion.
            size += 20 - (12 if row.marker and row.marker[TTL] else 0)
    return size


def row_size(row: Row, key_width: int) -> int:
    size = _EMPTY_ROW_SIZE + (12 if row.marker and row.marker[TTL] else 0)
    for value in row.key_values[key_width:]:
        size += len(value) - 4
    for cell in row.cells.values():
        size += 20 + len(cell[VALUE])
    for collection in row.collections.values():
        size += 12
        for path, (cell, name) in collection.elements.items():
            # A list's items have no name here, and a timeuuid for one in Cassandra.
            size += 20 + len(cell[VALUE]) + (len(name) or (16 if len(path) == _LIST_PATH_LENGTH else 0))
    return size
