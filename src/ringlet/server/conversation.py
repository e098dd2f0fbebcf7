"""One client's requests and replies, with no I/O.

Feed `inbox`, call `work` and `step` while holding the engine's lock, and send what `outbox` holds once the engine has
nothing left to commit. No input and no fault of the engine makes these raise: each becomes an error reply.
"""

import logging
import re
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Final, NamedTuple

from ringlet.engine.engine import Engine
from ringlet.engine.metrics import Peer
from ringlet.engine.statements import Prepared
from ringlet.errors import AuthenticationFailed, CqlError, ProtocolError, ServerError, StorageError
from ringlet.protocol import envelope, requests, responses
from ringlet.protocol.compression import Compression, Lz4, choose_compression
from ringlet.protocol.envelope import RESULT
from ringlet.protocol.inbox import FramingError, Inbox
from ringlet.protocol.notation import string, string_list
from ringlet.protocol.outbox import Outbox
from ringlet.protocol.requests import decode_execute
from ringlet.protocol.responses import encode_result
from ringlet.protocol.segments import SegmentFormat
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer, HangUp, Pause, Result, Running, finish
from ringlet.server.limits import MAX_GROUP, MAX_GROUPED_REQUEST, MAX_OPTION, MAX_OPTIONS, MAX_RUNNING, MAX_UNSENT

if TYPE_CHECKING:
    from ringlet.engine.tracing import Trace

log: Final = logging.getLogger("ringlet.server")

_AUTHENTICATOR: Final = "org.apache.cassandra.auth.PasswordAuthenticator"
#: Fewer writes are faster one by one.
_WORTH_GROUPING: Final = 5
_MAY_BE_GROUPED: Final = frozenset({envelope.QUERY, envelope.EXECUTE})
_starts_as_write: Final = re.compile(r"(?i)\s*(?:insert|update|delete)").match

#: Answers a request, given its stream and body.
Handler = Callable[["Conversation", int, bytes], None]


class LongStatement(NamedTuple):
    running: Running
    stream: int
    request: Request
    skip_metadata: bool
    metadata_id: bytes | None


