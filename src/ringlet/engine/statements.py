"""Statements that have been parsed and planned, and the cache that holds them."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import Final, Generic, TypeVar

from ringlet.engine.tables import Tables
from ringlet.errors import InvalidRequest
from ringlet.query.plan import Plan, Scope
from ringlet.query.planner import plan_statement
from ringlet.query.results import ColumnSpec
from ringlet.schema.model import Schema, Table
from ringlet.syntax import tree
from ringlet.types.base import Value

MAX_MARKERS: Final = 65_535
#: What a plan weighs in a cache, beside its text.
_PLAN_SIZE: Final = 2048
_T = TypeVar("_T")


class Prepared:
    """It outlives schema changes: `replan` makes it fit the schema in force."""

    plan: Plan
    variables: Sequence[ColumnSpec]
    schema: Schema

    def __init__(self, text: str, statement: tree.Statement, keyspace: str | None, database: Tables) -> None:
        #: Empty unless a client prepared it.
        self.id = b""
        self.text = text
        self.statement = statement
        self.keyspace = keyspace
        if len(statement.markers) > MAX_MARKERS:
            raise InvalidRequest(
                f"Too many markers(?). {len(statement.markers)} markers exceed the allowed maximum of {MAX_MARKERS}"
            )
        self.replan(database)

    def replan(self, database: Tables) -> None:
        scope = Scope(database, self.keyspace)
        plan = plan_statement(self.statement, scope)
        if len(scope.variables) != len(self.statement.markers):
            raise InvalidRequest("Bind variables cannot be used in this part of the statement")
        self.plan = plan
        self.variables = [scope.variables[marker.index] for marker in self.statement.markers]
        self.schema = scope.schema
        self.meter = database.metrics.meter_for(self.statement, plan.tables)
        #: The roles found to be allowed to run it, each with the `Roles.version` of that time.
        self.cleared: dict[str, object] = {}

    def is_outdated(self, schema: Schema) -> bool:
        """Whether a table has changed in one of the ways that make Cassandra forget its statements."""
        for table in self.plan.tables:
            keyspace = schema.find_keyspace(table.keyspace)
            current = None if keyspace is None else keyspace.tables.get(table.name)
            if current is None or (current is not table and _shape(current) != _shape(table)):
                return True
        return False

    def in_order(self, names: Sequence[str], values: Sequence[Value]) -> list[Value]:
        """Values that a client sent by name."""
        by_name = dict(zip(names, values, strict=True))
        return [by_name[variable.name] for variable in self.variables if variable.name in by_name]


class Batch:
    """As a driver puts it together. `kind` is LOGGED, UNLOGGED or COUNTER."""

    __slots__ = ("kind", "statements")

    def __init__(self, kind: str, statements: Sequence[tuple[str | Prepared, Sequence[Value]]]) -> None:
        self.kind = kind
        self.statements = statements


Statement = str | Prepared | Batch


def _shape(table: Table) -> object:
    options = table.options
    indexes = [index.name for index in table.indexes]
    return table.id, table.columns, indexes, options.get("default_time_to_live"), options.get("gc_grace_seconds")


class StatementCache(Generic[_T]):
    """Forgets the least recently used entries once their texts and plans outweigh `capacity` bytes."""

    def __init__(self, capacity: int) -> None:
        self._room = self._capacity = capacity
        self.evicted = 0
        self._entries: OrderedDict[Hashable, tuple[_T, int]] = OrderedDict()

    @property
    def count(self) -> int:
        return len(self._entries)

    def get(self, key: Hashable) -> _T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def fits(self, text: str) -> bool:
        return len(text) + _PLAN_SIZE <= self._capacity

    def put(self, key: Hashable, text: str, value: _T) -> None:
        self.remove(key)
        if self.fits(text):
            self._entries[key] = (value, len(text) + _PLAN_SIZE)
            self._room -= len(text) + _PLAN_SIZE
            while self._room < 0:
                self.remove(next(iter(self._entries)))
                self.evicted += 1

    def remove(self, key: Hashable) -> None:
        if key in self._entries:
            self._room += self._entries.pop(key)[1]
