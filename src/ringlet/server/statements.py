"""One client's QUERY, PREPARE, EXECUTE and BATCH requests.

Small writes wait, so that those which follow each other can run as a group. Any other request runs them first, so
statements take effect in the order in which they came.
"""

import re
from typing import Final

from ringlet.engine.engine import Engine
from ringlet.engine.statements import Batch, Prepared, Statement
from ringlet.protocol.envelope import RESULT
from ringlet.protocol.requests import decode_batch, decode_execute, decode_prepare, decode_query
from ringlet.protocol.responses import encode_prepared
from ringlet.query.request import ClientState, Request
from ringlet.server.limits import MAX_GROUP, MAX_GROUPED_REQUEST, MAX_UNSENT
from ringlet.server.replies import Replies

#: Fewer writes are faster one by one.
_WORTH_GROUPING: Final = 5
_starts_as_write: Final = re.compile(r"(?i)\s*(?:insert|update|delete)").match


class NoRoomError(Exception):
    """A request must come again later: writes before it wait until the client has read its replies."""


class Statements:
    def __init__(self, engine: Engine, client: ClientState, replies: Replies) -> None:
        self._engine = engine
        self._client = client
        self._replies = replies
        #: The writes that wait.
        self.writes: list[tuple[Statement, Request]] = []
        self._streams: list[int] = []
        self._rows = 0

    def query(self, stream: int, body: bytes) -> None:
        text, request, skip_metadata = decode_query(body, self._client)
        joins = _starts_as_write(text) and not (request.values or skip_metadata)
        if joins and self._join(stream, text, request, len(body), 1):
            return
        if self.writes:
            self.finish_writes()
        self._run(stream, text, request, skip_metadata, None)

    def prepare(self, stream: int, body: bytes) -> None:
        client = self._client
        text, keyspace = decode_prepare(body, client.protocol_version)
        prepared = self._engine.prepare(text, client, keyspace)
        plan = prepared.plan
        result = encode_prepared(
            prepared.id, prepared.variables, plan.partition_key_indexes, plan.columns, client.protocol_version
        )
        self._replies.add(stream, RESULT, result, client.pending_warnings)
        client.pending_warnings.clear()

    def execute(self, stream: int, body: bytes) -> None:
        statement_id, metadata_id, request, skip_metadata = decode_execute(body, self._client)
        prepared = self._engine.prepared(statement_id)
        if prepared.plan.joins_groups and self._join(stream, prepared, request, len(body), 1):
            return
        if self.writes:
            self.finish_writes()
        self._run(stream, prepared, request, skip_metadata, metadata_id)

    def batch(self, stream: int, body: bytes) -> None:
        kind, entries, request = decode_batch(body, self._client)
        found: dict[str | bytes, str | Prepared] = {}
        joins = True
        statements = []
        for name, values in entries:
            statement = found.get(name)
            if statement is None:
                statement = found[name] = name if isinstance(name, str) else self._engine.prepared(name)
                joins = joins and isinstance(statement, Prepared) and statement.plan.joins_groups
            statements.append((statement, values))
        batch = Batch(kind, statements)
        if joins and self._join(stream, batch, request, len(body), len(entries) or 1):
            return
        if self.writes:
            self.finish_writes()
        self._run(stream, batch, request, False, None)

    def run_writes(self) -> bool:
        """Returns False if some still wait, because the outbox is full."""
        if len(self.writes) >= _WORTH_GROUPING and self._run_together():
            return True
        while self.writes and self._replies.outbox.size <= MAX_UNSENT:
            statement, request = self.writes.pop(0)
            self._run(self._streams.pop(0), statement, request, False, None)
        if not self.writes:
            self._rows = 0
        return not self.writes

    def finish_writes(self) -> None:
        if not self.run_writes():
            raise NoRoomError

    def _join(self, stream: int, statement: Statement, request: Request, size: int, rows: int) -> bool:
        if size > MAX_GROUPED_REQUEST or self._replies.traces:
            return False
        if self._rows + rows > MAX_GROUP:
            self.finish_writes()
        self.writes.append((statement, request))
        self._streams.append(stream)
        self._rows += rows
        return True

    def _run_together(self) -> bool:
        try:
            answers = self._engine.execute_together(self.writes)
        except Exception:
            answers = None  # The write at fault will fail again, alone, and be reported.
        if answers is None:
            for _, request in self.writes:
                request.warnings = ()
            return False
        self._replies.answer_all(self._streams, answers, self.writes)
        self.writes.clear()
        self._streams.clear()
        self._rows = 0
        return True

    def _run(
        self, stream: int, statement: Statement, request: Request, skip_metadata: bool, metadata_id: bytes | None
    ) -> None:
        try:
            if isinstance(statement, Prepared):
                result = self._engine.execute(statement, request)
                if statement.plan.columns is None:
                    # The columns of a conditional write depend on its outcome, so the client cannot know them.
                    skip_metadata, metadata_id = False, None
            elif isinstance(statement, str):
                result = self._engine.query(statement, request)
            else:
                result = self._engine.batch(statement.kind, statement.statements, request)
            self._replies.answer(stream, result, request, skip_metadata, metadata_id)
        except Exception as error:
            self._replies.refuse(stream, error, request.warnings)
