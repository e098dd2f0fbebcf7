"""python -m devtools.benchmark [NAME...]"""

import argparse
import fnmatch
import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from devtools.benchmark import chart, cluster, growth, load, report, shell, testing
from devtools.benchmark.ratios import lines
from devtools.benchmark.results import Results
from devtools.benchmark.runner import FAILURES, Plan, Runner
from devtools.benchmark.servers import BUILDS
from devtools.benchmark.workloads import COMPARED, workloads

SERVERS = ("ringlet", "reference")
LEAST_ROWS = 1000
FIND_EXTENSIONS = """
import importlib.machinery, pathlib, ringlet, sys
sys.exit(not any(pathlib.Path(ringlet.__file__).parent.rglob("*" + importlib.machinery.EXTENSION_SUFFIXES[0])))
"""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m devtools.benchmark",
        description="Runs Ringlet and Apache Cassandra in turn, and prints the medians as Markdown tables.",
    )
    add = parser.add_argument
    add("names", nargs="*", default=["core"], metavar="NAME", help=f"a group: {', '.join(COMPARED)}; compare for "
        "all of those; shell, growth, load, testing, cluster; all; or a workload's name, with * as a wildcard "
        "(default: core)")  # fmt: skip
    add("--rows", type=int, default=1_000_000, help="the size of a table; the other sizes scale with it")
    add("--seconds", type=float, default=1.5, help="the length of a round; minor workloads get half")
    add("--rounds", type=int, default=3)
    add("--only", choices=SERVERS, help="run just this server")
    add("--skip", action="append", default=[], metavar="NAME", help="leave these out, such as '*/large'")
    add("--compiled", metavar="PYTHON", help="an interpreter with a compiled Ringlet, which gets columns of its own")
    add("--json", type=Path, metavar="FILE", help="write every round to this file, after each workload")
    add("--resume", action="store_true", help="keep the figures in the --json file, and measure only what it lacks")
    add("--chart", type=Path, metavar="FILE", help="draw the ratios and their targets as SVG")
    add("--folder", type=Path, help="where the data goes, on the disk to measure (default: the temporary folder)")
    add("--profile", action="store_true", help="profile Ringlet's server in the timed rounds (not on Windows)")
    add("--profile-file", type=Path, default=Path("ringlet.prof"), metavar="FILE", help="default: %(default)s")
    add("--list", action="store_true", help="show the workloads that would run")
    arguments = parser.parse_args()
    if arguments.rows < LEAST_ROWS or arguments.seconds <= 0 or arguments.rounds < 1:
        parser.error(f"--rows must be at least {LEAST_ROWS}, and --seconds and --rounds positive")
    if arguments.resume and not (arguments.json and arguments.json.is_file()):
        parser.error("--resume needs the --json file of an earlier run")
    for path in filter(None, (arguments.json, arguments.chart)):
        if not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")
    if arguments.compiled and arguments.profile:
        parser.error("--profile cannot see into --compiled code")
    if arguments.compiled and not has_compiled_ringlet(arguments.compiled):
        parser.error(f"{arguments.compiled} is not a Python interpreter with a compiled Ringlet")
    return arguments


def has_compiled_ringlet(python: str) -> bool:
    return bool(shutil.which(python)) and not subprocess.run([python, "-c", FIND_EXTENSIONS]).returncode


def matches(entry, pattern: str) -> bool:
    if pattern == "compare":
        return entry.group in COMPARED
    return pattern in ("all", entry.group) or fnmatch.fnmatchcase(entry.name, pattern)


def select(entries: list, names: list[str], skipped: list[str]) -> list:
    for pattern in names + skipped:
        if not any(matches(entry, pattern) for entry in entries):
            sys.exit(f"No workload or group is called {pattern}; see `all --list`.")
    chosen = [entry for entry in entries if any(matches(entry, pattern) for pattern in names)]
    return [entry for entry in chosen if not any(matches(entry, pattern) for pattern in skipped)]


def make_plan(arguments: argparse.Namespace) -> Plan:
    only = "ringlet" if arguments.profile else arguments.only
    pythons = () if only == "reference" else (sys.executable, arguments.compiled)
    builds = {name: python for name, python in zip(BUILDS, pythons, strict=False) if python}
    profile = arguments.profile_file.resolve() if arguments.profile else None
    references = only != "ringlet"
    return Plan(arguments.seconds, arguments.rounds, builds, references, arguments.folder, profile, arguments.json)


def earlier_results(arguments: argparse.Namespace) -> Results:
    setting = {
        "rows": arguments.rows,
        "seconds": arguments.seconds,
        "rounds": arguments.rounds,
        "cores": os.cpu_count(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }
    if not arguments.resume:
        return Results(setting)
    results = Results.load(arguments.json)
    if results.setting != setting:
        sys.exit(f"{arguments.json} is from a run with other settings: {results.setting}")
    results.failures.clear()
    return results


def main() -> None:
    arguments = parse_arguments()
    known = [*workloads(arguments.rows), *shell.workloads(arguments.rows), *testing.workloads()]
    known += [*growth.cases(arguments.rows), *load.cases(arguments.rows), *cluster.workloads(arguments.rows)]
    known += testing.cases(arguments.rows)
    entries = select(known, arguments.names, arguments.skip)
    if arguments.list:
        print(*(f"{entry.group:10} {entry.name:22} {entry.title}" for entry in entries), sep="\n")
        return
    compared = [entry for entry in entries if not isinstance(entry, growth.Growth)]
    cases = [entry for entry in entries if isinstance(entry, growth.Growth)]
    results = earlier_results(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind, or paused
    try:
        lacking = ([entry for entry in kind if not results.has(entry.name)] for kind in (compared, cases))
        Runner(make_plan(arguments), results).run(*lacking)
    except (KeyboardInterrupt, *FAILURES) as error:
        results.failures["the run"] = str(error) or "interrupted"
    print(report.markdown(compared, cases, results))
    if arguments.chart:
        arguments.chart.write_text(chart.svg(lines(compared, results)), "utf-8")
    sys.exit(bool(results.failures))


if __name__ == "__main__":
    main()
