"""Fetching partitions with all that can be known of their cells: from the store itself, or else through CQL."""

import itertools
import time
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from ringlet.advice.text import equalities, names, qualified
from ringlet.advice.tokens import tokens_of
from ringlet.advice.workbench import Trial
from ringlet.client.local import LocalBackend
from ringlet.client.rows import make_decoder
from ringlet.client.session import Session
from ringlet.errors import InvalidRequest
from ringlet.query.select.plan import SelectPlan
from ringlet.query.where.keys import KeyPrefixes, Slicer, partition_key
from ringlet.rows.cells import EXPIRING, FOREVER, NOT_DELETED, PLAIN, TIMESTAMP, Cell, Deletion
from ringlet.rows.keys import AREA_LENGTH, STATIC, Slice, clustering_key
from ringlet.rows.row import Collection, Row
from ringlet.rows.shadow import DeletedRange
from ringlet.rows.writer import TableData
from ringlet.schema.model import Column, Table
from ringlet.types.base import CqlType, frame
from ringlet.types.composite import ListType, MapType, SetType, UserType

_MOST_PARTITIONS: Final = 100


class StoredPartition(Struct):
    """`rows` go by their clustering keys, in order; the static row's is `STATIC`."""

    key: list[bytes]
    now: int
    #: False where only what CQL can see is here.
    is_complete: bool
    rows: dict[bytes, Row] = {}
    deletion: Deletion = NOT_DELETED
    ranges: list[DeletedRange] = []
    has_more: bool = False

    def deletions_over(self, clustering: bytes) -> list[tuple[str, int]]:
        """The kind and timestamp of each deletion that reaches a row."""
        found = [("range", deletion) for start, end, deletion in self.ranges if start <= clustering < end]
        row = self.rows.get(clustering)
        found += [("partition", self.deletion), ("row", NOT_DELETED if row is None else row.deletion)]
        return [(kind, deletion[TIMESTAMP]) for kind, deletion in found if deletion != NOT_DELETED]


def fetch_partitions(session: Session, trial: Trial, plan: SelectPlan, limit: int) -> list[StoredPartition]:
    """Those that a SELECT names by key alone, with at most `limit` rows of each."""
    keys = KeyPrefixes(plan.clause.partition).all(trial.request)
    if len(keys) > _MOST_PARTITIONS:
        raise InvalidRequest(f"At most {_MOST_PARTITIONS} partitions can be inspected at a time, not {len(keys)}")
    backend, table = session.backend, plan.table
    if not isinstance(backend, LocalBackend) or table.view is not None or not table.storage_id:
        return [_through_cql(session, plan, trial, key, limit) for key in keys]
    slices = Slicer(plan.clause).slices(trial.request)
    with backend.shared.lock:
        engine = backend.shared.engine
        if engine.schema.table(table.keyspace, table.name) is not table:
            raise InvalidRequest(f"{table} was changed just now; try again")
        partitions = [
            _from_store(engine.tables.data(table), key, slices, limit, engine.clock.seconds()) for key in keys
        ]
    backend.commit()  # Nobody may see a write that could still be lost.
    return partitions


def _from_store(data: TableData, key: list[bytes], slices: list[Slice], limit: int, now: int) -> StoredPartition:
    prefix = data.partition(partition_key(key))
    partition = StoredPartition(key, now, True, deletion=data.shadows.head(prefix)[0])
    clusterings: list[bytes] = []
    for start, end in slices:
        found = [
            stored_key[len(area) :]
            for area in (prefix, data.graves + prefix[AREA_LENGTH:])
            for stored_key, _ in data.journal.scan(area + start, area + end, limit + 1)
        ]
        clusterings += sorted(found)
        if len(clusterings) > limit:
            partition.has_more, end = True, clusterings[limit]
        for deleted in data.shadows.ranges(prefix, start, end):
            if deleted not in partition.ranges[-1:]:
                partition.ranges.append(deleted)
            if len(partition.ranges) > limit:
                # Rows beyond here would be shown without their deletions.
                partition.has_more = True
                clusterings = [clustering for clustering in clusterings if clustering < deleted[1]]
                break
        if partition.has_more:
            break
    for clustering in (STATIC, *clusterings[:limit]):
        if (stored := data.load(prefix + clustering)) is not None:
            data.fetch_spilled(prefix + clustering, stored.row)
            partition.rows[clustering] = stored.row
    return partition


