"""Schema elements as the CQL that DESCRIBE prints, to the last space."""

from collections.abc import Iterable, Mapping
from typing import Any, Final
from uuid import UUID

from msgspec.structs import replace

from ringlet.schema.describe_legacy import hidden_columns
from ringlet.schema.model import Column, ColumnMask, Index, Keyspace, Table
from ringlet.schema.replication import STRATEGY_PACKAGE
from ringlet.syntax.hash_order import name_order
from ringlet.syntax.names import quote_if_needed, quote_string
from ringlet.types.composite import UserType
from ringlet.types.scalars import NATIVE

_OPTION_ORDER: Final = (
    "additional_write_policy", "allow_auto_snapshot", "bloom_filter_fp_chance", "caching", "cdc", "comment",
    "compaction", "compression", "memtable", "crc_check_chance", "default_time_to_live", "extensions",
    "gc_grace_seconds", "incremental_backups", "max_index_interval", "memtable_flush_period_in_ms",
    "min_index_interval", "read_repair", "speculative_retry",
)  # fmt: skip


def describe_keyspace(keyspace: Keyspace) -> str:
    name = quote_if_needed(keyspace.name)
    if keyspace.is_virtual:
        return _virtual("Keyspace", name, f"VIRTUAL KEYSPACE {name};")
    factors = dict(keyspace.replication)
    strategy = factors.pop("class").removeprefix(STRATEGY_PACKAGE)
    replication = _map([("class", strategy), *sorted(factors.items())])
    durable = _literal(keyspace.durable_writes)
    return f"CREATE KEYSPACE {name} WITH replication = {replication}  AND durable_writes = {durable};"


def describe_type(type: UserType) -> str:
    fields = zip(type.field_names, type.field_types, strict=True)
    body = _body(f"{quote_if_needed(name)} {field_type}" for name, field_type in fields)
    return f"CREATE TYPE {_qualified(type.keyspace, type.name)} {body};"


def describe_table(table: Table, with_internals: bool = False) -> str:
    """The internals are the table's id and its dropped columns, which are needed to take over its data files."""
    name = _qualified(table.keyspace, table.name)
    dropped = [table.dropped[column] for column in name_order(table.dropped)] if with_internals else []
    # A column that was dropped and added again is declared as it first was.
    former = [each.column for each in dropped]
    current = [column for column in _declaration_order(table) if all(column.name != old.name for old in former)]
    lines = [describe_column(column) for column in current] + [_dropped_column(column) for column in former]
    if len(table.partition_key) == 1 and not table.clustering and not table.is_compact:
        lines[0] += " PRIMARY KEY"
    else:
        lines.append(_primary_key(table))
    text = f"TABLE {name} {_body(lines)} WITH {_options(table, with_internals)};"
    for each in dropped:
        text += f"\nALTER TABLE {name} DROP {quote_if_needed(each.column.name)} USING TIMESTAMP {each.timestamp};"
        if each.column.name in table.columns:
            text += f"\nALTER TABLE {name} ADD {describe_column(table.columns[each.column.name])};"
    if table.is_virtual:
        return _virtual("Table", name, f"VIRTUAL {text}")
    if table.is_compact:
        return (
            f"/*\nWarning: Table {name} omitted because it has constructs not compatible with CQL"
            " (was created via legacy API).\nApproximate structure, for reference:\n"
            f"(this should not be used to reproduce this schema)\n\nCREATE {text}\n*/"
        )
    return f"CREATE {text}"


def describe_view(view: Table, with_internals: bool = False) -> str:
    assert view.view is not None
    return (
        f"CREATE MATERIALIZED VIEW {_qualified(view.keyspace, view.name)} AS\n"
        f"    SELECT {'*' if view.view.include_all_columns else _names(view.columns.values())}\n"
        f"    FROM {_qualified(view.keyspace, view.view.base)}\n"
        f"    WHERE {view.view.where}\n"
        f"    {_primary_key(view)}\n"
        f" WITH {_options(view, with_internals)};"
    )


def describe_index(table: Table, index: Index) -> str:
    options = dict(index.options)
    target, class_name = options.pop("target"), options.pop("class_name", None)
    text = f"INDEX {quote_if_needed(index.name)} ON {_qualified(table.keyspace, table.name)} ({target})"
    if class_name is None:
        return f"CREATE {text};"
    with_options = f" WITH OPTIONS = {_literal(options)}" if options else ""
    return f"CREATE CUSTOM {text} USING {quote_string(class_name)}{with_options};"


def _mask(mask: ColumnMask) -> str:
    pairs = zip(mask.argument_types, mask.arguments, strict=True)
    arguments = ("null" if value is None else type.to_cql(value) for type, value in pairs)
    return f"system.{mask.function}({', '.join(arguments)})"


def _virtual(kind: str, name: str, structure: str) -> str:
    return (
        f"/*\nWarning: {kind} {name} is a virtual {kind.lower()} and cannot be recreated with CQL.\n"
        f"Structure, for reference:\n{structure}\n*/"
    )


def _declaration_order(table: Table) -> list[Column]:
    def simple_first(columns: Iterable[Column]) -> list[Column]:
        return sorted(columns, key=lambda column: column.type.multi_cell)

    return [*table.partition_key, *table.clustering, *simple_first(table.statics), *simple_first(table.regulars)]


def describe_column(column: Column) -> str:
    text = f"{quote_if_needed(column.name)} {column.type}"
    if column.kind == "static":
        text += " static"
    if column.mask is not None:
        text += f" MASKED WITH {_mask(column.mask)}"
    return text


def _dropped_column(column: Column) -> str:
    return describe_column(replace(column, type=column.type.expand_user_types()))


def _primary_key(table: Table) -> str:
    partition_key = _names(table.partition_key)
    parts = [f"({partition_key})" if len(table.partition_key) > 1 else partition_key]
    if table.clustering:
        parts.append(_names(table.clustering))
    return f"PRIMARY KEY ({', '.join(parts)})"


def _options(table: Table, with_internals: bool) -> str:
    options = ["COMPACT STORAGE"] if table.is_compact else []
    if with_internals:
        options.append(f"ID = {UUID(bytes=table.id)}")
    clustering = table.clustering or [column for column in hidden_columns(table) if column.kind == "clustering"]
    if clustering:
        order = (f"{quote_if_needed(column.name)} {'DESC' if column.descending else 'ASC'}" for column in clustering)
        options.append(f"CLUSTERING ORDER BY ({', '.join(order)})")
    for name in ("comment",) if table.is_virtual else _OPTION_ORDER:
        if table.view is None or name != "default_time_to_live":
            options.append(f"{name} = {_literal(table.options[name])}")
    return "\n    AND ".join(options)


def _literal(value: Any) -> str:
    if isinstance(value, Mapping):
        return _map(sorted(value.items()))
    if isinstance(value, str):
        return quote_string(value)
    type = NATIVE[{bool: "boolean", int: "bigint", float: "double", bytes: "blob"}[value.__class__]]
    return type.to_cql(type.from_python(value))


def _map(entries: Iterable[tuple[str, object]]) -> str:
    return "{" + ", ".join(f"{quote_string(key)}: {_literal(value)}" for key, value in entries) + "}"


def _body(lines: Iterable[str]) -> str:
    return "(\n    " + ",\n    ".join(lines) + "\n)"


def _names(columns: Iterable[Column]) -> str:
    return ", ".join(quote_if_needed(column.name) for column in columns)


def _qualified(keyspace: str, name: str) -> str:
    return f"{quote_if_needed(keyspace)}.{quote_if_needed(name)}"
