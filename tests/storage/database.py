"""An engine with one table, a clock that stands still, and purging on demand."""

from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.rows.keys import storage_prefix
from ringlet.settings import Settings

GRACE = 1000
START = 1_700_000_000


class Database:
    def __init__(self, grace=GRACE, engine=None):
        self.engine = engine or Engine(settings=Settings(materialized_views_enabled=True), clock=Clock())
        self.client = ClientState()
        self.set_time(START)
        self.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        self.run("USE ks")
        self.run(
            "CREATE TABLE t (k int, c int, s int STATIC, v int, m map<int, int>, PRIMARY KEY (k, c)) "
            f"WITH gc_grace_seconds = {grace}"
        )

    def start(self, text):
        return self.engine.query(text, Request(self.client))

    def run(self, text):
        return finish(self.start(text))

    def set_time(self, seconds):
        self.engine.clock.set(seconds * 1000, frozen=True)

    def purge(self):
        while self.engine.maintain():
            pass

    def stored(self):
        """Everything but the engine's own entries."""
        self.engine.commit()
        return self.engine.store.scan(storage_prefix(1), b"\xff", 10**6)
