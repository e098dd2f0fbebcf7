"""Prepared terms: all that is left to do is to put in a request's values."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ringlet.errors import InvalidRequest
from ringlet.query.functions.function import Function
from ringlet.query.request import Request
from ringlet.types.base import UNSET, CqlType, MarshalError, Value

Assemble = Callable[[Iterable[Value]], bytes]


class Operand:
    __slots__ = ()

    #: Whether a bind marker occurs anywhere inside.
    has_markers = False

    def bind(self, request: Request) -> Value:
        """A collection comes out as its wire value, even if empty; sets and maps sorted and without repeats."""
        raise NotImplementedError


class Fixed(Operand):
    """A value that is known when preparing."""

    def __init__(self, value: bytes | None) -> None:
        self.value = value

    def bind(self, request: Request) -> bytes | None:
        return self.value


class Variable(Operand):
    has_markers = True

    def __init__(self, index: int, type: CqlType) -> None:
        self.index = index
        self.type = type
        self._validated = type.validated

    def bind(self, request: Request) -> Value:
        value = request.values[self.index]
        return value if value is None or value is UNSET else self._validated(value)


class Assembled(Operand):
    """A collection, tuple, vector or user type literal with parts that depend on the request."""

    def __init__(self, parts: Sequence[Operand], assemble: Assemble) -> None:
        self.parts = parts
        self.assemble = assemble
        self.has_markers = any(part.has_markers for part in parts)

    def bind(self, request: Request) -> Value:
        return self.assemble(self._values(request))

    def _values(self, request: Request) -> Iterator[Value]:
        """One at a time, so that the first part with a fault is the one reported."""
        for part in self.parts:
            yield part.bind(request)


class Refused(Operand):
    """A term that Cassandra prepares, and fails on only if it comes to use the value."""

    def __init__(self, operand: Operand, reason: str) -> None:
        self._operand = operand
        self._reason = reason
        self.has_markers = operand.has_markers

    def bind(self, request: Request) -> Value:
        self._operand.bind(request)
        raise InvalidRequest(self._reason)


def unset_argument(function: Function) -> InvalidRequest:
    return InvalidRequest(f"Invalid unset value for argument in call to function {function.name}")


class Called(Operand):
    """Calls are not folded, even on constants: Cassandra prepares `1 / 0`, and fails when it runs."""

    def __init__(self, function: Function, arguments: Sequence[Operand]) -> None:
        self.function = function
        self.arguments = arguments
        self.has_markers = any(argument.has_markers for argument in arguments)

    def bind(self, request: Request) -> bytes | None:
        values = [argument.bind(request) for argument in self.arguments]
        if UNSET in values:
            raise unset_argument(self.function)
        result = self.function.run(*values)
        try:
            return None if result is None else self.function.return_type.validated(result)
        except MarshalError:  # such as max_timeuuid('9999-12-31'), whose time spills into the uuid's version
            raise InvalidRequest(
                f"Return of function {self.function.signature()} ({(result or b'').hex()}) "
                f"is not a valid value for its declared return type {self.function.return_type}"
            ) from None


def assembled(parts: Sequence[Operand], assemble: Assemble) -> Operand:
    """Assembles at once if all the parts are known."""
    known: list[Value] = [part.value for part in parts if isinstance(part, Fixed)]
    return Fixed(assemble(known)) if len(known) == len(parts) else Assembled(parts, assemble)
