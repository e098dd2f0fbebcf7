"""LZ4 and Snappy blocks. The size that a block claims is checked before any memory is set aside for it."""

from typing import Final

from ringlet.errors import ProtocolError
from ringlet.types.base import pack_int


class Compression:
    """Compresses the bodies of envelopes, as versions 3 and 4 do."""

    def __init__(self) -> None:
        import cramjam

        self._cramjam = cramjam

    def compress(self, body: bytes) -> bytes:
        raise NotImplementedError

    def decompress(self, data: bytes, limit: int) -> bytes:
        raise NotImplementedError


class Lz4(Compression):
    """A body is its big-endian size and then a block. Segments hold bare blocks."""

    def compress(self, body: bytes) -> bytes:
        return pack_int(len(body)) + self.compress_block(body)

    def decompress(self, data: bytes, limit: int) -> bytes:
        return self.decompress_block(data[4:], _within(int.from_bytes(data[:4]), limit))

    def compress_block(self, data: bytes) -> bytes:
        return bytes(self._cramjam.lz4.compress_block(data, store_size=False))

    def decompress_block(self, block: bytes, size: int) -> bytes:
        # One byte of a block yields at most 255, so a tiny block cannot make us clear megabytes.
        if size > 255 * len(block):
            raise ProtocolError(f"Cannot decompress LZ4 data: {len(block)} bytes cannot hold {size}")
        data = bytearray(size)
        try:
            # `decompress_block` would pad a short block with zeros.
            written = self._cramjam.lz4.decompress_block_into(block, data, output_len=size)
        except self._cramjam.DecompressionError as error:
            raise ProtocolError(f"Cannot decompress LZ4 data: {error}") from None
        if written != size:
            raise ProtocolError(f"Cannot decompress LZ4 data: it holds {written} bytes, not {size}")
        return bytes(data)


class Snappy(Compression):
    def compress(self, body: bytes) -> bytes:
        return bytes(self._cramjam.snappy.compress_raw(body))

    def decompress(self, data: bytes, limit: int) -> bytes:
        try:
            _within(self._cramjam.snappy.decompress_raw_len(data), limit)
            return bytes(self._cramjam.snappy.decompress_raw(data))
        except self._cramjam.DecompressionError as error:
            raise ProtocolError(f"Cannot decompress Snappy data: {error}") from None


ALGORITHMS: Final[dict[str, type[Compression]]] = {"snappy": Snappy, "lz4": Lz4}


def choose_compression(name: str, version: int) -> Compression:
    name = name.lower()
    if name not in ALGORITHMS:
        raise ProtocolError(f"Unknown compression algorithm: {name}")
    if name == "snappy" and version >= 5:
        raise ProtocolError(f"Snappy compression is not supported in protocol V{version}")
    return ALGORITHMS[name]()


def _within(size: int, limit: int) -> int:
    if size > limit:
        raise ProtocolError(f"Request is too big: decompressed length {size} exceeds maximum allowed length {limit}.")
    return size
