"""Vector search gives what exact search gives, whatever has happened to the rows, the store and the graph."""

import math
import random
import re
import struct
import subprocess
import sys
from ctypes import c_float
from functools import partialmethod
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.errors import InvalidRequest
from ringlet.kv.memory import MemoryStore
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Running, finish

usearch = pytest.importorskip("usearch.index")
WALKING_SEARCH = usearch.Index.search

DIMENSION = 4
SCORES = {
    "cosine": lambda a, b: (1 + dot(a, b) / math.hypot(*a) / math.hypot(*b)) / 2,
    "dot_product": lambda a, b: (1 + dot(a, b)) / 2,
    "euclidean": lambda a, b: 1 / (1 + math.dist(a, b) ** 2),
}
RESTRICTIONS = ["", "k = 1", "k = 0 AND c >= 40", "a = 1", "a = 7", "a > 0 AND k = 0", "token(k) > 0"]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


class Points:
    """A table of random vectors. Partition 0 holds half of them, and few rows have `a = 7`."""

    def __init__(self, target, seed=0):
        self.target, self.dice, self.clock, self.client = target, random.Random(seed), Clock(), ClientState()
        self.clock.set(1_700_000_000_000, frozen=True)
        self.client.keyspace = "ks"
        self.similarity = "cosine"
        self.open()

    def open(self):
        self.engine = Engine(self.target, clock=self.clock)

    def create(self, rows, similarity="cosine", static="", indexed=True):
        self.similarity = similarity
        self.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        self.run(f"CREATE TABLE t (k int, c int, a int, v vector<float, {DIMENSION}> {static}, PRIMARY KEY (k, c))")
        self.run("CREATE INDEX ON t (a) USING 'sai'")
        if indexed:
            self.index()
        self.insert(range(rows), partitions=rows if static else 20)
        return self

    def index(self):
        self.run(
            f"CREATE INDEX near ON t (v) USING 'sai' WITH OPTIONS = {{'similarity_function': '{self.similarity}'}}"
        )

    def start(self, text, *values):
        return self.engine.query(text, Request(self.client, values))

    def run(self, text, *values):
        return finish(self.start(text, *values))

    def vector(self):
        return struct.pack(f">{DIMENSION}f", *(self.dice.gauss(0, 1) for _ in range(DIMENSION)))

    def insert(self, numbers, ttl=0, partitions=20):
        for c in numbers:
            values = [struct.pack(">i", n) for n in (c % 2 * (c % partitions), c, 7 if c % 50 == 0 else c % 3)]
            self.run(f"INSERT INTO t (k, c, a, v) VALUES (?, ?, ?, ?) USING TTL {ttl}", *values, self.vector())

    def settle(self):
        while self.engine.maintain():
            pass

    def check(self, restriction="", limit=10):
        found, nearest = self.search(restriction, limit)
        assert found == nearest

    def search(self, restriction="", limit=10):
        """The rows that a search finds, and those that are nearest."""
        where, query = restriction and f"WHERE {restriction}", self.vector()
        rows = [row for row in self.run(f"SELECT k, c, v FROM t {where}").rows if len(row) == 20 + 4 * DIMENSION]
        score, wanted = SCORES[self.similarity], struct.unpack(f">{DIMENSION}f", query)
        # Scores that are equal as 32-bit floats are ties, which stay in token order.
        rows.sort(key=lambda row: -c_float(score(struct.unpack(f">{DIMENSION}f", row[20:]), wanted)).value)
        return self.run(f"SELECT k, c, v FROM t {where} ORDER BY v ANN OF ? LIMIT {limit}", query).rows, rows[:limit]

    def check_graph(self):
        self.settle()
        assert len(self.graph.rows) == len(self.run("SELECT v FROM t").rows)
        assert self.graph._hnsw.labels() == self.graph.rows.keys()
        self.check()

    @property
    def graph(self):
        observers = self.engine.tables.data(self.engine.schema.table("ks", "t")).observers
        return next(observer.graph for observer in observers if hasattr(observer, "graph"))


@pytest.fixture(autouse=True)
def exhaustive_graph(monkeypatch):
    """A walk of the graph may miss a vector, by the timing of the threads that built it.

    Here usearch scores all that the graph holds instead, so any difference from exact search is a fault of Ringlet's.
    """
    monkeypatch.setattr(usearch.Index, "search", partialmethod(WALKING_SEARCH, exact=True))


@pytest.fixture
def added(monkeypatch):
    """The labels that are added to any graph."""
    from ringlet.index.vector_hnsw import Hnsw

    labels, add = [], Hnsw.add
    monkeypatch.setattr(Hnsw, "add", lambda self, vectors: labels.extend(vectors) or add(self, vectors))
    return labels


