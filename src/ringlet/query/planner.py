"""From a statement's tree to its plan. The rarer families are imported on first use, to keep start-up short."""

from ringlet.errors import InvalidRequest
from ringlet.query.plan import Plan, Scope
from ringlet.query.request import Request
from ringlet.query.results import Result, SetKeyspace
from ringlet.syntax import tree


def plan_statement(statement: tree.Statement, scope: Scope) -> Plan:
    if isinstance(statement, tree.Select):
        from ringlet.query.select.shortcuts import plan_select

        return plan_select(statement, scope)
    if control := scope.database.plan_control(statement, scope):
        return control
    if isinstance(statement, tree.Modification):
        from ringlet.query.write.plan import WritePlan

        return WritePlan(statement, scope)
    if isinstance(statement, tree.Batch):
        from ringlet.query.write.batch import BatchPlan

        return BatchPlan(statement, scope)
    if isinstance(statement, tree.Use):
        return _UsePlan(statement.keyspace, scope)
    return _plan_administration(statement, scope)


def _plan_administration(statement: tree.Statement, scope: Scope) -> Plan:
    from ringlet.syntax import schema_tree

    if isinstance(statement, schema_tree.SchemaStatement):
        from ringlet.query.ddl.plans import plan_schema_statement

        return plan_schema_statement(statement, scope)
    if isinstance(statement, schema_tree.Describe):
        from ringlet.query.describe import plan_describe

        return plan_describe(statement, scope)
    return scope.database.plan_role_statement(statement, scope.keyspace)


class _UsePlan(Plan):
    def __init__(self, keyspace: str, scope: Scope) -> None:
        self._keyspace = keyspace
        self._database = scope.database

    def execute(self, request: Request) -> Result:
        if self._database.schema.find_keyspace(self._keyspace) is None:
            raise InvalidRequest(f"Keyspace '{self._keyspace}' does not exist")
        request.client.keyspace = self._keyspace
        return SetKeyspace(self._keyspace)
