"""A bike-sharing service. It knows the Apache Python driver, and nothing of Ringlet."""

from cassandra import OperationTimedOut, ReadTimeout, Unavailable, WriteTimeout
from cassandra.cluster import NoHostAvailable

HOLD_SECONDS = 15 * 60


class TryLater(Exception):
    pass


class Bikes:
    def __init__(self, session, timeout=10.0):
        self._session = session
        self._timeout = timeout
        self._at = session.prepare("SELECT number FROM bike WHERE station = ?")
        self._all = session.prepare("SELECT count(*) FROM bike")
        self._park = session.prepare("INSERT INTO bike (station, number) VALUES (?, ?)")
        self._take = session.prepare("DELETE FROM bike WHERE station = ? AND number = ?")
        self._code = session.prepare("SELECT code FROM hold WHERE number = ?")
        self._hold = session.prepare(
            "INSERT INTO hold (number, rider, code) VALUES (?, ?, uuid()) IF NOT EXISTS USING TTL ?"
        )
        self._count = session.prepare("UPDATE rides SET total = total + 1 WHERE number = ?")
        self._rides = session.prepare("SELECT total FROM rides WHERE number = ?")

    def _run(self, statement, *values):
        try:
            return self._session.execute(statement, values, timeout=self._timeout)
        except (ReadTimeout, WriteTimeout, OperationTimedOut, Unavailable, NoHostAvailable) as error:
            raise TryLater from error

    def at(self, station):
        return [row.number for row in self._run(self._at, station)]

    def fleet_size(self):
        return self._run(self._all).one().count

    def hold(self, number, rider):
        """The code that unlocks the bike, or None if it is held already."""
        if not self._run(self._hold, number, rider, HOLD_SECONDS).was_applied:
            return None
        return self._run(self._code, number).one().code

    def ride(self, number, start, end):
        self._run(self._take, start, number)
        self._run(self._park, end, number)
        try:
            self._run(self._count, number)
        except TryLater:
            self._run(self._count, number)  # A mistake, which test_controls.py brings to light.

    def rides(self, number):
        row = self._run(self._rides, number).one()
        return row.total if row else 0
