"""DESCRIBE. As in Cassandra, names are looked up when it runs, so preparing it never fails.

paging state := the schema's version (16 bytes), the number of rows already sent (8 bytes)
"""

import itertools
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Final, NamedTuple, Protocol, TypeVar

from ringlet.errors import InvalidRequest, ProtocolError
from ringlet.query.database import Database
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import ColumnSpec, ResultColumns, Rows
from ringlet.schema.describe import describe_index, describe_keyspace, describe_table, describe_type, describe_view
from ringlet.schema.model import Index, Keyspace, Schema, Table
from ringlet.schema.system import NODE_TOKEN, PARTITIONER, STORAGE_PORT, all_keyspaces
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.schema_tree import Describe
from ringlet.types.base import CqlType, frame
from ringlet.types.composite import ListType, MapType, UserType
from ringlet.types.scalars import NATIVE

_TEXT: Final = NATIVE["text"]
_PAGING_STATE: Final = struct.Struct(">16sQ")
_LISTINGS: Final = ("keyspaces", "tables", "types", "functions", "aggregates")
_NOT_FOUND: Final = {
    "any": "'{}' not found in keyspace '{}'",
    "table": "Table '{}' not found in keyspace '{}'",
    "view": "Materialized view '{}' not found in '{}'",
    "index": "Table for existing index '{}' not found in '{}'",
    "type": "User defined type '{}' not found in '{}'",
    "function": "User defined function '{}' not found in '{}'",
    "aggregate": "User defined aggregate '{}' not found in '{}'",
}


def plan_describe(statement: Describe, scope: Scope) -> Plan:
    return _ClusterPlan(scope.database) if statement.subject == "cluster" else _SchemaPlan(statement, scope.database)


def _columns(**types: CqlType) -> ResultColumns:
    return ResultColumns([ColumnSpec("system", "describe", name, type) for name, type in types.items()])


class _ClusterPlan(Plan):
    def __init__(self, database: Database) -> None:
        self._database = database

    def execute(self, request: Request) -> Rows:
        types = {"cluster": _TEXT, "partitioner": _TEXT, "snitch": _TEXT}
        values: list[object] = [
            self._database.settings.cluster_name,
            PARTITIONER.rpartition(".")[2],
            "DynamicEndpointSnitch",
        ]
        keyspace = self._database.schema.keyspaces.get(request.keyspace or request.client.keyspace or "")
        if keyspace is not None:
            types["range_ownership"] = MapType(_TEXT, ListType(_TEXT, True), True)
            values.append(self._ownership(keyspace.replication, request))
        row = b"".join(frame(type.from_python(value)) for type, value in zip(types.values(), values, strict=True))
        return Rows(_columns(**types), [row])

    def _ownership(self, replication: Mapping[str, str], request: Request) -> dict[str, list[str]]:
        ring = self._database.ring
        if ring is None or not replication:
            return {str(NODE_TOKEN): [f"/{request.client.address}:{STORAGE_PORT}"]}
        return {
            str(token): [f"/{member.address}:{member.storage_port}" for member in ring.replicas(replication, token)]
            for token in ring.tokens
        }


class _Element(NamedTuple):
    keyspace: str
    kind: str
    name: str
    #: Called only for the rows of the page that was asked for.
    statement: Callable[[], str]

    def row(self, with_statement: bool) -> bytes:
        texts = [quote_if_needed(self.keyspace), self.kind, quote_if_needed(self.name)]
        if with_statement:
            texts.append(self.statement())
        return b"".join(frame(text.encode()) for text in texts)


class _SchemaPlan(Plan):
    def __init__(self, statement: Describe, database: Database) -> None:
        self._statement = statement
        self._database = database
        self._with_statements = statement.subject not in _LISTINGS
        names = ["keyspace_name", "type", "name"] + (["create_statement"] if self._with_statements else [])
        self._columns = _columns(**dict.fromkeys(names, _TEXT))

    def execute(self, request: Request) -> Rows:
        schema = self._database.schema
        start = _rows_sent(request.paging_state, schema)
        end = start + request.page_size if request.page_size > 0 else None
        elements = _Catalog(schema, request.keyspace or request.client.keyspace, self._statement).elements()
        rows = [element.row(self._with_statements) for element in itertools.islice(elements, start, end)]
        is_full = end == start + len(rows)
        return Rows(self._columns, rows, _PAGING_STATE.pack(schema.version, end) if is_full else None)


def _rows_sent(paging_state: bytes | None, schema: Schema) -> int:
    if paging_state is None:
        return 0
    if len(paging_state) != _PAGING_STATE.size:
        raise ProtocolError("Invalid value for the paging state")
    version, count = _PAGING_STATE.unpack(paging_state)
    if count >= 2**30:
        raise ProtocolError("Invalid value for the paging state")
    if version != schema.version:
        raise InvalidRequest(
            "The schema has changed since the previous page of the DESCRIBE statement result. "
            "Please retry the DESCRIBE statement."
        )
    return int(count)


