"""A chart or a plot in words, for those who cannot see it."""

from collections.abc import Collection
from math import ceil
from typing import Any

from domino_course.diagrams.labels import figure
from domino_course.views.charting import Estimates, Points, Series
from domino_lib.text import counted, listed, percent

MOST_DESCRIBED = 25  # points of each series


def _value(value: Any, chances: bool) -> str:
    """Two decimal places, or three significant figures for a value below 1."""
    size = float(value)
    if not chances:
        return figure(round(size, 2) if abs(size) >= 1 else float(f"{size:.3g}"))
    return percent(value)


def _described(series: Series, chances: bool) -> str:
    words = ""
    for name, points in series.items():
        every = list(points)
        step = max(1, ceil(len(every) / MOST_DESCRIBED))
        values = []
        for at in dict.fromkeys(every[::step] + every[-1:]):
            values.append(f"{figure(at)}: {_value(points[at], chances)}")
        words += f" {str(name)[:1].upper()}{str(name)[1:]}: {'; '.join(values)}."
    return words


def describe_bars(series: Series, x: str, y: str, chances: bool, lit: Collection[Any]) -> str:
    highlights = f" Highlighted: {', '.join(map(figure, lit))}." if lit else ""
    return f"Bar chart of {y} against {x}.{_described(series, chances)}{highlights}"


def describe_levels(levels: Points) -> str:
    return "".join(f" A level marks {name}, at {figure(level)}." for name, level in levels.items())


def describe_lines(series: Series, x: str, y: str, chances: bool, levels: Points) -> str:
    return f"Line chart of {y} against {x}.{_described(series, chances)}{describe_levels(levels)}"


def describe_intervals(estimates: Estimates, x: str, level: float, chances: bool) -> str:
    missing = [name for name, (low, high) in estimates.items() if not low <= level <= high]
    spans = "; ".join(
        f"{name}: {_value(low, chances)} to {_value(high, chances)}"
        for name, (low, high) in estimates.items()
    )
    misses = f"It is missed by {len(missing)}: {listed(missing)}." if missing else "No interval misses it."
    line = f"A dashed line marks {_value(level, chances)}."
    return f"Chart of {counted(len(estimates), 'interval')} against {x}. {spans}. {line} {misses}"
