"""python -m devtools.cluster [--rows N]"""

import argparse
import signal
import sys
from pathlib import Path

from devtools.cluster.proof import LEAST_ROWS, ProofFailure, prove
from devtools.reference import ReferenceFailure


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m devtools.cluster",
        description="Migrates a folder to three nodes of Apache Cassandra while one is killed, adds a fourth, and "
        "migrates back. Every step is checked.",
    )
    parser.add_argument("--rows", type=int, default=1_000_000, help="rows of every type; default: %(default)s")
    parser.add_argument("--heap", default="2G", help="of each of the four nodes; default: %(default)s")
    parser.add_argument("--folder", type=Path, help="where the data goes (default: the temporary folder)")
    arguments = parser.parse_args()
    if arguments.rows < LEAST_ROWS:
        parser.error(f"--rows must be at least {LEAST_ROWS}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no node is left behind
    try:
        prove(arguments.rows, arguments.heap, arguments.folder)
    except (ProofFailure, ReferenceFailure) as failure:
        sys.exit(f"FAILED: {failure}")


if __name__ == "__main__":
    main()
