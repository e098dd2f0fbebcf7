"""The system tables that describe the node: its identity, settings, and what it holds."""

import time
from collections.abc import Iterator
from typing import Final
from uuid import UUID

from ringlet.engine.system.source import Asked, Row, Source
from ringlet.schema.model import Table
from ringlet.schema.ring import RING_SIZE, Member, Ring
from ringlet.schema.system import CQL_VERSION, NODE_TOKEN, PARTITIONER, RACK, RELEASE_VERSION, STORAGE_PORT
from ringlet.settings import KIB, MIB
from ringlet.types.token import MIN_TOKEN

_STARTED: Final = int(time.time())
_FIXED_SETTINGS: Final = {"endpoint_snitch": "SimpleSnitch", "num_tokens": 1, "partitioner": PARTITIONER}
#: The unit in which Cassandra shows each size.
_SIZE_UNITS: Final = {
    "batch_size_fail_threshold": ("KiB", KIB),
    "batch_size_warn_threshold": ("KiB", KIB),
    "max_mutation_size": ("KiB", KIB),
    "native_transport_max_frame_size": ("MiB", MIB),
    "prepared_statements_cache_size": ("MiB", MIB),
}


def _ring(asked: Asked) -> tuple[Ring, Member]:
    """All nodes, and the one that is asked."""
    engine, client = asked.engine, asked.request.client
    datacenter = engine.settings.datacenters[0]
    alone = Member(1, client.address, client.port, datacenter, RACK, (NODE_TOKEN,), engine.host_id, STORAGE_PORT)
    ring = engine.ring or Ring([alone])
    return ring, ring.coordinator(client.address, client.port)


def _identity(asked: Asked, member: Member) -> Row:
    return {
        "data_center": member.datacenter,
        "host_id": UUID(bytes=member.host_id),
        "rack": member.rack,
        "release_version": RELEASE_VERSION,
        "schema_version": UUID(bytes=asked.engine.schema.version),
        "tokens": set(map(str, member.tokens)),
    }


def _local(asked: Asked) -> Iterator[Row]:
    _, member = _ring(asked)
    yield _identity(asked, member) | {
        "key": "local",
        "bootstrapped": "COMPLETED",
        "broadcast_address": member.address,
        "broadcast_port": member.storage_port,
        "cluster_name": asked.engine.settings.cluster_name,
        "cql_version": CQL_VERSION,
        "gossip_generation": _STARTED,
        "listen_address": member.address,
        "listen_port": member.storage_port,
        "native_protocol_version": "5",
        "partitioner": PARTITIONER,
        "rpc_address": member.address,
        "rpc_port": member.port,
    }


def _peers(asked: Asked) -> Iterator[Row]:
    """This table has no ports, so a driver that reads it could not reach a node on another."""
    ring, local = _ring(asked)
    for peer in ring.members:
        if peer is not local and peer.port == local.port:
            yield _identity(asked, peer) | {"peer": peer.address, "rpc_address": peer.address}


def _peers_v2(asked: Asked) -> Iterator[Row]:
    ring, local = _ring(asked)
    for peer in ring.members:
        if peer is not local:
            yield _identity(asked, peer) | {
                "peer": peer.address,
                "peer_port": peer.storage_port,
                "native_address": peer.address,
                "native_port": peer.port,
            }


def _own_ranges(asked: Asked) -> Iterator[tuple[int, int]]:
    """A range that wraps around the ring is listed as its two parts."""
    ring, member = _ring(asked)
    for start, end in zip([ring.tokens[-1], *ring.tokens], ring.tokens, strict=False):
        if end in member.tokens:
            yield from [(start, end)] if start < end else [(start, MIN_TOKEN), (MIN_TOKEN, end)]


def _size_estimates(asked: Asked) -> Iterator[Row]:
    ranges = list(_own_ranges(asked))
    for keyspace in asked.keyspaces():
        if keyspace.name in ("system", "system_schema"):  # not spread over the ring
            continue
        for table in keyspace.tables.values():
            partitions, mean_size = asked.engine.estimate(table) if table.storage_id else (0, 0)
            for start, end in ranges:
                # Rounded so that the counts of all ranges add up.
                stop = start + (end - start) % RING_SIZE
                count = partitions * (stop - MIN_TOKEN) // RING_SIZE - partitions * (start - MIN_TOKEN) // RING_SIZE
                yield {
                    "keyspace_name": keyspace.name,
                    "table_name": table.name,
                    "range_start": str(start),
                    "range_end": str(end),
                    "mean_partition_size": mean_size if count else 0,
                    "partitions_count": count,
                }


def _table_estimates(asked: Asked) -> Iterator[Row]:
    for row in _size_estimates(asked):
        for range_type in ("local_primary", "primary"):
            yield {**row, "range_type": range_type}


def _user_tables(asked: Asked) -> Iterator[Table]:
    for keyspace in asked.engine.schema.keyspaces.values():
        yield from keyspace.tables.values()


def _built_indexes(asked: Asked) -> Iterator[Row]:
    for table in _user_tables(asked):
        for index in table.indexes:
            # Despite its name, the column holds the keyspace.
            if asked.engine.is_built(index.storage_id):
                yield {"table_name": table.keyspace, "index_name": index.name}


def _views(asked: Asked) -> list[tuple[Row, bool]]:
    """Each view's name, and whether it is built."""
    return [
        ({"keyspace_name": view.keyspace, "view_name": view.name}, asked.engine.is_built(view.storage_id))
        for view in _user_tables(asked)
        if view.view
    ]


def _built_views(asked: Asked) -> list[Row]:
    return [{**view, "status_replicated": True} for view, is_built in _views(asked) if is_built]


def _view_build_status(asked: Asked) -> list[Row]:
    return [
        {**view, "host_id": UUID(bytes=member.host_id), "status": "SUCCESS" if built else "STARTED"}
        for view, built in _views(asked)
        for member in _ring(asked)[0].members
    ]


def _settings(asked: Asked) -> Iterator[Row]:
    settings = asked.engine.settings
    values = {name: getattr(settings, name) for name in settings.__struct_fields__ if name != "datacenters"}
    logged_in = asked.request.client.role is not None
    values["authenticator"] = "PasswordAuthenticator" if logged_in else "AllowAllAuthenticator"
    values["authorizer"] = "CassandraAuthorizer" if logged_in else "AllowAllAuthorizer"
    for name, value in {**_FIXED_SETTINGS, **values, "native_transport_port": asked.request.client.port}.items():
        yield {"name": name, "value": _setting_text(name, value)}


def _setting_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and name in _SIZE_UNITS:
        unit, size = _SIZE_UNITS[name]
        return f"{value}B" if value % size else f"{value // size}{unit}"
    return str(value)


SOURCES: Final[dict[str, Source]] = {
    "system.local": _local,
    "system.peers": _peers,
    "system.peers_v2": _peers_v2,
    "system.size_estimates": _size_estimates,
    "system.table_estimates": _table_estimates,
    "system.IndexInfo": _built_indexes,
    "system.built_views": _built_views,
    "system_distributed.view_build_status": _view_build_status,
    "system_views.settings": _settings,
}
