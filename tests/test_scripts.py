"""Replays the answers recorded from Cassandra. docs/testing.md describes the scripts."""

from pathlib import Path

import pytest

from devtools.scripts import replay
from devtools.scripts.script import Script

FOLDER = Path(__file__).with_name("scripts")


@pytest.fixture(params=sorted(FOLDER.rglob("*.cql")), ids=lambda path: path.relative_to(FOLDER).as_posix())
def script(request):
    return Script.load(request.param)


def fail_on(reports):
    if reports:
        pytest.fail("\n\n".join([f"{len(reports)} answers differ (- recorded, + now)", *reports[:10]]), pytrace=False)


@pytest.mark.parametrize("store", ["memory", "disk"])
@pytest.mark.parametrize("way", ["embedded", "wire"])
def test_ringlet_gives_the_recorded_answers(script, way, store, tmp_path):
    if store == "disk":
        pytest.importorskip("rocksdict")
    target = str(tmp_path / "data") if store == "disk" else ":memory:"
    with replay.ringlet_client(target, script.settings, wire=way == "wire") as ringlet:
        fail_on(replay.check(script, ringlet))


@pytest.mark.reference
def test_the_reference_gives_the_recorded_answers(script, references):
    with references.connect(script.settings) as reference:
        fail_on(replay.verify(script, reference))
