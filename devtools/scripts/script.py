"""Reading and writing script files.

A block is statements, a `----` line and the answer of its last statement; those before it must answer `ok`.
A statement ends at a line that ends with `;` (in a batch, at APPLY BATCH), or where its block does. Quotes are
not tracked, so that scripts can hold broken CQL.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from devtools.wire import CONSISTENCIES

RULE = "----"
RINGLET_RULE = "---- ringlet"
OK = ["ok"]
CONSISTENCY = f"({'|'.join(CONSISTENCIES)})"
DIRECTIVES = {
    "bind": r".*",
    "clock": r"[+-]\d+",
    "consistency": f"{CONSISTENCY}( {CONSISTENCY})?",
    "differs": r".+",
    "login": r"\S+( \S+)?",
    "mask": r".+",
    "page": r"-?\d+",
    "pause": r"",
    "prepare": r"",
    "set": r"\w+=.+",
    "timestamp": r"-?\d+",
    "unordered": r"",
}
ENDS_STATEMENT = re.compile(r";\s*((--|//)[^']*)?$")
# No line of an answer looks like this, so a statement may be appended right below one.
STARTS_STATEMENT = re.compile(r"# |@[a-z]+\b|(SELECT|INSERT|UPDATE|DELETE|BEGIN|CREATE|ALTER|DROP|TRUNCATE|DESC\w*) ")


class ScriptError(Exception):
    pass


@dataclass(slots=True)
class Step:
    """One statement, with its directives and what it is expected to answer."""

    text: str
    directives: dict[str, list[str]] = field(default_factory=dict)
    lead: list[str] = field(default_factory=list)  # the comments, directives and blank lines above it, as written
    line: int = 0
    answer: list[str] | None = None
    ringlet_answer: list[str] | None = None  # under @differs

    def directive(self, name: str) -> str | None:
        return self.directives[name][-1] if name in self.directives else None

    def directive_lines(self) -> list[str]:
        return [f"@{name} {argument}".rstrip() for name, each in self.directives.items() for argument in each]


@dataclass
class Script:
    name: str
    steps: list[Step]
    tail: list[str] = field(default_factory=list)

    @classmethod
    def load(cls, path: Path) -> "Script":
        return cls.parse(path.read_text("utf-8"), str(path))

    @classmethod
    def parse(cls, text: str, name: str = "script") -> "Script":
        return _Parser(name, text.split("\n")).script()

    @property
    def settings(self) -> dict[str, str]:
        settings = dict(pair.split("=", 1) for step in self.steps for pair in step.directives.get("set", ()))
        if any("login" in step.directives for step in self.steps):
            settings["authenticator"] = "PasswordAuthenticator"
        return settings

    def text(self) -> str:
        lines = []
        for step, following in zip(self.steps, [*self.steps[1:], None], strict=False):
            lines += [*step.lead, step.text]
            joined = following and "" not in following.lead and _complete(step.text)
            if step.answer == OK and step.ringlet_answer is None and joined:
                continue
            lines += [RULE, *step.answer]
            if step.ringlet_answer is not None:
                lines += [RINGLET_RULE, *step.ringlet_answer]
            if following and following.lead[:1] != [""]:
                lines.append("")
        return "\n".join([*lines, *self.tail]).strip("\n") + "\n"


def _complete(statement: str) -> bool:
    if re.match(r"\s*BEGIN\s", statement, re.IGNORECASE) and not re.search(r"APPLY\s+BATCH", statement, re.IGNORECASE):
        return False
    return bool(ENDS_STATEMENT.search(statement))


class _Parser:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.name = name
        self.lines = [line.rstrip() for line in lines] + [""]
        self.position = 0

    def script(self) -> Script:
        steps, block, step = [], [], Step("")
        while self.position < len(self.lines):
            line = self.lines[self.position]
            self.position += 1
            if line == RULE:
                self._answers(block)
                block = []
            elif not line:
                block = []
                if step.lead[-1:] != [""]:
                    step.lead.append("")
            elif line.startswith(("#", "@")):
                step.lead.append(line)
                if line.startswith("@"):
                    self._directive(step, line)
            else:
                step.line = self.position
                step.text = self._statement(line)
                steps.append(step)
                block.append(step)
                step = Step("")
        return Script(self.name, steps, step.lead)

    def _fail(self, problem: str) -> ScriptError:
        return ScriptError(f"{self.name}:{self.position}: {problem}")

    def _directive(self, step: Step, line: str) -> None:
        name, _, argument = line[1:].partition(" ")
        if name not in DIRECTIVES:
            raise self._fail(f"unknown directive @{name}; there are @{', @'.join(DIRECTIVES)}")
        if not re.fullmatch(DIRECTIVES[name], argument.strip()):
            raise self._fail(f"@{name} takes {DIRECTIVES[name] or 'no argument'}")
        step.directives.setdefault(name, []).append(argument.strip())

    def _statement(self, text: str) -> str:
        while not _complete(text) and self.lines[self.position] not in ("", RULE):
            text += "\n" + self.lines[self.position]
            self.position += 1
        return text

    def _answers(self, block: list[Step]) -> None:
        if not block:
            raise self._fail("an answer with no statement above it")
        for step in block:
            step.answer = OK
        block[-1].answer = self._answer()
        if self.lines[self.position] == RINGLET_RULE:
            if "differs" not in block[-1].directives:
                raise self._fail("an answer of Ringlet's own needs `@differs REASON` above its statement")
            self.position += 1
            block[-1].ringlet_answer = self._answer()

    def _answer(self) -> list[str]:
        start = self.position
        while (line := self.lines[self.position]) not in ("", RINGLET_RULE):
            if self.position > start and STARTS_STATEMENT.match(line):
                break
            self.position += 1
        return self.lines[start : self.position]
