"""An Apache Cassandra 5.0-compatible database: `connect` to a folder, memory or a cluster, or start a `Server`.

Each name is imported when it is first used, so that `import ringlet` costs next to nothing.
"""

# Type checkers take this name to be true. Importing it from `typing` would cost more than all the rest.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from ringlet.client.errors import InvalidTarget, NoHostAvailable, OperationTimedOut, SessionError
    from ringlet.client.future import ResponseFuture
    from ringlet.client.results import ResultSet
    from ringlet.client.session import Session, connect
    from ringlet.client.statements import (
        UNSET_VALUE,
        BatchStatement,
        BatchType,
        BoundStatement,
        ConsistencyLevel,
        PreparedStatement,
        SimpleStatement,
        Statement,
    )
    from ringlet.errors import (
        AlreadyExists,
        AuthenticationFailed,
        ConfigurationException,
        CoordinationError,
        CqlError,
        FunctionFailure,
        InvalidRequest,
        Overloaded,
        ProtocolError,
        ReadFailure,
        ReadTimeout,
        RingletError,
        ServerError,
        StorageError,
        SyntaxException,
        TruncateError,
        Unauthorized,
        Unavailable,
        WriteFailure,
        WriteTimeout,
    )
    from ringlet.server import ListenError, Server
    from ringlet.values import EMPTY, Date, Duration, OrderedMap, SortedSet, Time, Timestamp, ValueSequence

__all__ = [
    "EMPTY",
    "UNSET_VALUE",
    "AlreadyExists",
    "AuthenticationFailed",
    "BatchStatement",
    "BatchType",
    "BoundStatement",
    "ConfigurationException",
    "ConsistencyLevel",
    "CoordinationError",
    "CqlError",
    "Date",
    "Duration",
    "FunctionFailure",
    "InvalidRequest",
    "InvalidTarget",
    "ListenError",
    "NoHostAvailable",
    "OperationTimedOut",
    "OrderedMap",
    "Overloaded",
    "PreparedStatement",
    "ProtocolError",
    "ReadFailure",
    "ReadTimeout",
    "ResponseFuture",
    "ResultSet",
    "RingletError",
    "Server",
    "ServerError",
    "Session",
    "SessionError",
    "SimpleStatement",
    "SortedSet",
    "Statement",
    "StorageError",
    "SyntaxException",
    "Time",
    "Timestamp",
    "TruncateError",
    "Unauthorized",
    "Unavailable",
    "ValueSequence",
    "WriteFailure",
    "WriteTimeout",
    "connect",
]

# The cheapest come first: a name is sought in each in turn, unless `_COSTLY` has its home.
_HOMES = ("errors", "client.errors", "values", "client.statements", "client.results", "client.session")
_COSTLY = {"ListenError": "server", "Server": "server", "ResponseFuture": "client.future", "connect": "client.session"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        import importlib

        if name in __all__:
            for home in (_COSTLY[name],) if name in _COSTLY else _HOMES:
                module = importlib.import_module(f"ringlet.{home}")
                if hasattr(module, name):
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module 'ringlet' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
