"""`python -m devtools.benchmark.profiled FILE ARGUMENTS...` is `ringlet ARGUMENTS...` with a profiler.

SIGUSR1 starts it, and SIGUSR2 stops it and writes FILE, so that loading and warming up stay out of the profile.
"""

import cProfile
import runpy
import signal
import sys

if __name__ == "__main__":
    path = sys.argv.pop(1)
    profile = cProfile.Profile()
    signal.signal(signal.SIGUSR1, lambda *_: (profile.clear(), profile.enable()))
    signal.signal(signal.SIGUSR2, lambda *_: profile.dump_stats(path))
    runpy.run_module("ringlet", run_name="__main__")
