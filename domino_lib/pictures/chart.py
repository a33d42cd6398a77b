"""Charts with axes, drawn by matplotlib and described from the numbers that they plot."""

from collections.abc import Callable, Collection, Mapping
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator

from domino_lib.pictures.canvas import BLUE, CARD, GREEN, INK, MUTED, RULE, RUST
from domino_lib.pictures.flow import image
from domino_lib.pictures.markup import Panel, percent

Points = Mapping[Any, Any]
Series = Mapping[str, Points]

COLOURS = (BLUE, RUST, GREEN, INK)
HATCHES = ("", "////", "....", "xxxx")
MARKERS = "os^D"
MOST_DESCRIBED = 25
ROOM_FOR_LABELS = 70  # characters across the chart


def _figure(value: Any) -> str:
    return value if isinstance(value, str) else f"{float(value):.6g}" if value % 1 else f"{int(value):,}"


def _percent(tick: float, _: float) -> str:
    return f"{round(100 * tick, 6):g}%"


def _chart(
    kind: str, series: Series, x: str, y: str, chances: bool, extra: str, plot: Callable[[Axes], None]
) -> Panel:
    figure = Figure(figsize=(6.8, 3.3), facecolor=CARD, layout=ConstrainedLayoutEngine(w_pad=0.12, h_pad=0.1))
    axes = figure.add_subplot(facecolor=CARD, xlabel=x, ylabel=y, axisbelow=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color=RULE, linewidth=0.6)
    if all(not isinstance(at, str) and at % 1 == 0 for points in series.values() for at in points):
        axes.xaxis.set_major_locator(MaxNLocator(13, integer=True, steps=[1, 2, 5, 10]))
    counts = not chances and all(value % 1 == 0 for points in series.values() for value in points.values())
    axes.yaxis.set_major_locator(MaxNLocator(7, integer=counts, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent if chances else lambda value, _: _figure(round(value, 6)))
    plot(axes)
    if len(axes.get_legend_handles_labels()[1]) > 1:
        figure.legend(loc="outside upper center", ncols=3, frameon=False)
    png = BytesIO()
    figure.savefig(png, format="png", dpi=150, metadata={"Software": None})

    alt = f"{kind} of {y} against {x}."
    for name, points in series.items():
        every = list(points.items())
        shown = dict(every[:: ceil(len(every) / MOST_DESCRIBED) or 1] + every[-1:])
        values = (
            f"{_figure(at)}: {percent(v) if chances else _figure(round(float(v), 2))}"
            for at, v in shown.items()
        )
        alt += f" {name[:1].upper()}{name[1:]}: {'; '.join(values)}."
    # A PNG's bytes depend on matplotlib's version, so the tests compare this mark of every number instead.
    numbers = [(_figure(at), _figure(value)) for points in series.values() for at, value in points.items()]
    mark = sha256(repr(numbers).encode()).hexdigest()[:12]
    return Panel(image(png.getvalue(), "png", alt + extra, 680), f"{alt}{extra} [data {mark}]")


def bars(series: Series, x: str, y: str, chances: bool = False, lit: Collection[Any] = ()) -> Panel:
    """Bars for each named series, side by side. Those that stand at `lit` are highlighted."""

    def plot(axes: Axes) -> None:
        width = 0.84 / len(series)
        for order, (name, points) in enumerate(series.items()):
            shift = (order - (len(series) - 1) / 2) * width
            styles = [1 if at in lit else order for at in points]
            drawn = axes.bar(
                [float(at) + shift for at in points],
                [float(value) for value in points.values()],
                width,
                label=name,
                color=[COLOURS[style] for style in styles],
                edgecolor=CARD,
                linewidth=0,
            )
            for bar, style in zip(drawn, styles, strict=True):
                bar.set_hatch(HATCHES[style])
            labels = [percent(value) if chances else _figure(value) for value in points.values()]
            if len(series) * len(labels) * max(map(len, labels)) <= ROOM_FOR_LABELS:
                axes.bar_label(drawn, labels, fontsize=9, padding=2)
            if len(points) <= MOST_DESCRIBED:
                axes.set_xticks([float(at) for at in points])
        axes.margins(y=0.1)

    extra = f" Highlighted: {', '.join(map(_figure, lit))}." if lit else ""
    return _chart("Bar chart", series, x, y, chances, extra, plot)


def lines(
    series: Series,
    x: str,
    y: str,
    chances: bool = False,
    levels: Points | None = None,
    log: bool = False,
    reach: tuple[float, float] | None = None,
) -> Panel:
    """A line for each named series, and a dashed level for each named value in `levels`.

    `reach` holds the axes still, from 0 to its two values, for a chart that grows.
    """
    levels = levels or {}

    def plot(axes: Axes) -> None:
        for order, (name, points) in enumerate(series.items()):
            axes.plot(
                [float(at) for at in points],
                [float(value) for value in points.values()],
                label=name,
                color=COLOURS[order % 4],
                marker=MARKERS[order % 4] if len(series) > 1 or len(points) <= MOST_DESCRIBED else "",
                markersize=5,
                markevery=ceil(len(points) / MOST_DESCRIBED),
            )
        if reach:
            axes.set(xlim=(0, reach[0]), ylim=(0, reach[1]))
        if log:
            axes.set_yscale("log")
            axes.yaxis.set_major_formatter("{x:,.0f}")
        for order, (name, level) in enumerate(levels.items()):
            axes.axhline(float(level), color=MUTED, linestyle=("--", ":")[order % 2], label=name)

    extra = "".join(f" A level marks {name}, at {_figure(level)}." for name, level in levels.items())
    return _chart("Line chart", series, x, y, chances, extra, plot)


def intervals(
    estimates: Mapping[str, tuple[float, float]], x: str, level: float, chances: bool = False
) -> Panel:
    """Named intervals, one above another. Those that miss `level` are highlighted."""

    def plot(axes: Axes) -> None:
        for row, (low, high) in enumerate(estimates.values()):
            style = int(not low <= level <= high)
            middle = (low + high) / 2
            axes.errorbar(
                middle, row, xerr=high - middle, color=COLOURS[style], fmt=MARKERS[style], markersize=4
            )
        axes.axvline(level, color=MUTED, linestyle="--")
        axes.set_title("An interval marked with a square misses the dashed line.", fontsize=9, loc="left")
        axes.set_yticks(range(len(estimates)), list(estimates), fontsize=10 if len(estimates) < 12 else 7)
        axes.grid(visible=False)
        axes.figure.set_figheight(min(1.2 + 0.4 * len(estimates), 5.4))  # type: ignore[union-attr]
        axes.set(ylabel="", ylim=(len(estimates) - 0.4, -0.6))
        if chances:
            axes.xaxis.set_major_formatter(_percent)

    sides = {
        side: {name: ends[end] for name, ends in estimates.items()} for end, side in enumerate(("from", "to"))
    }
    return _chart("Chart", sides, x, "intervals", chances, f" A dashed line marks {_figure(level)}.", plot)
