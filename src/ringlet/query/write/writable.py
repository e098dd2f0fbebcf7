"""The tables that no statement may write."""

from ringlet.errors import InvalidRequest, Unauthorized
from ringlet.schema.model import Table


def check_writable(table: Table) -> None:
    if table.view is not None:
        raise InvalidRequest("Cannot directly modify a materialized view")
    if table.is_virtual:
        raise InvalidRequest(f"Modification is not supported by table {table}")
    if not table.storage_id:
        raise Unauthorized(f"{table.keyspace} keyspace is not user-modifiable.")
