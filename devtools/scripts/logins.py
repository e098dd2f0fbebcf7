"""The connections of a script that uses @login: one for each role, so that a change of rights meets an open one."""

import contextlib

from devtools.scripts.script import Step
from devtools.scripts.session import Client, Session
from devtools.wire import Query, Refused, Reply

SUPERUSER = "cassandra"


class Logins(contextlib.ExitStack):
    """`first` is the superuser's connection. On exit, every other role is dropped."""

    def __init__(self, first: Client, session: Session) -> None:
        super().__init__()
        self._first = self._current = first
        self._session = session
        self._open: dict[str, Client] = {}

    def run(self, step: Step) -> list[Reply]:
        if login := step.directive("login"):
            try:
                self._switch(*login.split())
            except Refused as refusal:
                return [refusal.reply]
        return self._session.run(self._current, step)

    def _switch(self, role: str, password: str | None = None) -> None:
        if not self._open:
            self._open[SUPERUSER] = self._first
            self.callback(self._drop_roles)
        if password is not None or role not in self._open:
            self._open[role] = self._first.another((role, password or role))
            self.callback(self._open[role].close)
            self._open[role].request(Query(f"USE {self._session.keyspace}"))
        self._current = self._open[role]

    def _drop_roles(self) -> None:
        for (role,) in self._first.request(Query("SELECT role FROM system_auth.roles")).rows:
            if role.decode() != SUPERUSER:
                self._first.request(Query(f"DROP ROLE $${role.decode()}$$"))
