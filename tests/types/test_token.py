import random

import pytest
from cassandra.murmur3 import murmur3
from hypothesis import given
from hypothesis import strategies as st

from ringlet.errors import InvalidRequest
from ringlet.types.token import join_partition_key, split_partition_key, token


@pytest.mark.parametrize("alphabet", [range(256), [0, 0x7F, 0x80, 0xFF], range(128)], ids=["any", "edges", "ascii"])
def test_tokens_agree_with_the_apache_driver(alphabet):
    generator = random.Random(1)
    for size in range(1, 50):
        for _ in range(40):
            key = bytes(generator.choices(alphabet, k=size))
            assert token(key) == murmur3(key), key


@given(st.lists(st.binary(), min_size=1, max_size=4))
def test_partition_keys_split_as_they_were_joined(components):
    assert split_partition_key(join_partition_key(components), len(components)) == components


def test_a_component_too_long_for_its_length_is_refused():
    with pytest.raises(InvalidRequest, match="longer than maximum of 65535"):
        join_partition_key([b"", bytes(65_536)])
