"""An engine that holds a schema and no rows. All advice comes from trying statements on one.

It keeps schema changes and USE, and throws every write away, so nothing that is tried can touch a user's data.
"""

import re
from typing import Final

from msgspec import Struct

from ringlet.client.local import LocalBackend
from ringlet.client.parameters import statement_text
from ringlet.client.session import Session
from ringlet.engine import Engine
from ringlet.engine.statements import Prepared
from ringlet.errors import CqlError, InvalidRequest
from ringlet.query.plan import Plan
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.query.rules import BrokenRule
from ringlet.query.select.plan import SelectPlan
from ringlet.query.write.batch import BatchPlan
from ringlet.query.write.modification import Modification
from ringlet.query.write.operations import Operation, SetItem
from ringlet.query.write.plan import WritePlan
from ringlet.schema.model import Schema
from ringlet.settings import Settings
from ringlet.syntax import parse, tree
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.role_tree import RoleStatement
from ringlet.types.base import CqlType

#: Whatever a server's schema holds, the server allows.
_PERMISSIVE: Final = Settings(
    materialized_views_enabled=True, sasi_indexes_enabled=True, dynamic_data_masking_enabled=True
)
#: Nearly every type takes one of these.
_STAND_INS: Final = (*(b"\x11" * size for size in (4, 8, 16, 2, 1)), bytes(4))


class Trial(Struct):
    """What came of a statement. There is no `plan` if it was refused before it ran, or is about roles."""

    text: str
    request: Request
    statement: tree.Statement | None = None
    plan: Plan | None = None
    error: CqlError | None = None

    @property
    def select(self) -> SelectPlan | None:
        plan = self.plan and self.plan.underlying()
        return plan if isinstance(plan, SelectPlan) else None

    @property
    def modifications(self) -> list[Modification]:
        if isinstance(self.plan, WritePlan):
            return [self.plan.modification]
        return self.plan.statements if isinstance(self.plan, BatchPlan) else []

    @property
    def has_markers(self) -> bool:
        return self.statement is not None and bool(self.statement.markers)


def operations_of(modification: Modification) -> list[Operation]:
    return [*modification.assignments.static, *modification.assignments.regular]


def names_list_position(modification: Modification) -> bool:
    return any(isinstance(operation, SetItem) for operation in operations_of(modification))


class Workbench:
    def __init__(self, settings: Settings, schema: Schema | None = None, keyspace: str | None = None) -> None:
        self.engine = Engine(settings=settings)
        if schema is not None:
            self.engine.tables.schema = schema
        self.client = ClientState()
        self.client.keyspace = keyspace
        #: Some statements are refused only when they are paged.
        self.page_size = 0
        #: Where this differs from the database that it stands for.
        self.caveats: list[str] = []

    def fork(self) -> "Workbench":
        """A copy whose schema can change alone."""
        fork = Workbench(self.engine.settings, self.engine.schema, self.client.keyspace)
        fork.page_size = self.page_size
        return fork

    def attempt(self, text: str) -> Trial:
        trial = Trial(text, Request(self.client, page_size=self.page_size, now=self.engine.clock.seconds()))
        try:
            trial.statement = parse(text)
            if not isinstance(trial.statement, RoleStatement):
                prepared = Prepared(text, trial.statement, self.client.keyspace, self.engine.tables)
                trial.plan = prepared.plan
                trial.request.values = [_stand_in(variable.type) for variable in prepared.variables]
                self._run(prepared, trial)
        except CqlError as error:
            trial.error = error
        return trial

    def accepts(self, text: str) -> bool:
        return self.attempt(text).error is None

    def create_keyspace(self, name: str) -> bool:
        replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
        return self.accepts(f"CREATE KEYSPACE {quote_if_needed(name)} WITH replication = {replication}")

    def _run(self, prepared: Prepared, trial: Trial) -> None:
        """Cassandra leaves many checks until a statement runs."""
        modifications = trial.modifications
        if any(map(names_list_position, modifications)):
            return  # Whether a list has the position depends on the data.
        try:
            if modifications:
                prepared.plan.execute(trial.request)
            else:
                finish(self.engine.execute(prepared, trial.request))
        except CqlError as error:
            # A rule holds for any values. Another refusal may be due to a stand-in.
            if not trial.has_markers or isinstance(error, BrokenRule):
                raise
        finally:
            self.engine.tables.journal.discard()


def _stand_in(type: CqlType) -> bytes | None:
    for value in _STAND_INS:
        try:
            return type.validated(value)
        except CqlError:
            continue
    return None


def workbench_for(session: Session, text: str) -> Workbench:
    """With the session's schema: of a server's, the keyspaces that `text` may refer to."""
    backend = session.backend
    if isinstance(backend, LocalBackend):
        engine = backend.shared.engine
        bench = Workbench(engine.settings, engine.schema, session.keyspace)
        # The next write is stamped after the last, even where the system's clock is coarse or has stepped back.
        bench.engine.clock.last_timestamp = engine.clock.last_timestamp
    else:
        bench = Workbench(_PERMISSIVE, keyspace=session.keyspace)
        _copy_schema(session, bench, {session.keyspace, *re.findall(r"\w+", f"{text} {text.lower()}")})
    bench.page_size = session.default_fetch_size
    return bench


def select_by_key(session: Session, rows: str, form: str) -> tuple[Trial, SelectPlan]:
    """Plans `table WHERE ...`, which must name partitions by constants. If it does not, `form` is the refusal."""
    trial = workbench_for(session, rows).attempt(statement_text(f"SELECT * FROM {rows}\n"))
    plan = trial.select
    if trial.error is not None:
        message = trial.error.message
        raise InvalidRequest(form if trial.statement is None or "ALLOW FILTERING" in message else message)
    if plan is None or not plan.clause.names_partitions or plan.clause.token or trial.has_markers:
        raise InvalidRequest(form)
    return trial, plan


def _copy_schema(session: Session, bench: Workbench, keyspaces: set[str | None]) -> None:
    for row in session.execute("DESCRIBE SCHEMA"):
        if row.keyspace_name not in keyspaces or row.type in ("function", "aggregate"):
            continue
        if row.type == "keyspace":
            bench.create_keyspace(row.name)  # Its own replication may name data centers that are unknown here.
            continue
        # A compact table is described inside a comment.
        definition = re.sub(r"\A/\*.*?\n(CREATE .*)\*/\Z", r"\1", row.create_statement, flags=re.DOTALL)
        error = bench.attempt(definition).error
        # No option bears on a plan, and one may name a class that only the server has.
        if error is not None and not (row.type == "table" and bench.accepts(_without_options(definition))):
            bench.caveats.append(f"The server's {row.type} {row.name} was left out of account: {error.message}")


def _without_options(definition: str) -> str:
    return re.sub(r"(?s)(\n\) WITH CLUSTERING ORDER BY [^\n]*|\n\)(?= WITH )).*", r"\1", definition)
