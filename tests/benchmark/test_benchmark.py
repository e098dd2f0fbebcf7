"""The benchmark notices wrong answers, and its verdicts follow from its samples. Nothing here depends on speed."""

import contextlib
import itertools
from xml.etree import ElementTree

import pytest

import ringlet
from devtools.benchmark import chart, measures, report, shapes, testing, traffic
from devtools.benchmark.generator import BenchmarkError, Client
from devtools.benchmark.ratios import lines
from devtools.benchmark.results import Results
from devtools.benchmark.runner import durable_modes, in_order
from devtools.benchmark.servers import Server
from devtools.benchmark.tables import OTHER_KEYS, CounterTable, DocumentTable, Table, WideTable
from devtools.benchmark.warming import is_warm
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
        *((table, kind) for _, table, *kinds in shapes.shapes(250) for kind in kinds),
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


def test_a_session_that_reads_another_row_is_noticed():
    table = Table(1)
    with ringlet.connect(":memory:") as session:
        session.execute("CREATE KEYSPACE bench WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        session.execute(table.definition()[0])
        session.execute(session.prepare(table.insert()), (0, *"abcde"))
        with pytest.raises(BenchmarkError, match="row 0 was read as"):
            next(measures.session_reads(session, table, 0))


def measured(key, by_workload):
    results = Results({"rows": 1000})
    for name, by_server in by_workload.items():
        results.samples[name] = {server: [{key: each} for each in values] for server, values in by_server.items()}
    return results


def line(name, key, **by_server):
    return next(each for each in lines([WORKLOADS[name]], measured(key, {name: by_server})) if each.figure.key == key)


def test_writes_face_the_faster_durable_mode_and_the_default():
    insert = line("insert", "rate", ringlet=[1, 30, 90], compiled=[40], reference=[40], batch=[10], group=[20, 20, 2])
    assert insert.fair == ("group", 2, {"ringlet": (1.5, True), "compiled": (2, False)})
    assert insert.default == ("reference", 1, {"ringlet": (0.75, True), "compiled": (1, False)})


def test_a_latency_faces_the_mode_with_the_shorter_one():
    results = measured("p50", {"write-latency": {"ringlet": [10], "reference": [5], "batch": [15], "group": [90]}})
    median_only = WORKLOADS["write-latency"]._replace(figures=WORKLOADS["write-latency"].figures[:1])
    assert lines([median_only], results)[0].fair == ("batch", 2, {"ringlet": (1.5, True)})


def test_less_disk_space_is_better():
    assert line("disk", "disk", ringlet=[20], reference=[10]).fair.ratios == {"ringlet": (0.5, True)}


def test_recall_must_reach_its_floor_as_well():
    assert line("vector-search", "recall", ringlet=[0.9], reference=[0.9]).fair.ratios == {"ringlet": (1, True)}


def test_other_writes_face_the_mode_that_won_the_main_ones():
    results = measured("rate", {"insert": {"batch": [10], "group": [20]}, "mixed": {"batch": [11], "group": [10]}})
    assert durable_modes(WORKLOADS["counter"], results) == ("group",)
    assert durable_modes(WORKLOADS["write-latency"], results) == ("batch", "group")
    assert durable_modes(WORKLOADS["counter"], Results()) == ("batch", "group")


def test_a_table_is_loaded_once_and_read_before_it_grows():
    steady = [each for each in in_order(list(WORKLOADS.values())) if each.table and not each.stopped]
    runs = [(name, list(run)) for name, run in itertools.groupby(steady, lambda each: each.table.name)]
    assert len(runs) == len(dict(runs))
    for _, run in runs:
        assert [each.grows for each in run] == sorted(each.grows for each in run)
        assert [each.writes for each in run] == sorted(each.writes for each in run)


@pytest.mark.parametrize(
    ("rounds", "warm"),
    [
        ([(100, 0)], False),
        ([(100, 0), (101, 0)], True),
        ([(100, 0), (120, 0)], False),
        ([(100, 0.9), (100, 0.9), (100, 0.9)], False),
        ([(100, 0.9), (100, 0)], False),
        ([(100, 0.9), (170, 0), (168, 0)], True),
    ],
)
def test_a_plateau_is_not_warm_while_the_compiler_works(rounds, warm):
    assert is_warm([{"rate": rate, "compiling": share} for rate, share in rounds]) == warm


def test_a_saved_run_gives_the_report_and_the_chart(tmp_path):
    rounds = {"ringlet": [199], "reference": [50], "batch": [100]}
    measured("rate", {"insert": rounds, "insert/v5": rounds}).save(tmp_path / "run.json")
    results, every = Results.load(tmp_path / "run.json"), list(WORKLOADS.values())
    printed = report.markdown(every, [], results).splitlines()
    assert "| Insert | 199/s | 100/s | **1.9x** | 2x | 50/s | 3.9x |" in printed
    assert "| protocol v5 | **1.9x** (3.9x) |" in printed
    drawn = ElementTree.fromstring(chart.svg(lines(every, results)))
    assert [each.get("fill") for each in drawn if each.get("height") == "11"] == [chart.MISSED, chart.MET]


def test_a_restore_that_restores_nothing_is_noticed(monkeypatch):
    monkeypatch.setattr(testing, "RESTORED_TABLES", 2)
    with contextlib.closing(testing.restore(None, 4, 0)) as figures:
        next(figures)
        monkeypatch.setattr("ringlet.testing.server.ControlledServer.reset", lambda *_: None)
        with pytest.raises(BenchmarkError, match="after a restore"):
            next(figures)
