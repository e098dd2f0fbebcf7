"""The load generator. It shares the machine with the server, so it does next to nothing per request.

Requests are encoded before the clock starts. An *exchange* is a request from its opcode on, and the bytes that
its reply must end with: the row count and all rows of a read, or the result kind of a write.
"""

import contextlib
import itertools
import selectors
import struct
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from devtools.wire import Connection, Prepare, Refused, notation
from devtools.wire.connection import MAX_PAYLOAD, segments
from devtools.wire.messages import RESULT, decode_reply

IN_FLIGHT = 128
CONNECTIONS = 4
PAGE_SIZE = 5000
TIMEOUT = 600
QUERY, EXECUTE, BATCH = 0x07, 0x0A, 0x0D
VALUES, SKIP_METADATA, PAGED, PAGING_STATE, TIMESTAMP = 0x01, 0x02, 0x04, 0x08, 0x20
ONE = notation.short(1)
VOID = notation.integer(1)
REPLY_HEADER = struct.Struct(">xBhBI")

Exchange = tuple[bytes, bytes]
#: Is given the expected end and the body of a result that differs from it.
Judge = Callable[[bytes, bytes], None]


class BenchmarkError(Exception):
    pass


def wrong_answer(expected: bytes, body: bytes) -> None:
    raise BenchmarkError(f"a reply ended in {body[-60:]!r} instead of {expected[-60:]!r}")


class Channel(Connection):
    """A connection that, after its handshake, also moves envelopes as plain bytes."""

    def __init__(self, host: str, port: int, version: int) -> None:
        super().__init__(host, port, version=version, timeout=TIMEOUT)
        self.heads = [struct.pack(">BBh", version, 0, stream) for stream in range(IN_FLIGHT)]
        self.expected = [b""] * IN_FLIGHT
        self.partial = b""  # the start of an envelope
        self._partial_segment = b""

    def fileno(self) -> int:
        return self._socket.fileno()

    def write(self, envelopes: list[bytes]) -> None:
        self._socket.sendall(segments(envelopes) if self.version >= 5 else b"".join(envelopes))

    def read(self) -> bytes:
        """`partial`, and what one read of the socket adds to it."""
        data = self._socket.recv(1 << 17)
        if not data:
            raise BenchmarkError("the server closed the connection")
        return self.partial + (self._payloads(data) if self.version >= 5 else data)

    def _payloads(self, data: bytes) -> bytes:
        data, start, payloads = self._partial_segment + data, 0, []
        while (end := start + 10 + (int.from_bytes(data[start : start + 3], "little") & MAX_PAYLOAD)) <= len(data):
            payloads.append(data[start + 6 : end - 4])
            start = end
        self._partial_segment = data[start:]
        return b"".join(payloads)

    def call(self, request: bytes) -> bytes:
        """The body of the result of one request."""
        self.write([self.heads[0] + request])
        data = b""
        while len(data) < REPLY_HEADER.size or len(data) < REPLY_HEADER.size + REPLY_HEADER.unpack_from(data)[3]:
            self.partial = data
            data = self.read()
        self.partial = b""
        self.refuse_errors(data, 0, len(data))
        return data[REPLY_HEADER.size :]

    def refuse_errors(self, data: bytes, start: int, end: int) -> None:
        flags, _, opcode, _ = REPLY_HEADER.unpack_from(data, start)
        if opcode != RESULT:
            raise Refused(decode_reply(self.version, flags, opcode, data[start + REPLY_HEADER.size : end]))


class Statement:
    """A prepared statement. As drivers do, a request names a page size and a timestamp, and skips the metadata."""

    def __init__(self, client: "Client", text: str) -> None:
        reply = client.channels[0].request(Prepare(text))
        if reply.kind == "error":
            raise Refused(reply)
        self._client = client
        self._ids = notation.short_bytes(reply.id)
        self._count = notation.short(len(reply.variables))
        self._in_batch = b"\x01" + self._ids + self._count
        if client.version >= 5:
            self._ids += notation.short_bytes(reply.metadata_id)
        self._head = self._head_with(0)

    def _head_with(self, flags: int) -> bytes:
        return self._ids + self._client.options(flags | VALUES | SKIP_METADATA | PAGED | TIMESTAMP) + self._count

    def __call__(self, values: bytes = b"", paging_state: bytes = b"") -> bytes:
        """`values` are joined, each after its length; so is `paging_state`."""
        head = self._head_with(PAGING_STATE) if paging_state else self._head
        return self._client.finish(EXECUTE, head + values + _PAGE + paging_state)

    def batch(self, rows: Sequence[bytes], logged: bool = False) -> bytes:
        statements = b"".join([self._in_batch + values for values in rows])
        head = (b"\x00" if logged else b"\x01") + notation.short(len(rows))
        return self._client.finish(BATCH, head + statements + self._client.options(TIMESTAMP))


