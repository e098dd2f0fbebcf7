"""Writes that arrive together are answered, and stored, as if each had come alone."""

import itertools
import random

import pytest

from devtools.wire.notation import integer, short, short_bytes, string, value
from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.engine.access.login import create_superuser
from ringlet.engine.controls.engine import ControlledEngine
from ringlet.protocol import envelope as codes
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.server import conversation
from ringlet.server import replies as replying
from ringlet.server.limits import MAX_UNSENT
from ringlet.settings import Settings
from tests.server.raw import Message, envelope, parameters, query, startup

SETTINGS = Settings(materialized_views_enabled=True, auth_bcrypt_gensalt_log2_rounds=4)
SECOND = 10**9
START = 1_800_000_000 * SECOND
UNAUTHORIZED, UNPREPARED = 0x2100, 0x2500

SCHEMA = [
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "CREATE TABLE ks.t (k int, c int, s int STATIC, v int, l list<int>, m map<int, int>, PRIMARY KEY (k, c))",
    "CREATE TABLE ks.n (k int, c int, v counter, PRIMARY KEY (k, c))",
    "CREATE TABLE ks.stamped (k int PRIMARY KEY, v int)",
    "CREATE INDEX ON ks.t (v)",
    "CREATE INDEX ON ks.t (m) USING 'sai'",
    "CREATE MATERIALIZED VIEW ks.by_v AS SELECT k, c, v FROM ks.t "
    "WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c)",
]
INSERT = "INSERT INTO ks.t (k, c, v) VALUES (?, ?, ?)"
COUNT = "UPDATE ks.n SET v = v + ? WHERE k = ? AND c = ?"
#: Too large to stay in its row.
LARGE_MAP = ", ".join([f"{key}: 3" for key in range(3, 80)])
GROUPED = [
    INSERT,
    f"{INSERT} IF NOT EXISTS",
    "INSERT INTO ks.t (k, c, v) VALUES (?, ?, 1) USING TTL ?",
    "UPDATE ks.t SET l = l + [1, 2], v = ? WHERE k = ? AND c = ?",
    "UPDATE ks.t SET l = [3], v = ? WHERE k = ? AND c = ? IF EXISTS",
    "UPDATE ks.t SET m[1] = ? WHERE k = ? AND c = ?",
    f"UPDATE ks.t SET m = {{{LARGE_MAP}}}, v = ? WHERE k = ? AND c = ?",
    "UPDATE ks.t SET v = 2 WHERE k = ? AND c = ? IF v = ?",
    "UPDATE ks.t SET v = 0 WHERE k = ? AND c = ? IF s = ?",
    "DELETE m FROM ks.t WHERE k = ? AND c = ? IF m[1] = ?",
    "DELETE FROM ks.t WHERE k = ? AND c = ? IF v > ?",
    "DELETE FROM ks.t WHERE k = ? AND c = ?",
    "INSERT INTO ks.stamped (k, v) VALUES (?, ?)",
    "DELETE FROM ks.stamped WHERE k = ?",
    COUNT,
    COUNT,
    "DELETE FROM ks.n WHERE k = ? AND c = 2",
]
OTHERS = [
    "UPDATE ks.t SET l[0] = ? WHERE k = ? AND c = ?",
    "UPDATE ks.t SET s = ? WHERE k IN (?, ?)",
    "DELETE FROM ks.t WHERE k = ? AND c > ? AND c <= ?",
    "SELECT * FROM ks.t WHERE k = ? AND c IN (?, ?)",
    "SELECT count(*) FROM ks.t",  # with a warning
]
READS = [
    "SELECT k, c, s, v, ttl(v), l, m FROM ks.t",
    *(f"SELECT * FROM ks.t WHERE v = {number}" for number in range(3)),
    *(f"SELECT * FROM ks.t WHERE m CONTAINS {number}" for number in range(4)),
    "SELECT * FROM ks.n",
    "SELECT * FROM ks.by_v",
    "SELECT k, v, writetime(v) FROM ks.stamped",
    "SELECT * FROM system_views.cql_metrics",
    "SELECT table_name, count FROM system_views.coordinator_write_latency WHERE keyspace_name = 'ks'",
]


