"""One client's handshake, and the way of its requests to their handlers, with no I/O.

Feed `inbox`, call `work` and `step` while holding the engine's lock, and send what `outbox` holds once the engine has
nothing left to commit. No input and no fault of the engine makes these raise: each becomes an error reply.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Final

from ringlet.engine.engine import Engine
from ringlet.engine.metrics import Peer
from ringlet.errors import AuthenticationFailed, ProtocolError
from ringlet.protocol import envelope, requests, responses
from ringlet.protocol.compression import Compression, Lz4, choose_compression
from ringlet.protocol.inbox import FramingError, Inbox
from ringlet.protocol.notation import string
from ringlet.protocol.segments import SegmentFormat
from ringlet.query.request import ClientState, Request
from ringlet.query.results import HangUp, Pause, Running, finish
from ringlet.server.limits import MAX_OPTION, MAX_OPTIONS, MAX_RUNNING, MAX_UNSENT
from ringlet.server.replies import LongStatement, Replies, log
from ringlet.server.statements import NoRoomError, Statements

_AUTHENTICATOR: Final = "org.apache.cassandra.auth.PasswordAuthenticator"
_MAY_BE_GROUPED: Final = frozenset({envelope.QUERY, envelope.EXECUTE, envelope.BATCH})

#: Answers a request, given its stream and body.
Handler = Callable[[int, bytes], None]


class Conversation:
    def __init__(self, engine: Engine, client: ClientState, auth: bool = False) -> None:
        self.client = client
        client.is_remote = True
        self.peer = Peer(client)
        self.inbox = Inbox(engine.settings.native_transport_max_frame_size)
        self.replies = Replies(client)
        self.outbox = self.replies.outbox
        self.running = self.replies.running
        #: Statements that are to run again after so many seconds. The service takes them from here.
        self.paused: list[tuple[float, LongStatement]] = []
        #: The connection is to close once the outbox is sent.
        self.ended = False
        self.events: set[str] = set()
        self._engine = engine
        self._statements = Statements(engine, client, self.replies)
        self._auth = auth
        self._login: Running | None = None
        #: The requests that the present stage of the handshake allows.
        self._handlers: dict[int, Handler] = {envelope.OPTIONS: self._options, envelope.STARTUP: self._startup}
        #: 0 until STARTUP settles it.
        self._version = 0
        self._compression: Compression | None = None

    def work(self, deadline: float) -> bool:
        """Answers requests that have arrived. Returns True if it stopped at the deadline or a limit, with some left."""
        try:
            has_more = self._serve(deadline)
        except FramingError as error:
            self._statements.run_writes()
            self._refuse_envelope(error)
            return not error.fatal
        if self._statements.writes and not self._statements.run_writes():
            return not self.ended
        return has_more

    def _serve(self, deadline: float) -> bool:
        outbox, running, peer, statements = self.outbox, self.running, self.peer, self._statements
        for version, flags, stream, opcode, body in self.inbox.envelopes():
            peer.requests += 1
            size = len(body)
            try:
                if statements.writes and (opcode not in _MAY_BE_GROUPED or flags & envelope.TRACING):
                    statements.finish_writes()
                if flags or version != self._version or opcode not in self._handlers:
                    body = self._admit(version, flags, stream, opcode, body)
                self._handlers[opcode](stream, body)
            except NoRoomError:
                peer.requests -= 1
                self.inbox.put_back(size)
                return True
            except Exception as error:
                statements.run_writes()
                self.replies.refuse(stream, error)
                if self.ended:
                    return False
            if perf_counter() > deadline or outbox.size > MAX_UNSENT or (running and len(running) >= MAX_RUNNING):
                return self.inbox.size > 0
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
            self.replies.answer(stream, running if answer is None else answer, request, skip_metadata, metadata_id)
        except Pause as pause:
            self.paused.append((pause.seconds, statement))
        except HangUp:
            self.ended = True
        except Exception as error:
            self.replies.refuse(stream, error, request.warnings)

    def _refuse_envelope(self, error: FramingError) -> None:
        self.ended = error.fatal
        if not self._version:
            if error.version < 3:
                self.outbox.refuse_old_version(error.version, error.stream, self.replies.error_body(error.reason))
                return
            self.outbox.use_version(error.version)
        self.replies.refuse(error.stream, error.reason)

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
                self.replies.traces[stream] = trace
        return body

    def _unexpected(self, opcode: int) -> ProtocolError:
        if problem := envelope.describe_opcode_misuse(opcode, is_response=False):
            return ProtocolError(problem)
        name = envelope.REQUEST_NAMES[opcode]
        if self._version and not self.peer.is_ready:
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
            self._handlers = {envelope.AUTH_RESPONSE: self._auth_response}
            self.outbox.add(stream, envelope.AUTHENTICATE, string(_AUTHENTICATOR))
        else:
            self._become_ready(stream, envelope.READY, b"")

    def _become_ready(self, stream: int, opcode: int, body: bytes) -> None:
        self._handlers = {
            envelope.OPTIONS: self._options,
            envelope.AUTH_RESPONSE: self._auth_response,
            envelope.REGISTER: self._register,
            envelope.QUERY: self._statements.query,
            envelope.PREPARE: self._statements.prepare,
            envelope.EXECUTE: self._statements.execute,
            envelope.BATCH: self._statements.batch,
        }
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
        self.replies.answer(stream, self._login, Request(self.client))

    def _conclude_login(self, login: Running, stream: int) -> None:
        self._login = None
        try:
            finish(login)
        except Exception as error:
            if isinstance(error, AuthenticationFailed):
                # Not the user's name: people type their password there by mistake.
                log.warning("Refused a login from %s", self.peer.address)
            self.replies.refuse(stream, error)
        else:
            self._become_ready(stream, envelope.AUTH_SUCCESS, responses.AUTH_SUCCESS_BODY)

    def _register(self, stream: int, body: bytes) -> None:
        self.events |= requests.decode_register(body)
        self.outbox.add(stream, envelope.READY, b"")
