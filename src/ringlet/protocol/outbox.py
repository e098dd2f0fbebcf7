"""Gathers the replies to one client, and turns them into the bytes of one write.

Envelopes stay plain until they are taken, so that a failed commit can still replace them.
"""

from typing import Final

from ringlet.protocol.compression import Compression
from ringlet.protocol.envelope import (
    BETA_VERSION,
    COMPRESSED,
    CURRENT_VERSION,
    ERROR,
    EVENT,
    HEADER,
    HEADER_SIZE,
    RESPONSE,
    RESULT,
    USE_BETA,
)
from ringlet.protocol.segments import SegmentFormat
from ringlet.types.base import frame

_pack_header: Final = HEADER.pack


class Outbox:
    __slots__ = ("_compression", "_envelopes", "_flags", "_format", "_sealed", "_version_byte", "size")

    def __init__(self) -> None:
        #: Bytes of the envelopes waiting, before compression.
        self.size = 0
        self._envelopes: list[bytes] = []
        self._sealed = b""
        self._compression: Compression | None = None
        self._format: SegmentFormat | None = None
        self.use_version(CURRENT_VERSION)

    def use_version(self, version: int) -> None:
        self._version_byte = version | RESPONSE
        self._flags = USE_BETA if version == BETA_VERSION else 0

    def start_compression(self, compression: Compression) -> None:
        """Applies to envelopes added from now on."""
        self._sealed = self.take()
        self._compression = compression

    def start_segments(self, segment_format: SegmentFormat) -> None:
        """Applies to envelopes added from now on."""
        self._sealed = self.take()
        self._format = segment_format

    def add(self, stream: int, opcode: int, body: bytes, flags: int = 0) -> None:
        size = len(body)
        self._envelopes.append(_pack_header(self._version_byte, flags | self._flags, stream, opcode, size) + body)
        self.size += HEADER_SIZE + size

    def refuse_old_version(self, version: int, stream: int, error_body: bytes) -> None:
        """Versions 1 and 2 have one byte for the stream, and their clients can read no other header."""
        self._sealed = self.take() + bytes((version | RESPONSE, 0, stream, ERROR)) + frame(error_body)

    def retract(self, error_body: bytes) -> None:
        """Replaces each waiting answer with an error, and drops the events. A refusal too may tell of a write."""
        envelopes, self._envelopes, self.size = self._envelopes, [], 0
        for envelope in envelopes:
            _, flags, stream, opcode, _ = HEADER.unpack_from(envelope)
            if opcode in (RESULT, ERROR):
                self.add(stream, ERROR, error_body)
            elif opcode != EVENT:
                self.add(stream, opcode, envelope[HEADER_SIZE:], flags)

    def take(self) -> bytes:
        if self._format and self._envelopes:
            data = self._format.write(self._envelopes, self.size)
        elif self._compression:
            data = b"".join([_compressed(envelope, self._compression) for envelope in self._envelopes])
        else:
            data = b"".join(self._envelopes)
        data = self._sealed + data
        self._envelopes, self._sealed, self.size = [], b"", 0
        return data


def _compressed(envelope: bytes, compression: Compression) -> bytes:
    version, flags, stream, opcode, _ = HEADER.unpack_from(envelope)
    body = compression.compress(envelope[HEADER_SIZE:])
    return _pack_header(version, flags | COMPRESSED, stream, opcode, len(body)) + body
