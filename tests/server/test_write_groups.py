"""Writes that arrive together are answered, and stored, as if each had come alone."""

import random

import pytest

from devtools.wire.notation import integer, short, short_bytes, value
from ringlet.engine import Engine
from ringlet.protocol import envelope as codes
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.server.conversation import Conversation
from ringlet.settings import Settings
from tests.server.raw import envelope, parameters, query, startup

SCHEMA = [
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "CREATE TABLE ks.t (k int, c int, s int STATIC, v int, l list<int>, PRIMARY KEY (k, c))",
    "CREATE TABLE ks.n (k int, c int, v counter, PRIMARY KEY (k, c))",
    "CREATE INDEX ON ks.t (v)",
    "CREATE MATERIALIZED VIEW ks.by_v AS SELECT k, c, v FROM ks.t "
    "WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c)",
]
GROUPED = [
    "INSERT INTO ks.t (k, c, v) VALUES (?, ?, ?)",
    "INSERT INTO ks.t (k, c, v) VALUES (?, ?, ?) IF NOT EXISTS",
    "INSERT INTO ks.t (k, c, v) VALUES (?, ?, 1) USING TTL ?",
    "UPDATE ks.t SET l = l + [1, 2], v = ? WHERE k = ? AND c = ?",
    "UPDATE ks.t SET v = 2 WHERE k = ? AND c = ? IF v = ?",
    "UPDATE ks.t SET v = 0 WHERE k = ? AND c = ? IF s = ?",
    "DELETE FROM ks.t WHERE k = ? AND c = ? IF v > ?",
    "UPDATE ks.n SET v = v + ? WHERE k = ? AND c = ?",
]
OTHERS = [
    "UPDATE ks.t SET l[0] = ? WHERE k = ? AND c = ?",
    "UPDATE ks.t SET s = ? WHERE k IN (?, ?)",
    "DELETE FROM ks.t WHERE k = ? AND c > ? AND c <= ?",
    "SELECT * FROM ks.t WHERE k = ? AND c IN (?, ?)",
]
READS = [
    "SELECT * FROM ks.t",
    "SELECT * FROM ks.t WHERE v = 1",
    "SELECT * FROM ks.n",
    "SELECT * FROM ks.by_v",
]


class Talk:
    def __init__(self, target=":memory:"):
        self.engine, self.client = Engine(target, Settings(materialized_views_enabled=True)), ClientState()
        for text in SCHEMA:
            self.engine.query(text, Request(self.client))
        self.ids = {text: self.engine.prepare(text, self.client).id for text in GROUPED + OTHERS}
        self.conversation = Conversation(self.engine, ClientState())
        self.send(startup())

    def send(self, data):
        self.conversation.inbox.feed(data)
        self.conversation.work(float("inf"))
        self.engine.commit()
        return self.conversation.outbox.take()

    def contents(self):
        return [finish(self.engine.query(text, Request(self.client))).rows for text in READS]


def random_request(rng, ids, stream):
    text = rng.choice(OTHERS if rng.random() < 0.08 else GROUPED)
    numbers = [rng.choices([0, 1, 2, -1, None], [90, 90, 90, 1, 1])[0] for _ in range(3)]
    if rng.random() < 0.15 and None not in numbers and "TTL" not in text and "[" not in text:
        return query(text.replace("?", "%d") % tuple(numbers), stream=stream)
    if "TTL" in text and numbers[2]:
        numbers[2] *= 100_000
    values = b"".join([integer(-1) if number is None else value(integer(number)) for number in numbers])
    return envelope(codes.EXECUTE, short_bytes(ids[text]) + parameters(0x01, short(3) + values), stream=stream)


@pytest.mark.parametrize("on_disk", [False, True])
def test_writes_together_do_what_they_would_alone(tmp_path, monkeypatch, on_disk):
    together, alone = Talk(str(tmp_path / "data") if on_disk else ":memory:"), Talk()
    run, have_run = together.engine.execute_together, []

    def noted(writes):
        answers = run(writes)
        have_run.append(answers is not None)
        return answers

    monkeypatch.setattr(together.engine, "execute_together", noted)
    rng = random.Random(on_disk)
    for _ in range(25):
        requests = [random_request(rng, alone.ids, stream) for stream in range(30)]
        assert together.send(b"".join(requests)) == b"".join(map(alone.send, requests))
        assert together.contents() == alone.contents()
    together.engine.close()
    assert have_run.count(True) > 10 and have_run.count(False) > 5, "both ways must have been tried"
    counts = [
        (talk.engine.tables.metrics.prepared_executed, talk.engine.tables.metrics.regular_executed)
        for talk in (together, alone)
    ]
    assert counts[0] == counts[1]
