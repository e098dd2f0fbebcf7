"""python -m devtools.scripts record|check|ask"""

import argparse
import re
import sys
from pathlib import Path

from devtools.reference import ReferenceFailure
from devtools.scripts import replay
from devtools.scripts.answers import SERVER_ERROR, SYNTAX_ERROR
from devtools.scripts.references import References
from devtools.scripts.script import Script, ScriptError


def paths(names: list[Path]) -> list[Path]:
    return [path for name in names for path in (sorted(name.rglob("*.cql")) if name.is_dir() else [name])]


def record(args: argparse.Namespace) -> None:
    with References() as references:
        for path in paths(args.files):
            script = Script.load(path)
            with references.connect(script.settings) as reference:
                replay.record(script, reference)
            path.write_text(script.text(), "utf-8", newline="\n")
            replay.record_differences(script)
            path.write_text(script.text(), "utf-8", newline="\n")
            errors = [line for step in script.steps for line in step.answer if line.startswith("error ")]
            syntax = sum(line.startswith(SYNTAX_ERROR) for line in errors)
            server = sum(bool(SERVER_ERROR.match(line)) for line in errors)
            print(f"{path}: {len(script.steps)} statements, {len(errors)} errors ({syntax} syntax, {server} server)")


def check(args: argparse.Namespace) -> None:
    total = failed = 0
    for path in paths(args.files):
        script = Script.load(path)
        with replay.ringlet_client(":memory:", script.settings, wire=args.wire) as ringlet:
            reports = replay.check(script, ringlet)
        for report in reports[: args.max]:
            print(report, end="\n\n")
        if reports:
            print(f"{path}: {len(reports)} of {len(script.steps)} differ\n")
        total, failed = total + len(script.steps), failed + len(reports)
    print(f"{total} statements, {failed} differ" + (" (- expected, + Ringlet)" if failed else ""))
    sys.exit(bool(failed))


def ask(args: argparse.Namespace) -> None:
    text = sys.stdin.read() if args.cql == "-" else args.cql
    text = re.sub(r"('[^'\n]*'|\$\$.*?\$\$)|;[ \t]*(?=\S)", lambda match: match[1] or ";\n", text)
    script = Script.parse("".join(f"@set {pair}\n" for pair in args.set) + text)
    with References() as references:
        if args.ringlet:
            client = references.enter_context(replay.ringlet_client(":memory:", script.settings))
        else:
            client = references.enter_context(references.connect(script.settings))
        for step, answer, replies in replay.play(script, client, shared=not args.ringlet):
            print(f"> {step.text}", *answer, *(reply.trace for reply in replies if reply.trace), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m devtools.scripts", description="See docs/testing.md.")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("record", help="write the reference's answers into scripts")
    command.add_argument("files", nargs="+", type=Path, help="scripts, or folders of them")
    command.set_defaults(run=record)
    command = commands.add_parser("check", help="replay scripts on Ringlet and show what differs")
    command.add_argument("files", nargs="+", type=Path, help="scripts, or folders of them")
    command.add_argument("--max", type=int, default=20, help="differences to show for each script")
    command.add_argument("--wire", action="store_true", help="go through a server, not straight to the engine")
    command.set_defaults(run=check)
    command = commands.add_parser("ask", help="print the reference's answers, in a scratch keyspace")
    command.add_argument("cql", help="statements and directives, or - to read them from standard input")
    command.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    command.add_argument("--ringlet", action="store_true", help="ask Ringlet instead")
    command.set_defaults(run=ask)
    args = parser.parse_args()
    try:
        args.run(args)
    except (ScriptError, ReferenceFailure, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
