"""Statements that Cassandra accepts and people regret. A warning is given only where the text itself shows the trap."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from ringlet.advice.access import cost_of, written_partitions
from ringlet.advice.text import names
from ringlet.advice.tokens import bare, tokens_of
from ringlet.advice.workbench import Trial, Workbench, operations_of
from ringlet.query.ddl.plans import SchemaPlan
from ringlet.query.select.plan import SelectPlan
from ringlet.query.write.modification import Modification
from ringlet.query.write.operations import SetItem
from ringlet.schema.model import Column, Table
from ringlet.syntax import schema_tree, tree
from ringlet.types.composite import CollectionType, ListType

#: Users silence warnings by these names, so they never change.
NAMES: Final = (
    "filtering", "full-scan", "unpaged-sort", "unbounded-partition", "idle-clustering", "list-position",
    "collection-overwrite", "unsafe-retry", "multi-partition-batch", "timestamp-without-zone",
)  # fmt: skip

_TIME_TYPES: Final = ("timestamp", "timeuuid", "date")
_NUMBER_TYPES: Final = ("tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal")
_BUCKET_WORDS: Final = re.compile(
    r"bucket|shard|year|month|week|yy"
    r"|(?:^|_)(?:quarter|day|date|dt|ym|ymd|hour|minute|period|window|slot|part(?:ition)?)s?(?:_|\d|$)"
)
#: Names of numbers that tell the parts of one thing apart.
_SEQUENCE_WORDS: Final = re.compile(
    r"(?:^|_)(?:id|n|nr|no|num|idx|ts|at|v)$|number|seq|version|rev|order|pos|index|line|rank|step|part|chunk|page|item"
    r"|time|year|month|week|day|offset|attempt|episode|chapter|track|round|level|lap|turn|move|floor|seat|slot|code|sku"
)
_FRESH_IDS: Final = ("uuid", "now", "currenttimeuuid", "current_timeuuid")
_FRESH_VALUES: Final = (*_FRESH_IDS, "currenttimestamp", "current_timestamp")
_ZONELESS: Final = re.compile(r"""(['"])(\d{4}-\d\d?-\d\d?(?:[ T][\d:.]+)?)\1""")
_MOST_DATES_TRIED: Final = 16


class Trap(Struct):
    """The text at fault runs from `start` to `end`. They are equal if it is the whole statement."""

    name: str
    message: str
    start: int = 0
    end: int = 0


def traps_of(trial: Trial, bench: Workbench) -> list[Trap]:
    """For a statement that `bench` has just accepted."""
    traps: list[Trap] = []
    if (select := trial.select) is not None:
        traps += _read_traps(select, trial, bench)
    for modification in trial.modifications:
        traps += _collection_traps(modification, trial.text)
        traps += _key_traps(modification, trial.text)
    if isinstance(trial.statement, tree.Batch):
        traps += _batch_traps(trial.statement, trial)
    if isinstance(trial.plan, SchemaPlan) and isinstance(trial.statement, schema_tree.CreateTable):
        table = bench.engine.schema.table(trial.plan.keyspace, trial.statement.name.name)
        traps += [_at_key(trap, trial.text) for trap in table_traps(table)]
    if select is not None or trial.modifications:
        traps += _zone_traps(trial.text, bench)
    # What is wrong with one statement of a batch is often wrong with all.
    first = {(trap.name, trap.message): trap for trap in reversed(traps)}
    return [trap for trap in traps if first[trap.name, trap.message] is trap]


def _at(name: str, message: str, text: str, at: int) -> Trap:
    return Trap(name, message, at, at and tokens_of(text).clause_end(at))


def _read_traps(plan: SelectPlan, trial: Trial, bench: Workbench) -> Iterator[Trap]:
    clause, table = plan.clause, plan.table
    if not table.storage_id:
        return
    if plan.ordering.sorts:
        message = (
            "ORDER BY across the partitions of an IN is refused unless paging is off, and drivers page by default."
        )
        yield _at("unpaged-sort", message, trial.text, plan.select.order_by[0].at)
    if clause.names_partitions or clause.token:
        return
    if plan.leftovers.discards_rows:
        read = "all that the index finds" if plan.leftovers.uses_index else f"every row of {table.name}"
        message = f"This may read {read} to keep a few. EXPLAIN suggests a table or an index for it."
        at = getattr(bench.attempt(bare(trial.text)).error, "at", 0)
        yield _at("filtering", message, trial.text, at)
    elif cost_of(plan) == "table":
        yield Trap(
            "full-scan", f"With no partition key ({names(table.partition_key)}), this reads all of {table.name}."
        )


def _collection_traps(modification: Modification, text: str) -> Iterator[Trap]:
    statement = modification.statement
    by_position = "finds its item by reading the whole list, and hits another if the list changes meanwhile"
    if isinstance(statement, tree.Delete):
        for operation in operations_of(modification):
            if isinstance(operation, SetItem):
                yield Trap("list-position", f"Deleting by position from {operation.column.name} {by_position}.")
    for assignment in statement.assignments if isinstance(statement, tree.Update) else ():
        name, type = assignment.column, modification.table.column(assignment.column).type
        if isinstance(assignment.target, tree.Element) and isinstance(type, ListType):
            yield _at("list-position", f"This {by_position}. A set or a map does not.", text, assignment.at)
        elif assignment.operation == "set":
            replaces = isinstance(assignment.target, tree.ColumnName) and not _is_empty(assignment.value)
            if replaces and isinstance(type, CollectionType) and type.multi_cell:
                message = f"Each assignment to all of {name} leaves a tombstone. Use + and -, or make it frozen."
                yield _at("collection-overwrite", message, text, assignment.at)
        elif modification.table.is_counter:
            message = f"If this times out and is retried, {name} may be changed twice."
            yield _at("unsafe-retry", message, text, assignment.at)
        elif isinstance(type, ListType) and assignment.operation != "subtract" and not modification.conditions:
            message = f"If this times out and is retried, {name} may get the items twice. A set would not."
            yield _at("unsafe-retry", message, text, assignment.at)


def _is_empty(value: tree.Term) -> bool:
    return isinstance(value, tree.Null) or (isinstance(value, tree.ListLiteral | tree.SetLiteral) and not value.items)


def _key_traps(modification: Modification, text: str) -> Iterator[Trap]:
    clause, table = modification.clause, modification.table
    if clause.verb == "DELETE":
        return
    for restriction in (*clause.partition, *clause.clustering):
        function, column = _fresh_function(restriction.relation.value), restriction.column
        if function is None:
            continue
        tokens = tokens_of(text)
        index = tokens.find_name(function) or 0
        place = tokens.starts[index], tokens.end(index)
        message = (
            f"{function}() gives {column.name} a new value on a retry, and so a second row. Make it in the client."
        )
        yield Trap("unsafe-retry", message, *place)
        if column.kind == "partition_key" and table.clustering and function in _FRESH_IDS and not _sorts_nothing(table):
            message = f"{function}() starts a new partition for each row, so {names(table.clustering)} sorts nothing."
            yield Trap("idle-clustering", message, *place)
        return


def _fresh_function(value: tree.Term | list[tree.Term]) -> str | None:
    """The function that makes a value differ on each run."""
    if not isinstance(value, tree.Call):
        return None
    if value.function.name in _FRESH_VALUES:
        return value.function.name
    keeps_time = value.function.name in ("totimestamp", "to_timestamp") and value.arguments
    return _fresh_function(value.arguments[0]) if keeps_time else None


def _batch_traps(batch: tree.Batch, trial: Trial) -> Iterator[Trap]:
    """A logged batch that keeps one fact in several tables is what batches are for."""
    tokens: dict[str, set[int]] = {}
    for modification in trial.modifications:
        group = tokens.setdefault(str(modification.table) if batch.kind == "LOGGED" else "", set())
        group.update(partition.token for partition in written_partitions(modification, trial) or ())
    if (count := max(map(len, tokens.values()), default=0)) > 1:
        yield Trap(
            "multi-partition-batch",
            f"One node has to pass this batch on to {count} partitions. "
            "Unless they must change together, separate statements are faster.",
        )


def table_traps(table: Table) -> Iterator[Trap]:
    if not table.clustering:
        return
    partition, first = names(table.partition_key), table.clustering[0]
    if _sorts_nothing(table):
        message = (
            f"If {partition} identifies one {table.name}, each partition has one row, and {first.name} sorts nothing. "
            f"To get rows in order of {first.name}, partition them by something that they share."
        )
        yield Trap("idle-clustering", message)
    timeline = next((c for c in table.clustering if c.type.cql == "timestamp"), None)
    timeline = first if first.type.cql == "timeuuid" else timeline
    if timeline and not table.options["default_time_to_live"] and not any(map(_is_bucket, table.partition_key)):
        message = (
            f"Each new {timeline.name} adds a row to the same {partition}, and nothing expires. "
            "Add a day or a month to the partition key, or set default_time_to_live."
        )
        yield Trap("unbounded-partition", message)


def _is_bucket(column: Column) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", column.name).lower()
    return column.type.cql in _TIME_TYPES or bool(_BUCKET_WORDS.search(words))


def _sorts_nothing(table: Table) -> bool:
    """Whether the partition key is named as the table's own id, and the clustering column is a mere quantity."""
    if len(table.partition_key) > 1 or len(table.clustering) > 1 or table.statics:
        return False
    key, column = table.partition_key[0], table.clustering[0]
    stem = table.name.lower().removesuffix("s")
    # A name may be short for the key's, as emp is, but a letter or two would match by chance.
    own_id = re.fullmatch(rf"{re.escape(stem)}{'[a-z]*' if len(stem) > 2 else ''}_?id", key.name.lower())
    is_own_id = own_id is not None or (key.name == "id" and key.type.cql == "uuid")
    return is_own_id and column.type.cql in _NUMBER_TYPES and not _SEQUENCE_WORDS.search(column.name.lower())


def _at_key(trap: Trap, text: str) -> Trap:
    tokens = tokens_of(text)
    return _at(trap.name, trap.message, text, tokens.starts[tokens.keys.index("primary")])


def _zone_traps(text: str, bench: Workbench) -> Iterator[Trap]:
    """Only the planner knows which strings are timestamps, so each is spoilt in turn to see who complains."""
    for count, date in enumerate(_ZONELESS.finditer(text)):
        if count == _MOST_DATES_TRIED:
            return
        error = bench.attempt(f"{text[: date.start(2)]}no zone{text[date.end(2) :]}").error
        if error is not None and "date/time from 'no zone'" in error.message:
            message = f"Cassandra reads this in the time zone of whichever node gets it. Add one: '{date[2]}+0000'."
            yield Trap("timestamp-without-zone", message, *date.span())
            return
