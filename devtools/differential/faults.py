"""Faults put into Ringlet on purpose, to show that the tester notices them. Each wraps a client."""

import re

from devtools.differential.listed import INDEX
from devtools.scripts.session import Client
from devtools.wire import UNSET, Prepare, Query, Reply
from devtools.wire.messages import Request


class Fault:
    def __init__(self, client: Client) -> None:
        self.client = client

    def request(self, request: Request) -> Reply:
        if isinstance(request, Query | Prepare):
            request = request._replace(text=self.text(request.text))
        if not isinstance(request, Prepare):
            request = self.call(request)
        reply = self.client.request(request)
        self.spoil(reply)
        return reply

    def text(self, text: str) -> str:
        return text

    def call(self, request: Request) -> Request:
        return request

    def spoil(self, reply: Reply) -> None:
        pass


class NothingExpires(Fault):
    def call(self, request: Request) -> Request:
        self.first_now = getattr(self, "first_now", request.options.now)
        return request._replace(options=request.options._replace(now=self.first_now))


class LateWritesWin(Fault):
    newest = 0

    def call(self, request: Request) -> Request:
        if request.options.timestamp is None:
            return request
        self.newest = max(self.newest, request.options.timestamp)
        return request._replace(options=request.options._replace(timestamp=self.newest))


class UnsetIsNull(Fault):
    def call(self, request: Request) -> Request:
        return request._replace(values=[None if value is UNSET else value for value in request.values])


class RangeDeletesMissTheirEnds(Fault):
    def text(self, text: str) -> str:
        return re.sub(r"([<>])=", r"\1", text) if text.startswith("DELETE") else text


class FilteringIsAlwaysAllowed(Fault):
    def text(self, text: str) -> str:
        needs_it = text.startswith("SELECT") and "ALLOW FILTERING" not in text
        return text.removesuffix(";") + " ALLOW FILTERING" if needs_it else text


class PagesLoseTheirLastRow(Fault):
    def spoil(self, reply: Reply) -> None:
        if reply.paging_state is not None:
            reply.rows = reply.rows[:-1]


class WarningsAreLost(Fault):
    def spoil(self, reply: Reply) -> None:
        reply.warnings = ()


class KeyIndexesAreLost(Fault):
    def spoil(self, reply: Reply) -> None:
        reply.key_indexes = ()


class IndexesLoseARow(Fault):
    indexed: tuple[str, ...] = ()
    uses_index = False

    def text(self, text: str) -> str:
        if index := INDEX.match(text):
            self.indexed += (index[1],)
        where = text.partition(" WHERE")[2]
        self.uses_index = any(f" {name} = " in where or f" {name} CONTAINS " in where for name in self.indexed)
        return text

    def spoil(self, reply: Reply) -> None:
        if self.uses_index:
            reply.rows = reply.rows[:-1]


FAULTS = {fault.__name__: fault for fault in Fault.__subclasses__()}
