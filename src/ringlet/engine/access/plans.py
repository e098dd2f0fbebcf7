"""Plans for the statements about roles. Nothing is settled when planning: all depends on who runs them, and when."""

from typing import TYPE_CHECKING, Any, Final

from ringlet.engine.access import changes, listings
from ringlet.engine.access.action import Action
from ringlet.query.plan import Plan
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Result
from ringlet.syntax import role_tree, tree

if TYPE_CHECKING:
    from ringlet.engine.tables import Tables

_ACTIONS: Final[dict[type[tree.Statement], type[Action[Any]]]] = {
    role_tree.CreateRole: changes.CreateRole,
    role_tree.AlterRole: changes.AlterRole,
    role_tree.DropRole: changes.DropRole,
    role_tree.GrantRole: changes.GrantRole,
    role_tree.GrantPermissions: changes.GrantPermissions,
    role_tree.AddIdentity: changes.AddIdentity,
    role_tree.DropIdentity: changes.DropIdentity,
    role_tree.ListRoles: listings.ListRoles,
    role_tree.ListUsers: listings.ListUsers,
    role_tree.ListPermissions: listings.ListPermissions,
}


class RolePlan(Plan):
    def __init__(self, statement: tree.Statement, tables: "Tables", keyspace: str | None) -> None:
        self._statement = statement
        self._tables = tables
        self._keyspace = keyspace

    def check_prepare(self, client: ClientState) -> None:
        self._action(Request(client)).validate()

    def execute(self, request: Request) -> Result:
        action = self._action(request)
        action.authorize()
        action.validate()
        return action.apply()

    def _action(self, request: Request) -> Action[Any]:
        return _ACTIONS[type(self._statement)](self._statement, self._tables, self._keyspace, request)
