"""Statements that write to the keyspace `ringlet`. Reads need no plans of their own."""

from typing import Any

from ringlet.engine.controls.keyspace import ADVANCE, NAME, TABLES, ControlTable
from ringlet.engine.controls.state import Controls
from ringlet.errors import InvalidRequest
from ringlet.query.expressions.terms import Operand, prepare_term
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import VOID, ColumnSpec, Result, after
from ringlet.syntax import schema_tree, tree
from ringlet.syntax.keyspaces import keyspaces_of
from ringlet.types.base import UNSET, CqlType
from ringlet.types.scalars import DURATION, TIMESTAMP
from ringlet.values.calendar import MILLIS_PER_DAY


def plan_control(statement: tree.Statement, scope: Scope, controls: Controls) -> Plan | None:
    if isinstance(statement, tree.Use | schema_tree.Describe) or NAME not in keyspaces_of(statement, scope.keyspace):
        return None
    if isinstance(statement, schema_tree.Truncate):
        return _Truncation(TABLES[scope.table(statement.name).name], controls)
    if isinstance(statement, tree.Modification):
        return _Write(statement, scope, controls)
    if isinstance(statement, tree.Batch):
        raise InvalidRequest(f"A batch cannot write to the keyspace {NAME}")
    if isinstance(statement, schema_tree.SchemaStatement):
        raise InvalidRequest(f"The keyspace {NAME} holds the test controls, and its schema cannot be changed")
    return None


class _Truncation(Plan):
    def __init__(self, control: ControlTable, controls: Controls) -> None:
        self.tables = (control.table,)
        self._control = control
        self._controls = controls

    def execute(self, request: Request) -> Result:
        self._control.truncate(self._controls)
        return VOID


class _Write(Plan):
    def __init__(self, statement: tree.Modification, scope: Scope, controls: Controls) -> None:
        self._table = table = scope.table(statement.table)
        self.tables = (table,)
        self._controls = controls
        self._scope = scope
        self._key = table.partition_key[0].name
        self._deletes = isinstance(statement, tree.Delete)
        self._operands: dict[str, tuple[CqlType, Operand]] = {}
        if statement.using.ttl is not None or statement.using.timestamp is not None:
            raise self._unsupported()
        if isinstance(statement, tree.Insert) and not statement.if_not_exists:
            if len(statement.columns) != len(statement.values):
                raise InvalidRequest("Unmatched column names/values")
            for name, term in zip(statement.columns, statement.values, strict=True):
                self._set(name, term)
        elif isinstance(statement, tree.Update | tree.Delete) and not (statement.conditions or statement.if_exists):
            self._prepare_change(statement)
        else:
            raise self._unsupported()
        if self._key not in self._operands:
            raise InvalidRequest(f"Some partition key parts are missing: {self._key}")

    def _prepare_change(self, statement: tree.Update | tree.Delete) -> None:
        if statement.where.expressions or (isinstance(statement, tree.Delete) and statement.targets):
            raise self._unsupported()
        for assignment in statement.assignments if isinstance(statement, tree.Update) else ():
            if assignment.operation == "set" and isinstance(assignment.target, tree.ColumnName):
                self._set(assignment.column, assignment.value)
            elif assignment.operation == "add" and self._table.column(assignment.column).type is TIMESTAMP:
                self._add(ADVANCE, assignment.column, DURATION, assignment.value)
            else:
                raise self._unsupported()
        for relation in statement.where.relations:
            is_key = (relation.form, relation.columns, relation.operator) == ("column", [self._key], "=")
            if not is_key or isinstance(relation.value, list):
                raise self._unsupported()
            self._set(self._key, relation.value)

    def _set(self, name: str, term: tree.Term) -> None:
        self._add(name, name, self._table.column(name).type, term)

    def _add(self, entry: str, name: str, type: CqlType, term: tree.Term) -> None:
        if entry in self._operands:
            raise InvalidRequest(f"The column {name} is given twice")
        receiver = ColumnSpec(NAME, self._table.name, name, type)
        self._operands[entry] = type, prepare_term(term, receiver, self._scope)

    def _unsupported(self) -> InvalidRequest:
        return InvalidRequest(
            f"{self._table} takes only plain values for the one row that {self._key} = ... names, "
            "with no conditions, USING or JSON"
        )

    def execute(self, request: Request) -> Result:
        bound = {name: (type, operand.bind(request)) for name, (type, operand) in self._operands.items()}
        row = {name: _decode(type, value) for name, (type, value) in bound.items() if value is not UNSET}
        if row.get(self._key) is None:
            raise InvalidRequest(f"Invalid null or empty value for column {self._key}")
        control = TABLES[self._table.name]
        before = self._controls.settling
        if self._deletes:
            control.delete(self._controls, row[self._key])
        else:
            control.write(self._controls, row)
        # The client may connect to a node as soon as it hears that it has started.
        settled = self._controls.settling
        return after(settled, lambda _: VOID) if settled is not None and settled is not before else VOID


def _decode(type: CqlType, value: bytes | None) -> Any:
    if not value:
        return None
    if type is DURATION:
        months, days, nanoseconds = DURATION.unpack(value)
        if months:
            raise InvalidRequest("Months and years differ in length; give the duration in days or less")
        return days * MILLIS_PER_DAY + nanoseconds // 1_000_000
    return TIMESTAMP.unpack(value) if type is TIMESTAMP else type.to_python(value)
