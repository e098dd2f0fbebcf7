"""What a function is, and what a family of functions sees of a call.

A family is a module with `overloads(name, call) -> Sequence[Function]`. It returns the fixed overloads of that
name, or else one function made to measure for the call's argument types.
"""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ringlet.errors import InvalidRequest
from ringlet.query.functions.assignment import Fit, type_fit
from ringlet.query.plan import Scope
from ringlet.types.base import CqlType

Scalar = Callable[..., bytes | None]


class Accumulator:
    """The state of an aggregate over one group."""

    def add(self, values: list[bytes]) -> None:
        """`values` leaves out nulls."""
        raise NotImplementedError

    def result(self) -> bytes | None:
        raise NotImplementedError


def _not_scalar(*_: bytes | None) -> None:
    raise InvalidRequest("An aggregate function needs rows")


class Function(Struct, frozen=True, eq=False):
    """A scalar has `run`, which takes one value or None for each argument. An aggregate has `accumulator`."""

    name: str
    argument_types: tuple[CqlType, ...]
    return_type: CqlType
    run: Scalar = _not_scalar
    accumulator: Callable[[], Accumulator] | None = None
    #: Made for the types of one call.
    made_to_measure: bool = False
    #: Keeps the order of its first argument while the others stay the same.
    monotonic: bool = False
    #: The places of the arguments that stand for descending columns, as in the `token` of a view.
    descending: tuple[int, ...] = ()

    @property
    def qualified_name(self) -> str:
        return f"system.{self.name}"

    def signature(self, constants: Sequence[int] = ()) -> str:
        name = f'"{self.name}"' if self.name[0] == "_" or self.name != self.name.lower() else self.name
        types = (f"{type}(constant)" if at in constants else type.cql for at, type in enumerate(self.argument_types))
        return f"system.{name} : ({', '.join(types)}) -> {self.return_type}"


class Argument:
    """A term or selector that has no receiver yet. `str` gives its text."""

    is_marker = False
    #: A clustering column in descending order. To Cassandra that is another type, which some functions do not know.
    is_descending = False
    #: Whether Cassandra sees that it fits an argument that stands for such a column.
    fits_descending = True
    #: The length of a selector in square brackets, which may be a list or a vector.
    bracketed_items: int | None = None

    def fit(self, receiver: CqlType) -> Fit:
        raise NotImplementedError

    def likely_type(self) -> CqlType | None:
        """The type to use where any would do."""
        raise NotImplementedError


class CallSite(Struct):
    """`keyspace` and `table` are those of the statement. A selector has no `receiver`."""

    arguments: Sequence[Argument]
    receiver: CqlType | None
    keyspace: str
    table: str
    scope: Scope
    #: The receiver is a column in descending order, whose type Cassandra does not recognise among the overloads.
    is_descending: bool = False


class Parameters:
    """Works out the argument types of a function that is made to measure."""

    def __init__(self, name: str, call: CallSite, kinds: Sequence[str], optional: int = 0) -> None:
        self.name = f"system.{name}"
        self.arguments = call.arguments
        required = len(kinds) - optional
        shown = [*kinds[:required], *(f"[{kind}]" for kind in kinds[required:])]
        self.signature = f"{self.name}({', '.join(shown)})"
        if not required <= len(call.arguments) <= len(kinds):
            raise InvalidRequest(f"Invalid number of arguments for function {self.signature}")

    def infer(self, index: int, otherwise: CqlType | None = None) -> CqlType:
        found = self.arguments[index].likely_type() or otherwise
        if found is None:
            raise InvalidRequest(
                f"Cannot infer type of argument {self.arguments[index]} in call to function {self.signature}: "
                "use type casts to disambiguate"
            )
        return found

    def fixed(self, index: int, expected: CqlType, described: str = "") -> CqlType:
        found = self.infer(index, expected)
        if not type_fit(found, expected):
            raise self.mismatch(index, found, f"an argument of type {described or expected}")
        return found

    def mismatch(self, index: int, found: CqlType, wanted: str) -> InvalidRequest:
        return InvalidRequest(
            f"Function {self.name} requires {wanted}, but found argument {self.arguments[index]} of type {found}"
        )


def refusing_failures(run: Scalar) -> Scalar:
    """`run`, with a clean refusal for the arithmetic that makes Cassandra answer with a server error."""

    def guarded(*values: bytes | None) -> bytes | None:
        try:
            return run(*values)
        except ArithmeticError as error:
            raise InvalidRequest(str(error)) from None

    return guarded


def skipping_empty(run: Scalar) -> Scalar:
    """`run`, but null if any argument is null or empty."""
    return lambda *values: run(*values) if all(values) else None