class WatchedEngine(Engine):
    """The compiled build lets a method be replaced only on an instance of a plain subclass."""


class Talk:
    """A conversation whose clock stands still, and which notes how each attempt at a group ended."""

    def __init__(self, target=":memory:", engine=None):
        self.nanos = START
        self.engine, self.owner = engine or WatchedEngine(target, SETTINGS, Clock(lambda: self.nanos)), ClientState()
        for text in SCHEMA:
            self.run(text)
        self.prepare()
        self.have_run, self._together = [], self.engine.execute_together
        self.engine.execute_together = self._noted
        self.conversation = conversation.Conversation(self.engine, ClientState())
        self.send([startup()])

    def _noted(self, writes):
        self.have_run.append(False)
        answers = self._together(writes)
        self.have_run[-1] = answers is not None
        return answers

    def prepare(self):
        self.ids = {text: self.engine.prepare(text, self.owner).id for text in GROUPED + OTHERS}

    def run(self, text):
        return finish(self.engine.query(text, Request(self.owner)))

    def send(self, requests):
        """The replies, by stream."""
        self.conversation.inbox.feed(b"".join(requests))
        self.conversation.work(float("inf"))
        while self.conversation.running:
            self.conversation.step()
        self.engine.commit()
        data, replies = self.conversation.outbox.take(), []
        while data:
            *header, size = codes.HEADER.unpack_from(data)
            replies.append(Message(*header, data[codes.HEADER_SIZE :][:size]))
            data = data[codes.HEADER_SIZE + size :]
        return sorted(replies, key=lambda reply: reply.stream)

    def execute(self, text, numbers, timestamp=None, **header):
        sizes = [8, 4, 4] if text == COUNT else [4] * len(numbers)
        values = [None if n is None else n.to_bytes(size, signed=True) for n, size in zip(numbers, sizes, strict=True)]
        rest = short(len(values)) + b"".join(map(value, values))
        options = parameters(0x01, rest) if timestamp is None else parameters(0x21, rest + timestamp.to_bytes(8))
        return envelope(codes.EXECUTE, short_bytes(self.ids[text]) + options, **header)

    def inserts(self, keys):
        return [self.execute(INSERT, [key, 0, 0], stream=key) for key in keys]

    def keys(self):
        return sorted(int.from_bytes(row[4:]) for row in self.run("SELECT k FROM ks.t").rows)

    def contents(self):
        return [self.run(text).rows for text in READS]


def random_request(rng, talk, stream, turn):
    text = rng.choice(OTHERS if rng.random() < 0.06 else GROUPED)
    numbers = rng.choices([0, 1, 2, -1, None], [90, 90, 90, 1, 1], k=text.count("?"))
    if "stamped" in text:  # often a tie, or older than the write before
        return talk.execute(text, numbers, timestamp=turn + rng.randrange(3), stream=stream)
    if rng.random() < 0.1 and None not in numbers:
        return query(text.replace("?", "%d") % tuple(numbers), stream=stream)
    return talk.execute(text, numbers, stream=stream)


@pytest.mark.parametrize("on_disk", [False, True])
def test_writes_together_do_what_they_would_alone(tmp_path, on_disk):
    together, alone = Talk(str(tmp_path / "data") if on_disk else ":memory:"), Talk()
    rng = random.Random(on_disk)
    for turn in range(30):
        requests = [random_request(rng, alone, stream, turn) for stream in range(40)]
        assert together.send(requests) == [reply for request in requests for reply in alone.send([request])]
        assert together.contents() == alone.contents()
        for talk in (together, alone):
            talk.nanos += SECOND  # cells expire
    together.engine.close()
    assert together.have_run.count(True) > 20 and together.have_run.count(False) > 5, "both ways must have been tried"
    assert not alone.have_run


