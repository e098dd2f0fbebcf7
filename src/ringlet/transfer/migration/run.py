"""A migration from start to end: plan, schema, checks, data, comparison."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Final, TypeVar

from ringlet.client.session import Session
from ringlet.errors import CqlError, RingletError, Unavailable
from ringlet.query.results import Rows
from ringlet.transfer.migration.catalog import Definition, Table
from ringlet.transfer.migration.comparing import Comparer, Findings
from ringlet.transfer.migration.copying import Copier
from ringlet.transfer.migration.journal import Journal, PartRecord
from ringlet.transfer.migration.options import Options
from ringlet.transfer.migration.pace import Pace
from ringlet.transfer.migration.parts import Part, parts_of
from ringlet.transfer.migration.plan import Plan
from ringlet.transfer.migration.report import Report
from ringlet.transfer.migration.scans import Range, Reader, first_share
from ringlet.transfer.migration.sides import MigrationError, Side

_T = TypeVar("_T")
_TICK_SECONDS: Final = 0.25
_SAVE_SECONDS: Final = 1.0


class Migration:
    """For one call of `dry_run`, `run` or `compare`. Each raises `MigrationError` unless all is well."""

    def __init__(
        self, source: Session, destination: Session, options: Options, journal: Journal, report: Report
    ) -> None:
        self._journal = journal
        self._options = options
        self._report = report
        self._pace = Pace(options.rate)
        self._source = Side("source", source, options.consistency, options.patience, self._pace)
        self._destination = Side("destination", destination, options.consistency, options.patience, self._pace)
        if source.backend.database is destination.backend.database or (
            set(source.backend.nodes()) & set(destination.backend.nodes())
        ):
            raise MigrationError("The source and the destination are the same database")
        self._tokens = first_share(options.sample)
        for side in (self._source, self._destination):
            (local,) = side.query("SELECT partitioner FROM system.local")
            if not local.partitioner.endswith(".Murmur3Partitioner"):
                raise MigrationError(f"Only Murmur3Partitioner is supported, and {side} has {local.partitioner}")
        self._plan = Plan(self._source, self._destination, options)
        #: By part, the ranges where a write may yet have landed twice.
        self._doubtful: dict[str, set[Range]] = {}
        self._ranges: dict[str, list[Range]] = {}

    def dry_run(self) -> None:
        plan = self._plan
        plan.rehearse(is_dry_run=True)
        for definition in plan.missing:
            self._report.say(definition.statement + "\n")
        resumed = self._check_destination(plan.existing_tables)
        for table in plan.tables:
            how = "merge" if self._options.merge else "resume" if table.cql in resumed else "copy"
            self._report.say(f"-- {how} {self._options.sample * 100:g}% of the partitions of {table.cql}")
        self._require_no_problems()

    def run(self) -> None:
        plan, journal = self._plan, self._journal
        plan.rehearse(is_dry_run=False)
        filled = self._check_destination(plan.existing_tables)
        self._require_no_problems()
        try:
            tables = plan.existing_tables | self._create_schema()
            batch_bytes = self._options.batch_kib * 1024
            copiers = [Copier(part, self._source, self._destination, batch_bytes) for part in self._parts()]
            for copier in copiers:
                self._copy(copier, tables[copier.part.table.cql].id, copier.part.table.cql in filled)
        finally:
            journal.save()
        differing = sum(self._compare(copier.part, copier) for copier in copiers)
        if differing:
            for copier in copiers:
                journal.parts[copier.part.name].done.clear()  # So that another run brings over what has changed.
            journal.save()
        elif unsettled := [copier.part.name for copier in copiers if copier.destination.missed_a_replica]:
            self._report.warn(
                f"A node that is down may alone hold a write to {', '.join(unsettled)} that was made again without "
                "it. Once it is back, and before the application writes there, run the same command again: it mends "
                "any counter or list that was doubled."
            )
        else:
            journal.forget(copier.part.name for copier in copiers)
        self._conclude(differing)

    def compare(self) -> None:
        self._plan.problems += [f"The destination has no {definition}" for definition in self._plan.missing]
        self._require_no_problems()
        self._conclude(sum(self._compare(part, None) for part in self._parts()))

    def _parts(self) -> list[Part]:
        return [part for table in self._plan.tables for part in parts_of(table)]

    def _require_no_problems(self) -> None:
        while self._plan.notes:
            self._report.warn(self._plan.notes.pop(0))
        if self._plan.problems:
            raise MigrationError("\n".join(self._plan.problems))

    def _check_destination(self, tables: dict[str, Table]) -> set[str]:
        """Adds to the plan's problems, and returns the names of the tables that hold rows."""
        filled = set()
        for name, table in tables.items():
            try:
                if not self._destination.patiently(functools.partial(_probe, self._destination, table)):
                    continue
            except (MigrationError, CqlError) as error:
                self._plan.problems.append(f"Cannot write to {name}: {error}")
                continue
            filled.add(name)
            record = self._journal.parts.get(name)
            if not self._options.merge and (record is None or record.table_id != table.id):
                self._plan.problems.append(f"The table {name} holds data in the destination; --merge writes into it")
        return filled

    def _create_schema(self) -> dict[str, Table]:
        """Returns the new tables. If the destination refuses something, the new keyspaces are dropped again."""
        side = self._destination
        created: list[Definition] = []
        try:
            for definition in self._plan.missing:
                try:
                    side.session.execute(definition.statement)
                except CqlError as error:
                    raise MigrationError(f"The destination refuses the {definition}: {error}") from None
                created.append(definition)
                self._report.say(f"Created the {definition}")
            tables = {each.full_name: Table(side, each) for each in created if each.kind == "table"}
            self._check_destination(tables)
            self._require_no_problems()
        except MigrationError:
            for definition in created:
                if definition.kind == "keyspace":
                    with contextlib.suppress(RingletError):
                        side.session.execute(f"DROP KEYSPACE {definition.full_name}")
                        self._report.say(f"Dropped the {definition} again")
            raise
        return tables

    def _copy(self, copier: Copier, table_id: str, holds_rows: bool) -> None:
        name, journal = copier.part.name, self._journal
        record = journal.parts.get(name)
        is_resumed = holds_rows and record is not None and record.table_id == table_id
        if record is None or not is_resumed:
            record = journal.parts[name] = PartRecord(table_id, copier.source.range_count(self._tokens), set())
            journal.save()
        ranges = self._ranges[name] = self._tokens.split(record.range_count)
        doubtful = self._doubtful[name] = set(ranges if is_resumed else ())
        due = [tokens for number, tokens in enumerate(ranges) if number not in record.done]
        saved_at = time.monotonic()
        self._report.begin(f"{'Resuming' if is_resumed else 'Copying'} {name}", self._pace)
        copy = functools.partial(copier.copy, may_hold_rows=holds_rows)
        for tokens, had_doubts in self._in_parallel(copy, due, len(ranges)):
            record.done.add(ranges.index(tokens))
            if had_doubts:
                doubtful.add(tokens)
            if time.monotonic() - saved_at > _SAVE_SECONDS:
                journal.save()
                saved_at = time.monotonic()
        self._report.end(f"Copied {name}" + (" from where it stopped" if is_resumed else ""))

    def _compare(self, part: Part, copier: Copier | None) -> int:
        """Prints what differs, and returns in how many rows."""
        source = copier.source if copier else Reader(self._source, part)
        destination = copier.destination if copier else Reader(self._destination, part)
        destination.missed_a_replica = False
        comparer = Comparer(part, source, destination, self._pace, self._options.merge)
        doubtful = self._doubtful.get(part.name, set())

        def compare(tokens: Range) -> Findings:
            is_doubtful = tokens in doubtful and not part.is_plain
            findings = comparer.compare(tokens, every_replica=is_doubtful)
            if findings.differing and copier and is_doubtful:
                # A write that seemed lost has arrived after the one that replaced it.
                copier.copy(tokens, may_hold_rows=True)
                return comparer.compare(tokens, every_replica=True)
            return findings

        ranges = self._ranges.get(part.name) or self._tokens.split(source.range_count(self._tokens))
        self._report.begin(f"Comparing {part.name}", self._pace)
        total = Findings()
        for _, findings in sorted(self._in_parallel(compare, ranges, len(ranges)), key=lambda each: each[0]):
            total.add(findings)
        verdict = f"{total.differing:,} differ" if total.differing else "none differs"
        self._report.end(f"Compared {part.name}", total.rows, verdict)
        for line in total.named:
            self._report.say("  " + line)
        if total.differing > len(total.named):
            self._report.say(f"  and {total.differing - len(total.named):,} more")
        return total.differing

    def _conclude(self, differing: int) -> None:
        if differing:
            raise MigrationError(f"The source and the destination differ in {differing:,} row(s)")
        what = "holds all that the source does" if self._options.merge else "equals the source"
        self._report.say(f"The destination {what}{' in the sample' if self._options.sample < 1 else ''}.")

    def _in_parallel(
        self, work: Callable[[Range], _T], ranges: Sequence[Range], total: int
    ) -> Iterator[tuple[Range, _T]]:
        """Each range's result, as it comes. However this ends, no thread is left working."""
        with ThreadPoolExecutor(self._options.jobs, "ringlet-migrate") as pool:
            running: dict[Future[_T], Range] = {}
            waiting = list(reversed(ranges))
            try:
                while waiting or running:
                    while waiting and len(running) < self._options.jobs:
                        tokens = waiting.pop()
                        running[pool.submit(work, tokens)] = tokens
                    for future in wait(running, _TICK_SECONDS, FIRST_COMPLETED).done:
                        yield running.pop(future), future.result()
                    self._report.progress(1 - (len(waiting) + len(running)) / total)
            except BaseException:
                self._pace.stop()
                self._report.clear()
                raise


def _probe(destination: Side, table: Table) -> bool:
    """Whether the table holds rows. Raises if it could not take any, for want of permission or of replicas."""
    try:
        destination.backend.run(f"DELETE FROM {table.cql} WHERE {table.no_partition}", destination.request(), True)
        select = f"SELECT {table.primary_key[0].cql} FROM {table.cql} LIMIT 1"
        answer = destination.backend.run(select, destination.request(), True)
    except Unavailable as error:
        raise MigrationError(
            f"{error}, with {error.alive} replica(s) up; see --replication and --consistency"
        ) from None
    return isinstance(answer, Rows) and bool(answer.rows)
