"""What is compared with the reference, and the targets. A target is how many times better Ringlet should be."""

from typing import NamedTuple

from devtools.benchmark import measures, traffic, vectors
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
RECALL = Figure("recall", "", 1, "recall@10", floor=0.95)


class Workload(NamedTuple):
    name: str
    title: str
    table: Table | None
    measure: Measure
    figures: tuple[Figure, ...] = (RATE,)
    group: str = "full"
    #: Is run under each commit log mode of the reference.
    writes: bool = False
    #: The target against the reference's default mode, which acknowledges before it syncs.
    default_target: float | None = None
    #: Gets stopped servers that hold its table and nothing else.
    stopped: bool = False
    warm_up: bool = True


def workloads(rows: int) -> list[Workload]:
    return [*_footprint(rows), *_main(rows), *_statements(rows), *_indexes(rows), *_variations(rows)]


def _footprint(rows: int) -> list[Workload]:
    def stopped(*fields: object, group: str = "full") -> Workload:
        return Workload(*fields, group=group, stopped=True, warm_up=False)

    idle = Figure("memory", "MiB", 10, "idle memory")
    large = WideTable(rows * 10)
    python_rate = Figure("rate", "/s", 10)
    return [
        stopped("start-up", "start to first answer", None, measures.start_up, (START_UP, idle), group="core"),
        stopped("start-up/large", f"start with {large.rows:,} rows", large, measures.start_up, (START_UP,)),
        stopped("disk", "disk space", Table(rows), measures.disk_space, (Figure("disk", "MiB", 1),)),
        Workload("embedded", "row read in Python", Table(rows), measures.python_reads, (python_rate,), stopped=True),
    ]


def _basics(rows: int, key: Key = INT_KEY, **how: object) -> list[Workload]:
    """Inserts come last, since they leave the table larger than it was."""
    plain, wide = Table(rows, key), WideTable(rows, key)

    def write(name: str, title: str, kind: traffic.Traffic) -> Workload:
        return Workload(name, title, plain, throughput(kind, **how), writes=True, default_target=1)

    return [
        Workload("read", "row read", plain, throughput(traffic.reads, **how)),
        Workload("slice", "20-row slice", wide, throughput(traffic.slices, **how)),
        write("mixed", "half reads, half writes", traffic.reads_and_writes),
        write("overwrite", "overwrite", traffic.overwrites),
        write("insert", "insert", traffic.inserts),
    ]


def _varied(name: str, title: str, basics: list[Workload]) -> list[Workload]:
    return [each._replace(name=f"{each.name}/{name}", title=f"{each.title}, {title}") for each in basics]


def _main(rows: int) -> list[Workload]:
    read, slice_, mixed, overwrite, insert = _basics(rows)
    return [
        read._replace(group="core"),
        slice_._replace(group="core"),
        mixed._replace(figures=(RATE, Figure("memory", "MiB", 4, "memory under load"))),
        overwrite,
        *_varied("skewed", "skewed keys", _basics(rows, keys=traffic.skewed)[:-1]),
        insert._replace(group="core"),
    ]


def _statements(rows: int) -> list[Workload]:
    plain, wide, documents = Table(rows), WideTable(rows), DocumentTable(rows)

    def write(name: str, title: str, table: Table, kind: traffic.Traffic, target: float = 2) -> Workload:
        return Workload(name, title, table, throughput(kind), (RATE._replace(target=target),), writes=True)

    write_latency = latency(traffic.overwrites, writes=True)
    return [
        Workload("literal-read", "unprepared read", plain, throughput(traffic.literal_reads)),
        write("literal-insert", "unprepared insert", plain, traffic.literal_inserts),
        write("batch-logged", "logged batch of 5 partitions", plain, traffic.logged_batches),
        write("batch-partition", "batch of 10 rows in a partition", wide, traffic.partition_batches),
        Workload("document-read", "collections and UDT, read", documents, throughput(traffic.reads)),
        write("document-insert", "collections and UDT, insert", documents, traffic.inserts),
        write("counter", "counter update", CounterTable(rows), traffic.overwrites, target=3),
        write("conditional", "insert if not exists", plain, traffic.conditional_inserts, target=5),
        Workload("scan", "paged full scan", wide, measures.paged_scan, (ROW_RATE,)),
        Workload("filter", "filtering", wide, whole_table(traffic.filters), (ROW_RATE,)),
        Workload("count", "count", wide, whole_table(traffic.counts), (ROW_RATE,)),
        Workload("sum", "sum", wide, whole_table(traffic.sums), (ROW_RATE,)),
        Workload("read-latency", "one read at a time", plain, latency(traffic.reads), LATENCY),
        Workload("write-latency", "one write at a time, less the sync", plain, write_latency, LATENCY, writes=True),
    ]


def _indexes(rows: int) -> list[Workload]:
    look_up = throughput(traffic.indexed_reads)
    table = vectors.VectorTable(rows // 10)
    found = [
        Workload(f"index-{index}{suffix}", f"{index} index, 10 rows of {size:,}", IndexedTable(size, index), look_up)
        for index in ("legacy", "sai")
        for suffix, size in (("/small", rows // 10), ("", rows))
    ]
    found += [
        Workload("vector-search", f"search in {table.rows:,} vectors", table, vectors.search, (RATE, RECALL)),
        Workload("vector-load", "loading them", table, measures.load_rate, (RATE._replace(target=1),), warm_up=False),
    ]
    return [each._replace(group="indexes") for each in found]


def _variations(rows: int) -> list[Workload]:
    small = max(rows // 100, 100)
    return [
        *_varied("small", f"{small:,} rows", _basics(small)),
        *_varied("large", f"{rows * 10:,} rows", _basics(rows * 10)),
        *(each for key in OTHER_KEYS for each in _varied(key.name, f"{key.name} key", _basics(rows, key))),
        *_varied("v5", "protocol v5", _basics(rows, version=5)),
    ]
