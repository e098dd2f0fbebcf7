"""A server in memory, with its controls as Python objects. They may be used from any thread."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Final, overload

from ringlet.engine.controls import ControlledEngine
from ringlet.engine.controls.faults import Fault
from ringlet.engine.controls.log import LoggedQuery
from ringlet.engine.controls.state import INITIAL, Controls, Snapshot
from ringlet.errors import RingletError
from ringlet.server import Server
from ringlet.testing.nodes import ServerNodes

_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND: Final = timedelta(milliseconds=1)
_MOST_SHOWN: Final = 10

_Access = Callable[[], contextlib.AbstractContextManager[Controls]]


class ControlledServer(Server):
    """Takes the keyword arguments of `ringlet.Server`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(":memory:", testing=True, **options)
        self.clock = ServerClock(self._controls)
        self.faults = ServerFaults(self._controls)
        self.queries = ServerQueries(self._controls)
        self.nodes = ServerNodes(self._controls)

    def snapshot(self) -> Snapshot:
        with self._controls() as controls:
            return controls.snapshot()

    def restore(self, snapshot: Snapshot | str) -> None:
        """Brings back schema and data. Connections and prepared statements stay valid. Names are those of CQL."""
        with self._controls() as controls:
            controls.restore(controls.named(snapshot) if isinstance(snapshot, str) else snapshot)

    def reset(self, snapshot: Snapshot | str | None = None) -> None:
        """Restores a snapshot, or the state after the init files, with its clock and nodes. Clears faults and log."""
        with self._controls() as controls:
            controls.reset(snapshot if isinstance(snapshot, Snapshot) else controls.named(snapshot or INITIAL))

    @contextlib.contextmanager
    def _controls(self) -> Iterator[Controls]:
        worker = self._worker
        if worker is None:
            raise RingletError("The server is not running")
        engine = worker.shared.engine
        assert isinstance(engine, ControlledEngine)
        with worker.shared.lock:
            before = engine.controls.settling
            yield engine.controls
            settled = engine.controls.settling
        # The server's thread needs the lock to get there.
        if settled is not None and settled is not before:
            settled.result()


class ServerClock:
    """Drives TTLs, the time functions and purging. A `datetime` with no zone is in UTC, as the drivers take it."""

    def __init__(self, access: _Access) -> None:
        self._access = access

    def now(self) -> datetime:
        with self._access() as controls:
            return (_EPOCH + controls.clock.millis() * _MILLISECOND).replace(tzinfo=None)

    def advance(self, seconds: float | timedelta) -> None:
        step = seconds if isinstance(seconds, timedelta) else timedelta(seconds=seconds)
        with self._access() as controls:
            controls.set_clock(controls.clock.millis() + step // _MILLISECOND, controls.clock.frozen)

    def set(self, moment: datetime) -> None:
        with self._access() as controls:
            controls.set_clock(_millis(moment), controls.clock.frozen)

    def freeze(self, moment: datetime | None = None) -> None:
        """From here on only `advance` and `set` move it."""
        with self._access() as controls:
            controls.set_clock(controls.clock.millis() if moment is None else _millis(moment), True)

    def unfreeze(self) -> None:
        with self._access() as controls:
            controls.set_clock(controls.clock.millis(), False)

    def seed(self, seed: int | None) -> None:
        """Makes `uuid()`, and the random part of `now()`, repeat from run to run."""
        if seed is not None and not -(2**63) <= seed < 2**63:
            raise ValueError("A seed must fit a bigint")
        with self._access() as controls:
            controls.clock.use_seed(seed)


def _millis(moment: datetime) -> int:
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // _MILLISECOND


class ServerFaults:
    """Each method returns the fault, whose `hits` counts the requests that it has met.

    A fault hits the reads and writes of `table` that hold the text `statement`; either may be left out. It hits the
    next `times` requests, or with None all until it is cleared. With `applied` it hits only writes, after they have
    taken effect.
    """

    def __init__(self, access: _Access) -> None:
        self._access = access
        self._numbers = itertools.count(1)

    def timeout(
        self, *, table: str | None = None, statement: str | None = None, times: int | None = None, applied: bool = False
    ) -> Fault:
        return self._add("timeout", table, statement, times, applied=applied)

    def unavailable(self, *, table: str | None = None, statement: str | None = None, times: int | None = None) -> Fault:
        return self._add("unavailable", table, statement, times)

    def overloaded(self, *, table: str | None = None, statement: str | None = None, times: int | None = None) -> Fault:
        return self._add("overloaded", table, statement, times)

    def disconnect(
        self, *, table: str | None = None, statement: str | None = None, times: int | None = None, applied: bool = False
    ) -> Fault:
        return self._add("disconnect", table, statement, times, applied=applied)

    def delay(
        self,
        seconds: float,
        *,
        table: str | None = None,
        statement: str | None = None,
        times: int | None = None,
        applied: bool = False,
    ) -> Fault:
        return self._add("delay", table, statement, times, seconds, applied)

    def clear(self, fault: Fault | None = None) -> None:
        """Ends one fault, or all."""
        with self._access() as controls:
            if fault is None:
                controls.faults.by_name.clear()
            else:
                controls.faults.by_name.pop(fault.name, None)

    def _add(
        self,
        kind: str,
        table: str | None,
        statement: str | None,
        times: int | None,
        delay: float | None = None,
        applied: bool = False,
    ) -> Fault:
        fault = Fault(f"{kind} {next(self._numbers)}", kind, table, statement, times, delay, applied)
        with self._access() as controls:
            controls.faults.add(fault)
        return fault


class ServerQueries(Sequence[LoggedQuery]):
    """The statements since the last reset or `clear`, oldest first."""

    def __init__(self, access: _Access) -> None:
        self._access = access

    def __iter__(self) -> Iterator[LoggedQuery]:
        with self._access() as controls:
            return iter(list(controls.log.entries))

    def __len__(self) -> int:
        with self._access() as controls:
            return len(controls.log.entries)

    @overload
    def __getitem__(self, index: int) -> LoggedQuery: ...
    @overload
    def __getitem__(self, index: slice) -> list[LoggedQuery]: ...
    def __getitem__(self, index: int | slice) -> LoggedQuery | list[LoggedQuery]:
        return list(self)[index]

    def __repr__(self) -> str:
        return repr(list(self))

    def clear(self) -> None:
        with self._access() as controls:
            controls.log.clear()

    def assert_no_full_scans(self) -> None:
        __tracebackhide__ = True
        self._assert_none("Reads with no partition key and no index", [repr(q) for q in self if q.full_scan])

    def assert_all_prepared(self) -> None:
        """Schema statements need not be."""
        __tracebackhide__ = True
        found = [repr(query) for query in self if query.kind in ("read", "write") and not query.prepared]
        self._assert_none("Statements that were not prepared", found)

    def assert_few_tombstones(self) -> None:
        __tracebackhide__ = True
        found = [
            f"{query!r} met {query.tombstones:,}, and Cassandra would {query.tombstone_threshold}"
            for query in self
            if query.tombstone_threshold
        ]
        self._assert_none("Reads of too many tombstones", found)

    def _assert_none(self, title: str, found: list[str]) -> None:
        __tracebackhide__ = True
        if found:
            raise AssertionError("\n  ".join([f"{title}: {len(found)}", *found[:_MOST_SHOWN]]))
        with self._access() as controls:
            if controls.log.lost:
                raise AssertionError(f"The log is full and has lost {controls.log.lost:,} statements; clear it earlier")
