"""The protocol's notations: [short], [int], [string], [bytes], [vint] and so on."""


class Reader:
    """Reads notations off the front of a buffer. Reading past its end is a ValueError."""

    __slots__ = ("data", "position")

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    @property
    def done(self) -> bool:
        return self.position == len(self.data)

    def take(self, count: int) -> bytes:
        start = self.position
        self.position = end = start + count
        if end > len(self.data):
            raise ValueError("the data ends too soon")
        return self.data[start:end]

    def short(self) -> int:
        return int.from_bytes(self.take(2))

    def integer(self) -> int:
        return int.from_bytes(self.take(4), signed=True)

    def short_bytes(self) -> bytes:
        return self.take(self.short())

    def string(self) -> str:
        return self.short_bytes().decode("utf-8", "backslashreplace")

    def value(self) -> bytes | None:
        size = int.from_bytes(self.take(4), signed=True)
        if size < -1:
            raise ValueError("a negative length")
        return None if size == -1 else self.take(size)

    def unsigned_vint(self) -> int:
        first = self.take(1)[0]
        extra = 8 - (first ^ 0xFF).bit_length()
        return (first & (0xFF >> extra)) << (8 * extra) | int.from_bytes(self.take(extra))

    def vint(self) -> int:
        zigzag = self.unsigned_vint()
        return (zigzag >> 1) ^ -(zigzag & 1)


def short(number: int) -> bytes:
    return number.to_bytes(2)


def integer(number: int) -> bytes:
    return number.to_bytes(4, signed=True)


def short_bytes(data: bytes) -> bytes:
    return short(len(data)) + data


def string(text: str) -> bytes:
    return short_bytes(text.encode())


def value(data: bytes | None) -> bytes:
    return integer(-1) if data is None else integer(len(data)) + data


def unsigned_vint(number: int) -> bytes:
    extra = min(8, max(0, number.bit_length() - 1) // 7)
    marker = (0xFF00 >> extra) & 0xFF
    return (marker << (8 * extra) | number).to_bytes(extra + 1)


def vint(number: int) -> bytes:
    return unsigned_vint((number << 1) ^ (number >> 63))
