"""What TRACING ON prints after a statement: its events, read from system_traces."""

import time
from typing import Final
from uuid import UUID

from ringlet.client.session import Session
from ringlet.client.statements import SimpleStatement
from ringlet.query.request import Consistency
from ringlet.shell import results
from ringlet.shell.output import ShellError

#: Cassandra writes a trace in the background, and its duration last.
_ATTEMPTS: Final = 40
_PAUSE: Final = 0.05


def trace_text(session: Session, trace_id: UUID) -> str:
    def select(columns: str, table: str) -> SimpleStatement:
        text = f"SELECT {columns} FROM system_traces.{table} WHERE session_id = {trace_id}"
        return SimpleStatement(text, consistency_level=Consistency.ONE, fetch_size=0)

    for _ in range(_ATTEMPTS):
        summary = session.execute(select("request, duration", "sessions")).one()
        if summary and summary.duration is not None:
            events = session.execute(select("activity, source, source_elapsed", "events"))
            table = "".join(results.table(events.pages()))
            return f"\nTracing session: {trace_id}\n{table}\n{summary.request}: complete in {summary.duration} us\n"
        time.sleep(_PAUSE)
    raise ShellError(f"The trace {trace_id} is not complete yet; look for it in system_traces")
