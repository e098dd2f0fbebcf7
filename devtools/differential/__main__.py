"""python -m devtools.differential --seed S --statements N"""

import argparse
import gc
import multiprocessing
import re
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from devtools.differential.cases import DEFAULT_FEATURES, FEATURES, generate
from devtools.differential.compare import Comparison, Difference, compare
from devtools.differential.faults import FAULTS
from devtools.differential.shrink import shrink
from devtools.differential.sides import Side, reference_side, refusing_cleanly, ringlet_side
from devtools.scripts import replay
from devtools.scripts.references import References
from devtools.scripts.script import Script

FULL_JIT = ("-XX:TieredStopAtLevel=4", "-XX:ReservedCodeCacheSize=240m")
# A case keeps all its replies until it ends. At the default threshold, going through them takes 5% of the time.
GC_THRESHOLD = 100_000


class Case(NamedTuple):
    number: int
    size: int


def feature_set(text: str) -> frozenset[str]:
    features = frozenset(text.split(","))
    if not features <= FEATURES:
        raise argparse.ArgumentTypeError(f"the features are {', '.join(sorted(FEATURES))}")
    return features


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m devtools.differential", description="See docs/testing.md.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--statements", type=int, default=10_000)
    parser.add_argument("--case-size", type=int, default=500, help="statements on each generated table")
    parser.add_argument("--case", type=int, metavar="NUMBER", help="run only this case of the seed")
    parser.add_argument("--with", dest="added", type=feature_set, default=frozenset(), metavar="views,sasi")
    parser.add_argument("--without", type=feature_set, default=frozenset(), metavar=",".join(sorted(DEFAULT_FEATURES)))
    parser.add_argument("--jobs", type=int, default=1, help="processes to run cases in")
    parser.add_argument("--private", action="store_true", help="start a reference that is tuned for a long run")
    parser.add_argument("--port", type=int, help="use the reference on this port")
    parser.add_argument("--match", default="", metavar="REGEX", help="show only the kinds that match")
    parser.add_argument("--show", type=int, default=20, metavar="N", help="print an example of the N commonest kinds")
    parser.add_argument("--shrink", type=int, default=5, metavar="N", help="write scripts for the N commonest kinds")
    parser.add_argument("--trials", type=int, default=80, help="runs to spend on shrinking each")
    parser.add_argument("--out", type=Path, help="the folder for those scripts; a temporary one by default")
    parser.add_argument("--fault", choices=FAULTS, help="break Ringlet on purpose")
    parser.add_argument("--self-check", action="store_true", help="compare the reference with itself")
    return parser.parse_args()


def chosen_cases(args: argparse.Namespace) -> list[Case]:
    if args.case is not None:
        return [Case(args.case, args.case_size)]
    remaining = range(args.statements, 0, -args.case_size)
    return [Case(number, min(left, args.case_size)) for number, left in enumerate(remaining)]


def script_of(args: argparse.Namespace, case: Case) -> Script:
    return generate(args.seed, case.number, case.size, (DEFAULT_FEATURES | args.added) - args.without)


def sides(args: argparse.Namespace, references: References) -> tuple[Side, Side]:
    reference = reference_side(references)
    return reference, refusing_cleanly(reference) if args.self_check else ringlet_side(FAULTS.get(args.fault))


def run_case(args: argparse.Namespace, ports: dict, case: Case) -> Comparison:
    return compare(script_of(args, case), *sides(args, References(ports)))


def run(
    args: argparse.Namespace, references: References, cases: list[Case]
) -> tuple[Counter, dict[str, list[tuple[Case, Difference]]]]:
    """The outcomes, and the differences of each kind with their cases."""
    outcomes, kinds = Counter(), {}
    with multiprocessing.Pool(args.jobs, gc.set_threshold, [GC_THRESHOLD]) as pool:
        comparisons = pool.imap(partial(run_case, args, references.ports), cases)
        for done, (case, comparison) in enumerate(zip(cases, comparisons, strict=True), 1):
            outcomes += comparison.outcomes
            for difference in comparison.differences:
                kinds.setdefault(difference.kind, []).append((case, difference))
            if done % 100 == 0:
                print(f"{done * args.case_size} statements, {len(kinds)} kinds", file=sys.stderr)
    return outcomes, dict(sorted(kinds.items(), key=lambda item: -len(item[1])))


def print_example(case: Script, difference: Difference) -> None:
    step = case.steps[difference.index]
    print(
        *(each.text for each in case.steps[: difference.index] if each.text.startswith(("CREATE", "ALTER"))), sep="\n"
    )
    print(*step.directive_lines(), step.text, *replay.changes(difference.expected, difference.actual, 8), sep="\n")
    print(difference.trace, end="")


def write_script(args: argparse.Namespace, references: References, case: Script, difference: Difference, path: Path):
    script = Script(str(path), shrink(case, difference, *sides(args, references), args.trials))
    script.steps[0].lead.insert(0, f"# {difference.kind}")
    with references.connect(script.settings) as reference:
        for step, answer, _ in replay.play(script, reference, shared=True):
            step.answer = answer
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script.text(), "utf-8", newline="\n")
    print(f"shrunk to {len(script.steps)} statements: {path}")


def main() -> None:
    args = arguments()
    cases = chosen_cases(args)
    with References() as references:
        settings = script_of(args, Case(0, 1)).settings
        if args.private:
            references.start(settings, FULL_JIT)
        elif args.port:
            references.use(settings, args.port)
        references.connect(settings).close()  # starts one for all the workers, if none is up
        start = time.monotonic()
        outcomes, kinds = run(args, references, cases)
        seconds = time.monotonic() - start
        chosen = [kind for kind in kinds if re.search(args.match, kind)]
        for rank, kind in enumerate(chosen[: max(args.show, args.shrink)]):
            case, difference = min(kinds[kind], key=lambda found: found[1].index)
            script = script_of(args, case)
            print(f"\n== {len(kinds[kind])} x {kind}  [{script.name}]")
            print_example(script, difference)
            if rank < args.shrink:
                args.out = args.out or Path(tempfile.mkdtemp(prefix="differential-"))
                write_script(args, references, script, difference, args.out / f"seed{args.seed}_{rank + 1}.cql")
    print("\n" + "".join(f"{len(kinds[kind]):6} {kind}\n" for kind in chosen[args.show :]), end="")
    statements = sum(case.size for case in cases)
    print(f"{statements} statements in {seconds:.0f} s: " + ", ".join(f"{n} {what}" for what, n in outcomes.items()))
    print(f"{sum(map(len, kinds.values()))} differences of {len(kinds)} kinds (- reference, + Ringlet)")
    sys.exit(bool(kinds))


if __name__ == "__main__":
    main()
