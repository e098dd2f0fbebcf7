"""What the threads of a migration share: the count of rows, the rate limit, and the order to stop."""

import threading
import time


class Stopped(Exception):
    """Ends a thread's work, because another has failed or the user has interrupted."""


class Pace:
    def __init__(self, rate: float | None) -> None:
        #: Rows a second.
        self.rate = rate
        self.rows = 0
        self.retries = 0
        self._stopped = threading.Event()
        self._lock = threading.Lock()
        self._paid_until = time.monotonic()

    def count(self, rows: int) -> None:
        """Returns once the rate limit allows for these rows."""
        with self._lock:
            self.rows += rows
            now = time.monotonic()
            if self.rate:
                # Time that went unused is saved up for a second at most.
                self._paid_until = max(self._paid_until, now - 1) + rows / self.rate
            wait = self._paid_until - now
        self.sleep(wait)

    def count_retry(self) -> None:
        with self._lock:
            self.retries += 1

    def sleep(self, seconds: float) -> None:
        if self._stopped.wait(max(seconds, 0)):
            raise Stopped

    def stop(self) -> None:
        self._stopped.set()
