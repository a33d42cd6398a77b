"""The exact value of a calculation. A step that would take long is refused before it starts."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb, factorial, isqrt, perm

from domino_lib.errors import Impossible
from domino_lib.exercises.reading.expression import (
    Binary,
    Brackets,
    Expression,
    Letter,
    MixedNumber,
    Numeral,
    Unary,
)

MOST_BITS = 20_000
LARGEST_FACTORIAL = 1_000
ROOT_PLACES = 30


def value_of(expression: Expression, letters: Mapping[str, int]) -> Fraction:
    """The value, with numbers standing for any `letters`.

    >>> value_of(Binary("C", Letter("n"), Letter("r")), {"n": 21, "r": 7})
    Fraction(116280, 1)
    """
    match expression:
        case Numeral(digits):
            return Fraction(digits)
        case MixedNumber(units, top, bottom):
            return units + Fraction(top, bottom)
        case Letter(name):
            return Fraction(letters[name])
        case Brackets(inside):
            return value_of(inside, letters)
        case Unary(sign, operand):
            return _UNARY[sign](value_of(operand, letters))
        case Binary(sign, left, right):
            value = _BINARY[sign](value_of(left, letters), value_of(right, letters))
            _check_size(_bits(value))
            return value


def _bits(number: Fraction) -> int:
    return max(abs(number.numerator), number.denominator).bit_length()


def _check_size(bits: Fraction | int) -> None:
    if bits > MOST_BITS:
        raise Impossible("that has too many digits to work out")


def _divide(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise Impossible("nothing can be divided by zero")
    return top / bottom


def _root(number: Fraction) -> Fraction:
    """Exact for a perfect square, and otherwise good to `ROOT_PLACES`."""
    if number < 0:
        raise Impossible("a negative number has no square root")
    scale = 10**ROOT_PLACES
    return Fraction(isqrt(number.numerator * number.denominator * scale**2), number.denominator * scale)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    _check_size(_bits(base) * abs(exponent))
    if exponent.denominator > 2:
        raise Impossible("a power must be a whole number or a half")
    if exponent.denominator == 2:
        base = _root(base)
    size = base ** abs(exponent.numerator)
    return _divide(Fraction(1), size) if exponent < 0 else size


def _countable(number: Fraction) -> int:
    if number.denominator != 1 or not 0 <= number <= LARGEST_FACTORIAL:
        raise Impossible(
            f"a factorial, C(n, r) and P(n, r) need whole numbers from 0 to {LARGEST_FACTORIAL:,}"
        )
    return int(number)


def _ways(count: Callable[[int, int], int], things: Fraction, taken: Fraction) -> Fraction:
    """There is no way to take fewer than none, or more than there are."""
    if taken.denominator == 1 and not 0 <= taken <= _countable(things):
        return Fraction(0)
    return Fraction(count(_countable(things), _countable(taken)))


_UNARY: dict[str, Callable[[Fraction], Fraction]] = {
    "-": operator.neg,
    "√": _root,
    "!": lambda number: Fraction(factorial(_countable(number))),
    "%": lambda number: number / 100,
}
_BINARY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "^": _power,
    "C": lambda things, taken: _ways(comb, things, taken),
    "P": lambda things, taken: _ways(perm, things, taken),
}
