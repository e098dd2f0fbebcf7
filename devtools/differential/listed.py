"""The statements for which Cassandra can find wrong rows, as docs/indexes.md and docs/compatibility.md list them.

Being such a statement excuses nothing. It only earns a second opinion: the reference answers it again on a *twin* of
the case, such as one that has no indexes, and Ringlet's answer must equal that one.

Everything is read from the text of statements, so that it holds for shrunk scripts too. That relies on the generator's
names: the table is t, and a column's first letter says if it is partition key, clustering, static or regular.
"""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from devtools.scripts.script import Step

NAME = r'"?\b([kcsvSV]\d+)r*\b"?'  # each renaming adds an r
DEFINITION = re.compile(rf"(?:\(|, |ADD ){NAME} (.+?)(?=, {NAME} |, PRIMARY KEY|;)")
INDEX = re.compile(rf"CREATE (?:CUSTOM )?INDEX ON t \((?:[A-Z]+\()?{NAME}\)+(.*)")
WHERE = re.compile(r"SELECT .* FROM t WHERE (.*?)(?: GROUP BY .*| ORDER BY .*)?;")
RELATION = re.compile(r"(?:^| AND )(token)?(\([^)]*\)|[\w\"]+)(\[.*?\])? (CONTAINS KEY|CONTAINS|LIKE|IN|[<>]?=|[<>])")
#: Types whose equal values can differ in their bytes, as 1.0 and 1.00 do, or (1) and (1, null).
SPELLED_MANY_WAYS = re.compile(r"decimal|tuple|\bu\d")
USER_TYPE = re.compile(r"\bu\d+")
RANGE = ("<", "<=", ">", ">=")
DESCENDING = re.compile(rf"{NAME} DESC")
MARKER = re.compile(r"\?|:b\d+")
WIDE_BOUND = re.compile(r"\((?P<first>c\d+r*)(?P<rest>(?:, c\d+r*)+)\) (?P<side>[<>])=? (?P<marker>\?|:b\d+)")
EMPTY_LITERAL = re.compile(r"''(?!')|blob_as_int\(0x\)")
INNERMOST = re.compile(r"'[^']*'|[(\[{][^'()\[\]{}]*[)\]}]")


class Relation(NamedTuple):
    name: str  # of a column, or "token"
    operator: str
    type: str = ""
    indexes: Collection[str] = ()  # "secondary", "sai", "sasi"; "folding" ignores case, "stale" saw ALTER TYPE
    descending: bool = False
    is_with_empty: bool = False  # its operand has no bytes

    @property
    def is_on_frozen_elements(self) -> bool:
        return self.operator.startswith("CONTAINS") and self.type.startswith("frozen")

    @property
    def may_take_empty(self) -> bool:
        return self.operator in ("<", "<=", ">=")

    @property
    def is_on_cells(self) -> bool:
        return self.operator.startswith("CONTAINS") and not self.is_on_frozen_elements


class Query(NamedTuple):
    relations: list[Relation]
    names_partition: bool
    is_limited: bool
    has_statics: bool
    clock_has_moved: bool

    @property
    def shows_false_matches(self) -> bool:
        """A scan drops the rows that a storage-attached index wrongly lets through, but counts them against limits."""
        return self.names_partition or self.is_limited

    def has(self, test: Callable[[Relation], object]) -> bool:
        return any(map(test, self.relations))

    def uses(self, index: str, columns: str = "kcsv") -> bool:
        return self.has(lambda each: index in each.indexes and each.name[0].lower() in columns)


def _compared_by_bytes(relation: Relation) -> bool:
    """Beside a storage-attached index, as opposed to by one."""
    is_composite = "<" in relation.type and SPELLED_MANY_WAYS.search(relation.type)
    return bool(is_composite) and (relation.is_on_cells or "sai" not in relation.indexes)


def _starts_past_the_static_row(query: Query) -> bool:
    starts_late = query.is_limited or query.has(lambda each: each.name[0] == "c")
    return query.names_partition and starts_late and query.uses("secondary", "s")


def _trips_over_static_rows(query: Query) -> bool:
    return query.has_statics and query.uses("secondary", "k") and query.has(lambda each: each.name[0] == "c")


def _trips_over_a_page_end(query: Query) -> bool:
    is_sliced = query.has(lambda each: each.name[0] == "c" and each.operator != "=")
    return query.names_partition and query.is_limited and is_sliced and query.uses("secondary", "c")


