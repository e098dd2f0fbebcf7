"""The system tables that show what the node is doing: clients, statement counts, latencies and traces."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Final, get_args

from ringlet.engine.metrics import Kind, Meter
from ringlet.engine.system.source import Asked, Row, Source
from ringlet.schema.system import STORAGE_PORT, all_keyspaces

if TYPE_CHECKING:
    from ringlet.engine.tracing import Trace


def _clients(asked: Asked) -> Iterator[Row]:
    for peer in list(asked.engine.metrics.peers):
        cipher_suite, protocol = peer.tls or (None, None)
        yield {
            "address": peer.address,
            "port": peer.port,
            "client_options": peer.options or None,
            "connection_stage": "ready" if peer.is_ready else "authenticating" if peer.options else "established",
            "driver_name": peer.options.get("DRIVER_NAME"),
            "driver_version": peer.options.get("DRIVER_VERSION"),
            "hostname": peer.address,
            "keyspace_name": peer.client.keyspace,
            "protocol_version": peer.client.protocol_version,
            "request_count": peer.requests,
            "ssl_cipher_suite": cipher_suite,
            "ssl_enabled": peer.tls is not None,
            "ssl_protocol": protocol,
            "username": peer.client.role or ("anonymous" if peer.is_ready else None),
        }


def _cql_metrics(asked: Asked) -> list[Row]:
    metrics = asked.engine.metrics
    executed = metrics.prepared_executed + metrics.regular_executed
    values = {
        "prepared_statements_count": metrics.prepared_count,
        "prepared_statements_evicted": metrics.prepared_evicted,
        "prepared_statements_executed": metrics.prepared_executed,
        "prepared_statements_ratio": metrics.prepared_executed / executed if executed else math.nan,
        "regular_statements_executed": metrics.regular_executed,
    }
    return [{"name": name, "value": float(value)} for name, value in values.items()]


def _latencies(kind: Kind, asked: Asked) -> Iterator[Row]:
    unused = Meter()
    for keyspace in all_keyspaces(asked.engine.schema):
        for table in () if keyspace.is_virtual else keyspace.tables:
            meter = asked.engine.metrics.meters.get((keyspace.name, table, kind), unused)
            millis = sorted([round(seconds * 1000, 3) for _, _, seconds in meter.samples]) or [0.0]
            yield {
                "keyspace_name": keyspace.name,
                "table_name": table,
                "count": meter.count,
                "max_ms": millis[-1],
                "p50th_ms": millis[len(millis) // 2],
                "p99th_ms": millis[len(millis) * 99 // 100],
                "per_second": round(meter.per_second(), 3),
            }


def _traces(asked: Asked) -> list["Trace"]:
    keys = asked.partition_keys
    return [trace for trace in asked.engine.traces().recent if keys is None or trace.id.bytes in keys]


def _sessions(asked: Asked) -> Iterator[Row]:
    for trace in _traces(asked):
        yield {
            "session_id": trace.id,
            "client": trace.peer_address,
            "command": "QUERY",
            "coordinator": trace.coordinator,
            "coordinator_port": STORAGE_PORT,
            "duration": trace.duration,
            "parameters": trace.parameters or None,
            "request": trace.activity,
            "started_at": trace.started_millis,
        }


def _events(asked: Asked) -> Iterator[Row]:
    for trace in _traces(asked):
        for event_id, activity, elapsed in trace.events:
            yield {
                "session_id": trace.id,
                "event_id": event_id,
                "activity": activity,
                "source": trace.coordinator,
                "source_elapsed": elapsed,
                "source_port": STORAGE_PORT,
                "thread": "engine",
            }


SOURCES: Final[dict[str, Source]] = {
    "system_views.clients": _clients,
    "system_views.cql_metrics": _cql_metrics,
    "system_traces.sessions": _sessions,
    "system_traces.events": _events,
    # One node is both the coordinator and the replica.
    **{
        f"system_views.{part}_{kind}_latency": partial(_latencies, kind)
        for part in ("coordinator", "local")
        for kind in get_args(Kind)
    },
}
