"""A clock that tests can move, stop and seed. Write timestamps keep to real time."""

import os
import random
from typing import Any, Final

from msgspec import Struct

from ringlet.clock import Clock
from ringlet.errors import InvalidRequest

# Cells keep their times as unsigned 32-bit seconds, where 0 and the greatest have other meanings.
_EARLIEST: Final = 1000
_LATEST: Final = (2**32 - 2) * 1000


class ClockState(Struct, frozen=True):
    offset_millis: int
    frozen_millis: int | None
    last_ticks: int
    seed: int | None
    generator: tuple[Any, ...] | None


class ControlledClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self.seed: int | None = None
        self._generator = random.Random(0)

    @property
    def frozen(self) -> bool:
        return self._frozen_millis is not None

    def set(self, millis: int, frozen: bool = False) -> None:
        if not _EARLIEST <= millis <= _LATEST:
            raise InvalidRequest("The clock must stay between 1970-01-01T00:00:01Z and 2106-02-07T06:28:14Z")
        super().set(millis, frozen)

    def use_seed(self, seed: int | None) -> None:
        """None goes back to the system's randomness."""
        self.seed = seed
        self._generator.seed(seed)
        self.random_bytes = os.urandom if seed is None else self._generator.randbytes

    def save(self) -> ClockState:
        generator = None if self.seed is None else self._generator.getstate()
        return ClockState(self._offset_millis, self._frozen_millis, self._last_ticks, self.seed, generator)

    def restore(self, state: ClockState) -> None:
        """A clock that was running keeps its distance from real time, and so does not go back to the same instant."""
        self._offset_millis, self._frozen_millis = state.offset_millis, state.frozen_millis
        self._last_ticks = state.last_ticks
        self.use_seed(state.seed)
        if state.generator is not None:
            self._generator.setstate(state.generator)