def _trips_over_an_empty_bound(query: Query) -> bool:
    numbers = [each for each in query.relations if each.type.startswith(("varint", "decimal"))]
    return any("sai" in each.indexes and each.operator in (">", ">=") and each.is_with_empty for each in numbers)


def _descends_from_an_empty_bound(query: Query) -> bool:
    return query.has(lambda r: "sai" in r.indexes and r.descending and r.operator == ">" and r.is_with_empty)


#: By the kind of index that a query uses, and then by the name under which the summary counts it.
LISTED: dict[str, dict[str, Callable[[Query], bool]]] = {
    "secondary": {
        "on a partition key, beside statics": _trips_over_static_rows,
        "on a clustering column, beside a slice": _trips_over_a_page_end,
        "on a static column": _starts_past_the_static_row,
        "on map keys": lambda q: q.has(lambda r: "secondary" in r.indexes and r.operator == "CONTAINS KEY"),
        "on a key column": lambda q: q.uses("secondary", "kc"),
    },
    "sai": {
        "above an empty varint or decimal": _trips_over_an_empty_bound,
        "above an empty value, descending": _descends_from_an_empty_bound,
        "beside a frozen CONTAINS": lambda q: q.has(lambda r: r.is_on_frozen_elements),
        "beside a vector": lambda q: q.shows_false_matches and q.has(lambda r: "vector" in r.type),
        "with an inet range": lambda q: q.has(lambda r: r.type.startswith("inet") and r.operator in RANGE),
        "beside a value of many spellings": lambda q: q.has(_compared_by_bytes),
        "on expired cells": lambda q: q.shows_false_matches and q.clock_has_moved,
        "on empty values": lambda q: q.has(lambda r: "sai" in r.indexes and r.may_take_empty),
    },
    "sasi": {
        "beside IN or a frozen CONTAINS": lambda q: q.has(lambda r: r.operator == "IN" or r.is_on_frozen_elements),
        "with a text range": lambda q: q.has(lambda r: r.type.startswith(("text", "ascii")) and r.operator in RANGE),
        "beside a partition key filter": lambda q: not q.names_partition and q.has(lambda r: r.name[0] == "k"),
        "beside a token range": lambda q: q.has(lambda r: r.name == "token"),
        "on expired cells": lambda q: q.clock_has_moved,
        "on empty values": lambda q: q.has(lambda r: "sasi" in r.indexes and r.may_take_empty),
    },
}

#: The secondary indexes that go wrong through earlier writes and reads, and are right when they have just been built.
WORN: dict[str, Callable[[Relation], bool]] = {
    "on repeated values": lambda r: r.operator == "CONTAINS" and r.type.startswith(("list", "map")),
    "on a respelled value": lambda r: bool(SPELLED_MANY_WAYS.search(r.type)),
}


def _is_empty(step: Step, start: int) -> bool:
    """Whether the term that starts there in the text is a zero-length value."""
    values, count = step.directive("bind") or "", 1
    if not (MARKER.match(step.text, start) and "empty" in values):
        return bool(EMPTY_LITERAL.match(step.text, start))
    while count:
        values, count = INNERMOST.subn("_", values)
    return values.split(", ")[len(MARKER.findall(step.text, 0, start))] == "empty"


def _listed_name(query: Query) -> str | None:
    used = [index for index in LISTED if query.uses(index)]
    return next((f"{index} {name}" for index in used for name, test in LISTED[index].items() if test(query)), None)


def _means_more_than_a_filter(relation: Relation) -> bool:
    """Whether an index rightly answers otherwise than a twin would."""
    indexes = relation.indexes
    if relation.operator == "LIKE" or "folding" in indexes:
        return True
    by_bytes = "secondary" in indexes or ("sai" in indexes and not relation.type.startswith("decimal"))
    by_bytes &= relation.operator not in RANGE
    return by_bytes and relation.name[0] != "c" and bool(SPELLED_MANY_WAYS.search(relation.type))


