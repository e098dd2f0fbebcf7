"""Every error that Ringlet raises. Names follow the Apache Python driver, codes the native protocol."""

from typing import ClassVar


class RingletError(Exception):
    """The base of all Ringlet's errors."""


class StorageError(RingletError):
    """The data folder cannot be opened, read or written."""


class CqlError(RingletError):
    """A refusal, as Cassandra would send it."""

    code: ClassVar[int] = 0x0000

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class ServerError(CqlError):
    code = 0x0000


class ProtocolError(CqlError):
    code = 0x000A


class AuthenticationFailed(CqlError):
    code = 0x0100


class Unavailable(CqlError):
    code = 0x1000

    def __init__(self, message: str, consistency: int, required: int, alive: int) -> None:
        super().__init__(message)
        self.consistency = consistency
        self.required = required
        self.alive = alive


class Overloaded(CqlError):
    code = 0x1001


class TruncateError(CqlError):
    code = 0x1003


class CoordinationError(CqlError):
    """Too few replicas answered."""

    def __init__(self, message: str, consistency: int, received: int, required: int) -> None:
        super().__init__(message)
        self.consistency = consistency
        self.received = received
        self.required = required


class WriteTimeout(CoordinationError):
    code = 0x1100
    write_type: str = "SIMPLE"


class ReadTimeout(CoordinationError):
    code = 0x1200
    #: Whether the replica that was asked for the rows has answered.
    data_retrieved: bool = False


class ReadFailure(CoordinationError):
    code = 0x1300


class WriteFailure(CoordinationError):
    code = 0x1500
    write_type: str = "SIMPLE"


class FunctionFailure(CqlError):
    code = 0x1400

    def __init__(self, message: str, keyspace: str, function: str, argument_types: list[str]) -> None:
        super().__init__(message)
        self.keyspace = keyspace
        self.function = function
        self.argument_types = argument_types


class SyntaxException(CqlError):
    """`line` counts from 1 and `column` from 0, as in Cassandra; `line` is 0 where there is no position."""

    code = 0x2000

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class Unauthorized(CqlError):
    code = 0x2100


class InvalidRequest(CqlError):
    code = 0x2200


class ConfigurationException(CqlError):
    code = 0x2300


class AlreadyExists(CqlError):
    """`table` is empty for a keyspace."""

    code = 0x2400

    def __init__(self, message: str, keyspace: str, table: str = "") -> None:
        super().__init__(message)
        self.keyspace = keyspace
        self.table = table


class Unprepared(CqlError):
    code = 0x2500

    def __init__(self, message: str, statement_id: bytes) -> None:
        super().__init__(message)
        self.statement_id = statement_id
