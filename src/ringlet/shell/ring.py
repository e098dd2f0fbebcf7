"""RING: the nodes of the target, their shares, and those that hold a key."""

import math
import re
import string
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Final

from msgspec import Struct

from ringlet.advice.text import counted, equalities, joined, shortened
from ringlet.advice.workbench import select_by_key
from ringlet.client.session import Session
from ringlet.client.topology import read_ring
from ringlet.errors import InvalidRequest
from ringlet.query.where.keys import KeyPrefixes, partition_key
from ringlet.schema.ring import OWNER_ONLY, RING_SIZE, Member, Ring
from ringlet.shell.advice import asking, show
from ringlet.syntax.names import identifier
from ringlet.types.token import MIN_TOKEN, token

if TYPE_CHECKING:
    from ringlet.shell.shell import Shell

_FORM: Final = "RING takes a keyspace, or a table and WHERE with its whole partition key and nothing else"
_MOST_KEYS: Final = 100
#: In lines. A character is about half as wide as it is high.
_RADIUS: Final = 6
_POINTS: Final = 120
_GLYPHS: Final = string.digits[1:] + string.ascii_lowercase + string.ascii_uppercase


class ShownNode(Struct):
    node: int
    #: With its port. None for a folder or `:memory:`.
    address: str | None
    datacenter: str
    rack: str
    up: bool
    tokens: tuple[int, ...]
    #: The part of the ring that it owns, and with replicas the part of the keyspace that it holds.
    owns: float
    holds: float | None

    def cells(self) -> list[str]:
        glyph = _glyph(self.node)
        return [
            glyph if glyph == str(self.node) else f"{self.node} ({glyph})",
            "up" if self.up else "DOWN",
            self.address or "this process",
            self.datacenter,
            self.rack,
            str(self.tokens[0]) if len(self.tokens) == 1 else counted(len(self.tokens), "token"),
            *(f"{share:.1%}" for share in (self.owns, self.holds) if share is not None),
        ]


class ShownKey(Struct):
    key: str
    token: int
    nodes: list[int]


class ShownRing(Struct):
    """`str()` of it is what the shell prints."""

    keyspace: str | None
    nodes: list[ShownNode]
    keys: list[ShownKey]
    drawing: list[str]

    def __str__(self) -> str:
        return joined([*self.drawing, "", *self._table(), *self._key_lines()])

    def _table(self) -> Iterator[str]:
        header = ["node", "status", "address", "data center", "rack", "token", "owns"]
        rows = [header + ([f"holds of {self.keyspace}"] if self.keyspace else []), *(n.cells() for n in self.nodes)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            cells = [(str.ljust if at < 5 else str.rjust)(cell, widths[at]) for at, cell in enumerate(row)]
            yield " " + "  ".join(cells)

    def _key_lines(self) -> Iterator[str]:
        down = {node.node for node in self.nodes if not node.up}
        if self.keys:
            yield ""
        for key in self.keys:
            holders = ", ".join(f"{number} (DOWN)" if number in down else str(number) for number in key.nodes)
            where = f"{'node' if len(key.nodes) == 1 else 'nodes'} {holders}" if key.nodes else "no node"
            yield f" * {shortened(key.key, 200)} has the token {key.token}, and is on {where}"


def run_ring(shell: "Shell", match: re.Match[str]) -> None:
    session = shell.session
    with asking(shell):
        keys: dict[str, int] = {}
        keyspace = identifier(match["keyspace"]) if match["keyspace"] else session.keyspace
        if match["rows"]:
            keyspace, keys = _named_keys(session, match["rows"])
        replication = _replication(session, keyspace) if keyspace else None
        if replication is None and (match["keyspace"] or keys):
            raise InvalidRequest(f"There is no keyspace {keyspace} whose rows are placed on the ring")
        ring = read_ring(session)
        show(shell, _describe(ring, keyspace if replication else None, replication, keys, shell.is_local))


def _named_keys(session: Session, rows: str) -> tuple[str, dict[str, int]]:
    """The table's keyspace, and each key's token."""
    trial, plan = select_by_key(session, rows, _FORM)
    if plan.clause.other:
        raise InvalidRequest(_FORM)
    keys = KeyPrefixes(plan.clause.partition).all(trial.request)
    if len(keys) > _MOST_KEYS:
        raise InvalidRequest(f"At most {_MOST_KEYS} keys can be shown at a time, not {len(keys)}")
    return plan.table.keyspace, {equalities(plan.table.partition_key, key): token(partition_key(key)) for key in keys}


def _replication(session: Session, keyspace: str) -> dict[str, str] | None:
    """None also for a keyspace of which each node has its own."""
    row = session.execute("SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = %s", [keyspace]).one()
    return None if row is None or row[0]["class"].endswith(".LocalStrategy") else dict(row[0])


def _describe(
    ring: Ring, keyspace: str | None, replication: Mapping[str, str] | None, keys: dict[str, int], is_local: bool
) -> ShownRing:
    owned, held = ring.shares(), ring.shares(replication) if replication else {}
    nodes = [
        ShownNode(
            m.number, None if is_local else _endpoint(m), m.datacenter, m.rack, m.up, m.tokens, owned[m], held.get(m)
        )
        for m in ring.members
    ]
    shown_keys = [
        ShownKey(key, place, [member.number for member in ring.replicas(replication or OWNER_ONLY, place)])
        for key, place in keys.items()
    ]
    return ShownRing(keyspace, nodes, shown_keys, _draw(ring, list(keys.values())))


def _endpoint(member: Member) -> str:
    return f"[{member.address}]:{member.port}" if ":" in member.address else f"{member.address}:{member.port}"


def _draw(ring: Ring, marked: list[int]) -> list[str]:
    """Tokens grow clockwise from the top. Each point of the circle shows its owner, and a star is a marked token."""
    reach = _RADIUS + 1
    grid = [[" "] * (4 * reach + 3) for _ in range(2 * reach + 1)]

    def put(character: str, place: int, radius: int) -> None:
        angle = math.tau * (place - MIN_TOKEN) / RING_SIZE
        row, column = reach - round(radius * math.cos(angle)), 2 * reach + 1 + round(2 * radius * math.sin(angle))
        grid[row][column] = character

    for step in range(_POINTS):
        place = MIN_TOKEN + (2 * step + 1) * RING_SIZE // (2 * _POINTS)
        put(_glyph(ring.replicas(OWNER_ONLY, place)[0].number), place, _RADIUS)
    for place in marked:
        put("*", place, reach)
    return [line for row in grid if (line := "".join(row).rstrip())]


def _glyph(number: int) -> str:
    return _GLYPHS[number - 1] if number <= len(_GLYPHS) else "+"