def test_batches_together_do_what_they_would_alone():
    together, alone, rng = Talk(), Talk(), random.Random(0)
    texts = [text for text in GROUPED if "ks.t " in text and " IF " not in text and LARGE_MAP not in text]

    def entry(keys):
        text = rng.choice(texts)
        numbers = [integer(rng.randrange(keys)) for _ in range(text.count("?"))]
        return b"\1" + short_bytes(alone.ids[text]) + short(len(numbers)) + b"".join(map(value, numbers))

    def batch(stream, count, keys=3):
        entries = b"".join([entry(keys) for _ in range(count)])
        return envelope(codes.BATCH, b"\1" + short(count) + entries + parameters(), stream=stream)

    for turn in range(12):
        requests = [batch(stream, rng.randrange(5)) for stream in range(6)] + [batch(6, 12, keys=10**6)]
        if turn % 2:  # a refusal, after which the warning must still be given only once
            requests.append(alone.execute(INSERT, [0, None, 0], stream=7))
        replies = together.send(requests)
        assert replies == [reply for request in requests for reply in alone.send([request])]
        assert replies[6].flags == codes.WARNING
        assert together.contents() == alone.contents()
    assert together.have_run == [True, False] * 6


def test_writes_with_large_answers_wait_until_the_client_has_read():
    talk, claim = Talk(), "INSERT INTO ks.large (k) VALUES (0) IF NOT EXISTS"
    talk.run("CREATE TABLE ks.large (k int PRIMARY KEY, v text)")
    talk.run(f"INSERT INTO ks.large (k, v) VALUES (0, '{'x' * (MAX_UNSENT // 2)}')")
    talk.ids[claim] = talk.engine.prepare(claim, talk.owner).id
    claims = [talk.execute(claim, [], stream=stream) for stream in range(10, 20)]
    read = query("SELECT v FROM ks.t WHERE k = 1 AND c = 0", stream=20)
    turns = [talk.send([*claims, *talk.inserts([1]), read])] + [talk.send([]) for _ in range(5)]
    assert [len(replies) for replies in turns] == [2] * 6
    assert [reply.stream for replies in turns for reply in replies] == [*range(10, 20), 1, 20]
    assert turns[-1][-1].body.endswith(value(integer(0))), "the read must come after the insert"


def test_counters_and_conditions_see_the_writes_before_them():
    talk = Talk()
    counts = [talk.execute(COUNT, [3, 0, 0], stream=stream) for stream in range(10)]
    claims = [talk.execute(f"{INSERT} IF NOT EXISTS", [0, 0, stream], stream=stream) for stream in range(10, 20)]
    replies = talk.send(counts + claims)
    assert talk.have_run == [True]
    assert [reply.body.endswith(value(b"\1")) for reply in replies[10:]] == [True] + [False] * 9
    assert talk.run("SELECT v FROM ks.n").rows == [value((30).to_bytes(8))]
    assert talk.run("SELECT v FROM ks.t").rows == [value(integer(10))]


def test_a_refusal_in_the_middle_costs_only_its_own_write():
    talk = Talk()
    replies = talk.send([*talk.inserts(range(5)), talk.execute(INSERT, [5, None, 0], stream=5), *talk.inserts([6, 7])])
    assert [reply.stream for reply in replies if reply.opcode == codes.ERROR] == [5]
    assert (talk.have_run, talk.keys()) == ([False], [0, 1, 2, 3, 4, 6, 7])


def test_an_oversized_write_in_a_group_is_refused_unless_its_condition_fails():
    talk = Talk(engine=WatchedEngine(settings=Settings(materialized_views_enabled=True, max_mutation_size=500)))
    large = next(text for text in GROUPED if LARGE_MAP in text)
    conditional = f"{large} IF v = 5"
    talk.ids[conditional] = talk.engine.prepare(conditional, talk.owner).id
    for text, opcode in ((conditional, codes.RESULT), (large, codes.ERROR)):
        replies = talk.send([*talk.inserts(range(5)), talk.execute(text, [0, 9, 0], stream=9)])
        assert [reply.opcode for reply in replies] == [codes.RESULT] * 5 + [opcode]
    assert (talk.have_run, talk.keys()) == ([True, False], list(range(5)))


