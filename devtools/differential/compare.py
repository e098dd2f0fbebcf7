"""Finds the differences in a case, and names the kind of each so that one fault is reported once."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

from devtools.differential.listed import Catalog
from devtools.differential.sides import Side, is_read
from devtools.differential.twins import with_narrow_bounds, with_new_indexes, without_indexes
from devtools.scripts.answers import SERVER_ERROR, SYNTAX_ERROR, line_matches, matches, show
from devtools.scripts.script import Script, Step
from devtools.scripts.session import unique_keyspace
from devtools.wire import Reply, render
from ringlet.syntax.hash_order import name_order

# When Cassandra warns of tombstones depends on when it compacts.
TOMBSTONE_WARNING = re.compile(r"Read \d+ live rows and \d+ tombstone cells")
WRITE_TIMEOUT = 0x1100
READ_FAILURE = 0x1300
FUNCTION_FAILURE = 0x1400
SELECTOR_FAILURE = re.compile(
    "null is not supported inside|cannot give JSON|The floor function|In call to function|all-zero vectors"
    "|An average that has overflowed|map_values cannot|value for (element|slice) selection"
)
# Cassandra has a server error for the JSON of a short tuple, and for a null between braces.
FRAGILE_SELECTOR = re.compile(r"json|\{", re.IGNORECASE)
UNSET_IN_FILTER = re.compile("Unsupported unset value in an IN filter on a (tinyint|smallint|vector<)")
NULL_BOUND = re.compile(r"Invalid null value in condition for column (c\d+r*)$")
BAD_JSON_VALUE = re.compile(r"Error decoding JSON value for (\w+):")
TYPE_NAMES = r"(tiny|small|big|var)?int|float|double|decimal|text|ascii|blob|boolean|date|time(stamp|uuid)?|uuid|inet"
PARTICULARS = re.compile(rf"(?<!\w)'[^']*'|\"\w+\"|\b\w*\d\w*\b|\b({TYPE_NAMES}|duration|true|false)\b")
BRACKETED = re.compile(r"[(\[{<].*[)\]}>]")
CLAUSES = re.compile(r"DISTINCT|GROUP BY|PER PARTITION LIMIT|ALLOW FILTERING|FROM mv")

#: A step, with the oracle's replies and the subject's.
Answered = tuple[Step, list[Reply], list[Reply]]


@dataclass
class Difference:
    kind: str
    index: int  # of the step
    expected: list[str]
    actual: list[str]
    trace: str


@dataclass
class Comparison:
    differences: list[Difference] = field(default_factory=list)
    #: How the oracle answered, how many answers were "not compared", and how many differ in each listed way.
    outcomes: Counter = field(default_factory=Counter)


def compare(case: Script, oracle: Side, subject: Side) -> Comparison:
    """Once the two sides hold different data, differences in data are only echoes, and are left out."""
    keyspace, comparison, diverged = unique_keyspace(), Comparison(), False
    tripped = None
    answers = list(zip(case.steps, oracle(case, keyspace), subject(case, keyspace), strict=True))
    listed = _listed_differences(case, answers, oracle, keyspace)
    for index, (step, wanted, given) in enumerate(answers):
        comparison.outcomes[_outcome(wanted[-1])] += 1
        if _are_identical(wanted, given):
            continue
        if index in listed:
            comparison.outcomes[listed[index]] += 1
            continue
        # The later pages of such a query start from different places.
        if (step.text == tripped or _tripped_over_a_range_tombstone(step, wanted[-1])) and given[-1].code != 0:
            tripped = step.text if "pause" in step.directives else tripped
            comparison.outcomes["not compared"] += 1
            continue
        expected, actual = _expected(step, wanted, keyspace), show(step, given, keyspace)
        if matches(expected, actual):
            continue
        if name := _listed_refusal(case.steps[:index], step, wanted[-1], given):
            comparison.outcomes[f"listed: {name}"] += 1
            if is_read(step) or wanted[-1].kind == "error":
                continue
            # The oracle now holds a value that it cannot read, or has deleted who knows what.
            comparison.outcomes["not compared"] += len(case.steps) - index - 1
            break
        both_have_rows = wanted[-1].kind == given[-1].kind == "rows"
        if diverged and both_have_rows and (not is_read(step) or wanted[-1].columns == given[-1].columns):
            comparison.outcomes["not compared"] += 1
            continue
        trace = next((reply.trace for reply in given if reply.trace), "")
        kind = _crash_kind(trace) if trace else _kind(step, wanted, given, expected, actual)
        comparison.differences.append(Difference(kind, index, expected, actual, trace))
        if step.text.startswith(("CREATE", "ALTER")) and wanted[-1].kind != given[-1].kind:
            comparison.outcomes["not compared"] += len(case.steps) - index - 1
            break
        wrote = not is_read(step) and not wanted[-1].kind == given[-1].kind == "error"
        diverged |= wrote or (step.text == "SELECT * FROM t;" and "page" not in step.directives)
    return comparison


def _listed_differences(case: Script, answers: list[Answered], oracle: Side, keyspace: str) -> dict[int, str]:
    """An outcome for each step on which the oracle is at odds with its answer on a twin, and the subject is not."""
    refused = {
        index
        for index, (step, wanted, _) in enumerate(answers)
        if wanted[-1].kind == "error" and step.text.startswith(("CREATE", "ALTER"))
    }
    outcomes = {}
    for make_twin, suspects in _suspects(answers, refused, keyspace).items():
        if not (unexplained := suspects.keys() - outcomes.keys()):
            continue
        places, steps = zip(*make_twin(case, refused, {case.steps[index].text for index in unexplained}), strict=True)
        opinions = dict(zip(places, oracle(Script(case.name, list(steps)), keyspace), strict=True))
        for index in unexplained:
            step, wanted, given = answers[index]
            # A twin has a say in the rows only, as its variables may be others.
            opinion = [reply for reply in wanted if reply.kind == "prepared"]
            opinion += [reply for reply in opinions[index] if reply.kind != "prepared"]
            if _tripped_over_a_range_tombstone(step, opinion[-1]):
                outcomes[index] = "not compared"
            elif matches(_expected(step, opinion, keyspace), show(step, given, keyspace)):
                outcomes[index] = f"listed: {suspects[index]}"
    return outcomes


def _suspects(answers: list[Answered], refused: set[int], keyspace: str) -> dict[Callable, dict[int, str]]:
    """For each kind of twin, the differing steps that it can judge, with the names of their listed cases."""
    catalog, has_deleted_wrongly = Catalog(), False
    suspects = {without_indexes: {}, with_new_indexes: {}, with_narrow_bounds: {}}
    for index, (step, wanted, given) in enumerate(answers):
        if index in refused:
            continue
        catalog.follow(step)
        is_misled = bool(catalog.misleading_bounds(step))
        has_deleted_wrongly |= is_misled and not is_read(step) and wanted[-1].kind != "error"
        if _are_identical(wanted, given) or matches(_expected(step, wanted, keyspace), show(step, given, keyspace)):
            continue
        # What was deleted can also decide whether a later change to a list is refused.
        if is_misled or has_deleted_wrongly:
            suspects[with_narrow_bounds][index] = "beside a zero-length tuple"
        has_failed = wanted[-1].code == READ_FAILURE and catalog.may_fail(step)
        if _depends_on_rows(step, given[-1]) and (has_failed or _depends_on_rows(step, wanted[-1])):
            for make_twin, name in ((without_indexes, catalog.listed(step)), (with_new_indexes, catalog.worn(step))):
                if name:
                    suspects[make_twin][index] = name
    return suspects


def _depends_on_rows(step: Step, reply: Reply) -> bool:
    """Wrong rows can make a selector fail, but cannot explain any other refusal."""
    if reply.code == 0:
        return bool(FRAGILE_SELECTOR.search(step.text.partition(" FROM ")[0]))
    return reply.kind == "rows" or reply.code == FUNCTION_FAILURE or bool(SELECTOR_FAILURE.search(reply.message))


def _are_identical(wanted: list[Reply], given: list[Reply]) -> bool:
    return list(map(_essence, wanted)) == list(map(_essence, given)) and given[-1].code != 0


def _expected(step: Step, wanted: list[Reply], keyspace: str) -> list[str]:
    for reply in wanted:
        reply.warnings = [warning for warning in reply.warnings if not TOMBSTONE_WARNING.search(warning)]
    return show(step, wanted, keyspace)


def _tripped_over_a_range_tombstone(step: Step, reply: Reply) -> bool:
    """Cassandra fails when its last group ends inside a deleted range, until it has compacted the deletion away."""
    return reply.code == READ_FAILURE and "GROUP BY" in step.text


def _listed_refusal(earlier: list[Step], step: Step, wanted: Reply, replies: list[Reply]) -> str | None:
    given = replies[-1]
    if _filters_by_unset(step, given) and _depends_on_rows(step, wanted):
        return "unset in an IN filter"
    if _blame_tied_columns(earlier, wanted, given):
        return "two bad JSON values in an altered table"
    if wanted.code == WRITE_TIMEOUT and _deletes_counters_up_to_null(earlier, step, given):
        return "a null bound in a counter DELETE"
    if _is_a_malformed_tuple(earlier, step, replies[0]):  # a literal is refused before any value is bound
        return "a malformed tuple"
    if given.message.startswith("A tuple literal cannot bound") and _bounds_by_tuple_literal(step):
        return "a tuple literal beside a multi-column bound"
    return None


def _deletes_counters_up_to_null(earlier: list[Step], step: Step, reply: Reply) -> bool:
    column = NULL_BOUND.match(reply.message)
    is_bound = column and re.match(rf"DELETE .* {column[1]} [<>]", step.text)
    return bool(is_bound) and any(each.text.startswith("CREATE TABLE") and " counter" in each.text for each in earlier)


def _bounds_by_tuple_literal(step: Step) -> bool:
    columns = re.findall(r" (c\d+r*) [<>]=? \(", step.text)
    return any(re.search(rf"\({column}(, \w+)*\) [<>]", step.text) for column in columns)


def _is_a_malformed_tuple(earlier: list[Step], step: Step, reply: Reply) -> bool:
    """A tuple takes a string for its fields between colons, and Cassandra then takes 00 for a whole collection."""
    is_refused = reply.message.startswith("Not enough bytes to read a") and "'25:00:00'" in step.text
    return is_refused and any(each.text.startswith(("CREATE", "ALTER")) and "tuple<" in each.text for each in earlier)


def _filters_by_unset(step: Step, reply: Reply) -> bool:
    """Ringlet always refuses what Cassandra fails on only once a row gets as far as the unset value."""
    is_refused = reply.kind == "error" and bool(UNSET_IN_FILTER.match(reply.message))
    return is_refused and " IN (" in step.text and "unset" in (step.directive("bind") or "").split(", ")


def _blame_tied_columns(earlier: list[Step], *replies: Reply) -> bool:
    """Of two columns whose names hash alike, Cassandra decodes the older first. Ringlet does not keep their ages."""
    names = list({found[1] for reply in replies if (found := BAD_JSON_VALUE.match(reply.message))})
    if len(names) < 2 or name_order(names) == name_order(names[::-1]):
        return False
    words = {word for step in earlier if step.text.startswith("ALTER TABLE") for word in re.findall(r"\w+", step.text)}
    return not words.isdisjoint(names)


def _outcome(reply: Reply) -> str:
    return "some rows" if reply.rows else "no rows" if reply.kind == "rows" else reply.kind


def _essence(reply: Reply) -> tuple:
    lists = reply.columns, reply.rows, reply.warnings, reply.variables, reply.key_indexes
    return reply.kind, reply.code, reply.message, reply.paging_state is None, *(each or None for each in lists)


def _crash_kind(trace: str) -> str:
    file, function = re.findall(r'File ".*?(\w+\.py)", line \d+, in (\S+)', trace)[-1]
    return f"crash: {trace.splitlines()[-1].partition(':')[0]} in {file}, {function}"


def _kind(step: Step, wanted: list[Reply], given: list[Reply], expected: list[str], actual: list[str]) -> str:
    verb = step.text.split()[0]
    pairs = zip_longest(expected, actual, fillvalue="")
    first = next((pair for pair in pairs if not line_matches(*pair)), (expected[-1], actual[-1]))
    if any(line.startswith(("error ", "warning: ")) for line in first):
        return " / ".join(map(_gist, first))
    if first[0].startswith(("prepared", "returns")):
        return f"{verb}: prepared {'variables' if first[0].startswith('prepared') else 'result columns'}"
    if wanted[-1].columns != given[-1].columns:
        return f"{verb}: result columns"
    rows = [[row for reply in replies for row in reply.rows] for replies in (wanted, given)]
    if rows[0] == rows[1]:
        return f"{verb}: page boundaries{_clauses(step)}"
    if sorted(map(repr, rows[0])) == sorted(map(repr, rows[1])):
        return f"{verb}: row order"
    if len(rows[0]) != len(rows[1]):
        return f"{verb}: too {'few' if len(rows[1]) < len(rows[0]) else 'many'} rows{_clauses(step)}"
    cells = (cell for pair in zip(*rows, strict=True) for cell in zip(wanted[-1].columns, *pair, strict=True))
    column = next((each for each, a, b in cells if render(each.type, a) != render(each.type, b)), None)
    function = column and re.match(r"(?:system\.)?(\w+)\(|\[json]|.* [-+*/%] ", column.name)
    return f"{verb}: value of {PARTICULARS.sub('_', function[0]) if function else 'a column'}"


def _clauses(step: Step) -> str:
    found = [*CLAUSES.findall(step.text)[:1], *["paged"] * ("page" in step.directives)]
    return f" ({', '.join(found)})" if found else ""


def _gist(line: str) -> str:
    if line.startswith(SYNTAX_ERROR) or SERVER_ERROR.match(line):
        return line.partition(" (")[0]
    if not line.startswith(("error ", "warning: ")):
        return "accepted"
    words = PARTICULARS.sub("_", BRACKETED.sub("", line.partition(": ")[2])).split()
    return " ".join([word for word in words if word.strip("_-.,:")][:7])
