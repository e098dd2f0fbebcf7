"""Cassandra's own keyspaces, and how this node presents itself in them.

A table is built when it is first looked up, since a client that only reads `system.local` should not wait for
ninety others. None has a storage id: `engine.system` computes their rows on demand.
"""

import functools
import hashlib
from collections.abc import Iterator, Mapping
from typing import Any, Final

from msgspec.structs import replace

from ringlet.schema import system_tables, system_virtual_tables
from ringlet.schema.build import build_table
from ringlet.schema.model import Column, DroppedColumn, Index, Keyspace, Schema, Table
from ringlet.schema.options import COMPACTION_PACKAGE, DEFAULT_OPTIONS
from ringlet.schema.replication import SIMPLE, STRATEGY_PACKAGE
from ringlet.syntax import parse_type
from ringlet.syntax.tree import TypeName
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, TupleType
from ringlet.types.scalars import NATIVE
from ringlet.types.uuids import with_version

RELEASE_VERSION: Final = "5.0.9"
CQL_VERSION: Final = "3.4.7"
PARTITIONER: Final = "org.apache.cassandra.dht.Murmur3Partitioner"
RACK: Final = "rack1"
#: The node's one token, with which it owns the whole ring.
NODE_TOKEN: Final = 0
#: Only announced: nothing listens on it.
STORAGE_PORT: Final = 7000

_DAY: Final = 86_400
_LOCAL: Final = {"class": STRATEGY_PACKAGE + "LocalStrategy"}
_HOURLY_FLUSH: Final = {"memtable_flush_period_in_ms": 3_600_000}


def _replicas(count: int) -> dict[str, str]:
    return {"class": SIMPLE, "replication_factor": str(count)}


def _compaction(strategy: str, **options: str) -> dict[str, Any]:
    return {"compaction": {**DEFAULT_OPTIONS["compaction"], "class": COMPACTION_PACKAGE + strategy, **options}}


#: Each keyspace's tables, replication (none if virtual), and the options that its tables share.
_KEYSPACES: Final[dict[str, tuple[system_tables.Definitions, dict[str, str], dict[str, Any]]]] = {
    "system": (system_tables.SYSTEM, _LOCAL, {"gc_grace_seconds": 0, **_HOURLY_FLUSH}),
    "system_auth": (system_tables.SYSTEM_AUTH, _replicas(1), {"gc_grace_seconds": 90 * _DAY}),
    "system_distributed": (system_tables.SYSTEM_DISTRIBUTED, _replicas(3), {}),
    "system_schema": (system_tables.SYSTEM_SCHEMA, _LOCAL, {"gc_grace_seconds": 7 * _DAY, **_HOURLY_FLUSH}),
    "system_traces": (system_tables.SYSTEM_TRACES, _replicas(2), {"gc_grace_seconds": 0}),
    "system_views": (system_virtual_tables.SYSTEM_VIEWS, {}, {}),
    "system_virtual_schema": (system_virtual_tables.SYSTEM_VIRTUAL_SCHEMA, {}, {}),
}
SYSTEM_KEYSPACES: Final = tuple(_KEYSPACES)

_REPAIR_HISTORY: Final = {
    "default_time_to_live": 30 * _DAY,
    **_compaction("TimeWindowCompactionStrategy", compaction_window_size="1", compaction_window_unit="DAYS"),
}
_TABLE_OPTIONS: Final[dict[str, dict[str, Any]]] = {
    "system.batches": _compaction("SizeTieredCompactionStrategy", min_threshold="2"),
    "system.compaction_history": {"default_time_to_live": 7 * _DAY},
    "system.paxos": _compaction("LeveledCompactionStrategy"),
    "system_distributed.parent_repair_history": _REPAIR_HISTORY,
    "system_distributed.repair_history": _REPAIR_HISTORY,
}


def system_keyspace(name: str) -> Keyspace | None:
    return _keyspace(name) if name in _KEYSPACES else None


def all_keyspaces(schema: Schema) -> list[Keyspace]:
    """The users' keyspaces, then the system ones, virtual or not."""
    return [*schema.keyspaces.values(), *filter(None, map(schema.find_keyspace, SYSTEM_KEYSPACES))]


@functools.cache
def _keyspace(name: str) -> Keyspace:
    replication = _KEYSPACES[name][1]
    return Keyspace(name, replication, tables=_LazyTables(name), is_virtual=not replication)


class _LazyTables(Mapping[str, Table]):
    def __init__(self, keyspace: str) -> None:
        self._keyspace = keyspace
        self._definitions = _KEYSPACES[keyspace][0]

    def __getitem__(self, name: str) -> Table:
        return _table(self._keyspace, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._definitions)

    def __len__(self) -> int:
        return len(self._definitions)


@functools.cache
def _table(keyspace: str, name: str) -> Table:
    definitions, replication, shared_options = _KEYSPACES[keyspace]
    comment, primary_key, regulars = definitions[name]
    partition_key, _, clustering = primary_key.partition(" | ")
    table = build_table(
        keyspace,
        name,
        _columns(partition_key),
        _columns(clustering),
        regulars=_columns(regulars),
        id=_name_based_uuid(keyspace + name),
        storage_id=0,
        options={"comment": comment, **shared_options, **_TABLE_OPTIONS.get(f"{keyspace}.{name}", {})},
        is_virtual=not replication,
    )
    if str(table) == "system.local":
        column = Column("thrift_version", NATIVE["text"], "regular", len(table.regulars))
        return replace(table, dropped={column.name: DroppedColumn(column, 2**63 - 1)})
    if str(table) == "system.paxos":
        options = {"class_name": "org.apache.cassandra.service.paxos.uncommitted.PaxosUncommittedIndex", "target": ""}
        return replace(table, indexes=(Index("PaxosUncommittedIndex", "legacy", "", "simple", options, 0),))
    return table


def _name_based_uuid(name: str) -> bytes:
    """Version 3 without a namespace, which `uuid.uuid3` cannot make."""
    return with_version(hashlib.md5(name.encode(), usedforsecurity=False).digest(), 3)


def _columns(definitions: str) -> list[tuple[str, CqlType]]:
    pairs = [definition.split(" ", 1) for definition in definitions.split("; ") if definition]
    return [(name, NATIVE.get(type) or _resolve(parse_type(type))) for name, type in pairs]


def _resolve(type: TypeName) -> CqlType:
    parts = tuple(map(_resolve, type.arguments))
    if type.name == "frozen":
        return parts[0].freeze()
    if type.name == "tuple":
        return TupleType(parts)
    if type.name == "map":
        return MapType(parts[0], parts[1], False)
    if parts:
        return (SetType if type.name == "set" else ListType)(parts[0], False)
    return NATIVE[type.name]
