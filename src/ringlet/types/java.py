"""Numbers as Java 17 writes them, since Cassandra's JSON, casts and messages show these forms."""

import math
import struct
from typing import Final

from ringlet.values.digits import format_integer

_FLOAT: Final = struct.Struct(">f")


def format_double(number: float) -> str:
    """`Double.toString`: `100.0`, `1.0E7`."""
    return _format_binary(number, precision=53, lowest_exponent=-1074)


def format_float(number: float) -> str:
    """`Float.toString`, of a number that 32 bits hold exactly."""
    return _format_binary(number, precision=24, lowest_exponent=-149)


def format_decimal(unscaled: int, scale: int) -> str:
    """`BigDecimal.toString`: `1.50`, `1E+3`, `1.5E-7`."""
    digits = format_integer(abs(unscaled))
    exponent = len(digits) - 1 - scale
    if scale >= 0 and exponent >= -6:
        return format_plain_decimal(unscaled, scale)
    fraction = "." + digits[1:] if len(digits) > 1 else ""
    return f"{'-' if unscaled < 0 else ''}{digits[0]}{fraction}E{exponent:+}"


def format_plain_decimal(unscaled: int, scale: int) -> str:
    """`BigDecimal.toPlainString`. The text is as long as the scale is large: the caller bounds that."""
    if scale <= 0:
        return format_integer(unscaled) + "0" * (-scale if unscaled else 0)
    digits = format_integer(abs(unscaled)).rjust(scale + 1, "0")
    return f"{'-' if unscaled < 0 else ''}{digits[:-scale]}.{digits[-scale:]}"


def round_to_float(number: float) -> float:
    """Java's `(float) number`."""
    try:
        rounded: float = _FLOAT.unpack(_FLOAT.pack(number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)
    return rounded


def _format_binary(number: float, precision: int, lowest_exponent: int) -> str:
    if math.isnan(number):
        return "NaN"
    sign = "-" if math.copysign(1.0, number) < 0 else ""
    if math.isinf(number):
        return sign + "Infinity"
    if number == 0:
        return sign + "0.0"
    number = abs(number)
    spacing = max(math.frexp(number)[1] - precision, lowest_exponent)  # neighbours lie 2 ** spacing away
    if number < 2.0**63 and number.is_integer():
        digits, exponent = _integer_digits(int(number), spacing)
    else:
        digits, exponent = _distinguishing_digits(number, spacing)
    digits = digits.rstrip("0")
    if not -3 <= exponent < 7:
        return f"{sign}{digits[0]}.{digits[1:] or '0'}E{exponent}"
    if exponent < 0:
        return f"{sign}0.{'0' * (-exponent - 1)}{digits}"
    return f"{sign}{digits[: exponent + 1].ljust(exponent + 1, '0')}.{digits[exponent + 1 :] or '0'}"


def _integer_digits(number: int, spacing: int) -> tuple[str, int]:
    """Java writes a whole number out, rounding away only the digits below a quarter of the spacing."""
    unit = 10 ** (len(str(1 << max(spacing - 2, 0))) - 1)
    digits = str((number + unit // 2) // unit * unit)
    return digits, len(digits) - 1


def _distinguishing_digits(number: float, spacing: int) -> tuple[str, int]:
    """Steele and White's method: take digits until the number is nearer to them than its neighbours are.

    Before version 19 Java does not always find the shortest digits, so Python's `repr` cannot stand in.
    """
    # In units of a quarter of the spacing. At a power of two, Java takes the narrower side's margin for both sides.
    rest = int(math.ldexp(number, 2 - spacing))
    margin = 1 if rest & (rest - 1) == 0 else 2
    exponent = _estimate_exponent(number)
    numerator = (1 << max(spacing - 2, 0)) * 10 ** max(-exponent, 0)
    unit = (1 << max(2 - spacing, 0)) * 10 ** max(exponent, 0)
    rest, margin = rest * numerator, margin * numerator

    # Java works in 64 bits where the start fits, and there a sum that overflows keeps it from rounding up.
    common_twos = (rest | margin | unit) & -(rest | margin | unit)
    overflow = common_twos << 63 if 10 * unit < common_twos << 63 else math.inf

    fewest = 1 if -3 <= exponent < 8 else 2  # a leading zero counts
    taken = count = 0
    while True:
        digit, rest = divmod(rest, unit)
        taken, count = taken * 10 + digit, count + 1
        may_stay = rest < margin
        may_rise = rest + margin > unit and not 10 * margin < overflow <= 10 * (rest + margin)
        if count >= fewest and (may_stay or may_rise):
            break
        rest, margin = rest * 10, margin * 10
    if may_rise and (not may_stay or 2 * rest > unit or (2 * rest == unit and taken % 2)):
        taken += 1
    return str(taken), exponent + len(str(taken)) - count


def _estimate_exponent(number: float) -> int:
    """The decimal exponent or one more, by the logarithm's tangent at 1.5. Which it is can change Java's last digit."""
    fraction, power = math.frexp(number)
    return math.floor(math.log10(1.5) + (2 * fraction - 1.5) / (1.5 * math.log(10)) + (power - 1) * math.log10(2))
