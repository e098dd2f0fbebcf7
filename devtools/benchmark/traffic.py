"""The kinds of request, each an endless stream of exchanges that is the same for both servers."""

import itertools
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from devtools.benchmark.generator import VOID, Client, Exchange
from devtools.benchmark.tables import (
    CELL_NAMES,
    DISTINCT_CELLS,
    IndexedTable,
    Table,
    WideTable,
    framed,
    framed_int,
    integer,
    texts,
)

SLICE_ROWS = 20
ONE_ROW = integer(1)


class Source(NamedTuple):
    client: Client
    table: Table
    #: The numbers of rows that the table has, and of rows that it has not.
    old: Iterator[int]
    fresh: Iterator[int]


Traffic = Callable[[Source], Iterator[Exchange]]


def uniform(rows: int, seed: int = 1) -> Iterator[int]:
    draw = random.Random(seed).random
    while True:
        yield int(rows * draw())


def skewed(rows: int, seed: int = 1) -> Iterator[int]:
    """Close to Zipf's law: of a million rows, a thousand get half of the requests."""
    draw = random.Random(seed).random
    while True:
        yield int(rows ** draw()) - 1


def _writes(source: Source, numbers: Iterator[int]) -> Iterator[Exchange]:
    insert, row = source.client.prepare(source.table.insert()), source.table.row
    return ((insert(row(number)), VOID) for number in numbers)


def inserts(source: Source) -> Iterator[Exchange]:
    return _writes(source, source.fresh)


def overwrites(source: Source) -> Iterator[Exchange]:
    """The same values under a later timestamp, so that reads can still be checked."""
    return _writes(source, source.old)


def reads(source: Source) -> Iterator[Exchange]:
    table = source.table
    select = source.client.prepare(f"SELECT {table.selected} FROM {table.name} WHERE {table.where}")
    return ((select(table.key.encode(number)), ONE_ROW + table.values(number)) for number in source.old)


def reads_and_writes(source: Source) -> Iterator[Exchange]:
    return itertools.chain.from_iterable(zip(reads(source), overwrites(source), strict=False))


def slices(source: Source) -> Iterator[Exchange]:
    table: WideTable = source.table
    where = f"{table.where} AND n >= ? LIMIT {SLICE_ROWS}"
    select = source.client.prepare(f"SELECT n, {CELL_NAMES} FROM {table.name} WHERE {where}")
    for number in source.old:
        first = min(number, number - number % table.width + table.width - SLICE_ROWS)
        yield select(table.primary_key(first)), table.slice(range(first, first + SLICE_ROWS))


def literal_reads(source: Source) -> Iterator[Exchange]:
    table = source.table
    for number in source.old:
        text = f"SELECT {CELL_NAMES} FROM {table.name} WHERE k = {number}"
        yield source.client.query(text), ONE_ROW + table.values(number)


def literal_inserts(source: Source) -> Iterator[Exchange]:
    for number in source.fresh:
        values = b"', '".join(texts(number)).decode()
        text = f"INSERT INTO {source.table.name} (k, {CELL_NAMES}) VALUES ({number}, '{values}')"
        yield source.client.query(text), VOID


def logged_batches(source: Source) -> Iterator[Exchange]:
    """Five new partitions each."""
    insert = source.client.prepare(source.table.insert())
    while True:
        yield insert.batch([source.table.row(number) for number in itertools.islice(source.fresh, 5)], True), VOID


def partition_batches(source: Source) -> Iterator[Exchange]:
    """Ten rows of one partition each, overwritten."""
    insert = source.client.prepare(source.table.insert())
    for number in source.old:
        first = number - number % 10
        yield insert.batch([source.table.row(each) for each in range(first, first + 10)]), VOID


def conditional_inserts(source: Source) -> Iterator[Exchange]:
    insert, applied = source.client.prepare(f"{source.table.insert()} IF NOT EXISTS"), ONE_ROW + framed(b"\x01")
    return ((insert(source.table.row(number)), applied) for number in source.fresh)


def indexed_reads(source: Source) -> Iterator[Exchange]:
    table: IndexedTable = source.table
    select = source.client.prepare(f"SELECT {table.selected} FROM {table.name} WHERE tag = ?")
    for number in source.old:
        tag = number % (table.rows // table.GROUP)
        yield select(framed_int(tag)), integer(table.GROUP) + table.values(tag) * table.GROUP


def filters(source: Source) -> Iterator[Exchange]:
    table = source.table
    select = source.client.prepare(f"SELECT a FROM {table.name} WHERE a = ? ALLOW FILTERING")
    for number in source.old:
        value, count = framed(texts(number)[0]), len(range(number % DISTINCT_CELLS, table.rows, DISTINCT_CELLS))
        yield select(value), integer(count) + value * count


def counts(source: Source) -> Iterator[Exchange]:
    select = source.client.prepare(f"SELECT count(*) FROM {source.table.name}")
    return itertools.repeat((select(), ONE_ROW + framed(source.table.rows.to_bytes(8))))


def sums(source: Source) -> Iterator[Exchange]:
    table: WideTable = source.table
    select = source.client.prepare(f"SELECT sum(n) FROM {table.name}")
    return itertools.repeat((select(), ONE_ROW + framed_int(table.rows * (table.width - 1) // 2)))