def test_each_write_of_a_group_needs_its_permission_until_a_revoke():
    talk = Talk()
    create_superuser(talk.engine.tables, "secret")
    talk.run("DROP MATERIALIZED VIEW ks.by_v")  # or a write would need SELECT too
    talk.run("CREATE ROLE ann")
    talk.run("GRANT MODIFY ON ks.t TO ann")
    talk.conversation.client.role = "ann"
    talk.send(talk.inserts(range(8)))
    # A condition also needs SELECT.
    forbidden = [talk.execute(COUNT, [1, 0, 0], stream=20), talk.execute(GROUPED[1], [21, 0, 0], stream=21)]
    replies = talk.send(talk.inserts(range(8, 16)) + forbidden)
    assert [reply.error[0] for reply in replies[8:]] == [UNAUTHORIZED] * 2
    talk.run("REVOKE MODIFY ON ks.t FROM ann")
    assert [reply.error[0] for reply in talk.send(talk.inserts(range(30, 38)))] == [UNAUTHORIZED] * 8
    assert (talk.have_run, talk.keys()) == ([True, False, False], list(range(16)))


def test_an_alter_between_writes_has_the_later_ones_prepared_again():
    talk = Talk()
    alter = query("ALTER TABLE ks.t ADD w int", stream=8)
    replies = talk.send([*talk.inserts(range(8)), alter, *talk.inserts(range(9, 17))])
    assert [reply.error[0] for reply in replies[9:]] == [UNPREPARED] * 8
    talk.prepare()
    talk.send(talk.inserts(range(20, 28)))
    assert (talk.have_run, talk.keys()) == ([True, True], [*range(8), *range(20, 28)])


def test_a_traced_write_among_others_gets_its_own_trace():
    talk = Talk()
    traced = talk.execute(INSERT, [8, 0, 0], stream=8, flags=codes.TRACING)
    replies = talk.send([*talk.inserts(range(8)), traced, *talk.inserts(range(9, 17))])
    assert [reply.flags for reply in replies] == [0] * 8 + [codes.TRACING] + [0] * 8
    assert talk.run("SELECT session_id FROM system_traces.sessions").rows == [value(replies[8].body[:16])]
    assert (talk.have_run, talk.keys()) == ([True, True], list(range(17)))


def test_values_sent_by_name_keep_their_columns():
    talk = Talk()
    others = string("v") + value(integer(9)) + string("c") + value(integer(8))
    bodies = [short(3) + others + string("k") + value(integer(key)) for key in range(8)]
    talk.send([envelope(codes.EXECUTE, short_bytes(talk.ids[INSERT]) + parameters(0x41, body)) for body in bodies])
    assert talk.keys() == list(range(8))


def test_under_the_test_controls_each_write_runs_alone():
    """So that it is logged, and meets its faults."""
    talk = Talk(engine=ControlledEngine(SETTINGS))
    talk.engine.begin()
    talk.send(talk.inserts(range(8)))
    assert (talk.have_run, talk.keys()) == ([False], list(range(8)))


@pytest.mark.parametrize("count", [2, 8])
@pytest.mark.plain
def test_an_answer_that_cannot_be_encoded_costs_no_other_its_reply(monkeypatch, count):
    talk, calls, encode = Talk(), itertools.count(), replying.encode_result

    def first_fails(*arguments):
        if not next(calls):
            raise MemoryError
        return encode(*arguments)

    monkeypatch.setattr(replying, "encode_result", first_fails)
    replies = talk.send(talk.inserts(range(count)))
    assert [reply.opcode for reply in replies] == [codes.ERROR] + [codes.RESULT] * (count - 1)
