"""What the lessons' charts and the views' plots share: ticks, labels and the places of bars."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any, NamedTuple

from domino_course.diagrams.labels import figure
from domino_lib.pictures.canvas import BLUE, GREEN, INK, RUST, text_width
from domino_lib.text import percent

Points = Mapping[Any, Any]
Series = Mapping[str, Points]
Estimates = Mapping[str, tuple[float, float]]

COLOURS = (BLUE, RUST, GREEN, INK)
MOST_MARKED = 25  # points of each line
BAR_SHARE = 0.84  # the share of each step across that bars cover
MISSES = "An interval with a square does not touch the dashed line."


class Bar(NamedTuple):
    left: float
    value: Any
    style: int


def tick_label(value: float, chances: bool) -> str:
    if chances:
        return f"{figure(round(100 * value, 10))}%"
    return figure(round(value, 12)) if abs(value) < 1e10 else f"{value:.3g}"


def round_ticks(limits: tuple[float, float], most_steps: int, whole: bool) -> list[float]:
    """Round numbers within the limits.

    >>> round_ticks((-3, 48), 7, whole=True)
    [0.0, 10.0, 20.0, 30.0, 40.0]
    """
    low, high = limits
    least = (high - low) / most_steps
    power = 10.0 ** floor(log10(least))
    step = next(times * power for times in (1, 2, 5, 10) if times * power >= least * 0.999)
    if whole:
        step = max(step, 1)
    return [count * step for count in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]


def ticks_across(limits: tuple[float, float], whole: bool, chances: bool, ems: float) -> dict[float, str]:
    """As many round numbers, with their labels, as can stand apart in a width of so many ems."""
    for steps in range(14, 0, -1):
        ticks = {tick: tick_label(tick, chances) for tick in round_ticks(limits, steps, whole)}
        widest = max((text_width(words, 100) / 100 for words in ticks.values()), default=0)
        if (len(ticks) + 1) * (widest + 0.25) <= ems:
            break
    return ticks


def _spacing(series: Series) -> float:
    """The step from one group of bars to the next: 1, unless they stand closer than that."""
    places = sorted({float(at) for points in series.values() for at in points})
    return min([1, *(right - left for left, right in pairwise(places))])


def bar_width(series: Series) -> float:
    return BAR_SHARE * _spacing(series) / len(series)


def bars_of(series: Series, order: int, lit: Collection[Any]) -> list[Bar]:
    """The bars of one series, which take their turn in each group."""
    shift = (order - len(series) / 2) * bar_width(series)
    points = list(series.values())[order]
    return [Bar(float(at) + shift, value, 1 if at in lit else order) for at, value in points.items()]


def label_width(series: Series, chances: bool, size: float) -> float:
    """How wide one unit across must be drawn, for the bars' labels to stand apart."""
    values = (value for points in series.values() for value in points.values())
    widest = max(text_width(bar_label(value, chances), size) for value in values)
    return (widest + 2) / (_spacing(series) if len(series) == 1 else bar_width(series))


def bar_label(value: Any, chances: bool) -> str:
    return percent(value) if chances else figure(value)


def all_whole(values: Iterable[Any]) -> bool:
    return all(value % 1 == 0 for value in values)
