import pytest

from devtools.scripts import replay
from devtools.scripts.answers import matches
from devtools.scripts.script import Script, ScriptError

SERVER = "error Server (0x0000): java.lang.NullPointerException"
INVALID = "error Invalid (0x2200): No"
RECORDED = """\
# Why.
CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

BEGIN BATCH
  INSERT INTO t (k) VALUES (1);
APPLY BATCH;
@page 5
SELECT k FROM t;
----
k int
1
(1 row)
"""


def problems(text):
    with replay.ringlet_client(":memory:", {}) as ringlet:
        return replay.check(Script.parse(text), ringlet)


def test_a_script_is_written_as_it_was_read():
    script = Script.parse(RECORDED)
    assert [step.answer[0] for step in script.steps] == ["created table ks.t", "ok", "k int"]
    assert script.text() == RECORDED


def test_recording_turns_bare_statements_into_blocks():
    bare = "\n".join(line for line in RECORDED.splitlines() if line.endswith((";", ".", "BATCH", "5")))
    script = Script.parse(bare)
    with replay.ringlet_client(":memory:", {}) as server:
        replay.record(script, server)
    assert script.text() == RECORDED


def test_a_statement_right_below_an_answer_is_not_part_of_it():
    steps = Script.parse(RECORDED + "SELECT * FROM t;\n").steps
    assert (steps[-2].answer[-1], steps[-1].text, steps[-1].answer) == ("(1 row)", "SELECT * FROM t;", None)


@pytest.mark.parametrize(
    "text", ["@nope\nUSE ks;", "@page many\nUSE ks;", "----\nok", "USE ks;\n----\nok\n---- ringlet"]
)
def test_a_malformed_script_is_refused_with_its_line(text):
    with pytest.raises(ScriptError, match=r"script:\d"):
        Script.parse(text)


def test_checking_reports_wrong_and_missing_answers():
    assert problems(RECORDED) == []
    assert problems(RECORDED.replace("\n1\n", "\n2\n"))[0].endswith("-2\n+1\n (1 row)")
    assert "has no answer" in problems("USE ks;")[0]


def test_a_known_difference_must_be_just_as_stated():
    known = "@differs a reason\nUSE ks;\n----\n{}\n---- ringlet\n{}\n"
    assert problems(known.format(INVALID, "using ks")) == []
    assert problems(known.format(INVALID, "ok"))
    assert problems(known.format("using ks", "using ks"))


@pytest.mark.parametrize(
    ("reference", "ringlet", "verdict"),
    [
        ([INVALID], [INVALID], True),
        ([INVALID], [INVALID + "."], False),
        (["ok"], ["warning: a", "ok"], False),
        (["error Syntax (0x2000): a"], ["error Syntax (0x2000): b"], True),
        (["error Syntax (0x2000): No"], [INVALID], False),
        ([SERVER], [INVALID], True),
        ([SERVER], [SERVER], False),
        ([SERVER], ["ok"], False),
        (["prepared ()", SERVER], [INVALID], True),
        (["prepared ()", SERVER], ["prepared ()"], False),
        (["prepared ()", SERVER, "ok"], [INVALID], False),
        (["warning: a", SERVER], [INVALID], True),
        (["k int", "1", "(more)", SERVER], [INVALID], True),
    ],
)
def test_which_answers_match(reference, ringlet, verdict):
    assert matches(reference, ringlet) is verdict
