"""`max_mutation_size`, as a script. It is built here because its values are too long to keep in a file."""

import pytest

import ringlet
from devtools.scripts import replay
from devtools.scripts.script import Script

REFUSAL = "error Invalid (0x2200): Rejected an oversized mutation ({}) for keyspace: ks. Top keys are: t.1"
CREATE = "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c));\n----\ncreated table ks.t\n"


def update(keys, rows, size=2**20):
    return f"UPDATE t SET v = '{'a' * size}' WHERE k IN {keys} AND c IN ({', '.join(map(str, range(rows)))})"


def script():
    steps = [
        (update("(1)", 16), REFUSAL.format("16777441/16777216")),
        (f"BEGIN BATCH {update('(1)', 16)} APPLY BATCH", REFUSAL.format("16777441/16777216")),
        ("SELECT c FROM t", "c int\n(0 rows)"),
        # Each partition counts by itself.
        (update("(1, 2)", 9), "ok"),
    ]
    return Script.parse("\n".join([CREATE, *(f"{text};\n----\n{answer}\n" for text, answer in steps)]))


def test_ringlet_limits_mutations():
    with replay.ringlet_client(":memory:", {}) as client:
        assert not replay.check(script(), client)


def test_the_library_limits_one_row():
    with ringlet.connect(":memory:") as db:
        db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        db.execute("CREATE TABLE ks.t (k int PRIMARY KEY, v blob)")
        insert = db.prepare("INSERT INTO ks.t (k, v) VALUES (1, ?)")
        with pytest.raises(ringlet.InvalidRequest, match="Rejected an oversized mutation"):
            db.execute(insert, (bytes(2**24),))
        assert not db.execute("SELECT k FROM ks.t").all()
        db.execute(insert, (bytes(2**24 - 100),))


def test_a_lower_limit_holds_for_one_row():
    text = f"{CREATE}\n{update('(1)', 1, 2000)};\n----\n{REFUSAL.format('2059/1024')}\n"
    with replay.ringlet_client(":memory:", {"max_mutation_size": "1KiB"}) as client:
        assert not replay.check(Script.parse(text), client)


@pytest.mark.reference
def test_the_reference_limits_mutations(references):
    with references.connect({}) as reference:
        assert not replay.verify(script(), reference)