class _Catalog:
    """Finds the elements that one statement describes."""

    def __init__(self, schema: Schema, current_keyspace: str | None, statement: Describe) -> None:
        self._schema = schema
        self._current = current_keyspace
        self._subject = statement.subject
        self._name = statement.name
        self._internals = statement.with_internals

    def elements(self) -> Iterable[_Element]:
        subject, name = self._subject, self._name
        if subject in _LISTINGS:
            return self._listing()
        if subject in ("schema", "full schema"):
            stored = [keyspace for keyspace in self._schema.keyspaces.values() if not keyspace.is_virtual]
            keyspaces = stored if subject == "schema" else all_keyspaces(self._schema)
            return itertools.chain.from_iterable(map(self._whole_keyspace, _by_name(keyspaces)))
        if name is None or subject in ("keyspace", "only keyspace"):
            keyspace = self._keyspace(name.name if name else None)
            return self._whole_keyspace(keyspace) if subject == "keyspace" else [_keyspace_element(keyspace)]
        could_be_keyspace = subject == "any" and name.keyspace is None
        if could_be_keyspace and (self._current is None or self._schema.find_keyspace(name.name) is not None):
            return self._whole_keyspace(self._keyspace(name.name))
        return self._named(self._keyspace(name.keyspace), name.name)

    def _keyspace(self, name: str | None) -> Keyspace:
        name = name or self._current
        if name is None:
            raise InvalidRequest("No keyspace specified and no current keyspace")
        keyspace = self._schema.find_keyspace(name)
        if keyspace is None:
            raise InvalidRequest(f"'{name}' not found in keyspaces")
        return keyspace

    def _listing(self) -> Iterator[_Element]:
        everywhere = self._subject == "keyspaces" or self._current is None
        for keyspace in _by_name(all_keyspaces(self._schema)) if everywhere else [self._keyspace(None)]:
            if self._subject == "keyspaces":
                yield _keyspace_element(keyspace)
            elif self._subject == "tables":
                yield from map(self._table_element, _base_tables(keyspace))
            elif self._subject == "types":
                yield from map(_type_element, _by_name(keyspace.types.values()))

    def _named(self, keyspace: Keyspace, name: str) -> Iterable[_Element]:
        subject = self._subject
        table = keyspace.tables.get(name)
        if table is not None and table.view is None and subject in ("table", "any"):
            return self._whole_table(keyspace, table)
        if subject in ("index", "any"):
            for indexed in keyspace.tables.values():
                for index in indexed.indexes:
                    if index.name == name:
                        return [_index_element(indexed, index)]
        if table is not None and table.view is not None and subject in ("view", "any"):
            return [self._table_element(table)]
        if subject == "type" and name in keyspace.types:
            return [_type_element(keyspace.types[name])]
        raise InvalidRequest(_NOT_FOUND[subject].format(name, keyspace.name))

    def _whole_keyspace(self, keyspace: Keyspace) -> Iterator[_Element]:
        yield _keyspace_element(keyspace)
        yield from map(_type_element, _in_dependency_order(keyspace))
        for table in _base_tables(keyspace):
            yield from self._whole_table(keyspace, table)

    def _whole_table(self, keyspace: Keyspace, table: Table) -> Iterator[_Element]:
        yield self._table_element(table)
        for index in _by_name(table.indexes):
            yield _index_element(table, index)
        views = keyspace.views_of(table)
        yield from map(self._table_element, _by_name(views))

    def _table_element(self, table: Table) -> _Element:
        kind, describe = ("table", describe_table) if table.view is None else ("materialized_view", describe_view)
        return _Element(table.keyspace, kind, table.name, lambda: describe(table, self._internals))


def _keyspace_element(keyspace: Keyspace) -> _Element:
    return _Element(keyspace.name, "keyspace", keyspace.name, partial(describe_keyspace, keyspace))


def _type_element(type: UserType) -> _Element:
    return _Element(type.keyspace, "type", type.name, partial(describe_type, type))


def _index_element(table: Table, index: Index) -> _Element:
    return _Element(table.keyspace, "index", index.name, partial(describe_index, table, index))


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


_Named = TypeVar("_Named", bound=_HasName)


def _by_name(elements: Iterable[_Named]) -> list[_Named]:
    return sorted(elements, key=lambda element: element.name.lower())


def _base_tables(keyspace: Keyspace) -> list[Table]:
    return _by_name(table for table in keyspace.tables.values() if table.view is None)


def _in_dependency_order(keyspace: Keyspace) -> Iterable[UserType]:
    """By name, except that a type comes after those it uses."""
    ordered: dict[str, UserType] = {}

    def visit(type: CqlType) -> None:
        if isinstance(type, UserType) and type.name in ordered:
            return
        for subtype in type.subtypes():
            visit(subtype)
        if isinstance(type, UserType):
            ordered[type.name] = keyspace.types[type.name]

    for name in sorted(keyspace.types):
        visit(keyspace.types[name])
    return ordered.values()
