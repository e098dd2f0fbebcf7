"""The choice of an overload for a call."""

from collections.abc import Sequence

from ringlet.errors import InvalidRequest
from ringlet.query.functions.assignment import Fit, type_fit
from ringlet.query.functions.catalog import NEGATION, SYMBOLS, overloads
from ringlet.query.functions.function import Argument, CallSite, Function
from ringlet.syntax.tree import Name


def written(name: Name) -> str:
    return name.name if name.keyspace is None else f"{name.keyspace}.{name.name}"


def resolve(name: Name, call: CallSite) -> Function | None:
    """None if no function has the name. Where there is no choice, the caller must check the result's type."""
    candidates = overloads(name.name, call) if name.keyspace in (None, "system") else ()
    if not candidates:
        return None
    if len(candidates) == 1:
        _check_arguments(candidates[0], call.arguments)
        return candidates[0]

    possible = []
    for function in candidates:
        if call.receiver is None or type_fit(function.return_type, call.receiver):
            fit = _arguments_fit(function, call.arguments)
            if fit is Fit.EXACT:
                return function
            if fit:
                possible.append(function)
    if not possible:
        raise _no_match(name, call, candidates)
    return possible[0] if len(possible) == 1 else _break_tie(name, call, possible)


def _check_arguments(function: Function, arguments: Sequence[Argument]) -> None:
    if len(arguments) != len(function.argument_types):
        raise InvalidRequest(
            f"Invalid number of arguments in call to function {function.qualified_name}: "
            f"{len(function.argument_types)} required but {len(arguments)} provided"
        )
    for index, (argument, type) in enumerate(zip(arguments, function.argument_types, strict=True)):
        if not argument.fit(type) or (index in function.descending and not argument.fits_descending):
            raise InvalidRequest(
                f"Type error: {argument} cannot be passed as argument {index} of function "
                f"{function.qualified_name} of type {type}"
            )


def _arguments_fit(function: Function, arguments: Sequence[Argument]) -> Fit:
    if len(arguments) != len(function.argument_types):
        return Fit.NONE
    fit = Fit.EXACT
    for argument, type in zip(arguments, function.argument_types, strict=True):
        if not (fit := min(fit, argument.fit(type))):
            break
    return fit


def _is_operation(name: Name) -> bool:
    return name.keyspace == "system" and name.name in SYMBOLS


def _no_match(name: Name, call: CallSite, candidates: Sequence[Function]) -> InvalidRequest:
    if _is_operation(name) and len(call.arguments) == 2:
        left, right = call.arguments
        return InvalidRequest(f"the '{SYMBOLS[name.name]}' operation is not supported between {left} and {right}")
    return InvalidRequest(
        f"Invalid call to function {written(name)}, none of its type signatures match "
        f"(known type signatures: {_signatures(candidates)})"
    )


def _break_tie(name: Name, call: CallSite, possible: Sequence[Function]) -> Function:
    if _is_operation(name):
        left, right = call.arguments
        if not (left.is_marker or right.is_marker or call.is_descending):
            for function in possible:
                if function.argument_types == (call.receiver, call.receiver):
                    return function
        raise InvalidRequest(
            f"Ambiguous '{SYMBOLS[name.name]}' operation with args {left} and {right}: "
            "use type hint to disambiguate, example '(int) ?'"
        )
    if name.keyspace == "system" and name.name == NEGATION:
        raise InvalidRequest("Ambiguous negation: use type casts to disambiguate")
    raise InvalidRequest(
        f"Ambiguous call to function {written(name)} (can be matched by following signatures: "
        f"{_signatures(possible)}): use type casts to disambiguate"
    )


def _signatures(functions: Sequence[Function]) -> str:
    """Cassandra's order changes from one start to the next."""
    return ", ".join(sorted(function.signature() for function in functions))
