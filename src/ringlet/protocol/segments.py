"""The checksummed segments that carry envelopes in version 5. All numbers are little-endian.

    segment := header crc24(header) payload crc32(payload)
    header  := length:17 self_contained:1                     padded to 3 bytes
             | length:17 original_length:17 self_contained:1  padded to 5, with LZ4

An original length of 0 means that the payload is not compressed. A self-contained segment holds whole envelopes, and
a bigger envelope spans segments that are not.
"""

import functools
import zlib
from collections.abc import Sequence
from typing import Final

from ringlet.errors import ProtocolError
from ringlet.protocol.buffer import Buffer
from ringlet.protocol.compression import Lz4

MAX_PAYLOAD: Final = 2**17 - 1
#: Cassandra feeds its CRC32 these bytes first, which the specification leaves out.
_CRC32_START: Final = zlib.crc32(b"\xfa\x2d\x55\xca")


@functools.cache
def _crc24_of_byte(byte: int) -> int:
    crc = byte << 16
    for _ in range(8):
        crc = (crc << 1) ^ (0x1974F0B if crc & 0x800000 else 0)
    return crc


def crc24(data: bytes) -> int:
    crc = 0x875060
    for byte in data:
        crc = ((crc & 0xFFFF) << 8) ^ _crc24_of_byte((crc >> 16) ^ byte)
    return crc


class SegmentFormat:
    __slots__ = ("_flag", "_header_size", "_lz4")

    def __init__(self, lz4: Lz4 | None = None) -> None:
        self._lz4 = lz4
        self._header_size = 5 if lz4 else 3
        self._flag = 1 << (34 if lz4 else 17)

    def read(self, buffer: Buffer) -> tuple[bytes, bool] | None:
        """The next payload and whether it is self-contained, or None until all of the segment has arrived."""
        header_size = self._header_size
        if not buffer.has(header_size + 3):
            return None
        checked_header = buffer.data[buffer.position : buffer.position + header_size + 3]
        _verify("header", checked_header[header_size:], crc24(checked_header[:header_size]))
        header = int.from_bytes(checked_header[:header_size], "little")
        size = header_size + 3 + (header & MAX_PAYLOAD) + 4
        if not buffer.has(size):
            return None
        end = buffer.position + size
        payload = buffer.data[buffer.position + header_size + 3 : end - 4]
        _verify("body", buffer.data[end - 4 : end], zlib.crc32(payload, _CRC32_START))
        buffer.position = end
        if self._lz4 and (original_size := (header >> 17) & MAX_PAYLOAD):
            payload = self._lz4.decompress_block(payload, original_size)
        return payload, header & self._flag != 0

    def write(self, envelopes: Sequence[bytes], total_size: int) -> bytes:
        if total_size <= MAX_PAYLOAD:
            return self._segment(b"".join(envelopes), self._flag)
        if len(envelopes) == 1:
            starts = range(0, total_size, MAX_PAYLOAD)
            return b"".join([self._segment(envelopes[0][start : start + MAX_PAYLOAD], 0) for start in starts])
        segments = []
        first = size = 0
        for index, envelope in enumerate(envelopes):
            if size and size + len(envelope) > MAX_PAYLOAD:
                segments.append(self.write(envelopes[first:index], size))
                first, size = index, 0
            size += len(envelope)
        segments.append(self.write(envelopes[first:], size))
        return b"".join(segments)

    def _segment(self, payload: bytes, fields: int) -> bytes:
        if self._lz4 and len(block := self._lz4.compress_block(payload)) < len(payload):
            fields |= len(payload) << 17
            payload = block
        header = (fields | len(payload)).to_bytes(self._header_size, "little")
        checksum = zlib.crc32(payload, _CRC32_START)
        return b"".join((header, crc24(header).to_bytes(3, "little"), payload, checksum.to_bytes(4, "little")))


def _verify(part: str, stored: bytes, computed: int) -> None:
    read = int.from_bytes(stored, "little")
    if read != computed:
        raise ProtocolError(
            f"invalid, unrecoverable CRC mismatch detected in frame {part}. Read {read}, Computed {computed}"
        )