class Conversation:
    def __init__(self, engine: Engine, client: ClientState, auth: bool = False) -> None:
        self.client = client
        client.is_remote = True
        self.peer = Peer(client)
        self.inbox = Inbox(engine.settings.native_transport_max_frame_size)
        self.outbox = Outbox()
        #: Statements that need more steps.
        self.running: deque[LongStatement] = deque()
        #: Statements that are to run again after so many seconds. The service takes them from here.
        self.paused: list[tuple[float, LongStatement]] = []
        #: Statements that wait for a password hash, which `wake_up` moves on.
        self.waiting: list[LongStatement] = []
        #: Called from another thread when `wake_up` has something to do.
        self.on_ready: Callable[[], None] = lambda: None
        #: The connection is to close once the outbox is sent.
        self.ended = False
        self.events: set[str] = set()
        self._engine = engine
        self._auth = auth
        self._login: Running | None = None
        #: Writes that wait to run together, each after its stream. Any other request runs them first.
        self._group: list[tuple[int, str | Prepared, Request]] = []
        #: By stream, the traced requests that have no answer yet.
        self._traces: dict[int, Trace] = {}
        #: The requests that the present stage of the handshake allows.
        self._handlers = _BEFORE_STARTUP
        #: 0 until STARTUP settles it.
        self._version = 0
        self._compression: Compression | None = None

    def work(self, deadline: float) -> bool:
        """Answers requests that have arrived. Returns True if it stopped at the deadline or a limit, with some left."""
        outbox, running, peer, group = self.outbox, self.running, self.peer, self._group
        try:
            for version, flags, stream, opcode, body in self.inbox.envelopes():
                peer.requests += 1
                try:
                    if group and (opcode not in _MAY_BE_GROUPED or len(group) == MAX_GROUP):
                        self._run_group()
                    if flags or version != self._version or opcode not in self._handlers:
                        body = self._admit(version, flags, stream, opcode, body)
                    self._handlers[opcode](self, stream, body)
                except Exception as error:
                    self._run_group()
                    self.refuse(stream, error)
                    if self.ended:
                        return False
                if perf_counter() > deadline or outbox.size > MAX_UNSENT or (running and len(running) >= MAX_RUNNING):
                    return self.inbox.size > 0
        except FramingError as error:
            self._run_group()
            self._refuse_envelope(error)
            return not error.fatal
        finally:
            if group:
                self._run_group()
        return False

    def step(self) -> None:
        """Advances the long statement whose turn it is."""
        statement = self.running.popleft()
        running, stream, request, skip_metadata, metadata_id = statement
        if running is self._login:
            self._conclude_login(running, stream)
            return
        try:
            answer = running.step()
            self._answer(stream, running if answer is None else answer, request, skip_metadata, metadata_id)
        except Pause as pause:
            self.paused.append((pause.seconds, statement))
        except HangUp:
            self.ended = True
        except Exception as error:
            self.refuse(stream, error, request.warnings)

    def wake_up(self) -> None:
        waiting, self.waiting = self.waiting, []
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

    def announce(self, event: bytes) -> None:
        self.outbox.add(envelope.EVENT_STREAM, envelope.EVENT, event)

    def refuse(self, stream: int, error: Exception, warnings: Sequence[str] = ()) -> None:
        refusal = as_refusal(error)
        self._add(stream, envelope.ERROR, self._error_body(refusal), warnings, refusal)

    def retract(self, error: CqlError) -> None:
        """The commit that the waiting results depend on has failed."""
        self.outbox.retract(self._error_body(error))

    def _refuse_envelope(self, error: FramingError) -> None:
        self.ended = error.fatal
        if not self._version:
            if error.version < 3:
                self.outbox.refuse_old_version(error.version, error.stream, self._error_body(error.reason))
                return
            self.outbox.use_version(error.version)
        self.refuse(error.stream, error.reason)

    def _error_body(self, error: CqlError) -> bytes:
        return responses.encode_error(error, self.client.protocol_version, self.client.address)

    def _admit(self, version: int, flags: int, stream: int, opcode: int, body: bytes) -> bytes:
        """Checks a request that has flags or is out of the ordinary, and returns its plain body."""
        if not self._version:
            self.client.protocol_version = version
            self.outbox.use_version(version)
        elif version != self._version:
            raise ProtocolError(
                f"Invalid message version. Got {envelope.VERSIONS[version]} "
                f"but previous messages on this connection had version {envelope.VERSIONS[self._version]}"
            )
        if version == envelope.BETA_VERSION and not flags & envelope.USE_BETA:
            raise ProtocolError("Beta version of the protocol used (6/v6-beta), but USE_BETA flag is unset")
        if opcode not in self._handlers:
            raise self._unexpected(opcode)
        if flags & envelope.COMPRESSED and self._compression:
            body = self._compression.decompress(body, self._engine.settings.native_transport_max_frame_size)
        if flags & envelope.CUSTOM_PAYLOAD:
            # Cassandra's own query handler has no use for a payload either.
            _, body = requests.split_custom_payload(body, version)
        if flags & envelope.TRACING:
            from ringlet.server.tracing import begin_trace

            if trace := begin_trace(self._engine, self.peer, opcode, body):
                self._traces[stream] = trace
        return body

    def _unexpected(self, opcode: int) -> ProtocolError:
        if problem := envelope.describe_opcode_misuse(opcode, is_response=False):
            return ProtocolError(problem)
        name = envelope.REQUEST_NAMES[opcode]
        if self._handlers is _BEFORE_LOGIN:
            return ProtocolError(f"Unexpected message {name}, expecting SASL_RESPONSE")
        if self._version:
            return ProtocolError(f"Unexpected message {name}, the connection is already initialized")
        self.ended = True
        return ProtocolError(f"Unexpected message {name}, expecting STARTUP or OPTIONS")

    def _options(self, stream: int, body: bytes) -> None:
        self.outbox.add(stream, envelope.SUPPORTED, responses.encode_supported())

    def _startup(self, stream: int, body: bytes) -> None:
        version = self.client.protocol_version
        options = requests.decode_startup(body)
        algorithm = options.get("COMPRESSION")
        compression = None if algorithm is None else choose_compression(algorithm, version)
        self._version = version
        self.peer.options = {name[:MAX_OPTION]: options[name][:MAX_OPTION] for name in list(options)[:MAX_OPTIONS]}
        if version < 5 and compression:
            self._compression = compression
            self.outbox.start_compression(compression)
        self._welcome(stream)
        if version >= 5:
            segment_format = SegmentFormat(compression if isinstance(compression, Lz4) else None)
            self.inbox.start_segments(segment_format)
            self.outbox.start_segments(segment_format)

    def _welcome(self, stream: int) -> None:
        """Answers STARTUP, and decides which requests may follow."""
        if self._auth:
            self._handlers = _BEFORE_LOGIN
            self.outbox.add(stream, envelope.AUTHENTICATE, string(_AUTHENTICATOR))
        else:
            self._become_ready(stream, envelope.READY, b"")

    def _become_ready(self, stream: int, opcode: int, body: bytes) -> None:
        self._handlers = _READY
        self.peer.is_ready = True
        self.outbox.add(stream, opcode, body)

    def _auth_response(self, stream: int, body: bytes) -> None:
        token = requests.decode_auth_response(body)
        if not self._auth:
            self._become_ready(stream, envelope.AUTH_SUCCESS, responses.AUTH_SUCCESS_BODY)
            return
        if self._login is not None:
            raise ProtocolError("Unexpected message AUTH_RESPONSE, a login is already in progress")
        from ringlet.engine.access.login import log_in

        self._login = log_in(self._engine.tables, self.client, token)
        self._answer(stream, self._login, Request(self.client), False, None)

    def _conclude_login(self, login: Running, stream: int) -> None:
        self._login = None
        try:
            finish(login)
        except Exception as error:
            if isinstance(error, AuthenticationFailed):
                # Not the user's name: people type their password there by mistake.
                log.warning("Refused a login from %s", self.peer.address)
            self.refuse(stream, error)
        else:
            self._become_ready(stream, envelope.AUTH_SUCCESS, responses.AUTH_SUCCESS_BODY)

    def _register(self, stream: int, body: bytes) -> None:
        self.events |= requests.decode_register(body)
        self.outbox.add(stream, envelope.READY, b"")

    def _query(self, stream: int, body: bytes) -> None:
        text, request, skip_metadata = requests.decode_query(body, self.client)
        may_join = _starts_as_write(text) and not (request.values or skip_metadata)
        if may_join and len(body) <= MAX_GROUPED_REQUEST and not self._traces:
            self._group.append((stream, text, request))
            return
        if self._group:
            self._run_group()
        self._run_text(stream, text, request, skip_metadata)

    def _run_text(self, stream: int, text: str, request: Request, skip_metadata: bool) -> None:
        try:
            self._answer(stream, self._engine.query(text, request), request, skip_metadata, None)
        except Exception as error:
            self.refuse(stream, error, request.warnings)

    def _prepare(self, stream: int, body: bytes) -> None:
        text, keyspace = requests.decode_prepare(body, self._version)
        prepared = self._engine.prepare(text, self.client, keyspace)
        plan = prepared.plan
        result = responses.encode_prepared(
            prepared.id, prepared.variables, plan.partition_key_indexes, plan.columns, self._version
        )
        self._add(stream, RESULT, result, self.client.pending_warnings)
        self.client.pending_warnings.clear()

    def _execute(self, stream: int, body: bytes) -> None:
        statement_id, metadata_id, request, skip_metadata = decode_execute(body, self.client)
        prepared = self._engine.prepared(statement_id)
        if prepared.plan.joins_groups and len(body) <= MAX_GROUPED_REQUEST and not self._traces:
            self._group.append((stream, prepared, request))
            return
        if self._group:
            self._run_group()
        self._run_prepared(stream, prepared, request, skip_metadata, metadata_id)

    def _run_group(self) -> None:
        group = self._group
        try:
            if len(group) >= _WORTH_GROUPING and self._run_together():
                return
            for stream, statement, request in group:
                if isinstance(statement, str):
                    self._run_text(stream, statement, request, False)
                else:
                    self._run_prepared(stream, statement, request, False, None)
        finally:
            group.clear()

    def _run_together(self) -> bool:
        try:
            answers = self._engine.execute_together([(statement, request) for _, statement, request in self._group])
        except Exception:
            return False  # The write at fault will fail again, alone, and be reported.
        if answers is None:
            return False
        for (stream, _, _), answer in zip(self._group, answers, strict=True):
            try:
                self.outbox.add(stream, RESULT, encode_result(answer, self._version))
            except Exception as error:
                self.refuse(stream, error)
        return True

    def _run_prepared(
        self, stream: int, prepared: Prepared, request: Request, skip_metadata: bool, metadata_id: bytes | None
    ) -> None:
        try:
            result = self._engine.execute(prepared, request)
            if prepared.plan.columns is None:
                # The columns of a conditional write depend on its outcome, so the client cannot know them.
                skip_metadata, metadata_id = False, None
            self._answer(stream, result, request, skip_metadata, metadata_id)
        except Exception as error:
            self.refuse(stream, error, request.warnings)

    def _batch(self, stream: int, body: bytes) -> None:
        kind, entries, request = requests.decode_batch(body, self.client)
        statements = [
            (statement if isinstance(statement, str) else self._engine.prepared(statement), values)
            for statement, values in entries
        ]
        try:
            self._answer(stream, self._engine.batch(kind, statements, request), request, False, None)
        except CqlError as error:
            self.refuse(stream, error, request.warnings)

    def _answer(
        self, stream: int, result: Result, request: Request, skip_metadata: bool, metadata_id: bytes | None
    ) -> None:
        if isinstance(result, Running):
            statement = LongStatement(result, stream, request, skip_metadata, metadata_id)
            if result.waits_for is None:
                self.running.append(statement)
            else:
                self.waiting.append(statement)
                result.waits_for.add_done_callback(lambda _: self.on_ready())
            return
        body = encode_result(result, self._version, skip_metadata, metadata_id)
        if request.warnings or self._traces:
            self._add(stream, RESULT, body, request.warnings, result)
        else:
            self.outbox.add(stream, RESULT, body)

    def _add(
        self, stream: int, opcode: int, body: bytes, warnings: Sequence[str], outcome: Answer | CqlError | None = None
    ) -> None:
        """Adds a reply, with its tracing id and its warnings in front."""
        flags = 0
        if warnings and self._version >= 4:
            flags, body = envelope.WARNING, string_list(warnings) + body
        if trace := self._traces.pop(stream, None):
            trace.finish(outcome)
            flags, body = flags | envelope.TRACING, trace.id.bytes + body
        self.outbox.add(stream, opcode, body, flags)


def as_refusal(error: Exception) -> CqlError:
    """What to tell the client. Anything but a refusal is our fault or the disk's, and is logged."""
    if isinstance(error, CqlError):
        return error
    if isinstance(error, StorageError):
        log.error("%s", error)
        return ServerError(str(error))
    log.error("Unexpected error while serving a request", exc_info=error)
    return ServerError(f"Internal error: {type(error).__name__}: {error}")


_BEFORE_STARTUP: Final[dict[int, Handler]] = {
    envelope.OPTIONS: Conversation._options,
    envelope.STARTUP: Conversation._startup,
}
_BEFORE_LOGIN: Final[dict[int, Handler]] = {envelope.AUTH_RESPONSE: Conversation._auth_response}
_READY: Final[dict[int, Handler]] = {
    envelope.OPTIONS: Conversation._options,
    envelope.AUTH_RESPONSE: Conversation._auth_response,
    envelope.REGISTER: Conversation._register,
    envelope.QUERY: Conversation._query,
    envelope.PREPARE: Conversation._prepare,
    envelope.EXECUTE: Conversation._execute,
    envelope.BATCH: Conversation._batch,
}
