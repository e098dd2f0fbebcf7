"""`token`, whose arguments are those of the table's partition key."""

from collections.abc import Sequence

from ringlet.query.functions.function import CallSite, Function
from ringlet.types.scalars import BIGINT
from ringlet.types.token import join_partition_key, token


def overloads(name: str, call: CallSite) -> Sequence[Function]:
    table = call.scope.schema.table(call.keyspace, call.table)
    types = tuple(column.type for column in table.partition_key)
    descending = tuple(place for place, column in enumerate(table.partition_key) if column.descending)
    return [Function(name, types, BIGINT, _token, made_to_measure=True, descending=descending)]


def _token(*values: bytes | None) -> bytes | None:
    components = [value for value in values if value is not None]
    if len(components) < len(values):
        return None
    return token(join_partition_key(components)).to_bytes(8, signed=True)
