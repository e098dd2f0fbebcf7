"""Turns a step into requests.

`converse` does no I/O: it yields requests and is sent their replies. So one session can be driven plainly, or
many in step over one connection.
"""

import contextlib
import re
import time
import uuid
from collections.abc import Generator, Iterator
from typing import Protocol

from devtools.scripts.script import Step
from devtools.wire import Execute, LiteralError, Options, Prepare, Query, Reply, encode_row
from devtools.wire.messages import Request

KEYSPACE = "ks"
SCRATCH_KEYSPACES = re.compile(r"\bks(?=\d?\b)")
REPLICATION = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
MAX_PAGES = 10_000

Conversation = Generator[Request, Reply, list[Reply]]


class Client(Protocol):
    def request(self, request: Request) -> Reply: ...

    def another(self, login: tuple[str, str]) -> "Client": ...

    def close(self) -> None: ...


def pinned_time() -> int:
    """Ahead of real time, by which servers purge in the background, so that nothing expires before a script says."""
    return int(time.time()) + 86400


def unique_keyspace() -> str:
    return KEYSPACE + uuid.uuid4().hex[:10]


class Session:
    def __init__(self, keyspace: str, now: int) -> None:
        self.keyspace = keyspace
        self.now = now
        self._paused: dict[str, bytes | None] = {}

    def run(self, client: Client, step: Step) -> list[Reply]:
        conversation = self.converse(step)
        try:
            request = next(conversation)
            while True:
                request = conversation.send(client.request(request))
        except StopIteration as end:
            return end.value

    def converse(self, step: Step) -> Conversation:
        text = self._localized(step.text)
        if not step.directives:
            return [(yield Query(text, (), Options(now=self.now)))]
        self.now += sum(map(int, step.directives.get("clock", ())))
        options = self._options(step)
        if "bind" not in step.directives and "prepare" not in step.directives:
            return (yield from self._pages(step, Query(text, (), options)))
        prepared = yield Prepare(text)
        replies = [prepared]
        for literals in step.directives.get("bind", ()) if prepared.kind == "prepared" else ():
            try:
                values = encode_row([variable.type for variable in prepared.variables], self._localized(literals))
            except LiteralError as error:
                replies.append(Reply("unsent", message=str(error)))
            else:
                replies += yield from self._pages(step, Execute(prepared, values, options))
        return replies

    def _localized(self, text: str) -> str:
        return SCRATCH_KEYSPACES.sub(self.keyspace, text) if KEYSPACE in text else text

    def _options(self, step: Step) -> Options:
        page, timestamp = step.directive("page"), step.directive("timestamp")
        return Options(
            *(step.directive("consistency") or "ONE").split(),
            page_size=page and int(page),
            paging_state=self._paused.pop(step.text, None),
            timestamp=timestamp and int(timestamp),
            now=self.now,
        )

    def _pages(self, step: Step, request: Query | Execute) -> Conversation:
        pages = [(yield request)]
        if "pause" in step.directives:
            self._paused[step.text] = pages[0].paging_state
            return pages
        while pages[-1].paging_state is not None and len(pages) < MAX_PAGES:
            options = request.options._replace(paging_state=pages[-1].paging_state)
            pages.append((yield request._replace(options=options)))
        return pages


@contextlib.contextmanager
def scratch_keyspace(client: Client, keyspace: str, *, shared: bool) -> Iterator[None]:
    """Creates and uses a keyspace. On a `shared` server, drops it afterwards, along with `ks2` and its like."""

    def run(text: str) -> Reply:
        reply = client.request(Query(text))
        if reply.kind == "error":
            raise RuntimeError(f"{text} failed: {reply.message}")
        return reply

    run(f"CREATE KEYSPACE {keyspace} WITH replication = {REPLICATION}")
    try:
        run(f"USE {keyspace}")
        yield
    finally:
        for (name,) in run("SELECT keyspace_name FROM system_schema.keyspaces").rows if shared else ():
            if name.decode().startswith(keyspace):
                run(f'DROP KEYSPACE "{name.decode()}"')
