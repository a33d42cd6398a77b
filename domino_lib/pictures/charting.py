"""What the lessons' charts and the views' plots share: their numbers, checked, and their description."""

from collections.abc import Collection, Mapping
from math import ceil
from typing import Any

from domino_lib.pictures.canvas import BLUE, GREEN, INK, RUST
from domino_lib.pictures.markup import percent

Points = Mapping[Any, Any]
Series = Mapping[str, Points]
Estimates = Mapping[str, tuple[float, float]]

COLOURS = (BLUE, RUST, GREEN, INK)
MOST_DESCRIBED = 25
MISSES = "An interval marked with a square misses the dashed line."


def figure(value: Any) -> str:
    """A number as a chart writes it.

    >>> figure(1200), figure(1 / 3)
    ('1,200', '0.333333')
    """
    if isinstance(value, str):
        return value
    return f"{float(value):.6g}" if value % 1 else f"{int(value):,}"


def tick_label(value: float, chances: bool) -> str:
    return f"{round(100 * value, 6):g}%" if chances else figure(round(value, 6))


def bar_label(value: Any, chances: bool) -> str:
    return percent(value) if chances else figure(value)


def all_whole(values: Collection[Any]) -> bool:
    return all(value % 1 == 0 for value in values)


def _described(series: Series, chances: bool) -> str:
    words = ""
    for name, points in series.items():
        every = list(points)
        step = max(1, ceil(len(every) / MOST_DESCRIBED))
        values = []
        for at in dict.fromkeys(every[::step] + every[-1:]):
            value = percent(points[at]) if chances else figure(round(float(points[at]), 2))
            values.append(f"{figure(at)}: {value}")
        words += f" {name[:1].upper()}{name[1:]}: {'; '.join(values)}."
    return words


def describe_bars(series: Series, x: str, y: str, chances: bool, lit: Collection[Any]) -> str:
    highlights = f" Highlighted: {', '.join(map(figure, lit))}." if lit else ""
    return f"Bar chart of {y} against {x}.{_described(series, chances)}{highlights}"


def describe_lines(series: Series, x: str, y: str, chances: bool, levels: Points) -> str:
    marks = "".join(f" A level marks {name}, at {figure(level)}." for name, level in levels.items())
    return f"Line chart of {y} against {x}.{_described(series, chances)}{marks}"


def describe_intervals(estimates: Estimates, x: str, level: float, chances: bool) -> str:
    sides = {
        "from": {name: low for name, (low, _) in estimates.items()},
        "to": {name: high for name, (_, high) in estimates.items()},
    }
    return f"Chart of intervals against {x}.{_described(sides, chances)} A dashed line marks {figure(level)}."
