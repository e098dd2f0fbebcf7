"""python -m devtools.crash [--rounds N]"""

import argparse
import logging
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from devtools.crash.rounds import Trial
from devtools.crash.victims import PowerCut, Process
from devtools.crash.workloads import Violation

ROUNDS_PER_FOLDER = 50


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m devtools.crash",
        description="Kills a server under concurrent writes, and checks that nothing acknowledged is lost.",
    )
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="of the writes and delays; the scheduling still varies")
    parser.add_argument("--power-cut", action="store_true", help="use a store that drops unsynced writes instead")
    parser.add_argument("--folder", type=Path, help="where the data goes (default: the temporary folder)")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind
    logging.disable(logging.ERROR)  # a server without power logs each refusal
    chance, counts, started = random.Random(arguments.seed), Counter(), time.monotonic()
    while counts["rounds"] < arguments.rounds:
        scratch = Path(tempfile.mkdtemp(prefix="crash-", dir=arguments.folder))
        trial = Trial(PowerCut() if arguments.power_cut else Process(scratch / "data"), chance)
        try:
            with trial:
                for _ in range(min(ROUNDS_PER_FOLDER, arguments.rounds - counts["rounds"])):
                    trial.round()
        except Violation as violation:
            sys.exit(f"FAILED in round {(counts + trial.counts)['rounds'] + 1}: {violation}\nThe data is in {scratch}")
        shutil.rmtree(scratch)
        counts += trial.counts
        print(f"[{time.monotonic() - started:4.0f} s] {counts['rounds']} rounds", flush=True)
    rounds, starts = counts.pop("rounds", 0), counts.pop("interrupted starts", 0)
    also = "" if arguments.power_cut else f", and {starts} more kills during start-up"
    print(f"PASSED {rounds} rounds{also}. Acknowledged: {counts.total():,} statements")
    print(", ".join(f"{name} {count:,}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
