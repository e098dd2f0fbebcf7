"""Password hashes in the form that Cassandra stores (bcrypt, `$2a$`), so they can be carried either way.

A hash takes tens of milliseconds on purpose. bcrypt releases the GIL, so it runs on threads of its own while the
engine serves other clients.
"""

import hmac
import os
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, TypeVar

import bcrypt

from ringlet.errors import InvalidRequest, Overloaded

#: Hashes that wait or run. One more is refused.
MAX_PENDING: Final = 1024
#: Each step doubles the time, and whoever sets a hash chooses it. This one is about a second.
MAX_COST: Final = 14

#: bcrypt reads no further, and Cassandra ignores the rest.
_MAX_BYTES: Final = 72
_HASH: Final = re.compile(r"\$2a\$(0[4-9]|[12]\d|30)\$[./A-Za-z0-9]{22}")
_SALT_CHARACTERS: Final = "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
_T = TypeVar("_T")


def check_hash(password_hash: str) -> None:
    parts = _HASH.match(password_hash)
    if parts is None:
        raise InvalidRequest("Invalid hashed password value. Please use jBcrypt.")
    if int(parts[1]) > MAX_COST:
        raise InvalidRequest(f"The cost of a hashed password may be at most {MAX_COST}, since every login pays it")


def hash_password(password: bytes, cost: int) -> str:
    return bcrypt.hashpw(password[:_MAX_BYTES], bcrypt.gensalt(cost, b"2a")).decode()


def matches(password: bytes, password_hash: str | None, cost: int) -> bool:
    """With no hash to match it does the same work, so that the time taken does not tell who has one."""
    if password_hash is None:
        hash_password(password, cost)
        return False
    # The salt's last character has four unused bits, which Cassandra ignores and the library refuses.
    salt = password_hash[:28] + _SALT_CHARACTERS[_SALT_CHARACTERS.index(password_hash[28]) & 0x30]
    return hmac.compare_digest(bcrypt.hashpw(password[:_MAX_BYTES], salt.encode()), password_hash.encode())


class Hasher:
    def __init__(self, cost: int, max_pending: int = MAX_PENDING) -> None:
        self._cost = cost
        self._room = threading.Semaphore(max_pending)
        # At least half of the processors stay free for requests.
        self._threads = ThreadPoolExecutor(max(1, min(4, (os.cpu_count() or 1) // 2)), "ringlet-passwords")

    def hash(self, password: bytes) -> Future[str]:
        return self._submit(hash_password, password[:_MAX_BYTES], self._cost)

    def check(self, password: bytes, password_hash: str | None) -> Future[bool]:
        return self._submit(matches, password[:_MAX_BYTES], password_hash, self._cost)

    def _submit(self, work: Callable[..., _T], *arguments: object) -> Future[_T]:
        if not self._room.acquire(blocking=False):
            raise Overloaded("Too many passwords are waiting to be checked; try again")
        future = self._threads.submit(work, *arguments)
        future.add_done_callback(lambda _: self._room.release())
        return future
