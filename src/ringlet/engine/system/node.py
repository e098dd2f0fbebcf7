"""The system tables that describe the node: its identity, settings, and what it holds."""

import time
from collections.abc import Iterator
from typing import Final
from uuid import UUID

from ringlet.engine.system.source import Asked, Row, Source
from ringlet.schema.model import Table
from ringlet.schema.system import CQL_VERSION, NODE_TOKEN, PARTITIONER, RACK, RELEASE_VERSION, STORAGE_PORT
from ringlet.settings import KIB, MIB

_STARTED: Final = int(time.time())
#: The node's range wraps around the ring, and is listed as its two halves.
_RANGES: Final = ((NODE_TOKEN, -(2**63)), (-(2**63), NODE_TOKEN))
_FIXED_SETTINGS: Final = {"endpoint_snitch": "SimpleSnitch", "num_tokens": 1, "partitioner": PARTITIONER}
#: The unit in which Cassandra shows each size.
_SIZE_UNITS: Final = {
    "batch_size_fail_threshold": ("KiB", KIB),
    "batch_size_warn_threshold": ("KiB", KIB),
    "max_mutation_size": ("KiB", KIB),
    "native_transport_max_frame_size": ("MiB", MIB),
    "prepared_statements_cache_size": ("MiB", MIB),
}


def _local(asked: Asked) -> Iterator[Row]:
    engine, client = asked.engine, asked.request.client
    yield {
        "key": "local",
        "bootstrapped": "COMPLETED",
        "broadcast_address": client.address,
        "broadcast_port": STORAGE_PORT,
        "cluster_name": engine.settings.cluster_name,
        "cql_version": CQL_VERSION,
        "data_center": engine.settings.datacenters[0],
        "gossip_generation": _STARTED,
        "host_id": UUID(bytes=engine.host_id),
        "listen_address": client.address,
        "listen_port": STORAGE_PORT,
        "native_protocol_version": "5",
        "partitioner": PARTITIONER,
        "rack": RACK,
        "release_version": RELEASE_VERSION,
        "rpc_address": client.address,
        "rpc_port": client.port,
        "schema_version": UUID(bytes=engine.schema.version),
        "tokens": {str(NODE_TOKEN)},
    }


def _size_estimates(asked: Asked) -> Iterator[Row]:
    for keyspace in asked.keyspaces():
        if keyspace.name in ("system", "system_schema"):  # not spread over the ring
            continue
        for table in keyspace.tables.values():
            partitions, mean_size = asked.engine.estimate(table) if table.storage_id else (0, 0)
            for (start, end), count in zip(_RANGES, (partitions - partitions // 2, partitions // 2), strict=True):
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
    host_id = UUID(bytes=asked.engine.host_id)
    return [{**view, "host_id": host_id, "status": "SUCCESS" if built else "STARTED"} for view, built in _views(asked)]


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
    "system.size_estimates": _size_estimates,
    "system.table_estimates": _table_estimates,
    "system.IndexInfo": _built_indexes,
    "system.built_views": _built_views,
    "system_distributed.view_build_status": _view_build_status,
    "system_views.settings": _settings,
}
