"""One blocking connection: envelopes, v5 segments and the handshake."""

import socket
import struct
import zlib
from collections.abc import Sequence
from functools import cache

from devtools.wire.messages import Login, Options, Query, Reply, Request, Startup, decode_reply

ENVELOPE = struct.Struct(">BBhBI")
MAX_PAYLOAD = 2**17 - 1
SELF_CONTAINED = 2**17
CRC32_START = zlib.crc32(bytes.fromhex("FA2D55CA"))


class Refused(Exception):
    """An error reply, where the caller could not go on after one."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(f"{reply.code:#06x}: {reply.message}")
        self.reply = reply


class Connection:
    """`request` returns errors as replies, since they are answers to compare; `run` raises them."""

    def __init__(
        self, host: str, port: int, *, version: int = 5, login: tuple[str, str] | None = None, timeout: float = 180
    ) -> None:
        self.address = host, port
        self.version = version
        self._socket = socket.create_connection((host, port), timeout)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._input = self._socket.makefile("rb")
        self._segmented = False
        self._unread = bytearray()
        try:
            reply = _checked(self.request(Startup()))
            self._segmented = version >= 5
            if reply.kind == "authenticate":
                _checked(self.request(Login(*(login or ("", "")))))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._input.close()
        self._socket.close()

    def another(self, login: tuple[str, str]) -> "Connection":
        """A new connection to the same server."""
        return Connection(*self.address, version=self.version, login=login)

    def run(self, text: str, **options: object) -> Reply:
        return _checked(self.request(Query(text, (), Options(**options))))

    def request(self, request: Request) -> Reply:
        self.send([request])
        return self.receive(1)[0]

    def send(self, requests: Sequence[Request]) -> None:
        """Sends requests that the server may run in any order. Call `receive` before sending more."""
        envelopes = []
        for stream, request in enumerate(requests):
            opcode, body = request.encode(self.version)
            envelopes.append(ENVELOPE.pack(self.version, 0, stream, opcode, len(body)) + body)
        self._socket.sendall(segments(envelopes) if self._segmented else b"".join(envelopes))

    def receive(self, count: int) -> list[Reply]:
        """The replies to the last `send`, in the order of its requests."""
        replies = {}
        while len(replies) < count:
            _, flags, stream, opcode, size = ENVELOPE.unpack(self._read_payload(ENVELOPE.size))
            replies[stream] = decode_reply(self.version, flags, opcode, self._read_payload(size))
        return [replies[stream] for stream in range(count)]

    def _read_payload(self, count: int) -> bytes:
        if not self._segmented:
            return self._read(count)
        while len(self._unread) < count:
            header = self._read(6)
            payload = self._read(int.from_bytes(header[:3], "little") & MAX_PAYLOAD)
            if header[3:] != _crc24(header[:3]) or self._read(4) != _crc32(payload):
                raise ConnectionError("a segment's checksum is wrong")
            self._unread += payload
        data = bytes(self._unread[:count])
        del self._unread[:count]
        return data

    def _read(self, count: int) -> bytes:
        data = self._input.read(count)
        if len(data) < count:
            raise ConnectionError("the server closed the connection")
        return data


def _checked(reply: Reply) -> Reply:
    if reply.kind == "error":
        raise Refused(reply)
    return reply


def segments(envelopes: list[bytes]) -> bytes:
    joined = b"".join(envelopes)
    if len(joined) <= MAX_PAYLOAD:
        return _segment(joined, SELF_CONTAINED)
    if len(envelopes) > 1:
        return b"".join(segments([envelope]) for envelope in envelopes)
    return b"".join(_segment(joined[start : start + MAX_PAYLOAD], 0) for start in range(0, len(joined), MAX_PAYLOAD))


def _segment(payload: bytes, flag: int) -> bytes:
    header = (len(payload) | flag).to_bytes(3, "little")
    return header + _crc24(header) + payload + _crc32(payload)


@cache
def _crc24(data: bytes) -> bytes:
    crc = 0x875060
    for byte in data:
        crc ^= byte << 16
        for _ in range(8):
            crc <<= 1
            if crc & 0x1000000:
                crc ^= 0x1974F0B
    return crc.to_bytes(3, "little")


def _crc32(data: bytes) -> bytes:
    return zlib.crc32(data, CRC32_START).to_bytes(4, "little")
