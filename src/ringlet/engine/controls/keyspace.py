"""The virtual keyspace `ringlet`: the controls as tables, for clients in any language.

To add a control, subclass `ControlTable` and list it in `TABLES`. In the rows that are written, a timestamp or a
duration is a number of milliseconds, and a column that was not given is missing.
"""

from collections.abc import Iterable
from hashlib import md5
from typing import Any, Final

from ringlet.engine.controls.faults import Fault
from ringlet.engine.controls.state import INITIAL, Controls
from ringlet.errors import InvalidRequest
from ringlet.schema.build import build_table
from ringlet.schema.model import Keyspace
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, SetType
from ringlet.types.scalars import BIGINT, BOOLEAN, DOUBLE, DURATION, INET, INT, TEXT, TIMESTAMP
from ringlet.values import Duration

NAME: Final = "ringlet"
#: Stands in a written row for what `now = now + ...` adds.
ADVANCE: Final = "+now"
_TEXTS: Final = ListType(TEXT, True)

Row = dict[str, Any]


class ControlTable:
    """The first column is the primary key."""

    def __init__(self, name: str, comment: str, /, **columns: CqlType) -> None:
        key, *regulars = columns.items()
        id = md5(f"{NAME}.{name}".encode(), usedforsecurity=False).digest()
        options = {"comment": comment}
        self.table = build_table(
            NAME, name, [key], regulars=regulars, id=id, storage_id=0, options=options, is_virtual=True
        )

    def rows(self, controls: Controls) -> Iterable[Row]:
        return ()

    def write(self, controls: Controls, row: Row) -> None:
        raise InvalidRequest(f"Modification is not supported by table {self.table}")

    def delete(self, controls: Controls, key: Any) -> None:
        raise InvalidRequest(f"Deletion is not supported by table {self.table}")

    def truncate(self, controls: Controls) -> None:
        raise InvalidRequest(f"Truncation is not supported by table {self.table}")


class _Clock(ControlTable):
    def rows(self, controls: Controls) -> Iterable[Row]:
        clock = controls.clock
        return [{"key": "local", "now": clock.millis(), "frozen": clock.frozen, "seed": clock.seed}]

    def write(self, controls: Controls, row: Row) -> None:
        clock = controls.clock
        if row["key"] != "local":
            raise InvalidRequest(f"The only row of {self.table} has the key 'local'")
        now, advance = row.get("now", clock.millis()), row.get(ADVANCE, 0)
        if now is None or advance is None:
            raise InvalidRequest("Invalid null value for column now")
        controls.set_clock(now + advance, bool(row.get("frozen", clock.frozen)))
        if "seed" in row:
            clock.use_seed(row["seed"])


class _Snapshots(ControlTable):
    def rows(self, controls: Controls) -> Iterable[Row]:
        return [{"name": name} for name in controls.snapshots]

    def write(self, controls: Controls, row: Row) -> None:
        controls.snapshots[self._changeable(row["name"])] = controls.snapshot()

    def delete(self, controls: Controls, key: Any) -> None:
        controls.snapshots.pop(self._changeable(key), None)

    def _changeable(self, name: str) -> str:
        if name == INITIAL:
            raise InvalidRequest(f"The snapshot '{INITIAL}' is the state after the init files, and cannot be changed")
        return name


class _Restore(ControlTable):
    def write(self, controls: Controls, row: Row) -> None:
        controls.restore(controls.named(row["snapshot"]))


class _Reset(ControlTable):
    def write(self, controls: Controls, row: Row) -> None:
        controls.reset(controls.named(row["snapshot"]))


