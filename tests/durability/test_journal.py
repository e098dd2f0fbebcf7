"""A statement's scans see its own staged changes, however staging and scanning alternate."""

import random

import pytest

from ringlet.kv.journal import Journal
from ringlet.kv.memory import MemoryStore


@pytest.mark.parametrize("burst", [3, 400])
def test_scans_agree_with_a_dictionary(burst):
    chance, journal, accepted, staged = random.Random(burst), Journal(MemoryStore()), {}, {}

    def key():
        return chance.randrange(5 * burst).to_bytes(2)

    for _ in range(150):
        changes = {key(): chance.choice([None, chance.randbytes(2)]) for _ in range(chance.randrange(burst))}
        staged |= changes
        journal.staged.update(changes)
        start, end = sorted([key(), key()])
        limit, reverse = chance.choice([0, 1, 3, 1000]), chance.random() < 0.5
        live = [(key, value) for key, value in (accepted | staged).items() if value and start <= key < end]
        assert journal.scan(start, end, limit, reverse) == sorted(live, reverse=reverse)[:limit]
        if (fate := chance.random()) < 0.3:
            if fate < 0.2:
                accepted |= staged
                journal.accept()
            journal.discard()
            staged = {}
