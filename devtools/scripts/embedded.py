"""Ringlet's engine behind the wire client's interface, with no socket between."""

import copy
import traceback
from collections.abc import Sequence
from functools import lru_cache

from devtools import wire
from devtools.wire.messages import Request as WireRequest
from devtools.wire.notation import Reader
from devtools.wire.types import read_type
from ringlet.engine import Engine
from ringlet.engine.access.login import create_superuser, log_in
from ringlet.errors import CqlError
from ringlet.query.request import ClientState, Request
from ringlet.query.results import Answer, ColumnSpec, ResultColumns, Rows, SchemaChange, SetKeyspace, finish
from ringlet.settings import make_settings
from ringlet.types.base import UNSET


class Embedded:
    def __init__(
        self, target: str = ":memory:", settings: dict[str, str] | None = None, login: tuple[str, str] | None = None
    ) -> None:
        """`login` is that of the first superuser."""
        self.engine = Engine(target, make_settings(settings))
        self._client = ClientState()
        self._owns_engine = True
        if login:
            create_superuser(self.engine.tables, login[1])
            self._client.role = login[0]

    def another(self, login: tuple[str, str]) -> "Embedded":
        other = copy.copy(self)
        other._client, other._owns_engine = ClientState(), False
        try:
            finish(log_in(self.engine.tables, other._client, "\0".join(["", *login]).encode()))
        except CqlError as error:
            raise wire.Refused(wire.Reply("error", code=error.code, message=error.message)) from None
        return other

    def close(self) -> None:
        if self._owns_engine:
            self.engine.close()

    def request(self, request: WireRequest) -> wire.Reply:
        if isinstance(request, wire.Prepare):
            call = Request(self._client)
        else:
            call = self._call(request.options, () if isinstance(request, wire.Batch) else request.values)
        try:
            reply = self._dispatch(request, call)
        except CqlError as error:
            reply = wire.Reply("error", code=error.code, message=error.message)
        except Exception as error:
            reply = wire.Reply("error", code=0, message=repr(error), trace=traceback.format_exc(limit=-4))
        if self.engine.dirty:
            self.engine.commit()
        reply.warnings = list(call.warnings) or ()
        return reply

    def _call(self, options: wire.Options, values: Sequence) -> Request:
        call = Request(self._client, _values(values))
        call.consistency = wire.CONSISTENCIES.index(options.consistency)
        call.serial_consistency = wire.CONSISTENCIES.index(options.serial_consistency or "SERIAL")
        call.page_size = options.page_size or 0
        call.paging_state = options.paging_state
        call.timestamp = options.timestamp
        call.keyspace = options.keyspace
        call.now = options.now or 0
        return call

    def _dispatch(self, request: WireRequest, call: Request) -> wire.Reply:
        engine = self.engine
        if isinstance(request, wire.Query):
            return _reply(finish(engine.query(request.text, call)))
        if isinstance(request, wire.Execute):
            return _reply(finish(engine.execute(engine.prepared(request.prepared.id), call)))
        if isinstance(request, wire.Batch):
            statements = [
                (each.text if isinstance(each, wire.Query) else engine.prepared(each.prepared.id), _values(each.values))
                for each in request.statements
            ]
            return _reply(finish(engine.batch(request.kind.upper(), statements, call)))
        prepared = engine.prepare(request.text, self._client)
        return wire.Reply(
            "prepared",
            _result_columns(prepared.plan.columns) if prepared.plan.columns else [],
            id=prepared.id,
            variables=[_column(variable) for variable in prepared.variables],
            key_indexes=list(prepared.plan.partition_key_indexes),
        )


def _values(values: Sequence) -> list:
    return [UNSET if value is wire.UNSET else value for value in values]


def _column(spec: ColumnSpec) -> wire.Column:
    return wire.Column(spec.name, _wire_type(spec.type.option(5)), spec.keyspace, spec.table)


@lru_cache(1024)
def _wire_type(option: bytes) -> wire.Type:
    return read_type(Reader(option))


def _result_columns(columns: ResultColumns) -> list[wire.Column]:
    return [_column(spec) for spec in columns.specs]


def _reply(answer: Answer) -> wire.Reply:
    if isinstance(answer, Rows):
        columns = _result_columns(answer.columns)
        return wire.Reply("rows", columns, [_cells(row, len(columns)) for row in answer.rows], answer.paging_state)
    if isinstance(answer, SetKeyspace):
        return wire.Reply("keyspace", message=answer.keyspace)
    if isinstance(answer, SchemaChange):
        name = answer.keyspace if answer.target == "KEYSPACE" else f"{answer.keyspace}.{answer.name}"
        return wire.Reply("schema", message=f"{answer.change.lower()} {answer.target.lower()} {name}")
    return wire.Reply("void")


def _cells(row: bytes, count: int) -> list[bytes | None]:
    reader = Reader(row)
    cells = [reader.value() for _ in range(count)]
    if not reader.done:
        raise ValueError("a row has more values than its result has columns")
    return cells
