"""A plan in words: which partitions and rows it reaches, and how its cost grows."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from ringlet.advice.text import directions, equalities, labelled, names, qualified, shortened
from ringlet.advice.tokens import Tokens, tokens_of
from ringlet.advice.workbench import Trial, operations_of
from ringlet.errors import CqlError
from ringlet.query.expressions.terms import Fixed
from ringlet.query.request import Request
from ringlet.query.select.plan import SelectPlan
from ringlet.query.where.clause import WhereClause
from ringlet.query.where.keys import KeyPrefixes, partition_key
from ringlet.query.where.restriction import Restriction
from ringlet.query.write.modification import InsertJson, Modification
from ringlet.syntax import tree
from ringlet.types.token import token

Cost = Literal["answer", "partition", "index", "table"]

_MOST_PARTITIONS_SHOWN: Final = 10
_INDEX_KINDS: Final = {"legacy": "secondary", "sai": "storage-attached", "sasi": "SASI"}
_COSTS: Final[dict[Cost, str]] = {
    "answer": "grows with the answer",
    "partition": "grows with the partition, however small the answer",
    "index": "grows with what the index finds, however small the answer",
    "table": "grows with the table",
}


class NamedPartition(Struct, frozen=True):
    key: str
    token: int


class Access(Struct):
    """How a statement reaches one table. `partitions` is None unless constants name them."""

    verb: str
    table: str
    partitions: list[NamedPartition] | None
    #: The partitions, in words.
    reach: str
    rows: str
    cost: Cost = "answer"
    indexes: list[str] = []
    filters: list[str] = []
    order: str = ""
    notes: list[str] = []

    def lines(self) -> list[str]:
        partitions = self.partitions or []
        pairs = [("Partitions", self.reach)]
        pairs += [("", f"{shortened(p.key, 200)}  (token {p.token})") for p in partitions[:_MOST_PARTITIONS_SHOWN]]
        if len(partitions) > _MOST_PARTITIONS_SHOWN:
            pairs.append(("", f"and {len(partitions) - _MOST_PARTITIONS_SHOWN} more"))
        pairs.append(("Rows", self.rows))
        pairs += [("Index", index) for index in self.indexes]
        if self.verb == "SELECT":
            pairs += [("Filter", " AND ".join(self.filters) or "none"), ("Order", self.order)]
        is_write = self.verb != "SELECT" and self.cost == "answer"
        pairs.append(("Cost", "grows with what is written" if is_write else _COSTS[self.cost]))
        pairs += [("Note", note) for note in self.notes]
        return [f"{self.verb} on {self.table}", *labelled(pair for pair in pairs if pair[1])]


def accesses_of(trial: Trial) -> list[Access]:
    tokens = tokens_of(trial.text)
    if (select := trial.select) is not None:
        return [_read(select, trial.request, tokens)]
    return [_write(modification, trial, tokens) for modification in trial.modifications]


def cost_of(plan: SelectPlan) -> Cost:
    clause, leftovers = plan.clause, plan.leftovers
    if leftovers.uses_index or plan.nearest_by:
        return "index" if not filters_nothing(plan) or plan.grouping else "answer"
    reads_more = leftovers.discards_rows or plan.grouping is not None
    if clause.names_partitions:
        return "partition" if reads_more and not clause.names_rows else "answer"
    return "answer" if plan.select.limit is not None and not reads_more else "table"


def filters_nothing(plan: SelectPlan) -> bool:
    return not plan.leftovers.discards_rows and not _filters(plan)


def named_partitions(clause: WhereClause, request: Request) -> list[NamedPartition] | None:
    is_constant = all(r.listed is None and all(isinstance(o, Fixed) for o in r.operands) for r in clause.partition)
    if not (clause.names_partitions and is_constant):
        return None
    return _with_tokens(clause, KeyPrefixes(clause.partition), request)


def written_partitions(modification: Modification, trial: Trial) -> list[NamedPartition] | None:
    statement = modification.statement
    if isinstance(statement, tree.InsertJson) and isinstance(statement.json, tree.Constant):
        try:
            request = modification.key_request(trial.request)
        except CqlError:
            return None
        return _with_tokens(modification.clause, KeyPrefixes(modification.clause.partition), request)
    return named_partitions(modification.clause, trial.request)


def _with_tokens(clause: WhereClause, keys: KeyPrefixes, request: Request) -> list[NamedPartition] | None:
    columns = clause.table.partition_key
    try:
        return [NamedPartition(equalities(columns, key), token(partition_key(key))) for key in keys.all(request)]
    except CqlError:
        return None


def _filters(plan: SelectPlan) -> list[Restriction]:
    return [r for r in plan.leftovers.filters if not r.indexes and r not in plan.clause.slicing]


def _read(plan: SelectPlan, request: Request, tokens: Tokens) -> Access:
    clause, leftovers = plan.clause, plan.leftovers
    partitions = named_partitions(clause, request)
    if clause.names_partitions:
        reach = _named(clause, partitions, tokens)
    elif leftovers.uses_index or plan.nearest_by:
        reach = "those that the index finds; any node may be asked"
    else:
        reach = "all, on every node" if not clause.token else "a part of the ring"
    if clause.token:
        reach += f", where {_written(clause.token, tokens)}"
    rows = "one for each partition" if plan.select.distinct else _rows(clause, tokens)
    if (leftovers.uses_index or plan.nearest_by) and not clause.slicing:
        rows = "those that the index finds"
    access = Access("SELECT", qualified(plan.table), partitions, reach, rows, cost_of(plan), order=_order(plan))
    access.filters = [_written([restriction], tokens) for restriction in _filters(plan)]
    if leftovers.discards_rows and not access.filters:
        access.filters = [_written(clause.slicing or leftovers.filters[1:] or leftovers.filters, tokens)]
    access.indexes = [
        f"{terms.index.name} ({_INDEX_KINDS[terms.index.kind]}) for {_written([restriction], tokens)}"
        for restriction in leftovers.filters
        for terms in restriction.indexes.values()
    ]
    if plan.grouping is not None:
        access.notes.append("One node gathers every row that is aggregated.")
    if plan.nearest_by:
        access.indexes.append(f"{plan.nearest_by} (vector) for the order")
    if "allow" in tokens.keys and not leftovers.discards_rows:
        access.notes.append("ALLOW FILTERING is not needed.")
    return access


def _order(plan: SelectPlan) -> str:
    if plan.nearest_by:
        return "nearest first; the search is approximate"
    clause = plan.clause
    stored = directions(plan.table.clustering, plan.ordering.reverse)
    if plan.ordering.sorts:
        return f"{stored}, sorted in memory across the partitions"
    within = stored and f"{stored}, {'the stored order backwards' if plan.ordering.reverse else 'as stored'}"
    if clause.names_partitions and not clause.has_partition_in:
        return "" if clause.names_rows and all(r.operator == "=" for r in clause.clustering) else within
    across = "partitions by their keys" if clause.names_partitions else "partitions by token, which looks random"
    return f"{across}; in each, {within}" if within else across


def _write(modification: Modification, trial: Trial, tokens: Tokens) -> Access:
    clause, statement = modification.clause, modification.statement
    partitions = written_partitions(modification, trial)
    if isinstance(modification, InsertJson):
        reach, rows = "1", "the one in the JSON"
    else:
        reach = _named(clause, partitions, tokens)
        rows = "the static row" if modification.only_static else _rows(clause, tokens)
    access = Access(clause.verb, qualified(modification.table), partitions, reach, rows)
    if modification.is_conditional:
        access.notes.append("The condition is read first, and a cluster takes several round trips to agree on it.")
    elif modification.table.is_counter and clause.verb != "DELETE":
        access.notes.append("A replica reads the count first.")
    elif any(operation.reads for operation in operations_of(modification)):
        access.notes.append("The whole list is read first.")
    elif clause.verb != "DELETE":
        access.notes.append("Nothing is read first: a missing row is created, and in each cell the latest write wins.")
    if isinstance(statement, tree.Delete):
        width = "row" if clause.names_rows and clause.clustering else "range" if clause.clustering else "partition"
        kind = "A tombstone for each cell" if statement.targets else f"A {width} tombstone"
        grace = modification.table.options["gc_grace_seconds"]
        access.notes.append(f"{kind} is written, and hides older writes for at least {grace} seconds.")
    return access


def _named(clause: WhereClause, partitions: list[NamedPartition] | None, tokens: Tokens) -> str:
    if partitions is not None:
        return str(len(partitions))
    count = "one for each value" if clause.has_partition_in else "1"
    return f"{count}, known when it runs: {_written(clause.partition, tokens)}"


def _rows(clause: WhereClause, tokens: Tokens) -> str:
    if not clause.table.clustering:
        return "the partition's only row" if clause.names_partitions else "one in each partition"
    if not clause.slicing:
        return "all"
    several = any(restriction.operator == "IN" for restriction in clause.slicing)
    noun = "row" if clause.names_rows else "slice"
    return f"{f'a {noun} for each value' if several else f'one {noun}'}: {_written(clause.slicing, tokens)}"


def _written(restrictions: Sequence[Restriction], tokens: Tokens) -> str:
    """As the user wrote them. Those of an INSERT have no place in its text."""
    texts = [
        tokens.clause(r.relation.at) if r.relation.at else f"{names(r.columns)} = {r.relation.value}"
        for r in restrictions
    ]
    return " AND ".join(shortened(" ".join(map(str.strip, text.split("\n"))), 200) for text in texts)