ACTIONS = {
    "write": lambda db, n: db.insert(range(n, n + 90)),
    "write expiring": lambda db, n: db.insert(range(n, n + 90), ttl=10),
    "delete cell": lambda db, n: db.run(f"DELETE v FROM t WHERE k = 0 AND c IN {tuple(range(n, n + 40))}"),
    "delete range": lambda db, n: db.run(f"DELETE FROM t WHERE k = 0 AND c >= {n} AND c < {n + 200}"),
    "delete partition": lambda db, n: db.run(f"DELETE FROM t WHERE k = {n % 4}"),
    "wait": lambda db, n: db.clock.set(db.clock.millis() + 6000, frozen=True),
    "maintain": lambda db, n: db.engine.maintain(),
    "settle": lambda db, n: db.settle(),
    "restart": lambda db, n: (db.engine.commit(), db.open()),
}


@pytest.mark.parametrize("similarity", SCORES)
@settings(max_examples=2)
@given(st.integers(0, 2**32))
@example(210)  # has a tie
def test_a_search_equals_exact_search_after_writes_deletes_and_expiry(similarity, seed):
    db = Points(MemoryStore(), seed).create(600, similarity)
    db.settle()
    for action in db.dice.sample(list(ACTIONS.values()), len(ACTIONS)):
        action(db, db.dice.randrange(600))
        db.check()
        db.check(db.dice.choice(RESTRICTIONS), db.dice.choice([1, 10, 40]))


def test_a_walk_of_the_graph_keeps_its_recall_as_vectors_are_replaced(monkeypatch):
    monkeypatch.setattr(usearch.Index, "search", WALKING_SEARCH)
    db = Points(MemoryStore()).create(600, "euclidean")
    for _ in range(18):
        db.settle()
        db.insert(db.dice.sample(range(600), 100))
    db.settle()
    answers = [db.search() for _ in range(100)]
    assert all(len(found) == 10 for found, _ in answers)
    assert sum(len(set(found) & set(nearest)) for found, nearest in answers) >= 950


def test_a_filter_or_a_wide_delete_never_shortens_the_answer():
    db = Points(MemoryStore()).create(1500)
    db.settle()
    for restriction in RESTRICTIONS:
        db.check(restriction, 25)
    db.run("DELETE FROM t WHERE k IN (0, 1, 3, 5, 7, 9, 11, 13, 15, 17)")
    db.check(limit=70)
    db.run("TRUNCATE t")
    db.check()


def test_a_search_reads_few_rows(db):
    points = Points(db.store)
    points.run("DROP KEYSPACE IF EXISTS ks")
    points.create(2000).settle()
    for where, most in ("", 20), ("WHERE a = 7", 100), ("WHERE k = 0", 500):
        before = db.store.reads
        assert len(points.run(f"SELECT c FROM t {where} ORDER BY v ANN OF ? LIMIT 10", points.vector()).rows) == 10
        assert db.store.reads - before < most


def test_a_static_vector_stands_for_the_rows_of_its_partition():
    db = Points(MemoryStore()).create(700, static="static")
    db.settle()
    assert len(db.graph.rows) == 351
    for restriction in "", "a = 1", "k = 0":
        db.check(restriction)


def test_a_refused_or_discarded_statement_leaves_no_trace():
    db = Points(MemoryStore()).create(300)
    db.settle()
    before = dict(db.graph.rows)
    update = "UPDATE t SET v = ? WHERE k = 0 AND c = "
    for text in (
        f"BEGIN BATCH {update}0; {update}2; APPLY BATCH",
        f"BEGIN BATCH {update}0; {update}2 IF a = 2; APPLY BATCH",
    ):
        with pytest.raises(InvalidRequest, match="zero vector"):
            db.run(text, db.vector(), bytes(4 * DIMENSION))
    db.engine.prepare(f"{update}0", db.client).plan.execute(Request(db.client, [db.vector()], now=db.clock.seconds()))
    assert len(db.graph.doubted) == 2
    db.engine.tables.journal.discard()
    db.check_graph()
    assert db.graph.rows == before


def test_a_new_index_is_built_in_steps_and_skips_what_it_cannot_hold():
    db = Points(MemoryStore()).create(1200, indexed=False)
    db.index()
    search = db.start("SELECT c FROM t ORDER BY v ANN OF ? LIMIT 3", db.vector())
    assert isinstance(search, Running)
    for number in range(3):
        db.engine.maintain()
        db.insert(range(number * 50, number * 50 + 50))
        db.check()
    assert db.engine.tables.builds.unfinished
    assert len(finish(search).rows) == 3
    db.check_graph()
    db.run("DROP INDEX near")
    db.run("UPDATE t SET v = [NaN, 0, 0, 0] WHERE k = 0 AND c = 0")
    db.index()
    db.settle()
    assert len(db.graph.rows) == 1199


def test_the_graph_outlives_schema_changes_and_a_restored_store(added):
    db = Points(MemoryStore()).create(400)
    db.settle()
    db.engine.commit()
    snapshot = db.target.snapshot()
    db.run("ALTER TABLE t ADD b int")
    db.run("CREATE TABLE other (k int PRIMARY KEY)")
    db.insert(range(380, 420))
    db.check_graph()
    assert len(added) == 440
    db.engine.commit()
    db.target.restore(snapshot)
    db.engine.tables.load()
    db.check()
    db.check_graph()
    assert len(added) == 460


