"""The backend for `cql://` targets, on the Apache driver, which finds the nodes and routes each request.

Values stay wire bytes, which takes a few private names of the driver. tests/client/test_cluster.py lists them.
"""

import os
import re
import ssl
from collections.abc import Sequence
from typing import Any, Final
from uuid import UUID

import cassandra
from cassandra import cluster, policies, protocol, query
from cassandra.auth import PlainTextAuthProvider
from cassandra.connection import DefaultEndPoint
from msgspec import Struct
from msgspec.structs import replace

from ringlet.client.backend import Backend, Batch, Done, Work, wait_for
from ringlet.client.cluster_messages import RawBatch, RawProtocolHandler
from ringlet.client.errors import NoHostAvailable, OperationTimedOut, SessionError
from ringlet.client.statements import PreparedStatement
from ringlet.errors import AuthenticationFailed, RingletError, SyntaxException
from ringlet.query.request import ClientState, Request
from ringlet.query.results import VOID, Answer, Rows
from ringlet.types.base import UNSET, Value
from ringlet.types.token import join_partition_key

_READ: Final = re.compile(r"\s*(SELECT|DESC|DESCRIBE|LIST)\b", re.IGNORECASE)
_SETS_PASSWORD: Final = re.compile(r"\b(CREATE|ALTER)\s+(ROLE|USER)\b", re.IGNORECASE)


class _Route(Struct, gc=False):
    """All that the driver's policies ask of a statement."""

    keyspace: str | None
    routing_key: bytes | None
    is_idempotent: bool


class CautiousRetries(policies.RetryPolicy):  # type: ignore[misc]
    """Tries once more, and only what can do no harm. The driver's default resends any write whose connection broke."""

    def on_write_timeout(self, statement: Any, retry_num: int, **_: object) -> tuple[int, None]:
        return self._again_if(retry_num == 0 and _is_idempotent(statement))

    def on_unavailable(self, statement: Any, **_: object) -> tuple[int, None]:
        return self._again_if(False)

    def on_request_error(self, statement: Any, _level: int, error: Exception, retry_num: int) -> tuple[int, None]:
        never_started = isinstance(error, protocol.IsBootstrappingErrorMessage)
        return self._again_if(never_started or (retry_num == 0 and _is_idempotent(statement)))

    def _again_if(self, safe: bool) -> tuple[int, None]:
        return self.RETRY_NEXT_HOST if safe else self.RETHROW, None


def _is_idempotent(statement: Any) -> bool:
    """`statement` is None while preparing."""
    return statement is None or bool(statement.is_idempotent)


