"""Errors in the words that cqlsh uses, which is how people will find them in books and on the web."""

from typing import Final

from ringlet import errors

_SUMMARIES: Final[dict[type[Exception], str]] = {
    errors.InvalidRequest: "Invalid query",
    errors.Unauthorized: "Unauthorized",
    errors.Unavailable: "Unavailable exception",
    errors.ReadTimeout: "Coordinator node timed out waiting for replica nodes' responses",
    errors.WriteTimeout: "Coordinator node timed out waiting for replica nodes' responses",
    errors.ReadFailure: "Replica(s) failed to execute read",
    errors.WriteFailure: "Replica(s) failed to execute write",
    errors.FunctionFailure: "User Defined Function failure",
}


def error_text(error: errors.RingletError) -> str:
    if not isinstance(error, errors.CqlError):
        return str(error)
    # A local engine raises subclasses that a server would send under their base's code.
    kind = next(base for base in type(error).__mro__ if base.__module__ == errors.__name__)
    name = kind.__name__
    if isinstance(error, errors.AlreadyExists):
        what = f"Table '{error.keyspace}.{error.table}'" if error.table else f"Keyspace '{error.keyspace}'"
        return f"{name}: {what} already exists"
    if summary := _SUMMARIES.get(kind):
        return f'{name}: Error from server: code={error.code:04x} [{summary}] message="{error.message}"'
    return f"{name}: {error.message}"
