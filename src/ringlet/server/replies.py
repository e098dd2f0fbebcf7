"""From the outcomes of one client's requests to its outbox, and the statements that have no outcome yet."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from ringlet.errors import CqlError, ServerError, StorageError
from ringlet.protocol import envelope
from ringlet.protocol.envelope import RESULT
from ringlet.protocol.notation import string_list
from ringlet.protocol.outbox import Outbox
from ringlet.protocol.responses import encode_error, encode_result
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer, Result, Running

if TYPE_CHECKING:
    from ringlet.engine.tracing import Trace

log: Final = logging.getLogger("ringlet.server")


class LongStatement(NamedTuple):
    running: Running
    stream: int
    request: Request
    skip_metadata: bool
    metadata_id: bytes | None


class Replies:
    def __init__(self, client: ClientState) -> None:
        self._client = client
        self.outbox = Outbox()
        #: Statements that need more steps.
        self.running: deque[LongStatement] = deque()
        #: Statements that wait for a password hash, which `wake_up` moves on.
        self.waiting: list[LongStatement] = []
        #: Called from another thread when `wake_up` has something to do.
        self.on_ready: Callable[[], None] = lambda: None
        #: By stream, the traced requests that have no answer yet.
        self.traces: dict[int, Trace] = {}

    def answer(
        self,
        stream: int,
        result: Result,
        request: Request,
        skip_metadata: bool = False,
        metadata_id: bytes | None = None,
    ) -> None:
        if isinstance(result, Running):
            statement = LongStatement(result, stream, request, skip_metadata, metadata_id)
            if result.waits_for is None:
                self.running.append(statement)
            else:
                self.waiting.append(statement)
                result.waits_for.add_done_callback(lambda _: self.on_ready())
            return
        body = encode_result(result, self._client.protocol_version, skip_metadata, metadata_id)
        if request.warnings or self.traces:
            self.add(stream, RESULT, body, request.warnings, result)
        else:
            self.outbox.add(stream, RESULT, body)

    def answer_all(self, streams: list[int], answers: list[Answer], writes: Sequence[tuple[object, Request]]) -> None:
        """For a group of writes, most of which have the very same answer."""
        encoded, body = None, b""
        for stream, answer, (_, request) in zip(streams, answers, writes, strict=True):
            try:
                if answer is not encoded:
                    body, encoded = encode_result(answer, self._client.protocol_version), answer
                if request.warnings:
                    self.add(stream, RESULT, body, request.warnings)
                else:
                    self.outbox.add(stream, RESULT, body)
            except Exception as error:
                self.refuse(stream, error)

    def refuse(self, stream: int, error: Exception, warnings: Sequence[str] = ()) -> None:
        refusal = as_refusal(error)
        self.add(stream, envelope.ERROR, self.error_body(refusal), warnings, refusal)

    def add(
        self, stream: int, opcode: int, body: bytes, warnings: Sequence[str], outcome: Answer | CqlError | None = None
    ) -> None:
        """Adds a reply, with its tracing id and its warnings in front."""
        flags = 0
        if warnings and self._client.protocol_version >= 4:
            flags, body = envelope.WARNING, string_list(warnings) + body
        if trace := self.traces.pop(stream, None):
            trace.finish(outcome)
            flags, body = flags | envelope.TRACING, trace.id.bytes + body
        self.outbox.add(stream, opcode, body, flags)

    def announce(self, event: bytes) -> None:
        self.outbox.add(envelope.EVENT_STREAM, envelope.EVENT, event)

    def retract(self, error: CqlError) -> None:
        """The commit that the waiting results depend on has failed."""
        self.outbox.retract(self.error_body(error))

    def error_body(self, error: CqlError) -> bytes:
        return encode_error(error, self._client.protocol_version, self._client.address)

    def wake_up(self) -> None:
        waiting = self.waiting.copy()
        self.waiting.clear()
        for statement in waiting:
            future = statement.running.waits_for
            (self.running if future is None or future.done() else self.waiting).append(statement)

    def cancel(self) -> None:
        self.running.extend(self.waiting)
        self.waiting.clear()
        while self.running:
            try:
                self.running.popleft().running.cancel()
            except Exception:
                log.exception("Unexpected error while cancelling a statement")


def as_refusal(error: Exception) -> CqlError:
    """What to tell the client. Anything but a refusal is our fault or the disk's, and is logged."""
    if isinstance(error, CqlError):
        return error
    if isinstance(error, StorageError):
        log.error("%s", error)
        return ServerError(str(error))
    log.error("Unexpected error while serving a request", exc_info=error)
    return ServerError(f"Internal error: {type(error).__name__}: {error}")
