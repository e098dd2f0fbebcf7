"""Completion: the parser says what may come next, and the system tables supply the names."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Final

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from ringlet.errors import RingletError
from ringlet.shell.commands import ALIASES, COMMANDS
from ringlet.shell.help import TOPICS
from ringlet.shell.output import harmless
from ringlet.shell.script import read_entries
from ringlet.shell.shell import Shell
from ringlet.syntax import expected_at
from ringlet.syntax.names import NATIVE_TYPES, identifier, quote_if_needed

_NAME: Final = r'(?:\w+|"(?:[^"]|"")+")'
_PARTIAL_WORD: Final = re.compile(r'(?:(?<![\w"])"[^"\s]*|(?<!\w)\w*)\Z')
_QUALIFIER: Final = re.compile(rf"(?<!\w)({_NAME})\.\Z")
_TABLE: Final = re.compile(rf"\b(?:FROM|INTO|UPDATE|TABLE|COLUMNFAMILY|ON)\s+(?:({_NAME})\.)?({_NAME})", re.IGNORECASE)
_BEFORE_TABLE: Final = re.compile(r"\A\s*(?:INSPECT|RING|EXPLAIN\s+TABLE)", re.IGNORECASE)
_OPEN_PATH: Final = re.compile(r"(?:SOURCE|CAPTURE|COPY\s[^']*\b(?:FROM|TO))\s*'([^']*)", re.IGNORECASE)
#: For each kind of name: the table of system_schema that lists them, and its column.
_LISTS: Final = {
    "<table name>": [("tables", "table_name"), ("views", "view_name")],
    "<view name>": [("views", "view_name")],
    "<index name>": [("indexes", "index_name")],
    "<type name>": [("types", "type_name")],
}
_SELECTOR_FUNCTIONS: Final = ("count(", "min(", "max(", "sum(", "avg(", "token(", "ttl(", "writetime(", "toJson(")
_VALUE_FUNCTIONS: Final = ("now()", "uuid()", "currentTimestamp()", "currentDate()")


class CqlCompleter(Completer):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._answers: dict[tuple[str, ...], list[str]] = {}

    def forget(self) -> None:
        """The schema may have changed."""
        self._answers.clear()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        statement = _current_statement(document.text_before_cursor)
        if path := _OPEN_PATH.fullmatch(statement):
            yield from PathCompleter(expanduser=True).get_completions(Document(path[1]), complete_event)
            return
        found = _PARTIAL_WORD.search(statement)
        partial = found[0] if found else ""
        before = statement[: len(statement) - len(partial)]
        names, keywords = self._candidates(before, document.text_after_cursor.partition(";")[0])
        if partial.islower():
            keywords = [keyword.lower() if keyword.isupper() else keyword for keyword in keywords]
        for word in dict.fromkeys([*names, *sorted(keywords)]):
            if word.lstrip('"').lower().startswith(partial.lstrip('"').lower()) and word == harmless(word):
                yield Completion(word, -len(partial))

    def _candidates(self, before: str, after: str) -> tuple[list[str], list[str]]:
        first, *rest = before.upper().split() or [""]
        if first in ("INSPECT", "RING") or (first == "EXPLAIN" and rest[:1] == ["TABLE"]):
            return self._candidates(_BEFORE_TABLE.sub("SELECT * FROM ", before), after)
        if first == "EXPLAIN" and rest:
            return self._candidates(before.lstrip()[len(first) :], after)
        if first == "COPY":
            return self._copy_candidates(before)
        command = COMMANDS.get(first)
        if command is COMMANDS["HELP"]:
            return [], [] if rest else [*_command_names(), *(topic.replace(" ", "_") for topic in TOPICS)]
        if command is not None and command is not COMMANDS["DESCRIBE"]:
            phrases = [phrase.split() for phrase in command.words]
            return [], [words[len(rest)] for words in phrases if words[: len(rest)] == rest and words != rest]
        expected = expected_at(before)
        keywords = [word for word in expected if word.isidentifier()]
        if not first:
            keywords += _command_names()
        if "<type name>" in expected and rest[-1:] not in (["TYPE"], ["EXISTS"]) and not before.endswith("."):
            keywords += [*NATIVE_TYPES, "list<", "set<", "map<", "tuple<", "vector<", "frozen<"]
        if "<selector>" in expected:
            keywords += _SELECTOR_FUNCTIONS
        if "<value>" in expected:
            keywords += _VALUE_FUNCTIONS
        if command is not None and not rest:
            expected |= {"<table name>", "<keyspace name>"}
        return list(self._names(expected, before, after)), keywords

    def _copy_candidates(self, before: str) -> tuple[list[str], list[str]]:
        from ringlet.transfer.statement import expected_in_copy

        expected = expected_in_copy(before)
        names = self._names(expected, "FROM " + before.lstrip()[len("COPY") :].partition("(")[0], "")
        return list(names), [word for word in expected if word.isidentifier()]

    def _names(self, expected: set[str], before: str, after: str) -> Iterator[str]:
        qualifier = _QUALIFIER.search(before)
        keyspace = identifier(qualifier[1]) if qualifier else self._shell.session.keyspace
        if expected & {"<column name>", "<selector>"}:
            yield from self._columns(before, after)
        for kind in sorted(expected & _LISTS.keys()):
            for table, column in _LISTS[kind]:
                yield from self._ask(column, table, keyspace_name=keyspace)
        if "<keyspace name>" in expected and not qualifier and not expected & _LISTS.keys():
            yield from self._ask("keyspace_name", "keyspaces")
        elif expected & _LISTS.keys() and not qualifier and "<type name>" not in expected:
            yield from (name + "." for name in self._ask("keyspace_name", "keyspaces"))

    def _columns(self, before: str, after: str) -> list[str]:
        """Those of the table last named, or else next named; a SELECT names its columns before its table."""
        mentions = _TABLE.findall(before)[-1:] or _TABLE.findall(after)[:1]
        current = self._shell.session.keyspace
        if not mentions:
            return self._ask("column_name", "columns", keyspace_name=current)
        keyspace, table = mentions[0]
        keyspace = identifier(keyspace) if keyspace else current
        return self._ask("column_name", "columns", keyspace_name=keyspace, table_name=identifier(table))

    def _ask(self, column: str, table: str, **where: Any) -> list[str]:
        if None in where.values():
            return []
        conditions = " AND ".join(f"{name} = %({name})s" for name in where)
        query = f"SELECT {column} FROM system_schema.{table}" + (f" WHERE {conditions}" if where else "")
        key = (query, *where.values())
        if key not in self._answers:
            try:
                names: Iterable[str] = sorted(row[0] for row in self._shell.session.execute(query, where))
            except RingletError:
                names = ()  # Completion is no place for errors; the next statement will meet the same one.
            self._answers[key] = [quote_if_needed(name) for name in names]
        return self._answers[key]


def _current_statement(text: str) -> str:
    """The statement or command that is being typed at the end of the text."""
    # A mark that no statement ends in shows whether the last one is still open, and keeps its trailing space.
    entries = list(read_entries(text + "\0"))
    return entries[-1].text[:-1] if entries and entries[-1].text.endswith("\0") else "'"


def _command_names() -> list[str]:
    return [name for name in COMMANDS if name not in ALIASES]
