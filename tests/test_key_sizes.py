"""The limit on key sizes, as a script. It is built here because its keys are too long to keep in a file."""

import pytest

from devtools.scripts import replay
from devtools.scripts.script import Script

TOO_LONG = "error Invalid (0x2200): Key length of 65536 is longer than maximum of 65535"
NO_ROWS = "k text\n(0 rows)"

STEPS = [
    ("CREATE TABLE t (k text, c text, d text, s set<text>, PRIMARY KEY (k, c, d))", 0, "created table ks.t"),
    ("CREATE TABLE p (x text, y text, PRIMARY KEY ((x, y)))", 0, "created table ks.p"),
    ("INSERT INTO t (k, c, d) VALUES (%s, '', '')", 65535, "ok"),
    ("INSERT INTO t (k, c, d) VALUES (%s, '', '')", 65536, TOO_LONG),
    ("SELECT k FROM t WHERE k = %s", 65536, TOO_LONG),
    ("DELETE FROM t WHERE k = %s", 65536, TOO_LONG),
    # Each component of a partition key takes three more bytes.
    ("INSERT INTO p (x, y) VALUES (%s, '')", 65529, "ok"),
    ("INSERT INTO p (x, y) VALUES (%s, '')", 65530, TOO_LONG),
    # Clustering values count together, and only when a row is written.
    ("INSERT INTO t (k, c, d) VALUES ('a', %s, '')", 65535, "ok"),
    ("INSERT INTO t (k, c, d) VALUES ('a', %s, 'x')", 65535, TOO_LONG),
    ("DELETE FROM t WHERE k = 'a' AND c = %s AND d = ''", 65536, TOO_LONG),
    ("SELECT k FROM t WHERE k = 'a' AND c = %s AND d = ''", 65536, NO_ROWS),
    ("SELECT k FROM t WHERE k = 'a' AND c > %s", 65536, NO_ROWS),
]


def script():
    blocks = [text.replace("%s", repr("a" * size)) + f";\n----\n{answer}\n" for text, size, answer in STEPS]
    return Script.parse("\n".join(blocks))


def test_ringlet_limits_key_sizes():
    with replay.ringlet_client(":memory:", {}) as ringlet:
        assert not replay.check(script(), ringlet)


@pytest.mark.reference
def test_the_reference_limits_key_sizes(references):
    with references.connect({}) as reference:
        assert not replay.verify(script(), reference)
