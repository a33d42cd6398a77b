"""Lesson 6: the same draws with and without replacement."""

from sympy import Rational, binomial

from domino_lib import pictures as draw
from domino_lib.dominoes.odds import p_exactly
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, percent
from domino_lib.widgets.live import LiveView, number


def _render(draws: int, sets: int) -> str:
    share, counts = Rational(7, 28), range(draws + 1)
    series = {
        "put back": {j: binomial(draws, j) * share**j * (1 - share) ** (draws - j) for j in counts},
        "kept": {j: p_exactly(j, 28 * sets, 7 * sets, draws) for j in counts},
    }
    mean = draws * share
    figures = {
        "Each tile is": series,
        "Mean": [f"{float(sum(j * p for j, p in chances.items())):.2f}" for chances in series.values()],
        "Variance": [
            f"{float(sum((j - mean) ** 2 * p for j, p in chances.items())):.2f}"
            for chances in series.values()
        ],
        "Chance of no double": [percent(chances[0], 2) for chances in series.values()],
    }
    return draw.table(figures).html + block(chart.bars(series, "doubles drawn", "chance", chances=True).html)


def replacement() -> LiveView:
    controls = {"draws": number("Tiles drawn", 7, 1, 28), "sets": number("Sets shuffled together", 1, 1, 30)}
    return LiveView("Put back, or kept?", _render, controls).arranged()
