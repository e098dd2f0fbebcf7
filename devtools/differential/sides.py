"""The two sides of a comparison. A side takes a case and a keyspace name, and gives each step's replies."""

from collections.abc import Callable
from itertools import groupby

from devtools.scripts.references import References
from devtools.scripts.replay import ringlet_client
from devtools.scripts.script import Script, Step
from devtools.scripts.session import Client, Session, pinned_time, scratch_keyspace
from devtools.wire import Connection, Reply

Side = Callable[[Script, str], list[list[Reply]]]


def is_read(step: Step) -> bool:
    return step.text.startswith(("SELECT", "DESCRIBE"))


def ringlet_side(wrap: Callable[[Client], Client] | None = None) -> Side:
    def run(case: Script, keyspace: str) -> list[list[Reply]]:
        session = Session(keyspace, pinned_time())
        with ringlet_client(":memory:", case.settings) as client, scratch_keyspace(client, keyspace, shared=False):
            wrapped = wrap(client) if wrap else client
            sweeps, replies = _is_indifferent_to_purging(case), []
            for index, step in enumerate(case.steps):
                replies.append(session.run(wrapped, step))
                if sweeps and index % 8 == 0:
                    client.engine.clock.set(session.now * 1000)
                    client.engine.maintain()
            return replies

    return run


def _is_indifferent_to_purging(case: Script) -> bool:
    """Compaction turns an expired cell into a tombstone, which then wins ties that the cell would lose."""
    return not {"clock", "timestamp"} <= {directive for step in case.steps for directive in step.directives}


def reference_side(references: References) -> Side:
    def run(case: Script, keyspace: str) -> list[list[Reply]]:
        session, replies = Session(keyspace, pinned_time()), []
        with references.connect(case.settings) as connection, scratch_keyspace(connection, keyspace, shared=True):
            for reading, steps in groupby(case.steps, lambda step: is_read(step) and "pause" not in step.directives):
                if reading:
                    replies += _pipelined(connection, session, list(steps))
                else:
                    replies += [session.run(connection, step) for step in steps]
        return replies

    return run


def refusing_cleanly(side: Side) -> Side:
    """Makes a reference fit to stand in for Ringlet, whose server errors never match."""

    def run(case: Script, keyspace: str) -> list[list[Reply]]:
        answers = side(case, keyspace)
        for replies in answers:
            if replies[-1].code in (0x0000, 0x1300, 0x1500):
                replies[-1].code = 0x2200
        return answers

    return run


def _pipelined(connection: Connection, session: Session, reads: list[Step]) -> list[list[Reply]]:
    """Runs reads side by side. Each takes its clock from the session as it begins, and they begin in order."""
    conversations = [session.converse(step) for step in reads]
    waiting = {index: next(conversation) for index, conversation in enumerate(conversations)}
    finished = {}
    while waiting:
        connection.send(list(waiting.values()))
        for index, reply in zip(list(waiting), connection.receive(len(waiting)), strict=True):
            try:
                waiting[index] = conversations[index].send(reply)
            except StopIteration as end:
                finished[index] = end.value
                del waiting[index]
    return [finished[index] for index in range(len(reads))]