@pytest.fixture
def folder(tmp_path):
    db = Points(str(tmp_path)).create(400)
    db.settle()
    db.engine.close()
    return db


@pytest.mark.parametrize("harm", ["none", "missing", "cut", "flipped"])
def test_a_restart_rebuilds_only_a_harmed_file(folder, added, harm):
    (path,) = Path(folder.target, "vectors").iterdir()
    whole = path.read_bytes()
    path.unlink()
    if harm != "missing":
        flipped = whole[:999] + bytes([whole[999] ^ 1]) + whole[1000:]
        path.write_bytes({"none": whole, "cut": whole[:-9], "flipped": flipped}[harm])
    folder.open()
    folder.check()
    folder.check_graph()
    assert len(added) == (0 if harm == "none" else 400)
    folder.run("DROP INDEX near")
    folder.settle()
    assert not path.exists()
    folder.engine.close()


def test_a_file_is_written_and_read_in_steps_between_other_statements(tmp_path, added, monkeypatch):
    monkeypatch.setattr("ringlet.index.vector_hnsw._BYTES_PER_STEP", 20_000)
    db = Points(str(tmp_path)).create(1024)
    files = tmp_path / "vectors"
    while not list(files.glob("*.new")):
        assert db.engine.maintain()
    db.run("CREATE TABLE other (k int PRIMARY KEY)")
    db.insert(range(1000, 1100))
    db.check_graph()
    assert [path.suffix for path in files.iterdir()] == [".graph"]
    db.engine.close()
    added.clear()
    db.open()
    db.engine.maintain()
    db.insert(range(1100, 1110))
    db.check_graph()
    assert len(added) == 10
    db.engine.close()


def test_a_search_that_is_opening_the_graph_outlives_its_index():
    db = Points(MemoryStore()).create(1200)
    query = db.vector()
    text = "SELECT c FROM t ORDER BY v ANN OF ? LIMIT 40"
    expected = db.run(text, query).rows
    db.engine.commit()
    db.open()
    search = db.start(text, query)
    assert isinstance(search, Running)
    db.run("DROP INDEX near")
    db.settle()
    assert finish(search).rows == expected


def test_a_failed_save_leaves_no_draft_to_fill_the_disk(tmp_path):
    db = Points(str(tmp_path)).create(300)
    db.settle()
    obstacle = Path(db.graph._path)
    obstacle.mkdir(parents=True)
    db.engine.close()
    assert list(obstacle.parent.iterdir()) == [obstacle]


WRITE_AND_WAIT = """
import sys, ringlet
db = ringlet.connect(sys.argv[1])
db.execute("DELETE FROM ks.t WHERE k = 1")
for c in range(0, 40, 2):
    db.execute("UPDATE ks.t SET v = %s WHERE k = 0 AND c = %s", ([9.0, 0.0, 0.0, float(c)], c))
print("written", flush=True)
sys.stdin.read()
"""


def test_after_a_kill_only_the_changes_since_the_last_save_are_made_up(folder, added):
    command = [sys.executable, "-c", WRITE_AND_WAIT, folder.target]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        said = writer.stdout.readline()
        writer.kill()
    assert said == "written\n"
    folder.clock = Clock()
    folder.open()
    assert folder.run("SELECT c FROM t ORDER BY v ANN OF [9, 0, 0, 4] LIMIT 1").rows == [struct.pack(">ii", 4, 4)]
    folder.check_graph()
    assert len(added) == 20
    folder.engine.close()


def test_without_usearch_a_search_is_exact_and_says_so(monkeypatch):
    monkeypatch.delitem(sys.modules, "ringlet.index.vector_hnsw", raising=False)
    monkeypatch.setitem(sys.modules, "usearch.index", None)
    db = Points(MemoryStore()).create(300)
    db.check()
    request = Request(db.client, [db.vector()])
    finish(db.engine.query("SELECT c FROM t ORDER BY v ANN OF ? LIMIT 1", request))
    assert re.match(r"The package usearch.* is not installed", *request.warnings)


NO_VECTOR_INDEX = """
import sys
from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request
engine = Engine()
for text in (
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "CREATE TABLE ks.t (k int PRIMARY KEY, a int, v vector<float, 2>)",
    "CREATE INDEX ON ks.t (a) USING 'sai'",
    "INSERT INTO ks.t (k, a, v) VALUES (1, 1, [1, 2])",
    "SELECT similarity_cosine(v, [1, 1]) FROM ks.t WHERE a = 1",
):
    engine.query(text, Request(ClientState()))
engine.maintain()
engine.close()
assert not {"numpy", "usearch"} & sys.modules.keys()
"""


def test_nothing_heavy_is_imported_without_a_vector_index():
    subprocess.run([sys.executable, "-c", NO_VECTOR_INDEX], check=True, timeout=60)


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[2] / "docs" / "vector-search.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
