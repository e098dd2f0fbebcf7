"""Decimal arithmetic with the scales and limits of Java's BigDecimal, as Cassandra uses it.

An exponent can be as large as two billion. Operations that would have to write out that many digits are refused.
"""

from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, ROUND_05UP, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from typing import Final

from ringlet.values.digits import MAX_DIGITS

_MAX_TRANSCENDENTAL_DIGITS: Final = 2_000
_MIN_DIGITS: Final = 32
_MAX_QUOTIENT_SCALE: Final = 1000


def _context(digits: int, rounding: str = ROUND_HALF_UP) -> Context:
    return Context(prec=digits, rounding=rounding, Emin=MIN_EMIN, Emax=MAX_EMAX)


#: What +, - and * round to.
_ROUNDED: Final = _context(10_000)
_EXACT: Final = _context(4 * MAX_DIGITS)


def scale(number: Decimal) -> int:
    return -int(number.as_tuple().exponent)


def _precision(number: Decimal) -> int:
    return len(number.as_tuple().digits)


def _check_digits(digits: int, limit: int = MAX_DIGITS) -> None:
    if digits > limit:
        raise ArithmeticError(f"The result needs more than {limit} digits")


def _check_span(left: Decimal, right: Decimal) -> None:
    _check_digits(max(left.adjusted(), right.adjusted()) + max(scale(left), scale(right)))


def _at_scale(number: Decimal, places: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    _check_digits(number.adjusted() + places)
    return number.quantize(Decimal((0, (1,), -places)), rounding, _EXACT)


def exact_sum(left: Decimal, right: Decimal) -> Decimal:
    _check_span(left, right)
    return _EXACT.add(left, right)


def quotient(left: Decimal, right: Decimal, places: int, rounding: str) -> Decimal:
    digits = max(left.adjusted() - right.adjusted() + places, 0) if left else 0
    _check_digits(digits)
    # ROUND_05UP never lands on a tie by accident, so that rounding twice is as good as rounding once.
    return _at_scale(_context(digits + 3, ROUND_05UP).divide(left, right), places, rounding)


def multiply(left: Decimal, right: Decimal) -> Decimal:
    places = scale(left) + scale(right)
    if left and not -(2**31) <= places < 2**31:
        raise ArithmeticError("Underflow" if places > 0 else "Overflow")
    return _ROUNDED.multiply(left, right)


def divide(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise ArithmeticError("BigInteger divide by zero")
    places = max(_MIN_DIGITS - (left.adjusted() - right.adjusted()), scale(left), scale(right), _MIN_DIGITS)
    return quotient(left, right, min(places, _MAX_QUOTIENT_SCALE), ROUND_HALF_UP).normalize(_EXACT)


def remainder(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise ArithmeticError("Division by zero" if left else "Division undefined")
    if left.copy_abs() < right.copy_abs():
        return left
    _check_span(left, right)
    whole = _EXACT.divide_int(left, right)
    whole = _at_scale(whole, max(scale(left) - scale(right), scale(whole.normalize(_EXACT))))
    return _EXACT.subtract(left, _EXACT.multiply(whole, right))


OPERATIONS: Final[dict[str, Callable[[Decimal, Decimal], Decimal]]] = {
    "+": _ROUNDED.add,
    "-": _ROUNDED.subtract,
    "*": multiply,
    "/": divide,
    "%": remainder,
}


def rounded(number: Decimal) -> Decimal:
    return _at_scale(number, 0)


def truncated(number: Decimal) -> int:
    _check_digits(number.adjusted() if number else 0)
    return int(number)


def _transcendental(number: Decimal, compute: Callable[[Context], Decimal]) -> Decimal:
    digits = max(_precision(number), _MIN_DIGITS)
    _check_digits(digits, _MAX_TRANSCENDENTAL_DIGITS)
    return compute(_context(digits, ROUND_HALF_EVEN))


def exp(number: Decimal) -> Decimal:
    if number.copy_abs() > 2**32:
        raise ArithmeticError("Overflow")
    return _transcendental(number, lambda context: context.exp(number))


def log(number: Decimal) -> Decimal:
    if number <= 0:
        raise ArithmeticError("Natural log of number zero or less")
    return _transcendental(number, lambda context: context.ln(number))


def log10(number: Decimal) -> Decimal:
    """A quotient of natural logarithms, which decides how many zeros a whole result shows."""
    if number <= 0:
        raise ArithmeticError("Log10 of number zero or less")

    def compute(context: Context) -> Decimal:
        finer = _context(context.prec + 2, ROUND_HALF_EVEN)
        return context.plus(finer.divide(finer.ln(number), finer.ln(10)))

    return _transcendental(number, compute)
