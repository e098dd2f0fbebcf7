"""What is compared with the reference, and the targets. A target is how many times better Ringlet should be."""

from typing import NamedTuple

from devtools.benchmark import driver, measures, shapes, traffic, vectors
from devtools.benchmark.measures import Measure, latency, throughput, whole_table
from devtools.benchmark.tables import (
    INT_KEY,
    OTHER_KEYS,
    CounterTable,
    DocumentTable,
    IndexedTable,
    Key,
    Table,
    WideTable,
)

#: The groups that `compare` stands for. They alone can run on a second build of Ringlet.
COMPARED = ("core", "full", "indexes", "variations", "driver", "shapes")


class Figure(NamedTuple):
    """One line of the report: `key` names it in a sample. Ringlet's own value must also reach `floor`."""

    key: str
    unit: str
    target: float
    label: str = ""
    floor: float = 0

    @property
    def more_is_better(self) -> bool:
        return self.key in ("rate", "recall")


RATE = Figure("rate", "/s", 2)
ROW_RATE = Figure("rate", "rows/s", 2)
LATENCY = (Figure("p50", "µs", 2, "median"), Figure("p99", "µs", 2, "99th percentile"))
START_UP = Figure("time", "ms", 25)
MEMORY = Figure("memory", "MiB", 4, "memory under load")
RECALL = Figure("recall", "", 1, "recall@10", floor=0.95)


class Workload(NamedTuple):
    name: str
    title: str
    table: Table | None
    measure: Measure
    figures: tuple[Figure, ...] = (RATE,)
    group: str = "full"
    #: Also runs on a reference that syncs before it acknowledges.
    writes: bool = False
    #: The target against the reference's default mode, which acknowledges before it syncs.
    default_target: float | None = None
    #: Gets stopped servers that hold its table and nothing else.
    stopped: bool = False
    warm_up: bool = True
    #: The heading that it is reported under, if not its group's.
    section: str = ""
    #: Runs in both durable modes of the reference. Other writes face the one that has been faster in these.
    both_modes: bool = False
    #: Leaves its table larger than it was, so it runs after the table's other workloads.
    grows: bool = False
    #: Has rounds of half the length.
    brief: bool = False
    #: Its row in the matrix of variations.
    variation: str = ""


def workloads(rows: int) -> list[Workload]:
    """In the order of the report."""
    parts = {
        "Prepared statements": _main,
        "Other statements": _statements,
        "Whole tables": _scans,
        "One request at a time": _latencies,
        "Start-up and size": _footprint,
        "Indexes": _indexes,
        "Through gocql": _driven,
        "Other table shapes": _shapes,
        "Variations": _variations,
    }
    return [each._replace(section=section) for section, part in parts.items() for each in part(rows)]


def _basics(rows: int, key: Key = INT_KEY, **how: object) -> list[Workload]:
    plain, wide = Table(rows, key), WideTable(rows, key)

    def write(name: str, title: str, kind: traffic.Traffic) -> Workload:
        return Workload(name, title, plain, throughput(kind, **how), writes=True, default_target=1)

    return [
        Workload("read", "row read", plain, throughput(traffic.reads, **how)),
        Workload("slice", "20-row slice", wide, throughput(traffic.slices, **how)),
        write("mixed", "half reads, half writes", traffic.reads_and_writes),
        write("overwrite", "overwrite", traffic.overwrites),
        write("insert", "insert", traffic.inserts)._replace(grows=True),
    ]


def _varied(name: str, title: str, basics: list[Workload]) -> list[Workload]:
    return [
        each._replace(name=f"{each.name}/{name}", title=f"{each.title}, {title}", variation=title) for each in basics
    ]


def _main(rows: int) -> list[Workload]:
    read, slice_, mixed, overwrite, insert = _basics(rows)
    return [
        read._replace(group="core"),
        slice_._replace(group="core", figures=(RATE, MEMORY)),
        mixed._replace(both_modes=True, figures=(RATE, MEMORY)),
        overwrite._replace(both_modes=True),
        insert._replace(both_modes=True, group="core"),
        *_varied("skewed", "skewed keys", _basics(rows, keys=traffic.skewed)[:-1]),
    ]


