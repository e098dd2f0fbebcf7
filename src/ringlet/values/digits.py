"""Integers to digits and back, past Python's own limit of 4,300 digits and up to a stated one.

The conversions take quadratic time, so the limit is what keeps one value from stalling the engine.
"""

from typing import Final

from ringlet.errors import InvalidRequest

MAX_DIGITS: Final = 100_000
#: The size of the longest integer of `MAX_DIGITS` digits, in two's complement.
MAX_INTEGER_BYTES: Final = 41_525
_ALWAYS_CONVERTED: Final = 640  # the lowest that `sys.set_int_max_str_digits` can be set to


def too_many_digits() -> InvalidRequest:
    return InvalidRequest(f"A varint or decimal may have at most {MAX_DIGITS} digits")


def parse_integer(digits: str) -> int:
    """`digits` is an optional sign and decimal digits, and nothing else."""
    if len(digits) <= _ALWAYS_CONVERTED:
        return int(digits)
    if len(digits.lstrip("+-0")) > MAX_DIGITS:
        raise too_many_digits()
    import decimal

    return int(decimal.Decimal(digits))


def format_integer(number: int) -> str:
    bits = number.bit_length()
    if bits <= 3 * _ALWAYS_CONVERTED:
        return int.__repr__(number)
    if bits > 8 * MAX_INTEGER_BYTES:
        raise too_many_digits()
    import decimal

    return str(decimal.Decimal(number))
