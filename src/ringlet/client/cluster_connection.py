"""The Apache driver's connection, on whichever event loop it has chosen, with two changes."""

import functools
import io
from typing import Any

from cassandra import cluster, segment


class _RememberingCodec(segment.SegmentCodec):  # type: ignore[misc]
    """Headers repeat, and the driver works out their checksums bit by bit: an eighth of the cost of an insert."""

    def encode_header(self, buffer: io.BytesIO, *lengths_and_flag: int) -> None:
        buffer.write(_encoded(self, *lengths_and_flag))

    def decode_header(self, buffer: io.BytesIO) -> Any:
        return _decoded(self, buffer.read(self.header_length_with_crc))


@functools.lru_cache(maxsize=1024)
def _encoded(codec: _RememberingCodec, *lengths_and_flag: int) -> bytes:
    header = io.BytesIO()
    segment.SegmentCodec.encode_header(codec, header, *lengths_and_flag)
    return header.getvalue()


@functools.lru_cache(maxsize=1024)
def _decoded(codec: _RememberingCodec, header: bytes) -> Any:
    return segment.SegmentCodec.decode_header(codec, io.BytesIO(header))


class Connection(cluster.Cluster.connection_class):  # type: ignore[misc]
    _segment_codec: Any
    # Requests wait their turn while the socket is full. The driver would fail them, as if the node were down.
    _socket_writable = property(lambda _: True, lambda *_: None)

    def _enable_checksumming(self) -> None:
        super()._enable_checksumming()
        self._segment_codec = _RememberingCodec(self._segment_codec.compressor, self._segment_codec.decompressor)
