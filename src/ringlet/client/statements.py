"""Statements, named as in the Apache driver."""

import enum
from collections.abc import Mapping, Sequence
from typing import Any, Final, Self

from ringlet.client.errors import SessionError
from ringlet.client.parameters import Parameters, require_sequence, statement_text
from ringlet.errors import InvalidRequest
from ringlet.query.request import Consistency
from ringlet.query.results import ColumnSpec
from ringlet.types.base import UNSET, Unset, Value

ConsistencyLevel = Consistency
UNSET_VALUE: Final[Unset] = UNSET
_MAX_BATCH_LENGTH: Final = 0xFFFF


class Statement:
    """An option that is None takes the session's default. A `fetch_size` of 0 turns paging off."""

    def __init__(
        self,
        *,
        consistency_level: int | None = None,
        serial_consistency_level: int | None = None,
        fetch_size: int | None = None,
        is_idempotent: bool = False,
    ) -> None:
        self.consistency_level = consistency_level
        self.serial_consistency_level = serial_consistency_level
        self.fetch_size = fetch_size
        #: Whether a write may be sent again when its fate is unknown. Reads always may.
        self.is_idempotent = is_idempotent

    def options(self) -> dict[str, Any]:
        return {
            "consistency_level": self.consistency_level,
            "serial_consistency_level": self.serial_consistency_level,
            "fetch_size": self.fetch_size,
            "is_idempotent": self.is_idempotent,
        }


class SimpleStatement(Statement):
    def __init__(self, query_string: str, **options: Any) -> None:
        super().__init__(**options)
        self.query_string = query_string


class PreparedStatement(Statement):
    """Made by `Session.prepare`. `handle` is the backend's own form, which is good for `database` alone."""

    def __init__(self, query_string: str, variables: Sequence[ColumnSpec], database: object, handle: Any) -> None:
        super().__init__()
        self.query_string = query_string
        self.variables = tuple(variables)
        self.database = database
        self.handle = handle
        self._encoders = [variable.type.from_python for variable in variables]

    def bind(self, parameters: Parameters | None = None) -> "BoundStatement":
        return BoundStatement(self, self.encode(parameters))

    def encode(self, parameters: Any) -> list[Value]:
        """Wire bytes for each variable. As in the driver, those that are left out are unset."""
        encoders = self._encoders
        if type(parameters) is not tuple or len(parameters) != len(encoders):
            parameters = self._one_per_variable(parameters)
        values: list[Value] = []
        try:
            for position, value in enumerate(parameters):
                values.append(value if value is None or value is UNSET else encoders[position](value))
        except InvalidRequest as error:
            raise InvalidRequest(f"Invalid parameter {self.variables[len(values)].name}: {error.message}") from None
        return values

    def handle_for(self, database: object) -> Any:
        if database is not self.database:
            raise SessionError("This statement was prepared on another database; prepare it again in this session")
        return self.handle

    def _one_per_variable(self, parameters: Parameters | None) -> Sequence[Any]:
        if isinstance(parameters, Mapping):
            return [parameters.get(variable.name, UNSET) for variable in self.variables]
        given = () if parameters is None else parameters
        require_sequence(given)
        missing = len(self.variables) - len(given)
        if missing < 0:
            raise InvalidRequest(f"The statement has {len(self.variables)} markers but {len(given)} values were given")
        return [*given, *[UNSET] * missing]


class BoundStatement(Statement):
    """A prepared statement with its values, which are wire bytes."""

    def __init__(self, prepared_statement: PreparedStatement, values: Sequence[Value]) -> None:
        super().__init__(**prepared_statement.options())
        self.prepared_statement = prepared_statement
        self.values = values


class BatchType(enum.Enum):
    LOGGED = 0
    UNLOGGED = 1
    COUNTER = 2


class BatchStatement(Statement):
    def __init__(self, batch_type: BatchType = BatchType.LOGGED, **options: Any) -> None:
        super().__init__(**options)
        self.batch_type = batch_type
        self.entries: list[tuple[str | PreparedStatement, Sequence[Value]]] = []

    def add(self, statement: str | Statement, parameters: Parameters | None = None) -> Self:
        if len(self.entries) >= _MAX_BATCH_LENGTH:
            raise InvalidRequest(f"A batch holds at most {_MAX_BATCH_LENGTH} statements")
        if isinstance(statement, SimpleStatement):
            statement = statement.query_string
        if isinstance(statement, str):
            self.entries.append((statement_text(statement, parameters), ()))
        elif isinstance(statement, PreparedStatement):
            self.entries.append((statement, statement.encode(parameters)))
        elif isinstance(statement, BoundStatement) and not parameters:
            self.entries.append((statement.prepared_statement, statement.values))
        else:
            raise InvalidRequest("A batch takes text, a prepared statement, or a bound statement with no parameters")
        return self

    def clear(self) -> None:
        self.entries = []

    def __len__(self) -> int:
        return len(self.entries)
