"""Every round of a run, and its JSON file."""

import json
import statistics
from pathlib import Path

from devtools.benchmark.measures import Sample

#: The rounds of a workload, by server.
Rounds = dict[str, list[Sample]]


def median(rounds: Rounds, server: str, key: str) -> float | None:
    values = [sample[key] for sample in rounds.get(server, ()) if key in sample]
    return statistics.median(values) if values else None


class Results:
    def __init__(self, setting: dict[str, object] | None = None) -> None:
        #: The sizes and the machine.
        self.setting = setting or {}
        self.samples: dict[str, Rounds] = {}
        #: The figure and its baseline, by case.
        self.growth: dict[str, tuple[float, float]] = {}
        #: The servers that were timed before they were warm, by workload.
        self.cold: dict[str, list[str]] = {}
        self.failures: dict[str, str] = {}

    def has(self, name: str) -> bool:
        return name in self.samples or name in self.growth

    def save(self, path: Path) -> None:
        draft = path.with_name(path.name + ".part")
        draft.write_text(json.dumps(vars(self), indent=1) + "\n")
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Results":
        results = cls()
        vars(results).update(json.loads(path.read_text()))
        return results
