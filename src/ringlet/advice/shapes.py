"""EXPLAIN TABLE: a table's key, and the queries that the planner takes on it without filtering."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from ringlet.advice.access import filters_nothing
from ringlet.advice.text import directions, joined, names, qualified, shortened
from ringlet.advice.traps import Trap, table_traps
from ringlet.advice.workbench import workbench_for
from ringlet.client.session import Session
from ringlet.errors import InvalidRequest
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree

_TESTS: Final = (" = ?", " > ?", " CONTAINS ?", " CONTAINS KEY ?", "[?] = ?", " LIKE ?")


class Shape(Struct):
    """`clause` follows `SELECT * FROM table`."""

    clause: str
    finds: str


class TableExplanation(Struct):
    """Columns are written as in CREATE TABLE. `str()` of it is what the shell prints."""

    table: str
    partition_key: list[str]
    clustering: list[str]
    statics: list[str]
    regulars: list[str]
    shapes: list[Shape]
    #: The columns that no shape restricts.
    unserved: list[str]
    warnings: list[Trap]
    notes: list[str]

    def __str__(self) -> str:
        lines = [self.table, f"  partition  {', '.join(self.partition_key)}  (its hash picks the nodes)"]
        if self.statics:
            lines.append(f"  |- static  {', '.join(self.statics)}  (once for the partition)")
        lines.append(f"  `- rows    sorted by {', '.join(self.clustering)}" if self.clustering else "  `- one row")
        lines += [f"       {column}" for column in self.regulars]
        width = min(max(len(shape.clause) for shape in self.shapes), 70)
        lines += ["", "It serves, with no filtering:"]
        lines += [f"  {shape.clause:<{width}}  {shape.finds}" for shape in self.shapes]
        if self.unserved:
            lines += ["", f"It cannot be searched by {shortened(', '.join(self.unserved), 200)}."]
        for note in (*(f"Warning [{trap.name}]: {trap.message}" for trap in self.warnings), *self.notes):
            lines += ["", note]
        return joined(lines)


def explain_table(session: Session, name: str) -> TableExplanation:
    """`name` is written as in CQL, with or without its keyspace."""
    bench = workbench_for(session, name)
    trial = bench.attempt(f"SELECT * FROM {name}\n")
    if trial.statement is not None and trial.error is not None:
        raise trial.error
    if trial.select is None or trial.statement != tree.Select(trial.select.select.table, [], tree.Where()):
        raise InvalidRequest(f"{name} is not the name of a table")
    table = trial.select.table
    shapes, served = [], set[str]()
    for shape in _candidates(table):
        trial = bench.attempt(f"SELECT * FROM {qualified(table)} {shape.clause}")
        if trial.error is None and (plan := trial.select) is not None and filters_nothing(plan):
            indexes = [terms.index.name for each in plan.leftovers.filters for terms in each.indexes.values()]
            shapes.append(Shape(shape.clause, f"through the index {indexes[0]}") if indexes else shape)
            served.update(name for relation in plan.select.where.relations for name in relation.columns)
            served.update(index.column for index in table.indexes if index.name == plan.nearest_by)
    return TableExplanation(
        qualified(table),
        [*map(_declared, table.partition_key)],
        [f"{_declared(column)} {'DESC' if column.descending else 'ASC'}" for column in table.clustering],
        [*map(_declared, table.statics)],
        [*map(_declared, table.regulars)],
        shapes,
        [names([column]) for column in table.columns.values() if column.name not in served],
        list(table_traps(table)) if table.storage_id else [],
        bench.caveats,
    )


def _declared(column: Column) -> str:
    return f"{names([column])} {column.type}"


def _candidates(table: Table) -> Iterator[Shape]:
    """Some of these the planner will refuse."""
    where = partition = "WHERE " + " AND ".join(f"{names([column])} = ?" for column in table.partition_key)
    yield Shape(partition, "a partition" if table.clustering else "one row")
    for column in table.clustering:
        yield Shape(f"{where} AND {names([column])} > ?", "a slice; also <, <=, >=, or both bounds")
        where += f" AND {names([column])} = ?"
        yield Shape(where, "one row" if column == table.clustering[-1] else "a slice")
    for reverse in (False, True):
        order = directions(table.clustering, reverse)
        yield Shape(f"{partition} ORDER BY {order}", "a partition, backwards" if reverse else "a partition, as stored")
    yield Shape(partition.removesuffix("= ?") + "IN ?", "several partitions; IN can replace any = above")
    yield Shape(f"WHERE token({names(table.partition_key)}) > ?", "a part of the ring, to scan the table in pieces")
    for column in table.columns.values():
        if table.partition_key != (column,):
            yield from (Shape(f"WHERE {names([column])}{test}", "rows") for test in _TESTS)
            yield Shape(f"ORDER BY {names([column])} ANN OF ? LIMIT 10", "the nearest rows, through an index")
