"""The ring of any target, as its system tables and its nodes' own answers show it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, Final

from msgspec.structs import replace

from ringlet.client.errors import SessionError
from ringlet.client.session import Session
from ringlet.schema.ring import Member, Ring
from ringlet.schema.system import PARTITIONER

_IDENTITY: Final = "data_center, rack, tokens, host_id"
_LOCAL: Final = f"SELECT rpc_address, rpc_port, broadcast_address, broadcast_port, {_IDENTITY} FROM system.local"
_PEERS: Final = f"SELECT native_address, native_port, peer, peer_port, {_IDENTITY} FROM system.peers_v2"
_PROBES_AT_ONCE: Final = 32


def read_ring(session: Session) -> Ring:
    """A node is up if it accepts a connection from here. Nodes are numbered by address, and need to own a token."""
    partitioner = session.execute("SELECT partitioner FROM system.local").one()[0]
    if partitioner != PARTITIONER:
        raise SessionError(f"Only the ring of Murmur3Partitioner can be shown, and this cluster has {partitioner}")
    rows: dict[object, Any] = {}
    # Each query may go to another node. No node is its own peer, so asking in turn finds those that a pair would miss.
    for query in (_PEERS, _LOCAL, _PEERS, _PEERS, _LOCAL):
        rows |= {row.host_id: row for row in session.execute(query) if row.tokens and row.host_id}
    ordered = sorted(rows.values(), key=lambda row: (_address(row).packed, row[3]))
    members = list(map(_member, _numbers(list(map(_address, ordered))), ordered))
    with ThreadPoolExecutor(_PROBES_AT_ONCE) as pool:
        answers = pool.map(lambda member: session.backend.answers(member.address, member.port), members)
        return Ring(replace(member, up=up) for member, up in zip(members, answers, strict=True))


def _address(row: Any) -> IPv4Address | IPv6Address:
    """A node that listens on all its addresses is reached at the one that it has among its peers."""
    native = ip_address(row[0] or row[2])
    return ip_address(row[2]) if native.is_unspecified else native


def _numbers(addresses: list[IPv4Address | IPv6Address]) -> Sequence[int]:
    """127.0.0.3 stays node 3 when node 2 has left."""
    last_bytes = [address.packed[-1] for address in addresses if address.is_loopback and address.packed[-1]]
    return last_bytes if len(set(last_bytes)) == len(addresses) else range(1, len(addresses) + 1)


def _member(number: int, row: Any) -> Member:
    tokens = tuple(sorted(map(int, row.tokens)))
    return Member(number, str(_address(row)), row[1], row.data_center, row.rack, tokens, row.host_id.bytes, row[3])
