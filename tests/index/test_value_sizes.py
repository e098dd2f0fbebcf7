"""What each kind of index does with large values, as a script. Its statements are too long to keep in a file."""

import pytest

from devtools.scripts import replay
from devtools.scripts.script import Script

SASI_WARNING = "warning: SASI indexes are experimental and are not recommended for production use.\n"
FOUND = "count bigint\n1\n(1 row)"
MISSED = "count bigint\n0\n(1 row)"
UPDATED = "updated table ks.t"
TOO_LARGE = (
    "error Invalid (0x2200): Cannot index value of size 65535 for index {} on ks.t({}) (maximum allowed size=65535)"
)


def written_and_sought(size, assignment, restriction, answer):
    return [
        (f"UPDATE t SET {assignment} WHERE k = {size}", size, "ok"),
        (f"SELECT count(*) FROM t WHERE k = {size} AND {restriction}", size, answer),
    ]


STEPS = [
    (
        "@set sasi_indexes_enabled=true\n"
        "CREATE TABLE t (k int PRIMARY KEY, l text, e map<int, text>, s text, f frozen<list<text>>, "
        "m map<int, text>, p text)",
        0,
        "created table ks.t",
    ),
    ("CREATE INDEX by_l ON t (l)", 0, UPDATED),
    ("CREATE INDEX by_e ON t (ENTRIES(e))", 0, UPDATED),
    ("CREATE INDEX ON t (s) USING 'sai'", 0, UPDATED),
    ("CREATE INDEX ON t (FULL(f)) USING 'sai'", 0, UPDATED),
    ("CREATE INDEX ON t (ENTRIES(m)) USING 'sai'", 0, UPDATED),
    ("CREATE CUSTOM INDEX ON t (p) USING 'org.apache.cassandra.index.sasi.SASIIndex'", 0, SASI_WARNING + UPDATED),
    # A secondary index refuses the write.
    *written_and_sought(65534, "l = %s", "l = %s", FOUND),
    ("INSERT INTO t (k, l) VALUES (0, %s)", 65535, TOO_LARGE.format("by_l", "l")),
    ("UPDATE t SET e[1] = %s WHERE k = 0", 65525, TOO_LARGE.format("by_e", "e")),
    (
        "SELECT k FROM t WHERE l = %s",
        65536,
        "error Invalid (0x2200): Index expression values may not be larger than 64K",
    ),
    # The others take it, and leave the value out.
    *written_and_sought(8192, "s = %s", "s = %s", FOUND),
    *written_and_sought(8193, "s = %s", "s = %s", MISSED),
    *written_and_sought(8184, "f = [%s]", "f = [%s]", FOUND),
    *written_and_sought(8185, "f = [%s]", "f = [%s]", MISSED),
    *written_and_sought(8182, "m[1] = %s", "m[1] = %s", FOUND),
    *written_and_sought(8183, "m[1] = %s", "m[1] = %s", MISSED),
    *written_and_sought(1023, "p = %s", "p LIKE 'a%'", FOUND),
    *written_and_sought(1024, "p = %s", "p LIKE 'a%'", MISSED),
]


def script():
    blocks = [text.replace("%s", repr("a" * size)) + f";\n----\n{answer}\n" for text, size, answer in STEPS]
    return Script.parse("\n".join(blocks))


def test_ringlet_limits_indexed_values():
    with replay.ringlet_client(":memory:", script().settings) as ringlet:
        assert not replay.check(script(), ringlet)


@pytest.mark.reference
def test_the_reference_limits_indexed_values(references):
    with references.connect(script().settings) as reference:
        assert not replay.verify(script(), reference)