class ClusterBackend(Backend):
    def __init__(
        self,
        hosts: Sequence[tuple[str, int]],
        *,
        login: tuple[str, str] | None,
        datacenter: str | None,
        tls: bool | ssl.SSLContext,
        tls_hostname: str | None,
        timeout: float,
    ) -> None:
        self.client = ClientState(*hosts[0])
        self.client.role = login[0] if login else None
        self.database = self
        self.description = ", ".join(f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in hosts)
        self._process = os.getpid()
        self._timeout = timeout
        profile = self._profile = cluster.ExecutionProfile(
            load_balancing_policy=policies.TokenAwarePolicy(policies.DCAwareRoundRobinPolicy(datacenter or "")),
            retry_policy=CautiousRetries(),
            request_timeout=timeout,
            row_factory=lambda _names, rows: rows,
        )
        try:
            self.cluster = cluster.Cluster(
                list(hosts),
                port=hosts[0][1],
                auth_provider=PlainTextAuthProvider(*login) if login else None,
                ssl_context=ssl.create_default_context() if tls is True else tls or None,
                ssl_options={"server_hostname": tls_hostname} if tls and tls_hostname else None,
                execution_profiles={cluster.EXEC_PROFILE_DEFAULT: profile},
                connect_timeout=min(timeout, 10.0),
                control_connection_timeout=timeout,
            )
        except cassandra.UnresolvableContactPoints:
            raise NoHostAvailable(f"Cannot connect to {self.description}: the host name is not known") from None
        try:
            self._session = self.cluster.connect()
        except Exception as error:
            failure = self._explain(error, datacenter)
            self.cluster.shutdown()
            raise failure from None
        self.protocol_version = self.cluster.protocol_version

    def submit(self, work: Work, request: Request, idempotent: bool, done: Done) -> None:
        self._send(work, request, idempotent, done, trace=False)

    def run_traced(self, text: str, request: Request) -> tuple[Answer, UUID]:
        sent = []
        answer = wait_for(lambda done: sent.append(self._send(text, request, False, done, trace=True)))
        trace_ids = sent[0].get_query_trace_ids()
        if not trace_ids:
            raise SessionError(f"The statement ran, but {self.description} gave no trace of it")
        return answer, trace_ids[-1]

    def _send(self, work: Work, request: Request, idempotent: bool, done: Done, trace: bool) -> Any:
        """Does what the driver's `execute_async` does, less the statement objects, which pays for Ringlet's own."""
        self._require_same_process()
        message, route, prepared = self._message(work, request, idempotent)
        message.tracing = trace
        future = sent = self._future(message, route, prepared)

        def finished(result: object) -> None:
            nonlocal future
            if warnings := future.warnings:
                request.warnings += tuple(warnings)
            future = None  # It holds this function, and such a cycle would be left for the garbage collector.
            self.client.keyspace = self._session.keyspace
            done(result if type(result) is Rows else VOID)

        sent.add_callback(finished)
        sent.add_errback(self._failed, work, done)
        try:
            sent.send_request()
        except Exception as error:
            raise self._explain(error) from None
        return sent

    def _failed(self, error: Exception, work: Work, done: Done) -> None:
        done(_without_password(self._explain(error), work))

    def _message(self, work: Work, request: Request, idempotent: bool) -> tuple[Any, _Route, Any]:
        """Also gives the driver's prepared statement, if it is one."""
        levels = int(request.consistency), int(request.serial_consistency)
        timestamp = self.cluster.timestamp_generator()
        if isinstance(work, Batch):
            # The first prepared statement routes it.
            routes = (
                _route(entry, list(values), idempotent) for entry, values in work.entries if type(entry) is not str
            )
            message = RawBatch(getattr(query.BatchType, work.kind.name), work.entries, *levels, timestamp)
            return message, replace(next(routes, _Route(None, None, False)), is_idempotent=idempotent), None
        options = (*levels, request.page_size if request.page_size > 0 else None, request.paging_state, timestamp)
        if isinstance(work, str):
            keyspace = request.keyspace if self.protocol_version >= 5 else None
            route = _Route(request.keyspace, None, idempotent or bool(_READ.match(work)))
            return protocol.QueryMessage(work, *options, keyspace=keyspace), route, None
        prepared, values = work[0], request.values
        route = _route(work, values, idempotent)
        if UNSET in values:
            values = [protocol._UNSET_VALUE if value is UNSET else value for value in values]
        metadata_id = prepared.result_metadata_id
        return (
            protocol.ExecuteMessage(prepared.query_id, values, *options, result_metadata_id=metadata_id),
            route,
            prepared,
        )

    def _future(self, message: Any, route: _Route | None, prepared: Any = None) -> Any:
        profile = self._profile
        future = cluster.ResponseFuture(
            self._session,
            message,
            route,
            self._timeout,
            prepared_statement=prepared,
            retry_policy=profile.retry_policy,
            row_factory=profile.row_factory,
            load_balancer=profile.load_balancing_policy,
        )
        future._protocol_handler = RawProtocolHandler
        return future

    def prepare(self, text: str) -> PreparedStatement:
        """Does what the driver's `prepare` does, which takes no protocol handler and logs what fails."""
        self._require_same_process()
        # Naming the keyspace keeps the statement's id the same when it is prepared again after a USE.
        keyspace = self.client.keyspace if self.protocol_version >= 5 else None
        future = self._future(protocol.PrepareMessage(text, keyspace), None)
        try:
            future.send_request()
            reply = future.result().one()
        except Exception as error:
            raise _without_password(self._explain(error), text) from None
        prepared = query.PreparedStatement(
            column_metadata=None,
            query_id=reply.query_id,
            routing_key_indexes=reply.pk_indexes,
            query=text,
            keyspace=keyspace,
            protocol_version=self.protocol_version,
            result_metadata=None,
            result_metadata_id=reply.result_metadata_id,
        )
        prepared.is_idempotent = bool(_READ.match(text))
        self.cluster.add_prepared(reply.query_id, prepared)
        variables = reply.bind_metadata
        handle = (prepared, variables[0].keyspace if variables else None)
        return PreparedStatement(text, variables, self.database, handle)

    def answers(self, address: str, port: int) -> bool:
        """The driver's own view will not do: it keeps none of other data centers, and lags in this one."""
        try:
            probe = self.cluster.connection_factory(DefaultEndPoint(address, port))
        except Exception as error:
            return isinstance(error, cassandra.AuthenticationFailed)
        is_open = not probe.is_closed
        probe.close()
        return is_open

    def nodes(self) -> dict[str, str]:
        return {f"{host.host_id} {host.endpoint}": host.datacenter for host in self.cluster.metadata.all_hosts()}

    def close(self) -> None:
        if os.getpid() == self._process:
            self.cluster.shutdown()

    def _require_same_process(self) -> None:
        if os.getpid() != self._process:
            raise SessionError("This session was opened before a fork, and only the parent process can use it")

    def _explain(self, error: Exception, datacenter: str | None = None) -> Exception:
        if isinstance(error, RingletError):
            return error
        if isinstance(error, cassandra.OperationTimedOut):
            return OperationTimedOut(f"No answer from {self.description} within {self._timeout:g} seconds")
        causes = [error]
        if isinstance(error, cluster.NoHostAvailable):
            causes = list(error.errors.values()) if isinstance(error.errors, dict) else []
        for cause in causes:
            if isinstance(cause, RingletError):
                return cause
            if isinstance(cause, cassandra.AuthenticationFailed):
                said = re.search(r'message="(.*)"', str(cause))
                return AuthenticationFailed(said[1] if said else f"{self.description} asks for a user and a password")
        known = sorted({host.datacenter for host in self.cluster.metadata.all_hosts() if host.datacenter})
        if datacenter and known and datacenter not in known:
            return NoHostAvailable(f"The cluster has no data center {datacenter}; it has {', '.join(known)}")
        reasons = "; ".join(dict.fromkeys(map(str, causes))) or "no node is up"
        return NoHostAvailable(f"Cannot reach {self.description}: {reasons}")


def _without_password(error: Exception, work: Work) -> Exception:
    """Cassandra's syntax errors quote the statement."""
    if isinstance(error, SyntaxException) and isinstance(work, str) and _SETS_PASSWORD.search(work):
        said = f"line {error.line}:{error.column} syntax error (the server's own words may quote a password)"
        return SyntaxException(said, error.line, error.column)
    return error


def _route(handle: tuple[Any, str | None], values: Sequence[Value], idempotent: bool) -> _Route:
    prepared, keyspace = handle
    parts: list[Any] = [values[index] for index in prepared.routing_key_indexes]
    # The server refuses a key that is null, unset or too long, in its own words. Any node will do for that.
    is_valid = parts and None not in parts and UNSET not in parts and max(map(len, parts)) <= 0xFFFF
    return _Route(keyspace, join_partition_key(parts) if is_valid else None, idempotent or prepared.is_idempotent)
