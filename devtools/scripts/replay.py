"""Running whole scripts: to record them, to check Ringlet, or to check the recording."""

import contextlib
import difflib
from collections.abc import Iterator
from typing import NamedTuple

from devtools.reference.node import SUPERUSER
from devtools.scripts.answers import SYNTAX_ERROR, matches, show
from devtools.scripts.logins import Logins
from devtools.scripts.script import Script, ScriptError, Step
from devtools.scripts.session import KEYSPACE, Client, Session, pinned_time, scratch_keyspace, unique_keyspace
from devtools.wire import Connection, Reply


class Outcome(NamedTuple):
    step: Step
    answer: list[str]
    replies: list[Reply]


def play(script: Script, client: Client, *, shared: bool = False) -> list[Outcome]:
    session = Session(unique_keyspace() if shared else KEYSPACE, pinned_time())
    outcomes = []
    with scratch_keyspace(client, session.keyspace, shared=shared), Logins(client, session) as logins:
        for step in script.steps:
            replies = logins.run(step)
            outcomes.append(Outcome(step, show(step, replies, session.keyspace), replies))
    return outcomes


@contextlib.contextmanager
def ringlet_client(target: str, settings: dict[str, str], *, wire: bool = False) -> Iterator[Client]:
    # Imported here so that recording works even while Ringlet is broken.
    settings = dict(settings)
    access = {}
    if settings.pop("authenticator", None):
        settings["auth_bcrypt_gensalt_log2_rounds"] = "4"
        access = {"auth": True, "password": SUPERUSER[1]}
    if wire:
        from ringlet import Server

        with (
            Server(target, settings=settings, **access) as server,
            Connection(server.host, server.port, login=SUPERUSER) as connection,
        ):
            yield connection
    else:
        from devtools.scripts.embedded import Embedded

        with contextlib.closing(Embedded(target, settings, SUPERUSER if access else None)) as embedded:
            yield embedded


def record(script: Script, reference: Client) -> None:
    for step, answer, replies in play(script, reference, shared=True):
        for reply in replies:
            if reply.kind == "unsent":
                raise ScriptError(f"{script.name}:{step.line}: {reply.message}")
        step.answer = answer


def record_differences(script: Script) -> None:
    """Fills in Ringlet's answer under each @differs that has none yet."""
    missing = {step.line for step in script.steps if "differs" in step.directives and step.ringlet_answer is None}
    if missing:
        with ringlet_client(":memory:", script.settings) as client:
            for step, answer, _ in play(script, client):
                if step.line in missing:
                    step.ringlet_answer = answer


def check(script: Script, ringlet: Client) -> list[str]:
    """A report for each statement that Ringlet answers wrongly."""
    reports = []
    for outcome in play(script, ringlet):
        step = outcome.step
        expected = step.ringlet_answer if "differs" in step.directives else step.answer
        if expected is None or not matches(expected, outcome.answer):
            reports.append(report(script, outcome, expected))
        elif "differs" in step.directives and step.answer and matches(step.answer, outcome.answer):
            reports.append(f"{script.name}:{step.line}: marked @differs, but it does not")
    return reports


def verify(script: Script, reference: Client) -> list[str]:
    """A report for each recorded answer that the reference no longer gives."""
    return [
        report(script, outcome, outcome.step.answer)
        for outcome in play(script, reference, shared=True)
        if outcome.step.answer is None or _stable(outcome.step.answer) != _stable(outcome.answer)
    ]


def _stable(lines: list[str]) -> list[str]:
    """Without the texts that may quote a scratch keyspace in part, or the address of a Java object."""
    return [line.partition(":")[0] if line.startswith((SYNTAX_ERROR, "error Server")) else line for line in lines]


def report(script: Script, outcome: Outcome, expected: list[str] | None) -> str:
    lines = [f"{script.name}:{outcome.step.line}:", *outcome.step.directive_lines(), outcome.step.text]
    if expected is None:
        return "\n".join([*lines, "has no answer yet: run `python -m devtools.scripts record`"])
    lines[-1] = _clipped(lines[-1])
    lines += changes(expected, outcome.answer, 24)
    lines += [reply.trace.rstrip() for reply in outcome.replies if reply.trace][:1]
    return "\n".join(lines)


def changes(expected: list[str], actual: list[str], most: int) -> list[str]:
    # Only the headers of a unified diff end in a line break.
    lines = [_clipped(line) for line in difflib.unified_diff(expected, actual, n=1) if not line.endswith("\n")]
    return lines[:most] + (["..."] if lines[most:] else [])


def _clipped(text: str) -> str:
    return text if len(text) < 600 else text[:600] + "..."