def _through_cql(session: Session, plan: SelectPlan, trial: Trial, key: list[bytes], limit: int) -> StoredPartition:
    table, tokens = plan.table, tokens_of(trial.text)
    columns = [*table.statics, *table.regulars]
    selectors = [names(table.partition_key + table.clustering)]
    selectors += [f"{name}, writetime({name}), ttl({name})" for name in (names([column]) for column in columns)]
    relations = [equalities(table.partition_key, key), *(tokens.clause(r.relation.at) for r in plan.clause.clustering)]
    result = session.execute(
        f"SELECT {', '.join(selectors)} FROM {qualified(table)} WHERE {' AND '.join(relations)} LIMIT {limit + 1}"
    )
    partition = StoredPartition(key, int(time.time()), False)
    types = result.column_types
    decode = make_decoder([bytes] * len(types))
    rows = [decode(row) for page in result.pages() for row in page.rows]
    partition.has_more = len(rows) > limit
    for values in rows[:limit]:
        _add_row(partition, table, values, types)
    return partition


def _add_row(partition: StoredPartition, table: Table, values: tuple[bytes | None, ...], types: list[CqlType]) -> None:
    width = len(table.partition_key) + len(table.clustering)
    static, row = Row(list(map(frame, partition.key))), Row(list(map(frame, values[:width])))
    for number, column in enumerate((*table.statics, *table.regulars)):
        at = width + 3 * number
        value, written, left = values[at : at + 3]
        if value is None or written is None:
            continue
        target = static if column.kind == "static" else row
        times = itertools.zip_longest(_numbers(types[at + 1], written), _numbers(types[at + 2], left))
        stamps = [None if timestamp is None else _cell(timestamp, ttl, partition.now) for timestamp, ttl in times]
        if column.type.multi_cell:
            pairs = zip(_elements(column, value), stamps, strict=False)
            elements = {path: ((*s[:3], item, s[4]), name) for (path, name, item), s in pairs if s is not None}
            target.collections[column.slot] = Collection(elements=elements)
        elif stamp := stamps[0]:
            target.cells[column.slot] = (*stamp[:3], value, stamp[4])
    if static.cells or static.collections:
        partition.rows.setdefault(STATIC, static)
    clustering = [value for value in values[len(table.partition_key) : width] if value is not None]
    if clustering or not table.clustering:
        partition.rows[clustering_key(table.clustering, clustering)] = row


def _numbers(type: CqlType, value: bytes | None) -> Iterator[int | None]:
    """A write time or a TTL, or a list of them in which any may be null."""
    if value is not None and isinstance(type, ListType):
        yield from make_decoder([type.element.to_python] * int.from_bytes(value[:4]))(value[4:])
    elif value is not None:
        yield type.to_python(value)


def _cell(timestamp: int, seconds_left: int | None, now: int) -> Cell:
    """With no value yet. CQL does not tell the TTL that it was written with."""
    if seconds_left is None:
        return (timestamp, PLAIN, FOREVER, b"", 0)
    return (timestamp, EXPIRING, now + seconds_left, b"", 0)


def _elements(column: Column, value: bytes) -> list[tuple[bytes, bytes, bytes]]:
    """The path, name and value of each."""
    type = column.type
    if isinstance(type, SetType):
        return [(type.element.key(name), name, b"") for name in type.split(value)]
    if isinstance(type, MapType):
        return [(type.key_type.key(name), name, item) for name, item in type.split(value)]
    assert isinstance(type, ListType | UserType)
    size = 2 if isinstance(type, UserType) else 4
    return [(index.to_bytes(size), index.to_bytes(size), item or b"") for index, item in enumerate(type.split(value))]
