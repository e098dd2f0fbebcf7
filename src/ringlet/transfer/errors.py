"""What can go wrong in a COPY."""

from ringlet.errors import RingletError


class CopyError(RingletError):
    """A COPY could not start or go on, or it left rows out."""


class BadValue(RingletError):
    """Text that is no value of its column's type, or that could be more than one."""


def file_error(verb: str, path: str, error: Exception) -> CopyError:
    return CopyError(f"Cannot {verb} {path}: {getattr(error, 'strerror', None) or error}")
