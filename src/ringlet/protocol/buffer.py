"""Bytes that arrive in pieces and are read in units of known size."""


class Buffer:
    """The reader slices `data` from `position` on, and moves `position`.

    Pieces are joined only once a whole unit is there, so a unit that arrives byte by byte costs linear time.
    """

    __slots__ = ("_later", "data", "position")

    def __init__(self) -> None:
        self.data = b""
        self.position = 0
        self._later = bytearray()

    def __len__(self) -> int:
        return len(self.data) - self.position + len(self._later)

    def feed(self, piece: bytes) -> None:
        if self.position < len(self.data) or self._later:
            self._later += piece
        else:
            self.data = piece
            self.position = 0

    def has(self, count: int) -> bool:
        """Whether `count` unread bytes have arrived. If so they are in `data`. Lets go of what has been read."""
        missing = self.position + count - len(self.data)
        if missing <= 0:
            return True
        self.data = self.data[self.position :]
        self.position = 0
        if missing > len(self._later):
            return False
        self.data += self._later
        self._later.clear()
        return True

    def take(self, count: int) -> bytes:
        """Up to `count` bytes."""
        count = min(count, len(self))
        self.has(count)
        self.position += count
        return self.data[self.position - count : self.position]
