"""The benchmark notices wrong answers, and its verdicts follow from its samples. Nothing here depends on speed."""

import contextlib
import itertools

import pytest

import ringlet
from devtools.benchmark import report, testing, traffic
from devtools.benchmark.generator import BenchmarkError, Client
from devtools.benchmark.runner import Results
from devtools.benchmark.servers import Server
from devtools.benchmark.tables import OTHER_KEYS, CounterTable, DocumentTable, Table, WideTable
from devtools.benchmark.workloads import workloads
from devtools.wire import Refused

ROWS = 200
WORKLOADS = {workload.name: workload for workload in workloads(1000)}


class InProcess(Server):
    def settle(self):
        pass


@pytest.fixture(scope="module")
def server():
    with ringlet.Server(":memory:") as running:
        server = InProcess(None)
        server.port = running.port
        yield server


def exchanges(server, client, table, kind, count):
    table.load(server)
    source = traffic.Source(client, table, traffic.skewed(table.rows), server.fresh_keys)
    return list(itertools.islice(kind(source), count))


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        (Table(ROWS), traffic.reads_and_writes),
        (Table(ROWS), traffic.literal_reads),
        (Table(ROWS), traffic.literal_inserts),
        (Table(ROWS), traffic.logged_batches),
        (Table(ROWS), traffic.conditional_inserts),
        (WideTable(ROWS), traffic.partition_batches),
        (WideTable(ROWS), traffic.filters),
        (WideTable(ROWS), traffic.counts),
        (WideTable(ROWS), traffic.sums),
        (DocumentTable(ROWS), traffic.reads),
        (CounterTable(ROWS), traffic.overwrites),
        *((WideTable(ROWS, key), traffic.slices) for key in OTHER_KEYS),
    ],
)
def test_traffic_gets_the_answers_it_expects(server, table, kind):
    with server.client() as client:
        assert client.drive(exchanges(server, client, table, kind, 10)).requests == 10


@pytest.mark.parametrize("version", [4, 5])
def test_one_wrong_row_among_many_is_noticed(server, version):
    with server.client(version) as client:
        slices = exchanges(server, client, WideTable(ROWS), traffic.slices, 300)
        assert client.drive(slices).requests == 300
        request, expected = slices[250]
        slices[250] = request, expected[:100] + b"?" + expected[101:]
        with pytest.raises(BenchmarkError, match="a reply ended in"):
            client.drive(slices)


def test_a_refusal_is_never_counted_as_an_answer(server):
    with Client(server.host, server.port) as client, pytest.raises(Refused, match="nowhere"):
        client.drive([(client.query("SELECT * FROM nowhere.t"), b"")])


def verdicts(name, key, by_mode):
    results = Results()
    results.samples[name] = {
        mode: {"ringlet": [{key: each} for each in ours], "reference": [{key: each} for each in theirs]}
        for mode, (ours, theirs) in by_mode.items()
    }
    return [(line.ratio, line.met) for line in report.lines([WORKLOADS[name]], results)]


def test_writes_face_the_faster_durable_mode_and_the_default():
    rounds = {"periodic": ([30], [20]), "batch": ([30], [10]), "group": ([1, 30, 90], [20, 20, 2])}
    assert verdicts("insert", "rate", rounds) == [(1.5, False), (1.5, True)]


def test_writes_get_no_verdict_from_the_default_mode_alone():
    assert verdicts("insert", "rate", {"periodic": ([90], [10])}) == [(9, None)]


def test_less_disk_space_is_better():
    assert verdicts("disk", "disk", {"periodic": ([20], [10])}) == [(0.5, False)]


def test_recall_must_reach_its_floor_as_well():
    assert verdicts("vector-search", "recall", {"periodic": ([0.9], [0.9])})[1] == (1, False)


def test_a_restore_that_restores_nothing_is_noticed(monkeypatch):
    monkeypatch.setattr(testing, "RESTORED_TABLES", 2)
    with contextlib.closing(testing.restore(None, 4, 0)) as figures:
        next(figures)
        monkeypatch.setattr("ringlet.testing.server.ControlledServer.reset", lambda *_: None)
        with pytest.raises(BenchmarkError, match="after a restore"):
            next(figures)
