"""The rough size decides whether Cassandra's exact counts are made, so it must never be below them."""

import pytest

from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request
from ringlet.query.write.batch_size import check_batch_size
from ringlet.query.write.mutation_size import check_mutation_sizes
from ringlet.query.write.volume import rough_size
from ringlet.settings import Settings

SCHEMA = [
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "CREATE TABLE ks.t (k text, c text, s int STATIC, v text, l list<text>, m map<text, text>, PRIMARY KEY (k, c))",
    "CREATE TABLE ks.n (k text PRIMARY KEY, a counter, b counter)",
    "CREATE TABLE ks.old (k text, c text, PRIMARY KEY (k, c)) WITH COMPACT STORAGE",
]
WRITES = [
    "INSERT INTO ks.t (k, c) VALUES (KEY, 'c') USING TTL 5",
    "INSERT INTO ks.t (k, c, s, v) VALUES (KEY, 'LONG', 1, 'LONG')",
    "UPDATE ks.t SET l = ['', '', '', 'LONG'], m = {'LONG': '', '': 'LONG'} WHERE k = KEY AND c = ''",
    "DELETE v, l, m['a'] FROM ks.t WHERE k = KEY AND c = ''",
    "DELETE FROM ks.t WHERE k = KEY AND c > 'a' AND c < 'LONG'",
    "DELETE FROM ks.t WHERE k = KEY",
    "UPDATE ks.n SET a = a + 1, b = b - 1 WHERE k = KEY",
    "INSERT INTO ks.old (k, c) VALUES (KEY, 'c')",
]


@pytest.mark.parametrize("write", WRITES)
def test_a_write_passes_limits_of_its_rough_size(write):
    engine, request = Engine(), Request(ClientState(), now=1)
    for text in SCHEMA:
        engine.query(text, Request(request.client))
    texts = [write.replace("KEY", key).replace("LONG", "x" * 500) for key in ("'a'", "'b'")]
    first, second = (engine.prepare(text, request.client).plan.changes(request) for text in texts)
    check_mutation_sizes(first, rough_size(first))
    check_batch_size(first + second, request, Settings(batch_size_warn_threshold=rough_size(first + second)))
    assert not request.warnings
    check_batch_size(first + second, request, Settings(batch_size_warn_threshold=0))
    assert request.warnings, "the exact count must have been made"
