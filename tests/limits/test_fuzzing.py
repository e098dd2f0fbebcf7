"""Mangled statements and paging states get an answer or a refusal, never an internal error.

The statements come from the recorded scripts, and run in the middle of them, so they meet real tables and rows.
"""

import random
import re
from pathlib import Path

import msgspec
import pytest

from devtools.crash.workloads import KEYSPACE
from devtools.scripts.embedded import Embedded
from devtools.scripts.script import Script
from devtools.wire import UNSET, Execute, Options, Prepare, Query

SCRIPTS = sorted((Path(__file__).parents[1] / "scripts").rglob("*.cql"))
TOKEN = re.compile(r"'[^']*'|\"[^\"]*\"|[\w.-]+|\S")
LITERAL = re.compile(r"'.*|-?\d.*")
ODD_TERMS = [
    *("null", "''", "0x", "0xff", "{}", "[]", "()", "(null)", "[null]", "0", "-1", "NaN", "-Infinity", "1e308", "true"),
    *("2147483648", "-9223372036854775808", "9" * 30, "'\U0001f600'", "1mo", "now()", "blob_as_int(0x)", "*"),
]
ODD_VALUES = [None, UNSET, b"", b"\0", b"\xff" * 4, b"\x7f\xff\xff\xff", bytes(4), bytes(8), b"\xff" * 16]


def answered(database, request):
    reply = database.request(request)
    assert reply.code != 0, f"{request}\n{reply.trace}"
    return reply


def mangled(tokens, vocabulary, chance):
    tokens = list(tokens)
    for _ in range(chance.choice([1, 1, 2])):
        at = chance.randrange(len(tokens))
        literals = [index for index, token in enumerate(tokens) if LITERAL.match(token)] or [at]
        names = [index for index, token in enumerate(tokens) if token.islower()] or [at]
        match chance.randrange(6):
            case 0 | 1:
                tokens[chance.choice(literals)] = chance.choice(ODD_TERMS)
            case 2:
                tokens[chance.choice(literals)] = "?"
            case 3:
                tokens[chance.choice(names)] = chance.choice([word for word in vocabulary if word.islower()])
            case 4:
                start = chance.randrange(len(vocabulary))
                tokens[at : at + chance.randrange(3)] = vocabulary[start : start + chance.randint(1, 4)]
            case 5:
                tokens[at:] = chance.choice([tokens[at + 1 :], tokens[max(at - 3, 0) :]]) or ["*"]
    return " ".join(tokens)


def fuzz_script(path, chance, tries):
    script = Script.load(path)
    database = Embedded(settings={name: value for name, value in script.settings.items() if name != "authenticator"})
    # Hashing passwords is slow on purpose.
    statements = [step.text for step in script.steps if "PASSWORD" not in step.text.upper() and len(step.text) < 2000]
    vocabulary = TOKEN.findall(" ".join([*statements, "k"]))
    for text in (KEYSPACE, "USE ks", *statements):
        answered(database, Query(text))
        for _ in range(tries):
            variant = mangled(TOKEN.findall(text), vocabulary, chance)
            options = Options(page_size=chance.choice([None, 1, 2]))
            if "?" not in variant:
                answered(database, Query(variant, (), options))
            elif (prepared := answered(database, Prepare(variant))).kind == "prepared":
                answered(database, Execute(prepared, chance.choices(ODD_VALUES, k=len(prepared.variables)), options))
    database.close()


@pytest.mark.parametrize("count", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_mangled_statements(count):
    chance = random.Random(count)
    for path in chance.sample(SCRIPTS, count):
        fuzz_script(path, chance, tries=3)


PAGED = [
    "SELECT * FROM t",
    "SELECT * FROM t WHERE k = 1",
    "SELECT * FROM t WHERE k = 1 AND c = 1",
    "SELECT * FROM t WHERE k = 1 ORDER BY c DESC",
    "SELECT * FROM t WHERE k IN (0, 1) AND c IN (1, 2, 3) LIMIT 5",
    "SELECT * FROM t PER PARTITION LIMIT 2",
    "SELECT DISTINCT k, s FROM t",
    "SELECT k, count(*) FROM t GROUP BY k",
    "SELECT k, max(c) FROM t WHERE k IN (1, 2) GROUP BY k, c",
    "SELECT * FROM t WHERE v = 1",
    "SELECT * FROM t WHERE k = 1 AND v = 1",
    "SELECT * FROM t WHERE w > 0",
    "SELECT * FROM t WHERE s = 1",
    "SELECT * FROM t WHERE c > 1 ALLOW FILTERING",
    "SELECT * FROM t ORDER BY e ANN OF [1, 2] LIMIT 5",
    "SELECT * FROM flat",
    "SELECT * FROM by_v WHERE v = 1",
    "SELECT * FROM system_schema.columns WHERE keyspace_name = 'ks'",
    "DESCRIBE KEYSPACE ks",
]


@pytest.fixture(scope="module")
def paged():
    database = Embedded(settings={"materialized_views_enabled": "true"})
    for text in [
        KEYSPACE,
        "USE ks",
        "CREATE TABLE t (k int, c int, s int STATIC, v int, w int, e vector<float, 2>, PRIMARY KEY (k, c))",
        "CREATE TABLE flat (k int PRIMARY KEY, v int)",
        "CREATE INDEX ON t (v)",
        "CREATE INDEX ON t (s)",
        "CREATE INDEX ON t (w) USING 'sai'",
        "CREATE INDEX ON t (e) USING 'sai'",
        "CREATE MATERIALIZED VIEW by_v AS SELECT * FROM flat WHERE v IS NOT NULL AND k IS NOT NULL PRIMARY KEY (v, k)",
        "UPDATE t SET s = 1, v = 1, w = 1, e = [1, 1] WHERE k IN (0, 1, 2) AND c IN (0, 1, 2, 3)",
        "UPDATE flat SET v = 1 WHERE k IN (0, 1, 2)",
    ]:
        assert answered(database, Query(text)).kind != "error"
    yield database
    database.close()


def damaged(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.choice([0, 1, 2, len(data)]) :]


def forged(state, chance):
    """Half of them are well-formed, with a damaged position and odd counts."""
    if state[0] != 0x93 or chance.random() < 0.5:
        return damaged(state, chance)
    counts = chance.choices([0, 1, 5, 2**31 - 1], k=2)
    return msgspec.msgpack.encode([damaged(msgspec.msgpack.decode(state)[0], chance), *counts])


@pytest.mark.parametrize("select", PAGED)
def test_forged_paging_states_reach_no_row_outside_the_query(paged, select, tries=60):
    chance = random.Random(select)
    states = [paged.request(Query(text, (), Options(page_size=1))).paging_state for text in PAGED]
    states = [state for state in states if state]
    assert len(states) > 12
    allowed = answered(paged, Query(re.sub(r"(?<!\]) (PER PARTITION )?LIMIT \d", "", select))).rows
    for state in states + [forged(chance.choice(states), chance) for _ in range(tries)]:
        rows = answered(paged, Query(select, (), Options(page_size=2, paging_state=state))).rows
        # A count may start in the middle of its group.
        assert "count" in select or all(row in allowed for row in rows)
