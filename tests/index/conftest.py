import pytest

from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.kv.memory import MemoryStore
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.settings import Settings


class CountingStore(MemoryStore):
    """Counts the entries that are read, and can go back to its last sync, as a crash would."""

    def __init__(self):
        super().__init__()
        self.reads = 0
        self.sync()

    def get(self, key):
        self.reads += 1
        return super().get(key)

    def scan(self, start, end, limit, reverse=False):
        entries = super().scan(start, end, limit, reverse)
        self.reads += len(entries) + 1
        return entries

    def sync(self):
        self.synced = self.snapshot()


class Database:
    def __init__(self):
        self.store = CountingStore()
        self.clock = Clock()
        self.clock.set(1_700_000_000_000, frozen=True)
        self.client = ClientState()
        self.open()
        self.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        self.run("USE ks")

    def open(self):
        self.engine = Engine(
            self.store, Settings(materialized_views_enabled=True, sasi_indexes_enabled=True), self.clock
        )

    def crash(self):
        self.store.restore(self.store.synced)
        self.open()

    def start(self, text, **options):
        return self.engine.query(text, Request(self.client, **options))

    def run(self, text, **options):
        return finish(self.start(text, **options))

    def pages(self, text, size):
        page = self.run(text, page_size=size)
        yield page.rows
        while page.paging_state is not None:
            page = self.run(text, page_size=size, paging_state=page.paging_state)
            yield page.rows

    def rows(self, text, page_size=0):
        return [row for page in self.pages(text, page_size) for row in page]

    def cost(self, text, page_size=0):
        """How many rows a query returns, and how many entries of the store it reads."""
        before = self.store.reads
        return len(self.rows(text, page_size)), self.store.reads - before

    def wait(self, seconds):
        self.clock.set(self.clock.millis() + seconds * 1000, frozen=True)

    def settle(self):
        while self.engine.maintain():
            pass


@pytest.fixture
def db():
    return Database()
