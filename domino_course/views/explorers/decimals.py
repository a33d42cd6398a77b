"""A result as a decimal, to the three significant figures that the lessons ask for."""

from fractions import Fraction

from domino_course.diagrams.labels import figure

SMALLEST = 1e-6


def equals(value: Fraction | float) -> str:
    """The sign and the number that end a line of working. What is not certain is never rounded to 1.

    >>> equals(Fraction(3, 8)), equals(Fraction(5, 3)), equals(Fraction(99999, 100000)), equals(1e-9)
    ('= 0.375', '≈ 1.67', '> 0.999', '< 0.000001')
    """
    rounded = f"{float(value):.3g}"
    if 0 < value < SMALLEST:
        return f"< {figure(SMALLEST)}"
    if value < 1 and rounded == "1":
        return "> 0.999"
    return f"{'=' if Fraction(rounded) == value else '≈'} {figure(float(rounded))}"
