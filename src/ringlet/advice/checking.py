"""`ringlet check`: scripts are tried on an empty database, one after another, as if they were one."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ringlet.advice.refusals import refusal_of
from ringlet.advice.text import excerpt, joined, shortened
from ringlet.advice.traps import NAMES, traps_of
from ringlet.advice.workbench import Trial, Workbench
from ringlet.errors import ConfigurationException
from ringlet.settings import make_settings
from ringlet.syntax.schema_tree import AlterKeyspace, CreateKeyspace
from ringlet.syntax.splitter import skip_gap, statement_end

_DIRECTIVE: Final = re.compile(
    r"""'[^']*'|"[^"]*"|\$\$.*?\$\$|/\*.*?\*/"""
    r"|(?:--|//)(?:[ \t]*ringlet:[ \t]*ignore(?P<file>-file)?[ \t]+(?P<names>[\w-]+(?:[ \t]*,[ \t]*[\w-]+)*))?[^\n]*",
    re.DOTALL | re.IGNORECASE,
)
_COMMENT_ON_LINE: Final = re.compile(r";?(?:[ \t]*(?:--|//)[^\n]*)?")
_ABOUT_KEYSPACE: Final = re.compile(r"(?:create|drop)\s+keyspace\b", re.IGNORECASE)
_NO_DATACENTER: Final = re.compile(r"^class$|^replica|factor", re.IGNORECASE)
_INCOMPLETE: Final = "The last statement is incomplete: a semicolon, a closing quote or APPLY BATCH is missing"
_LONGEST_SOURCE: Final = 1000


class Finding(Struct):
    """`line` and `column` count from 1. `source` is that line, in which `length` characters are at fault."""

    file: str
    line: int
    column: int
    length: int
    severity: Literal["error", "warning"]
    name: str
    message: str
    hint: str
    source: str

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}:{self.column}: {self.severity} [{self.name}] {self.message}"]
        if self.column <= len(self.source) + 1:
            lines += excerpt(self.source, self.column - 1, self.length)
        return joined([*lines, f"    {self.hint}"] if self.hint else lines)


class Checker:
    """Keeps the schema, and the keyspace in use, from one script to the next.

    `keyspace` is the one to start in; it is made up if no script creates it. `ignore` names warnings to leave out.
    Unless `datacenters` says which there are, those that the keyspaces name are taken to exist.
    """

    def __init__(
        self,
        keyspace: str | None = None,
        *,
        ignore: Collection[str] = (),
        settings: Mapping[str, object] | None = None,
        datacenters: Sequence[str] = (),
    ) -> None:
        if unknown := sorted(set(ignore) - set(NAMES)):
            raise ConfigurationException(_unknown_warning(unknown[0]))
        self._bench = Workbench(make_settings(settings, datacenters), keyspace=keyspace)
        self._knows_datacenters = bool(datacenters) or "datacenters" in (settings or {})
        self._first_keyspace = keyspace
        self._ignored = set(ignore)
        #: How many have been checked.
        self.statements = 0

    def check(self, text: str, file: str = "<text>", starts: Iterable[int] | None = None) -> list[Finding]:
        """`starts` are the offsets of the statements, for a script that holds other things as well."""
        text = re.sub(r"\r(?!\n)", "\n", text)  # An editor takes it for a line end.
        script = _Script(text, file)
        for start in _statement_starts(text) if starts is None else starts:
            self._check_statement(script, start, statement_end(text, start))
        return sorted(script.findings, key=lambda finding: (finding.line, finding.column))

    def _attempt(self, text: str) -> Trial:
        bench = self._bench
        trial = bench.attempt(text)
        statement = trial.statement
        if self._knows_datacenters or not trial.error or not isinstance(statement, CreateKeyspace | AlterKeyspace):
            return trial
        # A misspelt replication_factor is no data center.
        named = [name for name in statement.properties.get("replication", ()) if not _NO_DATACENTER.search(name)]
        settings = replace(bench.engine.settings, datacenters=(*bench.engine.settings.datacenters, *named))
        self._bench = Workbench(settings, bench.engine.schema, bench.client.keyspace)
        return self._bench.attempt(text)

    def _check_statement(self, script: "_Script", start: int, end: int) -> None:
        self.statements += 1
        is_complete = script.text.startswith(";", end)
        text = script.text[start:end] if is_complete else script.text[start:] + "\n"
        if self._first_keyspace is not None and not _ABOUT_KEYSPACE.match(text):
            self._bench.create_keyspace(self._first_keyspace)
            self._first_keyspace = None
        trial = self._attempt(text)
        bench, silenced = self._bench, script.silenced(end)
        if (refusal := refusal_of(trial, bench)) is not None:
            place = start + refusal.start, refusal.end - refusal.start
            script.report(*place, "error", refusal.rule, refusal.message, refusal.reason)
            return
        if not is_complete:
            script.report(start, 0, "error", "syntax", _INCOMPLETE)
        for trap in traps_of(trial, bench):
            if trap.name not in silenced and trap.name not in self._ignored:
                script.report(start + trap.start, trap.end - trap.start, "warning", trap.name, trap.message)


class _Script:
    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.findings: list[Finding] = []
        self._file = file
        self._line, self._counted_to = 1, 0
        self._everywhere: set[str] = set()
        #: The directives that no statement has taken yet, the first one last.
        self._directives: list[tuple[int, list[str]]] = []
        for match in _DIRECTIVE.finditer(text):
            if match["names"]:
                self._add_directive(match)
        self._directives.reverse()

    def _add_directive(self, match: re.Match[str]) -> None:
        names = re.findall(r"[\w-]+", match["names"].lower())
        for name in names:
            if name not in NAMES:
                place = match.start("names"), len(match["names"])
                self.report(*place, "error", "unknown-warning", _unknown_warning(name))
        if match["file"]:
            self._everywhere.update(names)
        else:
            self._directives.append((match.start(), names))

    def silenced(self, end: int) -> set[str]:
        """The warnings not wanted for the next statement, which ends at an offset."""
        names = set(self._everywhere)
        last_comment = _COMMENT_ON_LINE.match(self.text, end)
        while self._directives and self._directives[-1][0] < (last_comment.end() if last_comment else end):
            names.update(self._directives.pop()[1])
        return names

    def report(
        self, at: int, length: int, severity: Literal["error", "warning"], name: str, message: str, hint: str = ""
    ) -> None:
        text = self.text
        at = min(at, len(text))
        self._line += text.count("\n", self._counted_to, at) - text.count("\n", at, self._counted_to)
        self._counted_to = at
        first = text.rfind("\n", 0, at) + 1
        source = text[first : first + _LONGEST_SOURCE].partition("\n")[0]
        message, hint = shortened(message, _LONGEST_SOURCE), shortened(hint, _LONGEST_SOURCE)
        self.findings.append(
            Finding(self._file, self._line, at - first + 1, max(length, 1), severity, name, message, hint, source)
        )


def check(text: str, keyspace: str | None = None, *, ignore: Collection[str] = ()) -> list[Finding]:
    """The errors and warnings of one script. `Checker` takes several, and settings."""
    return Checker(keyspace, ignore=ignore).check(text)


def _statement_starts(text: str) -> Iterable[int]:
    start = skip_gap(text, 0)
    while start < len(text):
        yield start
        end = statement_end(text, start)
        start = skip_gap(text, end) if text.startswith(";", end) else len(text)


def _unknown_warning(name: str) -> str:
    return f"There is no warning named {name}; the names are {', '.join(NAMES)}"
