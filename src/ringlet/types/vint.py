"""The protocol's variable-length integers: as many bytes follow the first as it has leading one bits."""


def pack_unsigned(number: int) -> bytes:
    extra = min(max(number.bit_length() - 1, 0) // 7, 8)
    marker = (0xFF00 >> extra) & 0xFF
    return (marker << (8 * extra) | number).to_bytes(extra + 1)


def read_unsigned(data: bytes, offset: int) -> tuple[int, int]:
    """The number and the offset after it. Raises IndexError if the data ends too soon."""
    extra = 8 - (data[offset] ^ 0xFF).bit_length()
    end = offset + 1 + extra
    if end > len(data):
        raise IndexError(end)
    return (data[offset] & (0xFF >> extra)) << (8 * extra) | int.from_bytes(data[offset + 1 : end]), end


def pack_signed(number: int) -> bytes:
    return pack_unsigned(number << 1 ^ number >> 63)


def read_signed(data: bytes, offset: int) -> tuple[int, int]:
    zigzag, end = read_unsigned(data, offset)
    return zigzag >> 1 ^ -(zigzag & 1), end