def _statements(rows: int) -> list[Workload]:
    plain, wide, documents = Table(rows), WideTable(rows), DocumentTable(rows)

    def write(name: str, title: str, table: Table, kind: traffic.Traffic, target: float = 2) -> Workload:
        figures = (RATE._replace(target=target),)
        return Workload(name, title, table, throughput(kind), figures, writes=True, grows=True)

    found = [
        Workload("literal-read", "unprepared read", plain, throughput(traffic.literal_reads)),
        write("literal-insert", "unprepared insert", plain, traffic.literal_inserts),
        write("batch-logged", "logged batch of 5 partitions", plain, traffic.logged_batches),
        write("batch-partition", "batch of 10 rows in a partition", wide, traffic.partition_batches),
        Workload("document-read", "collections and UDT, read", documents, throughput(traffic.reads)),
        write("document-insert", "collections and UDT, insert", documents, traffic.inserts),
        write("counter", "counter update", CounterTable(rows), traffic.overwrites, target=3),
        write("conditional", "insert if not exists", plain, traffic.conditional_inserts, target=5),
    ]
    return [each._replace(brief=True) for each in found]


def _scans(rows: int) -> list[Workload]:
    wide = WideTable(rows)
    return [
        Workload("scan", "paged full scan", wide, measures.paged_scan, (ROW_RATE,)),
        Workload("filter", "filtering", wide, whole_table(traffic.filters), (ROW_RATE,)),
        Workload("count", "count", wide, whole_table(traffic.counts), (ROW_RATE,)),
        Workload("sum", "sum", wide, whole_table(traffic.sums), (ROW_RATE,)),
    ]


def _latencies(rows: int) -> list[Workload]:
    plain, write = Table(rows), latency(traffic.overwrites, writes=True)
    in_python = (RATE._replace(target=10),)
    return [
        Workload("read-latency", "read latency", plain, latency(traffic.reads), LATENCY),
        Workload("write-latency", "write latency less the sync", plain, write, LATENCY, writes=True, both_modes=True),
        Workload("embedded", "embedded read, against the Python driver", plain, measures.python_reads, in_python),
    ]


def _footprint(rows: int) -> list[Workload]:
    def stopped(*fields: object, group: str = "full") -> Workload:
        return Workload(*fields, group=group, stopped=True, warm_up=False)

    idle = Figure("memory", "MiB", 10, "idle memory")
    large = WideTable(rows * 10)
    return [
        stopped("start-up", "start to first answer", None, measures.start_up, (START_UP, idle), group="core"),
        stopped("start-up/large", f"start with {large.rows:,} rows", large, measures.start_up, (START_UP,)),
        stopped("disk", "disk space", Table(rows), measures.disk_space, (Figure("disk", "MiB", 1),)),
    ]


def _indexes(rows: int) -> list[Workload]:
    look_up = throughput(traffic.indexed_reads)
    table = vectors.VectorTable(rows // 10)
    found = [
        Workload(f"index-{index}{suffix}", f"{title}, {size:,} rows", IndexedTable(size, index), look_up)
        for index, title in (("legacy", "secondary index"), ("sai", "storage-attached index"))
        for suffix, size in (("/small", rows // 10), ("", rows))
    ]
    loading = (RATE._replace(target=1),)
    found += [
        Workload("vector-search", f"search in {table.rows:,} vectors", table, vectors.search, (RATE, RECALL)),
        Workload("vector-load", "loading the vectors", table, measures.load_rate, loading, warm_up=False),
    ]
    return [each._replace(group="indexes") for each in found]


def _driven(rows: int) -> list[Workload]:
    return [
        each._replace(name=f"{each.name}/gocql", measure=driver.throughput(each.name), group="driver")
        for each in _basics(rows)
        if each.name != "overwrite"
    ]


def _shapes(rows: int) -> list[Workload]:
    found = []
    for title, table, reads, writes in shapes.shapes(rows):
        found += [
            Workload(f"{table.kind}-read", f"{title}, read", table, throughput(reads)),
            Workload(f"{table.kind}-insert", f"{title}, insert", table, throughput(writes), writes=True, grows=True),
        ]
    return [each._replace(group="shapes", brief=True, default_target=1 if each.writes else None) for each in found]


def _variations(rows: int) -> list[Workload]:
    """The large tables come last, so that `start-up/large` finds one of them loaded."""
    small = max(rows // 100, 100)
    found = [
        *_varied("v5", "protocol v5", _basics(rows, version=5)),
        *(each for key in OTHER_KEYS for each in _varied(key.name, f"{key.name} key", _basics(rows, key))),
        *_varied("small", f"{small:,} rows", _basics(small)),
        *_varied("large", f"{rows * 10:,} rows", _basics(rows * 10)),
    ]
    return [each._replace(group="variations", brief=True) for each in found]
