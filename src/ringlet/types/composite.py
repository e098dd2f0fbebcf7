"""The types with parameters. Each has `split` and `join`, between a value and its elements."""

from ringlet.types.collection import CollectionType, ListType, MapType, SetType
from ringlet.types.records import RecordType, TupleType, UserType
from ringlet.types.vector import VectorType

__all__ = ["CollectionType", "ListType", "MapType", "RecordType", "SetType", "TupleType", "UserType", "VectorType"]