class _Faults(ControlTable):
    def rows(self, controls: Controls) -> Iterable[Row]:
        for fault in controls.faults.by_name.values():
            yield {
                "name": fault.name,
                "kind": fault.kind,
                "table_name": fault.table,
                "statement": fault.statement,
                "times": fault.times,
                "delay": None if fault.delay is None else Duration(0, 0, round(fault.delay * 1e9)),
                "applied": fault.applied,
                "hits": fault.hits,
            }

    def write(self, controls: Controls, row: Row) -> None:
        """Unlike a stored row, the fault is replaced as a whole."""
        if "hits" in row:
            raise InvalidRequest("The column hits is read-only")
        delay = None if row.get("delay") is None else row["delay"] / 1000
        matching = row.get("table_name"), row.get("statement")
        controls.faults.add(
            Fault(row["name"], row.get("kind", ""), *matching, row.get("times"), delay, bool(row.get("applied")))
        )

    def delete(self, controls: Controls, key: Any) -> None:
        controls.faults.by_name.pop(key, None)

    def truncate(self, controls: Controls) -> None:
        controls.faults.by_name.clear()


class _Queries(ControlTable):
    def rows(self, controls: Controls) -> Iterable[Row]:
        columns = self.table.columns.keys() - {"bound_values"}
        for entry in controls.log.entries:
            yield {"bound_values": entry.literals} | {name: getattr(entry, name) for name in columns}

    def truncate(self, controls: Controls) -> None:
        controls.log.clear()


class _Nodes(ControlTable):
    def rows(self, controls: Controls) -> Iterable[Row]:
        for member, share in controls.nodes.ring.shares().items() if controls.nodes else ():
            shown = {name: getattr(member, name) for name in ("address", "port", "datacenter", "rack", "up")}
            yield shown | {"node": member.number, "tokens": set(member.tokens), "share": share}

    def write(self, controls: Controls, row: Row) -> None:
        """A row with `up` stops or starts a node, and one without adds a node."""
        nodes, number = controls.require_nodes(), row["node"]
        if row.keys() == {"node", "up"}:
            if row["up"] is None:
                raise InvalidRequest("Invalid null value for column up")
            if not row["up"]:
                self._leave_one_running(controls, number)
            nodes.set_up(number, row["up"])
        elif row.keys() <= {"node", "datacenter", "rack", "tokens"}:
            nodes.add(number, row.get("datacenter"), row.get("rack"), row.get("tokens"))
        else:
            raise InvalidRequest(
                "Set only up, to stop or start a node; or only datacenter, rack and tokens, to add one"
            )

    def delete(self, controls: Controls, key: Any) -> None:
        self._leave_one_running(controls, key)
        controls.require_nodes().remove(key)

    def _leave_one_running(self, controls: Controls, number: int) -> None:
        if [member.number for member in controls.require_nodes().ring.members if member.up] == [number]:
            raise InvalidRequest(f"Node {number} is the last that is up, and without it no client could start another")


_ALL: Final = (
    _Clock("clock", "the time by which cells expire", key=TEXT, now=TIMESTAMP, frozen=BOOLEAN, seed=BIGINT),
    _Snapshots("snapshots", "insert a name to save the schema and data", name=TEXT),
    _Restore("restore", "insert a snapshot's name to bring back its schema and data", snapshot=TEXT),
    _Reset("reset", "as restore; also brings back its clock and nodes, and clears faults and queries", snapshot=TEXT),
    _Faults(
        "faults",
        "failures to inject",
        name=TEXT,
        kind=TEXT,
        table_name=TEXT,
        statement=TEXT,
        times=INT,
        delay=DURATION,
        applied=BOOLEAN,
        hits=BIGINT,
    ),
    _Nodes(
        "nodes",
        "the nodes of --nodes: insert, delete, or set up",
        node=INT,
        address=INET,
        port=INT,
        datacenter=TEXT,
        rack=TEXT,
        tokens=SetType(BIGINT, True),
        share=DOUBLE,
        up=BOOLEAN,
    ),
    _Queries(
        "queries",
        "the statements that clients have sent",
        id=BIGINT,
        statement=TEXT,
        bound_values=_TEXTS,
        kind=TEXT,
        tables=_TEXTS,
        consistency=TEXT,
        prepared=BOOLEAN,
        in_batch=BOOLEAN,
        full_scan=BOOLEAN,
        tombstones=INT,
        tombstone_threshold=TEXT,
        fault=TEXT,
        error=TEXT,
    ),
)
TABLES: Final = {control.table.name: control for control in _ALL}
KEYSPACE: Final = Keyspace(NAME, {}, tables={name: control.table for name, control in TABLES.items()}, is_virtual=True)
