"""Starts the trace of a request that has the TRACING flag. It is decoded twice, so that no other request pays."""

import contextlib

from ringlet.engine.engine import Engine
from ringlet.engine.metrics import Peer
from ringlet.engine.tracing import Trace
from ringlet.errors import CqlError
from ringlet.protocol import envelope, requests


def begin_trace(engine: Engine, peer: Peer, opcode: int, body: bytes) -> Trace | None:
    """None for the requests that are never traced."""
    client, traces = peer.client, engine.tables.traces()
    if opcode == envelope.QUERY:
        text, request, _ = requests.decode_query(body, client)
        return engine.trace_query(text, request, peer.address)
    if opcode == envelope.PREPARE:
        text, _ = requests.decode_prepare(body, client.protocol_version)
        trace = traces.begin("Preparing CQL3 query", client, peer.address)
        trace.note_text(text)
    elif opcode == envelope.EXECUTE:
        statement_id, _, request, _ = requests.decode_execute(body, client)
        trace = traces.begin("Execute CQL3 prepared query", client, peer.address)
        trace.note_options(request)
        with contextlib.suppress(CqlError):  # running it will say so
            prepared = engine.prepared(statement_id)
            trace.note_text(prepared.text)
            trace.note_plan(prepared)
    elif opcode == envelope.BATCH:
        kind, entries, request = requests.decode_batch(body, client)
        trace = traces.begin("Execute batch of CQL3 queries", client, peer.address)
        trace.note_options(request)
        trace.note(f"Applying a {kind} batch of {len(entries)} statements")
    else:
        return None
    return trace
