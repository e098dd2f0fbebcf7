"""python -m devtools.benchmark [NAME...]"""

import argparse
import fnmatch
import json
import os
import platform
import signal
import sys
from pathlib import Path

from devtools.benchmark import cluster, growth, load, report, shell, testing
from devtools.benchmark.runner import FAILURES, Plan, Runner
from devtools.benchmark.workloads import workloads

SERVERS = ("ringlet", "reference")
LEAST_ROWS = 1000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m devtools.benchmark",
        description="Runs Ringlet and Apache Cassandra in turn, and prints the medians as a Markdown table.",
    )
    add = parser.add_argument
    add("names", nargs="*", default=["core"], metavar="NAME", help="core (default), full, indexes, shell, growth, "
        "load, testing, cluster, all, or a workload's name, with * as a wildcard")  # fmt: skip
    add("--rows", type=int, default=1_000_000, help="the size of a table; the other sizes scale with it")
    add("--seconds", type=float, default=3, help="the length of a round")
    add("--rounds", type=int, default=3)
    add("--only", choices=SERVERS, help="run just this server")
    add("--skip", action="append", default=[], metavar="NAME", help="leave these out, such as '*/large'")
    add("--json", type=Path, metavar="FILE", help="also write the figures, and every round, to this file")
    add("--folder", type=Path, help="where the data goes, on the disk to measure (default: the temporary folder)")
    add("--profile", action="store_true", help="profile Ringlet's server in the timed rounds (not on Windows)")
    add("--profile-file", type=Path, default=Path("ringlet.prof"), metavar="FILE", help="default: %(default)s")
    add("--list", action="store_true", help="show the workloads that would run")
    arguments = parser.parse_args()
    if arguments.rows < LEAST_ROWS or arguments.seconds <= 0 or arguments.rounds < 1:
        parser.error(f"--rows must be at least {LEAST_ROWS}, and --seconds and --rounds positive")
    return arguments


def matches(entry, pattern: str) -> bool:
    return pattern in ("all", entry.group) or fnmatch.fnmatchcase(entry.name, pattern)


def select(entries: list, names: list[str], skipped: list[str]) -> list:
    for pattern in names + skipped:
        if not any(matches(entry, pattern) for entry in entries):
            sys.exit(f"No workload or group is called {pattern}; see `all --list`.")
    chosen = [entry for entry in entries if any(matches(entry, pattern) for pattern in names)]
    return [entry for entry in chosen if not any(matches(entry, pattern) for pattern in skipped)]


def main() -> None:
    arguments = parse_arguments()
    known = [*workloads(arguments.rows), *shell.workloads(arguments.rows), *testing.workloads()]
    known += [*growth.cases(arguments.rows), *load.cases(arguments.rows), *cluster.workloads(arguments.rows)]
    known += testing.cases(arguments.rows)
    entries = select(known, arguments.names, arguments.skip)
    if arguments.list:
        print(*(f"{entry.group:8} {entry.name:22} {entry.title}" for entry in entries), sep="\n")
        return
    compared = [entry for entry in entries if not isinstance(entry, growth.Growth)]
    cases = [entry for entry in entries if isinstance(entry, growth.Growth)]
    only = "ringlet" if arguments.profile else arguments.only
    profile = arguments.profile_file.resolve() if arguments.profile else None
    runner = Runner(Plan(arguments.seconds, arguments.rounds, [only] if only else SERVERS, arguments.folder, profile))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind, or paused
    try:
        runner.run(compared, cases)
    except (KeyboardInterrupt, *FAILURES) as error:
        runner.results.failures["the run"] = str(error) or "interrupted"
    results = runner.results
    setting = {
        "rows": arguments.rows,
        "seconds": arguments.seconds,
        "rounds": arguments.rounds,
        "cores": os.cpu_count(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }
    print(report.markdown(compared, cases, results), end="\n\n")
    print(", ".join(f"{name}: {value}" for name, value in setting.items()))
    if arguments.json:
        lines = [line._asdict() for line in report.lines(compared, results)]
        arguments.json.write_text(json.dumps({**setting, "lines": lines, **vars(results)}, indent=1) + "\n")
    sys.exit(bool(results.failures))


if __name__ == "__main__":
    main()
