"""python -m devtools.reference start|stop|status"""

import argparse
import sys

from devtools.reference import DEFAULT_PORT, Reference, ReferenceFailure
from devtools.reference.config import PROFILE_SETTINGS, setting_value


def setting(text: str) -> tuple[str, object]:
    name, value = text.split("=", 1)
    return name, setting_value(value)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m devtools.reference", description="Run Cassandra on loopback.")
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser("start", help="start in the background, and wait until it answers")
    start.add_argument("--name", default="default")
    start.add_argument("--port", type=int, default=DEFAULT_PORT)
    start.add_argument("--set", type=setting, action="append", default=[], metavar="NAME=VALUE")
    start.add_argument("--heap", default="2G")
    start.add_argument("--profile", choices=PROFILE_SETTINGS, default="tests")
    start.add_argument("--data-dir", help="keep the data here; by default, stop deletes it")
    start.add_argument("--nodes", type=int, default=1)
    commands.add_parser("stop").add_argument("--name", default="default")
    commands.add_parser("status", help="list the nodes; fails when none is running")
    return parser.parse_args()


def show(names: list[str]) -> bool:
    running = False
    for name in names:
        for node in Reference.status(name):
            state = f"running, pid {node['pid']}" if node["pid"] else "down"
            print(f"{name}: {node['host']}:{node['port']} {state}, in {node['folder']}")
            running |= bool(node["pid"])
    return running


def main() -> None:
    args = arguments()
    if args.command == "start":
        Reference(
            args.name,
            port=args.port,
            settings=dict(args.set),
            heap=args.heap,
            profile=args.profile,
            data_dir=args.data_dir,
            nodes=args.nodes,
            detached=True,
        ).start()
        show([args.name])
    elif args.command == "stop":
        Reference.stop_named(args.name)
    elif not show(Reference.names()):
        sys.exit("no reference is running")


if __name__ == "__main__":
    try:
        main()
    except ReferenceFailure as failure:
        sys.exit(str(failure))
