import pytest

from ringlet.clock import Clock
from ringlet.query.ddl.plans import plan_schema_statement
from ringlet.query.plan import Scope
from ringlet.query.request import ClientState, Request
from ringlet.schema.model import EMPTY_SCHEMA
from ringlet.schema.stored import dump_changes
from ringlet.settings import Settings
from ringlet.syntax import parse


class SchemaOnly:
    """A database without rows, in keyspace `ks`. `entries` is what a store would hold."""

    def __init__(self):
        self.schema = EMPTY_SCHEMA
        self.settings = Settings(
            datacenters=("east", "west"),
            materialized_views_enabled=True,
            sasi_indexes_enabled=True,
            dynamic_data_masking_enabled=True,
        )
        self.clock = Clock()
        self.entries = {}
        self.run("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")

    def change_schema(self, schema):
        merged = self.entries | dump_changes(self.schema, schema)
        self.entries = {key: value for key, value in merged.items() if value is not None}
        self.schema = schema

    def node_count(self, datacenter):
        return {"east": 3, "west": 1, None: 4}[datacenter]

    def run(self, *statements):
        """Returns the warnings."""
        request = Request(ClientState())
        for statement in statements:
            plan_schema_statement(parse(statement), Scope(self, "ks")).execute(request)
        return request.warnings

    def table(self, name):
        return self.schema.table("ks", name)


@pytest.fixture
def database():
    return SchemaOnly()
