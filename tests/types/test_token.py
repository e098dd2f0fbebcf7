import random

import pytest
from cassandra.murmur3 import murmur3

from ringlet.errors import InvalidRequest
from ringlet.types.token import join_partition_key, token


@pytest.mark.parametrize("alphabet", [range(256), [0, 0x7F, 0x80, 0xFF], range(128)], ids=["any", "edges", "ascii"])
def test_tokens_agree_with_the_apache_driver(alphabet):
    generator = random.Random(1)
    for size in range(1, 50):
        for _ in range(40):
            key = bytes(generator.choices(alphabet, k=size))
            assert token(key) == murmur3(key), key


def test_each_component_of_a_key_has_its_length_and_an_end():
    assert join_partition_key([b"ab"]) == b"ab"
    assert join_partition_key([b"ab", b""]) == b"\0\2ab\0" + b"\0\0\0"


def test_a_component_too_long_for_its_length_is_refused():
    with pytest.raises(InvalidRequest, match="longer than maximum of 65535"):
        join_partition_key([b"", bytes(65_536)])