class Catalog:
    """Follows a case step by step."""

    def __init__(self) -> None:
        self._types: dict[str, str] = {}
        self._user_types: dict[str, str] = {}  # their fields, in order of creation
        self._indexes: dict[str, set[str]] = {}
        self._descending: set[str] = set()
        self._clock_has_moved = False

    def follow(self, step: Step) -> None:
        self._clock_has_moved |= "clock" in step.directives
        if step.text.startswith(("CREATE TABLE t ", "ALTER TABLE t ADD")):
            definitions = DEFINITION.findall(step.text.partition(" WITH ")[0])
            self._types = {name: type for name, type, _ in definitions} | self._types
            self._descending.update(DESCENDING.findall(step.text))
        elif index := INDEX.match(step.text):
            name, options = index.groups()
            kinds = self._indexes.setdefault(name, set())
            kinds.add("sasi" if "SASI" in options else "sai" if "'sai'" in options else "secondary")
            kinds.update(["folding"] * ("case_sensitive" in options))
        elif step.text.startswith("CREATE TYPE"):
            _, _, name, fields = step.text.split(maxsplit=3)
            self._user_types[name] = fields
        elif step.text.startswith("ALTER TYPE"):
            self._alter_type(step.text.split()[2])

    def _alter_type(self, altered: str) -> None:
        changed = {altered}
        for name, fields in self._user_types.items():
            if changed.intersection(USER_TYPE.findall(fields)):
                changed.add(name)
        for column, kinds in self._indexes.items():
            if "sai" in kinds and changed.intersection(USER_TYPE.findall(self._types.get(column, ""))):
                kinds.add("stale")

    def listed(self, step: Step) -> str | None:
        """The listed case that a query falls under, if a twin can judge it."""
        query = self._query(step)
        return None if query.has(_means_more_than_a_filter) else _listed_name(query)

    def worn(self, step: Step) -> str | None:
        """The listed case that a query falls under, if a twin with newly built indexes can judge it."""
        served = [each for each in self._query(step).relations if "secondary" in each.indexes]
        return next((f"secondary {name}" for name, test in WORN.items() if any(map(test, served))), None)

    def misleading_bounds(self, step: Step) -> list[re.Match]:
        """Zero-length tuples for columns of both directions, which make Cassandra misplace the other bound."""
        found = []
        for bound in WIDE_BOUND.finditer(step.text) if "empty" in (step.directive("bind") or "") else ():
            directions = {name in self._descending for name in re.findall(NAME, bound[0])}
            opposite = rf"\b{bound['first']}(, \w+)*\)? {'<' if bound['side'] == '>' else '>'}"
            if _is_empty(step, bound.start("marker")) and len(directions) == 2 and re.search(opposite, step.text):
                found.append(bound)
        return found

    def may_fail(self, step: Step) -> bool:
        """Whether Cassandra's replica may fail, depending on the rows, its flushes and the index that it picks."""
        query = self._query(step)
        return _trips_over_static_rows(query) or _trips_over_a_page_end(query) or _trips_over_an_empty_bound(query)

    def has_no_judge(self, step: Step) -> bool:
        """Whether neither the reference nor a twin can be trusted with a query."""
        query = self._query(step)
        # Cassandra fails on such a filter only if some row gets as far as it. Ringlet always refuses.
        if query.uses("sasi") and query.has(lambda each: each.is_on_cells):
            return True
        # Filtering, too, finds deleted elements in the static collection of a named partition.
        if query.names_partition and query.has(lambda each: each.is_on_cells and each.name[0] in "sS"):
            return True
        # Such an index finds nothing. A working one compares bytes, which a twin does not.
        if query.has(lambda each: "stale" in each.indexes):
            return True
        # Cassandra picks one secondary index by its statistics, and only that one compares bytes.
        has_a_choice = sum("secondary" in each.indexes for each in query.relations) > 1
        return query.has(_means_more_than_a_filter) and (has_a_choice or _listed_name(query) is not None)

    def _query(self, step: Step) -> Query:
        relations = []
        where = WHERE.fullmatch(step.text) if self._indexes else None
        for found in RELATION.finditer(where[1]) if where else ():
            token, columns, key, operator = found.groups()
            is_with_empty = _is_empty(step, where.start(1) + found.end() + 1)
            for name in ["token"] if token else re.findall(NAME, columns):
                column = self._types.get(name, ""), self._indexes.get(name, ()), name in self._descending
                relations.append(Relation(name, "CONTAINS" if key else operator, *column, is_with_empty))
        named = {each.name for each in relations if each.operator in ("=", "IN")}
        names_partition = all(name in named for name in self._types if name[0] == "k")
        is_limited = "page" in step.directives or " LIMIT " in step.text or " DISTINCT " in step.text
        has_statics = any(name[0] in "sS" for name in self._types)
        return Query(relations, names_partition, is_limited, has_statics, self._clock_has_moved)