_PAGE = notation.integer(PAGE_SIZE)
_pack_start = struct.Struct(">BI").pack


class Run(NamedTuple):
    requests: int
    seconds: float


class Client(contextlib.ExitStack):
    """A few connections to one server."""

    def __init__(self, host: str, port: int, version: int = 4) -> None:
        super().__init__()
        self.version = version
        self.channels = [self.enter_context(Channel(host, port, version)) for _ in range(CONNECTIONS)]
        self._selector = self.enter_context(selectors.DefaultSelector())
        for channel in self.channels:
            self._selector.register(channel, selectors.EVENT_READ)
        self._timestamps = itertools.count(time.time_ns() // 1000)

    def prepare(self, text: str) -> Statement:
        return Statement(self, text)

    def query(self, text: str) -> bytes:
        return self.finish(QUERY, notation.value(text.encode()) + self.options(PAGED | TIMESTAMP) + _PAGE)

    def options(self, flags: int) -> bytes:
        return ONE + flags.to_bytes(4 if self.version >= 5 else 1)

    def finish(self, opcode: int, body: bytes) -> bytes:
        return _pack_start(opcode, len(body) + 8) + body + next(self._timestamps).to_bytes(8)

    def time(self, exchange: Exchange) -> float:
        """The seconds that one request takes alone."""
        request, expected = exchange
        started = time.perf_counter()
        body = self.channels[0].call(request)
        seconds = time.perf_counter() - started
        if not body.endswith(expected):
            wrong_answer(expected, body)
        return seconds

    def drive(self, exchanges: Sequence[Exchange], seconds: float = float("inf"), judge: Judge = wrong_answer) -> Run:
        """Keeps `IN_FLIGHT` requests going until time or `exchanges` run out, then waits for the last replies."""
        waiting = iter(exchanges)
        started = time.perf_counter()
        in_flight = answered = 0
        for channel in self.channels:
            envelopes = []
            for stream, (request, expected) in enumerate(itertools.islice(waiting, IN_FLIGHT // CONNECTIONS)):
                channel.expected[stream] = expected
                envelopes.append(channel.heads[stream] + request)
            if envelopes:
                channel.write(envelopes)
            in_flight += len(envelopes)
        while in_flight:
            ready = self._selector.select(TIMEOUT)
            if not ready:
                raise BenchmarkError(f"no reply in {TIMEOUT} s")
            if time.perf_counter() - started > seconds:
                waiting = iter(())
            for key, _ in ready:
                received, sent = _turn(key.fileobj, waiting, judge)
                answered += received
                in_flight += sent - received
        return Run(answered, time.perf_counter() - started)


def _turn(channel: Channel, waiting: Iterator[Exchange], judge: Judge) -> tuple[int, int]:
    """Checks the replies that have come, and sends a request for each. Returns how many there were of both."""
    data = channel.read()
    heads, expected, unpack = channel.heads, channel.expected, REPLY_HEADER.unpack_from
    start, size, received, envelopes = 0, len(data), 0, []
    while start + 9 <= size:
        _, stream, opcode, length = unpack(data, start)
        end = start + 9 + length
        if end > size:
            break
        if opcode != RESULT or not data.endswith(expected[stream], start + 9, end):
            channel.refuse_errors(data, start, end)
            judge(expected[stream], data[start + 9 : end])
        received += 1
        start = end
        if exchange := next(waiting, None):
            request, expected[stream] = exchange
            envelopes.append(heads[stream] + request)
    channel.partial = data[start:]
    if envelopes:
        channel.write(envelopes)
    return received, len(envelopes)
