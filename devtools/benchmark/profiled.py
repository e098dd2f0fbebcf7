"""`python -m devtools.benchmark.profiled FILE ARGUMENTS...` is `ringlet ARGUMENTS...` with a profiler.

SIGUSR1 starts it, and SIGUSR2 stops it and writes FILE, so that loading and warming up stay out of the profile.
Each signal is answered with a line on standard output.
"""

import asyncio
import cProfile
import gc
import runpy
import signal
import sys
from collections.abc import Callable


def on_signal(number: int, action: Callable[[], None]) -> None:
    """A profiler sees only the thread that enabled it, so `action` runs in that of the server's event loop."""

    def act() -> None:
        action()
        print("done", flush=True)

    def handle(*_: object) -> None:
        loop = next(each for each in gc.get_objects() if isinstance(each, asyncio.AbstractEventLoop))
        loop.call_soon_threadsafe(act)

    signal.signal(number, handle)


if __name__ == "__main__":
    path = sys.argv.pop(1)
    profile = cProfile.Profile()
    on_signal(signal.SIGUSR1, lambda: (profile.clear(), profile.enable()))
    on_signal(signal.SIGUSR2, lambda: profile.dump_stats(path))
    runpy.run_module("ringlet", run_name="__main__")
