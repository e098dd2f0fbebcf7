"""The rules on names, column types and masks that tables and views share."""

import re
from typing import Final

from ringlet.errors import ConfigurationException, InvalidRequest
from ringlet.query.ddl.change import Change
from ringlet.schema.model import ColumnMask
from ringlet.syntax.schema_tree import Mask
from ringlet.types.base import CqlType
from ringlet.types.composite import ListType, MapType, SetType, UserType

MAX_TABLE_NAME: Final = 222
STATICS_NEED_CLUSTERING: Final = (
    "Static columns are only useful (and thus allowed) if the table has at least one clustering column"
)
NO_TTL_ON_COUNTERS: Final = "Cannot set default_time_to_live on a table with counters"
NESTED_NON_FROZEN: Final = "Non-frozen UDTs with nested non-frozen collections are not supported"


def is_plain_name(name: str) -> bool:
    return re.fullmatch(r"\w+", name, re.ASCII) is not None


def check_table_name(keyspace: str, name: str) -> None:
    if not is_plain_name(name):
        raise ConfigurationException(
            f"{keyspace}.{name}: Table name must not be empty or not contain "
            f'non-alphanumeric-underscore characters (got "{name}")'
        )
    if len(name) > MAX_TABLE_NAME:
        raise ConfigurationException(
            f"{keyspace}.{name}: Table name must not be more than {MAX_TABLE_NAME} characters long "
            f'(got {len(name)} characters for "{name}")'
        )


def is_collection(type: CqlType) -> bool:
    return isinstance(type, ListType | SetType | MapType)


def has_nested_cells(type: CqlType) -> bool:
    return isinstance(type, UserType) and type.multi_cell and any(field.multi_cell for field in type.field_types)


def check_key_type(name: str, type: CqlType, shown: str) -> None:
    """`shown` is the type as the refusal prints it."""
    if type.multi_cell:
        kind = "user-defined" if isinstance(type, UserType) else "collection"
        raise InvalidRequest(f"Invalid non-frozen {kind} type {shown} for PRIMARY KEY column '{name}'")
    if type.cql == "counter":
        raise InvalidRequest(f"counter type is not supported for PRIMARY KEY column '{name}'")
    if type.references_duration():
        raise InvalidRequest(f"duration type is not supported for PRIMARY KEY column '{name}'")


def require_masking(change: Change) -> None:
    if not change.settings.dynamic_data_masking_enabled:
        raise InvalidRequest(
            "Cannot mask columns because dynamic data masking is not enabled. "
            "You can enable it with the dynamic_data_masking_enabled property on cassandra.yaml"
        )


def resolve_mask(mask: Mask | None, name: str, type: CqlType, change: Change) -> ColumnMask | None:
    if mask is None:
        return None
    from ringlet.query.functions.masking import prepare_mask

    return prepare_mask(mask, name, type, change.scope())
