"""Time and randomness, passed in so that tests can own them.

There are two clocks. Write timestamps use real time, because drivers stamp their own writes with it.
Expiry, purging and the time functions use `millis`, which tests can move.
"""

import os
import time
from collections.abc import Callable


class Clock:
    def __init__(self, real_nanos: Callable[[], int] = time.time_ns) -> None:
        self.real_nanos = real_nanos
        self.random_bytes: Callable[[int], bytes] = os.urandom
        self.last_timestamp = 0
        self._last_ticks = 0
        self._offset_millis = 0
        self._frozen_millis: int | None = None

    def timestamp(self) -> int:
        """A write timestamp in microseconds, greater than every one before, even if the system clock steps back."""
        micros = self.real_nanos() // 1000
        self.last_timestamp = micros if micros > self.last_timestamp else self.last_timestamp + 1
        return self.last_timestamp

    def millis(self) -> int:
        if self._frozen_millis is not None:
            return self._frozen_millis
        return self.real_nanos() // 1_000_000 + self._offset_millis

    def seconds(self) -> int:
        return self.millis() // 1000

    def unique_ticks(self) -> int:
        """`millis` in the 100 ns units of a timeuuid, never the same twice."""
        self._last_ticks = max(self.millis() * 10_000, self._last_ticks + 1)
        return self._last_ticks

    def set(self, millis: int, frozen: bool = False) -> None:
        if millis < self.millis():
            self._last_ticks = 0
        self._frozen_millis = millis if frozen else None
        self._offset_millis = millis - self.real_nanos() // 1_000_000
