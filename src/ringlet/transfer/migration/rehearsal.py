"""Finds what a destination would refuse, without touching it, by trying the schema on an engine set up like it."""

import contextlib
from collections.abc import Sequence
from typing import Final

import msgspec

from ringlet.client.local import LocalBackend
from ringlet.client.session import connect
from ringlet.errors import CqlError
from ringlet.transfer.migration.catalog import Definition
from ringlet.transfer.migration.sides import Side

#: The settings that decide whether a schema is taken, with values that take everything.
_LENIENT: Final = {
    "materialized_views_enabled": "true",
    "sasi_indexes_enabled": "true",
    "dynamic_data_masking_enabled": "true",
}


def refusals(
    destination: Side, datacenters: Sequence[str], existing: Sequence[Definition], new: Sequence[Definition]
) -> list[str]:
    found = []
    with connect(":memory:", settings=_settings(destination), datacenters=datacenters) as stage:
        for definition in existing:
            # The destination has these, even if Ringlet cannot. Under another replication they hold the same.
            with contextlib.suppress(CqlError):
                stage.execute(_stand_in(definition))
        for definition in new:
            try:
                stage.execute(definition.statement)
            except CqlError as error:
                found.append(f"The destination would refuse the {definition}: {error}{_hint(definition)}")
                if definition.kind == "keyspace":
                    stage.execute(_stand_in(definition))
    return found


def _stand_in(definition: Definition) -> str:
    if definition.kind != "keyspace":
        return definition.statement
    replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
    return f"CREATE KEYSPACE {definition.full_name} WITH replication = {replication}"


def _hint(definition: Definition) -> str:
    return " (--replication replaces it)" if definition.kind == "keyspace" else ""


def _settings(destination: Side) -> dict[str, object]:
    if isinstance(destination.backend, LocalBackend):
        return msgspec.structs.asdict(destination.backend.shared.engine.settings)
    names = ", ".join(f"'{name}'" for name in _LENIENT)
    try:
        rows = destination.query(f"SELECT name, value FROM system_views.settings WHERE name IN ({names})")
    except CqlError:
        rows = []  # Not every role may read them. The destination then has the last word, still before any data.
    return {**_LENIENT, **dict(rows)}
