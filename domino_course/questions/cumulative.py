"""Cumulative binomial probabilities, as a printed table gives them."""

from collections.abc import Iterable

from sympy import Rational

from domino_course import diagrams
from domino_course.questions.asking import rounded
from domino_course.questions.tails import exactly
from domino_lib.pictures.canvas import Picture


def at_most(hits: int, tries: int, p: Rational) -> Rational:
    return sum((exactly(count, tries, p) for count in range(hits + 1)), Rational(0))


def from_table(hits: int, tries: int, p: Rational) -> Rational:
    return rounded(at_most(hits, tries, p))


def four_places(value: Rational) -> str:
    return f"{float(rounded(value)):.4f}"


def cumulative_table(values: Iterable[int], tries: int, p: Rational) -> Picture:
    shown = list(values)
    return diagrams.table({"x": shown, "P(X ≤ x)": [four_places(at_most(x, tries, p)) for x in shown]})
