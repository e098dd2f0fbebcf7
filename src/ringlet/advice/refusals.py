"""Words for refusals. The planner says which rule was broken and where; this says why the rule is there."""

import re
from typing import Final

from msgspec import Struct

from ringlet.advice.text import names
from ringlet.advice.tokens import tokens_of
from ringlet.advice.workbench import Trial, Workbench
from ringlet.errors import CqlError, SyntaxException
from ringlet.query.plan import Scope
from ringlet.query.rules import BrokenRule, Rule
from ringlet.query.write.modification import prepare_modification
from ringlet.schema.model import Table
from ringlet.syntax import tree
from ringlet.syntax.names import quote_if_needed

#: {clause} is the text at fault; {partition}, {clustering} and {key} are the table's columns.
_REASONS: Final = {
    Rule.PARTIAL_PARTITION_KEY: "A partition is found by hashing its whole key: each of ({partition}) needs = or IN.",
    Rule.NO_PARTITION_KEY: "With no partition key ({partition}), {clause} would be tried on every row of the table.",
    Rule.CLUSTERING_GAP: "Rows are sorted by ({clustering}), so {clause} needs = or IN on each column before it.",
    Rule.AFTER_RANGE: "Rows are sorted by ({clustering}), so after a range the rows with {clause} do not lie together.",
    Rule.NOT_INDEXED: "Neither the key nor an index finds the rows with {clause}.",
    Rule.BEYOND_INDEX: "An index finds some rows, but {clause} would then be tried on each of them.",
    Rule.INDEX_WITH_IN: "An index searches one partition or all of them, not a list such as {clause}.",
    Rule.NOT_EQUAL: "{clause} is a range with a hole in it. Ask for each side in a query of its own.",
    Rule.TUPLE_FILTER: "{clause} can only select a run of rows, after = on each clustering column before it.",
    Rule.ORDER_WITH_INDEX: "An index gives rows in token order, and Cassandra does not sort them.",
    Rule.ORDER_WITHOUT_PARTITION: "Rows are in order only inside a partition, so ORDER BY needs ({partition}) named.",
    Rule.ORDER_NOT_STORED: "ORDER BY only reads a partition forwards or backwards, and {order}.",
    Rule.ORDER_ACROSS_PARTITIONS: "Rows of several partitions are sorted in memory, which takes paging turned off.",
    Rule.GROUP_NOT_KEY: "A group is a run of stored rows, so GROUP BY follows the key ({key}) from its start.",
    Rule.WRITE_NEEDS_KEY: "A write does not search: it names its rows by the key ({key}), with = or IN.",
    Rule.WRITE_BY_VALUE: "A write does not search for {clause}. SELECT the keys ({key}) first, or test a row with IF.",
    Rule.KEY_IN_SET: "The key ({key}) is the row's identity. To change it, insert a new row and delete the old one.",
    Rule.CONDITION_WITH_IN: "A condition is checked on one row at a time. Write a statement for each value of the IN.",
}
_HABITS_FROM_SQL: Final = {
    "or": ("no-or", "Relations are joined by AND only. Use IN for values of one column, or run a query for each side."),
    "join": ("no-join", "Tables cannot be joined. Copy the columns that a query needs into one table keyed for it."),
}
_UNKNOWN_NAME: Final = re.compile(r'Undefined column name "?(.+?)"? in table |(?:table|keyspace) (.+) does not exist')
#: How Cassandra's messages quote a constant.
_CONSTANT: Final = re.compile(r"constant \((.*)\) for|'(.+?)'")


class Refusal(Struct):
    """`message` is Cassandra's. The text at fault runs from `start` to `end`, which are equal if it is unknown."""

    rule: str
    message: str
    reason: str = ""
    start: int = 0
    end: int = 0


def table_of(trial: Trial, bench: Workbench) -> Table | None:
    """The one table that a statement reads or writes, if it exists."""
    statement = trial.statement
    if not isinstance(statement, tree.Select | tree.Modification):
        return None
    try:
        return Scope(bench.engine.tables, bench.client.keyspace).table(statement.table)
    except CqlError:
        return None


def refusal_of(trial: Trial, bench: Workbench) -> Refusal | None:
    error = trial.error
    if error is None:
        return None
    if trial.statement is None:
        return _syntax_refusal(error, trial.text)
    tokens = tokens_of(trial.text)
    refusal = Refusal("invalid", error.message)
    if isinstance(error, BrokenRule) and (error.at or error.rule in _REASONS):
        refusal.rule = error.rule.value
        refusal.start, refusal.end = error.at, error.at and tokens.clause_end(error.at)
        if error.rule in _REASONS:
            table = _table_at_fault(trial, bench)
            refusal.reason = _reason(error.rule, trial.text[refusal.start : refusal.end], table) if table else ""
            return refusal
    if unknown := _UNKNOWN_NAME.match(error.message):
        refusal.rule = "unknown-name"
        refusal.reason = _nearest_name(unknown, table_of(trial, bench), bench)
    quoted = unknown or _CONSTANT.search(error.message)
    if quoted and not refusal.end and (index := tokens.find_name(quoted[1] or quoted[2])) is not None:
        refusal.start, refusal.end = tokens.starts[index], tokens.end(index)
    return refusal


def _table_at_fault(trial: Trial, bench: Workbench) -> Table | None:
    if not isinstance(trial.statement, tree.Batch):
        return table_of(trial, bench)
    if trial.plan is not None:
        return trial.plan.tables[0]
    scope = Scope(bench.engine.tables, bench.client.keyspace)
    for statement in trial.statement.statements:
        try:
            prepare_modification(statement, scope)
        except CqlError:
            return scope.table(statement.table)
    return None


def _reason(rule: Rule, clause: str, table: Table) -> str:
    clustering = names(table.clustering)
    return _REASONS[rule].format(
        clause=" ".join(map(str.strip, clause.split("\n"))),
        partition=names(table.partition_key),
        clustering=clustering,
        key=names((*table.partition_key, *table.clustering)),
        order=f"its rows are sorted by ({clustering})" if clustering else "this table has one row in each",
    )


def _syntax_refusal(error: CqlError, text: str) -> Refusal:
    if not isinstance(error, SyntaxException) or not error.line:
        return Refusal("syntax", error.message)
    start = sum(len(line) + 1 for line in text.split("\n")[: error.line - 1]) + error.column
    word = re.split(r"\W", text[start : start + 64], maxsplit=1)[0]
    rule, reason = _HABITS_FROM_SQL.get(word.lower(), ("syntax", ""))
    return Refusal(rule, re.sub(r"^line \d+:\d+ ", "", error.message), reason, start, start + max(len(word), 1))


def _nearest_name(unknown: re.Match[str], table: Table | None, bench: Workbench) -> str:
    from difflib import get_close_matches

    keyspaces = bench.engine.schema.keyspaces
    if unknown[1]:
        known = list(table.columns) if table else []
    elif unknown[0].startswith("keyspace"):
        known = list(keyspaces)
    else:
        known = [name for keyspace in keyspaces.values() for name in keyspace.tables if name != unknown[2]]
    by_lower_case = {name.lower(): name for name in known}
    close = get_close_matches((unknown[1] or unknown[2]).lower()[:100], by_lower_case, 1)
    return f"Did you mean {quote_if_needed(by_lower_case[close[0]])}?" if close else ""
