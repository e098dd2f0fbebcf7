"""CQL that makes a statement work without filtering. Fixes are guessed here, and kept only if the planner agrees."""

import itertools
import re
from collections.abc import Container, Iterable, Iterator
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ringlet.advice.access import filters_nothing
from ringlet.advice.refusals import table_of
from ringlet.advice.text import directions, names, qualified
from ringlet.advice.tokens import bare, with_columns, with_relations, with_table
from ringlet.advice.workbench import Trial, Workbench
from ringlet.query.rules import BrokenRule, Rule
from ringlet.schema.describe import describe_column
from ringlet.schema.model import Column, Table
from ringlet.syntax import tree
from ringlet.syntax.names import quote_if_needed
from ringlet.types.scalars import DECIMAL, INT

#: Older versions of Cassandra take no longer name.
_LONGEST_NAME: Final = 48


class Fix(Struct):
    """Once `schema` has run, `statement` takes the place of the one that was explained."""

    kind: Literal["index", "table", "key"]
    summary: str
    schema: list[str]
    statement: str


def fixes_for(trial: Trial, bench: Workbench) -> list[Fix]:
    statement, table = trial.statement, table_of(trial, bench)
    if table is None or not table.storage_id:
        return []
    text = bare(trial.text)
    if not isinstance(statement, tree.Select):
        needs_key = isinstance(trial.error, BrokenRule) and trial.error.rule is Rule.WRITE_NEEDS_KEY
        return _whole_key(text, statement, table, bench) if needs_key else []
    if _works(bench.fork(), [], text) or not set(_mentioned(statement)) <= table.columns.keys():
        return []
    found = (_new_table(text, statement, table, bench), _indexes(text, statement, table, bench))
    return [fix for fix in found if fix is not None]


def _works(bench: Workbench, schema: Iterable[str], query: str) -> bool:
    if not all(map(bench.accepts, schema)):
        return False
    trial = bench.attempt(query)
    return trial.error is None and trial.select is not None and filters_nothing(trial.select)


def _mentioned(select: tree.Select) -> list[str]:
    restricted = [name for relation in select.where.relations for name in relation.columns]
    return [*restricted, *(ordering.column for ordering in select.order_by), *_grouped(select)]


def _grouped(select: tree.Select) -> list[str]:
    return [term.name for term in select.group_by if isinstance(term, tree.ColumnName)]


def _free_name(wanted: str, taken: Container[str]) -> str:
    stem = re.sub(r"\W", "", wanted, flags=re.ASCII)[: _LONGEST_NAME - 3]
    candidates = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(name for name in candidates if name not in taken)


# Indexes


def _indexes(query: str, select: tree.Select, table: Table, bench: Workbench) -> Fix | None:
    """Indexes all that the query mentions, and then leaves out each index that it can do without."""
    tables = bench.engine.schema.keyspaces[table.keyspace].tables.values()
    taken = {index.name for each in tables for index in each.indexes}
    scratch, needed = bench.fork(), []
    for target in dict.fromkeys(_index_targets(select, table)):
        name = _free_name(f"{table.name}_{target.replace('(', '_')}_idx", taken)
        create = f"CREATE INDEX {quote_if_needed(name)} ON {qualified(table)} ({target}) USING 'sai';"
        if scratch.accepts(create):
            taken.add(name)
            needed.append(create)
    if not _works(scratch, [], query):
        return None
    for create in list(needed):
        if _works(bench.fork(), (other for other in needed if other != create), query):
            needed.remove(create)
    summary = "no second table to write, but a query with no partition key may ask every node"
    return Fix("index", f"{'An index' if len(needed) == 1 else 'Indexes'}: {summary}.", needed, query + ";")


def _index_targets(select: tree.Select, table: Table) -> Iterator[str]:
    for relation in select.where.relations:
        for column in map(table.column, relation.columns):
            name = quote_if_needed(column.name)
            if relation.form == "element":
                yield f"entries({name})"
            elif relation.operator == "CONTAINS KEY":
                yield f"keys({name})"
            else:
                yield from (name, f"full({name})")
    yield from (quote_if_needed(ordering.column) for ordering in select.order_by if ordering.nearest_to)


# Tables


