import pytest

from devtools.differential.cases import DEFAULT_FEATURES, FEATURES, generate
from devtools.differential.compare import compare
from devtools.differential.faults import FAULTS
from devtools.differential.shrink import shrink
from devtools.differential.sides import reference_side, refusing_cleanly, ringlet_side
from devtools.scripts.script import Script

HEALTHY = ringlet_side()


def cases(count, size=200, features=DEFAULT_FEATURES):
    return (generate(1, number, size, features) for number in range(count))


def first_difference(subject):
    for case in cases(20):
        for difference in compare(case, HEALTHY, subject).differences:
            return case, difference
    return pytest.fail("the fault went unnoticed")


def test_a_seed_fixes_the_statements():
    assert generate(7, 0, 100) == generate(7, 0, 100)
    assert generate(7, 0, 100).steps != generate(8, 0, 100).steps


def test_a_case_survives_being_written_as_a_script():
    for case in cases(10, features=FEATURES):
        for step in case.steps:
            step.lead, step.answer = step.directive_lines(), ["ok"]
        read = Script.parse(case.text())
        assert [(step.text, step.directives) for step in read.steps] == [(s.text, s.directives) for s in case.steps]


def test_ringlet_agrees_with_itself_and_never_crashes():
    assert [each for case in cases(5) for each in compare(case, HEALTHY, HEALTHY).differences] == []


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(name):
    _, difference = first_difference(ringlet_side(FAULTS[name]))
    assert not difference.kind.startswith("crash")


def test_a_difference_shrinks_to_a_few_statements():
    faulty = ringlet_side(FAULTS["NothingExpires"])
    case, difference = first_difference(faulty)
    steps = shrink(case, difference, HEALTHY, faulty, trials=80)
    assert sum(not step.text.startswith("CREATE") for step in steps) <= 5 < difference.index
    assert compare(Script("shrunk", steps), HEALTHY, faulty).differences[-1].kind == difference.kind


@pytest.mark.reference
def test_the_reference_agrees_with_itself(references):
    reference = reference_side(references)
    assert [
        each for case in cases(5) for each in compare(case, reference, refusing_cleanly(reference)).differences
    ] == []


@pytest.mark.reference
@pytest.mark.parametrize(
    "features",
    [
        pytest.param(DEFAULT_FEATURES - {"indexes", "sai"}, id="tables"),
        pytest.param(FEATURES, id="indexes-and-views"),
    ],
)
def test_ringlet_agrees_with_the_reference(references, features):
    reference = reference_side(references)
    found = [each for case in cases(20, 500, features) for each in compare(case, reference, HEALTHY).differences]
    assert sorted({each.kind for each in found}) == [], "run `python -m devtools.differential --seed 1` for details"
