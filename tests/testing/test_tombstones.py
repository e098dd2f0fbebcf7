"""The counts are those in Cassandra's warning; `pytest -m reference` asks it again."""

import re
import time
import uuid

import pytest

from devtools.wire import Connection
from ringlet.testing import ControlledServer

TABLE = "CREATE TABLE d (k int, c int, v int, w int, s set<int>, PRIMARY KEY (k, c))"
PARTITION = "SELECT * FROM d WHERE k = 1"
#: So many tombstones put every read above the threshold, where Cassandra tells the count.
PADDING = f"DELETE FROM d WHERE k = 1 AND c IN {tuple(range(-1001, 0))}"
LIVE = "INSERT INTO d (k, c, v) VALUES (1, {}, 1)".format
GONE = "DELETE FROM d WHERE k = 1 AND c {}".format
DAY = 86_400

#: The writes, the read, its options (`after` is in seconds), and the tombstones beyond the padding.
CASES = {
    "rows": ([GONE("= 1"), GONE("= 2")], PARTITION, {}, 2),
    "cells of a live row": (["INSERT INTO d (k, c, v, w) VALUES (1, 1, null, null)"], PARTITION, {}, 2),
    "cells of a dead row": (["DELETE v, w FROM d WHERE k = 1 AND c = 1"], PARTITION, {}, 2),
    "unselected cells": (["DELETE v, w FROM d WHERE k = 1 AND c = 1"], "SELECT v FROM d WHERE k = 1", {}, 2),
    "a row written again": ([GONE("= 1"), LIVE(1)], PARTITION, {}, 0),
    "an overwritten set": (["INSERT INTO d (k, c, s) VALUES (1, 1, {1})"], PARTITION, {}, 0),
    "a deleted set": (["DELETE s FROM d WHERE k = 1 AND c = 1"], PARTITION, {}, 1),
    "elements": (["UPDATE d SET s = s - {1, 2, 3} WHERE k = 1 AND c = 1"], PARTITION, {}, 3),
    "expired cells": (["INSERT INTO d (k, c, v, w) VALUES (1, 1, 1, 1) USING TTL 60"], PARTITION, {"after": DAY}, 2),
    "an expired marker": (["INSERT INTO d (k, c) VALUES (1, 1) USING TTL 60"], PARTITION, {"after": DAY}, 1),
    "ranges": ([GONE("> 1 AND c < 5"), GONE("> 7")], PARTITION, {}, 4),
    "ranges that touch": ([GONE(">= 1 AND c < 5"), GONE(">= 5")], PARTITION, {}, 3),
    "rows under a range": ([GONE("= 3"), LIVE(4), GONE("> 1")], PARTITION, {}, 2),
    "a slice": ([GONE("= 1"), GONE("= 9"), GONE("> 20")], f"{PARTITION} AND c < 5", {}, 1),
    "a limit": ([GONE("= 1"), LIVE(2), GONE("= 3")], f"{PARTITION} LIMIT 1", {}, 1),
    "a page": ([GONE("= 1"), LIVE(2), GONE("= 3"), LIVE(4)], PARTITION, {"page_size": 1}, 1),
    "a limit for each": ([GONE("= 1"), LIVE(2), GONE("= 3")], f"{PARTITION} PER PARTITION LIMIT 1", {}, 1),
    "in reverse": ([GONE("= 1"), LIVE(-2000), GONE("= -2001")], f"{PARTITION} ORDER BY c DESC LIMIT 1", {}, 1),
    "a filter": ([LIVE(1), GONE("= 2")], f"{PARTITION} AND v = 5 LIMIT 1 ALLOW FILTERING", {}, 1),
    "two partitions": (["DELETE FROM d WHERE k = 2 AND c = 1"], "SELECT * FROM d WHERE k IN (1, 2)", {}, 0),
    "a scan": (["DELETE FROM d WHERE k = 2 AND c = 1", GONE("> 1")], "SELECT * FROM d", {}, 3),
    "a scan of deleted partitions": (["DELETE FROM d WHERE k IN (2, 3)"], "SELECT * FROM d", {}, 0),
}


def run(connection, writes, read, options):
    for text in writes:
        connection.run(text)
    options = dict(options)
    return connection.run(read, now=int(time.time()) + options.pop("after", 0), **options)


@pytest.fixture(scope="module")
def padded(controlled):
    controlled.reset()
    with Connection(controlled.host, controlled.port) as connection:
        for text in ("USE ks", TABLE, PADDING):
            connection.run(text)
    return controlled.snapshot()


@pytest.mark.parametrize("name", CASES)
def test_count(padded, server, wire, name):
    server.restore(padded)
    run(wire, *CASES[name][:3])
    assert (server.queries[-1].tombstones - 1001, server.queries[-1].tombstone_threshold) == (CASES[name][3], "warn")


@pytest.fixture(scope="module")
def reference(references):
    connection, keyspace = references.connect({}), f"tombstones_{uuid.uuid4().hex}"
    replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
    for text in (f"CREATE KEYSPACE {keyspace} WITH replication = {replication}", f"USE {keyspace}", TABLE):
        connection.run(text)
    yield connection
    connection.run(f"DROP KEYSPACE {keyspace}")


@pytest.mark.reference
@pytest.mark.parametrize("name", CASES)
def test_count_on_the_reference(reference, name):
    writes, read, options, count = CASES[name]
    warnings = " ".join(run(reference, ["TRUNCATE d", PADDING, *writes], read, options).warnings)
    assert int(re.search(r"(\d+) tombstone cells", warnings)[1]) - 1001 == count


def test_tombstones_past_their_grace_do_not_count(padded, server, wire):
    server.restore(padded)
    run(wire, [GONE("> 1")], PARTITION, {"after": 11 * DAY})
    assert server.queries[-1].tombstones == 0


def test_the_thresholds_are_settings_and_fail_no_read():
    settings = {"tombstone_warn_threshold": 1, "tombstone_failure_threshold": 2}
    with ControlledServer(settings=settings) as server, Connection(server.host, server.port) as wire:
        wire.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        run(wire, ["USE ks"], TABLE, {})
        for c in range(3):
            run(wire, [GONE(f"= {c}")], PARTITION, {})
        assert [query.tombstone_threshold for query in server.queries if query.kind == "read"] == [None, "warn", "fail"]
        with pytest.raises(AssertionError, match="met 3, and Cassandra would fail"):
            server.queries.assert_few_tombstones()