def _new_table(query: str, select: tree.Select, table: Table, bench: Workbench) -> Fix | None:
    """Equalities become the partition key, and the order the clustering. The old key ends the new one."""
    relations = select.where.relations
    ordered = [ordering.column for ordering in select.order_by]
    named = [r for r in relations if r.operator in ("=", "IN")]
    partition = list(dict.fromkeys(r.columns[0] for r in named if r.form == "column" and r.columns[0] not in ordered))
    if not relations and not ordered:
        partition = _grouped(select)[:1]
    fixed = [name for relation in named for name in relation.columns]
    ranged = [name for relation in relations if relation not in named for name in relation.columns]
    old_key = [column.name for column in (*table.partition_key, *table.clustering)]
    for first in ([*ordered, *fixed], [*fixed, *ordered]):
        key = dict.fromkeys([*first, *ranged, *_grouped(select), *old_key])
        fix = _keyed_by(partition, [name for name in key if name not in partition], query, select, table, bench)
        if fix is not None and _works(bench.fork(), fix.schema, fix.statement):
            return fix
    return None


def _keyed_by(
    partition_names: list[str], order: list[str], query: str, select: tree.Select, table: Table, bench: Workbench
) -> Fix | None:
    descending = {ordering.column: ordering.descending for ordering in select.order_by}
    partition = list(map(table.column, partition_names))
    clustering = [replace(c, descending=descending.get(c.name, c.descending)) for c in map(table.column, order)]
    # 1.0 and 1.00 are two partitions, but one clustering value.
    if any(c.kind == "partition_key" and c.type.references(lambda type: type == DECIMAL) for c in clustering):
        return None
    # With other partitions, the query would be accepted and ask something else.
    if select.per_partition_limit is not None and set(partition) != set(table.partition_key):
        return None
    wanted = f"{table.name}_by_{'_'.join(partition_names or order[:1])}"
    name = quote_if_needed(_free_name(wanted, bench.engine.schema.keyspaces[table.keyspace].tables))
    query = with_table(query, name)
    summary = "A table keyed for this query: copy the rows, and write each change to both tables."
    if not partition:
        partition = [Column(_free_name("bucket", table.columns), INT, "partition_key", 0)]
        query = with_relations(query, f"{names(partition)} = 0")
        summary += f" All rows share {names(partition)} 0; if they are many, spread them over more, and ask each."
    if optional := [column for column in (*partition, *clustering) if not column.is_primary_key]:
        summary += f" A row with no {' or '.join(names([column]) for column in optional)} has no place in it."
    if select.limit is not None or select.per_partition_limit is not None:
        summary += _new_order(select, table, clustering)
    create = f"CREATE TABLE {quote_if_needed(table.keyspace)}.{name} {_definition(table, partition, clustering)};"
    return Fix("table", summary, [create], query + ";")


def _new_order(select: tree.Select, table: Table, clustering: list[Column]) -> str:
    """A limit keeps the first rows, and so other rows if the order changes."""
    before = [column.name for column in (*table.partition_key, *table.clustering)]
    after = [column.name for column in clustering]
    if select.order_by or after == [name for name in before if name in after]:
        return ""
    return f" Rows then come in order of {names(clustering)}, so the limit may keep other rows."


def _definition(table: Table, partition: list[Column], clustering: list[Column]) -> str:
    key = {column.name: replace(column, kind="regular") for column in (*partition, *clustering)}
    others = [column for column in table.columns.values() if column.name not in key]
    if set(partition) != set(table.partition_key):
        others = [replace(column, kind="regular") for column in others]  # Statics belonged to the old partitions.
    parts = [f"({names(partition)})" if len(partition) > 1 else names(partition), *(names([c]) for c in clustering)]
    lines = [*map(describe_column, (*key.values(), *others)), f"PRIMARY KEY ({', '.join(parts)})"]
    options = []
    if any(column.descending for column in clustering):
        options.append(f"CLUSTERING ORDER BY ({directions(clustering)})")
    if ttl := table.options.get("default_time_to_live"):
        options.append(f"default_time_to_live = {ttl}")
    return "(\n    " + ",\n    ".join(lines) + "\n)" + (f" WITH {' AND '.join(options)}" if options else "")


# Writes


def _whole_key(text: str, statement: tree.Statement | None, table: Table, bench: Workbench) -> list[Fix]:
    """Adds as few key columns as will do."""
    if isinstance(statement, tree.Insert):
        given = statement.columns
    elif isinstance(statement, tree.Update | tree.Delete):
        given = [name for relation in statement.where.relations for name in relation.columns]
    else:
        return []
    missing = [names([column]) for column in (*table.partition_key, *table.clustering) if column.name not in given]
    for count in range(1, len(missing) + 1):
        added = missing[:count]
        if isinstance(statement, tree.Insert):
            fixed = with_columns(text, added)
        else:
            fixed = with_relations(text, " AND ".join(f"{name} = ?" for name in added))
        if bench.accepts(fixed):
            return [
                Fix("key", f"Name the rest of the key, with a value for each ?: {', '.join(added)}.", [], fixed + ";")
            ]
    return []
