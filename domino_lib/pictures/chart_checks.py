"""What a chart or a plot refuses to draw."""

from collections.abc import Collection, Sequence
from typing import Any

from domino_lib.errors import Impossible, quoted
from domino_lib.pictures.charting import COLOURS, Estimates, Points, Series
from domino_lib.pictures.checks import few, named, number, short

MOST_BARS, MOST_POINTS, MOST_LINES, MOST_INTERVALS = 1000, 200_000, 12, 200


def _pair(given: Any, what: str) -> tuple[float, float]:
    if not isinstance(given, Collection) or len(given) != 2:
        raise Impossible(f"{what} must be a pair of numbers, not {quoted(given)}")
    first, second = (number(value, f"each half of {what}") for value in given)
    return first, second


def _check_series(series: Series, titles: Sequence[str], most_series: int, most_points: int) -> None:
    named(series, "series", most_series)
    for words in (*titles, *series):
        short(words)
    for points in series.values():
        named(points, "points of a series", most_points, least=0)
        for at, value in points.items():
            number(at, "a place across a chart")
            number(value, "a value in a chart")
    if not any(series.values()):
        raise Impossible("there are no points to draw")


def check_bars(series: Series, x: str, y: str, lit: Collection[Any]) -> list[Any]:
    """The places to highlight, if the chart can be drawn."""
    _check_series(series, (x, y), len(COLOURS), MOST_BARS)
    marked = few(lit, "highlights", MOST_BARS)
    for at in marked:
        number(at, "a place to highlight")
    return marked


def check_lines(
    series: Series, titles: Sequence[str], levels: Points, log: bool, reach: tuple[float, float] | None
) -> None:
    _check_series(series, titles, MOST_LINES, MOST_POINTS)
    named(levels, "levels", MOST_LINES, least=0)
    heights = [number(level, f"the level {quoted(short(name))}") for name, level in levels.items()]
    if reach is not None and min(_pair(reach, "the reach")) <= 0:
        raise Impossible("the reach must be two numbers above 0")
    if log:
        heights += [value for points in series.values() for value in points.values()]
        if reach or min(heights) <= 0:
            raise Impossible("a logarithmic scale cannot show 0 or less")


def check_intervals(estimates: Estimates, x: str, level: float) -> None:
    named(estimates, "intervals", MOST_INTERVALS)
    short(x)
    number(level, "the level")
    for name, ends in estimates.items():
        low, high = _pair(ends, f"the interval {quoted(short(name))}")
        if low > high:
            raise Impossible(f"the interval {quoted(name)} must have its lower end first")
