"""The rows of the system tables, computed when a query asks for them.

To fill one more table, write a `Source` and add it to `SOURCES`. A table without a source is empty.
"""

from collections.abc import Iterable
from typing import Final

from ringlet.engine.system import activity, auth, node, schema
from ringlet.engine.system.source import Asked, Node, Row, Source
from ringlet.query.request import Request
from ringlet.schema.model import Table

#: By "keyspace.table".
SOURCES: Final[dict[str, Source]] = {**node.SOURCES, **schema.SOURCES, **auth.SOURCES, **activity.SOURCES}


def rows_of(engine: Node, table: Table, request: Request, partition_keys: list[bytes] | None) -> Iterable[Row]:
    """The rows in any order: at least those of `partition_keys`, or all if that is None."""
    source = SOURCES.get(str(table))
    return () if source is None else source(Asked(engine, request, partition_keys))
