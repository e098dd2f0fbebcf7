"""Errors that arise in the client, with no answer from a database."""

from ringlet.errors import RingletError


class InvalidTarget(RingletError):
    """A target is misspelt, or an option does not apply to it."""


class SessionError(RingletError):
    """A session was used after it was closed or forked, or with a statement from another database."""


class NoHostAvailable(RingletError):
    """No server could be reached, or the connection broke. A write that was under way may have been applied."""


class OperationTimedOut(RingletError):
    """No answer came in time. A write may still have been applied."""
