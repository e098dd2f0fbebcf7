"""A client that sends exactly the bytes it is given."""

import socket
import struct
from typing import NamedTuple

from devtools.wire.notation import Reader, integer, short, string, value
from ringlet.protocol import envelope as codes
from ringlet.protocol.buffer import Buffer
from ringlet.protocol.segments import SegmentFormat

LOCAL = "SELECT key FROM system.local"
#: For the Python driver's `Cluster`, whose defaults of 2 and 5 seconds a busy machine can exceed.
PATIENT = {"connect_timeout": 60, "control_connection_timeout": 60}


class Message(NamedTuple):
    version: int
    flags: int
    stream: int
    opcode: int
    body: bytes

    @property
    def error(self):
        assert self.opcode == codes.ERROR, self
        reader = Reader(self.body[16:] if self.flags & codes.TRACING else self.body)
        return reader.integer(), reader.string()


def envelope(opcode, body=b"", *, version=4, flags=0, stream=7, size=None):
    return struct.pack(">BBhB", version, flags, stream, opcode) + integer(len(body) if size is None else size) + body


def startup(version=4, flags=0, **options):
    options = {"CQL_VERSION": "3.0.0"} | options
    pairs = [string(name) + string(text) for name, text in options.items() if text is not None]
    return envelope(codes.STARTUP, short(len(pairs)) + b"".join(pairs), version=version, flags=flags)


def parameters(options=0, rest=b"", consistency=1, version=4):
    return short(consistency) + options.to_bytes(4 if version >= 5 else 1) + rest


def query(text=LOCAL, options=0, rest=b"", *, consistency=1, version=4, **header):
    body = value(text.encode() if isinstance(text, str) else text) + parameters(options, rest, consistency, version)
    return envelope(codes.QUERY, body, version=version, **header)


def segments(*envelopes):
    return SegmentFormat().write(envelopes, sum(map(len, envelopes)))


class RawClient:
    """With a version, it has sent STARTUP."""

    def __init__(self, port, version=None, tls=None):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=20)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._segments = None
        self._received = Buffer()
        self._plain = Buffer()
        try:
            if tls:
                self.socket = tls.wrap_socket(self.socket, server_hostname="127.0.0.1")
            if version:
                assert self.ask(startup(version)).opcode == codes.READY
                self._segments = SegmentFormat() if version >= 5 else None
        except BaseException:
            self.socket.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, data):
        self.socket.sendall(data)

    def ask(self, data):
        self.send(data)
        return self.receive()

    def receive(self):
        header = self.read(codes.HEADER_SIZE)
        *fields, size = codes.HEADER.unpack(header)
        return Message(*fields, self.read(size))

    def is_closed(self):
        """Waits for the server to close the connection or to send more."""
        try:
            self.receive()
        except ConnectionError:
            return True
        return False

    def read(self, count):
        while not self._plain.has(count):
            if self._segments and (segment := self._segments.read(self._received)):
                self._plain.feed(segment[0])
            elif data := self.socket.recv(2**18):
                (self._received if self._segments else self._plain).feed(data)
            else:
                raise ConnectionResetError
        return self._plain.take(count)
