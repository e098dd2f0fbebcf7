"""Receivers for the parts of a value. Their names show in errors, and as the names of bind variables."""

from ringlet.query.functions.function import Function
from ringlet.query.results import ColumnSpec
from ringlet.types.base import CqlType
from ringlet.types.composite import UserType


def _part(whole: ColumnSpec, name: str, type: CqlType) -> ColumnSpec:
    return ColumnSpec(whole.keyspace, whole.table, name, type)


def key_receiver(spec: ColumnSpec) -> ColumnSpec:
    """A map's key."""
    return _part(spec, f"key({spec.name})", spec.type.subtypes()[0])


def value_receiver(spec: ColumnSpec) -> ColumnSpec:
    """A map's value, or an element of a list, set or vector."""
    return _part(spec, f"value({spec.name})", spec.type.subtypes()[-1])


def field_receiver(spec: ColumnSpec, index: int) -> ColumnSpec:
    assert isinstance(spec.type, UserType)
    return _part(spec, f"{spec.name}.{spec.type.field_names[index]}", spec.type.field_types[index])


def component_receiver(spec: ColumnSpec, index: int) -> ColumnSpec:
    return _part(spec, f"{spec.name}[{index}]", spec.type.subtypes()[index])


def argument_receiver(spec: ColumnSpec, function: Function, index: int) -> ColumnSpec:
    return _part(spec, f"arg{index}({function.qualified_name})", function.argument_types[index])
