"""system_schema and system_virtual_schema. Their rows depend on the schema alone."""

from collections.abc import Iterator
from functools import partial
from typing import Final
from uuid import UUID

from ringlet.engine.system.source import Asked, Row, Source
from ringlet.schema.describe_legacy import hidden_columns
from ringlet.schema.model import Column, Table
from ringlet.schema.options import DEFAULT_OPTIONS

#: Null unless changed, so that older nodes can still read the row.
_NULL_BY_DEFAULT: Final = ("allow_auto_snapshot", "incremental_backups", "memtable")


def _keyspaces(asked: Asked) -> list[Row]:
    return [
        {"keyspace_name": keyspace.name, "durable_writes": keyspace.durable_writes, "replication": keyspace.replication}
        for keyspace in asked.keyspaces()
    ]


def _names(table: Table) -> Row:
    return {"keyspace_name": table.keyspace, "table_name": table.name}


def _options(table: Table) -> Row:
    row: Row = {**table.options, "id": UUID(bytes=table.id)}
    row |= {"dclocal_read_repair_chance": 0.0, "read_repair_chance": 0.0}
    row |= {name: None for name in _NULL_BY_DEFAULT if row[name] == DEFAULT_OPTIONS[name]}
    row["cdc"] = None  # shown only by a node with cdc_enabled
    return row


def _flags(table: Table) -> set[str]:
    flags = {
        "compound": not table.is_compact or len(table.clustering) > 1,
        "counter": table.is_counter,
        "dense": table.is_compact and bool(table.clustering),
    }
    return {flag for flag, is_set in flags.items() if is_set}


def _tables(asked: Asked) -> list[Row]:
    return [{**_names(table), **_options(table), "flags": _flags(table)} for table in asked.tables() if not table.view]


def _views(asked: Asked) -> Iterator[Row]:
    for keyspace in asked.keyspaces():
        for table in keyspace.tables.values():
            if table.view is not None:
                yield {
                    "keyspace_name": keyspace.name,
                    "view_name": table.name,
                    "base_table_id": UUID(bytes=keyspace.tables[table.view.base].id),
                    "base_table_name": table.view.base,
                    "include_all_columns": table.view.include_all_columns,
                    "where_clause": table.view.where,
                    **_options(table),
                }


def _columns(asked: Asked, virtual: bool = False) -> Iterator[Row]:
    for table in asked.tables(virtual):
        # In a compact table without clustering columns, Cassandra keeps the declared ones as static.
        declared_kind = "static" if table.is_compact and not table.clustering else "regular"
        for column in table.columns.values():
            yield _column(table, column, declared_kind if column.kind == "regular" else column.kind)
        for column in hidden_columns(table):
            yield _column(table, column, column.kind)


def _column(table: Table, column: Column, kind: str) -> Row:
    return {
        **_names(table),
        "column_name": column.name,
        "clustering_order": "none" if kind != "clustering" else "desc" if column.descending else "asc",
        "column_name_bytes": column.name.encode(),
        "kind": kind,
        "position": column.slot if column.is_primary_key else -1,
        "type": column.type.cql,
    }


def _column_masks(asked: Asked) -> Iterator[Row]:
    for table in asked.tables():
        for column in table.columns.values():
            if (mask := column.mask) is not None:
                pairs = zip(mask.argument_types, mask.arguments, strict=True)
                yield {
                    **_names(table),
                    "column_name": column.name,
                    "function_keyspace": "system",
                    "function_name": mask.function,
                    "function_argument_nulls": [value is None for value in mask.arguments],
                    "function_argument_types": [type.cql for type in mask.argument_types],
                    "function_argument_values": ["" if value is None else type.to_text(value) for type, value in pairs],
                }


def _dropped_columns(asked: Asked) -> Iterator[Row]:
    for table in asked.tables():
        for name, dropped in table.dropped.items():
            milliseconds = abs(dropped.timestamp) // 1000
            yield {
                **_names(table),
                "column_name": name,
                "dropped_time": milliseconds if dropped.timestamp >= 0 else -milliseconds,
                "kind": dropped.column.kind,
                "type": dropped.column.type.expand_user_types().cql,
            }


def _indexes(asked: Asked) -> Iterator[Row]:
    for table in asked.tables():
        for index in table.indexes:
            kind = "CUSTOM" if "class_name" in index.options else "COMPOSITES"
            yield {**_names(table), "index_name": index.name, "kind": kind, "options": index.options}


def _types(asked: Asked) -> Iterator[Row]:
    for keyspace in asked.keyspaces():
        for type in keyspace.types.values():
            yield {
                "keyspace_name": keyspace.name,
                "type_name": type.name,
                "field_names": list(type.field_names),
                "field_types": [field_type.cql for field_type in type.field_types],
            }


def _virtual_keyspaces(asked: Asked) -> list[Row]:
    return [{"keyspace_name": keyspace.name} for keyspace in asked.keyspaces(virtual=True)]


def _virtual_tables(asked: Asked) -> list[Row]:
    return [{**_names(table), "comment": table.options["comment"]} for table in asked.tables(virtual=True)]


SOURCES: Final[dict[str, Source]] = {
    "system_schema.keyspaces": _keyspaces,
    "system_schema.tables": _tables,
    "system_schema.views": _views,
    "system_schema.columns": _columns,
    "system_schema.column_masks": _column_masks,
    "system_schema.dropped_columns": _dropped_columns,
    "system_schema.indexes": _indexes,
    "system_schema.types": _types,
    "system_virtual_schema.keyspaces": _virtual_keyspaces,
    "system_virtual_schema.tables": _virtual_tables,
    "system_virtual_schema.columns": partial(_columns, virtual=True),
}
