"""Cuts the bytes from one client into envelopes.

It works on demand: a segment is checked and decompressed only when its envelopes are asked for, and a body past the
size limit is refused on its header and then thrown away as it arrives.
"""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import mypyc_attr

from ringlet.errors import CqlError, InvalidRequest, ProtocolError, RingletError
from ringlet.protocol.buffer import Buffer
from ringlet.protocol.envelope import (
    CURRENT_VERSION,
    HEADER,
    HEADER_SIZE,
    RESPONSE,
    VERSIONS,
    Envelope,
    describe_opcode_misuse,
)
from ringlet.protocol.segments import SegmentFormat

#: These have one byte for the stream, so a whole request may be shorter than our header.
_OLD_VERSIONS: Final = (1, 2)
_OLD_HEADER_SIZE: Final = 8


# As a native class it would overwrite its base's weak references, and crash the process.
@mypyc_attr(native_class=False)
class FramingError(RingletError):
    """An envelope that cannot be handed on. Unless `fatal`, the inbox can go on with the next one.

    `version` is the one to answer in, where the connection has not settled on one.
    """

    def __init__(self, reason: CqlError, stream: int = 0, version: int = CURRENT_VERSION, fatal: bool = False) -> None:
        super().__init__(reason.message)
        self.reason = reason
        self.stream = stream
        self.version = version
        self.fatal = fatal


class Inbox:
    __slots__ = ("_envelopes", "_format", "_limit", "_received", "_self_contained", "_to_skip")

    def __init__(self, max_frame_size: int) -> None:
        self._limit = max_frame_size
        # One buffer until segments start, then one for segments and one for their payloads.
        self._received = self._envelopes = Buffer()
        self._format: SegmentFormat | None = None
        self._self_contained = False
        self._to_skip = 0

    @property
    def size(self) -> int:
        """Bytes that have arrived and not been handed on."""
        return len(self._received) + (len(self._envelopes) if self._format else 0)

    def feed(self, data: bytes) -> None:
        self._received.feed(data)

    def start_segments(self, segment_format: SegmentFormat) -> None:
        """Everything after the last envelope handed on is in segments."""
        self._format = segment_format
        self._received = Buffer()
        self._received.feed(self._envelopes.take(len(self._envelopes)))

    def envelopes(self) -> Iterator[Envelope]:
        """Those that are complete. The caller may stop early, and ask again later for the rest."""
        if self._to_skip and not self._skip():
            return
        buffer = self._envelopes
        unpack_header = HEADER.unpack_from
        max_body_size = self._limit - HEADER_SIZE
        while True:
            data = buffer.data
            start = buffer.position + HEADER_SIZE
            available = len(data)
            if start > available:
                if self._wait_for(HEADER_SIZE):
                    continue
                if buffer.has(_OLD_HEADER_SIZE) and buffer.data[0] in _OLD_VERSIONS:
                    raise self._unknown_version(buffer.data[0], buffer.data[2] << 8, 0)
                return
            version, flags, stream, opcode, size = unpack_header(data, buffer.position)
            if version not in VERSIONS:
                raise self._unknown_version(version, stream, opcode)
            if size > max_body_size:
                raise self._too_big(version, stream, size)
            end = start + size
            if end > available:
                if self._wait_for(HEADER_SIZE + size):
                    continue
                return
            buffer.position = end
            yield version, flags, stream, opcode, data[start:end]

    def put_back(self, body_size: int) -> None:
        """The envelope that was just handed on comes again."""
        self._envelopes.position -= HEADER_SIZE + body_size

    def _wait_for(self, count: int) -> bool:
        """Opens segments until `count` bytes of envelopes are there, or none is left."""
        buffer = self._envelopes
        while not buffer.has(count):
            if self._format is None:
                return False
            try:
                unfinished = len(buffer) > 0 or self._to_skip > 0
                if unfinished and self._self_contained:
                    raise ProtocolError("A self-contained frame ends inside an envelope")
                segment = self._format.read(self._received)
                if segment is None:
                    return False
                payload, self._self_contained = segment
                if unfinished and self._self_contained:
                    raise ProtocolError("A self-contained frame came before the end of a large envelope")
            except ProtocolError as error:
                raise FramingError(error, fatal=True) from None
            buffer.feed(payload)
        return True

    def _skip(self) -> bool:
        while self._to_skip and self._wait_for(1):
            self._to_skip -= len(self._envelopes.take(self._to_skip))
        return not self._to_skip

    def _unknown_version(self, version_byte: int, stream: int, opcode: int) -> FramingError:
        # Nothing that has arrived can be understood, but the client may try again with another version.
        self._envelopes.take(len(self._envelopes))
        version = version_byte & ~RESPONSE
        problem = describe_opcode_misuse(opcode, is_response=True) if version in VERSIONS else None
        reason = ProtocolError(
            problem
            or f"Invalid or unsupported protocol version ({version}); "
            f"supported versions are ({', '.join(VERSIONS.values())})"
        )
        fatal = self._format is not None
        if version in _OLD_VERSIONS:
            return FramingError(reason, (stream >> 8) & 0xFF, version, fatal)
        return FramingError(reason, stream if version else 0, CURRENT_VERSION, fatal)

    def _too_big(self, version: int, stream: int, size: int) -> FramingError:
        if size >= 2**31:
            reason = ProtocolError(f"Invalid value for envelope header body length field: {size - 2**32}")
            return FramingError(reason, stream, version, fatal=True)
        self._to_skip = HEADER_SIZE + size
        if self._format:
            message = f"CQL Message of size {size} bytes exceeds allowed maximum of {self._limit} bytes"
        else:
            message = f"Request is too big: length {HEADER_SIZE + size} exceeds maximum allowed length {self._limit}."
        return FramingError(InvalidRequest(message), stream, version)
