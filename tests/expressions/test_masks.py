"""Column masks, for a client that may not see through them."""

from types import SimpleNamespace

import pytest

from ringlet.clock import Clock
from ringlet.query.expressions.selection import prepare_selection
from ringlet.query.plan import Scope
from ringlet.query.request import ClientState, Request
from ringlet.rows.record import Record
from ringlet.schema.build import build_table
from ringlet.schema.model import EMPTY_SCHEMA, ColumnMask
from ringlet.settings import Settings
from ringlet.syntax import parse
from ringlet.types.base import frame
from ringlet.types.scalars import INT, TEXT

MASK = ColumnMask("mask_inner", (INT, INT), (INT.pack(0), INT.pack(2)))
TABLE = build_table("ks", "t", [("k", INT)], regulars=[("card", TEXT)], id=b"", storage_id=256, masks={"card": MASK})


def select(selectors, *, may_unmask=False, enabled=True):
    database = SimpleNamespace(
        schema=EMPTY_SCHEMA,
        settings=Settings(dynamic_data_masking_enabled=enabled),
        clock=Clock(),
        may_unmask=lambda client, table: may_unmask,
    )
    selection = prepare_selection(parse(f"SELECT {selectors} FROM t"), TABLE, Scope(database, "ks"))
    record, request = Record([frame(INT.pack(1)), frame(b"12345")]), Request(ClientState())
    group = selection.group(request)
    group.add([record])
    row = group.row()
    assert selection.is_aggregate or selection.rows([record], request) == [row]
    assert record.values[1] == frame(b"12345")
    return row[4:].decode()


@pytest.mark.parametrize(
    ("selectors", "expected"),
    [("card", "***45"), ("card + '!'", "***45!"), ("max(card)", "***45"), ("JSON *", '{"k": 1, "card": "***45"}')],
)
def test_every_selector_sees_only_the_masked_value(selectors, expected):
    assert select(selectors) == expected


def test_the_permission_or_the_setting_lifts_the_mask():
    assert select("card", may_unmask=True) == "12345"
    assert select("card", enabled=False) == "12345"
